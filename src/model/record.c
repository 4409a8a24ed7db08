#include "model/record.h"

#include "model/records.h"

const FkSchema *
fk_schema_of (FkKind kind)
{
  static const FkSchema *const schemas[FK_N_KINDS] = {
    [FK_KIND_PROJECT] = &fk_project_schema,     [FK_KIND_PALETTE] = &fk_palette_schema,
    [FK_KIND_SHEET] = &fk_sheet_schema,         [FK_KIND_TERRAIN] = &fk_terrain_schema,
    [FK_KIND_PROFILE] = &fk_profile_schema,     [FK_KIND_TILE] = &fk_tile_schema,
    [FK_KIND_SPRITE] = &fk_sprite_schema,       [FK_KIND_OBJECT_TYPE] = &fk_object_type_schema,
    [FK_KIND_LEVEL] = &fk_level_schema,         [FK_KIND_LAYER] = &fk_layer_schema,
    [FK_KIND_PLACEMENT] = &fk_placement_schema, [FK_KIND_DISMISSAL] = &fk_dismissal_schema,
    [FK_KIND_PRESET] = &fk_preset_schema,       [FK_KIND_PREFAB] = &fk_prefab_schema,
  };
  return schemas[kind];
}

static const FkSchema *
schema_of_record (gconstpointer record)
{
  return fk_schema_of (((const FkRecord *) record)->kind);
}

gpointer
fk_record_new (FkKind kind)
{
  FkRecord *record = g_atomic_rc_box_alloc0 (fk_schema_of (kind)->size);
  record->kind = kind;
  fk_schema_init (fk_schema_of (kind), record);
  return record;
}

gpointer
fk_record_copy (gconstpointer record)
{
  gpointer copy = g_atomic_rc_box_alloc (schema_of_record (record)->size);
  fk_schema_copy (schema_of_record (record), record, copy);
  return copy;
}

gpointer
fk_record_ref (gconstpointer record)
{
  return g_atomic_rc_box_acquire ((gpointer) record);
}

static void
clear_record (gpointer record)
{
  fk_schema_clear (schema_of_record (record), record);
}

void
fk_record_unref (gpointer record)
{
  g_atomic_rc_box_release_full (record, clear_record);
}

gboolean
fk_record_equal (gconstpointer a, gconstpointer b)
{
  const FkRecord *first = a;
  const FkRecord *second = b;
  return first->kind == second->kind && first->id == second->id && first->level == second->level
         && fk_schema_equal (schema_of_record (a), a, b);
}

void
fk_set_text (char **field, const char *text)
{
  char *valid = g_utf8_make_valid (text, -1);
  g_free (*field);
  *field = valid;
}
