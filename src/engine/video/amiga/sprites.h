/* The hardware sprites. Each buffer has its own data for every channel: one sprite after another down the
 * screen, each a position and then its rows, so the copper has no part in reusing a channel. */
#pragma once

#include "engine/video/amiga/amiga.h"

/* SPRxPOS and SPRxCTL, for a place of the beam. */
typedef struct {
  FkBe16 position, control;
} FkSpriteHead;

FK_INLINE FkSpriteHead
fk_sprite_head (uint16_t left, uint16_t start, uint16_t stop, uint16_t flags)
{
  if (stop > 0xff)
    flags |= start > 0xff ? FK_SPRITE_STARTS_LATE | FK_SPRITE_STOPS_LATE : FK_SPRITE_STOPS_LATE;
  return (FkSpriteHead){ fk_be16 ((uint16_t) (start << 8) | (uint16_t) (left >> 1)),
                         fk_be16 ((uint16_t) (stop << 8) | flags | (left & 1)) };
}

FK_INLINE FkBe32 *
fk_odd_channel (const FkMultiplexer *multiplexer, FkBe32 *even)
{
  return (FkBe32 *) ((uint8_t *) even + multiplexer->channel_size);
}

/* Writes a sprite's place in the view, and returns where its rows go in the even channel. A channel takes a
 * line to read its next position. Only the odd channel heeds the bit that attaches it. */
FK_INLINE FkBe32 *
fk_sprite_pair_add (FkMultiplexer *multiplexer, uint16_t number, int x, int y, int rows)
{
  FkSpritePair *pair = &multiplexer->pairs[number];
  FkBe32 *at = pair->even;
  uint16_t start = (uint16_t) (multiplexer->top + y);
  FkSpriteHead head = fk_sprite_head ((uint16_t) (multiplexer->left + x), start, (uint16_t) (start + rows),
                                      FK_SPRITE_ATTACHED);
  *(FkSpriteHead *) at = *(FkSpriteHead *) fk_odd_channel (multiplexer, at) = head;
  pair->even = at + 1 + rows;
  multiplexer->free_from[number] = (int16_t) (y + rows + 1);
  return at + 1;
}

/* Links an offered plot in at `end` for the blitter, and returns the new end. */
FK_INLINE FkPlot **
fk_multiplexer_give_back (const FkMultiplexer *multiplexer, FkPlot *plot, FkPlot **end)
{
  bool is_whole = plot->x >= 0 && plot->x <= multiplexer->last_whole_x && plot->y >= 0
                  && plot->y + plot->image->rows <= multiplexer->height;
  plot->plotter = is_whole ? FK_PLOTTER_NORMAL : FK_PLOTTER_CLIPPED;
  *end = plot;
  return &plot->next;
}

/* In the first two pairs, before anything else. */
void fk_amiga_place_score (FkScreen *screen);
void fk_amiga_place_stars (FkScreen *screen);
