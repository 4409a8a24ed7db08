/* Tiles that show the surface words instead of the art. */
#pragma once

#include "engine/stage.h"

/* Draws one tile for each of the bank's shapes, in the lightest colour on the darkest. */
void fk_wireframe_draw_tiles (const FkStage *stage, FkBe16 *to);
