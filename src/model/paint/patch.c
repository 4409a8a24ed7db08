#include "model/paint/patch.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/paint/stamp.h"

static const FkLayer *
layer_of (const FkEasel *easel)
{
  return fk_document_find (easel->document, FK_KIND_LAYER, easel->layer);
}

gboolean
fk_easel_check (const FkEasel *easel, GError **error)
{
  const FkLayer *layer = layer_of (easel);
  if (layer->locked)
    return fk_fail (error, FK_ERROR_UNSUPPORTED, _ ("Layer \"%s\" is locked. Unlock it, or choose another."),
                    layer->name);
  return TRUE;
}

const FkGrid *
fk_easel_grid (const FkEasel *easel)
{
  return layer_of (easel)->grid;
}

FkArea
fk_easel_area (const FkEasel *easel)
{
  return (FkArea){ 0, 0, fk_easel_grid (easel)->width, fk_easel_grid (easel)->height };
}

FkPatch *
fk_patch_new (const FkEasel *easel, const FkRegion *region)
{
  g_autoptr (FkRegion) on_layer = fk_region_clip (region, fk_easel_area (easel));
  FkPatch *patch = g_new (FkPatch, 1);
  patch->region = fk_region_is_empty (easel->selection)
                      ? g_steal_pointer (&on_layer)
                      : fk_region_combine (on_layer, easel->selection, FK_SELECT_INTERSECT);
  patch->cells = fk_grid_new (patch->region->bounds.width, patch->region->bounds.height);
  return patch;
}

FkPatch *
fk_patch_new_from_grid (const FkEasel *easel, const FkGrid *grid, FkPoint corner)
{
  g_autoptr (FkRegion) occupied = fk_region_new_occupied (grid, corner);
  FkPatch *patch = fk_patch_new (easel, occupied);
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
fk_patch_apply (const FkPatch *patch, const FkEasel *easel, const char *label, GError **error)
{
  if (!fk_easel_check (easel, error))
    return FALSE;

  FkArea bounds = patch->region->bounds;
  g_autoptr (FkGrid) after = fk_grid_crop (fk_easel_grid (easel), bounds);
  for (gsize i = 0; i < (gsize) bounds.width * (gsize) bounds.height; i++)
    if (patch->region->inside[i])
      after->cells[i] = patch->cells->cells[i];
  if (!fk_stamp_check_tiles (easel->document, after, error))
    return FALSE;

  fk_document_begin (easel->document, label);
  fk_document_paint (easel->document, easel->layer, bounds.x, bounds.y, after);
  fk_document_commit (easel->document);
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
