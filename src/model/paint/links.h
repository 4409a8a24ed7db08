/* An object's links and points: the parameters that lead somewhere on the map. Each edit is one undo step, or
 * a part of the open gesture. */
#pragma once

#include "model/objects.h"

typedef struct {
  const FkParameter *parameter; /* of the object's type */
  gboolean is_set;
  FkArea target; /* the linked object's box, or the point as a box of no size */
} FkLink;

/* Returns FALSE if that parameter of the object's type is neither a link nor a point. */
gboolean fk_link_of (FkDocument *document, const FkResolved *object, guint index, FkLink *link);

/* Sets the link called `name`, or clears it if `to` is 0. */
void fk_link_set (FkDocument *document, FkId placement, const char *name, FkId to);
void fk_link_set_point (FkDocument *document, FkId placement, const char *name, FkPoint to);
/* Uses the first link that is free, or else the last. A type that has none is given one, and only then is
 * TRUE returned. */
gboolean fk_link_objects (FkDocument *document, FkId from, FkId to);
