/* The checks that stand between a document and an export. */
#pragma once

#include "check/check.h"

/* Fails if there are errors, or warnings when `strict`; dismissed problems do not count. The error's
 * message lists the first few, and its code is FK_ERROR_COLOURS if reducing colours would help. All of them
 * are added to `causes`, an array from fk_problems_new(), unless that is NULL. */
gboolean fk_check_allows_export (FkDocument *document, const FkCheckOptions *options, gboolean strict,
                                 GArray *causes, GCancellable *cancellable, GError **error);
