/* The cutter's frames, the cycles made of them, and one cycle playing beside its mirror image. */
#include "editor/art/cutter-dialog.h"
#include "editor/art/thumbnails.h"
#include "editor/widgets/widgets.h"
#include "model/art/sprites.h"

enum {
  FRAME = 48,
  PITCH = FRAME + 4,
  PLAYER_WIDTH = 300,
  PLAYER_HEIGHT = 190,
  PLAYER_ZOOM = 4,
  TICKS_EACH_WAY = 40
};
enum { ROW_CHOICE, ROW_NAME, ROW_FRAMES, ROW_TICKS, ROW_EIGHT_WAYS, ROW_REMOVE, N_CONTROLS };

typedef struct {
  FkPanel panel;
  FkCutterDialog *dialog;
  FkBoard *frames, *player;
  GtkWidget *rows;
  guint chosen;
} List;

static const FkSprite *
sprite_of (List *self)
{
  return fk_cutter_dialog_sprite (self->dialog);
}

static const FkCycle *
cycle_of (List *self, guint index)
{
  const FkSprite *sprite = sprite_of (self);
  return sprite != NULL && index < sprite->cycles->len ? fk_list_item (sprite->cycles, index) : NULL;
}

static void
draw_frames (gpointer list, cairo_t *cr, FkArea visible)
{
  List *self = list;
  const FkSprite *sprite = sprite_of (self);
  for (guint i = (guint) visible.x / PITCH;
       sprite != NULL && i < sprite->frames->len && (int) i * PITCH < visible.x + visible.width; i++) {
    FkArea room = { (int) i * PITCH, 0, FRAME, FRAME };
    g_autofree char *number = g_strdup_printf ("%u", i);
    fk_draw_chequers (cr, room.x, room.y, room.width, room.height);
    fk_draw_thumbnail (cr, g_array_index (sprite->frames, FkFrame, i).picture,
                       fk_session_palette (self->panel.session), room);
    fk_board_tag (self->frames, cr, room.x, room.y, number);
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
draw_player (gpointer list, cairo_t *cr, FkArea visible)
{
  List *self = list;
  const FkSprite *sprite = sprite_of (self);
  fk_draw_chequers (cr, 0, 0, visible.width, visible.height);
  if (sprite == NULL || sprite->frames->len == 0)
    return;

  guint playing = frame_playing (cycle_of (self, self->chosen), fk_current_tick ());
  const FkFrame *frame = fk_list_item (sprite->frames, MIN (playing, sprite->frames->len - 1));
  double zoom = fk_zoom_to_fit (sprite->width, sprite->height,
                                (FkArea){ 0, 0, visible.width / 2 - 16, visible.height - 16 }, PLAYER_ZOOM);
  FkArea box = { 0, 0, (int) (sprite->width * zoom), (int) (sprite->height * zoom) };
  box.x = (visible.width / 2 - box.width) / 2;
  box.y = (visible.height - box.height) / 2;
  for (int side = 0; side < 2; side++) {
    fk_draw_picture (cr, frame->picture, fk_session_palette (self->panel.session), box.x + frame->x * zoom,
                     box.y + frame->y * zoom, zoom);
    fk_draw_border (cr, (FkArea){ box.x - 2, box.y - 2, box.width + 4, box.height + 4 }, FK_SELECTION_COLOUR);
    cairo_translate (cr, visible.width, 0);
    cairo_scale (cr, -1, 1);
  }
}

static void
set (List *self, guint index, const FkCycle *cycle)
{
  self->chosen = index;
  fk_sprites_set_cycle (fk_panel_document (self), sprite_of (self)->record.id, index, cycle,
                        &self->panel.error);
}

static void
on_add (List *self, const FkValue *value)
{
  if (sprite_of (self) != NULL)
    self->chosen = fk_sprites_add_cycle (fk_panel_document (self), sprite_of (self)->record.id);
}

static void
click_frame (gpointer list, const FkDrag *drag)
{
  List *self = list;
  int n_frames = sprite_of (self) != NULL ? (int) sprite_of (self)->frames->len : 0;
  int first = drag->start.x / PITCH;
  if (drag->phase != FK_DRAG_END || first >= n_frames)
    return;
  if (cycle_of (self, self->chosen) == NULL)
    on_add (self, NULL);

  FkCycle cycle = *cycle_of (self, self->chosen);
  g_autoptr (GArray) frames = g_array_copy (cycle.frames);
  int last = CLAMP (drag->at.x / PITCH, 0, n_frames - 1);
  int step = last < first ? -1 : 1;
  for (int each = first; each != last + step; each += step)
    g_array_append_val (frames, each);
  cycle.frames = frames;
  set (self, self->chosen, &cycle);
}

/* The tag is the row's index times the number of its controls, plus the control's. */
static void
on_row (List *self, const FkValue *value)
{
  guint index = (guint) value->tag / N_CONTROLS;
  int control = value->tag % N_CONTROLS;
  if (cycle_of (self, index) == NULL)
    return;

  FkCycle cycle = *cycle_of (self, index);
  g_autofree char *name = control == ROW_NAME ? g_strstrip (g_strdup (value->text)) : g_strdup (cycle.name);
  g_autoptr (GArray) frames =
      control == ROW_FRAMES ? fk_frames_parse (value->text, &self->panel.error) : g_array_copy (cycle.frames);
  cycle = (FkCycle){ name, frames, control == ROW_TICKS ? value->number : cycle.ticks,
                     control == ROW_EIGHT_WAYS ? value->number : cycle.eight_ways };
  if (control == ROW_REMOVE)
    fk_sprites_remove_cycle (fk_panel_document (self), sprite_of (self)->record.id, index);
  else if (frames != NULL)
    set (self, index, &cycle);
}

static GtkWidget *
make_row (gpointer self, int index)
{
  GtkWidget *row =
      fk_row (fk_icon_toggle ("media-playback-start-symbolic", _ ("Play This Cycle"), NULL),
              fk_entry (_ ("Cycle name"), 10), fk_entry (_ ("Cycle frames"), 10),
              fk_spin (_ ("Ticks for each frame"), 1, G_MAXINT16),
              fk_check_box (_ ("Eight directions"), _ ("The frames are eight equal runs, clockwise from up")),
              fk_icon_button ("list-remove-symbolic", _ ("Remove Cycle"), NULL), NULL);
  gtk_widget_set_tooltip_text (fk_nth_child (row, ROW_NAME),
                               _ ("The play-test knows idle, walk, jump, climb and shot"));
  g_object_set (fk_nth_child (row, ROW_FRAMES), "hexpand", TRUE, "placeholder-text",
                _ ("Frames, such as 0-3, 2, 1"), NULL);
  for (int control = 0; control < N_CONTROLS; control++)
    FK_BIND (self, fk_nth_child (row, control), on_row, index * N_CONTROLS + control);
  return row;
}

static void
show (List *self)
{
  const FkSprite *sprite = sprite_of (self);
  guint n_cycles = sprite != NULL ? sprite->cycles->len : 0;
  self->chosen = MIN (self->chosen, MAX (n_cycles, 1) - 1);
  fk_board_set_size (self->frames, sprite != NULL ? (int) sprite->frames->len * PITCH : 0, 0);
  fk_board_set_size (self->player, PLAYER_WIDTH, PLAYER_HEIGHT);
  fk_board_set_playing (self->player, n_cycles > 0);

  fk_rows_resize (self->rows, n_cycles, make_row, self);
  for (guint i = 0; i < n_cycles; i++) {
    const FkCycle *cycle = cycle_of (self, i);
    GtkWidget *row = fk_nth_child (self->rows, (int) i);
    g_autofree char *frames = fk_frames_format (cycle->frames);
    fk_show_number (fk_nth_child (row, ROW_CHOICE), i == self->chosen);
    fk_show_text (fk_nth_child (row, ROW_NAME), cycle->name);
    fk_show_text (fk_nth_child (row, ROW_FRAMES), frames);
    fk_show_number (fk_nth_child (row, ROW_TICKS), cycle->ticks);
    fk_show_number (fk_nth_child (row, ROW_EIGHT_WAYS), cycle->eight_ways);
  }
}

FkPanel *
fk_cycle_list_new (FkCutterDialog *dialog)
{
  static const FkPanelClass class = { sizeof (List), FK_WATCH_SPRITE_LOOKS, FK_PANEL_FUNC (show) };
  static const FkBoardFuncs frames = { draw_frames, click_frame, N_ ("Edit Cycle") };
  static const FkBoardFuncs player = { draw_player };
  List *self = fk_panel_new (&class, dialog->panel.session);
  self->dialog = dialog;
  self->panel.dialog = &dialog->panel;
  self->frames =
      fk_board_new (self, &frames, _ ("Frames"),
                    _ ("Click a frame, or drag over several, to add to the cycle that is playing"));
  self->player = fk_board_new (self, &player, _ ("Playing cycle"), _ ("The cycle in its box, and mirrored"));
  self->rows = fk_column (NULL);

  GtkWidget *strip = fk_scroller (GTK_WIDGET (self->frames));
  g_object_set (strip, "vexpand", FALSE, "height-request", FRAME + 10, NULL);
  GtkWidget *add = FK_BIND (self, fk_text_button (_ ("_Add Cycle"), _ ("A named run of frames")), on_add, 0);
  GtkWidget *right =
      fk_column (strip,
                 fk_row (fk_heading (_ ("Cycles")),
                         fk_detail_label (_ ("each with its name, its frames and the ticks for a frame")),
                         fk_spacer (), add, NULL),
                 fk_scroller (self->rows), NULL);
  gtk_box_set_spacing (GTK_BOX (fk_panel_add (self, fk_row (GTK_WIDGET (self->player), right, NULL))),
                       2 * FK_SPACING);
  gtk_widget_set_vexpand (self->panel.root, FALSE);
  return &self->panel;
}
