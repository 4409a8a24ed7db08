/* What the designer has chosen: the level, the layers, the tool, the stamp and the selections. */
#include <string.h>

#include "editor/session-private.h"

static gconstpointer
resolve (FkSession *self, FkChosen *choice, FkKind kind, FkId level, FkSessionProperty property)
{
  const FkRecord *record = fk_document_find (self->document, kind, choice->id);
  const GPtrArray *list = fk_document_list (self->document, kind, level);
  if (record == NULL || record->level != level)
    record = list->len > 0 ? list->pdata[MIN (choice->index, list->len - 1)] : NULL;

  FkId id = record != NULL ? record->id : 0;
  if (id != choice->id)
    fk_session_queue_notify (self, property);
  *choice = (FkChosen){ id, record != NULL ? fk_document_index_of (self->document, record) : 0 };
  return record;
}

static void
choose (FkSession *self, FkChosen *choice, FkId id, FkSessionProperty property)
{
  if (choice->id != id)
    fk_session_queue_notify (self, property);
  choice->id = id;
}

const FkLevel *
fk_session_level (FkSession *self)
{
  return resolve (self, &self->level, FK_KIND_LEVEL, 0, PROP_LEVEL);
}

void
fk_session_set_level (FkSession *self, FkId level)
{
  choose (self, &self->level, level, PROP_LEVEL);
}

/* The one most likely to hold the ground: the topmost background layer that can be painted. */
static guint
index_of_main_layer (FkSession *self)
{
  const GPtrArray *layers = fk_document_list (self->document, FK_KIND_LAYER, self->level.id);
  for (guint i = layers->len; i-- > 0;) {
    const FkLayer *layer = layers->pdata[i];
    if (layer->role == FK_LAYER_BACKGROUND && !layer->hidden && !layer->locked)
      return i;
  }
  return 0;
}

const FkLayer *
fk_session_layer (FkSession *self)
{
  fk_session_level (self);
  if (self->level_of_layer != self->level.id)
    self->layer.index = index_of_main_layer (self);
  self->level_of_layer = self->level.id;
  return resolve (self, &self->layer, FK_KIND_LAYER, self->level.id, PROP_LAYER);
}

void
fk_session_set_layer (FkSession *self, FkId layer)
{
  fk_session_select_layers (self, &layer, 1);
}

const FkPalette *
fk_session_palette (FkSession *self)
{
  const FkLevel *level = fk_session_level (self);
  if (level != NULL)
    return fk_document_find (self->document, FK_KIND_PALETTE, level->palette);

  const GPtrArray *palettes = fk_document_list (self->document, FK_KIND_PALETTE, 0);
  return palettes->len > 0 ? palettes->pdata[0] : NULL;
}

const FkObjectType *
fk_session_object_type (FkSession *self)
{
  return resolve (self, &self->object_type, FK_KIND_OBJECT_TYPE, 0, PROP_OBJECT_TYPE);
}

void
fk_session_set_object_type (FkSession *self, FkId type)
{
  choose (self, &self->object_type, type, PROP_OBJECT_TYPE);
}

/* When the chosen one has gone, the last takes its place. */
const FkPrefab *
fk_session_prefab (FkSession *self)
{
  const GPtrArray *prefabs = fk_document_list (self->document, FK_KIND_PREFAB, 0);
  const FkPrefab *found = NULL;
  for (guint i = 0; i < prefabs->len && (found == NULL || found->record.id != self->prefab.id); i++)
    if (((const FkPrefab *) prefabs->pdata[i])->slot == 0)
      found = prefabs->pdata[i];
  choose (self, &self->prefab, found != NULL ? found->record.id : 0, PROP_PREFAB);
  return found;
}

void
fk_session_set_prefab (FkSession *self, FkId prefab)
{
  choose (self, &self->prefab, prefab, PROP_PREFAB);
}

const FkTerrain *
fk_session_terrain_set (FkSession *self)
{
  return resolve (self, &self->terrain_set, FK_KIND_TERRAIN, 0, PROP_TERRAIN_SET);
}

int
fk_session_terrain (FkSession *self)
{
  const FkTerrain *set = fk_session_terrain_set (self);
  return set != NULL ? MIN (self->terrain, (int) g_strv_length (set->terrains)) : 0;
}

void
fk_session_set_terrain (FkSession *self, FkId set, int terrain)
{
  choose (self, &self->terrain_set, set, PROP_TERRAIN_SET);
  if (self->terrain != terrain)
    fk_session_queue_notify (self, PROP_TERRAIN);
  self->terrain = terrain;
}

const FkGradient *
fk_session_gradient (FkSession *self)
{
  const FkLevel *level = fk_session_level (self);
  if (level == NULL || level->gradients->len == 0)
    return NULL;
  return fk_list_item (level->gradients, fk_session_stop (self).gradient);
}

FkStop
fk_session_stop (FkSession *self)
{
  const FkLevel *level = fk_session_level (self);
  if (level == NULL || level->gradients->len == 0)
    return (FkStop){ 0 };
  guint gradient = MIN (self->stop.gradient, level->gradients->len - 1);
  guint n_stops = fk_gradient_n_stops (fk_list_item (level->gradients, gradient));
  return (FkStop){ level->record.id, gradient, MIN (self->stop.stop, MAX (n_stops, 1) - 1) };
}

void
fk_session_set_stop (FkSession *self, FkStop stop)
{
  self->stop = stop;
  fk_session_queue_signal (self, STOP_CHOSEN);
}

const char *
fk_session_tool (FkSession *self)
{
  return self->tool;
}

