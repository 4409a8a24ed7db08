/* The shot flies straight on until its life is over, its middle is in solid ground, or it has left the view.
 * Where the hero is a ship, it moves with the camera as well, so that it flies straight on the screen. */
#include "engine/world/motions/motions.h"

enum { SPEED, LIFE, WALLS };
enum { PIXEL = 256, TOP_SPEED = 8 * PIXEL, NO_CELL = UINT16_MAX };

/* It has no start, so that a shot which is put somewhere else flies on as it did. */
static const FkMotionInfo in_flight = { .travel = FK_TRAVEL_LINE };

static FK_COLD void
end_if_in_ground (FkWorld *world, FkObject *object)
{
  FkPosition middle = fk_object_middle (object);
  fk_slot_of (object)->shot.open_column = NO_CELL;
  if (!fk_ground_is_solid (&world->stage->ground, middle.x, middle.y))
    return;
  if (world->game->shot_stopped != NULL)
    world->game->shot_stopped (world, object, middle.x >> 4, middle.y >> 4);
  fk_object_end (object);
}

/* The map is looked at only when the middle comes into another cell, and closely only if that may be solid.
 */
FK_INLINE bool
may_be_in_ground (const FkWorld *world, FkObject *object)
{
  FkShotState *shot = &fk_slot_of (object)->shot;
  uint16_t column = (uint16_t) ((uint16_t) object->x + object->width / 2) / FK_TILE_SIZE;
  uint16_t row = (uint16_t) ((uint16_t) object->y + object->height / 2) / FK_TILE_SIZE;
  if (column == shot->open_column && row == shot->open_row)
    return false;

  const FkGround *ground = &world->stage->ground;
  shot->open_column = column;
  shot->open_row = row;
  fk_probe_count (FK_WORK_SHOT_CELL, 1);
  return column < ground->width && row < ground->height
         && fk_u16 (ground->tiles[fk_u16 (*fk_ground_cell (ground, column, row))].surface)
                & (FK_SURFACE_SLOPE | FK_SURFACE_BOTTOM);
}

FK_INLINE bool
is_lost_on_axis (int position, int size, int speed, int view, int view_size)
{
  return (position + size <= view && speed <= 0) || (position >= view + view_size && speed >= 0);
}

/* One that is on its way into the view flies on. */
static FK_COLD void
fly_at_edge (FkWorld *world, FkObject *object)
{
  const FkShotState *shot = &fk_slot_of (object)->shot;
  const FkCamera *camera = &world->camera;
  if (is_lost_on_axis (object->x, object->width, shot->speed_x, camera->x, camera->view_width)
      || is_lost_on_axis (object->y, object->height, shot->speed_y, camera->y, camera->view_height))
    fk_object_end (object);
  else if (!shot->passes_walls && fk_camera_sees (camera, object))
    end_if_in_ground (world, object);
}

FK_INLINE int16_t
pixels_due (int16_t speed, uint8_t *fraction)
{
  int16_t distance = (int16_t) (speed + *fraction);
  *fraction = (uint8_t) distance;
  return (int16_t) (distance >> 8);
}

/* Whether its top left is in the view, as it mostly is. A shot is never so far away that words would not do.
 */
FK_INLINE bool
starts_in_view (const FkCamera *camera, const FkObject *object)
{
  return (uint16_t) ((uint16_t) object->x - (uint16_t) camera->x) < camera->view_width
         && (uint16_t) ((uint16_t) object->y - (uint16_t) camera->y) < camera->view_height;
}

/* It calls nothing but at its end, so that it has few registers to save. */
static void
tick (FkWorld *world, FkObject *object)
{
  FkShotState *shot = &fk_slot_of (object)->shot;
  const FkCamera *camera = &world->camera;
  int16_t x = pixels_due (shot->speed_x, &shot->fraction_x);
  int16_t y = (int16_t) (shot->speed_y != 0 ? pixels_due (shot->speed_y, &shot->fraction_y) : 0);
  fk_probe_count (FK_WORK_SHOT, 1);
  fk_probe_count (FK_WORK_HERO_SHOT, fk_slot_of (object)->group == FK_NO_GROUP);
  if (shot->rides_camera) {
    x = (int16_t) (x + camera->scroll.moved_x);
    y = (int16_t) (y + camera->scroll.moved_y);
  }
  object->x += x;
  object->y += y;

  if (--shot->life == 0)
    fk_object_end (object);
  else if (shot->keeps_to_view && !starts_in_view (camera, object))
    fly_at_edge (world, object);
  else if (!shot->passes_walls && may_be_in_ground (world, object))
    end_if_in_ground (world, object);
}

