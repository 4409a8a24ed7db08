#include <string.h>

#include "model/colour/reduce.h"
#include "model/effects.h"

enum { SCORE_WIDTH = 96, SCORE_HEIGHT = 8 };

static FkColour
panel_colour (const FkLevel *level, int index)
{
  return (guint) index < level->panel_colours->len ? g_array_index (level->panel_colours, FkColour, index)
                                                   : 0;
}

static void
use_own_colours (FkShownPanel *panel, const FkEffects *effects)
{
  const FkLevel *level = effects->level;
  int count = CLAMP ((int) level->panel_colours->len, 2, FK_MAX_PANEL_COLOURS);
  panel->planes = (int) g_bit_storage ((gulong) count - 1);
  for (int i = 0; i < count; i++)
    panel->colours[i] = fk_target_colour (effects->target, panel_colour (level, i));
  fk_find_extremes (panel->colours, 0, count - 1, &panel->lightest, &panel->darkest);
}

static void
use_playfield_colours (FkShownPanel *panel, const FkFit *fit)
{
  panel->planes = fit->planes;
  memcpy (panel->colours, fit->colours, sizeof (FkColour) << fit->planes);
  panel->lightest = fit->lightest;
  panel->darkest = fit->darkest;
}

/* A shared colour that cycles would make the panel flicker. */
static int
nearest_steady (const FkFit *shared, FkColour colour)
{
  FkColour steady[FK_MAX_PANEL_COLOURS];
  int entries[FK_MAX_PANEL_COLOURS] = { 0 };
  int count = 0;
  for (int i = 0; i < 1 << shared->planes; i++) {
    gboolean cycles = FALSE;
    for (int k = 0; k < shared->n_cycles; k++)
      cycles |= i >= shared->cycles[k].first && i <= shared->cycles[k].last;
    if (!cycles) {
      entries[count] = i;
      steady[count++] = shared->colours[i];
    }
  }
  return count > 0 ? entries[fk_colour_nearest (steady, count, colour)] : 0;
}

gboolean
fk_panel_colours_are_in (const FkEffects *effects, const FkFit *shared)
{
  for (int i = 0; i < (int) effects->level->panel_colours->len; i++) {
    FkColour colour = panel_colour (effects->level, i);
    if (shared->colours[nearest_steady (shared, colour)] != fk_target_colour (effects->target, colour))
      return FALSE;
  }
  return TRUE;
}

FkArea
fk_panel_score_area (const FkLevel *level)
{
  FkView view = fk_target_view (fk_effects_target (), level);
  int x = MIN (level->panel_score_x, view.display_width - SCORE_WIDTH) / FK_SCORE_STEP * FK_SCORE_STEP;
  if (view.panel_height < SCORE_HEIGHT)
    return (FkArea){ x };
  return (FkArea){ x, MIN (level->panel_score_y, view.panel_height - SCORE_HEIGHT), SCORE_WIDTH,
                   SCORE_HEIGHT };
}

void
fk_shown_panel_init (FkShownPanel *panel, const FkEffects *effects, const FkFit *fit)
{
  const FkLevel *level = effects->level;
  gboolean is_shared = !effects->target->has_copper;
  int width = effects->view.display_width;
  int height = effects->view.panel_height;
  *panel = (FkShownPanel){ fk_picture_new (width, height) };
  if (is_shared)
    use_playfield_colours (panel, fit);
  else
    use_own_colours (panel, effects);

  FkPixel shown[FK_MAX_COLOURS] = { 0 };
  for (int i = 0; i < FK_MAX_PANEL_COLOURS; i++)
    shown[i] = (FkPixel) (is_shared ? nearest_steady (fit, panel_colour (level, i)) : i);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++) {
      FkPixel pixel = x < level->panel->width ? FK_PIXEL_AT (level->panel, x, y) : FK_CLEAR;
      FK_PIXEL_AT (panel->picture, x, y) = shown[pixel != FK_CLEAR ? pixel : 0];
    }

  FkArea score = fk_panel_score_area (level);
  panel->score_x = score.x;
  panel->score_y = level->score_line && score.height > 0 ? score.y : -1;
}

void
fk_shown_panel_clear (FkShownPanel *panel)
{
  g_clear_pointer (&panel->picture, fk_picture_unref);
}
