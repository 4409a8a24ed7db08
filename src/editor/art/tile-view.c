#include "editor/art/tile-view.h"

#include <glib/gi18n.h>

#include "editor/art/tile-display.h"
#include "editor/art/tile-sections.h"
#include "editor/commands.h"
#include "editor/controls.h"
#include "model/art/tiles.h"
#include "model/art/uses.h"
#include "model/paint/stamp.h"
#include "model/render/surface-names.h"

enum { USUAL_ZOOM = 2, MOST_ZOOM = 6, ROWS_AT_LANDMARK = 5 };

struct _FkTileView {
  FkSessionBox parent;
  FkPictureArea *area;
  GtkWidget *empty;
  GtkPopover *menu;
  int wanted_zoom;
  gboolean own_selection, shows_surfaces, own_sheets_only, reordering;

  FkTileSections sections;
  int width;               /* that they were laid out for */
  GHashTable *level_tiles; /* as when the level was chosen, so that painting moves no sheet */

  GArray *selection;    /* if it has its own */
  GHashTable *selected; /* the selection as a set */
  FkId landmark, revealed;
  guint kept; /* how much of the selection stood before this drag */
  gboolean is_moving;
  FkPoint pointer;
};

G_DEFINE_FINAL_TYPE (FkTileView, fk_tile_view, FK_TYPE_SESSION_BOX)

enum {
  PROP_LABEL = 1,
  PROP_GESTURE,
  PROP_ZOOM,
  PROP_OWN_SELECTION,
  PROP_SHOWS_SURFACES,
  PROP_OWN_SHEETS_ONLY,
  PROP_REORDERING
};
enum { CHOSEN, ACTIVATE, DRAW_TILE, DRAG_TILE, N_SIGNALS };
static guint signals[N_SIGNALS];

const GArray *
fk_tile_view_selection (FkTileView *self)
{
  return self->own_selection ? self->selection : fk_session_selected_tiles (fk_session_of (self));
}

static FkId
first_selected (FkTileView *self)
{
  const GArray *selection = fk_tile_view_selection (self);
  return selection->len > 0 ? g_array_index (selection, FkId, 0) : 0;
}

static gboolean
is_selected (const FkTileView *self, FkId tile)
{
  return g_hash_table_contains (self->selected, GUINT_TO_POINTER (tile));
}

static FkId
tile_at (const FkTileView *self, FkPoint at)
{
  return fk_sections_tile (&self->sections, fk_sections_place_at (&self->sections, at));
}

static int
zoom_of (const FkTileView *self)
{
  return self->sections.cell_size / FK_TILE_SIZE;
}

/* Layout. */

static void
lay_out_at (FkTileView *self, int zoom)
{
  FkTileSections *sections = &self->sections;
  g_array_unref (sections->list);
  sections->cell_size = zoom * FK_TILE_SIZE;
  sections->list =
      fk_tile_layout (fk_document_of (self), !self->reordering, MAX (1, self->width / sections->cell_size));
  sections->has_headings = sections->list->len > 1;

  guint n_own = fk_tile_layout_put_first (sections->list, self->level_tiles);
  if (self->own_sheets_only && n_own > 0)
    fk_tile_layout_keep (sections->list, n_own, self->selected);
}

static void
lay_out (FkTileView *self)
{
  const GArray *selection = fk_tile_view_selection (self);
  g_hash_table_remove_all (self->selected);
  for (guint i = 0; i < selection->len; i++)
    g_hash_table_add (self->selected, GUINT_TO_POINTER (g_array_index (selection, FkId, i)));

  self->width = gtk_widget_get_width (GTK_WIDGET (self->area));
  lay_out_at (self, self->wanted_zoom != 0 ? self->wanted_zoom : USUAL_ZOOM);
  if (self->wanted_zoom == 0 && fk_sections_size (&self->sections).x > self->width)
    lay_out_at (self, 1);
  FkPoint size = fk_sections_size (&self->sections);
  fk_picture_area_set_content_size (self->area, size.x, size.y);

  FkTilePlace place;
  FkId wanted = self->landmark != 0 ? self->landmark : first_selected (self);
  if (self->width > 0 && self->revealed != wanted && fk_sections_find (&self->sections, wanted, &place)) {
    FkArea area = fk_sections_area (&self->sections, place);
    area.height *= self->landmark != 0 ? ROWS_AT_LANDMARK : 1;
    fk_picture_area_reveal (self->area, area);
    self->revealed = wanted;
  }
}

