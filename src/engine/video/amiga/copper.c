/* Each buffer has a copper list of its own:
 *
 *   sprites, upper colour banks, [panel, gap], settings, first bank, pointers, lines, [gap, panel]
 *
 * All but the lines is laid out once and has its values filled in. */
#include "engine/video/amiga/lines.h"
#include "engine/video/amiga/room.h"

enum { AT_ONCE = 0x0001, DISPLAY_WIDTH = FK_PANEL_WORDS * FK_TILE_SIZE };

/* Where a plain list's split has its parts. */
enum { WRAP_WAIT, JUMP_WAIT, SPLIT_WAIT = JUMP_WAIT + 3, HIGH_WORDS };

static FkCopperOp *
put_address (FkCopperOp *at, uint32_t name, FkAddress address)
{
  return fk_copper_put (fk_copper_put (at, name, address >> 16), name + 2, address);
}

static uint16_t
bplcon0_for (uint16_t planes)
{
  return (uint16_t) (FK_BPLCON0_COLOUR
                     | (planes == 8 ? FK_BPLCON0_EIGHT_PLANES : planes << FK_BPLCON0_PLANES_SHIFT));
}

static uint16_t
all_planes (const FkScreen *screen)
{
  return (uint16_t) (screen->geometry.planes << screen->has_back);
}

static FkCopperOp *
put_window (FkCopperOp *at, const FkPackLevel *level, uint32_t left, uint32_t width)
{
  uint32_t lines = (uint32_t) fk_level_lines (level);
  at = fk_copper_put (at, FK_DIWSTRT, FK_FIRST_LINE << 8 | (FK_FIRST_COLUMN + left));
  return fk_copper_put (at, FK_DIWSTOP,
                        (FK_FIRST_LINE + lines) << 8 | ((FK_FIRST_COLUMN + left + width) & 0xff));
}

/* A channel that has nothing to show reads `nothing`, which is clear. */
static FkCopperOp *
put_sprites (FkCopperOp *at, const FkScreen *screen, FkBuffer *buffer, FkAddress nothing)
{
  const FkPackLevel *level = screen->stage->level;
  at = fk_copper_put (at, FK_DMACON, FK_DMA_SPRITES | (screen->has_sprites ? FK_DMA_SET : 0));
  FkAddress channel = fk_address_of (screen->machine, buffer->amiga.channels);
  for (uint16_t i = 0; screen->has_sprites && i < FK_SPRITE_CHANNELS;
       i++, channel += fk_sprite_channel_size (level))
    at = put_address (at, FK_SPR0PTH + 4U * i, i < fk_sprite_channels (level) ? channel : nothing);
  return at;
}

static FkCopperOp *
put_priorities (FkCopperOp *at, const FkScreen *screen)
{
  bool kills_half_brite = screen->amiga.is_aga && !fk_stage_has (screen->stage, FK_LEVEL_HALF_BRITE);
  at = fk_copper_put (
      at, FK_BPLCON2,
      (kills_half_brite ? FK_BPLCON2_KILL_HALF_BRITE : 0)
          | fk_multiply (FK_BPLCON2_BOTH_PRIORITIES, fk_u16 (screen->stage->level->effects.sprite_pairs)));
  at = fk_copper_put (at, FK_BPLCON3, screen->amiga.bplcon3);
  return fk_copper_put (at, FK_BPLCON4, FK_BPLCON4_DEFAULT);
}

static FkCopperOp *
put_gap (FkCopperOp *at, const FkScreen *screen)
{
  return fk_copper_put_colour (fk_copper_put (at, FK_BPLCON0, FK_BPLCON0_COLOUR), &screen->amiga, 0, 0, 0);
}

