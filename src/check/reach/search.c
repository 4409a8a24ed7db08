#include "check/reach/search.h"

#include "check/reach/explorer.h"
#include "check/reach/flood.h"

enum { MOST_STATES = 2000000, STATES_IN_A_STEP = 1024 };

struct FkSearch {
  const FkExplorationPlan *plan;
  FkVisits *visits;
  FkExplorer *explorer; /* it has this */
  FkFlood *flood;       /* or this */
  GArray *is_boarded;   /* gboolean, for each of the plan's platforms */
};

FkSearch *
fk_search_new (const FkExplorationPlan *plan, FkVisits *visits)
{
  FkSearch *self = g_new (FkSearch, 1);
  *self = (FkSearch){ .plan = plan,
                      .visits = visits,
                      .explorer = plan->jumps ? fk_explorer_new (plan, visits) : NULL,
                      .flood = plan->jumps ? NULL : fk_flood_new (plan, visits),
                      .is_boarded = g_array_new (FALSE, TRUE, sizeof (gboolean)) };
  return self;
}

void
fk_search_free (FkSearch *self)
{
  g_clear_pointer (&self->explorer, fk_explorer_free);
  g_clear_pointer (&self->flood, fk_flood_free);
  g_array_unref (self->is_boarded);
  g_free (self);
}

void
fk_search_add_start (FkSearch *self, FkPoint feet)
{
  const FkExplorationPlan *plan = self->plan;
  if (self->flood != NULL) {
    fk_flood_add_start (self->flood, feet);
    return;
  }
  FkJumper start = fk_jumper_at (fk_body_place (plan->ground, feet.x, feet.y, plan->size.x, plan->size.y));
  fk_explorer_add (self->explorer, &start);
}

/* A wall that has gone may have hidden places on a platform, so they are all boarded again. */
void
fk_search_retry (FkSearch *self, const FkVisits *pixels)
{
  if (self->flood != NULL)
    fk_flood_retry (self->flood, pixels);
  else
    fk_explorer_retry (self->explorer, pixels);
  g_array_set_size (self->is_boarded, 0);
}

gboolean
fk_goal_is_reached (const FkGoal *goal, const FkExplorationPlan *plan, const FkVisits *visits)
{
  for (guint zone = goal->first_zone; zone < goal->end_zone; zone++)
    if (fk_visits_any_in (visits, g_array_index (plan->zones, FkArea, zone)))
      return TRUE;
  return FALSE;
}

static void
board (FkSearch *self, const FkGoal *platform)
{
  const FkExplorationPlan *plan = self->plan;
  FkJumper jumper = fk_jumper_at (plan->hero);
  jumper.stance = FK_STANDING;
  for (guint i = platform->first_stand; i < platform->end_stand; i++) {
    jumper.body.x = g_array_index (plan->stands, FkPoint, i).x;
    jumper.body.y = g_array_index (plan->stands, FkPoint, i).y;
    if (!fk_ground_is_solid (plan->ground, jumper.body.x, jumper.body.y - 1))
      fk_explorer_add (self->explorer, &jumper);
  }
}

/* All at once, so that only the extremes of their many similar jumps are followed. FALSE if there is none. */
static gboolean
board_those_reached (FkSearch *self)
{
  const GArray *platforms = self->plan->platforms;
  gboolean any = FALSE;
  g_array_set_size (self->is_boarded, platforms->len);
  for (guint i = 0; i < platforms->len; i++) {
    const FkGoal *platform = &g_array_index (platforms, FkGoal, i);
    gboolean *is_boarded = &g_array_index (self->is_boarded, gboolean, i);
    if (*is_boarded || !fk_goal_is_reached (platform, self->plan, self->visits))
      continue;
    board (self, platform);
    any = *is_boarded = TRUE;
  }
  return any;
}

gboolean
fk_search_step (FkSearch *self)
{
  return self->flood != NULL
             ? fk_flood_run (self->flood, STATES_IN_A_STEP)
             : fk_explorer_run (self->explorer, STATES_IN_A_STEP) || board_those_reached (self);
}

gboolean
fk_search_is_too_large (const FkSearch *self)
{
  return !fk_exploration_plan_is_possible (self->plan)
         || (self->flood != NULL ? fk_flood_n_places (self->flood) : fk_explorer_n_states (self->explorer))
                > MOST_STATES;
}

void
fk_search_list_ground (FkSearch *self, GArray *areas)
{
  if (self->flood != NULL)
    fk_visits_list_cells (self->visits, self->plan->size.y - self->plan->size.y / 2, areas);
  else
    fk_explorer_list_ground (self->explorer, areas);
}
