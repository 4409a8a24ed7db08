#include "engine/video/atari/st-slivers.h"

/* With fewer, the rows save less time than the slivers that they add. */
enum { LEAST_OPAQUE_ROWS = 4 };

#define CLEAR UINT32_MAX

/* Two neighbouring columns of the image, from which each shift takes eight pixels. The left one's planes are
 * rotated, because the bits that a long rotation shifts out of one plane's byte go into the next one's. */
typedef struct {
  uint32_t left, left_xor_right;
} Neighbours;

typedef struct {
  Neighbours background, pixels;
} Row;

_Static_assert(sizeof (Row) * (2 * FK_MAX_IMAGE_WORDS + 1) * FK_MAX_IMAGE_ROWS <= FK_ST_PRESHIFT_SCRATCH,
               "the scratch memory holds the largest image");

typedef struct {
  uint32_t from_right; /* the bits of each plane that the right column gives */
  uint16_t by;
} Shift;

FK_INLINE uint32_t
rotate_right (uint32_t bits, unsigned by)
{
  return bits >> by | bits << (-by & 31);
}

/* Not yet rotated, which does not matter to whether it is all ones or all zeros. */
FK_INLINE uint32_t
select_bits (const Neighbours *both, Shift shift)
{
  return (both->left_xor_right & shift.from_right) ^ both->left;
}

FK_INLINE void
set_neighbours (Neighbours *both, uint32_t left, uint32_t right)
{
  *both = (Neighbours){ left, left ^ right };
}

/* One column after another, up to the one that a shift spills into. */
static FK_COLD void
gather_columns (Row *first, const FkMachine *machine, const FkImage *image)
{
  const FkBe16 *masks_line = fk_memory_at (machine, image->mask);
  const FkBe16 *line = fk_memory_at (machine, image->pixels);
  size_t words = image->words, rows = image->rows;

  Row *last = first + 2 * (size_t) fk_multiply (image->words, image->rows);
  for (Row *row = first; row < first + rows;
       row++, last++, masks_line += words, line += words * FK_ATARI_PLANES) {
    uint32_t background = CLEAR, pixels = 0; /* of the column before */
    Row *to = row;
    const FkBe16 *mask = masks_line;
    for (const FkBe16 *word = line; word < line + words; word++, mask++) {
      const FkBe16 planes[] = { word[0], word[words], word[2 * words], word[3 * words] };
      const FkBe16 masks[] = { *mask, *mask, *mask, *mask };
#pragma GCC unroll 2
      for (int byte = 0; byte < 2; byte++, to += rows) {
        uint32_t next_background = ~fk_atari_read_planes ((const uint8_t *) masks + byte);
        uint32_t next_pixels = fk_atari_read_planes ((const uint8_t *) planes + byte);
        set_neighbours (&to->background, background, next_background);
        set_neighbours (&to->pixels, pixels, next_pixels);
        background = next_background;
        pixels = rotate_right (next_pixels, 24);
      }
    }
    set_neighbours (&last->background, background, CLEAR);
    set_neighbours (&last->pixels, pixels, 0);
  }
}

FK_INLINE bool
starts_opaque_rows (const Row *row, const Row *end, Shift shift)
{
  if (row + LEAST_OPAQUE_ROWS > end)
    return false;
#pragma GCC unroll 4
  for (int i = LEAST_OPAQUE_ROWS - 1; i >= 0; i--)
    if (select_bits (&row[i].background, shift) != 0)
      return false;
  return true;
}

/* Each of these writes one sliver's rows from `*at` on, moves `*at` past them, and returns their end. */
FK_INLINE FkBe32 *
write_opaque_rows (FkBe32 *to, const Row **at, const Row *end, Shift shift)
{
  const Row *row = *at;
  do
    *to++ = fk_be32 (rotate_right (select_bits (&row->pixels, shift), shift.by));
  while (++row < end && select_bits (&row->background, shift) == 0);
  *at = row;
  return to;
}

FK_INLINE FkBe32 *
write_masked_rows (FkBe32 *to, const Row **at, const Row *end, Shift shift)
{
  const Row *row = *at;
  do {
    uint32_t background = select_bits (&row->background, shift);
    if (background == CLEAR || (background == 0 && starts_opaque_rows (row, end, shift)))
      break;
    *to++ = fk_be32 (rotate_right (background, shift.by));
    *to++ = fk_be32 (rotate_right (select_bits (&row->pixels, shift), shift.by));
  } while (++row < end);
  *at = row;
  return to;
}

static FK_COLD FkStSliver *
write_column (FkStSliver *sliver, const Row *top, const Row *bottom, uint16_t column, Shift shift)
{
  for (const Row *row = top; row < bottom;) {
    if (select_bits (&row->background, shift) == CLEAR) {
      row++;
      continue;
    }
    const Row *end = row + FK_ST_MOST_SLIVER_ROWS < bottom ? row + FK_ST_MOST_SLIVER_ROWS : bottom;
    uint16_t first = (uint16_t) (row - top);
    bool is_opaque = starts_opaque_rows (row, end, shift);
    FkBe32 *to = (FkBe32 *) (sliver + 1);
    to = is_opaque ? write_opaque_rows (to, &row, end, shift) : write_masked_rows (to, &row, end, shift);

    uint16_t after = (uint16_t) (row - top);
    sliver->column = (uint8_t) column;
    sliver->row = (uint8_t) first;
    sliver->offset = fk_be16 (fk_multiply (after - 1, FK_ATARI_LINE_BYTES) + fk_st_sliver_offset (column));
    sliver->rows = fk_be16 ((uint16_t) (is_opaque ? first - after : after - first));
    sliver = (FkStSliver *) to;
  }
  return sliver;
}

