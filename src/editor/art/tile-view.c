#include "editor/art/tile-view.h"

#include "editor/commands.h"
#include "editor/widgets/widgets.h"
#include "model/art/layout.h"
#include "model/art/tiles.h"
#include "model/paint/stamp.h"
#include "model/render/surface-names.h"

enum { HEADING_HEIGHT = 18, USUAL_ZOOM = 2, MOST_ZOOM = 6, LEAST_HEIGHT = 64 };

/* A cell of one of the sections. */
typedef struct {
  guint section;
  FkPoint cell;
} Place;

struct FkTileView {
  FkPanel panel;
  FkBoardFuncs funcs;
  gpointer owner;
  const FkTileViewOptions *options;
  FkBoard *board;
  GtkWidget *menu;

  GArray *sections; /* FkTileSection */
  int wanted_zoom, zoom;
  gboolean reordering;

  GArray *own_selection;
  GHashTable *selected;
  FkId landmark, revealed;
  guint kept; /* how much of the selection stood before this drag */
  gboolean is_moving;
  FkPoint pointer;
};

static const FkGrid *
grid_of (const FkTileView *self, guint section)
{
  return g_array_index (self->sections, FkTileSection, section).grid;
}

static int
cell_size (const FkTileView *self)
{
  return self->zoom * FK_TILE_SIZE;
}

static int
heading_height (const FkTileView *self)
{
  return self->sections->len > 1 ? HEADING_HEIGHT : 0;
}

/* Where the section's first row is drawn. */
static int
section_top (const FkTileView *self, guint section)
{
  int top = heading_height (self);
  for (guint i = 0; i < section; i++)
    top += grid_of (self, i)->height * cell_size (self) + heading_height (self);
  return top;
}

static FkArea
area_of (const FkTileView *self, Place place)
{
  int size = cell_size (self);
  return (FkArea){ place.cell.x * size, section_top (self, place.section) + place.cell.y * size, size, size };
}

static Place
place_in_section (const FkTileView *self, guint section, FkPoint at)
{
  return (Place){ section,
                  fk_point_divide ((FkPoint){ at.x, at.y - section_top (self, section) }, cell_size (self)) };
}

static Place
place_at (const FkTileView *self, FkPoint at)
{
  guint section = 0;
  while (section + 1 < self->sections->len && at.y >= section_top (self, section + 1))
    section++;
  return place_in_section (self, section, at);
}

static FkId
tile_in (const FkTileView *self, Place place)
{
  if (place.section >= self->sections->len)
    return 0;
  const FkGrid *grid = grid_of (self, place.section);
  gboolean inside =
      fk_area_contains ((FkArea){ 0, 0, grid->width, grid->height }, place.cell.x, place.cell.y);
  return inside ? FK_CELL_AT (grid, place.cell.x, place.cell.y) : 0;
}

static gboolean
find_tile (const FkTileView *self, FkId tile, Place *place)
{
  for (guint section = 0; tile != 0 && section < self->sections->len; section++) {
    const FkGrid *grid = grid_of (self, section);
    for (int i = 0; i < grid->width * grid->height; i++)
      if (grid->cells[i] == tile) {
        *place = (Place){ section, { i % grid->width, i / grid->width } };
        return TRUE;
      }
  }
  return FALSE;
}

const GArray *
fk_tile_view_selection (FkTileView *self)
{
  return self->options->own_selection ? self->own_selection : fk_session_selected_tiles (self->panel.session);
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

/* Returns the width of the widest section, in tiles. */
static int
lay_out (FkTileView *self, int zoom)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self->board));
  self->zoom = zoom;
  g_clear_pointer (&self->sections, g_array_unref);
  self->sections =
      fk_tile_layout (fk_panel_document (self), !self->reordering, MAX (1, width / cell_size (self)));
  int widest = 0;
  for (guint i = 0; i < self->sections->len; i++)
    widest = MAX (widest, grid_of (self, i)->width);
  return widest;
}

