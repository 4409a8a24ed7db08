/* memory: RAM while each level plays, and the disk that holds them all. */
#include "check/checker.h"

/* These are problems of a whole level, so they have no cell of their own. */
static const FkPoint corner = { 0, 0 };

static void
check_ram (FkChecker *checker, const FkBudget *budget)
{
  const FkLevelBudget *level = fk_budget_find_level (budget, checker->level->record.id);
  for (FkExtra extra = 0; extra < FK_N_EXTRAS; extra++) {
    g_autofree char *loss = fk_budget_explain_loss (budget, level, extra);
    if (loss != NULL)
      fk_checker_notice (checker, FK_CHECK_MEMORY, loss);
  }

  gsize excess = fk_budget_excess (budget, level);
  if (excess == 0)
    return;

  g_auto (GStrv) lines = fk_budget_details (budget, level);
  g_autofree char *details = g_strjoinv ("; ", lines);
  g_autofree char *advice = fk_budget_advise (budget, level, excess);
  fk_checker_report (checker, FK_CHECK_MEMORY, corner,
                     _ ("The level needs %u KB more memory than the %s has free (%s). %s"),
                     fk_kilobytes (excess), budget->target->title, details, advice);
}

/* A level that does not fit is reported for that, and compressing so much to weigh it could take long. */
static gboolean
all_levels_fit (const FkBudget *budget)
{
  for (guint i = 0; i < budget->levels->len; i++)
    if (fk_budget_excess (budget, &g_array_index (budget->levels, FkLevelBudget, i)) > 0)
      return FALSE;
  return TRUE;
}

void
fk_find_budget (FkFindings *findings, FkDocument *document, const FkCheckOptions *options)
{
  g_autoptr (GError) error = NULL;
  if (options->program != NULL) {
    findings->budget = fk_budget_new (options->program);
    fk_budget_identify_levels (findings->budget, document, options->level);
  } else {
    findings->budget = fk_budget_of_document (document, options->target, options->level, &error);
  }

  if (findings->budget != NULL && options->on_disk && all_levels_fit (findings->budget)) {
    g_autoptr (FkFileTree) files = fk_program_build (&findings->budget->program, NULL, NULL);
    fk_floppy_holds (fk_program_floppy (&findings->budget->program), files, &error);
  }
  if (error != NULL)
    findings->oversize = g_strdup (error->message);
  if (findings->budget != NULL)
    fk_budget_drop_pack (findings->budget);
}

/* The first level to be checked reports what concerns them all. */
void
fk_check_memory (FkChecker *checker)
{
  const FkFindings *findings = checker->findings;
  if (checker->is_first && findings->oversize != NULL)
    fk_checker_report (checker, FK_CHECK_MEMORY, corner, "%s", findings->oversize);
  if (findings->budget != NULL)
    check_ram (checker, findings->budget);
}
