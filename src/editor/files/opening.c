#include <glib/gi18n.h>
#include <string.h>

#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/files/keeper-private.h"
#include "editor/files/portal.h"
#include "editor/import/importing.h"
#include "editor/job.h"
#include "model/starter/starter.h"
#include "store/example.h"
#include "store/store.h"

typedef struct {
  FkKeeper *keeper;
  FkSuccessor *project;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;
  g_object_unref (opening->keeper);
  g_clear_pointer (&opening->project, fk_successor_free);
  g_free (opening);
}

static gboolean
load (FkJob *job, gpointer data, GError **error)
{
  FkSuccessor *project = ((Opening *) data)->project;
  project->contents = fk_read_file (project->file, error);
  if (project->contents != NULL)
    project->document = fk_store_load_contents (project->file, project->contents, &project->stamp, error);
  return project->document != NULL;
}

static void
on_loaded (FkSession *session, gpointer data, const GError *error)
{
  Opening *opening = data;
  if (error != NULL)
    fk_session_show_error (session, _ ("Could not open the project"), error);
  else
    fk_keeper_replace (opening->keeper, g_steal_pointer (&opening->project));
}

/* By its name, so that a damaged one is refused as a project; or by its contents, under any name. */
static gboolean
is_project (GFile *file)
{
  static const char signature[] = "SQLite format 3";
  if (fk_store_is_named_as_project (file))
    return TRUE;

  char start[sizeof signature] = "";
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), start, sizeof start, NULL, NULL, NULL);
  return memcmp (start, signature, sizeof start) == 0;
}

static void
start_loading (GFile *file, gpointer keeper)
{
  FkKeeper *self = keeper;
  Opening *opening = g_new (Opening, 1);
  *opening = (Opening){ g_object_ref (self), g_new0 (FkSuccessor, 1) };
  opening->project->file = g_object_ref (file);
  g_autofree char *name = fk_file_name (file);
  g_autofree char *title = g_strdup_printf (_ ("Opening %s"), name);
  fk_job_start (self->session, title, load, on_loaded, opening, opening_free);
}

void
fk_keeper_open (FkKeeper *self, GFile *file)
{
  if (is_project (file))
    fk_portal_reach (self->session, file, start_loading, self);
  else
    fk_importing_open (self->session, file);
}

gboolean
fk_keeper_opens_unasked (GFile *file)
{
  return is_project (file) && !fk_portal_gives_alone (file);
}

/* Takes `document`. */
static void
start_with (FkKeeper *self, FkDocument *document, const char *name)
{
  FkSuccessor *successor = g_new (FkSuccessor, 1);
  *successor = (FkSuccessor){ .document = document, .name = g_strdup (name) };
  fk_keeper_replace (self, successor);
}

static void
new_project (const FkCall *call)
{
  start_with (call->data, fk_starter_new (), NULL);
}

static void
open_example (const FkCall *call)
{
  g_autoptr (GError) error = NULL;
  FkDocument *example = fk_example_new (&error);
  if (example != NULL)
    start_with (call->data, example, _ ("Example"));
  else
    fk_session_show_error (call->session, _ ("Could not open the example"), error);
}

static void
on_file_chosen (GFile *file, gpointer keeper)
{
  FkKeeper *self = keeper;
  if (is_project (file))
    fk_keeper_open (self, file);
  else
    fk_importing_open_as_project (self->session, file);
}

static void
open_project (const FkCall *call)
{
  static const char *const suffixes[] = { FK_PROJECT_SUFFIX, "tmx", "tmj", "ldtk", NULL };
  g_autoptr (GFile) folder = fk_recent_folder ();
  FkFileQuestion question = { _ ("Open"), FK_CHOOSE_TO_OPEN, _ ("Projects and maps"), suffixes,
                              .folder = folder };
  fk_choose_file (fk_session_window (call->session), &question, on_file_chosen, call->data);
}

static void
recover (const FkCall *call)
{
  g_autoptr (GPtrArray) recoveries = fk_recovery_list ();
  if (recoveries->len > 0)
    fk_keeper_offer_recovery (call->data);
  else
    fk_session_notice (call->session, _ ("No unsaved work has been left behind."));
}

static void
open_replaced (const FkCall *call)
{
  fk_keeper_offer_backups (call->data);
}

void
fk_keeper_add_opening_commands (FkKeeper *self)
{
  static const FkCommand commands[] = {
    { "new", N_ ("_New Project"), "<Control>n", new_project, .without_project = TRUE },
    { "open", N_ ("_Open…"), "<Control>o", open_project, .without_project = TRUE },
    { "example", N_ ("Open the Exa_mple"), NULL, open_example, .without_project = TRUE },
    { "recover", N_ ("Recover Unsaved _Work…"), NULL, recover, .without_project = TRUE },
    { "open-replaced", N_ ("Open a Re_placed Project…"), NULL, open_replaced, .without_project = TRUE },
  };
  fk_commands_add (self->session, FK_MENU_FILE, commands, G_N_ELEMENTS (commands), self);
}
