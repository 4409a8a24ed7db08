/* The document's records as list models. */
#include "editor/session-private.h"

FkRecordItem *
fk_session_item (FkSession *self, gconstpointer record)
{
  const FkRecord *wanted = record;
  if (wanted == NULL)
    return NULL;

  FkRecordItem *item = g_hash_table_lookup (self->items[wanted->kind], GUINT_TO_POINTER (wanted->id));
  if (item == NULL) {
    item = fk_record_item_new (record);
    g_hash_table_insert (self->items[wanted->kind], GUINT_TO_POINTER (wanted->id), item);
  }
  return item;
}

static gboolean
holds_at (GListStore *list, guint position, gconstpointer item)
{
  g_autoptr (FkRecordItem) held = g_list_model_get_item (G_LIST_MODEL (list), position);
  return held == item;
}

/* Replaces only the stretch that differs, so that a view keeps its other rows and its place. */
static void
fill_list (FkSession *self, GListStore *list, FkKind kind, FkId level)
{
  g_autoptr (GPtrArray) all = level == 0 ? fk_document_list_all (self->document, kind) : NULL;
  const GPtrArray *records =
      all != NULL
          ? all
          : fk_document_list (self->document, kind, level == FK_CURRENT_LEVEL ? self->level.id : level);
  g_autofree gpointer *items = g_new (gpointer, records->len + 1);
  for (guint i = 0; i < records->len; i++)
    items[i] = fk_session_item (self, records->pdata[i]);

  guint start = 0;
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (list));
  guint new_end = records->len;
  while (start < MIN (old_end, new_end) && holds_at (list, start, items[start]))
    start++;
  while (start < MIN (old_end, new_end) && holds_at (list, old_end - 1, items[new_end - 1])) {
    old_end--;
    new_end--;
  }
  if (start < MAX (old_end, new_end))
    g_list_store_splice (list, start, old_end - start, items + start, new_end - start);
}

GListModel *
fk_session_records (FkSession *self, FkKind kind, FkId level)
{
  GListStore *list = g_hash_table_lookup (self->lists[kind], GUINT_TO_POINTER (level));
  if (list == NULL) {
    list = g_list_store_new (FK_TYPE_RECORD_ITEM);
    g_hash_table_insert (self->lists[kind], GUINT_TO_POINTER (level), list);
    fk_session_level (self);
    fill_list (self, list, kind, level);
  }
  return G_LIST_MODEL (list);
}

/* Handlers may ask for more items and lists, so these two walk copies of the keys. */
static void
update_items (FkSession *self, FkKind kind)
{
  g_autoptr (GList) ids = g_hash_table_get_keys (self->items[kind]);
  for (const GList *id = ids; id != NULL; id = id->next) {
    gconstpointer record = fk_document_find (self->document, kind, GPOINTER_TO_UINT (id->data));
    if (record != NULL)
      fk_record_item_set_record (g_hash_table_lookup (self->items[kind], id->data), record);
    else
      g_hash_table_remove (self->items[kind], id->data);
  }
}

static void
fill_lists (FkSession *self, FkKind kind)
{
  g_autoptr (GList) levels = g_hash_table_get_keys (self->lists[kind]);
  for (const GList *level = levels; level != NULL; level = level->next)
    fill_list (self, g_hash_table_lookup (self->lists[kind], level->data), kind,
               GPOINTER_TO_UINT (level->data));
}

void
fk_session_update_lists (FkSession *self, const FkPending *changes)
{
  gboolean levels_differ = changes->properties[PROP_LEVEL] || changes->kinds[FK_KIND_LEVEL];
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    if (changes->kinds[kind])
      update_items (self, kind);
    if (changes->kinds[kind] || (levels_differ && fk_schema_of (kind)->in_level))
      fill_lists (self, kind);
  }
}
