#include <glib/gi18n.h>

#include "model/paint/layers.h"
#include "model/paint/patch.h"
#include "model/paint/piece-gradients.h"
#include "model/paint/placements.h"
#include "model/paint/stamp.h"

static gboolean
does_same_job (const FkLayer *a, const FkLayer *b)
{
  return a->role == b->role && a->hidden == b->hidden
         && (a->role != FK_LAYER_FOREGROUND || a->priority == b->priority);
}

static gboolean
is_among (const GArray *ids, FkId id)
{
  for (guint i = 0; i < ids->len; i++)
    if (g_array_index (ids, FkId, i) == id)
      return TRUE;
  return FALSE;
}

/* The very layer that it was copied from, or one of its name and role; else 0. */
static FkId
find_namesake (const FkLayer *wanted, const GPtrArray *layers, const GArray *matched, gboolean is_home)
{
  FkId found = 0;
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    if (is_among (matched, layer->record.id))
      continue;
    if (is_home && layer->record.id == wanted->record.id)
      return layer->record.id;
    if (found == 0 && layer->role == wanted->role && g_str_equal (layer->name, wanted->name))
      found = layer->record.id;
  }
  return found;
}

/* The first free one above `below` that keeps the piece's layers in their order; else 0. */
static FkId
find_stand_in (const FkLayer *wanted, const GPtrArray *layers, const GArray *matched, FkId below)
{
  gboolean is_above = below == 0;
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    if (is_above && is_among (matched, layer->record.id))
      break;
    if (is_above && !layer->locked && does_same_job (layer, wanted))
      return layer->record.id;
    if (is_above && wanted->role == FK_LAYER_OTHER_STATE)
      break;
    is_above |= layer->record.id == below;
  }
  return 0;
}

GArray *
fk_piece_match_layers (const FkPiece *piece, const FkPasteTarget *target)
{
  const GPtrArray *wanted = fk_piece_list (piece, FK_KIND_LAYER);
  GArray *matched = g_array_new (FALSE, TRUE, sizeof (FkId));
  if (target->layer != 0 && wanted->len == 1 && fk_piece_list (piece, FK_KIND_PLACEMENT)->len == 0)
    return g_array_append_val (matched, target->layer);

  const GPtrArray *layers = fk_document_list (target->document, FK_KIND_LAYER, target->level);
  gboolean is_home = piece->source.document == fk_document_identity (target->document);
  FkId *ids = (FkId *) g_array_set_size (matched, wanted->len)->data;
  for (guint i = 0; i < wanted->len; i++)
    ids[i] = find_namesake (wanted->pdata[i], layers, matched, is_home);
  FkId below = 0;
  for (guint i = 0; i < wanted->len; i++) {
    if (ids[i] == 0)
      ids[i] = find_stand_in (wanted->pdata[i], layers, matched, below);
    if (ids[i] != 0)
      below = ids[i];
  }
  return matched;
}

static guint
index_of_nth (FkDocument *document, const GArray *ids, guint n)
{
  return fk_document_index_of (document,
                               fk_document_find (document, FK_KIND_LAYER, g_array_index (ids, FkId, n)));
}

/* Where the nth of the piece's layers goes in the level's list, if it must be added: as high as its
 * neighbours allow, unless its meaning depends on what lies just below it. */
static guint
place_for_layer (FkDocument *document, const FkLayer *layer, const GArray *ids, guint n)
{
  if (n > 0 && (layer->role == FK_LAYER_PARALLAX || layer->role == FK_LAYER_OTHER_STATE))
    return index_of_nth (document, ids, n - 1) + 1;
  if (layer->role == FK_LAYER_PARALLAX)
    return 0;
  for (guint i = n + 1; i < ids->len; i++)
    if (g_array_index (ids, FkId, i) != 0)
      return index_of_nth (document, ids, i);
  return G_MAXUINT;
}

static FkId
add_layer_like (const FkPasteTarget *target, const FkLayer *model, guint index, GError **error)
{
  FkDocument *document = target->document;
  FkId id = fk_layer_add (document, target->level, 0, model->name, error);
  if (id == 0)
    return 0;

  FkLayer *layer = fk_record_copy (fk_document_find (document, FK_KIND_LAYER, id));
  layer->role = model->role;
  layer->priority = model->priority;
  layer->ratio_x = model->ratio_x;
  layer->ratio_y = model->ratio_y;
  layer->hidden = model->hidden;
  fk_document_replace (document, layer);
  fk_layer_reorder (document, id, index);
  return id;
}

static gboolean
paste_layers (const FkPiece *piece, const FkPasteTarget *target, FkTransfer *transfer, GError **error)
{
  const GPtrArray *layers = fk_piece_list (piece, FK_KIND_LAYER);
  g_autoptr (GArray) ids = fk_piece_match_layers (piece, target);
  for (guint i = 0; i < layers->len; i++) {
    g_autoptr (FkLayer) layer = fk_record_copy (layers->pdata[i]);
    FkId *id = &g_array_index (ids, FkId, i);
    if (*id == 0)
      *id = add_layer_like (target, layer, place_for_layer (target->document, layer, ids, i), error);
    if (*id == 0 || !fk_paint_context_check (&(FkPaintContext){ target->document, *id }, error))
      return FALSE;
    fk_transfer_translate (transfer, layer);
    fk_stamp_put (target->document, *id, layer->grid, target->corner);
  }
  return TRUE;
}

