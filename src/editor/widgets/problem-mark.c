#include "editor/widgets/problem-mark.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/record-item.h"

struct _FkProblemMark {
  GtkBox parent;
  GtkWidget *icon;
};

G_DEFINE_FINAL_TYPE (FkProblemMark, fk_problem_mark, GTK_TYPE_BOX)

static void
fk_problem_mark_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  GtkWidget *icon = FK_PROBLEM_MARK (object)->icon;
  const FkProblemCount *count = g_value_get_pointer (value);
  guint total = count->errors + count->warnings;
  g_autofree char *text = g_strdup_printf (ngettext ("%u problem", "%u problems", total), total);
  gtk_widget_set_visible (GTK_WIDGET (object), total > 0);
  gtk_image_set_from_icon_name (GTK_IMAGE (icon),
                                count->errors > 0 ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  gtk_widget_set_css_classes (icon, (const char *[]){ count->errors > 0 ? "error" : "warning", NULL });
  fk_describe (icon, text, NULL);
}

static void
fk_problem_mark_class_init (FkProblemMarkClass *class)
{
  G_OBJECT_CLASS (class)->set_property = fk_problem_mark_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1,
                                   g_param_spec_pointer ("count", NULL, NULL, G_PARAM_WRITABLE));
}

static void
fk_problem_mark_init (FkProblemMark *self)
{
  self->icon = gtk_image_new ();
  gtk_box_append (GTK_BOX (self), self->icon);
}
