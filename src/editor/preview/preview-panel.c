#include "editor/preview/preview-panel.h"

#include <glib/gi18n.h>

#include "base/files.h"
#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/files/overwriting.h"
#include "editor/preview/barrel-inspector.h"
#include "editor/preview/game-commands.h"
#include "editor/preview/game-controls.h"
#include "editor/preview/gradient-strip.h"
#include "editor/preview/monitor.h"
#include "editor/preview/readouts.h"
#include "editor/preview/sprite-channels.h"
#include "editor/settings.h"

enum { INSPECTOR_WIDTH = 1340, INSPECTOR_HEIGHT = 700, N_SPEEDS = 4 };

G_DECLARE_FINAL_TYPE (FkPreviewPanel, fk_preview_panel, FK, PREVIEW_PANEL, GtkBox)

struct _FkPreviewPanel {
  GtkBox parent;
  FkSession *session;
  FkLive *live;
  GtkWidget *monitor, *inspector;
  gboolean was_docked; /* before the inspector opened */
  int width_before, height_before;
};

G_DEFINE_FINAL_TYPE (FkPreviewPanel, fk_preview_panel, GTK_TYPE_BOX)

static FkLive *
live_of (const FkCall *call)
{
  return FK_PREVIEW_PANEL (call->data)->live;
}

