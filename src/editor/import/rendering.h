/* A picture of what an import has added: its level, its tiles, its sprites' frames or its colours. */
#pragma once

#include "editor/drawing.h"
#include "import/import.h"
#include "import/pictures/bitmap.h"

/* Safe in any thread. `first_tile` and `first_sprite` are the lowest ids that the import can have given. */
FkRaster *fk_import_render (FkDocument *document, const FkImportSummary *summary, FkId first_tile,
                            FkId first_sprite);
/* A picture as its file has it, with nothing clear. */
FkRaster *fk_import_render_source (const FkBitmap *bitmap);
