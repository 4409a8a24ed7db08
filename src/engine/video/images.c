#include "engine/video/images.h"

FkImage
fk_image_at (const FkGeometry *geometry, FkAddress pixels, uint16_t words, uint16_t rows)
{
  uint32_t lines = fk_multiply (rows, geometry->mask_planes);
  return (FkImage){ .mask = pixels + fk_image_size (geometry->planes, 0, words, rows),
                    .pixels = pixels,
                    .words = words,
                    .rows = rows,
                    .blit_size = (uint16_t) (lines << 6 | (words + 1U)) };
}

static uint16_t
reversed (uint16_t word)
{
  word = (uint16_t) ((word & 0x5555) << 1 | (word >> 1 & 0x5555));
  word = (uint16_t) ((word & 0x3333) << 2 | (word >> 2 & 0x3333));
  word = (uint16_t) ((word & 0x0f0f) << 4 | (word >> 4 & 0x0f0f));
  return (uint16_t) (word << 8 | word >> 8);
}

static uint16_t
find_slack (const FkStage *stage, const FkImage *image)
{
  const FkBe16 *last_word = (const FkBe16 *) fk_stage_memory (stage, image->mask) + image->words - 1;
  uint32_t step = fk_multiply (image->words, stage->plan.geometry.mask_planes);
  uint16_t opaque = 0x8000;
  for (uint16_t row = 0; row < image->rows; row++)
    opaque |= fk_u16 (last_word[fk_multiply (row, (uint16_t) step)]);
  uint16_t slack = 0;
  for (; !(opaque & 1); opaque >>= 1)
    slack++;
  return slack;
}

/* Returns the bytes that the mirror takes at `room`. It is moved left by the image's slack, so that it has
 * slack too. */
static uint32_t
make_mirror (const FkStage *stage, FkImage *pair, uint16_t box_width, FkAddress room)
{
  const FkGeometry *geometry = &stage->plan.geometry;
  uint16_t words = pair[0].words;
  uint32_t size = fk_image_size (geometry->planes, geometry->mask_planes, words, pair[0].rows);

  const FkBe16 *from = fk_stage_memory (stage, pair[0].pixels);
  FkBe16 *to = fk_stage_memory (stage, room);
  uint16_t slack = pair[0].slack;
  for (const FkBe16 *end = from + size / 2; from < end; from += words)
    for (int word = words - 1; word >= 0; word--) {
      uint32_t both = (uint32_t) (word > 0 ? fk_u16 (from[word - 1]) : 0) << 16 | fk_u16 (from[word]);
      *to++ = fk_be16 (reversed ((uint16_t) (both >> slack)));
    }

  pair[1] = fk_image_at (geometry, room, words, pair[0].rows);
  pair[1].x = (int16_t) (box_width - pair[0].x - FK_TILE_SIZE * words + slack);
  pair[1].y = pair[0].y;
  pair[1].slack = find_slack (stage, &pair[1]);
  return size;
}

static void
make_mirrors (const FkStage *stage, FkImage *images)
{
  const FkPackSprite *sprite = FK_BANK_TABLE (stage, sprites);
  const FkPackFrame *frames = FK_BANK_TABLE (stage, frames);
  FkAddress room = stage->setup.chip + stage->plan.mirrors;

  for (uint32_t left = fk_u32 (stage->bank->sprites.count); left > 0; left--, sprite++) {
    const FkPackFrame *frame = &frames[fk_u16 (sprite->first_frame)];
    for (int i = fk_u16 (sprite->flags) & FK_SPRITE_HAS_MIRRORS ? fk_u16 (sprite->n_frames) : 0; i > 0;
         i--, frame++)
      for (unsigned piece = 0; piece < fk_u16 (frame->n_images); piece++)
        room += make_mirror (stage, &images[2 * (size_t) (fk_u16 (frame->first_image) + piece)],
                             fk_u16 (sprite->width), room);
  }
}

const FkImage *
fk_images_load (const FkStage *stage)
{
  FkImage *images = (void *) (stage->setup.other + stage->plan.images);
  const FkPackImage *packed = FK_BANK_TABLE (stage, images);
  FkImage *pair = images;

  for (uint32_t left = fk_u32 (stage->bank->images.count); left > 0; left--, packed++, pair += 2) {
    pair[0] = fk_image_at (&stage->plan.geometry, stage->graphics + fk_u32 (packed->offset),
                           fk_u16 (packed->words), fk_u16 (packed->rows));
    pair[0].x = fk_s16 (packed->x);
    pair[0].y = fk_s16 (packed->y);
    pair[0].slack = find_slack (stage, pair);
    pair[1] = pair[0];
  }
  make_mirrors (stage, images);
  return images;
}
