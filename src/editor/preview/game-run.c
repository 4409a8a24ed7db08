#include "editor/preview/game-run.h"

#include <glib/gi18n.h>

#include "export/symbols.h"
#include "host/game-process.h"

enum { PATIENCE = 2 * G_USEC_PER_SEC, LOOK_INTERVAL = G_USEC_PER_SEC / 2 };

struct FkGameRun {
  FkSession *session;
  GFile *program;
  char *edition; /* of that file; NULL if it was missing */
  gint64 next_look;
  const FkTarget *target;
  GArray *levels; /* FkId */

  FkGameProcess *process; /* NULL once there is a `failure` */
  char *failure;
  gint64 asked_at; /* 0 unless a reply is awaited */
  int frames_asked;
  gboolean was_inspected;

  FkRecorder *recorder;
  FkJoystick joysticks[FK_N_JOYSTICKS];
  gboolean uses_second_joystick;

  GCancellable *cancellable;
  FkGameFramesMade on_frames;
  gpointer data;
};

/* A file monitor would miss a build that follows "make clean", which removes the folder. */
static char *
edition_of (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info != NULL ? g_strdup (g_file_info_get_etag (info)) : NULL;
}

static FkGameProcess *
start_process (FkSession *session, GFile *program, GError **error)
{
  FkDocument *document = fk_session_document (session);
  FkPackOptions options = { fk_session_target (session), .reduce = TRUE, .lenient = TRUE };
  g_autoptr (GBytes) pack = fk_pack_build (document, &options, NULL, error);
  g_autoptr (FkSymbolFiles) symbols = pack != NULL ? fk_symbols_of_pack (document, &options, error) : NULL;
  if (symbols == NULL)
    return NULL;
  g_autoptr (GBytes) header = fk_symbol_files_header (symbols);
  FkGameSetup setup = { pack, .ram = fk_document_project (document)->memory };
  return fk_game_process_new (program, &setup, header, error);
}

FkGameRun *
fk_game_run_new (FkSession *session, GFile *program, FkRecorder *recorder, FkGameFramesMade on_frames,
                 gpointer data)
{
  FkGameRun *self = g_new (FkGameRun, 1);
  *self = (FkGameRun){ .session = session,
                       .program = g_object_ref (program),
                       .edition = edition_of (program),
                       .target = fk_session_target (session),
                       .levels = g_array_new (FALSE, FALSE, sizeof (FkId)),
                       .cancellable = g_cancellable_new (),
                       .recorder = recorder,
                       .on_frames = on_frames,
                       .data = data };
  const GPtrArray *levels = fk_document_list (fk_session_document (session), FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++)
    g_array_append_val (self->levels, ((const FkLevel *) levels->pdata[i])->record.id);

  g_autoptr (GError) error = NULL;
  self->process = start_process (session, program, &error);
  if (self->process == NULL)
    self->failure = g_strdup (error->message);
  return self;
}

void
fk_game_run_free (FkGameRun *self)
{
  g_cancellable_cancel (self->cancellable);
  if (self->process != NULL)
    fk_game_process_kill (self->process);
  g_clear_object (&self->process);
  g_object_unref (self->cancellable);
  g_object_unref (self->program);
  g_array_unref (self->levels);
  g_free (self->edition);
  g_free (self->failure);
  g_free (self);
}

gboolean
fk_game_run_is_ready (const FkGameRun *self)
{
  return self->process != NULL && self->asked_at == 0;
}

static void
on_called (GObject *process, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FkGameReply) reply = fk_game_process_call_finish (result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  FkGameRun *self = data;
  self->asked_at = 0;
  if (reply == NULL) {
    self->failure = g_strdup (error->message);
    g_clear_object (&self->process);
    return;
  }
  self->uses_second_joystick = reply->uses_second_joystick;
  self->on_frames (reply->played == FK_PLAYED_ALL ? NULL : g_steal_pointer (&reply->snapshot),
                   self->frames_asked, self->data);
}

/* Its index in the game, or -1 if it is newer than the run. */
static int
find_current_level (const FkGameRun *self)
{
  const FkLevel *level = fk_session_level (self->session);
  for (guint i = 0; level != NULL && i < self->levels->len; i++)
    if (g_array_index (self->levels, FkId, i) == level->record.id)
      return (int) i;
  return -1;
}

void
fk_game_run_advance (FkGameRun *self, int n_frames, FkPreviewSwitches switches, gboolean inspects)
{
  if (n_frames == 0 && (!inspects || self->was_inspected))
    return;

  for (int i = 0; i < n_frames; i++) {
    fk_recorder_set_second_joystick (self->recorder, fk_joystick_read (&self->joysticks[1]));
    fk_recorder_add_frame (self->recorder, fk_joystick_read (&self->joysticks[0]));
  }
  FkGameRequest request = { .most_frames = (guint) n_frames,
                            .inspects = inspects,
                            .switches = switches,
                            .forced_level = (guint) find_current_level (self) };
  g_autoptr (GBytes) tail = request.tail = fk_recorder_take_tail (self->recorder, &request.offset);
  self->frames_asked = n_frames;
  self->was_inspected = inspects;
  self->asked_at = g_get_monotonic_time ();
  fk_game_process_call_async (self->process, &request, self->cancellable, on_called, self);
}

FkJoystick *
fk_game_run_joystick (FkGameRun *self, guint number)
{
  return &self->joysticks[number];
}

char *
fk_game_run_trouble (const FkGameRun *self)
{
  const char *id = fk_game_run_process_id (self);
  if (id == NULL || self->asked_at == 0 || g_get_monotonic_time () - self->asked_at < PATIENCE)
    return g_strdup (self->failure);
  return g_strdup_printf (
      _ ("The game is not answering. It is in a long loop, or stopped in a debugger. Its process is %s."),
      id);
}

gboolean
fk_game_run_is_rebuilt (FkGameRun *self)
{
  if (g_get_monotonic_time () < self->next_look)
    return FALSE;
  self->next_look = g_get_monotonic_time () + LOOK_INTERVAL;
  g_autofree char *edition = edition_of (self->program);
  return edition != NULL && g_strcmp0 (edition, self->edition) != 0;
}

const FkTarget *
fk_game_run_target (const FkGameRun *self)
{
  return self->target;
}

gboolean
fk_game_run_shows_current_level (const FkGameRun *self, const FkPreviewState *state)
{
  return find_current_level (self) == (int) state->level;
}

const char *
fk_game_run_process_id (const FkGameRun *self)
{
  return self->process != NULL ? fk_game_process_id (self->process) : NULL;
}

gboolean
fk_game_run_uses_second_joystick (const FkGameRun *self)
{
  return self->uses_second_joystick;
}
