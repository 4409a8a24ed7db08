#include "model/art/cutter.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/art/islands.h"

enum { WORD_PIXELS = 16, SMALLEST_CELL = 8 };

static FkArea
all_of (const FkPicture *picture)
{
  return (FkArea){ 0, 0, picture->width, picture->height };
}

/* A cell that overhangs the area still counts: sheets are often cropped to their last pixel. */
static gboolean
find_cells (const FkSprite *sprite, const FkPicture *sheet, FkArea area, GArray *places)
{
  area = fk_area_intersect (area, all_of (sheet));
  int margin = sprite->cut_margin;
  for (int y = area.y + margin; y < area.y + area.height - margin; y += sprite->height + sprite->cut_spacing)
    for (int x = area.x + margin; x < area.x + area.width - margin;
         x += sprite->width + sprite->cut_spacing) {
      FkArea cell = fk_area_intersect ((FkArea){ x, y, sprite->width, sprite->height }, area);
      if (fk_islands_bounds (sheet, cell, sprite->cut_transparent).width > 0)
        g_array_append_val (places, cell);
      if (places->len > FK_MAX_FRAMES)
        return FALSE;
    }
  return TRUE;
}

/* Returns FALSE when there are too many. */
static gboolean
find_in_area (const FkSprite *sprite, const FkPicture *sheet, FkArea area, GArray *places)
{
  switch (sprite->cut) {
  case FK_CUT_GRID:
    return find_cells (sprite, sheet, area, places);
  case FK_CUT_ISLANDS:
    return fk_islands_find (sheet, area, sprite->cut_transparent, sprite->cut_spacing, FK_MAX_FRAMES, places);
  case FK_CUT_RECTANGLES:
    g_array_append_val (places, area);
    return places->len <= FK_MAX_FRAMES;
  default:
    return TRUE;
  }
}

GArray *
fk_cutter_find (const FkSprite *sprite, const FkPicture *sheet, GError **error)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (FkArea));
  for (guint i = 0; i < MAX (sprite->cut_areas->len, 1); i++) {
    FkArea area = sprite->cut_areas->len > 0 ? g_array_index (sprite->cut_areas, FkArea, i) : all_of (sheet);
    if (!find_in_area (sprite, sheet, area, places)) {
      fk_fail (error, FK_ERROR_LIMIT,
               _ ("The cut of sprite \"%s\" makes more than %d frames. Cut larger frames, or a part of the "
                  "sheet."),
               sprite->name, FK_MAX_FRAMES);
      return NULL;
    }
  }

  for (guint i = 0; i < places->len; i++) {
    FkArea place = g_array_index (places, FkArea, i);
    if (MAX (place.width, place.height) > FK_MAX_SPRITE_SIZE) {
      fk_fail (
          error, FK_ERROR_LIMIT,
          _ ("Frame %u of sprite \"%s\" is %d×%d pixels, and the limit is %d each way. Cut smaller frames."),
          i, sprite->name, place.width, place.height, FK_MAX_SPRITE_SIZE);
      return NULL;
    }
  }
  return g_steal_pointer (&places);
}

static int
words_across (int pixels)
{
  return (pixels + WORD_PIXELS - 1) / WORD_PIXELS;
}

/* Blank columns go only if that saves a word: otherwise they cost nothing, and keep the frame aligned. */
static FkArea
trim (const FkPicture *sheet, FkArea place, int transparent)
{
  FkArea art = fk_islands_bounds (sheet, place, transparent);
  if (art.width == 0)
    return (FkArea){ place.x, place.y, 1, 1 };
  if (words_across (art.width) < words_across (place.width))
    return art;
  return (FkArea){ place.x, art.y, place.width, art.height };
}

