#include "check/budget.h"

#include <glib/gi18n.h>

static gsize
beyond (gsize size, gsize room)
{
  return size > room ? size - room : 0;
}

static void
add_use (FkBlock *block, FkMemoryUse use, guint32 size)
{
  block->uses[use] += size;
  block->size += size;
}

static gsize
chip_needed (const FkFootprint *footprint, const FkPlan *plan)
{
  return (gsize) footprint->taken.chip + fk_plan_needs (plan, fk_footprint_room (footprint)).chip;
}

static void
weigh_extras (FkLevelBudget *level, const FkProgram *program, guint number, const FkPlan *plan)
{
  FkFootprint footprint = fk_program_footprint (program);
  for (FkExtra extra = 0; extra < FK_N_EXTRAS; extra++) {
    if (!(plan->wanted_extras >> extra & 1))
      continue;
    FkPlan opposite;
    fk_plan_with (&opposite, g_bytes_get_data (program->pack, NULL), (guint16) number, FK_SECTIONS_ON_DISK,
                  plan->extras ^ 1U << extra);
    if (fk_plan_has (plan, extra))
      level->extra_sizes[extra] =
          plan->chip.size + plan->other.size - opposite.chip.size - opposite.other.size;
    else
      level->extra_shortfalls[extra] = beyond (chip_needed (&footprint, &opposite), footprint.free.chip);
  }
}

static FkLevelBudget
budget_of_level (const FkProgram *program, guint number)
{
  FkFootprint footprint = fk_program_footprint (program);
  FkPlan plan;
  fk_program_plan (program, number, &plan);
  FkLevelBudget level = {
    .info = fk_pack_level_info (program->pack, number),
    .n_buffers = plan.n_buffers,
    .chip = plan.chip,
  };

  gboolean is_all_in_chip = fk_plan_needs (&plan, fk_footprint_room (&footprint)).other == 0;
  for (FkMemoryUse use = 0; use < FK_N_MEMORY_USES; use++)
    add_use (is_all_in_chip ? &level.chip : &level.other, use, plan.other.uses[use]);
  add_use (&level.chip, FK_MEMORY_CODE, footprint.taken.chip);
  add_use (&level.other, FK_MEMORY_CODE, footprint.taken.other);
  if (is_all_in_chip && footprint.free.other > 0)
    level.displaced = plan.other.size;
  weigh_extras (&level, program, number, &plan);
  return level;
}

FkBudget *
fk_budget_new (const FkProgram *program)
{
  FkBudget *self = g_new (FkBudget, 1);
  *self = (FkBudget){
    .target = fk_pack_target (g_bytes_ref (program->pack)),
    .program = *program,
    .levels = g_array_new (FALSE, FALSE, sizeof (FkLevelBudget)),
    .free = fk_program_footprint (program).free,
  };
  for (guint i = 0; i < fk_pack_n_levels (program->pack); i++) {
    FkLevelBudget level = budget_of_level (program, i);
    g_array_append_val (self->levels, level);
  }
  return self;
}

FkBudget *
fk_budget_of_document (FkDocument *document, const FkTarget *target, FkId level, GError **error)
{
  FkPackOptions options = { target, level, .reduce = TRUE, .lenient = TRUE };
  g_autoptr (GBytes) pack = fk_pack_build (document, &options, NULL, error);
  if (pack == NULL)
    return NULL;

  const FkProject *project = fk_document_project (document);
  FkBudget *self = fk_budget_new (&(FkProgram){ pack, project->memory, project->single_sided });
  fk_budget_identify_levels (self, document, level);
  return self;
}

void
fk_budget_identify_levels (FkBudget *self, FkDocument *document, FkId level)
{
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < self->levels->len; i++)
    g_array_index (self->levels, FkLevelBudget, i).id =
        level != 0 ? level : ((const FkRecord *) levels->pdata[i])->id;
}

