/* Playing a compiled replay. It drives the preview and the exported program alike: the caller asks what
 * comes next, and does it. */
#pragma once

#include "engine/engine.h"

typedef enum {
  FK_REPLAY_END,
  FK_REPLAY_CAMERA,    /* x, y */
  FK_REPLAY_GLIDE,     /* x, y, and the speed as `count` */
  FK_REPLAY_WAIT,      /* count */
  FK_REPLAY_JOY,       /* the FkJoy bits as x, count */
  FK_REPLAY_OBJECTS,   /* on or off as x */
  FK_REPLAY_WIREFRAME, /* likewise */
  FK_REPLAY_LEVEL,     /* the level as x */
  FK_REPLAY_SWARM,     /* the type as x, count */
  FK_REPLAY_START,     /* x, y */
  FK_REPLAY_SHOT,      /* as x, the offset of its name from the first command */
  FK_REPLAY_JOY2,      /* the FkJoy bits as x */
  FK_REPLAY_KEY,       /* on or off as x, and the FkKey as y */
  FK_REPLAY_BUTTON,    /* on or off as x, and the FkMouseButton as y */
  FK_REPLAY_MOUSE,     /* x, y */
  FK_REPLAY_COUNTER,   /* the counter as x, and its value as y */
} FkReplayVerb;

typedef struct {
  FkBe32 verb, x, y, count;
} FkReplayCommand;

typedef enum {
  FK_NEXT_FRAME, /* step the engine with `controls` */
  FK_NEXT_SHOT,  /* capture the last frame as `shot_name` */
  FK_NEXT_LEVEL, /* load `level` */
  FK_NEXT_END,
} FkNext;

typedef struct {
  const FkReplayCommand *commands, *command;
  uint32_t frames_made; /* by the current command */
  uint16_t frames_unmetered;
  uint16_t second_joy;
  uint16_t held_buttons, pressed_buttons; /* pressed since the last frame */
  FkKeys held_keys, pressed_keys;
  bool controls_are_stale, controls_have_changed; /* since the last frame */

  FkControls controls;
  bool is_metered; /* the frame counts towards the figures */
  const char *shot_name;
  uint16_t level;
} FkReplay;

void fk_replay_start (FkReplay *replay, const FkReplayCommand *commands);
/* `uses_second_joystick` is what the game last told fk_use_second_joystick(). */
FkNext fk_replay_next (FkReplay *replay, FkEngine *engine, bool uses_second_joystick);
