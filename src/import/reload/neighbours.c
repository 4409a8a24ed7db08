/* A drawing that cannot be known by its pixels has probably moved as its neighbours have. The nearest matched
 * drawing on each of its four sides votes, which covers rows and columns that were added or removed, and
 * blocks that were moved. Those before and after it in reading order cover a sheet that was wrapped anew. */
#include "import/reload/landmarks.h"
#include "import/reload/match.h"

typedef enum { LEFT, RIGHT, ABOVE, BELOW, PREVIOUS, NEXT, N_DIRECTIONS } Direction;

typedef struct {
  const FkDrawing *towards[N_DIRECTIONS]; /* the nearest that is matched, or NULL */
} Around;

/* A row or a column. */
typedef struct {
  guint n_drawn; /* that are not blank */
  gboolean has_match;
} Line;

typedef struct {
  GArray *drawings;
  FkPoint size;
  Line *columns, *rows;
} Layout;

struct FkNeighbours {
  Layout before, after;
  Around *around; /* for each old drawing */
  gboolean has_common_move;
  FkPoint common_move; /* that of most matches */
  gboolean orderly, unmoved;
  gboolean rewrapped; /* its rows end at other drawings than they did */
  gboolean spliced;   /* drawings have come or gone between others, in reading order */
};

static void
add_to_line (Line *line, const FkDrawing *drawing)
{
  line->n_drawn += !drawing->blank;
  line->has_match |= drawing->match != NULL;
}

static Layout
survey (GArray *drawings)
{
  Layout layout = { drawings };
  FK_EACH_DRAWING (drawing, drawings)
    layout.size = (FkPoint){ MAX (layout.size.x, drawing->place.x + 1), drawing->place.y + 1 };
  layout.columns = g_new0 (Line, (gsize) layout.size.x);
  layout.rows = g_new0 (Line, (gsize) layout.size.y);
  FK_EACH_DRAWING (drawing, drawings) {
    add_to_line (&layout.columns[drawing->place.x], drawing);
    add_to_line (&layout.rows[drawing->place.y], drawing);
  }
  return layout;
}

static FkPoint
move_of (const FkDrawing *old)
{
  return (FkPoint){ old->match->place.x - old->place.x, old->match->place.y - old->place.y };
}

/* One pass in reading order finds what is to the left, above and before; one backwards finds the rest. */
static void
look_around (FkNeighbours *self, gboolean backwards)
{
  const GArray *drawings = self->before.drawings;
  g_autofree const FkDrawing **in_column = g_new0 (const FkDrawing *, (gsize) self->before.size.x);
  const FkDrawing *last = NULL;
  for (guint i = 0; i < drawings->len; i++) {
    guint number = backwards ? drawings->len - 1 - i : i;
    const FkDrawing *old = &g_array_index (drawings, FkDrawing, number);
    const FkDrawing **towards = self->around[number].towards;
    towards[backwards ? RIGHT : LEFT] = last != NULL && last->place.y == old->place.y ? last : NULL;
    towards[backwards ? BELOW : ABOVE] = in_column[old->place.x];
    towards[backwards ? NEXT : PREVIOUS] = last;
    if (old->match != NULL)
      last = in_column[old->place.x] = old;
  }
}

/* A sheet is orderly if most of it moved as one, or nearly all of it kept its reading order. */
static void
measure_common_move (FkNeighbours *self, gboolean resized)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (FkPoint));
  guint n_in_order = 0;
  guint n_pairs = 0;
  FK_EACH_DRAWING (old, self->before.drawings) {
    const FkDrawing *next = self->around[fk_drawing_number (self->before.drawings, old)].towards[NEXT];
    if (old->match == NULL)
      continue;
    FkPoint move = move_of (old);
    g_array_append_val (moves, move);
    n_pairs += next != NULL;
    n_in_order += next != NULL && next->match > old->match;
  }
  /* An unchanged size is a vote for no move, and the only one when everything was repainted. */
  gboolean same_size = !resized && fk_point_equal (self->before.size, self->after.size);
  if (same_size)
    g_array_append_vals (moves, &(FkPoint){ 0, 0 }, 1);
  guint n_agreeing = fk_points_majority (moves, &self->common_move);
  self->has_common_move = n_agreeing > 0;
  self->unmoved = same_size && n_agreeing == moves->len;
  self->orderly = self->has_common_move || (n_pairs > 1 && 5 * n_in_order >= 4 * n_pairs);
}

static gboolean
keep_their_distance (const FkDrawing *previous, const FkDrawing *next)
{
  return previous != NULL && next != NULL && next->match - previous->match == next - previous;
}

static void
measure_order (FkNeighbours *self)
{
  FK_EACH_DRAWING (old, self->before.drawings) {
    guint number = fk_drawing_number (self->before.drawings, old);
    const FkDrawing *previous = self->around[number].towards[PREVIOUS];
    if (old->match == NULL)
      continue;
    self->spliced |= previous != NULL ? !keep_their_distance (previous, old)
                                      : fk_drawing_number (self->after.drawings, old->match) != number;
    self->rewrapped |=
        previous != NULL && previous->match < old->match
        && (previous->place.y == old->place.y) != (previous->match->place.y == old->match->place.y);
  }
}

