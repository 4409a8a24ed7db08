#include "editor/art/surface-editor.h"

#include "editor/art/tile-display.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/picture-area.h"
#include "model/art/surfaces.h"
#include "model/paint/region.h"

enum { ZOOM = 7, SIDE = ZOOM * FK_TILE_SIZE, MARGIN = 7, HANDLE = 5 };

struct _FkSurfaceEditor {
  FkSessionBox parent;
  FkPictureArea *area;
};

G_DEFINE_FINAL_TYPE (FkSurfaceEditor, fk_surface_editor, FK_TYPE_SESSION_BOX)

void
fk_selected_heights (FkSession *session, int heights[FK_TILE_SIZE])
{
  FkProfiles profiles;
  fk_profiles_init (&profiles, fk_session_document (session));
  for (int x = 0; x < FK_TILE_SIZE; x++)
    heights[x] = fk_surface_height (&profiles, (FkSurface) fk_first_selected_tile (session)->surface, x);
}

static int
y_of_height (FkSurface surface, int height)
{
  return ZOOM * (surface & FK_SURFACE_CEILING ? height : FK_TILE_SIZE - height);
}

static int
height_at (FkSurface surface, int y)
{
  int rows = CLAMP ((y - MARGIN + ZOOM / 2) / ZOOM, 0, FK_TILE_SIZE);
  return surface & FK_SURFACE_CEILING ? rows : FK_TILE_SIZE - rows;
}

static void
draw_handle (cairo_t *cr, double x, double y, double radius, gboolean filled)
{
  cairo_new_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  fk_set_colour (cr, filled ? FK_SELECTION_COLOUR : 0x303030, 1);
  cairo_fill_preserve (cr);
  fk_stroke_outlined (cr, 0xffffff, 1);
}

static void
draw_slope (FkSurfaceEditor *self, cairo_t *cr, FkSurface slope)
{
  int heights[FK_TILE_SIZE];
  fk_selected_heights (fk_session_of (self), heights);
  for (int x = 0; x < FK_TILE_SIZE; x++) {
    int top = slope & FK_SURFACE_CEILING ? 0 : y_of_height (slope, heights[x]);
    fk_fill_area (cr, (FkArea){ x * ZOOM, top, ZOOM, heights[x] * ZOOM },
                  fk_material_colour (fk_surface_material (slope)), 0.4);
  }

  if (fk_surface_is_profile (slope)) {
    for (int x = 0; x < FK_TILE_SIZE; x++)
      draw_handle (cr, (x + 0.5) * ZOOM, y_of_height (slope, heights[x]), ZOOM / 2.0 - 0.5, TRUE);
    return;
  }
  int left = y_of_height (slope, fk_surface_left (slope));
  int right = y_of_height (slope, fk_surface_right (slope));
  cairo_move_to (cr, 0, left);
  cairo_line_to (cr, SIDE, right);
  fk_stroke_outlined (cr, fk_material_colour (fk_surface_material (slope)), 2);
  draw_handle (cr, 0, left, HANDLE, TRUE);
  draw_handle (cr, SIDE, right, HANDLE, TRUE);
}

static void
draw_box (cairo_t *cr, FkSurface box)
{
  static const struct {
    FkSurface side;
    FkPoint from, to;
  } sides[] = {
    { FK_SURFACE_TOP, { 0, 0 }, { SIDE, 0 } },
    { FK_SURFACE_BOTTOM, { 0, SIDE }, { SIDE, SIDE } },
    { FK_SURFACE_LEFT, { 0, 0 }, { 0, SIDE } },
    { FK_SURFACE_RIGHT, { SIDE, 0 }, { SIDE, SIDE } },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++) {
    if (box & sides[i].side) {
      cairo_move_to (cr, sides[i].from.x, sides[i].from.y);
      cairo_line_to (cr, sides[i].to.x, sides[i].to.y);
      fk_stroke_outlined (cr, fk_material_colour (fk_surface_material (box)), 3);
    }
    draw_handle (cr, (sides[i].from.x + sides[i].to.x) / 2.0, (sides[i].from.y + sides[i].to.y) / 2.0, HANDLE,
                 box & sides[i].side);
  }
}

