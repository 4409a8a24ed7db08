#include "editor/art/pages.h"
#include "editor/art/surface-editor.h"
#include "editor/art/tile-view.h"
#include "editor/commands.h"
#include "editor/widgets/widgets.h"
#include "model/art/surfaces.h"
#include "model/render/surface-names.h"

typedef enum { SHAPE_BOX, SHAPE_LINE, SHAPE_PROFILE } Shape;

static const FkSurfacePreset fixed_bits[] = {
  { FK_SURFACE_TOP, N_ ("Top") },         { FK_SURFACE_BOTTOM, N_ ("Bottom") },
  { FK_SURFACE_LEFT, N_ ("Left") },       { FK_SURFACE_RIGHT, N_ ("Right") },
  { FK_SURFACE_CEILING, N_ ("Ceiling") }, { FK_SURFACE_ONE_WAY, N_ ("One-way") },
};

enum {
  N_SIDES = 4,
  N_FIXED = G_N_ELEMENTS (fixed_bits),
  N_BITS = N_FIXED + FK_N_FLAGS,
  CHECKS_IN_ROW = 2,
  PRESET_SIZE = FK_TILE_SIZE + 2
};

typedef struct {
  FkPanel panel;
  GtkWidget *controls, *presets;
  GtkWidget *shape, *word, *material, *heights, *caption;
  GtkWidget *bits[N_BITS];
} Page;

static FkSurface
bit_of (int index)
{
  return index < N_FIXED ? fixed_bits[index].surface
                         : (FkSurface) (1 << (FK_SURFACE_FLAGS_SHIFT + index - N_FIXED));
}

static const GArray *
selection (Page *self)
{
  return fk_session_selected_tiles (self->panel.session);
}

static FkSurface
shown_surface (Page *self)
{
  const FkTile *tile = fk_first_selected_tile (self->panel.session);
  return tile != NULL ? (FkSurface) tile->surface : 0;
}

/* The bits in which the selected tiles' words are not all the same. A slope's heights lie where a box has its
 * sides and flags, and are not compared with those. */
static FkSurface
differences (Page *self)
{
  const GArray *tiles = selection (self);
  FkSurface shown = shown_surface (self);
  FkSurface different = 0;
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile =
        fk_document_find (fk_panel_document (self), FK_KIND_TILE, g_array_index (tiles, FkId, i));
    gboolean is_same_kind = fk_surface_is_slope ((FkSurface) tile->surface) == fk_surface_is_slope (shown);
    different |=
        (tile->surface ^ shown) & (is_same_kind ? G_MAXUINT16 : FK_SURFACE_SLOPE | FK_SURFACE_MATERIAL);
  }
  return different;
}

static const char *
nth_name (GStrv names, guint index)
{
  return index < g_strv_length (names) ? names[index] : "";
}

static void
show_materials (Page *self, FkSurface surface, gboolean mixed)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (guint i = 0; i < FK_N_MATERIALS; i++) {
    const char *name = nth_name (fk_document_project (fk_panel_document (self))->materials, i);
    g_ptr_array_add (labels, *name != '\0' ? g_strdup (name) : g_strdup_printf (_ ("material %u"), i));
  }
  if (mixed)
    g_ptr_array_add (labels, g_strdup (_ ("mixed")));
  fk_choice_show (self->material, (const char *const *) labels->pdata,
                  mixed ? FK_N_MATERIALS : (guint) fk_surface_material (surface));
}

/* A flag is offered once it has a name. */
static void
show_bits (Page *self, FkSurface surface, FkSurface different)
{
  for (int i = 0; i < N_BITS; i++) {
    gboolean of_slopes = i >= N_SIDES && i < N_FIXED;
    gboolean offered = of_slopes == fk_surface_is_slope (surface);
    if (i >= N_FIXED) {
      const char *name =
          nth_name (fk_document_project (fk_panel_document (self))->flags, (guint) (i - N_FIXED));
      g_autofree char *label = *name != '\0' ? g_strdup (name) : g_strdup_printf (_ ("flag %d"), i - N_FIXED);
      gtk_label_set_text (GTK_LABEL (gtk_check_button_get_child (GTK_CHECK_BUTTON (self->bits[i]))), label);
      fk_describe (self->bits[i], label, NULL);
      offered &= *name != '\0' || (surface & bit_of (i)) != 0;
    }
    gtk_widget_set_visible (self->bits[i], offered);
    gtk_check_button_set_inconsistent (GTK_CHECK_BUTTON (self->bits[i]), (different & bit_of (i)) != 0);
    fk_show_number (self->bits[i], surface & ~different & bit_of (i));
  }
}

static void
show_caption (Page *self, FkSurface surface, gboolean mixed)
{
  guint n = selection (self)->len;
  g_autofree char *word =
      mixed ? g_strdup (_ ("mixed")) : fk_surface_describe (fk_panel_document (self), surface);
  g_autofree char *caption = g_strdup_printf (ngettext ("%u tile: %s", "%u tiles: %s", n), n, word);
  gtk_label_set_text (GTK_LABEL (self->caption),
                      n > 0 ? caption : _ ("Select tiles below to give them a surface."));
}

