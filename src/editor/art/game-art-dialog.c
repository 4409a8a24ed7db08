/* A dialog for the types, sprites and tiles that only the game brings into the current level. */
#include "editor/art/pages.h"
#include "editor/art/tile-display.h"
#include "editor/art/tile-view.h"
#include "editor/widgets/widgets.h"
#include "model/art/edit.h"
#include "model/colour/stacks.h"
#include "model/game-art.h"

enum { WIDTH = 1040, HEIGHT = 600, TILES_WIDTH = 340, ZOOM = 2 };
enum { TYPES, SPRITES, N_LISTS };
enum { RECORD_NAME, RECORD_REMOVE };
enum {
  TILE_PICTURE,
  TILE_NAME,
  TILE_FLIPS,
  TILE_OVER,
  TILE_PRIORITY_LABEL,
  TILE_PRIORITY,
  TILE_REMOVE,
  N_TILE_CONTROLS
};

static const FkKind kinds[N_LISTS] = { FK_KIND_OBJECT_TYPE, FK_KIND_SPRITE };

typedef struct {
  FkPanel panel;
  GtkWidget *listed_only, *unlisted;
  GtkWidget *choices[N_LISTS], *rows[N_LISTS];
  FkTileView *view;
  GtkWidget *add_tiles, *tile_rows;
} Dialog;

static GArray *
list_of (const FkLevel *level, int which)
{
  return which == TYPES ? level->game_types : level->game_sprites;
}

static const FkLevel *
level_of (const Dialog *self)
{
  return fk_session_level (self->panel.session);
}

static void
commit (Dialog *self, FkLevel *level)
{
  fk_edit_replace (fk_panel_document (self), _ ("Change Game Art"), level);
}

static void
on_listed_only (Dialog *self, const FkValue *value)
{
  FkLevel *level = fk_record_copy (level_of (self));
  level->listed_only = value->number;
  commit (self, level);
}

/* Types and sprites. */

static void
on_add_record (Dialog *self, const FkValue *value)
{
  FkId id = fk_choice_get_record (self->choices[value->tag], fk_panel_document (self), kinds[value->tag]);
  const GArray *listed = list_of (level_of (self), value->tag);
  for (guint i = 0; i < listed->len; i++)
    if (g_array_index (listed, FkId, i) == id)
      return;
  if (id == 0)
    return;
  FkLevel *level = fk_record_copy (level_of (self));
  g_array_append_val (list_of (level, value->tag), id);
  commit (self, level);
}

/* The tag is the row's index times the number of lists, plus its list. */
static void
on_remove_record (Dialog *self, const FkValue *value)
{
  guint index = (guint) value->tag / N_LISTS;
  if (index >= list_of (level_of (self), value->tag % N_LISTS)->len)
    return;
  FkLevel *level = fk_record_copy (level_of (self));
  g_array_remove_index (list_of (level, value->tag % N_LISTS), index);
  commit (self, level);
}

static GtkWidget *
record_row_new (Dialog *self, int tag, const char *removal)
{
  return fk_row (
      fk_name_label (""),
      FK_BIND (self, fk_icon_button ("list-remove-symbolic", removal, NULL), on_remove_record, tag), NULL);
}

static GtkWidget *
make_type_row (gpointer self, int index)
{
  return record_row_new (self, index * N_LISTS + TYPES, _ ("Take the Type off the List"));
}

static GtkWidget *
make_sprite_row (gpointer self, int index)
{
  return record_row_new (self, index * N_LISTS + SPRITES, _ ("Take the Sprite off the List"));
}

static void
show_records (Dialog *self, int which)
{
  FkDocument *document = fk_panel_document (self);
  const GArray *listed = list_of (level_of (self), which);
  fk_choice_show_records (self->choices[which], document, kinds[which],
                          which == TYPES ? _ ("Add a type…") : _ ("Add a sprite…"), 0);
  fk_rows_resize (self->rows[which], listed->len, which == TYPES ? make_type_row : make_sprite_row, self);
  for (guint i = 0; i < listed->len; i++)
    gtk_label_set_text (
        GTK_LABEL (fk_nth_child (fk_nth_child (self->rows[which], (int) i), RECORD_NAME)),
        fk_edit_name_of (fk_document_find (document, kinds[which], g_array_index (listed, FkId, i))));
}

static GtkWidget *
records_column_new (Dialog *self, int which, const char *heading, const char *choice_name)
{
  self->choices[which] = FK_BIND (self, fk_drop_down (choice_name), on_add_record, which);
  self->rows[which] = fk_column (NULL);
  GtkWidget *column =
      fk_column (fk_heading (heading), self->choices[which], fk_scroller (self->rows[which]), NULL);
  gtk_widget_set_hexpand (column, TRUE);
  return column;
}

/* Tiles. */