/* Below the playfield, the panel's colour 0 and its planes wait for the end of the gap. */
static FkCopperOp *
put_panel (FkCopperOp *at, const FkScreen *screen, FkBuffer *buffer)
{
  const FkPackPanel *panel = &screen->stage->level->panel;
  const FkPanelCopy *copy = &buffer->panel;
  uint16_t planes = fk_u16 (panel->planes);
  uint16_t line_before = FK_FIRST_LINE - 1 + fk_u16 (panel->top);
  uint16_t waited = line_before - FK_PANEL_GAP;

  /* The moves below can take nearly two lines. After them, this wait would have missed its line. */
  if (waited == FK_LAST_SHORT_LINE - 1) {
    at = fk_copper_put (at, FK_WRAP_WAIT, FK_WAIT_MASK);
    waited = FK_LAST_SHORT_LINE;
  }
  at = put_window (fk_copper_put (at, FK_FMODE, 0), screen->stage->level, 0, DISPLAY_WIDTH);
  at = fk_copper_put (at, FK_DDFSTRT, FK_FIRST_FETCH);
  at = fk_copper_put (at, FK_DDFSTOP, FK_FIRST_FETCH + 8 * (FK_PANEL_WORDS - 1));
  at = fk_copper_put (at, FK_BPLCON1, 0);
  at = fk_copper_put_modulos (at, copy->line_step - copy->plane_step, copy->line_step - copy->plane_step);
  for (uint16_t plane = 0; plane < planes; plane++)
    at = put_address (at, FK_BPL1PTH + 4U * plane,
                      fk_address_of (screen->machine, copy->pixels) + fk_multiply (plane, copy->plane_step));
  buffer->amiga.panel_colours = at;
  at = fk_amiga_palette_lay_out (at, &screen->amiga, 0, (uint16_t) (1 << planes));

  if (!screen->amiga.has_panel_above)
    at = fk_copper_wait (at, waited, line_before, FK_LINE_END);
  buffer->amiga.panel_background = at;
  return fk_copper_put (fk_copper_put_colour (at, &screen->amiga, 0, 0, 0), FK_BPLCON0, bplcon0_for (planes));
}

static FkCopperOp *
put_playfield (FkCopperOp *at, const FkScreen *screen, FkBuffer *buffer)
{
  const FkPackLevel *level = screen->stage->level;
  const FkAmigaDisplay *display = &screen->amiga;
  at = fk_copper_put (at, FK_FMODE, fk_u16 (level->effects.fetch_words) - 1U);
  at = put_window (at, level, fk_u16 (level->view_left), fk_u16 (level->view_width));
  at = fk_copper_put (at, FK_DDFSTRT, display->fetch.start);
  at = fk_copper_put (at, FK_DDFSTOP, display->fetch.stop);
  at = fk_copper_put_modulos (at, display->modulo, display->modulo);
  if (!display->has_panel_above)
    at = fk_copper_put (at, FK_BPLCON0, display->bplcon0);
  buffer->amiga.first_bank = at;
  at = fk_amiga_palette_lay_out (at, display, 0,
                                 (uint16_t) fk_min ((int) fk_u32 (level->colours.count), FK_COLOURS_IN_BANK));

  buffer->amiga.pointers = at;
  at = fk_copper_put (at, FK_BPLCON1, 0);
  for (uint16_t plane = 0; plane < all_planes (screen); plane++)
    at = put_address (at, FK_BPL1PTH + 4U * plane, 0);
  return at;
}

static void
put_plain_split (FkCopperOp *at, const FkScreen *screen)
{
  int modulo = screen->amiga.modulo;
  int jump = modulo - (int) screen->geometry.bytes;
  at = fk_copper_put (fk_copper_put (at, FK_NEVER, FK_WAIT_MASK), FK_NEVER, FK_WAIT_MASK);
  at = fk_copper_put (fk_copper_put_modulos (at, jump, jump), FK_NEVER, FK_WAIT_MASK);
  for (uint16_t plane = 0; plane < screen->geometry.planes; plane++)
    at = fk_copper_put (at, FK_BPL1PTH + 4U * plane, 0);
  fk_copper_put (fk_copper_put_modulos (at, modulo, modulo), FK_NEVER, FK_WAIT_MASK);
}

