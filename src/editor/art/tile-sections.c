#include "editor/art/tile-sections.h"

#include "editor/pixels.h"
#include "model/paint/region.h"

const FkGrid *
fk_sections_grid (const FkTileSections *self, guint section)
{
  return g_array_index (self->list, FkTileSection, section).grid;
}

static int
heading_height (const FkTileSections *self)
{
  return self->has_headings ? FK_TILE_HEADING_HEIGHT : 0;
}

int
fk_sections_top (const FkTileSections *self, guint section)
{
  int top = heading_height (self);
  for (guint i = 0; i < section; i++)
    top += fk_sections_grid (self, i)->height * self->cell_size + heading_height (self);
  return top;
}

FkPoint
fk_sections_size (const FkTileSections *self)
{
  int widest = 0;
  for (guint i = 0; i < self->list->len; i++)
    widest = MAX (widest, fk_sections_grid (self, i)->width);
  return (FkPoint){ widest * self->cell_size,
                    fk_sections_top (self, self->list->len) - heading_height (self) };
}

FkArea
fk_sections_area (const FkTileSections *self, FkTilePlace place)
{
  int size = self->cell_size;
  return (FkArea){ place.cell.x * size, fk_sections_top (self, place.section) + place.cell.y * size, size,
                   size };
}

static FkPoint
cell_at (const FkTileSections *self, guint section, FkPoint at)
{
  return fk_point_divide ((FkPoint){ at.x, at.y - fk_sections_top (self, section) }, self->cell_size);
}

FkTilePlace
fk_sections_place_at (const FkTileSections *self, FkPoint at)
{
  guint section = 0;
  while (section + 1 < self->list->len && at.y >= fk_sections_top (self, section + 1))
    section++;
  return (FkTilePlace){ section, cell_at (self, section, at) };
}

FkArea
fk_sections_cells_between (const FkTileSections *self, guint section, FkPoint from, FkPoint to)
{
  const FkGrid *grid = fk_sections_grid (self, section);
  return fk_area_intersect (fk_area_between (cell_at (self, section, from), cell_at (self, section, to)),
                            (FkArea){ 0, 0, grid->width, grid->height });
}

FkId
fk_sections_tile (const FkTileSections *self, FkTilePlace place)
{
  if (place.section >= self->list->len)
    return 0;
  const FkGrid *grid = fk_sections_grid (self, place.section);
  gboolean inside =
      fk_area_contains ((FkArea){ 0, 0, grid->width, grid->height }, place.cell.x, place.cell.y);
  return inside ? FK_CELL_AT (grid, place.cell.x, place.cell.y) : 0;
}

gboolean
fk_sections_find (const FkTileSections *self, FkId tile, FkTilePlace *place)
{
  for (guint section = 0; tile != 0 && section < self->list->len; section++) {
    const FkGrid *grid = fk_sections_grid (self, section);
    for (int i = 0; i < grid->width * grid->height; i++)
      if (grid->cells[i] == tile) {
        *place = (FkTilePlace){ section, { i % grid->width, i / grid->width } };
        return TRUE;
      }
  }
  return FALSE;
}
