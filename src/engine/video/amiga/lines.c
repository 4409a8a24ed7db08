/* What the copper does down the screen: the gradients' shades, each playfield's split, and the water's
 * reflection, ripple and tint, merged in the order of their lines. With two playfields, the front has the odd
 * planes and the back the even ones.
 *
 * What is above the water stays as it is while the camera moves only sideways. */
#include "engine/video/amiga/lines.h"

static uint32_t
spread (uint16_t nibbles)
{
  return (nibbles & 0xf00U) << 8 | (nibbles & 0xf0U) << 4 | (nibbles & 0xfU);
}

uint32_t
fk_amiga_dimmed (uint16_t high, uint16_t low, int16_t brightness)
{
  return fk_colour_dimmed (spread (high) << 4 | spread (low), (uint16_t) brightness);
}

typedef struct {
  FkCopperOp *at;
  uint16_t waited;                             /* the beam's line at the last wait */
  const FkPackShade *view_shades, *map_shades; /* the next of each */
  const FkScreen *screen;
  int16_t brightness;
} Writer;

/* For a place on the line before `y`. */
FK_INLINE void
wait (Writer *writer, int16_t y, uint16_t cycle)
{
  uint16_t line = (uint16_t) (writer->screen->amiga.first_line + y - 1);
  writer->at = fk_copper_wait (writer->at, writer->waited, line, cycle);
  writer->waited = line;
}

static FK_COLD FkCopperOp *
put_dimmed (FkCopperOp *at, const Writer *writer, uint16_t entry, uint16_t high, uint16_t low)
{
  uint32_t colour = fk_amiga_dimmed (high, low, writer->brightness);
  return fk_copper_put_colour (at, &writer->screen->amiga, entry, fk_colour_nibbles (colour),
                               fk_colour_nibbles (colour << 4));
}

/* `bplcon3` is as the list has left it. In a smooth gradient the low nibbles are mostly all that changes. */
FK_INLINE FkCopperOp *
put_aga_shade (FkCopperOp *at, const FkAmigaDisplay *display, const FkPackShade *shade, uint16_t *bplcon3)
{
  uint16_t bank = fk_amiga_bank (display, shade->entry);
  uint16_t name = FK_COLOR00 + 2 * (shade->entry % FK_COLOURS_IN_BANK);
  if (fk_u16 (shade->high) != fk_u16 (shade->was_high)) {
    *bplcon3 = bank;
    at = fk_copper_put (fk_copper_put (at, FK_BPLCON3, bank), name, fk_u16 (shade->high));
  }
  if (*bplcon3 != (bank | FK_BPLCON3_LOW_NIBBLES)) {
    *bplcon3 = bank | FK_BPLCON3_LOW_NIBBLES;
    at = fk_copper_put (at, FK_BPLCON3, *bplcon3);
  }
  return fk_copper_put (at, name, fk_u16 (shade->low));
}

typedef enum { TWELVE_BITS, TWENTY_FOUR_BITS, FADED } Shading;

/* Merges the view's shades with the map's, up to line `end`. Lines are counted as the beam's before them. */
FK_INLINE void
merge_shades (Writer *writer, int16_t end, Shading shading)
{
  FkCopperOp *at = writer->at;
  const FkPackShade *in_view = writer->view_shades;
  const FkPackShade *on_map = writer->map_shades;
  uint16_t top = (uint16_t) writer->screen->y;
  uint16_t above_view = (uint16_t) (writer->screen->amiga.first_line - 1);
  uint16_t waited = writer->waited;
  uint16_t bplcon3 = 0;

  for (;;) {
    uint16_t y = (uint16_t) (fk_u16 (on_map->line) - top);
    const FkPackShade *shade;
    if (fk_u16 (in_view->line) < y) {
      y = fk_u16 (in_view->line);
      if (y >= (uint16_t) end)
        break;
      shade = in_view++;
    } else {
      if (y >= (uint16_t) end)
        break;
      shade = on_map++;
    }

    uint16_t line = (uint16_t) (above_view + y);
    if (line != waited)
      at = fk_copper_wait (at, waited, line, FK_LINE_END);
    waited = line;
    if (shading == TWELVE_BITS)
      at = fk_copper_put (at, (uint16_t) (FK_COLOR00 + 2 * shade->entry), fk_u16 (shade->high));
    else if (shading == TWENTY_FOUR_BITS)
      at = put_aga_shade (at, &writer->screen->amiga, shade, &bplcon3);
    else
      at = put_dimmed (at, writer, shade->entry, fk_u16 (shade->high), fk_u16 (shade->low));
    fk_probe_count (FK_WORK_SHADE, 1);
  }
  writer->at = at;
  writer->view_shades = in_view;
  writer->map_shades = on_map;
  writer->waited = waited;
}