static void
show (FkTileView *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self->board));
  int widest = lay_out (self, self->wanted_zoom != 0 ? self->wanted_zoom : USUAL_ZOOM);
  if (self->wanted_zoom == 0 && widest * cell_size (self) > width)
    widest = lay_out (self, 1);
  fk_board_set_size (self->board, widest * cell_size (self),
                     section_top (self, self->sections->len) - heading_height (self));

  const GArray *selection = fk_tile_view_selection (self);
  g_hash_table_remove_all (self->selected);
  for (guint i = 0; i < selection->len; i++)
    g_hash_table_add (self->selected, GUINT_TO_POINTER (g_array_index (selection, FkId, i)));

  Place place;
  FkId wanted = self->landmark != 0 ? self->landmark : first_selected (self);
  if (width > 0 && self->revealed != wanted && find_tile (self, wanted, &place)) {
    fk_board_reveal (self->board, area_of (self, place));
    self->revealed = wanted;
  }
}

static void
draw_tile (FkTileView *self, cairo_t *cr, const FkProfiles *profiles, const FkTile *tile, FkArea area)
{
  fk_draw_chequers (cr, area.x, area.y, area.width, area.height);
  fk_draw_picture (cr, tile->picture, fk_session_palette (self->panel.session), area.x, area.y, self->zoom);
  if (profiles != NULL) {
    fk_fill_area (cr, area, 0x000000, 0.35);
    fk_draw_wireframe (cr, profiles, (FkSurface) tile->surface, area.x, area.y, self->zoom);
  }
  if (tile->animation->len > 0)
    fk_draw_animation_badge (cr, area);
  if (self->options->decorate != NULL)
    self->options->decorate (self->owner, cr, tile->record.id, area);
  if (is_selected (self, tile->record.id))
    fk_fill_area (cr, area, FK_SELECTION_COLOUR, 0.3);
}

/* Adds to the path those sides of a selected tile that are the selection's edge. */
static void
trace_selection (FkTileView *self, cairo_t *cr, Place place)
{
  static const FkPoint sides[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  FkArea area = area_of (self, place);
  for (gsize i = 0; is_selected (self, tile_in (self, place)) && i < G_N_ELEMENTS (sides); i++) {
    FkPoint side = sides[i];
    if (is_selected (
            self, tile_in (self, (Place){ place.section, { place.cell.x + side.x, place.cell.y + side.y } })))
      continue;
    cairo_move_to (cr, area.x + (side.x > 0) * area.width, area.y + (side.y > 0) * area.height);
    cairo_rel_line_to (cr, ABS (side.y) * area.width, ABS (side.x) * area.height);
  }
}

static void
draw_section (FkTileView *self, cairo_t *cr, const FkProfiles *profiles, guint section, FkArea visible)
{
  const FkSheet *sheet = fk_document_find (fk_panel_document (self), FK_KIND_SHEET,
                                           g_array_index (self->sections, FkTileSection, section).sheet);
  if (heading_height (self) > 0)
    fk_board_write (self->board, cr, visible.x + 2, section_top (self, section) - HEADING_HEIGHT + 1,
                    sheet != NULL ? sheet->name : _ ("Other tiles"));

  FkPoint first = place_in_section (self, section, (FkPoint){ visible.x, visible.y }).cell;
  FkPoint last =
      place_in_section (self, section, (FkPoint){ visible.x + visible.width, visible.y + visible.height })
          .cell;
  FkArea cells =
      fk_area_intersect (fk_area_between (first, last),
                         (FkArea){ 0, 0, grid_of (self, section)->width, grid_of (self, section)->height });
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++) {
      Place place = { section, { x, y } };
      const FkTile *tile = fk_document_find (fk_panel_document (self), FK_KIND_TILE, tile_in (self, place));
      if (tile != NULL)
        draw_tile (self, cr, profiles, tile, area_of (self, place));
    }

  for (int i = 0; i < cells.width * cells.height; i++)
    trace_selection (self, cr, (Place){ section, { cells.x + i % cells.width, cells.y + i / cells.width } });
  fk_stroke_outlined (cr, FK_HIGHLIGHT_COLOUR, 2);
}

/* The tile before which a move would drop the selection. */
static Place
drop_place (const FkTileView *self)
{
  Place place = place_at (self, (FkPoint){ self->pointer.x + cell_size (self) / 2, self->pointer.y });
  int columns = grid_of (self, 0)->width;
  int index = MAX (place.cell.y, 0) * columns + CLAMP (place.cell.x, 0, columns);
  return (Place){ 0, { index % columns, index / columns } };
}

