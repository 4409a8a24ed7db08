/* How objects are drawn, and what of that only the packer can know. */
#include <glib/gi18n.h>

#include "pack/packer.h"

static gboolean
is_opaque (const FkPicture *picture)
{
  for (gsize i = 0; i < (gsize) picture->width * (gsize) picture->height; i++)
    if (picture->pixels[i] == FK_CLEAR)
      return FALSE;
  return TRUE;
}

/* Going unrestored is safe only if every frame paints over the same whole words. */
static gboolean
can_be_scenery (const FkResolved *object)
{
  const FkSprite *sprite = object->sprite;
  const FkFrame *first = &g_array_index (sprite->frames, FkFrame, 0);
  int left = object->box.x
             + (object->placement->mirrored ? sprite->width - first->x - first->picture->width : first->x);
  if (object->motion != FK_MOTION_STILL || left % FK_TILE_SIZE != 0
      || first->picture->width % FK_TILE_SIZE != 0)
    return FALSE;

  for (const FkFrame *frame = first; frame < first + sprite->frames->len; frame++)
    if (frame->x != first->x || frame->y != first->y || frame->picture->width != first->picture->width
        || frame->picture->height != first->picture->height || !is_opaque (frame->picture))
      return FALSE;
  return TRUE;
}

static FkPlotter
plotter_of (const FkPacker *packer, const FkResolved *object)
{
  if (object->plotter != FK_PLOTTER_SCENERY)
    return object->plotter;
  if (object->type == NULL || object->sprite == NULL || object->placement == NULL)
    return FK_PLOTTER_NORMAL;
  if (can_be_scenery (object))
    return FK_PLOTTER_SCENERY;

  fk_notices_add (packer->notices,
                  _ ("Some \"%s\" objects use the normal plotter. Scenery must be still, opaque, a multiple "
                     "of 16 pixels wide, and placed on the tile columns."),
                  object->type->name);
  return FK_PLOTTER_NORMAL;
}

FkPackLook
fk_pack_look (const FkPacker *packer, const FkResolved *object)
{
  gboolean has_shadow = object->type != NULL && object->type->casts_shadow;
  gboolean is_mirrored = object->placement != NULL && object->placement->mirrored;
  gboolean prefers_hardware =
      object->type != NULL && object->type->prefers_hardware && packer->options->target->has_sprites;
  return (FkPackLook){
    fk_be16 (object->sprite != NULL ? fk_document_index_of (packer->document, object->sprite) : FK_NONE),
    fk_be16 (plotter_of (packer, object)),
    fk_be16 ((guint) object->priority),
    fk_be16 ((has_shadow ? FK_LOOK_SHADOW : 0) | (is_mirrored ? FK_LOOK_MIRRORED : 0)
             | (prefers_hardware ? FK_LOOK_HARDWARE : 0)),
  };
}
