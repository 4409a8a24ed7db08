#include <glib/gi18n.h>
#include <string.h>

#include "base/files.h"
#include "pack/level-sprites.h"
#include "pack/packer.h"

/* The head's tables, and the sections' bytes. */
typedef struct {
  GByteArray *head;
  GArray *sections, *levels, *banks, *types, *traits;
  GPtrArray *contents;
  GHashTable *stored[2]; /* a section's bytes to its index, for other memory and for chip memory */
} Parts;

static void
parts_clear (Parts *parts)
{
  g_byte_array_unref (parts->head);
  g_array_unref (parts->sections);
  g_array_unref (parts->levels);
  g_array_unref (parts->banks);
  g_array_unref (parts->types);
  g_array_unref (parts->traits);
  g_ptr_array_unref (parts->contents);
  g_hash_table_unref (parts->stored[FALSE]);
  g_hash_table_unref (parts->stored[TRUE]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parts, parts_clear)

/* A map can take megabytes, and its size and its two ends nearly always tell it from another. */
static guint
hash_section (gconstpointer bytes)
{
  gsize size = g_bytes_get_size ((GBytes *) bytes);
  gsize length = MIN (size, 4096);
  g_autoptr (GBytes) start = g_bytes_new_from_bytes ((GBytes *) bytes, 0, length);
  g_autoptr (GBytes) end = g_bytes_new_from_bytes ((GBytes *) bytes, size - length, length);
  return (guint) size + g_bytes_hash (start) + g_bytes_hash (end);
}

/* Equal sections are stored once. */
static FkBe16
add_section (Parts *parts, GByteArray *array, gboolean for_chip_memory)
{
  FkPackSection section = { .size = fk_be32 (array->len),
                            .for_chip_memory = fk_be32 ((guint32) for_chip_memory) };
  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (array);
  gpointer index = NULL;
  if (!g_hash_table_lookup_extended (parts->stored[for_chip_memory], bytes, NULL, &index)) {
    index = GUINT_TO_POINTER (parts->sections->len);
    g_hash_table_insert (parts->stored[for_chip_memory], bytes, index);
    g_array_append_val (parts->sections, section);
    g_ptr_array_add (parts->contents, g_steal_pointer (&bytes));
  }
  return fk_be16 (GPOINTER_TO_UINT (index));
}

static FkBe32
add_name (Parts *parts, const char *name)
{
  return fk_section_add (parts->head, name, strlen (name) + 1, 1).offset;
}

static gboolean
add_bank (Parts *parts, const FkPacker *packer, const FkBanks *banks, const FkBakedLevel *level,
          GError **error)
{
  const FkFit *fit = &level->fit;
  g_autofree guint8 *sprite_needs =
      fk_bank_sprite_needs (packer->document, packer->options, banks, level->bank, packer->notices);
  FkPackBank record = { .planes = fk_be16 ((guint) fit->planes) };
  g_autoptr (GArray) images = FK_ARRAY_OF (FkPackImage);
  FkBankWriter bank = { .packer = packer,
                        .baked = banks->banks->pdata[level->bank],
                        .fit = fit,
                        .sprite_needs = sprite_needs,
                        .record = &record,
                        .tables = g_byte_array_new (),
                        .graphics = g_byte_array_new (),
                        .images = images };

  fk_pack_tiles (&bank);
  gboolean packed = fk_pack_sprites (&bank, error);
  record.section = add_section (parts, bank.tables, FALSE);
  record.graphics = add_section (parts, bank.graphics, TRUE);
  g_array_append_val (parts->banks, record);
  return packed;
}

static gboolean
add_level (Parts *parts, const FkPacker *packer, const FkBanks *banks, const FkBakedLevel *level,
           GError **error)
{
  if (level->bank == parts->banks->len && !add_bank (parts, packer, banks, level, error))
    return FALSE;

  FkPackLevel record = { .name = add_name (parts, level->level->name), .bank = fk_be16 (level->bank) };
  GByteArray *section = g_byte_array_new ();
  gboolean packed =
      fk_pack_level_section (packer, level, banks->banks->pdata[level->bank], &record, section, error);
  record.section = add_section (parts, section, FALSE);
  g_array_append_val (parts->levels, record);
  return packed;
}

static void
add_types (Parts *parts, const FkPacker *packer)
{
  const GPtrArray *types = fk_document_list (packer->document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++) {
    FkResolved object = fk_resolve_type (packer->document, types->pdata[i]);
    FkPackType type = { add_name (parts, object.type->name), fk_pack_look (packer, &object),
                        fk_be16 (fk_object_type_n_values (object.type)),
                        fk_pack_traits_of (packer->document, object.type, parts->traits) };
    g_array_append_val (parts->types, type);
  }
}

static GBytes *
join (Parts *parts, const FkTarget *target, GError **error)
{
  gsize size = parts->head->len;
  for (guint i = 0; i < parts->contents->len; i++)
    size += g_bytes_get_size (parts->contents->pdata[i]);
  if (size > FK_MAX_FILE_SIZE || parts->sections->len >= FK_NONE || parts->levels->len >= FK_NONE
      || parts->types->len >= FK_NONE) {
    fk_fail (error, FK_ERROR_LIMIT,
             _ ("A pack holds at most 256 MB, 20,000 levels and 65,534 object types. Export one level at a "
                "time."));
    return NULL;
  }

  FkPackHead head = { .magic = fk_be32 (FK_PACK_MAGIC),
                      .version = fk_be16 (FK_PACK_VERSION),
                      .target = fk_be16 (target->id) };
  head.sections = fk_section_add_array (parts->head, parts->sections);
  head.levels = fk_section_add_array (parts->head, parts->levels);
  head.banks = fk_section_add_array (parts->head, parts->banks);
  head.types = fk_section_add_array (parts->head, parts->types);
  fk_section_add_array (parts->head, parts->traits);
  memcpy (parts->head->data, &head, sizeof head);
  return fk_sections_join (parts->head, parts->contents);
}

GBytes *
fk_pack_build_with_banks (FkDocument *document, const FkPackOptions *options, FkBanks **kept,
                          FkNotices *notices, GError **error)
{
  g_autoptr (FkBanks) banks = fk_banks_new (document, options, notices, error);
  if (banks == NULL)
    return NULL;

  FkPacker packer = { document, options, notices, fk_project_has_counters (document) };
  g_auto (Parts) parts = {
    .head = g_byte_array_new (),
    .sections = FK_ARRAY_OF (FkPackSection),
    .levels = FK_ARRAY_OF (FkPackLevel),
    .banks = FK_ARRAY_OF (FkPackBank),
    .types = FK_ARRAY_OF (FkPackType),
    .traits = FK_ARRAY_OF (FkPackTraits),
    .contents = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
    .stored = { g_hash_table_new (hash_section, g_bytes_equal),
                g_hash_table_new (hash_section, g_bytes_equal) },
  };
  fk_section_grow (parts.head, sizeof (FkPackHead));
  add_types (&parts, &packer);
  for (guint i = 0; i < banks->levels->len; i++)
    if (!add_level (&parts, &packer, banks, &g_array_index (banks->levels, FkBakedLevel, i), error))
      return NULL;
  if (kept != NULL)
    *kept = g_steal_pointer (&banks);
  g_clear_pointer (&banks, fk_banks_free); /* before joining copies the maps once more */
  return join (&parts, options->target, error);
}

GBytes *
fk_pack_build (FkDocument *document, const FkPackOptions *options, FkNotices *notices, GError **error)
{
  return fk_pack_build_with_banks (document, options, NULL, notices, error);
}
