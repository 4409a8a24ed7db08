/* Drawing pixel art. GTK blurs a stretched texture, so art is composed at its own size in a raster (a Cairo
 * image surface; "surface" means something else here) and enlarged by fk_draw_crisp() alone. */
#pragma once

#include <gtk/gtk.h>

#include "editor/pixels.h"
#include "model/records/palette.h"

typedef cairo_surface_t FkRaster;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkRaster, cairo_surface_destroy)

/* `cr` comes from a GtkDrawingArea or gtk_snapshot_append_cairo(). Flush or mark dirty as Cairo asks. */
void fk_draw_crisp (cairo_t *cr, FkRaster *image, double x, double y, double zoom);

FkRaster *fk_raster_new (int width, int height); /* all clear */
FkRaster *fk_raster_from_picture (const FkPicture *picture, const FkPalette *palette);
/* Clear pixels, and those that fall outside, are left out. */
void fk_raster_put_picture (FkRaster *image, int x, int y, const FkPicture *picture,
                            const FkPalette *palette);

void fk_set_colour (cairo_t *cr, FkColour colour, double alpha);
/* The grey squares that stand behind what is clear. */
void fk_draw_chequers (cairo_t *cr, double x, double y, double width, double height);
/* Strokes the path in a colour with a dark edge, which shows on any art. Widths are in screen pixels. */
void fk_stroke_outlined (cairo_t *cr, FkColour colour, double width);

void fk_fill_area (cairo_t *cr, FkArea area, FkColour colour, double alpha);
/* A line just inside `area` that shows on any art. */
void fk_draw_border (cairo_t *cr, FkArea area, FkColour colour);
void fk_draw_picture (cairo_t *cr, const FkPicture *picture, const FkPalette *palette, double x, double y,
                      double zoom);

/* Areas in Cairo's regions. */
#define FK_RECTANGLE(area) (&(cairo_rectangle_int_t){ (area).x, (area).y, (area).width, (area).height })
FkArea fk_rectangle_of (const cairo_region_t *region, int index);

/* From a widget's snapshot, where gtk_widget_queue_draw() would have no effect. */
void fk_draw_next_frame_too (GtkWidget *widget);

enum {
  FK_SELECTION_COLOUR = 0x62a0ea,
  FK_HIGHLIGHT_COLOUR = 0xffd040, /* for outlines that must stand out from busy art */
};
