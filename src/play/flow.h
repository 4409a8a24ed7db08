/* The game from its start to its end: lives, checkpoints, the way from level to level, winning and losing. */
#pragma once

#include "engine/firkin.h"

typedef struct FkPlay FkPlay;

typedef struct {
  int x, y;
  uint16_t width, height;
} FkBox;

typedef enum { FK_FLOW_PLAYING, FK_FLOW_DYING, FK_FLOW_WON, FK_FLOW_LOST } FkFlowState;

/* What rules have made of the camera. */
typedef struct {
  FkBox lock; /* without width if it is free */
  int16_t speed_x, speed_y;
  bool has_speed;
} FkCameraOrders;

typedef struct {
  uint16_t state;   /* FkFlowState */
  uint16_t waited;  /* in that state, up to a second */
  uint16_t arrival; /* ticks more in which the hero does not leave by what it has arrived on */
  FkCameraOrders camera;

  bool has_checkpoint;
  FkPosition checkpoint; /* the hero's feet */
  FkCameraOrders checkpoint_camera;

  bool is_leaving;  /* by a rule, so the next level plays at once */
  int32_t entrance; /* a placement of that level, or FK_NOT_PLACED */
} FkFlow;

/* Returns whether the level is to be played at once, since a rule has led to it. */
bool fk_flow_start_level (FkPlay *play, FkWorld *world);
/* When play begins, after the hero has been brought in. */
void fk_flow_begin (FkPlay *play, FkWorld *world);
void fk_flow_tick (FkPlay *play, FkWorld *world, unsigned joy);

/* An entrance in the same level only moves the hero. */
void fk_flow_go_to (FkPlay *play, FkWorld *world, uint16_t level, int32_t entrance);
/* With NULL, where the hero is. */
void fk_flow_set_checkpoint (FkPlay *play, FkWorld *world, const FkBox *box);
void fk_flow_direct_camera (FkPlay *play, FkWorld *world);
/* `outcome` is FK_FLOW_WON or FK_FLOW_LOST. The first one counts. */
void fk_flow_end (FkPlay *play, FkWorld *world, FkFlowState outcome);

FK_INLINE bool
fk_flow_is_over (const FkFlow *flow)
{
  return flow->state >= FK_FLOW_WON;
}

FK_INLINE FkBox
fk_placement_box (const FkPackObject *placement)
{
  return (FkBox){ fk_s32 (placement->x), fk_s32 (placement->y), fk_u16 (placement->width),
                  fk_u16 (placement->height) };
}
