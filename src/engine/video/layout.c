#include "engine/video/layout.h"

#include "engine/video/amiga/loops.h"
#include "engine/video/atari/st-loops.h"
#include "engine/video/atari/ste-loops.h"

#define CHECK(Struct, member, offset) _Static_assert(offsetof (Struct, member) == (offset), #offset)

CHECK (FkImage, mask, FK_IMAGE_MASK);
CHECK (FkImage, pixels, FK_IMAGE_PIXELS);
CHECK (FkImage, words, FK_IMAGE_WORDS);
CHECK (FkImage, rows, FK_IMAGE_ROWS);
CHECK (FkImage, blit_size, FK_IMAGE_BLIT_SIZE);
CHECK (FkPlot, x, FK_PLOT_X);
CHECK (FkRestoreList, rects, FK_LIST_RECTS);
CHECK (FkAmigaTileRun, count, FK_RUN_COUNT);
CHECK (FkAmigaTileRun, blit_size, FK_RUN_BLIT_SIZE);
CHECK (FkSteTileRun, count, FK_RUN_COUNT);
CHECK (FkGeometry, plane_words, FK_GEOMETRY_PLANE_WORDS);
CHECK (FkGeometry, height, FK_GEOMETRY_HEIGHT);
CHECK (FkGeometry, line_bytes, FK_GEOMETRY_LINE_BYTES);
CHECK (FkAmigaWindow, x, FK_AMIGA_WINDOW_X);
CHECK (FkSteWindow, pristine, FK_STE_WINDOW_PRISTINE);
CHECK (FkSteWindow, origin, FK_STE_WINDOW_ORIGIN);
CHECK (FkSteWindow, slide, FK_STE_WINDOW_SLIDE);
CHECK (FkSteWindow, fine_x, FK_STE_WINDOW_FINE_X);
CHECK (FkSteWindow, top_line, FK_STE_WINDOW_TOP_LINE);
CHECK (FkStStrip, columns, FK_STRIP_COLUMNS);
_Static_assert(FK_PLOTTER_NORMAL == 0, "the quick loops end at the first plotter that is not 0");

/* And the chips' own. */
CHECK (FkAmigaBlitter, d_modulo, 0x66 - FK_BLTCON0);
CHECK (FkAtariBlitter, skew, 0x3d);
