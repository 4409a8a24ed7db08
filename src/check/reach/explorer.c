#include "check/reach/explorer.h"

#include "check/reach/flights.h"
#include "check/reach/states.h"
#include "check/reach/tried.h"

enum {
  PIXEL = 256,       /* in the units of a jumper's speeds */
  AIR_ROWS = 8,      /* that are alike in the air */
  AIR_TICKS = 4,     /* of gravity, after which a speed in the air is no longer alike */
  SLIDING_STEP = 64, /* speeds that are alike on ice */
  MOST_TICKS = 64,   /* for which a move is held, while it changes nothing */
};

/* First in, first out. It is read from one array while the other is filled. */
typedef struct {
  GArray *front, *back; /* FkJumper */
  guint next;
} Queue;

/* Of each kind of state, it tries the leftmost, the rightmost and the one that will rise highest. */
struct FkExplorer {
  const FkExplorationPlan *plan;
  const FkGround *ground; /* that moves are being tried on */
  FkGait gait;
  FkVisits *visits;
  FkFlights *flights;
  FkStates *seen;
  FkTried *tried; /* NULL if the ground never changes */
  /* States to try. All of a floor is walked before any jump from it is followed, so that only the
   * extremes of its many similar jumps are. */
  Queue grounded, airborne;
  GArray *footprints; /* FkPoint */
};

static Queue
queue_new (void)
{
  return (Queue){ g_array_new (FALSE, FALSE, sizeof (FkJumper)),
                  g_array_new (FALSE, FALSE, sizeof (FkJumper)) };
}

static void
queue_clear (Queue *queue)
{
  g_array_unref (queue->front);
  g_array_unref (queue->back);
}

/* It lasts until the next is taken. NULL if there is none. */
static const FkJumper *
queue_take (Queue *queue)
{
  if (queue->next == queue->front->len && queue->back->len > 0)
    *queue = (Queue){ queue->back, g_array_set_size (queue->front, 0) };
  return queue->next < queue->front->len ? &g_array_index (queue->front, FkJumper, queue->next++) : NULL;
}

FkExplorer *
fk_explorer_new (const FkExplorationPlan *plan, FkVisits *visits)
{
  FkExplorer *self = g_new (FkExplorer, 1);
  *self = (FkExplorer){
    .plan = plan,
    .ground = plan->ground,
    .gait = plan->gait,
    .visits = visits,
    .flights = fk_flights_new (plan->gait),
    .seen = fk_states_new (plan->ground),
    .tried = plan->changes != NULL ? fk_tried_new (plan->ground, sizeof (FkJumper)) : NULL,
    .grounded = queue_new (),
    .airborne = queue_new (),
    .footprints = g_array_new (FALSE, FALSE, sizeof (FkPoint)),
  };
  return self;
}

void
fk_explorer_free (FkExplorer *self)
{
  queue_clear (&self->grounded);
  queue_clear (&self->airborne);
  fk_flights_free (self->flights);
  fk_states_free (self->seen);
  g_clear_pointer (&self->tried, fk_tried_free);
  g_array_unref (self->footprints);
  g_free (self);
}

static gboolean
kinds_equal (FkStateKind a, FkStateKind b)
{
  return a.x == b.x && a.y == b.y && a.speed == b.speed && a.stance == b.stance;
}

/* In the air, what matters across is which cells the body touches: that decides which gaps it fits. */
static inline FkStateKind
kind_of (const FkExplorer *self, const FkJumper *jumper)
{
  const FkBody *body = &jumper->body;
  if (jumper->stance != FK_AIRBORNE) {
    gboolean slides = fk_surface_material (jumper->underfoot) == FK_MATERIAL_ICE;
    return (FkStateKind){ body->x, body->y, slides ? jumper->speed_x / SLIDING_STEP : 0, jumper->stance };
  }
  int cells = (body->x - body->half_width) / FK_TILE_SIZE + (body->x + body->half_width) / FK_TILE_SIZE;
  int step = MIN (AIR_TICKS * self->gait.gravity, PIXEL);
  int speed = (jumper->speed_y < 0 ? jumper->speed_y - step : jumper->speed_y) / step;
  return (FkStateKind){ cells * (FK_TILE_SIZE / 2), body->y / AIR_ROWS * AIR_ROWS, speed, jumper->stance };
}

