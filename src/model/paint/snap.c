#include "model/paint/snap.h"

#include "model/paint/ground-kit.h"

typedef struct {
  FkDocument *document;
  const FkLevel *level;
  FkProfiles profiles;
  int x; /* in pixels */
} Column;

static int
floor_height (const Column *column, int row)
{
  int cell = fk_cell_of_pixel (column->x);
  FkSurface surface = fk_surface_at (column->document, &column->profiles, column->level, cell, row);
  return fk_surface_is_floor (surface)
             ? fk_surface_height (&column->profiles, surface, column->x - cell * FK_TILE_SIZE)
             : 0;
}

/* FALSE if the row has no floor, or one that is buried or lies along the top of the level. */
static gboolean
ground_in_row (const Column *column, int row, int *y)
{
  int height = floor_height (column, row);
  *y = (row + 1) * FK_TILE_SIZE - height;
  return height > 0 && (height < FK_TILE_SIZE || (row > 0 && floor_height (column, row - 1) == 0));
}

/* Of two that are equally near, the lower. */
static int
nearest_ground (const Column *column, int feet)
{
  int home = CLAMP (fk_cell_of_pixel (feet), 0, column->level->height - 1);
  int best = feet;
  int least = G_MAXINT;
  for (int away = 0; away < column->level->height && (away - 1) * FK_TILE_SIZE < least; away++)
    for (int way = 1; way >= -1; way -= 2) {
      int y = 0;
      if (ground_in_row (column, home + way * away, &y) && ABS (y - feet) < least) {
        least = ABS (y - feet);
        best = y;
      }
    }
  return best;
}

int
fk_nearest_grid_line (int pixel)
{
  return fk_cell_of_pixel (pixel + FK_TILE_SIZE / 2) * FK_TILE_SIZE;
}

FkPoint
fk_snap_box (FkDocument *document, FkId level, FkArea box, FkSnap snap)
{
  FkPoint corner = { box.x, box.y };
  if (snap == FK_SNAP_GRID) {
    corner =
        (FkPoint){ fk_nearest_grid_line (box.x), fk_nearest_grid_line (box.y + box.height) - box.height };
  } else if (snap == FK_SNAP_GROUND) {
    Column column = { document, fk_document_find (document, FK_KIND_LEVEL, level),
                      .x = box.x + box.width / 2 };
    fk_profiles_init (&column.profiles, document);
    corner.y = nearest_ground (&column, box.y + box.height) - box.height;
  }
  return (FkPoint){ fk_clamp_coordinate (corner.x), fk_clamp_coordinate (corner.y) };
}
