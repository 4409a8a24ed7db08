#include "engine/game-format.h"
#include "model/rules/counters.h"
#include "model/rules/vocabulary.h"
#include "pack/validator.h"

static gboolean
is_count (FkBe32 value, int least)
{
  return fk_s32 (value) >= least && fk_s32 (value) <= FK_MAX_COUNT;
}

static gboolean
suits (const FkTerm *term, const FkPackGame *game, FkBe16 counter, FkBe32 value)
{
  return (!(term->takes & FK_TAKES_COUNTER) || fk_u16 (counter) < COUNT (game, counters))
         && fk_s32 (value) >= term->min && fk_s32 (value) <= term->max;
}

static gboolean
counters_are_sound (const FkPackGame *game, Block data)
{
  FOR_EACH (FkPackCounter, counter, data, game, counters)
    if (!is_count (counter->start, 0) || !is_count (counter->most, fk_s32 (counter->start))
        || fk_u16 (counter->digits) > FK_MAX_GAUGE_LENGTH || fk_u16 (counter->name) >= COUNT (game, texts)
        || fk_u16 (counter->label) >= COUNT (game, texts))
      return FALSE;
  return COUNT (game, counters) == 0
         || (COUNT (game, counters) >= FK_N_STANDARD_COUNTERS && COUNT (game, counters) <= FK_MAX_COUNTERS);
}

/* The engine itself ignores a type, a level, a code or an object that there is not. */
static gboolean
rules_are_sound (const FkPackGame *game, Block data)
{
  FOR_EACH (FkPackRule, rule, data, game, rules)
    if (fk_u16 (rule->event) >= FK_N_EVENTS
        || !suits (fk_event_term (fk_u16 (rule->event)), game, rule->counter, rule->value)
        || fk_u16 (rule->n_conditions) > FK_MAX_RULE_PARTS || fk_u16 (rule->n_actions) > FK_MAX_RULE_PARTS
        || !within (fk_u16 (rule->first_condition), fk_u16 (rule->n_conditions), COUNT (game, conditions))
        || !within (fk_u16 (rule->first_action), fk_u16 (rule->n_actions), COUNT (game, actions))
        || fk_u16 (rule->owner) > FK_RULE_OF_TILE
        || (rule + 1 == end && !(fk_u16 (rule->flags) & FK_RULE_LAST)))
      return FALSE;
  FOR_EACH (FkPackCondition, condition, data, game, conditions)
    if (fk_u16 (condition->comparison) >= FK_N_COMPARISONS
        || !suits (fk_comparison_term (fk_u16 (condition->comparison)), game, condition->counter,
                   condition->value))
      return FALSE;
  FOR_EACH (FkPackAction, action, data, game, actions)
    if (fk_u16 (action->verb) >= FK_N_VERBS
        || !suits (fk_verb_term (fk_u16 (action->verb)), game, action->operand, action->value))
      return FALSE;
  return COUNT (game, rules) < FK_NONE && is_index_or_none (game->level_rules, COUNT (game, rules));
}

static gboolean
owners_are_sound (const Context *context, const FkPackLevel *level, const FkPackGame *game, Block data)
{
  FOR_EACH (FkPackObjectRules, object, data, game, objects)
    if (!is_index_or_none (object->first_rule, COUNT (game, rules)))
      return FALSE;
  FOR_EACH (FkBe16, first, data, game, tiles)
    if (!is_index_or_none (*first, COUNT (game, rules)))
      return FALSE;
  FOR_EACH (FkBe32, listener, data, game, listeners)
    if (fk_u32 (*listener) >= MIN (COUNT (level, objects), COUNT (game, objects)))
      return FALSE;
  return (COUNT (game, objects) == 0
          || COUNT (game, objects) == COUNT (level, objects) + COUNT (context->pack, types))
         && (COUNT (game, tiles) == COUNT (context->bank, tiles)
             || (COUNT (game, tiles) == 0 && fk_u16 (game->tile_events) == 0));
}

static gboolean
texts_are_sound (const FkPackGame *game, Block data)
{
  const char *texts = fk_table_in (data.start, &game->texts);
  return COUNT (game, texts) > 0 && texts[0] == '\0' && texts[COUNT (game, texts) - 1] == '\0';
}

/* The game writes to the rules' and the objects' states, and to the map, so none may lie over another table.
 */
static gboolean
tables_are_in_order (const FkPackLevel *level, const FkPackGame *game, Block data)
{
  static const gsize sizes[] = {
    sizeof (FkPackCounter),
    sizeof (FkPackRule),
    sizeof (FkPackCondition),
    sizeof (FkPackAction),
    sizeof (FkPackObjectRules),
    sizeof (FkBe16),
    sizeof (FkBe32),
    sizeof (FkPackSwitch),
    sizeof (FkPackName),
    1,
  };
  const FkPackTable *tables[] = { &game->counters, &game->rules, &game->conditions, &game->actions,
                                  &game->objects,  &game->tiles, &game->listeners,  &game->switches,
                                  &game->names,    &game->texts };
  guint64 start = (guint64) ((const guint8 *) game - data.start);
  guint64 end = start + sizeof *game;
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    if (!holds (data, tables[i], sizes[i]) || fk_u32 (tables[i]->offset) < end)
      return FALSE;
    end = fk_u32 (tables[i]->offset) + fk_u32 (tables[i]->count) * sizes[i];
  }

  const FkPackTable *later[] = { &level->values, &level->legs, &level->sectors, &level->sector_objects };
  for (gsize i = 0; i < G_N_ELEMENTS (later); i++)
    if (fk_u32 (later[i]->offset) < end)
      return FALSE;
  return within (fk_u32 (level->map.offset), COUNT (level, map) * sizeof (FkBe16), start);
}

gboolean
fk_game_is_sound (const Context *context, const FkPackLevel *level, Block data)
{
  if (!fk_level_has (level, FK_LEVEL_GAME))
    return TRUE;
  guint32 offset = fk_game_offset (context->pack, level);
  if (!fk_level_has (level, FK_LEVEL_TYPE_DEFAULTS) || !within (offset, sizeof (FkPackGame), data.size))
    return FALSE;
  const FkPackGame *game = (gconstpointer) (data.start + offset);
  return tables_are_in_order (level, game, data) && texts_are_sound (game, data)
         && counters_are_sound (game, data) && rules_are_sound (game, data)
         && owners_are_sound (context, level, game, data);
}
