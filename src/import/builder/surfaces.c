/* What a cell of the 16-pixel grid is to walk on, when tiles of any size lie over it. */
#include "import/builder/build.h"

static FkSurface
word_of (const FkBuild *build, const FkSceneTile *tile)
{
  FkSurface word = (FkSurface) MAX (tile->surface, 0);
  return fk_surface_is_profile (word)
             ? (FkSurface) ((word & 0xff00) | build->profile_numbers[fk_surface_profile (word)])
             : word;
}

/* A word's shape is stretched over the whole tile, whatever its size. */
static gboolean
is_solid_at (const FkBuild *build, const FkSceneTile *tile, FkPoint point)
{
  FkSurface word = word_of (build, tile);
  if (tile->solid != NULL)
    return FK_PIXEL_AT (tile->solid, point.x, point.y) != FK_CLEAR;
  if (!fk_surface_is_slope (word))
    return (word & FK_SURFACE_SOLID) == FK_SURFACE_SOLID;

  double across = (point.x + 0.5) / tile->area.width;
  double down = (point.y + 0.5) * FK_TILE_SIZE / tile->area.height;
  double height = fk_surface_is_profile (word)
                      ? fk_surface_height (&build->profiles, word, (int) (across * FK_TILE_SIZE))
                      : fk_surface_left (word) * (1 - across) + fk_surface_right (word) * across;
  return (word & FK_SURFACE_CEILING ? down : FK_TILE_SIZE - down) <= height + 1e-6;
}

static void
add_to_outline (const FkBuild *build, const FkSceneTile *tile, const FkFragment *fragment, FkOutline *outline)
{
  FkArea inside = fk_area_intersect (fk_fragment_area (tile, fragment), FK_WHOLE_CELL);
  for (int y = inside.y; y < inside.y + inside.height; y++)
    for (int x = inside.x; x < inside.x + inside.width; x++)
      if (is_solid_at (build, tile,
                       fk_scene_tile_trace_back (tile, fk_cell_flips (fragment->cell),
                                                 (FkPoint){ x - fragment->at.x, y - fragment->at.y })))
        fk_outline_set (outline, x, y);
}

/* A box that blocks only some sides does so in the cells that those sides pass through. */
static FkSurface
box_bits_of (const FkBuild *build, const FkSceneTile *tile, const FkFragment *fragment)
{
  FkSurface word = word_of (build, tile);
  if (fk_surface_is_slope (word))
    return 0;
  if ((word & FK_SURFACE_SOLID) == FK_SURFACE_SOLID)
    return word & FK_SURFACE_FLAGS;

  FkArea area = fk_fragment_area (tile, fragment);
  int within = (area.y >= 0 ? FK_SURFACE_TOP : 0) | (area.x >= 0 ? FK_SURFACE_LEFT : 0)
               | (area.y + area.height <= FK_TILE_SIZE ? FK_SURFACE_BOTTOM : 0)
               | (area.x + area.width <= FK_TILE_SIZE ? FK_SURFACE_RIGHT : 0);
  return fk_surface_flip (&build->profiles, word, fk_cell_flips (fragment->cell), NULL)
         & (FK_SURFACE_FLAGS | within);
}

/* What the fragments over a cell come to. */
typedef struct {
  const FkSceneTile *topmost; /* of those with a surface */
  FkOutline solid;
  FkOutline floors;        /* all that lies under the top sides of boxes that are not solid */
  FkSurface box;           /* the flags and sides of those boxes */
  gboolean blocks_upwards; /* some of `solid` is not one-way */
  gboolean is_part;        /* some tile goes on outside the cell */
} Ground;

static const FkOutline nothing = { { 0 } };

static int
count_pixels (const FkOutline *outline)
{
  return fk_outline_difference (outline, &nothing);
}

static void
fill_downwards (FkOutline *outline)
{
  for (int y = 1; y < FK_TILE_SIZE; y++)
    outline->rows[y] |= outline->rows[y - 1];
}

static void
add_fragment (const FkBuild *build, const FkSceneTile *tile, const FkFragment *fragment, Ground *ground)
{
  FkArea area = fk_fragment_area (tile, fragment);
  FkArea inside = fk_area_intersect (area, FK_WHOLE_CELL);
  FkSurface word = word_of (build, tile);
  FkSurface box = box_bits_of (build, tile, fragment);
  FkOutline solid = nothing;
  add_to_outline (build, tile, fragment, &solid);
  for (int y = 0; y < FK_TILE_SIZE; y++)
    ground->solid.rows[y] |= solid.rows[y];
  for (int x = inside.x; box & FK_SURFACE_TOP && inside.height > 0 && x < inside.x + inside.width; x++)
    fk_outline_set (&ground->floors, x, inside.y);

  ground->topmost = ground->topmost != NULL ? ground->topmost : tile;
  ground->box |= box;
  ground->blocks_upwards |= count_pixels (&solid) > 0 && !(word & FK_SURFACE_ONE_WAY);
  ground->is_part |= inside.width < area.width || inside.height < area.height;
}

