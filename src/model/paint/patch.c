#include "model/paint/patch.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/paint/stamp.h"

static const FkLayer *
layer_of (const FkPaintContext *context)
{
  return fk_document_find (context->document, FK_KIND_LAYER, context->layer);
}

gboolean
fk_paint_context_check (const FkPaintContext *context, GError **error)
{
  const FkLayer *layer = layer_of (context);
  if (layer->locked)
    return fk_fail (error, FK_ERROR_UNSUPPORTED, _ ("Layer \"%s\" is locked. Unlock it, or choose another."),
                    layer->name);
  return TRUE;
}

const FkGrid *
fk_paint_context_grid (const FkPaintContext *context)
{
  return layer_of (context)->grid;
}

FkArea
fk_paint_context_area (const FkPaintContext *context)
{
  return (FkArea){ 0, 0, fk_paint_context_grid (context)->width, fk_paint_context_grid (context)->height };
}

FkPatch *
fk_patch_new (const FkPaintContext *context, const FkRegion *region)
{
  g_autoptr (FkRegion) on_layer = fk_region_clip (region, fk_paint_context_area (context));
  FkPatch *patch = g_new (FkPatch, 1);
  patch->region = fk_region_is_empty (context->selection)
                      ? g_steal_pointer (&on_layer)
                      : fk_region_combine (on_layer, context->selection, FK_SELECT_INTERSECT);
  patch->cells = fk_grid_new (patch->region->bounds.width, patch->region->bounds.height);
  return patch;
}

FkPatch *
fk_patch_new_from_grid (const FkPaintContext *context, const FkGrid *grid, FkPoint corner)
{
  g_autoptr (FkRegion) occupied = fk_region_new_occupied (grid, corner);
  FkPatch *patch = fk_patch_new (context, occupied);
  fk_grid_put (patch->cells, corner.x - patch->region->bounds.x, corner.y - patch->region->bounds.y, grid);
  for (int i = 0; i < patch->cells->width * patch->cells->height; i++)
    if (patch->cells->cells[i] == FK_ERASE)
      patch->cells->cells[i] = 0;
  return patch;
}

void
fk_patch_free (FkPatch *patch)
{
  fk_region_unref (patch->region);
  fk_grid_unref (patch->cells);
  g_free (patch);
}

gboolean
fk_patch_apply (const FkPatch *patch, const FkPaintContext *context, const char *label, GError **error)
{
  if (!fk_paint_context_check (context, error))
    return FALSE;

  FkArea bounds = patch->region->bounds;
  g_autoptr (FkGrid) after = fk_grid_crop (fk_paint_context_grid (context), bounds);
  for (gsize i = 0; i < (gsize) bounds.width * (gsize) bounds.height; i++)
    if (patch->region->inside[i])
      after->cells[i] = patch->cells->cells[i];
  if (!fk_stamp_check_tiles (context->document, after, error))
    return FALSE;

  fk_document_begin (context->document, label);
  fk_document_paint (context->document, context->layer, bounds.x, bounds.y, after);
  fk_document_commit (context->document);
  return TRUE;
}

/* Multiplying by odd numbers and folding the high bits down leaves no stripes between neighbours. */
guint
fk_random_at (guint32 seed, int x, int y, guint n)
{
  guint32 mixed = seed * 0x9e3779b1U + (guint32) x * 0x85ebca6bU + (guint32) y * 0xc2b2ae35U;
  for (int round = 0; round < 2; round++)
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6dU;
  return (guint) ((guint64) mixed * n >> 32);
}
