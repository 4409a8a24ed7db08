#include "editor/art/sheet-view.h"

#include <glib/gi18n.h>

#include "editor/art/thumbnails.h"
#include "editor/art/tile-display.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/picture-area.h"
#include "model/art/cutter.h"
#include "model/art/sprites.h"
#include "model/paint/region.h"

enum { MOST_ZOOM = 12, MOST_FITTED_ZOOM = 6, CORNER_REACH = 6, TAG_PADDING = 1, NONE = -1 };

typedef enum { GRIP_NEW, GRIP_WHOLE, GRIP_CORNER } Grip;

struct _FkSheetView {
  FkSessionBox parent;
  FkPictureArea *area;
  GtkLabel *caption;
  GtkWidget *empty, *clear_areas;
  GtkToggleButton *picker;

  FkId sprite;
  int wanted_zoom, zoom;
  GArray *places; /* FkArea, one for each frame; or NULL */

  Grip grip;
  int held;       /* the index of the area being dragged, or NONE */
  FkArea dragged; /* where it has got to; without width until it moves */
};

G_DEFINE_FINAL_TYPE (FkSheetView, fk_sheet_view, FK_TYPE_SESSION_BOX)

static const FkSprite *
sprite_of (FkSheetView *self)
{
  return fk_document_find (fk_document_of (self), FK_KIND_SPRITE, self->sprite);
}

static const FkPicture *
sheet_of (FkSheetView *self)
{
  return fk_sprite_sheet (fk_document_of (self), sprite_of (self));
}

static void
fit_sheet (FkSheetView *self)
{
  const FkPicture *sheet = sheet_of (self);
  if (sheet == NULL) {
    fk_picture_area_set_content_size (self->area, 0, 0);
    return;
  }
  double fitting =
      fk_zoom_to_fit (sheet->width, sheet->height, fk_picture_area_visible (self->area), MOST_FITTED_ZOOM);
  self->zoom = self->wanted_zoom != 0 ? self->wanted_zoom : MAX (1, (int) fitting);
  fk_picture_area_set_content_size (self->area, sheet->width * self->zoom, sheet->height * self->zoom);
}

void
fk_sheet_view_show (FkSheetView *self, FkId sprite)
{
  self->sprite = sprite;
  const FkPicture *sheet = sheet_of (self);
  gtk_widget_set_visible (self->empty, sheet == NULL);
  gtk_widget_set_sensitive (self->clear_areas, sheet != NULL && sprite_of (self)->cut_areas->len > 0);
  g_clear_pointer (&self->places, g_array_unref);
  fit_sheet (self);
  if (sheet == NULL) {
    gtk_label_set_text (self->caption, "");
    return;
  }

  self->places = fk_cutter_find (sprite_of (self), sheet, NULL);
  guint n_frames = sprite_of (self)->frames->len;
  g_autofree char *caption =
      g_strdup_printf (ngettext ("%u frame from %d×%d pixels", "%u frames from %d×%d pixels", n_frames),
                       n_frames, sheet->width, sheet->height);
  gtk_label_set_text (self->caption, caption);
}

void
fk_sheet_view_set_picker (FkSheetView *self, GtkToggleButton *picker)
{
  self->picker = picker;
}

/* Drawing. */

static FkArea
zoomed (FkSheetView *self, FkArea area)
{
  return (FkArea){ area.x * self->zoom, area.y * self->zoom, area.width * self->zoom,
                   area.height * self->zoom };
}

static void
draw_sheet (FkSheetView *self, cairo_t *cr, const FkPicture *sheet, FkArea visible)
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
  fk_draw_picture (cr, picture, fk_session_palette (fk_session_of (self)), part.x * self->zoom,
                   part.y * self->zoom, self->zoom);
}

/* `shown` is in the view's pixels. */
static gboolean
is_blank (FkSheetView *self, FkArea shown)
{
  const FkPicture *sheet = sheet_of (self);
  int transparent = sprite_of (self)->cut_transparent;
  FkArea under = fk_area_between (
      fk_point_divide ((FkPoint){ shown.x, shown.y }, self->zoom),
      fk_point_divide ((FkPoint){ shown.x + shown.width - 1, shown.y + shown.height - 1 }, self->zoom));
  under = fk_area_intersect (under, (FkArea){ 0, 0, sheet->width, sheet->height });
  for (int y = under.y; y < under.y + under.height; y++)
    for (int x = under.x; x < under.x + under.width; x++)
      if (FK_PIXEL_AT (sheet, x, y) != FK_CLEAR && FK_PIXEL_AT (sheet, x, y) != transparent)
        return FALSE;
  return TRUE;
}

/* In a corner of the frame that has no art or, unless a grid's next cell lies there, just above or below it.
 * Where there is no such room, the tooltip has the number. */
static void
draw_number (FkSheetView *self, cairo_t *cr, FkArea frame, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);
  g_autoptr (PangoLayout) layout = fk_label_layout_new (self, text);
  PangoRectangle ink;
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  int width = ink.width + 2 * TAG_PADDING;
  int height = ink.height + 2 * TAG_PADDING;
  int right = frame.x + frame.width - width;
  int bottom = frame.y + frame.height;
  const FkPoint corners[] = { { frame.x, frame.y },          { right, frame.y },
                              { frame.x, bottom - height },  { right, bottom - height },
                              { frame.x, frame.y - height }, { frame.x, bottom } };
  gsize n_corners = sprite_of (self)->cut == FK_CUT_GRID ? 4 : G_N_ELEMENTS (corners);

  for (gsize i = 0; i < n_corners; i++) {
    FkArea tag = { corners[i].x, corners[i].y, width, height };
    if (tag.x >= frame.x && tag.y >= 0 && is_blank (self, tag)) {
      fk_fill_area (cr, tag, 0x000000, 0.75);
      fk_draw_label (self, cr, tag.x + TAG_PADDING - ink.x, tag.y + TAG_PADDING - ink.y, text);
      return;
    }
  }
}

