/* Where an edit of the map takes what lies on it. Moving, flipping, pasting, resizing and inserting columns
 * all describe themselves so, and share what follows. Positions are in map pixels. */
#pragma once

#include "model/objects.h"
#include "model/paint/region.h"

typedef struct {
  const FkRegion *region; /* the cells that it affects; NULL for everywhere */

  /* Either it moves things as a whole, flipped within `frame` and then shifted, */
  FkArea frame;
  FkFlips flips;
  FkPoint by;

  /* or it cuts the map at `cut`, and inserts `gap` pixels there. A negative gap removes those that follow. */
  FkPoint cut, gap;
} FkMapping;

static inline FkArea
fk_pixels_of_cells (FkArea cells)
{
  return (FkArea){ cells.x * FK_TILE_SIZE, cells.y * FK_TILE_SIZE, cells.width * FK_TILE_SIZE,
                   cells.height * FK_TILE_SIZE };
}

/* An object lies where its middle does. An area must also lie wholly within the region's bounds. */
gboolean fk_region_holds_object (const FkRegion *region, const FkResolved *object);
gboolean fk_region_holds_start (const FkRegion *region, const FkLevel *level);

/* These ignore the mapping's region. */
FkPoint fk_mapping_map_point (const FkMapping *mapping, FkPoint point);
FkPoint fk_mapping_map_feet (const FkMapping *mapping, FkPoint feet);
/* Changes a copy of a placement: its place, size, facing and path, and the points that it has set. */
void fk_mapping_map_placement (const FkMapping *mapping, FkDocument *document, FkPlacement *placement);

/* Within a gesture: maps the level's objects, points and dismissed problems, and the start in `level`, which
 * is a copy for the caller to put in. */
void fk_mapping_apply (const FkMapping *mapping, FkDocument *document, FkLevel *level);
/* Maps the stops that lie on the lines from `first` to `last`, and keeps them in a map of `height` cells. */
void fk_mapping_map_stops (const FkMapping *mapping, FkGradient *gradient, int first, int last, int height);

/* Steps through an object's point parameters. Start with the first two fields set. */
typedef struct {
  const FkObjectType *type;
  const FkPlacement *placement;
  guint next;
  const char *name;
  FkPoint at;
  gboolean is_own; /* and not its type's */
} FkPointIter;

gboolean fk_point_iter_next (FkPointIter *iter);
/* `copy` takes over a point that is its type's, since that is the same in every level. */
void fk_point_iter_set (const FkPointIter *iter, FkPlacement *copy, FkPoint at);
