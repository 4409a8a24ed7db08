/* Everything in a level that takes time, with what it takes and where. Private to the cost map. */
#pragma once

#include <gio/gio.h>

#include "check/cameras.h"
#include "check/cost/trials.h"
#include "model/colour/stacks.h"

typedef struct {
  const char *name;
  FkLoad load;
  FkArea cameras;  /* at which it counts */
  guint n_objects; /* for explanations */
} FkCostItem;

typedef struct {
  int frame_lines;
  FkPoint size;          /* of the level */
  GArray *others;        /* FkCostItem */
  GArray *animations;    /* FkCostItem: for each, a cell within a run and then one that starts a run */
  guint32 *animation_at; /* for each cell, an index into those plus 1; NULL if there are none */
  GStringChunk *names;
} FkCostItems;

/* NULL if it was cancelled, or the level cannot be baked. */
FkCostItems *fk_cost_items_new (FkDocument *document, const FkStacks *stacks, const FkTarget *target,
                                int n_buffers, GCancellable *cancellable);
void fk_cost_items_free (FkCostItems *self);

/* The animated cell's, or NULL. Its `cameras` are not set. */
static inline const FkCostItem *
fk_cost_item_of_cell (const FkCostItems *self, int x, int y)
{
  guint32 number = self->animation_at != NULL ? self->animation_at[y * self->size.x + x] : 0;
  return number != 0 ? &g_array_index (self->animations, FkCostItem, number - 1) : NULL;
}
