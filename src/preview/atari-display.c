/* The ST's and the STE's display, in low resolution. */
#include "preview/machine.h"

enum { COLUMNS = FK_DISPLAY_WIDTH / FK_TILE_SIZE };

static guint32
colour_of (guint16 value, gboolean scrolls)
{
  return 0xff000000 | fk_widen_nibbles ((value & 0x777U) << 1 | (scrolls ? (value & 0x888U) >> 3 : 0));
}

void
fk_atari_model_display (const FkModel *model, const FkAtariVideo *video, const FkFrameBuffer *frame)
{
  gboolean scrolls = model->target->scrolling != FK_SCROLL_COPIED;
  int fine_scroll = scrolls ? video->fine_scroll % FK_TILE_SIZE : 0;
  /* The ST has no register for the address's low byte. */
  FkAddress address = scrolls ? video->address : video->address & ~0xffU;
  guint32 colours[FK_ATARI_COLOURS];
  for (int i = 0; i < FK_ATARI_COLOURS; i++)
    colours[i] = colour_of (video->colours[i], scrolls);
  guint32 background = colours[0];

  for (int y = 0; y < frame->height; y++) {
    guint8 indices[FK_DISPLAY_WIDTH + FK_TILE_SIZE];
    for (gsize column = 0; column < COLUMNS + (gsize) (fine_scroll != 0);
         column++, address += FK_ATARI_COLUMN_BYTES)
      fk_model_read_pixels (model, address, 2, FK_ATARI_PLANES, indices + column * FK_TILE_SIZE);
    address += scrolls ? 2U * video->line_skip : 0;

    guint32 *pixels = frame->pixels + (gsize) y * (gsize) frame->stride;
    colours[0] = frame->bands != NULL && frame->bands[y] != 0 ? frame->bands[y] : background;
    for (int x = 0; x < FK_DISPLAY_WIDTH; x++)
      pixels[x] = colours[indices[x + fine_scroll]];
  }
}
