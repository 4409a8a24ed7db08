#include "editor/art/pages.h"
#include "editor/art/tile-view.h"
#include "editor/commands.h"
#include "editor/widgets/widgets.h"
#include "model/art/tiles.h"
#include "model/paint/stamp.h"

enum {
  ZOOM = 2,
  SIDE = ZOOM * FK_TILE_SIZE,
  PITCH = SIDE + 4,
  STRIP_HEIGHT = SIDE + 24,
  PLAYER_ZOOM = 3,
  USUAL_TICKS = 5,
};

typedef struct {
  FkPanel panel;
  FkBoard *player, *strip;
  GtkWidget *caption, *step_tools, *ticks;
  guint step; /* the chosen one */
} Page;

/* The selected tile, if it has steps. */
static const FkTile *
animated (Page *self)
{
  const FkTile *tile = fk_first_selected_tile (self->panel.session);
  return tile != NULL && tile->animation->len > 0 ? tile : NULL;
}

static const FkAnimationStep *
step_of (const FkTile *tile, guint index)
{
  return fk_list_item (tile->animation, MIN (index, tile->animation->len - 1));
}

static char *
describe (const FkTile *tile)
{
  if (tile == NULL)
    return g_strdup (_ ("Select a tile below, or drag over several."));
  g_autofree char *title = fk_tile_title (tile);
  guint period = 0;
  for (guint i = 0; i < tile->animation->len; i++)
    period += (guint) step_of (tile, i)->ticks;
  if (period == 0)
    /* Translators: %s is a tile, which is not animated. */
    return g_strdup_printf (_ ("%s: still"), title);
  return g_strdup_printf (ngettext ("%s: repeats every %u tick", "%s: repeats every %u ticks", period), title,
                          period);
}

static void
show (Page *self)
{
  const FkTile *tile = animated (self);
  g_autofree char *caption = describe (fk_first_selected_tile (self->panel.session));
  gtk_label_set_text (GTK_LABEL (self->caption), caption);
  gtk_widget_set_sensitive (self->step_tools, tile != NULL);
  if (tile != NULL) {
    self->step = MIN (self->step, tile->animation->len - 1);
    fk_show_number (self->ticks, step_of (tile, self->step)->ticks);
  }
  fk_board_set_size (self->strip, tile != NULL ? (int) tile->animation->len * PITCH : 0, 0);
  fk_board_set_size (self->player, PLAYER_ZOOM * FK_TILE_SIZE, PLAYER_ZOOM * FK_TILE_SIZE);
  fk_board_set_playing (self->player, tile != NULL);
}

static void
draw_tile (Page *self, cairo_t *cr, FkId id, int x, int zoom)
{
  const FkTile *tile = fk_document_find (fk_panel_document (self), FK_KIND_TILE, id);
  fk_draw_chequers (cr, x, 0, zoom * FK_TILE_SIZE, zoom * FK_TILE_SIZE);
  if (tile != NULL)
    fk_draw_picture (cr, tile->picture, fk_session_palette (self->panel.session), x, 0, zoom);
}

static void
draw_player (gpointer page, cairo_t *cr, FkArea visible)
{
  const FkTile *tile = fk_first_selected_tile (((Page *) page)->panel.session);
  draw_tile (page, cr, tile != NULL ? fk_tile_shown_at (tile, fk_current_tick ()) : 0, 0, PLAYER_ZOOM);
}

static void
draw_strip (gpointer page, cairo_t *cr, FkArea visible)
{
  Page *self = page;
  const FkTile *tile = animated (self);
  if (tile == NULL) {
    fk_board_write (
        self->strip, cr, 0, 0,
        _ ("Drag over the tiles of an animation and press\nAnimate, or add steps to one tile with +."));
    return;
  }
  for (guint i = (guint) visible.x / PITCH;
       i < tile->animation->len && (int) i * PITCH < visible.x + visible.width; i++) {
    g_autofree char *ticks = g_strdup_printf ("%d", step_of (tile, i)->ticks);
    draw_tile (self, cr, step_of (tile, i)->tile, (int) i * PITCH, ZOOM);
    fk_board_write (self->strip, cr, (int) i * PITCH + 2, SIDE + 1, ticks);
    if (i == self->step) {
      fk_fill_area (cr, (FkArea){ (int) i * PITCH, SIDE, SIDE, 16 }, FK_SELECTION_COLOUR, 0.4);
      fk_draw_border (cr, (FkArea){ (int) i * PITCH, 0, SIDE, SIDE }, FK_SELECTION_COLOUR);
    }
  }
}

static void
drag_strip (gpointer page, const FkDrag *drag)
{
  Page *self = page;
  const FkTile *tile = animated (self);
  if (tile == NULL)
    return;
  guint under = MIN ((guint) MAX (drag->at.x, 0) / PITCH, tile->animation->len - 1);
  if (drag->phase == FK_DRAG_MOVE)
    fk_tiles_move_step (fk_panel_document (self), tile->record.id, self->step, under);
  self->step = under;
}

static void
step_along (gpointer page, FkPoint by)
{
  Page *self = page;
  self->step = (guint) MAX ((int) self->step + by.x, 0);
  fk_board_reveal (self->strip, (FkArea){ (int) self->step * PITCH, 0, PITCH, 1 });
}

