/* The old picture's patches lie side by side, and each is sought at every pixel of the new one. Where a
 * patch's colours change rolls along from pixel to pixel, and rules out nearly every place before hashing. */
#include "import/reload/landmarks.h"

#include <string.h>

enum {
  SIZE = FK_LANDMARK_SIZE,
  FEWEST_EDGES = 12,    /* a patch with fewer says too little */
  FILTER_PER_PATCH = 64 /* bits */
};

typedef enum { BEFORE, AFTER } Side;

typedef struct {
  guint64 pattern; /* first, as the table's key */
  FkPoint at[2];   /* where it was first met on each side */
  guint count[2];
  gboolean has_variants; /* one side has it in several colourings */
} Patch;

typedef struct {
  const FkPicture *pictures[2];
  Patch *patches;
  guint n_patches;
  GHashTable *by_pattern;
  guint8 *filter; /* a Bloom filter of the patches' edges */
  guint filter_bits;
} Search;

/* A byte for each row of a patch, with a bit for each pixel that differs from the one before or above it. */
typedef struct {
  guint64 across, down;
} Edges;

static gboolean
same_colours (const FkPicture *picture, FkPoint a, FkPoint b)
{
  for (int y = 0; y < SIZE; y++)
    if (memcmp (&FK_PIXEL_AT (picture, a.x, a.y + y), &FK_PIXEL_AT (picture, b.x, b.y + y),
                SIZE * sizeof (FkPixel))
        != 0)
      return FALSE;
  return TRUE;
}

static void
visit (Search *search, Side side, FkPoint at, Edges edges)
{
  guint64 slot =
      (edges.across * 0x9e3779b97f4a7c15 + edges.down) * 0xbf58476d1ce4e5b9 >> (64 - search->filter_bits);
  guint8 bit = (guint8) (1 << slot % 8);
  if ((side == AFTER && !(search->filter[slot / 8] & bit))
      || __builtin_popcountll (edges.across) + __builtin_popcountll (edges.down) < FEWEST_EDGES)
    return;

  guint64 pattern = fk_pattern_hash (search->pictures[side], (FkArea){ at.x, at.y, SIZE, SIZE });
  Patch *patch = g_hash_table_lookup (search->by_pattern, &pattern);
  if (patch == NULL && side == AFTER)
    return;
  if (patch == NULL) {
    patch = &search->patches[search->n_patches++];
    patch->pattern = pattern;
    g_hash_table_add (search->by_pattern, patch);
    search->filter[slot / 8] |= bit;
  }
  if (patch->count[side]++ == 0)
    patch->at[side] = at;
  else if (!same_colours (search->pictures[side], patch->at[side], at))
    patch->has_variants = TRUE;
}

static void
scan (Search *search, Side side)
{
  const FkPicture *picture = search->pictures[side];
  g_autofree Edges *columns = g_new0 (Edges, (gsize) picture->width);
  for (int y = 0; y < picture->height; y++) {
    const FkPixel *row = &FK_PIXEL_AT (picture, 0, y);
    const FkPixel *above = &FK_PIXEL_AT (picture, 0, MAX (y - 1, 0));
    guint across = 0;
    guint down = 0;
    for (int x = 0; x < picture->width; x++) {
      /* The masks drop the edges between the patch and what lies to its left and above it. */
      across = (across << 1 | (row[x] != row[MAX (x - 1, 0)])) & 0x7f;
      down = (down << 1 | (row[x] != above[x])) & 0xff;
      columns[x] =
          (Edges){ columns[x].across << 8 | across, (columns[x].down << 8 | down) & G_MAXUINT64 >> 8 };

      FkPoint at = { x + 1 - SIZE, y + 1 - SIZE };
      if (at.x >= 0 && at.y >= 0 && (side == AFTER || (at.x % SIZE == 0 && at.y % SIZE == 0)))
        visit (search, side, at, columns[x]);
    }
  }
}

typedef guint ColourVotes[FK_CLEAR + 1]; /* for what one colour has become */

static void
vote_on_colours (const Search *search, ColourVotes *votes)
{
  for (const Patch *patch = search->patches; patch < search->patches + search->n_patches; patch++)
    for (int i = 0; patch->count[AFTER] > 0 && !patch->has_variants && i < SIZE * SIZE; i++) {
      FkPoint from = { patch->at[BEFORE].x + i % SIZE, patch->at[BEFORE].y + i / SIZE };
      FkPoint to = { patch->at[AFTER].x + i % SIZE, patch->at[AFTER].y + i / SIZE };
      votes[FK_PIXEL_AT (search->pictures[BEFORE], from.x, from.y)]
           [FK_PIXEL_AT (search->pictures[AFTER], to.x, to.y)]++;
    }
}

