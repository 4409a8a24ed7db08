/* Corners and edges are points of a lattice, half a cell apart, that neighbouring cells share. The brush
 * pins some points to its terrain, and each cell that touches a pin takes the tile that fits best. If
 * that tile differs at a free point, the point is pinned too, so that the neighbours follow. A point is
 * pinned only once, which ends the spread. */
#include "model/paint/terrain.h"

#include "model/art/terrains.h"
#include "model/paint/terrain-set.h"

enum {
  MAX_SPREAD = 8,      /* cells beyond the brush; an incomplete set must not redo the whole level */
  PINNED_WEIGHT = 4096 /* more than all the free points of a cell can cost together */
};

typedef struct {
  int terrain;
  int spread; /* 0 under the brush */
} Pin;

typedef struct {
  const FkPaintContext *context;
  const FkTerrainBrush *brush;
  const FkGrid *grid;
  const FkTerrainSet *set;
  GHashTable *pins;   /* a lattice point's key to Pin */
  GHashTable *chosen; /* a cell's key to FkCell */
  GQueue waiting;     /* cells' keys */
  FkArea bounds;      /* of the chosen cells */
} Work;

/* What a cell should show. */
typedef struct {
  FkTerrainMarks marks;
  const Pin *pins[FK_TERRAIN_POINTS];
  int spread;
} WantedMarks;

static gpointer
key_of (int x, int y)
{
  return GINT_TO_POINTER (y << 16 | x);
}

static FkPoint
place_of (gconstpointer key)
{
  return (FkPoint){ GPOINTER_TO_INT (key) & 0xffff, GPOINTER_TO_INT (key) >> 16 };
}

static FkPoint
lattice_point (FkPoint cell, int point)
{
  return (FkPoint){ 2 * cell.x + fk_terrain_places[point].x, 2 * cell.y + fk_terrain_places[point].y };
}

/* The cell that has a lattice point as its `point`, if the layer has one. */
static gboolean
cell_sharing (const Work *work, FkPoint lattice, int point, FkPoint *cell)
{
  int x = lattice.x - fk_terrain_places[point].x;
  int y = lattice.y - fk_terrain_places[point].y;
  *cell = (FkPoint){ x / 2, y / 2 };
  return x % 2 == 0 && y % 2 == 0
         && fk_area_contains ((FkArea){ 0, 0, work->grid->width, work->grid->height }, cell->x, cell->y);
}

/* The spread spares tiles from outside the set; only the brush itself paints over them. */
static gboolean
may_change (const Work *work, FkPoint cell, int spread)
{
  const FkRegion *selection = work->context->selection;
  FkCell present = FK_CELL_AT (work->grid, cell.x, cell.y);
  FkTerrainMarks marks;
  return (fk_region_is_empty (selection) || fk_region_contains (selection, cell.x, cell.y))
         && (spread == 0 || present == 0 || fk_terrain_set_read (work->set, present, &marks));
}

static void
pin (Work *work, FkPoint lattice, Pin value)
{
  if (!fk_area_contains ((FkArea){ 0, 0, 2 * work->grid->width + 1, 2 * work->grid->height + 1 }, lattice.x,
                         lattice.y)
      || g_hash_table_contains (work->pins, key_of (lattice.x, lattice.y)))
    return;

  g_hash_table_insert (work->pins, key_of (lattice.x, lattice.y), g_memdup2 (&value, sizeof value));
  for (int point = 0; point < FK_TERRAIN_POINTS; point++) {
    FkPoint cell;
    if (cell_sharing (work, lattice, point, &cell) && may_change (work, cell, value.spread))
      g_queue_push_tail (&work->waiting, key_of (cell.x, cell.y));
  }
}

/* As the first of the set's tiles around the point has it. */
static guint8
terrain_around (const Work *work, FkPoint lattice)
{
  for (int point = 0; point < FK_TERRAIN_POINTS; point++) {
    FkPoint cell;
    FkTerrainMarks marks;
    if (cell_sharing (work, lattice, point, &cell)
        && fk_terrain_set_read (work->set, FK_CELL_AT (work->grid, cell.x, cell.y), &marks))
      return marks.at[point];
  }
  return 0;
}