static void
draw_frames (FkSheetView *self, cairo_t *cr, FkArea visible)
{
  for (guint i = 0; self->places != NULL && i < self->places->len; i++) {
    FkArea place = zoomed (self, g_array_index (self->places, FkArea, i));
    if (fk_area_intersect (place, visible).width == 0)
      continue;
    cairo_rectangle (cr, place.x + 0.5, place.y + 0.5, place.width - 1, place.height - 1);
    fk_set_colour (cr, FK_SELECTION_COLOUR, 1);
    cairo_set_line_width (cr, 1);
    cairo_stroke (cr);
    draw_number (self, cr, place, i);
  }
}

static void
draw (FkSheetView *self, cairo_t *cr, const FkArea *visible)
{
  if (sheet_of (self) == NULL)
    return;
  draw_sheet (self, cr, sheet_of (self), *visible);
  draw_frames (self, cr, *visible);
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

static char *
describe (FkSheetView *self, const FkPoint *at)
{
  for (guint i = 0; self->places != NULL && i < self->places->len; i++)
    if (fk_area_contains (zoomed (self, g_array_index (self->places, FkArea, i)), at->x, at->y)) {
      g_autofree char *frame = g_strdup_printf (_ ("Frame %u"), i);
      return g_strjoin ("\n", frame, gtk_widget_get_tooltip_text (GTK_WIDGET (self->area)), NULL);
    }
  return NULL;
}

/* Editing. */

/* Takes the edited copy. */
static void
set_cut (FkSheetView *self, FkSprite *sprite)
{
  g_autoptr (GError) error = NULL;
  fk_sprites_set_cut (fk_document_of (self), sprite, &error);
  fk_show_refusal (self, error);
}

static void
begin_drag (FkSheetView *self, FkPoint at)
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
dragged_area (FkSheetView *self, const FkDrag *drag)
{
  const FkPicture *sheet = sheet_of (self);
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
end_drag (FkSheetView *self, gboolean secondary)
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
  set_cut (self, g_steal_pointer (&sprite));
}

static void
pick_transparent (FkSheetView *self, FkPoint at)
{
  const FkPicture *sheet = sheet_of (self);
  if (!fk_area_contains ((FkArea){ 0, 0, sheet->width, sheet->height }, at.x, at.y))
    return;
  FkSprite *sprite = fk_record_copy (sprite_of (self));
  sprite->cut_transparent =
      FK_PIXEL_AT (sheet, at.x, at.y) != FK_CLEAR ? FK_PIXEL_AT (sheet, at.x, at.y) : -1;
  set_cut (self, sprite);
  gtk_toggle_button_set_active (self->picker, FALSE);
}

static void
on_drag (FkSheetView *self, const FkDrag *drag)
{
  if (sheet_of (self) == NULL)
    return;
  if (gtk_toggle_button_get_active (self->picker)) {
    if (drag->phase == FK_DRAG_END)
      pick_transparent (self, fk_point_divide (drag->at, self->zoom));
  } else if (drag->phase == FK_DRAG_BEGIN) {
    begin_drag (self, drag->at);
  } else if (drag->phase == FK_DRAG_END) {
    end_drag (self, drag->secondary);
    self->dragged = (FkArea){ 0 };
  } else if (!drag->secondary
             && (self->dragged.width > 0
                 || ABS (drag->at.x - drag->start.x) + ABS (drag->at.y - drag->start.y) > 2)) {
    self->dragged = dragged_area (self, drag);
  }
}

static void
clear_areas (FkSheetView *self)
{
  if (sprite_of (self) == NULL)
    return;
  FkSprite *sprite = fk_record_copy (sprite_of (self));
  g_array_set_size (sprite->cut_areas, 0);
  set_cut (self, sprite);
}

static void
zoom_by (FkSheetView *self, int by)
{
  self->wanted_zoom = CLAMP (self->zoom + by, 1, MOST_ZOOM);
  fit_sheet (self);
}

static void
zoom (GtkWidget *view, const char *action, GVariant *by)
{
  zoom_by (FK_SHEET_VIEW (view), g_variant_get_int32 (by));
}

static void
fk_sheet_view_finalize (GObject *object)
{
  g_clear_pointer (&FK_SHEET_VIEW (object)->places, g_array_unref);
  G_OBJECT_CLASS (fk_sheet_view_parent_class)->finalize (object);
}

static void
fk_sheet_view_class_init (FkSheetViewClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = fk_sheet_view_finalize;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/sheet-view.ui");
  gtk_widget_class_bind_template_child (widget, FkSheetView, area);
  gtk_widget_class_bind_template_child (widget, FkSheetView, caption);
  gtk_widget_class_bind_template_child (widget, FkSheetView, empty);
  gtk_widget_class_bind_template_child (widget, FkSheetView, clear_areas);
  gtk_widget_class_bind_template_callback (widget, fit_sheet);
  gtk_widget_class_bind_template_callback (widget, draw);
  gtk_widget_class_bind_template_callback (widget, describe);
  gtk_widget_class_bind_template_callback (widget, on_drag);
  gtk_widget_class_bind_template_callback (widget, clear_areas);
  gtk_widget_class_bind_template_callback (widget, zoom_by);
  gtk_widget_class_install_action (widget, "sheet.zoom", "i", zoom);
}

static void
fk_sheet_view_init (FkSheetView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->zoom = 1;
}
