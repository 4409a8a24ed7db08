/* frame-cost: each stretch of the cost map that is over budget. */
#include "check/checker.h"

typedef struct {
  FkChecker *checker;
  const FkCostMap *map;
  FkArea places;
  guint8 *visited; /* for each place */
} Search;

/* TRUE the first time only. */
static gboolean
visit_if_over (const Search *search, FkPoint cell)
{
  FkArea places = search->places;
  if (fk_area_intersect (places, (FkArea){ cell.x, cell.y, 1, 1 }).width == 0
      || fk_cost_map_share (search->map, cell) <= 1)
    return FALSE;
  guint8 *visited = &search->visited[(cell.y - places.y) * places.width + cell.x - places.x];
  gboolean is_new = !*visited;
  *visited = TRUE;
  return is_new;
}

/* A stretch is reported where it was dismissed, or else where it is worst. */
static double
rank_of (const Search *search, FkPoint cell)
{
  return fk_checker_is_dismissed (search->checker, FK_CHECK_FRAME_COST, cell)
             ? G_MAXDOUBLE
             : fk_cost_map_share (search->map, cell);
}

static FkPoint
worst_of_stretch (const Search *search, FkPoint first)
{
  g_autoptr (GArray) stretch = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (FkPoint)), first);
  FkPoint worst = first;
  for (guint i = 0; i < stretch->len; i++) {
    FkPoint cell = g_array_index (stretch, FkPoint, i);
    if (rank_of (search, cell) > rank_of (search, worst))
      worst = cell;
    const FkPoint beside[] = {
      { cell.x - 1, cell.y }, { cell.x + 1, cell.y }, { cell.x, cell.y - 1 }, { cell.x, cell.y + 1 }
    };
    for (gsize way = 0; way < G_N_ELEMENTS (beside); way++)
      if (visit_if_over (search, beside[way]))
        g_array_append_val (stretch, beside[way]);
  }
  return worst;
}

static void
report_stretches (FkChecker *checker, const FkCostMap *map)
{
  FkArea places = fk_cost_map_places (map);
  g_autofree guint8 *visited = g_malloc0 ((gsize) places.width * (gsize) places.height);
  Search search = { checker, map, places, visited };
  for (int y = places.y; y < places.y + places.height; y++)
    for (int x = places.x; x < places.x + places.width; x++) {
      if (!visit_if_over (&search, (FkPoint){ x, y }))
        continue;
      FkPoint worst = worst_of_stretch (&search, (FkPoint){ x, y });
      FkProblem *problem = fk_checker_report (checker, FK_CHECK_FRAME_COST, worst, "%s", "");
      if (problem == NULL)
        continue;

      /* Explaining takes long enough to do it only for those that are listed. */
      g_autofree char *explanation = fk_cost_map_explain (map, worst);
      g_free (problem->message);
      problem->message = g_strdup_printf (_ ("The %s would drop frames here, at an estimated %s. "
                                             "Thin out or spread the largest part."),
                                          checker->options->target->title, explanation);
    }
}

void
fk_check_frame_cost (FkChecker *checker)
{
  FkFindings *findings = checker->findings;
  if (findings->budget == NULL)
    return;

  const FkLevelBudget *packed = fk_budget_find_level (findings->budget, checker->level->record.id);
  g_autoptr (FkCostMap) map = fk_cost_map_new (checker->document, checker->surfaces->stacks,
                                               checker->options->target, &packed->info, checker->cancellable);
  if (map != NULL)
    report_stretches (checker, map);
  if (checker->options->focus != 0)
    findings->cost_map = g_steal_pointer (&map);
}
