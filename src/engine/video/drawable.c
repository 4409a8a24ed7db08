#include "engine/video/drawable.h"

/* Its box is its first image's so far. */
static FK_COLD void
take_in_the_rest (FkDrawable *drawable)
{
  int right = drawable->left + drawable->width;
  int bottom = drawable->top + drawable->height;
  const FkImage *image = drawable->image;
  for (uint16_t left = drawable->n_images - 1; left > 0; left--) {
    image += 2;
    drawable->left = (int16_t) fk_min (drawable->left, drawable->x + image->x);
    drawable->top = (int16_t) fk_min (drawable->top, drawable->y + image->y);
    right = fk_max (right, drawable->x + image->x + FK_TILE_SIZE * image->words);
    bottom = fk_max (bottom, drawable->y + image->y + image->rows);
  }
  int shadow = drawable->flags & FK_LOOK_SHADOW ? FK_SHADOW_OFFSET (drawable->priority) : 0;
  drawable->width = (int16_t) fk_min (right + shadow - drawable->left, INT16_MAX);
  drawable->height = (int16_t) fk_min (bottom + shadow - drawable->top, INT16_MAX);
}

FK_COLD void
fk_drawable_fit (FkDrawable *drawable, const FkPlots *plots)
{
  const FkImage *image = drawable->image;
  fk_probe_count (FK_WORK_NEW_BOX, 1);
  drawable->left = (int16_t) (drawable->x + image->x);
  drawable->top = (int16_t) (drawable->y + image->y);
  drawable->width = (int16_t) (FK_TILE_SIZE * image->words);
  drawable->height = (int16_t) image->rows;
  if (drawable->n_images > 1 || drawable->is_unusual || drawable->height > plots->view_height) {
    drawable->room_x = drawable->uncovered_room_x = 0;
    take_in_the_rest (drawable);
  } else if (drawable->may_be_covered) {
    drawable->uncovered_room_x = (int16_t) (plots->view_width + 1 - drawable->width);
    drawable->uncovered_room_y = (int16_t) (plots->view_height + 1 - drawable->height);
  } else {
    drawable->room_x = (int16_t) (plots->view_width + 1 - drawable->width);
    drawable->room_y = (int16_t) (plots->view_height + 1 - drawable->height);
  }
}

void
fk_drawable_update_frame (FkDrawable *drawable, const FkPlots *plots)
{
  const FkPackFrame *frame = fk_plots_frame (plots, drawable->frame);
  if (drawable->frame == FK_NONE || drawable->flags & FK_LOOK_HIDDEN || fk_u16 (frame->n_images) == 0) {
    drawable->room_x = drawable->uncovered_room_x = drawable->n_images = 0;
    return;
  }
  drawable->image = fk_drawable_first_image (drawable, plots, frame);
  drawable->n_images = fk_u16 (frame->n_images);
  fk_drawable_fit (drawable, plots);
}

static bool
may_be_hardware_sprite (const FkDrawable *drawable, const FkPlots *plots)
{
  return drawable->flags & FK_LOOK_HARDWARE && plots->offers_sprites && drawable->frame != FK_NONE
         && drawable->plotter == FK_PLOTTER_NORMAL && drawable->priority == FK_PRIORITIES - 1
         && fk_u16 (fk_plots_sprite (plots, drawable->sprite)->flags) & FK_SPRITE_SUITS_HARDWARE;
}

void
fk_drawable_update (FkDrawable *drawable, FkPlots *plots)
{
  drawable->list = fk_plots_list (plots, drawable->priority);
  drawable->plot_plotter = may_be_hardware_sprite (drawable, plots) ? FK_PLOTTER_OFFERED : drawable->plotter;
  drawable->is_unusual = drawable->flags & FK_LOOK_SHADOW || drawable->plotter == FK_PLOTTER_FLICKER_SHADOW
                         || fk_plotter_is_spot (drawable->plotter);
  drawable->may_be_covered = drawable->priority < plots->top_cover;
  drawable->room_x = drawable->uncovered_room_x = 0;
  fk_drawable_update_frame (drawable, plots);
}

