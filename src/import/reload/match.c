#include "import/reload/match.h"

/* Drawings with the same pixels, on each side. */
typedef struct {
  GQueue before, after;
  gboolean mixed_up; /* some were matched without knowing which is which */
} Twins;

/* A drawing's two nearest lookalikes. */
typedef struct {
  const FkLookalike *best;
  int runner_up; /* its distance */
} Ranking;

static void
clear_drawing (gpointer drawing)
{
  fk_picture_unref (((FkDrawing *) drawing)->picture);
}

GArray *
fk_drawings_new (void)
{
  GArray *drawings = g_array_new (FALSE, TRUE, sizeof (FkDrawing));
  g_array_set_clear_func (drawings, clear_drawing);
  return drawings;
}

static void
join (FkDrawing *old, FkDrawing *fresh)
{
  old->match = fresh;
  fresh->match = old;
}

void
fk_drawing_unmatch (FkDrawing *drawing)
{
  drawing->match->match = NULL;
  drawing->match = NULL;
}

/* Identical pixels. */

static void
free_twins (gpointer data)
{
  Twins *twins = data;
  g_queue_clear (&twins->before);
  g_queue_clear (&twins->after);
  g_free (twins);
}

static Twins *
twins_of (GHashTable *table, const FkDrawing *drawing)
{
  Twins *twins = g_hash_table_lookup (table, drawing->picture);
  if (twins == NULL)
    g_hash_table_insert (table, drawing->picture, twins = g_new0 (Twins, 1));
  return twins;
}

static void
mark_blanks (const Twins *twins, const FkPicture *picture)
{
  gboolean blank = fk_picture_is_flat (picture)
                   && (picture->pixels[0] == FK_CLEAR || twins->before.length > 1 || twins->after.length > 1);
  for (GList *link = twins->before.head; link != NULL; link = link->next)
    ((FkDrawing *) link->data)->blank = blank;
  for (GList *link = twins->after.head; link != NULL; link = link->next)
    ((FkDrawing *) link->data)->blank = blank;
}

/* Returns the new drawings that the old sheet lacks. */
static GPtrArray *
match_unique (GHashTable *table, GArray *before, GArray *after)
{
  FK_EACH_DRAWING (old, before)
    g_queue_push_tail (&twins_of (table, old)->before, old);
  FK_EACH_DRAWING (fresh, after)
    g_queue_push_tail (&twins_of (table, fresh)->after, fresh);

  GPtrArray *changed = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer picture = NULL;
  Twins *twins = NULL;
  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, &picture, (gpointer *) &twins)) {
    mark_blanks (twins, picture);
    FkDrawing *fresh = g_queue_peek_head (&twins->after);
    if (twins->before.length == 1 && twins->after.length == 1 && !fresh->blank)
      join (g_queue_peek_head (&twins->before), fresh);
    for (GList *link = twins->after.head; twins->before.length == 0 && link != NULL; link = link->next)
      if (!fresh->blank)
        g_ptr_array_add (changed, link->data);
  }
  return changed;
}

static void
match_twins_by_place (GArray *before, const FkNeighbours *neighbours)
{
  /* The surest go first, lest a twin that was redrawn take another's place on one neighbour's word. */
  for (int votes = FK_MAX_GUESSES; votes > 0; votes--)
    FK_EACH_DRAWING (old, before) {
      FkGuess guesses[FK_MAX_GUESSES];
      guint n_guesses = old->match == NULL ? fk_neighbours_guess (neighbours, old, guesses) : 0;
      for (guint i = 0;
           i < n_guesses && old->match == NULL && guesses[i].votes >= MAX (votes, guesses[0].votes); i++)
        if (fk_picture_equal (old->picture, guesses[i].fresh->picture))
          join (old, guesses[i].fresh);
    }
}

