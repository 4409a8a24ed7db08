#include "import/reload/likeness.h"

#include <string.h>

enum {
  DETAIL_PER_CHANGE = 4,     /* pictures are alike while no more than a quarter of their detail differs */
  RECOLOURED_PER_CHANGE = 8, /* this many recoloured pixels count as one that is redrawn */
};

static int
count_pixels (const FkPicture *picture)
{
  return picture->width * picture->height;
}

/* The pixels that are not of the commonest colour. Two small drawings on one background are not alike. */
static int
count_detail (const FkPicture *picture)
{
  int counts[FK_CLEAR + 1] = { 0 };
  int most = 0;
  for (int i = 0; i < count_pixels (picture); i++) {
    int count = ++counts[picture->pixels[i]];
    most = MAX (most, count);
  }
  return count_pixels (picture) - most;
}

/* The edits from one to the other, if changing a colour throughout is one edit. Each colour is taken to
 * become what most of its pixels have, which Boyer and Moore's majority vote finds. */
static int
count_edits (const FkPicture *from, const FkPicture *to)
{
  FkPixel becomes[FK_CLEAR + 1];
  int lead[FK_CLEAR + 1] = { 0 };
  for (int i = 0; i < count_pixels (from); i++) {
    FkPixel colour = from->pixels[i];
    if (lead[colour] == 0)
      becomes[colour] = colour == FK_CLEAR || to->pixels[i] == FK_CLEAR ? colour : to->pixels[i];
    lead[colour] += lead[colour] == 0 || becomes[colour] == to->pixels[i] ? 1 : -1;
  }

  int n_edits = 0;
  guint8 counted[FK_CLEAR + 1] = { FALSE };
  for (int i = 0; i < count_pixels (from); i++) {
    FkPixel colour = from->pixels[i];
    n_edits += (becomes[colour] != to->pixels[i]) + (becomes[colour] != colour && !counted[colour]);
    counted[colour] = TRUE;
  }
  return n_edits;
}

static FkLikeness
compare (const FkPicture *a, const FkPicture *b)
{
  int n_changed = 0;
  for (int i = 0; i < count_pixels (a); i++)
    n_changed += a->pixels[i] != b->pixels[i];

  /* Both ways, since any picture becomes a flat one by recolouring. */
  int forwards = count_edits (a, b);
  int backwards = count_edits (b, a);
  int n_edits = CLAMP (MAX (forwards, backwards), 0, n_changed);
  return (FkLikeness){ n_edits + (n_changed - n_edits) / RECOLOURED_PER_CHANGE,
                       2 * DETAIL_PER_CHANGE * n_edits <= count_detail (a) + count_detail (b) };
}

static FkPicture *
pad_towards (const FkPicture *picture, FkPoint size, FkPoint corner)
{
  return fk_picture_crop (picture, (FkArea){ corner.x * (picture->width - size.x),
                                             corner.y * (picture->height - size.y), size.x, size.y });
}

FkLikeness
fk_likeness (const FkPicture *a, const FkPicture *b)
{
  if (a->width == b->width && a->height == b->height)
    return compare (a, b);

  /* A drawing that has grown on one side still meets the opposite corner. */
  static const FkPoint corners[] = { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 } };
  FkPoint size = { MAX (a->width, b->width), MAX (a->height, b->height) };
  FkLikeness best = { G_MAXINT, FALSE };
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++) {
    g_autoptr (FkPicture) first = pad_towards (a, size, corners[i]);
    g_autoptr (FkPicture) second = pad_towards (b, size, corners[i]);
    FkLikeness likeness = compare (first, second);
    if (likeness.distance < best.distance)
      best = likeness;
  }
  return best;
}

/* FNV-1a, of the colours numbered in the order met. */
guint64
fk_pattern_hash (const FkPicture *picture, FkArea area)
{
  guint16 numbers[FK_CLEAR + 1] = { 0 };
  guint16 n_colours = 0;
  guint64 hash = 0xcbf29ce484222325;
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++) {
      guint16 *number = &numbers[FK_PIXEL_AT (picture, x, y)];
      if (*number == 0)
        *number = ++n_colours;
      hash = (hash ^ *number) * 0x100000001b3;
    }
  return hash;
}

gboolean
fk_picture_is_flat (const FkPicture *picture)
{
  gsize n_pairs = (gsize) count_pixels (picture) - 1;
  return memcmp (picture->pixels, picture->pixels + 1, n_pairs * sizeof (FkPixel)) == 0;
}

FkPicture *
fk_picture_recolour (const FkPicture *picture, const FkRecolouring *recolouring)
{
  FkPicture *result = fk_picture_new (picture->width, picture->height);
  for (int i = 0; i < count_pixels (picture); i++)
    result->pixels[i] = recolouring->becomes[picture->pixels[i]];
  return result;
}

void
fk_picture_mark_indices (const FkPicture *picture, gboolean *marks)
{
  for (int i = 0; i < count_pixels (picture); i++)
    marks[picture->pixels[i]] = TRUE;
}