static void
show (Page *self)
{
  FkSurface surface = shown_surface (self);
  FkSurface different = differences (self);
  Shape shape = fk_surface_is_profile (surface) ? SHAPE_PROFILE
                : fk_surface_is_slope (surface) ? SHAPE_LINE
                                                : SHAPE_BOX;
  gtk_widget_set_sensitive (self->controls, selection (self)->len > 0);
  gtk_widget_set_sensitive (self->presets, selection (self)->len > 0);

  g_autofree char *word = g_strdup_printf ("$%04X", surface);
  fk_show_text (self->word, different == 0 ? word : "");
  fk_show_number (self->shape, (int) shape);
  gtk_widget_set_visible (self->heights, shape == SHAPE_LINE);
  fk_show_number (fk_nth_child (self->heights, 0), fk_surface_left (surface));
  fk_show_number (fk_nth_child (self->heights, 1), fk_surface_right (surface));
  show_materials (self, surface, (different & FK_SURFACE_MATERIAL) != 0);
  show_bits (self, surface, different);
  show_caption (self, surface, different != 0);
}

static void
on_shape (Page *self, const FkValue *value)
{
  if (selection (self)->len == 0)
    return;
  int heights[FK_TILE_SIZE];
  fk_selected_heights (self->panel.session, heights);
  if (value->number == SHAPE_BOX)
    fk_surfaces_assign_shape (fk_panel_document (self), selection (self), FK_SURFACE_SOLID);
  else if (value->number == SHAPE_LINE)
    fk_surfaces_assign_line (fk_panel_document (self), selection (self), heights[0],
                             heights[FK_TILE_SIZE - 1]);
  else
    fk_surfaces_assign_profile (fk_panel_document (self), selection (self), heights, &self->panel.error);
}

static void
on_word (Page *self, const FkValue *value)
{
  FkSurface surface = 0;
  if (fk_surface_parse_hex (value->text, &surface, &self->panel.error))
    fk_surfaces_assign (fk_panel_document (self), selection (self), surface, &self->panel.error);
}

static void
on_height (Page *self, const FkValue *value)
{
  int heights[] = { fk_surface_left (shown_surface (self)), fk_surface_right (shown_surface (self)) };
  heights[value->tag] = value->number;
  fk_surfaces_assign_line (fk_panel_document (self), selection (self), heights[0], heights[1]);
}

static void
on_material (Page *self, const FkValue *value)
{
  if (value->number < FK_N_MATERIALS)
    fk_surfaces_assign_bits (fk_panel_document (self), selection (self), FK_SURFACE_MATERIAL,
                             (FkSurface) (value->number << FK_SURFACE_MATERIAL_SHIFT));
}

static void
on_bit (Page *self, const FkValue *value)
{
  fk_surfaces_assign_bits (fk_panel_document (self), selection (self), (FkSurface) value->tag,
                           value->number ? (FkSurface) value->tag : 0);
}

static void
on_preset (Page *self, const FkValue *value)
{
  fk_surfaces_assign_shape (fk_panel_document (self), selection (self), (FkSurface) value->tag);
}

static void
draw_preset (GtkDrawingArea *icon, cairo_t *cr, int width, int height, gpointer data)
{
  static const FkProfiles none;
  FkSurface surface = ((const FkSurfacePreset *) data)->surface;
  fk_fill_area (cr, (FkArea){ 0, 0, width, height },
                surface & FK_FLAG_WATER && !fk_surface_is_slope (surface) ? 0x1c5aa8 : 0x18181c, 1);
  cairo_translate (cr, 1, 1);
  if (fk_surface_is_slope (surface) || (surface & FK_SURFACE_SOLID) == FK_SURFACE_SOLID)
    for (int x = 0; x < FK_TILE_SIZE; x++) {
      int tall = fk_surface_height (&none, surface, x);
      fk_fill_area (cr, (FkArea){ x, surface & FK_SURFACE_CEILING ? 0 : FK_TILE_SIZE - tall, 1, tall },
                    fk_material_colour (fk_surface_material (surface)), 0.5);
    }
  if (!fk_surface_is_slope (surface) && surface & FK_FLAG_LADDER) {
    for (int rung = 0; rung < 4; rung++)
      fk_fill_area (cr, (FkArea){ 4, 2 + 4 * rung, 8, 1 }, 0xe0b060, 1);
    fk_fill_area (cr, (FkArea){ 4, 0, 1, FK_TILE_SIZE }, 0xe0b060, 1);
    fk_fill_area (cr, (FkArea){ 11, 0, 1, FK_TILE_SIZE }, 0xe0b060, 1);
  }
  fk_draw_wireframe (cr, &none, fk_surface_is_slope (surface) ? surface : surface & ~FK_SURFACE_FLAGS, 0, 0,
                     1);
}

