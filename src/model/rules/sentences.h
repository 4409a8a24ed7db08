/* Rules in words, in the user's language. */
#pragma once

#include "model/rules/rules.h"

/* "When the hero touches it, if keys is at least 1: add -1 to keys; remove it." */
char *fk_rule_describe (FkDocument *document, const FkRule *rule);

/* Its parts, as they stand in that sentence. */
char *fk_event_describe (const FkRule *rule);
char *fk_condition_describe (const FkCondition *condition);
char *fk_action_describe (FkDocument *document, const FkAction *action);

/* Such as: Rule 2 of type "door". `rule` is one of the owner's. */
char *fk_rule_name (FkDocument *document, const FkRecord *owner, const FkRule *rule);
