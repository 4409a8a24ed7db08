#include "check/reach/flood.h"

#include "check/reach/tried.h"
#include "engine/world/slide.h"

/* Places are the top left of the box. */
struct FkFlood {
  const FkExplorationPlan *plan;
  FkVisits *visits;
  FkTried *tried; /* NULL if the ground never changes */
  FkVisits seen;
  guint n_seen;
  GArray *waiting; /* FkPoint */
  GArray *ahead;   /* FkPoint: those that a pushing camera has not come to yet */
  int rear;        /* of that camera's view, measured along its way */
  int first_rear;
};

static FkPoint
feet_at (const FkFlood *flood, FkPoint place)
{
  return (FkPoint){ place.x + flood->plan->size.x / 2, place.y + flood->plan->size.y };
}

/* Of the side of the box that is last along the camera's way. */
static int
rear_of (const FkFlood *flood, FkPoint place)
{
  const FkPush *push = &flood->plan->push;
  int first = push->is_down ? place.y : place.x;
  return push->direction > 0 ? first : -first - (push->is_down ? flood->plan->size.y : flood->plan->size.x);
}

static int
length_of_box (const FkFlood *flood)
{
  return flood->plan->push.is_down ? flood->plan->size.y : flood->plan->size.x;
}

/* The view moves a cell at a time here, so the box is given that much leeway. */
static gboolean
is_behind (const FkFlood *flood, FkPoint place)
{
  return flood->plan->push.direction != 0 && rear_of (flood, place) <= flood->rear - FK_TILE_SIZE;
}

static gboolean
is_ahead (const FkFlood *flood, FkPoint place)
{
  return flood->plan->push.direction != 0
         && rear_of (flood, place) + length_of_box (flood) > flood->rear + flood->plan->push.view_size;
}

static void
add (FkFlood *flood, FkPoint place)
{
  if (fk_visits_have (&flood->seen, place.x, place.y))
    return;
  fk_visits_add (&flood->seen, place.x, place.y);
  flood->n_seen++;
  g_array_append_val (is_ahead (flood, place) ? flood->ahead : flood->waiting, place);
}

/* To the next place at which either side of the box is on a cell's edge. */
static int
step_from (int position, int size, int direction)
{
  int first = (direction > 0 ? ~position : position - 1) & (FK_TILE_SIZE - 1);
  int second = (direction > 0 ? ~(position + size) : position + size - 1) & (FK_TILE_SIZE - 1);
  return direction * (MIN (first, second) + 1);
}

static FkPoint
slid (const FkFlood *flood, FkPoint from, int x, int y)
{
  FkObject box = { from.x, from.y, (guint16) flood->plan->size.x, (guint16) flood->plan->size.y };
  fk_box_slide (&box, flood->plan->ground, x, y);
  return (FkPoint){ box.x, box.y };
}

static void
visit_between (const FkFlood *flood, FkPoint a, FkPoint b)
{
  FkPoint feet = feet_at (flood, (FkPoint){ MIN (a.x, b.x), MIN (a.y, b.y) });
  fk_visits_add_area (flood->visits, (FkArea){ feet.x, feet.y, ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 });
}

/* Returns where it has got to. */
static FkPoint
try_move (FkFlood *flood, FkPoint from, int x, int y)
{
  FkPoint to = slid (flood, from, x, y);
  if (is_behind (flood, to))
    return from;
  visit_between (flood, from, to);
  add (flood, to);
  return to;
}

static void
try_moves (FkFlood *flood, FkPoint from)
{
  FkPoint size = flood->plan->size;
  try_move (flood, from, step_from (from.x, size.x, -1), 0);
  try_move (flood, from, 0, step_from (from.y, size.y, -1));
  FkPoint right = try_move (flood, from, step_from (from.x, size.x, 1), 0);
  FkPoint below = try_move (flood, from, 0, step_from (from.y, size.y, 1));
  if (right.x != from.x && below.y != from.y)
    visit_between (flood, from, slid (flood, right, 0, below.y - from.y));
}

