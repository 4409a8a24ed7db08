#include "check/guns.h"

#include <math.h>

#include "play/shots.h"

/* Of objects with another motion than a shot's, which may last for ever. */
enum { USUALLY_AT_ONCE = 8 };

static void
take_own_shot (FkGun *gun, const FkResolved *owner, FkOwnShot own)
{
  const FkCycle *cycle = owner->sprite != NULL ? fk_sprite_cycle_for (owner->sprite, "shot") : NULL;
  gboolean has_cycle = cycle != NULL && g_ascii_strcasecmp (cycle->name, "shot") == 0;
  gun->shot = (FkResolved){ .sprite = owner->sprite,
                            .plotter = has_cycle ? FK_PLOTTER_NORMAL : FK_PLOTTER_SPOT,
                            .priority = owner->priority,
                            .motion = FK_MOTION_SHOT,
                            .box = { 0, 0, FK_OWN_SHOT_SIZE, FK_OWN_SHOT_SIZE } };
  gun->flight = own.life;
  gun->range = own.speed * (own.life - 1) / 16;
}

static void
take_type_of_shot (FkGun *gun, FkResolved shot, FkView view)
{
  int speed = fk_motion_value (&shot, "speed");
  int across_view = (int) hypot (view.width, view.height);
  gun->shot = shot;
  if (shot.motion != FK_MOTION_SHOT) {
    gun->flight = USUALLY_AT_ONCE * gun->reload;
    return;
  }
  gun->flight = MIN (fk_motion_value (&shot, "life"), across_view * 16 / MAX (speed, 1) + 1);
  gun->range = MIN (speed * (gun->flight - 1) / 16, MAX (view.width, view.height));
  gun->passes_walls = fk_motion_value (&shot, "walls") != 0;
}

FkGun
fk_gun_of (FkDocument *document, const FkResolved *owner, FkView view)
{
  gboolean is_hero = fk_motion_of (owner)->is_hero;
  FkGun gun = { .owners_motion = owner->motion, .reload = is_hero ? FK_HERO_RELOAD : FK_ENEMY_RELOAD };
  if (is_hero ? fk_motion_value (owner, "fire_mode") == FK_WEAPON_NONE : !fk_object_has_gun (owner))
    return gun;

  const FkObjectType *shot =
      owner->type != NULL ? fk_document_find (document, FK_KIND_OBJECT_TYPE, owner->type->shot) : NULL;
  if (owner->type != NULL && owner->type->reload > 0)
    gun.reload = owner->type->reload;
  if (shot != NULL)
    take_type_of_shot (&gun, fk_resolve_type (document, shot), view);
  else
    take_own_shot (&gun, owner, is_hero ? FK_HEROS_OWN_SHOT : FK_TURRETS_OWN_SHOT);

  gun.most_shots = fk_gun_count_shots (&gun, 1);
  if (is_hero)
    gun.most_shots = MIN (gun.most_shots, shot != NULL ? FK_MAX_HERO_SHOTS : 1);
  return gun;
}

int
fk_gun_count_shots (const FkGun *gun, int n_owners)
{
  return (n_owners * gun->flight + gun->reload - 1) / gun->reload;
}
