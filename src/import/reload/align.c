#include "import/reload/align.h"

#include "import/reload/landmarks.h"

enum { REPEATED = -1, NO_CELL = -1 };

/* From the hash of each square of `size` cells, to its place in the grid or to REPEATED. */
static GHashTable *
index_squares (const FkGrid *grid, int size)
{
  GHashTable *places = g_hash_table_new (NULL, NULL);
  for (int y = 0; y + size <= grid->height; y++)
    for (int x = 0; x + size <= grid->width; x++) {
      guint hash = 0;
      for (int i = 0; i < size * size; i++) {
        hash = (hash ^ FK_CELL_AT (grid, x + i % size, y + i / size)) * 0x9e3779b1 + 1;
        hash ^= hash >> 15;
      }
      gboolean met = g_hash_table_contains (places, GUINT_TO_POINTER (hash));
      g_hash_table_insert (places, GUINT_TO_POINTER (hash),
                           GINT_TO_POINTER (met ? REPEATED : y * grid->width + x));
    }
  return places;
}

/* How most of the squares moved that each grid has once; 0,0 if they do not agree. */
static FkPoint
vote_on_offset (const FkGrid *a, const FkGrid *b, int size)
{
  g_autoptr (GHashTable) in_a = index_squares (a, size);
  g_autoptr (GHashTable) in_b = index_squares (b, size);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (FkPoint));
  GHashTableIter iter;
  gpointer hash = NULL;
  gpointer places[2] = { NULL };
  g_hash_table_iter_init (&iter, in_a);
  while (g_hash_table_iter_next (&iter, &hash, &places[0])) {
    if (!g_hash_table_lookup_extended (in_b, hash, NULL, &places[1]))
      continue;
    int from = GPOINTER_TO_INT (places[0]);
    int to = GPOINTER_TO_INT (places[1]);
    FkPoint move = { to % b->width - from % a->width, to / b->width - from / a->width };
    if (from != REPEATED && to != REPEATED)
      g_array_append_val (moves, move);
  }

  FkPoint winner = { 0 };
  fk_points_majority (moves, &winner);
  return winner;
}

static gboolean
agrees_at (const FkGrid *a, const FkGrid *b, FkPoint offset, int x, int y)
{
  return FK_CELL_AT (a, x, y) == fk_grid_cell_or (b, x + offset.x, y + offset.y, (FkCell) NO_CELL);
}

static int
count_agreeing (const FkGrid *a, const FkGrid *b, FkPoint offset)
{
  int count = 0;
  for (int y = 0; y < a->height; y++)
    for (int x = 0; x < a->width; x++)
      count += agrees_at (a, b, offset, x, y);
  return count;
}

FkPoint
fk_grids_align (const FkGrid *a, const FkGrid *b)
{
  FkPoint growth = { b->width - a->width, b->height - a->height };
  FkPoint best = { 0, 0 };
  if (fk_point_equal (growth, best))
    return best;

  const FkPoint offsets[] = {
    { growth.x, 0 },          { 0, growth.y },         growth, { growth.x / 2, growth.y / 2 },
    vote_on_offset (a, b, 1), vote_on_offset (a, b, 4)
  };
  int most = count_agreeing (a, b, best);
  for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++) {
    FkPoint offset = { growth.x != 0 ? offsets[i].x : 0, growth.y != 0 ? offsets[i].y : 0 };
    int count = count_agreeing (a, b, offset);
    if (count > most) {
      most = count;
      best = offset;
    }
  }
  return best;
}

double
fk_grids_agreement (const FkGrid *a, const FkGrid *b, FkPoint offset)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  for (int i = 0; i < a->width * a->height; i++) {
    gpointer key = GUINT_TO_POINTER (a->cells[i]);
    g_hash_table_insert (counts, key,
                         GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, key)) + 1));
  }

  double sum = 0;
  for (int i = 0; i < a->width * a->height; i++)
    if (a->cells[i] != 0 && agrees_at (a, b, offset, i % a->width, i / a->width))
      sum += 1.0 / GPOINTER_TO_INT (g_hash_table_lookup (counts, GUINT_TO_POINTER (a->cells[i])));
  return sum / MAX (g_hash_table_size (counts) - (guint) g_hash_table_contains (counts, NULL), 1);
}
