/* The shapes that are drawn over a level. The units of `cr` are map pixels; lines and text keep their size on
 * the screen at any zoom. */
#pragma once

#include "editor/session.h"
#include "model/paint/region.h"

enum {
  FK_PATH_COLOUR = 0xf9d949,
  FK_REFUSAL_COLOUR = 0xf66151,
  FK_START_COLOUR = 0x57e389,
  FK_FRAME_COLOUR = 0xffa348,
  FK_MARKER_COLOUR = 0xdc8add,
  FK_LINK_COLOUR = 0x5ce1e6,
  FK_COUNTER_COLOUR = 0xffbe6f,
  FK_WATER_COLOUR = 0x99e0ff,
};

enum { FK_HANDLE_RADIUS = 4 }; /* screen pixels */

void fk_mark_line (cairo_t *cr, FkPoint from, FkPoint to, FkColour colour, double width);
/* An outline, filled with that colour at `alpha`. */
void fk_mark_box (cairo_t *cr, FkArea box, FkColour colour, double alpha);
/* Tinted so, with a white outline. */
void fk_mark_region (cairo_t *cr, const FkViewport *viewport, const FkRegion *region, FkColour colour,
                     double alpha);
void fk_mark_grid (cairo_t *cr, const FkViewport *viewport, const FkLevel *level);
void fk_mark_handle (cairo_t *cr, double x, double y, gboolean is_round, FkColour colour);
/* A name on a coloured tab that stands on a map point, or hangs from the canvas's top if there is no room.
 * Returns the tab, in screen pixels. */
FkArea fk_mark_tag (cairo_t *cr, double x, double y, const char *text, FkColour colour, GtkWidget *canvas);

/* A line through one or more points, with a head at the last. */
void fk_mark_arrow (cairo_t *cr, const FkPoint *points, guint n_points, FkColour colour);
/* From the edge of one box to the edge of the other, or between their middles if they meet. A box of no size
 * is a point. */
void fk_mark_arrow_between (cairo_t *cr, FkArea from, FkArea to, FkColour colour);
void fk_arrow_between (FkArea from, FkArea to, FkPoint ends[2]); /* the ends of that arrow */
