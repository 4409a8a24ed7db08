/* The game art that a level of Firkin's own export lists. Its properties refer to a type by name, to a sprite
 * by its tile set, and to a tile by its key. */
#include <glib/gi18n.h>

#include "import/builder/build.h"
#include "model/art/edit.h"

static FkId
find_tile (const FkImportScene *scene, const char *key)
{
  for (guint i = 0; i < scene->tiles->len; i++) {
    const FkSceneTile *tile = scene->tiles->pdata[i];
    if (g_strcmp0 (tile->key, key) == 0 && tile->block != NULL)
      return fk_cell_tile (tile->block->cells[0]);
  }
  return 0;
}

static FkId
find (const FkBuild *build, FkKind kind, const char *value)
{
  if (kind == FK_KIND_TILE)
    return find_tile (build->scene, value);
  if (kind == FK_KIND_SPRITE)
    return fk_build_find_exported_sprite (build->scene, value);
  const FkTypeDraft *draft = g_hash_table_lookup (build->types, value);
  return draft != NULL ? draft->type->record.id : 0;
}

/* Returns whether the item has its art, which is its first field. */
static gboolean
link_item (const FkBuild *build, const FkField *list, guint index, gpointer item)
{
  const FkSchema *schema = list->item;
  for (const FkField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    g_autofree char *name = g_strdup_printf ("firkin.level.%s.%u.%s", list->name, index, field->name);
    const char *value = fk_properties_find (build->scene->properties, name);
    if (field->type != FK_FIELD_REF || value == NULL)
      continue;
    FK_FIELD_VALUE (FkId, item, field) = find (build, field->refers_to, value);
    if (FK_FIELD_VALUE (FkId, item, field) == 0)
      fk_notices_add (build->scene->notices,
                      _ ("The property %s=\"%s\" refers to art that the map does not have, and is left out."),
                      name, value);
  }
  return FK_FIELD_VALUE (FkId, item, schema->fields) != 0;
}

void
fk_build_game_art (FkBuild *build, FkId id)
{
  static const char *const lists[] = { "game_types", "game_sprites", "game_tiles" };
  FkLevel *level = fk_edit_copy (build->document, FK_KIND_LEVEL, id);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    const FkField *field = fk_field_named (&fk_level_schema, lists[i]);
    GArray *list = FK_FIELD_VALUE (GArray *, level, field);
    for (guint at = list->len; at-- > 0;)
      if (!link_item (build, field, at, fk_list_item (list, at)))
        fk_list_remove (list, field->item, at);
  }
  fk_document_replace (build->document, level);
}
