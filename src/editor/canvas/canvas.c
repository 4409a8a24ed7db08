#include <glib/gi18n.h>

#include "editor/canvas/canvas-private.h"
#include "editor/canvas/marks.h"
#include "editor/drawing.h"

enum { TICK_MS = 20, BEACON_MS = 1500 };
/* Screen pixels by which a cell's outline, or a rough picture of it, may reach past it. */
enum { SPILL = 8 };

G_DEFINE_FINAL_TYPE (FkCanvas, fk_canvas, GTK_TYPE_WIDGET)

void
fk_canvas_redraw (FkCanvas *self)
{
  g_clear_pointer (&self->damage, cairo_region_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fk_canvas_redraw_cells (FkCanvas *self, FkArea cells)
{
  if (self->damage != NULL)
    cairo_region_union_rectangle (self->damage, FK_RECTANGLE (cells));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
animate (gpointer data)
{
  FkCanvas *self = data;
  if (!self->shows[FK_SHOW_ANIMATION] || !gtk_widget_get_mapped (data)
      || !fk_mosaic_is_animated (self->hand.mosaic)) {
    self->animation_timer = 0;
    return G_SOURCE_REMOVE;
  }
  if (fk_mosaic_set_tick (self->hand.mosaic, g_get_monotonic_time () / 1000 / TICK_MS))
    gtk_widget_queue_draw (data);
  return G_SOURCE_CONTINUE;
}

static FkScene
scene_of (FkCanvas *self, const FkLevel *level)
{
  const FkLayer *layer = fk_session_layer (self->session);
  FkScene scene = { .level = level->record.id,
                    .wireframe = fk_session_wireframe (self->session),
                    .objects = self->shows[FK_SHOW_OBJECTS] || fk_hand_holds_objects (&self->hand),
                    .highlighted_layer =
                        self->shows[FK_SHOW_HIGHLIGHT] && layer != NULL ? layer->record.id : 0 };
  while (self->zoom * gtk_widget_get_scale_factor (GTK_WIDGET (self)) * (1 << scene.shrink) < 1)
    scene.shrink++;
  return scene;
}

static void
draw (FkCanvas *self, cairo_t *cr, const FkLevel *level, const FkScene *scene)
{
  GtkWidget *widget = GTK_WIDGET (self);
  FkViewport viewport = fk_canvas_viewport (self);
  fk_mosaic_draw (self->hand.mosaic, cr);
  if (self->shows[FK_SHOW_GRID])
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
  }
  fk_hand_draw (&self->hand, cr, &viewport);
  self->frame_tab = fk_mark_frame (
      cr, &viewport, self->shows[FK_SHOW_FRAME] ? fk_session_view (self->session) : (FkArea){ 0 }, widget);
  if (self->beacon_timer != 0)
    fk_mark_box (cr, fk_pixels_of ((FkArea){ self->beacon.x - 1, self->beacon.y - 1, 3, 3 }), FK_PATH_COLOUR,
                 0.25);
}

static cairo_region_t *
damage_on_screen (FkCanvas *self)
{
  if (self->damage == NULL)
    return NULL;
  cairo_region_t *pixels = cairo_region_create ();
  double size = FK_TILE_SIZE * self->zoom;
  for (int i = 0; i < cairo_region_num_rectangles (self->damage); i++) {
    FkArea cells = fk_rectangle_of (self->damage, i);
    FkArea area = { (int) (cells.x * size) - SPILL, (int) (cells.y * size) - SPILL,
                    (int) (cells.width * size) + 2 * SPILL, (int) (cells.height * size) + 2 * SPILL };
    cairo_region_union_rectangle (pixels, FK_RECTANGLE (area));
  }
  cairo_region_translate (pixels, -fk_canvas_scroll (self, GTK_ORIENTATION_HORIZONTAL),
                          -fk_canvas_scroll (self, GTK_ORIENTATION_VERTICAL));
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
  if (!self->shows[FK_SHOW_ANIMATION])
    fk_mosaic_set_tick (self->hand.mosaic, 0);
  if (!fk_mosaic_compose (self->hand.mosaic, &scene, fk_canvas_viewport (self).visible, self->damage))
    fk_draw_next_frame_too (widget);

  cairo_region_t *damage = damage_on_screen (self);
  cairo_t *cr = fk_backing_begin (self->backing, widget, damage);
  cairo_region_destroy (damage);
  cairo_region_destroy (self->damage);
  self->damage = cairo_region_create ();
  cairo_translate (cr, -fk_canvas_scroll (self, GTK_ORIENTATION_HORIZONTAL),
                   -fk_canvas_scroll (self, GTK_ORIENTATION_VERTICAL));
  cairo_scale (cr, self->zoom, self->zoom);
  draw (self, cr, level, &scene);
  fk_backing_end (self->backing, cr, snapshot);

  if (self->animation_timer == 0 && self->shows[FK_SHOW_ANIMATION]
      && fk_mosaic_is_animated (self->hand.mosaic))
    self->animation_timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, TICK_MS, animate, self, NULL);
}

static void
on_document (FkCanvas *self)
{
  self->level = 0;
  g_hash_table_remove_all (self->views);
  fk_hand_forget_document (&self->hand);
}

static void
on_level (FkCanvas *self)
{
  fk_hand_leave_level (&self->hand);
}

static void
on_edited (FkCanvas *self, FkKind kind)
{
  if (kind == FK_KIND_LEVEL)
    fk_hand_clip_selection (&self->hand);
  /* The mosaic knows which cells have changed. */
  if (kind == FK_EDITED_CELLS)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  else
    fk_canvas_redraw (self);
}

static void
update_ghost (FkCanvas *self)
{
  fk_hand_update_ghost (&self->hand);
}

#define WATCH_TOOL "notify::tool notify::terrain-set notify::terrain notify::object-type"
#define WATCH_CHOICES WATCH_TOOL " notify::layer notify::selected-layers notify::stamp notify::selected-cells"

static void
put_beacon_out (gpointer data)
{
  FK_CANVAS (data)->beacon_timer = 0;
  fk_canvas_redraw (data);
}

static void
on_go_to (FkCanvas *self, int x, int y)
{
  fk_canvas_update_view (self);
  fk_canvas_look_at (self, x * FK_TILE_SIZE + FK_TILE_SIZE / 2, y * FK_TILE_SIZE + FK_TILE_SIZE / 2);
  self->shows_start = FALSE;
  self->beacon = (FkPoint){ x, y };
  g_clear_handle_id (&self->beacon_timer, g_source_remove);
  self->beacon_timer = g_timeout_add_once (BEACON_MS, put_beacon_out, self);
  fk_canvas_redraw (self);
}

void
fk_canvas_open_menu (FkCanvas *self)
{
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu),
                               &(GdkRectangle){ (int) self->pointer.x, (int) self->pointer.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
fk_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  fk_canvas_update_view (FK_CANVAS (widget));
  gtk_popover_present (GTK_POPOVER (FK_CANVAS (widget)->menu));
}

/* Such as the font of the tags. */
static void
fk_canvas_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (fk_canvas_parent_class)->system_setting_changed (widget, setting);
  fk_canvas_redraw (FK_CANVAS (widget));
}

