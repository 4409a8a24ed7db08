#include "editor/controls.h"

#include <glib/gi18n.h>

static char *
first_key_label (const char *keys)
{
  g_auto (GStrv) alternatives = g_strsplit (keys, " ", 2);
  guint key = 0;
  GdkModifierType modifiers = 0;
  gtk_accelerator_parse (alternatives[0], &key, &modifiers);
  return gtk_accelerator_get_label (key, modifiers);
}

void
fk_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

GtkWidget *
fk_describe (GtkWidget *widget, const char *name, const char *keys)
{
  g_autofree char *key = keys != NULL ? first_key_label (keys) : NULL;
  /* Translators: a control's name and its key, as in "Undo (Ctrl+Z)". */
  g_autofree char *tooltip = key != NULL ? g_strdup_printf (_ ("%s (%s)"), name, key) : g_strdup (name);
  gtk_widget_set_tooltip_text (widget, tooltip);
  fk_set_accessible_name (widget, name);
  if (key != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS, key, -1);
  return widget;
}

char *
fk_plain_label (const char *label)
{
  GString *plain = g_string_new (label);
  g_string_replace (plain, "_", "", 1);
  g_string_replace (plain, "…", "", 1);
  return g_string_free (plain, FALSE);
}

void
fk_mute_controllers (GtkWidget *widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
    if (G_OBJECT_TYPE (controller) == type)
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller), GTK_PHASE_NONE);
  }
}

void
fk_leave_undo_to_project (GtkWidget *entry)
{
  GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (entry));
  gtk_editable_set_enable_undo (text, FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (text), "text.undo", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (text), "text.redo", FALSE);
}

void
fk_finish_typing (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  if (focus != NULL && GTK_IS_TEXT (focus) && !GTK_IS_SEARCH_ENTRY (gtk_widget_get_parent (focus)))
    g_signal_emit_by_name (focus, "activate");
}

static GtkWidget *
styled_label (const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);
  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_widget_add_css_class (label, style);
  return label;
}

GtkWidget *
fk_heading (const char *text)
{
  return styled_label (text, "heading");
}

GtkWidget *
fk_name_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "hexpand", TRUE, "ellipsize",
                       PANGO_ELLIPSIZE_END, NULL);
}

GtkWidget *
fk_detail_label (const char *text)
{
  return styled_label (text, "dim-label");
}

GtkWidget *
fk_two_lines (const char *name, const char *detail)
{
  GtkWidget *lines[] = { fk_heading (name), fk_detail_label (detail) };
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_object_set (lines[i], "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 40, NULL);
    gtk_box_append (GTK_BOX (box), lines[i]);
  }
  return box;
}
