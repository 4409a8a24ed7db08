#include "editor/canvas/tools/tool-state.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/canvas/render/marks.h"
#include "editor/drawing.h"

enum { REACH = 6, WOBBLE = 3 }; /* screen pixels */

FkDocument *
fk_tool_document (const FkToolState *self)
{
  return fk_session_document (self->session);
}

FkId
fk_tool_level (const FkToolState *self)
{
  return fk_session_level (self->session)->record.id;
}

FkPaintContext
fk_tool_context (const FkToolState *self)
{
  return (FkPaintContext){ fk_tool_document (self), fk_session_layer (self->session)->record.id,
                           fk_session_selected_cells (self->session) };
}

int
fk_tool_reach (const FkToolState *self)
{
  return (int) ceil (REACH / fk_session_viewport (self->session).zoom);
}

FkSnap
fk_tool_snap (const FkToolState *self)
{
  return self->now.control ? FK_SNAP_NONE : (FkSnap) self->options[FK_OPTION_SNAP];
}

FkPoint
fk_tool_pixels_dragged (const FkToolState *self)
{
  return (FkPoint){ self->now.pixel.x - self->pressed.pixel.x, self->now.pixel.y - self->pressed.pixel.y };
}

void
fk_tool_state_redraw (FkToolState *self)
{
  g_clear_pointer (&self->damage, cairo_region_destroy);
  gtk_widget_queue_draw (self->canvas);
}

static void
redraw_pending (FkToolState *self)
{
  if (self->pending == NULL)
    return;
  if (self->damage != NULL)
    cairo_region_union_rectangle (self->damage, FK_RECTANGLE (self->pending->region->bounds));
  gtk_widget_queue_draw (self->canvas);
}

static FkPatch *
swap_pending (FkToolState *self, FkPatch *patch)
{
  FkPatch *previous = self->pending;
  redraw_pending (self);
  self->pending = patch;
  fk_chunk_cache_set_pending (self->chunks, patch, patch != NULL ? fk_tool_context (self).layer : 0);
  redraw_pending (self);
  return previous;
}

void
fk_tool_set_pending (FkToolState *self, FkPatch *patch)
{
  g_autoptr (FkPatch) previous = swap_pending (self, patch);
}

void
fk_tool_set_outline (FkToolState *self, FkRegion *outline)
{
  g_autoptr (FkRegion) previous = self->outline;
  self->outline = outline;
  if (outline != previous)
    fk_tool_state_redraw (self);
}

void
fk_tool_outline_rectangle (FkToolState *self)
{
  FkPaintContext context = fk_tool_context (self);
  FkArea area = fk_area_between (self->pressed.cell, self->now.cell);
  fk_tool_set_outline (self,
                       fk_region_new_rectangle (fk_area_intersect (area, fk_paint_context_area (&context))));
}

void
fk_tool_set_piece (FkToolState *self, FkPiece *piece, FkId prefab)
{
  g_autoptr (FkPiece) previous = self->piece;
  self->piece = piece;
  self->prefab = prefab;
  fk_tool_state_redraw (self);
}

void
fk_tool_set_drag_data (FkToolState *self, gpointer data, GDestroyNotify free_data)
{
  if (self->drag_data != NULL)
    self->free_drag_data (self->drag_data);
  self->drag_data = data;
  self->free_drag_data = free_data;
}

void
fk_tool_refuse (FkToolState *self, const char *reason)
{
  fk_session_notice (self->session, "%s", reason);
  fk_tool_state_cancel (self);
}

gboolean
fk_tool_report (FkToolState *self, GError *error)
{
  g_autoptr (GError) refusal = error;
  if (refusal != NULL)
    fk_tool_refuse (self, refusal->message);
  return refusal == NULL;
}

gboolean
fk_tool_check_layer (const FkToolState *self, FkId id, GError **error)
{
  const FkLayer *layer = fk_document_find (fk_tool_document (self), FK_KIND_LAYER, id);
  return !layer->hidden
         || fk_fail (error, FK_ERROR_INVALID, _ ("Layer \"%s\" is hidden. Show it, or choose another."),
                     layer->name);
}

void
fk_tool_paint (FkToolState *self, FkPatch *patch, const char *label)
{
  g_autoptr (FkPatch) given = patch;
  FkPaintContext context = fk_tool_context (self);
  GError *error = NULL;
  if (fk_tool_check_layer (self, context.layer, &error) && given != NULL)
    fk_patch_apply (given, &context, label, &error);
  fk_tool_report (self, error);
}

void
fk_tool_paint_pending (FkToolState *self, const char *label)
{
  fk_tool_paint (self, swap_pending (self, NULL), label);
}

void
fk_tool_open_menu (FkToolState *self)
{
  gtk_widget_activate_action (self->canvas, "menu.popup", NULL);
}

/* Two deep, so that taking the inner one back does not end the drag's gesture. */
void
fk_tool_start_gesture (FkToolState *self, const char *label)
{
  if (self->has_gesture)
    fk_document_abandon (fk_tool_document (self));
  else
    fk_document_begin (fk_tool_document (self), label);
  fk_document_begin (fk_tool_document (self), label);
  self->has_gesture = TRUE;
}

