/* A few lines of white text on black, for when no level is loaded. The system's own console would need memory
 * that a game may have left none of. */
#pragma once

#include "engine/video/screen.h"

enum { FK_MESSAGE_COLUMNS = 40, FK_MESSAGE_HEIGHT = 60 };

/* One bitplane, of which sixteen pixels lie together. */
typedef struct {
  uint8_t *pixels;
  uint16_t line_bytes, word_bytes;
} FkMessagePlane;

/* Each machine's own: sets the buffer up to show an empty plane. Any level's chip block is large enough. */
FkMessagePlane fk_message_screen (FkBuffer *buffer, FkAddress chip);

/* Shows up to five lines, which end with NULL, until fire or a key is pressed. Returns false for Esc. */
bool fk_message_ask (FkBuffer *buffer, FkAddress chip, const char *const *lines);