static void
on_resize (FkTileView *self)
{
  if (self->width != gtk_widget_get_width (GTK_WIDGET (self->area)))
    lay_out (self);
}

static void
update (FkTileView *self)
{
  lay_out (self);
  gtk_widget_set_visible (self->empty, self->sections.list->len == 0);
}

static void
find_level_tiles (FkTileView *self)
{
  const FkLevel *level = fk_session_level (fk_session_of (self));
  g_hash_table_remove_all (self->level_tiles);
  if (level != NULL)
    fk_level_collect_tiles (fk_document_of (self), level, self->level_tiles);
  lay_out (self);
}

/* Drawing. */

static void
draw_tile (FkTileView *self, cairo_t *cr, const FkProfiles *profiles, const FkTile *tile, FkArea area)
{
  fk_draw_chequers (cr, area.x, area.y, area.width, area.height);
  fk_draw_picture (cr, tile->picture, fk_session_palette (fk_session_of (self)), area.x, area.y,
                   zoom_of (self));
  if (profiles != NULL) {
    fk_fill_area (cr, area, 0x000000, 0.35);
    fk_draw_wireframe (cr, profiles, (FkSurface) tile->surface, area.x, area.y, zoom_of (self));
  }
  if (tile->animation->len > 0)
    fk_draw_animation_badge (cr, area);
  g_signal_emit (self, signals[DRAW_TILE], 0, cr, tile->record.id, &area);
  if (is_selected (self, tile->record.id))
    fk_fill_area (cr, area, FK_SELECTION_COLOUR, 0.3);
}

/* Adds to the path those sides of a selected tile that are the selection's edge. */
static void
trace_selection (FkTileView *self, cairo_t *cr, FkTilePlace place)
{
  static const FkPoint sides[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  if (!is_selected (self, fk_sections_tile (&self->sections, place)))
    return;
  FkArea area = fk_sections_area (&self->sections, place);
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++) {
    FkPoint side = sides[i];
    FkTilePlace beside = { place.section, { place.cell.x + side.x, place.cell.y + side.y } };
    if (is_selected (self, fk_sections_tile (&self->sections, beside)))
      continue;
    cairo_move_to (cr, area.x + (side.x > 0) * area.width, area.y + (side.y > 0) * area.height);
    cairo_rel_line_to (cr, ABS (side.y) * area.width, ABS (side.x) * area.height);
  }
}

static void
draw_section (FkTileView *self, cairo_t *cr, const FkProfiles *profiles, guint section, FkArea visible)
{
  FkDocument *document = fk_document_of (self);
  const FkTileSections *sections = &self->sections;
  const FkSheet *sheet = fk_document_find (document, FK_KIND_SHEET,
                                           g_array_index (sections->list, FkTileSection, section).sheet);
  if (sections->has_headings)
    fk_draw_label (self, cr, visible.x + 2, fk_sections_top (sections, section) - FK_TILE_HEADING_HEIGHT + 1,
                   sheet != NULL ? sheet->name : _ ("Other tiles"));

  FkArea cells =
      fk_sections_cells_between (sections, section, (FkPoint){ visible.x, visible.y },
                                 (FkPoint){ visible.x + visible.width, visible.y + visible.height });
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++) {
      FkTilePlace place = { section, { x, y } };
      const FkTile *tile = fk_document_find (document, FK_KIND_TILE, fk_sections_tile (sections, place));
      if (tile != NULL)
        draw_tile (self, cr, profiles, tile, fk_sections_area (sections, place));
    }

  for (int i = 0; i < cells.width * cells.height; i++)
    trace_selection (self, cr,
                     (FkTilePlace){ section, { cells.x + i % cells.width, cells.y + i / cells.width } });
  fk_stroke_outlined (cr, FK_HIGHLIGHT_COLOUR, 2);
}

