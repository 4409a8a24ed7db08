/* A level of two layers, with helpers for objects that have paths, points and links. */
#pragma once

#include "model/paint/scope.h"
#include "support/support.h"

typedef struct {
  FkDocument *document;
  FkId level, ground, front;
  FkId coin;   /* a type with a sprite of 16x16 */
  FkId marker; /* one without, that has the point "goal" and the link "next" */
  FkRegion *region;
} Village;

/* As large as `ground`, with tiles 1 to 9. `front` may be NULL. */
Village village_new (const char *ground, const char *front);
void village_clear (Village *village);

/* All layers, with objects. It lasts until the next. */
FkScope village_scope (Village *village, int x, int y, int width, int height);

const FkLevel *village_level (const Village *village);
const FkPlacement *village_object (const Village *village, FkId id);
FkId village_add_area (const Village *village, FkArea area);
void village_set (const Village *village, FkId object, const char *name, int value, int value_y);
void village_add_to_path (const Village *village, FkId object, int x, int y);
void village_set_start (const Village *village, int x, int y);
/* Fixed to the map, from black on one line to white on the other. */
void village_add_gradient (const Village *village, int entry, int first, int last);
/* Makes tile 9 all of entry 16, which no other has. */
void village_make_lava (const Village *village);

void assert_cells (const Village *village, FkId layer, const char *rows);
/* As "x,y", followed by " WxH", " mirrored", " >x,y" for each point of its path and " name=x,y" for each
 * setting. */
void assert_object (const Village *village, FkId id, const char *expected);
void assert_start (const Village *village, int x, int y);
void assert_stops (const Village *village, guint gradient, const char *lines);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Village, village_clear)
