/* A tool for each ready-made part of a game. A menu takes them up, and each is used once. */
#include "model/rules/ready-made.h"

#include <glib/gi18n.h>

#include "editor/canvas/render/marks.h"
#include "editor/canvas/tools/object-selection.h"
#include "model/paint/areas.h"

static FkReadyMade
kind_of (const FkToolState *state)
{
  return (FkReadyMade) (fk_tool_current (state->session) - fk_ready_made_tools);
}

static void
release (FkToolState *state)
{
  static const char *const advice[FK_N_READY_MADE] = {
    [FK_READY_DOOR] =
        N_ ("Drag the key to where it is to be found. The layer above the door's holds how it looks "
            "when open."),
    [FK_READY_GATE] =
        N_ ("Drag the switch to its place. The layer above the gate's holds how it looks when open."),
    [FK_READY_WAVE] = N_ ("The Path tool bends its way, and the slider in Properties shows it flying."),
  };
  FkReadyMade kind = kind_of (state);
  const FkObjectType *type = fk_session_object_type (state->session);
  FkReadyMadePlace place = { .level = fk_tool_level (state),
                             .from = state->pressed.pixel,
                             .to = state->now.pixel,
                             .type = type != NULL ? type->record.id : 0 };
  GError *error = NULL;
  FkId added = fk_ready_made_add (fk_tool_document (state), kind, &place, &error);
  if (!fk_tool_report (state, error))
    return;
  fk_session_set_tool (state->session, "objects");
  fk_session_select_objects (state->session, &added, 1);
  if (advice[kind] != NULL)
    fk_session_notice (state->session, "%s", _ (advice[kind]));
}

static void
draw (FkToolState *state, cairo_t *cr)
{
  FkPoint to = state->now.pixel;
  FkPoint from = state->dragging != NULL ? state->pressed.pixel : to;
  if (kind_of (state) == FK_READY_WAVE && state->dragging != NULL && state->has_moved)
    fk_mark_arrow (cr, (FkPoint[]){ from, to }, 2, FK_PATH_COLOUR);
  else
    fk_mark_box (cr,
                 fk_area_object_box (fk_ready_made_is_area (kind_of (state)) ? from : to, to, FK_SNAP_GRID),
                 FK_MARKER_COLOUR, 0.3);
}

#define TOOL(tool_name, tool_label, tool_hint, ...) \
  { \
    .name = (tool_name), .label = (tool_label), .hint = (tool_hint), .group = FK_TOOLS_READY_MADE, \
    .pointer = { .release = release, .draw = draw, .follows_pixels = TRUE }, .nudge = fk_objects_nudge, \
    __VA_ARGS__ \
  }

const FkTool fk_ready_made_tools[FK_N_READY_MADE] = {
  [FK_READY_EXIT] = TOOL ("exit", N_ ("_Exit"), N_ ("Click where the hero leaves for the next level"), ),
  [FK_READY_DOOR] =
      TOOL ("door", N_ ("_Door and Key"), N_ ("Drag over the solid cells that the key is to open"), ),
  [FK_READY_GATE] =
      TOOL ("gate", N_ ("_Switch and Gate"), N_ ("Drag over the solid cells that the switch is to open"), ),
  [FK_READY_CHECKPOINT] =
      TOOL ("checkpoint", N_ ("_Checkpoint"), N_ ("Click where the hero is to start again"), ),
  [FK_READY_BLOCK] = TOOL ("block", N_ ("_Breakable Block"),
                           N_ ("Click or drag over solid cells. A shot breaks them, or a jump from below"), ),
  [FK_READY_CAMERA_LOCK] = TOOL ("camera-lock", N_ ("Camera _Lock"),
                                 N_ ("Drag out the area that the view stays in while the hero does"), ),
  [FK_READY_WAVE] =
      TOOL ("wave", N_ ("_Wave"), N_ ("Drag from where the wave comes to where it goes"), .options = "type"),
};
