/* The pixels where the hero's feet have been. */
#pragma once

#include "check/reach/blocks.h"

typedef struct {
  guint64 rows[FK_BLOCK_SIZE][FK_BLOCK_SIZE / 64]; /* a bit for each pixel */
} FkVisitedBlock;

typedef struct {
  FkBlocks blocks;
  FkVisitedBlock **visited; /* for each block; NULL until it is */
} FkVisits;

void fk_visits_init (FkVisits *self, const FkGround *ground);
void fk_visits_clear (FkVisits *self);

static inline void
fk_visits_add (FkVisits *self, int x, int y)
{
  FkPoint place = fk_blocks_place (self->blocks, x, y);
  FkVisitedBlock **block = &self->visited[fk_blocks_index (self->blocks, place)];
  if (G_UNLIKELY (*block == NULL))
    *block = g_new0 (FkVisitedBlock, 1);
  (*block)->rows[place.y & (FK_BLOCK_SIZE - 1)][(place.x & (FK_BLOCK_SIZE - 1)) >> 6] |= (guint64) 1
                                                                                         << (place.x & 63);
}

static inline gboolean
fk_visits_have (const FkVisits *self, int x, int y)
{
  FkPoint place = fk_blocks_place (self->blocks, x, y);
  const FkVisitedBlock *block = self->visited[fk_blocks_index (self->blocks, place)];
  return block != NULL
         && block->rows[place.y % FK_BLOCK_SIZE][place.x % FK_BLOCK_SIZE / 64] >> place.x % 64 & 1;
}

void fk_visits_add_area (FkVisits *self, FkArea pixels);

/* Appends, as FkArea in pixels, rows of the cells that hold a visit once that is raised by `lift` pixels. */
void fk_visits_list_cells (const FkVisits *self, int lift, GArray *areas);
gboolean fk_visits_any_in (const FkVisits *self, FkArea pixels);

/* Of all the ground within `margin` pixels of a block that was visited. */
guint64 fk_visits_hash_ground (const FkVisits *self, const FkGround *ground, guint n_surfaces,
                               FkPoint margin);
