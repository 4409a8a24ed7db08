#include "model/paint/region.h"

#include <string.h>

static gsize
offset_in (FkArea bounds, int x, int y)
{
  return (gsize) (y - bounds.y) * (gsize) bounds.width + (gsize) (x - bounds.x);
}

#define INSIDE(region, column, row) ((region)->inside[offset_in ((region)->bounds, column, row)])

/* With nothing inside yet. */
static FkRegion *
region_new (FkArea bounds)
{
  if (bounds.width <= 0 || bounds.height <= 0)
    bounds = (FkArea){ 0 };
  FkRegion *region = g_rc_box_alloc0 (sizeof (FkRegion) + (gsize) bounds.width * (gsize) bounds.height);
  region->bounds = bounds;
  return region;
}

FkRegion *
fk_region_ref (const FkRegion *region)
{
  return g_rc_box_acquire ((FkRegion *) region);
}

void
fk_region_unref (FkRegion *region)
{
  g_rc_box_release (region);
}

static FkArea
bounds_of (const FkRegion *region)
{
  return region != NULL ? region->bounds : (FkArea){ 0 };
}

/* What `region` has within `bounds`, which may be too large for it. */
static FkRegion *
reframe (const FkRegion *region, FkArea bounds)
{
  FkRegion *framed = region_new (bounds);
  FkArea common = fk_area_intersect (bounds_of (region), bounds);
  for (int y = common.y; y < common.y + common.height; y++)
    memcpy (&INSIDE (framed, common.x, y), &INSIDE (region, common.x, y), (gsize) common.width);
  return framed;
}

/* Takes a region and gives it its smallest bounds. */
static FkRegion *
trim (FkRegion *region)
{
  FkArea used = { 0 };
  for (int y = region->bounds.y; y < region->bounds.y + region->bounds.height; y++) {
    const guint8 *row = &INSIDE (region, region->bounds.x, y);
    const guint8 *first = memchr (row, 1, (gsize) region->bounds.width);
    if (first == NULL)
      continue;
    const guint8 *last = row + region->bounds.width - 1;
    while (*last == 0)
      last--;
    used = fk_area_unite (used,
                          (FkArea){ region->bounds.x + (int) (first - row), y, (int) (last - first) + 1, 1 });
  }
  if (used.width == region->bounds.width && used.height == region->bounds.height)
    return region;

  FkRegion *trimmed = reframe (region, used);
  fk_region_unref (region);
  return trimmed;
}

