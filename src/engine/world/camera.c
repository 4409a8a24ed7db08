#include "engine/world/camera.h"

enum { FINE = 16 };

static void
move_finely (FkCamera *camera, int fine_x, int fine_y)
{
  fk_camera_move_to (camera, fine_x >> 4, fine_y >> 4);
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
    .step_mask = -fk_u16 (level->view_step),
    .least_x = ripple,
    .most_x = fk_max (0, stage->ground.width * FK_TILE_SIZE - fk_u16 (level->view_width) - ripple),
    .most_y = fk_max (0, stage->ground.height * FK_TILE_SIZE - fk_u16 (level->view_height)),
  };
}

void
fk_camera_move_to (FkCamera *camera, int x, int y)
{
  camera->free_x = fk_clamp (x, camera->least_x, camera->most_x);
  camera->x = camera->free_x & camera->step_mask;
  camera->y = fk_clamp (y, 0, camera->most_y);
}

void
fk_camera_centre_on (FkCamera *camera, int x, int y)
{
  fk_camera_move_to (camera, x - fk_u16 (camera->level->view_width) / 2,
                     y - fk_u16 (camera->level->view_height) / 2);
}

/* As near to where it is as keeps the point inside a box in the middle of the view. */
static int
keep_in_box (int position, int point, FkBe16 view, FkBe16 box)
{
  int centred = point - fk_u16 (view) / 2;
  int slack = fk_min (fk_u16 (box), fk_u16 (view)) / 2;
  return fk_clamp (position, centred - slack, centred + slack);
}

void
fk_camera_follow (FkCamera *camera, int x, int y)
{
  const FkPackLevel *level = camera->level;
  switch (fk_u16 (level->camera)) {
  case FK_CAMERA_BOX:
    fk_camera_move_to (camera, keep_in_box (camera->free_x, x, level->view_width, level->camera_width),
                       keep_in_box (camera->y, y, level->view_height, level->camera_height));
    break;
  case FK_CAMERA_CONSTANT:
    move_finely (camera, camera->free_x * FINE + camera->fraction_x + fk_s16 (level->camera_speed_x),
                 camera->y * FINE + camera->fraction_y + fk_s16 (level->camera_speed_y));
    break;
  default:
    fk_camera_centre_on (camera, x, y);
  }
}
