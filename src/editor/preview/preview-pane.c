#include "editor/preview/preview-pane.h"

#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/preview/barrel-inspector.h"
#include "editor/preview/gradient-strip.h"
#include "editor/preview/inspector-controls.h"
#include "editor/preview/meter.h"
#include "editor/preview/play-commands.h"
#include "editor/preview/sprite-channels.h"
#include "editor/settings.h"
#include "editor/widgets/choice.h"

#define WINDOW_SETTINGS "preview-window"

enum {
  WINDOW_WIDTH = 720,
  WINDOW_HEIGHT = 640,
  INSPECTOR_WIDTH = 1340,
  INSPECTOR_HEIGHT = 700,
  TOP_SPEED = 3
};

struct _FkPreviewPane {
  FkSessionBox parent;
  GtkWidget *contents, *inspector;
  FkScreen *screen;
  FkChoice *speed;
  GtkStack *play_area;
  GtkWindow *window; /* while it is detached */
};

G_DEFINE_FINAL_TYPE (FkPreviewPane, fk_preview_pane, FK_TYPE_SESSION_BOX)

enum { PROP_DETACHED = 1 };

/* Its own window. The inspector needs more room than the pane has, so it opens that too. */

gboolean
fk_preview_pane_is_detached (FkPreviewPane *self)
{
  return self->window != NULL;
}

static gboolean
wants_window (void)
{
  return fk_setting_get (WINDOW_SETTINGS, "open", FALSE);
}

static void
remember_size (FkPreviewPane *self)
{
  if (self->window == NULL || gtk_widget_get_visible (self->inspector))
    return;
  int width = 0;
  int height = 0;
  gtk_window_get_default_size (self->window, &width, &height);
  fk_setting_set (WINDOW_SETTINGS, "width", width);
  fk_setting_set (WINDOW_SETTINGS, "height", height);
}

static void
restore_size (FkPreviewPane *self)
{
  gboolean inspects = gtk_widget_get_visible (self->inspector);
  gtk_window_set_default_size (
      self->window,
      MAX (fk_setting_get (WINDOW_SETTINGS, "width", WINDOW_WIDTH), inspects ? INSPECTOR_WIDTH : 1),
      MAX (fk_setting_get (WINDOW_SETTINGS, "height", WINDOW_HEIGHT), inspects ? INSPECTOR_HEIGHT : 1));
}

/* GTK 4.8 would leave a window's focus with a widget that has moved to another. */
static GtkWidget *
take_contents (FkPreviewPane *self)
{
  GtkRoot *root = gtk_widget_get_root (self->contents);
  if (gtk_root_get_focus (root) != NULL && gtk_widget_is_ancestor (gtk_root_get_focus (root), self->contents))
    gtk_root_set_focus (root, NULL);
  g_object_ref (self->contents);
  if (self->window != NULL)
    gtk_window_set_child (self->window, NULL);
  else
    gtk_box_remove (GTK_BOX (self), self->contents);
  return self->contents;
}

static gboolean on_close_request (FkPreviewPane *self);

static void
move_contents (FkPreviewPane *self)
{
  FkSession *session = fk_session_of (self);
  g_autoptr (GtkWidget) contents = take_contents (self);
  if (self->window != NULL) {
    g_clear_pointer (&self->window, gtk_window_destroy);
    gtk_box_append (GTK_BOX (self), contents);
  } else {
    self->window = g_object_new (GTK_TYPE_WINDOW, "title", _ ("Preview"), "child", contents, "transient-for",
                                 fk_session_window (session), NULL);
    fk_commands_attach (session, self->window);
    g_signal_connect_swapped (self->window, "close-request", G_CALLBACK (on_close_request), self);
    restore_size (self);
    gtk_window_present (self->window);
  }
  fk_screen_set_play_area (self->screen, self->window == NULL ? self->play_area : NULL);
  if (fk_live_is_playing (fk_live_of (session)))
    fk_screen_take_controls (self->screen);
  g_object_notify (G_OBJECT (self), "detached");
}

static void
arrange (FkPreviewPane *self, gboolean inspects)
{
  gboolean needs_window = fk_session_has_project (fk_session_of (self)) && (inspects || wants_window ());
  remember_size (self);
  gtk_widget_set_visible (self->inspector, inspects);
  if (needs_window != (self->window != NULL))
    move_contents (self);
  else if (needs_window)
    restore_size (self);
}

static gboolean
on_close_request (FkPreviewPane *self)
{
  fk_setting_set (WINDOW_SETTINGS, "open", FALSE);
  arrange (self, FALSE);
  return TRUE;
}

