#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/art/swatches.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/colour-mixer.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/number-entry.h"
#include "editor/widgets/picture-area.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/text-entry.h"
#include "model/art/edit.h"
#include "model/art/palettes.h"
#include "model/art/renumber.h"
#include "model/effects.h"

enum { SWATCH = 20, BAND = 3, USUAL_TICKS = 4, WARNING_COLOUR = 0xffb020 };

/* What the level's display sets an entry aside for. */
typedef enum { NO_PART, FRONT, BACK, HALF, NOT_HALF } Part;

struct _FkPalettePage {
  FkSessionBox parent;
  FkChoice *palettes;
  FkTextEntry *name;
  FkColourMixer *mixer;
  FkPictureArea *swatches;
  GtkLabel *caption;
  GtkWidget *delete_palette, *range_tools;
  GtkBox *cycles;

  guint anchor, cursor; /* the ends of the selected entries */
  gboolean is_moving;
  guint destination;
  int merges[FK_MAX_COLOURS];
  gboolean used[FK_MAX_COLOURS];
};

G_DEFINE_FINAL_TYPE (FkPalettePage, fk_palette_page, FK_TYPE_SESSION_BOX)

G_DECLARE_FINAL_TYPE (FkColourCycleRow, fk_colour_cycle_row, FK, COLOUR_CYCLE_ROW, GtkBox)

struct _FkColourCycleRow {
  GtkBox parent;
  GtkLabel *range;
  FkNumberEntry *ticks;
  GtkToggleButton *reversed;
};

G_DEFINE_FINAL_TYPE (FkColourCycleRow, fk_colour_cycle_row, GTK_TYPE_BOX)

static const FkPalette *
palette_of (FkPalettePage *self)
{
  return fk_session_palette (fk_session_of (self));
}

static guint
first_selected (FkPalettePage *self)
{
  return MIN (self->anchor, self->cursor);
}

static guint
last_selected (FkPalettePage *self)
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
part_of (FkPalettePage *self, guint index)
{
  const FkLevel *level = fk_session_level (fk_session_of (self));
  const FkTarget *target = fk_session_target (fk_session_of (self));
  if (level == NULL)
    return NO_PART;
  if (target->parallax_planes == 0 || fk_count_parallax_layers (fk_document_of (self), level) == 0)
    return level->half_brite && target->has_half_brite ? part_in_half_brite (palette_of (self), index)
                                                       : NO_PART;

  guint in_playfield = 1U << target->parallax_planes;
  if (index % in_playfield == 0 || index >= 2 * in_playfield)
    return NO_PART;
  return index < in_playfield ? FRONT : BACK;
}

