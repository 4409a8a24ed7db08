/* The list of the projects that were replaced. One opens as unsaved work, so that looking costs nothing. */
#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/files/keeper-private.h"
#include "editor/job.h"
#include "store/backups.h"

typedef struct {
  FkKeeper *keeper;
  GPtrArray *backups; /* which owns `backup` */
  const FkBackup *backup;
  FkDocument *document;
} Offer;

static Offer *
offer_new (FkKeeper *keeper, GPtrArray *backups, const FkBackup *backup)
{
  Offer *offer = g_new (Offer, 1);
  *offer = (Offer){ keeper, g_ptr_array_ref (backups), backup };
  return offer;
}

static void
offer_free (gpointer data)
{
  Offer *offer = data;
  g_ptr_array_unref (offer->backups);
  g_clear_object (&offer->document);
  g_free (offer);
}

static gboolean
load (FkJob *job, gpointer data, GError **error)
{
  Offer *offer = data;
  offer->document = fk_backup_load (offer->backup, error);
  return offer->document != NULL;
}

static void
on_loaded (FkSession *session, gpointer data, const GError *error)
{
  Offer *offer = data;
  if (error != NULL) {
    fk_session_show_error (session, _ ("Could not open the project"), error);
    return;
  }

  g_autofree char *base = g_file_get_basename (offer->backup->project);
  FkSuccessor *successor = g_new (FkSuccessor, 1);
  *successor = (FkSuccessor){ .document = g_steal_pointer (&offer->document),
                              .name = g_filename_display_name (base),
                              .is_precious = TRUE };
  fk_keeper_replace (offer->keeper, successor);
}

static void
on_open (GtkWidget *button, const Offer *offer)
{
  g_autofree char *name = fk_file_name (offer->backup->project);
  g_autofree char *title = g_strdup_printf (_ ("Opening %s"), name);
  fk_job_start (offer->keeper->session, title, load, on_loaded,
                offer_new (offer->keeper, offer->backups, offer->backup), offer_free);
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (button)));
}

static GtkWidget *
new_row (FkKeeper *self, GPtrArray *backups, const FkBackup *backup)
{
  g_autofree char *name = g_file_get_parse_name (backup->project);
  g_autoptr (GDateTime) local = g_date_time_to_local (backup->time);
  g_autofree char *time = g_date_time_format (local, "%c");
  g_autofree char *size = g_format_size ((guint64) backup->size);
  g_autofree char *detail = g_strdup_printf (_ ("Replaced on %s, %s"), time, size);

  Offer *offer = offer_new (self, backups, backup);
  GtkWidget *open = fk_text_button (_ ("Open"), _ ("Open this version, and leave the file as it is"));
  gtk_widget_set_valign (open, GTK_ALIGN_CENTER);
  g_signal_connect (open, "clicked", G_CALLBACK (on_open), offer);

  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, FK_SPACING);
  g_object_set_data_full (G_OBJECT (row), "offer", offer, offer_free);
  gtk_box_append (GTK_BOX (row), fk_two_lines (name, detail));
  gtk_box_append (GTK_BOX (row), open);
  return row;
}

/* Those of the open project come first. */
void
fk_keeper_offer_backups (FkKeeper *self)
{
  g_autoptr (GPtrArray) backups = fk_backup_list (NULL);
  if (backups->len == 0) {
    fk_session_notice (self->session, _ ("No project has been replaced."));
    return;
  }

  GFile *open = fk_session_file (self->session);
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2 * FK_SPACING);
  GtkWidget *last_own = NULL;
  for (guint i = 0; i < backups->len; i++) {
    const FkBackup *backup = backups->pdata[i];
    GtkWidget *row = new_row (self, backups, backup);
    if (open != NULL && fk_is_same_file (open, backup->project)) {
      gtk_box_insert_child_after (GTK_BOX (rows), row, last_own);
      last_own = row;
    } else {
      gtk_box_append (GTK_BOX (rows), row);
    }
  }
  fk_keeper_show_offers (
      self, _ ("Open a Replaced Project"),
      _ ("Firkin keeps a project that a command or a save has replaced. The oldest make room "
         "for new ones."),
      rows);
}
