/* A dialog for terrain sets: their terrains on the left, and on the right the tiles to mark with them. */
#include "editor/art/pages.h"
#include "editor/art/tile-view.h"
#include "editor/widgets/widgets.h"
#include "model/art/edit.h"
#include "model/art/terrains.h"

enum { WIDTH = 1040, HEIGHT = 620, SIDE_WIDTH = 260, SWATCH = 14 };
enum { ROW_CHOICE, ROW_NAME };

typedef struct {
  FkPanel panel;
  FkTileView *view;
  FkId shown_set;
  GtkWidget *sets, *delete_set, *details, *name, *match, *terrains, *patches;
} Editor;

static const FkTerrain *
set_of (Editor *self)
{
  return fk_session_terrain_set (self->panel.session);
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
draw_marks (gpointer editor, cairo_t *cr, FkId tile, FkArea area)
{
  const FkTerrain *set = set_of (editor);
  int zoom = area.width / FK_TILE_SIZE;
  for (guint i = 0; set != NULL && i < set->tiles->len; i++) {
    const FkTerrainTile *marks = fk_list_item (set->tiles, i);
    for (int pixel = 0; marks->tile == tile && pixel < FK_TILE_SIZE * FK_TILE_SIZE; pixel++) {
      FkPoint at = { pixel % FK_TILE_SIZE, pixel / FK_TILE_SIZE };
      guint point = (guint) fk_terrain_point_at (set->match, at.x, at.y);
      if (point < marks->points->len && g_array_index (marks->points, int, point) != 0)
        fk_fill_area (cr, (FkArea){ area.x + at.x * zoom, area.y + at.y * zoom, zoom, zoom },
                      terrain_colour (g_array_index (marks->points, int, point)), 0.55);
    }
  }
  fk_fill_area (cr, (FkArea){ area.x, area.y, area.width, 1 }, 0x000000, 0.4);
  fk_fill_area (cr, (FkArea){ area.x, area.y, 1, area.height }, 0x000000, 0.4);
}

static gboolean
mark_point (gpointer editor, const FkDrag *drag, FkId tile, FkPoint pixel)
{
  Editor *self = editor;
  const FkTerrain *set = set_of (self);
  if (set != NULL && !drag->secondary && gtk_check_button_get_active (GTK_CHECK_BUTTON (self->patches)))
    return FALSE;
  int point = set != NULL ? fk_terrain_point_at (set->match, pixel.x, pixel.y) : -1;
  if (point >= 0)
    fk_terrains_mark (fk_panel_document (self), set->record.id, tile, point,
                      drag->secondary ? 0 : fk_session_terrain (self->panel.session));
  return TRUE;
}

static void
mark_patch (gpointer editor, const FkGrid *block)
{
  Editor *self = editor;
  if (set_of (self) != NULL)
    fk_terrains_mark_patch (fk_panel_document (self), set_of (self)->record.id, block,
                            fk_session_terrain (self->panel.session));
}

static gboolean
has_terrain (Editor *self, int terrain)
{
  return set_of (self) != NULL && (guint) terrain <= g_strv_length (set_of (self)->terrains);
}

static void
on_choose (Editor *self, const FkValue *value)
{
  if (has_terrain (self, value->tag))
    fk_session_set_terrain (self->panel.session, set_of (self)->record.id, value->tag);
}

static void
on_rename (Editor *self, const FkValue *value)
{
  if (has_terrain (self, value->tag))
    fk_terrains_rename (fk_panel_document (self), set_of (self)->record.id, value->tag, value->text);
}

static void
on_remove (Editor *self, const FkValue *value)
{
  if (has_terrain (self, value->tag))
    fk_terrains_remove (fk_panel_document (self), set_of (self)->record.id, value->tag);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer terrain)
{
  fk_fill_area (cr, (FkArea){ 0, 0, width, height }, terrain_colour (GPOINTER_TO_INT (terrain)), 1);
}

static GtkWidget *
make_row (gpointer self, int index)
{
  int terrain = index + 1;
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH, "content-height", SWATCH,
                                    "valign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GINT_TO_POINTER (terrain), NULL);
  GtkWidget *choice = fk_describe (g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", swatch, NULL),
                                   _ ("Mark with This Terrain"), NULL);
  GtkWidget *name = fk_entry (_ ("Terrain name"), 8);
  gtk_widget_set_hexpand (name, TRUE);
  return fk_row (
      FK_BIND (self, choice, on_choose, terrain), FK_BIND (self, name, on_rename, terrain),
      FK_BIND (self, fk_icon_button ("list-remove-symbolic", _ ("Remove Terrain"), NULL), on_remove, terrain),
      NULL);
}

static void
show (Editor *self)
{
  const FkTerrain *set = set_of (self);
  guint n_terrains = set != NULL ? g_strv_length (set->terrains) : 0;
  fk_choice_show_records (self->sets, fk_panel_document (self), FK_KIND_TERRAIN,
                          set == NULL ? _ ("No sets yet") : NULL, set != NULL ? set->record.id : 0);
  gtk_widget_set_sensitive (self->details, set != NULL);
  gtk_widget_set_sensitive (self->delete_set, set != NULL);
  fk_show_text (self->name, set != NULL ? set->name : "");
  fk_show_number (self->match, set != NULL ? set->match : 0);

  if (set != NULL && set->record.id != self->shown_set && set->tiles->len > 0)
    fk_tile_view_reveal (self->view, g_array_index (set->tiles, FkTerrainTile, set->tiles->len - 1).tile);
  self->shown_set = set != NULL ? set->record.id : 0;

  fk_rows_resize (self->terrains, n_terrains, make_row, self);
  for (int i = 0; i < (int) n_terrains; i++) {
    GtkWidget *row = fk_nth_child (self->terrains, i);
    fk_show_number (fk_nth_child (row, ROW_CHOICE), fk_session_terrain (self->panel.session) == i + 1);
    fk_show_text (fk_nth_child (row, ROW_NAME), set->terrains[i]);
  }
}

static void
on_set (Editor *self, const FkValue *value)
{
  fk_session_set_terrain (self->panel.session,
                          fk_choice_get_record (self->sets, fk_panel_document (self), FK_KIND_TERRAIN), 1);
}

static void
on_add_set (Editor *self, const FkValue *value)
{
  fk_session_set_terrain (self->panel.session,
                          fk_terrains_add_set (fk_panel_document (self), FK_TERRAIN_CORNERS), 1);
}

typedef enum { SET_DELETE, SET_NAME, SET_MATCH, SET_ADD_TERRAIN } SetEdit;

static void
on_set_edit (Editor *self, const FkValue *value)
{
  FkDocument *document = fk_panel_document (self);
  if (set_of (self) == NULL)
    return;
  FkId set = set_of (self)->record.id;
  if (value->tag == SET_DELETE)
    fk_edit_remove (document, _ ("Delete Terrain Set"), FK_KIND_TERRAIN, set);
  else if (value->tag == SET_NAME)
    fk_edit_rename (document, FK_KIND_TERRAIN, set, value->text);
  else if (value->tag == SET_MATCH)
    fk_terrains_set_match (document, set, (FkTerrainMatch) value->number);
  else if (fk_terrains_add (document, set, &self->panel.error))
    fk_session_set_terrain (self->panel.session, set, (int) g_strv_length (set_of (self)->terrains));
}

static GtkWidget *
build_details (Editor *self)
{
  static const char *const matches[] = { N_ ("Corners"), N_ ("Edges"), N_ ("Corners and edges"), NULL };
  GtkWidget *form = fk_form_new ();
  self->name =
      fk_form_add (form, _ ("_Name"), FK_BIND (self, fk_entry (_ ("Name"), 8), on_set_edit, SET_NAME),
                   _ ("The set's name"));
  self->match = fk_form_add (form, _ ("_Match"), FK_BIND (self, fk_choice (matches), on_set_edit, SET_MATCH),
                             _ ("Corners suit ground and water, and edges suit paths and pipes"));
  self->terrains = fk_column (NULL);
  self->patches = fk_check_box (_ ("Mark whole patches"),
                                _ ("Drag over a block, such as 3×3 tiles, that draws a patch with its rim"));
  GtkWidget *add = fk_text_button (_ ("_Add Terrain"), _ ("Another kind of ground that these tiles show"));
  return fk_column (
      form, fk_heading (_ ("Terrains")),
      fk_scroller (fk_column (self->terrains, FK_BIND (self, add, on_set_edit, SET_ADD_TERRAIN), NULL)),
      self->patches,
      fk_hint (_ ("Paint the parts of each tile that show the terrain. The right button clears them.")),
      NULL);
}

void
fk_terrain_editor_open (FkSession *session)
{
  static const FkPanelClass class = { sizeof (Editor), "edited::terrain notify::terrain-set notify::terrain",
                                      FK_PANEL_FUNC (show) };
  static const FkTileViewOptions options = {
    .own_selection = TRUE,
    .zoom = 3,
    .decorate = draw_marks,
    .point = mark_point,
    .chosen = mark_patch,
    .gesture = N_ ("Mark Terrain"),
  };
  Editor *self = fk_panel_new (&class, session);
  self->sets = FK_BIND (self, fk_drop_down (_ ("Terrain set")), on_set, 0);
  self->delete_set = FK_BIND (self, fk_icon_button ("user-trash-symbolic", _ ("Delete Terrain Set"), NULL),
                              on_set_edit, SET_DELETE);
  self->details = build_details (self);
  gtk_widget_set_hexpand (self->sets, TRUE);

  GtkWidget *add =
      FK_BIND (self, fk_icon_button ("list-add-symbolic", _ ("New Terrain Set"), NULL), on_add_set, 0);
  GtkWidget *side = fk_column (fk_row (self->sets, add, self->delete_set, NULL), self->details, NULL);
  g_object_set (side, "width-request", SIDE_WIDTH, "hexpand", FALSE, NULL);
  self->view = fk_tile_view_new (self, &options, _ ("Tiles to mark"));
  gtk_box_set_spacing (GTK_BOX (fk_panel_add (self, fk_row (side, fk_tile_view_widget (self->view), NULL))),
                       2 * FK_SPACING);
  fk_panel_present (self, _ ("Terrain Sets"), WIDTH, HEIGHT);
}
