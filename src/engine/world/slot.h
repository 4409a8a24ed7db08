/* All that the engine keeps of a running object. A game sees only the FkObject at its start. */
#pragma once

#include "engine/motion.h"
#include "engine/route.h"
#include "engine/world/actor.h"
#include "engine/world/jumper.h"

typedef struct {
  FkBody body;
  int16_t footing; /* FkFooting */
  int16_t direction;
  uint16_t speed, fraction; /* in 1/16 pixel */
  int16_t free_steps;       /* that are sure to be along level ground */
  int16_t steps_due;
  bool is_new; /* it rests until its first tick */
} FkWalk;

typedef struct {
  int32_t step_x, step_y; /* in 1/65536 pixel */
  uint16_t fraction_x, fraction_y;
  int y;                  /* without the wave */
  int origin_x, origin_y; /* from which the legs are measured */
  const FkPackLeg *leg;
  /* One addition advances the wave's phase, in the high word, and counts down the leg's ticks, in the low. */
  uint32_t clock, clock_step;
  uint32_t later_ticks; /* of a leg that is too long for that */
  const int8_t *wave;
} FkPathState;

typedef struct {
  FkJumper jumper;
  FkRef platform; /* that it rides */
  int16_t platform_x;
} FkRun;

typedef struct {
  int16_t speed_x, speed_y; /* in 1/256 pixel */
  uint8_t fraction_x, fraction_y;
  uint16_t speed; /* in 1/16 pixel */
  uint16_t life;
  uint16_t open_column, open_row; /* of a cell that is known not to stop it */
  bool passes_walls, keeps_to_view, rides_camera;
} FkShotState;

typedef struct {
  uint16_t speed, diagonal_speed, fraction; /* in 1/16 pixel */
  uint16_t range;
  int16_t facing_x, facing_y; /* both 0 while it rests */
  /* Where its top left can be without its box coming into another cell, if those that it is in have no slope.
   */
  uint16_t free_left, free_top, free_width, free_height;
  bool passes_walls;
} FkChase;

typedef struct {
  FkPosition origin; /* of its path, which moves with a constant camera */
  uint16_t n_to_send, ticks_to_next;
  uint16_t n_escaped;
  FkRef member; /* one that was running when it last looked */
} FkWaveState;

typedef struct {
  FkRoute route;
  FkRef wave;
} FkMemberState;

typedef struct FkSlot FkSlot;
struct FkSlot {
  FkObject object;
  FkSlot *next;       /* placed objects in their order, and then spawned ones */
  FkBehaviour behave; /* or NULL */
  FkUncovered uncovered;
  FkActor actor;

  FkWorld *world;
  FkRef ref;                  /* 0 once it has ended */
  const FkMotionInfo *motion; /* whose state the union holds, or NULL */
  uint16_t plotter;           /* its own, which the actor has unless it is frozen or forced */
  uint16_t frozen;            /* for this many ticks more */
  FkBehaviour thawed;
  bool is_away; /* its home is not near the view, or it has none */

  bool carries;
  int16_t last_y; /* of a carrier, before this tick */
  uint16_t group, watched;
  FkSlot *next_in_group, *next_watcher, *next_carrier;

  union {
    FkWalk walk;
    FkPathState path;
    FkRun run;
    FkShotState shot;
    FkChase chase;
    FkCue cue; /* of a wave that waits */
    FkWaveState wave;
    FkMemberState member;
    uint16_t ticks_to_particle;
  };
};

FK_INLINE FkSlot *
fk_slot_of (const FkObject *object)
{
  return (FkSlot *) object;
}

FK_INLINE bool
fk_slot_has_ended (const FkSlot *slot)
{
  return slot->ref == 0;
}

/* Where its behaviour is kept, which is aside while it is frozen. */
FK_INLINE FkBehaviour *
fk_slot_behaviour (FkSlot *slot)
{
  return slot->frozen > 0 ? &slot->thawed : &slot->behave;
}

FK_INLINE int
fk_slot_motion_value (const FkSlot *slot, int parameter)
{
  return fk_s16 (slot->object.home->motion_values[parameter]);
}

/* Only the packer knows what may go unrestored, so nobody else can choose scenery. */
FK_INLINE uint16_t
fk_plotter_for_game (unsigned plotter)
{
  return plotter < FK_N_PLOTTERS && plotter != FK_PLOTTER_SCENERY ? (uint16_t) plotter : FK_PLOTTER_NORMAL;
}

/* Gives its actor this plotter, unless the inspector forces another. */
void fk_slot_show_plotter (FkSlot *slot, uint16_t plotter);
/* Scenery is never restored, so one that is about to change or move becomes a normal object. */
void fk_slot_leave_scenery (FkSlot *slot);
