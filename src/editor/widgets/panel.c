#include "editor/widgets/panel.h"

#include "editor/widgets/widgets.h"

static void
show_if_stale (FkPanel *self)
{
  if (!self->is_stale || !gtk_widget_get_mapped (self->root))
    return;
  self->is_stale = FALSE;
  self->is_showing = TRUE;
  self->class->show (self);
  self->is_showing = FALSE;
}

static void
mark_stale (GtkWidget *root)
{
  ((FkPanel *) fk_panel_of (root))->is_stale = TRUE;
}

static void
on_update (GtkWidget *root)
{
  show_if_stale (fk_panel_of (root));
}

static void
free_panel (gpointer data)
{
  FkPanel *self = data;
  if (self->class->clear != NULL)
    self->class->clear (self);
  g_clear_error (&self->error);
  g_object_unref (self->session);
  g_free (self);
}

gpointer
fk_panel_new (const FkPanelClass *class, FkSession *session)
{
  FkPanel *self = g_malloc0 (class->size);
  *self =
      (FkPanel){ class, g_object_ref (session), gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), .is_stale = TRUE };
  gtk_widget_add_css_class (self->root, "art-panel");
  g_object_set_data_full (G_OBJECT (self->root), "panel", self, free_panel);
  fk_session_watch (session, class->watched, G_CALLBACK (mark_stale), self->root);
  g_signal_connect_object (session, "update", G_CALLBACK (on_update), self->root, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->root, "map", G_CALLBACK (show_if_stale), self);
  return self;
}

gpointer
fk_panel_of (GtkWidget *root)
{
  return g_object_get_data (G_OBJECT (root), "panel");
}

FkDocument *
fk_panel_document (gconstpointer panel)
{
  return fk_session_document (((const FkPanel *) panel)->session);
}

GtkWidget *
fk_panel_add (gpointer panel, GtkWidget *child)
{
  gtk_box_append (GTK_BOX (((FkPanel *) panel)->root), child);
  return child;
}

void
fk_panel_settle (gpointer panel)
{
  FkPanel *self = panel;
  g_autoptr (GError) error = g_steal_pointer (&self->error);
  GtkWidget *complaint = (self->dialog != NULL ? self->dialog : self)->complaint;
  if (complaint != NULL)
    gtk_label_set_text (GTK_LABEL (complaint), error != NULL ? error->message : "");
  else if (error != NULL)
    fk_session_notice (self->session, "%s", error->message);
  self->is_stale = TRUE;
  fk_session_queue_update (self->session);
}

/* A dialog is modal, so it needs keys and buttons of its own to reach the history. */
static void
add_history_button (FkPanel *self, GtkWidget *bar, GtkWidget *button, FkHandler handler, const char *keys)
{
  gtk_box_append (GTK_BOX (bar), fk_panel_bind (self, button, handler, 0));
  GtkEventController *controller = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_signal_action_new ("clicked")));
  gtk_widget_add_controller (button, controller);
}

static void
undo (gpointer panel, const FkValue *value)
{
  fk_document_undo (fk_panel_document (panel));
}

static void
redo (gpointer panel, const FkValue *value)
{
  fk_document_redo (fk_panel_document (panel));
}

static void
close_dialog (gpointer panel, const FkValue *value)
{
  fk_panel_close (panel);
}

/* Moving the focus makes an entry hand in what was typed. */
static gboolean
on_close_request (GtkWindow *window)
{
  gtk_window_set_focus (window, NULL);
  return FALSE;
}

void
fk_panel_present (gpointer panel, const char *title, int width, int height)
{
  FkPanel *self = panel;
  GtkWidget *bar = fk_row (NULL);
  add_history_button (self, bar, fk_icon_button ("edit-undo-symbolic", _ ("Undo"), "<Control>z"), undo,
                      "<Control>z");
  add_history_button (self, bar, fk_icon_button ("edit-redo-symbolic", _ ("Redo"), "<Control><Shift>z"), redo,
                      "<Control><Shift>z|<Control>y");
  self->complaint =
      g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, NULL);
  gtk_widget_add_css_class (self->complaint, "error");
  gtk_box_append (GTK_BOX (bar), self->complaint);
  GtkWidget *close = FK_BIND (self, fk_text_button (_ ("_Close"), _ ("Close (Escape)")), close_dialog, 0);
  gtk_widget_set_valign (close, GTK_ALIGN_END);
  gtk_box_append (GTK_BOX (bar), close);
  fk_panel_add (self, bar);

  gtk_widget_add_css_class (self->root, "art-dialog");
  gtk_box_set_spacing (GTK_BOX (self->root), FK_SPACING);
  GtkWindow *dialog = g_object_new (GTK_TYPE_DIALOG, "title", title, "modal", TRUE, "destroy-with-parent",
                                    TRUE, "transient-for", fk_session_window (self->session), "default-width",
                                    width, "default-height", height, NULL);
  gtk_widget_set_vexpand (self->root, TRUE);
  gtk_box_append (GTK_BOX (gtk_dialog_get_content_area (GTK_DIALOG (dialog))), self->root);
  g_signal_connect (dialog, "close-request", G_CALLBACK (on_close_request), NULL);
  gtk_window_present (dialog);
}

