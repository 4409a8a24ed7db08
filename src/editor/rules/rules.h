/* The editor's part in rules. Templates elsewhere hold its widgets by their names:
 *
 *   FkRuleList     the rules of one record, as sentences. Its "subject" is the session's property that names
 *                  the record: "level", "object-type", "selected-objects" or "selected-tiles"
 *   FkWaveSlider   shows the selected wave on the canvas, at a time that the designer chooses */
#pragma once

#include "editor/session-box.h"
#include "model/rules/rules.h"

#define FK_TYPE_RULE_LIST (fk_rule_list_get_type ())
G_DECLARE_FINAL_TYPE (FkRuleList, fk_rule_list, FK, RULE_LIST, FkSessionBox)

#define FK_TYPE_WAVE_SLIDER (fk_wave_slider_get_type ())
G_DECLARE_FINAL_TYPE (FkWaveSlider, fk_wave_slider, FK, WAVE_SLIDER, FkSessionBox)

/* Dialogs, which open over the window that `opener` is in. The first one's is an FkSessionBox. */
void fk_rule_editor_open (gpointer opener, const FkRecord *owner, guint index);
void fk_counter_editor_open (FkSession *session, GtkWidget *opener);

void fk_rule_commands_add (FkSession *session);

/* Where the editor takes a record's rules to run: in its own level, or else in the current one. */
FkRuleSite fk_rule_site_of (FkSession *session, const FkRecord *owner);
/* Why the rule cannot run there, or NULL. */
char *fk_rule_fault_at (const FkRuleSite *site, const FkRule *rule);
