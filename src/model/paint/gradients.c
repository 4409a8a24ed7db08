#include "model/paint/gradients.h"

#include <glib/gi18n.h>

#include "model/art/edit.h"
#include "model/effects.h"

static const FkLevel *
find_level (FkDocument *document, FkId level)
{
  return fk_document_find (document, FK_KIND_LEVEL, level);
}

static FkGradient *
gradient_in (const FkLevel *level, FkStop at)
{
  return fk_list_item (level->gradients, at.gradient);
}

static FkColour
palette_colour (FkDocument *document, const FkLevel *level, int entry)
{
  return fk_palette_colour (fk_document_find (document, FK_KIND_PALETTE, level->palette), (guint) entry);
}

static gboolean
has_gradient (const FkLevel *level, int entry)
{
  for (guint i = 0; i < level->gradients->len; i++)
    if (g_array_index (level->gradients, FkGradient, i).entry == entry)
      return TRUE;
  return FALSE;
}

static int
clamp_line (const FkGradient *gradient, const FkLevel *level, int line)
{
  int last = fk_gradient_n_lines (gradient, level) - 1;
  return CLAMP (line, 0, last);
}

guint
fk_gradient_rank (const FkGradient *gradient, guint stop)
{
  guint rank = 0;
  for (guint i = 0; i < fk_gradient_n_stops (gradient); i++)
    rank += fk_stop_line (gradient, i) < fk_stop_line (gradient, stop) + (i < stop);
  return rank;
}

guint
fk_gradient_stop_of_rank (const FkGradient *gradient, guint rank)
{
  guint stop = 0;
  while (stop + 1 < fk_gradient_n_stops (gradient) && fk_gradient_rank (gradient, stop) != rank)
    stop++;
  return stop;
}

guint
fk_gradient_neighbour (const FkGradient *gradient, guint stop, int by)
{
  int rank = (int) fk_gradient_rank (gradient, stop) + by;
  int last = (int) fk_gradient_n_stops (gradient) - 1;
  return fk_gradient_stop_of_rank (gradient, (guint) CLAMP (rank, 0, last));
}

/* A file may give more lines than colours, or the reverse. Those left over were never stops. */
static void
append_stop (FkGradient *gradient, int line, FkColour colour)
{
  guint n_stops = fk_gradient_n_stops (gradient);
  g_array_append_val (g_array_set_size (gradient->lines, n_stops), line);
  g_array_append_val (g_array_set_size (gradient->colours, n_stops), colour);
}

/* Gradients. */

gboolean
fk_gradient_add (FkDocument *document, FkId level, GError **error)
{
  g_autoptr (FkLevel) edited = fk_edit_copy (document, FK_KIND_LEVEL, level);
  if (edited->gradients->len >= FK_MAX_GRADIENTS)
    return fk_fail (error, FK_ERROR_LIMIT, _ ("A level shows %d gradients at most. Remove one first."),
                    FK_MAX_GRADIENTS);

  int entry = has_gradient (edited, edited->backdrop) ? 0 : edited->backdrop;
  while (has_gradient (edited, entry))
    entry++;
  FkColour colour = palette_colour (document, edited, entry);
  /* A darker shade would not show above a colour that is dark already. */
  FkColour shade = (colour & 0xc0c0c0) != 0 ? colour >> 2 & 0x3f3f3f : colour + 0x404080;

  FkGradient *gradient = fk_list_append (edited->gradients, &fk_gradient_schema);
  gradient->entry = entry;
  append_stop (gradient, 0, shade);
  append_stop (gradient, fk_gradient_n_lines (gradient, edited) * 3 / 4, colour);
  fk_edit_replace (document, _ ("Add Gradient"), g_steal_pointer (&edited));
  return TRUE;
}

void
fk_gradient_remove (FkDocument *document, FkStop at)
{
  FkLevel *edited = fk_edit_copy (document, FK_KIND_LEVEL, at.level);
  fk_list_remove (edited->gradients, &fk_gradient_schema, at.gradient);
  fk_edit_replace (document, _ ("Remove Gradient"), edited);
}

