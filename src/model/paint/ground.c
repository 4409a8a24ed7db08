/* Pieces join where one's right end is the next one's left end, so laying ground is a shortest path: from
 * each side of a cell to the next, through the heights near the line, at the least squared distance. */
#include "model/paint/ground-kit.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/paint/levels.h"

enum {
  REACH = FK_TILE_SIZE / 2, /* how far the ground may stray from the line */
  N_HEIGHTS = 2 * REACH + 1,
  BEND_COST = 4,
  DEEPEST_CRUST = 3, /* cells */
  MAX_NAMED = 8,     /* missing surfaces in one message */
};

/* From the left side of one column to that of another, with heights as map rows of pixels. */
typedef struct {
  int first_column, n_columns;
  int start, end;
} Line;

/* The best way found to one height at one side of a cell. */
typedef struct {
  const FkGroundPiece *piece; /* that ends there */
  gint64 cost;
} Step;

typedef struct {
  Step at[N_HEIGHTS];
} Side;

typedef struct {
  FkGroundPiece piece;
  int row;
} PlacedPiece;

static const FkLevel *
level_of (const FkPaintContext *context)
{
  const FkRecord *layer = fk_document_find (context->document, FK_KIND_LAYER, context->layer);
  return fk_document_find (context->document, FK_KIND_LEVEL, layer->level);
}

static int
nearest_side (int pixel)
{
  return fk_cell_of_pixel (pixel + FK_TILE_SIZE / 2);
}

/* Where the line should end beside `column`: on the ground there, or else at a corner. */
static int
end_height (const FkPaintContext *context, const FkGroundKit *kit, int column, gboolean its_right, int y)
{
  const FkLevel *level = level_of (context);
  int best = CLAMP (nearest_side (y), 0, level->height) * FK_TILE_SIZE;
  int least = REACH + 1;
  for (int row = fk_cell_of_pixel (y) - 1; row <= fk_cell_of_pixel (y) + 1; row++) {
    FkSurface surface = fk_surface_at (context->document, &kit->profiles, level, column, row);
    FkSurface above = fk_surface_at (context->document, &kit->profiles, level, column, row - 1);
    if (!fk_surface_is_floor (surface) || fk_surface_is_floor (above))
      continue;
    FkGroundPiece piece = fk_ground_piece_new (&kit->profiles, surface, 0);
    int ground = (row + 1) * FK_TILE_SIZE - (its_right ? piece.right : piece.left);
    if (ABS (ground - y) < least) {
      least = ABS (ground - y);
      best = ground;
    }
  }
  return best;
}

/* A click lays the one cell under it. */
static Line
line_between (const FkPaintContext *context, const FkGroundKit *kit, FkPoint from, FkPoint to)
{
  FkPoint left = from.x <= to.x ? from : to;
  FkPoint right = from.x <= to.x ? to : from;
  int width = fk_paint_context_area (context).width;
  int first = CLAMP (nearest_side (left.x), 0, width);
  int last = CLAMP (nearest_side (right.x), 0, width);
  if (first == last) {
    int top = CLAMP (nearest_side (from.y), 0, fk_paint_context_area (context).height) * FK_TILE_SIZE;
    return (Line){ CLAMP (fk_cell_of_pixel (from.x), -1, width), 1, top, top };
  }
  return (Line){ first, last - first, end_height (context, kit, first - 1, TRUE, left.y),
                 end_height (context, kit, last, FALSE, right.y) };
}

/* `x` is in pixels from the line's start. */
static double
ideal_y (const Line *line, double x)
{
  return line->start + (line->end - line->start) * x / (line->n_columns * FK_TILE_SIZE);
}

/* The highest place that the ground may have at a side. */
static int
topmost (const Line *line, int side)
{
  return (int) (ideal_y (line, side * FK_TILE_SIZE) + 0.5) - REACH;
}

/* `base` is the bottom of the piece's cell. Bends cost too, so that even ground wins a tie. */
static gint64
cost_of (const Line *line, int column, const FkGroundPiece *piece, int base)
{
  double bend = piece->right - piece->left + (double) (line->end - line->start) / line->n_columns;
  double sum = piece->reluctance + BEND_COST * bend * bend;
  for (int x = 0; x < FK_TILE_SIZE; x++) {
    double off = base - piece->heights[x] - ideal_y (line, column * FK_TILE_SIZE + x + 0.5);
    sum += off * off;
  }
  return (gint64) sum;
}

