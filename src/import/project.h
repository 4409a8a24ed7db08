/* Another Firkin project as a source of levels and art. What the document has already is used, not doubled.
 */
#pragma once

#include "import/import.h"

/* As fk_import_bytes(), for the bytes of a project's database. */
gboolean fk_import_project (FkDocument *document, GFile *file, GBytes *bytes, const FkImportOptions *options,
                            FkImportSummary *summary, FkNotices *notices, GError **error);
