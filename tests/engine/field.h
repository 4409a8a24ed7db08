/* A plain level to try objects and games in. */
#pragma once

#include "engine/firkin.h"
#include "model/document.h"
#include "preview/preview.h"

enum { BLOCK = 1, SPIKES = 2, FLOOR = 192 };

/* 200x20 cells with a floor at y = 192. The hero is type 0, is 16x16, and starts with its feet at x = 100. */
FkDocument *field_new (void);
/* An object of a new type, with a new sprite. */
FkId place (FkDocument *document, FkMotion motion, FkTouch touch, int x, int y);
FkObject *running (FkPreview *preview, FkId placement);
FkPreviewState play (FkPreview *preview, const char *replay);