static GtkWidget *
build_presets (Page *self)
{
  GtkWidget *presets = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                     "max-children-per-line", 32, "homogeneous", TRUE, NULL);
  gtk_widget_add_css_class (presets, "presets");
  for (const FkSurfacePreset *preset = fk_surface_presets; preset->label != NULL; preset++) {
    GtkWidget *icon =
        g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PRESET_SIZE, "content-height", PRESET_SIZE,
                      "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_preset, (gpointer) preset, NULL);
    GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "child", icon, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    fk_describe (FK_BIND (self, button, on_preset, preset->surface), _ (preset->label), NULL);
    gtk_flow_box_append (GTK_FLOW_BOX (presets), button);
    gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  }
  return presets;
}

static GtkWidget *
build_bits (Page *self)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  for (int i = 0; i < N_BITS; i++) {
    GtkWidget *label = fk_caption ();
    self->bits[i] =
        FK_BIND (self, g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, NULL), on_bit, bit_of (i));
    if (i < N_FIXED) {
      gtk_label_set_text (GTK_LABEL (label), _ (fixed_bits[i].label));
      fk_describe (self->bits[i], _ (fixed_bits[i].label), NULL);
    }
    if (i < N_SIDES)
      gtk_widget_set_tooltip_text (self->bits[i], _ ("Whether this side blocks"));
    gtk_grid_attach (GTK_GRID (grid), self->bits[i], i % CHECKS_IN_ROW, i / CHECKS_IN_ROW, 1, 1);
  }
  return grid;
}

static GtkWidget *
build_controls (Page *self)
{
  static const char *const shapes[] = { N_ ("Box"), N_ ("Line"), N_ ("Profile"), NULL };
  FkSession *session = self->panel.session;
  GtkWidget *guess_button = fk_command_button (session, "guess-surfaces");
  gtk_button_set_label (GTK_BUTTON (guess_button), _ ("Guess"));
  self->shape = FK_BIND (self, fk_describe (fk_choice (shapes), _ ("Shape"), NULL), on_shape, 0);
  self->word = FK_BIND (self, fk_entry (_ ("Surface word"), 6), on_word, 0);
  self->material = FK_BIND (self, fk_drop_down (_ ("Material")), on_material, 0);
  self->heights = fk_row (FK_BIND (self, fk_spin (_ ("Left height"), 0, FK_TILE_SIZE), on_height, 0),
                          FK_BIND (self, fk_spin (_ ("Right height"), 0, FK_TILE_SIZE), on_height, 1), NULL);
  for (int i = 0; i < 2; i++)
    g_object_set (fk_nth_child (self->heights, i), "width-chars", 2, "hexpand", TRUE, NULL);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->word), _ ("mixed"));
  gtk_widget_set_hexpand (self->shape, TRUE);
  gtk_widget_set_hexpand (self->material, TRUE);
  return fk_column (fk_row (self->shape, self->word, NULL),
                    fk_row (self->material, fk_command_button (session, "name-surfaces"), guess_button, NULL),
                    self->heights, build_bits (self), NULL);
}

static gboolean
has_selection (const FkCall *call)
{
  return fk_first_selected_tile (call->session) != NULL;
}

static void
guess (const FkCall *call)
{
  FkDocument *document = fk_session_document (call->session);
  const GArray *tiles = fk_session_selected_tiles (call->session);
  fk_surfaces_guess (document, tiles,
                     fk_surfaces_likely_background (document, tiles, fk_session_level (call->session)));
}

static void
open_names (const FkCall *call)
{
  fk_surface_names_open (call->session);
}

GtkWidget *
fk_surfaces_page_new (FkSession *session)
{
  static const FkCommand commands[] = {
    { "guess-surfaces", N_ ("_Guess Surfaces from the Art"), NULL, guess, has_selection },
    { "name-surfaces", N_ ("Name Materia_ls and Flags…"), NULL, open_names,
      .icon = "document-edit-symbolic" },
  };
  static const FkPanelClass class = { sizeof (Page), FK_WATCH_TILE_LOOKS " edited::project",
                                      FK_PANEL_FUNC (show) };
  static const FkTileViewOptions options = { .shows_surfaces = TRUE };
  fk_commands_add (session, FK_MENU_TILES, commands, G_N_ELEMENTS (commands), NULL);

  Page *self = fk_panel_new (&class, session);
  self->controls = build_controls (self);
  self->presets = build_presets (self);
  self->caption = fk_caption ();
  GtkWidget *top = fk_column (fk_row (fk_surface_editor_new (session), self->controls, NULL), self->presets,
                              self->caption, NULL);
  gtk_widget_add_css_class (fk_panel_add (self, top), "padded");
  fk_panel_add (self,
                fk_tile_view_widget (fk_tile_view_new (self, &options, _ ("Tiles with their surfaces"))));
  return fk_scroller (self->panel.root);
}
