#include "check/reach/visits.h"

#include "check/cameras.h"
#include "check/hash.h"

void
fk_visits_init (FkVisits *self, const FkGround *ground)
{
  self->blocks = fk_blocks_of (ground);
  self->visited = g_new0 (FkVisitedBlock *, fk_blocks_count (self->blocks));
}

void
fk_visits_clear (FkVisits *self)
{
  for (gsize i = 0; i < fk_blocks_count (self->blocks); i++)
    g_free (self->visited[i]);
  g_free (self->visited);
}

/* From `first` to `last`, which are in one word's columns of one block. */
static gboolean
any_in_strip (const FkVisits *self, FkPoint first, FkPoint last)
{
  const FkVisitedBlock *block = self->visited[fk_blocks_index (self->blocks, first)];
  guint64 mask = G_MAXUINT64 << first.x % 64 & G_MAXUINT64 >> (63 - last.x % 64);
  for (int y = first.y; block != NULL && y <= last.y; y++)
    if (block->rows[y % FK_BLOCK_SIZE][first.x % FK_BLOCK_SIZE / 64] & mask)
      return TRUE;
  return FALSE;
}

gboolean
fk_visits_any_in (const FkVisits *self, FkArea pixels)
{
  FkPoint first = fk_blocks_place (self->blocks, pixels.x, pixels.y);
  FkPoint last = fk_blocks_place (self->blocks, pixels.x + pixels.width - 1, pixels.y + pixels.height - 1);
  for (int y = first.y; y <= last.y; y = (y | (FK_BLOCK_SIZE - 1)) + 1)
    for (int x = first.x; x <= last.x; x = (x | 63) + 1)
      if (any_in_strip (self, (FkPoint){ x, y },
                        (FkPoint){ MIN (x | 63, last.x), MIN (y | (FK_BLOCK_SIZE - 1), last.y) }))
        return TRUE;
  return FALSE;
}

guint64
fk_visits_hash_ground (const FkVisits *self, const FkGround *ground, guint n_surfaces, FkPoint margin)
{
  g_autofree guint64 *of_surface = g_new (guint64, n_surfaces);
  for (guint i = 0; i < n_surfaces; i++)
    of_surface[i] =
        fk_hash_add_bytes (fk_u16 (ground->tiles[i].surface), &ground->shapes[i], sizeof (FkPackShape));

  guint64 hash = fk_hash_add_pair (0, ground->width, ground->height);
  for (int i = 0; i < self->blocks.columns * self->blocks.rows; i++) {
    if (self->visited[i] == NULL)
      continue;
    FkArea block = { i % self->blocks.columns * FK_BLOCK_SIZE - FK_BLOCK_MARGIN,
                     i / self->blocks.columns * FK_BLOCK_SIZE - FK_BLOCK_MARGIN, FK_BLOCK_SIZE,
                     FK_BLOCK_SIZE };
    FkArea cells = fk_area_intersect (fk_cells_of_pixels (fk_area_grow (block, margin.x, margin.y)),
                                      (FkArea){ 0, 0, ground->width, ground->height });
    for (int y = cells.y; y < cells.y + cells.height; y++)
      for (int x = cells.x; x < cells.x + cells.width; x++)
        hash = fk_hash_add (hash, of_surface[fk_u16 (*fk_ground_cell (ground, (guint16) x, (guint16) y))]);
  }
  return hash;
}
