#include "editor/canvas/view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/commands.h"

/* Whole numbers and halvings, which keep pixels square and sharp. */
static const double zooms[] = { 1 / 64., 1 / 32., 1 / 16., 1 / 8., 1 / 4., 1 / 2., 1, 2, 3, 4, 6, 8, 12, 16 };

enum { FIRST_ZOOM = 2, MARGIN = 24 /* screen pixels */ };

static int
index_of_zoom (double zoom)
{
  int index = 0;
  while (index + 1 < (int) G_N_ELEMENTS (zooms) && zooms[index] < zoom)
    index++;
  return index;
}

FkPoint
fk_canvas_view_scroll (const FkCanvasView *self)
{
  return (FkPoint){ (int) lround (gtk_adjustment_get_value (self->scroll[GTK_ORIENTATION_HORIZONTAL])),
                    (int) lround (gtk_adjustment_get_value (self->scroll[GTK_ORIENTATION_VERTICAL])) };
}

void
fk_canvas_view_scroll_to (FkCanvasView *self, double x, double y)
{
  gtk_adjustment_set_value (self->scroll[GTK_ORIENTATION_HORIZONTAL], x);
  gtk_adjustment_set_value (self->scroll[GTK_ORIENTATION_VERTICAL], y);
}

void
fk_canvas_view_scroll_by (FkCanvasView *self, double x, double y)
{
  fk_canvas_view_scroll_to (self, gtk_adjustment_get_value (self->scroll[GTK_ORIENTATION_HORIZONTAL]) + x,
                            gtk_adjustment_get_value (self->scroll[GTK_ORIENTATION_VERTICAL]) + y);
}

FkPoint
fk_canvas_view_pixel_at (const FkCanvasView *self, graphene_point_t point)
{
  FkPoint scroll = fk_canvas_view_scroll (self);
  return (FkPoint){ (int) floor (((double) point.x + scroll.x) / self->zoom),
                    (int) floor (((double) point.y + scroll.y) / self->zoom) };
}

static graphene_point_t
size_of (const FkCanvasView *self)
{
  return GRAPHENE_POINT_INIT (gtk_widget_get_width (self->canvas), gtk_widget_get_height (self->canvas));
}

FkViewport
fk_canvas_view_viewport (const FkCanvasView *self)
{
  return (FkViewport){ self->zoom,
                       fk_area_between (fk_canvas_view_pixel_at (self, GRAPHENE_POINT_INIT (0, 0)),
                                        fk_canvas_view_pixel_at (self, size_of (self))) };
}

/* In screen pixels. */
static double
level_length (FkCanvasView *self, GtkOrientation orientation)
{
  const FkLevel *level = fk_session_level (self->session);
  int cells = level == NULL ? 0 : orientation == GTK_ORIENTATION_HORIZONTAL ? level->width : level->height;
  return cells * FK_TILE_SIZE * self->zoom;
}

static void
on_view_changed (FkCanvasView *self)
{
  const FkLevel *level = fk_session_level (self->session);
  self->shows_start = FALSE;
  if (level != NULL && level->record.id == self->level)
    fk_session_set_viewport (self->session, fk_canvas_view_viewport (self));
}

/* Any edge of the level can be brought nearly to the far side, so that zooming can keep its fixed point. */
static void
set_ranges (FkCanvasView *self)
{
  for (GtkOrientation way = 0; way < 2; way++) {
    double page = gtk_widget_get_size (self->canvas, way);
    double slack = MAX (page - MARGIN, 0);
    gtk_adjustment_configure (self->scroll[way], gtk_adjustment_get_value (self->scroll[way]), -slack,
                              level_length (self, way) + slack, 2 * FK_TILE_SIZE, page * 0.9, page);
  }
  on_view_changed (self);
}

/* As near the middle as it can be without showing more of the surroundings than a margin. */
void
fk_canvas_view_look_at (FkCanvasView *self, int x, int y)
{
  for (GtkOrientation way = 0; way < 2; way++) {
    double page = gtk_widget_get_size (self->canvas, way);
    double spare = level_length (self, way) - page;
    double wanted = (way == GTK_ORIENTATION_HORIZONTAL ? x : y) * self->zoom - page / 2;
    gtk_adjustment_set_value (self->scroll[way],
                              spare < 0 ? spare / 2 : CLAMP (wanted, -MARGIN, spare + MARGIN));
  }
}

