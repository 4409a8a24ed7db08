/* The Amiga's back end: interleaved planes, so that one blit does them all, and a copper list that
 * starts the display again at the top of the barrel. */
#pragma once

#include "engine/video/screen.h"

void fk_amiga_copper_start (FkScreen *screen);
void fk_amiga_copper_update (FkScreen *screen, const FkColours *colours);
void fk_amiga_sprites_start (FkScreen *screen);
void fk_amiga_place_sprites (FkScreen *screen, FkPlots *plots);
void fk_amiga_plot_start (FkScreen *screen);
void fk_amiga_plot (FkScreen *screen, FkPlot *plots, bool has_room);

FK_INLINE uint16_t
fk_amiga_plane_bytes (const FkScreen *screen)
{
  return (uint16_t) (2 * screen->geometry.plane_words);
}

/* The first line of the view that is water, or its height. */
FK_INLINE int16_t
fk_amiga_water_line (const FkScreen *screen)
{
  const FkAmigaWater *water = &screen->amiga.water;
  return (int16_t) fk_min (water->surface - (screen->y & water->camera_mask), screen->geometry.view_height);
}

FK_INLINE uint32_t
fk_amiga_control (uint32_t operation, uint32_t shift)
{
  return (operation | shift << FK_BLIT_SHIFT) << 16 | shift << FK_BLIT_SHIFT;
}

/* It must be idle. It stays so set until plotting. */
FK_INLINE void
fk_amiga_blitter_set_to_copy (FkMachine *machine)
{
  fk_amiga_blitter (machine)->control = fk_amiga_control (FK_BLIT_COPY, 0);
  fk_amiga_blitter (machine)->edge_masks = UINT32_MAX;
}
