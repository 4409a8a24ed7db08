#include "export/symbols.h"

#include "export/names.h"
#include "model/game-art.h"
#include "pack/banks.h"
#include "pack/game.h"

typedef struct {
  FkDocument *document;
  FkSymbolFiles *files;
} Namer;

static void
define (Namer *namer, const char *kind, const char *owner, const char *part, int value, const char *source)
{
  g_autofree char *symbol = g_strjoin ("_", kind, owner, part, NULL);
  fk_symbol_files_define (namer->files, symbol, value, source);
}

static const GPtrArray *
begin_kind (Namer *namer, const char *heading, FkKind kind, const char *count_symbol)
{
  const GPtrArray *records = fk_document_list (namer->document, kind, 0);
  fk_symbol_files_heading (namer->files, heading);
  define (namer, count_symbol, NULL, NULL, (int) records->len, NULL);
  return records;
}

/* Returns the levels' names as symbols. */
static GPtrArray *
name_levels (Namer *namer, const GArray *levels, gboolean blocking_last)
{
  g_autoptr (FkNames) names = fk_names_new ();
  GPtrArray *stems = g_ptr_array_new_with_free_func (g_free);
  fk_symbol_files_heading (namer->files, "Levels");
  define (namer, "N_LEVELS", NULL, NULL, (int) levels->len, NULL);
  for (guint i = 0; i < levels->len; i++) {
    const FkSymbolLevel *exported = &g_array_index (levels, FkSymbolLevel, i);
    const FkLevel *level = exported->level;
    char *stem = fk_names_claim_symbol (names, level->name);
    g_ptr_array_add (stems, stem);
    define (namer, "LEVEL", stem, NULL, (int) i, level->name);
    define (namer, "WIDTH", stem, NULL, level->width, NULL);
    define (namer, "HEIGHT", stem, NULL, level->height, NULL);
    define (namer, "START_X", stem, NULL, level->start_x, NULL);
    define (namer, "START_Y", stem, NULL, level->start_y, NULL);
    define (namer, "PLANES", stem, NULL, exported->planes, NULL);
    define (namer, "N_TILES", stem, NULL, (int) exported->bank->tiles->len, NULL);
    if (blocking_last)
      define (namer, "FIRST_BLOCKING", stem, NULL, (int) exported->bank->first_blocking, NULL);
  }
  return stems;
}

/* A game tile without a name of its own takes its tile's, and so that symbol. Returns its index, or -1. */
static int
find_game_tile (const FkLevel *level, FkId tile)
{
  for (guint i = 0; i < level->game_tiles->len; i++) {
    const FkGameTile *listed = fk_list_item (level->game_tiles, i);
    if (listed->tile == tile && *listed->name == '\0')
      return (int) i;
  }
  return -1;
}

static int
code_in (const GArray *levels, guint index, const FkTile *tile)
{
  const FkSymbolLevel *exported = &g_array_index (levels, FkSymbolLevel, index);
  int listed = find_game_tile (exported->level, tile->record.id);
  return listed >= 0 ? fk_bank_map_of (exported->bank, exported->level)->game_codes[listed]
                     : fk_bank_code_of (exported->bank, tile->record.id);
}

/* Levels need not share their codes. TILE_ exists only where they do, so it is never quietly wrong. */
static void
name_tile (Namer *namer, const FkTile *tile, const char *stem, const GArray *levels, GPtrArray *level_stems)
{
  gboolean is_shared = code_in (levels, 0, tile) >= 0;
  for (guint i = 1; i < levels->len; i++)
    is_shared &= code_in (levels, i, tile) == code_in (levels, 0, tile);
  if (is_shared)
    define (namer, "TILE", stem, NULL, code_in (levels, 0, tile), tile->name);

  for (guint i = 0; i < levels->len; i++)
    if (code_in (levels, i, tile) >= 0)
      define (namer, "CODE", level_stems->pdata[i], stem, code_in (levels, i, tile), tile->name);
}

/* Those that name_tile() has not named. */
static void
name_game_tiles (Namer *namer, const FkSymbolLevel *exported, const char *level_stem)
{
  const FkLevel *level = exported->level;
  for (guint i = 0; i < level->game_tiles->len; i++) {
    const FkGameTile *listed = fk_list_item (level->game_tiles, i);
    const FkTile *tile = fk_document_find (namer->document, FK_KIND_TILE, listed->tile);
    if (*tile->name != '\0' && find_game_tile (level, listed->tile) == (int) i)
      continue;
    g_autofree char *name = fk_game_tile_name (namer->document, listed);
    g_autofree char *stem = fk_name_for_symbol (name);
    define (namer, "CODE", level_stem, stem, fk_bank_map_of (exported->bank, level)->game_codes[i], name);
  }
}