static void
add_frame (FkSprite *sprite, const FkPicture *sheet, FkArea place)
{
  FkArea kept = trim (sheet, place, sprite->cut_transparent);
  FkPoint offset = { kept.x - place.x + sprite->cut_x, kept.y - place.y + sprite->cut_y };
  if (sprite->cut != FK_CUT_GRID) {
    offset.x += (sprite->width - place.width) / 2;
    offset.y += sprite->height - place.height;
  }

  FkFrame *frame = fk_list_append (sprite->frames, &fk_frame_schema);
  frame->x = CLAMP (offset.x, -FK_MAX_SPRITE_SIZE, FK_MAX_SPRITE_SIZE);
  frame->y = CLAMP (offset.y, -FK_MAX_SPRITE_SIZE, FK_MAX_SPRITE_SIZE);
  frame->picture = fk_picture_crop (sheet, kept);
  for (int i = 0; i < kept.width * kept.height; i++)
    if (frame->picture->pixels[i] == sprite->cut_transparent)
      frame->picture->pixels[i] = FK_CLEAR;
}

void
fk_cutter_cut (FkSprite *sprite, const FkPicture *sheet, const GArray *places)
{
  while (sprite->frames->len > 0)
    fk_list_remove (sprite->frames, &fk_frame_schema, sprite->frames->len - 1);
  for (guint i = 0; i < places->len; i++)
    add_frame (sprite, sheet, g_array_index (places, FkArea, i));
}

void
fk_cutter_fit_box (FkSprite *sprite, const GArray *places)
{
  if (places->len > 0)
    sprite->width = sprite->height = 1;
  for (guint i = 0; i < places->len; i++) {
    sprite->width = MAX (sprite->width, g_array_index (places, FkArea, i).width);
    sprite->height = MAX (sprite->height, g_array_index (places, FkArea, i).height);
  }
}

/* A sheet with no transparency of its own is taken to be drawn on the colour of its first corner. */
static int
guess_transparent (const FkPicture *sheet)
{
  for (gsize i = 0; i < (gsize) sheet->width * (gsize) sheet->height; i++)
    if (sheet->pixels[i] == FK_CLEAR)
      return -1;
  gboolean only_colour = fk_islands_bounds (sheet, all_of (sheet), sheet->pixels[0]).width == 0;
  return only_colour ? -1 : sheet->pixels[0];
}

static gboolean
step_splits_an_island (const GArray *islands, int step, gboolean across)
{
  for (guint i = 0; i < islands->len; i++) {
    FkArea island = g_array_index (islands, FkArea, i);
    int first = across ? island.x : island.y;
    int last = first + (across ? island.width : island.height) - 1;
    if (first / step != last / step)
      return TRUE;
  }
  return FALSE;
}

/* The shortest even division of `length` that leaves each island whole. */
static int
guess_step (const GArray *islands, int length, gboolean across)
{
  for (int step = SMALLEST_CELL; step < length; step++)
    if (length % step == 0 && !step_splits_an_island (islands, step, across))
      return step;
  return length;
}

/* A grid fits if its cells are not much larger than the drawings in them. */
static void
prefer_grid (FkSprite *sprite, const FkPicture *sheet, const GArray *islands)
{
  int width = guess_step (islands, sheet->width, TRUE);
  int height = guess_step (islands, sheet->height, FALSE);
  if (width > MIN (2 * MAX (sprite->width, SMALLEST_CELL), FK_MAX_SPRITE_SIZE)
      || height > MIN (2 * MAX (sprite->height, SMALLEST_CELL), FK_MAX_SPRITE_SIZE))
    return;
  sprite->cut = FK_CUT_GRID;
  sprite->width = width;
  sprite->height = height;
}

void
fk_cutter_guess (FkSprite *sprite, const FkPicture *sheet)
{
  g_array_set_size (sprite->cut_areas, 0);
  sprite->cut = FK_CUT_ISLANDS;
  sprite->cut_margin = sprite->cut_spacing = 0;
  sprite->cut_transparent = guess_transparent (sheet);

  g_autoptr (GArray) islands = fk_cutter_find (sprite, sheet, NULL);
  if (islands == NULL) {
    sprite->cut = FK_CUT_GRID;
    sprite->width = sprite->height = WORD_PIXELS;
    return;
  }
  fk_cutter_fit_box (sprite, islands);
  prefer_grid (sprite, sheet, islands);
}
