/* The offsets by which the assembler routines find fields. layout.c checks each against its struct. */
#pragma once

#define FK_IMAGE_PIXELS 0
#define FK_IMAGE_MASK 4
#define FK_IMAGE_WORDS 8
#define FK_IMAGE_ROWS 10
#define FK_IMAGE_BLIT_SIZE 16
#define FK_IMAGE_SLACK 18
#define FK_IMAGE_SHIFTS 20
#define FK_IMAGE_SIZE 24

/* A plot is read in order: image, plotter, x, y, next. */
#define FK_PLOT_PLOTTER 4
#define FK_PLOT_X 6
#define FK_PLOT_Y 8
#define FK_PLOT_NEXT 10
#define FK_PLOT_COLOUR 14

#define FK_ASM_PLOTTER_SPOT 6
#define FK_ASM_PLOTTER_CLIPPED 9
#define FK_ASM_PLOTTER_OFFERED 10

#define FK_LIST_RECTS 6
#define FK_RESTORER_NEXT 8

/* Of each kind of tile run, which start with five longs. */
#define FK_RUN_COUNT 20
#define FK_RUN_BLIT_SIZE 22

/* The Amiga's window starts with five longs, which are read at once. */
#define FK_AMIGA_WINDOW_ORIGIN 4
#define FK_AMIGA_WINDOW_SPLIT 8
#define FK_AMIGA_WINDOW_RECT 12
#define FK_AMIGA_WINDOW_LINE_OFFSETS 16
#define FK_AMIGA_WINDOW_COLUMNS 20
#define FK_AMIGA_WINDOW_HEIGHT 22
#define FK_AMIGA_WINDOW_PLANE_BYTES 24
#define FK_AMIGA_WINDOW_PLANES 26
#define FK_AMIGA_WINDOW_ROW_SIZE 28
#define FK_AMIGA_WINDOW_SPOT 30
#define FK_AMIGA_WINDOW_SPOT_SHADOW 44
#define FK_AMIGA_WINDOW_PLOTTERS 58
#define FK_AMIGA_PLOTTER_IS_RESTORED 4

#define FK_SPRITE_PAIR_HELD 4
#define FK_SPRITE_PAIR_HELD_END 8
#define FK_SPRITE_PAIR_SIZE 12
#define FK_MULTIPLEXER_FREE_FROM 48
#define FK_MULTIPLEXER_LEFT 56
#define FK_MULTIPLEXER_TOP 58
#define FK_MULTIPLEXER_LOWEST 60
#define FK_MULTIPLEXER_CUTS_AT_LOWEST 62
#define FK_MULTIPLEXER_HEIGHT 64
#define FK_MULTIPLEXER_LAST_WHOLE_X 66
#define FK_MULTIPLEXER_CHANNEL_SIZE 68
#define FK_MULTIPLEXER_ROW_BYTES 70
#define FK_MULTIPLEXER_N_SORTED 72
#define FK_MULTIPLEXER_BANDS 74

/* The STE's window is read in order, up to this, its last field. */
#define FK_STE_WINDOW_VIEW_HEIGHT 14
#define FK_STE_ROWS_WORDS 8
#define FK_STE_SHIFT_MASKS 12

/* The STE's code for rows of one, two and three words, one run after another, each with 8 bytes after it. */
#define FK_STE_UNROLLED_ROWS 74
#define FK_STE_ROW_CODE(words) (10 + 2 * ((words) / 2))
#define FK_STE_END_OF_ROWS(words) (FK_STE_UNROLLED_ROWS * (12 * (words) -2) + 8 * ((words) -1))

/* A strip is read in order too, up to this, its last field. */
#define FK_STRIP_COLUMNS 18