static WantedMarks
marks_wanted_at (const Work *work, FkPoint cell)
{
  WantedMarks wanted_marks = { .spread = MAX_SPREAD };
  gboolean known =
      fk_terrain_set_read (work->set, FK_CELL_AT (work->grid, cell.x, cell.y), &wanted_marks.marks);
  for (int point = 0; point < FK_TERRAIN_POINTS; point++) {
    FkPoint lattice = lattice_point (cell, point);
    const Pin *pinned = wanted_marks.pins[point] =
        g_hash_table_lookup (work->pins, key_of (lattice.x, lattice.y));
    if (pinned != NULL) {
      wanted_marks.marks.at[point] = (guint8) pinned->terrain;
      wanted_marks.spread = MIN (wanted_marks.spread, pinned->spread);
    } else if (!known) {
      wanted_marks.marks.at[point] = terrain_around (work, lattice);
    }
  }
  return wanted_marks;
}

/* Among equally wrong terrains, the brush's own is the least so. */
static int
mismatch (const Work *work, const WantedMarks *wanted_marks, const FkTerrainMarks *marks)
{
  int sum = 0;
  for (int point = 0; point < FK_TERRAIN_POINTS; point++) {
    int shown = marks->at[point];
    if (shown == wanted_marks->marks.at[point])
      continue;
    if (wanted_marks->pins[point] != NULL)
      sum += wanted_marks->pins[point]->spread == 0 ? FK_TERRAIN_POINTS * PINNED_WEIGHT : PINNED_WEIGHT;
    else
      sum += 2 * fk_terrain_set_distance (work->set, wanted_marks->marks.at[point], shown)
             - (shown == work->brush->terrain);
  }
  return sum;
}

/* What is there stays if it fits as well as any. */
static FkCell
best_fit (const Work *work, FkPoint cell, const WantedMarks *wanted_marks)
{
  g_autoptr (GArray) best = g_array_new (FALSE, FALSE, sizeof (FkId));
  int least = G_MAXINT;
  for (guint i = 0; i < work->set->tiles->len; i++) {
    int cost = mismatch (work, wanted_marks, &g_array_index (work->set->marks, FkTerrainMarks, i));
    if (cost < least)
      g_array_set_size (best, 0);
    least = MIN (least, cost);
    if (cost == least)
      g_array_append_val (best, g_array_index (work->set->tiles, FkId, i));
  }

  FkCell present = FK_CELL_AT (work->grid, cell.x, cell.y);
  FkTerrainMarks marks;
  fk_terrain_set_read (work->set, present, &marks);
  if (mismatch (work, wanted_marks, &marks) <= least)
    return present;
  return g_array_index (best, FkId, fk_random_at (work->brush->seed, cell.x, cell.y, best->len));
}

static void
settle (Work *work, FkPoint cell)
{
  WantedMarks wanted_marks = marks_wanted_at (work, cell);
  FkCell choice = best_fit (work, cell, &wanted_marks);
  g_hash_table_insert (work->chosen, key_of (cell.x, cell.y), GUINT_TO_POINTER (choice));
  work->bounds = fk_area_unite (work->bounds, (FkArea){ cell.x, cell.y, 1, 1 });

  FkTerrainMarks shown;
  fk_terrain_set_read (work->set, choice, &shown);
  for (int point = 0; point < FK_TERRAIN_POINTS && wanted_marks.spread < MAX_SPREAD; point++) {
    int distance = fk_terrain_set_distance (work->set, wanted_marks.marks.at[point], shown.at[point]);
    if (distance != 0 && distance != FK_NO_TRANSITION)
      pin (work, lattice_point (cell, point), (Pin){ shown.at[point], wanted_marks.spread + 1 });
  }
}

static FkPoint
cell_of (FkPoint pixel)
{
  return (FkPoint){ fk_cell_of_pixel (pixel.x), fk_cell_of_pixel (pixel.y) };
}

static void
touch (Work *work, FkPoint pixel)
{
  FkPoint cell = cell_of (pixel);
  int nearest = work->brush->whole_cells
                    ? -1
                    : fk_terrain_point_at (work->set->match, pixel.x - cell.x * FK_TILE_SIZE,
                                           pixel.y - cell.y * FK_TILE_SIZE);
  for (int point = 0; point < FK_TERRAIN_POINTS; point++)
    if (point == nearest || (nearest < 0 && fk_terrain_has_point (work->set->match, point)))
      pin (work, lattice_point (cell, point), (Pin){ work->brush->terrain });
}

