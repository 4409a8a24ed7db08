/* The plots of a level's objects at rest, sorted by place. It goes out of date when objects or sprites
 * change. */
#pragma once

#include "editor/pixels.h"
#include "model/document.h"

typedef struct FkPlotIndex FkPlotIndex;

FkPlotIndex *fk_plot_index_new (FkDocument *document, const FkLevel *level);
void fk_plot_index_free (FkPlotIndex *self);
/* Over a picture of `area`, which is in map pixels and shrunk by 2^shrink each way. `argb` is the colour of
 * each pixel value. */
void fk_plot_index_draw (const FkPlotIndex *self, const guint32 *argb, FkArea area, int shrink,
                         guint32 *pixels, int stride);
