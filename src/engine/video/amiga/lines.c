/* What the copper does down the screen, written afresh for each frame: the gradients' shades, each
 * playfield's split, and the water's reflection, ripple and tint, merged in the order of their lines. */
#include "engine/video/amiga/copper.h"

enum { NO_LINE = 0x7fff };

typedef struct {
  FkAddress origin;
  int x;          /* in the map, at the start of the second fetch, without the ripple */
  int16_t offset; /* from a line of the barrel to its first fetch, with the ripple */
  int16_t split;  /* the next line of the view at which the barrel wraps */
  int16_t jump;   /* that the last line's modulo adds */
} Playfield;

typedef struct {
  const FkScreen *screen;
  const FkAmigaDisplay *display;
  const FkColours *colours;
  FkCopperOp *at;
  uint16_t waited; /* the beam's line at the last wait */
  int16_t water;   /* its first line, or the view's height */
  int16_t modulo, ripple;
  bool jumped;     /* the modulos are not their usual selves */
  Playfield *back; /* the front, if there is no other */
  Playfield playfields[2];
  const FkPackShade *view_shades, *map_shades; /* the next of each */
} Writer;

#define FOR_EACH_PLAYFIELD(playfield, writer) \
  for (Playfield * (playfield) = (writer)->playfields; (playfield) <= (writer)->back; (playfield)++)

/* For a place on the line before `y`. */
FK_INLINE void
wait (Writer *writer, int16_t y, uint16_t cycle)
{
  uint16_t line = (uint16_t) (writer->display->first_line + y - 1);
  writer->at = fk_copper_wait (writer->at, writer->waited, line, cycle);
  writer->waited = line;
}

/* The playfields. With two, the front has the odd planes and the back the even ones. */

FK_INLINE uint16_t
delays (const Writer *writer)
{
  return (uint16_t) (fk_amiga_delay (writer->display, writer->playfields[0].x + writer->ripple)
                     | fk_amiga_delay (writer->display, writer->back->x + writer->ripple) << 4);
}

static void
start_playfield (Writer *writer, Playfield *playfield, FkAddress origin, int x, uint16_t top_line)
{
  const FkScreen *screen = writer->screen;
  playfield->origin = origin;
  playfield->x = x + writer->display->x_offset;
  playfield->offset = fk_amiga_fetch_offset (writer->display, playfield->x);
  playfield->split = (int16_t) (screen->geometry.height - top_line);
  if (playfield->split >= writer->water)
    playfield->split = NO_LINE;

  uint32_t plane_bytes = fk_amiga_plane_bytes (screen);
  FkAddress plane = origin + screen->line_offsets[top_line] + (uint32_t) playfield->offset;
  FkCopperOp *op = screen->buffer->amiga.pointers + (playfield == writer->playfields ? 1 : 3);
  for (size_t step = screen->has_back ? 4 : 2; op < screen->buffer->amiga.lines;
       op += step, plane += plane_bytes) {
    op[0].second = fk_be16 (plane >> 16);
    op[1].second = fk_be16 (plane);
  }
}

static void
put_high_words (Writer *writer, const Playfield *playfield, bool upwards)
{
  const FkScreen *screen = writer->screen;
  const FkGeometry *geometry = &screen->geometry;
  uint32_t plane_bytes = fk_amiga_plane_bytes (screen);
  FkAddress plane = playfield->origin + (uint32_t) playfield->offset
                    + (upwards ? geometry->bytes - geometry->line_bytes : 0);
  uint16_t name = playfield == writer->playfields ? FK_BPL1PTH : FK_BPL1PTH + 4;
  uint16_t step = screen->has_back ? 8 : 4;
  FkCopperOp *at = writer->at;
  for (uint16_t left = geometry->planes; left > 0; left--, name += step, plane += plane_bytes)
    at = fk_copper_put (at, name, plane >> 16);
  writer->at = at;
}

