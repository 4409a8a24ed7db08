#include <glib/gi18n.h>

#include "editor/canvas/render/marks.h"
#include "editor/canvas/tools/object-selection.h"
#include "editor/drawing.h"
#include "model/paint/areas.h"
#include "model/paint/placements.h"

/* Without width unless one is being dragged out. */
static FkArea
area_dragged (const FkToolState *state, const FkObjectType *type)
{
  if (state->dragging == NULL || !state->has_moved
      || fk_resolve_type (fk_tool_document (state), type).sprite != NULL)
    return (FkArea){ 0 };
  return fk_area_object_box (state->pressed.pixel, state->now.pixel, fk_tool_snap (state));
}

static void
release (FkToolState *state)
{
  FkDocument *document = fk_tool_document (state);
  const FkObjectType *type = fk_session_object_type (state->session);
  if (type == NULL) {
    fk_tool_refuse (state, _ ("This project has no object type yet. Add one under Objects."));
    return;
  }

  GError *error = NULL;
  FkArea area = area_dragged (state, type);
  FkId added = area.width > 0
                   ? fk_area_object_add (document, fk_tool_level (state), type->record.id, area, &error)
                   : fk_placement_add (document, fk_tool_level (state), type->record.id, state->now.pixel,
                                       fk_tool_snap (state), &error);
  if (fk_tool_report (state, error))
    fk_session_select_objects (state->session, &added, 1);
}

static void
draw (FkToolState *state, cairo_t *cr)
{
  FkDocument *document = fk_tool_document (state);
  const FkObjectType *type = fk_session_object_type (state->session);
  if (type == NULL)
    return;

  FkArea box = area_dragged (state, type);
  if (box.width == 0)
    box = fk_placement_box_at (document, fk_tool_level (state), type->record.id, state->now.pixel,
                               fk_tool_snap (state));
  const FkSprite *sprite = fk_resolve_type (document, type).sprite;
  if (sprite != NULL) {
    const FkFrame *frame = &g_array_index (sprite->frames, FkFrame, fk_sprite_rest_frame (sprite));
    g_autoptr (FkRaster) image = fk_raster_from_picture (frame->picture, fk_session_palette (state->session));
    fk_draw_crisp (cr, image, box.x + frame->x, box.y + frame->y, 1);
  }
  fk_mark_box (cr, box, 0xffffff, 0.12);
}

const FkTool fk_place_tool = {
  .name = "place",
  .label = N_ ("P_lace Objects"),
  .key = "i",
  .icon = "firkin-place-symbolic",
  .hint = N_ ("Click to place, or drag out an area if the type has no sprite; Ctrl stops snapping"),
  .options = "type snap",
  .group = FK_TOOLS_OBJECTS,
  .pointer = { .release = release,
               .secondary_press = fk_objects_open_menu,
               .draw = draw,
               .follows_pixels = TRUE },
  .nudge = fk_objects_nudge,
  .flip = fk_objects_flip,
};
