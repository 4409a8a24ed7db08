/* Find Uses: the places that use some tiles, object types or sprites. The schemas say which records refer to
 * which, so a new kind of record is searched without a word here. `ids` is an array of FkId. */
#pragma once

#include "model/document.h"

/* A record that uses them or, in a layer, one cell. */
typedef struct {
  FkKind kind;
  FkId level, id;
  FkPoint cell;
} FkUse;

/* Uses that belong together: a layer's cells, a level's objects, or else a single record. */
typedef struct {
  FkUse first;
  guint count;
} FkUseGroup;

/* An array of FkUseGroup. What is in levels comes first, level by level. */
GArray *fk_uses_find (FkDocument *document, FkKind kind, const GArray *ids);
guint fk_uses_count (FkDocument *document, FkKind kind, const GArray *ids);

typedef enum { FK_USE_PREVIOUS, FK_USE_SAME, FK_USE_NEXT } FkUseStep;

typedef struct {
  FkUse use;
  guint number; /* from 1, or 0 if there is no such use */
  guint total;
} FkUsePosition;

/* Goes round at either end. `from` is all zero to begin with. It need not be a use any more, so the designer
 * may edit between steps. */
FkUsePosition fk_uses_step (FkDocument *document, FkKind kind, const GArray *ids, FkUse from, FkUseStep step);
