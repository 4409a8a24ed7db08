/* Composing a level's picture for the canvas and the minimap. The work grows with the pixels asked for, and
 * not with the level: a small picture is made from small tiles, and a smaller one from every nth cell. */
#pragma once

#include "editor/pixels.h"
#include "model/paint/patch.h"
#include "model/target.h"

typedef struct {
  FkId level;
  int shrink; /* a pixel stands for 2^shrink map pixels each way */
  FkWireframe wireframe;
  gboolean objects;
  FkId highlighted_layer; /* the others are faint; or 0 */
  const FkTarget *target; /* whose colours and gradients to show, or NULL for the palette's own */
  int camera_y;           /* where gradients that are fixed to the view begin */
  const FkPatch *pending; /* shown as if painted in `pending_layer`; or NULL */
  FkId pending_layer;
} FkScene;

typedef struct FkComposer FkComposer;

FkComposer *fk_composer_new (FkDocument *document);
void fk_composer_free (FkComposer *self);
/* Tell it of every change. Returns whether pictures of `level` may now differ, beyond the change's cells. */
gboolean fk_composer_note_change (FkComposer *self, const FkChange *change, FkId level);
/* Fitting colours surveys the level, so cells that a gesture changes count only once it has ended. Returns
 * whether pictures of the scene now differ from those of the last. */
gboolean fk_composer_update_colours (FkComposer *self, const FkScene *scene);
/* Returns whether an animation has moved on. */
gboolean fk_composer_set_tick (FkComposer *self, guint64 tick);

/* The pixels that `cells` cells come to. */
int fk_composed_length (const FkScene *scene, int cells);
/* Fills `pixels` with opaque ARGB for an area of cells inside the level; `stride` is in pixels. Returns
 * whether any of it is animated. Nothing is, at the smallest sizes. */
gboolean fk_composer_draw (FkComposer *self, const FkScene *scene, FkArea cells, guint32 *pixels, int stride);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkComposer, fk_composer_free)
