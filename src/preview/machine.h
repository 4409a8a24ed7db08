/* The modelled machines: their memory, their blitters and their displays. They take nothing from the
 * engine but register values and bytes, and stop the program at any access outside their memory. */
#pragma once

#include <glib.h>

#include "engine/video/machine.h"

enum { FK_DISPLAY_WIDTH = 320 };

typedef struct {
  FkMachine machine;
  const FkTarget *target;
  gboolean allows_long_blits; /* for a pack whose images are taller than the target's limit */
  FkAddress first, end;       /* of the memory that may be touched */
  guint64 bus_cycles;         /* that the blitter has taken so far */
  /* The last words that went through the blitter's shifters. */
  guint16 last_a, last_b;
} FkModel;

/* What to show, and where to put it. */
typedef struct {
  guint32 *pixels;
  int stride, height;
  /* For each line, a colour that the CPU has put in place of colour 0, or 0; may be NULL. */
  const guint32 *bands;
} FkFrameBuffer;

/* The slots of an Amiga's chip bus that a frame's display takes, beside those of its planes. */
typedef struct {
  int copper_above, copper_beside; /* above the display, and beside it */
  int sprites;
} FkBusLoad;

void fk_amiga_model_run_blitter (FkMachine *machine);
void fk_amiga_model_display (const FkModel *model, FkAddress copper_list, const FkFrameBuffer *frame);
FkBusLoad fk_amiga_model_measure_bus (const FkModel *model, FkAddress copper_list);
char *fk_amiga_model_list_copper (const FkModel *model, FkAddress copper_list);

void fk_atari_model_run_blitter (FkMachine *machine);
void fk_atari_model_display (const FkModel *model, const FkAtariVideo *video, const FkFrameBuffer *frame);

static inline FkBe16 *
fk_model_word (const FkModel *model, FkAddress address)
{
  if (G_UNLIKELY (address < model->first || address >= model->end || address % 2 != 0))
    g_error ("The modelled machine has no word at $%06x", address);
  return (FkBe16 *) (model->machine.memory + address);
}

static inline guint16
fk_model_read (const FkModel *model, FkAddress address)
{
  return fk_u16 (*fk_model_word (model, address));
}

/* Sixteen pixels' indices, from their planes `step` bytes apart. */
void fk_model_read_pixels (const FkModel *model, FkAddress address, guint step, int planes, guint8 *indices);
/* Adds one plane's word to sixteen indices. */
void fk_add_plane (guint8 *indices, guint16 word, int plane);

static inline guint32
fk_widen_nibbles (guint nibbles)
{
  return (nibbles & 0xf00) * 0x1100 | (nibbles & 0xf0) * 0x110 | (nibbles & 0xf) * 0x11;
}

/* What half-brite makes of a colour. Before AGA it halves four bits a channel. */
static inline guint32
fk_halved (guint32 colour, gboolean is_aga)
{
  guint32 nibbles = colour >> 1 & 0x707070;
  return 0xff000000 | (is_aga ? colour >> 1 & 0x7f7f7f : nibbles | nibbles >> 4);
}
