#include "model/paint/prefabs.h"

#include <glib/gi18n.h>

#include "model/art/edit.h"
#include "model/paint/layers.h"
#include "model/paint/placements.h"
#include "model/paint/splice.h"
#include "model/paint/stamp.h"

static void
clear_stray_links (FkDocument *document, FkId prefab)
{
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, prefab);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (FkId));
  for (guint i = 0; i < placements->len; i++)
    g_array_append_val (ids, ((const FkRecord *) placements->pdata[i])->id);
  fk_placements_clear_stray_links (document, ids);
}

FkId
fk_prefab_add (FkDocument *document, const FkPiece *piece, const char *name, GError **error)
{
  if (!fk_layers_check_room (document, (int) fk_document_n_cells (piece->document), error))
    return 0;

  g_autofree char *typed = g_strstrip (g_strdup (name != NULL ? name : ""));
  g_autoptr (FkPrefab) prefab = fk_record_copy (piece->prefab);
  prefab->slot = 0;
  fk_set_text (&prefab->name, *typed != '\0' ? typed : "Prefab 1");
  const FkLevel *first = fk_document_list (document, FK_KIND_LEVEL, 0)->pdata[0];

  fk_document_begin (document, _ ("Make Prefab"));
  g_autoptr (FkTransfer) transfer = fk_piece_start_transfer (piece, document, first->palette);
  FkId id = fk_transfer_reserve_owner (transfer, &prefab->record);
  fk_transfer_add_owner (transfer, &prefab->record);
  if (!fk_transfer_finish (transfer, NULL, error)) {
    fk_document_abandon (document);
    return 0;
  }
  clear_stray_links (document, id);
  fk_document_commit (document);
  return id;
}

void
fk_prefab_delete (FkDocument *document, FkId prefab)
{
  fk_edit_remove (document, _ ("Delete Prefab"), FK_KIND_PREFAB, prefab);
}

/* 0 if the slot is empty. */
static FkId
prefab_in_slot (FkDocument *document, int slot)
{
  const GPtrArray *prefabs = fk_document_list (document, FK_KIND_PREFAB, 0);
  for (guint i = 0; i < prefabs->len; i++)
    if (((const FkPrefab *) prefabs->pdata[i])->slot == slot)
      return ((const FkRecord *) prefabs->pdata[i])->id;
  return 0;
}

static void
add_stamp (FkDocument *document, int slot, const FkGrid *stamp, FkId palette)
{
  FkPrefab *prefab = fk_record_new (FK_KIND_PREFAB);
  prefab->slot = slot;
  prefab->width = stamp->width;
  prefab->height = stamp->height;
  prefab->palette = palette;

  FkLayer *layer = fk_record_new (FK_KIND_LAYER);
  layer->record.level = fk_document_add (document, prefab);
  layer->grid = fk_grid_crop (stamp, (FkArea){ 0, 0, stamp->width, stamp->height });
  fk_document_add (document, layer);
}

gboolean
fk_stamp_store (FkDocument *document, int slot, const FkGrid *stamp, FkId palette, GError **error)
{
  g_return_val_if_fail (slot >= 1 && slot <= FK_STAMP_SLOTS, FALSE);
  gboolean is_empty = fk_stamp_is_empty (stamp);
  if (!is_empty
      && (!fk_stamp_check_tiles (document, stamp, error)
          || !fk_level_check_size (stamp->width, stamp->height, error)
          || !fk_layers_check_room (document, stamp->width * stamp->height, error)))
    return FALSE;

  fk_document_begin (document, _ ("Store Stamp"));
  fk_prefab_delete (document, prefab_in_slot (document, slot));
  if (!is_empty)
    add_stamp (document, slot, stamp, palette);
  fk_document_commit (document);
  return TRUE;
}

FkGrid *
fk_stamp_recall (FkDocument *document, int slot)
{
  FkId prefab = prefab_in_slot (document, slot);
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, prefab);
  if (layers->len == 0)
    return NULL;
  const FkGrid *grid = ((const FkLayer *) layers->pdata[0])->grid;
  return fk_grid_crop (grid, (FkArea){ 0, 0, grid->width, grid->height });
}
