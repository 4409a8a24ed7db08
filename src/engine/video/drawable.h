/* A drawable is a sprite's frame with the way in which it is drawn. What follows from those is worked out
 * when they change, so that listing it in a frame takes little more than two comparisons. */
#pragma once

#include "engine/video/plots.h"

/* Beside the pack's flags for a look. */
enum { FK_LOOK_HIDDEN = 0x100 };

typedef struct {
  /* Worked out from the fields below. */
  const FkImage *image; /* the frame's first */
  FkPlotList *list;
  uint16_t plot_plotter;
  int16_t left, top;      /* of that image, from the drawable's position */
  int16_t room_x, room_y; /* it is just one plot if the image is this near the view's corner; else 0 */
  uint16_t n_images;
  bool is_plain; /* it has no shadow or foreground to think of */

  int16_t x, y; /* of the sprite's box, from the drawable's position */
  uint16_t sprite;
  uint16_t frame; /* or FK_NONE */
  uint16_t plotter, priority, flags;
} FkDrawable;

/* Call this after changing any field, and the second after changing only the frame or the mirroring. */
void fk_drawable_update (FkDrawable *drawable, FkPlots *plots);
void fk_drawable_update_frame (FkDrawable *drawable, const FkPlots *plots);

/* Both take its position from the view's top left. */
void fk_drawable_list_generally (const FkDrawable *drawable, FkPlots *plots, int x, int y);

FK_INLINE void
fk_drawable_probe (const FkDrawable *drawable, int map_x, int map_y)
{
  if (drawable->frame != FK_NONE && !(drawable->flags & FK_LOOK_HIDDEN))
    fk_probe_figure (&(FkFigure){ .x = map_x + drawable->x,
                                  .y = map_y + drawable->y,
                                  .sprite = drawable->sprite,
                                  .frame = drawable->frame,
                                  .plotter = drawable->plotter,
                                  .priority = drawable->priority,
                                  .flags = drawable->flags });
}

FK_INLINE void
fk_drawable_list (const FkDrawable *drawable, FkPlots *plots, int x, int y)
{
  unsigned left = (unsigned) (x + drawable->left);
  unsigned top = (unsigned) (y + drawable->top);
  fk_drawable_probe (drawable, plots->camera_x + x, plots->camera_y + y);
  fk_probe_count (FK_WORK_FIGURE, 1);
  if (__builtin_expect (left < (unsigned) drawable->room_x && top < (unsigned) drawable->room_y, true))
    fk_plots_add (plots, drawable->list, drawable->image, drawable->plot_plotter, (int16_t) left,
                  (int16_t) top);
  else if (drawable->n_images > 0)
    fk_drawable_list_generally (drawable, plots, x, y);
}

/* A drawable that is one pixel. */
typedef struct {
  FkPlotList *list;
  int16_t x, y; /* from the drawable's position */
  uint16_t plotter, colour, priority;
} FkSpot;

FK_INLINE bool
fk_plotter_is_spot (uint16_t plotter)
{
  return plotter == FK_PLOTTER_SPOT || plotter == FK_PLOTTER_SPOT_SHADOW;
}

/* Of a drawable that has images. */
FkSpot fk_drawable_spot (const FkDrawable *drawable, const FkPlots *plots);

/* At this pixel of the map. */
FK_INLINE void
fk_spot_list (const FkSpot *spot, FkPlots *plots, int16_t x, int16_t y)
{
  int16_t across = (int16_t) (x - (int16_t) plots->camera_x);
  int16_t down = (int16_t) (y - (int16_t) plots->camera_y);
  if ((uint16_t) across >= (uint16_t) plots->view_width || (uint16_t) down >= (uint16_t) plots->view_height)
    return;

  FkPlot *plot = fk_plots_add (plots, spot->list, NULL, spot->plotter, across, down);
  if (plot != NULL)
    plot->colour = spot->colour;
  if (spot->priority < plots->covered_below) {
    uint16_t column = (uint16_t) x / FK_TILE_SIZE;
    uint16_t row = (uint16_t) y / FK_TILE_SIZE;
    fk_plots_probe_for_cover (plots, *fk_ground_cell (&plots->ground, column, row), column, row,
                              spot->priority);
  }
}
