/* The whole level, with the canvas's viewport and the preview's frame. A drag moves the first, and a drag
 * with the right button the second. */
#include <glib/gi18n.h>

#include "editor/canvas/render/backing-store.h"
#include "editor/canvas/render/chunk-cache.h"
#include "editor/canvas/render/marks.h"
#include "editor/controls.h"
#include "editor/drawing.h"
#include "editor/side/side.h"

enum { MARGIN = 4 };

G_DECLARE_FINAL_TYPE (FkMinimap, fk_minimap, FK, MINIMAP, GtkWidget)

struct _FkMinimap {
  GtkWidget parent;
  FkSession *session;
  FkChunkCache *chunks;
  FkBackingStore *backing_store;
};

G_DEFINE_FINAL_TYPE (FkMinimap, fk_minimap, GTK_TYPE_WIDGET)

/* From map pixels to the widget's. */
static cairo_matrix_t
fitting (GtkWidget *widget, const FkLevel *level)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  double scale =
      MIN ((double) (width - 2 * MARGIN) / level->width, (double) (height - 2 * MARGIN) / level->height);
  return (cairo_matrix_t){ .xx = scale / FK_TILE_SIZE,
                           .yy = scale / FK_TILE_SIZE,
                           .x0 = (int) ((width - level->width * scale) / 2),
                           .y0 = (int) ((height - level->height * scale) / 2) };
}

static void
fk_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FkMinimap *self = FK_MINIMAP (widget);
  const FkLevel *level = fk_session_level (self->session);
  if (level == NULL)
    return;

  cairo_matrix_t matrix = fitting (widget, level);
  FkArea whole = fk_pixels_of ((FkArea){ 0, 0, level->width, level->height });
  FkScene scene = { level->record.id, .wireframe = fk_session_wireframe (self->session) };
  while (matrix.xx * gtk_widget_get_scale_factor (widget) * (2 << scene.shrink) <= 1)
    scene.shrink++;

  if (!fk_chunk_cache_compose (self->chunks, &scene, whole, NULL))
    fk_draw_next_frame_too (widget);
  cairo_t *cr = fk_backing_store_begin (self->backing_store, widget, NULL);
  cairo_transform (cr, &matrix);
  fk_chunk_cache_draw (self->chunks, cr);
  cairo_save (cr);
  g_signal_emit_by_name (self->session, "draw-minimap", cr, &(FkViewport){ matrix.xx, whole });
  cairo_restore (cr);

  FkArea view = fk_area_intersect (fk_session_view (self->session), whole);
  FkArea viewport = fk_area_intersect (fk_session_viewport (self->session).visible, whole);
  if (view.width > 0)
    fk_mark_box (cr, view, FK_FRAME_COLOUR, 0);
  if (viewport.width > 0)
    fk_mark_box (cr, viewport, 0xffffff, 0);
  fk_backing_store_end (self->backing_store, cr, snapshot);
}

static void
on_drag (GtkGestureDrag *gesture, double across, double down, FkMinimap *self)
{
  const FkLevel *level = fk_session_level (self->session);
  double x = 0;
  double y = 0;
  if (level == NULL || !gtk_gesture_get_point (GTK_GESTURE (gesture), NULL, &x, &y))
    return;

  cairo_matrix_t matrix = fitting (GTK_WIDGET (self), level);
  FkPoint at = { (int) ((x - matrix.x0) / matrix.xx), (int) ((y - matrix.y0) / matrix.yy) };
  FkArea view = fk_session_view (self->session);
  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_SECONDARY)
    fk_session_move_camera (self->session, at.x - view.width / 2, at.y - view.height / 2);
  else
    fk_session_look_at (self->session, at.x, at.y);
}

static void
fk_minimap_finalize (GObject *object)
{
  g_object_unref (FK_MINIMAP (object)->chunks);
  fk_backing_store_free (FK_MINIMAP (object)->backing_store);
  G_OBJECT_CLASS (fk_minimap_parent_class)->finalize (object);
}

static void
fk_minimap_class_init (FkMinimapClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_minimap_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = fk_minimap_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "minimap");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fk_minimap_init (FkMinimap *self)
{
  GtkGesture *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag), self);
  fk_describe (GTK_WIDGET (self), _ ("Minimap"), NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self),
                               _ ("Minimap. Drag to move the canvas, right-drag to move the preview"));
}

GtkWidget *
fk_minimap_new (FkSession *session)
{
  FkMinimap *self = g_object_new (fk_minimap_get_type (), "width-request", 48, "height-request", 48, NULL);
  self->session = session;
  self->chunks = fk_chunk_cache_new (session, g_get_monotonic_time);
  self->backing_store = fk_backing_store_new ();
  fk_session_watch (session,
                    "edited notify::level notify::view notify::viewport notify::wireframe overlay-changed",
                    G_CALLBACK (gtk_widget_queue_draw), self);
  return GTK_WIDGET (self);
}
