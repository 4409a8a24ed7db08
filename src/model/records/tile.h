/* A tile, and the height profiles that surface words refer to.
 * Cells hold a tile's id, so its place in the document's order or in a sheet is only presentation. */
#pragma once

#include "engine/surface.h"
#include "engine/terms.h"
#include "model/records/rule.h"

/* A step shows that tile's own pixels, even if it is animated itself. */
typedef struct {
  FkId tile;
  int ticks;
} FkAnimationStep;

typedef struct {
  FkRecord record;
  char *name;
  FkPicture *picture; /* always 16x16 */
  int surface;        /* FkSurface; it stays the same while the tile animates */
  GArray *animation;  /* FkAnimationStep, from tick 0; empty for a still tile */
  FkId sheet;
  int sheet_column, sheet_row;
  GArray *rules; /* FkRule */
} FkTile;

typedef struct {
  FkRecord record;
  char *name;
  int number;      /* as a surface word has it; no two profiles share one */
  GArray *heights; /* 16, each from 0 to 16 */
} FkProfile;

extern const FkSchema fk_tile_schema;
extern const FkSchema fk_animation_step_schema;
extern const FkSchema fk_profile_schema;

/* The id of the tile whose pixels `tile` shows at `tick`. */
FkId fk_tile_shown_at (const FkTile *tile, guint64 tick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkTile, fk_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkProfile, fk_record_unref)
