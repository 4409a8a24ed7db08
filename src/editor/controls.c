#include "editor/controls.h"

#include <glib/gi18n.h>

#include "model/art/edit.h"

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

static GtkWidget *
with_icon (GtkWidget *button, const char *icon, const char *name, const char *keys)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), icon);
  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  gtk_widget_set_focus_on_click (button, FALSE);
  return fk_describe (button, name, keys);
}

GtkWidget *
fk_icon_button (const char *icon, const char *name, const char *keys)
{
  return with_icon (gtk_button_new (), icon, name, keys);
}

GtkWidget *
fk_icon_toggle (const char *icon, const char *name, const char *keys)
{
  return with_icon (gtk_toggle_button_new (), icon, name, keys);
}

GtkWidget *
fk_text_button (const char *label, const char *tooltip)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);
  g_autofree char *name = fk_plain_label (label);
  fk_set_accessible_name (button, name);
  gtk_widget_set_tooltip_text (button, tooltip);
  return button;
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

/* Any event without the button ends the press, since a release can be lost. */
static gboolean
keep_quiet_while_pressed (GObject *entry, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean was_pressed = g_object_get_data (entry, "pressed") != NULL;
  gboolean is_pressed = type == GDK_BUTTON_PRESS
                            ? gdk_button_event_get_button (event) == GDK_BUTTON_PRIMARY
                            : was_pressed && type != GDK_BUTTON_RELEASE
                                  && gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK;
  g_object_set_data (entry, "pressed", GINT_TO_POINTER (is_pressed));
  if (is_pressed && !was_pressed)
    g_object_freeze_notify (entry);
  else if (was_pressed && !is_pressed)
    g_object_thaw_notify (entry);
  return GDK_EVENT_PROPAGATE;
}

GtkWidget *
fk_number_entry (int min, int max)
{
  GtkWidget *entry = gtk_spin_button_new_with_range (min, max, 1);
  gtk_editable_set_width_chars (GTK_EDITABLE (entry), 4);
  fk_leave_undo_to_project (entry);
  GtkEventController *watcher = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (watcher, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (watcher, "event", G_CALLBACK (keep_quiet_while_pressed), entry);
  gtk_widget_add_controller (entry, watcher);

  /* The wheel scrolls the form, and must not edit the numbers that pass under the pointer. */
  fk_mute_controllers (entry, GTK_TYPE_EVENT_CONTROLLER_SCROLL);
  return entry;
}

static void
set_up_choice_label (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 24, NULL);
  gtk_list_item_set_child (item, label);
}

static void
bind_choice_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

GtkWidget *
fk_choice (const char *const *labels)
{
  GtkStringList *list = gtk_string_list_new (NULL);
  for (guint i = 0; labels != NULL && labels[i] != NULL; i++)
    gtk_string_list_append (list, _ (labels[i]));
  GtkDropDown *choice = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (list), NULL));

  /* The button cuts a long name short, so that it cannot widen its pane; the list shows it whole. */
  g_autoptr (GtkListItemFactory) shortening = gtk_signal_list_item_factory_new ();
  g_signal_connect (shortening, "setup", G_CALLBACK (set_up_choice_label), NULL);
  g_signal_connect (shortening, "bind", G_CALLBACK (bind_choice_label), NULL);
  gtk_drop_down_set_list_factory (choice, gtk_drop_down_get_factory (choice));
  gtk_drop_down_set_factory (choice, shortening);
  return GTK_WIDGET (choice);
}

void
fk_choice_show (GtkWidget *choice, const char *const *texts, guint selected)
{
  GListModel *model = gtk_drop_down_get_model (GTK_DROP_DOWN (choice));
  guint same = 0;
  while (texts[same] != NULL
         && g_strcmp0 (texts[same], gtk_string_list_get_string (GTK_STRING_LIST (model), same)) == 0)
    same++;
  gtk_string_list_splice (GTK_STRING_LIST (model), same, g_list_model_get_n_items (model) - same,
                          texts + same);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (choice), selected);
}

void
fk_choice_show_records (GtkWidget *choice, FkDocument *document, FkKind kind, const char *first,
                        FkId selected)
{
  const GPtrArray *records = fk_document_list (document, kind, 0);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  guint chosen = 0;
  if (first != NULL)
    g_ptr_array_add (labels, (gpointer) first);
  for (guint i = 0; i < records->len; i++) {
    if (((const FkRecord *) records->pdata[i])->id == selected)
      chosen = labels->len;
    const char *name = fk_edit_name_of (records->pdata[i]);
    g_ptr_array_add (labels, (gpointer) (*name != '\0' ? name : _ ("Unnamed")));
  }
  g_object_set_data (G_OBJECT (choice), "rows-before-records", GUINT_TO_POINTER (first != NULL));
  fk_choice_show (choice, (const char *const *) labels->pdata, chosen);
}

FkId
fk_choice_get_record (GtkWidget *choice, FkDocument *document, FkKind kind)
{
  const GPtrArray *records = fk_document_list (document, kind, 0);
  guint index = gtk_drop_down_get_selected (GTK_DROP_DOWN (choice))
                - GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (choice), "rows-before-records"));
  return index < records->len ? ((const FkRecord *) records->pdata[index])->id : 0;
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
fk_hint (const char *text)
{
  GtkWidget *label = styled_label (text, "dim-label");
  gtk_label_set_wrap (GTK_LABEL (label), TRUE);
  gtk_label_set_wrap_mode (GTK_LABEL (label), PANGO_WRAP_WORD_CHAR);
  gtk_label_set_max_width_chars (GTK_LABEL (label), 50);
  return label;
}

GtkWidget *
fk_note (void)
{
  GtkWidget *note = styled_label (NULL, "note");
  g_object_set (note, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "visible", FALSE,
                NULL);
  return note;
}

void
fk_note_show (GtkWidget *note, const char *text)
{
  gtk_label_set_label (GTK_LABEL (note), text != NULL ? text : "");
  gtk_widget_set_visible (note, text != NULL);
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

GtkWidget *
fk_button_row (void)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class (row, "button-row");
  return row;
}

GtkWidget *
fk_form_new (void)
{
  return g_object_new (GTK_TYPE_GRID, "row-spacing", FK_SPACING / 2, "column-spacing", FK_SPACING, NULL);
}

GtkWidget *
fk_form_add (GtkWidget *form, const char *label, GtkWidget *control, const char *tooltip)
{
  int row = 0;
  while (gtk_grid_get_child_at (GTK_GRID (form), 0, row) != NULL)
    row++;

  gtk_widget_set_hexpand (control, TRUE);
  gtk_widget_set_tooltip_text (control, tooltip);
  if (label == NULL) {
    gtk_grid_attach (GTK_GRID (form), control, 0, row, 2, 1);
    return control;
  }

  GtkWidget *caption = gtk_label_new_with_mnemonic (label);
  g_autofree char *name = fk_plain_label (label);
  gtk_label_set_xalign (GTK_LABEL (caption), 0);
  gtk_label_set_mnemonic_widget (GTK_LABEL (caption), control);
  g_object_bind_property (control, "visible", caption, "visible", G_BINDING_SYNC_CREATE);
  fk_set_accessible_name (control, name);
  gtk_grid_attach (GTK_GRID (form), caption, 0, row, 1, 1);
  gtk_grid_attach (GTK_GRID (form), control, 1, row, 1, 1);
  return control;
}
