#include "model/references.h"

typedef struct {
  FkReferenceMap map;
  gpointer data;
} Walk;

static void
map_id (const Walk *walk, FkKind kind, FkId *id)
{
  FkId mapped = *id != 0 ? walk->map (kind, *id, walk->data) : 0;
  if (mapped != *id)
    *id = mapped;
}

static void
map_field (const FkField *field, gpointer holder, gpointer walk)
{
  FkId *id = &FK_FIELD_VALUE (FkId, holder, field);
  gboolean was_set = *id != 0;
  map_id (walk, field->refers_to, id);
  /* In a rule, 0 has a meaning of its own. It must say that it names something gone, and not do something
   * else. */
  if (was_set && *id == 0 && field->may_dangle)
    *id = FK_MAX_ID;
}

static void
map_cells (const FkField *field, gpointer holder, gpointer data)
{
  const Walk *walk = data;
  FkGrid *grid = FK_FIELD_VALUE (FkGrid *, holder, field);
  FkId tile = 0;
  FkId mapped = 0;
  for (gsize i = 0; i < (gsize) grid->width * (gsize) grid->height; i++) {
    FkCell cell = grid->cells[i];
    if (cell == 0)
      continue;
    if (fk_cell_tile (cell) != tile) {
      tile = fk_cell_tile (cell);
      mapped = walk->map (FK_KIND_TILE, tile, walk->data);
    }
    if (mapped != tile)
      grid->cells[i] = fk_cell (mapped, fk_cell_flips (cell));
  }
}

static void
map_value (const Walk *walk, const FkParameter *parameter, int *value)
{
  if (parameter != NULL && fk_parameter_refers_to (parameter->kind) != FK_N_KINDS)
    map_id (walk, fk_parameter_refers_to (parameter->kind), (FkId *) value);
}

static void
map_settings (const Walk *walk, FkPlacement *placement, const FkObjectType *type)
{
  for (guint i = 0; i < placement->settings->len; i++) {
    FkSetting *setting = fk_list_item (placement->settings, i);
    map_value (walk, fk_object_type_find_parameter (type, setting->name), &setting->value);
  }
}

static void
map_defaults (const Walk *walk, FkObjectType *type)
{
  for (guint i = 0; i < type->parameters->len; i++) {
    FkParameter *parameter = fk_list_item (type->parameters, i);
    map_value (walk, parameter, &parameter->value);
  }
}

void
fk_record_map_references (FkDocument *document, gpointer record, FkReferenceMap map, gpointer data)
{
  Walk walk = { map, data };
  FkKind kind = ((const FkRecord *) record)->kind;
  if (kind == FK_KIND_PLACEMENT)
    map_settings (&walk, record,
                  fk_document_find (document, FK_KIND_OBJECT_TYPE, ((const FkPlacement *) record)->type));
  else if (kind == FK_KIND_OBJECT_TYPE)
    map_defaults (&walk, record);
  else if (kind == FK_KIND_LAYER)
    fk_schema_visit (fk_schema_of (kind), record, FK_FIELD_GRID, map_cells, &walk);
  fk_schema_visit (fk_schema_of (kind), record, FK_FIELD_REF, map_field, &walk);
}

void
fk_record_forget_sheet (gpointer record)
{
  const FkSchema *schema = fk_schema_of (((const FkRecord *) record)->kind);
  for (const FkField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    if (!g_str_has_prefix (field->name, "sheet") && !g_str_has_prefix (field->name, "cut"))
      continue;
    if (field->type == FK_FIELD_LIST)
      g_array_set_size (FK_FIELD_VALUE (GArray *, record, field), 0);
    else
      FK_FIELD_VALUE (int, record, field) = field->initial;
  }
}
