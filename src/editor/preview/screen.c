#include "editor/preview/screen.h"

#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/preview/game-controls.h"
#include "editor/preview/game-state.h"
#include "editor/preview/reports.h"

struct _FkScreen {
  FkSessionBox parent;
  GtkStack *home;
  GtkWidget *overlay, *monitor, *keys;
  GtkStack *play_area;
  GtkWindow *full_window; /* while it fills the desktop's screen */
};

G_DEFINE_FINAL_TYPE (FkScreen, fk_screen, FK_TYPE_SESSION_BOX)

/* GTK 4.8 would leave a window's focus with a widget that has moved to another. */
static void
move_to (FkScreen *self, GtkStack *stack)
{
  GtkStack *from = GTK_STACK (gtk_widget_get_parent (self->overlay));
  if (from == stack)
    return;
  g_autoptr (GtkWidget) overlay = g_object_ref (self->overlay);
  GtkWidget *other = gtk_widget_get_prev_sibling (overlay) != NULL ? gtk_widget_get_prev_sibling (overlay)
                                                                   : gtk_widget_get_next_sibling (overlay);
  gboolean had_focus = gtk_widget_is_focus (self->monitor);
  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (overlay), NULL);
  if (other != NULL)
    gtk_stack_set_visible_child (from, other);
  gtk_stack_remove (from, overlay);
  gtk_stack_add_child (stack, overlay);
  gtk_stack_set_visible_child (stack, overlay);
  if (had_focus && stack != self->home)
    gtk_widget_grab_focus (self->monitor);
}

static void
place (FkScreen *self)
{
  FkLive *live = fk_live_of (fk_session_of (self));
  gtk_widget_set_visible (self->keys, fk_live_game (live) == NULL);
  if (!fk_live_is_playing (live) && self->full_window != NULL)
    fk_screen_set_full (self, FALSE);
  else if (self->full_window != NULL)
    move_to (self, GTK_STACK (gtk_window_get_child (self->full_window)));
  else
    move_to (self, fk_live_is_playing (live) && self->play_area != NULL ? self->play_area : self->home);
}

void
fk_screen_take_controls (FkScreen *self)
{
  place (self);
  if (gtk_widget_get_parent (self->overlay) == GTK_WIDGET (self->home))
    fk_session_reveal (fk_session_of (self), FK_PANE_PREVIEW);
  gtk_widget_grab_focus (self->monitor);
}

static gboolean
on_close_request (FkScreen *self)
{
  fk_screen_set_full (self, FALSE);
  return TRUE;
}

void
fk_screen_set_full (FkScreen *self, gboolean is_full)
{
  FkSession *session = fk_session_of (self);
  GtkWindow *previous = g_steal_pointer (&self->full_window);
  if (is_full) {
    self->full_window =
        g_object_new (GTK_TYPE_WINDOW, "title", _ ("Play-test"), "child", gtk_stack_new (), "transient-for",
                      fk_session_window (session), "fullscreened", TRUE, NULL);
    fk_commands_attach (session, self->full_window);
    g_signal_connect_swapped (self->full_window, "close-request", G_CALLBACK (on_close_request), self);
  }
  place (self);
  if (is_full)
    gtk_window_present (self->full_window);
  g_clear_pointer (&previous, gtk_window_destroy);
  if (fk_live_is_playing (fk_live_of (session)))
    fk_screen_take_controls (self);
  fk_session_queue_update (session);
}

gboolean
fk_screen_is_full (FkScreen *self)
{
  return self->full_window != NULL;
}

void
fk_screen_set_play_area (FkScreen *self, GtkStack *play_area)
{
  self->play_area = play_area;
  place (self);
}

GtkOverlay *
fk_screen_overlay (FkScreen *self)
{
  return GTK_OVERLAY (self->overlay);
}

static void
fk_screen_set_up (FkSessionBox *box, FkSession *session)
{
  fk_game_controls_add (FK_MONITOR (FK_SCREEN (box)->monitor));
  fk_session_watch (session, "commands-changed", G_CALLBACK (place), box);
}

static void
fk_screen_dispose (GObject *object)
{
  g_clear_pointer (&FK_SCREEN (object)->full_window, gtk_window_destroy);
  fk_live_stop_play (fk_live_of (fk_session_of (object))); /* which ends a game's process */
  G_OBJECT_CLASS (fk_screen_parent_class)->dispose (object);
}

static void
fk_screen_class_init (FkScreenClass *class)
{
  G_OBJECT_CLASS (class)->dispose = fk_screen_dispose;
  FK_SESSION_BOX_CLASS (class)->set_up = fk_screen_set_up;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  g_type_ensure (FK_TYPE_GAME_STATE);
  g_type_ensure (FK_TYPE_MONITOR);
  g_type_ensure (FK_TYPE_REPORTS);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/preview/screen.ui");
  gtk_widget_class_bind_template_child (widget, FkScreen, home);
  gtk_widget_class_bind_template_child (widget, FkScreen, overlay);
  gtk_widget_class_bind_template_child (widget, FkScreen, monitor);
  gtk_widget_class_bind_template_child (widget, FkScreen, keys);
}

static void
fk_screen_init (FkScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
