/* Landmarks: small patches of an old picture that are found again, anywhere, in a new one. They are known
 * by their pattern and not their colours, so they tell both how the art has moved and how it was recoloured.
 */
#pragma once

#include "import/reload/likeness.h"

enum { FK_LANDMARK_SIZE = 8 };

typedef struct {
  FkPoint from; /* in the old picture */
  FkPoint move;
} FkLandmark;

typedef struct {
  GArray *found;             /* FkLandmark, row by row: the patches that each picture has exactly once */
  guint n_sought;            /* that the old picture has once */
  FkRecolouring recolouring; /* of the colours that have changed throughout */
} FkLandmarks;

FkLandmarks *fk_landmarks_find (const FkPicture *before, const FkPicture *after);
void fk_landmarks_free (FkLandmarks *landmarks);

/* The value that most of the FkPoint have, and how many have it; 0 if none has more than half. */
guint fk_points_majority (const GArray *points, FkPoint *winner);
/* The same for the moves of the landmarks within `area`. */
guint fk_landmarks_vote (const FkLandmarks *landmarks, FkArea area, FkPoint *move);

static inline gboolean
fk_point_equal (FkPoint a, FkPoint b)
{
  return a.x == b.x && a.y == b.y;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkLandmarks, fk_landmarks_free)
