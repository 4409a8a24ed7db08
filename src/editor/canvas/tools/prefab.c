#include <glib/gi18n.h>

#include "editor/canvas/tools/brush.h"
#include "editor/canvas/tools/piece.h"

static void
take_prefab (FkToolState *state)
{
  const FkPrefab *prefab = fk_session_prefab (state->session);
  if (prefab == NULL)
    fk_tool_set_piece (state, NULL, 0);
  else if (prefab->record.id != state->prefab)
    fk_tool_set_piece (state, fk_piece_of_prefab (fk_tool_document (state), prefab->record.id),
                       prefab->record.id);
}

static void
press (FkToolState *state)
{
  take_prefab (state);
  if (state->piece != NULL)
    fk_piece_tool_press (state, _ ("Paint Prefab"));
  else
    fk_tool_refuse (state,
                    _ ("This project has no prefab yet. Select part of a level, and choose Make Prefab."));
}

static void
flip (FkToolState *state, FkFlips flips)
{
  take_prefab (state);
  fk_piece_tool_flip (state, flips);
}

const FkTool fk_prefab_tool = {
  .name = "prefab",
  .label = N_ ("Paint Prefa_bs"),
  .key = "u",
  .icon = "firkin-prefab-symbolic",
  .hint = N_ ("Click to paint the prefab, with all its layers and objects; drag for a row of them"),
  .options = "prefab flips",
  .group = FK_TOOLS_PAINT,
  .pointer = { .hover = take_prefab,
               .press = press,
               .secondary_press = fk_brush_pick,
               .drag = fk_piece_tool_drag,
               .draw = fk_piece_tool_draw },
  .flip = flip,
};