static FK_COLD void
put_short_shades (Writer *writer, int16_t end)
{
  merge_shades (writer, end, TWELVE_BITS);
}

static FK_COLD void
put_other_shades (Writer *writer, int16_t end)
{
  if (writer->brightness < FK_FULL_BRIGHTNESS)
    merge_shades (writer, end, FADED);
  else
    merge_shades (writer, end, TWENTY_FOUR_BITS);
}

FK_INLINE void
put_shades (Writer *writer, int16_t end)
{
  if (fk_u16 (writer->view_shades->line) >= (uint16_t) end
      && (uint16_t) (fk_u16 (writer->map_shades->line) - writer->screen->y) >= (uint16_t) end)
    return;
  if (writer->brightness == FK_FULL_BRIGHTNESS && !writer->screen->amiga.is_aga)
    put_short_shades (writer, end);
  else
    put_other_shades (writer, end);
}

/* Takes the shades down to line `top` as passed, and returns the next. */
FK_INLINE const FkPackShade *
pass_shades (FkAmigaDisplay *display, const FkPackShade *shade, uint16_t top)
{
  for (; fk_u16 (shade->line) <= top; shade++)
    display->tops[shade->gradient] = (FkTopShade){ shade->entry, fk_u16 (shade->high), fk_u16 (shade->low) };
  return shade;
}

/* The place among the map's shades is kept from the last frame, and so is seldom far off. */
FK_INLINE void
follow_camera (FkAmigaDisplay *display, uint16_t top)
{
  const FkPackShade *shade = display->map_shades;
  while (shade != display->first_map_shade && fk_u16 (shade[-1].line) > top) {
    shade--;
    display->tops[shade->gradient] =
        (FkTopShade){ shade->entry, fk_u16 (shade->was_high), fk_u16 (shade->was_low) };
  }
  display->map_shades = pass_shades (display, shade, top);
}

FK_INLINE void
put_top_shade (Writer *writer, const FkTopShade *top)
{
  writer->at =
      writer->brightness < FK_FULL_BRIGHTNESS
          ? put_dimmed (writer->at, writer, top->entry, top->high, top->low)
          : fk_copper_put_colour (writer->at, &writer->screen->amiga, top->entry, top->high, top->low);
  fk_probe_count (FK_WORK_GENERAL_SHADE, 1);
}

/* Under a panel, colour 0 and the planes come on only at the end of the gap. */
static FK_COLD void
end_gap (Writer *writer, const FkTopShade *gradient, uint32_t background)
{
  const FkAmigaDisplay *display = &writer->screen->amiga;
  wait (writer, 0, FK_LINE_END);
  if (gradient != NULL)
    put_top_shade (writer, gradient);
  else
    writer->at = fk_copper_put_colour (writer->at, display, 0, fk_colour_nibbles (background),
                                       fk_colour_nibbles (background << 4));
  writer->at = fk_copper_put (writer->at, FK_BPLCON0, display->bplcon0);
}

FK_INLINE void
put_first_line (Writer *writer, uint32_t background)
{
  const FkAmigaDisplay *display = &writer->screen->amiga;
  const FkTopShade *of_background = NULL;
  for (const FkTopShade *top = display->tops; top < display->end_of_tops; top++)
    if (top->entry == 0 && display->has_panel_above)
      of_background = top;
    else
      put_top_shade (writer, top);
  if (display->has_panel_above)
    end_gap (writer, of_background, background);
}

