#include "model/document-private.h"

G_DEFINE_FINAL_TYPE (FkDocument, fk_document, G_TYPE_OBJECT)

static guint changed_signal;
static guint settled_signal;

static void
fk_document_finalize (GObject *object)
{
  FkDocument *self = FK_DOCUMENT (object);
  fk_history_clear (self);
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    g_hash_table_unref (self->tables[kind].by_id);
    g_hash_table_unref (self->tables[kind].lists);
  }
  G_OBJECT_CLASS (fk_document_parent_class)->finalize (object);
}

static void
fk_document_class_init (FkDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_document_finalize;
  changed_signal = g_signal_new ("changed", FK_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  settled_signal = g_signal_new ("settled", FK_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_POINTER);
}

static void
fk_document_init (FkDocument *self)
{
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    self->tables[kind].by_id = g_hash_table_new (NULL, NULL);
    self->tables[kind].lists = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
    self->next_ids[kind] = 1;
  }
  self->identity = (guint64) g_random_int () << 32 | g_random_int ();
  fk_history_init (self);
}

FkDocument *
fk_document_new (void)
{
  static const char *const materials[] = { "normal", "ice", "hurt", NULL };
  static const char *const flags[] = { "ladder", "water", NULL };

  FkProject *project = fk_record_new (FK_KIND_PROJECT);
  g_strfreev (project->materials);
  g_strfreev (project->flags);
  project->materials = g_strdupv ((GStrv) materials);
  project->flags = g_strdupv ((GStrv) flags);

  FkDocument *self = g_object_new (FK_TYPE_DOCUMENT, NULL);
  fk_document_add (self, project);
  return self;
}

static GPtrArray *
list_of (FkDocument *self, FkKind kind, FkId level)
{
  GHashTable *lists = self->tables[kind].lists;
  GPtrArray *list = g_hash_table_lookup (lists, GUINT_TO_POINTER (level));
  if (list == NULL) {
    list = g_ptr_array_new_with_free_func (fk_record_unref);
    g_hash_table_insert (lists, GUINT_TO_POINTER (level), list);
  }
  return list;
}

const GPtrArray *
fk_document_list (FkDocument *self, FkKind kind, FkId level)
{
  return list_of (self, kind, level);
}

static void
append_each (GPtrArray *all, const GPtrArray *records)
{
  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add (all, fk_record_ref (records->pdata[i]));
}

GPtrArray *
fk_document_list_owners (FkDocument *self)
{
  GPtrArray *owners = g_ptr_array_new_with_free_func (fk_record_unref);
  append_each (owners, fk_document_list (self, FK_KIND_LEVEL, 0));
  append_each (owners, fk_document_list (self, FK_KIND_PREFAB, 0));
  return owners;
}

GPtrArray *
fk_document_list_all (FkDocument *self, FkKind kind)
{
  GPtrArray *all = g_ptr_array_new_with_free_func (fk_record_unref);
  append_each (all, fk_document_list (self, kind, 0));
  g_autoptr (GPtrArray) owners = fk_document_list_owners (self);
  for (guint i = 0; fk_schema_of (kind)->in_level && i < owners->len; i++)
    append_each (all, fk_document_list (self, kind, ((const FkRecord *) owners->pdata[i])->id));
  return all;
}

const FkRecord *
fk_document_find_owner (FkDocument *self, FkId id)
{
  const FkRecord *level = fk_document_find (self, FK_KIND_LEVEL, id);
  return level != NULL ? level : fk_document_find (self, FK_KIND_PREFAB, id);
}

FkPoint
fk_owner_size (const FkRecord *owner)
{
  if (owner->kind == FK_KIND_PREFAB)
    return (FkPoint){ ((const FkPrefab *) owner)->width, ((const FkPrefab *) owner)->height };
  return (FkPoint){ ((const FkLevel *) owner)->width, ((const FkLevel *) owner)->height };
}

guint64
fk_document_identity (FkDocument *self)
{
  return self->identity;
}

gconstpointer
fk_document_find (FkDocument *self, FkKind kind, FkId id)
{
  return g_hash_table_lookup (self->tables[kind].by_id, GUINT_TO_POINTER (id));
}

const FkProject *
fk_document_project (FkDocument *self)
{
  return g_ptr_array_index (list_of (self, FK_KIND_PROJECT, 0), 0);
}

/* Searches outwards from the last hit, so that editing a long list in order takes linear time. */
guint
fk_document_index_of (FkDocument *self, gconstpointer record)
{
  const FkRecord *wanted = record;
  FkTable *table = &self->tables[wanted->kind];
  const GPtrArray *list = list_of (self, wanted->kind, wanted->level);
  gconstpointer held = fk_document_find (self, wanted->kind, wanted->id);
  guint start = MIN (table->last_index, list->len);

  for (guint distance = 0; distance <= list->len; distance++) {
    if (start + distance < list->len && list->pdata[start + distance] == held)
      return table->last_index = start + distance;
    if (distance < start && list->pdata[start - distance - 1] == held)
      return table->last_index = start - distance - 1;
  }
  g_return_val_if_reached (0);
}

