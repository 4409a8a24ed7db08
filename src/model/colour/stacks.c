#include "model/colour/stacks-private.h"
#include "model/game-art.h"
#include "model/render/outline.h"

/* Both tables here are asked about every cell on every brush stroke, which GHashTable is too slow for.
 * They are open-addressed, and at most half full. */

typedef struct {
  FkId id;
  guint8 opaque; /* in every step, and no rule can take it away */
  guint8 has_surface, has_rules;
} Traits;

typedef struct FkStackSearch {
  FkStacks *found;
  FkDocument *document;
  Traits *traits; /* by tile id */
  guint traits_mask;
  guint32 *slots; /* a stack's number plus 1, by the top bits of its hash */
  guint slot_bits;
} Search;

enum { FIRST_SLOT_BITS = 12, RECENT_BITS = 13 };
#define GOLDEN_RATIO 0x9e3779b97f4a7c15U

const FkPixel *
fk_tile_pixels (const FkTile *tile, FkFlips flips, FkPixel spare[FK_TILE_PIXELS])
{
  if (flips == FK_FLIP_NONE)
    return tile->picture->pixels;
  for (int y = 0; y < FK_TILE_SIZE; y++)
    for (int x = 0; x < FK_TILE_SIZE; x++) {
      FkPoint from = fk_tile_source_pixel (flips, x, y);
      spare[y * FK_TILE_SIZE + x] = tile->picture->pixels[from.y * FK_TILE_SIZE + from.x];
    }
  return spare;
}

guint
fk_tile_n_steps (const FkTile *tile)
{
  return MAX (tile->animation->len, 1);
}

const FkTile *
fk_tile_step (FkDocument *document, const FkTile *tile, guint step)
{
  if (tile->animation->len == 0)
    return tile;
  return fk_document_find (document, FK_KIND_TILE,
                           g_array_index (tile->animation, FkAnimationStep, step).tile);
}

static gboolean
is_opaque (FkDocument *document, const FkTile *tile)
{
  FkPixel bits = 0;
  for (guint step = 0; step < fk_tile_n_steps (tile); step++) {
    const FkTile *shown = fk_tile_step (document, tile, step);
    if (shown == NULL)
      return FALSE;
    for (int i = 0; i < FK_TILE_PIXELS; i++)
      bits |= shown->picture->pixels[i];
  }
  return (bits & FK_CLEAR) == 0;
}

static gboolean
can_change (const FkTile *tile)
{
  for (guint i = 0; i < tile->rules->len; i++) {
    const GArray *actions = g_array_index (tile->rules, FkRule, i).actions;
    for (guint at = 0; at < actions->len; at++) {
      FkVerb verb = g_array_index (actions, FkAction, at).verb;
      if (verb == FK_DO_CHANGE_TILE || verb == FK_DO_REMOVE)
        return TRUE;
    }
  }
  return FALSE;
}

/* NULL if there is no such tile. Each is looked at when first met, since a level uses few of a large
 * project's. */
static inline const Traits *
traits_of (const Search *search, FkId id)
{
  guint slot = id & search->traits_mask;
  while (search->traits[slot].id != id && search->traits[slot].id != 0)
    slot = (slot + 1) & search->traits_mask;
  if (search->traits[slot].id == 0) {
    const FkTile *tile = fk_document_find (search->document, FK_KIND_TILE, id);
    if (tile == NULL)
      return NULL;
    search->traits[slot] = (Traits){ .id = id,
                                     .opaque = is_opaque (search->document, tile) && !can_change (tile),
                                     .has_surface = tile->surface != 0,
                                     .has_rules = tile->rules->len > 0 };
  }
  return &search->traits[slot];
}

/* The slot that holds these cells, or the empty one where they belong. */
static inline guint32 *
slot_for (const Search *search, const FkCell *cells)
{
  guint n = search->found->n_layers;
  guint64 hash = 0;
  for (guint i = 0; i < n; i++)
    hash = (hash + cells[i]) * GOLDEN_RATIO;

  for (guint slot = (guint) (hash >> (64 - search->slot_bits));; slot++) {
    guint32 *held = &search->slots[slot & ((1U << search->slot_bits) - 1)];
    if (*held == 0)
      return held;

    const FkCell *other = fk_stacks_cells (search->found, *held - 1);
    FkCell difference = 0;
    for (guint i = 0; i < n; i++)
      difference |= cells[i] ^ other[i];
    if (difference == 0)
      return held;
  }
}

