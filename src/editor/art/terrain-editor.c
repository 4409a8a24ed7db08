/* A dialog for terrain sets: their terrains on the left, and on the right the tiles to mark with them. */
#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/art/tile-view.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/text-entry.h"
#include "model/art/edit.h"
#include "model/art/terrains.h"

enum { WIDTH = 1040, HEIGHT = 620 };

G_DECLARE_FINAL_TYPE (FkTerrainEditor, fk_terrain_editor, FK, TERRAIN_EDITOR, FkSessionBox)

struct _FkTerrainEditor {
  FkSessionBox parent;
  FkChoice *sets;
  GtkWidget *delete_set, *details;
  GtkBox *terrains;
  GtkCheckButton *patches;
  FkTileView *view;
  FkId shown_set;
};

G_DEFINE_FINAL_TYPE (FkTerrainEditor, fk_terrain_editor, FK_TYPE_SESSION_BOX)

G_DECLARE_FINAL_TYPE (FkTerrainRow, fk_terrain_row, FK, TERRAIN_ROW, GtkBox)

struct _FkTerrainRow {
  GtkBox parent;
  GtkToggleButton *chosen;
  FkTextEntry *name;
};

G_DEFINE_FINAL_TYPE (FkTerrainRow, fk_terrain_row, GTK_TYPE_BOX)

static const FkTerrain *
set_of (FkTerrainEditor *self)
{
  return fk_session_terrain_set (fk_session_of (self));
}

/* Hues a golden angle apart, so that neighbours in the list differ most. */
static FkColour
terrain_colour (int terrain)
{
  float red = 0;
  float green = 0;
  float blue = 0;
  gtk_hsv_to_rgb ((float) ((terrain - 1) * 137 % 360) / 360, 0.85F, 1, &red, &green, &blue);
  return (FkColour) (red * 255) << 16 | (FkColour) (green * 255) << 8 | (FkColour) (blue * 255);
}

static void
update (FkTerrainEditor *self)
{
  const FkTerrain *set = set_of (self);
  FkId id = set != NULL ? set->record.id : 0;
  fk_choice_clear (self->sets);
  fk_choice_add_records (self->sets, fk_document_of (self), FK_KIND_TERRAIN);
  if (set == NULL)
    fk_choice_add (self->sets, 0, _ ("No sets yet"));
  fk_choice_set_value (self->sets, (int) id);
  gtk_widget_set_sensitive (self->details, set != NULL);
  gtk_widget_set_sensitive (self->delete_set, set != NULL);

  if (id != self->shown_set && set != NULL && set->tiles->len > 0)
    fk_tile_view_reveal (self->view, g_array_index (set->tiles, FkTerrainTile, set->tiles->len - 1).tile);
  self->shown_set = id;

  guint n_terrains = set != NULL ? g_strv_length (set->terrains) : 0;
  fk_rows_set_count (self->terrains, n_terrains, fk_terrain_row_get_type ());
  for (guint i = 0; i < n_terrains; i++) {
    FkTerrainRow *row = fk_rows_get (self->terrains, i);
    gtk_toggle_button_set_active (row->chosen, fk_session_terrain (fk_session_of (self)) == (int) i + 1);
    fk_text_entry_set_value (row->name, set->terrains[i]);
  }
}

/* A terrain's row. */

static FkTerrainEditor *
editor_of (FkTerrainRow *row)
{
  return FK_TERRAIN_EDITOR (gtk_widget_get_ancestor (GTK_WIDGET (row), fk_terrain_editor_get_type ()));
}

/* 0 if it has just gone. */
static int
terrain_of (FkTerrainRow *row)
{
  const FkTerrain *set = set_of (editor_of (row));
  return set != NULL && fk_row_index (row) < g_strv_length (set->terrains) ? (int) fk_row_index (row) + 1 : 0;
}

static void
draw_swatch (FkTerrainRow *row, cairo_t *cr, const FkArea *visible)
{
  fk_fill_area (cr, *visible, terrain_colour ((int) fk_row_index (row) + 1), 1);
}

static void
choose_terrain (FkTerrainRow *row)
{
  FkTerrainEditor *self = editor_of (row);
  if (terrain_of (row) != 0)
    fk_session_set_terrain (fk_session_of (self), set_of (self)->record.id, terrain_of (row));
  gtk_toggle_button_set_active (row->chosen, TRUE);
}

static void
rename_terrain (FkTerrainRow *row)
{
  FkTerrainEditor *self = editor_of (row);
  if (terrain_of (row) != 0)
    fk_terrains_rename (fk_document_of (self), set_of (self)->record.id, terrain_of (row),
                        fk_text_entry_value (row->name));
}

static void
remove_terrain (FkTerrainRow *row)
{
  FkTerrainEditor *self = editor_of (row);
  if (terrain_of (row) != 0)
    fk_terrains_remove (fk_document_of (self), set_of (self)->record.id, terrain_of (row));
}

static void
fk_terrain_row_class_init (FkTerrainRowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/terrain-row.ui");
  gtk_widget_class_bind_template_child (widget, FkTerrainRow, chosen);
  gtk_widget_class_bind_template_child (widget, FkTerrainRow, name);
  gtk_widget_class_bind_template_callback (widget, draw_swatch);
  gtk_widget_class_bind_template_callback (widget, choose_terrain);
  gtk_widget_class_bind_template_callback (widget, rename_terrain);
  gtk_widget_class_bind_template_callback (widget, remove_terrain);
}

