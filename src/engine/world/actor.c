#include "engine/world/actor.h"

enum { UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, N_HEADINGS = 8 };

static bool
turns (const FkActor *actor)
{
  return actor->cycle != NULL && fk_u16 (actor->cycle->directions) == N_HEADINGS;
}

static void
choose_frame (FkActor *actor)
{
  const FkPackCycle *cycle = actor->cycle;
  if (cycle == NULL) {
    actor->figure.frame = fk_u16 (actor->sprite->first_frame);
    return;
  }
  const FkBe16 *frames = (const FkBe16 *) FK_BANK_TABLE (actor->stage, cycle_frames) + fk_u16 (cycle->first);
  if (turns (actor))
    frames += fk_multiply (actor->heading, fk_u16 (cycle->length));
  actor->figure.frame = fk_u16 (frames[actor->step]);
}

void
fk_actor_take_pose (FkActor *actor, FkPose pose)
{
  if (actor->sprite == NULL)
    return;
  uint16_t index = fk_u16 (actor->sprite->poses[pose]);
  const FkPackCycle *cycle =
      index != FK_NONE ? (const FkPackCycle *) FK_BANK_TABLE (actor->stage, cycles) + index : NULL;
  if (cycle == actor->cycle)
    return;

  actor->cycle = cycle;
  actor->step = 0;
  actor->ticks_left = cycle != NULL ? fk_u16 (cycle->ticks) : 0;
  choose_frame (actor);
}

void
fk_actor_start (FkActor *actor, const FkStage *stage, const FkPackLook *look)
{
  *actor = (FkActor){
    .stage = stage,
    .figure = { .sprite = fk_u16 (look->sprite),
                .plotter = fk_u16 (look->plotter),
                .priority = fk_u16 (look->priority),
                .flags = fk_u16 (look->flags) },
    .heading = RIGHT,
  };
  if (actor->figure.sprite == FK_NONE)
    return;

  const FkPackSprite *sprite = (const FkPackSprite *) FK_BANK_TABLE (stage, sprites) + actor->figure.sprite;
  if (fk_u16 (sprite->n_frames) == 0)
    return;
  actor->sprite = sprite;
  choose_frame (actor);
  fk_actor_take_pose (actor, FK_POSE_IDLE);
}

void
fk_actor_next_step (FkActor *actor)
{
  actor->ticks_left = fk_u16 (actor->cycle->ticks);
  if (++actor->step == fk_u16 (actor->cycle->length))
    actor->step = 0;
  choose_frame (actor);
}

static uint16_t
heading_of (int x, int y)
{
  int across = fk_abs (x);
  int along = fk_abs (y);
  int heading = RIGHT;
  if (2 * along >= across)
    heading = 2 * across < along ? (y < 0 ? UP : DOWN) : (y < 0 ? UP_RIGHT : DOWN_RIGHT);
  return (uint16_t) ((x < 0 ? -heading : heading) & (N_HEADINGS - 1));
}

void
fk_actor_face (FkActor *actor, int x, int y)
{
  if (turns (actor) && (x != 0 || y != 0)) {
    actor->figure.flags &= ~FK_LOOK_MIRRORED;
    actor->heading = heading_of (x, y);
    choose_frame (actor);
  } else if (x != 0) {
    actor->figure.flags = (actor->figure.flags & ~FK_LOOK_MIRRORED) | (x < 0 ? FK_LOOK_MIRRORED : 0);
  }
}
