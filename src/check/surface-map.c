#include "check/surface-map.h"

#include "check/hash.h"
#include "pack/shapes.h"

/* Returns each stack's number among the `distinct` surfaces. */
static FkBe16 *
number_surfaces (const FkSurfaceMap *self, FkDocument *document, GArray *distinct)
{
  const FkStacks *stacks = self->stacks;
  FkBe16 *number_of_stack = g_new (FkBe16, stacks->stacks->len);
  g_autofree guint *counts = g_new0 (guint, G_MAXUINT16 + 1); /* of `distinct`, once each was added */
  for (guint i = 0; i < stacks->stacks->len; i++) {
    FkSurface surface = fk_stacks_surface (stacks, i, document, &self->profiles);
    if (counts[surface] == 0)
      counts[surface] = g_array_append_val (distinct, surface)->len;
    number_of_stack[i] = fk_be16 (counts[surface] - 1);
  }
  return number_of_stack;
}

FkSurfaceMap *
fk_surface_map_new (FkDocument *document, const FkLevel *level, const FkTarget *target)
{
  FkSurfaceMap *self = g_new (FkSurfaceMap, 1);
  self->stacks =
      target != NULL ? fk_stacks_for_target (document, level, target) : fk_stacks_new (document, level);
  fk_profiles_init (&self->profiles, document);

  g_autoptr (GArray) distinct = g_array_new (FALSE, FALSE, sizeof (FkSurface));
  const FkBe16 *number_of_stack = self->number_of_stack = number_surfaces (self, document, distinct);
  gsize n_cells = (gsize) level->width * (gsize) level->height;
  FkBe16 *map = g_new (FkBe16, n_cells);
  for (gsize i = 0; i < n_cells; i++)
    map[i] = number_of_stack[fk_stacks_at (self->stacks, i)];

  FkPackTile *tiles = g_new (FkPackTile, distinct->len);
  FkPackShape *shapes = g_new (FkPackShape, distinct->len);
  for (guint i = 0; i < distinct->len; i++) {
    FkSurface surface = g_array_index (distinct, FkSurface, i);
    tiles[i] = (FkPackTile){ .surface = fk_be16 (surface), .shape = fk_be16 (i) };
    shapes[i] = fk_shape_of (surface, self->profiles.heights);
  }

  uint16_t width = (uint16_t) level->width;
  self->ground = (FkGround){ map, tiles, shapes, width, (uint16_t) level->height, .stride = width };
  self->n_surfaces = distinct->len;
  return self;
}

void
fk_surface_map_free (FkSurfaceMap *self)
{
  fk_stacks_free (self->stacks);
  g_free (self->number_of_stack);
  g_free (self->ground.map);
  g_free ((gpointer) self->ground.tiles);
  g_free ((gpointer) self->ground.shapes);
  g_free (self);
}

guint64
fk_surface_map_hash (const FkSurfaceMap *self)
{
  const FkStacks *stacks = self->stacks;
  g_autofree guint64 *of_stack = g_new (guint64, stacks->stacks->len);
  for (guint stack = 0; stack < stacks->stacks->len; stack++)
    of_stack[stack] = fk_hash_add_pair (0, fk_surface_map_of_stack (self, stack),
                                        (int) g_array_index (stacks->stacks, FkStack, stack).tile_with_rules);
  /* A change comes later in the list than the one that leads to it. */
  for (guint i = stacks->tile_changes->len; i-- > 0;) {
    const FkTileChange *change = &g_array_index (stacks->tile_changes, FkTileChange, i);
    of_stack[change->from] = fk_hash_add (of_stack[change->from], of_stack[change->to]);
  }

  guint64 hash = fk_hash_add_bytes (0, self->profiles.heights, sizeof self->profiles.heights);
  for (guint i = 0; i < stacks->other_states->len; i++) {
    FkOtherState other = g_array_index (stacks->other_states, FkOtherState, i);
    hash = fk_hash_add (hash, of_stack[other.stack] + other.place);
  }
  return fk_hash_add_cells (hash, stacks, of_stack);
}

/* Only where that changes from one cell to the next is there work. */
guint64
fk_hash_add_cells (guint64 hash, const FkStacks *stacks, const guint64 *of_stack)
{
  gsize n_cells = (gsize) stacks->level->width * (gsize) stacks->level->height;
  guint64 last = 0;
  for (gsize cell = 0; cell < n_cells; cell++) {
    guint64 next = of_stack[fk_stacks_at (stacks, cell)];
    if (next != last)
      hash = fk_hash_add (hash, next + cell);
    last = next;
  }
  return hash;
}

gboolean
fk_find_solid_pixel (const FkGround *ground, FkArea pixels, FkPoint *cell)
{
  pixels = fk_area_intersect (pixels,
                              (FkArea){ 0, 0, ground->width * FK_TILE_SIZE, ground->height * FK_TILE_SIZE });
  for (int y = pixels.y + pixels.height - 1; y >= pixels.y; y = (y & ~15) - 1)
    for (int x = pixels.x; x < pixels.x + pixels.width;
         x = fk_surface_is_slope (fk_ground_surface (ground, x, y)) ? x + 1 : (x | 15) + 1) {
      if (fk_ground_is_clear (ground, x, MAX (y & ~15, pixels.y), y + 1))
        continue;
      if (cell != NULL)
        *cell = (FkPoint){ x / FK_TILE_SIZE, y / FK_TILE_SIZE };
      return TRUE;
    }
  return FALSE;
}
