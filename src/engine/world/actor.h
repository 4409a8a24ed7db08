/* An actor is a sprite at play: which cycle it is in, how far along, and which way it faces. */
#pragma once

#include "engine/video/drawable.h"

enum { FK_N_FACINGS = 8 };

typedef struct {
  FkDrawable drawable;
  uint16_t ticks_left, step;
  uint16_t heading;         /* in eighths of a turn, clockwise from up */
  const FkPackCycle *cycle; /* NULL while it shows one frame */
  const FkBe16 *frames;     /* the cycle's, for this heading */
} FkActor;

void fk_actor_start (FkActor *actor, FkPlots *plots, const FkPackLook *look);
/* Carries on if that cycle is playing. */
void fk_actor_play (FkActor *actor, FkPlots *plots, uint16_t cycle);
void fk_actor_show_frame (FkActor *actor, FkPlots *plots, uint16_t frame);
/* Returns false, and shows the first frame, if its sprite has no cycle for the pose. */
bool fk_actor_take_pose (FkActor *actor, FkPlots *plots, FkPose pose);
/* An eight-way cycle turns; any other is mirrored to face left. */
void fk_actor_face (FkActor *actor, const FkPlots *plots, int x, int y);
void fk_actor_next_step (FkActor *actor, const FkPlots *plots);

FK_INLINE void
fk_actor_tick (FkActor *actor, const FkPlots *plots)
{
  if (__builtin_expect (--actor->ticks_left == 0, false))
    fk_actor_next_step (actor, plots);
}

FK_INLINE bool
fk_actor_turns (const FkActor *actor)
{
  return actor->cycle != NULL && fk_u16 (actor->cycle->directions) == FK_N_FACINGS;
}