void
fk_canvas_view_update (FkCanvasView *self)
{
  const FkLevel *level = fk_session_level (self->session);
  if (level == NULL || size_of (self).x == 0)
    return;

  const FkViewport *known = fk_session_viewport_of (self->session, level->record.id);
  gboolean is_another = level->record.id != self->level;
  gboolean shows_start = is_another ? known == NULL : self->shows_start;
  FkViewport wanted = known != NULL ? *known : (FkViewport){ FIRST_ZOOM };
  self->level = level->record.id;
  if (is_another)
    self->zoom = zooms[index_of_zoom (wanted.zoom)];
  set_ranges (self);
  if (shows_start)
    fk_canvas_view_look_at (self, level->start_x, level->start_y);
  else if (is_another)
    fk_canvas_view_scroll_to (self, wanted.visible.x * self->zoom, wanted.visible.y * self->zoom);
  self->shows_start = shows_start;
}

static void
zoom_to (FkCanvasView *self, double zoom, graphene_point_t fixed)
{
  double x = (fixed.x + gtk_adjustment_get_value (self->scroll[GTK_ORIENTATION_HORIZONTAL])) / self->zoom;
  double y = (fixed.y + gtk_adjustment_get_value (self->scroll[GTK_ORIENTATION_VERTICAL])) / self->zoom;
  self->zoom = zoom;
  set_ranges (self);
  fk_canvas_view_scroll_to (self, x * zoom - fixed.x, y * zoom - fixed.y);
}

void
fk_canvas_view_zoom_by (FkCanvasView *self, int steps, graphene_point_t fixed)
{
  zoom_to (self, zooms[CLAMP (index_of_zoom (self->zoom) + steps, 0, (int) G_N_ELEMENTS (zooms) - 1)], fixed);
}

static void
zoom (const FkCall *call)
{
  FkCanvasView *self = call->data;
  graphene_point_t middle = GRAPHENE_POINT_INIT (size_of (self).x / 2, size_of (self).y / 2);
  if (call->value == 0)
    zoom_to (self, 1, middle);
  else
    fk_canvas_view_zoom_by (self, call->value, middle);
}

static void
zoom_to_fit (const FkCall *call)
{
  FkCanvasView *self = call->data;
  for (gsize i = G_N_ELEMENTS (zooms); i-- > 0;) {
    self->zoom = zooms[i];
    if (level_length (self, GTK_ORIENTATION_HORIZONTAL) <= size_of (self).x
        && level_length (self, GTK_ORIENTATION_VERTICAL) <= size_of (self).y)
      break;
  }
  set_ranges (self);
  fk_canvas_view_look_at (self, 0, 0);
}

void
fk_canvas_view_init (FkCanvasView *self, FkSession *session, GtkWidget *canvas)
{
  static const FkCommand commands[] = {
    { "zoom-in", N_ ("Zoom _In"), "<Control>plus <Control>equal <Control>KP_Add plus", zoom, .value = 1,
      .in_gesture = TRUE },
    { "zoom-out", N_ ("Zoom _Out"), "<Control>minus <Control>KP_Subtract minus", zoom, .value = -1,
      .in_gesture = TRUE },
    { "zoom-normal", N_ ("_Normal Size"), "<Control>0", zoom },
    { "zoom-fit", N_ ("_Fit the Level"), "<Control>slash", zoom_to_fit },
  };
  fk_commands_add (session, FK_MENU_VIEW, commands, G_N_ELEMENTS (commands), self);
  fk_commands_document_keys (session, FK_MENU_VIEW, _ ("Zoom about the Pointer"), N_ ("Ctrl+wheel"));
  /* Translators: to slide the view. */
  fk_commands_document_keys (session, FK_MENU_VIEW, _ ("Pan"), N_ ("Middle drag, Space+drag"));

  *self = (FkCanvasView){ session, canvas, FIRST_ZOOM };
  for (GtkOrientation way = 0; way < 2; way++) {
    self->scroll[way] = g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 0, 0, 0));
    g_signal_connect_swapped (self->scroll[way], "value-changed", G_CALLBACK (on_view_changed), self);
  }
}

void
fk_canvas_view_clear (FkCanvasView *self)
{
  for (GtkOrientation way = 0; way < 2; way++) {
    g_signal_handlers_disconnect_by_data (self->scroll[way], self);
    g_object_unref (self->scroll[way]);
  }
}
