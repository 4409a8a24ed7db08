/* A dialog for touching up the first selected tile. */
#include "editor/art/pages.h"
#include "editor/art/swatches.h"
#include "editor/art/tile-view.h"
#include "editor/widgets/widgets.h"
#include "model/art/tiles.h"
#include "model/paint/stamp.h"

enum { ZOOM = 22, SIDE = ZOOM * FK_TILE_SIZE, REPEATS = 3, REPEAT_ZOOM = 2, SWATCH = 16 };

typedef enum { TOOL_PENCIL, TOOL_LINE, TOOL_FILL, N_TOOLS } Tool;

typedef struct {
  FkPanel panel;
  FkId tile;
  Tool tool;
  FkPixel ink;
  FkBoard *pixels, *repeated, *swatches;
  GtkWidget *tools[N_TOOLS], *clear, *caption, *warning;
} Editor;

static const FkTile *
tile_of (Editor *self)
{
  return fk_document_find (fk_panel_document (self), FK_KIND_TILE, self->tile);
}

static const FkPalette *
palette_of (Editor *self)
{
  return fk_session_palette (self->panel.session);
}

static void
show (Editor *self)
{
  if (tile_of (self) == NULL || palette_of (self) == NULL) {
    fk_panel_close (self);
    return;
  }
  const FkSheet *sheet = fk_document_find (fk_panel_document (self), FK_KIND_SHEET, tile_of (self)->sheet);
  gtk_widget_set_visible (self->warning, sheet != NULL && *sheet->path != '\0');
  g_autofree char *caption = g_strdup_printf (_ ("Colour %d"), self->ink);
  gtk_label_set_text (GTK_LABEL (self->caption), self->ink != FK_CLEAR ? caption : "");
  for (Tool tool = 0; tool < N_TOOLS; tool++)
    fk_show_number (self->tools[tool], tool == self->tool);
  fk_show_number (self->clear, self->ink == FK_CLEAR);

  int repeated = REPEATS * REPEAT_ZOOM * FK_TILE_SIZE;
  fk_board_set_size (self->pixels, SIDE, SIDE);
  fk_board_set_size (self->repeated, repeated, repeated);
  fk_board_set_size (self->swatches, FK_SWATCHES_IN_ROW * SWATCH,
                     fk_swatches_height (palette_of (self)->colours->len, SWATCH));
}

static void
draw_pixels (gpointer editor, cairo_t *cr, FkArea visible)
{
  fk_draw_chequers (cr, 0, 0, SIDE, SIDE);
  if (tile_of (editor) != NULL)
    fk_draw_picture (cr, tile_of (editor)->picture, palette_of (editor), 0, 0, ZOOM);
  for (int line = ZOOM; line < SIDE; line += ZOOM) {
    fk_fill_area (cr, (FkArea){ line, 0, 1, SIDE }, 0x808080, 0.35);
    fk_fill_area (cr, (FkArea){ 0, line, SIDE, 1 }, 0x808080, 0.35);
  }
}

static void
draw_repeated (gpointer editor, cairo_t *cr, FkArea visible)
{
  int side = REPEAT_ZOOM * FK_TILE_SIZE;
  fk_draw_chequers (cr, 0, 0, REPEATS * side, REPEATS * side);
  for (int y = 0; tile_of (editor) != NULL && y < REPEATS; y++)
    for (int x = 0; x < REPEATS; x++)
      fk_draw_picture (cr, tile_of (editor)->picture, palette_of (editor), x * side, y * side, REPEAT_ZOOM);
}

static void
draw_swatches (gpointer editor, cairo_t *cr, FkArea visible)
{
  Editor *self = editor;
  fk_swatches_draw (cr, palette_of (self), NULL, SWATCH);
  if (self->ink != FK_CLEAR)
    fk_draw_border (cr, fk_swatch_area (self->ink, SWATCH), 0xffffff);
}

/* Each move takes the last line back, inside the gesture of the whole drag. */
static void
drag_line (Editor *self, const FkDrag *drag)
{
  FkDocument *document = fk_panel_document (self);
  if (drag->phase != FK_DRAG_BEGIN)
    fk_document_abandon (document);
  if (drag->phase != FK_DRAG_END)
    fk_document_begin (document, "");
  fk_tiles_draw_line (document, self->tile, fk_point_divide (drag->start, ZOOM),
                      fk_point_divide (drag->at, ZOOM), self->ink);
}

static void
drag_pixels (gpointer editor, const FkDrag *drag)
{
  Editor *self = editor;
  FkPoint at = fk_point_divide (drag->at, ZOOM);
  if (tile_of (self) == NULL)
    return;
  if (drag->secondary) {
    if (fk_area_contains ((FkArea){ 0, 0, FK_TILE_SIZE, FK_TILE_SIZE }, at.x, at.y))
      self->ink = FK_PIXEL_AT (tile_of (self)->picture, at.x, at.y);
  } else if (self->tool == TOOL_LINE || drag->shift) {
    drag_line (self, drag);
  } else if (self->tool == TOOL_PENCIL) {
    fk_tiles_draw_line (fk_panel_document (self), self->tile, fk_point_divide (drag->previous, ZOOM), at,
                        self->ink);
  } else if (drag->phase == FK_DRAG_BEGIN) {
    fk_tiles_fill (fk_panel_document (self), self->tile, at, self->ink);
  }
}

