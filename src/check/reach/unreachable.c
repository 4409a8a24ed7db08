/* unreachable: things to collect that the hero cannot get to. Exploring takes longer than all the other
 * checks, so it goes on in another thread while they run. A level with rules has been explored already, by
 * the playthrough. */
#include "check/checker.h"
#include "check/memo.h"

struct FkReachSearch {
  FkExplorationPlan *plan;
  FkExploration *previous; /* or NULL */
  GCancellable *cancellable;
  GThread *thread; /* NULL if there are too many places to try */
};

static gpointer
explore_in_thread (gpointer data)
{
  const FkReachSearch *search = data;
  return fk_explore (search->plan, search->previous, search->cancellable);
}

static void
report_uncollected (FkChecker *checker, guint placement)
{
  FkResolved object = fk_resolve_placement (checker->document, checker->placements->pdata[placement]);
  int jump_height = fk_motion_value (&checker->hero, "jump");
  if (checker->hero.motion != FK_MOTION_HERO)
    fk_checker_report_object (
        checker, FK_CHECK_UNREACHABLE, &object,
        _ ("The hero cannot reach \"%s\" with its box of %dx%d pixels. Move it, or add a way to it."),
        fk_object_name (&object), checker->hero.box.width, checker->hero.box.height);
  else
    fk_checker_report_object (checker, FK_CHECK_UNREACHABLE, &object,
                              ngettext ("The hero cannot reach \"%s\" with its jump of %d pixel. "
                                        "Move it, or add a way to it.",
                                        "The hero cannot reach \"%s\" with its jump of %d pixels. "
                                        "Move it, or add a way to it.",
                                        jump_height),
                              fk_object_name (&object), jump_height);
}

static void
report_too_large (FkChecker *checker)
{
  fk_checker_notice (checker, FK_CHECK_UNREACHABLE,
                     _ ("The level is too large to explore, so not all that can be reached is known. "
                        "Play it through, or split it."));
}

static void
shade (FkChecker *checker, const GArray *ground)
{
  if (checker->options->focus != 0)
    g_array_append_vals (checker->findings->reachable, ground->data, ground->len);
}

static void
report_outcome (FkChecker *checker, const FkOutcome *outcome)
{
  if (outcome->is_too_large)
    report_too_large (checker);
  for (guint i = 0; i < outcome->uncollected->len; i++)
    report_uncollected (checker, g_array_index (outcome->uncollected, guint, i));
  if (checker->options->map_ground || outcome->is_too_large || outcome->uncollected->len > 0
      || outcome->locks->len > 0)
    shade (checker, outcome->ground);
}

void
fk_check_reach_begin (FkChecker *checker)
{
  if (!checker->can_start)
    return;
  const FkPlayedLevel *played =
      fk_playthrough_find (checker->findings->memo->playthrough, checker->level->record.id);
  if (played != NULL && played->outcome != NULL) {
    report_outcome (checker, played->outcome);
    return;
  }

  const FkSurfaceMap *surfaces = checker->surfaces;
  FkReachSearch *search = checker->reach = g_new0 (FkReachSearch, 1);
  search->plan = fk_exploration_plan_new (checker->document, checker->level, checker->options->target,
                                          &surfaces->ground, surfaces->n_surfaces);
  search->plan->to_the_end = checker->options->map_ground;
  search->plan->start = checker->start;
  search->previous = checker->previous != NULL ? checker->previous->memo->exploration : NULL;
  search->cancellable = checker->cancellable;
  if (fk_exploration_plan_is_possible (search->plan))
    search->thread = g_thread_new ("explorer", explore_in_thread, search);
}

static void
report (FkChecker *checker, const FkExplorationPlan *plan, const FkExploration *exploration)
{
  if (exploration != NULL && !plan->to_the_end && fk_exploration_collects_all (exploration, plan))
    return;

  gboolean is_too_large = exploration == NULL || exploration->end == FK_EXPLORED_TOO_MUCH;
  if (is_too_large)
    report_too_large (checker);
  for (guint i = 0; !is_too_large && i < plan->collectables->len; i++) {
    const FkGoal *goal = &g_array_index (plan->collectables, FkGoal, i);
    if (!fk_goal_is_reached (goal, plan, &exploration->visits))
      report_uncollected (checker, goal->placement);
  }
  if (exploration != NULL)
    shade (checker, exploration->ground);
}

void
fk_check_reach_end (FkChecker *checker)
{
  g_autofree FkReachSearch *search = g_steal_pointer (&checker->reach);
  if (search == NULL)
    return;

  FkExploration *exploration = search->thread != NULL ? g_thread_join (search->thread) : NULL;
  report (checker, search->plan, exploration);
  if (checker->options->focus != 0)
    checker->findings->memo->exploration = exploration;
  else
    g_clear_pointer (&exploration, fk_exploration_unref);
  fk_exploration_plan_free (search->plan);
}