/* Of one playfield, or of both. */
static FK_COLD void
put_split (Writer *writer, const FkPlayfield *front, const FkPlayfield *back, int16_t y)
{
  const FkScreen *screen = writer->screen;
  int16_t modulo = screen->amiga.modulo;
  int16_t jumping = (int16_t) (modulo - (int16_t) screen->geometry.bytes);
  bool both = screen->has_back && front->split == back->split;
  fk_probe_count (FK_WORK_COPPER_LINE, 1);

  wait (writer, y, FK_LINE_START);
  FkCopperOp *at = fk_copper_put_modulos (writer->at, front->split == y ? jumping : modulo,
                                          back->split == y ? jumping : modulo);
  at = fk_copper_wait (at, writer->waited, writer->waited, screen->amiga.split_cycles[both]);
  if (front->split == y)
    at = fk_copper_put_high_words (at, screen, FK_BPL1PTH, front->top);
  if (screen->has_back && back->split == y)
    at = fk_copper_put_high_words (at, screen, FK_BPL1PTH + 4, back->top);
  writer->at = at;
  put_shades (writer, (int16_t) (y + 1));
  writer->at = fk_copper_put_modulos (writer->at, modulo, modulo);
}

static FK_COLD void
write_above_water (FkScreen *screen, const FkColours *colours, const FkPlayfield *front,
                   const FkPlayfield *back)
{
  FkAmigaBuffer *buffer = &screen->buffer->amiga;
  int16_t water = fk_amiga_water_line (screen);
  follow_camera (&screen->amiga, (uint16_t) screen->y);
  Writer writer = { .at = buffer->lines,
                    .waited = 0,
                    .view_shades = screen->amiga.view_shades,
                    .map_shades = screen->amiga.map_shades,
                    .screen = screen,
                    .brightness = colours->brightness };
  fk_probe_count (FK_WORK_COPPER_LIST, 1);

  put_first_line (&writer, colours->shown[0]);
  int16_t y = front->split < back->split ? front->split : back->split;
  int16_t lower = front->split < back->split ? back->split : front->split;
  for (; y < water; y = y < lower ? lower : water) {
    put_shades (&writer, y);
    put_split (&writer, front, back, y);
  }
  put_shades (&writer, water);

  buffer->water = water < (int16_t) screen->geometry.view_height ? writer.at : NULL;
  buffer->waited_above_water = writer.waited;
  if (buffer->water == NULL)
    fk_copper_end_lines (writer.at, screen, writer.waited);
}

void
fk_amiga_lines_start (FkScreen *screen)
{
  static const FkPackShade no_shades = { { FK_NONE } };
  FkAmigaDisplay *display = &screen->amiga;
  uint16_t n_gradients = fk_u16 (screen->stage->level->effects.n_gradients);
  display->end_of_tops = display->tops + n_gradients;
  display->view_shades = display->first_map_shade = &no_shades;
  if (n_gradients > 0) {
    display->view_shades = pass_shades (display, FK_LEVEL_TABLE (screen->stage, effects.view_shades), 0);
    display->first_map_shade = FK_LEVEL_TABLE (screen->stage, effects.map_shades);
  }
  display->map_shades = display->first_map_shade;
  fk_amiga_water_start (screen);
}

FK_COLD void
fk_amiga_lines_write (FkScreen *screen, const FkColours *colours)
{
  FkBuffer *buffer = screen->buffer;
  FkAmigaBuffer *amiga = &buffer->amiga;
  FkAmigaLinesKey *written = &amiga->written;
  FkPlayfield front, back_itself;
  const FkPlayfield *back = &front;
  fk_probe_count (FK_WORK_COPPER_POINTERS, 1 + screen->has_back);

  uint16_t delays =
      fk_playfield_start (&front, screen, amiga->pointers + 1, buffer->origin, screen->x, screen->top_line);
  uint16_t back_delay = delays;
  bool is_current = fk_playfield_keeps_bank (&front, screen, &written->front_bank);
  if (screen->has_back) {
    uint16_t top_line = (uint16_t) (buffer->back.first_row * FK_TILE_SIZE + (screen->back_y & 15));
    back_delay = fk_playfield_start (&back_itself, screen, amiga->pointers + 3, buffer->back.origin,
                                     screen->back_x, top_line);
    back = &back_itself;
    is_current &= fk_playfield_keeps_bank (back, screen, &written->back_bank);
  }
  amiga->pointers->second = fk_be16 ((uint16_t) (delays | back_delay << 4));

  if (!is_current || written->y != screen->y || written->brightness != colours->brightness
      || written->background != colours->shown[0]) {
    written->y = screen->y;
    written->brightness = colours->brightness;
    written->background = colours->shown[0];
    write_above_water (screen, colours, &front, back);
  }
  if (amiga->water != NULL)
    fk_amiga_water_write (screen, colours, &front, back);
}
