#include "model/paint/areas.h"

#include <glib/gi18n.h>

#include "model/art/edit.h"
#include "model/objects.h"
#include "model/paint/placements.h"
#include "model/paint/region.h"

FkArea
fk_area_object_box (FkPoint from, FkPoint to, FkSnap snap)
{
  if (snap == FK_SNAP_NONE)
    return fk_area_between (from, to);
  FkArea cells = fk_area_between ((FkPoint){ fk_cell_of_pixel (from.x), fk_cell_of_pixel (from.y) },
                                  (FkPoint){ fk_cell_of_pixel (to.x), fk_cell_of_pixel (to.y) });
  return (FkArea){ cells.x * FK_TILE_SIZE, cells.y * FK_TILE_SIZE, cells.width * FK_TILE_SIZE,
                   cells.height * FK_TILE_SIZE };
}

static void
set_box (FkDocument *document, const char *label, FkId id, FkArea box)
{
  FkPlacement *placement = fk_edit_copy (document, FK_KIND_PLACEMENT, id);
  placement->x = fk_clamp_coordinate (box.x);
  placement->y = fk_clamp_coordinate (box.y);
  placement->width = fk_clamp_coordinate (box.width);
  placement->height = fk_clamp_coordinate (box.height);
  fk_edit_replace (document, label, placement);
}

FkId
fk_area_object_add (FkDocument *document, FkId level, FkId type, FkArea box, GError **error)
{
  fk_document_begin (document, _ ("Place Object"));
  FkId id = fk_placement_add (document, level, type, (FkPoint){ box.x, box.y }, FK_SNAP_NONE, error);
  if (id != 0)
    set_box (document, _ ("Place Object"), id, box);
  fk_document_commit (document);
  return id;
}

/* One axis. `step` is what the edge snaps to. */
static void
move_edge (int *start, int *length, int side, int by, int step)
{
  if (side == 0)
    return;
  int fixed = side < 0 ? *start + *length : *start;
  int edge = (side < 0 ? *start : *start + *length) + by;
  if (step > 1)
    edge = fk_nearest_grid_line (edge);
  *length = side * (edge - fixed);
  if (*length <= 0)
    *length = *length % step + step;
  *start = side < 0 ? fixed - *length : fixed;
}

void
fk_area_object_resize (FkDocument *document, FkId placement, FkPoint side, FkPoint by, FkSnap snap)
{
  FkArea box = fk_resolve_placement (document, fk_document_find (document, FK_KIND_PLACEMENT, placement)).box;
  int step = snap == FK_SNAP_NONE ? 1 : FK_TILE_SIZE;
  move_edge (&box.x, &box.width, side.x, by.x, step);
  move_edge (&box.y, &box.height, side.y, by.y, step);
  set_box (document, _ ("Resize Area"), placement, box);
}