FkSpot
fk_drawable_spot (const FkDrawable *drawable, const FkPlots *plots)
{
  const FkPackFrame *frame = fk_plots_frame (plots, drawable->frame);
  int x = fk_s16 (frame->spot_x);
  if (drawable->flags & FK_LOOK_MIRRORED)
    x = fk_u16 (fk_plots_sprite (plots, drawable->sprite)->width) - 1 - x;
  return (FkSpot){ .list = drawable->list,
                   .x = (int16_t) (drawable->x + x),
                   .y = (int16_t) (drawable->y + fk_s16 (frame->spot_y)),
                   .plotter = drawable->plotter,
                   .colour = fk_u16 (frame->spot_colour),
                   .priority = drawable->priority };
}

static FK_COLD void
list_as_spot (const FkDrawable *drawable, FkPlots *plots, int x, int y, uint16_t plotter)
{
  FkSpot spot = fk_drawable_spot (drawable, plots);
  x += plots->camera_x + spot.x;
  y += plots->camera_y + spot.y;
  spot.plotter = plotter;
  if (x == (int16_t) x && y == (int16_t) y)
    fk_spot_list (&spot, plots, (int16_t) x, (int16_t) y);
}

FK_INLINE void
list_images (const FkDrawable *drawable, FkPlots *plots, int x, int y, uint16_t plotter)
{
  const FkImage *image = drawable->image;
  for (uint16_t left = drawable->n_images; left > 0; left--, image += 2) {
    int image_x = x + (int16_t) (drawable->x + image->x);
    int image_y = y + (int16_t) (drawable->y + image->y);
    if (fk_plots_add_image (plots, drawable->list, image, plotter, image_x, image_y)
        && drawable->priority < plots->covered_below)
      fk_plots_add_covers (plots, image, (int16_t) image_x, (int16_t) image_y, drawable->priority, NULL);
  }
}

static FK_COLD void
list_shadow (const FkDrawable *drawable, FkPlots *plots, int x, int y)
{
  int offset = FK_SHADOW_OFFSET (drawable->priority);
  if (fk_plotter_is_spot (drawable->plotter))
    list_as_spot (drawable, plots, x + offset, y + offset, FK_PLOTTER_SPOT_SHADOW);
  else
    list_images (drawable, plots, x + offset, y + offset, FK_PLOTTER_SHADOW);
}

static FK_COLD void
list_generally (const FkDrawable *drawable, FkPlots *plots, int left, int top)
{
  int x = left - drawable->left;
  int y = top - drawable->top;
  fk_probe_count (FK_WORK_UNUSUAL_FIGURE, 1);
  if (drawable->flags & FK_LOOK_SHADOW)
    list_shadow (drawable, plots, x, y);
  if (fk_plotter_is_spot (drawable->plotter))
    list_as_spot (drawable, plots, x, y, drawable->plotter);
  else if (drawable->plotter != FK_PLOTTER_FLICKER_SHADOW || !plots->odd_frame)
    list_images (drawable, plots, x, y, drawable->plot_plotter);
}

FK_CALLED_FROM_ASSEMBLER void
fk_drawable_list_slowly (const FkDrawable *drawable, FkPlots *plots, int left, int top,
                         FkUncovered *uncovered)
{
  if (drawable->n_images > 1 || drawable->is_unusual) {
    list_generally (drawable, plots, left, top);
    return;
  }

  int16_t x = (int16_t) left;
  int16_t y = (int16_t) top;
  uint16_t plotter = drawable->plot_plotter;
  fk_probe_count (FK_WORK_IMAGE, 1);
  if (plotter == FK_PLOTTER_NORMAL
      && ((x | y) < 0 || (int16_t) (x + drawable->width) > plots->view_width
          || (int16_t) (y + drawable->height) > plots->view_height))
    plotter = FK_PLOTTER_CLIPPED;
  fk_plots_add (plots, drawable->list, drawable->image, plotter, x, y);
  if (drawable->priority < plots->covered_below)
    fk_plots_add_covers (plots, drawable->image, x, y, drawable->priority, uncovered);
}
