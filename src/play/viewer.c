#include "play/viewer.h"

enum { SCROLL_SPEED = 4 };

static void
toggle (FkWorld *world, unsigned which)
{
  fk_set_switches (world, fk_switches (world) ^ which);
}

static void
go_to_next_level (FkWorld *world)
{
  FkLevelInfo level = fk_level_info (world);
  fk_go_to_level (world, level.number + 1 < level.n_levels ? level.number + 1 : 0);
}

/* Returns whether the key asks to play. */
static FK_COLD bool
obey_key (FkWorld *world, FkKey key)
{
  if (key == FK_KEY_V)
    toggle (world, FK_SHOW_WIREFRAME);
  else if (key == FK_KEY_O)
    toggle (world, FK_SHOW_OBJECTS);
  else if (key == FK_KEY_T)
    toggle (world, FK_SHOW_TIMING);
  else if (key == FK_KEY_N)
    go_to_next_level (world);
  else if (key == FK_KEY_ESCAPE)
    fk_quit (world);
  else if (key == FK_KEY_P && fk_camera_is_following (world))
    fk_camera_follow (world, NULL);
  else
    return key == FK_KEY_P;
  return false;
}

static FK_COLD bool
obey_controls (FkWorld *world)
{
  FkInput input = fk_input (world);
  FkMouse mouse = fk_mouse (world);
  if (input.held & FK_JOY_FIRE)
    return true;
  fk_camera_move_by (world, mouse.x + SCROLL_SPEED * input.x, mouse.y + SCROLL_SPEED * input.y);
  return false;
}

bool
fk_viewer_obey (FkWorld *world)
{
  FkKey key = fk_key (world);
  if (key != FK_KEY_NONE && obey_key (world, key))
    return true;
  FkMouse mouse = fk_mouse (world);
  return !fk_camera_is_following (world) && (fk_input_held (world) | mouse.x | mouse.y) != 0
         && obey_controls (world);
}
