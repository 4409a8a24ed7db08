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

/* From `first` to `last`, which are in one word's columns of one block. Returns TRUE to end the search. */
typedef gboolean (*StripFunc) (FkVisitedBlock **block, FkPoint first, FkPoint last, guint64 mask);

static inline gboolean
find_strip (const FkVisits *self, FkArea pixels, StripFunc func)
{
  FkPoint first = fk_blocks_place (self->blocks, pixels.x, pixels.y);
  FkPoint last = fk_blocks_place (self->blocks, pixels.x + pixels.width - 1, pixels.y + pixels.height - 1);
  for (int y = first.y; y <= last.y; y = (y | (FK_BLOCK_SIZE - 1)) + 1)
    for (int x = first.x; x <= last.x; x = (x | 63) + 1) {
      FkPoint start = { x, y };
      FkPoint end = { MIN (x | 63, last.x), MIN (y | (FK_BLOCK_SIZE - 1), last.y) };
      if (func (&self->visited[fk_blocks_index (self->blocks, start)], start, end,
                G_MAXUINT64 << x % 64 & G_MAXUINT64 >> (63 - end.x % 64)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_visit (FkVisitedBlock **block, FkPoint first, FkPoint last, guint64 mask)
{
  for (int y = first.y; *block != NULL && y <= last.y; y++)
    if ((*block)->rows[y % FK_BLOCK_SIZE][first.x % FK_BLOCK_SIZE / 64] & mask)
      return TRUE;
  return FALSE;
}

static gboolean
fill (FkVisitedBlock **block, FkPoint first, FkPoint last, guint64 mask)
{
  if (*block == NULL)
    *block = g_new0 (FkVisitedBlock, 1);
  for (int y = first.y; y <= last.y; y++)
    (*block)->rows[y % FK_BLOCK_SIZE][first.x % FK_BLOCK_SIZE / 64] |= mask;
  return FALSE;
}

gboolean
fk_visits_any_in (const FkVisits *self, FkArea pixels)
{
  return find_strip (self, pixels, has_visit);
}

void
fk_visits_add_area (FkVisits *self, FkArea pixels)
{
  find_strip (self, pixels, fill);
}

void
fk_visits_list_cells (const FkVisits *self, int lift, GArray *areas)
{
  FkPoint end = { self->blocks.columns * FK_BLOCK_SIZE - 2 * FK_BLOCK_MARGIN,
                  self->blocks.rows * FK_BLOCK_SIZE - 2 * FK_BLOCK_MARGIN };
  for (int y = 0; y < end.y; y += FK_TILE_SIZE) {
    FkArea run = { 0, y, 0, FK_TILE_SIZE };
    for (int x = 0; x <= end.x; x += FK_TILE_SIZE) {
      if (x < end.x && fk_visits_any_in (self, (FkArea){ x, y + lift, FK_TILE_SIZE, FK_TILE_SIZE }))
        continue;
      run.width = x - run.x;
      if (run.width > 0)
        g_array_append_val (areas, run);
      run.x = x + FK_TILE_SIZE;
    }
  }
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