/* A colour that any patch still has is unchanged. Otherwise three quarters of the votes decide. */
static FkPixel
majority_colour (const ColourVotes votes, FkPixel own)
{
  guint64 total = 0;
  FkPixel best = own;
  for (FkPixel colour = 0; colour <= FK_CLEAR; colour++) {
    total += votes[colour];
    best = votes[colour] > votes[best] ? colour : best;
  }
  return votes[own] == 0 && 4 * (guint64) votes[best] >= 3 * total ? best : own;
}

static FkRecolouring
find_recolouring (const Search *search)
{
  g_autofree ColourVotes *votes = g_new0 (ColourVotes, FK_CLEAR + 1);
  vote_on_colours (search, votes);

  FkRecolouring recolouring;
  gboolean remains[FK_CLEAR + 1] = { FALSE };
  gboolean reused[FK_CLEAR + 1] = { FALSE };
  fk_picture_mark_indices (search->pictures[AFTER], remains);
  for (FkPixel colour = 0; colour <= FK_CLEAR; colour++) {
    recolouring.becomes[colour] = majority_colour (votes[colour], colour);
    reused[recolouring.becomes[colour]] |= recolouring.becomes[colour] != colour;
  }
  /* One that is still in the picture has changed only here and there, unless another has turned into it. */
  for (FkPixel colour = 0; colour <= FK_CLEAR; colour++)
    if (remains[colour] && !reused[colour])
      recolouring.becomes[colour] = colour;
  return recolouring;
}

FkLandmarks *
fk_landmarks_find (const FkPicture *before, const FkPicture *after)
{
  gsize most = (gsize) (before->width / SIZE) * (gsize) (before->height / SIZE) + 1;
  guint filter_bits = g_bit_storage (most * FILTER_PER_PATCH);
  g_autofree Patch *patches = g_new0 (Patch, most);
  g_autofree guint8 *filter = g_malloc0 ((gsize) 1 << filter_bits >> 3);
  g_autoptr (GHashTable) by_pattern = g_hash_table_new (g_int64_hash, g_int64_equal);
  Search search = { .pictures = { before, after },
                    .patches = patches,
                    .by_pattern = by_pattern,
                    .filter = filter,
                    .filter_bits = filter_bits };
  scan (&search, BEFORE);
  scan (&search, AFTER);

  FkLandmarks *landmarks = g_new0 (FkLandmarks, 1);
  landmarks->found = g_array_new (FALSE, FALSE, sizeof (FkLandmark));
  landmarks->recolouring = find_recolouring (&search);
  for (const Patch *patch = patches; patch < patches + search.n_patches; patch++) {
    FkPoint from = patch->at[BEFORE];
    FkLandmark landmark = { from, { patch->at[AFTER].x - from.x, patch->at[AFTER].y - from.y } };
    landmarks->n_sought += patch->count[BEFORE] == 1;
    if (patch->count[BEFORE] == 1 && patch->count[AFTER] == 1)
      g_array_append_val (landmarks->found, landmark);
  }
  return landmarks;
}

void
fk_landmarks_free (FkLandmarks *landmarks)
{
  g_array_unref (landmarks->found);
  g_free (landmarks);
}

guint
fk_points_majority (const GArray *points, FkPoint *winner)
{
  const FkPoint *point = (const FkPoint *) points->data;
  FkPoint leader = { 0 };
  int lead = 0;
  for (guint i = 0; i < points->len; i++) {
    leader = lead == 0 ? point[i] : leader;
    lead += fk_point_equal (point[i], leader) ? 1 : -1;
  }

  guint count = 0;
  for (guint i = 0; i < points->len; i++)
    count += fk_point_equal (point[i], leader);
  if (2 * count <= points->len)
    return 0;
  *winner = leader;
  return count;
}

guint
fk_landmarks_vote (const FkLandmarks *landmarks, FkArea area, FkPoint *move)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (FkPoint));
  FkArea corners = { area.x, area.y, area.width - SIZE + 1, area.height - SIZE + 1 };
  for (guint i = 0; i < landmarks->found->len; i++) {
    const FkLandmark *landmark = &g_array_index (landmarks->found, FkLandmark, i);
    if (fk_area_contains (corners, landmark->from.x, landmark->from.y))
      g_array_append_val (moves, landmark->move);
  }
  return fk_points_majority (moves, move);
}
