#include "engine/video/drawable.h"

FK_INLINE const FkPackFrame *
frame_of (const FkDrawable *drawable, const FkPlots *plots)
{
  return (const void *) ((const uint8_t *) plots->frames
                         + fk_multiply (drawable->frame, sizeof (FkPackFrame)));
}

FK_INLINE const FkPackSprite *
sprite_of (const FkDrawable *drawable, const FkPlots *plots)
{
  return (const void *) ((const uint8_t *) plots->sprites
                         + fk_multiply (drawable->sprite, sizeof (FkPackSprite)));
}

void
fk_drawable_update_frame (FkDrawable *drawable, const FkPlots *plots)
{
  drawable->room_x = 0;
  drawable->n_images = 0;
  if (drawable->frame == FK_NONE || drawable->flags & FK_LOOK_HIDDEN)
    return;

  const FkPackFrame *frame = frame_of (drawable, plots);
  const FkImage *image = fk_plots_image_pair (plots, frame->first_image);
  if (drawable->flags & FK_LOOK_MIRRORED)
    image++;
  drawable->image = image;
  drawable->n_images = fk_u16 (frame->n_images);
  if (drawable->n_images != 1 || !drawable->is_plain)
    return;

  drawable->left = (int16_t) (drawable->x + image->x);
  drawable->top = (int16_t) (drawable->y + image->y);
  int16_t room_y = (int16_t) (plots->view_height + 1 - image->rows);
  drawable->room_x = (int16_t) (plots->view_width + 1 - FK_TILE_SIZE * image->words);
  drawable->room_y = (int16_t) (room_y > 0 ? room_y : 0);
}

static bool
may_be_hardware_sprite (const FkDrawable *drawable, const FkPlots *plots)
{
  return drawable->flags & FK_LOOK_HARDWARE && plots->offers_sprites && drawable->frame != FK_NONE
         && drawable->plotter == FK_PLOTTER_NORMAL && drawable->priority == FK_PRIORITIES - 1
         && fk_u16 (sprite_of (drawable, plots)->flags) & FK_SPRITE_SUITS_HARDWARE;
}

void
fk_drawable_update (FkDrawable *drawable, FkPlots *plots)
{
  drawable->list = fk_plots_list (plots, drawable->priority);
  drawable->plot_plotter = may_be_hardware_sprite (drawable, plots) ? FK_PLOTTER_OFFERED : drawable->plotter;
  drawable->is_plain = !(drawable->flags & FK_LOOK_SHADOW) && drawable->priority >= plots->top_cover
                       && drawable->plotter != FK_PLOTTER_FLICKER_SHADOW
                       && !fk_plotter_is_spot (drawable->plotter);
  fk_drawable_update_frame (drawable, plots);
}

FkSpot
fk_drawable_spot (const FkDrawable *drawable, const FkPlots *plots)
{
  const FkPackFrame *frame = frame_of (drawable, plots);
  int x = fk_s16 (frame->spot_x);
  if (drawable->flags & FK_LOOK_MIRRORED)
    x = fk_u16 (sprite_of (drawable, plots)->width) - 1 - x;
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
      fk_plots_add_covers (plots, image, (int16_t) image_x, (int16_t) image_y, drawable->priority);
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

FK_COLD void
fk_drawable_list_generally (const FkDrawable *drawable, FkPlots *plots, int x, int y)
{
  fk_probe_count (FK_WORK_UNUSUAL_FIGURE, 1);
  if (drawable->flags & FK_LOOK_SHADOW)
    list_shadow (drawable, plots, x, y);
  if (fk_plotter_is_spot (drawable->plotter))
    list_as_spot (drawable, plots, x, y, drawable->plotter);
  else if (drawable->plotter != FK_PLOTTER_FLICKER_SHADOW || !plots->odd_frame)
    list_images (drawable, plots, x, y, drawable->plot_plotter);
}
