#include "editor/canvas/tools/piece.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/canvas/render/marks.h"
#include "editor/drawing.h"
#include "model/render/piece-image.h"

/* Otherwise the designer would see nothing happen. */
static gboolean
check_layers (FkToolState *state, const FkPiece *piece, const FkPasteTarget *target, GError **error)
{
  g_autoptr (GArray) ids = fk_piece_match_layers (piece, target);
  for (guint i = 0; i < ids->len; i++) {
    const FkLayer *layer = fk_piece_list (piece, FK_KIND_LAYER)->pdata[i];
    FkId id = g_array_index (ids, FkId, i);
    if (id != 0 && !layer->hidden && !fk_tool_check_layer (state, id, error))
      return FALSE;
  }
  return TRUE;
}

/* Takes `text`. */
static void
append_if_any (GString *list, guint count, char *text)
{
  if (count > 0)
    g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", text);
  g_free (text);
}

static void
tell_of_art (FkToolState *state, const FkTransferCounts *added)
{
  guint n_tiles = added->n_records[FK_KIND_TILE];
  guint n_sprites = added->n_records[FK_KIND_SPRITE];
  guint n_types = added->n_records[FK_KIND_OBJECT_TYPE];
  g_autoptr (GString) list = g_string_new (NULL);
  append_if_any (list, n_tiles, g_strdup_printf (ngettext ("%u tile", "%u tiles", n_tiles), n_tiles));
  append_if_any (list, n_sprites,
                 g_strdup_printf (ngettext ("%u sprite", "%u sprites", n_sprites), n_sprites));
  append_if_any (list, n_types,
                 g_strdup_printf (ngettext ("%u object type", "%u object types", n_types), n_types));
  append_if_any (list, added->n_colours,
                 g_strdup_printf (ngettext ("%u colour", "%u colours", added->n_colours), added->n_colours));

  g_autoptr (GString) text = g_string_new (NULL);
  if (list->len > 0)
    g_string_printf (text, _ ("Added to the project: %s."), list->str);
  if (added->n_approximated > 0)
    g_string_append_printf (g_string_append (text, text->len > 0 ? " " : ""),
                            ngettext ("The palette is full, so %u colour became the nearest that it has.",
                                      "The palette is full, so %u colours became the nearest that it has.",
                                      added->n_approximated),
                            added->n_approximated);
  if (text->len > 0)
    fk_session_notice (state->session, "%s", text->str);
}

GArray *
fk_piece_tool_paste (FkToolState *state, const FkPiece *piece, FkPoint corner)
{
  FkPasteTarget target = { .document = fk_tool_document (state),
                           .level = fk_tool_level (state),
                           .layer = fk_tool_context (state).layer,
                           .corner = corner };
  FkTransferCounts added = { 0 };
  GError *error = NULL;
  GArray *ids =
      check_layers (state, piece, &target, &error) ? fk_piece_paste (piece, &target, &added, &error) : NULL;
  if (fk_tool_report (state, error))
    tell_of_art (state, &added);
  return ids;
}

FkArea
fk_piece_cells_at (const FkPiece *piece, FkPoint middle)
{
  const FkPrefab *prefab = piece->prefab;
  return (FkArea){ middle.x - prefab->width / 2, middle.y - prefab->height / 2, prefab->width,
                   prefab->height };
}

/* The drag's data is the cairo_region_t of the cells that it has covered. */
static void
put_down (FkToolState *state, FkArea cells)
{
  if (cairo_region_contains_rectangle (state->drag_data, FK_RECTANGLE (cells)) != CAIRO_REGION_OVERLAP_OUT)
    return;
  cairo_region_union_rectangle (state->drag_data, FK_RECTANGLE (cells));
  g_autoptr (GArray) ids = fk_piece_tool_paste (state, state->piece, (FkPoint){ cells.x, cells.y });
}

void
fk_piece_tool_press (FkToolState *state, const char *label)
{
  fk_tool_set_drag_data (state, cairo_region_create (), (GDestroyNotify) cairo_region_destroy);
  fk_tool_start_gesture (state, label);
  put_down (state, fk_piece_cells_at (state->piece, state->now.cell));
}

void
fk_piece_tool_drag (FkToolState *state)
{
  g_autoptr (GArray) way = fk_line_between (state->before.cell, state->now.cell);
  for (guint i = 0; i < way->len && state->dragging != NULL; i++)
    put_down (state, fk_piece_cells_at (state->piece, g_array_index (way, FkPoint, i)));
}

void
fk_piece_tool_draw (FkToolState *state, cairo_t *cr)
{
  if (state->piece == NULL)
    return;
  FkViewport viewport = fk_session_viewport (state->session);
  FkArea box = fk_pixels_of (fk_piece_cells_at (state->piece, state->now.cell));
  FkArea part = fk_area_intersect (box, viewport.visible);
  if (part.width > 0 && state->dragging == NULL) {
    int shrink = (int) ceil (1 / viewport.zoom);
    FkPoint size;
    g_autoptr (GBytes) pixels = fk_piece_render (
        state->piece, (FkArea){ part.x - box.x, part.y - box.y, part.width, part.height }, shrink, &size);
    g_autoptr (FkRaster) image =
        cairo_image_surface_create_for_data ((guchar *) g_bytes_get_data (pixels, NULL), CAIRO_FORMAT_ARGB32,
                                             size.x, size.y, size.x * (int) sizeof (guint32));
    fk_draw_crisp (cr, image, part.x, part.y, shrink);
  }
  fk_mark_box (cr, box, 0xffffff, 0.12);
}

void
fk_piece_tool_flip (FkToolState *state, FkFlips flips)
{
  if (state->piece != NULL)
    fk_tool_set_piece (state, fk_piece_flip (state->piece, flips), state->prefab);
}
