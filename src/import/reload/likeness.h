/* How much two pictures resemble each other. A change of colours counts for less than a change of shapes. */
#pragma once

#include "model/picture.h"

typedef struct {
  int distance;   /* about the number of pixels that were changed */
  gboolean alike; /* near enough for one to be the other, touched up or recoloured */
} FkLikeness;

FkLikeness fk_likeness (const FkPicture *a, const FkPicture *b);

/* Equal for areas that differ only in which colour is which. The area must lie within the picture. */
guint64 fk_pattern_hash (const FkPicture *picture, FkArea area);

/* Whether it is all of one colour, or all clear. */
gboolean fk_picture_is_flat (const FkPicture *picture);

/* What each palette index has become. */
typedef struct {
  FkPixel becomes[FK_CLEAR + 1];
} FkRecolouring;

FkPicture *fk_picture_recolour (const FkPicture *picture, const FkRecolouring *recolouring);
/* Sets `marks`, of which there are FK_CLEAR + 1, for each index that the picture has. */
void fk_picture_mark_indices (const FkPicture *picture, gboolean *marks);