/* A jumper so slow that it leaves a kind of state before it has gained a pixel would never
 * be steered, unless the part of a pixel that it has to its credit counts, either way. */
static FkExtremes
extremes_of (const FkExplorer *self, const FkJumper *jumper)
{
  int x = jumper->body.x * PIXEL;
  int credit = jumper->stance == FK_AIRBORNE && self->gait.speed < PIXEL ? jumper->fraction_x : 0;
  int apex = jumper->body.y - (jumper->speed_y < 0 ? jumper->rise_left : 0);
  return (FkExtremes){ x - credit, x + credit, apex };
}

static gboolean
has_left_map (const FkExplorer *self, const FkBody *body)
{
  return body->x < 0 || body->x >= self->ground->width * FK_TILE_SIZE
         || body->y - body->height > self->ground->height * FK_TILE_SIZE;
}

static void
enqueue (FkExplorer *self, const FkJumper *jumper)
{
  g_array_append_vals ((jumper->stance == FK_AIRBORNE ? &self->airborne : &self->grounded)->back, jumper, 1);
}

static void
add (FkExplorer *self, const FkJumper *jumper, FkStateKind kind)
{
  if (has_left_map (self, &jumper->body))
    return;

  FkExtremes own = extremes_of (self, jumper);
  FkExtremes *known = fk_states_find (self->seen, kind);
  if (own.left >= known->left && own.right <= known->right && own.apex >= known->apex)
    return;

  *known =
      (FkExtremes){ MIN (own.left, known->left), MAX (own.right, known->right), MIN (own.apex, known->apex) };
  enqueue (self, jumper);
  if (jumper->stance == FK_STANDING)
    g_array_append_vals (self->footprints, &(FkPoint){ jumper->body.x, jumper->body.y }, 1);
}

void
fk_explorer_add (FkExplorer *self, const FkJumper *jumper)
{
  add (self, jumper, kind_of (self, jumper));
}

void
fk_explorer_retry (FkExplorer *self, const FkVisits *pixels)
{
  g_autoptr (GArray) jumpers = g_array_new (FALSE, FALSE, sizeof (FkJumper));
  fk_tried_take (self->tried, pixels, jumpers);
  for (guint i = 0; i < jumpers->len; i++)
    enqueue (self, &g_array_index (jumpers, FkJumper, i));
}

/* Adds it if it is. */
static inline gboolean
is_of_new_kind (FkExplorer *self, const FkJumper *jumper, FkStateKind before)
{
  FkStateKind after = kind_of (self, jumper);
  if (kinds_equal (before, after))
    return FALSE;
  add (self, jumper, after);
  return TRUE;
}

/* Holds the joystick until the jumper is in another kind of state, and returns its stance then. In the air
 * that takes a flight at least, of which it may have had `ticks_done`. */
static FkStance
try_move (FkExplorer *self, FkJumper jumper, FkStateKind before, unsigned joy, int ticks_done)
{
  for (int ticks = ticks_done + 1; ticks <= MOST_TICKS; ticks++) {
    fk_jumper_tick (&jumper, self->ground, &self->gait, joy);
    fk_visits_add (self->visits, jumper.body.x, jumper.body.y);
    if (jumper.stance == FK_AIRBORNE && before.stance == FK_AIRBORNE && ticks < FK_FLIGHT_TICKS)
      continue;
    if (is_of_new_kind (self, &jumper, before)
        || (jumper.stance != FK_AIRBORNE && jumper.speed_x == 0 && !(joy & (FK_JOY_LEFT | FK_JOY_RIGHT))))
      break;
  }
  return jumper.stance;
}

