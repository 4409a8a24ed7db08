/* Fitting a level's colours to a target. Indices in use are kept if the target has them, renumbered
 * if only their number fits, and otherwise given the nearest that it has, reduced or refused. */
#pragma once

#include "base/report.h"
#include "model/colour/stacks.h"
#include "model/target.h"

typedef enum { FK_FIT_KEPT, FK_FIT_RENUMBERED, FK_FIT_NEAREST, FK_FIT_REDUCED } FkFitKind;

enum { FK_MAX_FIT_CYCLES = 16 };

typedef struct {
  FkFitKind kind;
  int planes;    /* of the playfield that objects are drawn in */
  int n_colours; /* an Amiga's sprites take entries up to 31: where it is less, those repeat these */
  gboolean half_brite, parallax;
  int backdrop;                      /* the fitted index where that playfield has no tile */
  guint8 index[FK_MAX_COLOURS];      /* the fitted index of each source index */
  guint8 left_out[FK_MAX_COLOURS];   /* TRUE if not in use and without a place: it has the nearest colour's */
  guint8 recoloured[FK_MAX_COLOURS]; /* TRUE if left out, and the nearest colour is not its own */
  FkColour colours[FK_MAX_COLOURS];  /* `n_colours` of them, as the target shows them */
  int lightest, darkest;             /* the first of equals */
  /* With parallax: each source index's value in the back playfield, where the backdrop's is 0. */
  guint8 back_index[FK_MAX_COLOURS];
  guint8 back_left_out[FK_MAX_COLOURS];
  gboolean back_is_full;           /* after a refusal: it is the back playfield that has too many colours */
  int n_cycles, n_cycles_left_out; /* the latter for want of room */
  FkColourCycle cycles[FK_MAX_FIT_CYCLES]; /* in entries, each with first below last */
  guint32
      sprite_entries; /* as fk_fit_find_sprite_entries(), but at four planes none until a type prefers them */
} FkFit;

/* In use is what can show: the shown layers' visible pixels in every step of their animations, every
 * frame of the sprites placed and of the hero's, the game art that the level lists, and the backdrop where it
 * shows. A cycling range in use counts whole, and so does a gradient's entry. Unlisted game art gets the
 * entries that are left. Entries that nothing takes keep their source colours, which plotters may bring out.
 */
gboolean fk_fit_level (FkDocument *document, const FkLevel *level, const FkTarget *target, gboolean reduce,
                       FkFit *fit, FkNotices *notices, GError **error);
/* The same, for a caller that needs the level's stacks anyway. It has parallax if they have a back. */
gboolean fk_fit_stacks (FkDocument *document, const FkStacks *stacks, const FkTarget *target, gboolean reduce,
                        FkFit *fit, FkNotices *notices, GError **error);
/* The same with every tile of the document in use, for an export that keeps them all. */
gboolean fk_fit_stacks_and_tiles (FkDocument *document, const FkStacks *stacks, const FkTarget *target,
                                  gboolean reduce, FkFit *fit, FkNotices *notices, GError **error);

/* Whether any art has the same pixels under both, whatever their colours. */
gboolean fk_fits_number_alike (const FkFit *a, const FkFit *b);

/* The palette entries that show a source index: none, one, or with parallax one for each playfield. */
int fk_fit_entries (const FkFit *fit, int source, int entries[2]);

/* A bit for each entry that an Amiga's hardware sprites show just as the playfield does. With four planes
 * they have a copy of the palette, which follows neither cycling nor gradients. */
guint32 fk_fit_find_sprite_entries (const FkFit *fit, const FkLevel *level);

/* The entry that shows a value of the back playfield. */
static inline int
fk_fit_back_entry (const FkFit *fit, int value)
{
  return value != 0 ? (1 << fit->planes) + value : 0;
}

/* No target: every index and colour as the palette has it, in the planes that the level would take. */
void fk_fit_source (FkDocument *document, const FkLevel *level, FkFit *fit);

/* Then the backdrop shows beside it or below it. */
gboolean fk_level_is_smaller_than_view (const FkLevel *level, const FkTarget *target);
