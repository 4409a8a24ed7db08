#include "check/reach/exploration.h"

#include "check/hash.h"
#include "check/reach/explorer.h"
#include "check/reach/flood.h"

enum {
  MOST_STATES = 2000000,
  STEPS_BETWEEN_POLLS = 1024,
  FEELING = 2 * FK_TILE_SIZE, /* pixels round its body, within which the ground bears on a tick */
};

gboolean
fk_exploration_reaches (const FkExploration *self, const FkExplorationPlan *plan, const FkGoal *goal)
{
  for (guint zone = goal->first_zone; zone < goal->end_zone; zone++)
    if (fk_visits_any_in (&self->visits, g_array_index (plan->zones, FkArea, zone)))
      return TRUE;
  return FALSE;
}

static guint
next_uncollected (const FkExploration *self, const FkExplorationPlan *plan, guint from)
{
  while (from < plan->collectables->len
         && fk_exploration_reaches (self, plan, &g_array_index (plan->collectables, FkGoal, from)))
    from++;
  return from;
}

gboolean
fk_exploration_collects_all (const FkExploration *self, const FkExplorationPlan *plan)
{
  return next_uncollected (self, plan, 0) == plan->collectables->len;
}

static void
board (FkExplorer *explorer, const FkExplorationPlan *plan, const FkGoal *platform)
{
  FkJumper jumper = fk_jumper_at (plan->hero);
  jumper.stance = FK_STANDING;
  for (guint i = platform->first_stand; i < platform->end_stand; i++) {
    jumper.body.x = g_array_index (plan->stands, FkPoint, i).x;
    jumper.body.y = g_array_index (plan->stands, FkPoint, i).y;
    fk_explorer_add (explorer, &jumper);
  }
}

/* All at once, so that only the extremes of their many similar jumps are followed. FALSE if there is none. */
static gboolean
board_those_reached (const FkExploration *self, FkExplorer *explorer, const FkExplorationPlan *plan,
                     GArray *waiting)
{
  guint n_before = waiting->len;
  guint n_left = 0;
  for (guint i = 0; i < n_before; i++) {
    FkGoal platform = g_array_index (waiting, FkGoal, i);
    if (fk_exploration_reaches (self, plan, &platform))
      board (explorer, plan, &platform);
    else
      g_array_index (waiting, FkGoal, n_left++) = platform;
  }
  return g_array_set_size (waiting, n_left)->len < n_before;
}

static void
add_starts (FkExplorer *explorer, const FkExplorationPlan *plan, const GArray *starts)
{
  for (guint i = 0; i < starts->len; i++) {
    FkPoint feet = g_array_index (starts, FkPoint, i);
    if (starts == plan->resumed && !fk_ground_is_clear (plan->ground, feet.x, feet.y - plan->size.y, feet.y))
      continue;
    FkJumper start = fk_jumper_at (fk_body_place (plan->ground, feet.x, feet.y, plan->size.x, plan->size.y));
    fk_explorer_add (explorer, &start);
  }
}

/* What there is to collect decides only when it stops, never where it goes. */
static FkExplorationEnd
run (const FkExploration *self, FkExplorer *explorer, const FkExplorationPlan *plan,
     GCancellable *cancellable)
{
  g_autoptr (GArray) waiting = g_array_copy (plan->platforms);
  add_starts (explorer, plan, plan->starts);
  add_starts (explorer, plan, plan->resumed);
  for (guint uncollected = 0;;) {
    uncollected = next_uncollected (self, plan, uncollected);
    if (uncollected == plan->collectables->len && !plan->to_the_end)
      return FK_EXPLORED_ENOUGH;
    if (fk_explorer_n_states (explorer) > MOST_STATES || g_cancellable_is_cancelled (cancellable))
      return FK_EXPLORED_TOO_MUCH;
    if (!fk_explorer_run (explorer, STEPS_BETWEEN_POLLS)
        && !board_those_reached (self, explorer, plan, waiting))
      return FK_EXPLORED_ALL;
  }
}

