/* Rules as runs: all that one object, one tile code or the level obeys, with its parameters filled in. */
#include <glib/gi18n.h>

#include "engine/video/text.h"
#include "model/rules/sentences.h"
#include "model/rules/spawns.h"
#include "pack/game-private.h"
#include "pack/section.h"
#include "pack/wrap.h"

typedef struct {
  FkGameTables *tables;
  GArray *run;            /* FkPackRule, so far */
  guint stack;            /* that a tile's run is for */
  gboolean is_quiet;      /* nothing in the level is known to have this run */
  gboolean stops_objects; /* some rule does, so each object needs a state */
} Writer;

static void
notify (const Writer *writer, const FkRuleSite *site, const FkRule *rule, const char *sentence)
{
  g_autofree char *name = fk_rule_name (site->document, site->owner, rule);
  if (!writer->is_quiet)
    /* Translators: a rule's name, a level's, and a sentence. */
    fk_notices_add (writer->tables->scope.notices, _ ("%s, in level \"%s\": %s"), name, site->level->name,
                    sentence);
}

static int
code_changed_to (const Writer *writer, FkId tile)
{
  const FkBakedMap *map = fk_bank_map_of (writer->tables->scope.bank, writer->tables->scope.level);
  for (guint i = 0; i < map->tile_changes->len; i++) {
    const FkTileChange *change = fk_list_item (map->tile_changes, i);
    if (change->from == writer->stack && change->tile == tile)
      return map->stack_codes[change->to];
  }
  return -1;
}

static int
add_shown_text (const Writer *writer, const FkRuleSite *site, const FkRule *rule, const char *text)
{
  int columns = MIN (writer->tables->scope.view_width / FK_CHARACTER_SIZE, FK_TEXT_LENGTH);
  if (columns == 0)
    return (int) fk_game_tables_add_text (writer->tables, text);

  g_autofree char *plain = fk_text_for_font (text);
  g_autofree char *lines = fk_wrap_text (plain, columns);
  if (fk_count_pieces (lines) > FK_MAX_TEXT_PIECES)
    notify (writer, site, rule, _ ("Its text is longer than the view can show, which is about 120 letters."));
  return (int) fk_game_tables_add_text (writer->tables, lines);
}

static int
operand_of (const Writer *writer, const FkRuleSite *site, const FkRule *rule, const FkAction *action)
{
  const FkGameScope *scope = &writer->tables->scope;
  guint takes = fk_verb_term (action->verb)->takes;
  if (takes & FK_TAKES_COUNTER)
    return fk_counter_find (scope->document, action->counter);
  if (takes & FK_TAKES_TEXT)
    return add_shown_text (writer, site, rule, action->text);
  if (takes & FK_TAKES_TILE)
    return code_changed_to (writer, action->tile);
  if (!(takes & FK_TAKES_LEVEL))
    return fk_game_number_of (scope, FK_KIND_OBJECT_TYPE, action->type);

  int level = fk_game_number_of (scope, FK_KIND_LEVEL, action->level);
  if (level < 0)
    notify (writer, site, rule,
            _ ("It goes to a level that is not in this export, so it stays where it is."));
  return level;
}

static void
add_actions (Writer *writer, const FkRuleSite *site, const FkRule *rule, FkPackRule *packed)
{
  FkPackAction actions[FK_MAX_RULE_PARTS];
  guint count = MIN (rule->actions->len, FK_MAX_RULE_PARTS);
  for (guint i = 0; i < count; i++) {
    FkAction action = fk_action_resolve (site, fk_list_item (rule->actions, i));
    actions[i] = (FkPackAction){
      .verb = fk_be16 ((guint) action.verb),
      .operand = fk_be16 ((guint) operand_of (writer, site, rule, &action)),
      .value = fk_be32 ((guint32) action.value),
      .object =
          fk_be32 ((guint32) fk_game_number_of (&writer->tables->scope, FK_KIND_PLACEMENT, action.object)),
      .x = fk_be16 ((guint) action.x),
      .y = fk_be16 ((guint) action.y),
    };
    writer->stops_objects |= action.verb == FK_DO_STOP;
    if (action.verb == FK_DO_GO_TO)
      packed->flags = fk_be16 (fk_u16 (packed->flags) | FK_RULE_LEAVES);
  }
  packed->first_action = fk_be16 (fk_run_table_intern (&writer->tables->actions, actions, count));
  packed->n_actions = fk_be16 (count);
}

