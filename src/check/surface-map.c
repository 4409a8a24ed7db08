#include "check/surface-map.h"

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
  g_autofree FkBe16 *number_of_stack = number_surfaces (self, document, distinct);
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
  g_free (self->ground.map);
  g_free ((gpointer) self->ground.tiles);
  g_free ((gpointer) self->ground.shapes);
  g_free (self);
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
