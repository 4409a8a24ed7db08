/* The chaser goes for the hero in one of eight directions while that is in range, and slides along walls. */
#include "engine/world/motions/motions.h"
#include "engine/world/slide.h"

enum { SPEED, RANGE, WALLS };
enum { PIXEL = 16 };

static void
start (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  uint16_t speed = (uint16_t) fk_slot_motion_value (slot, SPEED);
  slot->chase = (FkChase){ .speed = speed,
                           .diagonal_speed = fk_diagonal_of (speed),
                           .range = (uint16_t) fk_slot_motion_value (slot, RANGE),
                           .passes_walls = fk_slot_motion_value (slot, WALLS) != 0 };
  object->roams = true;
}

static FK_COLD void
turn (FkObject *object, int16_t x, int16_t y)
{
  FkChase *chase = &fk_slot_of (object)->chase;
  bool rests = x == 0 && y == 0;
  if (rests || (chase->facing_x == 0 && chase->facing_y == 0))
    fk_object_take_pose (object, rests ? FK_POSE_IDLE : FK_POSE_WALK);
  fk_object_face (object, x, y);
  chase->facing_x = x;
  chase->facing_y = y;
}

static void
learn_free_places (FkObject *object, const FkGround *ground)
{
  FkChase *chase = &fk_slot_of (object)->chase;
  int left = object->x & ~15;
  int top = object->y & ~15;
  int right = (object->x + object->width + 15) & ~15;
  int bottom = (object->y + object->height + 15) & ~15;
  chase->free_width = 0;
  for (int y = top; y < bottom; y += FK_TILE_SIZE)
    for (int x = left; x < right; x += FK_TILE_SIZE)
      if (fk_surface_is_slope (fk_ground_surface (ground, x, y)))
        return;
  chase->free_left = (uint16_t) left;
  chase->free_top = (uint16_t) top;
  chase->free_width = (uint16_t) (right - left - object->width + 1);
  chase->free_height = (uint16_t) (bottom - top - object->height + 1);
}

FK_INLINE bool
is_free (const FkChase *chase, int x, int y)
{
  return (uint16_t) ((uint16_t) x - chase->free_left) < chase->free_width
         && (uint16_t) ((uint16_t) y - chase->free_top) < chase->free_height;
}

static FK_COLD void
slide (FkWorld *world, FkObject *object, int x, int y)
{
  fk_box_slide (object, &world->stage->ground, x, y);
  if (!is_free (&fk_slot_of (object)->chase, object->x, object->y))
    learn_free_places (object, &world->stage->ground);
}

static void
check_ground (FkObject *object)
{
  fk_slot_of (object)->chase.free_width = 0;
}

/* A few pixels do not count, or it would flicker between two directions. */
FK_INLINE int16_t
sign_of (int distance)
{
  enum { SLACK = 4 };
  return (int16_t) (distance > SLACK ? 1 : distance < -SLACK ? -1 : 0);
}

static void
tick (FkWorld *world, FkObject *object)
{
  FkChase *chase = &fk_slot_of (object)->chase;
  const FkObject *hero = fk_hero (world);
  FkPosition from = fk_object_middle (object);
  FkPosition to =
      hero != NULL && fk_objects_are_within (object, hero, chase->range) ? fk_object_middle (hero) : from;
  int x = to.x - from.x;
  int y = to.y - from.y;
  fk_probe_count (FK_WORK_CHASER, 1);
  if (sign_of (x) != chase->facing_x || sign_of (y) != chase->facing_y)
    turn (object, sign_of (x), sign_of (y));

  uint16_t distance = chase->fraction + (x != 0 && y != 0 ? chase->diagonal_speed : chase->speed);
  chase->fraction = distance % PIXEL;
  if (distance < PIXEL || (x == 0 && y == 0))
    return;
  int steps = distance / PIXEL;
  x = fk_clamp (x, -steps, steps);
  y = fk_clamp (y, -steps, steps);
  if (chase->passes_walls || is_free (chase, object->x + x, object->y + y)) {
    object->x += x;
    object->y += y;
  } else {
    slide (world, object, x, y);
  }
}

/* clang-format off */
const FkMotionInfo fk_motion_chaser = {
  .start = start,
  .tick = tick,
  .check_ground = check_ground,
  .travel = FK_TRAVEL_CHASE,
  .usual_touch = FK_TOUCH_ENEMY,
  .turns = true,
  FK_ON_DESKTOP (
    .label = N_ ("Chaser"),
    .parameters = { [SPEED] = FK_SPEED_PARAMETER (12), [RANGE] = FK_RANGE_PARAMETER (128), [WALLS] = FK_WALLS_PARAMETER })
};
/* clang-format on */
