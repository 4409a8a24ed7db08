/* What the Ataris' back ends keep in the screen and in each of its buffers. */
#pragma once

#include "engine/video/machine.h"
#include "engine/video/restore.h"

/* The window's columns in one of the STE's buffers, from the view's first line down. */
typedef struct {
  FkRestoreList *restoration;
  FkAddress address;
  uint16_t fine_x;
  uint16_t lines_before_wrap; /* of the pristine barrel */
  uint16_t to_pristine;       /* added to an address before the wrap, it gives the offset in that barrel */
  uint16_t view_height;
} FkSteWindow;

/* Where the STE's buffers have one turn of the level. */
typedef struct {
  uint32_t offset;
  bool is_also_first; /* it is their last turn, which their first repeats */
} FkSteTurn;

/* How many of the level's images were pre-shifted, mirrors included, and what they take. */
typedef struct {
  uint32_t count, wanted, bytes;
} FkPreshifted;

/* Where the view is, in the map. */
typedef struct {
  int16_t x, y;
} FkAtariCamera;

enum { FK_ATARI_NOWHERE = -1000 };

typedef struct {
  FkAtariCamera held; /* the view that it holds, but for what its restoration list says */
  bool has_panel;     /* on the STE: below that view */
} FkAtariBuffer;

typedef struct {
  FkSteWindow window;        /* in this frame's buffer */
  FkSteTurn turns[2];        /* in which the view starts, and the next */
  int16_t turn_row;          /* the first of those starts at this row of the map */
  FkAtariCamera last_camera; /* on the ST */
  FkPreshifted preshifted;
} FkAtariDisplay;
