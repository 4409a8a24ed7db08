#include "model/game-art.h"

#include "model/objects.h"
#include "model/rules/rules.h"
#include "model/rules/spawns.h"

static void
add_id (GHashTable *ids, FkId id)
{
  g_hash_table_add (ids, GUINT_TO_POINTER (id));
}

static gboolean
has_id (GHashTable *ids, FkId id)
{
  return g_hash_table_contains (ids, GUINT_TO_POINTER (id));
}

static FkId
sprite_of_type (FkDocument *document, FkId id)
{
  const FkObjectType *type = fk_document_find (document, FK_KIND_OBJECT_TYPE, id);
  return type != NULL ? type->sprite : 0;
}

/* In the project's order. */
static GPtrArray *
sprites_among (FkDocument *document, GHashTable *ids)
{
  const GPtrArray *all = fk_document_list (document, FK_KIND_SPRITE, 0);
  GPtrArray *sprites = g_ptr_array_new ();
  for (guint i = 0; g_hash_table_size (ids) > 0 && i < all->len; i++)
    if (has_id (ids, ((const FkRecord *) all->pdata[i])->id))
      g_ptr_array_add (sprites, all->pdata[i]);
  return sprites;
}

/* Adds the types that a level places, and the sprites that its placements set for themselves. */
static void
find_placed (FkDocument *document, const FkLevel *level, GHashTable *types, GHashTable *sprites)
{
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  /* Every level is searched after each stroke, and this saves nearly every look-up. */
  FkId found[256] = { 0 };
  for (guint i = 0; i < placements->len; i++) {
    const FkPlacement *placement = placements->pdata[i];
    if (found[placement->type % G_N_ELEMENTS (found)] != placement->type)
      add_id (types, placement->type);
    found[placement->type % G_N_ELEMENTS (found)] = placement->type;
    if (placement->sprite != 0)
      add_id (sprites, placement->sprite);
  }
}

static gboolean
any_type_brings_others (FkDocument *document)
{
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++) {
    const FkObjectType *type = types->pdata[i];
    if (type->shot != 0 || type->explosion != 0 || type->rules->len > 0)
      return TRUE;
  }
  return FALSE;
}

typedef struct {
  GHashTable *brought;
  GArray *waiting; /* FkId */
} Bringer;

static void
bring (const Bringer *self, FkId type)
{
  if (type != 0 && g_hash_table_add (self->brought, GUINT_TO_POINTER (type)))
    g_array_append_val (self->waiting, type);
}

static void
bring_spawned (const FkRuleSite *site, const FkRule *rule, gpointer self)
{
  for (guint i = 0; i < rule->actions->len; i++)
    if (g_array_index (rule->actions, FkAction, i).verb == FK_DO_SPAWN)
      bring (self, g_array_index (rule->actions, FkAction, i).type);
}

/* Adds a type's shot and explosion and what its rules spawn, and theirs in turn. */
static void
add_brought_types (FkDocument *document, FkId id, GHashTable *brought)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (FkId));
  Bringer self = { brought, g_array_append_val (waiting, id) };
  for (guint i = 0; i < waiting->len; i++) {
    const FkObjectType *type =
        fk_document_find (document, FK_KIND_OBJECT_TYPE, g_array_index (waiting, FkId, i));
    if (type == NULL)
      continue;
    bring (&self, type->shot);
    bring (&self, type->explosion);
    fk_site_each_rule (&(FkRuleSite){ document, &type->record }, bring_spawned, &self);
  }
}

/* `types` are those that the level lists. */
static void
add_what_types_bring (FkDocument *document, const FkLevel *level, GHashTable *types)
{
  g_autoptr (GHashTable) owners = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) own_sprites = g_hash_table_new (NULL, NULL);
  const FkObjectType *hero = fk_resolve_hero (document, level).type;
  find_placed (document, level, owners, own_sprites);
  if (hero != NULL)
    add_id (owners, hero->record.id);

  GHashTableIter iter;
  gpointer id = NULL;
  for (g_hash_table_iter_init (&iter, types); g_hash_table_iter_next (&iter, &id, NULL);)
    g_hash_table_add (owners, id);
  for (g_hash_table_iter_init (&iter, owners); g_hash_table_iter_next (&iter, &id, NULL);)
    add_brought_types (document, GPOINTER_TO_UINT (id), types);
}

