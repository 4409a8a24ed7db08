/* Editing a level's gradients. Each call is one undo step, or a part of the open gesture.
 * Stops stay in the order in which they were made, so one keeps its number while it is dragged past another.
 */
#pragma once

#include "model/document.h"

/* A stop's place in a document. What concerns a whole gradient ignores `stop`. */
typedef struct {
  FkId level;
  guint gradient, stop;
} FkStop;

/* The new one is the last, and shades down to the colour of the backdrop, or else of the first entry that has
 * no gradient. Refuses more than can show. */
gboolean fk_gradient_add (FkDocument *document, FkId level, GError **error);
void fk_gradient_remove (FkDocument *document, FkStop at);
/* Refuses an entry that another gradient has. */
gboolean fk_gradient_set_entry (FkDocument *document, FkStop at, int entry, GError **error);
/* Its stops are spread over the map's lines as they were over the view's, or the other way round. */
void fk_gradient_fix_to_map (FkDocument *document, FkStop at, gboolean on_map);

/* A stop's place from the top down, and the stop at such a place. */
guint fk_gradient_rank (const FkGradient *gradient, guint stop);
guint fk_gradient_stop_of_rank (const FkGradient *gradient, guint rank);
/* The stop that is `by` places further down, or the last that way. */
guint fk_gradient_neighbour (const FkGradient *gradient, guint stop, int by);

/* Lines are clamped. A new stop has the colour that its line had; a line that has a stop gives that one. */
FkStop fk_stop_add (FkDocument *document, FkStop at, int line);
/* Adds one halfway from `at` to the next below it, or else to the one above, or to the far end. */
FkStop fk_stop_add_beside (FkDocument *document, FkStop at);
void fk_stop_move (FkDocument *document, FkStop at, int line);
void fk_stop_set_colour (FkDocument *document, FkStop at, FkColour colour);
/* Refuses the only one. `at` becomes its neighbour. */
gboolean fk_stop_remove (FkDocument *document, FkStop *at, GError **error);

static inline int
fk_stop_line (const FkGradient *gradient, guint stop)
{
  return g_array_index (gradient->lines, int, stop);
}

static inline FkColour
fk_stop_colour (const FkGradient *gradient, guint stop)
{
  return g_array_index (gradient->colours, FkColour, stop);
}
