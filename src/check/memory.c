/* memory: RAM while each level plays, and the disk that holds them all. */
#include "check/checker.h"
#include "export/disk.h"

/* These are problems of a whole level, so they have no cell of their own. */
static const FkPoint corner = { 0, 0 };

static const char *
remedy_for (const FkLevelBudget *level)
{
  static const char *const remedies[FK_N_MEMORY_USES] = {
    [FK_MEMORY_BUFFERS] = N_ ("Use two buffers, fewer planes or a smaller view."),
    [FK_MEMORY_TILES] = N_ ("Use fewer different tiles: each flip and each overlap of layers makes another."),
    [FK_MEMORY_SPRITES] = N_ ("Use fewer or smaller sprite frames."),
    [FK_MEMORY_MAP] = N_ ("Make the levels smaller, or export them one at a time."),
    [FK_MEMORY_PARALLAX] = N_ ("Use two buffers or a smaller view, or do without parallax."),
    [FK_MEMORY_PANEL] = N_ ("Use a lower panel, or fewer colours in it."),
    [FK_MEMORY_COPPER] = N_ ("Use fewer gradients."),
  };
  const FkMemory *memory = &level->info.memory;
  FkMemoryUse largest = FK_MEMORY_BUFFERS;
  for (FkMemoryUse use = 0; use < FK_MEMORY_CODE; use++)
    if (memory->chip[use] + memory->other[use] > memory->chip[largest] + memory->other[largest])
      largest = use;
  return _ (remedies[largest]);
}

static void
check_ram (FkChecker *checker, const FkBudget *budget)
{
  const FkLevelBudget *level = fk_budget_find_level (budget, checker->level->record.id);
  gsize excess = fk_budget_excess (budget, level);
  if (excess == 0)
    return;

  g_auto (GStrv) lines = fk_budget_details (budget, level);
  g_autofree char *details = g_strjoinv ("; ", lines);
  fk_checker_report (checker, FK_CHECK_MEMORY, corner,
                     _ ("The level needs %u KB more memory than the %s has free (%s). %s"),
                     fk_kilobytes (excess), budget->target->title, details, remedy_for (level));
}

/* If not, every level is reported for its RAM, and compressing so much to weigh it would take long. */
static gboolean
could_be_loaded (const FkBudget *budget)
{
  return g_bytes_get_size (budget->pack) <= budget->free_chip + budget->free_other;
}

/* NULL if it fits. */
static char *
weigh_for_disk (const FkBudget *budget)
{
  gsize size = fk_budget_disk_space (budget);
  gsize capacity = fk_disk_capacity (budget->target);
  if (size <= capacity)
    return NULL;
  return g_strdup_printf (_ ("The program takes %u KB even when compressed, and a disk holds %u KB. "
                             "Export fewer levels to each disk, or an executable."),
                          fk_kilobytes (size), (guint) (capacity / 1024));
}

void
fk_find_budget (FkFindings *findings, FkDocument *document, const FkCheckOptions *options)
{
  g_autoptr (GError) error = NULL;
  findings->budget = fk_budget_of_document (document, options->target, options->level, &error);
  if (findings->budget == NULL) {
    findings->oversize = g_strdup (error->message);
    return;
  }
  if (options->on_disk && could_be_loaded (findings->budget))
    findings->oversize = weigh_for_disk (findings->budget);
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
