#include "editor/art/thumbnails.h"

#include <math.h>

enum { MOST_ZOOM = 3 };

double
fk_zoom_to_fit (int width, int height, FkArea room, int most)
{
  double zoom = MIN ((double) room.width / width, (double) room.height / height);
  return zoom >= 1 ? MIN (floor (zoom), most) : zoom;
}

void
fk_draw_raster_thumbnail (cairo_t *cr, FkRaster *image, FkArea room)
{
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  double zoom = fk_zoom_to_fit (width, height, room, MOST_ZOOM);
  fk_draw_crisp (cr, image, room.x + floor ((room.width - zoom * width) / 2),
                 room.y + floor ((room.height - zoom * height) / 2), zoom);
}

void
fk_draw_thumbnail (cairo_t *cr, const FkPicture *picture, const FkPalette *palette, FkArea room)
{
  g_autoptr (FkRaster) image = fk_raster_from_picture (picture, palette);
  fk_draw_raster_thumbnail (cr, image, room);
}
