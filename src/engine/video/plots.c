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
  plots->offers_sprites = fk_u16 (stage->level->effects.sprite_pairs) > 0;
  for (int priority = 0; priority < FK_PRIORITIES; priority++) {
    plots->has_plots[priority] = false;
    plots->lists[priority].end = &plots->lists[priority].first;
  }
}

void
fk_plots_begin_frame (FkPlots *plots, int camera_x, int camera_y, uint32_t frame)
{
  plots->camera_x = camera_x;
  plots->camera_y = camera_y;
  plots->covered_below = plots->tiles->wireframe ? 0 : fk_u16 (plots->tiles->stage->level->top_cover);
  plots->odd_frame = frame & 1;
  plots->overflowed = false;
  plots->unused = plots->pool;
  plots->count = 0;
}

FK_INLINE void
enlist (FkPlots *plots, uint16_t priority, FkPlot *first, FkPlot *last, uint16_t count)
{
  FkPlotList *list = &plots->lists[priority];
  *list->end = first;
  list->end = &last->next;
  plots->has_plots[priority] = true;
  plots->count += count;
}

void
fk_plots_add_chain (FkPlots *plots, uint16_t priority, FkPlot *first, FkPlot *last, uint16_t count)
{
  enlist (plots, priority, first, last, count);
}

FK_INLINE void
add (FkPlots *plots, uint16_t priority, const FkImage *image, int16_t x, int16_t y, uint16_t plotter,
     uint16_t colour)
{
  FkPlot *plot = plots->unused;
  if (plot == plots->pool + FK_MAX_PLOTS) {
    plots->overflowed = true;
    return;
  }
  plots->unused = plot + 1;
  enlist (plots, priority, plot, plot, 1);
  plot->image = image;
  plot->x = x;
  plot->y = y;
  plot->plotter = plotter;
  if (image == NULL)
    plot->colour = colour;
}

FK_INLINE const FkImage *
image_pair (const FkPlots *plots, FkBe16 index)
{
  return (const void *) ((const uint8_t *) plots->images
                         + fk_multiply (fk_u16 (index), 2 * sizeof (FkImage)));
}

static FK_COLD void
add_cover (FkPlots *plots, const FkPackTile *tile, int column, int row, uint16_t priority)
{
  if (fk_u16 (tile->animation) != FK_NONE)
    tile = &plots->tiles->stage->ground.tiles[plots->tiles->clocks[fk_u16 (tile->animation)].code];
  uint16_t first_cover = fk_u16 (tile->cover);
  if (first_cover == FK_NONE)
    return;

  fk_probe_count (FK_WORK_COVER, 1);
  const FkPackCover *cover = (const FkPackCover *) FK_BANK_TABLE (plots->tiles->stage, covers) + first_cover;
  while (fk_u16 (cover->priority) <= priority)
    cover++;
  if (fk_u16 (cover->priority) == FK_NONE)
    return;

  const FkImage *image = image_pair (plots, cover->image);
  int y = row * FK_TILE_SIZE + image->y - plots->camera_y;
  if (y < plots->view_height && y + image->rows > 0)
    add (plots, priority, image, (int16_t) (column * FK_TILE_SIZE - plots->camera_x), (int16_t) y,
         FK_PLOTTER_COVER, 0);
}

FK_INLINE void
probe_for_cover (FkPlots *plots, FkBe16 code, uint16_t column, uint16_t row, uint16_t priority)
{
  const FkPackTile *tile = &plots->ground.tiles[fk_u16 (code)];
  fk_probe_count (FK_WORK_COVER_PROBE, 1);
  if ((fk_u16 (tile->animation) & fk_u16 (tile->cover)) != FK_NONE)
    add_cover (plots, tile, column, row, priority);
}

