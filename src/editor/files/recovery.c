#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/files/keeper-private.h"

/* A row of the dialog. */
typedef struct {
  FkKeeper *keeper;
  GPtrArray *recoveries;
  const FkRecovery *recovery;
} Offer;

static void
offer_free (gpointer data)
{
  Offer *offer = data;
  g_ptr_array_unref (offer->recoveries);
  g_free (offer);
}

gboolean
fk_keeper_has_recovery_for (GFile *project)
{
  g_autoptr (GPtrArray) recoveries = fk_recovery_list ();
  for (guint i = 0; i < recoveries->len; i++) {
    const FkRecovery *recovery = recoveries->pdata[i];
    if (recovery->project != NULL && fk_is_same_file (recovery->project, project))
      return TRUE;
  }
  return FALSE;
}

static void
on_recover (GtkWidget *button, const Offer *offer)
{
  FkKeeper *keeper = offer->keeper;
  FkSuccessor *successor = g_new (FkSuccessor, 1);
  *successor = (FkSuccessor){ .name = g_strdup (offer->recovery->name),
                              .recoveries = g_ptr_array_ref (offer->recoveries),
                              .recovery = offer->recovery };
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (button)));
  fk_keeper_replace (keeper, successor);
}

static char *
name_of (const FkRecovery *recovery)
{
  if (recovery->project != NULL)
    return g_file_get_parse_name (recovery->project);
  return g_strdup_printf (_ ("%s (never saved)"), *recovery->name != '\0' ? recovery->name : _ ("Untitled"));
}

static void
on_discard_answer (FkAnswer answer, gpointer row)
{
  if (answer != FK_ANSWER_RISKY)
    return;
  const Offer *offer = g_object_get_data (G_OBJECT (row), "offer");
  fk_recovery_discard (offer->recovery);
  if (gtk_widget_get_prev_sibling (row) == NULL && gtk_widget_get_next_sibling (row) == NULL)
    gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (row)));
  else
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (row)), row);
}

static void
on_discard (GtkWidget *button, const Offer *offer)
{
  guint n_steps = offer->recovery->n_steps;
  g_autofree char *name = name_of (offer->recovery);
  g_autofree char *detail = g_strdup_printf (
      ngettext ("%u step in %s will be lost for good.", "%u steps in %s will be lost for good.", n_steps),
      n_steps, name);
  FkQuestion question = { _ ("Delete this unsaved work?"), detail, _ ("_Delete") };
  fk_ask (GTK_WINDOW (gtk_widget_get_root (button)), &question, on_discard_answer,
          gtk_widget_get_parent (button), NULL);
}

static GtkWidget *
describe (const FkRecovery *recovery)
{
  g_autofree char *name = name_of (recovery);
  g_autoptr (GDateTime) local = g_date_time_to_local (recovery->time);
  g_autofree char *time = g_date_time_format (local, "%c");
  g_autofree char *detail = g_strdup_printf (
      ngettext ("%u unsaved step, %s", "%u unsaved steps, %s", recovery->n_steps), recovery->n_steps, time);
  return fk_two_lines (name, detail);
}

static GtkWidget *
new_row (FkKeeper *self, GPtrArray *recoveries, guint index)
{
  Offer *offer = g_new (Offer, 1);
  *offer = (Offer){ self, g_ptr_array_ref (recoveries), recoveries->pdata[index] };

  GtkWidget *discard = fk_text_button (_ ("Discard…"), _ ("Delete this work for good"));
  GtkWidget *recover = fk_text_button (_ ("Recover"), _ ("Open this work, with its undo history"));
  gtk_widget_add_css_class (recover, "suggested-action");
  gtk_widget_set_valign (discard, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (recover, GTK_ALIGN_CENTER);
  g_signal_connect (discard, "clicked", G_CALLBACK (on_discard), offer);
  g_signal_connect (recover, "clicked", G_CALLBACK (on_recover), offer);

  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, FK_SPACING);
  g_object_set_data_full (G_OBJECT (row), "offer", offer, offer_free);
  gtk_box_append (GTK_BOX (row), describe (offer->recovery));
  gtk_box_append (GTK_BOX (row), discard);
  gtk_box_append (GTK_BOX (row), recover);
  return row;
}

FkDialog *
fk_keeper_show_offers (FkKeeper *self, const char *title, const char *hint, GtkWidget *rows)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2 * FK_SPACING);
  gtk_box_append (GTK_BOX (content), fk_hint (hint));
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", rows, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height", 360,
                                "width-request", 520, NULL));

  FkDialog *dialog = fk_dialog_new (fk_session_window (self->session), title, content, NULL);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (gtk_widget_get_last_child (gtk_widget_get_first_child (rows)));
  return dialog;
}

void
fk_keeper_offer_recovery (FkKeeper *self)
{
  g_autoptr (GPtrArray) recoveries = fk_recovery_list ();
  if (recoveries->len == 0 || self->recovery_dialog != NULL)
    return;

  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2 * FK_SPACING);
  for (guint i = 0; i < recoveries->len; i++)
    gtk_box_append (GTK_BOX (rows), new_row (self, recoveries, i));
  const char *hint =
      _ ("Firkin stopped before this work was saved. What you leave here is offered again next time.");
  g_set_weak_pointer (&self->recovery_dialog,
                      fk_keeper_show_offers (self, _ ("Recover Unsaved Work"), hint, rows));
}
