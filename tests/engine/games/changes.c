#include "changes.h"

enum { BEYOND_VIEW = 3 /* cells, so that some change just before they enter and just after they leave */ };

TestText test_changes_texts[] = {
  { true, FK_ON_VIEW, 13, 9, "" },
  { true, FK_ON_VIEW, -11, 70, "" },
  { true, FK_ON_MAP, 300, 290, "" },
  { true, FK_ON_PANEL, 16, 1, "" },
  { true, FK_ON_PANEL, 200, 1, "" },
  { true, FK_ON_PANEL, 96, 14, "" },
  { false },
};

void (*test_on_cell_copied) (int column, int row, int from_column, int from_row);

static void
change_a_cell (FkWorld *world)
{
  FkLevelInfo level = fk_level_info (world);
  FkPosition camera = fk_camera_position (world);
  int column = camera.x / FK_TILE_SIZE - BEYOND_VIEW
               + fk_random (world, level.view_width / FK_TILE_SIZE + 2 * BEYOND_VIEW);
  int row = camera.y / FK_TILE_SIZE - BEYOND_VIEW
            + fk_random (world, level.view_height / FK_TILE_SIZE + 2 * BEYOND_VIEW);
  int from_column = fk_random (world, level.columns);
  int from_row = fk_random (world, level.rows);
  if (fk_map_set (world, column, row, fk_map_get (world, from_column, from_row))
      && test_on_cell_copied != NULL)
    test_on_cell_copied (column, row, from_column, from_row);
}

static void
change_a_text (FkWorld *world)
{
  static const char *const words[] = { "", "Lives 3", "A        B", "GAME OVER!", "x", "Lives 12" };
  TestText *text = &test_changes_texts[fk_random (world, sizeof test_changes_texts / sizeof *text - 1)];
  text->text = words[fk_random (world, sizeof words / sizeof *words)];
  fk_text_show (world, text->place, text->x, text->y, text->text);
}

static void
before_frame (FkEngine *engine)
{
  FkWorld *world = fk_engine_world (engine);
  change_a_cell (world);
  if (fk_random (world, 3) == 0)
    change_a_text (world);
}

static void
tick (FkWorld *world)
{
  for (int count = fk_random (world, 5); count > 0; count--)
    change_a_cell (world);
  if (fk_key_is_pressed (world, FK_KEY_F))
    fk_fade (world, fk_brightness (world) == FK_FULL_BRIGHTNESS ? 7 : FK_FULL_BRIGHTNESS);
}

const FkGame test_changes_game = { .before_frame = before_frame, .tick = tick };

#ifdef __m68k__
int
main (void)
{
  return fk_player_run (&test_changes_game);
}
#endif