static gboolean
is_source_level (const FkPiece *piece, const FkPasteTarget *target)
{
  return piece->source.document == fk_document_identity (target->document)
         && piece->source.level == target->level;
}

/* In the level that it came from, a point outside the piece still marks the place that it did. */
static void
restore_outside_points (const FkPiece *piece, const FkPlacement *original, FkPlacement *copy)
{
  FkArea own = fk_pixels_of_cells ((FkArea){ 0, 0, piece->prefab->width, piece->prefab->height });
  FkMapping back = { .by = { piece->source.corner.x * FK_TILE_SIZE, piece->source.corner.y * FK_TILE_SIZE } };
  const FkObjectType *type = fk_document_find (piece->document, FK_KIND_OBJECT_TYPE, original->type);
  for (FkPointIter point = { type, original }; fk_point_iter_next (&point);)
    if (point.is_own && !fk_area_contains (own, point.at.x, point.at.y))
      fk_point_iter_set (&point, copy, fk_mapping_map_point (&back, point.at));
}

/* Copies of those that land on the map. */
static GPtrArray *
position_placements (const FkPiece *piece, const FkPasteTarget *target, const FkMapping *mapping)
{
  const FkLevel *level = fk_document_find (target->document, FK_KIND_LEVEL, target->level);
  FkArea map = fk_pixels_of_cells ((FkArea){ 0, 0, level->width, level->height });
  const GPtrArray *originals = fk_piece_list (piece, FK_KIND_PLACEMENT);
  GPtrArray *copies = g_ptr_array_new_with_free_func (fk_record_unref);
  for (guint i = 0; i < originals->len; i++) {
    g_autoptr (FkPlacement) copy = fk_record_copy (originals->pdata[i]);
    fk_mapping_map_placement (mapping, piece->document, copy);
    if (is_source_level (piece, target) && !piece->source.is_flipped)
      restore_outside_points (piece, originals->pdata[i], copy);
    if (fk_area_intersect (fk_resolve_placement (piece->document, copy).box, map).width > 0)
      g_ptr_array_add (copies, g_steal_pointer (&copy));
  }
  return copies;
}

/* Undoing may have put it back already, or have gone back to before it was made. */
static gboolean
comes_back (const FkPiece *piece, FkDocument *document, const FkRecord *record, FkId first_new)
{
  return piece->source.was_cut && piece->source.document == fk_document_identity (document)
         && record->id < first_new && fk_document_find (document, record->kind, record->id) == NULL;
}

static gboolean
paste_placements (const FkPiece *piece, const FkPasteTarget *target, const FkMapping *mapping,
                  FkTransfer *transfer, GArray *ids, GError **error)
{
  g_autoptr (GPtrArray) copies = position_placements (piece, target, mapping);
  if (!fk_placements_check_room (target->document, target->level, copies->len, error))
    return FALSE;

  FkId first_new = fk_document_next_id (target->document, FK_KIND_PLACEMENT);
  for (guint i = 0; i < copies->len; i++) {
    const FkRecord *copy = copies->pdata[i];
    FkId id = comes_back (piece, target->document, copy, first_new) ? fk_transfer_keep_id (transfer, copy)
                                                                    : fk_transfer_reserve (transfer, copy);
    g_array_append_val (ids, id);
  }
  for (guint i = 0; i < copies->len; i++) {
    FkRecord *copy = copies->pdata[i];
    fk_transfer_translate (transfer, copy);
    copy->level = target->level;
    fk_document_add (target->document, fk_record_ref (copy));
  }
  return TRUE;
}

/* A start that was cut goes with the first paste, after which it is no longer where the cut left it. */
static void
paste_start (const FkPiece *piece, const FkMapping *mapping, FkLevel *level)
{
  const FkPieceSource *source = &piece->source;
  if (level->start_x != source->old_start.x || level->start_y != source->old_start.y)
    return;
  FkPoint start = fk_mapping_map_feet (mapping, source->start);
  level->start_x = CLAMP (start.x, 0, level->width * FK_TILE_SIZE - 1);
  level->start_y = CLAMP (start.y, 0, level->height * FK_TILE_SIZE);
}

GArray *
fk_piece_paste (const FkPiece *piece, const FkPasteTarget *target, FkTransferCounts *added, GError **error)
{
  FkDocument *document = target->document;
  FkMapping mapping = { .by = { target->corner.x * FK_TILE_SIZE, target->corner.y * FK_TILE_SIZE } };
  FkLevel *level = fk_record_copy (fk_document_find (document, FK_KIND_LEVEL, target->level));

  fk_document_begin (document, _ ("Paste"));
  g_autoptr (FkTransfer) transfer = fk_piece_start_transfer (piece, document, level->palette);
  fk_gradients_paste (piece, transfer, document, level, target->corner.y);
  if (piece->source.has_start && is_source_level (piece, target))
    paste_start (piece, &mapping, level);
  fk_document_replace (document, level);

  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (FkId));
  if (!paste_layers (piece, target, transfer, error)
      || !paste_placements (piece, target, &mapping, transfer, ids, error)
      || !fk_transfer_finish (transfer, added, error)) {
    fk_document_abandon (document);
    return NULL;
  }
  fk_placements_clear_stray_links (document, ids);
  fk_document_commit (document);
  return g_steal_pointer (&ids);
}
