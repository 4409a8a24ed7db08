#include "export/program/elf.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/report.h"
#include "engine/bytes.h"

enum {
  MACHINE_68K = 4,
  EXECUTABLE = 2,
  SECTION_PROGRAM = 1,
  SECTION_RELOCATIONS = 4,
  SECTION_IN_MEMORY = 2,
  RELOCATION_NONE = 0,
  RELOCATION_32 = 1,
  FIRST_RELATIVE_RELOCATION = 4,
  LAST_RELATIVE_RELOCATION = 6,
  SYMBOL_UNDEFINED = 0,
  SYMBOL_ABSOLUTE = 0xfff1,
  LARGEST_PROGRAM = 16 * 1024 * 1024,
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

/* NULL unless the file holds that many items there. */
static gconstpointer
items_at (GBytes *elf, guint32 offset, gsize count, gsize item_size)
{
  return offset % 2 == 0 ? g_bytes_get_region (elf, item_size, offset, count) : NULL;
}

static gboolean
load_section (FkLinked *linked, GBytes *elf, const Section *section)
{
  guint32 address = fk_u32 (section->address);
  guint32 size = fk_u32 (section->size);
  if (address > LARGEST_PROGRAM || size > LARGEST_PROGRAM)
    return FALSE;

  guint old_size = linked->bytes->len;
  guint end = (address + size + 3) & ~3U;
  if (end > old_size)
    memset (g_byte_array_set_size (linked->bytes, end)->data + old_size, 0, end - old_size);
  if (fk_u32 (section->type) != SECTION_PROGRAM || size == 0)
    return TRUE;

  gconstpointer contents = items_at (elf, fk_u32 (section->offset), size, 1);
  if (contents != NULL)
    memcpy (linked->bytes->data + address, contents, size);
  return contents != NULL;
}

static gboolean
load_relocations (FkLinked *linked, GBytes *elf, const Section *section, const Section *symbol_table)
{
  gsize count = fk_u32 (section->size) / sizeof (Relocation);
  gsize n_symbols = fk_u32 (symbol_table->size) / sizeof (Symbol);
  const Relocation *relocations = items_at (elf, fk_u32 (section->offset), count, sizeof (Relocation));
  const Symbol *symbols = items_at (elf, fk_u32 (symbol_table->offset), n_symbols, sizeof (Symbol));
  if (relocations == NULL || symbols == NULL)
    return FALSE;

  for (const Relocation *relocation = relocations; relocation < relocations + count; relocation++) {
    guint32 address = fk_u32 (relocation->address);
    guint type = fk_u32 (relocation->symbol_and_type) & 0xff;
    guint symbol = fk_u32 (relocation->symbol_and_type) >> 8;
    if (symbol >= n_symbols)
      return FALSE;

    guint home = fk_u16 (symbols[symbol].section);
    if (type == RELOCATION_NONE || (type >= FIRST_RELATIVE_RELOCATION && type <= LAST_RELATIVE_RELOCATION)
        || home == SYMBOL_UNDEFINED || home == SYMBOL_ABSOLUTE)
      continue;
    /* GEMDOS has no way to say "the very first long". */
    if (type != RELOCATION_32 || address == 0 || address % 2 != 0
        || (guint64) address + 4 > linked->bytes->len)
      return FALSE;
    g_array_append_val (linked->relocations, address);
  }
  return TRUE;
}

static int
compare_addresses (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint32 *) a - (int) *(const guint32 *) b;
}

static gboolean
load (FkLinked *linked, GBytes *elf)
{
  const Header *header = items_at (elf, 0, 1, sizeof (Header));
  if (header == NULL || memcmp (header->identity, "\177ELF\1\2", 6) != 0
      || fk_u16 (header->machine) != MACHINE_68K || fk_u16 (header->type) != EXECUTABLE
      || fk_u32 (header->entry) != 0)
    return FALSE;
  guint count = fk_u16 (header->n_sections);
  const Section *sections = items_at (elf, fk_u32 (header->sections), count, sizeof (Section));
  if (sections == NULL)
    return FALSE;

  for (const Section *section = sections; section < sections + count; section++)
    if (fk_u32 (section->flags) & SECTION_IN_MEMORY && !load_section (linked, elf, section))
      return FALSE;
  for (const Section *section = sections; section < sections + count; section++) {
    if (fk_u32 (section->type) != SECTION_RELOCATIONS)
      continue;
    if (fk_u32 (section->link) >= count || fk_u32 (section->info) >= count)
      return FALSE;
    if (fk_u32 (sections[fk_u32 (section->info)].flags) & SECTION_IN_MEMORY
        && !load_relocations (linked, elf, section, &sections[fk_u32 (section->link)]))
      return FALSE;
  }
  g_array_sort (linked->relocations, compare_addresses);
  return linked->relocations->len > 0;
}

FkLinked *
fk_linked_from_elf (GBytes *elf, GError **error)
{
  g_autoptr (FkLinked) linked = g_new (FkLinked, 1);
  linked->bytes = g_byte_array_new ();
  linked->relocations = g_array_new (FALSE, FALSE, sizeof (guint32));
  if (load (linked, elf))
    return g_steal_pointer (&linked);
  fk_fail (error, FK_ERROR_INVALID,
           _ ("The player is not a 68000 ELF program linked with player.ld and --emit-relocs."));
  return NULL;
}

void
fk_linked_free (FkLinked *linked)
{
  g_byte_array_unref (linked->bytes);
  g_array_unref (linked->relocations);
  g_free (linked);
}
