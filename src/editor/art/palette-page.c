#include "editor/art/pages.h"
#include "editor/art/swatches.h"
#include "editor/widgets/colour-mixer.h"
#include "editor/widgets/widgets.h"
#include "model/art/edit.h"
#include "model/art/palettes.h"
#include "model/art/renumber.h"
#include "model/effects.h"

enum { SWATCH = 20, BAND = 3, USUAL_TICKS = 4, WARNING_COLOUR = 0xffb020 };
enum { ROW_LABEL, ROW_TICKS, ROW_REVERSED };

/* What the level's display sets an entry aside for. */
typedef enum { NO_PART, FRONT, BACK, HALF, NOT_HALF } Part;

typedef struct {
  FkPanel panel;
  FkColourMixer *mixer;
  FkBoard *swatches;
  GtkWidget *palettes, *name, *delete_palette, *caption, *range_tools, *cycles;

  guint anchor, cursor; /* the ends of the selected entries */
  gboolean is_moving;
  guint destination;
  int merges[FK_MAX_COLOURS];
  gboolean used[FK_MAX_COLOURS];
} Page;

static const FkPalette *
palette_of (Page *self)
{
  return fk_session_palette (self->panel.session);
}

static guint
first_selected (Page *self)
{
  return MIN (self->anchor, self->cursor);
}

static guint
last_selected (Page *self)
{
  return MAX (self->anchor, self->cursor);
}

static Part
part_in_half_brite (const FkPalette *palette, guint index)
{
  if (index / FK_HALF_BRITE != 1)
    return NO_PART;
  FkColour bright = fk_palette_colour (palette, index - FK_HALF_BRITE);
  return fk_colour_is_half_of (fk_palette_colour (palette, index), bright) ? HALF : NOT_HALF;
}

static Part
part_of (Page *self, guint index)
{
  const FkLevel *level = fk_session_level (self->panel.session);
  const FkTarget *target = fk_session_target (self->panel.session);
  if (level == NULL)
    return NO_PART;
  if (target->parallax_planes == 0 || fk_count_parallax_layers (fk_panel_document (self), level) == 0)
    return level->half_brite && target->has_half_brite ? part_in_half_brite (palette_of (self), index)
                                                       : NO_PART;

  guint in_playfield = 1U << target->parallax_planes;
  if (index % in_playfield == 0 || index >= 2 * in_playfield)
    return NO_PART;
  return index < in_playfield ? FRONT : BACK;
}

static char *
describe_entry (Page *self, guint index)
{
  if (self->merges[index] >= 0)
    return g_strdup_printf (_ ("Colour %u looks the same as %d on the %s"), index, self->merges[index],
                            fk_session_target (self->panel.session)->title);
  switch (part_of (self, index)) {
  case FRONT:
    return g_strdup_printf (_ ("Colour %u (front playfield)"), index);
  case BACK:
    return g_strdup_printf (_ ("Colour %u (back playfield)"), index);
  case HALF:
    /* Translators: half as bright as another colour, whose number follows. */
    return g_strdup_printf (_ ("Colour %u (half of %u)"), index, index - FK_HALF_BRITE);
  case NOT_HALF:
    return g_strdup_printf (_ ("Colour %u (not half of %u)"), index, index - FK_HALF_BRITE);
  default:
    return g_strdup_printf (self->used[index] ? _ ("Colour %u") : _ ("Colour %u, unused"), index);
  }
}

static void
draw_marks (Page *self, cairo_t *cr, guint index)
{
  static const FkColour bands[] = { [FRONT] = 0x57e389, [BACK] = 0x62a0ea, [HALF] = 0xdc8add };
  FkArea area = fk_swatch_area (index, SWATCH);
  Part part = part_of (self, index);
  if (part != NO_PART && part != NOT_HALF) {
    fk_fill_area (cr, (FkArea){ area.x, area.y, SWATCH, BAND + 1 }, 0x000000, 1);
    fk_fill_area (cr, (FkArea){ area.x, area.y, SWATCH, BAND }, bands[part], 1);
  }
  if (!self->used[index]) {
    cairo_rectangle (cr, area.x + SWATCH / 2.0 - 0.5, area.y + SWATCH / 2.0 - 0.5, 1, 1);
    fk_stroke_outlined (cr, 0xffffff, 1);
  }
  if (self->merges[index] >= 0) {
    cairo_move_to (cr, area.x + SWATCH - 2, area.y + 2);
    cairo_rel_line_to (cr, 0, 7);
    cairo_rel_line_to (cr, -7, -7);
    cairo_close_path (cr);
    fk_set_colour (cr, WARNING_COLOUR, 1);
    cairo_fill_preserve (cr);
    fk_stroke_outlined (cr, WARNING_COLOUR, 1);
  }
}

