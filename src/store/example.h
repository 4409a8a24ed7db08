/* The example projects, in a program that is linked with their resource. */
#pragma once

#include "model/document.h"
#include "model/target.h"

typedef enum { FK_EXAMPLE_PLATFORM, FK_EXAMPLE_TOP_DOWN, FK_EXAMPLE_SHOOTER, FK_N_EXAMPLES } FkExample;

extern const char *const fk_example_names[]; /* NULL-terminated */

FkDocument *fk_example_new (FkExample example, GError **error);
/* The text of a replay that wins it. Each target has its own, since their views and frame rates differ. */
GBytes *fk_example_replay (FkExample example, const FkTarget *target, GError **error);
/* Whether it is one of those, for any example and target. */
gboolean fk_example_is_replay (GBytes *contents);
