#include "check/fixture.h"
#include "check/gate.h"
#include "engine/plan.h"

static FkDocument *
level_new (int width, int height)
{
  FkDocument *document = test_document_new ();
  test_add_layer (document, test_add_level (document, "Cave", width, height), NULL);
  return document;
}

static gsize
excess_of (int width, FkTargetId target)
{
  g_autoptr (FkDocument) document = level_new (width, 512);
  g_autoptr (FkBudget) budget = fk_budget_of_document (document, fk_target_get (target), 0, NULL);
  return fk_budget_excess (budget, fk_budget_find_level (budget, LEVEL));
}

static FkFindings *
errors_of (FkDocument *document, FkTargetId target, gboolean on_disk)
{
  return fk_check (
      document, &(FkCheckOptions){ fk_target_get (target), .on_disk = on_disk, .errors_only = TRUE }, NULL);
}

static void
test_one_column_too_many_is_an_error (void)
{
  for (FkTargetId target = FK_TARGET_AMIGA; target <= FK_TARGET_STE; target += FK_TARGET_STE) {
    int fits = 1;
    for (int step = 512; step > 0; step /= 2)
      fits += excess_of (fits + step, target) == 0 ? step : 0;
    g_assert_cmpint (fits, >, 100);

    g_autoptr (FkDocument) widest = level_new (fits, 512);
    g_autoptr (FkDocument) wider = level_new (fits + 1, 512);
    g_autoptr (FkFindings) passed = errors_of (widest, target, TRUE);
    g_autoptr (FkFindings) failed = errors_of (wider, target, TRUE);
    g_assert_cmpuint (passed->problems->len, ==, 1);
    test_assert_error_says (find_problem (passed, FK_CHECK_MEMORY), "no third buffer");
    const FkProblem *problem = find_problem (failed, FK_CHECK_MEMORY);
    test_assert_error_says (problem, "Make the level smaller");
    g_assert_cmpint (problem->severity, ==, FK_SEVERITY_ERROR);
  }
}

/* Noise, which does not compress: each tile takes 128 bytes. */
static FkDocument *
noisy_level_new (guint n_tiles)
{
  FkDocument *document = level_new (100, 100);
  g_autoptr (FkGrid) cells = fk_grid_new (100, 100);
  for (guint i = 0; i < n_tiles; i++)
    cells->cells[i] = test_add_tile (document, i, 0);
  fk_document_paint (document, LAYER, 0, 0, cells);
  return document;
}

static void
test_too_many_tiles_are_an_error_that_can_be_dismissed (void)
{
  g_autoptr (FkDocument) document = noisy_level_new (3000);
  g_autoptr (FkFindings) findings = errors_of (document, FK_TARGET_AMIGA, FALSE);
  const FkProblem *problem = find_problem (findings, FK_CHECK_MEMORY);
  test_assert_error_says (problem, "Use fewer different tiles");

  /* The game may be meant for a larger machine. */
  FkCheckOptions options = { fk_target_get (FK_TARGET_AMIGA) };
  g_assert_false (fk_check_allows_export (document, &options, FALSE, NULL, NULL, NULL));
  fk_problem_dismiss (document, problem);
  g_assert_true (fk_check_allows_export (document, &options, FALSE, NULL, NULL, NULL));
}

static void
test_a_map_too_large_for_the_other_memory_counts_as_chip (void)
{
  for (int width = 20; width <= 500; width += 480) {
    g_autoptr (FkDocument) document = level_new (width, 280);
    g_autoptr (FkBudget) budget = fk_budget_of_document (document, fk_target_get (FK_TARGET_AMIGA), 0, NULL);
    const FkLevelBudget *level = fk_budget_find_level (budget, LEVEL);
    g_assert_cmpuint ((width == 20 ? level->other : level->chip).uses[FK_MEMORY_MAP], >=, 2U * width * 280);
    g_assert_cmpint (level->n_buffers, ==, width == 20 ? 3 : 2);
  }
}

static const FkLevelBudget *
figures_in (const FkFindings *findings)
{
  return fk_budget_find_level (findings->budget, LEVEL);
}

static void
test_a_lost_third_buffer_is_reported_with_its_cause (void)
{
  g_autoptr (FkDocument) few = noisy_level_new (1000);
  g_autoptr (FkFindings) roomy = errors_of (few, FK_TARGET_AMIGA, FALSE);
  g_assert_cmpint (figures_in (roomy)->n_buffers, ==, 3);
  g_assert_cmpuint (roomy->problems->len, ==, 0);

  guint n_tiles = 1000 + (roomy->budget->free.chip - figures_in (roomy)->chip.size) / 128 + 100;
  g_autoptr (FkDocument) many = noisy_level_new (n_tiles);
  g_autoptr (FkFindings) tight = errors_of (many, FK_TARGET_AMIGA, FALSE);
  g_assert_cmpint (figures_in (tight)->n_buffers, ==, 2);
  const FkProblem *problem = find_problem (tight, FK_CHECK_MEMORY);
  g_assert_cmpint (problem->severity, ==, FK_SEVERITY_NOTICE);
  test_assert_error_says (problem, "no third buffer");
  test_assert_error_says (problem, "Use fewer different tiles");

  EDIT (many, FkLevel, LEVEL, LEVEL, it->buffers = FK_BUFFERS_TWO);
  g_autoptr (FkFindings) chosen = errors_of (many, FK_TARGET_AMIGA, FALSE);
  g_assert_cmpuint (chosen->problems->len, ==, 0);
}