/* For the cells under an image in the view. */
static void
add_covers (FkPlots *plots, const FkImage *image, int16_t x, int16_t y, uint16_t priority)
{
  uint16_t left = (uint16_t) (plots->camera_x + fk_max (x, 0)) / FK_TILE_SIZE;
  uint16_t right =
      (uint16_t) (plots->camera_x + fk_min (x + FK_TILE_SIZE * image->words, plots->view_width) - 1)
      / FK_TILE_SIZE;
  uint16_t top = (uint16_t) (plots->camera_y + fk_max (y, 0)) / FK_TILE_SIZE;
  uint16_t bottom =
      (uint16_t) (plots->camera_y + fk_min (y + image->rows, plots->view_height) - 1) / FK_TILE_SIZE;
  const FkBe16 *first = fk_ground_cell (&plots->ground, left, top);

  for (uint16_t row = top; row <= bottom; row++, first += plots->ground.stride) {
    const FkBe16 *cell = first;
    for (uint16_t column = left; column <= right; column++)
      probe_for_cover (plots, *cell++, column, row, priority);
  }
}

void
fk_plots_add_spot (FkPlots *plots, const FkSpot *spot, int16_t x, int16_t y)
{
  int16_t across = (int16_t) (x - (int16_t) plots->camera_x);
  int16_t down = (int16_t) (y - (int16_t) plots->camera_y);
  if ((uint16_t) across >= (uint16_t) plots->view_width || (uint16_t) down >= (uint16_t) plots->view_height)
    return;

  add (plots, spot->priority, NULL, across, down, spot->plotter, spot->colour);
  if (spot->priority < plots->covered_below) {
    uint16_t column = (uint16_t) x / FK_TILE_SIZE;
    uint16_t row = (uint16_t) y / FK_TILE_SIZE;
    probe_for_cover (plots, *fk_ground_cell (&plots->ground, column, row), column, row, spot->priority);
  }
}

bool
fk_plots_find_spot (const FkPlots *plots, const FkFigure *figure, FkSpot *spot)
{
  const FkPackFrame *frame = &plots->frames[figure->frame];
  int x = fk_s16 (frame->spot_x);
  if (figure->flags & FK_LOOK_MIRRORED)
    x = fk_u16 (plots->sprites[figure->sprite].width) - 1 - x;
  *spot = (FkSpot){ (int16_t) x, fk_s16 (frame->spot_y), figure->plotter, fk_u16 (frame->spot_colour),
                    figure->priority };
  return fk_u16 (frame->n_images) > 0;
}

static FK_COLD void
add_figure_as_spot (FkPlots *plots, const FkFigure *figure, int offset, uint16_t plotter)
{
  FkSpot spot;
  if (!fk_plots_find_spot (plots, figure, &spot))
    return;
  int x = figure->x + spot.x + offset;
  int y = figure->y + spot.y + offset;
  spot.plotter = plotter;
  if (x == (int16_t) x && y == (int16_t) y)
    fk_plots_add_spot (plots, &spot, (int16_t) x, (int16_t) y);
}

FK_INLINE bool
shows (const FkPlots *plots, const FkImage *image, int x, int y)
{
  return x < plots->view_width && y < plots->view_height && x + FK_TILE_SIZE * image->words > 0
         && y + image->rows > 0;
}

FK_INLINE void
add_images (FkPlots *plots, const FkFigure *figure, int offset, uint16_t plotter)
{
  const FkPackFrame *frame =
      (const void *) ((const uint8_t *) plots->frames + fk_multiply (figure->frame, sizeof *frame));
  const FkImage *image = image_pair (plots, frame->first_image) + (figure->flags & FK_LOOK_MIRRORED ? 1 : 0);
  int box_x = figure->x + offset - plots->camera_x;
  int box_y = figure->y + offset - plots->camera_y;

  for (uint16_t left = fk_u16 (frame->n_images); left > 0; left--, image += 2) {
    int x = box_x + image->x;
    int y = box_y + image->y;
    if (fk_plots_is_whole (plots, image, x, y))
      add (plots, figure->priority, image, (int16_t) x, (int16_t) y, plotter, 0);
    else if (shows (plots, image, x, y))
      add (plots, figure->priority, image, (int16_t) x, (int16_t) y,
           plotter == FK_PLOTTER_NORMAL ? FK_PLOTTER_CLIPPED : plotter, 0);
    else
      continue;
    if (figure->priority < plots->covered_below)
      add_covers (plots, image, (int16_t) x, (int16_t) y, figure->priority);
  }
}