gboolean
fk_gradient_set_entry (FkDocument *document, FkStop at, int entry, GError **error)
{
  g_autoptr (FkLevel) edited = fk_edit_copy (document, FK_KIND_LEVEL, at.level);
  if (gradient_in (edited, at)->entry != entry && has_gradient (edited, entry))
    return fk_fail (error, FK_ERROR_INVALID, _ ("Colour %d has a gradient already. Choose another colour."),
                    entry);
  gradient_in (edited, at)->entry = entry;
  fk_edit_replace (document, _ ("Change Gradient"), g_steal_pointer (&edited));
  return TRUE;
}

void
fk_gradient_fix_to_map (FkDocument *document, FkStop at, gboolean on_map)
{
  FkLevel *edited = fk_edit_copy (document, FK_KIND_LEVEL, at.level);
  FkGradient *gradient = gradient_in (edited, at);
  int last_before = fk_gradient_n_lines (gradient, edited) - 1;
  gradient->on_map = on_map;
  int last = fk_gradient_n_lines (gradient, edited) - 1;
  for (guint i = 0; i < gradient->lines->len && last != last_before; i++) {
    gint64 line = MIN (fk_stop_line (gradient, i), last_before);
    g_array_index (gradient->lines, int, i) = (int) ((line * last + last_before / 2) / last_before);
  }
  fk_edit_replace (document, _ ("Change Gradient"), edited);
}

/* Stops. */

FkStop
fk_stop_add (FkDocument *document, FkStop at, int line)
{
  g_autoptr (FkLevel) edited = fk_edit_copy (document, FK_KIND_LEVEL, at.level);
  FkGradient *gradient = gradient_in (edited, at);
  line = clamp_line (gradient, edited, line);
  for (at.stop = 0; at.stop < fk_gradient_n_stops (gradient); at.stop++)
    if (fk_stop_line (gradient, at.stop) == line)
      return at;

  append_stop (gradient, line,
               at.stop > 0 ? fk_gradient_colour (gradient, line)
                           : palette_colour (document, edited, gradient->entry));
  fk_edit_replace (document, _ ("Add Stop"), g_steal_pointer (&edited));
  return at;
}

FkStop
fk_stop_add_beside (FkDocument *document, FkStop at)
{
  const FkLevel *level = find_level (document, at.level);
  const FkGradient *gradient = gradient_in (level, at);
  guint n_stops = fk_gradient_n_stops (gradient);
  if (n_stops == 0)
    return fk_stop_add (document, at, 0);

  int line = fk_stop_line (gradient, at.stop);
  int n_lines = fk_gradient_n_lines (gradient, level);
  int other = line < n_lines / 2 ? n_lines : 0;
  guint below = fk_gradient_neighbour (gradient, at.stop, 1);
  if (n_stops > 1)
    other = fk_stop_line (gradient, below != at.stop ? below : fk_gradient_neighbour (gradient, at.stop, -1));
  return fk_stop_add (document, at, (line + other) / 2);
}

void
fk_stop_move (FkDocument *document, FkStop at, int line)
{
  FkLevel *edited = fk_edit_copy (document, FK_KIND_LEVEL, at.level);
  FkGradient *gradient = gradient_in (edited, at);
  g_array_index (gradient->lines, int, at.stop) = clamp_line (gradient, edited, line);
  fk_edit_replace (document, _ ("Move Stop"), edited);
}

void
fk_stop_set_colour (FkDocument *document, FkStop at, FkColour colour)
{
  FkLevel *edited = fk_edit_copy (document, FK_KIND_LEVEL, at.level);
  g_array_index (gradient_in (edited, at)->colours, FkColour, at.stop) = colour;
  fk_edit_replace (document, _ ("Change Colour"), edited);
}

gboolean
fk_stop_remove (FkDocument *document, FkStop *at, GError **error)
{
  g_autoptr (FkLevel) edited = fk_edit_copy (document, FK_KIND_LEVEL, at->level);
  FkGradient *gradient = gradient_in (edited, *at);
  if (fk_gradient_n_stops (gradient) < 2)
    return fk_fail (error, FK_ERROR_INVALID, _ ("A gradient needs a stop. Remove the gradient instead."));

  guint rank = fk_gradient_rank (gradient, at->stop);
  g_array_remove_index (gradient->lines, at->stop);
  g_array_remove_index (gradient->colours, at->stop);
  at->stop = fk_gradient_stop_of_rank (gradient, MAX (rank, 1) - 1);
  fk_edit_replace (document, _ ("Remove Stop"), g_steal_pointer (&edited));
  return TRUE;
}
