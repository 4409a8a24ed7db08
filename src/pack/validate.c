/* Everything that the engine takes for granted in a pack, checked once. */
#include <glib/gi18n.h>

#include "base/files.h"
#include "pack/inspect.h"
#include "pack/pack.h"
#include "pack/validator.h"

static gboolean
head_is_sound (const FkPackHead *pack, gsize size)
{
  Block head = { (const guint8 *) pack, fk_u32 (pack->head_size) };
  if (fk_u32 (pack->size) != size || head.size > size || head.size < sizeof *pack
      || fk_u16 (pack->target) >= FK_N_TARGETS || !HOLDS (head, pack, sections, FkPackSection)
      || !HOLDS (head, pack, levels, FkPackLevel) || !HOLDS (head, pack, banks, FkPackBank)
      || !HOLDS (head, pack, types, FkPackType))
    return FALSE;

  guint64 total = head.size;
  FOR_EACH (FkPackSection, section, head, pack, sections) {
    total += fk_u32 (section->size);
    if (!within (fk_u32 (section->offset), fk_u32 (section->stored_size), size)
        || fk_u32 (section->stored_size) > fk_u32 (section->size))
      return FALSE;
  }
  return total <= FK_MAX_FILE_SIZE && fk_u32 (pack->sections.offset) >= sizeof *pack
         && COUNT (pack, sections) < FK_NONE && COUNT (pack, types) < FK_NONE && COUNT (pack, levels) > 0
         && COUNT (pack, levels) < FK_NONE && COUNT (pack, banks) <= COUNT (pack, levels);
}

static gboolean
traits_are_sound (Block head, const FkPackHead *pack, const FkPackType *type)
{
  guint number = fk_u16 (type->traits);
  if (number == 0)
    return TRUE;
  gsize first = (gsize) ((const guint8 *) fk_pack_traits (pack) - head.start);
  if (!within (first, number * sizeof (FkPackTraits), head.size))
    return FALSE;
  const FkPackTraits *traits = fk_pack_traits (pack) + number - 1;
  return is_index_or_none (traits->shot, COUNT (pack, types))
         && is_index_or_none (traits->explosion, COUNT (pack, types)) && fk_u16 (traits->aim) < FK_N_AIMS;
}

static gboolean
contents_are_sound (const FkPackHead *pack)
{
  Block head = { (const guint8 *) pack, fk_u32 (pack->head_size) };
  Context context = { pack, fk_target_of (pack) };
  FOR_EACH (FkPackType, type, head, pack, types)
    if (!traits_are_sound (head, pack, type))
      return FALSE;
  FOR_EACH (FkPackBank, bank, head, pack, banks) {
    context.bank = bank;
    if (!fk_bank_is_sound (&context, head))
      return FALSE;
  }
  FOR_EACH (FkPackLevel, level, head, pack, levels)
    if (!is_name (head, level->name) || !fk_level_is_sound (&context, level))
      return FALSE;
  return TRUE;
}

gboolean
fk_pack_has_magic (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= sizeof (FkBe32)
         && memcmp (g_bytes_get_data (bytes, NULL), "FKPK", sizeof (FkBe32)) == 0;
}

static GBytes *
refuse (GError **error, FkError code, const char *message)
{
  fk_fail (error, code, "%s", message);
  return NULL;
}

GBytes *
fk_pack_validate (GBytes *bytes, GError **error)
{
  const char *damaged = _ ("The pack is damaged or cut short. Export it again.");
  gsize size = 0;
  const FkPackHead *pack = g_bytes_get_data (bytes, &size);
  if (!fk_pack_has_magic (bytes))
    return refuse (error, FK_ERROR_INVALID, _ ("This is not a Firkin pack."));
  if (size >= sizeof *pack && fk_u16 (pack->version) > FK_PACK_VERSION)
    return refuse (error, FK_ERROR_UNSUPPORTED,
                   _ ("The pack is from a newer version of Firkin. Update Firkin, or export it again."));
  if (size < sizeof *pack || !head_is_sound (pack, size))
    return refuse (error, FK_ERROR_INVALID, damaged);

  g_autoptr (GBytes) expanded = fk_pack_expand (bytes, error);
  if (expanded == NULL)
    return NULL;
  if (!contents_are_sound (g_bytes_get_data (expanded, NULL)))
    return refuse (error, FK_ERROR_INVALID, damaged);
  return g_steal_pointer (&expanded);
}
