/* Choosing tools and their options, and working the stamp. The keys are Tiled's. */
#include <glib/gi18n.h>

#include "editor/canvas/hand.h"
#include "editor/commands.h"
#include "editor/settings.h"
#include "model/paint/stamp.h"

static gboolean
is_tool (const FkCall *call)
{
  return fk_session_tool (call->session) == (FkTool) call->value;
}

static void
take_tool (const FkCall *call)
{
  fk_hand_cancel (call->data);
  fk_session_set_tool (call->session, call->value);
}

static gboolean
is_random (const FkCall *call)
{
  return ((const FkHand *) call->data)->is_random;
}

static void
toggle_random (const FkCall *call)
{
  ((FkHand *) call->data)->is_random = !is_random (call);
  fk_session_set_tool (call->session, fk_session_tool (call->session));
}

static gboolean
is_shape (const FkCall *call)
{
  return ((const FkHand *) call->data)->is_ellipse == call->value;
}

static void
set_shape (const FkCall *call)
{
  ((FkHand *) call->data)->is_ellipse = call->value;
}

static gboolean
is_snap (const FkCall *call)
{
  return ((const FkHand *) call->data)->snap == (FkSnap) call->value;
}

static void
set_snap (const FkCall *call)
{
  ((FkHand *) call->data)->snap = call->value;
  fk_setting_set ("canvas", "snap", call->value);
}

static gboolean
can_flip (const FkCall *call)
{
  if (fk_hand_holds_objects (call->data))
    return call->value == FK_FLIP_X;
  return fk_session_stamp (call->session) != NULL;
}

static void
flip (const FkCall *call)
{
  if (fk_hand_holds_objects (call->data)) {
    fk_hand_mirror_objects (call->data);
    return;
  }
  g_autoptr (FkGrid) flipped = fk_stamp_flip (fk_session_stamp (call->session), call->value);
  fk_session_set_stamp (call->session, flipped);
}

static void
store_stamp (const FkCall *call)
{
  FkHand *hand = call->data;
  const FkLayer *layer = fk_session_layer (call->session);
  const FkGrid *stamp = fk_session_stamp (call->session);
  FkTool tool = fk_session_tool (call->session);
  gboolean takes_selection =
      tool >= FK_TOOL_SELECT && tool <= FK_TOOL_SAME_TILE && !fk_region_is_empty (hand->selection);
  if (!takes_selection && stamp == NULL)
    return;

  FkGrid **place = &hand->stored_stamps[call->value - 1];
  g_clear_pointer (place, fk_grid_unref);
  *place = takes_selection ? fk_stamp_capture (layer->grid, hand->selection) : fk_grid_ref (stamp);
  fk_session_notice (call->session, _ ("The stamp is stored. Press %d to take it up again."), call->value);
}

static void
recall_stamp (const FkCall *call)
{
  const FkGrid *stamp = ((const FkHand *) call->data)->stored_stamps[call->value - 1];
  if (stamp != NULL)
    fk_session_set_stamp (call->session, stamp);
  else
    fk_session_notice (call->session, _ ("No stamp is stored there yet. Ctrl+%d stores one."), call->value);
}

#define TOOL(name, label, key, tool) \
  { \
    "tool-" name, label, key, take_tool, NULL, is_tool, tool, "firkin-" name "-symbolic" \
  }

static const FkCommand cell_tools[] = {
  TOOL ("stamp", N_ ("Stamp _Brush"), "b", FK_TOOL_STAMP),
  TOOL ("terrain", N_ ("_Terrain Brush"), "t", FK_TOOL_TERRAIN),
  TOOL ("ground", N_ ("_Ground"), "g", FK_TOOL_GROUND),
  TOOL ("fill", N_ ("Bucket _Fill"), "f", FK_TOOL_FILL),
  TOOL ("shape", N_ ("Sha_pe Fill"), "p", FK_TOOL_SHAPE),
  TOOL ("erase", N_ ("_Eraser"), "e", FK_TOOL_ERASE),
  TOOL ("select", N_ ("_Rectangular Select"), "r", FK_TOOL_SELECT),
  TOOL ("wand", N_ ("Magic _Wand"), "w", FK_TOOL_WAND),
  TOOL ("same-tile", N_ ("Select _Same Tile"), "s", FK_TOOL_SAME_TILE),
};

