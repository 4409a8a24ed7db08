#include <glib/gi18n.h>

#include "editor/canvas/tools/selection.h"

static void
press (FkToolState *state)
{
  if (fk_selection_mode (state) == FK_SELECT_REPLACE && fk_selection_is_under_pointer (state))
    fk_selection_start_move (state);
  else
    fk_tool_outline_rectangle (state);
}

static void
release (FkToolState *state)
{
  if (state->has_moved || fk_selection_mode (state) != FK_SELECT_REPLACE)
    fk_selection_combine (state, state->outline);
  else
    fk_selection_set (state, NULL);
}

const FkTool fk_select_tool = {
  .name = "select",
  .label = N_ ("_Rectangular Select"),
  .key = "r",
  .icon = "firkin-select-symbolic",
  .hint = N_ ("Drag to select; Shift adds, Ctrl takes away. Drag the selection to move it"),
  .options = "layers flips make-prefab",
  .group = FK_TOOLS_SELECT,
  .pointer = { .press = press,
               .drag = fk_tool_outline_rectangle,
               .release = release,
               .secondary_press = fk_selection_secondary_press,
               .follows_pixels = TRUE },
  .nudge = fk_selection_nudge,
  .flip = fk_selection_flip,
};
