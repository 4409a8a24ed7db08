#include "engine/world/camera.h"

#include "engine/world/world.h"

enum { FINE = 16, GLIDING_SPEED = 4 };

/* A camera that pushes along one axis follows along the other. */
static void
take_speed (FkCamera *camera, int x, int y)
{
  FkScroll *scroll = &camera->scroll;
  scroll->speed_x = (int16_t) x;
  scroll->speed_y = (int16_t) y;
  scroll->is_constant = x != 0 || y != 0 || fk_u16 (camera->level->camera) == FK_CAMERA_CONSTANT;
  bool pushes = scroll->is_constant && fk_level_has (camera->level, FK_LEVEL_CAMERA_PUSHES);

  if (!scroll->is_constant) {
    camera->follows_x = camera->follows_y = true;
    scroll->moved_x = scroll->moved_y = 0;
  } else if (x != 0 || y != 0) {
    camera->follows_x = pushes && x == 0;
    camera->follows_y = pushes && y == 0;
  }
  scroll->pushes_x = pushes && !camera->follows_x;
  scroll->pushes_y = pushes && !camera->follows_y;
  camera->only_follows = !scroll->is_constant && !camera->is_locked && !camera->glides;
}

static void
release (FkCamera *camera)
{
  camera->lock =
      (FkCameraLimits){ .least_x = camera->least_x, .most_x = camera->most_x, .most_y = camera->most_y };
  camera->is_locked = false;
}

static void
take_level_settings (FkCamera *camera)
{
  const FkPackLevel *level = camera->level;
  bool is_constant = fk_u16 (level->camera) == FK_CAMERA_CONSTANT;
  release (camera);
  camera->glides = camera->follows_x = camera->follows_y = false;
  take_speed (camera, is_constant ? fk_s16 (level->camera_speed_x) : 0,
              is_constant ? fk_s16 (level->camera_speed_y) : 0);
}

void
fk_camera_start (FkCamera *camera, const FkStage *stage)
{
  const FkPackLevel *level = stage->level;
  int ripple = stage->plan.geometry.ripple;
  *camera = (FkCamera){
    .level = level,
    .view_width = fk_u16 (level->view_width),
    .view_height = fk_u16 (level->view_height),
    .step_mask = -fk_u16 (level->view_step),
    .least_x = ripple,
    .most_x = fk_max (0, stage->ground.width * FK_TILE_SIZE - fk_u16 (level->view_width) - ripple),
    .most_y = fk_max (0, stage->ground.height * FK_TILE_SIZE - fk_u16 (level->view_height)),
  };
  if (fk_u16 (level->camera) != FK_CAMERA_CENTRED) {
    camera->slack_x = fk_min (fk_u16 (level->camera_width), camera->view_width) / 2;
    camera->slack_y = fk_min (fk_u16 (level->camera_height), camera->view_height) / 2;
  }
  take_level_settings (camera);
}

void
fk_camera_place (FkCamera *camera, int x, int y)
{
  camera->free_x = fk_clamp (x, camera->least_x, camera->most_x);
  camera->x = camera->free_x & camera->step_mask;
  camera->y = fk_clamp (y, 0, camera->most_y);
}

void
fk_camera_centre_on (FkCamera *camera, int x, int y)
{
  fk_camera_place (camera, x - camera->view_width / 2, y - camera->view_height / 2);
}

/* A limit stops the scroll, but does not pull back a camera that is past it. */
FK_INLINE int
scrolled (int position, int *fraction, int speed, int least, int most)
{
  int distance = *fraction + speed;
  *fraction = distance & (FINE - 1);
  if (speed > 0)
    return fk_min (position + (distance >> 4), fk_max (most, position));
  return fk_max (position + (distance >> 4), fk_min (least, position));
}

FK_COLD void
fk_camera_advance (FkCamera *camera)
{
  FkScroll *scroll = &camera->scroll;
  const FkCameraLimits *lock = &camera->lock;
  int x = camera->x;
  int y = camera->y;
  fk_probe_count (FK_WORK_SCROLL, 1);
  if (camera->followed != 0 && scroll->speed_x != 0) {
    camera->free_x =
        scrolled (camera->free_x, &camera->fraction_x, scroll->speed_x, lock->least_x, lock->most_x);
    camera->x = camera->free_x & camera->step_mask;
  }
  if (camera->followed != 0 && scroll->speed_y != 0)
    camera->y = scrolled (y, &camera->fraction_y, scroll->speed_y, lock->least_y, lock->most_y);
  scroll->moved_x = (int16_t) (camera->x - x);
  scroll->moved_y = (int16_t) (camera->y - y);
}

/* These two are as near to where it is as keeps the object's middle in the box. */

