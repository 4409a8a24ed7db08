/* Cellar: find each level's key, unlock its door, and bring back the golden firkin. */
#pragma once

#include "engine/firkin.h"

#include "levels.fpk.h"

/* game.c */

void add_score (FkWorld *world, int points);
/* Returns whether that was the last. */
bool lose_life (FkWorld *world);
/* One line near the top of the view, in place of the last. "" removes it. */
void show_message (FkWorld *world, const char *text);
/* Spawns an object with its middle on this point. */
FkObject *spawn_at (FkWorld *world, uint16_t type, FkPosition middle);

static inline FkPosition
middle_of (const FkObject *object)
{
  return (FkPosition){ object->x + object->width / 2, object->y + object->height / 2 };
}

/* hero.c */

void hero_start (FkObject *hero);
void hero_tick (FkWorld *world, FkObject *hero);
void hero_touch (FkWorld *world, FkObject *hero, FkObject *other);
void hero_enter (FkWorld *world, FkObject *hero, FkObject *area);
void hero_leave (FkWorld *world, FkObject *hero, FkObject *area);
void bullet_tick (FkWorld *world, FkObject *bullet);
void bullet_hit (FkWorld *world, FkObject *bullet, FkObject *enemy);

/* enemies.c */

void slime_start (FkObject *slime);
void slime_tick (FkWorld *world, FkObject *slime);
void drain_tick (FkWorld *world, FkObject *drain);
void enemy_kill (FkWorld *world, FkObject *enemy);