static void
set_machine (FkDocument *document, FkRam ram, gboolean single_sided)
{
  FkProject *project = fk_record_copy (fk_document_project (document));
  project->memory = ram;
  project->single_sided = single_sided;
  fk_document_replace (document, project);
}

static void
test_the_project_names_its_memory_and_its_disks (void)
{
  g_autoptr (FkDocument) document = noisy_level_new (3000);
  g_autoptr (FkFindings) usual = errors_of (document, FK_TARGET_STE, TRUE);
  g_assert_cmpuint (usual->problems->len, ==, 0);

  set_machine (document, FK_RAM_512K, FALSE);
  g_autoptr (FkFindings) small = errors_of (document, FK_TARGET_STE, TRUE);
  test_assert_error_says (find_problem (small, FK_CHECK_MEMORY), "give the project's machine more memory");

  set_machine (document, FK_RAM_2M, TRUE);
  g_autoptr (FkFindings) one_side = errors_of (document, FK_TARGET_STE, TRUE);
  g_autoptr (FkFindings) amiga = errors_of (document, FK_TARGET_AMIGA, TRUE);
  test_assert_error_says (find_problem (one_side, FK_CHECK_MEMORY), "a single-sided disk holds 353 KB");
  g_assert_cmpuint (amiga->problems->len, ==, 0);
}

static void
test_effects_have_their_own_figures_in_the_plans_total (void)
{
  g_autoptr (FkDocument) document = level_new (100, 40);
  EDIT (document, FkLayer, LAYER, LAYER, it->role = FK_LAYER_PARALLAX);
  EDIT (document, FkLevel, LEVEL, LEVEL, it->panel = fk_picture_new (320, 29), it->stars = 9);
  g_autoptr (FkBudget) budget = fk_budget_of_document (document, fk_target_get (FK_TARGET_AMIGA), 0, NULL);
  const FkLevelBudget *level = fk_budget_find_level (budget, LEVEL);
  const guint32 *chip = level->chip.uses;
  g_assert_cmpuint (chip[FK_MEMORY_PANEL], ==, 3 * 29 * 320 / 8);
  g_assert_cmpfloat_with_epsilon (chip[FK_MEMORY_PARALLAX], 3 * 3 * 240 * 336 / 8.0, 1000);

  FkPlan plan;
  fk_plan_with (&plan, g_bytes_get_data (budget->program.pack, NULL), 0, FK_SECTIONS_ON_DISK, FK_ALL_EXTRAS);
  g_assert_cmpuint (level->chip.size - chip[FK_MEMORY_CODE], ==, plan.chip.size);
  g_auto (GStrv) details = fk_budget_details (budget, level);
  g_assert_true (strstr (details[0], ", parallax 90, panel 4, copper ") != NULL);
}

static void
test_a_full_disk_matters_only_on_a_disk (void)
{
  g_autoptr (FkDocument) document = noisy_level_new (7000);
  g_autoptr (FkFindings) as_program = errors_of (document, FK_TARGET_AGA, FALSE);
  g_autoptr (FkFindings) on_disk = errors_of (document, FK_TARGET_AGA, TRUE);
  g_assert_cmpuint (as_program->problems->len, ==, 0);
  const FkProblem *problem = find_problem (on_disk, FK_CHECK_MEMORY);
  test_assert_error_says (problem, "even when compressed");
}

static void
test_a_disk_holds_what_compresses_to_fit (void)
{
  g_autoptr (FkDocument) document = level_new (1000, 500);
  g_autoptr (FkBudget) budget = fk_budget_of_document (document, fk_target_get (FK_TARGET_AGA), 0, NULL);
  g_autoptr (FkFindings) findings = errors_of (document, FK_TARGET_AGA, TRUE);
  g_assert_cmpuint (g_bytes_get_size (budget->program.pack), >, fk_budget_disk (budget).capacity);
  g_assert_cmpuint (findings->problems->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/memory/one-column-too-many-is-an-error", test_one_column_too_many_is_an_error);
  g_test_add_func ("/memory/too-many-tiles-are-an-error-that-can-be-dismissed",
                   test_too_many_tiles_are_an_error_that_can_be_dismissed);
  g_test_add_func ("/memory/a-map-too-large-for-the-other-memory-counts-as-chip",
                   test_a_map_too_large_for_the_other_memory_counts_as_chip);
  g_test_add_func ("/memory/effects-have-their-own-figures-in-the-plans-total",
                   test_effects_have_their_own_figures_in_the_plans_total);
  g_test_add_func ("/memory/a-full-disk-matters-only-on-a-disk", test_a_full_disk_matters_only_on_a_disk);
  g_test_add_func ("/memory/a-disk-holds-what-compresses-to-fit", test_a_disk_holds_what_compresses_to_fit);
  g_test_add_func ("/memory/a-lost-third-buffer-is-reported-with-its-cause",
                   test_a_lost_third_buffer_is_reported_with_its_cause);
  g_test_add_func ("/memory/the-project-names-its-memory-and-its-disks",
                   test_the_project_names_its_memory_and_its_disks);
  return g_test_run ();
}