static void
note_nearest (FkBuild *build, const FkSceneTile *tile)
{
  fk_notices_add (build->scene->notices,
                  _ ("Some collision shapes of \"%s\" have no exact surface word, and took the nearest."),
                  tile->sheet != NULL ? tile->sheet->name : tile->name);
}

/* A word's columns reach the cell's top or bottom, so the nearest to a thin bar in between is a gap. Where
 * that would leave more than a scrap unsupported, the bar becomes the top of a floor. */
static gboolean
would_leave_gaps (const FkOutline *outline, int scrap)
{
  int n_lost = 0;
  for (int x = 0; x < FK_TILE_SIZE; x++) {
    int count = 0;
    int first = FK_TILE_SIZE;
    int last = -1;
    for (int y = 0; y < FK_TILE_SIZE; y++)
      if (fk_outline_get (outline, x, y)) {
        count++;
        first = MIN (first, y);
        last = y;
      }
    if (2 * count <= MIN (FK_TILE_SIZE - first, last + 1))
      n_lost += count;
  }
  return n_lost > scrap;
}

static FkSurface
word_for_outline (FkBuild *build, const Ground *ground, const FkOutline *outline)
{
  /* A few pixels may be the corner of a neighbour's slope, or else all that the designer drew. */
  gboolean is_speck = !ground->is_part && count_pixels (outline) <= FK_SLACK_SHAPE;
  FkOutline wanted = *outline;
  if (would_leave_gaps (outline, is_speck ? 0 : FK_SLACK_SHAPE))
    fill_downwards (&wanted);

  FkId next_profile = fk_document_next_id (build->document, FK_KIND_PROFILE);
  FkSurface word =
      fk_surface_for_outline (build->document, &wanted, is_speck ? FK_SLACK_NONE : FK_SLACK_SHAPE);
  if (fk_document_next_id (build->document, FK_KIND_PROFILE) != next_profile)
    fk_profiles_init (&build->profiles, build->document);

  FkOutline result = fk_outline_of_surface (&build->profiles, word);
  if (fk_outline_difference (outline, &result) > 0)
    note_nearest (build, ground->topmost);
  return word;
}

/* A box's top side is the cell's, so a floor anywhere else takes a line or a profile. Those have no flags, so
 * a ladder stays a box. */
static gboolean
stays_a_box (FkBuild *build, const Ground *ground)
{
  gboolean is_exact = ground->floors.rows[0] == ground->floors.rows[FK_TILE_SIZE - 1];
  if (count_pixels (&ground->solid) > 0)
    return FALSE;
  if (count_pixels (&ground->floors) == 0 || ground->floors.rows[0] == G_MAXUINT16)
    return TRUE;
  if (!(ground->box & FK_SURFACE_FLAGS))
    return FALSE;
  if (!is_exact)
    note_nearest (build, ground->topmost);
  return TRUE;
}

static FkSurface
word_for_ground (FkBuild *build, const Ground *ground)
{
  FkOutline outline = ground->solid;
  for (int y = 0; y < FK_TILE_SIZE; y++)
    outline.rows[y] |= ground->floors.rows[y];

  gboolean one_way = !ground->blocks_upwards && !(ground->box & FK_SURFACE_SOLID & ~FK_SURFACE_TOP);
  if (!one_way && fk_outline_difference (&outline, &ground->solid) > 0)
    note_nearest (build, ground->topmost);
  FkSurface word = word_for_outline (build, ground, &outline);
  if (!fk_surface_is_slope (word))
    return (one_way ? word & FK_SURFACE_TOP : word) | ground->box;
  return one_way ? word | FK_SURFACE_ONE_WAY : word;
}

FkSurface
fk_fragments_surface (FkBuild *build, const FkFragment *top)
{
  const FkSceneTile *first = fk_scene_tile (build->scene, top->cell);
  if (top->below == NULL && top->at.x == 0 && top->at.y == 0 && fk_cell_flips (top->cell) == FK_FLIP_NONE
      && first->width == FK_TILE_SIZE && first->height == FK_TILE_SIZE && first->solid == NULL)
    return word_of (build, first);

  Ground ground = { 0 };
  for (const FkFragment *fragment = top; fragment != NULL; fragment = fragment->below) {
    const FkSceneTile *tile = fk_scene_tile (build->scene, fragment->cell);
    if (tile->surface > 0 || tile->solid != NULL)
      add_fragment (build, tile, fragment, &ground);
  }
  if (ground.topmost == NULL)
    return 0;

  FkSurface traits = word_of (build, ground.topmost);
  fill_downwards (&ground.floors);
  if (stays_a_box (build, &ground))
    return ground.box != 0 || !fk_surface_blocks (traits) ? ground.box | (traits & FK_SURFACE_MATERIAL) : 0;
  return word_for_ground (build, &ground) | (traits & FK_SURFACE_MATERIAL);
}
