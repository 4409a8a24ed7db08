/* The cutter's sheet, with the frames found on it and the areas that the designer draws. */
#include "editor/art/cutter-dialog.h"
#include "editor/art/thumbnails.h"
#include "editor/widgets/widgets.h"
#include "model/art/cutter.h"
#include "model/art/sprites.h"
#include "model/paint/region.h"

enum { MOST_ZOOM = 12, MOST_FITTED_ZOOM = 6, CORNER_REACH = 6, NONE = -1 };

typedef enum { GRIP_NEW, GRIP_WHOLE, GRIP_CORNER } Grip;

typedef struct {
  FkPanel panel;
  FkCutterDialog *dialog;
  FkBoard *board;
  GtkWidget *caption, *clear_areas;
  int wanted_zoom, zoom;
  GArray *places;

  Grip grip;
  int held;       /* the index of the area being dragged, or NONE */
  FkArea dragged; /* where it has got to; without width until it moves */
} View;

static const FkSprite *
sprite_of (View *self)
{
  return fk_cutter_dialog_sprite (self->dialog);
}

static void
clear (View *self)
{
  g_clear_pointer (&self->places, g_array_unref);
}

static void
show (View *self)
{
  const FkPicture *sheet = fk_cutter_dialog_sheet (self->dialog);
  FkArea room = { 0, 0, gtk_widget_get_width (GTK_WIDGET (self->board)),
                  gtk_widget_get_height (GTK_WIDGET (self->board)) };
  gtk_widget_set_sensitive (self->clear_areas, sheet != NULL && sprite_of (self)->cut_areas->len > 0);
  if (sheet == NULL) {
    clear (self);
    gtk_label_set_text (GTK_LABEL (self->caption), "");
    fk_board_set_size (self->board, 0, 0);
    return;
  }

  if (self->dragged.width == 0) {
    clear (self);
    self->places = fk_cutter_find (sprite_of (self), sheet, NULL);
  }
  self->zoom = self->wanted_zoom != 0
                   ? self->wanted_zoom
                   : MAX (1, (int) fk_zoom_to_fit (sheet->width, sheet->height, room, MOST_FITTED_ZOOM));
  fk_board_set_size (self->board, sheet->width * self->zoom, sheet->height * self->zoom);
  guint n_frames = sprite_of (self)->frames->len;
  g_autofree char *caption =
      g_strdup_printf (ngettext ("%u frame from %d×%d pixels", "%u frames from %d×%d pixels", n_frames),
                       n_frames, sheet->width, sheet->height);
  gtk_label_set_text (GTK_LABEL (self->caption), caption);
}

static FkArea
zoomed (View *self, FkArea area)
{
  return (FkArea){ area.x * self->zoom, area.y * self->zoom, area.width * self->zoom,
                   area.height * self->zoom };
}

static void
draw_sheet (View *self, cairo_t *cr, const FkPicture *sheet, FkArea visible)
{
  FkArea wanted = { visible.x / self->zoom, visible.y / self->zoom, visible.width / self->zoom + 2,
                    visible.height / self->zoom + 2 };
  FkArea part = fk_area_intersect (wanted, (FkArea){ 0, 0, sheet->width, sheet->height });
  if (part.width == 0)
    return;
  g_autoptr (FkPicture) picture = fk_picture_crop (sheet, part);
  for (int i = 0; i < part.width * part.height; i++)
    if (picture->pixels[i] == sprite_of (self)->cut_transparent)
      picture->pixels[i] = FK_CLEAR;
  fk_draw_chequers (cr, 0, 0, sheet->width * self->zoom, sheet->height * self->zoom);
  fk_draw_picture (cr, picture, fk_session_palette (self->panel.session), part.x * self->zoom,
                   part.y * self->zoom, self->zoom);
}

static void
draw (gpointer view, cairo_t *cr, FkArea visible)
{
  View *self = view;
  const FkPicture *sheet = fk_cutter_dialog_sheet (self->dialog);
  if (sheet == NULL) {
    fk_board_write (self->board, cr, FK_SPACING, FK_SPACING,
                    _ ("No sheet to cut. Choose one on the left, or import a picture as sprites."));
    return;
  }
  draw_sheet (self, cr, sheet, visible);

  for (guint i = 0; self->places != NULL && i < self->places->len; i++) {
    FkArea place = zoomed (self, g_array_index (self->places, FkArea, i));
    if (fk_area_intersect (place, visible).width == 0)
      continue;
    g_autofree char *number = g_strdup_printf ("%u", i);
    fk_draw_border (cr, place, FK_SELECTION_COLOUR);
    fk_board_tag (self->board, cr, place.x + 2, place.y + 2, number);
  }
  for (guint i = 0; i < sprite_of (self)->cut_areas->len; i++) {
    FkArea area = zoomed (self, g_array_index (sprite_of (self)->cut_areas, FkArea, i));
    fk_draw_border (cr, area, FK_HIGHLIGHT_COLOUR);
    fk_fill_area (cr,
                  (FkArea){ area.x + area.width - CORNER_REACH, area.y + area.height - CORNER_REACH,
                            CORNER_REACH, CORNER_REACH },
                  FK_HIGHLIGHT_COLOUR, 1);
  }
  if (self->dragged.width > 0)
    fk_draw_border (cr, zoomed (self, self->dragged), 0xffffff);
}

static void
take_hold (View *self, FkPoint at)
{
  const GArray *areas = sprite_of (self)->cut_areas;
  self->grip = GRIP_NEW;
  self->held = NONE;
  for (guint i = 0; i < areas->len; i++) {
    FkArea area = zoomed (self, g_array_index (areas, FkArea, i));
    if (fk_area_contains (area, at.x, at.y)) {
      self->held = (int) i;
      self->grip = fk_area_contains (area, at.x + CORNER_REACH, at.y)
                           || fk_area_contains (area, at.x, at.y + CORNER_REACH)
                       ? GRIP_WHOLE
                       : GRIP_CORNER;
    }
  }
}