/* In the air, up makes a difference only at a ladder. */
static void
try_heading (FkExplorer *self, const FkJumper *jumper, FkStateKind before, unsigned joy, int ticks_done)
{
  if (try_move (self, *jumper, before, joy | FK_JOY_UP, ticks_done) == FK_CLIMBING
      || jumper->stance != FK_AIRBORNE)
    try_move (self, *jumper, before, joy, ticks_done);
}

static void
try_flight (FkExplorer *self, const FkBody *from, FkStateKind before, unsigned joy, const FkFlight *flight)
{
  for (int tick = 0; tick < FK_FLIGHT_TICKS; tick++)
    fk_visits_add (self->visits, from->x + flight->feet[tick].x, from->y + flight->feet[tick].y);

  FkJumper jumper = flight->end;
  jumper.body.x += from->x;
  jumper.body.y += from->y;
  if (!is_of_new_kind (self, &jumper, before))
    try_heading (self, &jumper, before, joy, FK_FLIGHT_TICKS);
}

static void
try_moves (FkExplorer *self, const FkJumper *jumper, FkStateKind kind)
{
  const FkFlight *flights = fk_flights_find (self->flights, self->ground, jumper);
  for (int i = 0; i < FK_N_HEADINGS; i++)
    if (flights != NULL)
      try_flight (self, &jumper->body, kind, fk_headings[i], &flights[i]);
    else
      try_heading (self, jumper, kind, fk_headings[i], 0);
  if (jumper->stance != FK_AIRBORNE)
    try_move (self, *jumper, kind, FK_JOY_DOWN, 0);
}

static void
try_changing_ground (FkExplorer *self, const FkJumper *jumper, FkStateKind kind)
{
  const FkGroundChanges *changes = self->plan->changes;
  fk_tried_add (self->tried, (FkPoint){ jumper->body.x, jumper->body.y }, jumper);
  if (!fk_visits_have (&changes->near, jumper->body.x, jumper->body.y))
    return;
  self->ground = &changes->floors;
  try_moves (self, jumper, kind);
  self->ground = self->plan->ground;
}

/* FALSE if there is none. */
static gboolean
try_next_state (FkExplorer *self)
{
  const FkJumper *jumper = queue_take (&self->grounded);
  if (jumper == NULL)
    jumper = queue_take (&self->airborne);
  if (jumper == NULL)
    return FALSE;

  FkStateKind kind = kind_of (self, jumper);
  FkExtremes own = extremes_of (self, jumper);
  const FkExtremes *known = fk_states_find (self->seen, kind);
  if (own.left != known->left && own.right != known->right && own.apex != known->apex)
    return TRUE;
  try_moves (self, jumper, kind);
  if (self->tried != NULL)
    try_changing_ground (self, jumper, kind);
  return TRUE;
}

gboolean
fk_explorer_run (FkExplorer *self, guint n_states)
{
  guint n_tried = 0;
  while (n_tried < n_states && try_next_state (self))
    n_tried++;
  return n_tried > 0;
}

guint
fk_explorer_n_states (const FkExplorer *self)
{
  return fk_states_count (self->seen);
}

static int
compare_footprints (gconstpointer a, gconstpointer b)
{
  const FkPoint *first = a;
  const FkPoint *second = b;
  return first->y != second->y ? first->y - second->y : first->x - second->x;
}

void
fk_explorer_list_ground (FkExplorer *self, GArray *stretches)
{
  int stride = self->gait.speed / PIXEL + 1;
  FkArea *last = NULL;
  g_array_sort (self->footprints, compare_footprints);
  for (guint i = 0; i < self->footprints->len; i++) {
    FkPoint print = g_array_index (self->footprints, FkPoint, i);
    FkArea stretch = { print.x - stride / 2, print.y, stride, 1 };
    if (last != NULL && last->y == stretch.y && stretch.x <= last->x + last->width) {
      last->width = stretch.x + stretch.width - last->x;
    } else {
      g_array_append_val (stretches, stretch);
      last = &g_array_index (stretches, FkArea, stretches->len - 1);
    }
  }
}
