#include "model/target.h"

/* The Amiga's display window cannot close much nearer to the top than the smallest view. */
enum { NTSC_LINES = 200, SMALLEST_VIEW = 96 };

const char *const fk_target_names[FK_N_TARGETS + 1] = { "amiga", "aga", "ste", "st" };

const FkTarget *
fk_effects_target (void)
{
  return fk_target_get (FK_TARGET_AMIGA);
}

static int
narrowed (int wanted, int most)
{
  return wanted == 0 ? most : CLAMP (wanted, SMALLEST_VIEW, most);
}

/* An Atari's panel is below the view, and needs no blank lines since it shares the palette. */
static void
make_room_for_panel (FkView *view, const FkTarget *target, const FkLevel *level)
{
  int gap = target->has_copper ? FK_PANEL_GAP : 0;
  view->panel_height = MIN (level->panel->height, FK_MAX_PANEL_HEIGHT);
  view->height = MIN (view->height, view->display_height - view->panel_height - gap);
  if (level->panel_above && target->has_copper)
    view->top = view->panel_height + gap;
  else
    view->panel_top = view->height + gap;
}

FkView
fk_target_view (const FkTarget *target, const FkLevel *level)
{
  FkView view = { .display_width = target->display_width, .step = 1 };
  view.display_height = level->ntsc ? MIN (target->display_height, NTSC_LINES) : target->display_height;
  view.width = narrowed (level->view_width, target->view_width) / FK_TILE_SIZE * FK_TILE_SIZE;
  view.height = narrowed (level->view_height, MIN (target->view_height, view.display_height));

  if (target->scrolling == FK_SCROLL_DOUBLED) {
    view.width = target->view_width;
    view.height = target->view_height;
  } else if (target->scrolling == FK_SCROLL_COPIED) {
    view.step = 4 << level->st_step;
  } else if (level->water_depth > 0 && level->width * FK_TILE_SIZE > view.width) {
    view.ripple = level->water_ripple;
  }
  if (level->panel != NULL)
    make_room_for_panel (&view, target, level);
  /* Centred to the nearest word, the odd one going to the left. */
  view.left = (view.display_width - view.width + FK_TILE_SIZE) / (2 * FK_TILE_SIZE) * FK_TILE_SIZE;
  return view;
}

FkColour
fk_target_colour (const FkTarget *target, FkColour colour)
{
  if (fk_target_has_24_bit_colour (target))
    return colour;
  FkColour nibbles = colour & (target->channel_bits == 4 ? 0xf0f0f0 : 0xe0e0e0);
  return nibbles | nibbles >> 4;
}

FkColour
fk_target_half_colour (const FkTarget *target, FkColour shown)
{
  return shown >> 1 & (fk_target_has_24_bit_colour (target) ? 0x7f7f7f : 0x777777);
}

gboolean
fk_colour_is_half_of (FkColour dark, FkColour bright)
{
  const FkTarget *amiga = fk_effects_target ();
  return fk_target_colour (amiga, dark) == fk_target_half_colour (amiga, fk_target_colour (amiga, bright));
}
