/* A dialog for the types, sprites and tiles that only the game brings into the current level. */
#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/art/tile-display.h"
#include "editor/art/tile-view.h"
#include "editor/controls.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/number-entry.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/text-entry.h"
#include "model/art/edit.h"
#include "model/colour/stacks.h"
#include "model/game-art.h"

enum { WIDTH = 1100, HEIGHT = 620, ZOOM = 2 };

G_DECLARE_FINAL_TYPE (FkGameArtEditor, fk_game_art_editor, FK, GAME_ART_EDITOR, FkSessionBox)

struct _FkGameArtEditor {
  FkSessionBox parent;
  GtkCheckButton *listed_only;
  GtkLabel *unlisted;
  FkChoice *type_to_add, *sprite_to_add;
  GtkFilterListModel *types, *sprites;
  FkTileView *view;
  GtkWidget *add_tiles;
  GtkBox *tile_rows;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (FkGameArtEditor, fk_game_art_editor, FK_TYPE_SESSION_BOX)

G_DECLARE_FINAL_TYPE (FkGameTileRow, fk_game_tile_row, FK, GAME_TILE_ROW, GtkBox)

struct _FkGameTileRow {
  GtkBox parent;
  GtkWidget *picture;
  FkTextEntry *name;
  FkChoice *flips;
  GtkCheckButton *over;
  FkNumberEntry *priority;
};

G_DEFINE_FINAL_TYPE (FkGameTileRow, fk_game_tile_row, GTK_TYPE_BOX)

static const FkLevel *
level_of (FkGameArtEditor *self)
{
  return fk_session_level (fk_session_of (self));
}

static FkGameArtEditor *
editor_around (gpointer widget)
{
  return FK_GAME_ART_EDITOR (gtk_widget_get_ancestor (widget, fk_game_art_editor_get_type ()));
}

static void
commit (FkGameArtEditor *self, FkLevel *level)
{
  fk_edit_replace (fk_document_of (self), _ ("Change Game Art"), level);
}

/* Types and sprites. */

static GArray *
list_of (const FkLevel *level, FkKind kind)
{
  return kind == FK_KIND_OBJECT_TYPE ? level->game_types : level->game_sprites;
}

/* Its place in the level's list, or -1. */
static int
find_listed (const FkLevel *level, FkKind kind, FkId id)
{
  for (guint i = 0; level != NULL && i < list_of (level, kind)->len; i++)
    if (g_array_index (list_of (level, kind), FkId, i) == id)
      return (int) i;
  return -1;
}

static gboolean
is_listed (gpointer item, gpointer session)
{
  const FkRecord *record = fk_record_item_record (item);
  return find_listed (fk_session_level (session), record->kind, record->id) >= 0;
}

static void
show_records (FkGameArtEditor *self, FkKind kind, FkChoice *to_add, const char *invitation,
              GtkFilterListModel *listed)
{
  fk_choice_clear (to_add);
  fk_choice_add (to_add, 0, invitation);
  fk_choice_add_records (to_add, fk_document_of (self), kind);
  fk_choice_set_value (to_add, 0);
  gtk_filter_changed (gtk_filter_list_model_get_filter (listed), GTK_FILTER_CHANGE_DIFFERENT);
}

static void
add_record (FkGameArtEditor *self, FkChoice *choice)
{
  FkKind kind = choice == self->type_to_add ? FK_KIND_OBJECT_TYPE : FK_KIND_SPRITE;
  FkId id = (FkId) fk_choice_value (choice);
  FkLevel *level = fk_record_copy (level_of (self));
  if (id != 0 && find_listed (level, kind, id) < 0)
    g_array_append_val (list_of (level, kind), id);
  commit (self, level);
}

static void
remove_record (GtkListItem *row)
{
  FkGameArtEditor *self = editor_around (gtk_list_item_get_child (row));
  const FkRecord *record = fk_record_item_record (gtk_list_item_get_item (row));
  FkLevel *level = fk_record_copy (level_of (self));
  int index = find_listed (level, record->kind, record->id);
  if (index >= 0)
    g_array_remove_index (list_of (level, record->kind), (guint) index);
  commit (self, level);
}

/* A tile's row. */

/* NULL if it has just gone. */
static const FkGameTile *
listed_tile (FkGameTileRow *row)
{
  const FkLevel *level = editor_around (row) != NULL ? level_of (editor_around (row)) : NULL;
  return level != NULL && fk_row_index (row) < level->game_tiles->len
             ? fk_list_item (level->game_tiles, fk_row_index (row))
             : NULL;
}

static void
draw_tile (FkGameTileRow *row, cairo_t *cr, const FkArea *visible)
{
  FkGameArtEditor *self = editor_around (row);
  if (listed_tile (row) == NULL)
    return;

  FkCell cells[FK_GAME_TILE_LAYERS];
  fk_game_tile_cells (listed_tile (row), cells);
  fk_draw_chequers (cr, 0, 0, visible->width, visible->height);
  for (int i = 0; i < FK_GAME_TILE_LAYERS; i++) {
    const FkTile *tile = fk_document_find (fk_document_of (self), FK_KIND_TILE, fk_cell_tile (cells[i]));
    if (tile == NULL)
      continue;
    g_autoptr (FkPicture) flipped = fk_picture_new (FK_TILE_SIZE, FK_TILE_SIZE);
    FkPixel spare[FK_TILE_PIXELS];
    memcpy (flipped->pixels, fk_tile_pixels (tile, fk_cell_flips (cells[i]), spare), sizeof spare);
    fk_draw_picture (cr, flipped, fk_session_palette (fk_session_of (self)), 0, 0, ZOOM);
  }
}

static void
show_tile_row (FkGameArtEditor *self, FkGameTileRow *row, const FkGameTile *listed)
{
  g_autofree char *title =
      fk_tile_title (fk_document_find (fk_document_of (self), FK_KIND_TILE, listed->tile));
  g_autofree char *name = fk_game_tile_name (fk_document_of (self), listed);
  gtk_widget_queue_draw (fk_describe (row->picture, title, NULL));
  gtk_entry_set_placeholder_text (GTK_ENTRY (row->name), name);
  fk_text_entry_set_value (row->name, listed->name);
  fk_choice_set_value (row->flips, listed->flips);
  gtk_check_button_set_active (row->over, listed->over != 0);
  fk_number_entry_set_value (row->priority, listed->priority);
}

static FkId
tile_to_lie_over (FkGameArtEditor *self)
{
  const GArray *selected = fk_tile_view_selection (self->view);
  if (selected->len > 0)
    return g_array_index (selected, FkId, 0);
  g_autoptr (GError) error = NULL;
  fk_fail (&error, FK_ERROR_INVALID, _ ("First select the tile that is to lie beneath."));
  fk_show_refusal (self, error);
  return 0;
}

static void
edit_tile (FkGameTileRow *row)
{
  FkGameArtEditor *self = editor_around (row);
  if (listed_tile (row) == NULL || self->is_updating)
    return;

  FkLevel *level = fk_record_copy (level_of (self));
  FkGameTile *listed = fk_list_item (level->game_tiles, fk_row_index (row));
  fk_set_text (&listed->name, fk_text_entry_value (row->name));
  g_strstrip (listed->name);
  listed->flips = fk_choice_value (row->flips);
  listed->priority = fk_number_entry_value (row->priority);
  if (gtk_check_button_get_active (row->over) != (listed->over != 0))
    listed->over = listed->over == 0 ? tile_to_lie_over (self) : 0;
  commit (self, level);
}

static void
remove_tile (FkGameTileRow *row)
{
  FkGameArtEditor *self = editor_around (row);
  if (listed_tile (row) == NULL)
    return;
  FkLevel *level = fk_record_copy (level_of (self));
  fk_list_remove (level->game_tiles, &fk_game_tile_schema, fk_row_index (row));
  commit (self, level);
}

static void
fk_game_tile_row_class_init (FkGameTileRowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/game-tile-row.ui");
  gtk_widget_class_bind_template_child (widget, FkGameTileRow, picture);
  gtk_widget_class_bind_template_child (widget, FkGameTileRow, name);
  gtk_widget_class_bind_template_child (widget, FkGameTileRow, flips);
  gtk_widget_class_bind_template_child (widget, FkGameTileRow, over);
  gtk_widget_class_bind_template_child (widget, FkGameTileRow, priority);
  gtk_widget_class_bind_template_callback (widget, draw_tile);
  gtk_widget_class_bind_template_callback (widget, edit_tile);
  gtk_widget_class_bind_template_callback (widget, remove_tile);
}

static void
fk_game_tile_row_init (FkGameTileRow *row)
{
  gtk_widget_init_template (GTK_WIDGET (row));
  fk_number_entry_set_range (row->priority, 0, FK_PRIORITIES - 1);
}

/* The whole. */

static void
show_unlisted (FkGameArtEditor *self)
{
  g_autoptr (GPtrArray) sprites = fk_level_unlisted_sprites (fk_document_of (self), level_of (self));
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = 0; i < sprites->len; i++)
    g_string_append_printf (names, i > 0 ? ", %s" : "%s", fk_edit_name_of (sprites->pdata[i]));
  g_autofree char *text = g_strdup_printf (_ ("Sprites that it has in any case: %s"), names->str);
  gtk_label_set_text (self->unlisted, sprites->len > 0 ? text : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->unlisted), names->str);
}

