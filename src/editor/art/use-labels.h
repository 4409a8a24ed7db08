/* Where a use is, in words. */
#pragma once

#include "model/art/search.h"

/* Its name, or else its type's, and its place. */
char *fk_object_label (FkDocument *document, const FkPlacement *placement);
char *fk_use_label (FkDocument *document, FkUse use);
char *fk_use_group_label (FkDocument *document, FkUseGroup group);
