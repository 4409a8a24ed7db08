/* Finding the old drawings that resemble a new one, without comparing each with each. A touch-up leaves most
 * of a drawing's small patches as they were, so an index of their patterns gives the few worth comparing. */
#include "import/reload/match.h"

enum {
  PATCH = 4,
  COMMONEST = 64, /* a pattern that more drawings share tells too little about any of them */
  MOST_COMPARED = 6,
};

typedef struct {
  guint64 key; /* first, as the table's */
  guint count;
  guint first; /* in `postings`, from 1 */
} Pattern;

/* A drawing that has a pattern. */
typedef struct {
  guint drawing;
  guint next;
} Posting;

typedef struct {
  GHashTable *patterns;
  GArray *postings;
  guint *n_shared; /* for each old drawing, during a search; otherwise 0 */
} Index;

static int
count_patches (const FkPicture *picture)
{
  return picture->width / PATCH * (picture->height / PATCH);
}

static guint64
key_of_patch (const FkPicture *picture, int number)
{
  FkPoint at = { number % (picture->width / PATCH) * PATCH, number / (picture->width / PATCH) * PATCH };
  return fk_pattern_hash (picture, (FkArea){ at.x, at.y, PATCH, PATCH })
         + ((guint64) at.y << 16 | (guint) at.x);
}

static void
add_drawing (Index *index, const FkPicture *picture, guint drawing)
{
  for (int i = 0; i < count_patches (picture); i++) {
    guint64 key = key_of_patch (picture, i);
    Pattern *pattern = g_hash_table_lookup (index->patterns, &key);
    if (pattern == NULL)
      g_hash_table_add (index->patterns, pattern = g_memdup2 (&(Pattern){ key }, sizeof (Pattern)));
    if (++pattern->count <= COMMONEST)
      pattern->first = g_array_append_vals (index->postings, &(Posting){ drawing, pattern->first }, 1)->len;
  }
}

static int
most_shared_first (gconstpointer a, gconstpointer b, gpointer n_shared)
{
  return (int) ((guint *) n_shared)[*(const guint *) b] - (int) ((guint *) n_shared)[*(const guint *) a];
}

/* The numbers of the drawings that share a pattern with `picture`, from the one that shares most. */
static GArray *
search (Index *index, const FkPicture *picture)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint));
  for (int i = 0; i < count_patches (picture); i++) {
    const Pattern *pattern = g_hash_table_lookup (index->patterns, &(guint64){ key_of_patch (picture, i) });
    for (guint next = pattern != NULL && pattern->count <= COMMONEST ? pattern->first : 0; next != 0;) {
      Posting posting = g_array_index (index->postings, Posting, next - 1);
      if (index->n_shared[posting.drawing]++ == 0)
        g_array_append_val (found, posting.drawing);
      next = posting.next;
    }
  }
  g_array_sort_with_data (found, most_shared_first, index->n_shared);
  for (guint i = 0; i < found->len; i++)
    index->n_shared[g_array_index (found, guint, i)] = 0;
  return found;
}

GArray *
fk_lookalikes_find (GArray *before, const GPtrArray *wanted)
{
  g_autoptr (GHashTable) patterns = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GArray) postings = g_array_new (FALSE, FALSE, sizeof (Posting));
  g_autofree guint *n_shared = g_new0 (guint, before->len);
  Index index = { patterns, postings, n_shared };
  FK_EACH_DRAWING (old, before)
    if (wanted->len > 0 && !old->blank)
      add_drawing (&index, old->picture, fk_drawing_number (before, old));

  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (FkLookalike));
  for (guint i = 0; i < wanted->len; i++) {
    FkDrawing *fresh = wanted->pdata[i];
    g_autoptr (GArray) found = search (&index, fresh->picture);
    for (guint j = 0; j < MIN (found->len, MOST_COMPARED); j++) {
      FkDrawing *old = &g_array_index (before, FkDrawing, g_array_index (found, guint, j));
      FkLookalike pair = { old, fresh, fk_likeness (old->picture, fresh->picture) };
      g_array_append_val (pairs, pair);
    }
  }
  return pairs;
}
