#include "editor/preview/counters-dialog.h"

#include "editor/preview/live.h"
#include "editor/widgets/dialog.h"
#include "editor/widgets/form-row.h"
#include "editor/widgets/number-entry.h"
#include "editor/widgets/rows.h"
#include "model/rules/counters.h"

G_DECLARE_FINAL_TYPE (FkCountersDialog, fk_counters_dialog, FK, COUNTERS_DIALOG, FkDialog)

struct _FkCountersDialog {
  FkDialog parent;
  FkScreen *screen;
  GtkBox *rows;
};

G_DEFINE_FINAL_TYPE (FkCountersDialog, fk_counters_dialog, FK_TYPE_DIALOG)

static void
fk_counters_dialog_accept (FkDialog *dialog)
{
  FkCountersDialog *self = FK_COUNTERS_DIALOG (dialog);
  FkScreen *screen = self->screen;
  FkCounterStarts starts = { 0 };
  for (GtkWidget *row; (row = fk_rows_get (self->rows, starts.n)) != NULL; starts.n++) {
    FkNumberEntry *entry = FK_NUMBER_ENTRY (gtk_widget_get_last_child (row));
    fk_number_entry_finish_typing (entry);
    starts.values[starts.n] = fk_number_entry_value (entry);
  }
  gtk_window_destroy (GTK_WINDOW (self));
  fk_live_start_play_with (fk_live_of (fk_session_of (screen)), &starts);
  fk_screen_take_controls (screen);
}

static void
fk_counters_dialog_class_init (FkCountersDialogClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_DIALOG_CLASS (class)->accept = fk_counters_dialog_accept;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/preview/counters-dialog.ui");
  gtk_widget_class_bind_template_child (widget, FkCountersDialog, rows);
}

static void
fk_counters_dialog_init (FkCountersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_row (FkCountersDialog *self, const FkCounter *counter)
{
  g_autoptr (GString) label = g_string_new (counter->name);
  g_string_replace (label, "_", "__", 0); /* or it would be a mnemonic */
  GtkBox *row = g_object_new (FK_TYPE_FORM_ROW, "label", label->str, NULL);
  FkNumberEntry *entry =
      g_object_new (FK_TYPE_NUMBER_ENTRY, "max", counter->most, "activates-default", TRUE, NULL);
  fk_number_entry_set_value (entry, counter->start);
  gtk_box_append (row, GTK_WIDGET (entry));
  gtk_box_append (self->rows, GTK_WIDGET (row));
}

void
fk_counters_dialog_open (FkScreen *screen)
{
  FkCountersDialog *self = g_object_new (fk_counters_dialog_get_type (), "transient-for",
                                         fk_session_window (fk_session_of (screen)), NULL);
  FkCounters counters = fk_counters_of (fk_document_of (screen));
  self->screen = screen;
  for (guint i = 0; i < counters.n; i++)
    add_row (self, &counters.all[i]);
  gtk_window_present (GTK_WINDOW (self));
}