static void
update (FkGameArtEditor *self)
{
  const FkLevel *level = level_of (self);
  if (level == NULL) {
    fk_edit_dialog_close (self);
    return;
  }
  self->is_updating = TRUE;
  gtk_check_button_set_active (self->listed_only, level->listed_only);
  show_unlisted (self);
  show_records (self, FK_KIND_OBJECT_TYPE, self->type_to_add, _ ("Add a type…"), self->types);
  show_records (self, FK_KIND_SPRITE, self->sprite_to_add, _ ("Add a sprite…"), self->sprites);
  fk_rows_set_count (self->tile_rows, level->game_tiles->len, fk_game_tile_row_get_type ());
  for (guint i = 0; i < level->game_tiles->len; i++)
    show_tile_row (self, fk_rows_get (self->tile_rows, i), fk_list_item (level->game_tiles, i));
  self->is_updating = FALSE;
}

static void
on_listed_only (FkGameArtEditor *self)
{
  if (self->is_updating)
    return;
  FkLevel *level = fk_record_copy (level_of (self));
  level->listed_only = gtk_check_button_get_active (self->listed_only);
  commit (self, level);
}

static void
on_tiles_chosen (FkGameArtEditor *self)
{
  gtk_widget_set_sensitive (self->add_tiles, TRUE);
}