/* Waits for line `y`, and has the playfields where that line shows them. Colours may follow, and then
 * end_line(). */
static void
begin_line (Writer *writer, int16_t y, int16_t ripple)
{
  const FkGeometry *geometry = &writer->screen->geometry;
  int high_words = 0;
  FOR_EACH_PLAYFIELD (playfield, writer) {
    int16_t offset = fk_amiga_fetch_offset (writer->display, playfield->x + ripple);
    int jump = offset - playfield->offset;
    if (y == writer->water) {
      jump -= geometry->line_bytes;
    } else if (y == playfield->split) {
      jump += y < writer->water ? -(int) geometry->bytes : (int) geometry->bytes;
      high_words += geometry->planes;
    }
    playfield->offset = offset;
    playfield->jump = (int16_t) jump;
  }

  writer->jumped = (writer->playfields[0].jump | writer->back->jump) != 0;
  if (writer->jumped) {
    wait (writer, y, FK_LINE_START);
    writer->at = fk_copper_put_modulos (writer->at, writer->modulo + writer->playfields[0].jump,
                                        writer->modulo + writer->back->jump);
  }
  wait (writer, y, high_words > 0 ? fk_amiga_split_cycle (writer->display, high_words) : FK_LINE_END);
  if (high_words > 0)
    FOR_EACH_PLAYFIELD (playfield, writer)
      if (y == playfield->split) {
        put_high_words (writer, playfield, y > writer->water);
        /* The reflection comes back over it. */
        playfield->split = (int16_t) (y < writer->water ? 2 * writer->water - y : NO_LINE);
      }
  if (ripple != writer->ripple) {
    writer->ripple = ripple;
    writer->at = fk_copper_put (writer->at, FK_BPLCON1, delays (writer));
  }
  fk_probe_count (FK_WORK_COPPER_LINE, 1);
}

FK_INLINE void
end_line (Writer *writer)
{
  if (writer->jumped)
    writer->at = fk_copper_put_modulos (writer->at, writer->modulo, writer->modulo);
}

FK_INLINE int16_t
next_split (const Writer *writer)
{
  return (int16_t) fk_min (writer->playfields[0].split, writer->back->split);
}

/* The gradients. */

static uint32_t
spread (uint16_t nibbles)
{
  return (nibbles & 0xf00U) << 8 | (nibbles & 0xf0U) << 4 | (nibbles & 0xfU);
}

