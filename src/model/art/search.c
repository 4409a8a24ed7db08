#include "model/art/search.h"

#include "model/objects.h"

typedef struct {
  FkDocument *document;
  FkKind kind;
  GHashTable *ids;
  void (*found) (FkUse use, gpointer data);
  gpointer data;
} Search;

static gboolean
is_sought (const Search *search, FkKind kind, FkId id)
{
  return kind == search->kind && id != 0 && g_hash_table_contains (search->ids, GUINT_TO_POINTER (id));
}

static gboolean
grid_uses (const Search *search, const FkGrid *grid)
{
  for (int i = 0; grid != NULL && i < grid->width * grid->height; i++)
    if (is_sought (search, FK_KIND_TILE, fk_cell_tile (grid->cells[i])))
      return TRUE;
  return FALSE;
}

static gboolean
fields_use (const Search *search, const FkSchema *schema, gconstpointer instance)
{
  for (const FkField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    if (field->type == FK_FIELD_REF
        && is_sought (search, field->refers_to, FK_FIELD_VALUE (FkId, instance, field)))
      return TRUE;
    if (field->type == FK_FIELD_GRID && grid_uses (search, FK_FIELD_VALUE (FkGrid *, instance, field)))
      return TRUE;
    const GArray *list = field->type == FK_FIELD_LIST ? FK_FIELD_VALUE (GArray *, instance, field) : NULL;
    for (guint i = 0; list != NULL && i < list->len; i++)
      if (fields_use (search, field->item, fk_list_item (list, i)))
        return TRUE;
  }
  return FALSE;
}

