/* A dialog for touching up the first selected tile. */
#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/art/swatches.h"
#include "editor/art/tile-display.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/picture-area.h"
#include "model/art/tiles.h"
#include "model/paint/stamp.h"

enum { ZOOM = 22, SIDE = ZOOM * FK_TILE_SIZE, REPEATS = 3, REPEAT_ZOOM = 2, SWATCH = 16 };

G_DECLARE_FINAL_TYPE (FkPixelEditor, fk_pixel_editor, FK, PIXEL_EDITOR, FkSessionBox)

struct _FkPixelEditor {
  FkSessionBox parent;
  FkPictureArea *pixels, *repeated, *swatches;
  GtkToggleButton *line, *fill;
  GtkCheckButton *clear;
  GtkLabel *caption;
  GtkWidget *warning;

  FkId tile;
  FkPixel ink;
};

G_DEFINE_FINAL_TYPE (FkPixelEditor, fk_pixel_editor, FK_TYPE_SESSION_BOX)

static const FkTile *
tile_of (FkPixelEditor *self)
{
  return fk_document_find (fk_document_of (self), FK_KIND_TILE, self->tile);
}

static const FkPalette *
palette_of (FkPixelEditor *self)
{
  return fk_session_palette (fk_session_of (self));
}

static void
set_ink (FkPixelEditor *self, FkPixel ink)
{
  self->ink = ink;
  g_autofree char *caption = g_strdup_printf (_ ("Colour %d"), ink);
  gtk_label_set_text (self->caption, ink != FK_CLEAR ? caption : "");
  gtk_check_button_set_active (self->clear, ink == FK_CLEAR);
  gtk_widget_queue_draw (GTK_WIDGET (self->swatches));
}

static void
update (FkPixelEditor *self)
{
  if (tile_of (self) == NULL || palette_of (self) == NULL) {
    fk_edit_dialog_close (self);
    return;
  }
  const FkSheet *sheet = fk_document_find (fk_document_of (self), FK_KIND_SHEET, tile_of (self)->sheet);
  gtk_widget_set_visible (self->warning, sheet != NULL && *sheet->path != '\0');

  int repeated = REPEATS * REPEAT_ZOOM * FK_TILE_SIZE;
  fk_picture_area_set_content_size (self->pixels, SIDE, SIDE);
  fk_picture_area_set_content_size (self->repeated, repeated, repeated);
  fk_picture_area_set_content_size (self->swatches, FK_SWATCHES_IN_ROW * SWATCH,
                                    fk_swatches_height (palette_of (self)->colours->len, SWATCH));
}

static void
draw_pixels (FkPixelEditor *self, cairo_t *cr)
{
  fk_draw_chequers (cr, 0, 0, SIDE, SIDE);
  if (tile_of (self) != NULL)
    fk_draw_picture (cr, tile_of (self)->picture, palette_of (self), 0, 0, ZOOM);
  for (int line = ZOOM; line < SIDE; line += ZOOM) {
    fk_fill_area (cr, (FkArea){ line, 0, 1, SIDE }, 0x808080, 0.35);
    fk_fill_area (cr, (FkArea){ 0, line, SIDE, 1 }, 0x808080, 0.35);
  }
}

static void
draw_repeated (FkPixelEditor *self, cairo_t *cr)
{
  int side = REPEAT_ZOOM * FK_TILE_SIZE;
  fk_draw_chequers (cr, 0, 0, REPEATS * side, REPEATS * side);
  for (int y = 0; tile_of (self) != NULL && y < REPEATS; y++)
    for (int x = 0; x < REPEATS; x++)
      fk_draw_picture (cr, tile_of (self)->picture, palette_of (self), x * side, y * side, REPEAT_ZOOM);
}

static void
draw_swatches (FkPixelEditor *self, cairo_t *cr)
{
  fk_swatches_draw (cr, palette_of (self), NULL, SWATCH);
  if (self->ink != FK_CLEAR)
    fk_draw_border (cr, fk_swatch_area (self->ink, SWATCH), 0xffffff);
}

/* Each move takes the last line back, inside the gesture of the whole drag. */
static void
drag_line (FkPixelEditor *self, const FkDrag *drag)
{
  FkDocument *document = fk_document_of (self);
  if (drag->phase != FK_DRAG_BEGIN)
    fk_document_abandon (document);
  if (drag->phase != FK_DRAG_END)
    fk_document_begin (document, "");
  fk_tiles_draw_line (document, self->tile, fk_point_divide (drag->start, ZOOM),
                      fk_point_divide (drag->at, ZOOM), self->ink);
}

