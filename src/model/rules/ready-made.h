/* Ready-made parts of a game. They are ordinary types, objects, layers and levels with ordinary rules, so the
 * designer can change all of them afterwards. Each call is one undo step, and changes nothing if it refuses.
 */
#pragma once

#include "model/document.h"

typedef enum {
  FK_READY_EXIT,
  FK_READY_DOOR, /* and its key */
  FK_READY_GATE, /* and its switch */
  FK_READY_CHECKPOINT,
  FK_READY_BLOCK, /* that breaks */
  FK_READY_CAMERA_LOCK,
  FK_READY_WAVE,
  FK_N_READY_MADE
} FkReadyMade;

/* A drag on the map, in pixels. */
typedef struct {
  FkId level;
  FkPoint from, to;
  FkId type; /* of a wave's members */
} FkReadyMadePlace;

/* Whether it takes the cells that the drag touches. A wave takes its two ends, and the rest stand at its end.
 */
gboolean fk_ready_made_is_area (FkReadyMade kind);
/* Returns the object that the designer will want to move next, such as a door's key; or 0 if it refuses. */
FkId fk_ready_made_add (FkDocument *document, FkReadyMade kind, const FkReadyMadePlace *place,
                        GError **error);

/* A first level that waits for fire, and a last one that wins. The project then starts as a game. */
FkId fk_ready_made_add_title (FkDocument *document, GError **error);
FkId fk_ready_made_add_ending (FkDocument *document, GError **error);