FkArea
fk_area_between (FkPoint a, FkPoint b)
{
  return (FkArea){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

FkArea
fk_square_between (FkPoint a, FkPoint b)
{
  int side = MIN (ABS (a.x - b.x), ABS (a.y - b.y));
  return fk_area_between (a, (FkPoint){ b.x < a.x ? a.x - side : a.x + side, //
                                        b.y < a.y ? a.y - side : a.y + side });
}

/* `step` of `steps` along the way, to the nearest whole. */
static int
partway (int from, int to, int step, int steps)
{
  int gone = (int) ((2 * (gint64) ABS (to - from) * step + steps) / (2 * (gint64) steps));
  return to < from ? from - gone : from + gone;
}

GArray *
fk_line_between (FkPoint from, FkPoint to)
{
  int steps = MAX (ABS (to.x - from.x), ABS (to.y - from.y));
  GArray *points = g_array_sized_new (FALSE, FALSE, sizeof (FkPoint), (guint) steps + 1);
  g_array_append_val (points, from);
  for (int step = 1; step <= steps; step++) {
    FkPoint point = { partway (from.x, to.x, step, steps), partway (from.y, to.y, step, steps) };
    g_array_append_val (points, point);
  }
  return points;
}

FkRegion *
fk_region_new_rectangle (FkArea area)
{
  FkRegion *region = region_new (area);
  memset (region->inside, 1, (gsize) region->bounds.width * (gsize) region->bounds.height);
  return region;
}

/* A cell is inside if its middle is. The middle rows and columns always are, however thin the ellipse. */
FkRegion *
fk_region_new_ellipse (FkArea area)
{
  FkRegion *region = region_new (area);
  for (int y = 0; y < region->bounds.height; y++)
    for (int x = 0; x < region->bounds.width; x++) {
      int across = 2 * x + 1 - area.width;
      int down = 2 * y + 1 - area.height;
      double u = (double) across / area.width;
      double v = (double) down / area.height;
      INSIDE (region, area.x + x, area.y + y) = u * u + v * v <= 1 || ABS (across) <= 1 || ABS (down) <= 1;
    }
  return region;
}

FkRegion *
fk_region_new_line (FkPoint from, FkPoint to)
{
  FkRegion *region = region_new (fk_area_between (from, to));
  g_autoptr (GArray) points = fk_line_between (from, to);
  for (guint i = 0; i < points->len; i++)
    INSIDE (region, g_array_index (points, FkPoint, i).x, g_array_index (points, FkPoint, i).y) = 1;
  return region;
}

FkRegion *
fk_region_new_occupied (const FkGrid *grid, FkPoint corner)
{
  FkRegion *region = region_new ((FkArea){ corner.x, corner.y, grid->width, grid->height });
  for (gsize i = 0; i < (gsize) grid->width * (gsize) grid->height; i++)
    region->inside[i] = grid->cells[i] != 0;
  return trim (region);
}

/* As large as the grid, or empty if `at` is outside it. */
static FkRegion *
cells_equal_to (const FkGrid *grid, FkPoint at)
{
  FkArea whole = { 0, 0, grid->width, grid->height };
  if (!fk_area_contains (whole, at.x, at.y))
    return region_new ((FkArea){ 0 });

  FkRegion *region = region_new (whole);
  FkCell wanted = FK_CELL_AT (grid, at.x, at.y);
  for (gsize i = 0; i < (gsize) grid->width * (gsize) grid->height; i++)
    region->inside[i] = grid->cells[i] == wanted;
  return region;
}

FkRegion *
fk_region_new_same (const FkGrid *grid, FkPoint at)
{
  return trim (cells_equal_to (grid, at));
}

/* Notes the start of each run that `open` has in a row, from `left` to `right`. */
static void
seed_row (GArray *seeds, const FkRegion *open, int left, int right, int y)
{
  for (int x = left; x <= right; x++)
    if (fk_region_contains (open, x, y) && (x == left || !INSIDE (open, x - 1, y)))
      g_array_append_val (seeds, ((FkPoint){ x, y }));
}

/* Moves what joins `start` out of `open`, a run at a time. */
static FkRegion *
take_joined (FkRegion *open, FkPoint start)
{
  FkRegion *joined = region_new (open->bounds);
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (FkPoint));
  g_array_append_val (seeds, start);
  while (seeds->len > 0) {
    FkPoint seed = g_array_index (seeds, FkPoint, seeds->len - 1);
    g_array_set_size (seeds, seeds->len - 1);
    if (!fk_region_contains (open, seed.x, seed.y))
      continue;

    int left = seed.x;
    int right = seed.x;
    while (fk_region_contains (open, left - 1, seed.y))
      left--;
    while (fk_region_contains (open, right + 1, seed.y))
      right++;
    int length = right - left + 1;
    memset (&INSIDE (open, left, seed.y), 0, (gsize) length);
    memset (&INSIDE (joined, left, seed.y), 1, (gsize) length);
    seed_row (seeds, open, left, right, seed.y - 1);
    seed_row (seeds, open, left, right, seed.y + 1);
  }
  return trim (joined);
}

FkRegion *
fk_region_new_joined (const FkGrid *grid, FkPoint at, const FkRegion *selection)
{
  g_autoptr (FkRegion) equal = cells_equal_to (grid, at);
  if (fk_region_is_empty (selection))
    return take_joined (equal, at);
  g_autoptr (FkRegion) selected = fk_region_combine (equal, selection, FK_SELECT_INTERSECT);
  return take_joined (selected, at);
}

FkRegion *
fk_region_combine (const FkRegion *region, const FkRegion *other, FkSelectMode mode)
{
  if (mode == FK_SELECT_REPLACE)
    return reframe (other, bounds_of (other));

  FkArea common = fk_area_intersect (bounds_of (region), bounds_of (other));
  FkArea bounds = mode == FK_SELECT_ADD        ? fk_area_unite (bounds_of (region), bounds_of (other))
                  : mode == FK_SELECT_SUBTRACT ? bounds_of (region)
                                               : common;
  FkRegion *combined = reframe (region, bounds);
  FkArea reached = fk_area_intersect (bounds, bounds_of (other));
  for (int y = reached.y; y < reached.y + reached.height; y++) {
    guint8 *ours = &INSIDE (combined, reached.x, y);
    const guint8 *theirs = &INSIDE (other, reached.x, y);
    for (int x = 0; x < reached.width; x++)
      ours[x] = mode == FK_SELECT_ADD        ? ours[x] | theirs[x]
                : mode == FK_SELECT_SUBTRACT ? ours[x] & !theirs[x]
                                             : ours[x] & theirs[x];
  }
  return trim (combined);
}

FkRegion *
fk_region_clip (const FkRegion *region, FkArea area)
{
  return trim (reframe (region, fk_area_intersect (bounds_of (region), area)));
}

FkRegion *
fk_region_invert (const FkRegion *region, FkArea area)
{
  g_autoptr (FkRegion) whole = fk_region_new_rectangle (area);
  return fk_region_combine (whole, region, FK_SELECT_SUBTRACT);
}

FkRegion *
fk_region_shift (const FkRegion *region, FkPoint by)
{
  FkRegion *shifted = reframe (region, bounds_of (region));
  if (!fk_region_is_empty (shifted)) {
    shifted->bounds.x += by.x;
    shifted->bounds.y += by.y;
  }
  return shifted;
}

FkRegion *
fk_region_flip (const FkRegion *region, FkFlips flips)
{
  FkArea old = bounds_of (region);
  gboolean swap = (flips & FK_FLIP_DIAGONAL) != 0;
  FkRegion *flipped = region_new (swap ? (FkArea){ old.x, old.y, old.height, old.width } : old);
  for (int y = 0; y < flipped->bounds.height; y++)
    for (int x = 0; x < flipped->bounds.width; x++) {
      int across = flips & FK_FLIP_X ? flipped->bounds.width - 1 - x : x;
      int down = flips & FK_FLIP_Y ? flipped->bounds.height - 1 - y : y;
      INSIDE (flipped, old.x + x, old.y + y) = swap ? INSIDE (region, old.x + down, old.y + across)
                                                    : INSIDE (region, old.x + across, old.y + down);
    }
  return flipped;
}