static void
match_twins_in_order (GHashTable *table, GArray *before, gboolean blank)
{
  FK_EACH_DRAWING (old, before) {
    Twins *twins = old->match == NULL && old->blank == blank ? twins_of (table, old) : NULL;
    while (twins != NULL && old->match == NULL && !g_queue_is_empty (&twins->after)) {
      FkDrawing *fresh = g_queue_pop_head (&twins->after);
      if (fresh->match == NULL) {
        join (old, fresh);
        twins->mixed_up = TRUE;
      }
    }
  }
}

/* Likeness. */

static void
rank (Ranking *ranking, const FkLookalike *pair)
{
  if (ranking->best == NULL)
    *ranking = (Ranking){ pair, G_MAXINT / 2 };
  else if (pair->likeness.distance < ranking->best->likeness.distance)
    *ranking = (Ranking){ pair, ranking->best->likeness.distance };
  else
    ranking->runner_up = MIN (ranking->runner_up, pair->likeness.distance);
}

static gboolean
wins_clearly (const Ranking *ranking, const FkLookalike *pair)
{
  return ranking->best == pair && 3 * pair->likeness.distance < 2 * ranking->runner_up;
}

/* Old drawings that are matched already count as rivals: a new variant of one is not another, touched up. */
static void
match_lookalikes (GHashTable *table, GArray *before, GArray *after, const GArray *pairs)
{
  g_autofree Ranking *of_old = g_new0 (Ranking, before->len);
  g_autofree Ranking *of_fresh = g_new0 (Ranking, after->len);
  for (guint i = 0; i < pairs->len; i++) {
    const FkLookalike *pair = &g_array_index (pairs, FkLookalike, i);
    rank (&of_old[fk_drawing_number (before, pair->old)], pair);
    rank (&of_fresh[fk_drawing_number (after, pair->fresh)], pair);
  }
  for (guint i = 0; i < pairs->len; i++) {
    const FkLookalike *pair = &g_array_index (pairs, FkLookalike, i);
    if (pair->likeness.alike && wins_clearly (&of_old[fk_drawing_number (before, pair->old)], pair)
        && wins_clearly (&of_fresh[fk_drawing_number (after, pair->fresh)], pair)
        && twins_of (table, pair->old)->before.length == 1 && twins_of (table, pair->old)->after.length == 0)
      join (pair->old, pair->fresh);
  }
}

/* In an orderly sheet, a drawing that looks like what lies in its expected place has hardly gone off alone.
 */
static void
unmatch_strays (GArray *before, GArray *after, gboolean resized)
{
  g_autoptr (FkNeighbours) neighbours = fk_neighbours_new (before, after, resized);
  g_autoptr (GPtrArray) strays = g_ptr_array_new ();
  FK_EACH_DRAWING (old, before) {
    if (!fk_neighbours_are_orderly (neighbours) || old->match == NULL
        || fk_picture_equal (old->picture, old->match->picture))
      continue;
    FkGuess guesses[FK_MAX_GUESSES];
    if (fk_neighbours_guess (neighbours, old, guesses) > 0 && guesses[0].fresh != old->match
        && fk_likeness (old->picture, guesses[0].fresh->picture).alike)
      g_ptr_array_add (strays, old);
  }
  for (guint i = 0; i < strays->len; i++)
    fk_drawing_unmatch (strays->pdata[i]);
}

/* Place. */

/* What place says of a drawing. */
typedef struct {
  FkDrawing *goal; /* of an old one: the only place where it may have gone */
  guint n_claims;  /* on a new one: the old ones that may have gone there */
  int distance;    /* to the other end of the claim */
  gboolean disputed;
} Claim;

static Claim *
claims_new (const GArray *drawings)
{
  Claim *claims = g_new0 (Claim, drawings->len);
  for (guint i = 0; i < drawings->len; i++)
    claims[i].distance = G_MAXINT;
  return claims;
}

