/* The files that a document is made from, which nothing that is made from it may replace. */
#pragma once

#include "base/files.h"
#include "model/document.h"

/* Also through a symbolic or hard link. */
gboolean fk_is_same_file (GFile *a, GFile *b);
/* Fails, naming the file, if it is a sheet that the document links, or is `project`, which may be NULL. */
gboolean fk_spare_sources (FkDocument *document, GFile *project, GFile *file, GError **error);
