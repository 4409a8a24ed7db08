/* A box is stopped by the blocking sides of cells, and by the solid part of slopes. */
#include "engine/world/slide.h"

#include "engine/world/world.h"

/* A box's leading edge: it lies at `along` on the axis of the move, from `first` to `last` on the other. */
typedef struct {
  int along, first, last;
  int direction;
  bool is_vertical_move;
} Edge;

/* Of the cell that a move comes to. */
FK_INLINE FkSurface
facing_side (bool is_vertical_move, bool is_forward)
{
  if (is_vertical_move)
    return is_forward ? FK_SURFACE_TOP : FK_SURFACE_BOTTOM;
  return is_forward ? FK_SURFACE_LEFT : FK_SURFACE_RIGHT;
}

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
  FkSurface facing = facing_side (edge->is_vertical_move, is_forward);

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
static FK_COLD bool
slide_slowly (FkObject *object, const FkGround *ground, int distance, bool is_vertical)
{
  int *position = is_vertical ? &object->y : &object->x;
  int length = fk_max (is_vertical ? object->height : object->width, 1);
  int first = is_vertical ? object->x : object->y;
  Edge edge = { .along = distance > 0 ? *position + length - 1 : *position,
                .first = first,
                .last = first + fk_max (is_vertical ? object->width : object->height, 1) - 1,
                .direction = distance,
                .is_vertical_move = is_vertical };
  fk_probe_count (FK_WORK_SLOW_STEP, 1);
  int free = clearance (ground, &edge, fk_abs (distance));
  *position += distance > 0 ? free : -free;
  return free < fk_abs (distance);
}

/* All the bits of a line of cells' surfaces. It has one cell more than `n_more`. */
FK_INLINE FkSurface
surfaces_of (const FkPackTile *tiles, const FkBe16 *cell, int step, uint16_t n_more)
{
  FkSurface all = 0;
  do {
    all |= fk_u16 (tiles[fk_u16 (*cell)].surface);
    cell += step;
  } while (n_more-- != 0);
  return all;
}

/* The usual move is short, inside the map and away from slopes, and needs only words. */
FK_INLINE bool
slide_on_axis (FkObject *box, const FkGround *ground, int distance, bool is_vertical)
{
  int *position = is_vertical ? &box->y : &box->x;
  uint16_t length = is_vertical ? box->height : box->width;
  uint16_t breadth = is_vertical ? box->width : box->height;
  uint16_t first = (uint16_t) (is_vertical ? box->x : box->y);
  uint16_t edge = (uint16_t) (distance > 0 ? *position + length - 1 : *position);
  uint16_t line = edge / FK_TILE_SIZE;
  uint16_t next_line = (uint16_t) (edge + distance) / FK_TILE_SIZE;
  uint16_t last_cell = (uint16_t) (first + breadth - 1) / FK_TILE_SIZE;
  uint16_t n_lines = is_vertical ? ground->height : ground->width;
  fk_probe_count (FK_WORK_SLIDE, 1);
  if ((unsigned) (box->x | box->y | (uint16_t) (length - 1) | (uint16_t) (breadth - 1)) > INT16_MAX
      || (unsigned) (distance + FK_TILE_SIZE) > 2 * FK_TILE_SIZE || line >= n_lines || next_line >= n_lines
      || last_cell >= (is_vertical ? ground->width : ground->height))
    return slide_slowly (box, ground, distance, is_vertical);

  uint16_t first_cell = first / FK_TILE_SIZE;
  const FkBe16 *cell =
      is_vertical ? fk_ground_cell (ground, first_cell, line) : fk_ground_cell (ground, line, first_cell);
  int step = is_vertical ? 1 : ground->stride;
  FkSurface here = surfaces_of (ground->tiles, cell, step, last_cell - first_cell);
  FkSurface ahead = 0;
  if (next_line != line) {
    int forward = is_vertical ? ground->stride : 1;
    ahead = surfaces_of (ground->tiles, distance > 0 ? cell + forward : cell - forward, step,
                         last_cell - first_cell);
  }
  if (fk_surface_is_slope (here | ahead))
    return slide_slowly (box, ground, distance, is_vertical);

  bool is_stopped = (ahead & facing_side (is_vertical, distance > 0)) != 0;
  if (is_stopped)
    distance = distance > 0 ? ~edge & 15 : -(edge & 15);
  *position += distance;
  return is_stopped;
}

static FK_COLD unsigned
slide_across (FkObject *box, const FkGround *ground, int x)
{
  return !slide_on_axis (box, ground, x, false) ? 0 : x < 0 ? FK_JOY_LEFT : FK_JOY_RIGHT;
}

static FK_COLD unsigned
slide_down (FkObject *box, const FkGround *ground, int y)
{
  return !slide_on_axis (box, ground, y, true) ? 0 : y < 0 ? FK_JOY_UP : FK_JOY_DOWN;
}

unsigned
fk_box_slide (FkObject *box, const FkGround *ground, int x, int y)
{
  unsigned stopped = x != 0 ? slide_across (box, ground, x) : 0;
  return y != 0 ? stopped | slide_down (box, ground, y) : stopped;
}

unsigned
fk_object_slide (FkObject *object, int x, int y)
{
  fk_probe_count (FK_WORK_STEERING, object == fk_hero (fk_slot_of (object)->world));
  fk_slot_leave_scenery (fk_slot_of (object));
  return fk_box_slide (object, &fk_slot_of (object)->world->stage->ground, x, y);
}