static void
draw (gpointer panel, cairo_t *cr, FkArea visible)
{
  FkTileView *self = panel;
  FkProfiles profiles;
  gboolean wired =
      self->options->shows_surfaces || fk_session_wireframe (self->panel.session) != FK_WIREFRAME_OFF;
  if (wired)
    fk_profiles_init (&profiles, fk_panel_document (self));
  for (guint section = 0; section < self->sections->len; section++)
    draw_section (self, cr, wired ? &profiles : NULL, section, visible);

  if (self->sections->len == 0) {
    fk_board_write (self->board, cr, FK_SPACING, FK_SPACING,
                    _ ("No tiles yet. Import a tile sheet, or add a tile."));
  } else if (self->is_moving) {
    FkArea area = area_of (self, drop_place (self));
    fk_draw_border (cr, (FkArea){ area.x - 2, area.y, 4, area.height }, 0xffffff);
  }
}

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

  if (self->options->own_selection) {
    g_array_unref (self->own_selection);
    self->own_selection = g_steal_pointer (&tiles);
    return;
  }
  fk_session_select_tiles (self->panel.session, (const FkId *) tiles->data, tiles->len);
  g_autoptr (FkGrid) in_a_row = fk_grid_new ((int) tiles->len, 1);
  for (guint i = 0; i < tiles->len; i++)
    in_a_row->cells[i] = g_array_index (tiles, FkId, i);
  /* The ground tool sends the designer to the surfaces for what it lacks, and waits. */
  gboolean keeps_ground =
      self->options->shows_surfaces && g_str_equal (fk_session_tool (self->panel.session), "ground");
  if (tiles->len > 0)
    fk_session_set_stamp (self->panel.session, kept > 0 ? in_a_row : block);
  if (keeps_ground)
    fk_session_set_tool (self->panel.session, "ground");
}

static void
drag_block (FkTileView *self, const FkDrag *drag)
{
  Place from = place_at (self, drag->start);
  const FkGrid *grid = grid_of (self, from.section);
  FkArea cells =
      fk_area_intersect (fk_area_between (from.cell, place_in_section (self, from.section, drag->at).cell),
                         (FkArea){ 0, 0, grid->width, grid->height });
  if (drag->phase == FK_DRAG_BEGIN)
    self->kept = drag->control || drag->shift ? fk_tile_view_selection (self)->len : 0;
  if (cells.width == 0)
    return;

  g_autoptr (FkGrid) block = fk_grid_crop (grid, cells);
  if (fk_stamp_is_empty (block))
    return;
  select_block (self, block, self->kept);
  self->landmark = 0;
  self->revealed = first_selected (self);
  if (drag->phase == FK_DRAG_END && self->options->chosen != NULL)
    self->options->chosen (self->owner, block);
}

static void
drag_to_reorder (FkTileView *self, const FkDrag *drag)
{
  if (drag->phase == FK_DRAG_BEGIN && !is_selected (self, tile_in (self, place_at (self, drag->start))))
    drag_block (self, drag);
  self->pointer = drag->at;
  if (drag->phase == FK_DRAG_END && self->is_moving)
    fk_tiles_move (fk_panel_document (self), fk_tile_view_selection (self),
                   tile_in (self, drop_place (self)));
  self->is_moving =
      drag->phase == FK_DRAG_MOVE
      && tile_in (self, place_at (self, drag->at)) != tile_in (self, place_at (self, drag->start));
}

static void
open_menu (FkTileView *self, const FkDrag *drag)
{
  if (drag->phase == FK_DRAG_BEGIN && !is_selected (self, tile_in (self, place_at (self, drag->start))))
    drag_block (self, drag);
  if (drag->phase != FK_DRAG_END)
    return;

  if (self->menu == NULL) {
    self->menu = gtk_popover_menu_new_from_model (
        G_MENU_MODEL (fk_commands_menu (self->panel.session, FK_MENU_TILES)));
    gtk_widget_set_parent (self->menu, self->panel.root);
  }
  GtkScrollable *board = GTK_SCROLLABLE (self->board);
  GdkRectangle pointer = {
    drag->at.x - (int) gtk_adjustment_get_value (gtk_scrollable_get_hadjustment (board)),
    drag->at.y - (int) gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (board)), 1, 1
  };
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &pointer);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
on_drag (gpointer panel, const FkDrag *drag)
{
  FkTileView *self = panel;
  if (self->sections->len == 0)
    return;
  Place place = place_at (self, drag->at);
  FkArea area = area_of (self, place);
  FkPoint pixel = fk_point_divide ((FkPoint){ drag->at.x - area.x, drag->at.y - area.y }, self->zoom);
  if (self->options->point != NULL && self->options->point (self->owner, drag, tile_in (self, place), pixel))
    return;

  if (drag->secondary && !self->options->own_selection)
    open_menu (self, drag);
  else if (self->reordering && !drag->control && !drag->shift)
    drag_to_reorder (self, drag);
  else
    drag_block (self, drag);
}

