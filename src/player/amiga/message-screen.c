#include "engine/video/amiga/chips.h"
#include "player/message.h"

enum {
  TOP = FK_FIRST_LINE + 84, /* so that the window ends below line 127, as it must */
  LAST_COLUMN = 0xc1,
  LAST_FETCH = 0xd0,
  PLANE_SIZE = FK_MESSAGE_HEIGHT * FK_MESSAGE_COLUMNS,
};

/* fk_system_show_nothing() has seen to the sprites and to AGA's registers. */
FkMessagePlane
fk_message_screen (FkBuffer *buffer, FkAddress chip)
{
  const uint16_t list[][2] = {
    { FK_DIWSTRT, TOP << 8 | FK_FIRST_COLUMN },
    { FK_DIWSTOP, (TOP + FK_MESSAGE_HEIGHT) << 8 | LAST_COLUMN },
    { FK_DDFSTRT, FK_FIRST_FETCH },
    { FK_DDFSTOP, LAST_FETCH },
    { FK_BPL1PTH, (uint16_t) (chip >> 16) },
    { FK_BPL1PTH + 2, (uint16_t) chip },
    { FK_BPL1MOD, 0 },
    { FK_BPLCON1, 0 },
    { FK_BPLCON0, 1 << FK_BPLCON0_PLANES_SHIFT | FK_BPLCON0_COLOUR },
    { FK_COLOR00 + 2, 0xfff },
    { 0xffff, 0xfffe },
  };
  buffer->copper_list = chip + PLANE_SIZE;
  __builtin_memcpy ((void *) buffer->copper_list, list, sizeof list);
  return (FkMessagePlane){ __builtin_memset ((void *) chip, 0, PLANE_SIZE), FK_MESSAGE_COLUMNS, 2 };
}
