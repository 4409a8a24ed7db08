#include "editor/problems/problem-row.h"

#include <glib/gi18n.h>

#include "editor/controls.h"

G_DEFINE_FINAL_TYPE (FkProblemItem, fk_problem_item, G_TYPE_OBJECT)

FkProblemItem *
fk_problem_item_new (FkDocument *document, const FkProblem *problem)
{
  const FkLevel *level = fk_document_find (document, FK_KIND_LEVEL, problem->level);
  if (level == NULL)
    return NULL;
  FkProblemItem *self = g_object_new (FK_TYPE_PROBLEM_ITEM, NULL);
  self->problem = fk_problem_copy (problem);
  self->level_name = g_strdup (fk_document_list (document, FK_KIND_LEVEL, 0)->len > 1 ? level->name : "");
  return self;
}

static void
fk_problem_item_finalize (GObject *object)
{
  fk_problem_clear (&FK_PROBLEM_ITEM (object)->problem);
  g_free (FK_PROBLEM_ITEM (object)->level_name);
  G_OBJECT_CLASS (fk_problem_item_parent_class)->finalize (object);
}

static void
fk_problem_item_class_init (FkProblemItemClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_problem_item_finalize;
}

static void
fk_problem_item_init (FkProblemItem *self)
{
}

struct _FkProblemRow {
  FkSessionBox parent;
  FkProblemItem *item; /* which the list holds while the row shows */
  GtkWidget *icon, *level, *place, *message, *dismiss;
};

G_DEFINE_FINAL_TYPE (FkProblemRow, fk_problem_row, FK_TYPE_SESSION_BOX)

static void
label_button (GtkWidget *button, const char *label, const char *tooltip)
{
  gtk_button_set_label (GTK_BUTTON (button), label);
  gtk_widget_set_tooltip_text (button, tooltip);
  fk_set_accessible_name (button, label);
}

void
fk_problem_row_show (FkProblemRow *self, FkProblemItem *item, gboolean offers_dismissal)
{
  static const char *const icons[FK_N_SEVERITIES] = { "dialog-error-symbolic", "dialog-warning-symbolic",
                                                      "dialog-information-symbolic" };
  const FkProblem *problem = &item->problem;
  const char *severity = fk_severity_name (problem->severity);
  self->item = item;
  gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), icons[problem->severity]);
  gtk_widget_set_css_classes (self->icon,
                              (const char *[]){ problem->dismissed ? "dim-label" : severity, NULL });
  fk_describe (self->icon, _ (severity), NULL);

  const char *code = fk_check_code (problem->check);
  g_autofree char *place = g_strdup_printf ("%s %d,%d", code, problem->x, problem->y);
  g_object_set (self->level, "label", item->level_name, "tooltip-text", item->level_name, "visible",
                *item->level_name != '\0', NULL);
  gtk_label_set_text (GTK_LABEL (self->place), fk_problem_has_cell (problem) ? place : code);
  gtk_label_set_text (GTK_LABEL (self->message), problem->message);
  gtk_widget_set_css_classes (self->message,
                              (const char *[]){ problem->dismissed ? "dim-label" : NULL, NULL });

  gtk_widget_set_visible (self->dismiss, offers_dismissal && fk_problem_can_be_dismissed (problem));
  if (problem->dismissed)
    /* Translators: to bring a dismissed problem back. */
    label_button (self->dismiss, _ ("Restore"), _ ("Report this again"));
  else if (problem->n_summed > 0)
    label_button (self->dismiss, _ ("Dismiss All"), _ ("Never report this kind of problem in this level"));
  else
    label_button (self->dismiss, _ ("Dismiss"), _ ("This is intended; the project remembers"));
}

static void
dismiss_or_restore (FkProblemRow *self)
{
  const FkProblem *problem = &self->item->problem;
  (problem->dismissed ? fk_problem_restore : fk_problem_dismiss) (fk_document_of (self), problem);
}

static void
fk_problem_row_class_init (FkProblemRowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/problems/problem-row.ui");
  gtk_widget_class_bind_template_child (widget, FkProblemRow, icon);
  gtk_widget_class_bind_template_child (widget, FkProblemRow, level);
  gtk_widget_class_bind_template_child (widget, FkProblemRow, place);
  gtk_widget_class_bind_template_child (widget, FkProblemRow, message);
  gtk_widget_class_bind_template_child (widget, FkProblemRow, dismiss);
  gtk_widget_class_bind_template_callback (widget, dismiss_or_restore);
}

static void
fk_problem_row_init (FkProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
