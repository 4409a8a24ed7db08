/* The tool that Paste takes up, with the clipboard's piece. */
#include <glib/gi18n.h>

#include "editor/canvas/tools/piece.h"

static void
press (FkToolState *state)
{
  fk_piece_tool_press (state, _ ("Paste"));
}

static void
stop (FkToolState *state)
{
  fk_session_set_tool (state->session, "select");
}

const FkTool fk_paste_tool = {
  .name = "paste",
  .hint = N_ ("Click to paste, as often as you like; right-click or Escape to stop"),
  .options = "flips",
  .group = FK_TOOLS_PAINT,
  .pointer = { .press = press,
               .secondary_press = stop,
               .drag = fk_piece_tool_drag,
               .draw = fk_piece_tool_draw },
  .flip = fk_piece_tool_flip,
};
