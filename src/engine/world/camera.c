#include "engine/world/camera.h"

#include "engine/world/world.h"

enum { FINE = 16 };

static void
move_finely (FkCamera *camera, int fine_x, int fine_y)
{
  fk_camera_place (camera, fine_x >> 4, fine_y >> 4);
  camera->fraction_x = fine_x & (FINE - 1);
  camera->fraction_y = fine_y & (FINE - 1);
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
  if (fk_u16 (level->camera) == FK_CAMERA_BOX) {
    camera->slack_x = fk_min (fk_u16 (level->camera_width), camera->view_width) / 2;
    camera->slack_y = fk_min (fk_u16 (level->camera_height), camera->view_height) / 2;
  }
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

void
fk_camera_track (FkCamera *camera, const FkObject *object)
{
  const FkPackLevel *level = camera->level;
  if (fk_u16 (level->camera) == FK_CAMERA_CONSTANT) {
    move_finely (camera, camera->free_x * FINE + camera->fraction_x + fk_s16 (level->camera_speed_x),
                 camera->y * FINE + camera->fraction_y + fk_s16 (level->camera_speed_y));
    return;
  }

  /* As near to where it is as keeps the object's middle in the box. */
  int x = object->x + (int16_t) (object->width / 2 - camera->view_width / 2);
  int y = object->y + (int16_t) ((object->height + 1) / 2 - camera->view_height / 2);
  fk_camera_place (camera, fk_clamp (camera->free_x, x - camera->slack_x, x + camera->slack_x),
                   fk_clamp (camera->y, y - camera->slack_y, y + camera->slack_y));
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
