/* The Edit menu. It works on objects while an object tool is in hand, and otherwise on cells. */
#include <glib/gi18n.h>

#include "editor/canvas/hand.h"
#include "editor/commands.h"
#include "model/paint/placements.h"
#include "model/paint/stamp.h"
#include "model/paint/tools.h"

static gboolean
has_selection (const FkCall *call)
{
  const FkHand *hand = call->data;
  return fk_hand_holds_objects (hand) ? fk_session_selected_objects (call->session)->len > 0
                                      : !fk_region_is_empty (hand->selection);
}

static void
copy (const FkCall *call)
{
  FkHand *hand = call->data;
  g_clear_pointer (&hand->copied_cells, fk_grid_unref);
  g_clear_pointer (&hand->copied_objects, g_ptr_array_unref);
  if (fk_hand_holds_objects (hand)) {
    hand->copied_objects =
        fk_placements_copy (fk_hand_document (hand), fk_session_selected_objects (call->session));
  } else {
    hand->copied_cells = fk_stamp_capture (fk_session_layer (call->session)->grid, hand->selection);
    hand->copied_from = (FkPoint){ hand->selection->bounds.x, hand->selection->bounds.y };
  }
}

static void
erase (FkHand *hand, const char *label)
{
  FkEasel easel = fk_hand_easel (hand);
  fk_document_begin (easel.document, label);
  if (fk_hand_holds_objects (hand))
    fk_placements_delete (easel.document, fk_session_selected_objects (hand->session));
  else
    fk_hand_paint (hand, fk_tool_erase (&easel, hand->selection), label);
  fk_document_commit (easel.document);
}

static void
delete_selection (const FkCall *call)
{
  erase (call->data, _ ("Delete"));
}

static void
cut (const FkCall *call)
{
  copy (call);
  erase (call->data, _ ("Cut"));
}

static gboolean
can_paste (const FkCall *call)
{
  const FkHand *hand = call->data;
  return fk_call_has_layer (call) && (hand->copied_cells != NULL || hand->copied_objects != NULL);
}

/* To the pointer, or failing that to the middle of the canvas. */
static FkPoint
way_to_pointer (const FkHand *hand)
{
  FkArea bounds = fk_placements_bounds (fk_hand_document (hand), hand->copied_objects);
  FkArea visible = fk_session_viewport (hand->session).visible;
  FkPoint to = hand->is_over_canvas
                   ? hand->now.pixel
                   : (FkPoint){ visible.x + visible.width / 2, visible.y + visible.height / 2 };
  FkArea there = { to.x - bounds.width / 2, to.y - bounds.height / 2, bounds.width, bounds.height };
  FkPoint corner = fk_snap_box (fk_hand_document (hand), fk_hand_level (hand), there,
                                hand->snap == FK_SNAP_GRID ? FK_SNAP_GRID : FK_SNAP_NONE);
  return (FkPoint){ corner.x - bounds.x, corner.y - bounds.y };
}

static void
paste_objects (FkHand *hand, gboolean in_place)
{
  GError *error = NULL;
  FkDocument *document = fk_hand_document (hand);
  fk_document_begin (document, ngettext ("Paste Object", "Paste Objects", hand->copied_objects->len));
  g_autoptr (GArray) ids = fk_placements_paste (document, fk_hand_level (hand), hand->copied_objects,
                                                in_place ? (FkPoint){ 0 } : way_to_pointer (hand), &error);
  if (ids != NULL && !in_place && hand->snap == FK_SNAP_GROUND)
    fk_placements_move (document, ids, (FkPoint){ 0 }, FK_SNAP_GROUND);
  fk_document_commit (document);
  fk_hand_report (hand, error);
  if (ids == NULL)
    return;
  fk_session_select_objects (hand->session, (gpointer) ids->data, ids->len);
  fk_session_set_tool (hand->session, FK_TOOL_OBJECTS);
}

static void
paste_cells (FkHand *hand, gboolean in_place)
{
  /* The selection would keep the paste inside the place that it came from. */
  fk_hand_set_selection (hand, NULL);
  FkEasel easel = fk_hand_easel (hand);
  if (in_place) {
    fk_hand_paint (hand, fk_tool_paste (&easel, hand->copied_cells, hand->copied_from), _ ("Paste"));
    return;
  }
  hand->is_random = FALSE;
  fk_session_set_stamp (hand->session, hand->copied_cells);
  fk_session_set_tool (hand->session, FK_TOOL_STAMP);
}

static void
paste (const FkCall *call)
{
  FkHand *hand = call->data;
  (hand->copied_objects != NULL ? paste_objects : paste_cells) (hand, call->value);
}

static void
select_all (const FkCall *call)
{
  FkHand *hand = call->data;
  FkEasel easel = fk_hand_easel (hand);
  if (!fk_hand_holds_objects (hand)) {
    fk_hand_set_selection (hand, fk_region_new_rectangle (fk_easel_area (&easel)));
    return;
  }

  const GPtrArray *placements = fk_document_list (easel.document, FK_KIND_PLACEMENT, fk_hand_level (hand));
  g_autofree FkId *ids = g_new (FkId, placements->len);
  for (guint i = 0; i < placements->len; i++)
    ids[i] = ((const FkRecord *) placements->pdata[i])->id;
  fk_session_select_objects (call->session, ids, placements->len);
}

static void
invert_selection (const FkCall *call)
{
  FkHand *hand = call->data;
  FkEasel easel = fk_hand_easel (hand);
  fk_hand_set_selection (hand, fk_region_invert (hand->selection, fk_easel_area (&easel)));
}

static void
select_none (const FkCall *call)
{
  fk_hand_set_selection (call->data, NULL);
  fk_session_select_objects (call->session, NULL, 0);
}

static void
escape (const FkCall *call)
{
  if (!fk_hand_cancel (call->data))
    select_none (call);
}

void
fk_hand_add_clipboard_commands (FkHand *hand)
{
  static const FkCommand clipboard[] = {
    { "cut", N_ ("Cu_t"), "<Control>x", cut, has_selection },
    { "copy", N_ ("_Copy"), "<Control>c", copy, has_selection },
    { "paste", N_ ("_Paste"), "<Control>v", paste, can_paste },
    { "paste-in-place", N_ ("Paste in P_lace"), "<Control><Shift>v", paste, can_paste, .value = TRUE },
    { "delete", N_ ("_Delete"), "Delete BackSpace", delete_selection, has_selection,
      .icon = "user-trash-symbolic" },
  };
  static const FkCommand selection[] = {
    { "select-all", N_ ("Select _All"), "<Control>a", select_all, fk_call_has_layer },
    { "select-none", N_ ("Select _None"), "<Control><Shift>a", select_none },
    { "invert-selection", N_ ("_Invert Selection"), NULL, invert_selection, fk_call_has_layer },
    { "escape", N_ ("Cancel the Drag, or Select None"), "Escape", escape, .in_gesture = TRUE,
      .no_menu_item = TRUE },
  };
  fk_commands_add (hand->session, FK_MENU_EDIT, clipboard, G_N_ELEMENTS (clipboard), hand);
  fk_commands_add (hand->session, FK_MENU_EDIT, selection, G_N_ELEMENTS (selection), hand);
}
