#include <glib/gi18n.h>

#include "editor/canvas/canvas-private.h"
#include "editor/canvas/commands/commands.h"
#include "editor/canvas/render/level-marks.h"
#include "editor/canvas/render/rule-marks.h"
#include "editor/canvas/tool-options.h"
#include "editor/canvas/tools/handles.h"
#include "editor/canvas/tools/selection.h"
#include "editor/drawing.h"

enum { TICK_MS = 20, HIGHLIGHT_MS = 1500 };
/* Screen pixels by which a cell's outline, or a rough picture of it, may reach past it. */
enum { SPILL = 8 };

G_DEFINE_FINAL_TYPE (FkCanvas, fk_canvas, GTK_TYPE_WIDGET)

static void
redraw (FkCanvas *self)
{
  fk_tool_state_redraw (&self->tools);
}

static gboolean
animate (gpointer data)
{
  FkCanvas *self = data;
  if (!self->tools.options[FK_SHOW_ANIMATION] || !gtk_widget_get_mapped (data)
      || !fk_chunk_cache_is_animated (self->tools.chunks)) {
    self->animation_timer = 0;
    return G_SOURCE_REMOVE;
  }
  if (fk_chunk_cache_set_tick (self->tools.chunks, g_get_monotonic_time () / 1000 / TICK_MS))
    gtk_widget_queue_draw (data);
  return G_SOURCE_CONTINUE;
}

static FkScene
scene_of (FkCanvas *self, const FkLevel *level)
{
  const FkLayer *layer = fk_session_layer (self->session);
  const int *shows = self->tools.options;
  FkScene scene = { .level = level->record.id,
                    .wireframe = fk_session_wireframe (self->session),
                    .objects =
                        shows[FK_SHOW_OBJECTS] || fk_tool_current (self->session)->group == FK_TOOLS_OBJECTS,
                    .highlighted_layer = shows[FK_SHOW_HIGHLIGHT] && layer != NULL ? layer->record.id : 0,
                    .target = shows[FK_SHOW_TARGET] ? fk_session_target (self->session) : NULL,
                    .camera_y = fk_session_view (self->session).y };
  while (self->view.zoom * gtk_widget_get_scale_factor (GTK_WIDGET (self)) * (1 << scene.shrink) < 1)
    scene.shrink++;
  return scene;
}

static void
draw (FkCanvas *self, cairo_t *cr, const FkLevel *level, const FkScene *scene)
{
  GtkWidget *widget = GTK_WIDGET (self);
  FkViewport viewport = fk_canvas_view_viewport (&self->view);
  fk_chunk_cache_draw (self->tools.chunks, cr);
  if (self->tools.options[FK_SHOW_GRID])
    fk_mark_grid (cr, &viewport, level);
  fk_mark_box (cr, fk_pixels_of ((FkArea){ 0, 0, level->width, level->height }), 0x9a9996, 0);
  fk_mark_water (cr, &viewport, self->session, widget);

  cairo_save (cr);
  g_signal_emit_by_name (self->session, "draw-overlay", cr, &viewport);
  cairo_restore (cr);
  cairo_new_path (cr);

  if (scene->objects) {
    fk_mark_start (cr, level);
    fk_mark_objects (cr, &viewport, self->session, widget);
    fk_mark_rules (cr, &viewport, self->session, widget);
    fk_mark_selected_objects (cr, &viewport, fk_session_document (self->session),
                              fk_session_selected_objects (self->session));
  }
  fk_selection_draw (&self->tools, cr, &viewport);
  fk_tool_state_draw (&self->tools, cr, &viewport);
  fk_handles_draw (&self->tools, cr);
  self->input.frame_tab = fk_mark_frame (
      cr, &viewport, self->tools.options[FK_SHOW_FRAME] ? fk_session_view (self->session) : (FkArea){ 0 },
      widget);
  if (self->highlight_timer != 0)
    fk_mark_box (cr, fk_pixels_of ((FkArea){ self->highlight.x - 1, self->highlight.y - 1, 3, 3 }),
                 FK_PATH_COLOUR, 0.25);
  g_signal_emit_by_name (self->session, "draw-notes", cr, &viewport);
}

