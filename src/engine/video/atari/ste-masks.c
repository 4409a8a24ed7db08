#include "engine/video/atari/ste-masks.h"

#include "engine/video/layout.h"

FkBe16 *
fk_ste_shift_masks (FkBe16 *to, const FkMachine *machine, const FkImage *image, uint16_t shift)
{
  const FkBe16 *from = fk_memory_at (machine, image->mask);
  const FkBe16 *end = from + fk_multiply (image->rows, image->words);
  uint16_t spill = FK_TILE_SIZE - shift;
  bool spills = shift > image->slack;

  if (image->words > 1) {
    for (; from < end; from += 2) {
      *(FkBe32 *) to = fk_be32 (fk_u32 (*(const FkBe32 *) from) >> shift);
      to += 2;
      if (spills)
        *to++ = fk_be16 ((uint32_t) fk_u16 (from[1]) << spill);
    }
  } else if (spills) {
    for (; from < end; to += 2)
      *(FkBe32 *) to = fk_be32 ((uint32_t) fk_u16 (*from++) << spill);
  } else {
    while (from < end)
      *to++ = fk_be16 (fk_u16 (*from++) >> shift);
  }
  return to;
}

void
fk_ste_clip_masks (FkBe16 *to, const FkMachine *machine, const FkImage *image, uint16_t shift, int left,
                   int right)
{
  const FkBe16 *end = fk_ste_shift_masks (to, machine, image, shift);
  uint16_t words = fk_ste_words_written (image, shift);
  for (int word = 0; word < words; word++)
    if (word < left || word >= right)
      for (FkBe16 *row = to; row < end; row += words)
        row[word] = fk_be16 (0);
}

/* A cover lies on a cell, so it is never shifted. The packer makes no image that is taller than the code. */
FkAddress
fk_ste_preshift (const FkPreshiftRoom *room, const FkImage *image, bool is_cover)
{
  uint32_t most = sizeof (FkSteShift) + sizeof (FkBe16) * fk_multiply (image->rows, image->words + 1);
  if (is_cover || image->rows > FK_STE_UNROLLED_ROWS)
    return room->next;
  if (FK_TILE_SIZE * (sizeof (FkBe32) + most) > room->end - room->next)
    return 0;

  FkBe32 *table = fk_memory_at (room->machine, room->next);
  FkSteShift *to = (FkSteShift *) (table + FK_TILE_SIZE);
  for (uint16_t shift = 0; shift < (uint16_t) FK_TILE_SIZE; shift++) {
    uint16_t words = fk_ste_words_written (image, shift);
    table[shift] = fk_be32 (fk_address_of (room->machine, to));
    to->rect_size = fk_be16 (fk_rect_size (image->rows, words));
    to->skew = fk_be16 (fk_ste_skew (image, shift));
    to->words = fk_be16 (words);
    to->destination_y_step = fk_be16 ((uint16_t) fk_ste_plane_step (words));
    to->entry =
        fk_be16 (FK_STE_END_OF_ROWS ((uint32_t) words) - fk_multiply (image->rows, FK_STE_ROW_CODE (words)));
    to->bytes = fk_be16 (fk_multiply (image->rows, FK_STE_LINE_BYTES));
    to = (FkSteShift *) fk_ste_shift_masks (to->masks, room->machine, image, shift);
  }
  return fk_address_of (room->machine, to);
}
