#include "editor/art/cycle-list.h"

#include "editor/art/thumbnails.h"
#include "editor/art/tile-display.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/number-entry.h"
#include "editor/widgets/picture-area.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/text-entry.h"
#include "model/art/sprites.h"

enum { FRAME = 48, PITCH = FRAME + 4, PLAYER_ZOOM = 4, TICKS_EACH_WAY = 40 };

struct _FkCycleList {
  FkSessionBox parent;
  FkPictureArea *frames, *player;
  GtkBox *rows;

  FkId sprite;
  guint chosen;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (FkCycleList, fk_cycle_list, FK_TYPE_SESSION_BOX)

G_DECLARE_FINAL_TYPE (FkCycleRow, fk_cycle_row, FK, CYCLE_ROW, GtkBox)

struct _FkCycleRow {
  GtkBox parent;
  GtkToggleButton *playing;
  FkTextEntry *name, *frames;
  FkNumberEntry *ticks;
  GtkCheckButton *eight_ways;
};

G_DEFINE_FINAL_TYPE (FkCycleRow, fk_cycle_row, GTK_TYPE_BOX)

static const FkSprite *
sprite_of (FkCycleList *self)
{
  return fk_document_find (fk_document_of (self), FK_KIND_SPRITE, self->sprite);
}

static const FkCycle *
cycle_of (FkCycleList *self, guint index)
{
  const FkSprite *sprite = sprite_of (self);
  return sprite != NULL && index < sprite->cycles->len ? fk_list_item (sprite->cycles, index) : NULL;
}

void
fk_cycle_list_show (FkCycleList *self, FkId id)
{
  self->sprite = id;
  const FkSprite *sprite = sprite_of (self);
  guint n_cycles = sprite != NULL ? sprite->cycles->len : 0;
  self->chosen = MIN (self->chosen, MAX (n_cycles, 1) - 1);
  gtk_widget_set_sensitive (GTK_WIDGET (self), sprite != NULL);
  fk_picture_area_set_content_size (self->frames, sprite != NULL ? (int) sprite->frames->len * PITCH : 0, 0);
  fk_picture_area_set_playing (self->player, n_cycles > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->player));

  self->is_showing = TRUE;
  fk_rows_set_count (self->rows, n_cycles, fk_cycle_row_get_type ());
  for (guint i = 0; i < n_cycles; i++) {
    const FkCycle *cycle = cycle_of (self, i);
    FkCycleRow *row = fk_rows_get (self->rows, i);
    g_autofree char *frames = fk_frames_format (cycle->frames);
    gtk_toggle_button_set_active (row->playing, i == self->chosen);
    fk_text_entry_set_value (row->name, cycle->name);
    fk_text_entry_set_value (row->frames, frames);
    fk_number_entry_set_value (row->ticks, cycle->ticks);
    gtk_check_button_set_active (row->eight_ways, cycle->eight_ways);
  }
  self->is_showing = FALSE;
}

/* Drawing. */

static void
draw_frames (FkCycleList *self, cairo_t *cr, const FkArea *visible)
{
  const FkSprite *sprite = sprite_of (self);
  for (guint i = (guint) visible->x / PITCH;
       sprite != NULL && i < sprite->frames->len && (int) i * PITCH < visible->x + visible->width; i++) {
    FkArea room = { (int) i * PITCH, 0, FRAME, FRAME };
    g_autofree char *number = g_strdup_printf ("%u", i);
    fk_draw_chequers (cr, room.x, room.y, room.width, room.height);
    fk_draw_thumbnail (cr, g_array_index (sprite->frames, FkFrame, i).picture,
                       fk_session_palette (fk_session_of (self)), room);
    fk_draw_label (self, cr, room.x + 2, FRAME + 1, number);
  }
}

/* An eight-way cycle turns on the spot. */
static guint
frame_playing (const FkCycle *cycle, guint64 tick)
{
  if (cycle == NULL || cycle->frames->len == 0)
    return 0;
  guint ways = cycle->eight_ways && cycle->frames->len >= FK_DIRECTIONS ? FK_DIRECTIONS : 1;
  guint run = cycle->frames->len / ways;
  return (guint) g_array_index (cycle->frames, int,
                                tick / TICKS_EACH_WAY % ways * run + tick / (guint) cycle->ticks % run);
}