static const FkCommand object_tools[] = {
  TOOL ("objects", N_ ("Select _Objects"), "o", FK_TOOL_OBJECTS),
  TOOL ("place", N_ ("P_lace Objects"), "i", FK_TOOL_PLACE),
  TOOL ("path", N_ ("Edit P_aths"), "a", FK_TOOL_PATH),
};

static const FkCommand shapes[] = {
  { "rectangle", N_ ("Fill Re_ctangles"), NULL, set_shape, NULL, is_shape, FALSE,
    "firkin-rectangle-symbolic" },
  { "ellipse", N_ ("Fill E_llipses"), NULL, set_shape, NULL, is_shape, TRUE, "firkin-ellipse-symbolic" },
};

static const FkCommand snaps[] = {
  { "snap-none", N_ ("_No Snapping"), NULL, set_snap, NULL, is_snap, FK_SNAP_NONE,
    "firkin-snap-none-symbolic" },
  { "snap-grid", N_ ("Snap to the _Grid"), NULL, set_snap, NULL, is_snap, FK_SNAP_GRID,
    "firkin-grid-symbolic" },
  { "snap-ground", N_ ("Snap to the G_round"), NULL, set_snap, NULL, is_snap, FK_SNAP_GROUND,
    "firkin-snap-ground-symbolic" },
};

static const FkCommand stamp_commands[] = {
  { "flip-x", N_ ("Flip _Horizontally"), "x", flip, can_flip, NULL, FK_FLIP_X,
    "object-flip-horizontal-symbolic" },
  { "flip-y", N_ ("Flip _Vertically"), "y", flip, can_flip, NULL, FK_FLIP_Y,
    "object-flip-vertical-symbolic" },
  { "turn-right", N_ ("Rotate _Right"), "z", flip, can_flip, NULL, FK_TURN_RIGHT,
    "object-rotate-right-symbolic" },
  { "turn-left", N_ ("Rotate _Left"), "<Shift>z", flip, can_flip, NULL, FK_TURN_LEFT,
    "object-rotate-left-symbolic" },
  { "random", N_ ("Ran_dom Mode"), "d", toggle_random, NULL, is_random, .icon = "firkin-random-symbolic" },
};

#define STORED(n) \
  { "store-stamp-" #n, NULL, "<Control>" #n, store_stamp, .value = (n), .no_menu_item = TRUE }, \
  { \
    "recall-stamp-" #n, NULL, #n, recall_stamp, .value = (n), .no_menu_item = TRUE \
  }

static const FkCommand stored_stamps[] = { STORED (1), STORED (2), STORED (3), STORED (4), STORED (5),
                                           STORED (6), STORED (7), STORED (8), STORED (9) };

void
fk_hand_add_tool_commands (FkHand *hand)
{
  FkSession *session = hand->session;
  fk_commands_add (session, FK_MENU_TOOLS, cell_tools, G_N_ELEMENTS (cell_tools), hand);
  fk_commands_add (session, FK_MENU_TOOLS, shapes, G_N_ELEMENTS (shapes), hand);
  fk_commands_add (session, FK_MENU_STAMP, stamp_commands, G_N_ELEMENTS (stamp_commands), hand);
  fk_commands_add (session, FK_MENU_STAMP, stored_stamps, G_N_ELEMENTS (stored_stamps), hand);
  fk_commands_add_submenu (session, FK_MENU_EDIT, FK_MENU_TOOLS);
  fk_commands_add_submenu (session, FK_MENU_EDIT, FK_MENU_STAMP);
  fk_commands_add (session, FK_MENU_OBJECTS, object_tools, G_N_ELEMENTS (object_tools), hand);
  fk_commands_add (session, FK_MENU_OBJECTS, snaps, G_N_ELEMENTS (snaps), hand);

  fk_commands_document_keys (session, FK_MENU_STAMP, _ ("Store the Stamp"), "<Control>1...9");
  fk_commands_document_keys (session, FK_MENU_STAMP, _ ("Recall a Stamp"), "1...9");
  fk_commands_document_keys (session, FK_MENU_STAMP, _ ("Pick a Tile"), N_ ("Right click"));
  fk_commands_document_keys (session, FK_MENU_STAMP, _ ("Capture a Stamp"), N_ ("Right drag"));
  fk_commands_document_keys (session, FK_MENU_TOOLS, _ ("Draw Lines"), N_ ("Shift+click"));
  fk_commands_document_keys (session, FK_MENU_EDIT, _ ("Move the Selection"), N_ ("Arrow keys"));
}
