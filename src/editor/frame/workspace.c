#include <glib/gi18n.h>

#include "editor/art/art-pane.h"
#include "editor/canvas/canvas.h"
#include "editor/commands.h"
#include "editor/frame/frame.h"
#include "editor/frame/split.h"
#include "editor/preview/preview-pane.h"
#include "editor/problems/problems-pane.h"
#include "editor/settings.h"
#include "editor/side/side.h"

struct _FkWorkspace {
  FkSessionBox parent;
  GtkWidget *panes[FK_N_PANES];
  GtkWidget *lists; /* the box of the first three */
  GtkBox *canvas_column;
  GtkStack *play_area;
  GtkPaned *left_split, *right_split, *minimap_split, *problems_split, *preview_split;
  gboolean shows_canvas_alone;
};

G_DEFINE_FINAL_TYPE (FkWorkspace, fk_workspace, FK_TYPE_SESSION_BOX)

static const char *const pane_names[FK_N_PANES] = { "levels",   "layers",  "properties", "minimap",
                                                    "problems", "preview", "art" };

static gboolean
is_wanted (FkPane pane)
{
  return fk_setting_get ("panes", pane_names[pane], TRUE) != 0;
}

static gboolean
is_empty (FkWorkspace *self, FkPane pane)
{
  if (pane == FK_PANE_PREVIEW)
    return fk_preview_pane_is_detached (FK_PREVIEW_PANE (self->panes[pane]));
  return pane == FK_PANE_PROBLEMS && fk_problems_pane_is_empty (FK_PROBLEMS_PANE (self->panes[pane]));
}

int
fk_workspace_problems_height (FkWorkspace *self)
{
  GtkWidget *pane = self->panes[FK_PANE_PROBLEMS];
  return gtk_widget_get_mapped (pane) ? gtk_widget_get_height (pane) : 0;
}

static void
show_panes (FkWorkspace *self)
{
  for (FkPane pane = 0; pane < FK_N_PANES; pane++)
    gtk_widget_set_visible (self->panes[pane],
                            is_wanted (pane) && !self->shows_canvas_alone && !is_empty (self, pane));
  gtk_widget_set_visible (self->lists, gtk_widget_get_visible (self->panes[FK_PANE_LEVELS])
                                           || gtk_widget_get_visible (self->panes[FK_PANE_LAYERS])
                                           || gtk_widget_get_visible (self->panes[FK_PANE_PROPERTIES]));
  fk_session_queue_update (fk_session_of (self));
}

static void
on_reveal (FkWorkspace *self, FkPane pane)
{
  if (is_empty (self, pane))
    return;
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
  fk_commands_add (fk_session_of (self), FK_MENU_PANES, panes, G_N_ELEMENTS (panes), self);
  fk_commands_add_submenu (fk_session_of (self), FK_MENU_VIEW, FK_MENU_PANES);
  fk_commands_add (fk_session_of (self), FK_MENU_VIEW, view, G_N_ELEMENTS (view), self);
}

static void
fk_workspace_set_up (FkSessionBox *box, FkSession *session)
{
  FkWorkspace *self = FK_WORKSPACE (box);
  gtk_box_append (self->canvas_column, fk_canvas_pane_new (session));
  gtk_box_append (GTK_BOX (self->panes[FK_PANE_MINIMAP]), fk_minimap_new (session));
  gtk_box_append (GTK_BOX (self->panes[FK_PANE_ART]), fk_art_pane_new (session));
  fk_preview_pane_set_play_area (FK_PREVIEW_PANE (self->panes[FK_PANE_PREVIEW]), self->play_area);
  add_commands (self);
  fk_commands_describe_buttons (session, GTK_WIDGET (self));
  show_panes (self);
  set_dark (fk_setting_get ("window", "dark", is_dark (NULL)) != 0);

  g_signal_connect_object (session, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
}

static void
fk_workspace_class_init (FkWorkspaceClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_workspace_set_up;
  g_type_ensure (FK_TYPE_LAYERS_PANE);
  g_type_ensure (FK_TYPE_LEVELS_PANE);
  g_type_ensure (FK_TYPE_LEVEL_TABS);
  g_type_ensure (FK_TYPE_PREVIEW_PANE);
  g_type_ensure (FK_TYPE_PROBLEMS_PANE);
  g_type_ensure (FK_TYPE_PROPERTIES_PANE);
  g_type_ensure (FK_TYPE_TOOLBAR);

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/frame/workspace.ui");
  gtk_widget_class_bind_template_child (widget, FkWorkspace, lists);
  gtk_widget_class_bind_template_child (widget, FkWorkspace, canvas_column);
  gtk_widget_class_bind_template_child (widget, FkWorkspace, play_area);
  gtk_widget_class_bind_template_callback (widget, show_panes);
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
  fk_split_set_up (self->left_split, 250);
  fk_split_set_up (self->right_split, 390);
  fk_split_set_up (self->minimap_split, 90);
  fk_split_set_up (self->problems_split, 110);
  fk_split_set_up (self->preview_split, 330);
}