static cairo_region_t *
damage_on_screen (FkCanvas *self)
{
  if (self->tools.damage == NULL)
    return NULL;
  cairo_region_t *pixels = cairo_region_create ();
  double size = FK_TILE_SIZE * self->view.zoom;
  for (int i = 0; i < cairo_region_num_rectangles (self->tools.damage); i++) {
    FkArea cells = fk_rectangle_of (self->tools.damage, i);
    FkArea area = { (int) (cells.x * size) - SPILL, (int) (cells.y * size) - SPILL,
                    (int) (cells.width * size) + 2 * SPILL, (int) (cells.height * size) + 2 * SPILL };
    cairo_region_union_rectangle (pixels, FK_RECTANGLE (area));
  }
  FkPoint scroll = fk_canvas_view_scroll (&self->view);
  cairo_region_translate (pixels, -scroll.x, -scroll.y);
  return pixels;
}

static void
fk_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FkCanvas *self = FK_CANVAS (widget);
  const FkLevel *level = fk_session_level (self->session);
  if (level == NULL)
    return;

  FkScene scene = scene_of (self, level);
  if (!self->tools.options[FK_SHOW_ANIMATION])
    fk_chunk_cache_set_tick (self->tools.chunks, 0);
  if (!fk_chunk_cache_compose (self->tools.chunks, &scene, fk_canvas_view_viewport (&self->view).visible,
                               self->tools.damage))
    fk_draw_next_frame_too (widget);

  cairo_region_t *damage = damage_on_screen (self);
  cairo_t *cr = fk_backing_store_begin (self->backing_store, widget, damage);
  cairo_region_destroy (damage);
  cairo_region_destroy (self->tools.damage);
  self->tools.damage = cairo_region_create ();
  FkPoint scroll = fk_canvas_view_scroll (&self->view);
  cairo_translate (cr, -scroll.x, -scroll.y);
  cairo_scale (cr, self->view.zoom, self->view.zoom);
  draw (self, cr, level, &scene);
  fk_backing_store_end (self->backing_store, cr, snapshot);

  if (self->animation_timer == 0 && self->tools.options[FK_SHOW_ANIMATION]
      && fk_chunk_cache_is_animated (self->tools.chunks))
    self->animation_timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, TICK_MS, animate, self, NULL);
}

/* Following the session. */

/* An open gesture was the last document's. A list that had the focus would keep Ctrl+A and the
 * arrows from the canvas. */