static void
draw_player (FkCycleList *self, cairo_t *cr, const FkArea *visible)
{
  const FkSprite *sprite = sprite_of (self);
  fk_draw_chequers (cr, 0, 0, visible->width, visible->height);
  if (sprite == NULL || sprite->frames->len == 0)
    return;

  guint playing = frame_playing (cycle_of (self, self->chosen), fk_current_tick ());
  const FkFrame *frame = fk_list_item (sprite->frames, MIN (playing, sprite->frames->len - 1));
  double zoom = fk_zoom_to_fit (sprite->width, sprite->height,
                                (FkArea){ 0, 0, visible->width / 2 - 16, visible->height - 16 }, PLAYER_ZOOM);
  FkArea box = { 0, 0, (int) (sprite->width * zoom), (int) (sprite->height * zoom) };
  box.x = (visible->width / 2 - box.width) / 2;
  box.y = (visible->height - box.height) / 2;
  for (int side = 0; side < 2; side++) {
    fk_draw_picture (cr, frame->picture, fk_session_palette (fk_session_of (self)), box.x + frame->x * zoom,
                     box.y + frame->y * zoom, zoom);
    fk_draw_border (cr, (FkArea){ box.x - 2, box.y - 2, box.width + 4, box.height + 4 }, FK_SELECTION_COLOUR);
    cairo_translate (cr, visible->width, 0);
    cairo_scale (cr, -1, 1);
  }
}

/* Editing. */

static void
set_cycle (FkCycleList *self, guint index, const FkCycle *cycle)
{
  g_autoptr (GError) error = NULL;
  self->chosen = index;
  fk_sprites_set_cycle (fk_document_of (self), self->sprite, index, cycle, &error);
  fk_show_refusal (self, error);
}

static void
add_cycle (FkCycleList *self)
{
  if (sprite_of (self) != NULL)
    self->chosen = fk_sprites_add_cycle (fk_document_of (self), self->sprite);
}

static void
drag_frames (FkCycleList *self, const FkDrag *drag)
{
  int n_frames = sprite_of (self) != NULL ? (int) sprite_of (self)->frames->len : 0;
  int first = drag->start.x / PITCH;
  if (drag->phase != FK_DRAG_END || first >= n_frames)
    return;
  if (cycle_of (self, self->chosen) == NULL)
    add_cycle (self);

  FkCycle cycle = *cycle_of (self, self->chosen);
  g_autoptr (GArray) frames = g_array_copy (cycle.frames);
  int last = CLAMP (drag->at.x / PITCH, 0, n_frames - 1);
  int step = last < first ? -1 : 1;
  for (int each = first; each != last + step; each += step)
    g_array_append_val (frames, each);
  cycle.frames = frames;
  set_cycle (self, self->chosen, &cycle);
}

/* NULL while the row is being filled in, or if its cycle has just gone. */
static FkCycleList *
list_of (FkCycleRow *row)
{
  FkCycleList *self = FK_CYCLE_LIST (gtk_widget_get_ancestor (GTK_WIDGET (row), FK_TYPE_CYCLE_LIST));
  return self != NULL && !self->is_showing && cycle_of (self, fk_row_index (row)) != NULL ? self : NULL;
}

/* Also makes it the one that plays. */
static void
edit_cycle (FkCycleRow *row)
{
  FkCycleList *self = list_of (row);
  if (self == NULL)
    return;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_strstrip (g_strdup (fk_text_entry_value (row->name)));
  g_autoptr (GArray) frames = fk_frames_parse (fk_text_entry_value (row->frames), &error);
  FkCycle cycle = { .name = name,
                    .frames = frames,
                    .ticks = fk_number_entry_value (row->ticks),
                    .eight_ways = gtk_check_button_get_active (row->eight_ways) };
  if (frames != NULL)
    set_cycle (self, fk_row_index (row), &cycle);
  fk_show_refusal (self, error);
  fk_cycle_list_show (self, self->sprite);
}

static void
remove_cycle (FkCycleRow *row)
{
  FkCycleList *self = list_of (row);
  if (self != NULL)
    fk_sprites_remove_cycle (fk_document_of (self), self->sprite, fk_row_index (row));
}

static void
fk_cycle_row_class_init (FkCycleRowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/cycle-row.ui");
  gtk_widget_class_bind_template_child (widget, FkCycleRow, playing);
  gtk_widget_class_bind_template_child (widget, FkCycleRow, name);
  gtk_widget_class_bind_template_child (widget, FkCycleRow, frames);
  gtk_widget_class_bind_template_child (widget, FkCycleRow, ticks);
  gtk_widget_class_bind_template_child (widget, FkCycleRow, eight_ways);
  gtk_widget_class_bind_template_callback (widget, edit_cycle);
  gtk_widget_class_bind_template_callback (widget, remove_cycle);
}

static void
fk_cycle_row_init (FkCycleRow *row)
{
  gtk_widget_init_template (GTK_WIDGET (row));
}

static void
fk_cycle_list_class_init (FkCycleListClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/cycle-list.ui");
  gtk_widget_class_bind_template_child (widget, FkCycleList, frames);
  gtk_widget_class_bind_template_child (widget, FkCycleList, player);
  gtk_widget_class_bind_template_child (widget, FkCycleList, rows);
  gtk_widget_class_bind_template_callback (widget, draw_frames);
  gtk_widget_class_bind_template_callback (widget, draw_player);
  gtk_widget_class_bind_template_callback (widget, drag_frames);
  gtk_widget_class_bind_template_callback (widget, add_cycle);
}

static void
fk_cycle_list_init (FkCycleList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
