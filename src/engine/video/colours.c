#include "engine/video/colours.h"

static uint16_t
length_of (const FkPackColourCycle *cycle)
{
  return (uint16_t) (fk_u16 (cycle->last) - fk_u16 (cycle->first) + 1);
}

static void
place_cycle (FkColours *colours, const FkPackColourCycle *cycle, uint16_t turn)
{
  int first = fk_u16 (cycle->first);
  int length = length_of (cycle);
  int to = fk_u16 (cycle->reversed) ? length - turn : turn;
  for (int from = 0; from < length; from++, to++)
    colours->cycled_from[first + (to < length ? to : to - length)] = (uint8_t) (first + from);
}

uint32_t
fk_colour_dimmed (uint32_t colour, uint16_t brightness)
{
  uint32_t red = fk_multiply ((uint16_t) (colour >> 16), brightness);
  uint32_t green = fk_multiply (colour & 0xff00, brightness);
  uint32_t blue = fk_multiply (colour & 0xff, brightness);
  fk_probe_count (FK_WORK_FADED_COLOUR, 1);
  return ((red & 0xff0) << 16 | (green & 0xff000) | blue) / FK_FULL_BRIGHTNESS;
}

static void
show (FkColours *colours, uint16_t first, uint16_t end)
{
  const FkBe32 *source = FK_LEVEL_TABLE (colours->stage, colours);
  const FkPackColourCycle *cycles = FK_LEVEL_TABLE (colours->stage, colour_cycles);
  for (uint32_t i = 0; i < fk_u32 (colours->stage->level->colour_cycles.count); i++)
    place_cycle (colours, &cycles[i], colours->turns[i].turn);
  for (int i = first; i < end; i++)
    colours->shown[i] = fk_u32 (source[colours->cycled_from[i]]);
  for (int i = first; colours->brightness < FK_FULL_BRIGHTNESS && i < end; i++)
    colours->shown[i] = fk_colour_dimmed (colours->shown[i], (uint16_t) colours->brightness);
  colours->serial++;
}

static bool
turn_cycles (FkColours *colours, uint32_t tick)
{
  const FkPackColourCycle *cycle = FK_LEVEL_TABLE (colours->stage, colour_cycles);
  FkColourTurn *state = colours->turns;
  bool turned = false;
  for (uint32_t left = fk_u32 (colours->stage->level->colour_cycles.count); left > 0;
       left--, cycle++, state++)
    for (; state->due <= tick; state->due += fk_u16 (cycle->ticks)) {
      if (++state->turn == length_of (cycle))
        state->turn = 0;
      turned = true;
    }
  return turned;
}

void
fk_colours_start (FkColours *colours, const FkStage *stage, uint32_t tick)
{
  colours->stage = stage;
  colours->count = (uint16_t) fk_u32 (stage->level->colours.count);
  colours->first_cycled = colours->count;
  colours->end_cycled = 0;
  for (uint16_t i = 0; i < colours->count; i++)
    colours->cycled_from[i] = (uint8_t) i;
  colours->serial = 0;
  colours->wanted_brightness = FK_FULL_BRIGHTNESS;
  colours->brightness = fk_stage_has (stage, FK_LEVEL_FADES) ? 0 : FK_FULL_BRIGHTNESS;

  const FkPackColourCycle *cycles = FK_LEVEL_TABLE (stage, colour_cycles);
  for (uint32_t i = 0; i < fk_u32 (stage->level->colour_cycles.count); i++) {
    uint16_t ticks = fk_u16 (cycles[i].ticks);
    uint32_t period_began = tick - fk_remainder (tick, fk_multiply (ticks, length_of (&cycles[i])));
    colours->turns[i] = (FkColourTurn){ period_began + ticks, 0 };
    colours->first_cycled = (uint16_t) fk_min (colours->first_cycled, fk_u16 (cycles[i].first));
    colours->end_cycled = (uint16_t) fk_max (colours->end_cycled, fk_u16 (cycles[i].last) + 1);
  }
  show (colours, 0, colours->count);
}

void
fk_colours_advance (FkColours *colours, uint32_t tick)
{
  bool turned = turn_cycles (colours, tick);
  if (colours->brightness != colours->wanted_brightness) {
    colours->brightness += colours->brightness < colours->wanted_brightness ? 1 : -1;
    show (colours, 0, colours->count);
  } else if (turned) {
    show (colours, colours->first_cycled, colours->end_cycled);
  }
}
