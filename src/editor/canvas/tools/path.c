#include <glib/gi18n.h>

#include "editor/canvas/tools/handles.h"
#include "editor/canvas/tools/object-selection.h"

static void
press (FkToolState *state)
{
  if (fk_handles_grab (state))
    return;

  FkId object = fk_objects_under_pointer (state);
  if (object != 0)
    fk_session_select_objects (state->session, &object, 1);
  else if (!fk_handles_add_path_point (state))
    fk_tool_refuse (state, _ ("Click an object first, and then the places that it should visit."));
}

const FkTool fk_path_tool = {
  .name = "path",
  .label = N_ ("Edit P_aths"),
  .key = "a",
  .icon = "firkin-path-symbolic",
  .hint =
      N_ ("Click an object, then the places it visits. Drag a point to move it, right-click to remove it"),
  .group = FK_TOOLS_OBJECTS,
  .pointer = { .press = press, .secondary_press = fk_handles_secondary_press, .follows_pixels = TRUE },
  .nudge = fk_objects_nudge,
  .flip = fk_objects_flip,
  .handles = FK_HANDLES_PATH,
};