FK_INLINE int
x_to_follow (const FkCamera *camera, const FkObject *object)
{
  int x = object->x + (int16_t) (object->width / 2 - camera->view_width / 2);
  return fk_clamp (camera->free_x, x - camera->slack_x, x + camera->slack_x);
}

FK_INLINE int
y_to_follow (const FkCamera *camera, const FkObject *object)
{
  int y = object->y + (int16_t) ((object->height + 1) / 2 - camera->view_height / 2);
  return fk_clamp (camera->y, y - camera->slack_y, y + camera->slack_y);
}

static FK_COLD void
glide_towards (FkCamera *camera, int x, int y)
{
  int across = fk_clamp (x - camera->free_x, -GLIDING_SPEED, GLIDING_SPEED);
  int down = fk_clamp (y - camera->y, -GLIDING_SPEED, GLIDING_SPEED);
  fk_camera_place (camera, camera->free_x + across, camera->y + down);
  camera->glides = camera->free_x != x || camera->y != y;
  camera->only_follows = !camera->scroll.is_constant && !camera->is_locked && !camera->glides;
}

static FK_COLD void
track_within_limits (FkCamera *camera, const FkObject *object)
{
  const FkCameraLimits *lock = &camera->lock;
  int x = camera->follows_x ? fk_clamp (x_to_follow (camera, object), lock->least_x, lock->most_x)
                            : camera->free_x;
  int y =
      camera->follows_y ? fk_clamp (y_to_follow (camera, object), lock->least_y, lock->most_y) : camera->y;
  if (camera->glides)
    glide_towards (camera, x, y);
  else if (x != camera->free_x || y != camera->y)
    fk_camera_place (camera, x, y);
}

void
fk_camera_track (FkCamera *camera, const FkObject *object)
{
  if (camera->only_follows)
    fk_camera_place (camera, x_to_follow (camera, object), y_to_follow (camera, object));
  else
    track_within_limits (camera, object);
}

FkPosition
fk_camera_position (const FkWorld *world)
{
  return (FkPosition){ world->camera.x, world->camera.y };
}

void
fk_camera_move_to (FkWorld *world, int x, int y)
{
  world->camera.followed = 0;
  fk_camera_place (&world->camera, x, y);
}

/* From where it would be without steps, so that a speed below the target's step still gets somewhere. */
void
fk_camera_move_by (FkWorld *world, int x, int y)
{
  fk_camera_move_to (world, world->camera.free_x + x, world->camera.y + y);
}

void
fk_camera_follow (FkWorld *world, const FkObject *object)
{
  world->camera.followed = fk_object_ref (object);
  world->is_played |= object != NULL;
}

bool
fk_camera_is_following (const FkWorld *world)
{
  return world->camera.followed != 0;
}

bool
fk_object_is_in_view (const FkObject *object)
{
  return fk_camera_sees (&fk_slot_of (object)->world->camera, object);
}

/* An area that is smaller than the view is put in its middle. */
static void
limit_axis (int start, int room, int map_least, int map_most, int *least, int *most)
{
  *least = fk_clamp (room < 0 ? start + room / 2 : start, map_least, map_most);
  *most = fk_clamp (start + room, *least, map_most);
}

void
fk_camera_lock (FkWorld *world, int x, int y, int width, int height)
{
  FkCamera *camera = &world->camera;
  FkCameraLimits *lock = &camera->lock;
  limit_axis (x, width - camera->view_width, camera->least_x, camera->most_x, &lock->least_x, &lock->most_x);
  limit_axis (y, height - camera->view_height, 0, camera->most_y, &lock->least_y, &lock->most_y);
  camera->is_locked = camera->glides = true;
  camera->only_follows = false;
}

void
fk_camera_unlock (FkWorld *world)
{
  world->camera.glides |= world->camera.is_locked;
  release (&world->camera);
}

const FkScroll *
fk_camera_scroll (const FkWorld *world)
{
  return &world->camera.scroll;
}

void
fk_camera_set_speed (FkWorld *world, int x, int y)
{
  world->camera.glides = true; /* on an axis that it now follows along */
  take_speed (&world->camera, fk_clamp (x, -FK_MAX_CAMERA_SPEED, FK_MAX_CAMERA_SPEED),
              fk_clamp (y, -FK_MAX_CAMERA_SPEED, FK_MAX_CAMERA_SPEED));
}

void
fk_camera_reset (FkWorld *world, const FkObject *object)
{
  FkCamera *camera = &world->camera;
  take_level_settings (camera);
  if (camera->followed != 0 && (camera->scroll.pushes_x || camera->scroll.pushes_y))
    fk_camera_centre_on (camera, object->x + object->width / 2, object->y + (object->height + 1) / 2);
}
