#include "check/budget.h"
#include "cli/cli.h"
#include "cli/json.h"
#include "model/colour/usage.h"
#include "preview/preview.h"
#include "store/store.h"

static gboolean as_json;

/* A project has a document, and a pack a budget. A project has both if it can be packed. */
typedef struct {
  FkDocument *document;
  FkBudget *budget;
  const FkTarget *target;
} Subject;

typedef struct {
  const char *name;
  int width, height;
  guint n_objects;
  guint n_layers, n_colours;   /* of a project's */
  const FkLevelBudget *packed; /* or NULL */
} LevelFacts;

static guint
count_records (FkDocument *document, FkKind kind, FkId level)
{
  return fk_document_list (document, kind, level)->len;
}

static guint
count_levels (const Subject *subject)
{
  return subject->document != NULL ? count_records (subject->document, FK_KIND_LEVEL, 0)
                                   : subject->budget->levels->len;
}

static guint
count_colours (FkDocument *document, const FkLevel *level)
{
  g_autoptr (FkStacks) stacks = fk_stacks_new (document, level);
  FkUsage usage;
  fk_usage_count (document, stacks, &usage);
  guint count = 0;
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    count += usage.tiles[i] + usage.sprites[i] > 0;
  return count;
}

static LevelFacts
facts_of (const Subject *subject, guint number)
{
  FkDocument *document = subject->document;
  if (document == NULL) {
    const FkLevelBudget *packed = &g_array_index (subject->budget->levels, FkLevelBudget, number);
    const FkPackLevelInfo *info = &packed->info;
    return (LevelFacts){ info->name, info->width, info->height, (guint) info->n_objects, .packed = packed };
  }

  const FkLevel *level = fk_document_list (document, FK_KIND_LEVEL, 0)->pdata[number];
  FkId id = level->record.id;
  return (LevelFacts){
    .name = level->name,
    .width = level->width,
    .height = level->height,
    .n_objects = count_records (document, FK_KIND_PLACEMENT, id),
    .n_layers = count_records (document, FK_KIND_LAYER, id),
    .n_colours = count_colours (document, level),
    .packed = subject->budget != NULL ? fk_budget_find_level (subject->budget, id) : NULL,
  };
}

/* The kinds of record that a project is summed up by. */
static const struct {
  FkKind kind;
  const char *key, *label;
} counted_kinds[] = {
  { FK_KIND_PALETTE, "palettes", N_ ("Palettes") },
  { FK_KIND_TILE, "tiles", N_ ("Tiles") },
  { FK_KIND_SPRITE, "sprites", N_ ("Sprites") },
  { FK_KIND_OBJECT_TYPE, "object_types", N_ ("Object types") },
};

/* The images are shifted as they are for the preview, since only that shows what they take. */
static FkSpending
spending_of (const FkBudget *budget, const FkLevelBudget *level)
{
  if (fk_target_is_amiga (budget->target))
    return (FkSpending){ 0 };
  guint number = (guint) (level - (const FkLevelBudget *) budget->levels->data);
  g_autoptr (FkPreview) preview = fk_preview_new (budget->program.pack, number);
  fk_preview_set_ram (preview, budget->program.ram);
  return fk_preview_get_spending (preview);
}

static void
print_spending (FkSpending spending)
{
  if (spending.n_images > 0)
    g_print (_ ("  in spare memory: %u of %u images pre-shifted, %u KB\n"), spending.n_preshifted,
             spending.n_images, fk_kilobytes (spending.preshifted_size));
  if (spending.wanted_turns > 2)
    g_print (_ ("  in spare memory: buffers of %u turns, where %u would hold the level\n"), spending.n_turns,
             spending.wanted_turns);
}

