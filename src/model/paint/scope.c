#include "model/paint/scope.h"

#include <glib/gi18n.h>

#include "model/paint/layers.h"
#include "model/paint/patch.h"
#include "model/paint/piece-gradients.h"
#include "model/paint/placements.h"
#include "model/paint/stamp.h"

static gboolean
includes_layer (const FkScope *scope, const FkLayer *layer)
{
  if (scope->layers == NULL) {
    FkPoint ratios = fk_layer_ratios (scope->document, layer);
    return !layer->locked && ratios.x == 100 && ratios.y == 100;
  }
  for (guint i = 0; i < scope->layers->len; i++)
    if (g_array_index (scope->layers, FkId, i) == layer->record.id)
      return TRUE;
  return FALSE;
}

GPtrArray *
fk_scope_layers (const FkScope *scope)
{
  GPtrArray *included = g_ptr_array_new_with_free_func (fk_record_unref);
  const GPtrArray *layers = fk_document_list (scope->document, FK_KIND_LAYER, scope->level);
  for (guint i = 0; i < layers->len; i++)
    if (includes_layer (scope, layers->pdata[i]))
      g_ptr_array_add (included, fk_record_ref (layers->pdata[i]));
  return included;
}

GArray *
fk_scope_objects (const FkScope *scope)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (FkId));
  if (!scope->objects || fk_region_is_empty (scope->region))
    return ids;

  const GPtrArray *placements = fk_document_list (scope->document, FK_KIND_PLACEMENT, scope->level);
  for (guint i = 0; i < placements->len; i++) {
    FkResolved object = fk_resolve_placement (scope->document, placements->pdata[i]);
    if (fk_region_holds_object (scope->region, &object))
      g_array_append_val (ids, object.placement->record.id);
  }
  return ids;
}

/* Erases the scope's cells in one layer, and returns them, as large as the region's bounds. */
static FkGrid *
lift (const FkScope *scope, const FkLayer *layer)
{
  FkArea bounds = scope->region->bounds;
  FkGrid *lifted = fk_grid_crop (layer->grid, bounds);
  g_autoptr (FkGrid) left = fk_grid_crop (layer->grid, bounds);
  for (gsize i = 0; i < (gsize) bounds.width * (gsize) bounds.height; i++)
    (scope->region->inside[i] ? left : lifted)->cells[i] = 0;
  fk_document_paint (scope->document, layer->record.id, bounds.x, bounds.y, left);
  return lifted;
}

static gboolean
check_unlocked (const FkScope *scope, const GPtrArray *layers, GError **error)
{
  for (guint i = 0; i < layers->len; i++)
    if (!fk_paint_context_check (
            &(FkPaintContext){ scope->document, ((const FkRecord *) layers->pdata[i])->id }, error))
      return FALSE;
  return TRUE;
}

static gboolean
rearrange (const FkScope *scope, const char *label, FkFlips flips, FkPoint by, GError **error)
{
  FkDocument *document = scope->document;
  g_autoptr (GPtrArray) layers = fk_scope_layers (scope);
  if (!check_unlocked (scope, layers, error))
    return FALSE;
  if (fk_region_is_empty (scope->region) || (flips == FK_FLIP_NONE && by.x == 0 && by.y == 0))
    return TRUE;

  FkArea bounds = scope->region->bounds;
  fk_document_begin (document, label);
  if (scope->objects) {
    FkMapping mapping = { .region = scope->region,
                          .frame = fk_pixels_of_cells (bounds),
                          .flips = flips,
                          .by = { by.x * FK_TILE_SIZE, by.y * FK_TILE_SIZE } };
    FkLevel *level = fk_record_copy (fk_document_find (document, FK_KIND_LEVEL, scope->level));
    fk_gradients_move (scope, &mapping, level);
    fk_mapping_apply (&mapping, document, level);
    fk_document_replace (document, level);
  }
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    g_autoptr (FkGrid) lifted = lift (scope, layer);
    g_autoptr (FkGrid) flipped = fk_stamp_flip (lifted, flips);
    fk_stamp_put (document, layer->record.id, flipped, (FkPoint){ bounds.x + by.x, bounds.y + by.y });
  }
  fk_document_commit (document);
  return TRUE;
}

gboolean
fk_scope_move (const FkScope *scope, FkPoint by, GError **error)
{
  return rearrange (scope, _ ("Move Selection"), FK_FLIP_NONE, by, error);
}

gboolean
fk_scope_flip (const FkScope *scope, FkFlips flips, GError **error)
{
  return rearrange (scope, flips & FK_FLIP_DIAGONAL ? _ ("Turn Selection") : _ ("Flip Selection"), flips,
                    (FkPoint){ 0 }, error);
}

gboolean
fk_scope_erase (const FkScope *scope, GError **error)
{
  g_autoptr (GPtrArray) layers = fk_scope_layers (scope);
  if (!check_unlocked (scope, layers, error))
    return FALSE;

  g_autoptr (GArray) objects = fk_scope_objects (scope);
  fk_document_begin (scope->document, _ ("Erase Selection"));
  for (guint i = 0; !fk_region_is_empty (scope->region) && i < layers->len; i++)
    fk_grid_unref (lift (scope, layers->pdata[i]));
  fk_placements_delete (scope->document, objects);
  fk_document_commit (scope->document);
  return TRUE;
}