static void
step_from (const Line *line, const GArray *pieces, int column, int y, gint64 so_far, Step *next)
{
  for (guint i = 0; i < pieces->len; i++) {
    const FkGroundPiece *piece = &g_array_index (pieces, FkGroundPiece, i);
    int base = y + piece->left;
    int height = base - piece->right - topmost (line, column + 1);
    gboolean backwards = (piece->right - piece->left) * (line->start - line->end) < 0;
    if (base % FK_TILE_SIZE != 0 || height < 0 || height >= N_HEIGHTS || backwards)
      continue;
    gint64 cost = so_far + cost_of (line, column, piece, base);
    if (next[height].piece == NULL || cost < next[height].cost)
      next[height] = (Step){ piece, cost };
  }
}

/* A PlacedPiece for each column, or NULL if the pieces cannot follow the line. */
static GArray *
lay (const Line *line, const GArray *pieces)
{
  g_autofree Side *sides = g_new0 (Side, line->n_columns + 1);
  step_from (line, pieces, 0, line->start, 0, sides[1].at);
  for (int side = 1; side < line->n_columns; side++)
    for (int height = 0; height < N_HEIGHTS; height++)
      if (sides[side].at[height].piece != NULL)
        step_from (line, pieces, side, topmost (line, side) + height, sides[side].at[height].cost,
                   sides[side + 1].at);
  if (sides[line->n_columns].at[REACH].piece == NULL)
    return NULL;

  GArray *laid = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (PlacedPiece)), (guint) line->n_columns);
  for (int side = line->n_columns, y = line->end; side > 0; side--) {
    const FkGroundPiece *piece = sides[side].at[y - topmost (line, side)].piece;
    g_array_index (laid, PlacedPiece, side - 1) =
        (PlacedPiece){ *piece, (y + piece->right) / FK_TILE_SIZE - 1 };
    y += piece->right - piece->left;
  }
  return laid;
}

static FkSurface
word_for (const FkGroundKit *kit, int left, int right)
{
  return kit->material
         | (left + right == 2 * FK_TILE_SIZE ? FK_SURFACE_SOLID : fk_surface_line (left, right));
}

static FkCell
kit_cell_for (const FkGroundKit *kit, int left, int right)
{
  for (guint i = 0; i < kit->pieces->len; i++) {
    const FkGroundPiece *piece = &g_array_index (kit->pieces, FkGroundPiece, i);
    if (piece->left == left && piece->right == right)
      return piece->cell;
  }
  return 0;
}

/* Every straight piece there could be. The kit's own are the cheapest, then those in quarters of a cell. */
static GArray *
complete_kit (const FkGroundKit *kit)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (FkGroundPiece));
  for (int left = 0; left <= FK_TILE_SIZE; left++)
    for (int right = left == 0 ? 1 : 0; right <= FK_TILE_SIZE; right++) {
      FkGroundPiece piece =
          fk_ground_piece_new (&kit->profiles, word_for (kit, left, right), kit_cell_for (kit, left, right));
      piece.reluctance = piece.cell != 0 ? 0 : left % 4 == 0 && right % 4 == 0 ? 20 : 400;
      g_array_append_val (pieces, piece);
    }
  return pieces;
}

static void
explain_failure (const FkGroundKit *kit, const Line *line, GError **error)
{
  g_autoptr (GArray) pieces = complete_kit (kit);
  g_autoptr (GArray) laid = lay (line, pieces);
  if (laid == NULL) {
    fk_fail (error, FK_ERROR_UNSUPPORTED, _ ("Ground cannot be steeper than 45°. Drag a flatter line."));
    return;
  }

  g_autoptr (GPtrArray) words = g_ptr_array_new_null_terminated (MAX_NAMED, g_free, TRUE);
  for (guint i = 0; i < laid->len && words->len < MAX_NAMED; i++) {
    const FkGroundPiece *piece = &g_array_index (laid, PlacedPiece, i).piece;
    g_autofree char *word = g_strdup_printf ("$%04X", word_for (kit, piece->left, piece->right));
    if (piece->cell == 0 && !g_ptr_array_find_with_equal_func (words, word, g_str_equal, NULL))
      g_ptr_array_add (words, g_steal_pointer (&word));
  }
  g_autofree char *list = g_strjoinv (", ", (GStrv) words->pdata);
  fk_fail (error, FK_ERROR_NOT_FOUND,
           ngettext ("This line needs a tile with the surface %s. "
                     "Set or guess it on the Surfaces page, or change the line.",
                     "This line needs tiles with the surfaces %s. "
                     "Set or guess them on the Surfaces page, or change the line.",
                     words->len),
           list);
}

