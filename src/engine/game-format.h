/* A level's counters, rules and texts, as a pack and raw data hold them. docs/pack-format.md explains every
 * field. */
#pragma once

#include "engine/format.h"
#include "engine/rule-terms.h"

enum { FK_GAME_WITHOUT_VIEWER = 1 };

typedef struct {
  FkBe16 flags;
  FkBe16 level_rules;                /* the first of the level's own, or FK_NONE */
  FkBe16 object_events, tile_events; /* the FK_EVENT_BIT()s of all their rules */
  FkBe32 awaited_counters;           /* a bit for each that a rule waits for */
  FkPackTable counters, rules, conditions, actions;
  FkPackTable objects; /* FkPackObjectRules, for the level's objects and then the types' defaults; or none */
  FkPackTable tiles;   /* FkBe16: each code's first rule; or none */
  FkPackTable listeners; /* FkBe32: the objects with a rule that waits for a counter */
  FkPackTable switches, names;
  FkPackTable texts; /* bytes. A text is the offset of a string in them, and 0 is the empty one */
} FkPackGame;

typedef struct {
  FkBe32 start, most;
  FkBe16 lasts, shown;
  FkBe16 name, label;
  FkBe16 digits; /* or a gauge's length */
  FkBe16 column, y;
} FkPackCounter;

enum {
  FK_RULE_ONCE = 1,
  FK_RULE_LAST = 2,   /* an owner's rules follow one another, up to this one */
  FK_RULE_LEAVES = 4, /* it goes to a level */
};

typedef enum { FK_RULE_OF_LEVEL, FK_RULE_OF_TYPE, FK_RULE_OF_PLACEMENT, FK_RULE_OF_TILE } FkRuleOwner;

typedef struct {
  FkBe16 event, flags;
  FkBe16 events; /* the FK_EVENT_BIT()s of this rule and its owner's later ones */
  FkBe16 counter;
  FkBe32 value;
  FkBe16 first_condition, n_conditions;
  FkBe16 first_action, n_actions;
  /* Where the project has it: the kind of its owner, that one's place in its list, and its own place. */
  FkBe16 owner, number;
  FkBe32 owner_index;
  FkBe16 state; /* 0, for the game to use */
} FkPackRule;

typedef struct {
  FkBe16 counter, comparison;
  FkBe32 value;
} FkPackCondition;

enum { FK_THE_OWNER = -1 };

typedef struct {
  FkBe16 verb;
  FkBe16 operand; /* a counter, a type, a level or a tile's code, or FK_NONE; or a text */
  FkBe32 value;
  FkBe32 object; /* or FK_THE_OWNER */
  FkBe16 x, y;
} FkPackAction;

typedef struct {
  FkBe16 first_rule; /* or FK_NONE */
  FkBe16 state;      /* 0, for the game to use */
} FkPackObjectRules;

/* A cell that has another state. They are in the map's order. */
typedef struct {
  FkBe16 column, row;
  FkBe16 code, other_code;
} FkPackSwitch;

/* In the order of the objects. */
typedef struct {
  FkBe32 object, text;
} FkPackName;

/* Where in its section a level with FK_LEVEL_GAME has that record: after the types' defaults. */
FK_INLINE uint32_t
fk_game_offset (const FkPackHead *pack, const FkPackLevel *level)
{
  uint32_t n_objects = fk_u32 (level->objects.count) + fk_u32 (pack->types.count);
  return fk_u32 (level->objects.offset)
         + (fk_multiply ((uint16_t) (n_objects >> 16), sizeof (FkPackObject)) << 16)
         + fk_multiply ((uint16_t) n_objects, sizeof (FkPackObject));
}

/* The level in which a program starts. */
FK_INLINE uint16_t
fk_pack_first_level (const FkPackHead *pack)
{
  uint16_t index = (uint16_t) (fk_u32 (pack->levels.count) - 1);
  while (index > 0 && !fk_level_has (fk_pack_level (pack, index), FK_LEVEL_FIRST))
    index--;
  return index;
}
