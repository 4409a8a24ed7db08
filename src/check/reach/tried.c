#include "check/reach/tried.h"

typedef struct {
  GArray *feet, *states; /* NULL until it has one */
} Block;

struct FkTried {
  FkBlocks blocks;
  Block *lists;
  guint state_size;
};

FkTried *
fk_tried_new (const FkGround *ground, guint state_size)
{
  FkTried *self = g_new (FkTried, 1);
  FkBlocks blocks = fk_blocks_of (ground);
  *self = (FkTried){ blocks, g_new0 (Block, fk_blocks_count (blocks)), state_size };
  return self;
}

void
fk_tried_free (FkTried *self)
{
  for (gsize i = 0; i < fk_blocks_count (self->blocks); i++) {
    g_clear_pointer (&self->lists[i].feet, g_array_unref);
    g_clear_pointer (&self->lists[i].states, g_array_unref);
  }
  g_free (self->lists);
  g_free (self);
}

void
fk_tried_add (FkTried *self, FkPoint feet, gconstpointer state)
{
  Block *block = &self->lists[fk_blocks_index (self->blocks, fk_blocks_place (self->blocks, feet.x, feet.y))];
  if (block->feet == NULL)
    *block = (Block){ g_array_new (FALSE, FALSE, sizeof feet), g_array_new (FALSE, FALSE, self->state_size) };
  g_array_append_val (block->feet, feet);
  g_array_append_vals (block->states, state, 1);
}

void
fk_tried_take (FkTried *self, const FkVisits *pixels, GArray *states)
{
  for (gsize i = 0; i < fk_blocks_count (self->blocks); i++) {
    const Block *block = &self->lists[i];
    for (guint at = block->feet != NULL && pixels->visited[i] != NULL ? block->feet->len : 0; at-- > 0;) {
      FkPoint feet = g_array_index (block->feet, FkPoint, at);
      if (!fk_visits_have (pixels, feet.x, feet.y))
        continue;
      g_array_append_vals (states, block->states->data + (gsize) at * self->state_size, 1);
      g_array_remove_index_fast (block->feet, at);
      g_array_remove_index_fast (block->states, at);
    }
  }
}