static FK_COLD FkCopperOp *
put_dimmed (FkCopperOp *at, const Writer *writer, uint16_t entry, uint16_t high, uint16_t low)
{
  if (writer->colours->brightness < FK_FULL_BRIGHTNESS) {
    uint32_t colour =
        fk_colour_dimmed (spread (high) << 4 | spread (low), (uint16_t) writer->colours->brightness);
    high = fk_colour_nibbles (colour);
    low = fk_colour_nibbles (colour << 4);
  }
  fk_probe_count (FK_WORK_GENERAL_SHADE, 1);
  return fk_copper_put_colour (at, writer->display, entry, high, low);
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
  uint16_t above_view = (uint16_t) (writer->display->first_line - 1);
  uint16_t waited = writer->waited;
  uint16_t bplcon3 = 0;

  for (;;) {
    uint16_t y = (uint16_t) (fk_u16 (on_map->line) - top);
    const FkPackShade *shade = on_map;
    if (fk_u16 (in_view->line) < y) {
      shade = in_view;
      y = fk_u16 (shade->line);
    }
    if (y >= (uint16_t) end)
      break;
    if (shade == on_map)
      on_map++;
    else
      in_view++;

    uint16_t line = (uint16_t) (above_view + y);
    if (line != waited)
      at = fk_copper_wait (at, waited, line, FK_LINE_END);
    waited = line;
    if (shading == TWELVE_BITS)
      at = fk_copper_put (at, (uint16_t) (FK_COLOR00 + 2 * shade->entry), fk_u16 (shade->high));
    else if (shading == TWENTY_FOUR_BITS)
      at = put_aga_shade (at, writer->display, shade, &bplcon3);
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
put_shades (Writer *writer, int16_t end)
{
  if (writer->colours->brightness < FK_FULL_BRIGHTNESS)
    merge_shades (writer, end, FADED);
  else if (writer->display->is_aga)
    merge_shades (writer, end, TWENTY_FOUR_BITS);
  else
    merge_shades (writer, end, TWELVE_BITS);
}

/* Takes the shades down to line `top` as passed, and returns the next. */
static const FkPackShade *
pass_shades (FkAmigaDisplay *display, const FkPackShade *shade, uint16_t top)
{
  for (; fk_u16 (shade->line) <= top; shade++)
    display->tops[shade->gradient] = (FkTopShade){ shade->entry, fk_u16 (shade->high), fk_u16 (shade->low) };
  return shade;
}

/* The place among the map's shades is kept from the last frame, and so is seldom far off. */
static void
follow_camera (FkScreen *screen)
{
  FkAmigaDisplay *display = &screen->amiga;
  const FkPackShade *first = FK_LEVEL_TABLE (screen->stage, effects.map_shades);
  const FkPackShade *shade = display->map_shades;
  while (shade != first && fk_u16 (shade[-1].line) > screen->y) {
    shade--;
    display->tops[shade->gradient] =
        (FkTopShade){ shade->entry, fk_u16 (shade->was_high), fk_u16 (shade->was_low) };
  }
  display->map_shades = pass_shades (display, shade, (uint16_t) screen->y);
}

/* Under a panel, colour 0 and the planes come on only at the end of the gap. */
static void
put_first_line (Writer *writer, uint16_t n_gradients)
{
  const FkAmigaDisplay *display = writer->display;
  const FkTopShade *of_background = NULL;
  for (const FkTopShade *top = display->tops; top < display->tops + n_gradients; top++)
    if (top->entry == 0 && display->has_panel_above)
      of_background = top;
    else
      writer->at = put_dimmed (writer->at, writer, top->entry, top->high, top->low);
  if (!display->has_panel_above)
    return;

  uint32_t background = writer->colours->shown[0];
  wait (writer, 0, FK_LINE_END);
  if (of_background != NULL)
    writer->at = put_dimmed (writer->at, writer, 0, of_background->high, of_background->low);
  else
    writer->at = fk_copper_put_colour (writer->at, display, 0, fk_colour_nibbles (background),
                                       fk_colour_nibbles (background << 4));
  writer->at = fk_copper_put (writer->at, FK_BPLCON0, display->bplcon0);
}

static void
write_above_water (Writer *writer, bool has_gradients)
{
  for (;;) {
    int16_t y = (int16_t) fk_min (next_split (writer), writer->water);
    if (has_gradients)
      put_shades (writer, y);
    if (y == writer->water)
      return;
    begin_line (writer, y, 0);
    if (has_gradients)
      put_shades (writer, (int16_t) (y + 1));
    end_line (writer);
  }
}

/* The water. */

static void
put_tints (Writer *writer, uint16_t first, uint16_t end)
{
  const FkColours *colours = writer->colours;
  const FkBe16 *tinted = FK_LEVEL_TABLE (writer->screen->stage, effects.water.tinted);
  FkCopperOp *at = writer->at;
  if (writer->display->is_aga)
    at = fk_copper_put (at, FK_BPLCON3, fk_amiga_bank (writer->display, first));

  uint16_t name = FK_COLOR00 + 2 * (first % FK_COLOURS_IN_BANK);
  for (const uint8_t *from = colours->cycled_from + first; from < colours->cycled_from + end;
       from++, name += 2) {
    uint16_t nibbles = fk_u16 (tinted[*from]);
    if (colours->brightness < FK_FULL_BRIGHTNESS)
      nibbles = fk_colour_nibbles (
          fk_colour_dimmed (spread (nibbles) << 4 | spread (nibbles), (uint16_t) colours->brightness));
    at = fk_copper_put (at, name, nibbles);
  }
  writer->at = at;
  fk_probe_count (FK_WORK_TINT_LINE, 1);
}

static FK_COLD void
write_water (Writer *writer)
{
  const FkScreen *screen = writer->screen;
  const FkPackWater *water = &screen->stage->level->effects.water;
  const int8_t *ripples = FK_LEVEL_TABLE (screen->stage, effects.water.ripples);
  uint16_t n_tinted = (uint16_t) fk_u32 (water->tinted.count);
  uint16_t waves = fk_u16 (water->waves);
  uint16_t step = (uint16_t) fk_multiply ((uint16_t) screen->tick, fk_u16 (water->speed));
  int16_t height = (int16_t) screen->geometry.view_height;
  fk_probe_count (FK_WORK_WATER_LINE, height - writer->water);

  uint16_t tinted = 0;
  for (int16_t y = writer->water; y < height;) {
    int16_t ripple = (int16_t) ripples[step % FK_RIPPLE_STEPS];
    begin_line (writer, y, ripple);
    if (y == writer->water)
      writer->modulo = (int16_t) (writer->modulo - 2 * screen->geometry.line_bytes);
    if (tinted < n_tinted)
      put_tints (writer, tinted, (uint16_t) fk_min (tinted + FK_TINTS_IN_LINE, n_tinted));
    tinted += FK_TINTS_IN_LINE;
    end_line (writer);

    int16_t next = (int16_t) (tinted < n_tinted ? y + 1 : fk_min (next_split (writer), height));
    do
      step += waves;
    while (++y < next && ripples[step % FK_RIPPLE_STEPS] == ripple);
  }
}

void
fk_amiga_lines_start (FkScreen *screen)
{
  FkAmigaDisplay *display = &screen->amiga;
  if (fk_u16 (screen->stage->level->effects.n_gradients) == 0)
    return;
  display->view_shades = pass_shades (display, FK_LEVEL_TABLE (screen->stage, effects.view_shades), 0);
  display->map_shades = FK_LEVEL_TABLE (screen->stage, effects.map_shades);
}

FK_COLD void
fk_amiga_lines_write (FkScreen *screen, const FkColours *colours)
{
  const FkBuffer *buffer = screen->buffer;
  Writer writer;
  writer.screen = screen;
  writer.display = &screen->amiga;
  writer.colours = colours;
  writer.at = buffer->amiga.lines;
  writer.waited = 0;
  writer.water = fk_amiga_water_line (screen);
  writer.modulo = screen->amiga.modulo;
  writer.ripple = 0;
  writer.back = writer.playfields + screen->has_back;
  fk_probe_count (FK_WORK_COPPER_LIST, 1);

  start_playfield (&writer, writer.playfields, buffer->origin, screen->x, screen->top_line);
  if (screen->has_back)
    start_playfield (&writer, writer.back, buffer->back.origin, screen->back_x,
                     (uint16_t) (buffer->back.first_row * FK_TILE_SIZE + (screen->back_y & 15)));
  buffer->amiga.pointers->second = fk_be16 (delays (&writer));

  uint16_t n_gradients = fk_u16 (screen->stage->level->effects.n_gradients);
  if (n_gradients > 0)
    follow_camera (screen);
  writer.view_shades = screen->amiga.view_shades;
  writer.map_shades = screen->amiga.map_shades;
  put_first_line (&writer, n_gradients);
  write_above_water (&writer, n_gradients > 0);
  if (writer.water < screen->geometry.view_height)
    write_water (&writer);

  if (fk_u16 (screen->stage->level->panel.top) > 0) {
    wait (&writer, (int16_t) screen->geometry.view_height, FK_LINE_END);
    fk_copper_put (writer.at, FK_COPJMP2, 0);
  } else {
    fk_copper_put (writer.at, FK_NEVER, FK_WAIT_MASK);
  }
}