static void
draw (gpointer page, cairo_t *cr, FkArea visible)
{
  Page *self = page;
  const FkPalette *palette = palette_of (self);
  fk_swatches_draw (cr, palette, fk_session_target (self->panel.session), SWATCH);
  for (guint i = 0; i < palette->colours->len; i++)
    draw_marks (self, cr, i);

  for (guint i = 0; i < palette->cycles->len; i++) {
    const FkColourCycle *cycle = fk_list_item (palette->cycles, i);
    for (int entry = cycle->first; entry <= cycle->last; entry++) {
      FkArea area = fk_swatch_area ((guint) entry, SWATCH);
      cairo_move_to (cr, area.x + (entry == cycle->first ? 4 : 0), area.y + SWATCH - 4.5);
      cairo_line_to (cr, area.x + SWATCH - (entry == cycle->last ? 4 : 0), area.y + SWATCH - 4.5);
    }
    fk_stroke_outlined (cr, 0xffffff, 1);
  }

  for (guint i = first_selected (self); i <= last_selected (self); i++) {
    fk_draw_border (cr, fk_swatch_area (i, SWATCH), 0xffffff);
    if (self->is_moving)
      fk_draw_border (cr, fk_swatch_area (self->destination + i - first_selected (self), SWATCH),
                      FK_SELECTION_COLOUR);
  }
}

static void
move_selection (Page *self)
{
  guint first = first_selected (self);
  if (fk_palettes_move_colours (fk_panel_document (self), first, last_selected (self) - first + 1,
                                self->destination, &self->panel.error)) {
    self->anchor += self->destination - first;
    self->cursor += self->destination - first;
  }
}

static void
on_drag (gpointer page, const FkDrag *drag)
{
  Page *self = page;
  if (palette_of (self) == NULL) { /* the project was closed under the pointer */
    self->is_moving = FALSE;
    return;
  }

  int count = (int) palette_of (self)->colours->len;
  guint grabbed = fk_swatch_at (drag->start, SWATCH, (guint) count);
  guint under = fk_swatch_at (drag->at, SWATCH, (guint) count);
  gboolean in_selection = grabbed >= first_selected (self) && grabbed <= last_selected (self);

  if (drag->shift || drag->secondary) {
    self->anchor = drag->secondary ? grabbed : self->anchor;
    self->cursor = under;
  } else if (drag->phase == FK_DRAG_MOVE) {
    int last_start = count - 1 - (int) (last_selected (self) - first_selected (self));
    self->destination =
        (guint) CLAMP ((int) (first_selected (self) + under - grabbed), 0, MAX (last_start, 0));
    self->is_moving = under != grabbed;
  } else if (self->is_moving) {
    self->is_moving = FALSE;
    move_selection (self);
  } else if (drag->phase == FK_DRAG_END || !in_selection) {
    self->anchor = self->cursor = grabbed;
  }
}

static void
on_arrow (gpointer page, FkPoint by)
{
  Page *self = page;
  self->anchor = self->cursor = (guint) MAX ((int) self->cursor + by.x + by.y * FK_SWATCHES_IN_ROW, 0);
}

static char *
explain (gpointer page, FkPoint at)
{
  if (palette_of (page) == NULL)
    return NULL;
  g_autofree char *entry = describe_entry (page, fk_swatch_at (at, SWATCH, palette_of (page)->colours->len));
  return g_strjoin ("\n", entry, gtk_widget_get_tooltip_text (GTK_WIDGET (((Page *) page)->swatches)), NULL);
}

static void
on_cycle_row (Page *self, const FkValue *value)
{
  GtkWidget *row = fk_nth_child (self->cycles, value->tag);
  if ((guint) value->tag >= palette_of (self)->cycles->len)
    return;
  FkColourCycle cycle = g_array_index (palette_of (self)->cycles, FkColourCycle, value->tag);
  cycle.ticks = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (fk_nth_child (row, ROW_TICKS)));
  cycle.reversed = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (fk_nth_child (row, ROW_REVERSED)));
  fk_palettes_set_cycle (fk_panel_document (self), palette_of (self)->record.id, (guint) value->tag, cycle,
                         &self->panel.error);
}

static void
on_remove_cycle (Page *self, const FkValue *value)
{
  if ((guint) value->tag < palette_of (self)->cycles->len)
    fk_palettes_remove_cycle (fk_panel_document (self), palette_of (self)->record.id, (guint) value->tag);
}

