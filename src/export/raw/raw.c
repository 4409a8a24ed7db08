#include "export/raw/raw.h"

#include <glib/gi18n.h>

#include "export/names.h"
#include "export/symbols.h"

typedef struct {
  const char *suffix;
  FkRawWriter *write;
  const char *ace_suffix; /* if ACE has a file of its own for this */
  FkRawWriter *write_for_ace;
} Part;

static const Part parts[] = {
  { ".tiles", fk_raw_tiles, ".bm", fk_ace_tiles },
  { ".map", fk_raw_map },
  { ".palette", fk_raw_palette, ".plt", fk_ace_palette },
  { ".cycles", fk_raw_cycles },
  { ".surfaces", fk_raw_surfaces },
  { ".profiles", fk_raw_profiles },
  { ".foreground", fk_raw_foreground },
  { ".animations", fk_raw_animations },
  { ".objects", fk_raw_objects },
  { ".traits", fk_raw_traits },
  { ".rules", fk_raw_rules },
  { ".sprites", fk_raw_sprites },
};

/* A level's files. */
typedef struct {
  const char *stem;
  FkRecogniser recognise;
} FileSet;

/* Raw data has no header to know it by. But a file of the user's stands alone, while an export leaves a whole
 * set of one stem, of which a build may have moved or packed a few. */
static gboolean
has_been_exported (GFile *folder, const char *stem)
{
  gsize n_found = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    g_autofree char *name = g_strconcat (stem, parts[i].suffix, NULL);
    g_autoptr (GFile) file = g_file_get_child (folder, name);
    n_found += g_file_query_exists (file, NULL) ? 1 : 0;
  }
  return n_found >= G_N_ELEMENTS (parts) / 2;
}

static gboolean
deliver_part (FkDelivery *delivery, const FkRawLevel *raw, FileSet set, const Part *part, GError **error)
{
  gboolean for_ace = raw->preset->ace && part->ace_suffix != NULL;
  g_autoptr (GByteArray) out = g_byte_array_new ();
  if (!(for_ace ? part->write_for_ace : part->write) (raw, out, error))
    return fk_export_blame (delivery->job, error);
  fk_delivery_add_side (delivery, delivery->place, set.stem, for_ace ? part->ace_suffix : part->suffix,
                        g_byte_array_free_to_bytes (g_steal_pointer (&out)), set.recognise);
  return TRUE;
}

static gboolean
deliver_ace_sprites (FkDelivery *delivery, const FkRawLevel *raw, FileSet set, GError **error)
{
  g_autoptr (FkNames) names = fk_names_new ();
  const GPtrArray *sprites = fk_document_list (raw->document, FK_KIND_SPRITE, 0);
  for (guint i = 0; i < sprites->len; i++) {
    const FkSprite *sprite = sprites->pdata[i];
    g_autofree char *name = fk_names_claim_file (names, sprite->name);
    g_autofree char *stem = g_strjoin (".", set.stem, name, NULL);
    for (int is_mask = FALSE; is_mask <= TRUE && sprite->frames->len > 0; is_mask++) {
      g_autoptr (GByteArray) out = g_byte_array_new ();
      if (!fk_ace_sprite (raw, sprite, is_mask, out, error))
        return fk_export_blame (delivery->job, error);
      fk_delivery_add_side (delivery, delivery->place, stem, is_mask ? ".mask.bm" : ".bm",
                            g_byte_array_free_to_bytes (g_steal_pointer (&out)), set.recognise);
    }
  }
  return TRUE;
}

static void
note_what_is_left_out (const FkRawLevel *raw)
{
  const FkLevel *level = raw->level;
  if (level->gradients->len > 0)
    fk_notices_add (raw->notices, _ ("Raw data leaves out the gradients of level \"%s\"."), level->name);
  if (level->panel != NULL)
    fk_notices_add (raw->notices, _ ("Raw data leaves out the panel of level \"%s\"."), level->name);
  if (level->water_depth > 0)
    fk_notices_add (raw->notices, _ ("Raw data leaves out the water of level \"%s\"."), level->name);
  if (level->stars > 0)
    fk_notices_add (raw->notices, _ ("Raw data leaves out the stars of level \"%s\"."), level->name);
  if (fk_count_parallax_layers (raw->document, level) > 0)
    fk_notices_add (raw->notices,
                    _ ("Raw data has one map, so the parallax layers of level \"%s\" are baked into it."),
                    level->name);
}