static GtkWindow *
window_of (FkPreviewPanel *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* Play-tests. */

static gboolean
is_playing (const FkCall *call)
{
  return fk_live_is_playing (live_of (call));
}

static FkPoint
starting_point (FkSession *session)
{
  const FkLevel *level = fk_session_level (session);
  FkPoint pointer = { 0 };
  if (fk_session_pointer (session, &pointer) && pointer.x >= 0 && pointer.y >= 0
      && pointer.x < level->width * FK_TILE_SIZE && pointer.y < level->height * FK_TILE_SIZE)
    return pointer;
  return (FkPoint){ level->start_x, level->start_y };
}

static void
toggle_play (const FkCall *call)
{
  FkPreviewPanel *self = call->data;
  if (is_playing (call)) {
    fk_live_stop_play (self->live);
    return;
  }
  FkPoint feet = starting_point (call->session);
  fk_live_start_play (self->live, &feet);
  fk_monitor_take_controls (FK_MONITOR (self->monitor));
}

static void
restart_play (const FkCall *call)
{
  fk_live_restart_play (live_of (call));
  fk_monitor_take_controls (FK_MONITOR (FK_PREVIEW_PANEL (call->data)->monitor));
}

static void
on_replay_written (GFile *file, gpointer owner)
{
  FkPreviewPanel *self = owner;
  g_autofree char *name = fk_file_name (file);
  if (fk_live_recording_is_outdated (self->live))
    fk_session_notice (self->session,
                       _ ("Saved %s. The project has changed since, so it may play differently."), name);
  else
    fk_session_notice (self->session, _ ("Saved %s."), name);
}

static void choose_replay_file (gpointer owner);

static void
write_replay (GFile *file, gpointer owner)
{
  static const FkChosenWrite how = { N_ ("Could not save the replay"), on_replay_written,
                                     choose_replay_file };
  FkPreviewPanel *self = owner;
  g_autofree char *text = fk_live_recording (self->live);
  if (text == NULL)
    return;
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  fk_write_chosen (self->session, file, bytes, &how, self);
}

static void
choose_replay_file (gpointer owner)
{
  FkPreviewPanel *self = owner;
  GFile *project = fk_session_file (self->session);
  g_autoptr (GFile) folder = project != NULL ? g_file_get_parent (project) : NULL;
  FkFileQuestion question = { _ ("Save the Play-test as a Replay"), FK_CHOOSE_TO_SAVE,
                              .suggested_name = "play-test.replay", .folder = folder };
  fk_choose_file (window_of (self), &question, write_replay, self);
}

static gboolean
has_recording (const FkCall *call)
{
  return fk_live_recorder (live_of (call)) != NULL;
}

static void
save_replay (const FkCall *call)
{
  fk_live_stop_play (live_of (call));
  choose_replay_file (call->data);
}

/* Switches. */

static gboolean
is_on (const FkCall *call)
{
  return fk_live_is_on (live_of (call), call->value);
}

static void
toggle (const FkCall *call)
{
  fk_live_switch (live_of (call), call->value, !is_on (call));
}

static void
step (const FkCall *call)
{
  fk_live_step (live_of (call));
}

/* The inspector needs more room than the pane has, so the panel moves to its own window for it. */

static gboolean
is_docked (FkPreviewPanel *self)
{
  return window_of (self) == fk_session_window (self->session);
}

static gboolean
is_inspecting (const FkCall *call)
{
  return gtk_widget_get_visible (FK_PREVIEW_PANEL (call->data)->inspector);
}

static void
open_inspector (FkPreviewPanel *self)
{
  self->was_docked = is_docked (self);
  if (self->was_docked)
    fk_commands_run (self->session, "preview-window");
  gtk_window_get_default_size (window_of (self), &self->width_before, &self->height_before);
  gtk_window_set_default_size (window_of (self), MAX (self->width_before, INSPECTOR_WIDTH),
                               MAX (self->height_before, INSPECTOR_HEIGHT));
  gtk_widget_set_visible (self->inspector, TRUE);
}

static void
toggle_inspector (const FkCall *call)
{
  FkPreviewPanel *self = call->data;
  if (!is_inspecting (call)) {
    open_inspector (self);
    return;
  }
  gtk_widget_set_visible (self->inspector, FALSE);
  gtk_window_set_default_size (window_of (self), self->width_before, self->height_before);
  if (self->was_docked)
    fk_commands_run (self->session, "preview-window");
}

static void
on_root_changed (FkPreviewPanel *self)
{
  if (window_of (self) != NULL && is_docked (self))
    gtk_widget_set_visible (self->inspector, FALSE);
}

static void
add_commands (FkPreviewPanel *self)
{
  static const FkCommand playing[] = {
    { "play-test", N_ ("_Play-test"), "F5", toggle_play, fk_call_has_level, is_playing,
      .icon = "input-gaming-symbolic" },
    { "restart-play", N_ ("R_estart Play-test"), "<Control><Shift>F5", restart_play, is_playing },
    { "save-replay", N_ ("Save Play-test as _Replay…"), NULL, save_replay, has_recording,
      .icon = "media-record-symbolic" },
  };
  static const FkCommand pace[] = {
    { "preview-pause", N_ ("P_ause"), "F7", toggle, NULL, is_on, FK_LIVE_PAUSED,
      "media-playback-pause-symbolic" },
    { "preview-step", N_ ("_Step One Frame"), "<Shift>F7", step, .icon = "media-skip-forward-symbolic" },
    { "preview-slow", N_ ("Slow _Motion"), "<Shift>F5", toggle, NULL, is_on, FK_LIVE_SLOW,
      "preferences-system-time-symbolic" },
  };
  static const FkCommand looking[] = {
    { "preview-no-objects", N_ ("Hide _Objects"), NULL, toggle, NULL, is_on, FK_LIVE_HIDE_OBJECTS },
    { "preview-timing", N_ ("Show _Timing"), "<Shift>t", toggle, NULL, is_on, FK_LIVE_TIMING,
      "view-continuous-symbolic" },
    { "inspector", N_ ("Barrel _Inspector"), "F12", toggle_inspector, NULL, is_inspecting,
      .icon = "system-search-symbolic" },
  };
  fk_commands_add (self->session, FK_MENU_PREVIEW, playing, G_N_ELEMENTS (playing), self);
  fk_game_commands_add (FK_MONITOR (self->monitor));
  fk_commands_add (self->session, FK_MENU_PREVIEW, pace, G_N_ELEMENTS (pace), self);
  fk_commands_add (self->session, FK_MENU_PREVIEW, looking, G_N_ELEMENTS (looking), self);
  fk_commands_document_keys (self->session, FK_MENU_PREVIEW, _ ("Scroll, or move the hero"),
                             "Left Right Up Down");
  fk_commands_document_keys (self->session, FK_MENU_PREVIEW, _ ("Fire"), "space");
  fk_commands_document_keys (self->session, FK_MENU_PREVIEW, _ ("Stop the play-test"), "Escape");
}

/* Layout. */

static void
on_speed_chosen (GtkDropDown *choice, GParamSpec *property, FkLive *live)
{
  fk_live_set_speed (live, 1 << gtk_drop_down_get_selected (choice));
  fk_setting_set ("preview", "speed", (int) gtk_drop_down_get_selected (choice));
}

static GtkWidget *
new_speed_choice (FkLive *live)
{
  static const char *const speeds[N_SPEEDS + 1] = { N_ ("Speed ×1"), N_ ("Speed ×2"), N_ ("Speed ×4"),
                                                    N_ ("Speed ×8") };
  GtkWidget *choice = fk_describe (fk_choice (speeds), _ ("Scrolling speed"), NULL);
  gtk_widget_set_tooltip_text (choice,
                               _ ("How far the preview scrolls for a drag, the wheel or the arrow keys"));
  g_object_set (choice, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (on_speed_chosen), live, G_CONNECT_DEFAULT);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (choice),
                              CLAMP (fk_setting_get ("preview", "speed", 0), 0, N_SPEEDS - 1));
  return choice;
}

