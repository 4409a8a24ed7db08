#include "check/checker.h"
#include "check/memo.h"
#include "check/workers.h"

typedef void (*CheckFunc) (FkChecker *checker);

static const CheckFunc error_checks[] = { fk_check_colours, fk_check_memory, fk_check_copper_time,
                                          fk_check_parameters, fk_check_profiles };

static const CheckFunc warning_checks[] = {
  fk_check_start,        fk_check_reach_begin, fk_check_border,        fk_check_object_places,
  fk_check_ground_steps, fk_check_surface_art, fk_check_palette_order, fk_check_hardware_sprites,
  fk_check_effects,      fk_check_limits,      fk_check_frame_cost,    fk_check_rules,
  fk_check_game,
};

static void
run_checks (FkChecker *checker, const CheckFunc *checks, gsize n_checks)
{
  for (gsize i = 0; i < n_checks && !g_cancellable_is_cancelled (checker->cancellable); i++)
    checks[i](checker);
}

/* The levels to check, which the workers take in turn. */
typedef struct {
  const FkCheckOptions *options;
  const FkFindings *previous;
  FkFindings *findings;
  GCancellable *cancellable;
  GArray *levels;    /* FkId */
  GArray **problems; /* of each level */
} Run;

static GArray *
check_level (const Run *run, FkDocument *document, guint number)
{
  const FkLevel *level =
      fk_document_find (document, FK_KIND_LEVEL, g_array_index (run->levels, FkId, number));
  FkChecker *checker = fk_checker_new (document, level, run->options, run->findings, run->cancellable);
  checker->previous = run->previous;
  checker->is_first = number == 0 && run->options->except == 0;
  run_checks (checker, error_checks, G_N_ELEMENTS (error_checks));
  if (!run->options->errors_only)
    run_checks (checker, warning_checks, G_N_ELEMENTS (warning_checks));
  fk_check_reach_end (checker);
  return fk_checker_finish (checker);
}

static void
work (FkDocument *document, guint number, gpointer data)
{
  const Run *run = data;
  run->problems[number] = g_cancellable_is_cancelled (run->cancellable) ? fk_problems_new ()
                                                                        : check_level (run, document, number);
}

static void
check_levels (Run *run, FkDocument *document)
{
  fk_work_in_parallel (document, run->levels->len, work, run);
  for (guint i = 0; i < run->levels->len; i++) {
    gsize count = 0;
    g_autofree FkProblem *problems = g_array_steal (run->problems[i], &count);
    g_array_append_vals (run->findings->problems, problems, (guint) count);
    g_array_unref (run->problems[i]);
  }
}

static gboolean
is_wanted (FkId only, FkId level)
{
  return only == 0 || only == level;
}

static GArray *
wanted_levels (FkDocument *document, const FkCheckOptions *options)
{
  GArray *wanted = g_array_new (FALSE, FALSE, sizeof (FkId));
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++) {
    FkId id = ((const FkRecord *) levels->pdata[i])->id;
    if (is_wanted (options->level, id) && is_wanted (options->focus, id) && id != options->except)
      g_array_append_val (wanted, id);
  }
  return wanted;
}

FkFindings *
fk_check_again (FkDocument *document, const FkCheckOptions *options, const FkFindings *previous,
                GCancellable *cancellable)
{
  g_autoptr (FkFindings) findings = g_atomic_rc_box_new0 (FkFindings);
  findings->problems = fk_problems_new ();
  findings->reachable = g_array_new (FALSE, FALSE, sizeof (FkArea));
  findings->memo = fk_check_memo_new ();

  g_autoptr (GArray) levels = wanted_levels (document, options);
  g_autofree GArray **problems = g_new (GArray *, levels->len);
  if (levels->len > 0 && !options->own_engine)
    fk_find_budget (findings, document, options);
  if (levels->len > 0 && !options->errors_only)
    findings->memo->playthrough = fk_playthrough_new (
        document, options, previous != NULL ? previous->memo->playthrough : NULL, cancellable);
  Run run = { .options = options,
              .previous = previous,
              .findings = findings,
              .cancellable = cancellable,
              .levels = levels,
              .problems = problems };
  check_levels (&run, document);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&findings);
}

FkFindings *
fk_check (FkDocument *document, const FkCheckOptions *options, GCancellable *cancellable)
{
  return fk_check_again (document, options, NULL, cancellable);
}

FkFindings *
fk_findings_ref (FkFindings *findings)
{
  return g_atomic_rc_box_acquire (findings);
}

static void
clear_findings (gpointer data)
{
  FkFindings *findings = data;
  g_array_unref (findings->problems);
  g_array_unref (findings->reachable);
  g_clear_pointer (&findings->budget, fk_budget_free);
  g_clear_pointer (&findings->cost_map, fk_cost_map_unref);
  g_free (findings->oversize);
  fk_check_memo_free (findings->memo);
}

void
fk_findings_unref (FkFindings *findings)
{
  g_atomic_rc_box_release_full (findings, clear_findings);
}
