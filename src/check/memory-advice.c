/* What to do about a level that lacks memory. */
#include <glib/gi18n.h>

#include "check/budget.h"

static gsize
size_of_use (const FkLevelBudget *level, FkMemoryUse use)
{
  /* Whatever has been pushed into chip memory is there because of all that fills the other. */
  return level->chip.uses[use] + (level->displaced > 0 ? level->other.uses[use] : 0);
}

/* Every level has buffers and code, so they are the cause only if its own contents cannot be. */
static FkMemoryUse
find_cause (const FkLevelBudget *level, gsize shortfall)
{
  FkMemoryUse largest = FK_MEMORY_TILES;
  for (FkMemoryUse use = FK_MEMORY_TILES; use < FK_MEMORY_CODE; use++)
    if (size_of_use (level, use) > size_of_use (level, largest))
      largest = use;
  if (size_of_use (level, largest) > shortfall)
    return largest;

  for (FkMemoryUse use = 0; use < FK_N_MEMORY_USES; use++)
    if (size_of_use (level, use) > size_of_use (level, largest))
      largest = use;
  return largest;
}

char *
fk_budget_advise (const FkBudget *self, const FkLevelBudget *level, gsize shortfall)
{
  static const char *const remedies[FK_N_MEMORY_USES] = {
    [FK_MEMORY_BUFFERS] = N_ ("Use fewer planes, a smaller view or fewer buffers."),
    [FK_MEMORY_TILES] = N_ ("Use fewer different tiles: each flip and each overlap of "
                            "layers makes another."),
    [FK_MEMORY_SPRITES] = N_ ("Use fewer or smaller sprite frames."),
    [FK_MEMORY_MAP] = N_ ("Make the level smaller, or split it in two."),
    [FK_MEMORY_PARALLAX] = N_ ("Use a smaller view, or do without parallax."),
    [FK_MEMORY_PANEL] = N_ ("Use a lower panel, or fewer colours in it."),
    [FK_MEMORY_COPPER] = N_ ("Use fewer gradients."),
    [FK_MEMORY_CODE] = N_ ("Make the game's own code and data, or the replay, smaller."),
  };
  FkMemoryUse cause = find_cause (level, shortfall);
  g_autofree char *remedy = g_strdup_printf (
      /* Translators: a category such as "tiles", and a sentence of advice. */
      _ ("The part to cut is the %s, at %u KB. %s"), _ (fk_memory_use_name (cause)),
      fk_kilobytes (size_of_use (level, cause)), _ (remedies[cause]));
  if (fk_ram_of (self->target, self->program.ram) == FK_RAM_2M)
    return g_steal_pointer (&remedy);
  return g_strjoin (" ", remedy, _ ("Or give the project's machine more memory."), NULL);
}

char *
fk_budget_explain_loss (const FkBudget *self, const FkLevelBudget *level, FkExtra extra)
{
  static const char *const losses[FK_N_EXTRAS] = {
    [FK_EXTRA_THIRD_BUFFER] = N_ ("The level has no third buffer to absorb its slow frames."),
  };
  gsize shortfall = level->extra_shortfalls[extra];
  if (shortfall == 0 || fk_budget_excess (self, level) > 0)
    return NULL;
  g_autofree char *advice = fk_budget_advise (self, level, shortfall);
  return g_strdup_printf (_ ("%s That needs %u KB more memory than the %s has free. %s"), _ (losses[extra]),
                          fk_kilobytes (shortfall), self->target->title, advice);
}
