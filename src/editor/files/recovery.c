#include "editor/files/recovery.h"

#include <glib/gi18n.h>

#include "base/files.h"
#include "editor/dialogs.h"
#include "editor/files/version-dialog.h"

/* There is one dialog at most, so that no work is offered twice. */
static struct {
  FkVersionDialog *dialog;
  GPtrArray *recoveries; /* one for each row */
} shown;

static const FkRecovery *
selected (void)
{
  return shown.recoveries->pdata[fk_version_dialog_selected (shown.dialog)];
}

static char *
name_of (const FkRecovery *recovery)
{
  if (recovery->project != NULL)
    return g_file_get_parse_name (recovery->project);
  return g_strdup_printf (_ ("%s (never saved)"), *recovery->name != '\0' ? recovery->name : _ ("Untitled"));
}

/* The dialog goes first, since a question may follow. */
static void
on_recover (FkFileController *files)
{
  FkReplacement replacement = { .name = g_strdup (selected ()->name),
                                .recoveries = g_ptr_array_ref (shown.recoveries),
                                .recovery = selected () };
  gtk_widget_set_visible (GTK_WIDGET (shown.dialog), FALSE);
  fk_file_controller_replace (files, &replacement);
}

static void
on_discard_answer (FkAnswer answer, gpointer data)
{
  if (answer != FK_ANSWER_RISKY)
    return;
  guint position = fk_version_dialog_selected (shown.dialog);
  fk_recovery_discard (selected ());
  g_ptr_array_remove_index (shown.recoveries, position);
  fk_version_dialog_remove (shown.dialog, position);
  if (shown.recoveries->len == 0)
    gtk_window_destroy (GTK_WINDOW (shown.dialog));
}

static void
on_discard (void)
{
  guint n_steps = selected ()->n_steps;
  g_autofree char *name = name_of (selected ());
  g_autofree char *detail = g_strdup_printf (
      ngettext ("%u step in %s will be lost for good.", "%u steps in %s will be lost for good.", n_steps),
      n_steps, name);
  FkQuestion question = { _ ("Delete this unsaved work?"), detail, _ ("_Delete") };
  fk_ask (GTK_WINDOW (shown.dialog), &question, on_discard_answer, NULL, NULL);
}

static void
on_closed (void)
{
  shown.dialog = NULL;
  g_clear_pointer (&shown.recoveries, g_ptr_array_unref);
}

static void
add_row (const FkRecovery *recovery)
{
  g_autofree char *name = name_of (recovery);
  g_autoptr (GDateTime) local = g_date_time_to_local (recovery->time);
  g_autofree char *time = g_date_time_format (local, "%c");
  g_autofree char *detail = g_strdup_printf (
      ngettext ("%u unsaved step, %s", "%u unsaved steps, %s", recovery->n_steps), recovery->n_steps, time);
  fk_version_dialog_add (shown.dialog, name, detail);
}

static gboolean
is_of_project (gconstpointer data, gconstpointer project)
{
  const FkRecovery *recovery = data;
  return project == NULL
         || (recovery->project != NULL && fk_is_same_file (recovery->project, (GFile *) project));
}

gboolean
fk_offer_recovery (FkFileController *files, GFile *project)
{
  g_autoptr (GPtrArray) recoveries = fk_recovery_list ();
  guint first = 0;
  gboolean has_any = g_ptr_array_find_with_equal_func (recoveries, project, is_of_project, &first);
  if (!has_any || shown.dialog != NULL)
    return has_any;

  g_ptr_array_insert (recoveries, 0, g_ptr_array_steal_index (recoveries, first));
  shown.recoveries = g_steal_pointer (&recoveries);
  shown.dialog = fk_version_dialog_new (
      fk_session_window (fk_file_controller_session (files)), _ ("Recover Unsaved Work"),
      _ ("Firkin stopped before this work was saved. What you leave here is offered again next time."),
      _ ("_Recover"));
  for (guint i = 0; i < shown.recoveries->len; i++)
    add_row (shown.recoveries->pdata[i]);
  g_signal_connect (fk_dialog_add_button (FK_DIALOG (shown.dialog), _ ("_Discard…")), "clicked", on_discard,
                    NULL);
  g_signal_connect_swapped (shown.dialog, "accept", G_CALLBACK (on_recover), files);
  g_signal_connect (shown.dialog, "unrealize", on_closed, NULL);
  gtk_window_present (GTK_WINDOW (shown.dialog));
  return TRUE;
}
