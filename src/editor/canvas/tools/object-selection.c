#include "editor/canvas/tools/object-selection.h"

#include "editor/canvas/render/marks.h"
#include "model/art/properties.h"
#include "model/paint/placements.h"

static const GArray *
selected (const FkToolState *state)
{
  return fk_session_selected_objects (state->session);
}

FkId
fk_objects_under_pointer (const FkToolState *state)
{
  return fk_placement_at (fk_tool_document (state), fk_tool_level (state), state->now.pixel,
                          fk_tool_reach (state));
}

const FkPlacement *
fk_objects_only_selected (const FkToolState *state)
{
  const GArray *ids = selected (state);
  return fk_document_find (fk_tool_document (state), FK_KIND_PLACEMENT,
                           ids->len == 1 ? g_array_index (ids, FkId, 0) : 0);
}

void
fk_objects_select (FkToolState *state, const GArray *ids)
{
  fk_session_select_objects (state->session, (gpointer) ids->data, ids->len);
}

static int
index_in (const GArray *ids, FkId id)
{
  for (guint i = 0; i < ids->len; i++)
    if (g_array_index (ids, FkId, i) == id)
      return (int) i;
  return -1;
}

void
fk_objects_include (FkToolState *state, FkId object)
{
  if (object != 0 && index_in (selected (state), object) < 0)
    fk_session_select_objects (state->session, &object, 1);
}

void
fk_objects_toggle (FkToolState *state, FkId object)
{
  g_autoptr (GArray) ids = g_array_copy ((GArray *) selected (state));
  int index = index_in (ids, object);
  if (index >= 0)
    g_array_remove_index (ids, index);
  else
    g_array_append_val (ids, object);
  fk_objects_select (state, ids);
}

gboolean
fk_objects_nudge (FkToolState *state, FkPoint way, gboolean further)
{
  int pixels = further ? FK_TILE_SIZE : 1;
  fk_placements_move (fk_tool_document (state), selected (state), (FkPoint){ way.x * pixels, way.y * pixels },
                      FK_SNAP_NONE);
  return selected (state)->len > 0;
}

void
fk_objects_flip (FkToolState *state, FkFlips flips)
{
  if (flips == FK_FLIP_X)
    fk_properties_mirror (fk_tool_document (state), selected (state));
}

void
fk_objects_open_menu (FkToolState *state)
{
  fk_objects_include (state, fk_objects_under_pointer (state));
  fk_tool_open_menu (state);
}

void
fk_objects_draw_hover (FkToolState *state, cairo_t *cr)
{
  FkDocument *document = fk_tool_document (state);
  const FkPlacement *under = fk_document_find (document, FK_KIND_PLACEMENT, fk_objects_under_pointer (state));
  if (under != NULL)
    fk_mark_box (cr, fk_resolve_placement (document, under).box, 0xffffff, 0);
}
