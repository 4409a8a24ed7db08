#include "check/game/survey.h"

#include "check/hash.h"

typedef struct {
  FkPlacedRuleFunc visit;
  gpointer data;
  GPtrArray *types; /* that can come later */
  FkRulePlace place;
} Walk;

static void
note_type (const Walk *walk, FkDocument *document, FkId id)
{
  gconstpointer type = fk_document_find (document, FK_KIND_OBJECT_TYPE, id);
  if (type != NULL && !g_ptr_array_find (walk->types, type, NULL))
    g_ptr_array_add (walk->types, (gpointer) type);
}

static void
visit_rule (const FkRuleSite *site, const FkRule *rule, gpointer data)
{
  const Walk *walk = data;
  for (guint i = 0; i < rule->actions->len; i++)
    if (g_array_index (rule->actions, FkAction, i).verb == FK_DO_SPAWN)
      note_type (walk, site->document, g_array_index (rule->actions, FkAction, i).type);
  walk->visit (site, rule, walk->place, walk->data);
}

static void
visit_object (Walk *walk, FkDocument *document, const FkLevel *level, FkResolved object)
{
  if (object.type == NULL)
    return;
  walk->place = (FkRulePlace){ .type = object.type->record.id };
  if (object.placement != NULL) {
    walk->place.placement = object.placement->record.id;
    walk->place.cell = fk_object_cell (&object);
  }
  note_type (walk, document, object.type->shot);
  note_type (walk, document, object.type->explosion);
  fk_object_each_rule (document, level, &object, visit_rule, walk);
}

void
fk_each_rule_in_level (FkDocument *document, const FkStacks *stacks, FkPlacedRuleFunc visit, gpointer data)
{
  const FkLevel *level = stacks->level;
  g_autoptr (GPtrArray) types = g_ptr_array_new ();
  Walk walk = { visit, data, types };
  fk_site_each_rule (&(FkRuleSite){ document, &level->record, level }, visit_rule, &walk);

  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  for (guint i = 0; i < placements->len; i++)
    visit_object (&walk, document, level, fk_resolve_placement (document, placements->pdata[i]));
  FkResolved hero = fk_resolve_hero (document, level);
  if (hero.placement == NULL)
    visit_object (&walk, document, level, hero);

  g_autoptr (GHashTable) tiles = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < stacks->stacks->len; i++) {
    FkId tile = g_array_index (stacks->stacks, FkStack, i).tile_with_rules;
    if (tile == 0 || !g_hash_table_add (tiles, GUINT_TO_POINTER (tile)))
      continue;
    walk.place = (FkRulePlace){ .tile = tile, .cell = fk_stacks_first_cell (stacks, i) };
    fk_site_each_rule (&(FkRuleSite){ document, fk_document_find (document, FK_KIND_TILE, tile), level },
                       visit_rule, &walk);
  }

  /* The list grows meanwhile. */
  for (guint i = 0; i < types->len; i++)
    visit_object (&walk, document, level, fk_resolve_type (document, types->pdata[i]));
}

/* A record never changes, so its address stands for it. */
static void
hash_record (FkSurvey *self, gconstpointer record)
{
  g_ptr_array_add (self->records, fk_record_ref (record));
  self->hash = fk_hash_add (self->hash, GPOINTER_TO_SIZE (record));
}

/* A fault or a destination may depend on other levels. */
static void
note_rule (const FkRuleSite *site, const FkRule *rule, FkRulePlace place, gpointer data)
{
  FkSurvey *self = data;
  g_autofree char *fault = fk_rule_find_fault (site, rule);
  if (fault != NULL)
    return;
  self->has_rules = TRUE;
  hash_record (self, site->owner);
  self->hash = fk_hash_add (self->hash, GPOINTER_TO_SIZE (rule));
  for (guint i = 0; i < rule->actions->len; i++) {
    FkAction action = fk_action_resolve (site, fk_list_item (rule->actions, i));
    self->hash = fk_hash_add (self->hash, action.level);
    if (action.verb == FK_DO_GO_TO && action.level != site->level->record.id)
      g_array_append_vals (self->leads, &(FkLead){ { action.level, action.object }, place }, 1);
    if (action.verb == FK_DO_WIN && !self->has_win) {
      self->has_win = TRUE;
      self->win = place;
    }
  }
}

/* Of a sprite, only the size counts. */
static void
hash_objects (FkSurvey *self, FkDocument *document, const FkLevel *level)
{
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++) {
    FkArea box = fk_resolve_type (document, types->pdata[i]).box;
    hash_record (self, types->pdata[i]);
    self->hash = fk_hash_add_pair (self->hash, box.width, box.height);
  }
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  for (guint i = 0; i < placements->len; i++) {
    FkArea box = fk_resolve_placement (document, placements->pdata[i]).box;
    hash_record (self, placements->pdata[i]);
    self->hash = fk_hash_add_pair (self->hash, box.width, box.height);
  }
}

void
fk_survey_init (FkSurvey *self, FkDocument *document, const FkSurfaceMap *surfaces, const FkTarget *target)
{
  *self = (FkSurvey){ .leads = g_array_new (FALSE, FALSE, sizeof (FkLead)),
                      .hash = fk_hash_add (fk_surface_map_hash (surfaces), target->id),
                      .records = g_ptr_array_new_with_free_func (fk_record_unref) };
  hash_record (self, fk_document_project (document));
  hash_record (self, surfaces->stacks->level);
  hash_objects (self, document, surfaces->stacks->level);
  fk_each_rule_in_level (document, surfaces->stacks, note_rule, self);
}

void
fk_survey_clear (FkSurvey *self)
{
  g_clear_pointer (&self->leads, g_array_unref);
  g_clear_pointer (&self->records, g_ptr_array_unref);
}
