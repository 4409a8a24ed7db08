/* Weighted k-means, seeded greedily and held to the colours that the target can show. */
#include "model/colour/reduce.h"

#include <stdlib.h>

#include "model/records/palette.h"

enum { N_CHANNELS = 3, MAX_ROUNDS = 16 };

/* Beyond this many colours, those that agree in their top five bits are treated as one. */
enum { MAX_POINTS = 1 << 15, COARSE_MASK = 0xf8f8f8 };

typedef struct {
  double sums[N_CHANNELS];
  double weight;
} Mean;

typedef struct {
  Mean mean;
  FkColour colour;
  int nearest, distance; /* among the colours chosen so far */
} Point;

static int
channel (FkColour colour, int number)
{
  return (int) (colour >> 8 * number & 0xff);
}

/* Squared, with each channel weighted by how much the eye makes of it. */
static int
distance_between (FkColour a, FkColour b)
{
  int blue = channel (a, 0) - channel (b, 0);
  int green = channel (a, 1) - channel (b, 1);
  int red = channel (a, 2) - channel (b, 2);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

int
fk_colour_nearest (const FkColour *colours, int n, FkColour colour)
{
  int nearest = 0;
  int least = G_MAXINT;
  for (int i = 0; i < n; i++) {
    int distance = distance_between (colours[i], colour);
    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

static void
add_to_mean (Mean *mean, FkColour colour, double weight)
{
  for (int i = 0; i < N_CHANNELS; i++)
    mean->sums[i] += channel (colour, i) * weight;
  mean->weight += weight;
}

/* The nearest colour that the target shows. */
static FkColour
colour_of_mean (const Mean *mean, const FkTarget *target)
{
  int bits = target != NULL ? target->channel_bits : 8;
  int brightest = target != NULL ? channel (fk_target_colour (target, 0xffffff), 0) : 0xff;
  int step = brightest / ((1 << bits) - 1);

  FkColour colour = 0;
  for (int i = 0; i < N_CHANNELS; i++)
    colour |= (FkColour) ((int) (mean->sums[i] / mean->weight / step + 0.5) * step) << 8 * i;
  return colour;
}

/* Colours that the target cannot tell apart become one point. */
static GArray *
gather_points (const FkWeightedColour *used, gsize n, const FkTarget *target, guint16 *point_of)
{
  GArray *points = g_array_new (FALSE, TRUE, sizeof (Point));
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  for (gsize i = 0; i < n; i++) {
    FkColour shown = target != NULL ? fk_target_colour (target, used[i].colour) : used[i].colour;
    gpointer key = GUINT_TO_POINTER (n > MAX_POINTS ? shown & COARSE_MASK : shown);
    guint count = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, key));
    if (count == 0) {
      count = g_array_set_size (points, points->len + 1)->len;
      g_hash_table_insert (numbers, key, GUINT_TO_POINTER (count));
    }
    point_of[i] = (guint16) (count - 1);
    add_to_mean (&g_array_index (points, Point, count - 1).mean, shown, (double) MAX (used[i].weight, 1));
  }

  for (guint i = 0; i < points->len; i++) {
    Point *point = &g_array_index (points, Point, i);
    point->colour = colour_of_mean (&point->mean, target);
  }
  return points;
}

static void
forget_choices (FkReduction *reduction, GArray *points)
{
  reduction->n_colours = 0;
  for (guint i = 0; i < points->len; i++)
    g_array_index (points, Point, i).distance = G_MAXINT;
}

static void
choose (FkReduction *reduction, GArray *points, FkColour colour)
{
  for (int i = 0; i < reduction->n_colours; i++)
    if (reduction->colours[i] == colour)
      return;

  for (guint i = 0; i < points->len; i++) {
    Point *point = &g_array_index (points, Point, i);
    int distance = distance_between (point->colour, colour);
    if (distance < point->distance) {
      point->distance = distance;
      point->nearest = reduction->n_colours;
    }
  }
  reduction->colours[reduction->n_colours++] = colour;
}

/* Gives each free entry to the point that is worst served. */
static void
fill_up (FkReduction *reduction, GArray *points, int most)
{
  while (reduction->n_colours < most) {
    const Point *worst = NULL;
    double most_error = 0;
    for (guint i = 0; i < points->len; i++) {
      const Point *point = &g_array_index (points, Point, i);
      if (point->distance * point->mean.weight > most_error) {
        most_error = point->distance * point->mean.weight;
        worst = point;
      }
    }
    if (worst == NULL)
      return;
    choose (reduction, points, worst->colour);
  }
}

/* Moves each colour to the mean of its points. FALSE if all were there already. */
static gboolean
move_to_means (FkReduction *reduction, GArray *points, const FkTarget *target)
{
  Mean means[FK_MAX_COLOURS] = { 0 };
  for (guint i = 0; i < points->len; i++) {
    const Point *point = &g_array_index (points, Point, i);
    add_to_mean (&means[point->nearest], point->colour, point->mean.weight);
  }

  FkReduction before = *reduction;
  gboolean moved = FALSE;
  forget_choices (reduction, points);
  for (int i = 0; i < before.n_colours; i++)
    if (means[i].weight > 0) {
      FkColour mean = colour_of_mean (&means[i], target);
      moved |= mean != before.colours[i];
      choose (reduction, points, mean);
    }
  return moved;
}

static int
compare_brightness (const void *a, const void *b)
{
  FkColour first = *(const FkColour *) a;
  FkColour second = *(const FkColour *) b;
  int difference = fk_colour_luma (first) - fk_colour_luma (second);
  return difference != 0 ? difference : (int) first - (int) second;
}

static void
sort_choices (FkReduction *reduction, GArray *points)
{
  FkReduction sorted = *reduction;
  qsort (sorted.colours, (gsize) sorted.n_colours, sizeof (FkColour), compare_brightness);
  forget_choices (reduction, points);
  for (int i = 0; i < sorted.n_colours; i++)
    choose (reduction, points, sorted.colours[i]);
}

int
fk_colour_move (FkColour from, FkColour to)
{
  int greatest = 0;
  for (int i = 0; i < N_CHANNELS; i++)
    greatest = MAX (greatest, abs (channel (from, i) - channel (to, i)));
  return greatest;
}

void
fk_reduce_colours (const FkWeightedColour *used, gsize n, int most, const FkTarget *target,
                   FkReduction *reduction, guint8 *indices)
{
  *reduction = (FkReduction){ 0 };
  g_return_if_fail (most >= 1 && most <= FK_MAX_COLOURS);
  if (n == 0)
    return;

  g_autofree guint16 *point_of = g_new (guint16, n);
  g_autoptr (GArray) points = gather_points (used, n, target, point_of);
  forget_choices (reduction, points);
  fill_up (reduction, points, most);
  for (int round = 0; round < MAX_ROUNDS && move_to_means (reduction, points, target); round++)
    fill_up (reduction, points, most);
  sort_choices (reduction, points);

  double moves = 0;
  double weight = 0;
  for (gsize i = 0; i < n; i++) {
    int nearest = g_array_index (points, Point, point_of[i]).nearest;
    int move = fk_colour_move (used[i].colour, reduction->colours[nearest]);
    reduction->worst_move = MAX (reduction->worst_move, move);
    moves += move * (double) used[i].weight;
    weight += (double) used[i].weight;
    if (indices != NULL)
      indices[i] = (guint8) nearest;
  }
  reduction->mean_move = (int) (moves / MAX (weight, 1) + 0.5);
}

void
fk_find_extremes (const FkColour *colours, int first, int last, int *lightest, int *darkest)
{
  *lightest = *darkest = first;
  for (int i = first; i <= last; i++) {
    if (fk_colour_luma (colours[i]) > fk_colour_luma (colours[*lightest]))
      *lightest = i;
    if (fk_colour_luma (colours[i]) < fk_colour_luma (colours[*darkest]))
      *darkest = i;
  }
}