static gboolean
close_window (gpointer window)
{
  gtk_window_close (window);
  return G_SOURCE_REMOVE;
}

/* Later, because the caller is still using the panel. */
void
fk_panel_close (gpointer panel)
{
  GtkRoot *window = gtk_widget_get_root (((FkPanel *) panel)->root);
  g_idle_add_full (G_PRIORITY_DEFAULT, close_window, g_object_ref (window), g_object_unref);
}

typedef struct {
  FkPanel *panel;
  FkHandler handler;
  int tag;
  char *shown; /* an entry's text before the designer typed in it */
} Binding;

static void
free_binding (gpointer binding)
{
  g_free (((Binding *) binding)->shown);
  g_free (binding);
}

static Binding *
binding_of (GtkWidget *control)
{
  return g_object_get_data (G_OBJECT (control), "binding");
}

/* The property in which a control keeps its number, or NULL. */
static const char *
number_property (GtkWidget *control)
{
  if (GTK_IS_DROP_DOWN (control))
    return "selected";
  if (GTK_IS_CHECK_BUTTON (control) || GTK_IS_TOGGLE_BUTTON (control))
    return "active";
  return GTK_IS_SPIN_BUTTON (control) || GTK_IS_SCALE (control) ? "value" : NULL;
}

static GObject *
number_holder (GtkWidget *control)
{
  return GTK_IS_SCALE (control) ? G_OBJECT (gtk_range_get_adjustment (GTK_RANGE (control)))
                                : G_OBJECT (control);
}

static void
on_used (GtkWidget *control)
{
  Binding *binding = binding_of (control);
  FkPanel *panel = binding->panel;
  if (gtk_widget_get_root (control) == NULL || panel->is_showing
      || fk_session_window (panel->session) == NULL)
    return;

  if (GTK_IS_BUTTON (control))
    fk_finish_typing (GTK_WINDOW (gtk_widget_get_root (control)));

  FkValue value = { binding->tag };
  if (GTK_IS_ENTRY (control)) {
    if (g_str_equal (gtk_editable_get_text (GTK_EDITABLE (control)), binding->shown))
      return;
    fk_set_text (&binding->shown, gtk_editable_get_text (GTK_EDITABLE (control)));
    value.text = binding->shown;
  } else if (number_property (control) != NULL) {
    GValue number = G_VALUE_INIT;
    g_object_get_property (number_holder (control), number_property (control),
                           g_value_init (&number, G_TYPE_INT));
    value.number = g_value_get_int (&number);
  }
  binding->handler (panel, &value);
  fk_panel_settle (panel);
}

GtkWidget *
fk_panel_bind (gpointer panel, GtkWidget *control, FkHandler handler, int tag)
{
  Binding *binding = g_new (Binding, 1);
  *binding = (Binding){ panel, handler, tag, g_strdup ("") };
  g_object_set_data_full (G_OBJECT (control), "binding", binding, free_binding);

  if (GTK_IS_ENTRY (control)) {
    GtkEventController *focus = gtk_event_controller_focus_new ();
    g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_used), control);
    gtk_widget_add_controller (control, focus);
    g_signal_connect (control, "activate", G_CALLBACK (on_used), NULL);
    fk_leave_undo_to_project (control);
  } else if (number_property (control) != NULL) {
    g_autofree char *signal = g_strconcat ("notify::", number_property (control), NULL);
    g_signal_connect_object (number_holder (control), signal, G_CALLBACK (on_used), control,
                             G_CONNECT_SWAPPED);
  } else {
    g_signal_connect (control, "clicked", G_CALLBACK (on_used), NULL);
  }
  return control;
}

void
fk_show_number (GtkWidget *control, int number)
{
  GValue value = G_VALUE_INIT;
  g_value_set_int (g_value_init (&value, G_TYPE_INT), number);
  if (GTK_IS_CHECK_BUTTON (control) || GTK_IS_TOGGLE_BUTTON (control))
    g_object_set (control, "active", number != 0, NULL);
  else
    g_object_set_property (number_holder (control), number_property (control), &value);
}

/* What is being typed stays, unless the text under it has changed. */
void
fk_show_text (GtkWidget *entry, const char *text)
{
  Binding *binding = binding_of (entry);
  if (g_str_equal (binding->shown, text))
    return;
  fk_set_text (&binding->shown, text);
  gtk_editable_set_text (GTK_EDITABLE (entry), text);
}