static void
add_conditions (const Writer *writer, const FkRule *rule, FkPackRule *packed)
{
  FkPackCondition conditions[FK_MAX_RULE_PARTS];
  guint count = MIN (rule->conditions->len, FK_MAX_RULE_PARTS);
  for (guint i = 0; i < count; i++) {
    const FkCondition *condition = fk_list_item (rule->conditions, i);
    conditions[i] = (FkPackCondition){
      fk_be16 ((guint) fk_counter_find (writer->tables->scope.document, condition->counter)),
      fk_be16 ((guint) condition->is), fk_be32 ((guint32) condition->value)
    };
  }
  packed->first_condition = fk_be16 (fk_run_table_intern (&writer->tables->conditions, conditions, count));
  packed->n_conditions = fk_be16 (count);
}

static FkRuleOwner
owner_of (const FkRecord *record)
{
  static const FkRuleOwner owners[FK_N_KINDS] = { [FK_KIND_LEVEL] = FK_RULE_OF_LEVEL,
                                                  [FK_KIND_OBJECT_TYPE] = FK_RULE_OF_TYPE,
                                                  [FK_KIND_PLACEMENT] = FK_RULE_OF_PLACEMENT,
                                                  [FK_KIND_TILE] = FK_RULE_OF_TILE };
  return owners[record->kind];
}

/* A wave itself is never met, and what its type does when destroyed is for each member. */
static gboolean
applies (const FkRuleSite *site, const FkRule *rule)
{
  enum {
    OF_WAVE = FK_EVENT_BIT (FK_WHEN_GONE) | FK_EVENT_BIT (FK_WHEN_START) | FK_EVENT_BIT (FK_WHEN_REACHES)
  };
  if (site->object == NULL || site->object->placement == NULL || site->object->motion != FK_MOTION_WAVE)
    return TRUE;
  return site->owner->kind == FK_KIND_PLACEMENT ? rule->when > FK_WHEN_SHOT
                                                : (FK_EVENT_BIT (rule->when) & OF_WAVE) != 0;
}

static void
add_rule (const FkRuleSite *site, const FkRule *rule, gpointer data)
{
  Writer *writer = data;
  if (!applies (site, rule))
    return;
  g_autofree char *fault = fk_rule_find_fault (site, rule);
  if (fault != NULL) {
    g_autofree char *sentence = g_strjoin (" ", fault, _ ("The rule is left out."), NULL);
    notify (writer, site, rule, sentence);
    return;
  }

  guint takes = fk_event_term (rule->when)->takes;
  int counter = takes & FK_TAKES_COUNTER ? fk_counter_find (site->document, rule->counter) : -1;
  FkPackRule packed = {
    .event = fk_be16 ((guint) rule->when),
    .flags = fk_be16 (rule->once ? FK_RULE_ONCE : 0),
    .counter = fk_be16 ((guint) counter),
    .value = fk_be32 (takes & FK_TAKES_VALUE ? (guint32) rule->value : 0),
    .owner = fk_be16 (owner_of (site->owner)),
    .number = fk_be16 ((guint) (rule - (const FkRule *) fk_record_rules (site->owner)->data)),
    .owner_index = fk_be32 (fk_document_index_of (site->document, site->owner)),
  };
  add_conditions (writer, rule, &packed);
  add_actions (writer, site, rule, &packed);
  g_array_append_val (writer->run, packed);
  FkBe32 *awaited = &writer->tables->record.awaited_counters;
  if (counter >= 0)
    *awaited = fk_be32 (fk_u32 (*awaited) | 1U << counter);
}

/* Returns its first rule's index, and adds its events to `all_events`. The game marks a rule that fires only
 * once in the rule itself, so each placement has its own copy of those. */