FkNeighbours *
fk_neighbours_new (GArray *before, GArray *after, gboolean resized)
{
  FkNeighbours *self = g_new (FkNeighbours, 1);
  *self = (FkNeighbours){ survey (before), survey (after), g_new0 (Around, before->len) };
  look_around (self, FALSE);
  look_around (self, TRUE);
  measure_common_move (self, resized);
  measure_order (self);
  return self;
}

void
fk_neighbours_free (FkNeighbours *self)
{
  g_free (self->before.columns);
  g_free (self->before.rows);
  g_free (self->after.columns);
  g_free (self->after.rows);
  g_free (self->around);
  g_free (self);
}

gboolean
fk_neighbours_are_orderly (const FkNeighbours *self)
{
  return self->orderly;
}

static gboolean
was_removed (const Line *line)
{
  return line->n_drawn > 1 && !line->has_match;
}

gboolean
fk_neighbours_suspect_removal (const FkNeighbours *self, const FkDrawing *old)
{
  /* Once rows are wrapped anew, a column that came or went shows only as gaps in the reading order. */
  const FkDrawing *const *towards = self->around[fk_drawing_number (self->before.drawings, old)].towards;
  if (self->rewrapped && self->spliced && !keep_their_distance (towards[PREVIOUS], towards[NEXT]))
    return TRUE;
  return !self->unmoved
         && (was_removed (&self->before.rows[old->place.y])
             || was_removed (&self->before.columns[old->place.x]));
}

static int
compare_places (const void *key, const void *drawing)
{
  FkPoint a = *(const FkPoint *) key;
  FkPoint b = ((const FkDrawing *) drawing)->place;
  return a.y != b.y ? a.y - b.y : a.x - b.x;
}

typedef struct {
  const FkNeighbours *neighbours;
  const FkDrawing *old;
  FkGuess *guesses;
  guint n_guesses;
} GuessList;

static void
vote_for (GuessList *list, FkDrawing *fresh, int votes)
{
  if (fresh == NULL || (fresh->match != NULL && fresh->match != list->old))
    return;
  guint i = 0;
  while (i < list->n_guesses && list->guesses[i].fresh != fresh)
    i++;
  FkGuess guess = { fresh, votes + (i < list->n_guesses ? list->guesses[i].votes : 0) };
  list->n_guesses += i == list->n_guesses;
  for (; i > 0 && list->guesses[i - 1].votes < guess.votes; i--)
    list->guesses[i] = list->guesses[i - 1];
  list->guesses[i] = guess;
}

/* A row or column in which nothing was matched is a new one, if something of the drawing's own was. */
static gboolean
is_in_new_line (const FkNeighbours *self, const FkDrawing *old, const FkDrawing *fresh)
{
  return (self->before.rows[old->place.y].has_match && !self->after.rows[fresh->place.y].has_match)
         || (self->before.columns[old->place.x].has_match && !self->after.columns[fresh->place.x].has_match);
}

static void
vote_for_move (GuessList *list, FkPoint move, int votes)
{
  const FkNeighbours *self = list->neighbours;
  const GArray *after = self->after.drawings;
  FkPoint place = { list->old->place.x + move.x, list->old->place.y + move.y };
  FkDrawing *fresh = bsearch (&place, after->data, after->len, sizeof (FkDrawing), compare_places);
  if (fresh != NULL && !is_in_new_line (self, list->old, fresh))
    vote_for (list, fresh, votes);
}

static void
vote_by_order (GuessList *list, const FkDrawing *previous, const FkDrawing *next)
{
  if (keep_their_distance (previous, next))
    vote_for (list, previous->match + (list->old - previous), 2);
}

guint
fk_neighbours_guess (const FkNeighbours *self, const FkDrawing *old, FkGuess *guesses)
{
  const FkDrawing *const *towards = self->around[fk_drawing_number (self->before.drawings, old)].towards;
  GuessList list = { .neighbours = self, .old = old, .guesses = guesses };
  if (self->after.drawings->len == 0)
    return 0;

  int n_sides = 0;
  for (Direction side = LEFT; side <= BELOW; side++)
    if (towards[side] != NULL) {
      vote_for_move (&list, move_of (towards[side]), 1);
      n_sides++;
    }
  /* Where neighbours are few, the sheet as a whole seconds one of them, or speaks in their place. */
  for (Direction side = LEFT; self->has_common_move && n_sides <= 2 && side <= BELOW; side++)
    if (towards[side] != NULL && fk_point_equal (move_of (towards[side]), self->common_move))
      vote_for_move (&list, self->common_move, 1);
  if (n_sides == 0 && self->has_common_move)
    vote_for_move (&list, self->common_move, 2);
  /* A line may have come in on either side of a first row or column in which nothing is matched. */
  if ((towards[ABOVE] == NULL && !self->before.rows[old->place.y].has_match)
      || (towards[LEFT] == NULL && !self->before.columns[old->place.x].has_match))
    vote_for_move (&list, (FkPoint){ 0, 0 }, 1);
  vote_by_order (&list, towards[PREVIOUS], towards[NEXT]);
  return list.n_guesses;
}
