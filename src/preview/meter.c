#include "preview/meter.h"

#include <math.h>

#include "engine/video/amiga/display.h"

enum {
  PAL_LINES = 313,
  NTSC_LINES = 263,
  AMIGA_SLOTS = 227, /* of the chip bus, in a line; the CPU can use every other one */
  AMIGA_REFRESH_SLOTS = 4,
  PLANES_BESIDE_CPU = 4,
  ATARI_CYCLES = 512,
  ATARI_BUS_CYCLE = 4,
  ATARI_PAL_FIRST_LINE = 63,
  ATARI_NTSC_FIRST_LINE = 34,
};

FkMeter
fk_meter_for (const FkPackHead *pack, guint level)
{
  const FkPackLevel *record = fk_pack_level (pack, (guint16) level);
  gboolean ntsc = fk_level_has (record, FK_LEVEL_NTSC);
  FkMeter meter = {
    .target = fk_target_of (pack),
    .lines = ntsc ? NTSC_LINES : PAL_LINES,
    .first_line = ntsc ? ATARI_NTSC_FIRST_LINE : ATARI_PAL_FIRST_LINE,
    .view_height = fk_level_lines (record),
    .fetches = fk_amiga_fetch (record).count,
    .planes = fk_u16 (fk_pack_bank (pack, record->bank)->planes) << fk_level_has (record, FK_LEVEL_PARALLAX),
  };
  meter.frame_lines = meter.lines * meter.target->ticks_per_frame;
  if (fk_target_is_amiga (meter.target))
    meter.first_line = FK_FIRST_LINE;
  return meter;
}

/* If all of it ran beside the display, or all of it in the borders. */
static double
lines_at_one_pace (const FkMeter *meter, const FkWorkDone *work, gboolean beside_display)
{
  double bus_cycles = work->bus_cycles * fk_costs[meter->target->id].blitter;
  double cpu_cycles = 0;
  for (FkWork kind = 0; kind < FK_N_WORKS; kind++)
    cpu_cycles += work->counts[kind] * fk_costs[meter->target->id].cycles[kind];
  if (!fk_target_is_amiga (meter->target))
    return (cpu_cycles + ATARI_BUS_CYCLE * bus_cycles) / ATARI_CYCLES;

  int fetched = beside_display ? meter->fetches : 0;
  int free_slots = AMIGA_SLOTS - AMIGA_REFRESH_SLOTS - fetched * meter->planes;
  int cpu_cycles_a_line = 2 * AMIGA_SLOTS - 4 * fetched * MAX (meter->planes - PLANES_BESIDE_CPU, 0);
  return cpu_cycles / cpu_cycles_a_line + bus_cycles / free_slots;
}

double
fk_meter_mean_lines (const FkMeter *meter, const FkWorkDone *work)
{
  double slow = lines_at_one_pace (meter, work, TRUE);
  double quick = lines_at_one_pace (meter, work, FALSE);
  return slow > 0 ? meter->lines / (meter->view_height / slow + (meter->lines - meter->view_height) / quick)
                  : 0;
}

double
fk_meter_lines (const FkMeter *meter, const FkWorkDone *work, double start)
{
  double line = fmod (start, meter->lines);
  double taken = 0;
  for (double left = 1; left > 0;) {
    gboolean beside_display = line >= meter->first_line && line < meter->first_line + meter->view_height;
    double pace_ends = line < meter->first_line ? meter->first_line : meter->lines;
    if (beside_display)
      pace_ends = meter->first_line + meter->view_height;

    double needed = left * lines_at_one_pace (meter, work, beside_display);
    if (needed <= pace_ends - line)
      return taken + needed;
    left *= 1 - (pace_ends - line) / needed;
    taken += pace_ends - line;
    line = fmod (pace_ends, meter->lines);
  }
  return taken;
}
