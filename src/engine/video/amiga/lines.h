/* What the parts of a copper list's lines share. */
#pragma once

#include "engine/video/amiga/copper.h"

typedef struct {
  FkAddress top; /* of the first fetch, in the barrel's first line */
  int x;         /* in the map, at the start of the second fetch */
  int16_t split; /* the line of the view at which the barrel wraps */
} FkPlayfield;

/* Fills in its pointers from `op` on, and returns its bits of BPLCON1. */
FK_INLINE uint16_t
fk_playfield_start (FkPlayfield *playfield, const FkScreen *screen, FkCopperOp *op, FkAddress origin, int x,
                    uint16_t top_line)
{
  const FkAmigaDisplay *display = &screen->amiga;
  playfield->x = x + display->x_offset;
  playfield->top = origin + (uint32_t) fk_amiga_fetch_offset (display, playfield->x);
  playfield->split = (int16_t) (screen->geometry.height - top_line);

  FkAddress plane = playfield->top + screen->line_offsets[top_line];
  int16_t plane_bytes = (int16_t) display->window.plane_bytes;
  int16_t step = display->pointer_step;
  int16_t left = (int16_t) (screen->geometry.planes - 1);
  do {
    op[0].second = fk_be16 (plane >> 16);
    op[1].second = fk_be16 (plane);
    op = (FkCopperOp *) ((uint8_t *) op + 2 * step);
    plane += (uint32_t) plane_bytes;
  } while (--left != -1);
  return fk_amiga_delay (display, playfield->x);
}

/* Whether its split sets the high words to those of `bank`, which is brought up to date. */
FK_INLINE bool
fk_playfield_keeps_bank (const FkPlayfield *playfield, const FkScreen *screen, FkAddress *bank)
{
  if (playfield->top - *bank <= screen->amiga.last_top_in_bank)
    return true;
  FkAddress start = playfield->top & ~0xffffU;
  *bank = playfield->top - start <= screen->amiga.last_top_in_bank ? start : FK_NO_BANK;
  return false;
}

/* For a playfield's planes, of which `name` and `plane` are the first's. */
FK_INLINE FkCopperOp *
fk_copper_put_high_words (FkCopperOp *at, const FkScreen *screen, uint16_t name, FkAddress plane)
{
  int16_t plane_bytes = (int16_t) screen->amiga.window.plane_bytes;
  int16_t step = screen->amiga.pointer_step;
  int16_t left = (int16_t) (screen->geometry.planes - 1);
  do {
    at = fk_copper_put (at, name, plane >> 16);
    name = (uint16_t) (name + step);
    plane += (uint32_t) plane_bytes;
  } while (--left != -1);
  return at;
}

/* `waited` is the beam's line at the last wait. */
FK_INLINE void
fk_copper_end_lines (FkCopperOp *at, const FkScreen *screen, uint16_t waited)
{
  uint16_t last = (uint16_t) (screen->amiga.first_line + screen->geometry.view_height - 1);
  if (screen->amiga.has_panel_below)
    fk_copper_put (fk_copper_wait (at, waited, last, FK_LINE_END), FK_COPJMP2, 0);
  else
    fk_copper_put (at, FK_NEVER, FK_WAIT_MASK);
}

/* From the high and the low nibbles, as 0xRRGGBB. */
uint32_t fk_amiga_dimmed (uint16_t high, uint16_t low, int16_t brightness);

/* All that happens down the screen, for a display that is not plain. */
void fk_amiga_lines_start (FkScreen *screen);
void fk_amiga_lines_write (FkScreen *screen, const FkColours *colours);

/* The back is the front, if there is no other. */
void fk_amiga_water_start (FkScreen *screen);
void fk_amiga_water_write (const FkScreen *screen, const FkColours *colours, const FkPlayfield *front,
                           const FkPlayfield *back);
