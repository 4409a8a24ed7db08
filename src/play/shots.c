#include "play/shots.h"

FkObject *
fk_spawn_on (FkWorld *world, uint16_t type, const FkObject *other)
{
  const FkPackObject *defaults = fk_type_defaults (world, type);
  FkPosition middle = fk_object_middle (other);
  if (defaults == NULL)
    return NULL;
  return fk_object_spawn (world, type, middle.x - fk_u16 (defaults->width) / 2,
                          middle.y - fk_u16 (defaults->height) / 2);
}

static FkObject *
start_own_shot (const FkObject *gunner, FkOwnShot own)
{
  FkObject *shot = fk_object_copy (gunner);
  if (shot == NULL)
    return NULL;
  fk_object_set_box (shot, gunner->width / 2 - FK_OWN_SHOT_SIZE / 2,
                     gunner->height / 2 - FK_OWN_SHOT_SIZE / 2, FK_OWN_SHOT_SIZE, FK_OWN_SHOT_SIZE);
  fk_object_set_shadow (shot, false);
  fk_object_set_plotter (shot,
                         fk_object_take_pose (shot, FK_POSE_SHOT) ? FK_PLOTTER_NORMAL : FK_PLOTTER_SPOT);
  fk_object_make_shot (shot, own.speed, own.life);
  return shot;
}

FkObject *
fk_fire (FkWorld *world, const FkObject *gunner, FkPosition direction, FkOwnShot own)
{
  uint16_t type = fk_u16 (fk_object_traits (gunner)->shot);
  FkObject *shot = type != FK_NONE ? fk_spawn_on (world, type, gunner) : start_own_shot (gunner, own);
  if (shot != NULL)
    fk_object_aim (shot, direction.x, direction.y);
  return shot;
}
