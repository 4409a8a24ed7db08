/* The palettes in a copper list. AGA has banks of 32 entries, and takes each bank's high and low nibbles in
 * turn. */
#include "engine/video/amiga/copper.h"

enum { AGA_BANK_OPS = 2 * (1 + FK_COLOURS_IN_BANK) };

static FkCopperOp *
put_entries (FkCopperOp *at, int count)
{
  for (int i = 0; i < count; i++)
    at = fk_copper_put (at, FK_COLOR00 + 2U * (unsigned) i, 0);
  return at;
}

FkCopperOp *
fk_amiga_palette_lay_out (FkCopperOp *at, const FkAmigaDisplay *display, uint16_t first, uint16_t count)
{
  if (!display->is_aga)
    return put_entries (at, count);
  int in_bank = fk_min (count, FK_COLOURS_IN_BANK);
  for (uint32_t entry = first; entry < (uint32_t) first + count; entry += FK_COLOURS_IN_BANK) {
    uint32_t bank = fk_amiga_bank (display, (uint16_t) entry);
    at = put_entries (fk_copper_put (at, FK_BPLCON3, bank), in_bank);
    at = put_entries (fk_copper_put (at, FK_BPLCON3, bank | FK_BPLCON3_LOW_NIBBLES), in_bank);
  }
  return at;
}

/* Entry `place` of a bank of `in_bank`. */
FK_INLINE void
fill_in (FkCopperOp *bank, bool is_aga, int in_bank, int place, uint32_t colour)
{
  FkCopperOp *op = bank + place + is_aga;
  op->second = fk_be16 (fk_colour_nibbles (colour));
  if (is_aga)
    op[in_bank + 1].second = fk_be16 (fk_colour_nibbles (colour << 4));
  fk_probe_count (FK_WORK_COLOUR, 1);
}

static void
fill_in_playfield (const FkScreen *screen, const FkColours *colours, int first, int end)
{
  const FkAmigaBuffer *buffer = &screen->buffer->amiga;
  bool is_aga = screen->amiga.is_aga;
  int in_bank = fk_min (colours->count, FK_COLOURS_IN_BANK);
  for (int entry = first; entry < end && entry < FK_COLOURS_IN_BANK; entry++)
    fill_in (buffer->first_bank, is_aga, in_bank, entry, colours->shown[entry]);
  for (unsigned entry = (unsigned) fk_max (first, FK_COLOURS_IN_BANK); entry < (unsigned) end; entry++)
    fill_in (buffer->other_banks + fk_multiply ((uint16_t) (entry / FK_COLOURS_IN_BANK - 1), AGA_BANK_OPS),
             true, FK_COLOURS_IN_BANK, (int) (entry % FK_COLOURS_IN_BANK), colours->shown[entry]);
}

static void
fill_in_panel (const FkScreen *screen, uint16_t brightness)
{
  const FkAmigaBuffer *buffer = &screen->buffer->amiga;
  const FkBe32 *source = FK_LEVEL_TABLE (screen->stage, panel.colours);
  int count = (int) fk_u32 (screen->stage->level->panel.colours.count);
  for (int entry = 1; entry < count; entry++)
    fill_in (buffer->panel_colours, screen->amiga.is_aga, count, entry,
             fk_colour_dimmed (fk_u32 (source[entry]), brightness));
  if (count > 0)
    fill_in (buffer->panel_background, screen->amiga.is_aga, 1, 0,
             fk_colour_dimmed (fk_u32 (source[0]), brightness));
}

/* A palette that is loaded in the gap leaves its colour 0 black, and another move sets that after the gap. */
FK_COLD void
fk_amiga_palette_update (FkScreen *screen, const FkColours *colours)
{
  FkAmigaBuffer *buffer = &screen->buffer->amiga;
  int first = screen->amiga.has_panel_above;
  if (buffer->brightness == colours->brightness) {
    fill_in_playfield (screen, colours, fk_max (first, colours->first_cycled), colours->end_cycled);
    return;
  }
  buffer->brightness = colours->brightness;
  fill_in_playfield (screen, colours, first, colours->count);
  fill_in_panel (screen, (uint16_t) colours->brightness);
}
