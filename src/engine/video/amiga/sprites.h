/* The hardware sprites. Each buffer has its own data for every channel: one sprite after another down the
 * screen, each a position and then its rows, so the copper has no part in reusing a channel. */
#pragma once

#include "engine/video/amiga/amiga.h"

/* Two attached channels, which give 15 colours: the even one has planes 0 and 1, and the odd one 2 and 3. */
typedef struct {
  FkBe32 *even, *odd; /* where their next sprite goes */
  int16_t free_from;  /* a line of the view */
} FkSpritePair;

/* Where the beam is at the view's top left, as sprites count. */
typedef struct {
  int16_t x, y;
} FkSpriteOrigin;

FK_INLINE FkSpriteOrigin
fk_sprite_origin (const FkScreen *screen)
{
  return (FkSpriteOrigin){ (int16_t) (FK_FIRST_COLUMN - 1 + screen->geometry.view_left),
                           (int16_t) screen->amiga.first_line };
}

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

/* The rows are the caller's to write. A channel takes a line to read its next position. Only the odd channel
 * heeds the bit that attaches it. */
FK_INLINE void
fk_sprite_pair_begin (FkSpritePair *pair, FkSpriteOrigin origin, int16_t x, int16_t y, int16_t rows)
{
  uint16_t start = (uint16_t) (origin.y + y);
  FkSpriteHead head =
      fk_sprite_head ((uint16_t) (origin.x + x), start, (uint16_t) (start + rows), FK_SPRITE_ATTACHED);
  *(FkSpriteHead *) pair->even++ = head;
  *(FkSpriteHead *) pair->odd++ = head;
  pair->free_from = (int16_t) (y + rows + 1);
}

/* In the first two pairs, before anything else. */
void fk_amiga_place_score (FkScreen *screen, FkSpritePair *pairs);
void fk_amiga_place_stars (FkScreen *screen, FkBe32 *channel);
