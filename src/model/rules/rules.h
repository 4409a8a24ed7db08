/* What a rule comes to where it runs, and whether it can run there. */
#pragma once

#include "model/objects.h"
#include "model/rules/vocabulary.h"

/* Where a rule runs. A type's or a tile's rule runs in every level that has the type or the tile. */
typedef struct {
  FkDocument *document;
  const FkRecord *owner;    /* that lists the rule */
  const FkLevel *level;     /* NULL to look at the rule apart from any level */
  const FkResolved *object; /* that it runs for, or NULL */
} FkRuleSite;

/* The object that the rule runs for or, apart from any, its owner as one. */
FkResolved fk_site_object (const FkRuleSite *site);
/* The action as it is done: with its parameter's value, only the fields that its verb takes, a go-to's level
 * filled in, and a tile's removal as a change to no tile. It borrows its texts. */
FkAction fk_action_resolve (const FkRuleSite *site, const FkAction *action);
/* The FkTakes bit of the field that a parameter of this kind can stand in for, or 0. */
guint fk_parameter_gives (FkParameterKind kind);
/* A sentence that says why the rule cannot run, such as that it names something gone; or else NULL. */
char *fk_rule_find_fault (const FkRuleSite *site, const FkRule *rule);

typedef void (*FkRuleFunc) (const FkRuleSite *site, const FkRule *rule, gpointer data);

void fk_site_each_rule (const FkRuleSite *site, FkRuleFunc visit, gpointer data);
/* An object's rules: its placement's, and then its type's. */
void fk_object_each_rule (FkDocument *document, const FkLevel *level, const FkResolved *object,
                          FkRuleFunc visit, gpointer data);
/* The level's own rules, and those of its placements and its hero. Tiles' rules are not among them. */
void fk_level_each_rule (FkDocument *document, const FkLevel *level, FkRuleFunc visit, gpointer data);

gboolean fk_project_has_rules (FkDocument *document);
/* The level that it names for its game to start in. NULL if it starts in its first, as a viewer always does.
 */
const FkLevel *fk_project_first_level (FkDocument *document);

/* Within a gesture: lets `edit` change each rule of the project. */
void fk_rules_edit_all (FkDocument *document, void (*edit) (FkRule *rule, gconstpointer data),
                        gconstpointer data);
/* Leads references to tiles or to placements, as `kind` says, to where `new_ids` says. Those that it does not
 * mention, or leads to 0, are kept. The rule, or the record with its rules, is in no document yet. */
void fk_rule_redirect (FkRule *rule, FkKind kind, GHashTable *new_ids);
void fk_rules_redirect (gpointer record, FkKind kind, GHashTable *new_ids);

/* In the letters that the engine's font has: "Tür" is "TUER". */
char *fk_text_for_font (const char *text);
