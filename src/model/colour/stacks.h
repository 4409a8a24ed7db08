/* The distinct stacks of a level: what its shown layers hold at one cell, from the bottom up.
 * A large level has few, so fitting, baking and the checks work on stacks instead of cells. */
#pragma once

#include "model/render/surfaces.h"
#include "model/target.h"

enum { FK_TILE_PIXELS = FK_TILE_SIZE * FK_TILE_SIZE };

typedef struct {
  guint n_cells;
  guint first_cell;     /* counted row by row */
  guint first_seen;     /* the layers below this lie under an opaque tile */
  FkId tile_with_rules; /* the topmost, or 0 */
  guint layer_with_rules;
} FkStack;

/* What a cell becomes when a rule switches it. */
typedef struct {
  guint place, stack;
} FkOtherState;

/* What a stack becomes when a rule changes its `tile_with_rules` to this tile, which may be 0. */
typedef struct {
  guint from;
  FkId tile;
  guint to;
} FkTileChange;

typedef struct FkStacks {
  const FkLevel *level;
  guint n_layers;
  const FkLayer *layers[FK_MAX_LAYERS];
  GArray *stacks;       /* FkStack, in the order first met; then those that only rules make, as of one cell */
  GArray *cells;        /* FkCell, `n_layers` for each stack */
  guint16 *low, *high;  /* the halves of each cell's stack number; `high` is NULL while all are 0 */
  GArray *other_states; /* FkOtherState, in the order of their places */
  GArray *tile_changes; /* FkTileChange */
  struct FkStacks *back; /* those of the back playfield, or NULL */
} FkStacks;

/* In one playfield. A tile under an opaque one counts as empty, unless it has a surface or rules, or covers
 * objects. */
FkStacks *fk_stacks_new (FkDocument *document, const FkLevel *level);
/* How many of the level's shown layers, from the bottom, make up its back playfield. */
guint fk_count_parallax_layers (FkDocument *document, const FkLevel *level);
/* With parallax layers in a back playfield, if the target has one. */
FkStacks *fk_stacks_for_target (FkDocument *document, const FkLevel *level, const FkTarget *target);
void fk_stacks_free (FkStacks *self);

/* The tiles with names that have a code in the level, in the project's order: all of them or, if the level
 * is `listed_only`, those in its cells. Then those that its objects' parameters name. */
GPtrArray *fk_stacks_named_tiles (const FkStacks *self, FkDocument *document);
FkSurface fk_stacks_surface (const FkStacks *self, guint stack, FkDocument *document,
                             const FkProfiles *profiles);

/* Cells are counted row by row. */
static inline guint
fk_stacks_at (const FkStacks *self, gsize cell)
{
  return self->low[cell] | (self->high != NULL ? (guint) self->high[cell] << 16 : 0);
}

static inline const FkCell *
fk_stacks_cells (const FkStacks *self, guint stack)
{
  return (const FkCell *) self->cells->data + (gsize) stack * self->n_layers;
}

static inline FkPoint
fk_stacks_first_cell (const FkStacks *self, guint stack)
{
  int cell = (int) g_array_index (self->stacks, FkStack, stack).first_cell;
  return (FkPoint){ cell % self->level->width, cell / self->level->width };
}

/* The priority below which a layer hides objects. */
static inline int
fk_layer_cover (const FkLayer *layer)
{
  return layer->role == FK_LAYER_FOREGROUND ? layer->priority : 0;
}

/* A tile's own pixels under these flips, which are either the tile's or put in `spare`. */
const FkPixel *fk_tile_pixels (const FkTile *tile, FkFlips flips, FkPixel spare[FK_TILE_PIXELS]);
/* The tiles whose pixels a tile shows in turn; a still one shows only itself. */
guint fk_tile_n_steps (const FkTile *tile);
const FkTile *fk_tile_step (FkDocument *document, const FkTile *tile, guint step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkStacks, fk_stacks_free)
