/* The state of the Amiga's display chips during one frame, shared by the parts of their model. */
#pragma once

#include "engine/format.h"
#include "preview/machine.h"

enum {
  FK_CYCLES_IN_LINE = 227,
  FK_PIXELS_IN_LINE = 640, /* room for wherever the registers can put one */
};

typedef struct {
  FkAddress next; /* word to read */
  guint16 position, control;
  gboolean is_active;
  guint16 planes[2]; /* of this line */
} FkSpriteChannel;

static inline int
fk_sprite_start (const FkSpriteChannel *sprite)
{
  return sprite->position >> 8 | (sprite->control & FK_SPRITE_STARTS_LATE) << 6;
}

static inline int
fk_sprite_stop (const FkSpriteChannel *sprite)
{
  return sprite->control >> 8 | (sprite->control & FK_SPRITE_STOPS_LATE) << 7;
}

/* A place in a copper list, for reading it without regard to the beam. */
typedef struct {
  FkAddress next, second_list;
  guint16 first, second; /* the words of the last instruction */
} FkCopperWalk;

/* Reads an instruction, and returns FALSE if it is the one that ends the list. */
gboolean fk_copper_walk_next (FkCopperWalk *walk, const FkModel *model);

typedef struct {
  const FkModel *model;
  FkAddress next; /* instruction of the copper */
  int time;       /* at which it is fetched, in cycles from the top of the frame */
  guint16 registers[0x100];
  gboolean sprites_are_on;
  FkAddress planes[FK_MAX_PLANES];
  FkSpriteChannel sprites[FK_SPRITE_CHANNELS];
  guint32 colours[1 << FK_MAX_PLANES];
} FkAmigaChips;

#define REGISTER(chips, name) ((chips)->registers[(name) / 2])

static inline gboolean
fk_chips_are_aga (const FkAmigaChips *chips)
{
  return fk_target_has_24_bit_colour (chips->model->target);
}

/* How many planes are fetched on this line of the beam. */
int fk_chips_planes (const FkAmigaChips *chips, int line);
/* Of a plane, in each fetch. */
int fk_chips_fetch_words (const FkAmigaChips *chips);

void fk_chips_run_copper (FkAmigaChips *chips, int line, int cycle);

/* Reads each channel's first position, as the chips do at the end of the vertical blank. */
void fk_chips_start_sprites (FkAmigaChips *chips);
/* Reads a line of each channel, and returns whether any shows. */
gboolean fk_chips_fetch_sprites (FkAmigaChips *chips, int line);
/* Over the playfield's indices. `has_playfield` is not 0 where that hides the sprites behind it. */
void fk_chips_draw_sprites (const FkAmigaChips *chips, const guint8 *has_playfield, guint8 *indices);
