#include "program/elf.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/report.h"
#include "engine/bytes.h"

enum {
  MACHINE_68K = 4,
  EXECUTABLE = 2,
  SECTION_RELOCATIONS = 4,
  SECTION_NO_BYTES = 8,
  SECTION_IN_MEMORY = 2,
  RELOCATION_NONE = 0,
  RELOCATION_32 = 1,
  FIRST_RELATIVE_RELOCATION = 4,
  LAST_RELATIVE_RELOCATION = 6,
  SYMBOL_UNDEFINED = 0,
  SYMBOL_ABSOLUTE = 0xfff1,
  SEGMENT_SPACING = 16 * 1024 * 1024, /* in player.ld */
};

typedef struct {
  guint8 identity[16];
  FkBe16 type, machine;
  FkBe32 version, entry, segments, sections, flags;
  FkBe16 size, segment_size, n_segments, section_size, n_sections, names;
} Header;

typedef struct {
  FkBe32 name, type, flags, address, offset, size, link, info, alignment, entry_size;
} Section;

typedef struct {
  FkBe32 address, symbol_and_type, addend;
} Relocation;

typedef struct {
  FkBe32 name, value, size;
  FkBe16 kind, section;
} Symbol;

typedef struct {
  GBytes *bytes;
  const Section *sections;
  guint n_sections;
} Elf;

/* NULL unless the file holds that many items there. */
static gconstpointer
items_at (GBytes *elf, guint32 offset, gsize count, gsize item_size)
{
  return offset % 2 == 0 ? g_bytes_get_region (elf, item_size, offset, count) : NULL;
}

static guint
segment_of (const Section *section)
{
  return fk_u32 (section->address) / SEGMENT_SPACING;
}

static gboolean
is_in_memory (const Section *section)
{
  return fk_u32 (section->flags) & SECTION_IN_MEMORY && fk_u32 (section->size) > 0;
}

static gboolean
load_section (FkLinked *linked, const Elf *elf, const Section *section)
{
  guint id = segment_of (section);
  guint32 offset = fk_u32 (section->address) % SEGMENT_SPACING;
  guint32 size = fk_u32 (section->size);
  gboolean has_bytes = fk_u32 (section->type) != SECTION_NO_BYTES;
  if (id >= FK_N_SEGMENTS || size > SEGMENT_SPACING - offset || has_bytes != (id < FK_SEGMENT_BSS))
    return FALSE;
  if (id == FK_SEGMENT_PAYLOAD)
    return offset == 0;

  FkSegment *segment = &linked->segments[id];
  guint32 old_size = segment->size;
  segment->size = MAX (old_size, (offset + size + 3) & ~3U);
  if (!has_bytes)
    return TRUE;

  segment->bytes = g_realloc (segment->bytes, segment->size);
  memset (segment->bytes + old_size, 0, segment->size - old_size);
  gconstpointer contents = g_bytes_get_region (elf->bytes, 1, fk_u32 (section->offset), size);
  if (contents != NULL)
    memcpy (segment->bytes + offset, contents, size);
  return contents != NULL;
}

static gboolean
add_relocation (FkLinked *linked, guint32 address, guint type, guint target)
{
  guint id = address / SEGMENT_SPACING;
  guint32 offset = address % SEGMENT_SPACING;
  if (type >= FIRST_RELATIVE_RELOCATION && type <= LAST_RELATIVE_RELOCATION)
    return target == id;
  /* GEMDOS has no way to say "the very first long". */
  if (type != RELOCATION_32 || address == 0 || offset % 2 != 0 || id >= FK_SEGMENT_BSS
      || target >= FK_N_SEGMENTS || offset + 4 > linked->segments[id].size)
    return FALSE;

  FkBe32 *value = (FkBe32 *) (linked->segments[id].bytes + offset);
  *value = fk_be32 (fk_u32 (*value) - target * SEGMENT_SPACING);
  g_array_append_val (linked->segments[id].relocations, ((FkRelocation){ offset, target }));
  return TRUE;
}

