/* The cells that rules change during an attempt. One with rules is an actor in each state that it has. */
#include "check/cameras.h"
#include "check/cell-states.h"
#include "check/game/attempt-private.h"

static FkPoint
cell_at (const FkAttempt *self, guint place)
{
  return (FkPoint){ (int) place % self->level->width, (int) place / self->level->width };
}

static guint
place_of (const FkAttempt *self, int x, int y)
{
  return (guint) (y * self->level->width + x);
}

static void
add_cell (FkAttempt *self, guint place, guint stack, int count)
{
  FkId tile = g_array_index (self->surfaces->stacks->stacks, FkStack, stack).tile_with_rules;
  if (tile == 0)
    return;
  FkPoint cell = cell_at (self, place);
  FkActor actor = { .object.box = { cell.x * FK_TILE_SIZE, cell.y * FK_TILE_SIZE, FK_TILE_SIZE,
                                    FK_TILE_SIZE },
                    .tile = fk_document_find (self->document, FK_KIND_TILE, tile),
                    .stack = stack,
                    .count = count };
  fk_attempt_add_actor (self, actor, &actor.tile->record);
}

/* A tile that comes a second time may come any number of times, so it gets an actor for that too. */
static void
change_cell (FkAttempt *self, guint place, guint stack, int count, gboolean is_covered)
{
  if (self->reach != NULL)
    self->n_changes += (guint) fk_reach_add_surface (
        self->reach, cell_at (self, place), fk_surface_map_of_stack (self->surfaces, stack), is_covered);
  if (g_array_index (self->surfaces->stacks->stacks, FkStack, stack).tile_with_rules == 0)
    return;

  guint64 state = (guint64) stack << 32 | place;
  int before = GPOINTER_TO_INT (g_hash_table_lookup (self->cell_states, &state));
  if (before == FK_ENDLESS)
    return;
  count = before > 0 || stack == fk_stacks_at (self->surfaces->stacks, place) ? FK_ENDLESS : count;
  g_hash_table_insert (self->cell_states, g_memdup2 (&state, sizeof state), GINT_TO_POINTER (count));
  add_cell (self, place, stack, count);
}

/* Whether a cell has a floor only in states in which another is solid. */
static gboolean
is_covered_by (const FkAttempt *self, guint place, guint above)
{
  const FkStacks *stacks = self->surfaces->stacks;
  const guint states[2][2] = { { fk_stacks_at (stacks, place), fk_stacks_at (stacks, above) },
                               { fk_switched_stack (stacks, place), fk_switched_stack (stacks, above) } };
  for (int i = 0; i < 2; i++)
    if (fk_surface_blocks (fk_surface_map_of_stack (self->surfaces, states[i][0]))
        && (fk_surface_map_of_stack (self->surfaces, states[i][1]) & (FK_SURFACE_SLOPE | FK_SURFACE_SOLID))
               != FK_SURFACE_SOLID)
      return FALSE;
  return TRUE;
}

void
fk_attempt_switch_cells (FkAttempt *self, FkVerb verb, const FkActor *area, int times)
{
  const FkStacks *stacks = self->surfaces->stacks;
  FkArea map = { 0, 0, self->level->width, self->level->height };
  FkArea cells = area->is_anywhere || area->is_hero
                     ? map
                     : fk_area_intersect (fk_cells_of_pixels (area->object.box), map);
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++) {
      guint place = place_of (self, x, y);
      guint other = fk_switched_stack (stacks, place);
      if (other == fk_stacks_at (stacks, place))
        continue;
      gboolean is_covered = y > cells.y && is_covered_by (self, place, place_of (self, x, y - 1));
      if (verb != FK_DO_SWITCH_BACK)
        change_cell (self, place, other, times, is_covered);
      if (verb != FK_DO_SWITCH)
        change_cell (self, place, fk_stacks_at (stacks, place), times, is_covered);
    }
}

void
fk_attempt_change_tile (FkAttempt *self, const FkActor *cell, FkId tile, int times)
{
  FkPoint at = fk_object_cell (&cell->object);
  change_cell (self, place_of (self, at.x, at.y),
               fk_changed_stack (self->surfaces->stacks, cell->stack, tile), times, FALSE);
}

void
fk_attempt_add_cells (FkAttempt *self)
{
  for (guint place = 0; place < place_of (self, 0, self->level->height); place++)
    add_cell (self, place, fk_stacks_at (self->surfaces->stacks, place), 1);
}
