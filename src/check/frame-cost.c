/* frame-cost: each stretch of the cost map that is over budget. */
#include "check/memo.h"
#include "check/stretches.h"

static void
report_stretches (FkChecker *checker, const FkCostMap *map)
{
  FkCameras cameras = fk_cameras_of (checker->level, checker->options->target);
  g_autoptr (GArray) cells = fk_find_stretches (checker, FK_CHECK_FRAME_COST, &cameras,
                                                fk_cost_map_lines (map), fk_cost_map_frame_lines (map));
  for (guint i = 0; i < cells->len; i++) {
    FkPoint worst = g_array_index (cells, FkPoint, i);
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

/* The cost map fits a level that has too many colours by itself, so only a fit that is known can be compared.
 */
static gboolean
reuse (FkChecker *checker)
{
  if (!checker->is_fitted)
    return FALSE;
  guint64 hash =
      fk_hash_add_bytes ((guint64) fk_checker_n_buffers (checker), &checker->fit, sizeof checker->fit);
  return fk_checker_reuse (checker, FK_CHECK_FRAME_COST, FK_READS_RECORDS | FK_READS_DYNAMIC_CELLS, hash);
}

void
fk_check_frame_cost (FkChecker *checker)
{
  FkFindings *findings = checker->findings;
  if (findings->budget == NULL)
    return;

  if (reuse (checker)) {
    FkCostMap *same = checker->previous->cost_map;
    findings->cost_map = same != NULL ? fk_cost_map_ref (same) : NULL;
    return;
  }

  const FkLevelBudget *packed = fk_budget_find_level (findings->budget, checker->level->record.id);
  g_autoptr (FkCostMap) map =
      fk_cost_map_new (checker->document, checker->surfaces->stacks, checker->options->target,
                       packed->n_buffers, checker->cancellable);
  if (map != NULL)
    report_stretches (checker, map);
  if (checker->options->focus != 0)
    findings->cost_map = g_steal_pointer (&map);
}
