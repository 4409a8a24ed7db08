#include "editor/files/backups.h"

#include <glib/gi18n.h>

#include "base/files.h"
#include "editor/files/version-dialog.h"
#include "editor/job.h"
#include "store/backups.h"

typedef struct {
  GPtrArray *backups;
  const FkBackup *backup; /* one of those */
  FkDocument *document;
} Loading;

static void
loading_free (gpointer data)
{
  Loading *loading = data;
  g_ptr_array_unref (loading->backups);
  g_clear_object (&loading->document);
  g_free (loading);
}

static gboolean
load (FkJob *job, gpointer data, GError **error)
{
  Loading *loading = data;
  loading->document = fk_backup_load (loading->backup, error);
  return loading->document != NULL;
}

static void
on_loaded (FkSession *session, gpointer data, const GError *error)
{
  const Loading *loading = data;
  g_autofree char *base = g_file_get_basename (loading->backup->project);
  g_autofree char *name = g_filename_display_name (base);
  if (error != NULL)
    fk_session_show_error (session, _ ("Could not open the project"), error);
  else
    fk_session_offer (session, loading->document, name);
}

static void
on_open (FkVersionDialog *dialog, FkSession *session)
{
  Loading *loading = g_new0 (Loading, 1);
  loading->backups = g_ptr_array_ref (g_object_get_data (G_OBJECT (dialog), "backups"));
  loading->backup = loading->backups->pdata[fk_version_dialog_selected (dialog)];
  g_autofree char *name = fk_file_name (loading->backup->project);
  g_autofree char *title = g_strdup_printf (_ ("Opening %s"), name);
  fk_job_start (session, title, load, on_loaded, loading, loading_free);
}

static void
add_row (FkVersionDialog *dialog, const FkBackup *backup)
{
  g_autofree char *name = g_file_get_parse_name (backup->project);
  g_autoptr (GDateTime) local = g_date_time_to_local (backup->time);
  g_autofree char *time = g_date_time_format (local, "%c");
  g_autofree char *size = g_format_size ((guint64) backup->size);
  g_autofree char *detail = g_strdup_printf (_ ("Replaced on %s, %s"), time, size);
  fk_version_dialog_add (dialog, name, detail);
}

/* Those of the open project come first. The sort is stable. */
static int
compare_backups (gconstpointer a, gconstpointer b, gpointer open)
{
  return fk_is_same_file (open, (*(FkBackup *const *) b)->project)
         - fk_is_same_file (open, (*(FkBackup *const *) a)->project);
}

void
fk_offer_backups (FkSession *session)
{
  g_autoptr (GPtrArray) backups = fk_backup_list (NULL);
  if (backups->len == 0) {
    fk_session_notice (session, _ ("No project has been replaced."));
    return;
  }
  if (fk_session_file (session) != NULL)
    g_ptr_array_sort_with_data (backups, compare_backups, fk_session_file (session));

  FkVersionDialog *dialog = fk_version_dialog_new (
      fk_session_window (session), _ ("Open a Replaced Project"),
      _ ("Firkin keeps a project that a command or a save has replaced. The oldest make room for new ones."),
      _ ("_Open"));
  for (guint i = 0; i < backups->len; i++)
    add_row (dialog, backups->pdata[i]);
  g_object_set_data_full (G_OBJECT (dialog), "backups", g_steal_pointer (&backups),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (dialog, "accept", G_CALLBACK (on_open), session);
  gtk_window_present (GTK_WINDOW (dialog));
}
