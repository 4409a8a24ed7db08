/* A digest of what a record is, apart from its name, its id and its sheet, by which to know it in another
 * project. A record that it refers to counts by its own content. */
#pragma once

#include "model/document.h"

typedef struct FkDigester FkDigester;

struct FkDigester {
  FkDocument *document;
  guint32 colours[FK_CLEAR + 1];                                /* what each pixel counts as */
  FkSurface (*surface) (FkSurface surface, gpointer user_data); /* likewise; may be NULL */
  gpointer user_data;
};

char *fk_digest_record (const FkDigester *digester, const FkRecord *record);