static FkId *
counter_of (FkDocument *self, FkKind kind)
{
  return &self->next_ids[fk_kind_is_owner (kind) ? FK_KIND_LEVEL : kind];
}

FkId
fk_document_next_id (FkDocument *self, FkKind kind)
{
  return *counter_of (self, kind);
}

gsize
fk_document_n_cells (FkDocument *self)
{
  g_autoptr (GPtrArray) owners = fk_document_list_owners (self);
  gsize n_cells = 0;
  for (guint i = 0; i < owners->len; i++) {
    const FkRecord *owner = owners->pdata[i];
    FkPoint size = fk_owner_size (owner);
    n_cells += (gsize) size.x * (gsize) size.y * list_of (self, FK_KIND_LAYER, owner->id)->len;
  }
  return n_cells;
}

void
fk_document_reserve_ids (FkDocument *self, FkKind kind, FkId next_id)
{
  *counter_of (self, kind) = MAX (*counter_of (self, kind), next_id);
}

static void
apply_to_list (FkDocument *self, const FkChange *change)
{
  GHashTable *by_id = self->tables[change->kind].by_id;
  GPtrArray *list = list_of (self, change->kind, change->level);
  const FkChangeSide *before = &change->before;
  const FkChangeSide *after = &change->after;

  if (before->record != NULL && after->record != NULL && before->index == after->index) {
    fk_record_unref (list->pdata[after->index]);
    list->pdata[after->index] = fk_record_ref (after->record);
  } else {
    if (before->record != NULL)
      g_ptr_array_remove_index (list, before->index);
    if (after->record != NULL)
      g_ptr_array_insert (list, (int) after->index, fk_record_ref (after->record));
  }

  if (after->record != NULL)
    g_hash_table_insert (by_id, GUINT_TO_POINTER (change->id), after->record);
  else
    g_hash_table_remove (by_id, GUINT_TO_POINTER (change->id));
}

static void
apply_to_cells (FkDocument *self, const FkChange *change)
{
  FkLayer *layer = (FkLayer *) fk_document_find (self, FK_KIND_LAYER, change->id);
  if (layer->grid->is_frozen) {
    g_autoptr (FkGrid) shared = layer->grid;
    layer->grid = fk_grid_crop (shared, (FkArea){ 0, 0, shared->width, shared->height });
  }
  fk_grid_put (layer->grid, change->x, change->y, change->after.cells);
}

/* The two records had one grid, but the one in the document may since have had to take a copy. */
static void
hand_on_grid (const FkChange *change)
{
  FkLayer *after = (FkLayer *) change->after.record;
  g_autoptr (FkGrid) stale = after->grid;
  after->grid = fk_grid_ref (((const FkLayer *) change->before.record)->grid);
}

void
fk_document_apply (FkDocument *self, const FkChange *change)
{
  if (change->keeps_grid)
    hand_on_grid (change);
  if (change->type == FK_CHANGE_CELLS)
    apply_to_cells (self, change);
  else
    apply_to_list (self, change);
  g_signal_emit (self, changed_signal, 0, change);
}

void
fk_document_emit_settled (FkDocument *self, FkStep step, const FkGesture *gesture)
{
  g_signal_emit (self, settled_signal, 0, step, gesture);
}

/* Takes `after`, which is NULL to remove the record. */
static void
change_record (FkDocument *self, const FkRecord *subject, FkRecord *after, guint index)
{
  const FkRecord *before = fk_document_find (self, subject->kind, subject->id);
  FkChange change = { FK_CHANGE_RECORD, subject->kind, subject->id, subject->level,
                      .after = { after, index } };
  if (before != NULL)
    change.before = (FkChangeSide){ fk_record_ref (before), fk_document_index_of (self, before) };
  change.keeps_grid = subject->kind == FK_KIND_LAYER && before != NULL && after != NULL
                      && ((const FkLayer *) before)->grid == ((const FkLayer *) after)->grid;
  fk_history_perform (self, &change);
}

FkId
fk_document_insert (FkDocument *self, gpointer record, guint index)
{
  FkRecord *added = record;
  g_return_val_if_fail (fk_document_find (self, added->kind, added->id) == NULL, 0);
  g_return_val_if_fail (fk_schema_of (added->kind)->in_level == (added->level != 0), 0);

  FkId id = added->id != 0 ? added->id : fk_document_next_id (self, added->kind);
  if (added->id == 0)
    added->id = id;
  fk_document_reserve_ids (self, added->kind, id + 1);
  change_record (self, added, added, MIN (index, list_of (self, added->kind, added->level)->len));
  return id;
}

FkId
fk_document_add (FkDocument *self, gpointer record)
{
  return fk_document_insert (self, record, G_MAXUINT);
}