/* The places with art where a drawing may have gone. Those that look like it rule out those that do not. */
static guint
guess_art (const FkNeighbours *neighbours, const FkDrawing *old, FkGuess *guesses)
{
  guint n_guesses = fk_neighbours_guess (neighbours, old, guesses);
  guint n_art = 0;
  for (guint i = 0; i < n_guesses; i++)
    if (!guesses[i].fresh->blank)
      guesses[n_art++] = guesses[i];

  guint n_alike = 0;
  for (guint i = 0; i < n_art; i++)
    if (fk_likeness (old->picture, guesses[i].fresh->picture).alike)
      guesses[n_alike++] = guesses[i];
  return n_alike > 0 || fk_neighbours_suspect_removal (neighbours, old) ? n_alike : n_art;
}

static void
match_redrawn (GHashTable *table, GArray *before, GArray *after, const GArray *pairs,
               const FkNeighbours *neighbours)
{
  g_autofree Claim *of_old = claims_new (before);
  g_autofree Claim *of_fresh = claims_new (after);
  FK_EACH_DRAWING (old, before) {
    FkGuess guesses[FK_MAX_GUESSES];
    guint n_guesses = old->match == NULL && !old->blank ? guess_art (neighbours, old, guesses) : 0;
    for (guint i = 0; i < n_guesses; i++) {
      Claim claim = { guesses[i].fresh,
                      .distance = fk_likeness (old->picture, guesses[i].fresh->picture).distance };
      Claim *theirs = &of_fresh[fk_drawing_number (after, claim.goal)];
      theirs->n_claims++;
      theirs->distance = MIN (theirs->distance, claim.distance);
      if (n_guesses == 1 && guesses[0].votes > 1 && !twins_of (table, old)->mixed_up)
        of_old[fk_drawing_number (before, old)] = claim;
    }
  }

  /* A free lookalike that explains a new drawing better than place does casts doubt on both. */
  for (guint i = 0; i < pairs->len; i++) {
    const FkLookalike *pair = &g_array_index (pairs, FkLookalike, i);
    Claim *own = &of_old[fk_drawing_number (before, pair->old)];
    Claim *theirs = &of_fresh[fk_drawing_number (after, pair->fresh)];
    if (pair->likeness.alike && pair->old->match == NULL && pair->fresh->match == NULL
        && pair->likeness.distance < theirs->distance) {
      theirs->disputed = TRUE;
      own->disputed |= pair->likeness.distance < own->distance;
    }
  }

  FK_EACH_DRAWING (old, before) {
    const Claim *own = &of_old[fk_drawing_number (before, old)];
    const Claim *theirs = own->goal != NULL ? &of_fresh[fk_drawing_number (after, own->goal)] : NULL;
    if (theirs != NULL && theirs->n_claims == 1 && !own->disputed && !theirs->disputed)
      join (old, own->goal);
  }
}

static void
match_filled_blanks (GArray *before, const FkNeighbours *neighbours)
{
  FK_EACH_DRAWING (old, before) {
    FkGuess guesses[FK_MAX_GUESSES];
    if (old->match == NULL && old->blank && fk_neighbours_guess (neighbours, old, guesses) == 1
        && guesses[0].votes > 1)
      join (old, guesses[0].fresh);
  }
}

void
fk_drawings_match (GArray *before, GArray *after, gboolean resized)
{
  g_autoptr (GHashTable) twins = g_hash_table_new_full (fk_picture_hash, fk_picture_equal, NULL, free_twins);
  g_autoptr (GPtrArray) changed = match_unique (twins, before, after);
  g_autoptr (GArray) pairs = fk_lookalikes_find (before, changed);
  match_lookalikes (twins, before, after, pairs);
  unmatch_strays (before, after, resized);

  g_autoptr (FkNeighbours) neighbours = fk_neighbours_new (before, after, resized);
  match_twins_by_place (before, neighbours);
  match_twins_in_order (twins, before, FALSE);
  if (fk_neighbours_are_orderly (neighbours)) {
    match_redrawn (twins, before, after, pairs, neighbours);
    match_filled_blanks (before, neighbours);
  }
  match_twins_in_order (twins, before, TRUE);
}
