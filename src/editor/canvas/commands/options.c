/* The switches of the tools, and of what the canvas shows. */
#include <glib/gi18n.h>

#include "editor/canvas/commands/commands.h"
#include "editor/canvas/tools/selection.h"
#include "editor/settings.h"

/* One that has no key in the settings starts afresh in each window. */
static const struct {
  const char *key;
  int initial;
} settings[FK_N_OPTIONS] = {
  [FK_OPTION_SNAP] = { "snap", FK_SNAP_GROUND },
  [FK_OPTION_REPEAT] = { "repeat", TRUE },
  [FK_SHOW_GRID] = { "grid", FALSE },
  [FK_SHOW_OBJECTS] = { "objects", TRUE },
  [FK_SHOW_FRAME] = { "frame", TRUE },
  [FK_SHOW_ANIMATION] = { "animation", TRUE },
  [FK_SHOW_HIGHLIGHT] = { "highlight", FALSE },
  [FK_SHOW_TARGET] = { "target", FALSE },
};

static void
set_option (FkToolState *state, FkOption option, int value)
{
  state->options[option] = value;
  if (settings[option].key != NULL)
    fk_setting_set ("canvas", settings[option].key, value);
  if (option == FK_OPTION_ALL_LAYERS)
    fk_selection_end_moves (state);
  fk_tool_state_update (state);
  fk_tool_state_redraw (state);
}

/* The command's value is an FkOption. */
static gboolean
is_on (const FkCall *call)
{
  return ((const FkToolState *) call->data)->options[call->value] != 0;
}

static void
toggle (const FkCall *call)
{
  set_option (call->data, call->value, !is_on (call));
}

/* The command's value is a CHOICE(). */
#define CHOICE(option, value) ((value) *FK_N_OPTIONS + (option))

static gboolean
is_chosen (const FkCall *call)
{
  return ((const FkToolState *) call->data)->options[call->value % FK_N_OPTIONS]
         == call->value / FK_N_OPTIONS;
}

static void
choose (const FkCall *call)
{
  set_option (call->data, call->value % FK_N_OPTIONS, call->value / FK_N_OPTIONS);
}

static gboolean
is_wireframe (const FkCall *call)
{
  return fk_session_wireframe (call->session) == (FkWireframe) call->value;
}

static void
toggle_wireframe (const FkCall *call)
{
  fk_session_set_wireframe (call->session, is_wireframe (call) ? FK_WIREFRAME_OFF : call->value);
}

static const FkCommand of_tools[] = {
  { "rectangle", N_ ("Fill Re_ctangles"), NULL, choose, NULL, is_chosen, CHOICE (FK_OPTION_ELLIPSE, FALSE),
    "firkin-rectangle-symbolic" },
  { "ellipse", N_ ("Fill E_llipses"), NULL, choose, NULL, is_chosen, CHOICE (FK_OPTION_ELLIPSE, TRUE),
    "firkin-ellipse-symbolic" },
  { "repeat-inserted", N_ ("Co_ntinue the Scenery"), NULL, toggle, NULL, is_on, FK_OPTION_REPEAT },
};

static const FkCommand of_stamp[] = {
  { "random", N_ ("Ran_dom Mode"), "d", toggle, NULL, is_on, FK_OPTION_RANDOM, "firkin-random-symbolic" },
};

static const FkCommand of_selection[] = {
  { "all-layers", N_ ("All La_yers and Objects"), "<Shift>a", toggle, NULL, is_on, FK_OPTION_ALL_LAYERS },
};

static const FkCommand snaps[] = {
  { "snap-none", N_ ("_No Snapping"), NULL, choose, NULL, is_chosen, CHOICE (FK_OPTION_SNAP, FK_SNAP_NONE),
    "firkin-snap-none-symbolic" },
  { "snap-grid", N_ ("Snap to the _Grid"), NULL, choose, NULL, is_chosen,
    CHOICE (FK_OPTION_SNAP, FK_SNAP_GRID), "firkin-grid-symbolic" },
  { "snap-ground", N_ ("Snap to the G_round"), NULL, choose, NULL, is_chosen,
    CHOICE (FK_OPTION_SNAP, FK_SNAP_GROUND), "firkin-snap-ground-symbolic" },
};

static const FkCommand showing[] = {
  { "grid", N_ ("_Grid"), "<Control>g", toggle, NULL, is_on, FK_SHOW_GRID, "firkin-grid-symbolic",
    .in_gesture = TRUE },
  { "wireframe", N_ ("_Wireframe"), "v", toggle_wireframe, NULL, is_wireframe, FK_WIREFRAME_ALONE,
    "firkin-wireframe-symbolic", .in_gesture = TRUE },
  { "wireframe-over-art", N_ ("Wireframe over the _Art"), "<Shift>v", toggle_wireframe, NULL, is_wireframe,
    FK_WIREFRAME_OVER_ART, "firkin-wireframe-over-art-symbolic", .in_gesture = TRUE },
  { "target-colours", N_ ("The _Target's Colours"), "m", toggle, NULL, is_on, FK_SHOW_TARGET,
    "firkin-target-colours-symbolic", .in_gesture = TRUE },
  { "highlight-layer", N_ ("_Highlight the Current Layer"), "h", toggle, NULL, is_on, FK_SHOW_HIGHLIGHT },
  { "show-objects", N_ ("O_bjects"), NULL, toggle, NULL, is_on, FK_SHOW_OBJECTS },
  { "show-animation", N_ ("Ani_mation"), NULL, toggle, NULL, is_on, FK_SHOW_ANIMATION },
  { "show-frame", N_ ("Preview's F_rame"), NULL, toggle, NULL, is_on, FK_SHOW_FRAME },
};

void
fk_add_option_commands (FkToolState *state)
{
  for (FkOption option = 0; option < FK_N_OPTIONS; option++)
    if (settings[option].key != NULL)
      state->options[option] = fk_setting_get ("canvas", settings[option].key, settings[option].initial);
  state->options[FK_OPTION_SNAP] = CLAMP (state->options[FK_OPTION_SNAP], FK_SNAP_NONE, FK_SNAP_GROUND);

  fk_commands_add (state->session, FK_MENU_TOOLS, of_selection, G_N_ELEMENTS (of_selection), state);
  fk_commands_add (state->session, FK_MENU_TOOLS, of_tools, G_N_ELEMENTS (of_tools), state);
  fk_commands_add (state->session, FK_MENU_STAMP, of_stamp, G_N_ELEMENTS (of_stamp), state);
  fk_commands_add (state->session, FK_MENU_OBJECTS, snaps, G_N_ELEMENTS (snaps), state);
  fk_commands_add (state->session, FK_MENU_VIEW, showing, G_N_ELEMENTS (showing), state);
}
