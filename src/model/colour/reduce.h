/* Choosing a few colours to stand for many, weighted by how much each is used.
 * The same colours in the same order always give the same result. */
#pragma once

#include "model/target.h"

typedef struct {
  FkColour colour;
  guint64 weight; /* such as its number of pixels; at least 1 */
} FkWeightedColour;

typedef struct {
  int n_colours;
  FkColour colours[FK_MAX_COLOURS]; /* distinct, from dark to light */
  /* How far colours moved, on the channel that moved most, in steps of 0 to 255. */
  int mean_move, worst_move;
} FkReduction;

/* Chooses at most `most` of the colours that `target` can show; NULL stands for 24 bits. `indices` gets
 * the choice for each of the `n` colours used, and may be NULL. Millions of colours are fine. */
void fk_reduce_colours (const FkWeightedColour *used, gsize n, int most, const FkTarget *target,
                        FkReduction *reduction, guint8 *indices);

/* The indices, from `first` to `last`, of the lightest and the darkest colour; the first of equals. */
void fk_find_extremes (const FkColour *colours, int first, int last, int *lightest, int *darkest);
/* On the channel that moves most, from 0 to 255. */
int fk_colour_move (FkColour from, FkColour to);
/* The index of the nearest of `n` colours, the first of equals. */
int fk_colour_nearest (const FkColour *colours, int n, FkColour colour);
