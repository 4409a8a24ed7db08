#include "check/fixture.h"
#include "check/gate.h"
#include "model/starter/starter.h"

static const char room[] = "#####\n"
                           "#...#\n"
                           "#S*.#\n"
                           "#####";

/* They do not run, so that any number of them is within the engine's limits. */
static FkDocument *
strays_new (int n_strays)
{
  FkDocument *document = plan_new (room);
  FkId marker = test_add_type (document, "coin", 0);
  for (int i = 0; i < n_strays; i++)
    test_add_placement (document, LEVEL, marker, 160 + i * 16, 0);
  return document;
}

static gboolean
allows_export (FkDocument *document, gboolean strict, GError **error)
{
  return fk_check_allows_export (document, &(FkCheckOptions){ fk_target_get (FK_TARGET_AMIGA) }, strict, NULL,
                                 NULL, error);
}

static void
test_a_new_project_has_no_problems (void)
{
  g_autoptr (FkDocument) document = fk_starter_new ();
  for (FkTargetId target = 0; target < FK_N_TARGETS; target++) {
    g_autoptr (FkFindings) findings = check_for (document, target);
    for (guint i = 0; i < findings->problems->len; i++)
      g_assert_null (fk_problem_describe (document, &g_array_index (findings->problems, FkProblem, i)));
  }
}

static void
test_dismissing_and_restoring_are_undo_steps (void)
{
  g_autoptr (FkDocument) document = strays_new (2);
  g_autoptr (FkFindings) findings = check_for (document, FK_TARGET_AMIGA);
  const FkProblem *first = find_problem (findings, FK_CHECK_OBJECT_OUTSIDE);
  fk_problem_dismiss (document, first);
  assert_reported (document, OBJECT_OUTSIDE, "11,0");
  fk_problem_restore (document, first);
  assert_reported (document, OBJECT_OUTSIDE, "10,0 11,0");
  fk_document_undo (document);
  assert_reported (document, OBJECT_OUTSIDE, "11,0");
  fk_document_undo (document);
  assert_reported (document, OBJECT_OUTSIDE, "10,0 11,0");
}

static void
test_thousands_are_summed_up_and_dismissed_together (void)
{
  g_autoptr (FkDocument) document = strays_new (2000);
  g_autoptr (FkFindings) findings = check_for (document, FK_TARGET_AMIGA);
  g_assert_cmpuint (findings->problems->len, ==, 21);
  const FkProblem *summary = &g_array_index (findings->problems, FkProblem, 20);
  g_assert_cmpuint (summary->n_summed, ==, 1980);
  test_assert_error_says (summary, "1980 more of this kind");

  fk_problem_dismiss (document, summary);
  g_autoptr (FkFindings) after = check_for (document, FK_TARGET_AMIGA);
  g_assert_cmpuint (after->problems->len, ==, 1);
  g_assert_true (allows_export (document, TRUE, NULL));
  fk_problem_restore (document, find_problem (after, FK_CHECK_OBJECT_OUTSIDE));
  g_assert_false (allows_export (document, TRUE, NULL));
}

static void
test_warnings_stop_only_a_strict_export (void)
{
  g_autoptr (FkDocument) document = strays_new (25);
  g_autoptr (GError) error = NULL;
  g_assert_true (allows_export (document, FALSE, NULL));
  g_assert_false (allows_export (document, TRUE, &error));
  test_assert_error_says (error, "level \"Cave\", cell 10,0: warning: Object \"coin\"");
  test_assert_error_says (error, "There are 15 more problems.");
}

static void
test_an_error_stops_an_export_even_if_dismissed_by_hand (void)
{
  g_autoptr (FkDocument) document = plan_new (room);
  EDIT (document, FkPlacement, PLACEMENT, 1, it->motion = FK_MOTION_WALKER);
  set_setting (document, 1, "speed", 70000);
  FkDismissal *dismissal = fk_record_new (FK_KIND_DISMISSAL);
  dismissal->record.level = LEVEL;
  dismissal->everywhere = TRUE;
  fk_set_text (&dismissal->code, "parameter-range");
  fk_document_add (document, dismissal);

  g_autoptr (GError) error = NULL;
  g_assert_false (allows_export (document, FALSE, &error));
  test_assert_error_says (error, "[parameter-range]");
}

static void
test_only_the_level_asked_for_is_checked (void)
{
  g_autoptr (FkDocument) document = plan_new (room);
  FkId open = test_add_level (document, "Open", 4, 4);
  FkCheckOptions options = { fk_target_get (FK_TARGET_AMIGA), LEVEL };
  g_assert_true (fk_check_allows_export (document, &options, TRUE, NULL, NULL, NULL));
  options.level = open;
  g_assert_false (fk_check_allows_export (document, &options, TRUE, NULL, NULL, NULL));
}

static void
test_a_cancelled_check_gives_nothing (void)
{
  g_autoptr (FkDocument) document = strays_new (1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_cancellable_cancel (cancellable);
  g_assert_null (fk_check (document, &(FkCheckOptions){ fk_target_get (FK_TARGET_AMIGA) }, cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/problems/a-new-project-has-no-problems", test_a_new_project_has_no_problems);
  g_test_add_func ("/problems/dismissing-and-restoring-are-undo-steps",
                   test_dismissing_and_restoring_are_undo_steps);
  g_test_add_func ("/problems/thousands-are-summed-up-and-dismissed-together",
                   test_thousands_are_summed_up_and_dismissed_together);
  g_test_add_func ("/problems/warnings-stop-only-a-strict-export", test_warnings_stop_only_a_strict_export);
  g_test_add_func ("/problems/an-error-stops-an-export-even-if-dismissed-by-hand",
                   test_an_error_stops_an_export_even_if_dismissed_by_hand);
  g_test_add_func ("/problems/only-the-level-asked-for-is-checked", test_only_the_level_asked_for_is_checked);
  g_test_add_func ("/problems/a-cancelled-check-gives-nothing", test_a_cancelled_check_gives_nothing);
  return g_test_run ();
}
