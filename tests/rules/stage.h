/* A small game to try rules in, in the project's text form.
 *
 * Level 1 is 60x12 cells, with a floor at y = 160. The hero's box is 16x16 and starts at x = 32, where it
 * stands on the floor; it runs 2 pixels a tick, and jumps 56. The project has the counters "hits" and
 * "other". */
#pragma once

#include "engine/reference.h"
#include "preview/preview-private.h"

enum { HITS = FK_N_STANDARD_COUNTERS, OTHER };
enum { FLOOR = 160 };

/* Each part is text to put after the record that it names, or NULL. */
typedef struct {
  const char *project;
  const char *brick; /* tile 2, which is solid; tile 3 is solid too */
  const char *water; /* tile 4, which is not */
  const char *hero;  /* type 1 */
  const char *area;  /* type 2, without a sprite */
  const char *gem;   /* type 3, to collect */
  const char *enemy; /* type 4, with one hit point */
  const char *flyer; /* type 5, which goes right at a pixel a tick */
  const char *level; /* level 1, before its layers */
  const char *cells; /* of the layer "Blocks", as "TILE@COLUMN,ROW ..." */
  const char *other; /* likewise, of that layer's other state; NULL for no such layer */
  const char *rest;  /* placements, and further levels */
} Stage;

#define HIT "do action=add counter=\"hits\" value=1\n"

FkDocument *stage_document (const Stage *stage);
FkPreview *stage_new (const Stage *stage);
/* Goes on from where the preview is. */
FkPreviewState stage_play (FkPreview *preview, const char *replay);
/* The counter "hits" after a replay from the start. */
int stage_hits (const Stage *stage, const char *replay);

gboolean stage_is_solid (FkPreview *preview, int column, int row);
/* Of those that are running. Types are numbered as above. */
int stage_count (FkPreview *preview, int type);
FkObject *stage_find (FkPreview *preview, int type);
/* The texts over the view, from the top down, each as "X,Y:TEXT|". */
char *stage_texts (FkPreview *preview);
