#include "check/checker.h"

typedef void (*CheckFunc) (FkChecker *checker);

static const CheckFunc error_checks[] = { fk_check_colours, fk_check_memory, fk_check_copper_time,
                                          fk_check_parameters, fk_check_profiles };

static const CheckFunc warning_checks[] = {
  fk_check_start,        fk_check_border,      fk_check_reach,         fk_check_object_places,
  fk_check_ground_steps, fk_check_surface_art, fk_check_palette_order, fk_check_hardware_sprites,
  fk_check_effects,      fk_check_limits,      fk_check_frame_cost,
};

static void
run_checks (FkChecker *checker, const CheckFunc *checks, gsize n_checks)
{
  for (gsize i = 0; i < n_checks && !g_cancellable_is_cancelled (checker->cancellable); i++)
    checks[i](checker);
}

static void
check_level (FkChecker *checker)
{
  run_checks (checker, error_checks, G_N_ELEMENTS (error_checks));
  if (!checker->options->errors_only)
    run_checks (checker, warning_checks, G_N_ELEMENTS (warning_checks));
}

static gboolean
is_wanted (FkId only, const FkLevel *level)
{
  return only == 0 || only == level->record.id;
}

FkFindings *
fk_check (FkDocument *document, const FkCheckOptions *options, GCancellable *cancellable)
{
  g_autoptr (FkFindings) findings = g_new0 (FkFindings, 1);
  findings->problems = fk_problems_new ();
  findings->reachable = g_array_new (FALSE, FALSE, sizeof (FkArea));

  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len && !g_cancellable_is_cancelled (cancellable); i++) {
    const FkLevel *level = levels->pdata[i];
    if (is_wanted (options->level, level) && is_wanted (options->focus, level)) {
      if (findings->n_levels == 0 && !options->own_engine)
        fk_find_budget (findings, document, options);
      FkChecker *checker = fk_checker_new (document, level, options, findings, cancellable);
      check_level (checker);
      fk_checker_finish (checker);
      findings->n_levels++;
    }
  }
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&findings);
}

void
fk_findings_free (FkFindings *findings)
{
  g_array_unref (findings->problems);
  g_array_unref (findings->reachable);
  g_clear_pointer (&findings->budget, fk_budget_free);
  g_clear_pointer (&findings->cost_map, fk_cost_map_free);
  g_free (findings->oversize);
  g_free (findings);
}