static FkArea
dragged_area (View *self, const FkDrag *drag)
{
  const FkPicture *sheet = fk_cutter_dialog_sheet (self->dialog);
  FkPoint from = fk_point_divide (drag->start, self->zoom);
  FkPoint to = fk_point_divide (drag->at, self->zoom);
  FkArea area = fk_area_between (from, to);
  if (self->grip != GRIP_NEW && (guint) self->held < sprite_of (self)->cut_areas->len)
    area = g_array_index (sprite_of (self)->cut_areas, FkArea, self->held);

  if (self->grip == GRIP_CORNER) {
    area.width = MAX (1, area.width + to.x - from.x);
    area.height = MAX (1, area.height + to.y - from.y);
  } else if (self->grip == GRIP_WHOLE) {
    area.x = CLAMP (area.x + to.x - from.x, 0, MAX (0, sheet->width - area.width));
    area.y = CLAMP (area.y + to.y - from.y, 0, MAX (0, sheet->height - area.height));
  }
  return fk_area_intersect (area, (FkArea){ 0, 0, sheet->width, sheet->height });
}

/* A right click removes the area under it. */
static void
let_go (View *self, gboolean secondary)
{
  g_autoptr (FkSprite) sprite = fk_record_copy (sprite_of (self));
  gboolean holds_one = (guint) self->held < sprite->cut_areas->len;
  if (secondary && holds_one)
    g_array_remove_index (sprite->cut_areas, (guint) self->held);
  else if (secondary || self->dragged.width == 0)
    return;
  else if (holds_one)
    g_array_index (sprite->cut_areas, FkArea, self->held) = self->dragged;
  else
    g_array_append_val (sprite->cut_areas, self->dragged);

  if (sprite->cut == FK_CUT_NONE)
    sprite->cut = FK_CUT_RECTANGLES;
  fk_sprites_set_cut (fk_panel_document (self), g_steal_pointer (&sprite), &self->panel.error);
}

static void
pick_transparent (View *self, FkPoint at)
{
  const FkPicture *sheet = fk_cutter_dialog_sheet (self->dialog);
  if (!fk_area_contains ((FkArea){ 0, 0, sheet->width, sheet->height }, at.x, at.y))
    return;
  FkSprite *sprite = fk_record_copy (sprite_of (self));
  sprite->cut_transparent =
      FK_PIXEL_AT (sheet, at.x, at.y) != FK_CLEAR ? FK_PIXEL_AT (sheet, at.x, at.y) : -1;
  fk_sprites_set_cut (fk_panel_document (self), sprite, &self->panel.error);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->dialog->picking), FALSE);
}

static void
on_drag (gpointer view, const FkDrag *drag)
{
  View *self = view;
  if (fk_cutter_dialog_sheet (self->dialog) == NULL)
    return;
  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->dialog->picking))) {
    if (drag->phase == FK_DRAG_END)
      pick_transparent (self, fk_point_divide (drag->at, self->zoom));
  } else if (drag->phase == FK_DRAG_BEGIN) {
    take_hold (self, drag->at);
  } else if (drag->phase == FK_DRAG_END) {
    let_go (self, drag->secondary);
    self->dragged = (FkArea){ 0 };
  } else if (!drag->secondary
             && (self->dragged.width > 0
                 || ABS (drag->at.x - drag->start.x) + ABS (drag->at.y - drag->start.y) > 2)) {
    self->dragged = dragged_area (self, drag);
  }
}

static void
on_clear_areas (View *self, const FkValue *value)
{
  if (sprite_of (self) == NULL)
    return;
  FkSprite *sprite = fk_record_copy (sprite_of (self));
  g_array_set_size (sprite->cut_areas, 0);
  fk_sprites_set_cut (fk_panel_document (self), sprite, &self->panel.error);
}

static void
zoom_by (gpointer view, int by)
{
  View *self = view;
  self->zoom = self->wanted_zoom = CLAMP (self->zoom + by, 1, MOST_ZOOM);
}

static void
on_zoom (View *self, const FkValue *value)
{
  zoom_by (self, value->tag);
}

FkPanel *
fk_sheet_view_new (FkCutterDialog *dialog)
{
  static const FkPanelClass class = { sizeof (View), FK_WATCH_SPRITE_LOOKS, FK_PANEL_FUNC (show),
                                      FK_PANEL_FUNC (clear) };
  static const FkBoardFuncs funcs = { draw, on_drag, .zoom = zoom_by };
  View *self = fk_panel_new (&class, dialog->panel.session);
  self->dialog = dialog;
  self->panel.dialog = &dialog->panel;
  self->zoom = 1;
  self->caption = fk_caption ();
  self->clear_areas = FK_BIND (self, fk_icon_button ("edit-clear-all-symbolic", _ ("Remove All Areas"), NULL),
                               on_clear_areas, 0);
  self->board = fk_board_new (self, &funcs, _ ("Sprite sheet"),
                              _ ("Drag to mark an area, and right-click one to remove it"));
  fk_panel_add (
      self,
      fk_row (self->caption, self->clear_areas,
              FK_BIND (self, fk_icon_button ("zoom-out-symbolic", _ ("Smaller Sheet"), NULL), on_zoom, -1),
              FK_BIND (self, fk_icon_button ("zoom-in-symbolic", _ ("Larger Sheet"), NULL), on_zoom, 1),
              NULL));
  gtk_widget_add_css_class (fk_panel_add (self, fk_scroller (GTK_WIDGET (self->board))), "easel");
  return &self->panel;
}
