#include <glib/gi18n.h>

#include "editor/canvas/tools/handles.h"
#include "editor/canvas/tools/object-selection.h"
#include "model/paint/links.h"

static void
press (FkToolState *state)
{
  if (fk_handles_grab (state))
    return;

  FkId object = fk_objects_under_pointer (state);
  fk_session_select_objects (state->session, &object, object != 0);
}

static void
release (FkToolState *state)
{
  const FkPlacement *from = fk_objects_only_selected (state);
  FkId to = fk_objects_under_pointer (state);
  if (from == NULL || to == 0 || to == from->record.id)
    return;

  FkId type = from->type;
  if (fk_link_objects (fk_tool_document (state), from->record.id, to))
    fk_session_notice (
        state->session, _ ("Type \"%s\" had no link among its parameters, so it has been given one."),
        ((const FkObjectType *) fk_document_find (fk_tool_document (state), FK_KIND_OBJECT_TYPE, type))
            ->name);
}

static void
draw (FkToolState *state, cairo_t *cr)
{
  if (state->dragging != NULL && state->has_moved)
    fk_handles_draw_new_link (state, cr);
  else
    fk_objects_draw_hover (state, cr);
}

const FkTool fk_link_tool = {
  .name = "link",
  .label = N_ ("Lin_k Objects"),
  .key = "l",
  .icon = "firkin-link-symbolic",
  .hint = N_ ("Drag from one object to another. Drag a link's handle elsewhere to change it, or right-click "
              "to remove it"),
  .group = FK_TOOLS_OBJECTS,
  .pointer = { .press = press,
               .release = release,
               .secondary_press = fk_handles_secondary_press,
               .draw = draw,
               .follows_pixels = TRUE },
  .nudge = fk_objects_nudge,
  .flip = fk_objects_flip,
  .handles = FK_HANDLES_LINKS,
};
