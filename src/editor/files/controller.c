#include "editor/files/controller.h"

#include <glib/gi18n.h>

#include "base/files.h"
#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/dialogs.h"
#include "editor/files/project-file.h"

struct _FkFileController {
  GObject parent;
  FkSession *session;
  FkProjectFile *project;
  FkReplacement *pending; /* waits for an answer, or for a save */
};

G_DEFINE_FINAL_TYPE (FkFileController, fk_file_controller, G_TYPE_OBJECT)

static guint opened_signal;

void
fk_replacement_clear (FkReplacement *replacement)
{
  g_clear_object (&replacement->document);
  g_clear_object (&replacement->file);
  g_clear_pointer (&replacement->recoveries, g_ptr_array_unref);
  g_clear_pointer (&replacement->contents, g_bytes_unref);
  g_clear_pointer (&replacement->stamp, g_free);
  g_clear_pointer (&replacement->name, g_free);
}

static void
drop_pending (FkFileController *self)
{
  if (self->pending != NULL)
    fk_replacement_clear (self->pending);
  g_clear_pointer (&self->pending, g_free);
}

static FkJournal *
new_journal (const FkReplacement *next, GError **error)
{
  if (next->contents != NULL)
    return fk_journal_new_loaded (next->document, next->file, next->stamp, next->contents);
  if (next->document != NULL)
    return fk_journal_new (next->document, next->file, next->stamp);
  return next->recovery != NULL ? fk_recovery_restore (next->recovery, error) : NULL;
}

static void
replace_now (FkFileController *self)
{
  g_autofree FkReplacement *next = g_steal_pointer (&self->pending);
  g_autoptr (GError) error = NULL;
  FkJournal *journal = new_journal (next, &error);
  if (error != NULL)
    fk_session_show_error (self->session, _ ("Could not recover the work"), error);
  else
    fk_project_file_replace (self->project, journal, next->name, next->is_unsaved);

  if (next->file != NULL)
    g_signal_emit (self, opened_signal, 0, next->file);
  if (next->closes_window)
    gtk_window_close (fk_session_window (self->session));
  fk_replacement_clear (next);
}

static void
on_unsaved_answer (FkAnswer answer, gpointer data)
{
  FkFileController *self = data;
  if (answer == FK_ANSWER_CANCEL || self->pending == NULL)
    drop_pending (self);
  else if (answer == FK_ANSWER_SAFE)
    fk_project_file_save (self->project);
  else
    replace_now (self);
}

/* The editor reloads changed art by itself, and will do so again for recovered work. */
static gboolean
would_lose_work (FkFileController *self)
{
  return fk_project_file_has_unsaved_work (self->project)
         && (self->pending->recovery == NULL || !fk_project_file_has_only_reloads (self->project));
}

static void
try_to_replace (FkFileController *self)
{
  fk_finish_typing (fk_session_window (self->session));
  if (fk_project_file_is_saving (self->project))
    return;
  if (!would_lose_work (self)) {
    replace_now (self);
    return;
  }

  g_autofree char *heading =
      g_strdup_printf (_ ("Save the changes to \"%s\"?"), fk_project_file_name (self->project));
  FkQuestion question = { .heading = heading,
                          .detail = _ ("Changes that are not saved will be lost."),
                          .risky = _ ("_Discard"),
                          .safe = _ ("_Save") };
  fk_ask (fk_session_window (self->session), &question, on_unsaved_answer, self, NULL);
}

void
fk_file_controller_replace (FkFileController *self, const FkReplacement *replacement)
{
  drop_pending (self);
  self->pending = g_memdup2 (replacement, sizeof *replacement);
  try_to_replace (self);
}

/* What was read from the very file that has been written is out of date, and the open project is that file.
 */
static void
on_save_ended (FkFileController *self, GFile *written)
{
  if (self->pending == NULL)
    return;
  if (written == NULL || (self->pending->file != NULL && fk_is_same_file (self->pending->file, written)))
    drop_pending (self);
  else
    try_to_replace (self);
}

gboolean
fk_file_controller_let_window_close (FkFileController *self)
{
  fk_finish_typing (fk_session_window (self->session));
  if (!fk_project_file_has_unsaved_work (self->project) && !fk_project_file_is_saving (self->project)) {
    fk_project_file_discard_journal (self->project);
    return TRUE;
  }
  fk_file_controller_replace (self, &(FkReplacement){ .closes_window = TRUE });
  return FALSE;
}

/* A journal starts from a document without history. */
static void
on_offer (FkFileController *self, FkDocument *document, const char *name)
{
  FkDocument *plain =
      fk_document_revision (document) == 0 ? g_object_ref (document) : fk_document_snapshot (document);
  fk_file_controller_replace (
      self, &(FkReplacement){ .document = plain, .name = g_strdup (name), .is_unsaved = TRUE });
}

char *
fk_file_controller_title (FkFileController *self)
{
  if (!fk_session_has_project (self->session))
    return g_strdup ("Firkin");
  return g_strdup_printf ("%s%s – Firkin", fk_project_file_has_unsaved_work (self->project) ? "• " : "",
                          fk_project_file_name (self->project));
}

FkSession *
fk_file_controller_session (FkFileController *self)
{
  return self->session;
}

/* Commands. */

static void
save (const FkCall *call)
{
  FkFileController *self = call->data;
  drop_pending (self); /* one may be left from a question whose file chooser was cancelled */
  (call->value ? fk_project_file_save_as : fk_project_file_save) (self->project);
}

void
fk_file_controller_add_saving_commands (FkFileController *self)
{
  static const FkCommand commands[] = {
    { "save", N_ ("_Save"), "<Control>s", save, .icon = "document-save-symbolic" },
    { "save-as", N_ ("Save _As…"), "<Control><Shift>s", save, .value = TRUE },
  };
  fk_commands_add (self->session, FK_MENU_FILE, commands, G_N_ELEMENTS (commands), self);
}

static void
close_project (const FkCall *call)
{
  fk_file_controller_replace (call->data, &(FkReplacement){ 0 });
}

static void
quit (const FkCall *call)
{
  gtk_window_close (fk_session_window (call->session));
}

void
fk_file_controller_add_closing_commands (FkFileController *self)
{
  static const FkCommand commands[] = {
    { "close", N_ ("_Close Project"), "<Control>w", close_project },
    { "quit", N_ ("_Quit"), "<Control>q", quit, .without_project = TRUE },
  };
  fk_commands_add (self->session, FK_MENU_FILE, commands, G_N_ELEMENTS (commands), self);
}

static void
fk_file_controller_finalize (GObject *object)
{
  FkFileController *self = FK_FILE_CONTROLLER (object);
  drop_pending (self);
  g_object_unref (self->project);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fk_file_controller_parent_class)->finalize (object);
}

static void
fk_file_controller_class_init (FkFileControllerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_file_controller_finalize;
  opened_signal = g_signal_new ("opened", FK_TYPE_FILE_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_FILE);
}

static void
fk_file_controller_init (FkFileController *self)
{
}

FkFileController *
fk_file_controller_new (FkSession *session)
{
  FkFileController *self = g_object_new (FK_TYPE_FILE_CONTROLLER, NULL);
  self->session = g_object_ref (session);
  self->project = fk_project_file_new (session);
  g_signal_connect_object (session, "offer", G_CALLBACK (on_offer), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->project, "save-ended", G_CALLBACK (on_save_ended), self, G_CONNECT_SWAPPED);
  return self;
}
