#include <math.h>

#include "model/effects.h"

int
fk_water_surface (const FkLevel *level, int camera_y)
{
  int height = fk_target_view (fk_effects_target (), level).height;
  int bottom = level->water_on_map ? MAX (level->height * FK_TILE_SIZE, height) : camera_y + height;
  return bottom - MIN (level->water_depth, height / 2);
}

int
fk_effects_water_line (const FkEffects *effects, int camera_y)
{
  int height = effects->view.height;
  return effects->water_depth > 0 ? MIN (fk_water_surface (effects->level, camera_y) - camera_y, height)
                                  : height;
}

int
fk_effects_ripple (const FkEffects *effects, int step)
{
  return (int) lround (effects->view.ripple * sin (2 * G_PI * (step % FK_RIPPLE_STEPS) / FK_RIPPLE_STEPS));
}

/* Twelve bits on every Amiga, since a finer colour takes the copper two moves. */
FkColour
fk_effects_tinted (const FkEffects *effects, FkColour colour)
{
  const FkLevel *level = effects->level;
  return fk_target_colour (fk_effects_target (),
                           fk_colour_mix (colour, level->water_tint, level->water_tint_percent, 100));
}
