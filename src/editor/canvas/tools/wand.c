#include <glib/gi18n.h>

#include "editor/canvas/tools/selection.h"

static void
press (FkToolState *state)
{
  g_autoptr (FkRegion) joined =
      fk_region_new_joined (fk_session_layer (state->session)->grid, state->now.cell, NULL);
  fk_selection_combine (state, joined);
}

const FkTool fk_wand_tool = {
  .name = "wand",
  .label = N_ ("Magic _Wand"),
  .key = "w",
  .icon = "firkin-wand-symbolic",
  .hint = N_ ("Click to select joined cells of one tile; Shift adds, Ctrl takes away"),
  .options = "layers flips make-prefab",
  .group = FK_TOOLS_SELECT,
  .pointer = { .press = press, .secondary_press = fk_selection_secondary_press },
  .nudge = fk_selection_nudge,
  .flip = fk_selection_flip,
};
