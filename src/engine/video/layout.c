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
CHECK (FkImage, slack, FK_IMAGE_SLACK);
CHECK (FkPlot, plotter, FK_PLOT_PLOTTER);
CHECK (FkPlot, x, FK_PLOT_X);
CHECK (FkPlot, y, FK_PLOT_Y);
CHECK (FkPlot, next, FK_PLOT_NEXT);
CHECK (FkPlot, colour, FK_PLOT_COLOUR);
CHECK (FkRestoreList, rects, FK_LIST_RECTS);
CHECK (FkRestoreList, end, 0);
CHECK (FkRestorer, next, FK_RESTORER_NEXT);
CHECK (FkRestorer, list, FK_RESTORER_NEXT + 4);
CHECK (FkAmigaTileRun, count, FK_RUN_COUNT);
CHECK (FkAmigaTileRun, blit_size, FK_RUN_BLIT_SIZE);
CHECK (FkSteTileRun, count, FK_RUN_COUNT);
CHECK (FkAmigaWindow, origin, FK_AMIGA_WINDOW_ORIGIN);
CHECK (FkAmigaWindow, split, FK_AMIGA_WINDOW_SPLIT);
CHECK (FkAmigaWindow, rect, FK_AMIGA_WINDOW_RECT);
CHECK (FkAmigaWindow, line_offsets, FK_AMIGA_WINDOW_LINE_OFFSETS);
CHECK (FkAmigaWindow, columns, FK_AMIGA_WINDOW_COLUMNS);
CHECK (FkAmigaWindow, height, FK_AMIGA_WINDOW_HEIGHT);
CHECK (FkAmigaWindow, plane_bytes, FK_AMIGA_WINDOW_PLANE_BYTES);
CHECK (FkAmigaWindow, planes, FK_AMIGA_WINDOW_PLANES);
CHECK (FkAmigaWindow, row_size, FK_AMIGA_WINDOW_ROW_SIZE);
CHECK (FkAmigaWindow, spot, FK_AMIGA_WINDOW_SPOT);
CHECK (FkAmigaWindow, spot_shadow, FK_AMIGA_WINDOW_SPOT_SHADOW);
CHECK (FkAmigaWindow, plotters, FK_AMIGA_WINDOW_PLOTTERS);
CHECK (FkAmigaPlotter, is_restored, FK_AMIGA_PLOTTER_IS_RESTORED);
CHECK (FkSpritePair, held, FK_SPRITE_PAIR_HELD);
CHECK (FkSpritePair, held_end, FK_SPRITE_PAIR_HELD_END);
CHECK (FkMultiplexer, pairs[1], FK_SPRITE_PAIR_SIZE);
CHECK (FkMultiplexer, free_from, FK_MULTIPLEXER_FREE_FROM);
CHECK (FkMultiplexer, left, FK_MULTIPLEXER_LEFT);
CHECK (FkMultiplexer, top, FK_MULTIPLEXER_TOP);
CHECK (FkMultiplexer, lowest, FK_MULTIPLEXER_LOWEST);
CHECK (FkMultiplexer, cuts_at_lowest, FK_MULTIPLEXER_CUTS_AT_LOWEST);
CHECK (FkMultiplexer, height, FK_MULTIPLEXER_HEIGHT);
CHECK (FkMultiplexer, last_whole_x, FK_MULTIPLEXER_LAST_WHOLE_X);
CHECK (FkMultiplexer, channel_size, FK_MULTIPLEXER_CHANNEL_SIZE);
CHECK (FkMultiplexer, row_bytes, FK_MULTIPLEXER_ROW_BYTES);
CHECK (FkMultiplexer, n_sorted, FK_MULTIPLEXER_N_SORTED);
CHECK (FkMultiplexer, bands, FK_MULTIPLEXER_BANDS);
CHECK (FkSteWindow, view_height, FK_STE_WINDOW_VIEW_HEIGHT);
CHECK (FkSteRows, words, FK_STE_ROWS_WORDS);
CHECK (FkSteShift, masks, FK_STE_SHIFT_MASKS);
CHECK (FkImage, shifts, FK_IMAGE_SHIFTS);
CHECK (FkStTileRun, count, FK_RUN_COUNT);
CHECK (FkStStrip, columns, FK_STRIP_COLUMNS);
_Static_assert(sizeof (FkImage) == FK_IMAGE_SIZE, "FK_IMAGE_SIZE");
_Static_assert(FK_PLOTTER_NORMAL == 0, "the quick loops end at the first plotter that is not 0");
_Static_assert(FK_PLOTTER_SPOT == FK_ASM_PLOTTER_SPOT && FK_PLOTTER_CLIPPED == FK_ASM_PLOTTER_CLIPPED
                   && FK_PLOTTER_OFFERED == FK_ASM_PLOTTER_OFFERED,
               "the assembler cannot read an enum");
_Static_assert(FK_MAX_IMAGE_WORDS == 2, "a shift by an image's words multiplies by its bytes");

/* And the chips' own. */
CHECK (FkAmigaBlitter, d_modulo, 0x66 - FK_BLTCON0);
CHECK (FkAtariBlitter, skew, 0x3d);
