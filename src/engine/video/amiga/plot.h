/* Plotting: every plotter, clipped at every edge and at the split. A plotter is a short table of blits,
 * made for each level, so one loop serves them all. */
#pragma once

#include "engine/video/plots.h"
#include "engine/video/restore.h"

/* One blit of an image: of all its planes, or of one. The assembler reads these structs in order. */
typedef struct {
  uint16_t operation; /* 0 after a plotter's last */
  uint16_t plane;     /* the first */
  uint16_t is_masked; /* or else channel A reads the pixels */
  uint16_t stride;    /* planes from one of its lines to the next */
  uint16_t step;      /* and the buffer's bytes */
  uint16_t offset;    /* of the first plane, in the buffer */
  uint16_t row_size;  /* what each row of the image adds to BLTSIZE */
} FkAmigaPass;

typedef struct {
  const FkAmigaPass *passes;
  uint32_t is_restored;
} FkAmigaPlotter;

/* A spot's bits are those of its colour that are kept and those that are set, below a leading 1. */
typedef struct {
  FkRect rect; /* from the pixel's word in the first plane */
  uint16_t kept, set;
  uint16_t plane_bytes;
} FkAmigaSpotPlotter;

/* The buffer that is plotted in. */
typedef struct {
  /* For this frame. */
  uint32_t x; /* of the view, in the map */
  FkAddress origin;
  uint32_t split; /* the row of the view at which the barrel wraps */
  FkRect *rect;   /* the next free one */

  /* For the level. */
  const uint32_t *line_offsets; /* by row, counted from the split */
  uint16_t columns, height, plane_bytes, planes;
  uint16_t row_size;
  FkAmigaSpotPlotter spot, spot_shadow;
  FkAmigaPlotter plotters[FK_PLOTTER_CLIPPED + 1];
  FkAmigaPass passes[FK_MAX_PLANES + 13];
} FkAmigaWindow;

/* There must be room for two rectangles from each plot. It is in plot-loop.S for the 68000, and in
 * plot-loop.c for the desktop. */
void fk_amiga_plot_list (FkMachine *machine, FkAmigaWindow *window, const FkPlot *plot);