static void
fk_terrain_row_init (FkTerrainRow *row)
{
  gtk_widget_init_template (GTK_WIDGET (row));
}

/* Marking tiles. */

static void
draw_marks (FkTerrainEditor *self, cairo_t *cr, FkId tile, const FkArea *area)
{
  const FkTerrain *set = set_of (self);
  int zoom = area->width / FK_TILE_SIZE;
  for (guint i = 0; set != NULL && i < set->tiles->len; i++) {
    const FkTerrainTile *marks = fk_list_item (set->tiles, i);
    for (int pixel = 0; marks->tile == tile && pixel < FK_TILE_SIZE * FK_TILE_SIZE; pixel++) {
      FkPoint at = { pixel % FK_TILE_SIZE, pixel / FK_TILE_SIZE };
      guint point = (guint) fk_terrain_point_at (set->match, at.x, at.y);
      if (point < marks->points->len && g_array_index (marks->points, int, point) != 0)
        fk_fill_area (cr, (FkArea){ area->x + at.x * zoom, area->y + at.y * zoom, zoom, zoom },
                      terrain_colour (g_array_index (marks->points, int, point)), 0.55);
    }
  }
  fk_fill_area (cr, (FkArea){ area->x, area->y, area->width, 1 }, 0x000000, 0.4);
  fk_fill_area (cr, (FkArea){ area->x, area->y, 1, area->height }, 0x000000, 0.4);
}

static gboolean
mark_point (FkTerrainEditor *self, const FkDrag *drag, FkId tile, const FkPoint *pixel)
{
  const FkTerrain *set = set_of (self);
  if (set != NULL && !drag->secondary && gtk_check_button_get_active (self->patches))
    return FALSE;
  int point = set != NULL ? fk_terrain_point_at (set->match, pixel->x, pixel->y) : -1;
  if (point >= 0)
    fk_terrains_mark (fk_document_of (self), set->record.id, tile, point,
                      drag->secondary ? 0 : fk_session_terrain (fk_session_of (self)));
  return TRUE;
}

static void
mark_patch (FkTerrainEditor *self, const FkGrid *block)
{
  if (set_of (self) != NULL)
    fk_terrains_mark_patch (fk_document_of (self), set_of (self)->record.id, block,
                            fk_session_terrain (fk_session_of (self)));
}

/* The sets. */

static void
choose_set (FkTerrainEditor *self)
{
  fk_session_set_terrain (fk_session_of (self), (FkId) fk_choice_value (self->sets), 1);
}

static void
add_set (FkTerrainEditor *self)
{
  fk_session_set_terrain (fk_session_of (self),
                          fk_terrains_add_set (fk_document_of (self), FK_TERRAIN_CORNERS), 1);
}

static void
delete_set (FkTerrainEditor *self)
{
  if (set_of (self) != NULL)
    fk_edit_remove (fk_document_of (self), _ ("Delete Terrain Set"), FK_KIND_TERRAIN,
                    set_of (self)->record.id);
}

static gboolean
on_commit (FkTerrainEditor *self, const FkTerrain *set, const char *field)
{
  if (!g_str_equal (field, "match"))
    return FALSE;
  fk_terrains_set_match (fk_document_of (self), set->record.id, (FkTerrainMatch) set->match);
  return TRUE;
}

static void
add_terrain (FkTerrainEditor *self)
{
  g_autoptr (GError) error = NULL;
  if (set_of (self) != NULL && fk_terrains_add (fk_document_of (self), set_of (self)->record.id, &error))
    fk_session_set_terrain (fk_session_of (self), set_of (self)->record.id,
                            (int) g_strv_length (set_of (self)->terrains));
  fk_show_refusal (self, error);
}

static void
fk_terrain_editor_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch (session, "settled notify::terrain-set notify::terrain", G_CALLBACK (update), self);
}

static void
fk_terrain_editor_class_init (FkTerrainEditorClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_terrain_editor_set_up;
  g_type_ensure (FK_TYPE_TILE_VIEW);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/terrain-editor.ui");
  gtk_widget_class_bind_template_child (widget, FkTerrainEditor, sets);
  gtk_widget_class_bind_template_child (widget, FkTerrainEditor, delete_set);
  gtk_widget_class_bind_template_child (widget, FkTerrainEditor, details);
  gtk_widget_class_bind_template_child (widget, FkTerrainEditor, terrains);
  gtk_widget_class_bind_template_child (widget, FkTerrainEditor, patches);
  gtk_widget_class_bind_template_child (widget, FkTerrainEditor, view);
  gtk_widget_class_bind_template_callback (widget, draw_marks);
  gtk_widget_class_bind_template_callback (widget, mark_point);
  gtk_widget_class_bind_template_callback (widget, mark_patch);
  gtk_widget_class_bind_template_callback (widget, choose_set);
  gtk_widget_class_bind_template_callback (widget, add_set);
  gtk_widget_class_bind_template_callback (widget, delete_set);
  gtk_widget_class_bind_template_callback (widget, on_commit);
  gtk_widget_class_bind_template_callback (widget, add_terrain);
}

static void
fk_terrain_editor_init (FkTerrainEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fk_terrain_editor_open (FkSession *session)
{
  fk_edit_dialog_present (g_object_new (fk_terrain_editor_get_type (), "session", session, NULL),
                          _ ("Terrain Sets"), WIDTH, HEIGHT);
}
