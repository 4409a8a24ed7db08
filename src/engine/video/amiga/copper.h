/* Writing copper lists.
 *
 * The split, the water's reflection and its ripple all move the display through memory in mid-screen. A
 * line's modulo does that at no cost between lines, but reaches only 32 KB. Further than that, it still
 * brings the low word of each pointer right, and the copper sets the high ones: a move for each plane,
 * instead of two. */
#pragma once

#include "engine/video/amiga/amiga.h"

struct FkCopperOp {
  FkBe16 first, second;
};

enum {
  FK_LINE_START = 0x07,
  FK_LINE_END =
      0xe1, /* after the last pixel, on NTSC's long lines too; 13 moves fit before the next line's first */
  FK_LAST_SHORT_LINE = 255,
  FK_WRAP_WAIT = FK_LAST_SHORT_LINE << 8 | 0xdf,
  FK_WAIT_MASK = 0xfffe,
  FK_NEVER = 0xffff,
};

FK_INLINE FkCopperOp *
fk_copper_put (FkCopperOp *at, uint32_t first, uint32_t second)
{
  at->first = fk_be16 (first);
  at->second = fk_be16 (second);
  return at + 1;
}

/* A wait has eight bits for the line, so the first after line 255 takes two. `last` is the line of the wait
 * before this one. */
FK_INLINE FkCopperOp *
fk_copper_wait (FkCopperOp *at, uint16_t last, uint16_t line, uint16_t cycle)
{
  if (line > FK_LAST_SHORT_LINE && last < FK_LAST_SHORT_LINE)
    at = fk_copper_put (at, FK_WRAP_WAIT, FK_WAIT_MASK);
  return fk_copper_put (at, (uint16_t) (line << 8 | cycle), FK_WAIT_MASK);
}

FK_INLINE FkCopperOp *
fk_copper_put_modulos (FkCopperOp *at, int odd, int even)
{
  return fk_copper_put (fk_copper_put (at, FK_BPL1MOD, (uint32_t) odd), FK_BPL2MOD, (uint32_t) even);
}

/* BPLCON3 for the high nibbles of an entry's bank. */
FK_INLINE uint16_t
fk_amiga_bank (const FkAmigaDisplay *display, uint16_t entry)
{
  return (uint16_t) (display->bplcon3 | entry / FK_COLOURS_IN_BANK << FK_BPLCON3_BANK_SHIFT);
}

/* The colours' low nibbles matter on AGA alone. Writing the high ones sets those too, so they come second. */
FK_INLINE FkCopperOp *
fk_copper_put_colour (FkCopperOp *at, const FkAmigaDisplay *display, uint16_t entry, uint16_t high,
                      uint16_t low)
{
  if (!display->is_aga)
    return fk_copper_put (at, FK_COLOR00 + 2U * entry, high);
  uint16_t bank = fk_amiga_bank (display, entry);
  uint16_t name = FK_COLOR00 + 2 * (entry % FK_COLOURS_IN_BANK);
  at = fk_copper_put (fk_copper_put (at, FK_BPLCON3, bank), name, high);
  return fk_copper_put (fk_copper_put (at, FK_BPLCON3, bank | FK_BPLCON3_LOW_NIBBLES), name, low);
}

/* `x` is the map pixel at the start of the second fetch. */
FK_INLINE int16_t
fk_amiga_fetch_offset (const FkAmigaDisplay *display, int x)
{
  return (int16_t) (((x - 1) & display->fetch_mask) >> 3);
}

/* BPLCON1's bits for the odd planes; those for the even ones are four higher. */
FK_INLINE uint16_t
fk_amiga_delay (const FkAmigaDisplay *display, int x)
{
  uint16_t delay = (uint16_t) ~(uint16_t) ((x - 1) | display->fetch_mask);
  return delay < 16 ? delay : (uint16_t) ((delay & 15) | (delay & 48) << 6);
}

/* The moves that load `count` entries from `first`, which starts a bank; their values are filled in later. */
FkCopperOp *fk_amiga_palette_lay_out (FkCopperOp *at, const FkAmigaDisplay *display, uint16_t first,
                                      uint16_t count);
void fk_amiga_palette_update (FkScreen *screen, const FkColours *colours);