void
fk_document_replace (FkDocument *self, gpointer record)
{
  g_autoptr (FkRecord) after = record;
  const FkRecord *before = fk_document_find (self, after->kind, after->id);
  g_return_if_fail (before != NULL && before->level == after->level);

  if (!fk_record_equal (before, after))
    change_record (self, before, g_steal_pointer (&after), fk_document_index_of (self, before));
}

void
fk_document_move (FkDocument *self, gconstpointer record, guint index)
{
  const FkRecord *named = record;
  const FkRecord *moved = fk_document_find (self, named->kind, named->id);
  index = MIN (index, list_of (self, moved->kind, moved->level)->len - 1);
  if (index != fk_document_index_of (self, moved))
    change_record (self, moved, fk_record_ref (moved), index);
}

void
fk_document_remove (FkDocument *self, gconstpointer record)
{
  const FkRecord *removed = record;
  g_return_if_fail (fk_document_find (self, removed->kind, removed->id) != NULL);

  for (FkKind kind = 0; fk_kind_is_owner (removed->kind) && kind < FK_N_KINDS; kind++) {
    const GPtrArray *members = list_of (self, kind, removed->id);
    while (members->len > 0)
      change_record (self, members->pdata[members->len - 1], NULL, 0);
  }
  change_record (self, removed, NULL, 0);
}

/* The smallest area of `grid` that `cells`, put at x and y, would change. */
static FkArea
area_changed (const FkGrid *grid, int x, int y, const FkGrid *cells)
{
  FkArea inside = fk_area_intersect ((FkArea){ x, y, cells->width, cells->height },
                                     (FkArea){ 0, 0, grid->width, grid->height });
  FkPoint least = { G_MAXINT, G_MAXINT };
  FkPoint most = { -1, -1 };
  for (int row = inside.y; row < inside.y + inside.height; row++)
    for (int column = inside.x; column < inside.x + inside.width; column++)
      if (FK_CELL_AT (grid, column, row) != FK_CELL_AT (cells, column - x, row - y)) {
        least = (FkPoint){ MIN (least.x, column), MIN (least.y, row) };
        most = (FkPoint){ MAX (most.x, column), row };
      }
  return most.x < 0 ? (FkArea){ 0 }
                    : (FkArea){ least.x, least.y, most.x - least.x + 1, most.y - least.y + 1 };
}

void
fk_document_paint (FkDocument *self, FkId layer_id, int x, int y, const FkGrid *cells)
{
  const FkLayer *layer = fk_document_find (self, FK_KIND_LAYER, layer_id);
  g_return_if_fail (layer != NULL);

  FkArea area = area_changed (layer->grid, x, y, cells);
  if (area.width == 0)
    return;

  FkChange change = { FK_CHANGE_CELLS, FK_KIND_LAYER, layer_id, layer->record.level, area.x, area.y };
  change.before.cells = fk_grid_crop (layer->grid, area);
  change.after.cells = fk_grid_crop (cells, (FkArea){ area.x - x, area.y - y, area.width, area.height });
  fk_history_perform (self, &change);
}

/* Records are shared. A layer's is copied, since it takes another grid when it is next painted. */
static FkRecord *
detach (const FkRecord *record)
{
  if (record->kind != FK_KIND_LAYER)
    return fk_record_ref (record);

  FkLayer *layer = fk_record_copy (record);
  layer->grid->is_frozen = TRUE;
  return &layer->record;
}

FkDocument *
fk_document_snapshot (FkDocument *self)
{
  FkDocument *copy = g_object_new (FK_TYPE_DOCUMENT, NULL);
  copy->identity = self->identity;
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    GHashTableIter lists;
    gpointer list = NULL;
    g_hash_table_iter_init (&lists, self->tables[kind].lists);
    while (g_hash_table_iter_next (&lists, NULL, &list))
      for (guint i = 0; i < ((GPtrArray *) list)->len; i++)
        fk_document_add (copy, detach (((GPtrArray *) list)->pdata[i]));
    copy->next_ids[kind] = self->next_ids[kind];
  }
  return copy;
}

static gboolean
lists_equal (const GPtrArray *a, const GPtrArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    if (!fk_record_equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return TRUE;
}

gboolean
fk_document_equal (FkDocument *self, FkDocument *other)
{
  g_autoptr (GPtrArray) owners = fk_document_list_owners (self);
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    if (self->next_ids[kind] != other->next_ids[kind]
        || !lists_equal (list_of (self, kind, 0), list_of (other, kind, 0)))
      return FALSE;
    for (guint i = 0; fk_schema_of (kind)->in_level && i < owners->len; i++) {
      FkId owner = ((const FkRecord *) owners->pdata[i])->id;
      if (!lists_equal (list_of (self, kind, owner), list_of (other, kind, owner)))
        return FALSE;
    }
  }
  return TRUE;
}
