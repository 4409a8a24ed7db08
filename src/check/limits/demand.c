#include "check/limits/demand.h"

void
fk_band_add_needs (FkBand *band, gconstpointer needs)
{
  const GArray *all = needs;
  for (guint i = 0; i < all->len; i++)
    fk_band_add (band, g_array_index (all, FkNeed, i).cameras, g_array_index (all, FkNeed, i).amount);
}

guint16 *
fk_demand_of_needs (const FkCameras *cameras, const GArray *needs, int limit)
{
  double total = 0;
  for (guint i = 0; i < needs->len; i++)
    total += g_array_index (needs, FkNeed, i).amount;
  if (total <= limit)
    return NULL;

  guint16 *figures = fk_cameras_new_figures (cameras);
  fk_cameras_sum (cameras, fk_band_add_needs, needs, figures);
  return figures;
}
