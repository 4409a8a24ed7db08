/* Editing the rules of a type, a placement, a tile or a level. Each call on a document is one undo step. */
#pragma once

#include "model/rules/rules.h"

/* A new rule that does nothing, at the end. Returns FALSE if the owner has all that it can. */
gboolean fk_rules_add (FkDocument *document, const FkRecord *owner, GError **error);
void fk_rules_remove (FkDocument *document, const FkRecord *owner, guint index);

/* These change a rule that is in no document, and give what is new a counter and a value that it can use. */

void fk_rule_set_event (FkRule *rule, FkEvent event);
void fk_action_set_verb (FkAction *action, FkVerb verb);
gboolean fk_rule_add_condition (FkRule *rule, GError **error);
gboolean fk_rule_add_action (FkRule *rule, GError **error);
