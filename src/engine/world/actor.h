/* An actor is a sprite at play: which cycle it is in, how far along, and which way it faces. */
#pragma once

#include "engine/video/plots.h"

typedef struct {
  const FkStage *stage;
  const FkPackSprite *sprite; /* NULL draws nothing */
  const FkPackCycle *cycle;   /* NULL shows the first frame */
  FkFigure figure;
  uint16_t step, ticks_left;
  uint16_t heading; /* in eighths of a turn, clockwise from up */
} FkActor;

void fk_actor_start (FkActor *actor, const FkStage *stage, const FkPackLook *look);
/* Carries on if that pose has the cycle that is playing. */
void fk_actor_take_pose (FkActor *actor, FkPose pose);
/* An eight-way cycle turns; any other is mirrored to face left. */
void fk_actor_face (FkActor *actor, int x, int y);
void fk_actor_next_step (FkActor *actor);

FK_INLINE void
fk_actor_tick (FkActor *actor)
{
  if (actor->cycle != NULL && --actor->ticks_left == 0)
    fk_actor_next_step (actor);
}

FK_INLINE void
fk_actor_draw (FkActor *actor, FkPlots *plots, int x, int y)
{
  actor->figure.x = x;
  actor->figure.y = y;
  if (actor->sprite != NULL)
    fk_plots_add_figure (plots, &actor->figure);
}
