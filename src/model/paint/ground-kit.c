#include "model/paint/ground-kit.h"

#include <string.h>

#include "model/paint/levels.h"
#include "model/paint/stamp.h"

/* The line is straight, so a curve has to fit much better to be worth it. */
enum { CURVE_RELUCTANCE = 400 };

/* How often the map has one cell above another. */
typedef struct {
  FkCell above, below;
  guint count;
} Pair;

/* The reasons to prefer one cell to another of the same shape, weightiest first. */
typedef struct {
  int in_stamp, same_sheet, uses, upright, unflipped;
} Rank;

typedef struct {
  FkDocument *document;
  FkGroundKit *kit;
  const FkGrid *stamp;
  const FkTile *model; /* may be NULL */
  GHashTable *pairs;
  GHashTable *exposed, *buried; /* a cell to how often it lies open, and under ground */
} Survey;

gboolean
fk_surface_is_solid (FkSurface surface)
{
  return (surface & (FK_SURFACE_SLOPE | FK_SURFACE_SOLID)) == FK_SURFACE_SOLID;
}

gboolean
fk_surface_is_floor (FkSurface surface)
{
  return fk_surface_is_slope (surface) ? !(surface & FK_SURFACE_CEILING) : (surface & FK_SURFACE_TOP) != 0;
}

/* Heights are sampled in the middle of a column, so a curve's end lies half a column further on. */
static int
curve_end (int outer, int inner)
{
  return CLAMP (outer + (outer - inner) / 2, 0, FK_TILE_SIZE);
}

FkGroundPiece
fk_ground_piece_new (const FkProfiles *profiles, FkSurface surface, FkCell cell)
{
  FkGroundPiece piece = { cell, FK_TILE_SIZE, FK_TILE_SIZE };
  for (int x = 0; x < FK_TILE_SIZE; x++)
    piece.heights[x] = (guint8) fk_surface_height (profiles, surface, x);
  if (fk_surface_is_profile (surface)) {
    piece.left = curve_end (piece.heights[0], piece.heights[1]);
    piece.right = curve_end (piece.heights[FK_TILE_SIZE - 1], piece.heights[FK_TILE_SIZE - 2]);
  } else if (fk_surface_is_slope (surface)) {
    piece.left = MIN (fk_surface_left (surface), FK_TILE_SIZE);
    piece.right = MIN (fk_surface_right (surface), FK_TILE_SIZE);
  }
  return piece;
}

static FkSurface
surface_of (const Survey *survey, FkCell cell)
{
  return fk_surface_of_stack (survey->document, &survey->kit->profiles, &cell, 1);
}

static guint
pair_hash (gconstpointer pair)
{
  return ((const Pair *) pair)->above * 65599U + ((const Pair *) pair)->below;
}

static gboolean
pair_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, offsetof (Pair, count)) == 0;
}

/* The ring is left out, since it is not ground. */
static void
count_pairs (Survey *survey, const FkGrid *grid)
{
  Pair *pair = NULL;
  for (int y = FK_RING_DEPTH; y < grid->height - FK_RING_DEPTH; y++)
    for (int x = FK_RING_DEPTH; x < grid->width - FK_RING_DEPTH; x++) {
      Pair here = { FK_CELL_AT (grid, x, y - 1), FK_CELL_AT (grid, x, y) };
      if (here.below == 0)
        continue;
      if (pair == NULL || !pair_equal (pair, &here))
        pair = g_hash_table_lookup (survey->pairs, &here);
      if (pair == NULL) {
        pair = g_memdup2 (&here, sizeof here);
        g_hash_table_add (survey->pairs, pair);
      }
      pair->count++;
    }
}

static int
count_of (GHashTable *counts, FkCell cell)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (counts, GUINT_TO_POINTER (cell)));
}

static gboolean
is_filling (const Survey *survey, FkCell cell)
{
  FkSurface surface = surface_of (survey, cell);
  return fk_surface_is_solid (surface) && (surface & FK_SURFACE_MATERIAL) == survey->kit->material;
}