static FkSurface
surface_on_layer (const FkPaintContext *context, const FkGroundKit *kit, int x, int y)
{
  return fk_surface_of_stack (context->document, &kit->profiles,
                              &FK_CELL_AT (fk_paint_context_grid (context), x, y), 1);
}

/* What reaches the ring is a wall or a roof, not a hill, and stays. */
static void
cut_away_above (const FkPaintContext *context, const FkGroundKit *kit, int x, int row, FkGrid *column)
{
  int top = row;
  while (top > 0 && fk_surface_blocks (surface_on_layer (context, kit, x, top - 1)))
    top--;
  for (int y = top; top >= FK_RING_DEPTH && y < row; y++)
    column->cells[y] = FK_ERASE;
}

static gboolean
is_solid_at (const FkPaintContext *context, const FkGroundKit *kit, int x, int y)
{
  return fk_surface_is_solid (fk_surface_at (context->document, &kit->profiles, level_of (context), x, y));
}

/* The subsurface is the few cells under a surface that are drawn to go with it. */
static gboolean
is_subsurface (const FkGroundKit *kit, FkCell cell, FkCell above)
{
  return cell != kit->filling && cell == fk_ground_kit_under (kit, above);
}

/* Down to the ground below, and on into it while there is old subsurface to cover or new to lay. */
static void
fill_below (const FkPaintContext *context, const FkGroundKit *kit, int x, int row, FkGrid *column)
{
  int y = row + 1;
  for (; y < column->height && !is_solid_at (context, kit, x, y); y++)
    column->cells[y] = fk_ground_kit_under (kit, column->cells[y - 1]);

  const FkGrid *old = fk_paint_context_grid (context);
  for (int top = y; y < top + DEEPEST_CRUST && is_solid_at (context, kit, x, y); y++) {
    FkCell cell = fk_ground_kit_under (kit, column->cells[y - 1]);
    gboolean in_ring = y >= column->height - FK_RING_DEPTH;
    gboolean needed = !in_ring && (y == top || cell != kit->filling);
    if (!needed && !is_subsurface (kit, FK_CELL_AT (old, x, y), FK_CELL_AT (old, x, y - 1)))
      return;
    column->cells[y] = cell;
  }
}

static FkPatch *
patch_of (const FkPaintContext *context, const FkGroundKit *kit, const Line *line, const GArray *laid)
{
  FkArea layer = fk_paint_context_area (context);
  g_autoptr (FkGrid) cells = fk_grid_new (line->n_columns, layer.height);
  for (int i = 0; i < line->n_columns; i++) {
    const PlacedPiece *ground = &g_array_index (laid, PlacedPiece, i);
    int x = line->first_column + i;
    if (!fk_area_contains (layer, x, ground->row))
      continue;
    g_autoptr (FkGrid) column = fk_grid_new (1, layer.height);
    column->cells[ground->row] = ground->piece.cell;
    cut_away_above (context, kit, x, ground->row, column);
    fill_below (context, kit, x, ground->row, column);
    fk_grid_put (cells, i, 0, column);
  }
  return fk_patch_new_from_grid (context, cells, (FkPoint){ line->first_column, 0 });
}

FkPatch *
fk_tool_ground (const FkPaintContext *context, const FkGroundKit *kit, FkPoint from, FkPoint to,
                GError **error)
{
  Line line = line_between (context, kit, from, to);
  g_autoptr (GArray) laid = lay (&line, kit->pieces);
  if (laid == NULL) {
    explain_failure (kit, &line, error);
    return NULL;
  }
  if (kit->filling == 0) {
    fk_fail (error, FK_ERROR_NOT_FOUND,
             _ ("The ground needs a solid tile under it. Give a tile the surface $%04X."),
             kit->material | FK_SURFACE_SOLID);
    return NULL;
  }
  return patch_of (context, kit, &line, laid);
}