void
fk_session_set_tool (FkSession *self, const char *tool)
{
  self->tool = g_intern_string (tool);
  fk_session_queue_notify (self, PROP_TOOL);
}

const FkGrid *
fk_session_stamp (FkSession *self)
{
  FkGrid *stamp = self->stamp;
  FkId known = 0;
  for (int i = 0; stamp != NULL && i < stamp->width * stamp->height; i++) {
    FkId tile = fk_cell_tile (stamp->cells[i]);
    if (tile == known || tile == 0)
      continue;
    if (fk_document_find (self->document, FK_KIND_TILE, tile) != NULL)
      known = tile;
    else
      stamp->cells[i] = 0;
  }
  return stamp;
}

void
fk_session_set_stamp (FkSession *self, const FkGrid *stamp)
{
  g_autoptr (FkGrid) previous = self->stamp;
  self->stamp = stamp != NULL ? fk_grid_crop (stamp, (FkArea){ 0, 0, stamp->width, stamp->height }) : NULL;
  if (stamp != NULL)
    g_signal_emit_by_name (self, "stamp-chosen");
  fk_session_queue_notify (self, PROP_STAMP);
}

static const GArray *
drop_missing (FkSession *self, GArray *ids, FkKind kind, FkId level, FkSessionProperty property)
{
  guint kept = 0;
  for (guint i = 0; i < ids->len; i++) {
    const FkRecord *record = fk_document_find (self->document, kind, g_array_index (ids, FkId, i));
    if (record != NULL && record->level == level)
      g_array_index (ids, FkId, kept++) = record->id;
  }
  if (kept < ids->len)
    fk_session_queue_notify (self, property);
  return g_array_set_size (ids, kept);
}

/* `ids` may point into the selection itself. */
static void
select_ids (FkSession *self, GArray **selection, const FkId *ids, guint n_ids, FkSessionProperty property)
{
  if ((*selection)->len == n_ids
      && (n_ids == 0 || memcmp ((*selection)->data, ids, n_ids * sizeof *ids) == 0))
    return;

  g_autoptr (GArray) previous = *selection;
  *selection = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FkId)), ids, n_ids);
  fk_session_queue_notify (self, property);
}

const GArray *
fk_session_selected_tiles (FkSession *self)
{
  return drop_missing (self, self->selected_tiles, FK_KIND_TILE, 0, PROP_SELECTED_TILES);
}

void
fk_session_select_tiles (FkSession *self, const FkId *tiles, guint n_tiles)
{
  select_ids (self, &self->selected_tiles, tiles, n_tiles, PROP_SELECTED_TILES);
}

const GArray *
fk_session_selected_objects (FkSession *self)
{
  fk_session_level (self);
  return drop_missing (self, self->selected_objects, FK_KIND_PLACEMENT, self->level.id,
                       PROP_SELECTED_OBJECTS);
}

void
fk_session_select_objects (FkSession *self, const FkId *placements, guint n_placements)
{
  select_ids (self, &self->selected_objects, placements, n_placements, PROP_SELECTED_OBJECTS);
}

static gboolean
holds_id (const FkId *ids, guint n_ids, FkId id)
{
  for (guint i = 0; i < n_ids; i++)
    if (ids[i] == id)
      return TRUE;
  return FALSE;
}

const GArray *
fk_session_selected_layers (FkSession *self)
{
  fk_session_layer (self);
  const GPtrArray *layers = fk_document_list (self->document, FK_KIND_LAYER, self->level.id);
  g_autofree FkId *ids = g_new (FkId, layers->len + 1);
  guint n_ids = 0;
  for (guint i = 0; i < layers->len; i++) {
    FkId id = ((const FkRecord *) layers->pdata[i])->id;
    if (id == self->layer.id
        || holds_id ((gpointer) self->selected_layers->data, self->selected_layers->len, id))
      ids[n_ids++] = id;
  }
  select_ids (self, &self->selected_layers, ids, n_ids, PROP_SELECTED_LAYERS);
  return self->selected_layers;
}

void
fk_session_select_layers (FkSession *self, const FkId *layers, guint n_layers)
{
  if (n_layers > 0 && !holds_id (layers, n_layers, self->layer.id))
    choose (self, &self->layer, layers[0], PROP_LAYER);
  select_ids (self, &self->selected_layers, layers, n_layers, PROP_SELECTED_LAYERS);
}

FkRegion *
fk_session_selected_cells (FkSession *self)
{
  return self->selected_cells;
}

void
fk_session_select_cells (FkSession *self, FkRegion *cells)
{
  g_autoptr (FkRegion) previous = self->selected_cells;
  self->selected_cells = cells != NULL ? fk_region_ref (cells) : NULL;
  fk_session_queue_notify (self, PROP_SELECTED_CELLS);
}

void
fk_session_resolve_choices (FkSession *self)
{
  fk_session_selected_layers (self);
  fk_session_object_type (self);
  fk_session_prefab (self);
  fk_session_terrain_set (self);
  fk_session_selected_tiles (self);
  fk_session_selected_objects (self);
}

void
fk_session_reset_choices (FkSession *self)
{
  self->level = self->layer = self->object_type = self->prefab = self->terrain_set = (FkChosen){ 0 };
  self->level_of_layer = 0;
  self->terrain = 1;
  self->stop = (FkStop){ 0 };
  self->tool = g_intern_static_string ("stamp");
  g_clear_pointer (&self->stamp, fk_grid_unref);
  g_clear_pointer (&self->selected_cells, fk_region_unref);
  g_array_set_size (self->selected_layers, 0);
  g_array_set_size (self->selected_tiles, 0);
  g_array_set_size (self->selected_objects, 0);
}
