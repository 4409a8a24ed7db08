#include "editor/canvas/tools/handles.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/canvas/render/level-marks.h"
#include "editor/canvas/tools/object-selection.h"
#include "editor/drawing.h"
#include "model/paint/areas.h"
#include "model/paint/links.h"
#include "model/paint/paths.h"

/* In screen pixels. A smaller area has one handle, so that it can still be dragged by its middle. */
enum { MIN_AREA_WITH_ALL_HANDLES = 28, UNSET_LINK_SPACING = 20 };

typedef struct {
  FkHandles kind;
  FkPoint at;
  int index;    /* of the path's point, or of the type's parameter */
  FkPoint side; /* of an area */
} Handle;

static double
zoom_of (const FkToolState *state)
{
  return fk_session_viewport (state->session).zoom;
}

static void
add_area_handles (GArray *handles, FkArea box, double zoom)
{
  gboolean is_small = MIN (box.width, box.height) * zoom < MIN_AREA_WITH_ALL_HANDLES;
  for (int y = is_small ? 1 : -1; y <= 1; y++)
    for (int x = is_small ? 1 : -1; x <= 1; x++) {
      FkPoint at = { box.x + box.width * (x + 1) / 2, box.y + box.height * (y + 1) / 2 };
      if (x != 0 || y != 0)
        g_array_append_vals (handles, &(Handle){ FK_HANDLES_AREA, at, .side = { x, y } }, 1);
    }
}

/* A link's is halfway along its arrow. Those that are not set wait beside the object. */
static void
add_link_handles (GArray *handles, FkDocument *document, const FkResolved *object, double zoom)
{
  int spacing = (int) ceil (UNSET_LINK_SPACING / zoom);
  FkPoint beside = { object->box.x + object->box.width + spacing * 3 / 4, object->box.y + spacing / 2 };
  for (guint i = 0; i < object->type->parameters->len; i++) {
    FkLink link;
    if (!fk_link_of (document, object, i, &link))
      continue;
    FkPoint ends[2];
    fk_arrow_between (object->box, link.target, ends);
    Handle handle = { FK_HANDLES_LINKS, ends[1], (int) i };
    if (!link.is_set) {
      handle.at = beside;
      beside.y += spacing;
    } else if (link.parameter->kind == FK_PARAMETER_LINK) {
      handle.at = fk_middle_of (fk_area_between (ends[0], ends[1]));
    }
    g_array_append_val (handles, handle);
  }
}

static GArray *
list_handles (const FkToolState *state)
{
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (Handle));
  FkDocument *document = fk_tool_document (state);
  guint kinds = fk_tool_current (state->session)->handles;
  const FkPlacement *owner = kinds != 0 ? fk_objects_only_selected (state) : NULL;
  if (owner == NULL)
    return handles;

  FkResolved object = fk_resolve_placement (document, owner);
  if ((kinds & FK_HANDLES_AREA) && object.sprite == NULL)
    add_area_handles (handles, object.box, zoom_of (state));
  for (int i = 0; (kinds & FK_HANDLES_PATH) && i < (int) owner->path->len; i++)
    g_array_append_vals (handles, &(Handle){ FK_HANDLES_PATH, fk_path_point (document, owner, i), i }, 1);
  if (kinds & FK_HANDLES_LINKS)
    add_link_handles (handles, document, &object, zoom_of (state));
  return handles;
}

/* The nearest within reach; of no kind if there is none. */
static Handle
handle_under_pointer (const FkToolState *state)
{
  g_autoptr (GArray) handles = list_handles (state);
  Handle found = { 0 };
  int least = handles->len > 0 ? fk_tool_reach (state) : 0;
  for (guint i = 0; i < handles->len; i++) {
    const Handle *handle = &g_array_index (handles, Handle, i);
    int distance = MAX (ABS (handle->at.x - state->now.pixel.x), ABS (handle->at.y - state->now.pixel.y));
    if (distance <= least) {
      found = *handle;
      least = distance;
    }
  }
  return found;
}

static FkId
owner_of (const FkToolState *state)
{
  return fk_objects_only_selected (state)->record.id;
}

static const FkParameter *
parameter_of (const FkToolState *state, const Handle *handle)
{
  FkResolved object = fk_resolve_placement (fk_tool_document (state), fk_objects_only_selected (state));
  return fk_list_item (object.type->parameters, handle->index);
}

void
fk_handles_draw (FkToolState *state, cairo_t *cr)
{
  g_autoptr (GArray) handles = list_handles (state);
  FkArea visible = fk_session_viewport (state->session).visible;
  double gap = 2 * FK_HANDLE_RADIUS / zoom_of (state);
  for (guint i = 0; i < handles->len; i++) {
    const Handle *handle = &g_array_index (handles, Handle, i);
    FkPoint at = handle->at;
    if (handle->kind == FK_HANDLES_AREA) {
      fk_mark_handle (cr, at.x, at.y, FALSE, 0xffffff);
    } else if (handle->kind == FK_HANDLES_PATH) {
      fk_mark_handle (cr, at.x, at.y, TRUE, FK_PATH_COLOUR);
    } else if (fk_area_contains (visible, at.x, at.y)) {
      const FkParameter *parameter = parameter_of (state, handle);
      fk_mark_tag (cr, at.x + gap, at.y, parameter->name, fk_link_colour (parameter), state->canvas);
      fk_mark_handle (cr, at.x, at.y, TRUE, fk_link_colour (parameter));
    }
  }
}