static gboolean
end_gesture (FkToolState *self, void (*end) (FkDocument *))
{
  if (!self->has_gesture)
    return FALSE;
  self->has_gesture = FALSE;
  end (fk_tool_document (self));
  end (fk_tool_document (self));
  return TRUE;
}

gboolean
fk_tool_commit_gesture (FkToolState *self)
{
  return end_gesture (self, fk_document_commit);
}

static const FkPointerHandlers *
handlers_of (const FkToolState *self)
{
  return self->dragging != NULL ? self->dragging : &fk_tool_current (self->session)->pointer;
}

static void
call (FkToolState *self, void (*handler) (FkToolState *))
{
  if (handler != NULL)
    handler (self);
}

static void
hover (FkToolState *self)
{
  if (self->dragging != NULL)
    return;
  if (self->is_over_canvas && fk_session_layer (self->session) != NULL && handlers_of (self)->hover != NULL)
    handlers_of (self)->hover (self);
  else
    fk_tool_set_pending (self, NULL);
}

void
fk_tool_state_update (FkToolState *self)
{
  if (self->dragging == NULL)
    fk_tool_set_pending (self, NULL);
  hover (self);
}

/* A tool that draws may draw anywhere. */
static void
redraw_for_tool (FkToolState *self)
{
  if (handlers_of (self)->draw != NULL || fk_tool_current (self->session)->pointer.draw != NULL)
    fk_tool_state_redraw (self);
}

static void
end_drag (FkToolState *self)
{
  redraw_for_tool (self);
  self->dragging = NULL;
  self->seed = g_random_int ();
  fk_tool_set_drag_data (self, NULL, NULL);
  fk_tool_set_outline (self, NULL);
  fk_tool_set_pending (self, NULL);
}

gboolean
fk_tool_state_cancel (FkToolState *self)
{
  const FkPointerHandlers *dragging = self->dragging;
  if (end_gesture (self, fk_document_abandon))
    call (self, dragging->cancel);
  end_drag (self);
  return dragging != NULL;
}

void
fk_tool_state_release (FkToolState *self)
{
  if (self->dragging == NULL)
    return;
  call (self, self->dragging->release);
  fk_tool_commit_gesture (self);
  end_drag (self);
  hover (self);
}

void
fk_tool_state_press (FkToolState *self, gboolean is_secondary)
{
  if (fk_session_layer (self->session) == NULL || self->dragging != NULL)
    return;

  const FkPointerHandlers *handlers = handlers_of (self);
  self->pressed = self->before = self->now;
  self->has_moved = FALSE;
  self->dragging = is_secondary ? NULL : handlers;
  call (self, is_secondary ? handlers->secondary_press : handlers->press);
  redraw_for_tool (self);
}

static gboolean
same_point (FkPoint a, FkPoint b)
{
  return a.x == b.x && a.y == b.y;
}

void
fk_tool_state_move (FkToolState *self, FkPointer pointer)
{
  gboolean is_same = self->is_over_canvas && pointer.shift == self->now.shift
                     && pointer.control == self->now.control
                     && (handlers_of (self)->follows_pixels ? same_point (pointer.pixel, self->now.pixel)
                                                            : same_point (pointer.cell, self->now.cell));
  self->before = self->now;
  self->now = pointer;
  self->is_over_canvas = TRUE;
  self->has_line_start = self->has_line_start && pointer.shift;
  fk_session_set_pointer (self->session, &pointer.pixel);
  if (is_same)
    return;

  FkPoint by = fk_tool_pixels_dragged (self);
  self->has_moved |= MAX (ABS (by.x), ABS (by.y)) * fk_session_viewport (self->session).zoom >= WOBBLE;
  if (self->dragging != NULL)
    call (self, self->dragging->drag);
  hover (self);
  redraw_for_tool (self);
}

void
fk_tool_state_leave (FkToolState *self)
{
  self->is_over_canvas = FALSE;
  fk_session_set_pointer (self->session, NULL);
  hover (self);
  fk_tool_state_redraw (self);
}

void
fk_tool_state_draw (FkToolState *self, cairo_t *cr, const FkViewport *viewport)
{
  fk_mark_region (cr, viewport, self->outline, FK_SELECTION_COLOUR, 0.2);
  if (self->pending != NULL)
    fk_mark_region (cr, viewport, self->pending->region, 0xffffff, 0.12);
  if (handlers_of (self)->draw != NULL && (self->is_over_canvas || self->dragging != NULL))
    handlers_of (self)->draw (self, cr);
}

void
fk_tool_state_init (FkToolState *self, FkSession *session, GtkWidget *canvas)
{
  *self = (FkToolState){ .session = session,
                         .canvas = canvas,
                         .chunks = fk_chunk_cache_new (session, g_get_monotonic_time),
                         .seed = g_random_int () };
}

void
fk_tool_state_clear (FkToolState *self)
{
  fk_tool_set_drag_data (self, NULL, NULL);
  g_clear_pointer (&self->pending, fk_patch_free);
  g_clear_pointer (&self->outline, fk_region_unref);
  g_clear_pointer (&self->piece, fk_piece_unref);
  g_clear_pointer (&self->move.from, fk_region_unref);
  g_clear_pointer (&self->move.to, fk_region_unref);
  g_clear_pointer (&self->damage, cairo_region_destroy);
  g_clear_object (&self->chunks);
}
