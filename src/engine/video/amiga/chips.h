/* The Amiga's custom chips, by the names of the Hardware Reference Manual. */
#pragma once

#include <stdint.h>

#define FK_AMIGA_REGISTER(Type, offset) (*(volatile __typeof__ (Type) *) (0xdff000 + (offset)))

enum {
  FK_DMACONR = 0x002,
  FK_VPOSR = 0x004,
  FK_JOY0DAT = 0x00a,
  FK_JOY1DAT = 0x00c,
  FK_SERDATR = 0x018,
  FK_INTENAR = 0x01c,
  FK_INTREQR = 0x01e,
  FK_SERDAT = 0x030,
  FK_SERPER = 0x032,
  FK_BLTCON0 = 0x040,
  FK_DENISEID = 0x07c,
  FK_COP1LC = 0x080,
  FK_COP2LC = 0x084,
  FK_COPJMP2 = 0x08a,
  FK_DIWSTRT = 0x08e,
  FK_DIWSTOP = 0x090,
  FK_DDFSTRT = 0x092,
  FK_DDFSTOP = 0x094,
  FK_DMACON = 0x096,
  FK_INTENA = 0x09a,
  FK_INTREQ = 0x09c,
  FK_BPL1PTH = 0x0e0,
  FK_BPLCON0 = 0x100,
  FK_BPLCON1 = 0x102,
  FK_BPLCON2 = 0x104,
  FK_BPLCON3 = 0x106,
  FK_BPL1MOD = 0x108,
  FK_BPL2MOD = 0x10a,
  FK_BPLCON4 = 0x10c,
  FK_SPR0PTH = 0x120,
  FK_SPR0CTL = 0x142,
  FK_COLOR00 = 0x180,
  FK_BEAMCON0 = 0x1dc,
  FK_FMODE = 0x1fc,
};

enum {
  FK_DMA_BLITTER_BUSY = 0x4000,
  FK_DMA_SET = 0x8000,
  FK_DMA_BLITTER_PRIORITY = 0x0400,
  FK_DMA_SPRITES = 0x0020,

  FK_BPLCON0_EIGHT_PLANES = 0x0010,
  FK_BPLCON0_DUAL_PLAYFIELD = 0x0400,
  FK_BPLCON0_COLOUR = 0x0200,
  FK_BPLCON0_PLANES_SHIFT = 12,
  FK_BPLCON2_KILL_HALF_BRITE = 0x0200,
  FK_BPLCON2_BOTH_PRIORITIES = 0x0009, /* times the pairs of sprites that are in front */
  FK_BPLCON3_DEFAULT = 0x0c00,
  FK_BPLCON3_BACK_FROM_16 = 0x1000, /* instead of the default's 8 */
  FK_BPLCON3_LOW_NIBBLES = 0x0200,
  FK_BPLCON3_BANK_SHIFT = 13,
  FK_BPLCON4_DEFAULT = 0x0011,
  FK_COLOURS_IN_BANK = 32,

  FK_SPRITE_CHANNELS = 8,
  FK_SPRITE_ATTACHED = 0x0080,
  FK_SPRITE_STARTS_LATE = 0x0004, /* after line 255 */
  FK_SPRITE_STOPS_LATE = 0x0002,

  /* The top left of the standard display, and where a fetch starts for it. */
  FK_FIRST_LINE = 0x2c,
  FK_FIRST_COLUMN = 0x81,
  FK_FIRST_FETCH = 0x38,
};

/* BLTCON0, which is the high half of `control`. */
enum {
  FK_BLIT_USE_A = 0x0800,
  FK_BLIT_USE_B = 0x0400,
  FK_BLIT_USE_C = 0x0200,
  FK_BLIT_USE_D = 0x0100,
  FK_BLIT_SHIFT = 12,

  FK_BLIT_COPY = FK_BLIT_USE_A | FK_BLIT_USE_D | 0xf0,                                /* A */
  FK_BLIT_CUT = FK_BLIT_USE_A | FK_BLIT_USE_B | FK_BLIT_USE_C | FK_BLIT_USE_D | 0xca, /* B under A, else C */
  FK_BLIT_SET = FK_BLIT_USE_A | FK_BLIT_USE_C | FK_BLIT_USE_D | 0xfa,                 /* C or A */
  FK_BLIT_CLEAR = FK_BLIT_USE_A | FK_BLIT_USE_C | FK_BLIT_USE_D | 0x0a,               /* C and not A */

  FK_BLIT_MAX_LINES = 1023,
};

/* The registers from BLTCON0 on. */
typedef struct {
  uint32_t control;    /* BLTCON0, BLTCON1 */
  uint32_t edge_masks; /* BLTAFWM, BLTALWM */
  uint32_t c, b, a, d;
  uint16_t size; /* lines << 6 | words; writing it starts the blit */
  uint16_t unused[3];
  int16_t c_modulo, b_modulo, a_modulo, d_modulo;
} FkAmigaBlitter;