void
fk_budget_drop_pack (FkBudget *self)
{
  for (guint i = 0; i < self->levels->len; i++)
    g_array_index (self->levels, FkLevelBudget, i).info.name = NULL;
  g_bytes_unref (self->program.pack);
  self->program = (FkProgram){ .ram = self->program.ram };
}

void
fk_budget_free (FkBudget *self)
{
  g_array_unref (self->levels);
  g_bytes_unref (self->program.pack);
  g_free (self);
}

const FkLevelBudget *
fk_budget_find_level (const FkBudget *self, FkId level)
{
  for (guint i = 0; i < self->levels->len; i++)
    if (g_array_index (self->levels, FkLevelBudget, i).id == level)
      return &g_array_index (self->levels, FkLevelBudget, i);
  return NULL;
}

gsize
fk_budget_excess (const FkBudget *self, const FkLevelBudget *level)
{
  return beyond (level->chip.size, self->free.chip);
}

FkDiskBudget
fk_budget_disk (const FkBudget *self)
{
  FkFloppy floppy = fk_program_floppy (&self->program);
  FkDiskBudget disk = { .capacity = fk_floppy_capacity (floppy) };
  g_autoptr (FkFileTree) files = fk_program_build (&self->program, NULL, &disk.held);
  disk.space = fk_floppy_space (floppy, files);
  return disk;
}

const char *
fk_extra_name (FkExtra extra)
{
  static const char *const names[FK_N_EXTRAS] = { [FK_EXTRA_THIRD_BUFFER] = "third_buffer" };
  return names[extra];
}

const char *
fk_memory_use_name (FkMemoryUse use)
{
  static const char *const names[FK_N_MEMORY_USES] = {
    [FK_MEMORY_BUFFERS] = N_ ("buffers"),   [FK_MEMORY_TILES] = N_ ("tiles"),
    [FK_MEMORY_SPRITES] = N_ ("sprites"),   [FK_MEMORY_MAP] = N_ ("map"),
    [FK_MEMORY_PARALLAX] = N_ ("parallax"), [FK_MEMORY_PANEL] = N_ ("panel"),
    [FK_MEMORY_COPPER] = N_ ("copper"),     [FK_MEMORY_CODE] = N_ ("code"),
  };
  return names[use];
}

char *
fk_budget_headline (const FkBudget *self, const FkLevelBudget *level)
{
  return g_strdup_printf (fk_target_is_amiga (self->target) ? _ ("chip RAM %u of %u KB")
                                                            : _ ("RAM %u of %u KB"),
                          fk_kilobytes (level->chip.size), self->free.chip / 1024);
}

/* Takes `heading`. */
static char *
list_uses (char *heading, const guint32 *sizes, gsize displaced)
{
  GString *line = g_string_new (heading);
  const char *separator = ": ";
  for (FkMemoryUse use = 0; use < FK_N_MEMORY_USES; use++)
    if (sizes[use] > 0) {
      g_string_append_printf (line, "%s%s %u", separator, _ (fk_memory_use_name (use)),
                              fk_kilobytes (sizes[use]));
      separator = ", ";
    }
  if (displaced > 0) {
    g_string_append (line, separator);
    /* Translators: ends a list of what chip RAM holds, in KB. */
    g_string_append_printf (line, _ ("of which %u for want of other RAM"), fk_kilobytes (displaced));
  }
  g_free (heading);
  return g_string_free (line, FALSE);
}

GStrv
fk_budget_details (const FkBudget *self, const FkLevelBudget *level)
{
  GStrv lines = g_new0 (char *, 3);
  lines[0] = list_uses (fk_budget_headline (self, level), level->chip.uses, level->displaced);
  if (level->other.size > 0)
    lines[1] = list_uses (g_strdup_printf (_ ("other RAM %u of %u KB"), fk_kilobytes (level->other.size),
                                           self->free.other / 1024),
                          level->other.uses, 0);
  return lines;
}
