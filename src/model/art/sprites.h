/* Edits to sprites, each one gesture.
 * When a cut runs again, cycles follow their frames: to identical pixels first, and then to whatever lies
 * in the same part of the sheet. */
#pragma once

#include "base/report.h"
#include "model/document.h"

/* The picture that it is cut from. NULL if there is none, or if `sprite` is NULL. */
const FkPicture *fk_sprite_sheet (FkDocument *document, const FkSprite *sprite);

/* A sprite cut from a sheet that has its picture, as fk_cutter_guess() sees fit. Returns 0 on failure. */
FkId fk_sprites_add (FkDocument *document, FkId sheet, const char *name, GError **error);
FkId fk_sprites_duplicate (FkDocument *document, FkId sprite);
/* Types that showed it become data only, and placements go back to their type's. */
void fk_sprites_delete (FkDocument *document, FkId sprite);

/* Takes `sprite`, an edited copy of one in the document, and runs its cut. Where rectangles or islands
 * now need a box of another size, the box follows. */
gboolean fk_sprites_set_cut (FkDocument *document, FkSprite *sprite, GError **error);

/* Rectangles start as the frames that were found before, and give way to the whole sheet again after. */
gboolean fk_sprites_set_cut_mode (FkDocument *document, FkId sprite, FkCutMode mode, GError **error);

/* An empty cycle, under the first of the play-test's names that is free. Returns its index. */
guint fk_sprites_add_cycle (FkDocument *document, FkId sprite);
/* Replaces a cycle, or adds one if `index` is their number. */
gboolean fk_sprites_set_cycle (FkDocument *document, FkId sprite, guint index, const FkCycle *cycle,
                               GError **error);
void fk_sprites_remove_cycle (FkDocument *document, FkId sprite, guint index);

/* A cycle's frames as people type them: "0-3, 2, 1". A range may run backwards. */
GArray *fk_frames_parse (const char *text, GError **error);
char *fk_frames_format (const GArray *frames);