static void
fk_canvas_dispose (GObject *object)
{
  FkCanvas *self = FK_CANVAS (object);
  g_clear_handle_id (&self->animation_timer, g_source_remove);
  g_clear_handle_id (&self->beacon_timer, g_source_remove);
  g_clear_handle_id (&self->edge_timer, g_source_remove);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  G_OBJECT_CLASS (fk_canvas_parent_class)->dispose (object);
}

static void
fk_canvas_finalize (GObject *object)
{
  FkCanvas *self = FK_CANVAS (object);
  fk_hand_clear (&self->hand);
  fk_backing_free (self->backing);
  cairo_region_destroy (self->damage);
  g_object_unref (self->scroll[GTK_ORIENTATION_HORIZONTAL]);
  g_object_unref (self->scroll[GTK_ORIENTATION_VERTICAL]);
  g_hash_table_unref (self->views);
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
}

static void
fk_canvas_init (FkCanvas *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/org/firkin/Firkin/canvas/object-menu.ui");
  self->menu = gtk_popover_menu_new_from_model (G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  g_object_set (self->menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
  self->backing = fk_backing_new ();
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Canvas"), -1);
}

static FkCanvas *
fk_canvas_new (FkSession *session)
{
  FkCanvas *self = g_object_new (FK_TYPE_CANVAS, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE,
                                 "width-request", 160, "height-request", 120, NULL);
  self->session = g_object_ref (session);
  fk_hand_init (&self->hand, session, self);
  fk_hand_add_clipboard_commands (&self->hand);
  fk_hand_add_tool_commands (&self->hand);
  fk_hand_add_object_commands (&self->hand);
  fk_canvas_set_up_view (self);
  fk_canvas_set_up_input (self);
  g_signal_connect_object (session, "notify::document", G_CALLBACK (on_document), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::level", G_CALLBACK (on_level), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  fk_session_watch (session, WATCH_CHOICES " edited", G_CALLBACK (update_ghost), self);
  fk_session_watch (session, "notify::level edited::level", G_CALLBACK (fk_canvas_update_view), self);
  fk_session_watch (session, WATCH_TOOL, G_CALLBACK (fk_canvas_follow_pointer), self);
  fk_session_watch (session,
                    WATCH_CHOICES
                    " notify::level notify::selected-tiles notify::selected-objects "
                    "notify::wireframe notify::viewport notify::view overlay-changed stop-chosen",
                    G_CALLBACK (fk_canvas_redraw), self);
  g_signal_connect_object (session, "go-to", G_CALLBACK (on_go_to), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "look-at", G_CALLBACK (fk_canvas_look_at), self, G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *
fk_canvas_pane_new (FkSession *session)
{
  FkCanvas *canvas = fk_canvas_new (session);
  GtkGrid *pane = GTK_GRID (gtk_grid_new ());
  gtk_grid_attach (pane, fk_tool_options_new (session), 0, 0, 2, 1);
  gtk_grid_attach (pane, GTK_WIDGET (canvas), 0, 1, 1, 1);
  gtk_grid_attach (pane,
                   gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, canvas->scroll[GTK_ORIENTATION_VERTICAL]), 1,
                   1, 1, 1);
  gtk_grid_attach (pane,
                   gtk_scrollbar_new (GTK_ORIENTATION_HORIZONTAL, canvas->scroll[GTK_ORIENTATION_HORIZONTAL]),
                   0, 2, 1, 1);
  return GTK_WIDGET (pane);
}
