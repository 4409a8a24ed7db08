#include "editor/canvas/hand.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

#include "editor/canvas/marks.h"
#include "editor/drawing.h"
#include "editor/settings.h"

enum { REACH = 6, WOBBLE = 3 }; /* screen pixels */

static const FkToolClass *
tool_of (const FkHand *hand)
{
  static const FkToolClass *const tools[FK_N_TOOLS] = {
    [FK_TOOL_STAMP] = &fk_stamp_tool,         [FK_TOOL_TERRAIN] = &fk_terrain_tool,
    [FK_TOOL_GROUND] = &fk_ground_tool,       [FK_TOOL_FILL] = &fk_fill_tool,
    [FK_TOOL_SHAPE] = &fk_shape_tool,         [FK_TOOL_ERASE] = &fk_erase_tool,
    [FK_TOOL_SELECT] = &fk_select_tool,       [FK_TOOL_WAND] = &fk_wand_tool,
    [FK_TOOL_SAME_TILE] = &fk_same_tile_tool, [FK_TOOL_OBJECTS] = &fk_objects_tool,
    [FK_TOOL_PLACE] = &fk_place_tool,         [FK_TOOL_PATH] = &fk_path_tool,
  };
  return hand->dragging != NULL ? hand->dragging : tools[fk_session_tool (hand->session)];
}

gboolean
fk_hand_holds_objects (const FkHand *hand)
{
  return fk_session_tool (hand->session) >= FK_TOOL_OBJECTS;
}

FkDocument *
fk_hand_document (const FkHand *hand)
{
  return fk_session_document (hand->session);
}

FkId
fk_hand_level (const FkHand *hand)
{
  return fk_session_level (hand->session)->record.id;
}

FkEasel
fk_hand_easel (const FkHand *hand)
{
  return (FkEasel){ fk_hand_document (hand), fk_session_layer (hand->session)->record.id, hand->selection };
}

int
fk_hand_reach (const FkHand *hand)
{
  return (int) ceil (REACH / fk_session_viewport (hand->session).zoom);
}

FkPatch *
fk_hand_take_ghost (FkHand *hand)
{
  if (hand->ghost != NULL) {
    fk_mosaic_set_ghost (hand->mosaic, NULL, 0);
    fk_canvas_redraw_cells (hand->canvas, hand->ghost->region->bounds);
  }
  return g_steal_pointer (&hand->ghost);
}

void
fk_hand_set_ghost (FkHand *hand, FkPatch *ghost)
{
  g_autoptr (FkPatch) previous = fk_hand_take_ghost (hand);
  hand->ghost = ghost;
  if (ghost != NULL) {
    fk_mosaic_set_ghost (hand->mosaic, ghost, fk_hand_easel (hand).layer);
    fk_canvas_redraw_cells (hand->canvas, ghost->region->bounds);
  }
}

void
fk_hand_set_outline (FkHand *hand, FkRegion *outline)
{
  if (outline == NULL && hand->outline == NULL)
    return;
  g_autoptr (FkRegion) previous = hand->outline;
  hand->outline = outline;
  fk_canvas_redraw (hand->canvas);
}

void
fk_hand_set_selection (FkHand *hand, FkRegion *selection)
{
  g_autoptr (FkRegion) previous = hand->selection;
  g_autoptr (FkRegion) given = selection;
  hand->selection = NULL;
  if (given != NULL) {
    FkEasel easel = fk_hand_easel (hand);
    hand->selection = fk_region_clip (given, fk_easel_area (&easel));
  }
  fk_session_select_cells (hand->session, hand->selection);
}

void
fk_hand_report (FkHand *hand, GError *error)
{
  g_autoptr (GError) refusal = error;
  if (refusal != NULL)
    fk_session_notice (hand->session, "%s", refusal->message);
}

gboolean
fk_hand_paint (FkHand *hand, FkPatch *patch, const char *label)
{
  g_autoptr (FkPatch) given = patch;
  FkEasel easel = fk_hand_easel (hand);
  const FkLayer *layer = fk_session_layer (hand->session);
  GError *error = NULL;
  if (layer->hidden)
    fk_fail (&error, FK_ERROR_INVALID, _ ("Layer \"%s\" is hidden. Show it, or choose another."),
             layer->name);
  else if (given == NULL || fk_patch_apply (given, &easel, label, &error))
    return TRUE;

  fk_hand_report (hand, error);
  fk_hand_cancel (hand);
  return FALSE;
}

/* Two deep, so that taking the inner one back does not end the drag's gesture. */
void
fk_hand_start_gesture (FkHand *hand, const char *label)
{
  if (hand->has_gesture)
    fk_document_abandon (fk_hand_document (hand));
  else
    fk_document_begin (fk_hand_document (hand), label);
  fk_document_begin (fk_hand_document (hand), label);
  hand->has_gesture = TRUE;
}

static void
hover (FkHand *hand)
{
  if (hand->dragging != NULL)
    return;
  if (hand->is_over_canvas && fk_session_layer (hand->session) != NULL && tool_of (hand)->hover != NULL)
    tool_of (hand)->hover (hand);
  else
    fk_hand_set_ghost (hand, NULL);
}

static void
set_dragging (FkHand *hand, const FkToolClass *tool)
{
  gboolean drew = tool_of (hand)->draw != NULL;
  hand->dragging = tool;
  if (drew || tool_of (hand)->draw != NULL)
    fk_canvas_redraw (hand->canvas);
}

