/* Editing a level's list of layers. Each call is one undo step, or a part of the open gesture.
 * To rename, hide or lock a layer or give it a role, replace its record. */
#pragma once

#include "model/document.h"

/* Refuses what would take the project past FK_MAX_PROJECT_CELLS, since it could not be saved. */
gboolean fk_layers_check_room (FkDocument *document, int more_cells, GError **error);

/* How far it scrolls each way, in percent of the camera's way: 100, unless it is in the back playfield. */
FkPoint fk_layer_ratios (FkDocument *document, const FkLayer *layer);

/* Just above the layer `below`, or on top if that is 0. A `name` that is NULL, empty or taken gets a number.
 * Returns 0 if the level or the project is full. */
FkId fk_layer_add (FkDocument *document, FkId level, FkId below, const char *name, GError **error);
/* Just above the original. */
FkId fk_layer_copy (FkDocument *document, FkId layer, GError **error);
/* `index` counts from the bottom. */
void fk_layer_reorder (FkDocument *document, FkId layer, guint index);
/* Refuses a locked layer, and a level's last. */
gboolean fk_layer_delete (FkDocument *document, FkId layer, GError **error);