static char *
describe_entry (FkPalettePage *self, guint index)
{
  if (self->merges[index] >= 0)
    return g_strdup_printf (_ ("Colour %u looks the same as %d on the %s"), index, self->merges[index],
                            fk_session_target (fk_session_of (self))->title);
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
draw_marks (FkPalettePage *self, cairo_t *cr, guint index)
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
draw (FkPalettePage *self, cairo_t *cr)
{
  const FkPalette *palette = palette_of (self);
  fk_swatches_draw (cr, palette, fk_session_target (fk_session_of (self)), SWATCH);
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
show_cycles (FkPalettePage *self, const GArray *cycles)
{
  fk_rows_set_count (self->cycles, cycles->len, fk_colour_cycle_row_get_type ());
  for (guint i = 0; i < cycles->len; i++) {
    const FkColourCycle *cycle = fk_list_item (cycles, i);
    FkColourCycleRow *row = fk_rows_get (self->cycles, i);
    g_autofree char *range = g_strdup_printf (_ ("Cycle %d–%d, ticks"), cycle->first, cycle->last);
    gtk_label_set_text (row->range, range);
    fk_number_entry_set_value (row->ticks, cycle->ticks);
    gtk_toggle_button_set_active (row->reversed, cycle->reversed);
  }
}

static void
show_selection (FkPalettePage *self)
{
  const FkPalette *palette = palette_of (self);
  self->anchor = MIN (self->anchor, MAX (palette->colours->len, 1) - 1);
  self->cursor = MIN (self->cursor, MAX (palette->colours->len, 1) - 1);
  g_autofree char *caption =
      self->anchor == self->cursor
          ? describe_entry (self, self->cursor)
          : g_strdup_printf (_ ("Colours %u–%u"), first_selected (self), last_selected (self));
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_sensitive (self->range_tools, self->anchor != self->cursor);
  fk_colour_mixer_set_colour (self->mixer, fk_palette_colour (palette, self->cursor));
}

static void
update (FkPalettePage *self)
{
  FkDocument *document = fk_document_of (self);
  const FkPalette *palette = palette_of (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self), palette != NULL);
  if (palette == NULL)
    return;

  fk_palette_find_merges (palette, fk_session_target (fk_session_of (self)), self->merges);
  if (!fk_document_in_gesture (document))
    fk_palettes_find_used (document, self->used);

  fk_choice_clear (self->palettes);
  fk_choice_add_records (self->palettes, document, FK_KIND_PALETTE);
  fk_choice_set_value (self->palettes, (int) palette->record.id);
  fk_text_entry_set_value (self->name, palette->name);
  gtk_widget_set_sensitive (self->delete_palette, fk_document_list (document, FK_KIND_PALETTE, 0)->len > 1);
  fk_picture_area_set_content_size (self->swatches, FK_SWATCHES_IN_ROW * SWATCH,
                                    fk_swatches_height (palette->colours->len, SWATCH));
  show_selection (self);
  show_cycles (self, palette->cycles);
}

/* The swatches. */

static void
move_selection (FkPalettePage *self)
{
  g_autoptr (GError) error = NULL;
  guint first = first_selected (self);
  if (fk_palettes_move_colours (fk_document_of (self), first, last_selected (self) - first + 1,
                                self->destination, &error)) {
    self->anchor += self->destination - first;
    self->cursor += self->destination - first;
  }
  fk_show_refusal (self, error);
}

static void
on_drag (FkPalettePage *self, const FkDrag *drag)
{
  if (drag->phase == FK_DRAG_BEGIN)
    self->is_moving = FALSE;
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
  show_selection (self);
}

static void
on_move_cursor (FkPalettePage *self, int right, int down)
{
  self->anchor = self->cursor = (guint) MAX ((int) self->cursor + right + down * FK_SWATCHES_IN_ROW, 0);
  show_selection (self);
}

static char *
describe (FkPalettePage *self, const FkPoint *at)
{
  g_autofree char *entry = describe_entry (self, fk_swatch_at (*at, SWATCH, palette_of (self)->colours->len));
  return g_strjoin ("\n", entry, gtk_widget_get_tooltip_text (GTK_WIDGET (self->swatches)), NULL);
}

static void
on_mixed (FkPalettePage *self)
{
  if (palette_of (self) != NULL)
    fk_palettes_set_colour (fk_document_of (self), palette_of (self)->record.id, self->cursor,
                            fk_colour_mixer_colour (self->mixer));
}

static void
add_colour (FkPalettePage *self)
{
  g_autoptr (GError) error = NULL;
  const FkPalette *palette = palette_of (self);
  if (fk_palettes_add_colour (fk_document_of (self), palette->record.id,
                              fk_palette_colour (palette, self->cursor), &error))
    self->anchor = self->cursor = palette_of (self)->colours->len - 1;
  fk_show_refusal (self, error);
}

static void
remove_colour (FkPalettePage *self)
{
  g_autoptr (GError) error = NULL;
  fk_palettes_remove_colour (fk_document_of (self), self->cursor, &error);
  fk_show_refusal (self, error);
}

static void
spread (FkPalettePage *self)
{
  fk_palettes_spread (fk_document_of (self), palette_of (self)->record.id, first_selected (self),
                      last_selected (self));
}

/* Cycling ranges. */

static void
set_cycle (FkPalettePage *self, guint index, FkColourCycle cycle)
{
  g_autoptr (GError) error = NULL;
  fk_palettes_set_cycle (fk_document_of (self), palette_of (self)->record.id, index, cycle, &error);
  fk_show_refusal (self, error);
}

static void
add_cycle (FkPalettePage *self)
{
  set_cycle (self, palette_of (self)->cycles->len,
             (FkColourCycle){ (int) first_selected (self), (int) last_selected (self), USUAL_TICKS });
}

/* NULL if the row's range has just gone. */
static FkPalettePage *
page_of (FkColourCycleRow *row)
{
  FkPalettePage *self = FK_PALETTE_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (row), FK_TYPE_PALETTE_PAGE));
  return self != NULL && palette_of (self) != NULL && fk_row_index (row) < palette_of (self)->cycles->len
             ? self
             : NULL;
}

