/* The water's lines of a copper list: its reflection, ripple and tint. */
#include "engine/video/amiga/lines.h"

enum { NO_LINE = 0x7fff };

/* The display, moved across by some pixels of ripple. */
typedef struct {
  int16_t front, back; /* from a line of each barrel to its first fetch */
  uint16_t delays;
  uint16_t unused;
} Shift;

typedef struct {
  FkCopperOp *at;
  const Shift *shift;  /* of the last line */
  const Shift *shifts; /* by ripple, which may be negative */
  const FkScreen *screen;
  uint16_t line;   /* of the beam, before the one that is written */
  uint16_t waited; /* its line at the last wait */
  uint16_t step;   /* of the ripple's sine */
  int16_t modulo;
} Writer;

void
fk_amiga_water_start (FkScreen *screen)
{
  const FkStage *stage = screen->stage;
  const FkPackWater *water = &stage->level->effects.water;
  FkAmigaWater *own = &screen->amiga.water;
  int height = screen->geometry.view_height;
  bool is_on_map = fk_stage_has (stage, FK_LEVEL_WATER_ON_MAP);
  own->camera_mask = is_on_map ? -1 : 0;
  own->surface =
      (is_on_map ? fk_max (stage->ground.height * FK_TILE_SIZE, height) : height) - fk_u16 (water->depth);
  if (fk_u16 (water->depth) == 0)
    return;

  const int8_t *ripples = FK_LEVEL_TABLE (stage, effects.water.ripples);
  for (uint16_t first = 0; first < (uint16_t) FK_RIPPLE_STEPS; first++) {
    uint16_t step = first;
    uint8_t lines = 0;
    do
      step = (uint16_t) (step + fk_u16 (water->waves)) % FK_RIPPLE_STEPS;
    while (++lines < FK_RIPPLE_STEPS && ripples[step] == ripples[first]);
    own->runs[first] = (FkRippleRun){ ripples[first], lines, step };
  }
}

static void
find_shifts (Shift *shift, const FkScreen *screen, const FkPlayfield *front, const FkPlayfield *back)
{
  const FkAmigaDisplay *display = &screen->amiga;
  for (int most = screen->geometry.ripple, ripple = -most; ripple <= most; ripple++, shift++) {
    uint16_t delay = fk_amiga_delay (display, front->x + ripple);
    shift->front = shift->back = fk_amiga_fetch_offset (display, front->x + ripple);
    shift->delays = delay;
    if (back != front) {
      shift->back = fk_amiga_fetch_offset (display, back->x + ripple);
      delay = fk_amiga_delay (display, back->x + ripple);
    }
    shift->delays |= (uint16_t) (delay << 4);
  }
}

/* Lines on which only the ripple changes, up to `end`. */
static FK_COLD void
put_ripples (Writer *writer, uint16_t end)
{
  const FkRippleRun *runs = writer->screen->amiga.water.runs;
  FkCopperOp *at = writer->at;
  const Shift *last = writer->shift;
  uint16_t line = writer->line;
  uint16_t waited = writer->waited;
  int16_t modulo = writer->modulo;

  for (const FkRippleRun *run = &runs[writer->step]; line < end; line += run->lines, run = &runs[run->next]) {
    const Shift *shift = &writer->shifts[run->ripple];
    if (shift == last)
      continue;
    if (shift->front == last->front && shift->back == last->back) {
      at = fk_copper_put (fk_copper_wait (at, waited, line, FK_LINE_END), FK_BPLCON1, shift->delays);
    } else {
      at = fk_copper_put_modulos (fk_copper_wait (at, waited, line, FK_LINE_START),
                                  (int16_t) (modulo + shift->front - last->front),
                                  (int16_t) (modulo + shift->back - last->back));
      at = fk_copper_put (fk_copper_wait (at, line, line, FK_LINE_END), FK_BPLCON1, shift->delays);
      at = fk_copper_put_modulos (at, modulo, modulo);
    }
    waited = line;
    last = shift;
    fk_probe_count (FK_WORK_WATER_LINE, 1);
  }
  writer->at = at;
  writer->shift = last;
  writer->waited = waited;
}

static FK_COLD FkCopperOp *
put_tints (FkCopperOp *at, const FkScreen *screen, const FkColours *colours, uint16_t first, uint16_t count)
{
  const FkBe16 *tinted = FK_LEVEL_TABLE (screen->stage, effects.water.tinted);
  const uint8_t *from = colours->cycled_from + first;
  uint16_t name = FK_COLOR00 + 2 * (first % FK_COLOURS_IN_BANK);
  if (screen->amiga.is_aga)
    at = fk_copper_put (at, FK_BPLCON3, fk_amiga_bank (&screen->amiga, first));

  FkCopperOp *start = at;
  for (; count > 0; count--, name += 2)
    at = fk_copper_put (at, name, fk_u16 (tinted[*from++]));
  if (colours->brightness < FK_FULL_BRIGHTNESS)
    for (FkCopperOp *op = start; op < at; op++)
      op->second = fk_be16 (fk_colour_nibbles (
          fk_amiga_dimmed (fk_u16 (op->second), fk_u16 (op->second), colours->brightness)));
  fk_probe_count (FK_WORK_TINT_LINE, 1);
  return at;
}