static void
drag_swatches (gpointer editor, const FkDrag *drag)
{
  ((Editor *) editor)->ink = (FkPixel) fk_swatch_at (drag->at, SWATCH, palette_of (editor)->colours->len);
}

static void
on_tool (Editor *self, const FkValue *value)
{
  self->tool = (Tool) value->tag;
}

static void
on_clear (Editor *self, const FkValue *value)
{
  self->ink = value->number ? FK_CLEAR : 0;
}

static void
on_flip (Editor *self, const FkValue *value)
{
  if (tile_of (self) != NULL)
    fk_tiles_flip (fk_panel_document (self), self->tile, (FkFlips) value->tag);
}

static void
on_roll (Editor *self, const FkValue *value)
{
  GtkDirectionType way = (GtkDirectionType) value->tag;
  if (tile_of (self) != NULL)
    fk_tiles_roll (fk_panel_document (self), self->tile, (way == GTK_DIR_RIGHT) - (way == GTK_DIR_LEFT),
                   (way == GTK_DIR_DOWN) - (way == GTK_DIR_UP));
}

static GtkWidget *
build_tools (Editor *self)
{
  static const struct {
    const char *label, *tooltip;
  } tools[N_TOOLS] = {
    { N_ ("Pencil"), N_ ("Draw freely") },
    { N_ ("Line"), N_ ("Draw a line (Shift)") },
    { N_ ("Fill"), N_ ("Fill a patch of one colour") },
  };
  static const struct {
    const char *icon, *name;
    FkHandler handler;
    int tag;
  } actions[] = {
    { "object-flip-horizontal-symbolic", N_ ("Flip Left to Right"), (FkHandler) on_flip, FK_FLIP_X },
    { "object-flip-vertical-symbolic", N_ ("Flip Top to Bottom"), (FkHandler) on_flip, FK_FLIP_Y },
    { "object-rotate-right-symbolic", N_ ("Turn Right"), (FkHandler) on_flip, FK_TURN_RIGHT },
    { "go-previous-symbolic", N_ ("Roll Left"), (FkHandler) on_roll, GTK_DIR_LEFT },
    { "go-next-symbolic", N_ ("Roll Right"), (FkHandler) on_roll, GTK_DIR_RIGHT },
    { "go-up-symbolic", N_ ("Roll Up"), (FkHandler) on_roll, GTK_DIR_UP },
    { "go-down-symbolic", N_ ("Roll Down"), (FkHandler) on_roll, GTK_DIR_DOWN },
  };

  GtkWidget *choice = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  gtk_widget_add_css_class (choice, "linked");
  for (Tool tool = 0; tool < N_TOOLS; tool++) {
    self->tools[tool] =
        FK_BIND (self, gtk_toggle_button_new_with_label (_ (tools[tool].label)), on_tool, (int) tool);
    gtk_widget_set_tooltip_text (self->tools[tool], _ (tools[tool].tooltip));
    gtk_box_append (GTK_BOX (choice), self->tools[tool]);
  }
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_box_append (GTK_BOX (buttons),
                    fk_panel_bind (self, fk_icon_button (actions[i].icon, _ (actions[i].name), NULL),
                                   actions[i].handler, actions[i].tag));
  return fk_column (choice, buttons, NULL);
}

void
fk_pixel_editor_open (FkSession *session)
{
  static const FkPanelClass class = { sizeof (Editor), FK_WATCH_TILE_LOOKS, FK_PANEL_FUNC (show) };
  static const FkBoardFuncs pixels = { draw_pixels, drag_pixels, N_ ("Draw on Tile") };
  static const FkBoardFuncs repeated = { draw_repeated };
  static const FkBoardFuncs swatches = { draw_swatches, drag_swatches };

  Editor *self = fk_panel_new (&class, session);
  self->tile = fk_first_selected_tile (session)->record.id;
  self->pixels = fk_board_new (self, &pixels, _ ("Pixels"),
                               _ ("Draw with the left button, and pick a colour with the right"));
  self->repeated =
      fk_board_new (self, &repeated, _ ("Repeated tile"), _ ("The tile beside itself, to show its seams"));
  self->swatches = fk_board_new (self, &swatches, _ ("Ink"), _ ("The colour to draw in"));
  /* Translators: an adjective: the transparent ink. */
  self->clear = FK_BIND (self, fk_check_box (_ ("Clear"), _ ("Draw transparent pixels")), on_clear, 0);
  self->caption = fk_caption ();
  self->warning =
      fk_hint (_ ("This tile comes from a linked sheet. Changing it there replaces these touch-ups."));

  GtkWidget *side = fk_column (build_tools (self), GTK_WIDGET (self->swatches),
                               fk_row (self->caption, self->clear, NULL), GTK_WIDGET (self->repeated), NULL);
  gtk_box_set_spacing (GTK_BOX (side), FK_SPACING);
  gtk_box_set_spacing (GTK_BOX (fk_panel_add (self, fk_row (GTK_WIDGET (self->pixels), side, NULL))),
                       2 * FK_SPACING);
  fk_panel_add (self, self->warning);
  g_autofree char *title = fk_tile_title (tile_of (self));
  fk_panel_present (self, title, -1, -1);
}
