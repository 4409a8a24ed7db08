/* A level of one layer, written and compared as rows of text: "." is an empty cell, and 1-9 and a-z are
 * tile ids, whatever their flips. */
#pragma once

#include "model/paint/patch.h"
#include "support/support.h"

typedef struct {
  FkPaintContext context;
  FkId level;
} Scene;

/* As large as `rows`. It has no tiles yet. */
Scene scene_new_bare (const char *rows);
/* With tiles 1 to 9, which have no surface. */
Scene scene_new (const char *rows);
void scene_clear (Scene *scene);

/* The scene takes the region. */
void scene_select (Scene *scene, FkRegion *selection);
/* Takes the patch, which must be accepted. */
void scene_apply (Scene *scene, FkPatch *patch);
void scene_lock (Scene *scene);

FkGrid *stamp_new (const char *rows);
void assert_layer (const Scene *scene, const char *rows);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, scene_clear)
