/* One part of a rule: a choice of event, comparison or action, and a control for each field that it takes.
 * All three are held as an FkAction, whose verb is then the event or the comparison.
 *
 *   "edited" (FkTermEdit) */
#pragma once

#include "editor/session.h"
#include "model/rules/rules.h"

typedef enum {
  FK_TERM_CHANGED, /* to what fk_term_row_fields() now has */
  FK_TERM_RAISED,
  FK_TERM_REMOVED
} FkTermEdit;

#define FK_TYPE_TERM_ROW (fk_term_row_get_type ())
G_DECLARE_FINAL_TYPE (FkTermRow, fk_term_row, FK, TERM_ROW, GtkBox)

void fk_term_row_show_event (FkTermRow *self, const FkRuleSite *site, const FkRule *rule);
void fk_term_row_show_condition (FkTermRow *self, const FkRuleSite *site, const FkCondition *condition);
void fk_term_row_show_action (FkTermRow *self, const FkRuleSite *site, const FkAction *action);
const FkAction *fk_term_row_fields (FkTermRow *self);
