/* What a loaded document promises: numbers in range, references that lead somewhere, rasters of the right
 * size, and nothing past Firkin's limits. Editing keeps these promises, and its tests can ask here. */
#pragma once

#include "base/report.h"
#include "model/document.h"

/* `culprit`, if not NULL, receives the record that the error names, or NULL. */
gboolean fk_validate (FkDocument *document, const FkRecord **culprit, GError **error);
