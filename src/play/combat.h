/* The enemies' side of a fight: their guns, their hit points and their explosions.
 * An object is known here only once it has a gun or has been hit, so others cost nothing. */
#pragma once

#include "engine/firkin.h"

enum { FK_MAX_FLASHES = 4 };

typedef struct {
  FkRef ref;
  uint16_t due; /* the tick of its next shot */
  uint16_t reload;
} FkGunner;

typedef struct {
  FkRef ref;
  uint16_t damage; /* so far */
} FkWound;

typedef struct {
  FkRef ref;
  uint16_t ticks_left;
} FkFlash;

typedef struct {
  uint16_t target_groups; /* FK_GROUP_BIT()s that the hero's shots look at */
  uint16_t now, next_due; /* in ticks of play, which wrap round */
  uint16_t n_gunners, n_flashes;
  FkFlash flashes[FK_MAX_FLASHES];
  FkGunner gunners[FK_MAX_RUNNING];
  FkWound wounds[FK_MAX_RUNNING]; /* by fk_ref_number() */
} FkCombat;

/* Returns whether the level needs fk_combat_start_object(). */
bool fk_combat_start (FkCombat *combat, const FkWorld *world);
void fk_combat_start_object (FkCombat *combat, FkWorld *world, const FkObject *object);

/* Takes hit points from an object that has some, and then destroys it or makes it flash. */
void fk_combat_damage (FkCombat *combat, FkWorld *world, FkObject *object, uint16_t damage);
/* It scores, explodes, and stays away for the rest of the level. */
void fk_combat_destroy (FkCombat *combat, FkWorld *world, FkObject *object);
/* Only shows its type's explosion, if that has one. */
void fk_combat_explode (FkWorld *world, const FkObject *object);

void fk_combat_fire_guns (FkCombat *combat, FkWorld *world);
void fk_combat_end_flashes (FkCombat *combat, FkWorld *world);

FK_INLINE void
fk_combat_tick (FkCombat *combat, FkWorld *world)
{
  if (combat->n_gunners > 0 && ++combat->now == combat->next_due)
    fk_combat_fire_guns (combat, world);
  if (combat->n_flashes > 0)
    fk_combat_end_flashes (combat, world);
}