/* Steps over the gaps in a sheet. */
static void
on_arrow (gpointer panel, FkPoint by)
{
  FkTileView *self = panel;
  Place place = { 0, { -by.x, -by.y } };
  if (self->sections->len == 0)
    return;
  find_tile (self, first_selected (self), &place);
  const FkGrid *grid = grid_of (self, place.section);
  for (int steps = MAX (grid->width, grid->height); steps > 0; steps--) {
    place.cell = (FkPoint){ place.cell.x + by.x, place.cell.y + by.y };
    if (tile_in (self, place) != 0) {
      g_autoptr (FkGrid) block = fk_grid_crop (grid, (FkArea){ place.cell.x, place.cell.y, 1, 1 });
      select_block (self, block, 0);
      if (self->options->chosen != NULL)
        self->options->chosen (self->owner, block);
      return;
    }
  }
}

static char *
explain (gpointer panel, FkPoint at)
{
  FkDocument *document = fk_panel_document (panel);
  const FkTile *tile = fk_document_find (document, FK_KIND_TILE, tile_in (panel, place_at (panel, at)));
  if (tile == NULL)
    return NULL;
  g_autofree char *title = fk_tile_title (tile);
  g_autofree char *surface = fk_surface_describe (document, (FkSurface) tile->surface);
  return g_strjoin ("\n", title, surface, NULL);
}

static void
on_double_click (gpointer panel)
{
  FkTileView *self = panel;
  if (self->options->activated != NULL && first_selected (self) != 0)
    self->options->activated (self->owner);
}

static void
on_zoom (gpointer panel, int by)
{
  fk_tile_view_zoom (panel, by);
}

void
fk_tile_view_zoom (FkTileView *self, int by)
{
  self->zoom = self->wanted_zoom = CLAMP (self->zoom + by, 1, MOST_ZOOM);
  self->revealed = 0;
  fk_panel_settle (self);
}

void
fk_tile_view_set_reordering (FkTileView *self, gboolean reordering)
{
  self->reordering = reordering;
  self->revealed = 0;
  fk_panel_settle (self);
}

void
fk_tile_view_reveal (FkTileView *self, FkId tile)
{
  self->landmark = tile;
  fk_panel_settle (self);
}

GtkWidget *
fk_tile_view_widget (FkTileView *self)
{
  return self->panel.root;
}

static void
clear (FkTileView *self)
{
  g_array_unref (self->sections);
  g_array_unref (self->own_selection);
  g_hash_table_unref (self->selected);
}

FkTileView *
fk_tile_view_new (gpointer owner, const FkTileViewOptions *options, const char *name)
{
  static const FkPanelClass class = {
    sizeof (FkTileView),
    FK_WATCH_TILE_LOOKS " edited::sheet edited::profile edited::terrain notify::wireframe",
    FK_PANEL_FUNC (show),
    FK_PANEL_FUNC (clear),
  };
  FkTileView *self = fk_panel_new (&class, ((FkPanel *) owner)->session);
  self->owner = owner;
  self->options = options;
  self->wanted_zoom = options->zoom;
  self->zoom = USUAL_ZOOM;
  self->sections = g_array_new (FALSE, FALSE, sizeof (FkTileSection));
  self->own_selection = g_array_new (FALSE, FALSE, sizeof (FkId));
  self->selected = g_hash_table_new (NULL, NULL);

  self->funcs =
      (FkBoardFuncs){ draw, on_drag, options->gesture, explain, on_arrow, on_zoom, on_double_click };
  self->board =
      fk_board_new (self, &self->funcs, name, _ ("Drag to take a block, and hold Ctrl to add more"));
  gtk_widget_set_size_request (fk_panel_add (self, fk_scroller (GTK_WIDGET (self->board))), -1, LEAST_HEIGHT);
  gtk_widget_add_css_class (self->panel.root, "easel");
  return self;
}
