#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/art/surface-editor.h"
#include "editor/art/tile-display.h"
#include "editor/art/tile-view.h"
#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/icon-button.h"
#include "editor/widgets/number-entry.h"
#include "editor/widgets/text-entry.h"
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

struct _FkSurfacesPage {
  FkSessionBox parent;
  GtkWidget *controls, *heights;
  FkChoice *shape, *material;
  FkTextEntry *word;
  FkNumberEntry *left, *right;
  GtkGrid *bit_grid;
  GtkFlowBox *presets;
  GtkLabel *caption;

  GtkCheckButton *bits[N_BITS];
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (FkSurfacesPage, fk_surfaces_page, FK_TYPE_SESSION_BOX)

static FkSurface
bit_of (int index)
{
  return index < N_FIXED ? fixed_bits[index].surface
                         : (FkSurface) (1 << (FK_SURFACE_FLAGS_SHIFT + index - N_FIXED));
}

static const GArray *
selection (FkSurfacesPage *self)
{
  return fk_session_selected_tiles (fk_session_of (self));
}

static FkSurface
shown_surface (FkSurfacesPage *self)
{
  const FkTile *tile = fk_first_selected_tile (fk_session_of (self));
  return tile != NULL ? (FkSurface) tile->surface : 0;
}

/* The bits in which the selected tiles' words are not all the same. A slope's heights lie where a box has its
 * sides and flags, and are not compared with those. */
static FkSurface
differences (FkSurfacesPage *self)
{
  const GArray *tiles = selection (self);
  FkSurface shown = shown_surface (self);
  FkSurface different = 0;
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile =
        fk_document_find (fk_document_of (self), FK_KIND_TILE, g_array_index (tiles, FkId, i));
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
show_materials (FkSurfacesPage *self, FkSurface surface, gboolean mixed)
{
  fk_choice_clear (self->material);
  for (guint i = 0; i < FK_N_MATERIALS; i++) {
    const char *name = nth_name (fk_document_project (fk_document_of (self))->materials, i);
    g_autofree char *number = g_strdup_printf (_ ("material %u"), i);
    fk_choice_add (self->material, (int) i, *name != '\0' ? name : number);
  }
  if (mixed)
    fk_choice_add (self->material, FK_N_MATERIALS, _ ("mixed"));
  fk_choice_set_value (self->material, mixed ? FK_N_MATERIALS : fk_surface_material (surface));
}

static void
name_bit (GtkCheckButton *check, const char *name)
{
  gtk_label_set_text (GTK_LABEL (gtk_check_button_get_child (check)), name);
  fk_describe (GTK_WIDGET (check), name, NULL);
}

/* A flag is offered once it has a name. */
static void
show_bits (FkSurfacesPage *self, FkSurface surface, FkSurface different)
{
  self->is_updating = TRUE;
  for (int i = 0; i < N_BITS; i++) {
    gboolean of_slopes = i >= N_SIDES && i < N_FIXED;
    gboolean offered = of_slopes == fk_surface_is_slope (surface);
    if (i >= N_FIXED) {
      const char *name = nth_name (fk_document_project (fk_document_of (self))->flags, (guint) (i - N_FIXED));
      g_autofree char *number = g_strdup_printf (_ ("flag %d"), i - N_FIXED);
      name_bit (self->bits[i], *name != '\0' ? name : number);
      offered &= *name != '\0' || (surface & bit_of (i)) != 0;
    }
    g_object_set (self->bits[i], "visible", offered, "inconsistent", (different & bit_of (i)) != 0, "active",
                  (surface & ~different & bit_of (i)) != 0, NULL);
  }
  self->is_updating = FALSE;
}

static void
show_caption (FkSurfacesPage *self, FkSurface surface, gboolean mixed)
{
  guint n = selection (self)->len;
  g_autofree char *word =
      mixed ? g_strdup (_ ("mixed")) : fk_surface_describe (fk_document_of (self), surface);
  g_autofree char *caption = g_strdup_printf (ngettext ("%u tile: %s", "%u tiles: %s", n), n, word);
  gtk_label_set_text (self->caption, n > 0 ? caption : _ ("Select tiles below to give them a surface."));
}

static void
update (FkSurfacesPage *self)
{
  FkSurface surface = shown_surface (self);
  FkSurface different = differences (self);
  Shape shape = fk_surface_is_profile (surface) ? SHAPE_PROFILE
                : fk_surface_is_slope (surface) ? SHAPE_LINE
                                                : SHAPE_BOX;
  gtk_widget_set_sensitive (self->controls, selection (self)->len > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->presets), selection (self)->len > 0);

  g_autofree char *word = g_strdup_printf ("$%04X", surface);
  fk_text_entry_set_value (self->word, different == 0 ? word : "");
  fk_choice_set_value (self->shape, (int) shape);
  gtk_widget_set_visible (self->heights, shape == SHAPE_LINE);
  fk_number_entry_set_value (self->left, fk_surface_left (surface));
  fk_number_entry_set_value (self->right, fk_surface_right (surface));
  show_materials (self, surface, (different & FK_SURFACE_MATERIAL) != 0);
  show_bits (self, surface, different);
  show_caption (self, surface, different != 0);
}

static void
on_shape (FkSurfacesPage *self)
{
  if (selection (self)->len == 0)
    return;
  g_autoptr (GError) error = NULL;
  int heights[FK_TILE_SIZE];
  fk_selected_heights (fk_session_of (self), heights);
  if (fk_choice_value (self->shape) == SHAPE_BOX)
    fk_surfaces_assign_shape (fk_document_of (self), selection (self), FK_SURFACE_SOLID);
  else if (fk_choice_value (self->shape) == SHAPE_LINE)
    fk_surfaces_assign_line (fk_document_of (self), selection (self), heights[0], heights[FK_TILE_SIZE - 1]);
  else
    fk_surfaces_assign_profile (fk_document_of (self), selection (self), heights, &error);
  fk_show_refusal (self, error);
  update (self);
}

static void
on_word (FkSurfacesPage *self)
{
  g_autoptr (GError) error = NULL;
  FkSurface surface = 0;
  if (fk_surface_parse_hex (fk_text_entry_value (self->word), &surface, &error))
    fk_surfaces_assign (fk_document_of (self), selection (self), surface, &error);
  fk_show_refusal (self, error);
  update (self);
}

static void
on_height (FkSurfacesPage *self)
{
  fk_surfaces_assign_line (fk_document_of (self), selection (self), fk_number_entry_value (self->left),
                           fk_number_entry_value (self->right));
}

static void
on_material (FkSurfacesPage *self)
{
  int material = fk_choice_value (self->material);
  if (material < FK_N_MATERIALS)
    fk_surfaces_assign_bits (fk_document_of (self), selection (self), FK_SURFACE_MATERIAL,
                             (FkSurface) (material << FK_SURFACE_MATERIAL_SHIFT));
}

static void
on_bit (FkSurfacesPage *self, GtkCheckButton *check)
{
  for (int i = 0; i < N_BITS && !self->is_updating; i++)
    if (check == self->bits[i])
      fk_surfaces_assign_bits (fk_document_of (self), selection (self), bit_of (i),
                               gtk_check_button_get_active (check) ? bit_of (i) : 0);
}

static void
use_preset (GtkWidget *page, const char *action, GVariant *surface)
{
  fk_surfaces_assign_shape (fk_document_of (page), selection (FK_SURFACES_PAGE (page)),
                            g_variant_get_uint16 (surface));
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

static void
add_preset (FkSurfacesPage *self, const FkSurfacePreset *preset)
{
  GtkDrawingArea *icon =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PRESET_SIZE, "content-height", PRESET_SIZE,
                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func (icon, draw_preset, (gpointer) preset, NULL);
  GtkWidget *button = g_object_new (FK_TYPE_ICON_BUTTON, "child", icon, "action-target",
                                    g_variant_new_uint16 (preset->surface), "action-name",
                                    "surfaces.use-preset", "tooltip-text", _ (preset->label), NULL);
  gtk_flow_box_append (self->presets, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
add_bit (FkSurfacesPage *self, int index)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "hexpand", TRUE, "max-width-chars", 1, NULL);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, NULL);
  self->bits[index] = GTK_CHECK_BUTTON (check);
  if (index < N_FIXED)
    name_bit (self->bits[index], _ (fixed_bits[index].label));
  if (index < N_SIDES)
    gtk_widget_set_tooltip_text (check, _ ("Whether this side blocks"));
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_bit), self);
  gtk_grid_attach (self->bit_grid, check, index % CHECKS_IN_ROW, index / CHECKS_IN_ROW, 1, 1);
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