/* A diagonal step goes across and then down. */
static void
cross (Work *work, FkPoint from, FkPoint to)
{
  if (from.x != to.x)
    pin (work, (FkPoint){ from.x + to.x + 1, 2 * from.y + 1 }, (Pin){ work->brush->terrain });
  if (from.y != to.y)
    pin (work, (FkPoint){ 2 * to.x + 1, from.y + to.y + 1 }, (Pin){ work->brush->terrain });
}

/* A drag in an edge set takes only the edges that it crosses, or every wobble would sprout a branch. */
static void
pin_stroke (Work *work, FkPoint from, FkPoint to)
{
  g_autoptr (GArray) line = fk_line_between (from, to);
  const FkPoint *pixels = (const FkPoint *) line->data;
  gboolean crossing = work->set->match == FK_TERRAIN_EDGES && !work->brush->whole_cells && line->len > 1;
  for (guint i = 0; i < line->len; i++)
    if (!crossing)
      touch (work, pixels[i]);
    else if (i > 0)
      cross (work, cell_of (pixels[i - 1]), cell_of (pixels[i]));
}

static FkPatch *
patch_of (const Work *work)
{
  FkPoint corner = { work->bounds.x, work->bounds.y };
  g_autoptr (FkGrid) cells = fk_grid_new (work->bounds.width, work->bounds.height);
  GHashTableIter chosen;
  gpointer key = NULL;
  gpointer choice = NULL;
  g_hash_table_iter_init (&chosen, work->chosen);
  while (g_hash_table_iter_next (&chosen, &key, &choice))
    FK_CELL_AT (cells, place_of (key).x - corner.x, place_of (key).y - corner.y) =
        choice != NULL ? GPOINTER_TO_UINT (choice) : FK_ERASE;
  return fk_patch_new_from_grid (work->context, cells, corner);
}

FkPatch *
fk_tool_terrain (const FkPaintContext *context, const FkTerrainBrush *brush, FkPoint from, FkPoint to)
{
  const FkTerrain *record = fk_document_find (context->document, FK_KIND_TERRAIN, brush->set);
  if (record == NULL || record->tiles->len == 0 || (guint) brush->terrain > g_strv_length (record->terrains))
    return fk_patch_new (context, NULL);

  g_autoptr (FkTerrainSet) set = fk_terrain_set_new (record);
  g_autoptr (GHashTable) pins = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) chosen = g_hash_table_new (NULL, NULL);
  Work work = { context, brush, fk_paint_context_grid (context), set, pins, chosen, G_QUEUE_INIT };
  pin_stroke (&work, from, to);
  while (!g_queue_is_empty (&work.waiting))
    settle (&work, place_of (g_queue_pop_head (&work.waiting)));
  return patch_of (&work);
}

static int
terrain_shown (const FkTerrain *record, FkCell cell, FkPoint within)
{
  g_autoptr (FkTerrainSet) set = fk_terrain_set_new (record);
  FkTerrainMarks marks;
  fk_terrain_set_read (set, cell, &marks);
  int nearest = fk_terrain_point_at (set->match, within.x, within.y);
  int terrain = nearest >= 0 ? marks.at[nearest] : 0;
  for (int point = 0; point < FK_TERRAIN_POINTS && terrain == 0; point++)
    terrain = marks.at[point];
  return terrain;
}

void
fk_terrain_brush_pick (FkTerrainBrush *brush, const FkPaintContext *context, FkPoint pixel)
{
  FkPoint at = cell_of (pixel);
  if (!fk_area_contains (fk_paint_context_area (context), at.x, at.y))
    return;

  FkPoint within = { pixel.x - at.x * FK_TILE_SIZE, pixel.y - at.y * FK_TILE_SIZE };
  const GPtrArray *sets = fk_document_list (context->document, FK_KIND_TERRAIN, 0);
  FkId own = brush->set;
  brush->terrain = 0;
  for (guint i = 0; i < sets->len; i++) {
    const FkTerrain *set = sets->pdata[i];
    int terrain = terrain_shown (set, FK_CELL_AT (fk_paint_context_grid (context), at.x, at.y), within);
    if (terrain != 0 && (brush->terrain == 0 || set->record.id == own)) {
      brush->set = set->record.id;
      brush->terrain = terrain;
    }
  }
}
