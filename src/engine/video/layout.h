/* The offsets by which the assembler routines find fields. layout.c checks each against its struct. */
#pragma once

#define FK_IMAGE_MASK 0
#define FK_IMAGE_PIXELS 4
#define FK_IMAGE_WORDS 8
#define FK_IMAGE_ROWS 10
#define FK_IMAGE_BLIT_SIZE 12

/* A plot is read in order: image, plotter, x, y, next. */
#define FK_PLOT_X 6

#define FK_LIST_RECTS 6

/* Of both kinds of tile run, which start with five longs. */
#define FK_RUN_COUNT 20
#define FK_RUN_BLIT_SIZE 22

/* The Amiga's window is five longs, read in order. */
#define FK_GEOMETRY_HEIGHT 12
#define FK_GEOMETRY_LINE_BYTES 14
#define FK_GEOMETRY_PLANE_WORDS 26
#define FK_AMIGA_WINDOW_X 16

#define FK_STE_WINDOW_PRISTINE 4
#define FK_STE_WINDOW_ORIGIN 8
#define FK_STE_WINDOW_SLIDE 16
#define FK_STE_WINDOW_FINE_X 20
#define FK_STE_WINDOW_TOP_LINE 22

/* A strip is read in order too, up to this, its last field. */
#define FK_STRIP_COLUMNS 18