static void
edit_cycle (FkColourCycleRow *row)
{
  FkPalettePage *self = page_of (row);
  if (self == NULL)
    return;
  FkColourCycle cycle = g_array_index (palette_of (self)->cycles, FkColourCycle, fk_row_index (row));
  cycle.ticks = fk_number_entry_value (row->ticks);
  cycle.reversed = gtk_toggle_button_get_active (row->reversed);
  set_cycle (self, fk_row_index (row), cycle);
}

static void
remove_cycle (FkColourCycleRow *row)
{
  FkPalettePage *self = page_of (row);
  if (self != NULL)
    fk_palettes_remove_cycle (fk_document_of (self), palette_of (self)->record.id, fk_row_index (row));
}

static void
fk_colour_cycle_row_class_init (FkColourCycleRowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/colour-cycle-row.ui");
  gtk_widget_class_bind_template_child (widget, FkColourCycleRow, range);
  gtk_widget_class_bind_template_child (widget, FkColourCycleRow, ticks);
  gtk_widget_class_bind_template_child (widget, FkColourCycleRow, reversed);
  gtk_widget_class_bind_template_callback (widget, edit_cycle);
  gtk_widget_class_bind_template_callback (widget, remove_cycle);
}

static void
fk_colour_cycle_row_init (FkColourCycleRow *row)
{
  gtk_widget_init_template (GTK_WIDGET (row));
}

/* The palettes. */

static void
give_level (FkPalettePage *self, FkId palette)
{
  if (fk_session_level (fk_session_of (self)) == NULL || palette == 0)
    return;
  FkLevel *level = fk_record_copy (fk_session_level (fk_session_of (self)));
  level->palette = palette;
  fk_edit_replace (fk_document_of (self), _ ("Set Palette"), level);
}

static void
choose_palette (FkPalettePage *self)
{
  give_level (self, (FkId) fk_choice_value (self->palettes));
}

static void
rename_palette (FkPalettePage *self)
{
  if (palette_of (self) != NULL)
    fk_edit_rename (fk_document_of (self), FK_KIND_PALETTE, palette_of (self)->record.id,
                    fk_text_entry_value (self->name));
}

static void
duplicate_palette (FkPalettePage *self)
{
  fk_document_begin (fk_document_of (self), _ ("Duplicate Palette"));
  give_level (self, fk_palettes_duplicate (fk_document_of (self), palette_of (self)->record.id));
  fk_document_commit (fk_document_of (self));
}

static void
delete_palette (FkPalettePage *self)
{
  g_autoptr (GError) error = NULL;
  fk_palettes_delete (fk_document_of (self), palette_of (self)->record.id, &error);
  fk_show_refusal (self, error);
}

static void
fk_palette_page_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch_while_mapped (session, FK_WATCH_COLOURS " settled", G_CALLBACK (update), self);
}

static void
fk_palette_page_class_init (FkPalettePageClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_palette_page_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/palette-page.ui");
  gtk_widget_class_bind_template_child (widget, FkPalettePage, palettes);
  gtk_widget_class_bind_template_child (widget, FkPalettePage, name);
  gtk_widget_class_bind_template_child (widget, FkPalettePage, mixer);
  gtk_widget_class_bind_template_child (widget, FkPalettePage, swatches);
  gtk_widget_class_bind_template_child (widget, FkPalettePage, caption);
  gtk_widget_class_bind_template_child (widget, FkPalettePage, delete_palette);
  gtk_widget_class_bind_template_child (widget, FkPalettePage, range_tools);
  gtk_widget_class_bind_template_child (widget, FkPalettePage, cycles);
  gtk_widget_class_bind_template_callback (widget, draw);
  gtk_widget_class_bind_template_callback (widget, describe);
  gtk_widget_class_bind_template_callback (widget, on_drag);
  gtk_widget_class_bind_template_callback (widget, on_move_cursor);
  gtk_widget_class_bind_template_callback (widget, on_mixed);
  gtk_widget_class_bind_template_callback (widget, add_colour);
  gtk_widget_class_bind_template_callback (widget, remove_colour);
  gtk_widget_class_bind_template_callback (widget, spread);
  gtk_widget_class_bind_template_callback (widget, add_cycle);
  gtk_widget_class_bind_template_callback (widget, choose_palette);
  gtk_widget_class_bind_template_callback (widget, rename_palette);
  gtk_widget_class_bind_template_callback (widget, duplicate_palette);
  gtk_widget_class_bind_template_callback (widget, delete_palette);
  gtk_widget_class_bind_template_callback (widget, gtk_popover_popdown);
}

static void
fk_palette_page_init (FkPalettePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
