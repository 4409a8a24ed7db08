#include <glib/gi18n.h>

#include "editor/art/art-pane.h"
#include "editor/canvas/canvas.h"
#include "editor/commands.h"
#include "editor/frame/frame.h"
#include "editor/frame/split.h"
#include "editor/preview/preview-panel.h"
#include "editor/problems/problems-panel.h"
#include "editor/settings.h"
#include "editor/side/side.h"

struct _FkWorkspace {
  FkSessionBox parent;
  FkSession *session;
  GtkWidget *panes[FK_N_PANES];
  GtkWidget *lists; /* the box of the first three */
  GtkOverlay *overlay;
  GtkStack *centre;
  GtkPaned *left_split, *right_split, *minimap_split, *problems_split, *preview_split;
  gboolean shows_canvas_alone;
  GtkWidget *preview;        /* in its pane, or in its window */
  GtkWindow *preview_window; /* while it has one */
};

G_DEFINE_FINAL_TYPE (FkWorkspace, fk_workspace, FK_TYPE_SESSION_BOX)

static const char *const pane_names[FK_N_PANES] = { "levels",   "layers",  "properties", "minimap",
                                                    "problems", "preview", "art" };

static gboolean
is_wanted (FkPane pane)
{
  return fk_setting_get ("panes", pane_names[pane], TRUE) != 0;
}

static void
show_panes (FkWorkspace *self)
{
  for (FkPane pane = 0; pane < FK_N_PANES; pane++)
    gtk_widget_set_visible (self->panes[pane],
                            is_wanted (pane) && !self->shows_canvas_alone
                                && (pane != FK_PANE_PREVIEW || self->preview_window == NULL));
  gtk_widget_set_visible (self->lists, gtk_widget_get_visible (self->panes[FK_PANE_LEVELS])
                                           || gtk_widget_get_visible (self->panes[FK_PANE_LAYERS])
                                           || gtk_widget_get_visible (self->panes[FK_PANE_PROPERTIES]));
  fk_session_queue_update (self->session);
}

static void
on_reveal (FkWorkspace *self, FkPane pane)
{
  if (pane == FK_PANE_PREVIEW && self->preview_window != NULL) {
    gtk_window_present (self->preview_window);
    return;
  }
  fk_setting_set ("panes", pane_names[pane], TRUE);
  self->shows_canvas_alone = FALSE;
  show_panes (self);
}

static gboolean
pane_is_wanted (const FkCall *call)
{
  return is_wanted (call->value);
}

static void
toggle_pane (const FkCall *call)
{
  fk_setting_set ("panes", pane_names[call->value], !is_wanted (call->value));
  show_panes (call->data);
}

static gboolean
shows_canvas_alone (const FkCall *call)
{
  return FK_WORKSPACE (call->data)->shows_canvas_alone;
}

static void
toggle_canvas_alone (const FkCall *call)
{
  FkWorkspace *self = call->data;
  self->shows_canvas_alone = !self->shows_canvas_alone;
  show_panes (self);
}

static void
dock_preview (FkWorkspace *self)
{
  g_autoptr (GtkWidget) preview = g_object_ref (self->preview);
  int width = 0;
  int height = 0;
  gtk_window_get_default_size (self->preview_window, &width, &height);
  fk_setting_set ("preview-window", "width", width);
  fk_setting_set ("preview-window", "height", height);
  gtk_window_set_child (self->preview_window, NULL);
  g_clear_pointer (&self->preview_window, gtk_window_destroy);
  gtk_box_append (GTK_BOX (self->panes[FK_PANE_PREVIEW]), preview);
  show_panes (self);
}

static gboolean
on_preview_window_closed (FkWorkspace *self)
{
  fk_setting_set ("preview-window", "open", FALSE);
  dock_preview (self);
  return TRUE;
}

static void
float_preview (FkWorkspace *self)
{
  g_autoptr (GtkWidget) preview = g_object_ref (self->preview);
  gtk_box_remove (GTK_BOX (self->panes[FK_PANE_PREVIEW]), preview);
  self->preview_window = g_object_new (GTK_TYPE_WINDOW, "title", _ ("Preview"), "child", preview,
                                       "transient-for", fk_session_window (self->session), NULL);
  gtk_window_set_default_size (self->preview_window, MAX (fk_setting_get ("preview-window", "width", 720), 1),
                               MAX (fk_setting_get ("preview-window", "height", 640), 1));
  fk_commands_attach (self->session, self->preview_window);
  g_signal_connect_swapped (self->preview_window, "close-request", G_CALLBACK (on_preview_window_closed),
                            self);
  gtk_window_present (self->preview_window);
  show_panes (self);
}

static gboolean
preview_floats (const FkCall *call)
{
  return FK_WORKSPACE (call->data)->preview_window != NULL;
}

static void
toggle_preview_window (const FkCall *call)
{
  fk_setting_set ("preview-window", "open", !preview_floats (call));
  if (preview_floats (call))
    dock_preview (call->data);
  else
    float_preview (call->data);
}

static gboolean
is_dark (const FkCall *call)
{
  gboolean dark = FALSE;
  g_object_get (gtk_settings_get_default (), "gtk-application-prefer-dark-theme", &dark, NULL);
  return dark;
}

static void
set_dark (gboolean dark)
{
  g_object_set (gtk_settings_get_default (), "gtk-application-prefer-dark-theme", dark, NULL);
}

static void
toggle_dark (const FkCall *call)
{
  fk_setting_set ("window", "dark", !is_dark (call));
  set_dark (!is_dark (call));
}

