/* An estimate of a frame's time on the machine: the blitter's cycles, counted, and the CPU's, from a
 * cost for each operation. On the Amiga both get only what its planes, copper and sprites leave them, line by
 * line. */
#pragma once

#include "engine/stage.h"
#include "preview/machine.h"

typedef struct {
  double counts[FK_N_WORKS];
  double bus_cycles; /* of the blitter */
} FkWorkDone;

typedef struct {
  const FkTarget *target;
  int lines;       /* in a frame of the display */
  int frame_lines; /* that the engine has for one of its own */
  int first_line, view_height;
  int fetches, planes; /* of the Amiga's display, in a line */
  FkBusLoad load;      /* of the last frame */
} FkMeter;

FkMeter fk_meter_for (const FkPackHead *pack, guint level);

/* The raster lines that the work takes if it starts at this line of the display's frame. */
double fk_meter_lines (const FkMeter *meter, const FkWorkDone *work, double start);
/* The same, averaged over where it might start, and with no copper or sprites in its way. */
double fk_meter_mean_lines (const FkMeter *meter, const FkWorkDone *work);
/* What those two take from a frame that is full of work. */
double fk_meter_lost_lines (const FkMeter *meter);

typedef struct {
  double blitter; /* how much longer than its bus cycles a blit takes */
  double cycles[FK_N_WORKS];
} FkCosts;

extern const FkCosts fk_costs[FK_N_TARGETS];