static GtkWidget *
new_button_row (FkPreviewPanel *self)
{
  static const char *const commands[] = { "play-test",    "save-replay",    "preview-pause", "preview-step",
                                          "preview-slow", "preview-timing", "inspector" };
  GtkWidget *row = fk_button_row ();
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_box_append (GTK_BOX (row), fk_command_button (self->session, commands[i]));
  gtk_box_append (GTK_BOX (row), new_speed_choice (self->live));
  return row;
}

static void
lay_out (FkPreviewPanel *self)
{
  self->inspector = fk_barrel_inspector_new (self->live);
  gtk_widget_set_visible (self->inspector, FALSE);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", self->monitor, NULL);
  gtk_widget_add_css_class (overlay, "preview-surround");
  fk_gradient_strip_add (self->live, GTK_OVERLAY (overlay), self->inspector);
  GtkWidget *marks = fk_sprite_marks_add (self->live, GTK_OVERLAY (overlay));
  fk_reports_add (self->live, GTK_OVERLAY (overlay));

  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *controls = fk_inspector_controls_new (self->live);
  gtk_box_append (GTK_BOX (column), overlay);
  gtk_box_append (GTK_BOX (column), new_button_row (self));
  gtk_box_append (GTK_BOX (column), fk_meter_new (self->live));
  gtk_box_append (GTK_BOX (column), controls);

  g_object_bind_property (self->inspector, "visible", controls, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->inspector, "visible", marks, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->inspector, "visible", column, "hexpand",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  gtk_box_append (GTK_BOX (self), column);
  gtk_box_append (GTK_BOX (self), self->inspector);
}

/* GTK 4.8 would leave the focus with the panel after it has moved to another window. */
static void
fk_preview_panel_unroot (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  if (focus != NULL && gtk_widget_is_ancestor (focus, widget))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  GTK_WIDGET_CLASS (fk_preview_panel_parent_class)->unroot (widget);
}

static void
fk_preview_panel_finalize (GObject *object)
{
  g_object_unref (FK_PREVIEW_PANEL (object)->live);
  G_OBJECT_CLASS (fk_preview_panel_parent_class)->finalize (object);
}

static void
fk_preview_panel_class_init (FkPreviewPanelClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_preview_panel_finalize;
  GTK_WIDGET_CLASS (class)->unroot = fk_preview_panel_unroot;

  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (style, "/org/firkin/Firkin/preview/preview.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
fk_preview_panel_init (FkPreviewPanel *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "preview-panel");
}

GtkWidget *
fk_preview_panel_new (FkSession *session)
{
  FkPreviewPanel *self = g_object_new (fk_preview_panel_get_type (), NULL);
  self->session = session;
  self->live = fk_live_new (session);
  self->monitor = fk_monitor_new (self->live);
  fk_game_controls_add (FK_MONITOR (self->monitor));
  add_commands (self);
  lay_out (self);
  g_signal_connect (self, "notify::root", G_CALLBACK (on_root_changed), NULL);
  return GTK_WIDGET (self);
}
