/* A gradient's colours, and what changing them asks of the copper. */
#include "model/effects.h"

FkColour
fk_gradient_colour (const FkGradient *gradient, int line)
{
  const int *lines = (const int *) gradient->lines->data;
  const FkColour *colours = (const FkColour *) gradient->colours->data;
  int above = -1;
  int below = -1;
  for (int i = 0; i < (int) fk_gradient_n_stops (gradient); i++)
    if (lines[i] <= line && (above < 0 || lines[i] >= lines[above]))
      above = i;
    else if (lines[i] > line && (below < 0 || lines[i] < lines[below]))
      below = i;

  if (above < 0 || below < 0)
    return colours[MAX (above, below)];
  return fk_colour_mix (colours[above], colours[below], line - lines[above], lines[below] - lines[above]);
}

int
fk_gradient_n_lines (const FkGradient *gradient, const FkLevel *level)
{
  int in_view = fk_target_view (fk_effects_target (), level).height;
  return gradient->on_map ? MAX (level->height * FK_TILE_SIZE, in_view) : in_view;
}

gboolean
fk_effects_show_gradient (const FkEffects *effects, const FkGradient *gradient)
{
  for (int i = 0; i < effects->n_gradients; i++)
    if (effects->gradients[i].gradient == gradient)
      return TRUE;
  return FALSE;
}

GArray *
fk_effects_find_changes (const FkEffects *effects, gboolean on_map, int n_lines)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (FkGradientChange));
  FkColour above[G_N_ELEMENTS (effects->gradients)] = { 0 };
  for (int line = 0; line < n_lines; line++)
    for (int i = 0; i < effects->n_gradients; i++) {
      const FkGradient *gradient = effects->gradients[i].gradient;
      if (!gradient->on_map != !on_map)
        continue;
      FkColour colour = fk_target_colour (effects->target, fk_gradient_colour (gradient, line));
      if (line == 0 || colour != above[i])
        g_array_append_vals (changes, &(FkGradientChange){ line, i, colour, above[i] }, 1);
      above[i] = colour;
    }
  return changes;
}

guint8 *
fk_effects_count_changes (const FkEffects *effects, gboolean on_map, int n_lines)
{
  g_autoptr (GArray) changes = fk_effects_find_changes (effects, on_map, n_lines);
  guint8 *counts = g_malloc0 ((gsize) n_lines);
  for (guint i = 0; i < changes->len; i++) {
    int line = g_array_index (changes, FkGradientChange, i).line;
    counts[line] += line > 0;
  }
  return counts;
}

FkCopperLoad
fk_effects_busiest_line (const FkEffects *effects)
{
  int height = effects->view.height;
  int lowest_camera = MAX (effects->level->height * FK_TILE_SIZE - height, 0);
  g_autofree guint8 *in_view = fk_effects_count_changes (effects, FALSE, height);
  g_autofree guint8 *on_map = fk_effects_count_changes (effects, TRUE, lowest_camera + height);

  FkCopperLoad worst = { 0 };
  for (int camera_y = 0; camera_y <= lowest_camera && worst.n_changes < effects->n_gradients; camera_y++)
    for (int line = 1, end = fk_effects_water_line (effects, camera_y); line < end; line++)
      if (in_view[line] + on_map[camera_y + line] > worst.n_changes)
        worst = (FkCopperLoad){ .n_changes = in_view[line] + on_map[camera_y + line],
                                .line = line,
                                .camera_y = camera_y };
  worst.moves = worst.n_changes * fk_target_colour_moves (effects->target);
  return worst;
}
