/* A game's reading and changing of the map. */
#include "engine/engine.h"

static FkBe16 *
find_cell (const FkWorld *world, int column, int row)
{
  const FkGround *ground = &world->stage->ground;
  return (unsigned) column < ground->width && (unsigned) row < ground->height
             ? fk_ground_cell (ground, (uint16_t) column, (uint16_t) row)
             : NULL;
}

uint16_t
fk_map_get (const FkWorld *world, int column, int row)
{
  const FkBe16 *cell = find_cell (world, column, row);
  return cell != NULL ? fk_u16 (*cell) : FK_NONE;
}

/* Surfaces, animations and covers all follow from the code, so only the pixels need drawing. */
bool
fk_map_set (FkWorld *world, int column, int row, uint16_t code)
{
  const FkPackTile *tiles = world->stage->ground.tiles;
  FkBe16 *cell = find_cell (world, column, row);
  if (cell == NULL || code >= fk_u32 (world->stage->bank->tiles.count))
    return false;
  if (code == fk_u16 (*cell))
    return true;

  if (fk_u16 (tiles[code].surface) != fk_u16 (tiles[fk_u16 (*cell)].surface))
    fk_cell_area_add (&world->changed, column, row);
  if (fk_tile_may_cover (&tiles[code]) && world->plots->top_cover > 0)
    for (FkSlot *slot = world->objects.first; slot != NULL; slot = slot->next)
      slot->uncovered.right = 0;
  *cell = fk_be16 (code);
  fk_screen_redraw_cells (&fk_engine_of (world)->screen, column, row, column + 1, row + 1);
  return true;
}

FkSurface
fk_map_surface (const FkWorld *world, int x, int y)
{
  return fk_ground_surface (&world->stage->ground, x, y);
}

bool
fk_map_is_solid (const FkWorld *world, int x, int y)
{
  return fk_ground_is_solid (&world->stage->ground, x, y);
}