static void
drag_pixels (FkPixelEditor *self, const FkDrag *drag)
{
  FkPoint at = fk_point_divide (drag->at, ZOOM);
  if (tile_of (self) == NULL)
    return;
  if (drag->secondary) {
    if (fk_area_contains ((FkArea){ 0, 0, FK_TILE_SIZE, FK_TILE_SIZE }, at.x, at.y))
      set_ink (self, FK_PIXEL_AT (tile_of (self)->picture, at.x, at.y));
  } else if (gtk_toggle_button_get_active (self->line) || drag->shift) {
    drag_line (self, drag);
  } else if (!gtk_toggle_button_get_active (self->fill)) {
    fk_tiles_draw_line (fk_document_of (self), self->tile, fk_point_divide (drag->previous, ZOOM), at,
                        self->ink);
  } else if (drag->phase == FK_DRAG_BEGIN) {
    fk_tiles_fill (fk_document_of (self), self->tile, at, self->ink);
  }
}

static void
drag_swatches (FkPixelEditor *self, const FkDrag *drag)
{
  set_ink (self, (FkPixel) fk_swatch_at (drag->at, SWATCH, palette_of (self)->colours->len));
}

static void
on_clear (FkPixelEditor *self)
{
  if (gtk_check_button_get_active (self->clear) != (self->ink == FK_CLEAR))
    set_ink (self, self->ink == FK_CLEAR ? 0 : FK_CLEAR);
}

static void
flip (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FkPixelEditor *self = FK_PIXEL_EDITOR (widget);
  FkFlips flips = g_str_equal (action, "tile.flip-x")   ? FK_FLIP_X
                  : g_str_equal (action, "tile.flip-y") ? FK_FLIP_Y
                                                        : FK_TURN_RIGHT;
  if (tile_of (self) != NULL)
    fk_tiles_flip (fk_document_of (self), self->tile, flips);
}

static void
roll (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FkPixelEditor *self = FK_PIXEL_EDITOR (widget);
  FkPoint by;
  g_variant_get (parameter, "(ii)", &by.x, &by.y);
  if (tile_of (self) != NULL)
    fk_tiles_roll (fk_document_of (self), self->tile, by.x, by.y);
}

static void
fk_pixel_editor_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch (session, FK_WATCH_COLOURS " edited::tile", G_CALLBACK (update), self);
}

static void
fk_pixel_editor_class_init (FkPixelEditorClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_pixel_editor_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/pixel-editor.ui");
  gtk_widget_class_bind_template_child (widget, FkPixelEditor, pixels);
  gtk_widget_class_bind_template_child (widget, FkPixelEditor, repeated);
  gtk_widget_class_bind_template_child (widget, FkPixelEditor, swatches);
  gtk_widget_class_bind_template_child (widget, FkPixelEditor, line);
  gtk_widget_class_bind_template_child (widget, FkPixelEditor, fill);
  gtk_widget_class_bind_template_child (widget, FkPixelEditor, clear);
  gtk_widget_class_bind_template_child (widget, FkPixelEditor, caption);
  gtk_widget_class_bind_template_child (widget, FkPixelEditor, warning);
  gtk_widget_class_bind_template_callback (widget, draw_pixels);
  gtk_widget_class_bind_template_callback (widget, draw_repeated);
  gtk_widget_class_bind_template_callback (widget, draw_swatches);
  gtk_widget_class_bind_template_callback (widget, drag_pixels);
  gtk_widget_class_bind_template_callback (widget, drag_swatches);
  gtk_widget_class_bind_template_callback (widget, on_clear);
  gtk_widget_class_install_action (widget, "tile.flip-x", NULL, flip);
  gtk_widget_class_install_action (widget, "tile.flip-y", NULL, flip);
  gtk_widget_class_install_action (widget, "tile.turn", NULL, flip);
  gtk_widget_class_install_action (widget, "tile.roll", "(ii)", roll);
}

static void
fk_pixel_editor_init (FkPixelEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_ink (self, 0);
}

void
fk_pixel_editor_open (FkSession *session)
{
  FkPixelEditor *self = g_object_new (fk_pixel_editor_get_type (), "session", session, NULL);
  self->tile = fk_first_selected_tile (session)->record.id;
  g_autofree char *title = fk_tile_title (tile_of (self));
  fk_edit_dialog_present (self, title, -1, -1);
}
