/* What a level's rules say, whether or not they can fire. */
#pragma once

#include "check/game/outcome.h"
#include "check/surface-map.h"
#include "model/rules/rules.h"

typedef void (*FkPlacedRuleFunc) (const FkRuleSite *site, const FkRule *rule, FkRulePlace place,
                                  gpointer data);

/* The rules of the level, its objects and its tiles, and of each type that can come into it later. */
void fk_each_rule_in_level (FkDocument *document, const FkStacks *stacks, FkPlacedRuleFunc visit,
                            gpointer data);

/* A rule that goes to another level. */
typedef struct {
  FkDestination to;
  FkRulePlace from;
} FkLead;

typedef struct {
  gboolean has_rules, has_win;
  FkRulePlace win;    /* of the first rule that wins */
  GArray *leads;      /* FkLead */
  guint64 hash;       /* of all that an attempt at the level reads */
  GPtrArray *records; /* that were hashed by their addresses, which no others may take meanwhile */
} FkSurvey;

void fk_survey_init (FkSurvey *self, FkDocument *document, const FkSurfaceMap *surfaces,
                     const FkTarget *target);
void fk_survey_clear (FkSurvey *self);
