#include "play/combat.h"

#include "play/events.h"
#include "play/shots.h"

enum { FLASH_TICKS = 4 };

/* References are never used twice, so the wounds of an earlier level need not be cleared. */
bool
fk_combat_start (FkCombat *combat, const FkWorld *world)
{
  uint16_t flags = fk_level_info (world).flags;
  combat->target_groups = FK_GROUP_BIT (FK_GROUP_ENEMY);
  if (flags & FK_LEVEL_TARGETS)
    combat->target_groups |=
        FK_GROUP_BIT (FK_GROUP_OTHER) | FK_GROUP_BIT (FK_GROUP_COLLECT) | FK_GROUP_BIT (FK_GROUP_AREA);
  combat->n_gunners = combat->n_flashes = 0;
  return (flags & FK_LEVEL_GUNS) != 0;
}

/*
 * Guns
 */

static bool
is_turret (const FkObject *object)
{
  return object->type != FK_NONE && fk_u16 (object->home->motion) == FK_MOTION_TURRET;
}

static FK_COLD void
drop_ended_gunners (FkCombat *combat, FkWorld *world)
{
  for (FkGunner *gunner = combat->gunners + combat->n_gunners; gunner-- > combat->gunners;)
    if (fk_object_get (world, gunner->ref) == NULL)
      *gunner = combat->gunners[--combat->n_gunners];
}

FK_INLINE void
wake_for (FkCombat *combat, uint16_t due)
{
  if ((uint16_t) (due - combat->now) < (uint16_t) (combat->next_due - combat->now))
    combat->next_due = due;
}

/* A wave has its members' type, but is in no group. */
void
fk_combat_start_object (FkCombat *combat, FkWorld *world, const FkObject *object)
{
  const FkPackTraits *traits = fk_object_traits (object);
  if ((fk_u16 (traits->shot) == FK_NONE && !is_turret (object)) || fk_object_group (object) == FK_GROUP_HERO
      || fk_object_group (object) == FK_NO_GROUP)
    return;
  /* Fewer than that are running besides this one, so this makes room. */
  if (combat->n_gunners == FK_MAX_RUNNING)
    drop_ended_gunners (combat, world);

  uint16_t reload = fk_u16 (traits->reload) != 0 ? fk_u16 (traits->reload) : FK_ENEMY_RELOAD;
  uint16_t due = combat->now + reload;
  if (combat->n_gunners == 0)
    combat->next_due = due;
  combat->gunners[combat->n_gunners++] = (FkGunner){ fk_object_ref (object), due, reload };
  wake_for (combat, due);
}

static FkPosition
direction_of_fire (const FkObject *gunner, const FkObject *hero)
{
  static const FkPosition fixed[FK_N_AIMS] = {
    [FK_AIM_UP] = { 0, -1 }, [FK_AIM_DOWN] = { 0, 1 }, [FK_AIM_LEFT] = { -1, 0 }, [FK_AIM_RIGHT] = { 1, 0 }
  };
  uint16_t aim = fk_u16 (fk_object_traits (gunner)->aim);
  if (aim != FK_AIM_HERO)
    return aim == FK_AIM_AHEAD ? fk_object_facing (gunner) : fixed[aim];
  FkPosition from = fk_object_middle (gunner);
  FkPosition to = fk_object_middle (hero);
  return (FkPosition){ to.x - from.x, to.y - from.y };
}

static bool
may_fire (const FkObject *gunner, const FkObject *hero)
{
  return hero != NULL && fk_object_is_in_view (gunner) && !fk_object_is_frozen (gunner)
         && (!is_turret (gunner)
             || fk_objects_are_within (gunner, hero, fk_s16 (gunner->home->motion_values[FK_TURRET_RANGE])));
}

/* One type of shot may serve the hero too, so its own touch does not count. */
static void
fire (FkWorld *world, const FkObject *gunner, const FkObject *hero)
{
  FkObject *shot = fk_fire (world, gunner, direction_of_fire (gunner, hero), FK_TURRETS_OWN_SHOT);
  if (shot != NULL && fk_object_is_shot (shot))
    fk_object_set_group (shot, FK_GROUP_ENEMY);
}

/* Starting an object is slow, so only one fires in a tick, and the others wait for the next. */
FK_COLD void
fk_combat_fire_guns (FkCombat *combat, FkWorld *world)
{
  const FkObject *hero = fk_hero (world);
  const FkObject *chosen = NULL;
  combat->next_due = combat->now - 1;
  for (FkGunner *gunner = combat->gunners; gunner < combat->gunners + combat->n_gunners;) {
    if (gunner->due == combat->now) {
      const FkObject *object = fk_object_get (world, gunner->ref);
      if (object == NULL) {
        *gunner = combat->gunners[--combat->n_gunners];
        continue;
      }
      gunner->due += chosen != NULL ? 1 : gunner->reload;
      if (chosen == NULL && may_fire (object, hero))
        chosen = object;
    }
    wake_for (combat, gunner++->due);
  }
  if (chosen != NULL)
    fire (world, chosen, hero);
}

/*
 * Hit points
 */

static void
flash (FkCombat *combat, FkObject *object)
{
  FkFlash *flash = combat->flashes;
  FkRef ref = fk_object_ref (object);
  while (flash < combat->flashes + combat->n_flashes && flash->ref != ref)
    flash++;
  if (flash == combat->flashes + FK_MAX_FLASHES)
    return;
  if (flash == combat->flashes + combat->n_flashes)
    combat->n_flashes++;
  *flash = (FkFlash){ ref, FLASH_TICKS };
  fk_object_set_plotter (object, FK_PLOTTER_WHITE);
}

FK_COLD void
fk_combat_end_flashes (FkCombat *combat, FkWorld *world)
{
  for (FkFlash *flash = combat->flashes + combat->n_flashes; flash-- > combat->flashes;) {
    if (--flash->ticks_left > 0)
      continue;
    FkObject *object = fk_object_get (world, flash->ref);
    if (object != NULL)
      fk_object_set_plotter (object, fk_u16 (object->home->look.plotter));
    *flash = combat->flashes[--combat->n_flashes];
  }
}

static void
play_once (FkWorld *world, FkObject *explosion)
{
  if (explosion->own[0])
    fk_object_end (explosion);
  explosion->own[0] = fk_object_cycle_ends (explosion);
}

void
fk_combat_explode (FkWorld *world, const FkObject *object)
{
  FkObject *explosion = fk_spawn_on (world, fk_u16 (fk_object_traits (object)->explosion), object);
  if (explosion == NULL)
    return;
  explosion->stays = true;
  fk_object_set_behaviour (explosion, play_once);
}

void
fk_combat_destroy (FkCombat *combat, FkWorld *world, FkObject *object)
{
  fk_combat_explode (world, object);
  fk_on_destroyed (world, object, fk_u16 (fk_object_traits (object)->score));
  fk_object_collect (object);
}

void
fk_combat_damage (FkCombat *combat, FkWorld *world, FkObject *object, uint16_t damage)
{
  uint16_t hit_points = fk_u16 (fk_object_traits (object)->hit_points);
  FkRef ref = fk_object_ref (object);
  FkWound *wound = &combat->wounds[fk_ref_number (ref)];
  if (hit_points == 0 || damage == 0 || ref == 0)
    return;
  if (wound->ref != ref)
    *wound = (FkWound){ ref, 0 };

  if (damage >= hit_points - wound->damage) {
    fk_combat_destroy (combat, world, object);
  } else {
    wound->damage += damage;
    flash (combat, object);
  }
}
