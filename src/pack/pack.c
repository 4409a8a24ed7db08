#include <glib/gi18n.h>
#include <string.h>

#include "base/files.h"
#include "pack/packer.h"

/* The head's tables, and the sections' bytes. */
typedef struct {
  GByteArray *head;
  GArray *sections, *levels, *banks, *types;
  GPtrArray *contents;
} Parts;

static void
parts_clear (Parts *parts)
{
  g_byte_array_unref (parts->head);
  g_array_unref (parts->sections);
  g_array_unref (parts->levels);
  g_array_unref (parts->banks);
  g_array_unref (parts->types);
  g_ptr_array_unref (parts->contents);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parts, parts_clear)

static FkBe16
add_section (Parts *parts, GByteArray *bytes, gboolean for_chip_memory)
{
  FkPackSection section = { .size = fk_be32 (bytes->len),
                            .for_chip_memory = fk_be32 ((guint32) for_chip_memory) };
  g_array_append_val (parts->sections, section);
  g_ptr_array_add (parts->contents, g_byte_array_free_to_bytes (bytes));
  return fk_be16 (parts->sections->len - 1);
}

static FkBe32
add_name (Parts *parts, const char *name)
{
  return fk_section_add (parts->head, name, strlen (name) + 1, 1).offset;
}

static gboolean
add_bank (Parts *parts, const FkPacker *packer, const FkBank *baked, const FkFit *fit, GError **error)
{
  FkPackBank record = { .planes = fk_be16 ((guint) fit->planes) };
  g_autoptr (GArray) images = FK_ARRAY_OF (FkPackImage);
  FkBankWriter bank = { packer, baked, fit, &record, g_byte_array_new (), g_byte_array_new (), images };

  fk_pack_tiles (&bank);
  gboolean packed = fk_pack_sprites (&bank, error);
  record.section = add_section (parts, bank.tables, FALSE);
  record.graphics = add_section (parts, bank.graphics, TRUE);
  g_array_append_val (parts->banks, record);
  return packed;
}

static gboolean
add_level (Parts *parts, const FkPacker *packer, const FkBakedLevel *level, const FkBank *bank,
           GError **error)
{
  if (level->bank == parts->banks->len && !add_bank (parts, packer, bank, &level->fit, error))
    return FALSE;

  FkPackLevel record = { .name = add_name (parts, level->level->name), .bank = fk_be16 (level->bank) };
  GByteArray *section = g_byte_array_new ();
  gboolean packed = fk_pack_level_section (packer, level, bank, &record, section, error);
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
                        fk_be16 (fk_object_type_n_values (object.type)) };
    g_array_append_val (parts->types, type);
  }
}

static GBytes *
join (Parts *parts, const FkTarget *target, GError **error)
{
  gsize size = parts->head->len;
  for (guint i = 0; i < parts->contents->len; i++)
    size += g_bytes_get_size (parts->contents->pdata[i]);
  if (size > FK_MAX_FILE_SIZE || parts->sections->len >= FK_NONE || parts->types->len >= FK_NONE) {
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
  memcpy (parts->head->data, &head, sizeof head);
  return fk_sections_join (parts->head, parts->contents);
}

GBytes *
fk_pack_build (FkDocument *document, const FkPackOptions *options, FkNotices *notices, GError **error)
{
  g_autoptr (FkBanks) banks = fk_banks_new (document, options, notices, error);
  if (banks == NULL)
    return NULL;

  FkPacker packer = { document, options, notices };
  g_auto (Parts) parts = {
    g_byte_array_new (),       FK_ARRAY_OF (FkPackSection),
    FK_ARRAY_OF (FkPackLevel), FK_ARRAY_OF (FkPackBank),
    FK_ARRAY_OF (FkPackType),  g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
  };
  fk_section_grow (parts.head, sizeof (FkPackHead));
  add_types (&parts, &packer);
  for (guint i = 0; i < banks->levels->len; i++) {
    const FkBakedLevel *level = &g_array_index (banks->levels, FkBakedLevel, i);
    if (!add_level (&parts, &packer, level, banks->banks->pdata[level->bank], error))
      return NULL;
  }
  g_clear_pointer (&banks, fk_banks_free); /* before joining copies the maps once more */
  return join (&parts, options->target, error);
}
