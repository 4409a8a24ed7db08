/* A drawable is a sprite's frame with the way in which it is drawn. What follows from those is worked out
 * when they change, so that listing it in a frame takes little more than two comparisons. */
#pragma once

#include "engine/video/plots.h"

/* Beside the pack's flags for a look. */
enum { FK_LOOK_HIDDEN = 0x100 };

typedef struct {
  /* Worked out from the fields below. The assembler loop reads them in this order. */
  int16_t left, top;      /* of all that it draws, from its position */
  int16_t room_x, room_y; /* it is one plot and no more while that is this near the view's corner; or 0 */
  FkPlotList *list;
  const FkImage *image; /* the frame's first */
  uint16_t plot_plotter;
  uint16_t n_images;
  int16_t width, height;
  int16_t uncovered_room_x, uncovered_room_y; /* in place of the room, if foreground may cover it; or 0 */
  bool is_unusual; /* it has a shadow, or a plotter that does not simply plot its images */
  bool may_be_covered;

  int16_t x, y; /* of the sprite's box, from the drawable's position */
  uint16_t sprite;
  uint16_t frame; /* or FK_NONE */
  uint16_t plotter, priority, flags;
} FkDrawable;

/* Call this after changing any field, and the second after changing only the frame or the mirroring. */
void fk_drawable_update (FkDrawable *drawable, FkPlots *plots);
void fk_drawable_update_frame (FkDrawable *drawable, const FkPlots *plots);

/* Works out its place and room from its first image. */
void fk_drawable_fit (FkDrawable *drawable, const FkPlots *plots);

FK_INLINE const FkImage *
fk_drawable_first_image (const FkDrawable *drawable, const FkPlots *plots, const FkPackFrame *frame)
{
  const FkImage *image = fk_plots_image_pair (plots, frame->first_image);
  if (drawable->flags & FK_LOOK_MIRRORED)
    image++;
  return image;
}

/* For a step of a cycle, in which the image is often all that changes. */
FK_INLINE void
fk_drawable_step_to (FkDrawable *drawable, const FkPlots *plots, uint16_t index)
{
  const FkPackFrame *frame = fk_plots_frame (plots, index);
  drawable->frame = index;
  if (drawable->n_images != 1 || fk_u16 (frame->n_images) != 1) {
    fk_drawable_update_frame (drawable, plots);
    return;
  }
  const FkImage *image = fk_drawable_first_image (drawable, plots, frame);
  const FkImage *last = drawable->image;
  drawable->image = image;
  if (image->box[0] != last->box[0] || image->box[1] != last->box[1])
    fk_drawable_fit (drawable, plots);
}

/* For one that shows, with its `left` and `top` in the view. */
void fk_drawable_list_slowly (const FkDrawable *drawable, FkPlots *plots, int left, int top,
                              FkUncovered *uncovered);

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

FK_INLINE bool
fk_drawable_is_uncovered (const FkDrawable *drawable, const FkPlots *plots, int left, int top,
                          const FkUncovered *uncovered)
{
  if ((unsigned) left >= (unsigned) drawable->uncovered_room_x
      || (unsigned) top >= (unsigned) drawable->uncovered_room_y)
    return false;
  fk_probe_count (FK_WORK_COVER_PROBE, 2);
  left += plots->camera_x;
  top += plots->camera_y;
  return left >= uncovered->left && left + drawable->width <= uncovered->right && top >= uncovered->top
         && top + drawable->height <= uncovered->bottom;
}

/* With its position measured from the view's top left. What moves a little at a time keeps an `uncovered`,
 * which spares it most searches for foreground. Others pass NULL. */
FK_INLINE void
fk_drawable_list (const FkDrawable *drawable, FkPlots *plots, int x, int y, FkUncovered *uncovered)
{
  int left = x + drawable->left;
  int top = y + drawable->top;
  fk_drawable_probe (drawable, plots->camera_x + x, plots->camera_y + y);
  fk_probe_count (FK_WORK_FIGURE, 1);
  if (__builtin_expect (
          (unsigned) left < (unsigned) drawable->room_x && (unsigned) top < (unsigned) drawable->room_y, true)
      || (uncovered != NULL && fk_drawable_is_uncovered (drawable, plots, left, top, uncovered)))
    fk_plots_add (plots, drawable->list, drawable->image, drawable->plot_plotter, (int16_t) left,
                  (int16_t) top);
  else if (drawable->n_images > 0 && fk_plots_shows (plots, left, top, drawable->width, drawable->height))
    fk_drawable_list_slowly (drawable, plots, left, top, uncovered);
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
    const FkPackTile *tile = &plots->ground.tiles[fk_u16 (*fk_ground_cell (&plots->ground, column, row))];
    if (fk_tile_may_cover (tile))
      fk_plots_add_cover (plots, tile, column, row, spot->priority);
  }
}
