/* A box is stopped by the blocking sides of cells, and by the solid part of slopes. */
#include "engine/world/slide.h"

#include "engine/world/world.h"

/* A box's leading edge: it lies at `along` on the axis of the move, from `first` to `last` on the other. */
typedef struct {
  int along, first, last;
  int direction;
  bool is_vertical_move;
} Edge;

static FK_COLD bool
meets_slope (const FkGround *ground, const Edge *edge, const FkPackTile *tile, int along, int cell)
{
  const uint8_t *heights = fk_ground_heights (ground, tile);
  for (int across = fk_max (cell, edge->first); across <= fk_min (cell + 15, edge->last); across++) {
    int x = edge->is_vertical_move ? across : along;
    if (fk_slope_is_solid (fk_u16 (tile->surface), heights[x & 15], edge->is_vertical_move ? along : across))
      return true;
  }
  return false;
}

/* How far the edge can go, up to `distance`. It goes a cell at a time, and a pixel at a time among slopes. */
FK_INLINE int
clearance (const FkGround *ground, const Edge *edge, int distance)
{
  bool is_forward = edge->direction > 0;
  int outside = is_forward ? FK_TILE_SIZE * (edge->is_vertical_move ? ground->height : ground->width) : -1;
  FkSurface facing = edge->is_vertical_move ? (is_forward ? FK_SURFACE_TOP : FK_SURFACE_BOTTOM)
                                            : (is_forward ? FK_SURFACE_LEFT : FK_SURFACE_RIGHT);

  for (int gone = 0; gone < distance;) {
    int along = is_forward ? edge->along + gone + 1 : edge->along - gone - 1;
    int left_in_cell = is_forward ? FK_TILE_SIZE - (along & 15) : (along & 15) + 1;
    FkSurface blocking = left_in_cell == FK_TILE_SIZE ? facing : 0;
    if (along == outside)
      return gone;

    for (int cell = edge->first & ~15; cell <= edge->last; cell += FK_TILE_SIZE) {
      const FkPackTile *tile = edge->is_vertical_move ? fk_ground_tile (ground, cell, along)
                                                      : fk_ground_tile (ground, along, cell);
      FkSurface surface = tile != NULL ? fk_u16 (tile->surface) : 0;
      if (fk_surface_is_slope (surface) ? meets_slope (ground, edge, tile, along, cell) : surface & blocking)
        return gone;
      if (fk_surface_is_slope (surface))
        left_in_cell = 1;
    }
    gone += left_in_cell;
  }
  return distance;
}

/* Returns whether it was stopped. */
static bool
slide_on_axis (FkObject *object, const FkGround *ground, int distance, bool is_vertical)
{
  int *position = is_vertical ? &object->y : &object->x;
  int length = fk_max (is_vertical ? object->height : object->width, 1);
  int first = is_vertical ? object->x : object->y;
  Edge edge = { .along = distance > 0 ? *position + length - 1 : *position,
                .first = first,
                .last = first + fk_max (is_vertical ? object->width : object->height, 1) - 1,
                .direction = distance,
                .is_vertical_move = is_vertical };
  fk_probe_count (FK_WORK_SLIDE, 1);
  int free = clearance (ground, &edge, fk_abs (distance));
  *position += distance > 0 ? free : -free;
  return free < fk_abs (distance);
}

unsigned
fk_box_slide (FkObject *box, const FkGround *ground, int x, int y)
{
  unsigned stopped = 0;
  if (x != 0 && slide_on_axis (box, ground, x, false))
    stopped |= x < 0 ? FK_JOY_LEFT : FK_JOY_RIGHT;
  if (y != 0 && slide_on_axis (box, ground, y, true))
    stopped |= y < 0 ? FK_JOY_UP : FK_JOY_DOWN;
  return stopped;
}

unsigned
fk_object_slide (FkObject *object, int x, int y)
{
  fk_slot_leave_scenery (fk_slot_of (object));
  return fk_box_slide (object, &fk_slot_of (object)->world->stage->ground, x, y);
}
