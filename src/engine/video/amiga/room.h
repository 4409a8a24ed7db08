/* The chip memory that a buffer's copper list and sprite channels take at most. */
#pragma once

#include "engine/format.h"
#include "engine/video/amiga/chips.h"

enum {
  FK_COPPER_ENTRY_SIZE = 12,
  FK_COPPER_ENTRIES_SIZE =
      2 * 3 * FK_COPPER_ENTRY_SIZE + 8, /* twice over, to keep clear of a 64 KB boundary */
};

FK_INLINE uint32_t
fk_copper_list_size (const FkPackLevel *level, FkTargetId target)
{
  enum { SETTINGS_AND_SPLITS = 144, PANEL = 104, WATER_LINE = 8, OP_SIZE = 4 };
  uint16_t shades = (uint16_t) (fk_u16 (level->effects.n_gradients) + fk_u16 (level->effects.most_shades));
  uint32_t colours = fk_u32 (level->colours.count);

  const FkTarget *machine = fk_target_get (target);
  uint32_t ops =
      SETTINGS_AND_SPLITS + (fk_target_has_24_bit_colour (machine) ? 2 * colours + colours / 16 : colours);
  ops += fk_multiply (shades, (uint16_t) (1 + fk_target_colour_moves (machine)));
  if (fk_u16 (level->effects.water.depth) > 0)
    ops += colours + WATER_LINE * (uint32_t) fk_u16 (level->effects.water.depth);
  if (fk_u16 (level->panel.height) > 0)
    ops += PANEL;
  return OP_SIZE * ops;
}

/* The pairs for objects and the score come first, and then the stars' channel. */
FK_INLINE uint16_t
fk_sprite_channels (const FkPackLevel *level)
{
  return (uint16_t) (2 * fk_u16 (level->effects.sprite_pairs) + (fk_u32 (level->effects.stars.count) > 0));
}

/* A channel reads two words on each line: a row's planes, or between sprites the next one's position. */
FK_INLINE uint16_t
fk_sprite_channel_size (const FkPackLevel *level)
{
  return (uint16_t) (4 * (fk_u16 (level->view_height) + 2));
}

FK_INLINE uint16_t
fk_sprite_channels_size (const FkPackLevel *level)
{
  return (uint16_t) fk_multiply (fk_sprite_channels (level), fk_sprite_channel_size (level));
}