static gboolean
deliver_level (FkDelivery *delivery, const FkRawLevel *raw, const char *stem, GError **error)
{
  FileSet set = { stem, has_been_exported (delivery->place, stem) ? NULL : fk_recognise_nothing };
  note_what_is_left_out (raw);
  fk_raw_note_unfitted_sprites (raw);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (!deliver_part (delivery, raw, set, &parts[i], error))
      return FALSE;
  return !raw->preset->ace || deliver_ace_sprites (delivery, raw, set, error);
}

static gboolean
bake_level (const FkDelivery *delivery, const FkLevel *level, FkRawLevel *raw, GError **error)
{
  const FkPreset *preset = delivery->preset;
  *raw = (FkRawLevel){ delivery->document,     preset, delivery->scope.target,
                       delivery->job->notices, level,  (FkLayout) preset->layout };
  if (raw->layout == FK_LAYOUT_TARGET)
    raw->layout = fk_target_is_amiga (raw->target) ? FK_LAYOUT_INTERLEAVED : FK_LAYOUT_ATARI;
  g_autoptr (FkStacks) stacks = fk_stacks_new (raw->document, level);
  if (!(preset->sheet_order ? fk_fit_stacks_and_tiles : fk_fit_stacks) (
          raw->document, stacks, raw->target, preset->reduce, &raw->fit, raw->notices, error))
    return FALSE;

  g_autoptr (GPtrArray) alone = g_ptr_array_new ();
  g_ptr_array_add (alone, stacks);
  raw->bank = fk_bake_stacks (raw->document, alone, raw->target, &raw->fit,
                              preset->sheet_order ? FK_BAKE_SHEET_ORDER : FK_BAKE_DENSE, error);
  return raw->bank != NULL;
}

/* Among all the project's levels, so that a level's files have the same name when it is exported alone. */
static char *
stem_of_level (FkDocument *document, const FkLevel *level)
{
  g_autoptr (FkNames) names = fk_names_new ();
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; levels->pdata[i] != level; i++)
    g_free (fk_names_claim_file (names, ((const FkLevel *) levels->pdata[i])->name));
  return fk_names_claim_file (names, level->name);
}

gboolean
fk_deliver_raw (FkDelivery *delivery, GError **error)
{
  if (!fk_delivery_check (delivery, NULL, error))
    return FALSE;

  gboolean has_counters = fk_project_has_counters (delivery->document);
  g_autoptr (GPtrArray) banks = g_ptr_array_new_with_free_func ((GDestroyNotify) fk_bank_free);
  g_autoptr (GArray) exported = g_array_new (FALSE, FALSE, sizeof (FkSymbolLevel));
  for (guint i = 0; i < delivery->levels->len; i++) {
    FkRawLevel raw;
    if (!bake_level (delivery, delivery->levels->pdata[i], &raw, error))
      return fk_export_blame (delivery->job, error);
    g_ptr_array_add (banks, raw.bank);
    g_array_append_vals (exported, &(FkSymbolLevel){ raw.level, raw.bank, raw.fit.planes }, 1);

    FkGameScope scope = { .document = raw.document,
                          .level = raw.level,
                          .bank = raw.bank,
                          .is_alone = delivery->scope.level != 0,
                          .has_counters = has_counters,
                          .notices = raw.notices };
    g_autoptr (FkGameTables) game = fk_game_tables_new (&scope, error);
    if (game == NULL)
      return fk_export_blame (delivery->job, error);
    raw.game = game;

    g_autofree char *stem = stem_of_level (raw.document, raw.level);
    if (!deliver_level (delivery, &raw, stem, error)
        || !fk_delivery_advance (delivery, (i + 1.0) / delivery->levels->len, error))
      return FALSE;
  }
  g_autoptr (FkSymbolFiles) symbols =
      fk_symbols_of_levels (delivery->document, exported, !delivery->preset->sheet_order);
  fk_deliver_symbols (delivery, symbols, delivery->place, "symbols");
  return TRUE;
}
