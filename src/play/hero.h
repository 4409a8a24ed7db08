/* The standard game's hero: a jumper, a top-down walker or a ship. It moves, fires, collects and gets hurt,
 * and tells the game's flow of that through events.h. */
#pragma once

#include "play/steering.h"
#include "play/weapon.h"

typedef struct {
  bool plays;
  uint16_t motion;    /* FkMotion */
  FkPosition facing;  /* and firing; x and y are each -1, 0 or 1 */
  FkPosition map_end; /* in pixels */
  FkPosition view_size;
  const FkScroll *scroll;
  FkCombat *combat;
  uint16_t hurt; /* flashes, and cannot be hurt again, for this many ticks more */

  /* What its object was last told, so that it is told only of changes. */
  FkPose pose;
  uint16_t shown_joy;
  int16_t shown_scroll_x, shown_scroll_y;
  bool flashes;

  FkGait gait;         /* a jumper's */
  FkSteering steering; /* the others' */
  FkHeroWeapon weapon;
} FkHero;

/* A placed hero stays exactly where it is until it is played. */
void fk_hero_init (FkHero *hero, FkCombat *combat);
/* From now on it moves, and the camera follows it. One that is not placed appears. */
void fk_hero_play (FkHero *hero, FkWorld *world);
void fk_hero_tick (FkHero *hero, FkWorld *world, unsigned joy);

/* Nothing happens while it still flashes from the last time. */
void fk_hero_hurt (FkHero *hero, FkWorld *world, int damage);
/* Starts it again with its feet here. The camera is as the level has it, and enemy shots and waves are gone.
 */
void fk_hero_put (FkHero *hero, FkWorld *world, FkPosition feet);