static FkBe16
end_run (Writer *writer, gboolean is_placed, FkBe16 *all_events)
{
  FkPackRule *rules = (FkPackRule *) writer->run->data;
  guint count = writer->run->len;
  guint events = 0;
  guint flags = 0;
  if (count == 0)
    return fk_be16 (FK_NONE);
  for (guint i = count; i-- > 0;) {
    events |= FK_EVENT_BIT (fk_u16 (rules[i].event));
    flags |= fk_u16 (rules[i].flags);
    rules[i].events = fk_be16 (events);
  }
  rules[count - 1].flags = fk_be16 (fk_u16 (rules[count - 1].flags) | FK_RULE_LAST);
  *all_events = fk_be16 (fk_u16 (*all_events) | events);

  FkRunTable *table = &writer->tables->rules;
  guint first = table->items->len;
  if (is_placed && flags & FK_RULE_ONCE)
    g_array_append_vals (table->items, rules, count);
  else
    first = fk_run_table_intern (table, rules, count);
  g_array_set_size (writer->run, 0);
  return fk_be16 (first);
}

static gboolean
run_waits_for_counter (const Writer *writer)
{
  for (guint i = 0; i < writer->run->len; i++)
    if (fk_u16 (g_array_index (writer->run, FkPackRule, i).event) == FK_WHEN_REACHES)
      return TRUE;
  return FALSE;
}

static void
add_object (Writer *writer, FkResolved object)
{
  FkGameTables *tables = writer->tables;
  fk_object_each_rule (tables->scope.document, tables->scope.level, &object, add_rule, writer);
  if (object.placement != NULL && run_waits_for_counter (writer))
    g_array_append_vals (tables->listeners, (FkBe32[]){ fk_be32 (tables->objects->len) }, 1);
  FkPackObjectRules entry = { end_run (writer, object.placement != NULL, &tables->record.object_events) };
  g_array_append_val (tables->objects, entry);
}

static void
add_objects (Writer *writer)
{
  FkDocument *document = writer->tables->scope.document;
  const FkLevel *level = writer->tables->scope.level;
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  for (guint i = 0; i < placements->len; i++)
    add_object (writer, fk_resolve_placement (document, placements->pdata[i]));

  g_autoptr (GPtrArray) spawned = fk_level_spawned_types (document, level);
  FkResolved hero = fk_resolve_hero (document, level);
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++) {
    writer->is_quiet = types->pdata[i] != hero.type && !g_ptr_array_find (spawned, types->pdata[i], NULL);
    add_object (writer, fk_resolve_type (document, types->pdata[i]));
  }
  writer->is_quiet = FALSE;
}

static void
add_tiles (Writer *writer)
{
  FkGameTables *tables = writer->tables;
  const FkGameScope *scope = &tables->scope;
  const FkBakedMap *map = fk_bank_map_of (scope->bank, scope->level);
  for (writer->stack = 0; writer->stack < map->stacks->len; writer->stack++) {
    FkId tile = g_array_index (map->stacks, FkStack, writer->stack).tile_with_rules;
    if (tile == 0)
      continue;
    while (tables->tiles->len < scope->bank->tiles->len)
      g_array_append_vals (tables->tiles, (FkBe16[]){ fk_be16 (FK_NONE) }, 1);
    fk_site_each_rule (&(FkRuleSite){ scope->document, fk_document_find (scope->document, FK_KIND_TILE, tile),
                                      scope->level },
                       add_rule, writer);
    g_array_index (tables->tiles, FkBe16, map->stack_codes[writer->stack]) =
        end_run (writer, FALSE, &tables->record.tile_events);
  }
}

void
fk_pack_rules (FkGameTables *self)
{
  g_autoptr (GArray) run = FK_ARRAY_OF (FkPackRule);
  Writer writer = { self, run };
  FkBe16 level_events = { 0 };
  fk_site_each_rule (&(FkRuleSite){ self->scope.document, &self->scope.level->record, self->scope.level },
                     add_rule, &writer);
  self->record.level_rules = end_run (&writer, FALSE, &level_events);
  add_tiles (&writer);
  add_objects (&writer);
  if (fk_u16 (self->record.object_events) == 0 && !writer.stops_objects)
    g_array_set_size (self->objects, 0);
}
