#include "play/weapon.h"

#include "play/events.h"

enum { FROZEN_TICKS = 200 };

/* Without a type of shot, it fires again as soon as its one shot is gone. */
void
fk_weapon_start (FkHeroWeapon *weapon, const FkObject *hero)
{
  const FkPackTraits *traits = fk_object_traits (hero);
  bool jumps = fk_u16 (hero->home->motion) == FK_MOTION_HERO;
  bool has_type = fk_u16 (traits->shot) != FK_NONE;
  *weapon =
      (FkHeroWeapon){ .kind = fk_u16 (hero->home->motion_values[jumps ? FK_JUMPER_WEAPON : FK_HERO_WEAPON]),
                      .most_shots = has_type ? FK_MAX_HERO_SHOTS : 1,
                      .reload = fk_u16 (traits->reload) };
  if (weapon->reload == 0 && has_type)
    weapon->reload = FK_HERO_RELOAD;
  if (weapon->kind == FK_WEAPON_NONE)
    weapon->most_shots = 0;
}

static FK_COLD void
fire (FkHeroWeapon *weapon, FkWorld *world, FkPosition direction)
{
  FkObject *shot = fk_fire (world, fk_hero (world), direction, FK_HEROS_OWN_SHOT);
  if (shot == NULL)
    return;
  fk_object_set_group (shot, FK_NO_GROUP);
  weapon->shots[weapon->n_shots++] = fk_object_ref (shot);
  weapon->reloading = weapon->reload;
}

/* Returns whether the target stops the shot. An enemy's shot does so only if it can be shot down. */
static FK_COLD bool
hit (const FkHeroWeapon *weapon, FkCombat *combat, FkWorld *world, const FkObject *shot, FkObject *target)
{
  bool is_enemy = fk_object_group (target) == FK_GROUP_ENEMY && !fk_object_is_shot (target);
  bool is_mortal = fk_u16 (fk_object_traits (target)->hit_points) > 0;
  if (!fk_on_object_shot (world, target) && !is_enemy && !is_mortal)
    return false;
  fk_combat_damage (combat, world, target, fk_u16 (fk_object_traits (shot)->damage));
  if (weapon->kind == FK_WEAPON_FREEZING && is_enemy)
    fk_object_freeze (target, FROZEN_TICKS, FK_PLOTTER_ICE);
  return true;
}

/* The shots in flight, and the rows that they are on. They are mostly in one line, so few targets are too. */
typedef struct {
  FkObject *shots[FK_MAX_HERO_SHOTS];
  FkObject **end;
  int top, bottom;
} Salvo;

/* Returns whether it has stopped any. */
static FK_COLD bool
meet_target (const FkHeroWeapon *weapon, FkCombat *combat, FkWorld *world, const Salvo *salvo,
             FkObject *target)
{
  bool has_stopped = false;
  for (FkObject *const *shot = salvo->shots; shot < salvo->end; shot++)
    if (fk_objects_touch (*shot, target) && fk_object_ref (*shot) != 0 && fk_object_ref (target) != 0
        && hit (weapon, combat, world, *shot, target)) {
      fk_object_end (*shot);
      has_stopped = true;
    }
  return has_stopped;
}

/* Forgets those that have ended. */
static FK_COLD void
gather (FkHeroWeapon *weapon, FkWorld *world, Salvo *salvo)
{
  const FkRef *ref = weapon->shots;
  FkRef *kept = weapon->shots;
  FkObject **end = salvo->shots;
  int top = INT32_MAX;
  int bottom = INT32_MIN;
  for (uint16_t left = weapon->n_shots; left > 0; left--, ref++) {
    FkObject *shot = fk_object_get (world, *ref);
    if (shot == NULL) {
      weapon->n_shots--;
      continue;
    }
    *kept++ = *ref;
    *end++ = shot;
    top = fk_min (top, shot->y);
    bottom = fk_max (bottom, shot->y + shot->height);
  }
  salvo->end = end;
  salvo->top = top;
  salvo->bottom = bottom;
}

FK_COLD void
fk_weapon_tick (FkHeroWeapon *weapon, FkCombat *combat, FkWorld *world, bool fires, FkPosition direction)
{
  if (weapon->reloading > 0)
    weapon->reloading--;
  if (fires && weapon->reloading == 0 && weapon->n_shots < weapon->most_shots)
    fire (weapon, world, direction);

  Salvo salvo;
  bool has_hit = false;
  uint16_t group = 0;
  gather (weapon, world, &salvo);
  for (uint16_t groups = weapon->n_shots > 0 ? combat->target_groups : 0; groups != 0; groups >>= 1, group++)
    for (FkObject *target = NULL; groups & 1 && (target = fk_group_next (world, group, target)) != NULL;)
      if (target->y < salvo.bottom && target->y + target->height > salvo.top)
        has_hit |= meet_target (weapon, combat, world, &salvo, target);
  if (has_hit)
    gather (weapon, world, &salvo);
}

bool
fk_weapon_has_fired (const FkHeroWeapon *weapon, const FkObject *shot)
{
  for (const FkRef *ref = weapon->shots; ref < weapon->shots + weapon->n_shots; ref++)
    if (*ref == fk_object_ref (shot))
      return true;
  return false;
}
