#include <glib/gi18n.h>

#include "editor/canvas/tools/selection.h"

static void
press (FkToolState *state)
{
  g_autoptr (FkRegion) same = fk_region_new_same (fk_session_layer (state->session)->grid, state->now.cell);
  fk_selection_combine (state, same);
}

const FkTool fk_same_tile_tool = {
  .name = "same-tile",
  .label = N_ ("Select _Same Tile"),
  .key = "s",
  .icon = "firkin-same-tile-symbolic",
  .hint = N_ ("Click to select every cell of one tile; Shift adds, Ctrl takes away"),
  .options = "layers flips make-prefab",
  .group = FK_TOOLS_SELECT,
  .pointer = { .press = press, .secondary_press = fk_selection_secondary_press },
  .nudge = fk_selection_nudge,
  .flip = fk_selection_flip,
};