static GtkWidget *
make_cycle_row (gpointer self, int index)
{
  return fk_row (fk_caption (),
                 FK_BIND (self, fk_spin (_ ("Ticks for each step"), 1, G_MAXINT16), on_cycle_row, index),
                 FK_BIND (self, fk_icon_toggle ("media-seek-backward-symbolic", _ ("Cycle Backwards"), NULL),
                          on_cycle_row, index),
                 FK_BIND (self, fk_icon_button ("user-trash-symbolic", _ ("Remove Cycling Range"), NULL),
                          on_remove_cycle, index),
                 NULL);
}

static void
show_cycles (Page *self, const GArray *cycles)
{
  fk_rows_resize (self->cycles, cycles->len, make_cycle_row, self);
  for (guint i = 0; i < cycles->len; i++) {
    const FkColourCycle *cycle = fk_list_item (cycles, i);
    GtkWidget *row = fk_nth_child (self->cycles, (int) i);
    g_autofree char *label = g_strdup_printf (_ ("Cycle %d–%d, ticks"), cycle->first, cycle->last);
    gtk_label_set_text (GTK_LABEL (fk_nth_child (row, ROW_LABEL)), label);
    fk_show_number (fk_nth_child (row, ROW_TICKS), cycle->ticks);
    fk_show_number (fk_nth_child (row, ROW_REVERSED), cycle->reversed);
  }
}

static void
show (Page *self)
{
  FkDocument *document = fk_panel_document (self);
  const FkPalette *palette = palette_of (self);
  gtk_widget_set_sensitive (self->panel.root, palette != NULL);
  if (palette == NULL)
    return;

  self->anchor = MIN (self->anchor, MAX (palette->colours->len, 1) - 1);
  self->cursor = MIN (self->cursor, MAX (palette->colours->len, 1) - 1);
  fk_palette_find_merges (palette, fk_session_target (self->panel.session), self->merges);
  if (!fk_document_in_gesture (document))
    fk_palettes_find_used (document, self->used);

  fk_choice_show_records (self->palettes, document, FK_KIND_PALETTE, NULL, palette->record.id);
  fk_show_text (self->name, palette->name);
  gtk_widget_set_sensitive (self->delete_palette, fk_document_list (document, FK_KIND_PALETTE, 0)->len > 1);
  fk_board_set_size (self->swatches, FK_SWATCHES_IN_ROW * SWATCH,
                     fk_swatches_height (palette->colours->len, SWATCH));
  g_autofree char *caption =
      self->anchor == self->cursor
          ? describe_entry (self, self->cursor)
          : g_strdup_printf (_ ("Colours %u–%u"), first_selected (self), last_selected (self));
  gtk_label_set_text (GTK_LABEL (self->caption), caption);
  gtk_widget_set_sensitive (self->range_tools, self->anchor != self->cursor);
  fk_colour_mixer_set_colour (self->mixer, fk_palette_colour (palette, self->cursor));
  show_cycles (self, palette->cycles);
}

static void
give_level (Page *self, FkId palette)
{
  if (fk_session_level (self->panel.session) == NULL || palette == 0)
    return;
  FkLevel *level = fk_record_copy (fk_session_level (self->panel.session));
  level->palette = palette;
  fk_edit_replace (fk_panel_document (self), _ ("Set Palette"), level);
}

static void
on_palette (Page *self, const FkValue *value)
{
  give_level (self, fk_choice_get_record (self->palettes, fk_panel_document (self), FK_KIND_PALETTE));
}

static void
on_mixed (gpointer page, FkColourMixer *mixer)
{
  FkColour colour = fk_colour_mixer_colour (mixer);
  Page *self = page;
  if (palette_of (self) != NULL)
    fk_palettes_set_colour (fk_panel_document (self), palette_of (self)->record.id, self->cursor, colour);
}

static void
on_name (Page *self, const FkValue *value)
{
  if (palette_of (self) != NULL)
    fk_edit_rename (fk_panel_document (self), FK_KIND_PALETTE, palette_of (self)->record.id, value->text);
}

static void
on_duplicate (Page *self, const FkValue *value)
{
  fk_document_begin (fk_panel_document (self), _ ("Duplicate Palette"));
  give_level (self, fk_palettes_duplicate (fk_panel_document (self), palette_of (self)->record.id));
  fk_document_commit (fk_panel_document (self));
}

static void
on_delete (Page *self, const FkValue *value)
{
  fk_palettes_delete (fk_panel_document (self), palette_of (self)->record.id, &self->panel.error);
}