static void
end_drag (FkHand *hand, void (*end_gesture) (FkDocument *))
{
  set_dragging (hand, NULL);
  if (hand->has_gesture) {
    hand->has_gesture = FALSE;
    end_gesture (fk_hand_document (hand));
    end_gesture (fk_hand_document (hand));
  }
  hand->seed = g_random_int ();
  g_clear_pointer (&hand->ground_kit, fk_ground_kit_free);
  fk_hand_set_outline (hand, NULL);
  fk_hand_set_ghost (hand, NULL);
}

gboolean
fk_hand_cancel (FkHand *hand)
{
  gboolean was_dragging = hand->dragging != NULL;
  end_drag (hand, fk_document_abandon);
  return was_dragging;
}

void
fk_hand_release (FkHand *hand)
{
  if (hand->dragging == NULL)
    return;
  if (hand->dragging->release != NULL)
    hand->dragging->release (hand);
  end_drag (hand, fk_document_commit);
  hover (hand);
}

void
fk_hand_press (FkHand *hand, gboolean other_button)
{
  if (fk_session_layer (hand->session) == NULL || hand->dragging != NULL)
    return;

  const FkToolClass *tool = tool_of (hand);
  hand->pressed = hand->before = hand->now;
  hand->has_moved = FALSE;
  if (other_button && tool->other_press != NULL) {
    tool->other_press (hand);
    return;
  }
  set_dragging (hand, other_button ? &fk_pick_tool : tool);
  if (hand->dragging->press != NULL)
    hand->dragging->press (hand);
}

static gboolean
same_point (FkPoint a, FkPoint b)
{
  return a.x == b.x && a.y == b.y;
}

void
fk_hand_move (FkHand *hand, FkPointer pointer)
{
  const FkToolClass *tool = tool_of (hand);
  gboolean is_same = hand->is_over_canvas && pointer.shift == hand->now.shift
                     && pointer.control == hand->now.control
                     && (tool->follows_pixels ? same_point (pointer.pixel, hand->now.pixel)
                                              : same_point (pointer.cell, hand->now.cell));
  hand->before = hand->now;
  hand->now = pointer;
  hand->is_over_canvas = TRUE;
  hand->has_line_start = hand->has_line_start && pointer.shift;
  fk_session_set_pointer (hand->session, &pointer.pixel);
  if (is_same)
    return;

  int distance =
      MAX (abs (pointer.pixel.x - hand->pressed.pixel.x), abs (pointer.pixel.y - hand->pressed.pixel.y));
  hand->has_moved = hand->has_moved || distance * fk_session_viewport (hand->session).zoom >= WOBBLE;
  if (hand->dragging != NULL && tool->drag != NULL)
    tool->drag (hand);
  hover (hand);
  if (tool->draw != NULL)
    fk_canvas_redraw (hand->canvas);
}

void
fk_hand_leave (FkHand *hand)
{
  hand->is_over_canvas = FALSE;
  fk_session_set_pointer (hand->session, NULL);
  hover (hand);
  fk_canvas_redraw (hand->canvas);
}

static void
forget_tiles (FkHand *hand)
{
  for (int i = 0; i < FK_STORED_STAMPS; i++)
    g_clear_pointer (&hand->stored_stamps[i], fk_grid_unref);
  g_clear_pointer (&hand->copied_cells, fk_grid_unref);
  g_clear_pointer (&hand->copied_objects, g_ptr_array_unref);
}

void
fk_hand_forget_document (FkHand *hand)
{
  hand->has_gesture = FALSE;
  forget_tiles (hand);
}

void
fk_hand_leave_level (FkHand *hand)
{
  fk_hand_cancel (hand);
  fk_hand_set_selection (hand, NULL);
  hand->has_line_start = FALSE;
}

void
fk_hand_clip_selection (FkHand *hand)
{
  if (hand->selection != NULL && fk_session_layer (hand->session) != NULL)
    fk_hand_set_selection (hand, fk_region_ref (hand->selection));
}

void
fk_hand_update_ghost (FkHand *hand)
{
  if (hand->dragging == NULL) {
    fk_hand_set_ghost (hand, NULL);
    hover (hand);
  }
}

void
fk_hand_draw (FkHand *hand, cairo_t *cr, const FkViewport *viewport)
{
  fk_mark_region (cr, viewport, hand->selection, FK_SELECTION_COLOUR, 0.3);
  fk_mark_region (cr, viewport, hand->outline, FK_SELECTION_COLOUR, 0.2);
  if (hand->ghost != NULL)
    fk_mark_region (cr, viewport, hand->ghost->region, 0xffffff, 0.12);
  if (tool_of (hand)->draw != NULL && (hand->is_over_canvas || hand->dragging != NULL))
    tool_of (hand)->draw (hand, cr);
}

void
fk_hand_init (FkHand *hand, FkSession *session, FkCanvas *canvas)
{
  *hand = (FkHand){ session, canvas, fk_mosaic_new (session, g_get_monotonic_time), .seed = g_random_int () };
  hand->snap = CLAMP (fk_setting_get ("canvas", "snap", FK_SNAP_GROUND), FK_SNAP_NONE, FK_SNAP_GROUND);
}

void
fk_hand_clear (FkHand *hand)
{
  forget_tiles (hand);
  g_clear_pointer (&hand->ground_kit, fk_ground_kit_free);
  g_clear_pointer (&hand->ghost, fk_patch_free);
  g_clear_pointer (&hand->outline, fk_region_unref);
  g_clear_pointer (&hand->selection, fk_region_unref);
  g_clear_object (&hand->mosaic);
}
