/* The multiplexer's state. Its two loops are in multiplexer-loop.S for the 68000, and in multiplexer-loop.c
 * for the desktop. */
#pragma once

#include "engine/video/plots.h"

enum {
  FK_MAX_SPRITE_PAIRS = FK_SPRITE_CHANNELS / 2,
  FK_SPRITE_BAND_LINES = 4,
  FK_SPRITE_BANDS = FK_MAX_BARREL_ROWS * FK_TILE_SIZE / FK_SPRITE_BAND_LINES,
  FK_MAX_HELD_SPRITES = 32, /* in a pair */
};

/* Rows that a pair's channels still hold from an earlier frame, and so need no copying. A pair's list of
 * these is in the order of the channels, and ends with a clear one. */
typedef struct {
  uint32_t source; /* their address, under a top byte that counts the image's rows below them */
  uint16_t size;   /* in each channel */
} FkHeldSprite;

/* Two attached channels, which give 15 colours: the even one has planes 0 and 1, and the odd one 2 and 3. */
typedef struct {
  FkBe32 *even;       /* where its next sprite goes; the odd channel's is a channel's size further */
  FkHeldSprite *held; /* for that sprite */
  const FkHeldSprite *held_end;
} FkSpritePair;

typedef struct {
  FkSpritePair pairs[FK_MAX_SPRITE_PAIRS];
  int16_t free_from[FK_MAX_SPRITE_PAIRS]; /* a line of the view */
  int16_t left, top;                      /* where the beam is at the view's top left, as sprites count */
  int16_t lowest;                         /* the bottom of a sprite, at most */
  int16_t cuts_at_lowest;                 /* or else what goes lower is left to the blitter */
  int16_t height, last_whole_x;           /* of the view, and of an image that is wholly in it */
  uint16_t channel_size, row_bytes;
  uint16_t n_sorted;
  FkPlot *bands[FK_SPRITE_BANDS]; /* the sorted plots, by their tops; all NULL between frames */
  int16_t tallest;                /* of the images that may be offered */
} FkMultiplexer;

/* Sorts an offered plot and those that follow it into the bands. Returns the first that is not offered. */
FkPlot *fk_amiga_sort_offers (FkMultiplexer *multiplexer, FkPlot *plot);

/* Empties the bands from the top down, with the blitter set up to copy two planes. A plot that finds no pair
 * becomes a normal one again, and is linked in at `end`. Returns the new end. */
FkPlot **fk_amiga_multiplex (FkMachine *machine, FkMultiplexer *multiplexer, FkPlot **end);
