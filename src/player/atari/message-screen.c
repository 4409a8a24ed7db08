#include "player/atari/hardware.h"
#include "player/message.h"

enum { TOP = (FK_ATARI_LINES - FK_MESSAGE_HEIGHT) / 2, WHITE = 0xfff };

FkMessagePlane
fk_message_screen (FkBuffer *buffer, FkAddress chip)
{
  buffer->video = (FkAtariVideo){ .address = chip, .colours[1] = WHITE };
  /* The STE goes by these too while the vertical blank is the system's. */
  FK_BYTE_AT (FK_VIDEO_BASE_HIGH) = (uint8_t) (chip >> 16);
  FK_BYTE_AT (FK_VIDEO_BASE_MIDDLE) = (uint8_t) (chip >> 8);
  uint8_t *screen = __builtin_memset ((void *) chip, 0, FK_ATARI_LINES * FK_ATARI_LINE_BYTES);
  return (FkMessagePlane){ screen + TOP * FK_ATARI_LINE_BYTES, FK_ATARI_LINE_BYTES, FK_ATARI_COLUMN_BYTES };
}