/* The lines vary in length, so a panel below lies first in the room, and they end with a jump to it. */
static FkCopperOp *
lay_out_list (FkCopperOp *at, const FkScreen *screen, FkBuffer *buffer, FkAddress nothing)
{
  const FkPackLevel *level = screen->stage->level;
  const FkAmigaDisplay *display = &screen->amiga;
  uint16_t n_colours = (uint16_t) fk_u32 (level->colours.count);
  FkAddress panel_below = fk_address_of (screen->machine, at);
  if (display->has_panel_below)
    at = fk_copper_put (put_panel (put_gap (at, screen), screen, buffer), FK_NEVER, FK_WAIT_MASK);

  FkCopperOp *start = at;
  at = put_priorities (put_sprites (at, screen, buffer, nothing), screen);
  if (display->has_panel_below)
    at = put_address (at, FK_COP2LC, panel_below);
  buffer->amiga.other_banks = at;
  if (n_colours > FK_COLOURS_IN_BANK)
    at = fk_amiga_palette_lay_out (at, display, FK_COLOURS_IN_BANK, n_colours - FK_COLOURS_IN_BANK);
  if (display->has_panel_above) {
    at = fk_copper_wait (put_panel (at, screen, buffer), 0, display->first_line - 1 - FK_PANEL_GAP,
                         FK_LINE_END);
    at = put_gap (at, screen);
  }

  buffer->amiga.lines = put_playfield (at, screen, buffer);
  if (display->is_plain)
    put_plain_split (buffer->amiga.lines, screen);
  return start;
}

/* A wide fetch starts too soon for eight moves. It also ends early, so they can be made beside the last
 * pixels. */
static uint16_t
split_cycle (const FkAmigaFetch *fetch, int moves)
{
  return (uint16_t) (fetch->pixels == FK_TILE_SIZE ? FK_LINE_END
                                                   : fk_max (fetch->stop + 9, FK_LINE_END - 4 * moves));
}

static void
describe_display (FkScreen *screen)
{
  const FkPackLevel *level = screen->stage->level;
  FkAmigaDisplay *display = &screen->amiga;
  display->fetch = fk_amiga_fetch (level);
  display->modulo =
      (int16_t) (screen->geometry.line_bytes - fk_multiply (display->fetch.count, display->fetch.pixels / 8));
  display->x_offset = (int16_t) (screen->geometry.ripple - display->fetch.skew);
  display->first_line = FK_FIRST_LINE + fk_u16 (level->view_top);
  display->fetch_mask = -display->fetch.pixels;
  display->split_cycles[0] = split_cycle (&display->fetch, screen->geometry.planes);
  display->split_cycles[1] = split_cycle (&display->fetch, 2 * screen->geometry.planes);
  display->pointer_step = (int16_t) (4 << screen->has_back);
  display->last_top_in_bank = 0xffffU - screen->geometry.line_bytes + fk_amiga_plane_bytes (screen);
  display->is_aga = fk_target_has_24_bit_colour (fk_target_of (screen->stage->setup.pack));
  display->bplcon0 = bplcon0_for (all_planes (screen)) | (screen->has_back ? FK_BPLCON0_DUAL_PLAYFIELD : 0);
  display->bplcon3 = screen->has_back && display->is_aga ? FK_BPLCON3_BACK_FROM_16 : FK_BPLCON3_DEFAULT;
  display->has_panel_above = fk_u16 (level->view_top) > 0;
  display->has_panel_below = fk_u16 (level->panel.top) > 0;
  display->is_plain = !screen->has_back && fk_u16 (level->panel.height) == 0
                      && fk_u16 (level->effects.water.depth) == 0 && fk_u16 (level->effects.n_gradients) == 0;
}

static void
start_panel (FkScreen *screen, FkBuffer *buffer, FkAddress room)
{
  uint16_t planes = fk_u16 (screen->stage->level->panel.planes);
  buffer->panel = (FkPanelCopy){ fk_memory_at (screen->machine, room), 2 * FK_PANEL_WORDS, 2,
                                 (uint16_t) (2 * FK_PANEL_WORDS * planes) };
  fk_panel_draw (&buffer->panel, screen->stage);
}