/* The tile before which a move would drop the selection. */
static FkTilePlace
drop_place (const FkTileView *self)
{
  FkPoint ahead = { self->pointer.x + self->sections.cell_size / 2, self->pointer.y };
  FkPoint cell = fk_sections_place_at (&self->sections, ahead).cell;
  int columns = fk_sections_grid (&self->sections, 0)->width;
  int index = MAX (cell.y, 0) * columns + CLAMP (cell.x, 0, columns);
  return (FkTilePlace){ 0, { index % columns, index / columns } };
}

static void
draw (FkTileView *self, cairo_t *cr, const FkArea *visible)
{
  FkProfiles profiles;
  gboolean wired = self->shows_surfaces || fk_session_wireframe (fk_session_of (self)) != FK_WIREFRAME_OFF;
  if (wired)
    fk_profiles_init (&profiles, fk_document_of (self));
  for (guint section = 0; section < self->sections.list->len; section++)
    draw_section (self, cr, wired ? &profiles : NULL, section, *visible);

  if (self->is_moving && self->sections.list->len > 0) {
    FkArea area = fk_sections_area (&self->sections, drop_place (self));
    fk_draw_border (cr, (FkArea){ area.x - 2, area.y, 4, area.height }, 0xffffff);
  }
}

/* Input. */

/* Keeps the first `kept` of the selection, and adds the block to them. */
static void
select_block (FkTileView *self, const FkGrid *block, guint kept)
{
  const GArray *before = fk_tile_view_selection (self);
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (FkId));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  kept = MIN (kept, before->len);
  for (guint i = 0; i < kept + (guint) (block->width * block->height); i++) {
    FkId tile = i < kept ? g_array_index (before, FkId, i) : block->cells[i - kept];
    if (tile != 0 && g_hash_table_add (seen, GUINT_TO_POINTER (tile)))
      g_array_append_val (tiles, tile);
  }

  if (self->own_selection) {
    g_array_unref (self->selection);
    self->selection = g_steal_pointer (&tiles);
    lay_out (self);
    return;
  }
  fk_session_select_tiles (fk_session_of (self), (const FkId *) tiles->data, tiles->len);
  g_autoptr (FkGrid) in_a_row = fk_grid_new ((int) tiles->len, 1);
  for (guint i = 0; i < tiles->len; i++)
    in_a_row->cells[i] = g_array_index (tiles, FkId, i);
  /* The ground tool sends the designer to the surfaces for what it lacks, and waits. */
  gboolean keeps_ground =
      self->shows_surfaces && g_str_equal (fk_session_tool (fk_session_of (self)), "ground");
  if (tiles->len > 0)
    fk_session_set_stamp (fk_session_of (self), kept > 0 ? in_a_row : block);
  if (keeps_ground)
    fk_session_set_tool (fk_session_of (self), "ground");
}

static void
drag_block (FkTileView *self, const FkDrag *drag)
{
  guint section = fk_sections_place_at (&self->sections, drag->start).section;
  FkArea cells = fk_sections_cells_between (&self->sections, section, drag->start, drag->at);
  if (drag->phase == FK_DRAG_BEGIN)
    self->kept = drag->control || drag->shift ? fk_tile_view_selection (self)->len : 0;
  if (cells.width == 0)
    return;

  g_autoptr (FkGrid) block = fk_grid_crop (fk_sections_grid (&self->sections, section), cells);
  if (fk_stamp_is_empty (block))
    return;
  self->landmark = 0;
  select_block (self, block, self->kept);
  self->revealed = first_selected (self);
  if (drag->phase == FK_DRAG_END)
    g_signal_emit (self, signals[CHOSEN], 0, block);
}

static void
select_if_outside_selection (FkTileView *self, const FkDrag *drag)
{
  if (drag->phase == FK_DRAG_BEGIN && !is_selected (self, tile_at (self, drag->start)))
    drag_block (self, drag);
}

static void
drag_to_reorder (FkTileView *self, const FkDrag *drag)
{
  select_if_outside_selection (self, drag);
  self->pointer = drag->at;
  if (drag->phase == FK_DRAG_END && self->is_moving)
    fk_tiles_move (fk_document_of (self), fk_tile_view_selection (self),
                   fk_sections_tile (&self->sections, drop_place (self)));
  self->is_moving = drag->phase == FK_DRAG_MOVE && tile_at (self, drag->at) != tile_at (self, drag->start);
}

