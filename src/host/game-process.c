#include "host/game-process.h"

#include <glib/gi18n.h>
#include <signal.h>

#include "base/files.h"
#include "host/stamp.h"
#include "pack/inspect.h"

struct _FkGameProcess {
  GObject parent;
  GFile *program;
  GSubprocess *process;
  GBytes *setup; /* until the first call sends it */
};

G_DEFINE_FINAL_TYPE (FkGameProcess, fk_game_process, G_TYPE_OBJECT)

static void
fk_game_process_finalize (GObject *object)
{
  FkGameProcess *self = FK_GAME_PROCESS (object);
  fk_game_process_kill (self);
  g_object_unref (self->process);
  g_object_unref (self->program);
  g_bytes_unref (self->setup);
  G_OBJECT_CLASS (fk_game_process_parent_class)->finalize (object);
}

static void
fk_game_process_class_init (FkGameProcessClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_game_process_finalize;
#ifdef SIGPIPE
  (void) signal (SIGPIPE, SIG_IGN); /* writing to a game that has crashed must only fail */
#endif
}

static void
fk_game_process_init (FkGameProcess *self)
{
}

FkGameProcess *
fk_game_process_new (GFile *program, const FkGameSetup *setup, GBytes *symbols, GError **error)
{
  g_autoptr (GBytes) contents = fk_read_file (program, error);
  if (contents == NULL)
    return NULL;
  GSubprocess *process =
      fk_stamp_check (contents, fk_pack_target (setup->pack), symbols, error)
          ? g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error,
                              g_file_peek_path (program), FK_HOSTED_OPTION, NULL)
          : NULL;
  if (process == NULL) {
    fk_blame_file (error, program);
    return NULL;
  }

  FkGameProcess *self = g_object_new (FK_TYPE_GAME_PROCESS, NULL);
  self->program = g_object_ref (program);
  self->process = process;
  self->setup = fk_game_setup_encode (setup);
  return self;
}

const char *
fk_game_process_id (FkGameProcess *self)
{
  return g_subprocess_get_identifier (self->process);
}

void
fk_game_process_kill (FkGameProcess *self)
{
  g_subprocess_force_exit (self->process);
}

static gboolean
send_message (FkGameProcess *self, GBytes *message)
{
  return g_output_stream_write_all (g_subprocess_get_stdin_pipe (self->process),
                                    g_bytes_get_data (message, NULL), g_bytes_get_size (message), NULL, NULL,
                                    NULL);
}

static gboolean
read_stream (gpointer stream, void *buffer, gsize size)
{
  gsize n_read = 0;
  return g_input_stream_read_all (stream, buffer, size, &n_read, NULL, NULL) && n_read == size;
}

/* Waits for the game to end. */
static gboolean
check_end (FkGameProcess *self, gboolean has_played_all, GError **error)
{
  GSubprocess *process = self->process;
  g_input_stream_close (g_subprocess_get_stdout_pipe (process), NULL, NULL);
  g_subprocess_wait (process, NULL, NULL);
  if (g_subprocess_get_if_signaled (process))
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("The game has crashed (%s). \"make debug\" plays a replay in the debugger."),
                    g_strsignal (g_subprocess_get_term_sig (process)));
  if (!g_subprocess_get_successful (process))
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("The game has failed with exit status %d. What it printed is on standard error."),
                    g_subprocess_get_exit_status (process));
  return has_played_all || fk_fail (error, FK_ERROR_INVALID, _ ("The game has ended before it was played."));
}

static FkGameReply *
exchange (FkGameProcess *self, GBytes *request, GError **error)
{
  g_autoptr (GBytes) setup = g_steal_pointer (&self->setup);
  gboolean is_sent = (setup == NULL || send_message (self, setup)) && send_message (self, request);
  g_autoptr (GBytes) message =
      is_sent ? fk_game_message_read (read_stream, g_subprocess_get_stdout_pipe (self->process)) : NULL;
  g_autoptr (FkGameReply) reply = message != NULL ? fk_game_reply_decode (message) : NULL;

  if (message != NULL && reply == NULL)
    fk_fail (error, FK_ERROR_INVALID,
             _ ("The game has written over the engine's memory. Build it with SANITIZE=1 to see where."));
  else if ((reply != NULL && reply->played != FK_PLAYED_ALL) || check_end (self, reply != NULL, error))
    return g_steal_pointer (&reply);
  fk_blame_file (error, self->program);
  return NULL;
}

FkGameReply *
fk_game_process_call (FkGameProcess *self, const FkGameRequest *request, GError **error)
{
  g_autoptr (GBytes) message = fk_game_request_encode (request);
  return exchange (self, message, error);
}

static void
exchange_in_thread (GTask *task, gpointer self, gpointer request, GCancellable *cancellable)
{
  GError *error = NULL;
  FkGameReply *reply = exchange (self, request, &error);
  if (reply != NULL)
    g_task_return_pointer (task, reply, (GDestroyNotify) fk_game_reply_free);
  else
    g_task_return_error (task, error);
}

void
fk_game_process_call_async (FkGameProcess *self, const FkGameRequest *request, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  g_task_set_task_data (task, fk_game_request_encode (request), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, exchange_in_thread);
}

FkGameReply *
fk_game_process_call_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
