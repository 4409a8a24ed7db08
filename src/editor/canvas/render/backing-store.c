#include "editor/canvas/render/backing-store.h"

#include <string.h>

#include "editor/drawing.h"

enum { SQUARE_SIZE = 128 };
/* Cairo shades a slanting line differently where the clip cuts it, so the clip is this much wider. */
enum { CLIP_MARGIN = 4 };

typedef struct {
  FkArea area; /* in the widget */
  FkRaster *image;
  GskRenderNode *node; /* that paints the image */
  gboolean is_damaged;
} Square;

struct FkBackingStore {
  int width, height, scale;
  FkRaster *picture;
  GArray *squares;
};

static void
square_clear (gpointer data)
{
  Square *square = data;
  g_clear_pointer (&square->node, gsk_render_node_unref);
  g_clear_pointer (&square->image, cairo_surface_destroy);
}

static FkRaster *
image_new (const FkBackingStore *self, int width, int height)
{
  FkRaster *image = fk_raster_new (width * self->scale, height * self->scale);
  cairo_surface_set_device_scale (image, self->scale, self->scale);
  return image;
}

static void
resize (FkBackingStore *self, int width, int height, int scale)
{
  cairo_surface_destroy (self->picture);
  *self = (FkBackingStore){ width, height, scale, .squares = g_array_set_size (self->squares, 0) };
  self->picture = image_new (self, width, height);
  for (int y = 0; y < height; y += SQUARE_SIZE)
    for (int x = 0; x < width; x += SQUARE_SIZE) {
      Square square = { { x, y, MIN (SQUARE_SIZE, width - x), MIN (SQUARE_SIZE, height - y) } };
      g_array_append_val (self->squares, square);
    }
}

cairo_t *
fk_backing_store_begin (FkBackingStore *self, GtkWidget *widget, const cairo_region_t *damage)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  if (width != self->width || height != self->height || scale != self->scale)
    resize (self, width, height, scale);

  cairo_t *cr = cairo_create (self->picture);
  for (guint i = 0; i < self->squares->len; i++) {
    Square *square = &g_array_index (self->squares, Square, i);
    square->is_damaged =
        damage == NULL || square->image == NULL
        || cairo_region_contains_rectangle (damage, FK_RECTANGLE (square->area)) != CAIRO_REGION_OVERLAP_OUT;
    if (square->is_damaged)
      cairo_rectangle (cr, square->area.x - CLIP_MARGIN, square->area.y - CLIP_MARGIN,
                       square->area.width + 2 * CLIP_MARGIN, square->area.height + 2 * CLIP_MARGIN);
  }
  cairo_clip (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  return cr;
}

static guint32 *
pixel_at (FkRaster *image, int x, int y)
{
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);
  return pixels + (gsize) y * (gsize) cairo_image_surface_get_width (image) + x;
}

static gboolean
is_up_to_date (const FkBackingStore *self, const Square *square)
{
  FkArea area = square->area;
  int scale = self->scale;
  gboolean same = square->image != NULL;
  for (int y = 0; same && y < area.height * scale; y++)
    same =
        memcmp (pixel_at (square->image, 0, y), pixel_at (self->picture, area.x * scale, area.y * scale + y),
                sizeof (guint32) * area.width * scale)
        == 0;
  return same;
}

/* Takes `cr`. */
static void
paint_image (cairo_t *cr, FkRaster *image, int x, int y)
{
  cairo_set_source_surface (cr, image, x, y);
  cairo_paint (cr);
  cairo_destroy (cr);
}

static void
renew (const FkBackingStore *self, Square *square)
{
  FkArea area = square->area;
  square_clear (square);
  square->image = image_new (self, area.width, area.height);
  paint_image (cairo_create (square->image), self->picture, -area.x, -area.y);
  square->node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height));
  paint_image (gsk_cairo_node_get_draw_context (square->node), square->image, area.x, area.y);
}

void
fk_backing_store_end (FkBackingStore *self, cairo_t *cr, GtkSnapshot *snapshot)
{
  cairo_destroy (cr);
  cairo_surface_flush (self->picture);
  for (guint i = 0; i < self->squares->len; i++) {
    Square *square = &g_array_index (self->squares, Square, i);
    if (square->is_damaged && !is_up_to_date (self, square))
      renew (self, square);
    gtk_snapshot_append_node (snapshot, square->node);
  }
}

FkBackingStore *
fk_backing_store_new (void)
{
  FkBackingStore *self = g_new0 (FkBackingStore, 1);
  self->squares = g_array_new (FALSE, FALSE, sizeof (Square));
  g_array_set_clear_func (self->squares, square_clear);
  return self;
}

void
fk_backing_store_free (FkBackingStore *self)
{
  g_array_unref (self->squares);
  cairo_surface_destroy (self->picture);
  g_free (self);
}