static void
open_menu (FkTileView *self, const FkDrag *drag)
{
  select_if_outside_selection (self, drag);
  if (drag->phase != FK_DRAG_END || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (self->menu == NULL) {
    GMenu *tiles = fk_commands_menu (fk_session_of (self), FK_MENU_TILES);
    self->menu = GTK_POPOVER (gtk_popover_menu_new_from_model (G_MENU_MODEL (tiles)));
    gtk_widget_set_parent (GTK_WIDGET (self->menu), GTK_WIDGET (self));
  }
  FkArea visible = fk_picture_area_visible (self->area);
  gtk_popover_set_pointing_to (self->menu,
                               &(GdkRectangle){ drag->at.x - visible.x, drag->at.y - visible.y, 1, 1 });
  gtk_popover_popup (self->menu);
}

static void
on_drag (FkTileView *self, const FkDrag *drag)
{
  if (self->sections.list->len == 0)
    return;
  FkArea area = fk_sections_area (&self->sections, fk_sections_place_at (&self->sections, drag->at));
  FkPoint pixel = fk_point_divide ((FkPoint){ drag->at.x - area.x, drag->at.y - area.y }, zoom_of (self));
  gboolean is_taken = FALSE;
  g_signal_emit (self, signals[DRAG_TILE], 0, drag, tile_at (self, drag->at), &pixel, &is_taken);
  if (is_taken)
    return;

  if (drag->secondary && !self->own_selection)
    open_menu (self, drag);
  else if (self->reordering && !drag->control && !drag->shift)
    drag_to_reorder (self, drag);
  else
    drag_block (self, drag);
}

/* Steps over the gaps in a sheet. */
static void
on_move_cursor (FkTileView *self, int right, int down)
{
  FkTilePlace place = { 0, { -right, -down } };
  if (self->sections.list->len == 0)
    return;
  fk_sections_find (&self->sections, first_selected (self), &place);
  const FkGrid *grid = fk_sections_grid (&self->sections, place.section);
  for (int steps = MAX (grid->width, grid->height); steps > 0; steps--) {
    place.cell = (FkPoint){ place.cell.x + right, place.cell.y + down };
    if (fk_sections_tile (&self->sections, place) != 0) {
      g_autoptr (FkGrid) block = fk_grid_crop (grid, (FkArea){ place.cell.x, place.cell.y, 1, 1 });
      select_block (self, block, 0);
      g_signal_emit (self, signals[CHOSEN], 0, block);
      return;
    }
  }
}

static char *
describe (FkTileView *self, const FkPoint *at)
{
  const FkTile *tile = fk_document_find (fk_document_of (self), FK_KIND_TILE, tile_at (self, *at));
  if (tile == NULL)
    return NULL;
  g_autofree char *title = fk_tile_title (tile);
  g_autofree char *surface = fk_surface_describe (fk_document_of (self), (FkSurface) tile->surface);
  return g_strjoin ("\n", title, surface, NULL);
}

static void
on_activate (FkTileView *self)
{
  if (first_selected (self) != 0)
    g_signal_emit (self, signals[ACTIVATE], 0);
}

void
fk_tile_view_zoom (FkTileView *self, int by)
{
  g_object_set (self, "zoom", CLAMP (zoom_of (self) + by, 1, MOST_ZOOM), NULL);
}

void
fk_tile_view_reveal (FkTileView *self, FkId tile)
{
  self->landmark = tile;
  lay_out (self);
}

/* The class. */

static void
fk_tile_view_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch_while_mapped (session, "notify::level edited::sheet", G_CALLBACK (find_level_tiles), self);
  fk_session_watch_while_mapped (session,
                                 FK_WATCH_COLOURS
                                 " edited::tile edited::sheet edited::profile edited::terrain "
                                 "notify::selected-tiles notify::wireframe",
                                 G_CALLBACK (update), self);
}