static void
on_add_tiles (Dialog *self, const FkValue *value)
{
  const GArray *selected = fk_tile_view_selection (self->view);
  FkLevel *level = fk_record_copy (level_of (self));
  for (guint i = 0; i < selected->len; i++)
    ((FkGameTile *) fk_list_append (level->game_tiles, &fk_game_tile_schema))->tile =
        g_array_index (selected, FkId, i);
  commit (self, level);
}

static void
on_tiles_chosen (gpointer self, const FkGrid *block)
{
  fk_panel_settle (self);
}

static void
on_tile_activated (gpointer self)
{
  on_add_tiles (self, NULL);
}

static FkId
tile_to_lie_over (Dialog *self)
{
  const GArray *selected = fk_tile_view_selection (self->view);
  if (selected->len > 0)
    return g_array_index (selected, FkId, 0);
  fk_fail (&self->panel.error, FK_ERROR_INVALID, _ ("First select the tile that is to lie beneath."));
  return 0;
}

/* The tag is the row's index times the number of its controls, plus the control's. */
static void
on_tile_row (Dialog *self, const FkValue *value)
{
  guint index = (guint) value->tag / N_TILE_CONTROLS;
  int control = value->tag % N_TILE_CONTROLS;
  if (index >= level_of (self)->game_tiles->len)
    return;

  FkLevel *level = fk_record_copy (level_of (self));
  FkGameTile *listed = fk_list_item (level->game_tiles, index);
  if (control == TILE_NAME) {
    fk_set_text (&listed->name, value->text);
    g_strstrip (listed->name);
  } else if (control == TILE_FLIPS) {
    listed->flips = value->number;
  } else if (control == TILE_OVER) {
    listed->over = value->number ? tile_to_lie_over (self) : 0;
  } else if (control == TILE_PRIORITY) {
    listed->priority = value->number;
  } else {
    fk_list_remove (level->game_tiles, &fk_game_tile_schema, index);
  }
  commit (self, level);
}

static void
draw_tile (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer dialog)
{
  Dialog *self = dialog;
  guint index = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (area), "index"));
  if (level_of (self) == NULL || index >= level_of (self)->game_tiles->len)
    return;

  FkCell cells[FK_GAME_TILE_LAYERS];
  fk_game_tile_cells (fk_list_item (level_of (self)->game_tiles, index), cells);
  fk_draw_chequers (cr, 0, 0, width, height);
  for (int i = 0; i < FK_GAME_TILE_LAYERS; i++) {
    const FkTile *tile = fk_document_find (fk_panel_document (self), FK_KIND_TILE, fk_cell_tile (cells[i]));
    if (tile == NULL)
      continue;
    g_autoptr (FkPicture) flipped = fk_picture_new (FK_TILE_SIZE, FK_TILE_SIZE);
    FkPixel spare[FK_TILE_PIXELS];
    memcpy (flipped->pixels, fk_tile_pixels (tile, fk_cell_flips (cells[i]), spare), sizeof spare);
    fk_draw_picture (cr, flipped, fk_session_palette (self->panel.session), 0, 0, ZOOM);
  }
}

static GtkWidget *
make_tile_row (gpointer self, int index)
{
  /* In the order of FkFlips. */
  static const char *const flips[] = { N_ ("As it is"),
                                       N_ ("Transposed"),
                                       N_ ("Flipped vertically"),
                                       N_ ("Turned left"),
                                       N_ ("Flipped horizontally"),
                                       N_ ("Turned right"),
                                       N_ ("Turned twice"),
                                       N_ ("Transposed and turned"),
                                       NULL };
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ZOOM * FK_TILE_SIZE,
                                     "content-height", ZOOM * FK_TILE_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set_data (G_OBJECT (picture), "index", GINT_TO_POINTER (index));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_tile, self, NULL);

  GtkWidget *row = fk_row (
      picture, fk_entry (_ ("Name for the game"), 10), fk_describe (fk_choice (flips), _ ("Flips"), NULL),
      fk_check_box (_ ("Over a tile"), _ ("Lay it over the selected tile, in place of the backdrop")),
      fk_detail_label (_ ("Covers below")),
      fk_spin (_ ("Covers objects below this priority"), 0, FK_PRIORITIES - 1),
      fk_icon_button ("list-remove-symbolic", _ ("Take the Tile off the List"), NULL), NULL);
  gtk_widget_set_hexpand (fk_nth_child (row, TILE_NAME), TRUE);
  for (int control = TILE_NAME; control < N_TILE_CONTROLS; control++)
    if (control != TILE_PRIORITY_LABEL)
      FK_BIND (self, fk_nth_child (row, control), on_tile_row, index * N_TILE_CONTROLS + control);
  return row;
}

