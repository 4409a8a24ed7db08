/* One run of a programmer's game, on all of the session's levels as they were when it began. It never waits
 * for the game, so one that hangs or stops in a debugger leaves the editor working. */
#pragma once

#include "editor/session.h"
#include "host/protocol.h"

typedef struct FkGameRun FkGameRun;

/* `reply` is NULL if the game has failed. Its snapshot may be stolen. */
typedef void (*FkGameRunFunc) (FkGameReply *reply, gpointer data);

/* A game that cannot be started gives a run too, which is in trouble. */
FkGameRun *fk_game_run_new (FkSession *session, GFile *program, FkGameRunFunc on_reply, gpointer data);
void fk_game_run_free (FkGameRun *self);

/* Whether it can take a request. */
gboolean fk_game_run_is_ready (const FkGameRun *self);
void fk_game_run_ask (FkGameRun *self, const FkGameRequest *request);
/* Why it has failed, or that it is not answering; or NULL. */
char *fk_game_run_trouble (const FkGameRun *self);
/* Whether the program's file is a new one. This looks only now and then. */
gboolean fk_game_run_is_rebuilt (FkGameRun *self);

const FkTarget *fk_game_run_target (const FkGameRun *self);
/* The level's index in the game, or -1 if it is newer than the run. */
int fk_game_run_find_level (const FkGameRun *self, const FkLevel *level);
/* NULL unless it is running. */
const char *fk_game_run_process_id (const FkGameRun *self);
gboolean fk_game_run_uses_second_joystick (const FkGameRun *self);
