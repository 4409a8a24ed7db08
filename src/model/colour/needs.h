/* What one playfield asks of a palette, and how that goes into a run of entries. Private to this folder. */
#pragma once

#include "model/colour/fit.h"
#include "model/colour/reduce.h"

enum { FK_UNPLACED = -1 };

/* The palette entries that a playfield may take. */
typedef struct {
  int first, count;
} FkRoom;

/* The arrays go by source index. */
typedef struct {
  const FkPalette *palette;
  const FkTarget *target; /* NULL for source colours */
  guint64 weight[FK_MAX_COLOURS];
  guint8 graded[FK_MAX_COLOURS];  /* a gradient changes it */
  guint8 is_half[FK_MAX_COLOURS]; /* half-brite shows its colour for nothing */
  guint8 cycling[FK_MAX_COLOURS];
  guint8 joins_next[FK_MAX_COLOURS]; /* a cycling range runs on into the next index */
  int same_as[FK_MAX_COLOURS];       /* the index whose entry it shares or halves; usually itself */
  int n_used;                        /* entries asked for, before any are merged */

  FkFitKind kind;
  int place[FK_MAX_COLOURS]; /* its entry, or FK_UNPLACED */
  FkReduction reduction;
} FkColourNeeds;

static inline gboolean
fk_room_holds (FkRoom room, int entry)
{
  return entry >= room.first && entry < room.first + room.count;
}

/* Asking: needs.c. Set `weight`, `graded` and `is_half`, and then complete the rest from them. */

void fk_needs_complete (FkColourNeeds *needs);
FkColour fk_needs_colour (const FkColourNeeds *needs, int index);
gboolean fk_needs_entry_for (const FkColourNeeds *needs, int index);
/* Whether it shows as half of the entry of the index 32 below. */
gboolean fk_needs_is_dark (const FkColourNeeds *needs, int index);
/* Such a range cannot cycle by itself. */
gboolean fk_needs_range_is_dark (const FkColourNeeds *needs, const FkColourCycle *cycle);
int fk_needs_count (const FkColourNeeds *needs);
/* The highest index that needs an entry and lies outside the room, or -1. */
int fk_needs_stray (const FkColourNeeds *needs, FkRoom room);
/* If more than `most` entries are asked for, colours that the target cannot tell apart share one. */
void fk_needs_merge (FkColourNeeds *needs, int most);

/* Placing: placing.c. Sets `kind`, `place` and the room's `colours`, or returns FALSE. */
gboolean fk_needs_place (FkColourNeeds *needs, FkRoom room, gboolean reduce, FkColour *colours);
/* The room keeps its own colours, and each index outside it takes the nearest. FALSE if a gradient's entry is
 * outside, or if no colour in the room stands still. */
gboolean fk_needs_place_nearest (FkColourNeeds *needs, FkRoom room, FkColour *colours);