static void
print_level (const Subject *subject, guint number)
{
  LevelFacts level = facts_of (subject, number);
  g_print (_ ("\nLevel %u, \"%s\": %dx%d cells\n"), number + 1, level.name, level.width, level.height);
  if (subject->document != NULL)
    g_print (_ ("  layers %u, colours %u, objects %u\n"), level.n_layers, level.n_colours, level.n_objects);
  if (level.packed == NULL)
    return;

  const FkPackLevelInfo *info = &level.packed->info;
  g_print (_ ("  packed: planes %d, buffers %d, tiles %d, animations %d, sprite frames %d, objects %d\n"),
           info->planes, level.packed->n_buffers, info->n_tiles, info->n_animations, info->n_frames,
           info->n_objects);
  g_auto (GStrv) lines = fk_budget_details (subject->budget, level.packed);
  for (char **line = lines; *line != NULL; line++)
    g_print ("  %s\n", *line);
  print_spending (spending_of (subject->budget, level.packed));
  for (FkExtra extra = 0; extra < FK_N_EXTRAS; extra++) {
    g_autofree char *loss = fk_budget_explain_loss (subject->budget, level.packed, extra);
    if (loss != NULL)
      g_print ("  %s\n", loss);
  }
}

static void
print_machine (const FkBudget *budget)
{
  FkDiskBudget disk = fk_budget_disk (budget);
  g_print (_ ("Memory: %u KB\n"), fk_ram_kilobytes (fk_ram_of (budget->target, budget->program.ram)));
  g_print (_ ("Disk space: %u of %u KB\n"), fk_kilobytes (disk.space), (guint) (disk.capacity / 1024));
  if (disk.held > 0)
    g_print (_ ("The program holds its levels itself, since there is room for their %u KB.\n"),
             fk_kilobytes (disk.held));
  else
    g_print ("%s\n", _ ("Each level is loaded from disk when it is entered."));
}

static void
print_text (const Subject *subject)
{
  g_print (subject->document != NULL ? _ ("A project, for the %s\n") : _ ("A pack, for the %s\n"),
           subject->target->title);
  for (gsize i = 0; subject->document != NULL && i < G_N_ELEMENTS (counted_kinds); i++)
    g_print ("%s: %u\n", _ (counted_kinds[i].label),
             count_records (subject->document, counted_kinds[i].kind, 0));
  if (subject->budget != NULL)
    print_machine (subject->budget);
  for (guint i = 0; i < count_levels (subject); i++)
    print_level (subject, i);
}

static void
add_memory (JsonBuilder *builder, const char *name, const FkBlock *block, gsize available)
{
  json_builder_begin_object (json_builder_set_member_name (builder, name));
  for (FkMemoryUse use = 0; use < FK_N_MEMORY_USES; use++)
    fk_json_add_int (builder, fk_memory_use_name (use), block->uses[use]);
  fk_json_add_int (builder, "total", block->size);
  fk_json_add_int (builder, "available", (gint64) available);
  json_builder_end_object (builder);
}

static void
add_extras (JsonBuilder *builder, const FkLevelBudget *level)
{
  json_builder_begin_object (json_builder_set_member_name (builder, "extras"));
  for (FkExtra extra = 0; extra < FK_N_EXTRAS; extra++) {
    json_builder_begin_object (json_builder_set_member_name (builder, fk_extra_name (extra)));
    fk_json_add_int (builder, "takes", (gint64) level->extra_sizes[extra]);
    fk_json_add_int (builder, "lacks", (gint64) level->extra_shortfalls[extra]);
    json_builder_end_object (builder);
  }
  json_builder_end_object (builder);
}

static void
add_spending (JsonBuilder *builder, FkSpending spending)
{
  json_builder_begin_object (json_builder_set_member_name (builder, "spare"));
  fk_json_add_int (builder, "images", spending.n_images);
  fk_json_add_int (builder, "preshifted_images", spending.n_preshifted);
  fk_json_add_int (builder, "preshifted_size", spending.preshifted_size);
  fk_json_add_int (builder, "turns", spending.n_turns);
  fk_json_add_int (builder, "wanted_turns", spending.wanted_turns);
  json_builder_end_object (builder);
}

static void
add_packed_level (JsonBuilder *builder, const FkBudget *budget, const FkLevelBudget *level)
{
  const FkPackLevelInfo *info = &level->info;
  fk_json_add_int (builder, "planes", info->planes);
  fk_json_add_int (builder, "buffers", level->n_buffers);
  fk_json_add_int (builder, "baked_tiles", info->n_tiles);
  fk_json_add_int (builder, "animations", info->n_animations);
  fk_json_add_int (builder, "sprite_frames", info->n_frames);

  json_builder_begin_object (json_builder_set_member_name (builder, "memory"));
  add_memory (builder, "chip", &level->chip, budget->free.chip);
  add_memory (builder, "other", &level->other, budget->free.other);
  add_extras (builder, level);
  if (!fk_target_is_amiga (budget->target))
    add_spending (builder, spending_of (budget, level));
  fk_json_add_boolean (builder, "fits", fk_budget_excess (budget, level) == 0);
  json_builder_end_object (builder);
}

