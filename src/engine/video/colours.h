/* The palette as it shows just now, cycled and faded. */
#pragma once

#include "engine/firkin.h"
#include "engine/stage.h"

typedef struct {
  uint32_t due;
  uint16_t turn;
} FkColourTurn;

typedef struct {
  const FkStage *stage;
  uint16_t count;
  uint16_t serial; /* changes with `shown`, so that a buffer can tell whether its copy is stale */
  int16_t brightness, wanted_brightness;
  uint16_t first_cycled, end_cycled; /* no other entry changes unless the brightness does */
  FkColourTurn turns[FK_MAX_COLOUR_CYCLES];
  uint32_t shown[1 << FK_MAX_PLANES];      /* 0xRRGGBB */
  uint8_t cycled_from[1 << FK_MAX_PLANES]; /* the entry whose colour each has just now */
} FkColours;

void fk_colours_start (FkColours *colours, const FkStage *stage, uint32_t tick);
/* A fade moves one step each frame. */
void fk_colours_advance (FkColours *colours, uint32_t tick);

uint32_t fk_colour_dimmed (uint32_t colour, uint16_t brightness);

/* As 0xRGB, from the high nibble of each channel. */
FK_INLINE uint16_t
fk_colour_nibbles (uint32_t colour)
{
  return (uint16_t) ((colour >> 16 & 0xf0) << 4 | ((uint16_t) colour >> 8 & 0xf0) | (uint8_t) colour >> 4);
}