static void
try_next_place (FkFlood *flood)
{
  FkPoint place = g_array_index (flood->waiting, FkPoint, flood->waiting->len - 1);
  FkPoint feet = feet_at (flood, place);
  g_array_set_size (flood->waiting, flood->waiting->len - 1);
  fk_visits_add (flood->visits, feet.x, feet.y);
  if (flood->tried != NULL)
    fk_tried_add (flood->tried, feet, &place);
  if (flood->plan->gait.speed > 0 || flood->plan->push.direction != 0)
    try_moves (flood, place);
}

/* Each place is tried as early as the view has it, since the hero can then go back furthest from it. */
static void
scroll_on (FkFlood *flood)
{
  flood->rear += FK_TILE_SIZE;
  for (guint i = flood->ahead->len; i-- > 0;)
    if (!is_ahead (flood, g_array_index (flood->ahead, FkPoint, i))) {
      g_array_append_val (flood->waiting, g_array_index (flood->ahead, FkPoint, i));
      g_array_remove_index_fast (flood->ahead, i);
    }
}

gboolean
fk_flood_run (FkFlood *flood, guint n_places)
{
  gboolean any = flood->waiting->len > 0 || flood->ahead->len > 0;
  for (; n_places > 0 && (flood->waiting->len > 0 || flood->ahead->len > 0); n_places--)
    if (flood->waiting->len > 0)
      try_next_place (flood);
    else
      scroll_on (flood);
  return any;
}

/* The camera starts centred on the hero, and inside the map. */
static int
rear_at_start (const FkFlood *flood, FkPoint place)
{
  const FkExplorationPlan *plan = flood->plan;
  int map_size = (plan->push.is_down ? plan->ground->height : plan->ground->width) * FK_TILE_SIZE;
  int least = plan->push.direction > 0 ? 0 : -map_size;
  return CLAMP (rear_of (flood, place) + (length_of_box (flood) - plan->push.view_size) / 2, least,
                least + MAX (map_size - plan->push.view_size, 0));
}

/* What is `ahead` is then tried as the camera comes to it again. */
static void
rewind_camera (FkFlood *flood)
{
  flood->rear = flood->first_rear - FK_TILE_SIZE;
}

void
fk_flood_add_start (FkFlood *flood, FkPoint feet)
{
  FkPoint place = { feet.x - flood->plan->size.x / 2, feet.y - flood->plan->size.y };
  flood->first_rear = MIN (flood->first_rear, rear_at_start (flood, place));
  fk_visits_add (&flood->seen, place.x, place.y);
  g_array_append_val (flood->ahead, place);
  rewind_camera (flood);
}

void
fk_flood_retry (FkFlood *flood, const FkVisits *pixels)
{
  fk_tried_take (flood->tried, pixels, flood->ahead);
  rewind_camera (flood);
}

guint
fk_flood_n_places (const FkFlood *flood)
{
  return flood->n_seen;
}

FkFlood *
fk_flood_new (const FkExplorationPlan *plan, FkVisits *visits)
{
  FkFlood *flood = g_new (FkFlood, 1);
  *flood = (FkFlood){ .plan = plan,
                      .visits = visits,
                      .tried = plan->changes != NULL ? fk_tried_new (plan->ground, sizeof (FkPoint)) : NULL,
                      .waiting = g_array_new (FALSE, FALSE, sizeof (FkPoint)),
                      .ahead = g_array_new (FALSE, FALSE, sizeof (FkPoint)),
                      .first_rear = G_MAXINT };
  fk_visits_init (&flood->seen, plan->ground);
  return flood;
}

void
fk_flood_free (FkFlood *flood)
{
  g_clear_pointer (&flood->tried, fk_tried_free);
  fk_visits_clear (&flood->seen);
  g_array_unref (flood->waiting);
  g_array_unref (flood->ahead);
  g_free (flood);
}
