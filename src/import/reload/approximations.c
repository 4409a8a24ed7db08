/* Reducing colours rounds them to the target's first, so it does not always choose the nearest entry. Lest
 * a reload shift the shades of a whole sheet, the old art is laid over the new to see what it chose. */
#include "import/reload/steps.h"

enum { SLACK = 0x22 }; /* two steps of a 12-bit colour: how much further than the nearest an entry may be */

typedef struct {
  FkInk *ink;
  int furthest; /* that an entry may be from it */
  int lead;     /* of the ink's entry, in a majority vote */
} Poll;

typedef struct {
  const FkPicture *before;
  const FkBitmap *image;
  const FkInks *inks;
  GHashTable *polls; /* by colour */
} Overlay;

static void
vote (const Overlay *overlay, FkPixel old, guint32 pixel)
{
  FkColour colour = fk_bitmap_colour (overlay->image, pixel);
  Poll *poll = g_hash_table_lookup (overlay->polls, GUINT_TO_POINTER (colour));
  if (poll == NULL || old >= overlay->inks->n_colours
      || fk_colour_move (colour, overlay->inks->colours[old]) > poll->furthest)
    return;
  poll->ink->index = poll->lead == 0 ? old : poll->ink->index;
  poll->lead += poll->ink->index == old ? 1 : -1;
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
fk_reload_keep_approximations (const FkReload *reload, const FkSceneSheet *source, const FkInks *inks,
                               const GPtrArray *some)
{
  g_autoptr (FkPicture) nearest = fk_inks_convert (inks, source);
  g_autoptr (FkLandmarks) landmarks = fk_landmarks_find (reload->before, nearest);
  g_autoptr (GHashTable) by_colour = g_hash_table_new (NULL, NULL);
  g_autofree Poll *polls = g_new (Poll, some->len);
  for (guint i = 0; i < some->len; i++) {
    FkInk *ink = some->pdata[i];
    polls[i] = (Poll){ ink, fk_colour_move (ink->colour, inks->colours[ink->index]) + SLACK };
    g_hash_table_insert (by_colour, GUINT_TO_POINTER (ink->colour), &polls[i]);
  }

  /* Each patch is taken to have moved as the last landmark did, in reading order. */
  Overlay overlay = { .before = reload->before, .image = source->image, .inks = inks, .polls = by_colour };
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
