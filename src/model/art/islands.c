#include "model/art/islands.h"

static gboolean
is_opaque (FkPixel pixel, int transparent)
{
  return pixel != FK_CLEAR && pixel != transparent;
}

static FkArea
on_sheet (const FkPicture *sheet, FkArea area)
{
  return fk_area_intersect (area, (FkArea){ 0, 0, sheet->width, sheet->height });
}

FkArea
fk_islands_bounds (const FkPicture *sheet, FkArea area, int transparent)
{
  FkArea bounds = { 0 };
  area = on_sheet (sheet, area);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (is_opaque (FK_PIXEL_AT (sheet, x, y), transparent))
        bounds = fk_area_unite (bounds, (FkArea){ x, y, 1, 1 });
  return bounds;
}

/* Takes a run of pixels into the island that it touches, and with it any others that it then reaches. */
static void
merge_run (GArray *islands, FkArea run, int gap)
{
  for (guint i = islands->len; i-- > 0;) {
    FkArea island = g_array_index (islands, FkArea, i);
    FkArea reach = { run.x - gap - 1, run.y - gap - 1, run.width + 2 * gap + 2, run.height + 2 * gap + 2 };
    if (fk_area_intersect (island, reach).width > 0) {
      run = fk_area_unite (island, run);
      g_array_remove_index (islands, i);
      i = islands->len;
    }
  }
  g_array_append_val (islands, run);
}

static int
compare_tops (gconstpointer a, gconstpointer b)
{
  return ((const FkArea *) a)->y - ((const FkArea *) b)->y;
}

static int
compare_lefts (gconstpointer a, gconstpointer b, gpointer unused)
{
  return ((const FkArea *) a)->x - ((const FkArea *) b)->x;
}

/* A row goes on while islands start above the bottom of its first, which is its tallest or nearly. */
static void
sort_for_reading (GArray *islands)
{
  g_array_sort (islands, compare_tops);
  FkArea *island = (FkArea *) islands->data;
  for (guint first = 0, end = 0; first < islands->len; first = end) {
    while (end < islands->len && island[end].y < island[first].y + island[first].height)
      end++;
    g_qsort_with_data (&island[first], (int) (end - first), sizeof (FkArea), compare_lefts, NULL);
  }
}

gboolean
fk_islands_find (const FkPicture *sheet, FkArea area, int transparent, int gap, guint most, GArray *islands)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (FkArea));
  area = on_sheet (sheet, area);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++) {
      int start = x;
      while (x < area.x + area.width && is_opaque (FK_PIXEL_AT (sheet, x, y), transparent))
        x++;
      if (x > start)
        merge_run (found, (FkArea){ start, y, x - start, 1 }, gap);
      if (islands->len + found->len > most)
        return FALSE;
    }
  sort_for_reading (found);
  g_array_append_vals (islands, found->data, found->len);
  return TRUE;
}