static void
draw (FkSurfaceEditor *self, cairo_t *cr)
{
  const FkTile *tile = fk_first_selected_tile (fk_session_of (self));
  cairo_translate (cr, MARGIN, MARGIN);
  fk_draw_chequers (cr, 0, 0, SIDE, SIDE);
  if (tile == NULL)
    return;
  fk_draw_picture (cr, tile->picture, fk_session_palette (fk_session_of (self)), 0, 0, ZOOM);
  if (fk_surface_is_slope ((FkSurface) tile->surface))
    draw_slope (self, cr, (FkSurface) tile->surface);
  else
    draw_box (cr, (FkSurface) tile->surface);
}

static FkPoint
pixel_at (FkPoint at)
{
  FkPoint pixel = fk_point_divide ((FkPoint){ at.x - MARGIN, at.y - MARGIN }, ZOOM);
  return (FkPoint){ CLAMP (pixel.x, 0, FK_TILE_SIZE - 1), CLAMP (pixel.y, 0, FK_TILE_SIZE - 1) };
}

static FkSurface
nearest_side (FkPoint at)
{
  int right = at.x - MARGIN - SIDE / 2;
  int down = at.y - MARGIN - SIDE / 2;
  if (ABS (right) > ABS (down))
    return right < 0 ? FK_SURFACE_LEFT : FK_SURFACE_RIGHT;
  return down < 0 ? FK_SURFACE_TOP : FK_SURFACE_BOTTOM;
}

static void
drag_profile (FkSurfaceEditor *self, const FkDrag *drag, FkSurface surface)
{
  int heights[FK_TILE_SIZE];
  fk_selected_heights (fk_session_of (self), heights);
  g_autoptr (GArray) way =
      fk_line_between ((FkPoint){ pixel_at (drag->previous).x, height_at (surface, drag->previous.y) },
                       (FkPoint){ pixel_at (drag->at).x, height_at (surface, drag->at.y) });
  for (guint i = 0; i < way->len; i++)
    heights[g_array_index (way, FkPoint, i).x] = g_array_index (way, FkPoint, i).y;
  g_autoptr (GError) error = NULL;
  fk_surfaces_assign_profile (fk_document_of (self), fk_session_selected_tiles (fk_session_of (self)),
                              heights, &error);
  fk_show_refusal (self, error);
}

static void
on_drag (FkSurfaceEditor *self, const FkDrag *drag)
{
  FkDocument *document = fk_document_of (self);
  const GArray *tiles = fk_session_selected_tiles (fk_session_of (self));
  const FkTile *tile = fk_first_selected_tile (fk_session_of (self));
  if (tile == NULL || drag->phase == FK_DRAG_END)
    return;

  FkSurface surface = (FkSurface) tile->surface;
  if (drag->secondary) {
    fk_surfaces_guess (document, tiles,
                       FK_PIXEL_AT (tile->picture, pixel_at (drag->start).x, pixel_at (drag->start).y));
  } else if (fk_surface_is_profile (surface)) {
    drag_profile (self, drag, surface);
  } else if (fk_surface_is_slope (surface)) {
    gboolean left = drag->start.x < MARGIN + SIDE / 2;
    int height = height_at (surface, drag->at.y);
    fk_surfaces_assign_line (document, tiles, left ? height : fk_surface_left (surface),
                             left ? fk_surface_right (surface) : height);
  } else if (drag->phase == FK_DRAG_BEGIN) {
    fk_surfaces_assign_bits (document, tiles, nearest_side (drag->at), (FkSurface) ~surface);
  }
}

static void
fk_surface_editor_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch (session, FK_WATCH_COLOURS " edited::tile edited::profile notify::selected-tiles",
                    G_CALLBACK (gtk_widget_queue_draw), FK_SURFACE_EDITOR (self)->area);
}

static void
fk_surface_editor_class_init (FkSurfaceEditorClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_surface_editor_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/surface-editor.ui");
  gtk_widget_class_bind_template_child (widget, FkSurfaceEditor, area);
  gtk_widget_class_bind_template_callback (widget, draw);
  gtk_widget_class_bind_template_callback (widget, on_drag);
}

static void
fk_surface_editor_init (FkSurfaceEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fk_picture_area_set_content_size (self->area, SIDE + 2 * MARGIN, SIDE + 2 * MARGIN);
}
