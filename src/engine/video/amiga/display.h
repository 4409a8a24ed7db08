/* What the Amiga's back end keeps of its display from frame to frame. */
#pragma once

#include "engine/video/amiga/multiplexer.h"
#include "engine/video/amiga/plot.h"
#include "engine/video/text.h"

/* BPLCON1 delays pixels and cannot drop them, so the display starts to fetch a whole fetch early. A wide
 * fetch cannot start just anywhere, and the fine scroll makes up for that too. */
typedef struct {
  uint16_t start, stop; /* DDFSTRT and DDFSTOP */
  uint16_t count;       /* of fetches in a line */
  uint16_t pixels;      /* in each */
  uint16_t skew;        /* from the start of the second fetch to the view's left edge */
} FkAmigaFetch;

FK_INLINE FkAmigaFetch
fk_amiga_fetch (const FkPackLevel *level)
{
  uint16_t left = fk_u16 (level->view_left);
  uint16_t pixels = (uint16_t) (FK_TILE_SIZE * fk_u16 (level->effects.fetch_words));
  uint16_t skew = left & (pixels - 1);
  uint16_t later = fk_divide (skew + fk_u16 (level->view_width) + pixels - 1U, pixels).quotient;
  uint16_t start = (uint16_t) (FK_FIRST_FETCH + (left - skew - pixels) / 2);
  return (FkAmigaFetch){ start, (uint16_t) (start + fk_multiply (later, pixels) / 2), (uint16_t) (later + 1),
                         pixels, skew };
}

typedef struct {
  uint16_t entry, high, low;
  uint16_t unused;
} FkTopShade;

/* Lines of water that have the same ripple, from some step of its sine. */
typedef struct {
  int8_t ripple;
  uint8_t lines;
  uint16_t next; /* step */
} FkRippleRun;

typedef struct {
  int surface;     /* its first line, in the map or the view */
  int camera_mask; /* all ones if that is in the map */
  FkRippleRun runs[FK_RIPPLE_STEPS];
} FkAmigaWater;

typedef struct {
  FkAmigaFetch fetch;
  int fetch_mask;            /* rounds down to a whole fetch */
  int16_t modulo;            /* from a line's last fetch to the next line's first */
  int16_t x_offset;          /* from the screen's x to the map pixel at the start of the second fetch */
  uint16_t first_line;       /* of the beam, at the top of the view */
  uint16_t split_cycles[2];  /* at which the split of one playfield starts, and that of both */
  int16_t pointer_step;      /* from a plane's register to the next of its playfield */
  uint32_t last_top_in_bank; /* for a line whose planes all start in one 64 KB */
  uint16_t bplcon0, bplcon3;
  bool is_aga;
  bool is_plain; /* the split is all that happens down the screen */
  bool has_panel_above, has_panel_below;

  /* The gradients at the top of the view, and the first shades below it. */
  FkTopShade tops[FK_MAX_SHOWN_GRADIENTS];
  const FkTopShade *end_of_tops;
  const FkPackShade *view_shades, *map_shades, *first_map_shade;

  FkAmigaWater water;
  FkAmigaWindow window;
  FkMultiplexer multiplexer;
} FkAmigaDisplay;

typedef struct FkCopperOp FkCopperOp;

enum { FK_NO_BANK = 0x40000000 };

/* All that the lines above the water depend on. */
typedef struct {
  int y;
  FkAddress front_bank, back_bank; /* the 64 KB in which each barrel's first line starts, or FK_NO_BANK */
  uint32_t background;
  int16_t brightness;
} FkAmigaLinesKey;

typedef struct {
  /* The parts of its copper list that change. */
  FkCopperOp *first_bank, *other_banks, *panel_colours, *panel_background, *pointers, *lines;
  int16_t brightness; /* of the colours there */
  FkAmigaLinesKey written;
  FkCopperOp *water; /* where its lines go, or NULL if none is in view */
  uint16_t waited_above_water;

  FkBe32 *channels;
  bool pairs_are_clear, has_score;
  char sprite_score[FK_SCORE_LINE_LENGTH]; /* that those hold */
  int stars_x, stars_y, stars_end;         /* that their stars are placed for */
  FkHeldSprite held[FK_MAX_SPRITE_PAIRS][FK_MAX_HELD_SPRITES + 1];
} FkAmigaBuffer;