static void
show_tile_row (Dialog *self, GtkWidget *row, const FkGameTile *listed)
{
  g_autofree char *title =
      fk_tile_title (fk_document_find (fk_panel_document (self), FK_KIND_TILE, listed->tile));
  g_autofree char *name = fk_game_tile_name (fk_panel_document (self), listed);
  gtk_widget_set_tooltip_text (fk_describe (fk_nth_child (row, TILE_PICTURE), title, NULL), title);
  gtk_widget_queue_draw (fk_nth_child (row, TILE_PICTURE));
  g_object_set (fk_nth_child (row, TILE_NAME), "placeholder-text", name, NULL);
  fk_show_text (fk_nth_child (row, TILE_NAME), listed->name);
  fk_show_number (fk_nth_child (row, TILE_FLIPS), listed->flips);
  fk_show_number (fk_nth_child (row, TILE_OVER), listed->over != 0);
  fk_show_number (fk_nth_child (row, TILE_PRIORITY), listed->priority);
}

static GtkWidget *
tiles_part_new (Dialog *self)
{
  static const FkTileViewOptions options = { .own_selection = TRUE,
                                             .chosen = on_tiles_chosen,
                                             .activated = on_tile_activated };
  self->view = fk_tile_view_new (self, &options, _ ("Tiles to choose from"));
  self->add_tiles = FK_BIND (self,
                             fk_text_button (_ ("_Add the Selected Tiles"),
                                             _ ("Each gets a code in this level, and its colours count")),
                             on_add_tiles, 0);
  self->tile_rows = fk_column (NULL);
  gtk_widget_add_css_class (fk_tile_view_widget (self->view), "frame");

  GtkWidget *chooser =
      fk_column (fk_heading (_ ("Tiles")), fk_tile_view_widget (self->view), self->add_tiles, NULL);
  g_object_set (chooser, "width-request", TILES_WIDTH, "hexpand", FALSE, NULL);
  return fk_row (chooser, fk_scroller (self->tile_rows), NULL);
}

/* The whole. */

static void
show_unlisted (Dialog *self)
{
  g_autoptr (GPtrArray) sprites = fk_level_unlisted_sprites (fk_panel_document (self), level_of (self));
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = 0; i < sprites->len; i++)
    g_string_append_printf (names, i > 0 ? ", %s" : "%s", fk_edit_name_of (sprites->pdata[i]));
  g_autofree char *text = g_strdup_printf (_ ("Sprites that it has in any case: %s"), names->str);
  gtk_label_set_text (GTK_LABEL (self->unlisted), sprites->len > 0 ? text : "");
  gtk_widget_set_tooltip_text (self->unlisted, names->str);
}

static void
show (Dialog *self)
{
  const FkLevel *level = level_of (self);
  if (level == NULL) {
    fk_panel_close (self);
    return;
  }
  fk_show_number (self->listed_only, level->listed_only);
  show_unlisted (self);
  show_records (self, TYPES);
  show_records (self, SPRITES);
  gtk_widget_set_sensitive (self->add_tiles, fk_tile_view_selection (self->view)->len > 0);
  fk_rows_resize (self->tile_rows, level->game_tiles->len, make_tile_row, self);
  for (guint i = 0; i < level->game_tiles->len; i++)
    show_tile_row (self, fk_nth_child (self->tile_rows, (int) i), fk_list_item (level->game_tiles, i));
}

void
fk_game_art_dialog_open (FkSession *session)
{
  static const FkPanelClass class = { sizeof (Dialog),
                                      FK_WATCH_COLOURS
                                      " edited::tile edited::sprite edited::object_type edited::placement",
                                      FK_PANEL_FUNC (show) };
  Dialog *self = fk_panel_new (&class, session);
  fk_panel_add (
      self, fk_hint (_ (
                "List what only the game brings into this level, and its colours count as if it were placed. "
                "Named tiles, and types that no level places, come anyway, in the colours that are left.")));
  self->listed_only = fk_panel_add (
      self, FK_BIND (self,
                     fk_check_box (_ ("The game needs only what is listed"),
                                   _ ("Saves memory: leaves out other art, and mirrors only the sprites that "
                                      "are listed or that turn by themselves")),
                     on_listed_only, 0));
  self->unlisted = fk_panel_add (self, fk_caption ());

  GtkWidget *records = fk_row (records_column_new (self, TYPES, _ ("Object Types"), _ ("Type to add")),
                               records_column_new (self, SPRITES, _ ("Sprites"), _ ("Sprite to add")), NULL);
  g_object_set (fk_panel_add (self, records), "homogeneous", TRUE, "spacing", 3 * FK_SPACING,
                "height-request", HEIGHT / 4, "vexpand", FALSE, NULL);
  g_object_set (fk_panel_add (self, tiles_part_new (self)), "spacing", 2 * FK_SPACING, NULL);
  fk_panel_present (self, _ ("Game Art"), WIDTH, HEIGHT);
}
