#include "preview/meter.h"

#include <math.h>

#include "engine/video/amiga/display.h"

enum {
  PAL_LINES = 313,
  NTSC_LINES = 263,
  AMIGA_SLOTS = 227, /* of the chip bus, in a line; the CPU can use every other one */
  AMIGA_REFRESH_SLOTS = 4,
  PLANES_BESIDE_CPU = 4,
  CPU_CYCLES_IN_SLOT = 4,
  MOST_COPPER_SLOTS = 40, /* in a line; a list with more does not keep up with the beam */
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

/* The slots that the display takes in each line of some part of the frame. The copper's are among the CPU's.
 */
typedef struct {
  int fetches;
  double copper, sprites;
} Traffic;

static double
blitter_slots_a_line (const FkMeter *meter, Traffic traffic)
{
  return AMIGA_SLOTS - AMIGA_REFRESH_SLOTS - traffic.fetches * meter->planes - traffic.copper
         - traffic.sprites;
}

static double
cpu_cycles_a_line (const FkMeter *meter, Traffic traffic)
{
  return 2 * AMIGA_SLOTS
         - CPU_CYCLES_IN_SLOT
               * (traffic.fetches * MAX (meter->planes - PLANES_BESIDE_CPU, 0) + traffic.copper);
}

/* If all of it ran in one part of the frame. */
static double
lines_at_one_pace (const FkMeter *meter, const FkWorkDone *work, Traffic traffic)
{
  double bus_cycles = work->bus_cycles * fk_costs[meter->target->id].blitter;
  double cpu_cycles = 0;
  for (FkWork kind = 0; kind < FK_N_WORKS; kind++)
    cpu_cycles += work->counts[kind] * fk_costs[meter->target->id].cycles[kind];
  if (!fk_target_is_amiga (meter->target))
    return (cpu_cycles + ATARI_BUS_CYCLE * bus_cycles) / ATARI_CYCLES;
  return cpu_cycles / cpu_cycles_a_line (meter, traffic) + bus_cycles / blitter_slots_a_line (meter, traffic);
}

double
fk_meter_mean_lines (const FkMeter *meter, const FkWorkDone *work)
{
  double slow = lines_at_one_pace (meter, work, (Traffic){ meter->fetches });
  double quick = lines_at_one_pace (meter, work, (Traffic){ 0 });
  return slow > 0 ? meter->lines / (meter->view_height / slow + (meter->lines - meter->view_height) / quick)
                  : 0;
}

double
fk_meter_lost_lines (const FkMeter *meter)
{
  Traffic planes = { meter->fetches };
  return CPU_CYCLES_IN_SLOT * (meter->load.copper_above + meter->load.copper_beside)
             / cpu_cycles_a_line (meter, planes)
         + meter->load.sprites / blitter_slots_a_line (meter, planes);
}

/* Returns the line at which that part of the frame ends. */
static int
find_traffic (const FkMeter *meter, double line, Traffic *traffic)
{
  const FkBusLoad *load = &meter->load;
  double height = meter->view_height;
  *traffic = (Traffic){ 0 };
  if (line < meter->first_line) {
    traffic->copper = (double) load->copper_above / meter->first_line;
    return meter->first_line;
  }
  if (line >= meter->first_line + height)
    return meter->lines;
  *traffic = (Traffic){ meter->fetches, MIN (load->copper_beside / height, MOST_COPPER_SLOTS),
                        load->sprites / height };
  return meter->first_line + meter->view_height;
}

double
fk_meter_lines (const FkMeter *meter, const FkWorkDone *work, double start)
{
  double line = fmod (start, meter->lines);
  double taken = 0;
  for (double left = 1; left > 0;) {
    Traffic traffic;
    double pace_ends = find_traffic (meter, line, &traffic);
    double needed = left * lines_at_one_pace (meter, work, traffic);
    if (needed <= pace_ends - line)
      return taken + needed;
    left *= 1 - (pace_ends - line) / needed;
    taken += pace_ends - line;
    line = fmod (pace_ends, meter->lines);
  }
  return taken;
}
