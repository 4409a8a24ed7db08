#include "editor/export/refusal.h"

#include <glib/gi18n.h>

#include "editor/problems/problem-list.h"

G_DECLARE_FINAL_TYPE (FkExportRefusal, fk_export_refusal, FK, EXPORT_REFUSAL, FkDialog)

struct _FkExportRefusal {
  FkDialog parent;
  FkProblemList *list;
};

G_DEFINE_FINAL_TYPE (FkExportRefusal, fk_export_refusal, FK_TYPE_DIALOG)

/* The dialog would hide the place. The Problems pane lacks a problem of another target, so a notice repeats
 * it. */
static void
on_followed (FkExportRefusal *self)
{
  fk_session_notice (fk_session_of (self->list), "%s", fk_problem_list_selected (self->list)->message);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
fk_export_refusal_class_init (FkExportRefusalClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  g_type_ensure (FK_TYPE_PROBLEM_LIST);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/export/refusal.ui");
  gtk_widget_class_bind_template_child (widget, FkExportRefusal, list);
  gtk_widget_class_bind_template_callback (widget, on_followed);
}

static void
fk_export_refusal_init (FkExportRefusal *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FkDialog *
fk_export_refusal_show (FkSession *session, const char *title, const GArray *problems,
                        gboolean offers_reducing)
{
  FkExportRefusal *self =
      g_object_new (fk_export_refusal_get_type (), "transient-for", fk_session_window (session), "title",
                    title, "accept-label", offers_reducing ? _ ("Export with _Reduced Colours") : NULL, NULL);
  g_object_set (self->list, "session", session, NULL);
  fk_problem_list_show (self->list, problems, 0);
  gtk_window_present (GTK_WINDOW (self));
  return FK_DIALOG (self);
}
