#include "check/reach/flood.h"

#include "check/surface-map.h"
#include "engine/world/slide.h"

enum { MOST_PLACES = 2000000, PLACES_BETWEEN_POLLS = 4096 };

/* Places are the top left of the box. */
typedef struct {
  const FkExplorationPlan *plan;
  FkVisits *visits;
  GArray *places;
  FkVisits seen;
  guint n_seen;
  GArray *waiting; /* FkPoint */
  GArray *ahead;   /* FkPoint: those that a pushing camera has not come to yet */
  int rear;        /* of that camera's view, measured along its way */
} Flood;

static FkPoint
feet_at (const Flood *flood, FkPoint place)
{
  return (FkPoint){ place.x + flood->plan->size.x / 2, place.y + flood->plan->size.y };
}

/* Of the side of the box that is last along the camera's way. */
static int
rear_of (const Flood *flood, FkPoint place)
{
  const FkPush *push = &flood->plan->push;
  int first = push->is_down ? place.y : place.x;
  return push->direction > 0 ? first : -first - (push->is_down ? flood->plan->size.y : flood->plan->size.x);
}

static int
length_of_box (const Flood *flood)
{
  return flood->plan->push.is_down ? flood->plan->size.y : flood->plan->size.x;
}

/* The view moves a cell at a time here, so the box is given that much leeway. */
static gboolean
is_behind (const Flood *flood, FkPoint place)
{
  return flood->plan->push.direction != 0 && rear_of (flood, place) <= flood->rear - FK_TILE_SIZE;
}

static gboolean
is_ahead (const Flood *flood, FkPoint place)
{
  return flood->plan->push.direction != 0
         && rear_of (flood, place) + length_of_box (flood) > flood->rear + flood->plan->push.view_size;
}

static void
add (Flood *flood, FkPoint place)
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
slid (const Flood *flood, FkPoint from, int x, int y)
{
  FkObject box = { from.x, from.y, (guint16) flood->plan->size.x, (guint16) flood->plan->size.y };
  fk_box_slide (&box, flood->plan->ground, x, y);
  return (FkPoint){ box.x, box.y };
}

static void
visit_between (const Flood *flood, FkPoint a, FkPoint b)
{
  FkPoint feet = feet_at (flood, (FkPoint){ MIN (a.x, b.x), MIN (a.y, b.y) });
  fk_visits_add_area (flood->visits, (FkArea){ feet.x, feet.y, ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 });
}

/* Returns where it has got to. */
static FkPoint
try_move (Flood *flood, FkPoint from, int x, int y)
{
  FkPoint to = slid (flood, from, x, y);
  if (is_behind (flood, to))
    return from;
  visit_between (flood, from, to);
  add (flood, to);
  return to;
}

static void
try_moves (Flood *flood, FkPoint from)
{
  FkPoint size = flood->plan->size;
  try_move (flood, from, step_from (from.x, size.x, -1), 0);
  try_move (flood, from, 0, step_from (from.y, size.y, -1));
  FkPoint right = try_move (flood, from, step_from (from.x, size.x, 1), 0);
  FkPoint below = try_move (flood, from, 0, step_from (from.y, size.y, 1));
  if (right.x != from.x && below.y != from.y)
    visit_between (flood, from, slid (flood, right, 0, below.y - from.y));
}

static gboolean
flood_view (Flood *flood, GCancellable *cancellable)
{
  for (guint n_tried = 1; flood->waiting->len > 0; n_tried++) {
    FkPoint place = g_array_index (flood->waiting, FkPoint, flood->waiting->len - 1);
    FkPoint feet = feet_at (flood, place);
    g_array_set_size (flood->waiting, flood->waiting->len - 1);
    fk_visits_add (flood->visits, feet.x, feet.y);
    if (flood->places != NULL)
      g_array_append_val (flood->places, feet);
    if (flood->plan->gait.speed > 0 || flood->plan->push.direction != 0)
      try_moves (flood, place);
    if (flood->n_seen > MOST_PLACES
        || (n_tried % PLACES_BETWEEN_POLLS == 0 && g_cancellable_is_cancelled (cancellable)))
      return FALSE;
  }
  return TRUE;
}

/* Each place is tried as early as the view has it, since the hero can then go back furthest from it. */
static void
scroll_on (Flood *flood)
{
  flood->rear += FK_TILE_SIZE;
  for (guint i = flood->ahead->len; i-- > 0;)
    if (!is_ahead (flood, g_array_index (flood->ahead, FkPoint, i))) {
      g_array_append_val (flood->waiting, g_array_index (flood->ahead, FkPoint, i));
      g_array_remove_index_fast (flood->ahead, i);
    }
}

static FkPoint
place_of (const Flood *flood, const GArray *feet, guint index)
{
  FkPoint each = g_array_index (feet, FkPoint, index);
  return (FkPoint){ each.x - flood->plan->size.x / 2, each.y - flood->plan->size.y };
}

/* The camera starts centred on the hero, and inside the map. */
static int
first_rear (const Flood *flood)
{
  const FkExplorationPlan *plan = flood->plan;
  int map_size = (plan->push.is_down ? plan->ground->height : plan->ground->width) * FK_TILE_SIZE;
  int least = plan->push.direction > 0 ? 0 : -map_size;
  int rear = least + MAX (map_size - plan->push.view_size, 0);
  for (guint i = 0; i < plan->starts->len; i++)
    rear = MIN (rear, rear_of (flood, place_of (flood, plan->starts, i))
                          + (length_of_box (flood) - plan->push.view_size) / 2);
  return MAX (rear, least);
}

gboolean
fk_flood (const FkExplorationPlan *plan, FkVisits *visits, GArray *places, GCancellable *cancellable)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (FkPoint));
  g_autoptr (GArray) ahead = g_array_new (FALSE, FALSE, sizeof (FkPoint));
  Flood flood = { .plan = plan, .visits = visits, .places = places, .waiting = waiting, .ahead = ahead };
  fk_visits_init (&flood.seen, plan->ground);
  flood.rear = first_rear (&flood);
  for (guint i = 0; i < plan->starts->len; i++)
    add (&flood, place_of (&flood, plan->starts, i));
  for (guint i = 0; i < plan->resumed->len; i++) {
    FkPoint place = place_of (&flood, plan->resumed, i);
    if (!fk_find_solid_pixel (plan->ground, (FkArea){ place.x, place.y, plan->size.x, plan->size.y }, NULL))
      add (&flood, place);
  }

  gboolean is_whole = flood_view (&flood, cancellable);
  while (is_whole && ahead->len > 0) {
    scroll_on (&flood);
    is_whole = flood_view (&flood, cancellable);
  }
  fk_visits_clear (&flood.seen);
  return is_whole;
}