/* The beam's line before the one on which the reflection comes back over a playfield's split. */
FK_INLINE uint16_t
reflected_split (const FkPlayfield *playfield, int16_t surface, uint16_t above_surface)
{
  return (uint16_t) (playfield->split < surface ? above_surface + surface - playfield->split : NO_LINE);
}

/* The reflection passes from the barrel's first line to its last. */
static FK_COLD FkCopperOp *
put_high_words (FkCopperOp *at, const Writer *writer, const FkPlayfield *front, const FkPlayfield *back)
{
  const FkScreen *screen = writer->screen;
  const Shift *still = writer->shifts;
  uint32_t last_line = screen->geometry.bytes - screen->geometry.line_bytes;
  if (front != NULL)
    at = fk_copper_put_high_words (at, screen, FK_BPL1PTH,
                                   front->top + last_line + (uint32_t) (writer->shift->front - still->front));
  if (back != NULL)
    at = fk_copper_put_high_words (at, screen, FK_BPL1PTH + 4,
                                   back->top + last_line + (uint32_t) (writer->shift->back - still->back));
  return at;
}

FK_COLD void
fk_amiga_water_write (const FkScreen *screen, const FkColours *colours, const FkPlayfield *front,
                      const FkPlayfield *back)
{
  const FkAmigaDisplay *display = &screen->amiga;
  const FkPackWater *water = &screen->stage->level->effects.water;
  int16_t surface = fk_amiga_water_line (screen);
  uint16_t first = (uint16_t) (display->first_line + surface - 1);
  uint16_t end = (uint16_t) (display->first_line + screen->geometry.view_height - 1);
  uint16_t front_split = reflected_split (front, surface, first);
  uint16_t back_split = reflected_split (back, surface, first);
  uint16_t n_tinted = (uint16_t) fk_u32 (water->tinted.count);
  uint16_t tinted = 0;
  uint16_t waves = fk_u16 (water->waves);
  Shift shifts[2 * FK_MAX_RIPPLE + 1];
  find_shifts (shifts, screen, front, back);
  Writer writer = { .at = screen->buffer->amiga.water,
                    .shift = shifts + screen->geometry.ripple,
                    .shifts = shifts + screen->geometry.ripple,
                    .screen = screen,
                    .line = first,
                    .waited = screen->buffer->amiga.waited_above_water,
                    .step = (uint16_t) fk_multiply ((uint16_t) screen->tick, fk_u16 (water->speed))
                            % FK_RIPPLE_STEPS,
                    .modulo = (int16_t) (display->modulo - 2 * screen->geometry.line_bytes) };
  fk_probe_count (FK_WORK_WATER, 1);

  /* Each turn writes a line that does more than ripple, and the ripples down to the next such. */
  for (uint16_t line = first; line < end; line = writer.line) {
    const Shift *last = writer.shift;
    const Shift *shift = writer.shift = &writer.shifts[display->water.runs[writer.step].ripple];
    int16_t turn = (int16_t) (line == first ? screen->geometry.line_bytes : 0);
    int16_t front_jump = (int16_t) (shift->front - last->front
                                    + (line == front_split ? (int16_t) screen->geometry.bytes : turn));
    int16_t back_jump =
        (int16_t) (shift->back - last->back + (line == back_split ? (int16_t) screen->geometry.bytes : turn));
    FkCopperOp *at = writer.at;
    if ((front_jump | back_jump) != 0) {
      at = fk_copper_put_modulos (fk_copper_wait (at, writer.waited, line, FK_LINE_START),
                                  (int16_t) (writer.modulo + front_jump),
                                  (int16_t) (writer.modulo + back_jump));
      writer.waited = line;
    }
    if (line == front_split || line == back_split)
      at = put_high_words (fk_copper_wait (at, writer.waited, line,
                                           display->split_cycles[back != front && front_split == back_split]),
                           &writer, line == front_split ? front : NULL,
                           back != front && line == back_split ? back : NULL);
    else
      at = fk_copper_wait (at, writer.waited, line, FK_LINE_END);
    if (shift != last)
      at = fk_copper_put (at, FK_BPLCON1, shift->delays);
    if (tinted < n_tinted)
      at = put_tints (at, screen, colours, tinted, (uint16_t) fk_min (n_tinted - tinted, FK_TINTS_IN_LINE));
    tinted += FK_TINTS_IN_LINE;
    writer.at = (front_jump | back_jump) != 0 ? fk_copper_put_modulos (at, writer.modulo, writer.modulo) : at;
    writer.waited = line;
    writer.line = (uint16_t) (line + 1);
    writer.step = (uint16_t) (writer.step + waves) % FK_RIPPLE_STEPS;
    fk_probe_count (FK_WORK_COPPER_LINE, 1);
    if (tinted < n_tinted)
      continue;

    uint16_t next = front_split > line && front_split < end ? front_split : end;
    if (back_split > line && back_split < next)
      next = back_split;
    put_ripples (&writer, next);
    writer.step =
        (uint16_t) (writer.step + fk_multiply (waves, (uint16_t) (next - writer.line))) % FK_RIPPLE_STEPS;
    writer.line = next;
  }
  fk_copper_end_lines (writer.at, screen, writer.waited);
}
