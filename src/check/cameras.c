#include "check/cameras.h"

#include <string.h>

#include "engine/world/activation.h"

enum { BAND_HEIGHT = 64, SECTOR_SIZE = 1 << FK_SECTOR_SHIFT };

FkCameras
fk_cameras_of (const FkLevel *level, const FkTarget *target)
{
  FkView view = fk_target_view (target, level);
  FkPoint window = { view.width / FK_TILE_SIZE + 1, (view.height + FK_TILE_SIZE - 1) / FK_TILE_SIZE + 1 };
  return (FkCameras){
    .view = view,
    .size = { level->width, level->height },
    .window = window,
    .count = { MAX (level->width - window.x, 0) + 1, MAX (level->height - window.y, 0) + 1 },
  };
}

FkArea
fk_cameras_places (const FkCameras *self)
{
  return (FkArea){ MIN (self->window.x, self->size.x) / 2, MIN (self->window.y, self->size.y) / 2,
                   self->count.x, self->count.y };
}

FkPoint
fk_cameras_at_place (const FkCameras *self, FkPoint cell)
{
  FkArea places = fk_cameras_places (self);
  return (FkPoint){ CLAMP (cell.x - places.x, 0, places.width - 1),
                    CLAMP (cell.y - places.y, 0, places.height - 1) };
}

FkArea
fk_cameras_showing (const FkCameras *self, FkArea cells)
{
  return (FkArea){ cells.x - self->window.x + 1, cells.y - self->window.y + 1,
                   cells.width + self->window.x - 1, cells.height + self->window.y - 1 };
}

/* Along one axis. Returns how many there are. What lies outside the map counts with the sectors at its edge.
 */
static int
cameras_near (int start, int length, int view, int n_cells, int n_cameras, int *first)
{
  int last_pixel = n_cells * FK_TILE_SIZE - 1;
  int low = CLAMP (start, 0, last_pixel) & -SECTOR_SIZE;
  int high = CLAMP (start + length - 1, 0, last_pixel) | (SECTOR_SIZE - 1);
  *first = CLAMP ((low - FK_NEAR_MARGIN - view + 1) >> 4, 0, n_cameras - 1);
  return MIN ((high + FK_NEAR_MARGIN) >> 4, n_cameras - 1) - *first + 1;
}

FkArea
fk_cameras_near (const FkCameras *self, FkArea pixels)
{
  FkArea near;
  near.width = cameras_near (pixels.x, pixels.width, self->view.width, self->size.x, self->count.x, &near.x);
  near.height =
      cameras_near (pixels.y, pixels.height, self->view.height, self->size.y, self->count.y, &near.y);
  return near;
}

guint16 *
fk_cameras_new_figures (const FkCameras *self)
{
  return g_new0 (guint16, (gsize) self->count.x * (gsize) self->count.y);
}

/* Only at the corners. */
void
fk_band_add (FkBand *self, FkArea cameras, double amount)
{
  if (cameras.y >= self->cameras.y + self->cameras.height || cameras.y + cameras.height <= self->cameras.y)
    return;
  FkArea area = fk_area_intersect (self->cameras, cameras);
  if (area.width == 0)
    return;

  gsize stride = (gsize) self->cameras.width + 1;
  double *top = self->changes + (gsize) (area.y - self->cameras.y) * stride + area.x;
  double *bottom = top + (gsize) area.height * stride;
  top[0] += amount;
  top[area.width] -= amount;
  bottom[0] -= amount;
  bottom[area.width] += amount;
  self->is_empty = FALSE;
}

/* What rounding errors add to a whole number does not count. */
static guint16
round_up (double sum)
{
  return (guint16) (CLAMP (sum, 0, G_MAXUINT16) + 0.9999);
}

/* Running sums across and down spread each amount from its corners. */
static void
sum_band (const FkBand *band, guint16 *figures)
{
  gsize width = (gsize) band->cameras.width;
  g_autofree double *sums = g_new0 (double, width);
  const double *changes = band->changes;
  for (int y = 0; y < band->cameras.height; y++, changes += width + 1, figures += width) {
    double across = 0;
    for (gsize x = 0; x < width; x++) {
      across += changes[x];
      sums[x] += across;
      figures[x] = MAX (figures[x], round_up (sums[x]));
    }
  }
}

void
fk_cameras_sum (const FkCameras *self, FkBandFunc fill, gconstpointer data, guint16 *figures)
{
  gsize n_changes = ((gsize) self->count.x + 1) * ((gsize) MIN (self->count.y, BAND_HEIGHT) + 1);
  g_autofree double *changes = g_new0 (double, n_changes);
  for (int top = 0; top < self->count.y; top += BAND_HEIGHT) {
    FkBand band = { { 0, top, self->count.x, MIN (BAND_HEIGHT, self->count.y - top) }, changes, TRUE };
    fill (&band, data);
    if (band.is_empty)
      continue;
    sum_band (&band, figures + fk_cameras_index (self, (FkPoint){ 0, top }));
    memset (changes, 0, n_changes * sizeof *changes);
  }
}