void
fk_object_make_shot (FkObject *object, int speed, uint16_t life)
{
  FkSlot *slot = fk_slot_of (object);
  FkShotState *shot = &slot->shot;
  fk_object_set_behaviour (object, tick);
  slot->motion = &in_flight;
  shot->speed = (uint16_t) fk_clamp (speed, 0, TOP_SPEED / 16);
  shot->speed_x = (int16_t) (shot->speed * 16);
  shot->speed_y = 0;
  shot->fraction_x = shot->fraction_y = PIXEL / 2;
  shot->life = (uint16_t) fk_max (life, 1);
  shot->open_column = NO_CELL;
  shot->passes_walls = shot->keeps_to_view = false;
  shot->rides_camera = fk_u16 (slot->world->stage->level->hero.motion) == FK_MOTION_SHIP;
  object->stays = true;
}

bool
fk_object_is_shot (const FkObject *object)
{
  return fk_slot_of (object)->motion == &in_flight;
}

bool
fk_shot_set_velocity (FkObject *object, int x, int y)
{
  if (!fk_object_is_shot (object))
    return false;
  fk_slot_of (object)->shot.speed_x = (int16_t) fk_clamp (x, -TOP_SPEED, TOP_SPEED);
  fk_slot_of (object)->shot.speed_y = (int16_t) fk_clamp (y, -TOP_SPEED, TOP_SPEED);
  return true;
}

/* From a guess that is at most 12% too long, one step of Newton's method comes within 0.7% and two are exact.
 */
static uint16_t
length_of (uint16_t x, uint16_t y)
{
  uint32_t square = fk_multiply (x, x) + fk_multiply (y, y);
  uint16_t length = x > y ? x + y / 2 : y + x / 2;
  for (int step = 0; step < 2; step++)
    length = (uint16_t) (length + fk_divide (square, length).quotient) / 2;
  return length;
}

FK_INLINE int16_t
share_of (uint16_t speed, uint16_t part, uint16_t whole, int sign)
{
  int16_t share = (int16_t) fk_divide (fk_multiply (speed, part) + whole / 2, whole).quotient;
  return (int16_t) (sign < 0 ? -share : share);
}

static FK_COLD void
aim_at_an_angle (FkShotState *shot, int x, int y)
{
  uint32_t across = (uint32_t) fk_abs (x);
  uint32_t down = (uint32_t) fk_abs (y);
  fk_probe_count (FK_WORK_AIM, 1);
  /* As large as a word holds, so that the length is precise. */
  for (; (across | down) >= 1 << 14; down >>= 1)
    across >>= 1;
  for (; (across | down) < 1 << 10; down <<= 4)
    across <<= 4;

  uint16_t length = length_of ((uint16_t) across, (uint16_t) down);
  shot->speed_x = share_of (shot->speed * 16, (uint16_t) across, length, x);
  shot->speed_y = share_of (shot->speed * 16, (uint16_t) down, length, y);
}

void
fk_object_aim (FkObject *object, int x, int y)
{
  FkShotState *shot = &fk_slot_of (object)->shot;
  fk_object_face (object, x, y);
  if (!fk_object_is_shot (object) || (x == 0 && y == 0))
    return;
  if (x != 0 && y != 0) {
    aim_at_an_angle (shot, x, y);
    return;
  }
  int16_t speed = (int16_t) (x < 0 || y < 0 ? -shot->speed * 16 : shot->speed * 16);
  shot->speed_x = (int16_t) (x != 0 ? speed : 0);
  shot->speed_y = (int16_t) (y != 0 ? speed : 0);
}

static void
start (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  fk_object_make_shot (object, fk_slot_motion_value (slot, SPEED),
                       (uint16_t) fk_slot_motion_value (slot, LIFE));
  slot->shot.passes_walls = fk_slot_motion_value (slot, WALLS) != 0;
  slot->shot.keeps_to_view = true;
  if (slot->actor.drawable.flags & FK_LOOK_MIRRORED)
    slot->shot.speed_x = (int16_t) -slot->shot.speed_x;
}

/* clang-format off */
const FkMotionInfo fk_motion_shot = {
  .start = start,
  .travel = FK_TRAVEL_LINE,
  .usual_touch = FK_TOUCH_ENEMY,
  .turns = true,
  FK_ON_DESKTOP (
    .label = N_ ("Shot"),
    .parameters = {
      [SPEED] = FK_SPEED_PARAMETER (64),
      [LIFE] = { .name = "life", .label = N_ ("Life (ticks)"), .min = 1, .max = 1000, .initial = 100 },
      [WALLS] = FK_WALLS_PARAMETER,
    })
};
/* clang-format on */