/* A parameter's kind, and not the schema, says that its value is a tile. */
static gboolean
parameters_use (const Search *search, const FkRecord *record)
{
  const FkPlacement *placement = record->kind == FK_KIND_PLACEMENT ? (const FkPlacement *) record : NULL;
  const FkObjectType *type = placement != NULL
                                 ? fk_document_find (search->document, FK_KIND_OBJECT_TYPE, placement->type)
                                 : (const FkObjectType *) record;
  for (guint i = 0; i < type->parameters->len; i++) {
    const FkParameter *parameter = fk_list_item (type->parameters, i);
    const FkSetting *setting =
        placement != NULL ? fk_placement_find_setting (placement, parameter->name) : NULL;
    if (is_sought (search, fk_parameter_refers_to (parameter->kind),
                   (FkId) (setting != NULL ? setting->value : parameter->value)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
record_uses (const Search *search, const FkRecord *record)
{
  /* An object also uses the sprite that it has from its type. */
  if (record->kind == FK_KIND_PLACEMENT && search->kind == FK_KIND_SPRITE) {
    const FkSprite *sprite = fk_resolve_placement (search->document, (const FkPlacement *) record).sprite;
    return sprite != NULL && is_sought (search, FK_KIND_SPRITE, sprite->record.id);
  }
  if ((record->kind == FK_KIND_PLACEMENT || record->kind == FK_KIND_OBJECT_TYPE)
      && parameters_use (search, record))
    return TRUE;
  return !is_sought (search, record->kind, record->id)
         && fields_use (search, fk_schema_of (record->kind), record);
}

static void
search_layer (const Search *search, const FkLayer *layer)
{
  FkId last_tile = 0;
  gboolean matches = FALSE;
  for (int y = 0; search->kind == FK_KIND_TILE && y < layer->grid->height; y++)
    for (int x = 0; x < layer->grid->width; x++) {
      FkId tile = fk_cell_tile (FK_CELL_AT (layer->grid, x, y));
      if (tile != last_tile)
        matches = is_sought (search, FK_KIND_TILE, tile);
      last_tile = tile;
      if (matches)
        search->found ((FkUse){ FK_KIND_LAYER, layer->record.level, layer->record.id, { x, y } },
                       search->data);
    }
}

/* By ids and not by places in lists, so that a use keeps its place in the order when it is gone. Level 0
 * wraps round to come last. */
static int
compare_uses (FkUse a, FkUse b)
{
  const guint keys[][2] = {
    { a.level - 1, b.level - 1 },
    { a.kind, b.kind },
    { a.id, b.id },
    { (guint) a.cell.y, (guint) b.cell.y },
    { (guint) a.cell.x, (guint) b.cell.x },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i][0] != keys[i][1])
      return keys[i][0] < keys[i][1] ? -1 : 1;
  return 0;
}

static FkUse
use_by (const FkRecord *record)
{
  return (FkUse){ record->kind, record->level, record->id };
}

static int
compare_records (gconstpointer a, gconstpointer b)
{
  return compare_uses (use_by (*(const FkRecord *const *) a), use_by (*(const FkRecord *const *) b));
}

/* Calls `found` for each use, in order. */
static void
search_all (FkDocument *document, FkKind kind, const GArray *ids, void (*found) (FkUse use, gpointer data),
            gpointer data)
{
  g_autoptr (GHashTable) sought = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < ids->len; i++)
    g_hash_table_add (sought, GUINT_TO_POINTER (g_array_index (ids, FkId, i)));
  Search search = { .document = document, .kind = kind, .ids = sought, .found = found, .data = data };

  g_autoptr (GPtrArray) users = g_ptr_array_new ();
  for (FkKind each = 0; each < FK_N_KINDS; each++) {
    g_autoptr (GPtrArray) records = fk_document_list_all (document, each);
    for (guint i = 0; i < records->len; i++)
      if (each == FK_KIND_LAYER || record_uses (&search, records->pdata[i]))
        g_ptr_array_add (users, records->pdata[i]);
  }
  g_ptr_array_sort (users, compare_records);

  for (guint i = 0; i < users->len; i++)
    if (use_by (users->pdata[i]).kind == FK_KIND_LAYER)
      search_layer (&search, users->pdata[i]);
    else
      found (use_by (users->pdata[i]), data);
}

static void
add_to_groups (FkUse use, gpointer data)
{
  GArray *groups = data;
  FkUseGroup *last = groups->len > 0 ? &g_array_index (groups, FkUseGroup, groups->len - 1) : NULL;
  if (last != NULL && last->first.kind == use.kind && last->first.level == use.level
      && (last->first.id == use.id || use.kind == FK_KIND_PLACEMENT))
    last->count++;
  else
    g_array_append_vals (groups, &(FkUseGroup){ use, 1 }, 1);
}

GArray *
fk_uses_find (FkDocument *document, FkKind kind, const GArray *ids)
{
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (FkUseGroup));
  search_all (document, kind, ids, add_to_groups, groups);
  return groups;
}

guint
fk_uses_count (FkDocument *document, FkKind kind, const GArray *ids)
{
  return fk_uses_step (document, kind, ids, (FkUse){ 0 }, FK_USE_SAME).total;
}

typedef struct {
  FkUse from;
  guint total;
  FkUsePosition first, before, same, after, last;
} Neighbours;

static void
note_neighbour (FkUse use, gpointer data)
{
  Neighbours *near = data;
  near->last = (FkUsePosition){ use, ++near->total };
  if (near->total == 1)
    near->first = near->last;
  if (near->after.number != 0)
    return;
  int order = near->from.id != 0 ? compare_uses (use, near->from) : 1;
  *(order < 0 ? &near->before : order == 0 ? &near->same : &near->after) = near->last;
}

FkUsePosition
fk_uses_step (FkDocument *document, FkKind kind, const GArray *ids, FkUse from, FkUseStep step)
{
  Neighbours near = { .from = from };
  search_all (document, kind, ids, note_neighbour, &near);

  FkUsePosition position = near.same;
  if (step == FK_USE_NEXT)
    position = near.after.number != 0 ? near.after : near.first;
  else if (step == FK_USE_PREVIOUS)
    position = near.before.number != 0 ? near.before : near.last;
  if (position.number == 0)
    position.use = from;
  position.total = near.total;
  return position;
}
