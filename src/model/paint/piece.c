#include "model/paint/piece.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/art/edit.h"
#include "model/paint/piece-gradients.h"
#include "model/paint/placements.h"
#include "model/paint/stamp.h"
#include "model/references.h"
#include "model/render/surfaces.h"

FkPiece *
fk_piece_new (FkDocument *document, const FkPieceSource *source)
{
  FkPiece *piece = g_atomic_rc_box_new (FkPiece);
  *piece = (FkPiece){ document, fk_document_list (document, FK_KIND_PREFAB, 0)->pdata[0], *source };
  return piece;
}

FkPiece *
fk_piece_ref (const FkPiece *piece)
{
  return g_atomic_rc_box_acquire ((FkPiece *) piece);
}

static void
clear_piece (gpointer piece)
{
  g_object_unref (((FkPiece *) piece)->document);
}

void
fk_piece_unref (FkPiece *piece)
{
  g_atomic_rc_box_release_full (piece, clear_piece);
}

/* A piece in the making. Its records keep the ids that they have in the project. */
typedef struct {
  FkDocument *project;
  FkDocument *own;
  FkId prefab;
  GQueue unread; /* its records whose references have not been followed yet */
} Builder;

/* Takes `copy`. A sheet belongs with its file, and stays behind. */
static void
add_copy (Builder *builder, gpointer copy)
{
  FkRecord *record = copy;
  fk_record_forget_sheet (record);
  if (record->level != 0)
    record->level = builder->prefab;
  fk_document_add (builder->own, record);
  g_queue_push_tail (&builder->unread, record);
}

/* Takes `prefab`. */
static Builder
start_piece (FkDocument *project, FkPrefab *prefab)
{
  Builder builder = { project, fk_document_new (), fk_document_next_id (project, FK_KIND_PREFAB) };
  FkProject *settings = fk_record_copy (fk_document_project (project));
  g_strfreev (settings->sources);
  settings->sources = g_new0 (char *, 1);
  fk_document_replace (builder.own, settings);
  prefab->record.id = builder.prefab;
  add_copy (&builder, prefab);
  return builder;
}

static FkId
add_referent (FkKind kind, FkId id, gpointer data)
{
  Builder *builder = data;
  if (kind < FK_KIND_LEVEL && fk_document_find (builder->own, kind, id) == NULL) {
    const FkRecord *record = fk_document_find (builder->project, kind, id);
    if (record != NULL)
      add_copy (builder, fk_record_copy (record));
  }
  return id;
}

static void
add_profile (Builder *builder, FkSurface surface)
{
  const FkProfile *profile = fk_surface_is_profile (surface)
                                 ? fk_profile_find (builder->project, fk_surface_profile (surface))
                                 : NULL;
  if (profile != NULL)
    add_referent (FK_KIND_PROFILE, profile->record.id, builder);
}

static FkPiece *
finish_piece (Builder *builder, FkId level, FkPoint corner)
{
  while (!g_queue_is_empty (&builder->unread)) {
    FkRecord *record = g_queue_pop_head (&builder->unread);
    fk_record_map_references (builder->project, record, add_referent, builder);
    if (record->kind == FK_KIND_TILE)
      add_profile (builder, (FkSurface) ((const FkTile *) record)->surface);
  }
  return fk_piece_new (builder->own,
                       &(FkPieceSource){ fk_document_identity (builder->project), level, corner });
}

static FkPrefab *
prefab_for (FkDocument *document, FkId level, FkArea cells)
{
  FkPrefab *prefab = fk_record_new (FK_KIND_PREFAB);
  prefab->width = cells.width;
  prefab->height = cells.height;
  prefab->palette = ((const FkLevel *) fk_document_find (document, FK_KIND_LEVEL, level))->palette;
  return prefab;
}

/* Takes `cells`. */
static void
add_layer (Builder *builder, const FkLayer *layer, FkGrid *cells)
{
  FkLayer *copy = fk_record_copy (layer);
  fk_grid_unref (copy->grid);
  copy->grid = cells;
  copy->locked = FALSE;
  add_copy (builder, copy);
}

static gboolean
is_empty_in (const FkLayer *layer, const FkRegion *region)
{
  g_autoptr (FkGrid) cells = fk_stamp_capture (layer->grid, region);
  return fk_stamp_is_empty (cells);
}

