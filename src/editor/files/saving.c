/* A save writes a snapshot in a thread, so the designer goes on editing. Saves run one after another, and the
 * project is neither closed nor replaced while one is under way. */
#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/files/keeper-private.h"
#include "editor/files/overwriting.h"
#include "editor/files/portal.h"
#include "editor/job.h"

typedef enum {
  SAVE_OVERWRITING =
      1 << 0,            /* the designer has agreed to replace what is there, which is kept if a project */
  SAVE_FORCED = 1 << 1,  /* even if the guard protects it */
  SAVE_TO_FIND = 1 << 2, /* only so that the file exists, and can be found in its folder */
} SaveFlags;

typedef struct {
  FkKeeper *keeper;
  GFile *file; /* NULL for the project's own, whichever that is when its turn comes */
  SaveFlags flags;
  FkDocument *snapshot;
  FkJournalMark mark;
  char *old_stamp, *new_stamp;
} Saving;

static void save_as (FkKeeper *self);
static void write_to (FkKeeper *self, GFile *file, SaveFlags flags);
static void start_next (FkKeeper *self);

static void
saving_free (gpointer data)
{
  Saving *saving = data;
  g_object_unref (saving->keeper);
  g_clear_object (&saving->file);
  g_clear_object (&saving->snapshot);
  g_free (saving->old_stamp);
  g_free (saving->new_stamp);
  g_free (saving);
}

static gboolean
write_snapshot (FkJob *job, gpointer data, GError **error)
{
  Saving *saving = data;
  FkSave save = { .old_stamp = saving->old_stamp, .force = (saving->flags & SAVE_FORCED) != 0 };
  gboolean saved = fk_store_save (saving->snapshot, saving->file, &save, error);
  saving->new_stamp = save.new_stamp;
  return saved;
}

static void
on_overwrite_answer (FkAnswer answer, gpointer data)
{
  const Saving *refused = data;
  if (answer == FK_ANSWER_SAFE)
    save_as (refused->keeper);
  else if (answer == FK_ANSWER_RISKY)
    write_to (refused->keeper, refused->file, SAVE_OVERWRITING | SAVE_FORCED);
  else
    g_clear_pointer (&refused->keeper->successor, fk_successor_free);
}

static Saving *
saving_new (FkKeeper *self, GFile *file, SaveFlags flags)
{
  Saving *saving = g_new (Saving, 1);
  *saving = (Saving){ .keeper = g_object_ref (self), .flags = flags };
  g_set_object (&saving->file, file);
  return saving;
}

static void
report_failure (FkKeeper *self, GFile *file, const GError *error)
{
  if (g_error_matches (error, FK_ERROR, FK_ERROR_CHANGED)) {
    g_autofree char *heading = g_strdup_printf (_ ("Another program has changed \"%s\""), self->name);
    FkQuestion question = {
      .heading = heading,
      .detail = _ (
          "Overwriting it would take those changes out of the file. Save under another name to keep both."),
      .risky = _ ("_Overwrite"),
      .safe = _ ("Save _As…")
    };
    fk_ask (fk_session_window (self->session), &question, on_overwrite_answer, saving_new (self, file, 0),
            saving_free);
    return;
  }
  if (g_error_matches (error, FK_ERROR, FK_ERROR_PROTECTED)) {
    fk_ask_to_overwrite (self->session, error, on_overwrite_answer, saving_new (self, file, 0), saving_free);
    return;
  }

  g_autoptr (GError) reassuring = g_error_new (error->domain, error->code, "%s\n\n%s", error->message,
                                               _ ("Your edits are still here, and the file is as it was. "
                                                  "File ▸ Save As can put them somewhere else."));
  g_clear_pointer (&self->successor, fk_successor_free);
  fk_session_show_error (self->session, _ ("Could not save the project"), reassuring);
}

static void
on_reached (GFile *file, gpointer self)
{
  write_to (self, file, SAVE_OVERWRITING);
}