/* The commonest first, and in one order whatever the hash table's. */
static int
compare_pairs (gconstpointer a, gconstpointer b)
{
  const Pair *first = a;
  const Pair *second = b;
  if (first->count != second->count)
    return first->count > second->count ? -1 : 1;
  return (first->below > second->below) - (first->below < second->below);
}

static void
learn_from_pairs (Survey *survey)
{
  g_autoptr (GList) pairs = g_list_sort (g_hash_table_get_keys (survey->pairs), compare_pairs);
  for (const GList *link = pairs; link != NULL; link = link->next) {
    const Pair *pair = link->data;
    gboolean covered = fk_surface_blocks (surface_of (survey, pair->above));
    GHashTable *counts = covered ? survey->buried : survey->exposed;
    g_hash_table_insert (counts, GUINT_TO_POINTER (pair->below),
                         GINT_TO_POINTER (count_of (counts, pair->below) + (int) pair->count));
    if (covered && fk_surface_is_solid (surface_of (survey, pair->below))
        && !g_hash_table_contains (survey->kit->under, GUINT_TO_POINTER (pair->above)))
      g_hash_table_insert (survey->kit->under, GUINT_TO_POINTER (pair->above),
                           GUINT_TO_POINTER (pair->below));
  }
}

/* An empty layer has nothing to teach, but the rest of the project may. */
static void
learn (Survey *survey, const FkGrid *grid)
{
  count_pairs (survey, grid);
  if (g_hash_table_size (survey->pairs) == 0) {
    g_autoptr (GPtrArray) layers = fk_document_list_all (survey->document, FK_KIND_LAYER);
    for (guint i = 0; i < layers->len; i++)
      count_pairs (survey, ((const FkLayer *) layers->pdata[i])->grid);
  }
  learn_from_pairs (survey);
}

static gboolean
stamp_has (const FkGrid *stamp, FkId tile)
{
  for (int i = 0; stamp != NULL && i < stamp->width * stamp->height; i++)
    if (fk_cell_tile (stamp->cells[i]) == tile)
      return TRUE;
  return FALSE;
}

static Rank
rank_of (const Survey *survey, FkCell cell, GHashTable *uses)
{
  const FkTile *tile = fk_document_find (survey->document, FK_KIND_TILE, fk_cell_tile (cell));
  return (Rank){ stamp_has (survey->stamp, tile->record.id),
                 survey->model != NULL && survey->model->sheet == tile->sheet, count_of (uses, cell),
                 !(fk_cell_flips (cell) & FK_FLIP_Y), fk_cell_flips (cell) == FK_FLIP_NONE };
}

static gboolean
is_better (const Survey *survey, FkCell cell, FkCell rival, GHashTable *uses)
{
  if (rival == 0)
    return TRUE;
  Rank ours = rank_of (survey, cell, uses);
  Rank theirs = rank_of (survey, rival, uses);
  int leads[] = { ours.in_stamp - theirs.in_stamp, ours.same_sheet - theirs.same_sheet,
                  ours.uses - theirs.uses, ours.upright - theirs.upright, ours.unflipped - theirs.unflipped };
  for (gsize i = 0; i < G_N_ELEMENTS (leads); i++)
    if (leads[i] != 0)
      return leads[i] > 0;
  return FALSE;
}

static void
offer_piece (Survey *survey, FkCell cell)
{
  FkSurface surface = surface_of (survey, cell);
  gboolean is_ground = fk_surface_is_slope (surface) ? !(surface & (FK_SURFACE_CEILING | FK_SURFACE_ONE_WAY))
                                                     : fk_surface_is_solid (surface);
  if (!is_ground || (surface & FK_SURFACE_MATERIAL) != survey->kit->material)
    return;

  FkGroundPiece piece = fk_ground_piece_new (&survey->kit->profiles, surface, cell);
  if (fk_surface_is_profile (surface))
    piece.reluctance = CURVE_RELUCTANCE;
  for (guint i = 0; i < survey->kit->pieces->len; i++) {
    FkGroundPiece *rival = &g_array_index (survey->kit->pieces, FkGroundPiece, i);
    if (rival->left == piece.left && rival->right == piece.right
        && memcmp (rival->heights, piece.heights, sizeof piece.heights) == 0) {
      if (is_better (survey, cell, rival->cell, survey->exposed))
        *rival = piece;
      return;
    }
  }
  if (piece.left + piece.right > 0)
    g_array_append_val (survey->kit->pieces, piece);
}

