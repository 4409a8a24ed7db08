/* Reducing colours rounds them to the target's first, so it does not always choose the nearest entry. Lest
 * a reload shift the shades of a whole sheet, the old art is laid over the new to see what it chose. */
#include "import/reload/steps.h"

enum { SLACK = 0x22 }; /* two steps of a 12-bit colour: how much further than the nearest an entry may be */

typedef struct {
  FkFileColour *file_colour;
  int furthest; /* that an entry may be from it */
  int lead;     /* of the colour's entry, in a majority vote */
} VoteCount;

typedef struct {
  const FkPicture *before;
  const FkBitmap *image;
  const FkColourMatcher *matcher;
  GHashTable *counts; /* by colour */
} Overlay;

static void
vote (const Overlay *overlay, FkPixel old, guint32 pixel)
{
  FkColour colour = fk_bitmap_colour (overlay->image, pixel);
  VoteCount *count = g_hash_table_lookup (overlay->counts, GUINT_TO_POINTER (colour));
  if (count == NULL || old >= overlay->matcher->n_colours
      || fk_colour_move (colour, overlay->matcher->colours[old]) > count->furthest)
    return;
  count->file_colour->index = count->lead == 0 ? old : count->file_colour->index;
  count->lead += count->file_colour->index == old ? 1 : -1;
}

static void
vote_in_patch (const Overlay *overlay, FkPoint at, FkPoint move)
{
  FkArea area = fk_area_intersect ((FkArea){ at.x, at.y, FK_LANDMARK_SIZE, FK_LANDMARK_SIZE },
                                   (FkArea){ 0, 0, overlay->before->width, overlay->before->height });
  area =
      fk_area_intersect (area, (FkArea){ -move.x, -move.y, overlay->image->width, overlay->image->height });
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      vote (overlay, FK_PIXEL_AT (overlay->before, x, y),
            FK_PIXEL_AT (overlay->image, x + move.x, y + move.y));
}

void
fk_reload_keep_approximations (const FkReload *reload, const FkSceneSheet *source,
                               const FkColourMatcher *matcher, const GPtrArray *some)
{
  g_autoptr (FkPicture) nearest = fk_colour_matcher_convert (matcher, source);
  g_autoptr (FkLandmarks) landmarks = fk_landmarks_find (reload->before, nearest);
  g_autoptr (GHashTable) by_colour = g_hash_table_new (NULL, NULL);
  g_autofree VoteCount *counts = g_new (VoteCount, some->len);
  for (guint i = 0; i < some->len; i++) {
    FkFileColour *file_colour = some->pdata[i];
    counts[i] =
        (VoteCount){ file_colour,
                     fk_colour_move (file_colour->colour, matcher->colours[file_colour->index]) + SLACK };
    g_hash_table_insert (by_colour, GUINT_TO_POINTER (file_colour->colour), &counts[i]);
  }

  /* Each patch is taken to have moved as the last landmark did, in reading order. */
  Overlay overlay = {
    .before = reload->before, .image = source->image, .matcher = matcher, .counts = by_colour
  };
  const FkLandmark *found = (const FkLandmark *) landmarks->found->data;
  FkPoint move = landmarks->found->len > 0 ? found[0].move : (FkPoint){ 0, 0 };
  guint next = 0;
  for (FkPoint at = { 0, 0 }; at.y < reload->before->height; at.y += FK_LANDMARK_SIZE)
    for (at.x = 0; at.x < reload->before->width; at.x += FK_LANDMARK_SIZE) {
      if (next < landmarks->found->len && fk_point_equal (found[next].from, at))
        move = found[next++].move;
      vote_in_patch (&overlay, at, move);
    }
}