static gboolean
load_relocations (FkLinked *linked, const Elf *elf, const Section *section)
{
  const Section *symbol_table = &elf->sections[fk_u32 (section->link)];
  gsize count = fk_u32 (section->size) / sizeof (Relocation);
  gsize n_symbols = fk_u32 (symbol_table->size) / sizeof (Symbol);
  const Relocation *relocations = items_at (elf->bytes, fk_u32 (section->offset), count, sizeof (Relocation));
  const Symbol *symbols = items_at (elf->bytes, fk_u32 (symbol_table->offset), n_symbols, sizeof (Symbol));
  if (relocations == NULL || symbols == NULL)
    return FALSE;

  for (const Relocation *relocation = relocations; relocation < relocations + count; relocation++) {
    guint type = fk_u32 (relocation->symbol_and_type) & 0xff;
    guint symbol = fk_u32 (relocation->symbol_and_type) >> 8;
    if (symbol >= n_symbols)
      return FALSE;

    guint home = fk_u16 (symbols[symbol].section);
    if (type == RELOCATION_NONE || home == SYMBOL_UNDEFINED || home == SYMBOL_ABSOLUTE)
      continue;
    if (home >= elf->n_sections
        || !add_relocation (linked, fk_u32 (relocation->address), type, segment_of (&elf->sections[home])))
      return FALSE;
  }
  return TRUE;
}

static int
compare_relocations (gconstpointer a, gconstpointer b)
{
  return (int) ((const FkRelocation *) a)->offset - (int) ((const FkRelocation *) b)->offset;
}

/* FALSE if two overlap. */
static gboolean
sort_relocations (GArray *relocations)
{
  g_array_sort (relocations, compare_relocations);
  const FkRelocation *sorted = (const FkRelocation *) relocations->data;
  for (guint i = 1; i < relocations->len; i++)
    if (sorted[i].offset < sorted[i - 1].offset + 4)
      return FALSE;
  return TRUE;
}

static gboolean
load (FkLinked *linked, GBytes *bytes)
{
  const Header *header = items_at (bytes, 0, 1, sizeof (Header));
  if (header == NULL || memcmp (header->identity, "\177ELF\1\2", 6) != 0
      || fk_u16 (header->machine) != MACHINE_68K || fk_u16 (header->type) != EXECUTABLE
      || fk_u32 (header->entry) != 0)
    return FALSE;
  guint count = fk_u16 (header->n_sections);
  const Section *sections = items_at (bytes, fk_u32 (header->sections), count, sizeof (Section));
  if (sections == NULL)
    return FALSE;

  Elf elf = { bytes, sections, count };
  for (const Section *section = sections; section < sections + count; section++)
    if (is_in_memory (section) && !load_section (linked, &elf, section))
      return FALSE;
  for (const Section *section = sections; section < sections + count; section++) {
    if (fk_u32 (section->type) != SECTION_RELOCATIONS)
      continue;
    if (fk_u32 (section->link) >= count || fk_u32 (section->info) >= count)
      return FALSE;
    if (is_in_memory (&sections[fk_u32 (section->info)]) && !load_relocations (linked, &elf, section))
      return FALSE;
  }
  GArray *in_text = linked->segments[FK_SEGMENT_TEXT].relocations;
  return in_text->len > 0 && sort_relocations (in_text)
         && sort_relocations (linked->segments[FK_SEGMENT_CHIP].relocations);
}

FkLinked *
fk_linked_new (void)
{
  FkLinked *linked = g_new0 (FkLinked, 1);
  for (FkSegmentId id = 0; id < FK_N_SEGMENTS; id++)
    linked->segments[id].relocations = g_array_new (FALSE, FALSE, sizeof (FkRelocation));
  return linked;
}

FkLinked *
fk_linked_from_elf (GBytes *elf, GError **error)
{
  g_autoptr (FkLinked) linked = fk_linked_new ();
  if (load (linked, elf))
    return g_steal_pointer (&linked);
  fk_fail (
      error, FK_ERROR_INVALID,
      _ ("The player is not a 68000 ELF program linked with this Firkin's player.ld and --emit-relocs."));
  return NULL;
}

void
fk_linked_free (FkLinked *linked)
{
  for (FkSegmentId id = 0; id < FK_N_SEGMENTS; id++) {
    g_free (linked->segments[id].bytes);
    g_array_unref (linked->segments[id].relocations);
  }
  g_free (linked);
}