static void
resize_slots (Search *search, guint bits)
{
  g_free (search->slots);
  search->slots = g_new0 (guint32, 1U << bits);
  search->slot_bits = bits;
  for (guint stack = 0; stack < search->found->stacks->len; stack++)
    *slot_for (search, fk_stacks_cells (search->found, stack)) = stack + 1;
}

/* Empties the cells that make no difference. */
static inline FkStack
read_stack (const Search *search, FkCell *cells)
{
  const FkStacks *found = search->found;
  FkStack stack = { 0 };
  for (guint i = found->n_layers; i-- > 0;) {
    const Traits *traits = cells[i] != 0 ? traits_of (search, fk_cell_tile (cells[i])) : NULL;
    gboolean is_seen = i >= stack.first_seen;
    if (traits == NULL
        || !(is_seen || traits->has_surface || traits->has_rules || fk_layer_cover (found->layers[i]) > 0)) {
      cells[i] = 0;
      continue;
    }
    if (is_seen && traits->opaque)
      stack.first_seen = i;
    if (traits->has_rules && stack.tile_with_rules == 0 && fk_layer_has_surfaces (found->layers[i])) {
      stack.tile_with_rules = traits->id;
      stack.layer_with_rules = i;
    }
  }
  return stack;
}

/* The number of the stack that these cells make, which is added if it is new. */
static guint32
identify_stack (Search *search, const FkCell *given, guint place)
{
  FkStacks *found = search->found;
  if (found->stacks->len >> (search->slot_bits - 1) != 0)
    resize_slots (search, search->slot_bits + 2);

  FkCell cells[FK_MAX_LAYERS];
  memcpy (cells, given, found->n_layers * sizeof *cells);
  FkStack stack = read_stack (search, cells);
  guint32 *slot = slot_for (search, cells);
  if (*slot == 0) {
    stack.first_cell = place;
    g_array_append_val (found->stacks, stack);
    g_array_append_vals (found->cells, cells, found->n_layers);
    *slot = found->stacks->len;
  }
  return *slot - 1;
}

guint
fk_stack_search_add (Search *search, const FkCell *cells, guint place)
{
  guint number = identify_stack (search, cells, place);
  FkStack *stack = &g_array_index (search->found->stacks, FkStack, number);
  stack->n_cells = MAX (stack->n_cells, 1);
  return number;
}

static void
note_high_half (FkStacks *found, guint place, guint stack)
{
  if (found->high == NULL)
    found->high = g_new0 (guint16, (gsize) found->level->width * (gsize) found->level->height);
  found->high[place] = (guint16) (stack >> 16);
}

/* Most places hold what a recent one did. Each entry of `recent` is a stack's number plus 1, and then the
 * layers' cells as they were, hidden ones too. */
static inline __attribute__ ((always_inline)) void
find_stacks_of (Search *search, guint n_layers)
{
  FkStacks *found = search->found;
  guint n_cells = (guint) (found->level->width * found->level->height);
  guint16 *low = found->low = g_new (guint16, n_cells);
  g_autofree guint32 *recent = g_new0 (guint32, (gsize) (n_layers + 1) << RECENT_BITS);
  const FkCell *grids[FK_MAX_LAYERS];
  for (guint i = 0; i < n_layers; i++)
    grids[i] = found->layers[i]->grid->cells;

  for (guint place = 0; place < n_cells; place++) {
    guint64 hash = 0;
    for (guint i = 0; i < n_layers; i++)
      hash = (hash + grids[i][place]) * GOLDEN_RATIO;
    guint32 *entry = recent + (hash >> (64 - RECENT_BITS)) * (n_layers + 1);
    FkCell difference = entry[0] == 0;
    for (guint i = 0; i < n_layers; i++)
      difference |= entry[1 + i] ^ grids[i][place];

    if (difference != 0) {
      for (guint i = 0; i < n_layers; i++)
        entry[1 + i] = grids[i][place];
      entry[0] = identify_stack (search, entry + 1, place) + 1;
    }
    guint stack = entry[0] - 1;
    low[place] = (guint16) stack;
    if (G_UNLIKELY (stack > G_MAXUINT16))
      note_high_half (found, place, stack);
    g_array_index (found->stacks, FkStack, stack).n_cells++;
  }
}

