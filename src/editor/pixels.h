/* Pixels, without the toolkit: where cells lie, how colours mix, and how wireframe is shown. */
#pragma once

#include <math.h>

#include "engine/surface.h"
#include "engine/terms.h"
#include "model/picture.h"

typedef enum { FK_WIREFRAME_OFF, FK_WIREFRAME_ALONE, FK_WIREFRAME_OVER_ART } FkWireframe;

static inline FkColour
fk_material_colour (int material)
{
  static const FkColour colours[FK_N_MATERIALS] = { 0xffffff, 0x5ce1ff, 0xff4d4d, 0xffe14d,
                                                    0x6dff6d, 0xff8cf0, 0xffa33d, 0xa99bff };
  return colours[material];
}

/* Rounds down, also below zero. */
static inline FkPoint
fk_point_divide (FkPoint point, int by)
{
  return (FkPoint){ (int) floor ((double) point.x / by), (int) floor ((double) point.y / by) };
}

/* The cell that holds a map pixel, also left of and above the level. */
static inline FkPoint
fk_cell_under (FkPoint pixel)
{
  return (FkPoint){ pixel.x >> 4, pixel.y >> 4 };
}

static inline FkArea
fk_cells_under (FkArea pixels)
{
  FkPoint first = fk_cell_under ((FkPoint){ pixels.x, pixels.y });
  FkPoint last = fk_cell_under ((FkPoint){ pixels.x + pixels.width - 1, pixels.y + pixels.height - 1 });
  return (FkArea){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}

static inline FkArea
fk_pixels_of (FkArea cells)
{
  return (FkArea){ cells.x * FK_TILE_SIZE, cells.y * FK_TILE_SIZE, cells.width * FK_TILE_SIZE,
                   cells.height * FK_TILE_SIZE };
}

static inline FkPoint
fk_middle_of (FkArea area)
{
  return (FkPoint){ area.x + area.width / 2, area.y + area.height / 2 };
}

/* Multiplies each channel by `share` / 256. */
static inline guint32
fk_argb_scale (guint32 argb, guint32 share)
{
  return ((argb & 0x00ff00ff) * share >> 8 & 0x00ff00ff) | ((argb >> 8 & 0x00ff00ff) * share & 0xff00ff00);
}

static inline guint32
fk_argb_over (guint32 above, guint32 below)
{
  return above + fk_argb_scale (below, 256 - (above >> 24));
}