static void
fk_tile_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  FkTileView *self = FK_TILE_VIEW (object);
  if (id == PROP_LABEL)
    fk_set_accessible_name (GTK_WIDGET (self->area), g_value_get_string (value));
  else if (id == PROP_GESTURE)
    g_object_set_property (G_OBJECT (self->area), "gesture", value);
  else if (id == PROP_ZOOM)
    self->wanted_zoom = g_value_get_int (value);
  else if (id == PROP_OWN_SELECTION)
    self->own_selection = g_value_get_boolean (value);
  else if (id == PROP_SHOWS_SURFACES)
    self->shows_surfaces = g_value_get_boolean (value);
  else if (id == PROP_OWN_SHEETS_ONLY)
    self->own_sheets_only = g_value_get_boolean (value);
  else
    self->reordering = g_value_get_boolean (value);

  self->revealed = 0;
  if (fk_session_of (self) != NULL)
    find_level_tiles (self);
}

static void
fk_tile_view_finalize (GObject *object)
{
  FkTileView *self = FK_TILE_VIEW (object);
  g_array_unref (self->sections.list);
  g_array_unref (self->selection);
  g_hash_table_unref (self->selected);
  g_hash_table_unref (self->level_tiles);
  G_OBJECT_CLASS (fk_tile_view_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *class)
{
  GParamSpec *properties[] = {
    g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE),
    g_param_spec_string ("gesture", NULL, NULL, NULL, G_PARAM_WRITABLE),
    g_param_spec_int ("zoom", NULL, NULL, 0, MOST_ZOOM, 0, G_PARAM_WRITABLE),
    g_param_spec_boolean ("own-selection", NULL, NULL, FALSE, G_PARAM_WRITABLE),
    g_param_spec_boolean ("shows-surfaces", NULL, NULL, FALSE, G_PARAM_WRITABLE),
    g_param_spec_boolean ("own-sheets-only", NULL, NULL, FALSE, G_PARAM_WRITABLE),
    g_param_spec_boolean ("reordering", NULL, NULL, FALSE, G_PARAM_WRITABLE),
  };
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    g_object_class_install_property (class, PROP_LABEL + i, properties[i]);
}

static void
install_signals (GType type)
{
  signals[CHOSEN] =
      g_signal_new ("chosen", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[ACTIVATE] = g_signal_new ("activate", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[DRAW_TILE] = g_signal_new ("draw-tile", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                     3, G_TYPE_POINTER, G_TYPE_UINT, G_TYPE_POINTER);
  signals[DRAG_TILE] =
      g_signal_new ("drag-tile", type, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL, NULL,
                    G_TYPE_BOOLEAN, 3, G_TYPE_POINTER, G_TYPE_UINT, G_TYPE_POINTER);
}

static void
fk_tile_view_class_init (FkTileViewClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->set_property = fk_tile_view_set_property;
  G_OBJECT_CLASS (class)->finalize = fk_tile_view_finalize;
  FK_SESSION_BOX_CLASS (class)->set_up = fk_tile_view_set_up;
  install_properties (G_OBJECT_CLASS (class));
  install_signals (FK_TYPE_TILE_VIEW);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/tile-view.ui");
  gtk_widget_class_bind_template_child (widget, FkTileView, area);
  gtk_widget_class_bind_template_child (widget, FkTileView, empty);
  gtk_widget_class_bind_template_callback (widget, draw);
  gtk_widget_class_bind_template_callback (widget, describe);
  gtk_widget_class_bind_template_callback (widget, on_resize);
  gtk_widget_class_bind_template_callback (widget, on_drag);
  gtk_widget_class_bind_template_callback (widget, on_move_cursor);
  gtk_widget_class_bind_template_callback (widget, on_activate);
  gtk_widget_class_bind_template_callback (widget, fk_tile_view_zoom);
}

static void
fk_tile_view_init (FkTileView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sections = (FkTileSections){ g_array_new (FALSE, FALSE, sizeof (FkTileSection)), FK_TILE_SIZE };
  self->selection = g_array_new (FALSE, FALSE, sizeof (FkId));
  self->selected = g_hash_table_new (NULL, NULL);
  self->level_tiles = g_hash_table_new (NULL, NULL);
}