/* The usual numbers of layers get their own copies of the loops, which the compiler then unrolls. */
static void
find_stacks (Search *search)
{
  switch (search->found->n_layers) {
  case 1:
    find_stacks_of (search, 1);
    break;
  case 2:
    find_stacks_of (search, 2);
    break;
  default:
    find_stacks_of (search, search->found->n_layers);
  }
}

/* Of the shown layers from `first` up to `end`. */
static FkStacks *
stacks_of_layers (FkDocument *document, const FkLevel *level, guint first, guint end)
{
  FkStacks *self = g_new0 (FkStacks, 1);
  self->level = level;
  self->stacks = g_array_new (FALSE, FALSE, sizeof (FkStack));
  self->cells = g_array_sized_new (FALSE, FALSE, sizeof (FkCell), FK_MAX_LAYERS);
  self->other_states = g_array_new (FALSE, FALSE, sizeof (FkOtherState));
  self->tile_changes = g_array_new (FALSE, FALSE, sizeof (FkTileChange));

  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, level->record.id);
  for (guint i = 0, shown = 0; i < layers->len && shown < end; i++)
    if (fk_layer_is_shown (layers->pdata[i]) && shown++ >= first)
      self->layers[self->n_layers++] = layers->pdata[i];

  guint n_traits = 2U << g_bit_storage (fk_document_list (document, FK_KIND_TILE, 0)->len);
  Search search = { self, document, g_new0 (Traits, n_traits), n_traits - 1 };
  resize_slots (&search, FIRST_SLOT_BITS);
  find_stacks (&search);
  fk_stacks_follow_rules (self, document, &search);
  g_free (search.traits);
  g_free (search.slots);
  return self;
}

FkStacks *
fk_stacks_new (FkDocument *document, const FkLevel *level)
{
  return stacks_of_layers (document, level, 0, FK_MAX_LAYERS);
}

guint
fk_count_parallax_layers (FkDocument *document, const FkLevel *level)
{
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, level->record.id);
  guint count = 0;
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    if (fk_layer_is_shown (layer) && layer->role != FK_LAYER_PARALLAX)
      break;
    count += fk_layer_is_shown (layer) != FALSE;
  }
  return count;
}

FkStacks *
fk_stacks_for_target (FkDocument *document, const FkLevel *level, const FkTarget *target)
{
  guint n_back =
      target->parallax_planes > 0 ? MIN (fk_count_parallax_layers (document, level), FK_MAX_LAYERS) : 0;
  FkStacks *self = stacks_of_layers (document, level, n_back, FK_MAX_LAYERS);
  if (n_back > 0)
    self->back = stacks_of_layers (document, level, 0, n_back);
  return self;
}

GPtrArray *
fk_stacks_named_tiles (const FkStacks *self, FkDocument *document)
{
  gboolean listed_only = self->level->listed_only;
  g_autoptr (GHashTable) held = g_hash_table_new (NULL, NULL);
  for (guint i = 0; listed_only && i < self->cells->len; i++)
    g_hash_table_add (held, GUINT_TO_POINTER (fk_cell_tile (g_array_index (self->cells, FkCell, i))));

  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  GPtrArray *named = g_ptr_array_new ();
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    if (*tile->name != '\0'
        && (!listed_only || g_hash_table_contains (held, GUINT_TO_POINTER (tile->record.id))))
      g_ptr_array_add (named, tiles->pdata[i]);
  }
  g_ptr_array_extend_and_steal (named, fk_level_parameter_tiles (document, self->level));
  return named;
}

FkSurface
fk_stacks_surface (const FkStacks *self, guint stack, FkDocument *document, const FkProfiles *profiles)
{
  FkCell cells[FK_MAX_LAYERS];
  for (guint i = 0; i < self->n_layers; i++)
    cells[i] = fk_layer_has_surfaces (self->layers[i]) ? fk_stacks_cells (self, stack)[i] : 0;
  return fk_surface_of_stack (document, profiles, cells, self->n_layers);
}

static void
free_playfield (FkStacks *self)
{
  g_array_unref (self->stacks);
  g_array_unref (self->cells);
  g_array_unref (self->other_states);
  g_array_unref (self->tile_changes);
  g_free (self->low);
  g_free (self->high);
  g_free (self);
}

void
fk_stacks_free (FkStacks *self)
{
  g_clear_pointer (&self->back, free_playfield);
  free_playfield (self);
}