/* A tag of TRUE makes these two reach all the steps. */
static void
on_time (Page *self, const FkValue *value)
{
  int ticks = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->ticks));
  if (animated (self) != NULL)
    fk_tiles_time_steps (fk_panel_document (self), animated (self)->record.id, value->tag ? 0 : self->step,
                         value->tag ? G_MAXUINT : 1, ticks);
}

static void
on_remove (Page *self, const FkValue *value)
{
  if (animated (self) != NULL)
    fk_tiles_remove_steps (fk_panel_document (self), animated (self)->record.id, value->tag ? 0 : self->step,
                           value->tag ? G_MAXUINT : 1);
}

static void
add_steps (FkSession *session, const GArray *tiles)
{
  const FkTile *tile = fk_first_selected_tile (session);
  if (tile != NULL)
    fk_tiles_add_steps (fk_session_document (session), tile->record.id, tiles,
                        tile->animation->len > 0 ? step_of (tile, G_MAXUINT)->ticks : USUAL_TICKS);
}

static gboolean
has_selected (const FkCall *call)
{
  return fk_session_selected_tiles (call->session)->len >= (guint) call->value;
}

static void
ask_for_steps (const FkCall *call)
{
  fk_ask_for_tiles (
      call->session,
      &(FkTileQuestion){
          _ ("Add Steps"),
          _ ("Choose the tiles to show. Drag over several, or hold Ctrl to take them in your own order."),
          _ ("_Add"), NULL, add_steps });
}

static void
animate (const FkCall *call)
{
  FkDocument *document = fk_session_document (call->session);
  FkId tile = fk_first_selected_tile (call->session)->record.id;
  fk_document_begin (document, _ ("Animate"));
  fk_tiles_remove_steps (document, tile, 0, G_MAXUINT);
  add_steps (call->session, fk_session_selected_tiles (call->session));
  fk_document_commit (document);

  g_autoptr (FkGrid) stamp = fk_stamp_new_single (tile);
  fk_session_select_tiles (call->session, &tile, 1);
  fk_session_set_stamp (call->session, stamp);
}

static GtkWidget *
build_tools (Page *self)
{
  GtkWidget *animate_button = fk_command_button (self->panel.session, "animate");
  gtk_widget_set_tooltip_text (animate_button,
                               _ ("Make the first selected tile show each of the selected tiles in turn"));
  self->ticks = FK_BIND (self, fk_spin (_ ("Ticks"), 1, G_MAXINT16), on_time, FALSE);
  gtk_editable_set_width_chars (GTK_EDITABLE (self->ticks), 3);
  gtk_widget_set_tooltip_text (self->ticks, _ ("How long this step shows, in ticks of 1/50 second"));
  self->step_tools = fk_row (
      FK_BIND (self, fk_icon_button ("list-remove-symbolic", _ ("Remove Step"), NULL), on_remove, FALSE),
      FK_BIND (self, fk_icon_button ("user-trash-symbolic", _ ("Remove Animation"), NULL), on_remove, TRUE),
      fk_spacer (), gtk_label_new (_ ("Ticks")), self->ticks,
      /* Translators: a button that gives all steps one time. */
      FK_BIND (self, fk_text_button (_ ("All"), _ ("Give every step this time")), on_time, TRUE), NULL);
  return fk_row (animate_button, fk_command_button (self->panel.session, "add-steps"), self->step_tools,
                 NULL);
}

GtkWidget *
fk_animation_page_new (FkSession *session)
{
  static const FkCommand commands[] = {
    { "animate", N_ ("_Animate"), NULL, animate, has_selected, .value = 2 },
    { "add-steps", N_ ("Add Animation Ste_ps…"), NULL, ask_for_steps, has_selected, .value = 1,
      .icon = "list-add-symbolic" },
  };
  static const FkPanelClass class = { sizeof (Page), FK_WATCH_TILE_LOOKS, FK_PANEL_FUNC (show) };
  static const FkBoardFuncs player = { draw_player };
  static const FkBoardFuncs strip = { draw_strip, drag_strip, N_ ("Move Step"), .arrow = step_along };
  static const FkTileViewOptions options = { FALSE };
  fk_commands_add (session, FK_MENU_TILES, commands, G_N_ELEMENTS (commands), NULL);

  Page *self = fk_panel_new (&class, session);
  self->caption = fk_caption ();
  self->player = fk_board_new (self, &player, _ ("Playing animation"), _ ("The animation as it plays"));
  self->strip = fk_board_new (self, &strip, _ ("Animation strip"),
                              _ ("The steps, with their ticks. Drag one to move it."));
  GtkWidget *steps = fk_scroller (GTK_WIDGET (self->strip));
  g_object_set (steps, "vexpand", FALSE, "height-request", STRIP_HEIGHT, "margin-start", FK_SPACING, NULL);

  GtkWidget *top =
      fk_column (self->caption, fk_row (GTK_WIDGET (self->player), steps, NULL), build_tools (self), NULL);
  gtk_widget_add_css_class (fk_panel_add (self, top), "padded");
  fk_panel_add (self, fk_tile_view_widget (fk_tile_view_new (self, &options, _ ("Tiles to animate"))));
  return fk_scroller (self->panel.root);
}