GPtrArray *
fk_level_listed_sprites (FkDocument *document, const FkLevel *level)
{
  g_autoptr (GHashTable) types = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < level->game_types->len; i++)
    add_id (types, g_array_index (level->game_types, FkId, i));
  g_autoptr (GPtrArray) spawned = fk_level_spawned_types (document, level);
  for (guint i = 0; i < spawned->len; i++)
    add_id (types, ((const FkRecord *) spawned->pdata[i])->id);
  if (any_type_brings_others (document))
    add_what_types_bring (document, level, types);

  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < level->game_sprites->len; i++)
    add_id (listed, g_array_index (level->game_sprites, FkId, i));
  GHashTableIter iter;
  gpointer id = NULL;
  for (g_hash_table_iter_init (&iter, types); g_hash_table_iter_next (&iter, &id, NULL);)
    add_id (listed, sprite_of_type (document, GPOINTER_TO_UINT (id)));
  return sprites_among (document, listed);
}

GPtrArray *
fk_level_unlisted_sprites (FkDocument *document, const FkLevel *level)
{
  const GPtrArray *sprites = fk_document_list (document, FK_KIND_SPRITE, 0);
  if (level->listed_only || !level->has_hero || sprites->len == 0)
    return g_ptr_array_new ();

  g_autoptr (GHashTable) placed_here = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) placed_elsewhere = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) owned = g_hash_table_new (NULL, NULL);
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++) {
    const FkLevel *other = levels->pdata[i];
    find_placed (document, other, other->record.id == level->record.id ? placed_here : placed_elsewhere,
                 owned);
  }

  g_autoptr (GHashTable) unlisted = g_hash_table_new (NULL, NULL);
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++) {
    const FkObjectType *type = types->pdata[i];
    add_id (owned, type->sprite);
    if (has_id (placed_here, type->record.id) || !has_id (placed_elsewhere, type->record.id))
      add_id (unlisted, type->sprite);
  }
  for (guint i = 0; i < sprites->len; i++)
    if (!has_id (owned, ((const FkRecord *) sprites->pdata[i])->id))
      add_id (unlisted, ((const FkRecord *) sprites->pdata[i])->id);
  return sprites_among (document, unlisted);
}

/* Returns whether it has such a parameter. */
static gboolean
add_parameter_tiles (FkDocument *document, FkResolved object, GPtrArray *tiles)
{
  gboolean has_one = FALSE;
  for (guint i = 0; i < object.type->parameters->len; i++) {
    const FkParameter *parameter = fk_list_item (object.type->parameters, i);
    if (parameter->kind != FK_PARAMETER_TILE)
      continue;
    gconstpointer tile =
        fk_document_find (document, FK_KIND_TILE, (FkId) fk_resolved_value (&object, parameter).x);
    if (tile != NULL && !g_ptr_array_find (tiles, tile, NULL))
      g_ptr_array_add (tiles, (gpointer) tile);
    has_one = TRUE;
  }
  return has_one;
}

GPtrArray *
fk_level_parameter_tiles (FkDocument *document, const FkLevel *level)
{
  GPtrArray *tiles = g_ptr_array_new ();
  gboolean any_has_one = FALSE;
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++)
    any_has_one |= add_parameter_tiles (document, (FkResolved){ .type = types->pdata[i] }, tiles);
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  for (guint i = 0; any_has_one && i < placements->len; i++)
    add_parameter_tiles (document, fk_resolve_placement (document, placements->pdata[i]), tiles);
  return tiles;
}

void
fk_game_tile_cells (const FkGameTile *tile, FkCell cells[FK_GAME_TILE_LAYERS])
{
  cells[0] = fk_cell (tile->over, FK_FLIP_NONE);
  cells[1] = fk_cell (tile->tile, (FkFlips) tile->flips);
}

char *
fk_game_tile_name (FkDocument *document, const FkGameTile *tile)
{
  const FkTile *art = fk_document_find (document, FK_KIND_TILE, tile->tile);
  const char *name = *tile->name != '\0' ? tile->name : art->name;
  return *name != '\0' ? g_strdup (name) : g_strdup_printf ("%u", tile->tile);
}

void
fk_level_clear_game_art (FkLevel *level)
{
  g_array_set_size (level->game_types, 0);
  g_array_set_size (level->game_sprites, 0);
  fk_list_clear (level->game_tiles, &fk_game_tile_schema);
}