FK_INLINE uint16_t
own_plotter (const FkPlots *plots, const FkFigure *figure)
{
  if (!(figure->flags & FK_LOOK_HARDWARE) || !plots->offers_sprites || figure->plotter != FK_PLOTTER_NORMAL
      || figure->priority != FK_PRIORITIES - 1)
    return figure->plotter;
  const FkPackSprite *sprite =
      (const void *) ((const uint8_t *) plots->sprites + fk_multiply (figure->sprite, sizeof *sprite));
  return fk_u16 (sprite->flags) & FK_SPRITE_SUITS_HARDWARE ? FK_PLOTTER_OFFERED : FK_PLOTTER_NORMAL;
}

static FK_COLD void
add_unusual_figure (FkPlots *plots, const FkFigure *figure)
{
  bool is_spot = fk_plotter_is_spot (figure->plotter);
  for (bool is_shadow = figure->flags & FK_LOOK_SHADOW;; is_shadow = false) {
    int offset = is_shadow ? FK_SHADOW_OFFSET (figure->priority) : 0;
    if (is_spot)
      add_figure_as_spot (plots, figure, offset, is_shadow ? FK_PLOTTER_SPOT_SHADOW : figure->plotter);
    else if (is_shadow || figure->plotter != FK_PLOTTER_FLICKER_SHADOW || !plots->odd_frame)
      add_images (plots, figure, offset, is_shadow ? FK_PLOTTER_SHADOW : own_plotter (plots, figure));
    if (!is_shadow)
      return;
  }
}

void
fk_plots_add_figure (FkPlots *plots, const FkFigure *figure)
{
  fk_probe_figure (figure);
  if (figure->plotter == FK_PLOTTER_NORMAL && !(figure->flags & FK_LOOK_SHADOW)) {
    fk_probe_count (FK_WORK_FIGURE, 1);
    add_images (plots, figure, 0, own_plotter (plots, figure));
  } else {
    fk_probe_count (FK_WORK_UNUSUAL_FIGURE, 1);
    add_unusual_figure (plots, figure);
  }
}

void
fk_plots_add_overlay (FkPlots *plots, const FkImage *image, int x, int y)
{
  if (fk_plots_is_whole (plots, image, x, y))
    add (plots, FK_PRIORITIES - 1, image, (int16_t) x, (int16_t) y, FK_PLOTTER_NORMAL, 0);
  else if (shows (plots, image, x, y))
    add (plots, FK_PRIORITIES - 1, image, (int16_t) x, (int16_t) y, FK_PLOTTER_CLIPPED, 0);
}

FkPlot *
fk_plots_on_top (FkPlots *plots)
{
  FkPlotList *list = &plots->lists[FK_PRIORITIES - 1];
  *list->end = NULL;
  return list->first;
}

const FkPlot *
fk_plots_end_frame (FkPlots *plots)
{
  FkPlot *all = NULL;
  FkPlot **end = &all;
#pragma GCC unroll 4
  for (size_t four = 0; four < FK_PRIORITIES / 4; four++) {
    if (plots->four_have_plots[four] == 0)
      continue;
#pragma GCC unroll 4
    for (size_t priority = 4 * four; priority < 4 * four + 4; priority++)
      if (plots->has_plots[priority]) {
        FkPlotList *list = &plots->lists[priority];
        *end = list->first;
        end = list->end;
        list->end = &list->first;
      }
    plots->four_have_plots[four] = 0;
  }
  *end = NULL;
  return all;
}
