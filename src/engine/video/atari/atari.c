#include "engine/video/atari/atari.h"

const uint32_t fk_atari_colour_planes[FK_ATARI_COLOURS] = {
  0x00000000, 0xff000000, 0x00ff0000, 0xffff0000, 0x0000ff00, 0xff00ff00, 0x00ffff00, 0xffffff00,
  0x000000ff, 0xff0000ff, 0x00ff00ff, 0xffff00ff, 0x0000ffff, 0xff00ffff, 0x00ffffff, 0xffffffff,
};

const uint32_t fk_atari_pixel_planes[8] = {
  0x80808080, 0x40404040, 0x20202020, 0x10101010, 0x08080808, 0x04040404, 0x02020202, 0x01010101,
};

void
fk_atari_update_colours (FkBuffer *buffer, const FkColours *colours, bool has_fourth_bit)
{
  if (buffer->colours_serial == colours->serial)
    return;
  /* The STE put each channel's new lowest bit above the ST's three. */
  uint16_t lowest_bits = has_fourth_bit ? 0x111 : 0;
  for (int i = 0; i < FK_ATARI_COLOURS; i++) {
    uint16_t nibbles = fk_colour_nibbles (colours->shown[i]);
    buffer->video.colours[i] = (uint16_t) ((nibbles >> 1 & 0x777) | (nibbles & lowest_bits) << 3);
  }
  fk_probe_count (FK_WORK_COLOUR, FK_ATARI_COLOURS);
}
