/* A wave's path: a smooth curve from its place through each of its points. */
#pragma once

#include "model/objects.h"

/* Without points, it goes this far to the left. */
enum { FK_STRAIGHT_WAVE = 400 };

typedef struct {
  double x, y;   /* from the wave's place */
  double length; /* of the curve up to here */
} FkCurvePoint;

/* FkCurvePoint, near enough together to be joined by lines. There are at least two, and no two in a row are
 * equal. A closed curve ends where it starts. */
GArray *fk_curve_new (const FkResolved *wave);
gboolean fk_curve_is_closed (const FkResolved *wave);
/* The offsets from its place that the curve takes. */
FkArea fk_curve_bounds (const FkResolved *wave);
