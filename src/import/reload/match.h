/* Matching the drawings of an old sheet to those of a new one: the cells of a tile sheet, or a sprite's
 * frames. The evidence is taken from the strongest down: identical pixels, likeness, and the moves of the
 * neighbours. A drawing with two plausible matches gets none, because a wrong one spoils every level. */
#pragma once

#include "import/reload/likeness.h"

typedef struct FkDrawing FkDrawing;

struct FkDrawing {
  FkPicture *picture;
  FkPoint place; /* its column and row */

  /* Once matched. */
  FkDrawing *match; /* on the other side, or NULL */
  gboolean blank;   /* clear, or of one colour like another of its sheet: no art, but room for it */
};

/* An array of FkDrawing, to be filled in reading order. It owns their pictures. */
GArray *fk_drawings_new (void);
/* `resized` says that the canvas has changed, even if it has as many rows and columns as it had. */
void fk_drawings_match (GArray *before, GArray *after, gboolean resized);
void fk_drawing_unmatch (FkDrawing *drawing);

/* The rest is shared by the steps. */

/* NOLINTBEGIN(bugprone-macro-parentheses): `drawing` is declared here */
#define FK_EACH_DRAWING(drawing, array) \
  for (FkDrawing *drawing = (FkDrawing *) (array)->data; \
       drawing != NULL && drawing < (FkDrawing *) (array)->data + (array)->len; drawing++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline guint
fk_drawing_number (const GArray *drawings, const FkDrawing *drawing)
{
  return (guint) (drawing - (const FkDrawing *) drawings->data);
}

/* lookalikes.c */

typedef struct {
  FkDrawing *old, *fresh;
  FkLikeness likeness;
} FkLookalike;

/* For each of `wanted`, which are new drawings, an FkLookalike for the few old ones that are most like it. */
GArray *fk_lookalikes_find (GArray *before, const GPtrArray *wanted);

/* neighbours.c */

/* What the matches made so far say about where the other drawings went. */
typedef struct FkNeighbours FkNeighbours;

enum { FK_MAX_GUESSES = 6 };

typedef struct {
  FkDrawing *fresh;
  int votes;
} FkGuess;

FkNeighbours *fk_neighbours_new (GArray *before, GArray *after, gboolean resized);
void fk_neighbours_free (FkNeighbours *neighbours);
/* FALSE if the sheet was shuffled, so that a place by itself says nothing. */
gboolean fk_neighbours_are_orderly (const FkNeighbours *neighbours);
/* Whether the drawing may have gone with its row or column, from a sheet that has changed in other ways too.
 */
gboolean fk_neighbours_suspect_removal (const FkNeighbours *neighbours, const FkDrawing *old);
/* The drawings that no other has matched, and that lie where `old` may have gone, likeliest first. Returns
 * how many. A guess with a single vote is only a doubt about the others. */
guint fk_neighbours_guess (const FkNeighbours *neighbours, const FkDrawing *old, FkGuess *guesses);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkNeighbours, fk_neighbours_free)
