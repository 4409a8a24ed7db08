/* What a revising edit works on: a region of some of a level's layers, with or without its objects. */
#pragma once

#include "model/document.h"
#include "model/paint/region.h"

typedef struct {
  FkDocument *document;
  FkId level;
  const FkRegion *region; /* in cells */
  /* FkId. NULL means all, hidden ones too, but for those that are locked or scroll at their own pace. */
  const GArray *layers;
  gboolean objects; /* and with them the start, and whatever else has a place in the map */
} FkScope;

/* Its FkLayer records, from the bottom up. */
GPtrArray *fk_scope_layers (const FkScope *scope);
/* The ids of the objects whose middles lie in it. An area must also lie wholly within its bounds. */
GArray *fk_scope_objects (const FkScope *scope);

/* Each edit is one undo step, or a part of the open gesture, and refuses a locked layer. Cells that leave the
 * map are lost, and empty cells leave what they land on as it is.
 *
 * Objects keep their ids, and take their paths along. A point goes along if it lies in the region, whoever
 * owns it. So do a map-fixed gradient's stops, if the region is as wide as the level or nothing outside it
 * has that colour. The caller moves its selection to match, with fk_region_shift() or fk_region_flip(). */
gboolean fk_scope_move (const FkScope *scope, FkPoint by, GError **error);
/* Mirrors within the region's bounds. A turn keeps their top left. */
gboolean fk_scope_flip (const FkScope *scope, FkFlips flips, GError **error);
gboolean fk_scope_erase (const FkScope *scope, GError **error);
