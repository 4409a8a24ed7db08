/* The art of ready-made objects. */
#pragma once

#include "model/document.h"

/* "exit", "key", "switch" or "checkpoint", in the nearest colours that cost the level nothing. */
FkSprite *fk_prop_new (const char *name, FkDocument *document, const FkLevel *level);
