/* A rule: when an event happens, if some conditions hold, do some actions. It is an item in the `rules` of a
 * type, a placement, a tile or a level. What it names may be gone; model/rules/rules.h finds that out. */
#pragma once

#include "engine/rule-terms.h"
#include "model/record.h"

enum { FK_MAX_RULES = 255, FK_MAX_RULE_PARTS = 32, FK_MAX_RULE_TICKS = G_MAXUINT16 };

typedef struct {
  char *counter;
  int is; /* FkComparison */
  int value;
} FkCondition;

/* model/rules/vocabulary.h says which fields each verb reads. */
typedef struct {
  int verb; /* FkVerb */
  char *counter;
  int value;
  FkId object; /* a placement; 0 for the rule's owner */
  FkId type, level, tile;
  int x, y; /* an offset, a speed or a line of the view, and never a place in the map */
  char *text;
  char *parameter; /* of the owner's type, which stands in for the field of its kind; or empty */
} FkAction;

typedef struct {
  char *name;
  int when; /* FkEvent */
  char *counter;
  int value;
  gboolean once;      /* until its level is next entered */
  GArray *conditions; /* FkCondition, which must all hold */
  GArray *actions;    /* FkAction */
} FkRule;

/* One of a project's `counters`. What it leaves to FK_INHERIT is as usual for a counter of that name. */
typedef struct {
  char *name;
  int lasts; /* FkLasting */
  int start, most;
  int shown; /* FkShown */
  char *label;
  int digits;
  int column; /* of its label in the score line, in characters */
  int y;      /* of its line, in pixels below the score's */
} FkCounter;

extern const FkSchema fk_rule_schema;
extern const FkSchema fk_condition_schema;
extern const FkSchema fk_action_schema;
extern const FkSchema fk_counter_schema;

/* As files spell them; NULL-terminated. */
extern const char *const fk_event_names[];
extern const char *const fk_comparison_names[];
extern const char *const fk_verb_names[];

/* A record's list of FkRule, or NULL if its kind has none. */
GArray *fk_record_rules (gconstpointer record);
