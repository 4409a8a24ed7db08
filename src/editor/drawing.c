#include "editor/drawing.h"

enum { CHEQUER_SIZE = 8 };

void
fk_draw_crisp (cairo_t *cr, FkRaster *image, double x, double y, double zoom)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}

FkRaster *
fk_raster_new (int width, int height)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
}

FkRaster *
fk_raster_from_picture (const FkPicture *picture, const FkPalette *palette)
{
  FkRaster *image = fk_raster_new (picture->width, picture->height);
  fk_raster_put_picture (image, 0, 0, picture, palette);
  return image;
}

void
fk_raster_put_picture (FkRaster *image, int x, int y, const FkPicture *picture, const FkPalette *palette)
{
  FkArea whole = { 0, 0, cairo_image_surface_get_width (image), cairo_image_surface_get_height (image) };
  FkArea inside = fk_area_intersect (whole, (FkArea){ x, y, picture->width, picture->height });

  cairo_surface_flush (image);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);
  for (int row = inside.y; row < inside.y + inside.height; row++)
    for (int column = inside.x; column < inside.x + inside.width; column++) {
      FkPixel pixel = FK_PIXEL_AT (picture, column - x, row - y);
      if (pixel != FK_CLEAR)
        pixels[(gsize) row * whole.width + column] = 0xff000000 | fk_palette_colour (palette, pixel);
    }
  cairo_surface_mark_dirty (image);
}

void
fk_set_colour (cairo_t *cr, FkColour colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}

void
fk_draw_chequers (cairo_t *cr, double x, double y, double width, double height)
{
  static guint32 greys[] = { 0x777777, 0x8c8c8c, 0x8c8c8c, 0x777777 };
  g_autoptr (FkRaster) squares =
      cairo_image_surface_create_for_data ((guchar *) greys, CAIRO_FORMAT_RGB24, 2, 2, 2 * sizeof *greys);

  cairo_save (cr);
  cairo_rectangle (cr, x, y, width, height);
  cairo_translate (cr, x, y);
  cairo_scale (cr, CHEQUER_SIZE, CHEQUER_SIZE);
  cairo_set_source_surface (cr, squares, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
fk_stroke_outlined (cairo_t *cr, FkColour colour, double width)
{
  cairo_save (cr);
  cairo_identity_matrix (cr);
  fk_set_colour (cr, 0x000000, 0.6);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  fk_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
fk_draw_border (cairo_t *cr, FkArea area, FkColour colour)
{
  cairo_new_path (cr);
  cairo_rectangle (cr, area.x + 1.5, area.y + 1.5, area.width - 3, area.height - 3);
  fk_stroke_outlined (cr, colour, 1);
}

void
fk_draw_picture (cairo_t *cr, const FkPicture *picture, const FkPalette *palette, double x, double y,
                 double zoom)
{
  g_autoptr (FkRaster) image = fk_raster_from_picture (picture, palette);
  fk_draw_crisp (cr, image, x, y, zoom);
}

void
fk_fill_area (cairo_t *cr, FkArea area, FkColour colour, double alpha)
{
  fk_set_colour (cr, colour, alpha);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_fill (cr);
}

FkArea
fk_rectangle_of (const cairo_region_t *region, int index)
{
  cairo_rectangle_int_t rectangle;
  cairo_region_get_rectangle (region, index, &rectangle);
  return (FkArea){ rectangle.x, rectangle.y, rectangle.width, rectangle.height };
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

void
fk_draw_next_frame_too (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, draw_again, NULL, NULL);
}
