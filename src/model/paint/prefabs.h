/* Editing the project's prefabs and stored stamps. Each edit is one undo step, or a part of the open gesture.
 * Rename a prefab with fk_edit_rename(), and paint it with fk_piece_of_prefab() and fk_piece_paste(). */
#pragma once

#include "model/paint/piece.h"

/* A `name` that is NULL, empty or taken gets a number. Returns 0 if the project is full. */
FkId fk_prefab_add (FkDocument *document, const FkPiece *piece, const char *name, GError **error);
void fk_prefab_delete (FkDocument *document, FkId prefab);

/* A stored stamp is a prefab of one layer with a `slot`, from 1 to FK_STAMP_SLOTS. Lists of prefabs leave
 * those out. An empty stamp clears the slot. `palette` is that of the level in view. */
gboolean fk_stamp_store (FkDocument *document, int slot, const FkGrid *stamp, FkId palette, GError **error);
FkGrid *fk_stamp_recall (FkDocument *document, int slot); /* a copy, or NULL */
