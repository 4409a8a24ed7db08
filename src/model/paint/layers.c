#include "model/paint/layers.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/art/edit.h"
#include "model/paint/patch.h"

static char *
distinct_name (const GPtrArray *layers, const char *wanted)
{
  g_autoptr (GPtrArray) taken = g_ptr_array_new ();
  for (guint i = 0; i < layers->len; i++)
    g_ptr_array_add (taken, ((const FkLayer *) layers->pdata[i])->name);
  return fk_distinct_name (wanted, taken);
}

gboolean
fk_layers_check_room (FkDocument *document, int more_cells, GError **error)
{
  return (gint64) fk_document_n_cells (document) + more_cells <= FK_MAX_PROJECT_CELLS
         || fk_fail (
             error, FK_ERROR_LIMIT,
             _ ("A project holds up to %d cells in all its layers. Delete some layers or levels first."),
             FK_MAX_PROJECT_CELLS);
}

FkPoint
fk_layer_ratios (FkDocument *document, const FkLayer *layer)
{
  const FkPoint with_map = { 100, 100 };
  if (layer->role != FK_LAYER_PARALLAX)
    return with_map;

  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, layer->record.level);
  const FkLayer *lowest = layer;
  for (guint i = fk_document_index_of (document, layer); i-- > 0;) {
    const FkLayer *below = layers->pdata[i];
    if (fk_layer_has_surfaces (below))
      return with_map;
    if (fk_layer_is_shown (below))
      lowest = below;
  }
  return (FkPoint){ lowest->ratio_x, lowest->ratio_y };
}

/* Takes `added`, and gives it cells of its own, since a layer's cells change in place. */
static FkId
insert_above (FkDocument *document, FkLayer *added, const FkLayer *below, const char *label, GError **error)
{
  g_autoptr (FkLayer) layer = added;
  const FkLevel *level = fk_document_find (document, FK_KIND_LEVEL, layer->record.level);
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, level->record.id);
  if (layers->len >= FK_MAX_LAYERS) {
    fk_fail (error, FK_ERROR_LIMIT, _ ("Level \"%s\" has %d layers, which is the limit. Delete one first."),
             level->name, FK_MAX_LAYERS);
    return 0;
  }
  if (!fk_layers_check_room (document, level->width * level->height, error))
    return 0;

  g_autofree char *name = distinct_name (layers, layer->name);
  fk_set_text (&layer->name, name);
  g_autoptr (FkGrid) shared = layer->grid;
  layer->grid = shared != NULL ? fk_grid_crop (shared, (FkArea){ 0, 0, level->width, level->height })
                               : fk_grid_new (level->width, level->height);

  guint index = below != NULL ? fk_document_index_of (document, below) + 1 : layers->len;
  fk_document_begin (document, label);
  FkId id = fk_document_insert (document, g_steal_pointer (&layer), index);
  fk_document_commit (document);
  return id;
}

FkId
fk_layer_add (FkDocument *document, FkId level, FkId below, const char *name, GError **error)
{
  g_autofree char *numbered =
      g_strdup_printf ("Layer %u", fk_document_list (document, FK_KIND_LAYER, level)->len + 1);
  FkLayer *layer = fk_record_new (FK_KIND_LAYER);
  layer->record.level = level;
  fk_set_text (&layer->name, name != NULL && name[0] != '\0' ? name : numbered);
  return insert_above (document, layer, fk_document_find (document, FK_KIND_LAYER, below), _ ("Add Layer"),
                       error);
}

FkId
fk_layer_copy (FkDocument *document, FkId layer, GError **error)
{
  const FkLayer *original = fk_document_find (document, FK_KIND_LAYER, layer);
  FkLayer *copy = fk_record_copy (original);
  copy->record.id = 0;
  copy->sheet = 0; /* only the original follows its picture */
  return insert_above (document, copy, original, _ ("Duplicate Layer"), error);
}

void
fk_layer_reorder (FkDocument *document, FkId layer, guint index)
{
  fk_document_begin (document, _ ("Reorder Layers"));
  fk_document_move (document, fk_document_find (document, FK_KIND_LAYER, layer), index);
  fk_document_commit (document);
}

gboolean
fk_layer_delete (FkDocument *document, FkId layer, GError **error)
{
  const FkLayer *doomed = fk_document_find (document, FK_KIND_LAYER, layer);
  if (!fk_paint_context_check (&(FkPaintContext){ document, layer }, error))
    return FALSE;
  if (fk_document_list (document, FK_KIND_LAYER, doomed->record.level)->len == 1)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("\"%s\" is the level's only layer. Add another before deleting it."), doomed->name);
  fk_edit_remove (document, _ ("Delete Layer"), FK_KIND_LAYER, layer);
  return TRUE;
}
