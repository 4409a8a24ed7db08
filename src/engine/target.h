/* The machines, each as one row of what it can do. Code asks the row, and not which machine it is. */
#pragma once

#include <stdbool.h>

/* Packs store these numbers, so a new one goes at the end. */
typedef enum { FK_TARGET_AMIGA, FK_TARGET_AGA, FK_TARGET_STE, FK_TARGET_ST, FK_N_TARGETS } FkTargetId;

/* Its system, and so its programs, its disks and the order of its planes in memory. */
typedef enum { FK_FAMILY_AMIGA, FK_FAMILY_ATARI } FkFamily;

/* How a barrel gets to the screen. */
typedef enum {
  FK_SCROLL_SPLIT,   /* the display shows it, and the copper wraps it round */
  FK_SCROLL_DOUBLED, /* the whole display shows it, so it is stored at least twice and the view cannot be
                      * narrowed
                      */
  FK_SCROLL_COPIED,  /* each frame copies the view from the one of several that is shifted to suit */
} FkScrolling;

typedef struct {
  FkTargetId id;
  const char *name;  /* on the command line and in files */
  const char *title; /* in sentences */
  FkFamily family;
  int display_width, display_height;
  int view_width, view_height;
  int ticks_per_frame;
  FkScrolling scrolling;

  int min_planes, max_planes;
  int parallax_planes; /* of each of two playfields; 0 if it has only one */
  int max_fetch_words; /* of a plane, that the display can fetch at once */
  int channel_bits;
  int max_image_rows; /* one blit restores an image, and the STE's blits must be short */

  bool has_copper; /* and so gradients, water, and a panel with colours of its own */
  bool has_sprites;
  bool has_blitter;
  bool has_half_brite;
} FkTarget;

const FkTarget *fk_target_get (FkTargetId id);

static inline bool
fk_target_is_amiga (const FkTarget *target)
{
  return target->family == FK_FAMILY_AMIGA;
}

/* Each colour register is then written in two halves, and lies in one of several banks. */
static inline bool
fk_target_has_24_bit_colour (const FkTarget *target)
{
  return target->channel_bits == 8;
}

/* Of the copper, to change one colour: each half of 24 bits comes after a move that selects it. */
static inline int
fk_target_colour_moves (const FkTarget *target)
{
  return fk_target_has_24_bit_colour (target) ? 4 : 1;
}

/* An Amiga does all planes in one blit, so a mask is there once for each. */
static inline int
fk_target_mask_planes (const FkTarget *target, int planes)
{
  return fk_target_is_amiga (target) ? planes : 1;
}