static void
on_document (FkPreviewPane *self)
{
  arrange (self, FALSE);
}

static void
on_reveal (FkPreviewPane *self, FkPane pane)
{
  if (pane == FK_PANE_PREVIEW && self->window != NULL)
    gtk_window_present (self->window);
}

static gboolean
is_detached (const FkCall *call)
{
  return fk_preview_pane_is_detached (call->data);
}

static void
toggle_window (const FkCall *call)
{
  fk_setting_set (WINDOW_SETTINGS, "open", !is_detached (call));
  arrange (call->data, FALSE);
}

static gboolean
is_inspecting (const FkCall *call)
{
  return gtk_widget_get_visible (FK_PREVIEW_PANE (call->data)->inspector);
}

static void
toggle_inspector (const FkCall *call)
{
  arrange (call->data, !is_inspecting (call));
}

/* The pane. */

static void
apply_speed (FkPreviewPane *self)
{
  fk_live_set_speed (fk_live_of (fk_session_of (self)), 1 << fk_choice_value (self->speed));
  fk_setting_set ("preview", "speed", fk_choice_value (self->speed));
}

static void
fk_preview_pane_set_up (FkSessionBox *box, FkSession *session)
{
  static const FkCommand commands[] = {
    { "inspector", N_ ("Barrel _Inspector"), "F12", toggle_inspector, NULL, is_inspecting,
      .icon = "system-search-symbolic" },
    { "preview-window", N_ ("In a _Window of Its Own"), NULL, toggle_window, NULL, is_detached },
  };
  FkPreviewPane *self = FK_PREVIEW_PANE (box);
  fk_play_commands_add (self->screen);
  fk_commands_add (session, FK_MENU_PREVIEW, commands, G_N_ELEMENTS (commands), self);
  fk_commands_describe_buttons (session, GTK_WIDGET (self));

  GtkOverlay *overlay = fk_screen_overlay (self->screen);
  fk_gradient_strip_add (fk_live_of (session), overlay, self->inspector);
  g_object_bind_property (self->inspector, "visible", fk_sprite_marks_add (fk_live_of (session), overlay),
                          "visible", G_BINDING_SYNC_CREATE);
  fk_choice_set_value (self->speed, CLAMP (fk_setting_get ("preview", "speed", 0), 0, TOP_SPEED));
  apply_speed (self);

  g_signal_connect_object (session, "notify::document", G_CALLBACK (on_document), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
}

void
fk_preview_pane_set_play_area (FkPreviewPane *self, GtkStack *play_area)
{
  self->play_area = play_area;
  fk_screen_set_play_area (self->screen, play_area);
}

static void
fk_preview_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_boolean (value, fk_preview_pane_is_detached (FK_PREVIEW_PANE (object)));
}

static void
fk_preview_pane_dispose (GObject *object)
{
  FkPreviewPane *self = FK_PREVIEW_PANE (object);
  remember_size (self);
  g_clear_pointer (&self->window, gtk_window_destroy);
  G_OBJECT_CLASS (fk_preview_pane_parent_class)->dispose (object);
}

static void
fk_preview_pane_class_init (FkPreviewPaneClass *class)
{
  G_OBJECT_CLASS (class)->get_property = fk_preview_pane_get_property;
  G_OBJECT_CLASS (class)->dispose = fk_preview_pane_dispose;
  FK_SESSION_BOX_CLASS (class)->set_up = fk_preview_pane_set_up;
  g_object_class_install_property (G_OBJECT_CLASS (class), PROP_DETACHED,
                                   g_param_spec_boolean ("detached", NULL, NULL, FALSE, G_PARAM_READABLE));

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  g_type_ensure (FK_TYPE_BARREL_INSPECTOR);
  g_type_ensure (FK_TYPE_INSPECTOR_CONTROLS);
  g_type_ensure (FK_TYPE_METER);
  g_type_ensure (FK_TYPE_SCREEN);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/preview/preview-pane.ui");
  gtk_widget_class_bind_template_child (widget, FkPreviewPane, contents);
  gtk_widget_class_bind_template_child (widget, FkPreviewPane, inspector);
  gtk_widget_class_bind_template_child (widget, FkPreviewPane, screen);
  gtk_widget_class_bind_template_child (widget, FkPreviewPane, speed);
  gtk_widget_class_bind_template_callback (widget, apply_speed);
}

static void
fk_preview_pane_init (FkPreviewPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
