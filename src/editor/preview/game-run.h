/* One run of a programmer's game, on all of the session's levels as they were when it began. It never waits
 * for the game, so one that hangs or stops in a debugger leaves the editor working. */
#pragma once

#include "editor/preview/joystick.h"
#include "editor/session.h"
#include "pack/recorder.h"
#include "preview/snapshot.h"

typedef struct FkGameRun FkGameRun;

/* Takes `snapshot`, which is the last of `n_frames`, or NULL if the game has quit. */
typedef void (*FkGameFramesMade) (FkSnapshot *snapshot, int n_frames, gpointer data);

/* The game plays `recorder`'s replay as that grows, so a saved one cannot play differently. A game that
 * cannot be started gives a run too, which is in trouble. */
FkGameRun *fk_game_run_new (FkSession *session, GFile *program, FkRecorder *recorder,
                            FkGameFramesMade on_frames, gpointer data);
void fk_game_run_free (FkGameRun *self);

FkJoystick *fk_game_run_joystick (FkGameRun *self, guint number);
/* Whether it has answered, and can go on. */
gboolean fk_game_run_is_ready (const FkGameRun *self);
/* Records the joysticks for some frames, and has them played. No frames at all still bring an inspection. */
void fk_game_run_advance (FkGameRun *self, int n_frames, FkPreviewSwitches switches, gboolean inspects);
/* Why it has failed, or that it is not answering; or NULL. */
char *fk_game_run_trouble (const FkGameRun *self);
/* Whether the program's file is a new one. This looks only now and then. */
gboolean fk_game_run_is_rebuilt (FkGameRun *self);

const FkTarget *fk_game_run_target (const FkGameRun *self);
gboolean fk_game_run_shows_current_level (const FkGameRun *self, const FkPreviewState *state);
/* NULL unless it is running. */
const char *fk_game_run_process_id (const FkGameRun *self);
gboolean fk_game_run_uses_second_joystick (const FkGameRun *self);
