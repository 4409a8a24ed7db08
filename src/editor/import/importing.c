#include "editor/import/importing.h"

#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/files/portal.h"
#include "editor/import/import-dialog.h"
#include "editor/import/watcher.h"

static void
on_file_chosen (GFile *file, gpointer session)
{
  fk_importing_open (session, file);
}

/* Where the latest art came from, or else the project's folder; or NULL. */
static GFile *
likely_folder (FkSession *session)
{
  const GPtrArray *sheets = fk_document_list (fk_session_document (session), FK_KIND_SHEET, 0);
  const FkSheet *latest = sheets->len > 0 ? sheets->pdata[sheets->len - 1] : NULL;
  g_autoptr (GFile) art = latest != NULL && *latest->path != '\0' ? g_file_new_for_path (latest->path) : NULL;
  GFile *neighbour = art != NULL && g_file_query_exists (art, NULL) ? art : fk_session_file (session);
  return neighbour != NULL ? g_file_get_parent (neighbour) : NULL;
}

/* There is no filter, since the content decides the format and Amiga files often have no ending. */
static void
import (const FkCall *call)
{
  g_autoptr (GFile) folder = likely_folder (call->session);
  FkFileQuestion question = { _ ("Import a Map, Picture, Palette or Project"), FK_CHOOSE_TO_OPEN,
                              .folder = folder };
  fk_choose_file (fk_session_window (call->session), &question, on_file_chosen, call->session);
}

static void
reload (const FkCall *call)
{
  fk_reload_sheets (call->session, NULL);
}

void
fk_importing_set_up (FkSession *session)
{
  static const FkCommand commands[] = {
    { "import", N_ ("_Import…"), "<Control>i", import, .without_project = TRUE },
    { "reload", N_ ("Re_load Art"), "<Control>t", reload },
  };
  fk_commands_add (session, FK_MENU_FILE, commands, G_N_ELEMENTS (commands), NULL);
  fk_watch_sheets (session);
}

static void
show_dialog (GFile *file, gpointer session)
{
  fk_import_dialog_show (session, file, FALSE);
}

void
fk_importing_open (FkSession *session, GFile *file)
{
  fk_portal_reach (session, file, show_dialog, session);
}

static void
show_dialog_for_new_project (GFile *file, gpointer session)
{
  fk_import_dialog_show (session, file, TRUE);
}

void
fk_importing_open_as_project (FkSession *session, GFile *file)
{
  fk_portal_reach (session, file, show_dialog_for_new_project, session);
}