static void
name_tiles (Namer *namer, const GArray *levels, GPtrArray *level_stems)
{
  g_autoptr (FkNames) names = fk_names_new ();
  const GPtrArray *tiles = fk_document_list (namer->document, FK_KIND_TILE, 0);
  fk_symbol_files_heading (namer->files, "Tiles");
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    if (*tile->name != '\0') {
      g_autofree char *stem = fk_names_claim_symbol (names, tile->name);
      name_tile (namer, tile, stem, levels, level_stems);
    }
  }
  for (guint i = 0; i < levels->len; i++)
    name_game_tiles (namer, &g_array_index (levels, FkSymbolLevel, i), level_stems->pdata[i]);
}

static void
name_frames (Namer *namer, const FkSprite *sprite, const char *stem, int *next)
{
  define (namer, "N_FRAMES", stem, NULL, (int) sprite->frames->len, NULL);
  for (guint i = 0; i < sprite->frames->len; i++) {
    g_autofree char *number = g_strdup_printf ("%u", i);
    define (namer, "FRAME", stem, number, (*next)++, NULL);
  }
}

static void
name_cycles (Namer *namer, const FkSprite *sprite, const char *stem, int *next)
{
  g_autoptr (FkNames) names = fk_names_new ();
  for (guint i = 0; i < sprite->cycles->len; i++) {
    const FkCycle *cycle = &g_array_index (sprite->cycles, FkCycle, i);
    g_autofree char *part = fk_names_claim_symbol (names, cycle->name);
    define (namer, "CYCLE", stem, part, (*next)++, cycle->name);
    define (namer, "N_STEPS", stem, part, (int) cycle->frames->len, NULL);
  }
}

static void
name_sprites (Namer *namer)
{
  g_autoptr (FkNames) names = fk_names_new ();
  const GPtrArray *sprites = begin_kind (namer, "Sprites, frames and cycles", FK_KIND_SPRITE, "N_SPRITES");
  int next_frame = 0;
  int next_cycle = 0;
  for (guint i = 0; i < sprites->len; i++) {
    const FkSprite *sprite = sprites->pdata[i];
    g_autofree char *stem = fk_names_claim_symbol (names, sprite->name);
    define (namer, "SPRITE", stem, NULL, (int) i, sprite->name);
    name_frames (namer, sprite, stem, &next_frame);
    name_cycles (namer, sprite, stem, &next_cycle);
  }
}

static void
name_choices (Namer *namer, const char *type_stem, const char *part, const FkParameter *parameter)
{
  g_autoptr (FkNames) names = fk_names_new ();
  g_autofree char *owner = g_strjoin ("_", type_stem, part, NULL);
  for (int i = 0; parameter->kind == FK_PARAMETER_CHOICE && parameter->choices[i] != NULL; i++) {
    g_autofree char *choice = fk_names_claim_symbol (names, parameter->choices[i]);
    define (namer, "CHOICE", owner, choice, i, parameter->choices[i]);
  }
}

static void
name_parameters (Namer *namer, const FkObjectType *type, const char *stem)
{
  g_autoptr (FkNames) names = fk_names_new ();
  int offset = 0;
  for (guint i = 0; i < type->parameters->len; i++) {
    const FkParameter *parameter = &g_array_index (type->parameters, FkParameter, i);
    g_autofree char *part = fk_names_claim_symbol (names, parameter->name);
    define (namer, "PARAM", stem, part, offset, parameter->name);
    name_choices (namer, stem, part, parameter);
    offset += 2 * (int) fk_parameter_n_values (parameter);
  }
}

static void
name_types (Namer *namer)
{
  g_autoptr (FkNames) names = fk_names_new ();
  const GPtrArray *types = begin_kind (namer, "Object types, and their parameters' offsets in bytes",
                                       FK_KIND_OBJECT_TYPE, "N_TYPES");
  for (guint i = 0; i < types->len; i++) {
    const FkObjectType *type = types->pdata[i];
    g_autofree char *stem = fk_names_claim_symbol (names, type->name);
    define (namer, "TYPE", stem, NULL, (int) i, type->name);
    name_parameters (namer, type, stem);
  }
}

