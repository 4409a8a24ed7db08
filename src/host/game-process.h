/* A game's desktop build, running. It is a process of its own, with the engine and the modelled machine in
 * it, so nothing that it does can harm Firkin, and each start gives it fresh variables. */
#pragma once

#include <gio/gio.h>

#include "host/protocol.h"

#define FK_TYPE_GAME_PROCESS (fk_game_process_get_type ())
G_DECLARE_FINAL_TYPE (FkGameProcess, fk_game_process, FK, GAME_PROCESS, GObject)

/* `symbols` is the pack's C header. A program that does not suit the pack is refused without being run.
 * Errors start with the program's name. */
FkGameProcess *fk_game_process_new (GFile *program, const FkGameSetup *setup, GBytes *symbols,
                                    GError **error);
/* Its number for a debugger, or NULL once it has ended. */
const char *fk_game_process_id (FkGameProcess *self);
/* Also ends a call that is waiting for it. */
void fk_game_process_kill (FkGameProcess *self);

/* One at a time. After the reply that all is played, the game has ended, and ended well. */
FkGameReply *fk_game_process_call (FkGameProcess *self, const FkGameRequest *request, GError **error);
void fk_game_process_call_async (FkGameProcess *self, const FkGameRequest *request, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);
FkGameReply *fk_game_process_call_finish (GAsyncResult *result, GError **error);