static gboolean
is_other_state_in (const FkLayer *layer, const FkRegion *region)
{
  return layer->role == FK_LAYER_OTHER_STATE && !is_empty_in (layer, region);
}

/* Empty ones are left out, but for one whose other state is taken, which must stay on top of it. */
static void
add_layers (Builder *builder, const GPtrArray *layers, const FkRegion *region)
{
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    if (!is_empty_in (layer, region)
        || (i + 1 < layers->len && is_other_state_in (layers->pdata[i + 1], region)))
      add_layer (builder, layer, fk_stamp_capture (layer->grid, region));
  }
}

/* A point that an object has from its type goes along only if it lies among the `cells`. */
static void
add_placements (Builder *builder, const GPtrArray *placements, FkArea cells)
{
  FkArea pixels = fk_pixels_of_cells (cells);
  FkMapping mapping = { .by = { -pixels.x, -pixels.y } };
  for (guint i = 0; i < placements->len; i++) {
    FkPlacement *copy = fk_record_copy (placements->pdata[i]);
    const FkObjectType *type = fk_document_find (builder->project, FK_KIND_OBJECT_TYPE, copy->type);
    for (FkPointIter point = { type, copy }; fk_point_iter_next (&point);)
      if (fk_area_contains (pixels, point.at.x, point.at.y))
        fk_point_iter_set (&point, copy, point.at);
    fk_mapping_map_placement (&mapping, builder->project, copy);
    add_copy (builder, copy);
  }
}

static gpointer
fail_as_empty (GError **error)
{
  fk_fail (error, FK_ERROR_NOT_FOUND, _ ("The selection holds nothing. Select some tiles or objects first."));
  return NULL;
}

FkPiece *
fk_piece_copy (const FkScope *scope, GError **error)
{
  const FkLevel *level = fk_document_find (scope->document, FK_KIND_LEVEL, scope->level);
  g_autoptr (FkRegion) region = fk_region_clip (scope->region, (FkArea){ 0, 0, level->width, level->height });
  if (fk_region_is_empty (region))
    return fail_as_empty (error);
  FkScope inside = *scope;
  inside.region = region;

  FkPrefab *prefab = prefab_for (scope->document, scope->level, region->bounds);
  if (scope->objects)
    fk_gradients_copy (&inside, prefab);
  Builder builder = start_piece (scope->document, prefab);

  g_autoptr (GPtrArray) layers = fk_scope_layers (scope);
  add_layers (&builder, layers, region);
  g_autoptr (GArray) ids = fk_scope_objects (scope);
  g_autoptr (GPtrArray) placements = fk_placements_copy (scope->document, ids);
  add_placements (&builder, placements, region->bounds);

  g_autoptr (FkPiece) piece =
      finish_piece (&builder, scope->level, (FkPoint){ region->bounds.x, region->bounds.y });
  if (placements->len == 0 && fk_piece_list (piece, FK_KIND_LAYER)->len == 0)
    return fail_as_empty (error);
  return g_steal_pointer (&piece);
}

FkPiece *
fk_piece_cut (const FkScope *scope, GError **error)
{
  g_autoptr (FkPiece) piece = fk_piece_copy (scope, error);
  if (piece == NULL)
    return NULL;

  const FkLevel *level = fk_document_find (scope->document, FK_KIND_LEVEL, scope->level);
  FkPieceSource *source = &piece->source;
  source->was_cut = TRUE;
  source->has_start = scope->objects && fk_region_holds_start (scope->region, level);
  source->old_start = (FkPoint){ level->start_x, level->start_y };
  source->start = (FkPoint){ level->start_x - source->corner.x * FK_TILE_SIZE,
                             level->start_y - source->corner.y * FK_TILE_SIZE };

  FkScope cells = *scope;
  cells.objects = FALSE;
  fk_document_begin (scope->document, _ ("Cut"));
  gboolean erased = fk_scope_erase (&cells, error);
  const GPtrArray *placements = fk_piece_list (piece, FK_KIND_PLACEMENT);
  for (guint i = placements->len; erased && i-- > 0;)
    fk_edit_remove (scope->document, "", FK_KIND_PLACEMENT, ((const FkRecord *) placements->pdata[i])->id);
  fk_document_commit (scope->document);
  return erased ? g_steal_pointer (&piece) : NULL;
}

