/* The slots of the chip bus that the copper and the sprites take in a frame. */
#include "preview/amiga-chips.h"

enum { SLOTS_OF_INSTRUCTION = 2, SLOTS_OF_SPRITE_LINE = 2 };

/* A channel reads each sprite's place, and then its rows. */
static int
slots_of_channel (const FkModel *model, FkAddress at)
{
  int lines = 0;
  for (FkSpriteChannel sprite;
       (sprite.position = fk_model_read (model, at)) != 0 || fk_model_read (model, at + 2) != 0;) {
    sprite.control = fk_model_read (model, at + 2);
    int own = 1 + fk_sprite_stop (&sprite) - fk_sprite_start (&sprite);
    lines += own;
    at += (guint) own * sizeof (FkBe32);
  }
  return SLOTS_OF_SPRITE_LINE * lines;
}

FkBusLoad
fk_amiga_model_measure_bus (const FkModel *model, FkAddress copper_list)
{
  FkBusLoad load = { 0 };
  gboolean has_waited = FALSE;
  FkAddress channel = 0;
  for (FkCopperWalk walk = { copper_list }; fk_copper_walk_next (&walk, model);) {
    has_waited |= walk.first & 1;
    *(has_waited ? &load.copper_beside : &load.copper_above) += SLOTS_OF_INSTRUCTION;
    if (walk.first % 2 != 0 || walk.first < FK_SPR0PTH || walk.first >= FK_SPR0PTH + 4 * FK_SPRITE_CHANNELS)
      continue;
    channel = channel << 16 | walk.second;
    if (walk.first % 4 != 0)
      load.sprites += slots_of_channel (model, channel);
  }
  return load;
}
