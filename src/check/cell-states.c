#include "check/cell-states.h"

static int
compare_places (gconstpointer first, gconstpointer second)
{
  return (int) ((const FkOtherState *) first)->place - (int) ((const FkOtherState *) second)->place;
}

guint
fk_switched_stack (const FkStacks *stacks, guint place)
{
  guint at = 0;
  return g_array_binary_search (stacks->other_states, &(FkOtherState){ place }, compare_places, &at)
             ? g_array_index (stacks->other_states, FkOtherState, at).stack
             : fk_stacks_at (stacks, place);
}

guint
fk_changed_stack (const FkStacks *stacks, guint stack, FkId tile)
{
  for (guint i = 0; i < stacks->tile_changes->len; i++) {
    const FkTileChange *change = &g_array_index (stacks->tile_changes, FkTileChange, i);
    if (change->from == stack && change->tile == tile)
      return change->to;
  }
  return stack;
}

/* From 0 to 4 for a box's sides. A slope counts as half a block. */
static int
blockage_of (FkSurface surface)
{
  return fk_surface_is_slope (surface) ? 2 : __builtin_popcount (surface & FK_SURFACE_SOLID);
}

FkSurface
fk_surface_open_to_both (FkSurface first, FkSurface second)
{
  if (fk_surface_is_slope (first) || fk_surface_is_slope (second))
    return blockage_of (first) < blockage_of (second) ? first : second;
  return (FkSurface) ((second & (first | ~FK_SURFACE_SOLID)) | (first & FK_FLAG_LADDER));
}

FkSurface
fk_surface_with_floor_of (FkSurface open, FkSurface other)
{
  if (other == open || (fk_surface_is_slope (other) ? other & FK_SURFACE_CEILING : !(other & FK_SURFACE_TOP)))
    return open;
  if (fk_surface_is_slope (other))
    return other | FK_SURFACE_ONE_WAY;
  FkSurface rest = fk_surface_is_slope (open) ? 0 : open & ~FK_SURFACE_MATERIAL;
  return rest | (other & (FK_SURFACE_TOP | FK_SURFACE_MATERIAL));
}

static gboolean
is_more_open (const FkSurfaceMap *surfaces, FkBe16 number, FkBe16 than)
{
  return blockage_of (fk_surface_map_surface (surfaces, fk_u16 (number)))
         < blockage_of (fk_surface_map_surface (surfaces, fk_u16 (than)));
}

/* For each stack, the most open surface that changes of its tile lead to. */
static FkBe16 *
open_stacks (const FkSurfaceMap *surfaces)
{
  const GArray *changes = surfaces->stacks->tile_changes;
  FkBe16 *numbers = g_memdup2 (surfaces->number_of_stack, surfaces->stacks->stacks->len * sizeof *numbers);
  for (gboolean has_opened = TRUE; has_opened;) {
    has_opened = FALSE;
    for (guint i = 0; i < changes->len; i++) {
      const FkTileChange *change = &g_array_index (changes, FkTileChange, i);
      if (is_more_open (surfaces, numbers[change->to], numbers[change->from])) {
        numbers[change->from] = numbers[change->to];
        has_opened = TRUE;
      }
    }
  }
  return numbers;
}

static gsize
count_cells (const FkSurfaceMap *surfaces)
{
  return (gsize) surfaces->ground.width * surfaces->ground.height;
}

FkBe16 *
fk_surface_map_opened (const FkSurfaceMap *surfaces)
{
  const FkStacks *stacks = surfaces->stacks;
  if (stacks->other_states->len == 0 && stacks->tile_changes->len == 0)
    return NULL;

  g_autofree FkBe16 *of_stack = open_stacks (surfaces);
  FkBe16 *map = g_new0 (FkBe16, count_cells (surfaces));
  for (gsize place = 0; place < count_cells (surfaces); place++)
    map[place] = of_stack[fk_stacks_at (stacks, place)];
  for (guint i = 0; i < stacks->other_states->len; i++) {
    FkOtherState other = g_array_index (stacks->other_states, FkOtherState, i);
    if (is_more_open (surfaces, of_stack[other.stack], map[other.place]))
      map[other.place] = of_stack[other.stack];
  }
  return map;
}

FkBe16 *
fk_surface_map_switched (const FkSurfaceMap *surfaces)
{
  const GArray *others = surfaces->stacks->other_states;
  if (others->len == 0)
    return NULL;

  FkBe16 *map = g_memdup2 (surfaces->ground.map, count_cells (surfaces) * sizeof *map);
  for (guint i = 0; i < others->len; i++) {
    FkOtherState other = g_array_index (others, FkOtherState, i);
    map[other.place] = surfaces->number_of_stack[other.stack];
  }
  return map;
}