FkPiece *
fk_piece_of_objects (FkDocument *document, const GArray *ids)
{
  g_autoptr (GPtrArray) placements = fk_placements_copy (document, ids);
  if (placements->len == 0)
    return NULL;

  FkArea box = fk_placements_bounds (document, placements);
  FkArea cells = fk_area_between (
      (FkPoint){ fk_cell_of_pixel (box.x), fk_cell_of_pixel (box.y) },
      (FkPoint){ fk_cell_of_pixel (box.x + box.width - 1), fk_cell_of_pixel (box.y + box.height - 1) });
  cells.width = MIN (cells.width, FK_MAX_LEVEL_SIZE);
  cells.height = MIN (cells.height, FK_MAX_LEVEL_SIZE);

  FkId level = ((const FkRecord *) placements->pdata[0])->level;
  Builder builder = start_piece (document, prefab_for (document, level, cells));
  add_placements (&builder, placements, cells);
  return finish_piece (&builder, level, (FkPoint){ cells.x, cells.y });
}

FkPiece *
fk_piece_of_prefab (FkDocument *document, FkId id)
{
  const FkPrefab *prefab = fk_document_find (document, FK_KIND_PREFAB, id);
  if (prefab == NULL)
    return NULL;

  Builder builder = start_piece (document, fk_record_copy (prefab));
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, id);
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    add_layer (&builder, layer, fk_grid_crop (layer->grid, (FkArea){ 0, 0, prefab->width, prefab->height }));
  }
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, id);
  for (guint i = 0; i < placements->len; i++)
    add_copy (&builder, fk_record_copy (placements->pdata[i]));
  return finish_piece (&builder, 0, (FkPoint){ 0 });
}

static FkPrefab *
flip_prefab (const FkPrefab *prefab, const FkMapping *mapping)
{
  FkPrefab *flipped = fk_record_copy (prefab);
  if (mapping->flips & FK_FLIP_DIAGONAL) {
    flipped->width = prefab->height;
    flipped->height = prefab->width;
    fk_list_clear (flipped->gradients, &fk_gradient_schema);
  }
  for (guint i = 0; i < flipped->gradients->len; i++)
    fk_mapping_map_stops (mapping, fk_list_item (flipped->gradients, i), 0, G_MAXINT, flipped->height);
  return flipped;
}

FkPiece *
fk_piece_flip (const FkPiece *piece, FkFlips flips)
{
  FkMapping mapping = { .frame = fk_pixels_of_cells (
                            (FkArea){ 0, 0, piece->prefab->width, piece->prefab->height }),
                        .flips = flips };
  FkDocument *document = fk_document_snapshot (piece->document);
  fk_document_replace (document, flip_prefab (piece->prefab, &mapping));

  const GPtrArray *layers = fk_piece_list (piece, FK_KIND_LAYER);
  for (guint i = 0; i < layers->len; i++) {
    FkLayer *layer = fk_record_copy (layers->pdata[i]);
    g_autoptr (FkGrid) old = layer->grid;
    layer->grid = fk_stamp_flip (old, flips);
    fk_document_replace (document, layer);
  }
  const GPtrArray *placements = fk_piece_list (piece, FK_KIND_PLACEMENT);
  for (guint i = 0; i < placements->len; i++) {
    FkPlacement *placement = fk_record_copy (placements->pdata[i]);
    fk_mapping_map_placement (&mapping, document, placement);
    fk_document_replace (document, placement);
  }

  FkPieceSource source = piece->source;
  source.is_flipped = TRUE;
  source.start = fk_mapping_map_feet (&mapping, source.start);
  return fk_piece_new (document, &source);
}

FkTransfer *
fk_piece_start_transfer (const FkPiece *piece, FkDocument *document, FkId palette)
{
  gboolean is_home = piece->source.document == fk_document_identity (document);
  FkId drawn_in = piece->prefab->palette;
  if (is_home && fk_document_find (document, FK_KIND_PALETTE, drawn_in) != NULL)
    palette = drawn_in;
  FkTransfer *transfer = fk_transfer_new (piece->document, document, is_home);
  fk_transfer_match_colours (transfer, drawn_in, palette, FALSE);
  return transfer;
}