static void
add_commands (FkWorkspace *self)
{
  static const FkCommand panes[] = {
    { "show-levels", N_ ("_Levels"), NULL, toggle_pane, NULL, pane_is_wanted, FK_PANE_LEVELS },
    { "show-layers", N_ ("L_ayers"), NULL, toggle_pane, NULL, pane_is_wanted, FK_PANE_LAYERS },
    { "show-properties", N_ ("P_roperties"), NULL, toggle_pane, NULL, pane_is_wanted, FK_PANE_PROPERTIES },
    { "show-minimap", N_ ("_Minimap"), NULL, toggle_pane, NULL, pane_is_wanted, FK_PANE_MINIMAP },
    { "show-problems", N_ ("Pr_oblems"), NULL, toggle_pane, NULL, pane_is_wanted, FK_PANE_PROBLEMS },
    { "show-preview", N_ ("_Preview"), NULL, toggle_pane, NULL, pane_is_wanted, FK_PANE_PREVIEW },
    { "show-art", N_ ("_Tiles and Art"), NULL, toggle_pane, NULL, pane_is_wanted, FK_PANE_ART },
  };
  static const FkCommand view[] = {
    { "canvas-alone", N_ ("_Canvas Alone"), "F9", toggle_canvas_alone, NULL, shows_canvas_alone },
    { "dark", N_ ("_Dark Theme"), NULL, toggle_dark, NULL, is_dark, .without_project = TRUE },
  };
  static const FkCommand preview[] = {
    { "preview-window", N_ ("In a _Window of Its Own"), NULL, toggle_preview_window, NULL, preview_floats },
  };
  fk_commands_add (self->session, FK_MENU_PANES, panes, G_N_ELEMENTS (panes), self);
  fk_commands_add_submenu (self->session, FK_MENU_VIEW, FK_MENU_PANES);
  fk_commands_add (self->session, FK_MENU_VIEW, view, G_N_ELEMENTS (view), self);
  fk_commands_add (self->session, FK_MENU_PREVIEW, preview, G_N_ELEMENTS (preview), self);
}

static void
place_preview (FkWorkspace *self)
{
  gboolean floats =
      fk_session_has_project (self->session) && fk_setting_get ("preview-window", "open", FALSE);
  if (floats && self->preview_window == NULL)
    float_preview (self);
  else if (!floats && self->preview_window != NULL)
    dock_preview (self);
}

static void
fk_workspace_dispose (GObject *object)
{
  g_clear_pointer (&FK_WORKSPACE (object)->preview_window, gtk_window_destroy);
  G_OBJECT_CLASS (fk_workspace_parent_class)->dispose (object);
}

static void
fk_workspace_set_up (FkSessionBox *box, FkSession *session)
{
  FkWorkspace *self = FK_WORKSPACE (box);
  self->session = session;
  gtk_stack_add_named (self->centre, fk_canvas_pane_new (session), "canvas");
  gtk_box_append (GTK_BOX (self->panes[FK_PANE_MINIMAP]), fk_minimap_new (session));
  gtk_box_append (GTK_BOX (self->panes[FK_PANE_PROBLEMS]), fk_problems_panel_new (session));
  gtk_box_append (GTK_BOX (self->panes[FK_PANE_ART]), fk_art_pane_new (session));
  self->preview = fk_preview_panel_new (session);
  gtk_box_append (GTK_BOX (self->panes[FK_PANE_PREVIEW]), self->preview);
  add_commands (self);
  fk_commands_describe_buttons (session, GTK_WIDGET (self));
  show_panes (self);
  set_dark (fk_setting_get ("window", "dark", is_dark (NULL)) != 0);

  g_signal_connect_object (session, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::document", G_CALLBACK (place_preview), self, G_CONNECT_SWAPPED);
}

static void
fk_workspace_class_init (FkWorkspaceClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_workspace_set_up;
  G_OBJECT_CLASS (class)->dispose = fk_workspace_dispose;
  g_type_ensure (FK_TYPE_LAYERS_PANE);
  g_type_ensure (FK_TYPE_LEVELS_PANE);
  g_type_ensure (FK_TYPE_LEVEL_TABS);
  g_type_ensure (FK_TYPE_PROPERTIES_PANE);
  g_type_ensure (FK_TYPE_TOOLBAR);

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/frame/workspace.ui");
  gtk_widget_class_bind_template_child (widget, FkWorkspace, lists);
  gtk_widget_class_bind_template_child (widget, FkWorkspace, overlay);
  gtk_widget_class_bind_template_child (widget, FkWorkspace, centre);
  gtk_widget_class_bind_template_child (widget, FkWorkspace, left_split);
  gtk_widget_class_bind_template_child (widget, FkWorkspace, right_split);
  gtk_widget_class_bind_template_child (widget, FkWorkspace, minimap_split);
  gtk_widget_class_bind_template_child (widget, FkWorkspace, problems_split);
  gtk_widget_class_bind_template_child (widget, FkWorkspace, preview_split);
  for (FkPane pane = 0; pane < FK_N_PANES; pane++)
    gtk_widget_class_bind_template_child_full (
        widget, pane_names[pane], FALSE,
        (gssize) (offsetof (FkWorkspace, panes) + pane * sizeof (GtkWidget *)));
}

static void
fk_workspace_init (FkWorkspace *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fk_split_set_up (self->left_split, 260);
  fk_split_set_up (self->right_split, 390);
  fk_split_set_up (self->minimap_split, 90);
  fk_split_set_up (self->problems_split, 110);
  fk_split_set_up (self->preview_split, 330);
}
