/* The Atari's blitter and video registers. */
#pragma once

#include <stdint.h>

#define FK_ATARI_BLITTER_ADDRESS 0xffff8a00

enum {
  FK_ATARI_PLANES = 4,
  FK_ATARI_COLOURS = 16,
  FK_ATARI_COLUMN_BYTES = 2 * FK_ATARI_PLANES,
  FK_ATARI_LINE_BYTES = 160,
  FK_ATARI_LINES = 200,
};

enum {
  FK_ATARI_HOP_SOURCE = 2,

  FK_ATARI_OP_CLEAR = 0,
  FK_ATARI_OP_COPY = 3,
  FK_ATARI_OP_SET = 15,

  FK_ATARI_BLIT_BUSY = 0x80,
  FK_ATARI_BLIT_HOG = 0x40,

  FK_ATARI_SKEW = 0x0f,
  FK_ATARI_NO_FINAL_READ = 0x40,
};

/* The blitter keeps the bus, at eight cycles for each word that it copies, and the keyboard chip loses a byte
 * unless it is read every 10,240. This leaves time for the other interrupts to come first. */
enum { FK_ATARI_MOST_WORDS_IN_A_BLIT = 896 };

/* A y step takes the place of the x step after a line's last word. Only the bits under an end mask
 * are written: the first mask is for a line's first word and the third for its last. */
typedef struct {
  uint16_t halftone[16];
  int16_t source_x_step, source_y_step;
  uint32_t source;
  uint16_t end_masks[3];
  int16_t destination_x_step, destination_y_step;
  uint32_t destination;
  uint16_t words, lines;
  uint8_t halftone_operation, operation, control, skew;
} FkAtariBlitter;

/* What the vertical blank stores to show a frame. */
typedef struct {
  uint32_t address;
  uint8_t fine_scroll; /* on the STE; any at all makes it fetch one more column a line */
  uint8_t line_skip;   /* on the STE, in words */
  uint16_t colours[FK_ATARI_COLOURS];
} FkAtariVideo;
