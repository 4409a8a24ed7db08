#include "editor/files/opening.h"

#include <glib/gi18n.h>
#include <string.h>

#include "editor/commands.h"
#include "editor/files/backups.h"
#include "editor/files/portal.h"
#include "editor/files/recent.h"
#include "editor/files/recovery.h"
#include "editor/import/importing.h"
#include "editor/job.h"
#include "model/starter/starter.h"
#include "store/example.h"
#include "store/store.h"

typedef struct {
  FkFileController *files;
  FkReplacement project;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;
  g_object_unref (opening->files);
  fk_replacement_clear (&opening->project);
  g_free (opening);
}

static gboolean
load (FkJob *job, gpointer data, GError **error)
{
  FkReplacement *project = &((Opening *) data)->project;
  project->contents = fk_read_file (project->file, error);
  if (project->contents != NULL)
    project->document = fk_store_load_contents (project->file, project->contents, &project->stamp, error);
  return project->document != NULL;
}

static void
on_loaded (FkSession *session, gpointer data, const GError *error)
{
  Opening *opening = data;
  if (error != NULL) {
    fk_session_show_error (session, _ ("Could not open the project"), error);
    return;
  }
  fk_file_controller_replace (opening->files, &opening->project);
  opening->project = (FkReplacement){ 0 };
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
start_loading (GFile *file, gpointer files)
{
  Opening *opening = g_new (Opening, 1);
  *opening = (Opening){ g_object_ref (files), { .file = g_object_ref (file) } };
  g_autofree char *name = fk_file_name (file);
  g_autofree char *title = g_strdup_printf (_ ("Opening %s"), name);
  fk_job_start (fk_file_controller_session (files), title, load, on_loaded, opening, opening_free);
}

void
fk_open_file (FkFileController *files, GFile *file)
{
  if (is_project (file))
    fk_portal_reach (fk_file_controller_session (files), file, start_loading, files);
  else
    fk_importing_open (fk_file_controller_session (files), file);
}

gboolean
fk_file_opens_unasked (GFile *file)
{
  return is_project (file) && !fk_portal_gives_alone (file);
}

/* Takes `document`. */
static void
start_with (FkFileController *files, FkDocument *document, const char *name)
{
  fk_file_controller_replace (files, &(FkReplacement){ .document = document, .name = g_strdup (name) });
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
  FkDocument *example = fk_example_new (call->value, &error);
  if (example != NULL)
    start_with (call->data, example,
                call->value == FK_EXAMPLE_PLATFORM ? _ ("Example") : fk_document_project (example)->name);
  else
    fk_session_show_error (call->session, _ ("Could not open the example"), error);
}

static void
on_file_chosen (GFile *file, gpointer files)
{
  if (is_project (file))
    fk_open_file (files, file);
  else
    fk_importing_open_as_project (fk_file_controller_session (files), file);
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
  if (!fk_offer_recovery (call->data, NULL))
    fk_session_notice (call->session, _ ("No unsaved work has been left behind."));
}

static void
open_replaced (const FkCall *call)
{
  fk_offer_backups (call->session);
}

static gboolean
has_file (const FkCall *call)
{
  return fk_session_file (call->session) != NULL;
}

static void
revert (const FkCall *call)
{
  fk_open_file (call->data, fk_session_file (call->session));
}

static void
open_recent (GSimpleAction *action, GVariant *uri, gpointer files)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));
  fk_open_file (files, file);
}

static void
add_recent_menu (FkFileController *files)
{
  static const GActionEntry entries[] = { { "open", open_recent, "s" } };
  FkSession *session = fk_file_controller_session (files);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), files);
  gtk_widget_insert_action_group (GTK_WIDGET (fk_session_window (session)), "recent",
                                  G_ACTION_GROUP (actions));
  g_menu_append_submenu (fk_commands_menu (session, FK_MENU_FILE), _ ("Open Recen_t"), fk_recent_menu ());
}

static void
on_opened (FkFileController *files, GFile *project)
{
  fk_offer_recovery (files, project);
}

void
fk_opening_commands_add (FkFileController *files)
{
  static const FkCommand commands[] = {
    { "new", N_ ("_New Project"), "<Control>n", new_project, .without_project = TRUE },
    { "open", N_ ("_Open…"), "<Control>o", open_project, .without_project = TRUE },
    { "platform-example", N_ ("Open the Platform Exa_mple"), NULL, open_example, .value = FK_EXAMPLE_PLATFORM,
      .without_project = TRUE },
    { "top-down-example", N_ ("Open the _Top-Down Example"), NULL, open_example, .value = FK_EXAMPLE_TOP_DOWN,
      .without_project = TRUE },
    { "shooter-example", N_ ("Open the S_hooter Example"), NULL, open_example, .value = FK_EXAMPLE_SHOOTER,
      .without_project = TRUE },
    { "recover", N_ ("Recover Unsaved _Work…"), NULL, recover, .without_project = TRUE },
    { "open-replaced", N_ ("Open a Re_placed Project…"), NULL, open_replaced, .without_project = TRUE },
    { "revert", N_ ("Re_vert"), NULL, revert, has_file },
  };
  fk_commands_add (fk_file_controller_session (files), FK_MENU_FILE, commands, G_N_ELEMENTS (commands),
                   files);
  add_recent_menu (files);
  g_signal_connect (files, "opened", G_CALLBACK (on_opened), NULL);
}