static void
name_surfaces (Namer *namer)
{
  const FkProject *project = fk_document_project (namer->document);
  fk_symbol_files_heading (namer->files, "Materials, as numbers, and flags, as bits of a surface word");
  for (int i = 0; i < FK_N_MATERIALS && project->materials[i] != NULL; i++)
    if (*project->materials[i] != '\0') {
      g_autofree char *stem = fk_name_for_symbol (project->materials[i]);
      define (namer, "MATERIAL", stem, NULL, i, project->materials[i]);
    }
  for (int i = 0; i < FK_N_FLAGS && project->flags[i] != NULL; i++)
    if (*project->flags[i] != '\0') {
      g_autofree char *stem = fk_name_for_symbol (project->flags[i]);
      define (namer, "FLAG", stem, NULL, 1 << (FK_SURFACE_FLAGS_SHIFT + i), project->flags[i]);
    }
}

static void
name_objects (Namer *namer, const GArray *levels, GPtrArray *level_stems)
{
  gboolean has_heading = FALSE;
  for (guint i = 0; i < levels->len; i++) {
    g_autoptr (FkNames) names = fk_names_new ();
    const GPtrArray *placements = fk_document_list (
        namer->document, FK_KIND_PLACEMENT, g_array_index (levels, FkSymbolLevel, i).level->record.id);
    for (guint index = 0; index < placements->len; index++) {
      const char *name = ((const FkPlacement *) placements->pdata[index])->name;
      if (*name == '\0')
        continue;
      if (!has_heading)
        fk_symbol_files_heading (namer->files, "Objects with names, by their places in their levels");
      has_heading = TRUE;
      g_autofree char *stem = fk_names_claim_symbol (names, name);
      define (namer, "OBJECT", level_stems->pdata[i], stem, (int) index, name);
    }
  }
}

static void
name_terms (Namer *namer, const char *kind, const char *const *terms)
{
  for (int i = 0; terms[i] != NULL; i++) {
    g_autofree char *stem = fk_name_for_symbol (terms[i]);
    define (namer, kind, stem, NULL, i, NULL);
  }
}

static void
name_counters_and_rules (Namer *namer)
{
  g_autoptr (FkNames) names = fk_names_new ();
  FkCounters counters = fk_counters_of (namer->document);
  fk_symbol_files_heading (namer->files, "Counters, and the events, comparisons and actions of rules");
  define (namer, "N_COUNTERS", NULL, NULL, (int) counters.n, NULL);
  for (guint i = 0; i < counters.n; i++) {
    g_autofree char *stem = fk_names_claim_symbol (names, counters.all[i].name);
    define (namer, "COUNTER", stem, NULL, (int) i, counters.all[i].name);
  }
  name_terms (namer, "WHEN", fk_event_names);
  name_terms (namer, "IS", fk_comparison_names);
  name_terms (namer, "DO", fk_verb_names);
}

FkSymbolFiles *
fk_symbols_of_levels (FkDocument *document, const GArray *levels, gboolean blocking_last)
{
  Namer namer = { document, fk_symbol_files_new () };
  g_autoptr (GPtrArray) level_stems = name_levels (&namer, levels, blocking_last);
  name_tiles (&namer, levels, level_stems);
  name_sprites (&namer);
  name_types (&namer);
  name_objects (&namer, levels, level_stems);
  name_surfaces (&namer);
  if (fk_project_has_counters (document))
    name_counters_and_rules (&namer);
  return namer.files;
}

FkSymbolFiles *
fk_symbols_of_banks (FkDocument *document, const FkBanks *banks)
{
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (FkSymbolLevel));
  for (guint i = 0; i < banks->levels->len; i++) {
    const FkBakedLevel *baked = &g_array_index (banks->levels, FkBakedLevel, i);
    FkSymbolLevel level = { baked->level, banks->banks->pdata[baked->bank], baked->fit.planes };
    g_array_append_val (levels, level);
  }
  return fk_symbols_of_levels (document, levels, TRUE);
}

FkSymbolFiles *
fk_symbols_of_pack (FkDocument *document, const FkPackOptions *options, GError **error)
{
  g_autoptr (FkBanks) banks = fk_banks_new (document, options, NULL, error);
  return banks != NULL ? fk_symbols_of_banks (document, banks) : NULL;
}

void
fk_deliver_symbols (FkDelivery *delivery, const FkSymbolFiles *files, GFile *folder, const char *stem)
{
  fk_delivery_add_side (delivery, folder, stem, ".h", fk_symbol_files_header (files), fk_symbol_file_is_own);
  fk_delivery_add_side (delivery, folder, stem, ".i", fk_symbol_files_include (files), fk_symbol_file_is_own);
}
