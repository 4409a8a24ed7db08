#include "model/records/rule.h"

#include "model/records.h"

#define NAME_OF(NAME, name) name,
#define COUNT .min = -FK_MAX_COUNT, .max = FK_MAX_COUNT
#define WORD .min = G_MININT16, .max = G_MAXINT16
#define INHERITED .min = FK_INHERIT, .initial = FK_INHERIT
#define NAMES(kind) .refers_to = FK_KIND_##kind, .may_dangle = TRUE

const char *const fk_event_names[FK_N_EVENTS + 1] = { FK_EACH_EVENT (NAME_OF) };
const char *const fk_comparison_names[FK_N_COMPARISONS + 1] = { FK_EACH_COMPARISON (NAME_OF) };
const char *const fk_verb_names[FK_N_VERBS + 1] = { FK_EACH_VERB (NAME_OF) };

static const FkField condition_fields[] = {
  FK_FIELD (FkCondition, counter, TEXT, ),
  FK_FIELD (FkCondition, is, ENUM, .names = fk_comparison_names, .is_always_written = TRUE),
  FK_FIELD (FkCondition, value, INT, COUNT, .is_always_written = TRUE),
};

const FkSchema fk_condition_schema = FK_SCHEMA (FkCondition, "condition", condition_fields, );

static const FkField action_fields[] = {
  { "action", FK_FIELD_ENUM, offsetof (FkAction, verb), .names = fk_verb_names, .is_always_written = TRUE },
  FK_FIELD (FkAction, counter, TEXT, ),
  FK_FIELD (FkAction, value, INT, COUNT),
  FK_FIELD (FkAction, object, REF, NAMES (PLACEMENT)),
  FK_FIELD (FkAction, type, REF, NAMES (OBJECT_TYPE)),
  FK_FIELD (FkAction, level, REF, NAMES (LEVEL)),
  FK_FIELD (FkAction, tile, REF, NAMES (TILE)),
  FK_FIELD (FkAction, x, INT, WORD),
  FK_FIELD (FkAction, y, INT, WORD),
  FK_FIELD (FkAction, text, TEXT, ),
  FK_FIELD (FkAction, parameter, TEXT, ),
};

const FkSchema fk_action_schema = FK_SCHEMA (FkAction, "action", action_fields, );

static const FkField rule_fields[] = {
  FK_FIELD (FkRule, name, TEXT, ),
  FK_FIELD (FkRule, when, ENUM, .names = fk_event_names, .is_always_written = TRUE),
  FK_FIELD (FkRule, counter, TEXT, ),
  FK_FIELD (FkRule, value, INT, COUNT),
  FK_FIELD (FkRule, once, BOOL, ),
  { "if", FK_FIELD_LIST, offsetof (FkRule, conditions), .item = &fk_condition_schema },
  { "do", FK_FIELD_LIST, offsetof (FkRule, actions), .item = &fk_action_schema },
};

const FkSchema fk_rule_schema = FK_SCHEMA (FkRule, "rule", rule_fields, );

static const char *const lasts_names[] = { "game", "level", NULL };
static const char *const shown_names[] = { "no", "number", "gauge", NULL };

static const FkField counter_fields[] = {
  FK_FIELD (FkCounter, name, TEXT, ),
  FK_FIELD (FkCounter, lasts, ENUM, INHERITED, .names = lasts_names),
  FK_FIELD (FkCounter, start, INT, INHERITED, .max = FK_MAX_COUNT),
  FK_FIELD (FkCounter, most, INT, INHERITED, .max = FK_MAX_COUNT),
  FK_FIELD (FkCounter, shown, ENUM, INHERITED, .names = shown_names),
  FK_FIELD (FkCounter, label, TEXT, ),
  FK_FIELD (FkCounter, digits, INT, INHERITED, .max = 8),
  FK_FIELD (FkCounter, column, INT, INHERITED, .max = 39),
  FK_FIELD (FkCounter, y, INT, .min = -255, .max = 255),
};

const FkSchema fk_counter_schema = FK_SCHEMA (FkCounter, "counter", counter_fields, );

GArray *
fk_record_rules (gconstpointer record)
{
  switch (((const FkRecord *) record)->kind) {
  case FK_KIND_TILE:
    return ((const FkTile *) record)->rules;
  case FK_KIND_OBJECT_TYPE:
    return ((const FkObjectType *) record)->rules;
  case FK_KIND_LEVEL:
    return ((const FkLevel *) record)->rules;
  case FK_KIND_PLACEMENT:
    return ((const FkPlacement *) record)->rules;
  default:
    return NULL;
  }
}