static void
on_add_colour (Page *self, const FkValue *value)
{
  const FkPalette *palette = palette_of (self);
  if (fk_palettes_add_colour (fk_panel_document (self), palette->record.id,
                              fk_palette_colour (palette, self->cursor), &self->panel.error))
    self->anchor = self->cursor = palette_of (self)->colours->len - 1;
}

static void
on_remove_colour (Page *self, const FkValue *value)
{
  fk_palettes_remove_colour (fk_panel_document (self), self->cursor, &self->panel.error);
}

static void
on_spread (Page *self, const FkValue *value)
{
  fk_palettes_spread (fk_panel_document (self), palette_of (self)->record.id, first_selected (self),
                      last_selected (self));
}

static void
on_add_cycle (Page *self, const FkValue *value)
{
  FkColourCycle cycle = { (int) first_selected (self), (int) last_selected (self), USUAL_TICKS };
  fk_palettes_set_cycle (fk_panel_document (self), palette_of (self)->record.id,
                         palette_of (self)->cycles->len, cycle, &self->panel.error);
}

static GtkWidget *
build_chooser (Page *self)
{
  self->palettes = FK_BIND (self, fk_drop_down (_ ("This level's palette")), on_palette, 0);
  self->name = FK_BIND (self, fk_entry (_ ("Palette name"), 18), on_name, 0);
  self->delete_palette =
      FK_BIND (self, fk_icon_button ("user-trash-symbolic", _ ("Delete Palette"), NULL), on_delete, 0);
  gtk_widget_set_hexpand (self->palettes, TRUE);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", self->name, NULL);
  GtkWidget *rename = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "document-edit-symbolic", "has-frame",
                                    FALSE, "popover", popover, NULL);
  g_signal_connect_swapped (self->name, "activate", G_CALLBACK (gtk_popover_popdown), popover);
  return fk_row (self->palettes, fk_describe (rename, _ ("Rename Palette"), NULL),
                 FK_BIND (self,
                          fk_icon_button ("edit-copy-symbolic", _ ("Copy the Palette for This Level"), NULL),
                          on_duplicate, 0),
                 self->delete_palette, NULL);
}

static GtkWidget *
build_tools (Page *self)
{
  self->range_tools = fk_row (
      FK_BIND (
          self,
          fk_text_button (
              /* Translators: a verb: to shade evenly between two colours. */
              _ ("Spread"),
              _ ("Shade evenly from the first selected colour to the last (Shift-click selects a range)")),
          on_spread, 0),
      FK_BIND (self,
               /* Translators: a verb: to make colours cycle. */
               fk_text_button (_ ("Cycle"),
                               _ ("Make the selected colours a cycling range (Shift-click selects a range)")),
               on_add_cycle, 0),
      NULL);
  return fk_row (
      FK_BIND (self, fk_icon_button ("list-add-symbolic", _ ("Add Colour"), NULL), on_add_colour, 0),
      FK_BIND (self, fk_icon_button ("list-remove-symbolic", _ ("Remove Colour"), NULL), on_remove_colour, 0),
      fk_spacer (), self->range_tools, NULL);
}

GtkWidget *
fk_palette_page_new (FkSession *session)
{
  static const FkPanelClass class = {
    sizeof (Page),
    FK_WATCH_COLOURS " edited::project edited::tile edited::sprite edited::layer settled",
    FK_PANEL_FUNC (show),
  };
  static const FkBoardFuncs funcs = { draw, on_drag, .explain = explain, .arrow = on_arrow };
  Page *self = fk_panel_new (&class, session);
  self->mixer = g_object_new (FK_TYPE_COLOUR_MIXER, "session", session, NULL);
  g_signal_connect_swapped (self->mixer, "changed", G_CALLBACK (on_mixed), self);
  self->swatches = fk_board_new (self, &funcs, _ ("Colours"),
                                 _ ("Drag to reorder; the art keeps its look. Shift-click selects a range."));
  self->caption = fk_caption ();
  self->cycles = fk_column (NULL);
  gtk_widget_set_halign (GTK_WIDGET (self->swatches), GTK_ALIGN_CENTER);

  /* The sliders stand above the swatches, so that 256 of those do not push them out of sight. */
  GtkWidget *fixed =
      fk_column (build_chooser (self), self->caption, GTK_WIDGET (self->mixer), build_tools (self), NULL);
  GtkWidget *scrolled = fk_column (GTK_WIDGET (self->swatches), self->cycles, NULL);
  gtk_widget_add_css_class (fixed, "padded");
  gtk_widget_add_css_class (scrolled, "padded");
  fk_panel_add (self, fixed);
  gtk_widget_set_size_request (fk_panel_add (self, fk_scroller (scrolled)), -1, 3 * SWATCH);
  return fk_scroller (self->panel.root);
}
