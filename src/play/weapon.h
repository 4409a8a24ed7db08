/* The hero's weapon, and its shots in flight. */
#pragma once

#include "play/combat.h"
#include "play/shots.h"

typedef struct {
  uint16_t kind; /* FkWeapon */
  uint16_t most_shots, n_shots;
  uint16_t reload, reloading; /* in ticks */
  FkRef shots[FK_MAX_HERO_SHOTS];
} FkHeroWeapon;

void fk_weapon_start (FkHeroWeapon *weapon, const FkObject *hero);
/* Fires if it can, and lets the shots hit what they touch. */
void fk_weapon_tick (FkHeroWeapon *weapon, FkCombat *combat, FkWorld *world, bool fires,
                     FkPosition direction);
bool fk_weapon_has_fired (const FkHeroWeapon *weapon, const FkObject *shot);

/* Whether a tick without firing would do nothing. */
FK_INLINE bool
fk_weapon_rests (const FkHeroWeapon *weapon)
{
  return (weapon->n_shots | weapon->reloading) == 0;
}