/* Ground that the hero never came near, and platforms that it never touched, had no bearing on it. */
static guint64
hash_inputs (const FkExploration *self, const FkExplorationPlan *plan)
{
  int half_width = plan->jumps ? plan->hero.half_width : plan->size.x / 2;
  guint64 hash = fk_visits_hash_ground (&self->visits, plan->ground, plan->n_surfaces,
                                        (FkPoint){ half_width + FEELING, plan->size.y + FEELING });
  hash = fk_hash_add_bytes (hash, &plan->gait, sizeof plan->gait);
  hash = fk_hash_add_bytes (hash, &plan->push, sizeof plan->push);
  hash = fk_hash_add_bytes (hash, plan->starts->data, plan->starts->len * sizeof (FkPoint));
  hash = fk_hash_add_pair (fk_hash_add (hash, (guint64) plan->jumps), plan->size.x, plan->size.y);
  for (guint i = 0; i < plan->platforms->len; i++) {
    const FkGoal *platform = &g_array_index (plan->platforms, FkGoal, i);
    if (!fk_exploration_reaches (self, plan, platform))
      continue;
    hash = fk_hash_add_bytes (hash, &g_array_index (plan->zones, FkArea, platform->first_zone),
                              (platform->end_zone - platform->first_zone) * sizeof (FkArea));
    for (guint stand = platform->first_stand; stand < platform->end_stand; stand++)
      hash = fk_hash_add_pair (hash, g_array_index (plan->stands, FkPoint, stand).x,
                               g_array_index (plan->stands, FkPoint, stand).y);
  }
  return hash;
}

static gboolean
still_holds (const FkExploration *self, const FkExplorationPlan *plan)
{
  return self->hash == hash_inputs (self, plan)
         && (self->end != FK_EXPLORED_ENOUGH
             || (!plan->to_the_end && fk_exploration_collects_all (self, plan)));
}

static void
explore_by_jumping (FkExploration *self, const FkExplorationPlan *plan, GCancellable *cancellable)
{
  g_autoptr (FkExplorer) explorer = fk_explorer_new (plan->ground, plan->gait, &self->visits);
  self->end = run (self, explorer, plan, cancellable);
  if (self->end != FK_EXPLORED_ENOUGH)
    fk_explorer_list_ground (explorer, self->ground);
  if (plan->lists_places)
    fk_explorer_list_footprints (explorer, self->places);
}

static void
explore_from_above (FkExploration *self, const FkExplorationPlan *plan, GCancellable *cancellable)
{
  if (plan->collectables->len == 0 && !plan->to_the_end) {
    self->end = FK_EXPLORED_ENOUGH;
    return;
  }
  gboolean is_whole = fk_flood (plan, &self->visits, plan->lists_places ? self->places : NULL, cancellable);
  self->end = is_whole ? FK_EXPLORED_ALL : FK_EXPLORED_TOO_MUCH;
  fk_visits_list_cells (&self->visits, plan->size.y - plan->size.y / 2, self->ground);
}

FkExploration *
fk_explore (const FkExplorationPlan *plan, FkExploration *previous, GCancellable *cancellable)
{
  if (previous != NULL && still_holds (previous, plan))
    return g_atomic_rc_box_acquire (previous);

  FkExploration *self = g_atomic_rc_box_new0 (FkExploration);
  fk_visits_init (&self->visits, plan->ground);
  self->ground = g_array_new (FALSE, FALSE, sizeof (FkArea));
  self->places = g_array_new (FALSE, FALSE, sizeof (FkPoint));
  if (plan->jumps)
    explore_by_jumping (self, plan, cancellable);
  else
    explore_from_above (self, plan, cancellable);
  self->hash = hash_inputs (self, plan);
  return self;
}

static void
clear (gpointer data)
{
  FkExploration *self = data;
  fk_visits_clear (&self->visits);
  g_array_unref (self->ground);
  g_array_unref (self->places);
}

void
fk_exploration_unref (FkExploration *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