static void
on_document (FkCanvas *self)
{
  self->view.level = 0;
  self->tools.has_gesture = FALSE;
  if (fk_session_has_project (self->session))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_level (FkCanvas *self)
{
  fk_tool_state_cancel (&self->tools);
  fk_selection_set (&self->tools, NULL);
  self->tools.has_line_start = FALSE;
}

static void
on_edited (FkCanvas *self, FkKind kind)
{
  /* The prefab's piece is a copy, which is taken again. */
  if (kind != FK_EDITED_CELLS && kind != FK_KIND_LEVEL && !fk_schema_of (kind)->in_level)
    self->tools.prefab = 0;
  /* The chunk cache knows which cells have changed. */
  if (kind == FK_EDITED_CELLS)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  else
    redraw (self);
}

/* The target's colours are fitted again only now. */
static void
on_settled (FkCanvas *self)
{
  fk_selection_follow_document (&self->tools);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_stamp_chosen (FkCanvas *self)
{
  const FkTool *tool = fk_tool_current (self->session);
  if (tool->takes_stamp == NULL || !tool->takes_stamp (&self->tools))
    fk_session_set_tool (self->session, "stamp");
}

static void
end_moves (FkCanvas *self)
{
  if (self->tools.dragging == NULL)
    fk_selection_end_moves (&self->tools);
}

static void
update_tool (FkCanvas *self)
{
  fk_tool_state_update (&self->tools);
}

static void
update_input (FkCanvas *self)
{
  fk_canvas_input_update (&self->input);
}

static void
update_view (FkCanvas *self)
{
  fk_canvas_view_update (&self->view);
}

static void
on_look_at (FkCanvas *self, int x, int y)
{
  update_view (self);
  fk_canvas_view_look_at (&self->view, x, y);
  self->view.shows_start = FALSE;
}

static void
end_highlight (gpointer data)
{
  FK_CANVAS (data)->highlight_timer = 0;
  redraw (data);
}

static void
on_go_to (FkCanvas *self, int x, int y)
{
  on_look_at (self, x * FK_TILE_SIZE + FK_TILE_SIZE / 2, y * FK_TILE_SIZE + FK_TILE_SIZE / 2);
  self->highlight = (FkPoint){ x, y };
  g_clear_handle_id (&self->highlight_timer, g_source_remove);
  self->highlight_timer = g_timeout_add_once (HIGHLIGHT_MS, end_highlight, self);
  redraw (self);
}

#define WATCH_CHOICES \
  "notify::tool notify::terrain-set notify::terrain notify::object-type notify::prefab notify::layer " \
  "notify::selected-layers notify::stamp notify::selected-cells "

static void
follow_session (FkCanvas *self)
{
  FkSession *session = self->session;
  g_signal_connect_object (session, "notify::document", G_CALLBACK (on_document), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::level", G_CALLBACK (on_level), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::selected-layers", G_CALLBACK (end_moves), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "settled", G_CALLBACK (on_settled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "stamp-chosen", G_CALLBACK (on_stamp_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "go-to", G_CALLBACK (on_go_to), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "look-at", G_CALLBACK (on_look_at), self, G_CONNECT_SWAPPED);
  fk_session_watch (session, "notify::level edited::level", G_CALLBACK (update_view), self);
  fk_session_watch (session, WATCH_CHOICES "edited", G_CALLBACK (update_tool), self);
  fk_session_watch (session, "notify::tool notify::viewport", G_CALLBACK (update_input), self);
  fk_session_watch (session,
                    WATCH_CHOICES "notify::level notify::selected-objects notify::wireframe notify::view "
                                  "overlay-changed",
                    G_CALLBACK (redraw), self);
}

/* The widget. */

static void
open_menu (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FkCanvas *self = FK_CANVAS (widget);
  graphene_point_t at = self->input.pointer;
  const char *name = fk_tool_current (self->session)->group == FK_TOOLS_OBJECTS ? "objects" : "cells";
  g_object_set (self->menu, "menu-model", gtk_builder_get_object (self->menus, name), "pointing-to",
                &(GdkRectangle){ (int) at.x, (int) at.y, 1, 1 }, NULL);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FkPoint way;
  gboolean further = FALSE;
  g_variant_get (parameter, "(iib)", &way.x, &way.y, &further);
  fk_canvas_input_move (&FK_CANVAS (widget)->input, way, further);
}

static void
add_actions (GtkWidgetClass *class)
{
  static const struct {
    guint key;
    int x, y;
  } arrows[] = {
    { GDK_KEY_Left, -1, 0 }, { GDK_KEY_Right, 1, 0 }, { GDK_KEY_Up, 0, -1 }, { GDK_KEY_Down, 0, 1 }
  };

  gtk_widget_class_install_action (class, "menu.popup", NULL, open_menu);
  gtk_widget_class_add_binding_action (class, GDK_KEY_Menu, 0, "menu.popup", NULL);
  gtk_widget_class_add_binding_action (class, GDK_KEY_F10, GDK_SHIFT_MASK, "menu.popup", NULL);
  gtk_widget_class_install_action (class, "canvas.move", "(iib)", move);
  for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++)
    for (gboolean further = FALSE; further <= TRUE; further++)
      gtk_widget_class_add_binding_action (class, arrows[i].key, further ? GDK_SHIFT_MASK : 0, "canvas.move",
                                           "(iib)", arrows[i].x, arrows[i].y, further);
}

static void
fk_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  update_view (FK_CANVAS (widget));
  gtk_popover_present (GTK_POPOVER (FK_CANVAS (widget)->menu));
}

/* Such as the font of the tags. */
static void
fk_canvas_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (fk_canvas_parent_class)->system_setting_changed (widget, setting);
  redraw (FK_CANVAS (widget));
}

static void
fk_canvas_dispose (GObject *object)
{
  FkCanvas *self = FK_CANVAS (object);
  g_clear_handle_id (&self->animation_timer, g_source_remove);
  g_clear_handle_id (&self->highlight_timer, g_source_remove);
  g_clear_handle_id (&self->input.edge_timer, g_source_remove);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  G_OBJECT_CLASS (fk_canvas_parent_class)->dispose (object);
}

static void
fk_canvas_finalize (GObject *object)
{
  FkCanvas *self = FK_CANVAS (object);
  fk_tool_state_clear (&self->tools);
  fk_canvas_view_clear (&self->view);
  fk_backing_store_free (self->backing_store);
  g_object_unref (self->menus);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fk_canvas_parent_class)->finalize (object);
}