/* Each list is entered by a jump. Those lie within one 64 KB, so that changing lists changes one word of
 * COP1LC and cannot be caught halfway. */
void
fk_amiga_copper_start (FkScreen *screen)
{
  const FkStage *stage = screen->stage;
  FkAddress nothing = stage->setup.chip + stage->plan.copper_lists;
  FkAddress list = nothing + FK_COPPER_ENTRIES_SIZE;
  FkAddress entry = nothing + 8;
  FkAddress beyond = entry + FK_MAX_BUFFERS * FK_COPPER_ENTRY_SIZE;
  FkAddress panel = stage->setup.chip + stage->plan.panels;
  FkAddress channels = stage->setup.chip + stage->plan.sprites;
  if (entry >> 16 != beyond >> 16)
    entry = beyond;

  __builtin_memset (fk_memory_at (screen->machine, nothing), 0, 8);
  describe_display (screen);
  fk_amiga_lines_start (screen);
  for (FkBuffer *buffer = screen->buffers; buffer <= screen->last_buffer; buffer++) {
    __builtin_memset (&buffer->amiga, 0, sizeof buffer->amiga);
    buffer->amiga.brightness = -1;
    buffer->amiga.written.front_bank = FK_NO_BANK;
    buffer->amiga.channels = fk_memory_at (screen->machine, channels);
    buffer->amiga.stars_x = buffer->amiga.written.y = -1;
    start_panel (screen, buffer, panel);
    FkCopperOp *start = lay_out_list (fk_memory_at (screen->machine, list), screen, buffer, nothing);
    fk_copper_put (put_address (fk_memory_at (screen->machine, entry), FK_COP2LC,
                                fk_address_of (screen->machine, start)),
                   FK_COPJMP2, 0);
    buffer->copper_list = entry;

    entry += FK_COPPER_ENTRY_SIZE;
    list += fk_copper_list_size (stage->level, fk_u16 (stage->setup.pack->target));
    panel += fk_panel_size (&stage->level->panel);
    channels += fk_sprite_channels_size (stage->level);
  }
}

/* The same as fk_amiga_lines_write() would make, in a fraction of the time. */
static FK_COLD void
fill_in_plain_list (const FkScreen *screen)
{
  FkBuffer *buffer = screen->buffer;
  FkPlayfield playfield;
  uint16_t delay = fk_playfield_start (&playfield, screen, buffer->amiga.pointers + 1, buffer->origin,
                                       screen->x, screen->top_line);
  buffer->amiga.pointers->second = fk_be16 ((uint16_t) (delay << 4 | delay));

  FkCopperOp *at = buffer->amiga.lines;
  if (playfield.split >= (int16_t) screen->geometry.view_height) {
    at->first = fk_be16 (FK_NEVER);
    return;
  }
  uint16_t line = (uint16_t) (FK_FIRST_LINE - 1 + playfield.split);
  at[WRAP_WAIT].first = fk_be16 (line > FK_LAST_SHORT_LINE ? FK_WRAP_WAIT : AT_ONCE);
  at[JUMP_WAIT].first = fk_be16 ((uint16_t) (line << 8 | FK_LINE_START));
  at[SPLIT_WAIT].first = fk_be16 ((uint16_t) (line << 8 | screen->amiga.split_cycles[0]));
  if (!fk_playfield_keeps_bank (&playfield, screen, &buffer->amiga.written.front_bank))
    fk_copper_put_high_words (at + HIGH_WORDS, screen, FK_BPL1PTH, playfield.top);
}

void
fk_amiga_copper_update (FkScreen *screen, const FkColours *colours)
{
  FkBuffer *buffer = screen->buffer;
  if (buffer->colours_serial != colours->serial)
    fk_amiga_palette_update (screen, colours);
  if (screen->amiga.is_plain) {
    fill_in_plain_list (screen);
    return;
  }
  fk_panel_update (&buffer->panel, screen->stage, &screen->panel_text);
  fk_amiga_lines_write (screen, colours);
}
