#include "engine/video/atari/atari.h"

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
