/* What the parts of the pack's validator share. */
#pragma once

#include <string.h>

#include "engine/format.h"
#include "model/target.h"

/* Bytes that tables must lie in. */
typedef struct {
  const guint8 *start;
  gsize size;
} Block;

typedef struct {
  const FkPackHead *pack;
  const FkTarget *target;
  const FkPackBank *bank;
  Block tables, graphics;
} Context;

#define COUNT(record, table) fk_u32 ((record)->table.count)
#define HOLDS(block, record, table, Item) holds (block, &(record)->table, sizeof (Item))
#define FOR_EACH(Item, item, block, record, table) \
  for (const Item *(item) = fk_table_in ((block).start, &(record)->table), \
                  *end = (item) + COUNT (record, table); \
       (item) < end; (item)++)

static inline gboolean
within (guint64 first, guint64 count, guint64 total)
{
  return first + count <= total;
}

static inline gboolean
holds (Block block, const FkPackTable *table, gsize item_size)
{
  return fk_u32 (table->offset) % 2 == 0
         && within (fk_u32 (table->offset), (guint64) fk_u32 (table->count) * item_size, block.size);
}

static inline gboolean
is_index_or_none (FkBe16 index, guint count)
{
  return fk_u16 (index) == FK_NONE || fk_u16 (index) < count;
}

static inline gboolean
is_name (Block head, FkBe32 name)
{
  gsize offset = fk_u32 (name);
  return offset < head.size && memchr (head.start + offset, 0, head.size - offset) != NULL
         && g_utf8_validate ((const char *) head.start + offset, -1, NULL);
}

static inline gboolean
find_section (const FkPackHead *pack, FkBe16 index, Block *block)
{
  if (fk_u16 (index) >= COUNT (pack, sections))
    return FALSE;
  const FkPackSection *section = fk_pack_section (pack, index);
  *block = (Block){ (const guint8 *) pack + fk_u32 (section->offset), fk_u32 (section->size) };
  return TRUE;
}

static inline gboolean
look_is_sound (const FkPackBank *bank, const FkPackLook *look)
{
  return is_index_or_none (look->sprite, COUNT (bank, sprites)) && fk_u16 (look->plotter) < FK_N_PLOTTERS
         && fk_u16 (look->priority) < FK_PRIORITIES;
}

/* `context->bank` is the one to check. */
gboolean fk_bank_is_sound (Context *context, Block head);
gboolean fk_level_is_sound (Context *context, const FkPackLevel *level);
/* Of a level whose view and bank are sound. */
gboolean fk_effects_are_sound (const Context *context, const FkPackLevel *level, Block data);
/* Of a level whose objects are sound. */
gboolean fk_game_is_sound (const Context *context, const FkPackLevel *level, Block data);
