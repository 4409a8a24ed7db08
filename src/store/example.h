/* The example project, in a program that is linked with its resource. */
#pragma once

#include "model/document.h"
#include "model/target.h"

FkDocument *fk_example_new (GError **error);
/* The text of its attract replay. Replays count frames, so the ST, with half as many, has its own. */
/* Whether it is one of its replays, for any target. */
gboolean fk_example_is_replay (GBytes *contents);
GBytes *fk_example_replay (const FkTarget *target, GError **error);
