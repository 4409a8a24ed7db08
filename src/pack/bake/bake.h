/* Baking. The machines show one layer and cannot flip, so each distinct stack of layers and flips
 * becomes one tile, numbered by a dense code. */
#pragma once

#include "model/colour/fit.h"
#include "model/colour/stacks.h"

enum {
  FK_MAX_CODES = 65535,
  FK_MAX_STEPS = 65535,
  FK_MAX_STACKED_STEPS = 1024, /* in the common period of animations that share a cell */
};

typedef struct {
  guint16 code; /* of a still tile */
  guint16 ticks;
} FkBakedStep;

typedef struct {
  guint8 pixels[FK_TILE_PIXELS]; /* fitted indices; an animated tile has its first step's */
  guint8 cover[FK_TILE_PIXELS];  /* the highest priority of the foreground layers opaque there, or 0 */
  FkSurface surface;
  guint first_step, n_steps; /* in the bank's steps; none for a still tile */
  FkCell source;             /* the topmost cell of the first stack that gave it */
} FkBakedTile;

typedef struct {
  const FkLevel *level;
  guint16 *codes;      /* width by height, row by row */
  guint16 *back_codes; /* the same for the back playfield, or NULL */
  guint16 *game_codes; /* one for each of the level's game tiles */
  guint16 backdrop;    /* a tile of backdrop alone; only baked with parallax, or if the view is larger */
  /* What rules make of its cells: these three are its FkStacks', and each stack has a code. */
  GArray *stacks, *other_states, *tile_changes;
  guint16 *stack_codes;
} FkBakedMap;

/* The tiles that some levels share, and those levels' maps. */
typedef struct {
  GArray *tiles;                                /* FkBakedTile, by code */
  guint first_blocking;                         /* tiles that block or slope have this code or a higher one */
  GArray *steps;                                /* FkBakedStep */
  GArray *maps;                                 /* FkBakedMap, in the order of the levels given */
  guint8 profiles[FK_N_PROFILES][FK_TILE_SIZE]; /* the document's, and the mirrored ones that flips need */
  /* Tile id to code plus 1; see fk_bank_code_of(). */
  GHashTable *own_codes;
} FkBank;

typedef enum {
  FK_BAKE_DENSE,
  /* Every tile of the document first, in sheet order, then the stacks; `first_blocking` means nothing. */
  FK_BAKE_SHEET_ORDER,
} FkBakeOrder;

/* `stacks` holds each level's FkStacks, and `fit` gives the indices for them all. */
FkBank *fk_bake_stacks (FkDocument *document, const GPtrArray *stacks, const FkTarget *target,
                        const FkFit *fit, FkBakeOrder order, GError **error);
void fk_bank_free (FkBank *bank);

/* The code of a tile alone over the first level's backdrop, or -1. Those of fk_stacks_named_tiles() have one,
 * so that a game can put them in the map; in sheet order every tile has. */
int fk_bank_code_of (const FkBank *bank, FkId tile);
const FkBakedMap *fk_bank_map_of (const FkBank *bank, const FkLevel *level);

/* Equal for tiles that look and block alike, in any bank. */
guint64 fk_baked_tile_hash (const FkBakedTile *tile);

/* Moves the tiles that block up to `code`, with blank ones before them. */
void fk_bank_raise_first_blocking (FkBank *bank, guint code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkBank, fk_bank_free)
