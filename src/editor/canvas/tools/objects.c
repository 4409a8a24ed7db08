#include <glib/gi18n.h>

#include "editor/canvas/render/level-marks.h"
#include "editor/canvas/tools/handles.h"
#include "editor/canvas/tools/object-selection.h"
#include "editor/drawing.h"
#include "model/paint/levels.h"
#include "model/paint/placements.h"

static void
start_drag (FkToolState *state)
{
  if (!state->has_moved)
    return;
  fk_tool_start_gesture (state, _ ("Move Start"));
  const FkLevel *level = fk_session_level (state->session);
  FkPoint by = fk_tool_pixels_dragged (state);
  fk_level_set_start (fk_tool_document (state), level->record.id,
                      (FkPoint){ level->start_x + by.x, level->start_y + by.y }, fk_tool_snap (state));
}

static void
move_drag (FkToolState *state)
{
  if (!state->has_moved)
    return;
  fk_tool_start_gesture (state, _ ("Move Objects"));
  fk_placements_move (fk_tool_document (state), fk_session_selected_objects (state->session),
                      fk_tool_pixels_dragged (state), fk_tool_snap (state));
}

static void
move_release (FkToolState *state)
{
  FkId object = fk_objects_under_pointer (state);
  if (!state->has_moved && object != 0)
    fk_session_select_objects (state->session, &object, 1);
}

static void
add_ids (GArray *ids, const GArray *more)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < ids->len; i++)
    g_hash_table_add (known, GUINT_TO_POINTER (g_array_index (ids, FkId, i)));
  for (guint i = 0; i < more->len; i++)
    if (!g_hash_table_contains (known, GUINT_TO_POINTER (g_array_index (more, FkId, i))))
      g_array_append_val (ids, g_array_index (more, FkId, i));
}

static void
band_release (FkToolState *state)
{
  FkArea band = fk_area_between (state->pressed.pixel, state->now.pixel);
  g_autoptr (GArray) ids = state->has_moved
                               ? fk_placements_in (fk_tool_document (state), fk_tool_level (state), band)
                               : g_array_new (FALSE, FALSE, sizeof (FkId));
  if (state->pressed.shift || state->pressed.control)
    add_ids (ids, fk_session_selected_objects (state->session));
  fk_objects_select (state, ids);
}

static void
band_draw (FkToolState *state, cairo_t *cr)
{
  fk_mark_box (cr, fk_area_between (state->pressed.pixel, state->now.pixel), FK_SELECTION_COLOUR, 0.2);
}

static void
press (FkToolState *state)
{
  static const FkPointerHandlers start = { .drag = start_drag, .follows_pixels = TRUE };
  static const FkPointerHandlers move = { .drag = move_drag,
                                          .release = move_release,
                                          .follows_pixels = TRUE };
  static const FkPointerHandlers band = { .release = band_release,
                                          .draw = band_draw,
                                          .follows_pixels = TRUE };
  if (fk_handles_grab (state))
    return;

  FkId object = fk_objects_under_pointer (state);
  FkArea flag = fk_start_marker_box (fk_session_level (state->session));
  if (object == 0) {
    state->dragging = fk_area_contains (flag, state->now.pixel.x, state->now.pixel.y) ? &start : &band;
  } else if (state->now.shift) {
    fk_objects_toggle (state, object);
  } else {
    fk_objects_include (state, object);
    state->dragging = &move;
  }
}

const FkTool fk_objects_tool = {
  .name = "objects",
  .label = N_ ("Select _Objects"),
  .key = "o",
  .icon = "firkin-objects-symbolic",
  .hint = N_ ("Drag objects, their handles or the start flag; Shift selects more, Ctrl stops snapping"),
  .options = "snap",
  .group = FK_TOOLS_OBJECTS,
  .pointer = { .press = press,
               .secondary_press = fk_handles_secondary_press,
               .draw = fk_objects_draw_hover,
               .follows_pixels = TRUE },
  .nudge = fk_objects_nudge,
  .flip = fk_objects_flip,
  .handles = FK_HANDLES_PATH | FK_HANDLES_AREA | FK_HANDLES_LINKS,
};
