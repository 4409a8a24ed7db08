#include "check/reach/states.h"

enum { FIRST_BITS = 6 };

typedef struct {
  guint32 key; /* 0 if it is free */
  FkExtremes extremes;
} Entry;

/* At most three quarters full. */
typedef struct {
  Entry *entries;
  guint bits, room;
} Table;

struct FkStates {
  FkBlocks blocks;
  Table *tables; /* for each block */
  guint count;
};

FkStates *
fk_states_new (const FkGround *ground)
{
  FkStates *self = g_new0 (FkStates, 1);
  self->blocks = fk_blocks_of (ground);
  self->tables = g_new0 (Table, fk_blocks_count (self->blocks));
  return self;
}

void
fk_states_free (FkStates *self)
{
  for (gsize i = 0; i < fk_blocks_count (self->blocks); i++)
    g_free (self->tables[i].entries);
  g_free (self->tables);
  g_free (self);
}

static guint32
key_of (FkStateKind kind)
{
  return (guint32) kind.speed << 18 | (guint32) (kind.stance + 1) << 16 | (guint32) (kind.y & 0xff) << 8
         | (guint32) (kind.x & 0xff);
}

/* The entry that has the key, or the free one where it belongs. */
static inline Entry *
entry_for (const Table *table, guint32 key)
{
  guint slot = (guint) (key * 0x9e3779b97f4a7c15U >> (64 - table->bits));
  while (table->entries[slot].key != key && table->entries[slot].key != 0)
    slot = (slot + 1) & ((1U << table->bits) - 1);
  return &table->entries[slot];
}

static void
grow (Table *table)
{
  g_autofree Entry *old = table->entries;
  guint old_size = old != NULL ? 1U << table->bits : 0;
  table->bits = old != NULL ? table->bits + 1 : FIRST_BITS;
  table->entries = g_new0 (Entry, 1U << table->bits);
  table->room = ((1U << table->bits) - old_size) / 4 * 3;
  for (guint i = 0; i < old_size; i++)
    if (old[i].key != 0)
      *entry_for (table, old[i].key) = old[i];
}

FkExtremes *
fk_states_find (FkStates *self, FkStateKind kind)
{
  Table *table =
      &self->tables[fk_blocks_index (self->blocks, fk_blocks_place (self->blocks, kind.x, kind.y))];
  if (table->room == 0)
    grow (table);

  guint32 key = key_of (kind);
  Entry *entry = entry_for (table, key);
  if (entry->key == 0) {
    *entry = (Entry){ key, { G_MAXINT, G_MININT, G_MAXINT } };
    table->room--;
    self->count++;
  }
  return &entry->extremes;
}

guint
fk_states_count (const FkStates *self)
{
  return self->count;
}
