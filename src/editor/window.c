#include "editor/window.h"

#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/export/exporting.h"
#include "editor/files/opening.h"
#include "editor/files/recovery.h"
#include "editor/frame/frame.h"
#include "editor/import/importing.h"
#include "editor/rules/rules.h"
#include "editor/settings.h"

enum { DEFAULT_WIDTH = 1360, DEFAULT_HEIGHT = 860 };

struct _FkWindow {
  GtkWindow parent;
  FkSession *session;
  FkFileController *files;

  GtkBox *content;
  GtkPopoverMenuBar *menu_bar;
  GtkOverlay *overlay;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (FkWindow, fk_window, GTK_TYPE_WINDOW)

static void
show_page (FkWindow *self)
{
  gtk_stack_set_visible_child_name (self->pages,
                                    fk_session_has_project (self->session) ? "workspace" : "welcome");
}

static void
show_title (FkWindow *self)
{
  g_autofree char *title = fk_file_controller_title (self->files);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

static gboolean
on_drop (FkWindow *self, const GValue *value)
{
  for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    fk_open_file (self->files, file->data);
  return TRUE;
}

static void
accept_drops (FkWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->pages), GTK_EVENT_CONTROLLER (target));
}

static void
remember_size (GtkWindow *window)
{
  int width = 0;
  int height = 0;
  gtk_window_get_default_size (window, &width, &height);
  fk_setting_set ("window", "width", width);
  fk_setting_set ("window", "height", height);
  fk_setting_set ("window", "maximised", gtk_window_is_maximized (window));
}

static void
restore_size (GtkWindow *window)
{
  gtk_window_set_default_size (window, MAX (fk_setting_get ("window", "width", DEFAULT_WIDTH), 1),
                               MAX (fk_setting_get ("window", "height", DEFAULT_HEIGHT), 1));
  if (fk_setting_get ("window", "maximised", FALSE))
    gtk_window_maximize (window);
}

static gboolean
fk_window_close_request (GtkWindow *window)
{
  remember_size (window);
  return !fk_file_controller_let_window_close (FK_WINDOW (window)->files);
}

static void
fill_menu_bar (FkWindow *self)
{
  g_autoptr (GMenu) bar = g_menu_new ();
  for (FkMenu menu = 0; menu < FK_N_MENUS; menu++)
    g_menu_append_submenu (bar, fk_menu_title (menu), G_MENU_MODEL (fk_commands_menu (self->session, menu)));
  gtk_popover_menu_bar_set_menu_model (self->menu_bar, G_MENU_MODEL (bar));
}

/* Notices keep clear of the Problems pane. */
static gboolean
place_notices (GtkWidget *overlay, GtkWidget *notices, GdkRectangle *area, FkWorkspace *workspace)
{
  *area =
      (GdkRectangle){ .width = gtk_widget_get_width (overlay),
                      .height = gtk_widget_get_height (overlay) - fk_workspace_problems_height (workspace) };
  return TRUE;
}

/* Menus list their commands in the order in which they are added here. */
static void
add_parts (FkWindow *self)
{
  FkSession *session = self->session;
  fk_opening_commands_add (self->files);
  fk_file_controller_add_saving_commands (self->files);
  fk_importing_set_up (session);
  fk_exporting_set_up (session);
  fk_file_controller_add_closing_commands (self->files);
  fk_history_commands_add (session);
  gtk_stack_add_named (self->pages, fk_welcome_new (session), "welcome");
  GtkWidget *workspace = g_object_new (FK_TYPE_WORKSPACE, "session", session, NULL);
  gtk_stack_add_named (self->pages, workspace, "workspace");
  g_signal_connect (self->overlay, "get-child-position", G_CALLBACK (place_notices), workspace);
  gtk_overlay_add_overlay (self->overlay, g_object_new (FK_TYPE_NOTICE_BAR, "session", session, NULL));
  gtk_box_append (self->content, g_object_new (FK_TYPE_STATUS_BAR, "session", session, NULL));
  fk_rule_commands_add (session);
  fk_help_commands_add (session);
}

/* GTK hands over the pointer's moves as a frame begins, and runs no idle handler before it has drawn that. */
static void
fk_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (fk_window_parent_class)->realize (widget);
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "before-paint",
                           G_CALLBACK (fk_session_update_now), FK_WINDOW (widget)->session,
                           G_CONNECT_SWAPPED);
}

static void
fk_window_dispose (GObject *object)
{
  FkWindow *self = FK_WINDOW (object);
  if (self->session != NULL)
    g_object_run_dispose (G_OBJECT (self->session));
  G_OBJECT_CLASS (fk_window_parent_class)->dispose (object);
}

static void
fk_window_finalize (GObject *object)
{
  FkWindow *self = FK_WINDOW (object);
  FkFileController *files = self->files;
  FkSession *session = self->session;
  /* They outlast the window's own controllers, whose shortcuts lead to them. */
  G_OBJECT_CLASS (fk_window_parent_class)->finalize (object);
  g_object_unref (files);
  g_object_unref (session);
}

static void
fk_window_class_init (FkWindowClass *class)
{
  G_OBJECT_CLASS (class)->dispose = fk_window_dispose;
  G_OBJECT_CLASS (class)->finalize = fk_window_finalize;
  GTK_WINDOW_CLASS (class)->close_request = fk_window_close_request;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  widget->realize = fk_window_realize;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/window.ui");
  gtk_widget_class_bind_template_child (widget, FkWindow, content);
  gtk_widget_class_bind_template_child (widget, FkWindow, menu_bar);
  gtk_widget_class_bind_template_child (widget, FkWindow, overlay);
  gtk_widget_class_bind_template_child (widget, FkWindow, pages);
}

static void
fk_window_init (FkWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->session = fk_session_new (GTK_WINDOW (self));
  g_signal_connect_swapped (self->session, "notify::has-project", G_CALLBACK (show_page), self);
  fk_session_watch (self->session, "settled notify::file", G_CALLBACK (show_title), self);
  self->files = fk_file_controller_new (self->session);
}

static void
fill_window (FkWindow *self)
{
  add_parts (self);
  fk_commands_attach (self->session, GTK_WINDOW (self));
  fill_menu_bar (self);
  accept_drops (self);
  if (!gdk_display_is_composited (gdk_display_get_default ()))
    gtk_widget_add_css_class (GTK_WIDGET (self), "uncomposited");
}

FkWindow *
fk_window_new (GtkApplication *application, GFile *file)
{
  FkWindow *self = g_object_new (FK_TYPE_WINDOW, "application", application, NULL);
  /* A project loads while the window is made. Any other file needs a window for its dialog. */
  gboolean opens_early = file != NULL && fk_file_opens_unasked (file);
  if (opens_early)
    fk_open_file (self->files, file);
  fill_window (self);
  restore_size (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  if (file != NULL && !opens_early)
    fk_open_file (self->files, file);
  return self;
}

FkSession *
fk_window_session (FkWindow *self)
{
  return self->session;
}

void
fk_window_offer_recovery (FkWindow *self)
{
  fk_offer_recovery (self->files, NULL);
}