static void
on_written (FkSession *session, gpointer data, const GError *error)
{
  Saving *saving = data;
  FkKeeper *self = saving->keeper;
  self->is_saving = FALSE;
  if (error != NULL || saving->flags & SAVE_TO_FIND)
    g_queue_clear_full (&self->waiting_saves, saving_free);

  if (error != NULL) {
    report_failure (self, saving->file, error);
  } else if (saving->flags & SAVE_TO_FIND) {
    fk_portal_reach (session, saving->file, on_reached, self);
  } else {
    fk_keeper_saved (self, saving->file, saving->new_stamp, saving->mark);
    start_next (self);
    if (self->successor != NULL)
      fk_keeper_replace (self, g_steal_pointer (&self->successor));
  }
}

static void
start_next (FkKeeper *self)
{
  Saving *saving = self->is_saving ? NULL : g_queue_pop_head (&self->waiting_saves);
  if (saving == NULL)
    return;
  if (saving->file == NULL)
    saving->file = g_object_ref (fk_session_file (self->session));
  if (!(saving->flags & SAVE_OVERWRITING))
    saving->old_stamp = g_strdup (fk_journal_stamp (self->journal));
  saving->snapshot = fk_document_snapshot (fk_session_document (self->session));
  saving->mark = fk_journal_mark (self->journal);
  self->is_saving = TRUE;

  g_autofree char *name = fk_file_name (saving->file);
  g_autofree char *title = g_strdup_printf (_ ("Saving %s"), name);
  fk_job_forbid_cancelling (
      fk_job_start (self->session, title, write_snapshot, on_written, saving, saving_free));
}

static void
write_to (FkKeeper *self, GFile *file, SaveFlags flags)
{
  g_queue_push_tail (&self->waiting_saves, saving_new (self, file, flags));
  start_next (self);
}

void
fk_keeper_save (FkKeeper *self)
{
  if (fk_session_file (self->session) != NULL || self->is_saving)
    write_to (self, NULL, 0);
  else
    save_as (self);
}

static char *
with_suffix (const char *name)
{
  const char *suffix = "." FK_PROJECT_SUFFIX;
  return g_strconcat (name, g_str_has_suffix (name, suffix) ? "" : suffix, NULL);
}

static void
on_file_chosen (GFile *file, gpointer self)
{
  /* A portal gives just the name as typed. The file is written again once it is found in its folder, so that
   * its links start from there. */
  if (fk_portal_gives_alone (file)) {
    write_to (self, file, SAVE_OVERWRITING | SAVE_TO_FIND);
    return;
  }

  /* The chooser has asked only about the name as typed, so the ending is added only where it replaces
   * nothing. */
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer_uri = with_suffix (uri);
  g_autoptr (GFile) longer = g_file_new_for_uri (longer_uri);
  gboolean is_free = !g_file_query_exists (file, NULL) && !g_file_query_exists (longer, NULL);
  write_to (self, is_free ? longer : file, SAVE_OVERWRITING);
}

static void
save_as (FkKeeper *self)
{
  static const char *const suffixes[] = { FK_PROJECT_SUFFIX, NULL };
  GFile *file = fk_session_file (self->session);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : fk_recent_folder ();
  g_autofree char *name = with_suffix (self->name);
  FkFileQuestion question = {
    _ ("Save As"), FK_CHOOSE_TO_SAVE, _ ("Firkin projects"), suffixes, name, folder
  };
  fk_choose_file (fk_session_window (self->session), &question, on_file_chosen, self);
}

static void
save (const FkCall *call)
{
  FkKeeper *self = call->data;
  /* One may be left from a question whose file chooser was cancelled. */
  g_clear_pointer (&self->successor, fk_successor_free);
  if (call->value)
    save_as (self);
  else
    fk_keeper_save (self);
}

static gboolean
has_file (const FkCall *call)
{
  return fk_session_file (call->session) != NULL;
}

static void
revert (const FkCall *call)
{
  fk_keeper_open (call->data, fk_session_file (call->session));
}

void
fk_keeper_add_saving_commands (FkKeeper *self)
{
  static const FkCommand commands[] = {
    { "save", N_ ("_Save"), "<Control>s", save, .icon = "document-save-symbolic" },
    { "save-as", N_ ("Save _As…"), "<Control><Shift>s", save, .value = TRUE },
    { "revert", N_ ("Re_vert"), NULL, revert, has_file },
  };
  fk_commands_add (self->session, FK_MENU_FILE, commands, G_N_ELEMENTS (commands), self);
}