/* A cover lies on a cell, so it needs only the shifts by which the view moves. */
FkAddress
fk_st_preshift (const FkPreshiftRoom *room, const FkImage *image, bool is_cover)
{
  static const uint32_t from_right[FK_ST_SHIFTS] = { 0xffffffff, 0xfefefefe, 0xfcfcfcfc, 0xf8f8f8f8,
                                                     0xf0f0f0f0, 0xe0e0e0e0, 0xc0c0c0c0, 0x80808080 };
  uint16_t step = is_cover ? room->view_step : 1;
  uint32_t most_in_a_column = fk_multiply (image->rows + 1, sizeof (FkStSliver) + 2 * sizeof (FkBe32));
  FkBe32 *table = fk_memory_at (room->machine, room->next);
  FkStSliver *sliver = (FkStSliver *) (table + FK_ST_SHIFTS);
  if (room->end - room->next < FK_ST_SHIFTS * sizeof *table + most_in_a_column)
    return 0;

  __builtin_memset (table, 0, FK_ST_SHIFTS * sizeof *table);
  gather_columns (room->scratch, room->machine, image);
  for (uint16_t by = 0; by < (uint16_t) FK_ST_SHIFTS; by += step) {
    Shift shift = { from_right[by], by };
    table[by] = fk_be32 (fk_address_of (room->machine, sliver));

    const Row *top = room->scratch;
    uint16_t width = (uint16_t) (FK_TILE_SIZE * image->words - image->slack + by);
    for (uint16_t column = 0; 8 * column < width; column++, top += image->rows) {
      if (fk_address_of (room->machine, sliver) + most_in_a_column > room->end)
        return 0;
      sliver = write_column (sliver, top, top + image->rows, column, shift);
    }
    sliver++->rows = fk_be16 (0);
  }
  return fk_address_of (room->machine, sliver);
}

/* The planes that a plotter takes from the image, and those that it sets. It clears the others. */
typedef struct {
  uint32_t copied, set;
  bool only_first;
} Planes;

/* NULL for those that look as normal does. */
static const Planes *
planes_of (uint16_t plotter)
{
  static const Planes white = { .set = 0xffffffff }, ice = { .copied = 0xffff0000, .set = 0x0000ffff },
                      shadow = { .only_first = true }, flicker_shadow = { 0 };
  switch (plotter) {
  case FK_PLOTTER_WHITE:
    return &white;
  case FK_PLOTTER_ICE:
    return &ice;
  case FK_PLOTTER_SHADOW:
    return &shadow;
  case FK_PLOTTER_FLICKER_SHADOW:
    return &flicker_shadow;
  default:
    return NULL;
  }
}

FK_INLINE void
plot_rows (uint8_t *at, const FkBe32 *from, uint16_t rows, bool is_opaque, const Planes *plotter)
{
  const uint8_t *end = at + fk_multiply (rows, FK_ATARI_LINE_BYTES);
  if (plotter == NULL) {
    do {
      uint32_t kept = is_opaque ? 0 : fk_atari_read_planes (at) & fk_u32 (*from++);
      fk_atari_write_planes (at, kept | fk_u32 (*from++));
    } while ((at += FK_ATARI_LINE_BYTES) < end);
    fk_probe_count (FK_WORK_GENERAL_SLIVER_ROW, rows);
  } else if (plotter->only_first) {
    for (; at < end; at += FK_ATARI_LINE_BYTES, from += is_opaque ? 1 : 2)
      *at &= is_opaque ? 0 : *(const uint8_t *) from;
    fk_probe_count (FK_WORK_OPAQUE_SLIVER_ROW, rows);
  } else {
    uint32_t copied = plotter->copied, set = plotter->set;
    do {
      uint32_t background = is_opaque ? 0 : fk_u32 (*from++);
      uint32_t planes = (fk_u32 (*from++) & copied) | set;
      fk_atari_write_planes (at, is_opaque ? planes
                                           : planes ^ ((planes ^ fk_atari_read_planes (at)) & background));
    } while ((at += FK_ATARI_LINE_BYTES) < end);
    fk_probe_count (FK_WORK_GENERAL_SLIVER_ROW, rows + rows / 3);
  }
}

void
fk_st_plot_clipped_slivers (const FkStSliver *sliver, uint8_t *line, int first_column, const FkStClip *clip,
                            uint16_t plotter)
{
  const Planes *planes = planes_of (plotter);
  for (int16_t rows; (rows = fk_s16 (sliver->rows)) != 0;) {
    const FkBe32 *from = (const FkBe32 *) (sliver + 1);
    int16_t column = sliver->column, top = sliver->row;
    bool is_opaque = rows < 0;
    int16_t bottom = (int16_t) (is_opaque ? top - rows : top + rows);
    sliver = (const FkStSliver *) (is_opaque ? from - rows : from + 2 * rows);
    if (top < clip->top) {
      from += (clip->top - top) << !is_opaque;
      top = clip->top;
    }
    if (bottom > clip->bottom)
      bottom = clip->bottom;
    fk_probe_count (FK_WORK_GENERAL_SLIVER, 1);
    if (top >= bottom || column < clip->left || column >= clip->right)
      continue;

    uint8_t *at = line + fk_multiply ((uint16_t) (top - clip->top), FK_ATARI_LINE_BYTES)
                  + fk_st_sliver_offset ((uint16_t) (first_column + column));
    if (is_opaque)
      plot_rows (at, from, (uint16_t) (bottom - top), true, planes);
    else
      plot_rows (at, from, (uint16_t) (bottom - top), false, planes);
  }
}