const char *
fk_handles_cursor (const FkToolState *state)
{
  static const char *const resizing[3][3] = { { "nw-resize", "n-resize", "ne-resize" },
                                              { "w-resize", NULL, "e-resize" },
                                              { "sw-resize", "s-resize", "se-resize" } };
  Handle handle = handle_under_pointer (state);
  if (handle.kind == FK_HANDLES_AREA)
    return resizing[handle.side.y + 1][handle.side.x + 1];
  return handle.kind != 0 ? "move" : NULL;
}

/* Dragging. The drag's data is the Handle. */

/* With Shift, level with the point before or straight above it. */
static FkPoint
place_for_path_point (const FkToolState *state, int index)
{
  FkPoint at = state->now.pixel;
  if (!state->now.shift)
    return at;
  FkPoint previous = fk_path_point (fk_tool_document (state), fk_objects_only_selected (state), index - 1);
  return ABS (at.x - previous.x) > ABS (at.y - previous.y) ? (FkPoint){ at.x, previous.y }
                                                           : (FkPoint){ previous.x, at.y };
}

static void
handle_drag (FkToolState *state)
{
  FkDocument *document = fk_tool_document (state);
  const Handle *handle = state->drag_data;
  if (!state->has_moved || fk_objects_only_selected (state) == NULL)
    return;

  if (handle->kind == FK_HANDLES_PATH) {
    fk_path_move (document, owner_of (state), handle->index, place_for_path_point (state, handle->index));
  } else if (handle->kind == FK_HANDLES_AREA) {
    fk_tool_start_gesture (state, NULL);
    fk_area_object_resize (document, owner_of (state), handle->side, fk_tool_pixels_dragged (state),
                           fk_tool_snap (state));
  } else {
    FkSnap snap = fk_tool_snap (state) == FK_SNAP_GRID ? FK_SNAP_GRID : FK_SNAP_NONE;
    FkArea point = { state->now.pixel.x, state->now.pixel.y };
    fk_tool_start_gesture (state, NULL);
    fk_link_set_point (document, owner_of (state), parameter_of (state, handle)->name,
                       fk_snap_box (document, fk_tool_level (state), point, snap));
  }
}

void
fk_handles_draw_new_link (FkToolState *state, cairo_t *cr)
{
  FkDocument *document = fk_tool_document (state);
  const FkPlacement *from = fk_objects_only_selected (state);
  const FkPlacement *to = fk_document_find (document, FK_KIND_PLACEMENT, fk_objects_under_pointer (state));
  if (from == NULL)
    return;

  FkArea target = { state->now.pixel.x, state->now.pixel.y };
  if (to != NULL && to != from) {
    target = fk_resolve_placement (document, to).box;
    fk_mark_box (cr, target, FK_LINK_COLOUR, 0.25);
  }
  fk_mark_arrow_between (cr, fk_resolve_placement (document, from).box, target, 0xffffff);
}

/* Dropped on no other object, it is removed. */
static void
link_release (FkToolState *state)
{
  FkId to = fk_objects_under_pointer (state);
  if (state->has_moved && fk_objects_only_selected (state) != NULL)
    fk_link_set (fk_tool_document (state), owner_of (state), parameter_of (state, state->drag_data)->name,
                 to != owner_of (state) ? to : 0);
}

static const FkPointerHandlers moving = { .drag = handle_drag, .follows_pixels = TRUE };
static const FkPointerHandlers linking = { .release = link_release,
                                           .draw = fk_handles_draw_new_link,
                                           .follows_pixels = TRUE };

/* The gesture opens at once, so that no command can take the handle away. */
static void
grab (FkToolState *state, const Handle *handle, const FkPointerHandlers *handlers, const char *label)
{
  fk_tool_set_drag_data (state, g_memdup2 (handle, sizeof *handle), g_free);
  fk_tool_start_gesture (state, label);
  state->dragging = handlers;
}

gboolean
fk_handles_grab (FkToolState *state)
{
  Handle handle = handle_under_pointer (state);
  if (handle.kind == FK_HANDLES_PATH)
    grab (state, &handle, &moving, _ ("Move Path Point"));
  else if (handle.kind == FK_HANDLES_AREA)
    grab (state, &handle, &moving, _ ("Resize Area"));
  else if (handle.kind != 0 && parameter_of (state, &handle)->kind == FK_PARAMETER_POINT)
    grab (state, &handle, &moving, _ ("Move Point"));
  else if (handle.kind != 0)
    grab (state, &handle, &linking, _ ("Change Link"));
  return handle.kind != 0;
}

gboolean
fk_handles_add_path_point (FkToolState *state)
{
  const FkPlacement *owner = fk_objects_only_selected (state);
  if (owner == NULL)
    return FALSE;

  int stretch = fk_path_stretch_at (fk_tool_document (state), owner, state->now.pixel, fk_tool_reach (state));
  Handle handle = { FK_HANDLES_PATH, .index = stretch >= 0 ? stretch : (int) owner->path->len };
  grab (state, &handle, &moving, _ ("Add Path Point"));
  fk_path_insert (fk_tool_document (state), owner->record.id, handle.index,
                  place_for_path_point (state, handle.index));
  return TRUE;
}

void
fk_handles_secondary_press (FkToolState *state)
{
  Handle handle = handle_under_pointer (state);
  if (handle.kind == FK_HANDLES_PATH)
    fk_path_remove (fk_tool_document (state), owner_of (state), handle.index);
  else if (handle.kind == FK_HANDLES_LINKS)
    fk_link_set (fk_tool_document (state), owner_of (state), parameter_of (state, &handle)->name, 0);
  else
    fk_objects_open_menu (state);
}