static void
add_level (JsonBuilder *builder, const Subject *subject, guint number)
{
  LevelFacts level = facts_of (subject, number);
  json_builder_begin_object (builder);
  fk_json_add_text (builder, "name", level.name);
  fk_json_add_int (builder, "width", level.width);
  fk_json_add_int (builder, "height", level.height);
  fk_json_add_int (builder, "objects", level.n_objects);
  if (subject->document != NULL) {
    fk_json_add_int (builder, "layers", level.n_layers);
    fk_json_add_int (builder, "colours", level.n_colours);
  }
  if (level.packed != NULL)
    add_packed_level (builder, subject->budget, level.packed);
  json_builder_end_object (builder);
}

static void
print_json (const Subject *subject)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  fk_json_add_text (builder, "kind", subject->document != NULL ? "project" : "pack");
  fk_json_add_text (builder, "target", subject->target->name);
  for (gsize i = 0; subject->document != NULL && i < G_N_ELEMENTS (counted_kinds); i++)
    fk_json_add_int (builder, counted_kinds[i].key,
                     count_records (subject->document, counted_kinds[i].kind, 0));

  if (subject->budget != NULL) {
    FkDiskBudget disk = fk_budget_disk (subject->budget);
    json_builder_begin_object (json_builder_set_member_name (builder, "disk"));
    fk_json_add_int (builder, "total", (gint64) disk.space);
    fk_json_add_int (builder, "available", (gint64) disk.capacity);
    fk_json_add_boolean (builder, "loads_levels", disk.held == 0);
    json_builder_end_object (builder);
  }

  json_builder_begin_array (json_builder_set_member_name (builder, "levels"));
  for (guint i = 0; i < count_levels (subject); i++)
    add_level (builder, subject, i);
  json_builder_end_array (builder);
  fk_json_print (json_builder_end_object (builder));
}

static gboolean
describe (const Subject *subject)
{
  (as_json ? print_json : print_text) (subject);
  return TRUE;
}

static gboolean
describe_pack (const FkInvocation *call, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) pack = fk_pack_validate (bytes, error);
  if (pack == NULL)
    return FALSE;

  g_autoptr (FkBudget) budget = fk_budget_new (&(FkProgram){ pack });
  if (call->target != NULL && call->target != budget->target)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("this pack is for the %s. Leave out --target, or export it for the %s."),
                    budget->target->title, call->target->title);
  return describe (&(Subject){ NULL, budget, budget->target });
}

static gboolean
describe_project (const FkInvocation *call, GBytes *bytes, GError **error)
{
  g_autoptr (FkDocument) document = fk_store_from_bytes (bytes, error);
  if (document == NULL)
    return FALSE;

  const FkTarget *target = fk_cli_target (call, document);
  g_autoptr (GError) refusal = NULL;
  g_autoptr (FkBudget) budget = fk_budget_of_document (document, target, 0, &refusal);
  if (refusal != NULL)
    fk_notices_add (call->notices, _ ("there are no memory figures. %s"), refusal->message);
  return describe (&(Subject){ document, budget, target });
}

static gboolean
run (const FkInvocation *call, GError **error)
{
  g_autoptr (GBytes) bytes = fk_read_file (call->input, error);
  if (bytes == NULL)
    return FALSE;
  return (fk_pack_has_magic (bytes) ? describe_pack : describe_project) (call, bytes, error)
         || fk_blame_file (error, call->input);
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print it as JSON, with sizes in bytes") },
  G_OPTION_ENTRY_NULL,
};

const FkSubcommand fk_command_info = {
  .name = "info",
  .input = N_ ("PROJECT|PACK"),
  .summary = N_ ("Describe a project or a pack"),
  .details =
      N_ ("Memory is what the exported program takes while each level plays, against what the project's "
          "machine leaves free."),
  .shared_options = FK_CLI_TARGET,
  .options = options,
  .run = run,
};
