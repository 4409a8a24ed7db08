#include "model/colour/stacks-private.h"
#include "model/rules/rules.h"

typedef struct {
  FkStacks *stacks;
  FkDocument *document;
  FkStackSearch *search;
  const FkLayer *others[FK_MAX_LAYERS]; /* each layer's other state, or NULL */
  guint8 *is_switched;                  /* for each cell; NULL if no layer has another state */
  gboolean switches_itself;             /* the tile that was last asked */
  guint stack;                          /* whose tile is being asked */
} Follower;

static void
mark_cells (const Follower *self, FkArea box)
{
  const FkLevel *level = self->stacks->level;
  box = fk_area_intersect (box, (FkArea){ 0, 0, level->width * FK_TILE_SIZE, level->height * FK_TILE_SIZE });
  for (int y = box.y / FK_TILE_SIZE; y * FK_TILE_SIZE < box.y + box.height; y++)
    for (int x = box.x / FK_TILE_SIZE; x * FK_TILE_SIZE < box.x + box.width; x++)
      self->is_switched[y * level->width + x] = TRUE;
}

static void
mark_switched (const FkRuleSite *site, const FkRule *rule, gpointer data)
{
  Follower *self = data;
  for (guint i = 0; i < rule->actions->len; i++) {
    FkAction action = fk_action_resolve (site, fk_list_item (rule->actions, i));
    const FkPlacement *area = fk_document_find (site->document, FK_KIND_PLACEMENT, action.object);
    if (!fk_verb_switches (action.verb))
      continue;
    if (area != NULL && area->record.level == site->level->record.id)
      mark_cells (self, fk_resolve_placement (site->document, area).box);
    else if (action.object == 0 && site->object != NULL && site->object->placement != NULL)
      mark_cells (self, site->object->box);
    else if (action.object == 0)
      self->switches_itself = TRUE;
  }
}

static void
mark_tiles (Follower *self, const FkTile *tile)
{
  const FkLevel *level = self->stacks->level;
  self->switches_itself = FALSE;
  fk_site_each_rule (&(FkRuleSite){ self->document, &tile->record, level }, mark_switched, self);
  for (guint i = 0; self->switches_itself && i < self->stacks->n_layers; i++)
    for (int place = 0; place < level->width * level->height; place++)
      self->is_switched[place] |=
          fk_cell_tile (self->stacks->layers[i]->grid->cells[place]) == tile->record.id;
}

static void
add_other_states (Follower *self)
{
  FkStacks *stacks = self->stacks;
  guint n_cells = (guint) (stacks->level->width * stacks->level->height);
  g_autofree guint8 *is_switched = self->is_switched = g_new0 (guint8, n_cells);
  fk_level_each_rule (self->document, stacks->level, mark_switched, self);
  const GPtrArray *tiles = fk_document_list (self->document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++)
    mark_tiles (self, tiles->pdata[i]);

  for (guint place = 0; place < n_cells; place++) {
    if (!is_switched[place])
      continue;
    FkCell cells[FK_MAX_LAYERS];
    for (guint i = 0; i < stacks->n_layers; i++)
      cells[i] = (self->others[i] != NULL ? self->others[i] : stacks->layers[i])->grid->cells[place];
    FkOtherState other = { place, fk_stack_search_add (self->search, cells, place) };
    if (other.stack != fk_stacks_at (stacks, place))
      g_array_append_val (stacks->other_states, other);
  }
}

static void
add_tile_changes (const FkRuleSite *site, const FkRule *rule, gpointer data)
{
  const Follower *self = data;
  FkStacks *stacks = self->stacks;
  for (guint i = 0; i < rule->actions->len; i++) {
    FkAction action = fk_action_resolve (site, fk_list_item (rule->actions, i));
    if (action.verb != FK_DO_CHANGE_TILE)
      continue;
    FkStack from = g_array_index (stacks->stacks, FkStack, self->stack);
    FkCell cells[FK_MAX_LAYERS];
    memcpy (cells, fk_stacks_cells (stacks, self->stack), stacks->n_layers * sizeof *cells);
    cells[from.layer_with_rules] = fk_cell (action.tile, fk_cell_flips (cells[from.layer_with_rules]));
    FkTileChange change = { self->stack, action.tile,
                            fk_stack_search_add (self->search, cells, from.first_cell) };
    g_array_append_val (stacks->tile_changes, change);
  }
}

void
fk_stacks_follow_rules (FkStacks *stacks, FkDocument *document, FkStackSearch *search)
{
  Follower self = { stacks, document, search };
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, stacks->level->record.id);
  gboolean has_other_state = FALSE;
  for (guint i = 0; i < stacks->n_layers; i++) {
    self.others[i] = fk_layer_other_state (layers, fk_document_index_of (document, stacks->layers[i]));
    has_other_state |= self.others[i] != NULL;
  }
  if (has_other_state)
    add_other_states (&self);

  /* The list grows meanwhile, as one change leads to the next. */
  for (self.stack = 0; self.stack < stacks->stacks->len; self.stack++) {
    FkId tile = g_array_index (stacks->stacks, FkStack, self.stack).tile_with_rules;
    if (tile != 0)
      fk_site_each_rule (
          &(FkRuleSite){ document, fk_document_find (document, FK_KIND_TILE, tile), stacks->level },
          add_tile_changes, &self);
  }
}
