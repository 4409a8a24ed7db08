/* The session's level, running: packed again after each edit, and stepped as time passes.
 * With a programmer's game, a play-test runs that instead.
 * The widgets show it and steer it, and keep nothing of their own about it.
 *
 *   "frame" ()    there is a new frame, or a new reason why there is none */
#pragma once

#include "editor/preview/game-run.h"

#define FK_TYPE_LIVE (fk_live_get_type ())
G_DECLARE_FINAL_TYPE (FkLive, fk_live, FK, LIVE, GObject)

/* A session has one, which lasts as long as it does. */
FkLive *fk_live_of (FkSession *session);
FkSession *fk_live_session (FkLive *self);

/* Makes the frames that are due at this time of a frame clock's. */
void fk_live_advance (FkLive *self, gint64 now);
/* For when nobody will call that for a while. */
void fk_live_rest (FkLive *self);
/* The last frame, or NULL while there is nothing to show. */
const FkSnapshot *fk_live_snapshot (FkLive *self);
/* Whether snapshots are to have the buffers and the listing. */
void fk_live_set_inspecting (FkLive *self, gboolean inspects);
/* Why no frames come, or NULL. */
const char *fk_live_trouble (FkLive *self);
/* Whether the last frame's work came of an edit, which no game would have to draw. */
gboolean fk_live_is_redrawing (FkLive *self);

typedef enum {
  FK_LIVE_PAUSED,
  FK_LIVE_SLOW,
  FK_LIVE_HIDE_OBJECTS,
  FK_LIVE_TIMING,
  FK_LIVE_TRAILS,
  FK_LIVE_GRADUAL_WIREFRAME,
  FK_LIVE_NO_JOYSTICK_KEYS, /* a game gets those keys as keys */
  FK_N_LIVE_SWITCHES
} FkLiveSwitch;

gboolean fk_live_is_on (FkLive *self, FkLiveSwitch which);
void fk_live_switch (FkLive *self, FkLiveSwitch which, gboolean on);
/* Pauses, and makes one frame. */
void fk_live_step (FkLive *self);
/* For the first selected object. FK_INHERIT gives it its own plotter back. */
void fk_live_force_plotter (FkLive *self, int plotter);

/* Where the camera is wanted, which is finer than the steps that an ST can take. */
FkPoint fk_live_camera (FkLive *self);
void fk_live_move_camera (FkLive *self, int x, int y);
/* What multiplies scrolling by mouse and keys. */
int fk_live_speed (FkLive *self);
void fk_live_set_speed (FkLive *self, int speed);
/* The standard game's. Outside a play-test it moves the camera. */
FkJoystick *fk_live_joystick (FkLive *self);

/* The desktop build of a programmer's game, or NULL for the standard game. Only a play-test runs it. */
GFile *fk_live_game (FkLive *self);
void fk_live_set_game (FkLive *self, GFile *game);
/* NULL unless that is being play-tested. */
FkGameRun *fk_live_game_run (FkLive *self);

/* In the session's level or, for a programmer's game and without `feet`, where the game begins. */
void fk_live_start_play (FkLive *self, const FkPoint *feet);
/* At the level's start, with the first `n` counters set. */
typedef struct {
  guint n;
  int values[FK_MAX_COUNTERS];
} FkCounterStarts;

void fk_live_start_play_with (FkLive *self, const FkCounterStarts *counters);
/* From the same place, and with the same counters. */
void fk_live_restart_play (FkLive *self);
void fk_live_stop_play (FkLive *self);
gboolean fk_live_is_playing (FkLive *self);

/* Every play-test is recorded. This has the latest, or is NULL. What is told to it is what a programmer's
 * game gets. */
FkRecorder *fk_live_recorder (FkLive *self);
/* Whether the project has been edited since that play-test began. */
gboolean fk_live_recording_is_outdated (FkLive *self);
