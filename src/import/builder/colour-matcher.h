/* Matching a file's colours to a palette, for import and for reload.
 * An index is kept wherever the palette has its colour there, so duplicate colours stay apart. */
#pragma once

#include "import/scene.h"
#include "model/colour/reduce.h"

typedef struct {
  FkColour colours[FK_MAX_COLOURS];
  int n_colours;
  const GArray *aliases; /* other colours that the entries stand for, as in FkSheet; or NULL */

  guint most;            /* colours to count, before it is clear that there are too many */
  GHashTable *by_colour; /* to a place in `file_colours`, from 1 */
  GArray *file_colours;  /* one for each colour counted, in the order met */
} FkColourMatcher;

typedef struct {
  FkColour colour;
  guint64 weight; /* 0 if nothing in use has it */
  int channel_bits;
  int index; /* -1 until it is matched */
} FkFileColour;

/* `palette` may be NULL. Entries that only pad it, and that no art uses, count as room. */
void fk_colour_matcher_init (FkColourMatcher *matcher, FkDocument *document, const FkPalette *palette);
void fk_colour_matcher_clear (FkColourMatcher *matcher);

void fk_colour_matcher_count_area (FkColourMatcher *matcher, const FkSceneSheet *sheet, FkArea area,
                                   guint64 weight);
/* Matches what the palette has, and returns the others that are in use, or that are not, as FkFileColour *.
 */
GPtrArray *fk_colour_matcher_match (FkColourMatcher *matcher, gboolean in_use);

/* Each of these matches all of `unmatched`. */
void fk_colour_matcher_append (FkColourMatcher *matcher, const GPtrArray *unmatched);
/* Fills the palette's room with colours that stand for them. */
void fk_colour_matcher_reduce (FkColourMatcher *matcher, const GPtrArray *unmatched, const FkTarget *target);
void fk_colour_matcher_take_nearest (FkColourMatcher *matcher, const GPtrArray *unmatched);

/* Each a sentence's worth: "#FF0000, #00FF00 and 3 more" and "by 3 on average and 17 at most, out of 255". */
char *fk_colour_matcher_list (const GPtrArray *some);
/* A sentence that says how far they are from the colours that they took. */
char *fk_colour_matcher_describe_moves (const FkColourMatcher *matcher, const GPtrArray *some);

FkPicture *fk_colour_matcher_convert (const FkColourMatcher *matcher, const FkSceneSheet *sheet);
/* Gives the palette the entries that it has gained. */
void fk_colour_matcher_store (const FkColourMatcher *matcher, FkPalette *palette);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FkColourMatcher, fk_colour_matcher_clear)
