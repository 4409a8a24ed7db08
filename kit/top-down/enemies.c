/* Slimes, and the drains that they come out of. Bats need no code, since they are the engine's flyers. */
#include "game.h"
#include "sound.h"

enum { SIGHT = 88 /* in pixels */, ENEMY_POINTS = 100 };

/* What a drain keeps in its `own`. */
enum { SLIME, WAITED };

void
slime_start (FkObject *slime)
{
  fk_object_set_box (slime, 2, 5, 12, 10);
  slime->roams = true; /* it follows the hero away from its home */
}

/* It creeps a pixel towards a hero in sight, in every other tick. */
void
slime_tick (FkWorld *world, FkObject *slime)
{
  const FkObject *hero = fk_hero (world);
  if (hero == NULL || fk_ticks (world) % 2 != 0)
    return;
  int x = hero->x - slime->x;
  int y = hero->y - slime->y;
  if (fk_abs (x) < SIGHT && fk_abs (y) < SIGHT)
    fk_object_slide (slime, fk_clamp (x, -1, 1), fk_clamp (y, -1, 1));
}

/* It has one slime out at a time. The reference tells it when that one has gone, however that came about. */
void
drain_tick (FkWorld *world, FkObject *drain)
{
  if (fk_object_get (world, drain->own[SLIME]) != NULL)
    return;
  if (++drain->own[WAITED] < fk_object_value (drain, PARAM_DRAIN_DELAY))
    return;
  drain->own[WAITED] = 0;
  drain->own[SLIME] = fk_object_ref (spawn_at (world, TYPE_SLIME, middle_of (drain)));
  spawn_at (world, TYPE_PUFF, middle_of (drain));
}

/* It is collected and not just ended, so that it does not start again when its home next comes near. */
void
enemy_kill (FkWorld *world, FkObject *enemy)
{
  spawn_at (world, TYPE_PUFF, middle_of (enemy));
  fk_object_collect (enemy);
  add_score (world, ENEMY_POINTS);
  sound_play (SOUND_BREAK);
}
