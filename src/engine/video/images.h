/* Images: the pieces, 16 or 32 pixels wide, that frames are plotted in.
 * Mirrored ones are made at load time, so a pack holds only one way round. */
#pragma once

#include "engine/stage.h"

typedef struct {
  FkAddress pixels, mask;
  union {
    struct {
      uint16_t words, rows;
      int16_t x, y; /* from the sprite's box */
    };
    uint32_t box[2]; /* the same, for comparing */
  };
  /* Of a blit of it all with the word that a shift spills into: its mask's lines << 6 | words + 1. */
  uint16_t blit_size;
  uint16_t slack;   /* clear columns at its right, so the shift that spills nothing */
  FkAddress shifts; /* on an Atari, if it is pre-shifted: a table with the address of each shift */
} FkImage;

/* Image i is at 2i, and its mirror, if it has one, at 2i + 1. */
const FkImage *fk_images_load (const FkStage *stage);

FkImage fk_image_at (const FkGeometry *geometry, FkAddress pixels, uint16_t words, uint16_t rows);

FK_INLINE uint32_t
fk_image_size (uint16_t planes, uint16_t mask_planes, uint16_t words, uint16_t rows)
{
  return fk_multiply ((uint16_t) (2 * fk_multiply (words, rows)), (uint16_t) (planes + mask_planes));
}