static void
fk_canvas_class_init (FkCanvasClass *class)
{
  G_OBJECT_CLASS (class)->dispose = fk_canvas_dispose;
  G_OBJECT_CLASS (class)->finalize = fk_canvas_finalize;
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  widget->snapshot = fk_canvas_snapshot;
  widget->system_setting_changed = fk_canvas_system_setting_changed;
  widget->size_allocate = fk_canvas_size_allocate;
  gtk_widget_class_set_css_name (widget, "canvas");
  gtk_widget_class_set_accessible_role (widget, GTK_ACCESSIBLE_ROLE_IMG);
  add_actions (widget);
}

static void
fk_canvas_init (FkCanvas *self)
{
  self->menus = gtk_builder_new_from_resource ("/org/firkin/Firkin/canvas/menus.ui");
  self->menu = g_object_new (GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
  self->backing_store = fk_backing_store_new ();
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Canvas"), -1);
}

/* Or a list would have the keys until the pointer came here. */
static void
take_focus (FkCanvas *self)
{
  if (fk_session_has_project (self->session))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static FkCanvas *
fk_canvas_new (FkSession *session)
{
  FkCanvas *self = g_object_new (FK_TYPE_CANVAS, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE,
                                 "width-request", 160, "height-request", 120, NULL);
  self->session = g_object_ref (session);
  fk_session_watch (session, "notify::has-project", G_CALLBACK (take_focus), self);
  fk_tool_state_init (&self->tools, session, GTK_WIDGET (self));
  fk_add_clipboard_commands (&self->tools);
  fk_add_tool_commands (&self->tools);
  fk_add_option_commands (&self->tools);
  fk_add_selection_commands (&self->tools);
  fk_add_stamp_commands (&self->tools);
  fk_commands_add_submenu (session, FK_MENU_EDIT, FK_MENU_TOOLS);
  fk_commands_add_submenu (session, FK_MENU_EDIT, FK_MENU_STAMP);
  fk_canvas_view_init (&self->view, session, GTK_WIDGET (self));
  fk_canvas_input_init (&self->input, &self->view, &self->tools, self->menu);
  for (GtkOrientation way = 0; way < 2; way++) {
    g_signal_connect_object (self->view.scroll[way], "changed", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
    g_signal_connect_object (self->view.scroll[way], "value-changed", G_CALLBACK (redraw), self,
                             G_CONNECT_SWAPPED);
  }
  follow_session (self);
  return self;
}

GtkWidget *
fk_canvas_pane_new (FkSession *session)
{
  FkCanvas *canvas = fk_canvas_new (session);
  GtkAdjustment **scroll = canvas->view.scroll;
  GtkGrid *pane = GTK_GRID (gtk_grid_new ());
  gtk_grid_attach (pane, g_object_new (FK_TYPE_TOOL_OPTIONS, "session", session, NULL), 0, 0, 2, 1);
  gtk_grid_attach (pane, GTK_WIDGET (canvas), 0, 1, 1, 1);
  gtk_grid_attach (pane, gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, scroll[GTK_ORIENTATION_VERTICAL]), 1, 1,
                   1, 1);
  gtk_grid_attach (pane, gtk_scrollbar_new (GTK_ORIENTATION_HORIZONTAL, scroll[GTK_ORIENTATION_HORIZONTAL]),
                   0, 2, 1, 1);
  return GTK_WIDGET (pane);
}
