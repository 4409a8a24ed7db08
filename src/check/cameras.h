/* Every place of the camera, to the nearest cell, and sums over what each of them has near it.
 * A camera is given by the cell at its top left, and stands for every position within that cell. */
#pragma once

#include "model/target.h"

typedef struct {
  FkView view;
  FkPoint size;   /* of the level, in cells */
  FkPoint window; /* in cells: between two of them, a view shows one more each way */
  FkPoint count;  /* of cameras, each way */
} FkCameras;

FkCameras fk_cameras_of (const FkLevel *level, const FkTarget *target);

/* The cells that can be in the middle of the view, one for each camera. */
FkArea fk_cameras_places (const FkCameras *self);
/* The camera that has this cell nearest to its middle. */
FkPoint fk_cameras_at_place (const FkCameras *self, FkPoint cell);

/* The cameras that show any of these cells. */
FkArea fk_cameras_showing (const FkCameras *self, FkArea cells);
/* The cameras at which the engine counts any of these map pixels as near. */
FkArea fk_cameras_near (const FkCameras *self, FkArea pixels);

/* A figure for each camera, row by row, all 0. Free it with g_free(). */
guint16 *fk_cameras_new_figures (const FkCameras *self);

static inline gsize
fk_cameras_index (const FkCameras *self, FkPoint camera)
{
  return (gsize) camera.y * (gsize) self->count.x + (gsize) camera.x;
}

/* Some rows of cameras. A vast level is summed a band at a time, to spare memory. */
typedef struct {
  FkArea cameras;
  double *changes; /* from each camera to the next, with a spare column and row */
  gboolean is_empty;
} FkBand;

void fk_band_add (FkBand *self, FkArea cameras, double amount);

typedef void (*FkBandFunc) (FkBand *band, gconstpointer data);

/* Raises each camera's figure to the sum, rounded up, of what `fill` adds to it. */
void fk_cameras_sum (const FkCameras *self, FkBandFunc fill, gconstpointer data, guint16 *figures);

/* The cells that hold any of these pixels. */
static inline FkArea
fk_cells_of_pixels (FkArea pixels)
{
  FkPoint first = { pixels.x >> 4, pixels.y >> 4 };
  FkPoint last = { (pixels.x + pixels.width - 1) >> 4, (pixels.y + pixels.height - 1) >> 4 };
  return (FkArea){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}

static inline FkArea
fk_area_grow (FkArea area, int across, int down)
{
  return (FkArea){ area.x - across, area.y - down, area.width + 2 * across, area.height + 2 * down };
}
