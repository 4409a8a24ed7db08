/* A level's surfaces, cell by cell, in the form in which the engine's bodies move over them. */
#pragma once

#include "engine/world/ground.h"
#include "model/colour/stacks.h"
#include "model/render/surfaces.h"

typedef struct {
  FkStacks *stacks;
  FkProfiles profiles;
  FkGround ground; /* with a tile for each distinct surface */
  guint n_surfaces;
  FkBe16 *number_of_stack; /* among those */
} FkSurfaceMap;

/* Without a target, its stacks are in one playfield. */
FkSurfaceMap *fk_surface_map_new (FkDocument *document, const FkLevel *level, const FkTarget *target);
void fk_surface_map_free (FkSurfaceMap *self);

/* Of its cells' surfaces and rules, in all their states. */
guint64 fk_surface_map_hash (const FkSurfaceMap *self);
/* `of_stack` has a hash for each stack. */
guint64 fk_hash_add_cells (guint64 hash, const FkStacks *stacks, const guint64 *of_stack);

/* Whether any of these pixels is inside solid ground. `cell`, which may be NULL, gets the lowest such. */
gboolean fk_find_solid_pixel (const FkGround *ground, FkArea pixels, FkPoint *cell);

static inline gboolean
fk_surface_map_has_cell (const FkSurfaceMap *self, int x, int y)
{
  return x >= 0 && y >= 0 && x < self->ground.width && y < self->ground.height;
}

/* Which of the distinct surfaces a cell inside the map has. */
static inline guint
fk_surface_map_number_at (const FkSurfaceMap *self, int x, int y)
{
  return fk_u16 (*fk_ground_cell (&self->ground, (uint16_t) x, (uint16_t) y));
}

static inline FkSurface
fk_surface_map_surface (const FkSurfaceMap *self, guint number)
{
  return fk_u16 (self->ground.tiles[number].surface);
}

static inline FkSurface
fk_surface_map_of_stack (const FkSurfaceMap *self, guint stack)
{
  return fk_surface_map_surface (self, fk_u16 (self->number_of_stack[stack]));
}

/* Empty outside the map. */
static inline FkSurface
fk_surface_map_at (const FkSurfaceMap *self, int x, int y)
{
  return fk_surface_map_has_cell (self, x, y)
             ? fk_surface_map_surface (self, fk_surface_map_number_at (self, x, y))
             : 0;
}
