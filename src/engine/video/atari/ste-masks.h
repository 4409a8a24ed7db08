/* The STE's blitter shifts an image's pixels, but the mask goes into its end masks, which it does not shift.
 * So only masks are pre-shifted. */
#pragma once

#include "engine/video/atari/preshift.h"
#include "engine/video/atari/ste-loops.h"

enum { FK_STE_MOST_MASKS = FK_MAX_IMAGE_ROWS * (FK_MAX_IMAGE_WORDS + 1) };

FK_INLINE uint16_t
fk_ste_words_written (const FkImage *image, uint16_t shift)
{
  return shift > image->slack ? image->words + 1 : image->words;
}

FK_INLINE uint8_t
fk_ste_skew (const FkImage *image, uint16_t shift)
{
  return (uint8_t) (shift > image->slack ? shift | FK_ATARI_NO_FINAL_READ : shift);
}

/* Writes a mask for each word that a plot writes, and returns their end. */
FkBe16 *fk_ste_shift_masks (FkBe16 *to, const FkMachine *machine, const FkImage *image, uint16_t shift);

/* Returns those masks, which are made in `room` if they are nowhere yet. */
FK_INLINE const FkBe16 *
fk_ste_find_masks (FkBe16 *room, const FkMachine *machine, const FkImage *image, uint16_t shift)
{
  if (image->shifts != 0)
    return ((const FkSteShift *) fk_memory_at (machine, fk_preshifted (machine, image, shift)))->masks;
  if (shift == 0)
    return fk_memory_at (machine, image->mask);
  fk_ste_shift_masks (room, machine, image, shift);
  return room;
}

/* Makes masks that are clear but for each row's words from `left` up to `right`. */
void fk_ste_clip_masks (FkBe16 *to, const FkMachine *machine, const FkImage *image, uint16_t shift, int left,
                        int right);

FkPreshiftFunc fk_ste_preshift;
