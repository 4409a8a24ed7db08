#include "engine/video/plots.h"

void
fk_plots_start (FkPlots *plots, const FkTiles *tiles, const FkImage *images)
{
  const FkStage *stage = tiles->stage;
  plots->tiles = tiles;
  plots->ground = stage->ground;
  plots->images = images;
  plots->sprites = FK_BANK_TABLE (stage, sprites);
  plots->frames = FK_BANK_TABLE (stage, frames);
  plots->view_width = (int16_t) stage->plan.geometry.view_width;
  plots->view_height = (int16_t) stage->plan.geometry.view_height;
  plots->top_cover = fk_u16 (stage->level->top_cover);
  plots->offers_sprites = fk_u16 (stage->level->effects.sprite_pairs) > 0;
  plots->lowest = NULL;
  for (FkPlotList *list = plots->lists; list < plots->lists + FK_PRIORITIES; list++)
    list->end = &list->first;
}

void
fk_plots_begin_frame (FkPlots *plots, int camera_x, int camera_y, uint32_t frame)
{
  plots->camera_x = camera_x;
  plots->camera_y = camera_y;
  plots->covered_below = plots->tiles->wireframe ? 0 : plots->top_cover;
  plots->odd_frame = frame & 1;
  plots->overflowed = false;
  plots->unused = plots->pool;
}

FK_INLINE FkPlotList *
list_of (FkPlots *plots, uint16_t priority)
{
  return (void *) ((uint8_t *) plots->lists + fk_multiply (priority, sizeof (FkPlotList)));
}

FkPlotList *
fk_plots_list (FkPlots *plots, uint16_t priority)
{
  FkPlotList *list = list_of (plots, priority);
  FkPlotList **link = &plots->lowest;
  while (*link != NULL && *link < list)
    link = &(*link)->higher;
  if (*link != list) {
    list->higher = *link;
    *link = list;
  }
  return list;
}

bool
fk_plots_add_image (FkPlots *plots, FkPlotList *list, const FkImage *image, uint16_t plotter, int x, int y)
{
  if (!fk_plots_shows (plots, x, y, (int16_t) (FK_TILE_SIZE * image->words), (int16_t) image->rows))
    return false;
  fk_probe_count (FK_WORK_IMAGE, 1);
  if (plotter == FK_PLOTTER_NORMAL && !fk_plots_is_whole (plots, image, x, y))
    plotter = FK_PLOTTER_CLIPPED;
  fk_plots_add (plots, list, image, plotter, (int16_t) x, (int16_t) y);
  return true;
}

FK_COLD void
fk_plots_add_cover (FkPlots *plots, const FkPackTile *tile, uint16_t column, uint16_t row, uint16_t priority)
{
  if (fk_u16 (tile->animation) != FK_NONE)
    tile = &plots->ground.tiles[plots->tiles->clocks[fk_u16 (tile->animation)].code];
  uint16_t first_cover = fk_u16 (tile->cover);
  if (first_cover == FK_NONE)
    return;

  fk_probe_count (FK_WORK_COVER, 1);
  const FkPackCover *cover = (const FkPackCover *) FK_BANK_TABLE (plots->tiles->stage, covers) + first_cover;
  while (fk_u16 (cover->priority) <= priority)
    cover++;
  if (fk_u16 (cover->priority) == FK_NONE)
    return;

  const FkImage *image = fk_plots_image_pair (plots, cover->image);
  int y = row * FK_TILE_SIZE + image->y - plots->camera_y;
  if (y < plots->view_height && y + image->rows > 0)
    fk_plots_add (plots, list_of (plots, priority), image, FK_PLOTTER_COVER,
                  (int16_t) (column * FK_TILE_SIZE - plots->camera_x), (int16_t) y);
}

/* The map's cell at a place in the view, or at the view's nearest edge. */
FK_INLINE uint16_t
cell_at (int camera, int16_t place, int16_t size)
{
  int16_t inside = (int16_t) (place < 0 ? 0 : place >= size ? size - 1 : place);
  return (uint16_t) ((uint16_t) camera + inside) / FK_TILE_SIZE;
}

typedef struct {
  uint16_t left, top, right, bottom; /* each inside */
} Cells;

FK_INLINE Cells
cells_under (const FkPlots *plots, const FkImage *image, int16_t x, int16_t y)
{
  return (Cells){ .left = cell_at (plots->camera_x, x, plots->view_width),
                  .top = cell_at (plots->camera_y, y, plots->view_height),
                  .right = cell_at (plots->camera_x, (int16_t) (x + FK_TILE_SIZE * image->words - 1),
                                    plots->view_width),
                  .bottom = cell_at (plots->camera_y, (int16_t) (y + image->rows - 1), plots->view_height) };
}

FK_COLD void
fk_plots_add_covers (FkPlots *plots, const FkImage *image, int16_t x, int16_t y, uint16_t priority,
                     FkUncovered *uncovered)
{
  Cells cells = cells_under (plots, image, x, y);
  fk_probe_count (FK_WORK_COVER_SEARCH, 1);
  for (uint16_t row = cells.top; row <= cells.bottom; row++) {
    const FkBe16 *cell = fk_ground_cell (&plots->ground, cells.left, row);
    for (uint16_t column = cells.left; column <= cells.right; column++) {
      const FkPackTile *tile = &plots->ground.tiles[fk_u16 (*cell++)];
      if (fk_tile_may_cover (tile)) {
        fk_plots_add_cover (plots, tile, column, row, priority);
        uncovered = NULL;
      }
    }
  }
  if (uncovered != NULL)
    *uncovered = (FkUncovered){ .left = cells.left * FK_TILE_SIZE,
                                .right = (cells.right + 1) * FK_TILE_SIZE,
                                .top = cells.top * FK_TILE_SIZE,
                                .bottom = (cells.bottom + 1) * FK_TILE_SIZE };
}

FkPlot *
fk_plots_end_frame (FkPlots *plots)
{
  FkPlot *all = NULL;
  FkPlot **end = &all;
  for (FkPlotList *list = plots->lowest; list != NULL; list = list->higher)
    if (list->end != &list->first) {
      *end = list->first;
      end = list->end;
      list->end = &list->first;
    }
  *end = NULL;
  return all;
}