static void
choose_tiles (Survey *survey)
{
  static const FkFlips flips[] = { FK_FLIP_NONE, FK_FLIP_X, FK_FLIP_Y, FK_FLIP_X | FK_FLIP_Y };
  const GPtrArray *tiles = fk_document_list (survey->document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    gsize n_flips = fk_surface_is_slope ((FkSurface) tile->surface) ? G_N_ELEMENTS (flips) : 1;
    for (gsize flip = 0; flip < n_flips; flip++)
      offer_piece (survey, fk_cell (tile->record.id, flips[flip]));
    if (is_filling (survey, tile->record.id)
        && is_better (survey, tile->record.id, survey->kit->filling, survey->buried))
      survey->kit->filling = tile->record.id;
  }
}

static gboolean
lower_half_has (const FkPicture *picture, FkPixel pixel)
{
  for (int i = FK_TILE_SIZE * FK_TILE_SIZE / 2; i < FK_TILE_SIZE * FK_TILE_SIZE; i++)
    if (picture->pixels[i] == pixel)
      return TRUE;
  return FALSE;
}

static gboolean
looks_like_depths_of (const FkTile *tile, const FkTile *top)
{
  for (int i = 0; i < FK_TILE_SIZE * FK_TILE_SIZE; i++)
    if (!lower_half_has (top->picture, tile->picture->pixels[i]))
      return FALSE;
  return TRUE;
}

/* Where the map has not shown what lies under grass, the art may: earth has only the colours of its roots. */
static void
fill_by_looks (Survey *survey)
{
  const FkTile *top = fk_document_find (survey->document, FK_KIND_TILE, survey->kit->filling);
  if (top == NULL || count_of (survey->buried, top->record.id) > 0 || looks_like_depths_of (top, top))
    return;

  const GPtrArray *tiles = fk_document_list (survey->document, FK_KIND_TILE, 0);
  FkCell earth = 0;
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    if (is_filling (survey, tile->record.id) && looks_like_depths_of (tile, top)
        && is_better (survey, tile->record.id, earth, survey->buried))
      earth = tile->record.id;
  }
  if (earth != 0)
    survey->kit->filling = earth;
}

FkGroundKit *
fk_ground_kit_new (const FkPaintContext *context, const FkGrid *stamp)
{
  FkGroundKit *kit = g_new0 (FkGroundKit, 1);
  fk_profiles_init (&kit->profiles, context->document);
  kit->pieces = g_array_new (FALSE, FALSE, sizeof (FkGroundPiece));
  kit->under = g_hash_table_new (NULL, NULL);

  g_autoptr (GHashTable) pairs = g_hash_table_new_full (pair_hash, pair_equal, g_free, NULL);
  g_autoptr (GHashTable) exposed = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) buried = g_hash_table_new (NULL, NULL);
  Survey survey = {
    context->document, kit,   stamp, fk_stamp_first_blocking_tile (context->document, stamp), pairs,
    exposed,           buried
  };
  if (survey.model != NULL)
    kit->material = survey.model->surface & FK_SURFACE_MATERIAL;
  learn (&survey, fk_paint_context_grid (context));
  choose_tiles (&survey);
  fill_by_looks (&survey);
  return kit;
}

void
fk_ground_kit_free (FkGroundKit *kit)
{
  g_array_unref (kit->pieces);
  g_hash_table_unref (kit->under);
  g_free (kit);
}

FkCell
fk_ground_kit_under (const FkGroundKit *kit, FkCell cell)
{
  FkCell learnt = GPOINTER_TO_UINT (g_hash_table_lookup (kit->under, GUINT_TO_POINTER (cell)));
  return learnt != 0 ? learnt : kit->filling;
}