static void
fk_surfaces_page_set_up (FkSessionBox *self, FkSession *session)
{
  static const FkCommand commands[] = {
    { "guess-surfaces", N_ ("_Guess Surfaces from the Art"), NULL, guess, has_selection },
    { "name-surfaces", N_ ("Name Materia_ls and Flags…"), NULL, open_names,
      .icon = "document-edit-symbolic" },
  };
  fk_commands_add (session, FK_MENU_TILES, commands, G_N_ELEMENTS (commands), NULL);
  fk_session_watch_while_mapped (session, "edited::tile edited::project notify::selected-tiles",
                                 G_CALLBACK (update), self);
}

static void
fk_surfaces_page_class_init (FkSurfacesPageClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_surfaces_page_set_up;
  g_type_ensure (FK_TYPE_SURFACE_EDITOR);
  g_type_ensure (FK_TYPE_TILE_VIEW);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/surfaces-page.ui");
  gtk_widget_class_bind_template_child (widget, FkSurfacesPage, controls);
  gtk_widget_class_bind_template_child (widget, FkSurfacesPage, heights);
  gtk_widget_class_bind_template_child (widget, FkSurfacesPage, shape);
  gtk_widget_class_bind_template_child (widget, FkSurfacesPage, material);
  gtk_widget_class_bind_template_child (widget, FkSurfacesPage, word);
  gtk_widget_class_bind_template_child (widget, FkSurfacesPage, left);
  gtk_widget_class_bind_template_child (widget, FkSurfacesPage, right);
  gtk_widget_class_bind_template_child (widget, FkSurfacesPage, bit_grid);
  gtk_widget_class_bind_template_child (widget, FkSurfacesPage, presets);
  gtk_widget_class_bind_template_child (widget, FkSurfacesPage, caption);
  gtk_widget_class_bind_template_callback (widget, on_shape);
  gtk_widget_class_bind_template_callback (widget, on_word);
  gtk_widget_class_bind_template_callback (widget, on_height);
  gtk_widget_class_bind_template_callback (widget, on_material);
  gtk_widget_class_install_action (widget, "surfaces.use-preset", "q", use_preset);
}

static void
fk_surfaces_page_init (FkSurfacesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const FkSurfacePreset *preset = fk_surface_presets; preset->label != NULL; preset++)
    add_preset (self, preset);
  for (int i = 0; i < N_BITS; i++)
    add_bit (self, i);
}
