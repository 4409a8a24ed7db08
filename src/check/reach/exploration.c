#include "check/reach/exploration.h"

#include "check/hash.h"

enum { FEELING = 2 * FK_TILE_SIZE }; /* pixels round its body, within which the ground bears on a tick */

static guint
next_uncollected (const FkExploration *self, const FkExplorationPlan *plan, guint from)
{
  while (from < plan->collectables->len
         && fk_goal_is_reached (&g_array_index (plan->collectables, FkGoal, from), plan, &self->visits))
    from++;
  return from;
}

gboolean
fk_exploration_collects_all (const FkExploration *self, const FkExplorationPlan *plan)
{
  return next_uncollected (self, plan, 0) == plan->collectables->len;
}

/* What there is to collect decides only when it stops, never where it goes. */
static FkExplorationEnd
run (const FkExploration *self, FkSearch *search, const FkExplorationPlan *plan, GCancellable *cancellable)
{
  fk_search_add_start (search, plan->start);
  for (guint uncollected = 0;;) {
    uncollected = next_uncollected (self, plan, uncollected);
    if (uncollected == plan->collectables->len && !plan->to_the_end)
      return FK_EXPLORED_ENOUGH;
    if (fk_search_is_too_large (search) || g_cancellable_is_cancelled (cancellable))
      return FK_EXPLORED_TOO_MUCH;
    if (!fk_search_step (search))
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
  hash = fk_hash_add_pair (hash, plan->start.x, plan->start.y);
  hash = fk_hash_add_pair (fk_hash_add (hash, (guint64) plan->jumps), plan->size.x, plan->size.y);
  for (guint i = 0; i < plan->platforms->len; i++) {
    const FkGoal *platform = &g_array_index (plan->platforms, FkGoal, i);
    if (!fk_goal_is_reached (platform, plan, &self->visits))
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

FkExploration *
fk_explore (const FkExplorationPlan *plan, FkExploration *previous, GCancellable *cancellable)
{
  if (previous != NULL && still_holds (previous, plan))
    return g_atomic_rc_box_acquire (previous);

  FkExploration *self = g_atomic_rc_box_new0 (FkExploration);
  fk_visits_init (&self->visits, plan->ground);
  self->ground = g_array_new (FALSE, FALSE, sizeof (FkArea));
  g_autoptr (FkSearch) search = fk_search_new (plan, &self->visits);
  self->end = run (self, search, plan, cancellable);
  if (self->end != FK_EXPLORED_ENOUGH)
    fk_search_list_ground (search, self->ground);
  self->hash = hash_inputs (self, plan);
  return self;
}

static void
clear (gpointer data)
{
  FkExploration *self = data;
  fk_visits_clear (&self->visits);
  g_array_unref (self->ground);
}

void
fk_exploration_unref (FkExploration *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
