/* Stretches: neighbouring cameras whose figures are all over a limit. Each is one problem. */
#pragma once

#include "check/cameras.h"
#include "check/checker.h"

/* Returns an FkPoint for each stretch: the cell at which it was dismissed, or else the middle of the view
 * where it is worst. */
GArray *fk_find_stretches (const FkChecker *checker, FkCheck check, const FkCameras *cameras,
                           const guint16 *figures, int limit);
