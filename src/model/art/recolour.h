/* Finding a place in one project's palette for the colours of another's. */
#pragma once

#include "model/document.h"

/* Equal for two entries, of any palettes, that look the same at all times. With no palette it is the index.
 */
guint32 fk_colour_key (const FkPalette *palette, guint index);

typedef struct {
  FkDocument *from; /* has the source palettes */
  FkDocument *document;
  FkId palette;           /* of the document's, which gains the colours that it lacks */
  gboolean keeps_palette; /* they take the nearest instead, as they do once it is full */
  guint n_added, n_approximated;
} FkRecolouring;

/* The entry that shows `index` of `source`. A cycling range is matched or added whole. Within a gesture. */
guint fk_recolour (FkRecolouring *self, const FkPalette *source, guint index);