static void
add_tiles (FkGameArtEditor *self)
{
  const GArray *selected = fk_tile_view_selection (self->view);
  FkLevel *level = fk_record_copy (level_of (self));
  for (guint i = 0; i < selected->len; i++)
    ((FkGameTile *) fk_list_append (level->game_tiles, &fk_game_tile_schema))->tile =
        g_array_index (selected, FkId, i);
  commit (self, level);
}

static void
list_records (GtkFilterListModel *listed, FkSession *session, FkKind kind)
{
  g_autoptr (GtkFilter) filter = GTK_FILTER (gtk_custom_filter_new (is_listed, session, NULL));
  g_object_set (listed, "filter", filter, "model", fk_session_records (session, kind, 0), NULL);
}

/* An edit that changes nothing settles too, which puts the controls back. */
static void
fk_game_art_editor_set_up (FkSessionBox *self, FkSession *session)
{
  list_records (FK_GAME_ART_EDITOR (self)->types, session, FK_KIND_OBJECT_TYPE);
  list_records (FK_GAME_ART_EDITOR (self)->sprites, session, FK_KIND_SPRITE);
  fk_session_watch (session, "settled notify::level", G_CALLBACK (update), self);
}

static void
fk_game_art_editor_class_init (FkGameArtEditorClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_game_art_editor_set_up;
  g_type_ensure (FK_TYPE_TILE_VIEW);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/game-art-editor.ui");
  gtk_widget_class_bind_template_child (widget, FkGameArtEditor, listed_only);
  gtk_widget_class_bind_template_child (widget, FkGameArtEditor, unlisted);
  gtk_widget_class_bind_template_child (widget, FkGameArtEditor, type_to_add);
  gtk_widget_class_bind_template_child (widget, FkGameArtEditor, sprite_to_add);
  gtk_widget_class_bind_template_child (widget, FkGameArtEditor, types);
  gtk_widget_class_bind_template_child (widget, FkGameArtEditor, sprites);
  gtk_widget_class_bind_template_child (widget, FkGameArtEditor, view);
  gtk_widget_class_bind_template_child (widget, FkGameArtEditor, add_tiles);
  gtk_widget_class_bind_template_child (widget, FkGameArtEditor, tile_rows);
  gtk_widget_class_bind_template_callback (widget, add_record);
  gtk_widget_class_bind_template_callback (widget, remove_record);
  gtk_widget_class_bind_template_callback (widget, on_listed_only);
  gtk_widget_class_bind_template_callback (widget, on_tiles_chosen);
  gtk_widget_class_bind_template_callback (widget, add_tiles);
}

static void
fk_game_art_editor_init (FkGameArtEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fk_game_art_dialog_open (FkSession *session)
{
  fk_edit_dialog_present (g_object_new (fk_game_art_editor_get_type (), "session", session, NULL),
                          _ ("Game Art"), WIDTH, HEIGHT);
}
