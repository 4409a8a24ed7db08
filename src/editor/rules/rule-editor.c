/* The dialog in which one rule is made, by choosing its event, its conditions and its actions. */
#include <glib/gi18n.h>

#include "editor/rules/rules.h"
#include "editor/rules/term-row.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/note.h"
#include "editor/widgets/rows.h"
#include "model/art/edit.h"
#include "model/rules/edits.h"
#include "model/rules/sentences.h"

G_DECLARE_FINAL_TYPE (FkRuleEditor, fk_rule_editor, FK, RULE_EDITOR, FkSessionBox)

struct _FkRuleEditor {
  FkSessionBox parent;
  FkNote *sentence, *fault;
  GtkCheckButton *once;
  FkTermRow *event;
  GtkBox *conditions, *actions;

  FkKind kind;
  FkId owner;
  guint index;
};

G_DEFINE_FINAL_TYPE (FkRuleEditor, fk_rule_editor, FK_TYPE_SESSION_BOX)

/* NULL once the rule has been undone. */
static const FkRecord *
owner_of (FkRuleEditor *self)
{
  const FkRecord *owner = fk_document_find (fk_document_of (self), self->kind, self->owner);
  return owner != NULL && self->index < fk_record_rules (owner)->len ? owner : NULL;
}

static FkRule *
rule_in (FkRuleEditor *self, const FkRecord *owner)
{
  return fk_list_item (fk_record_rules (owner), self->index);
}

/* Editing. Each edit changes the rule in a copy of its owner. */

static FkRecord *
copy_owner (FkRuleEditor *self)
{
  return owner_of (self) != NULL ? fk_record_copy (owner_of (self)) : NULL;
}

static void
store (FkRuleEditor *self, const FkRecord *copy)
{
  fk_edit_replace (fk_document_of (self), _ ("Edit Rule"), fk_record_ref (copy));
}

static void
change_event (FkRule *rule, const FkAction *fields)
{
  if (fields->verb != rule->when) {
    fk_rule_set_event (rule, (FkEvent) fields->verb);
    return;
  }
  fk_set_text (&rule->counter, fields->counter);
  rule->value = fields->value;
}

static void
change_condition (FkCondition *condition, const FkAction *fields)
{
  fk_set_text (&condition->counter, fields->counter);
  condition->is = fields->verb;
  condition->value = fields->value;
}

static void
change_action (GArray *actions, guint index, const FkAction *fields)
{
  FkAction *action = fk_list_item (actions, index);
  if (fields->verb != action->verb)
    fk_action_set_verb (action, (FkVerb) fields->verb);
  else
    fk_list_set (actions, &fk_action_schema, index, fields);
}

static void
raise_action (GArray *actions, guint index)
{
  FkAction raised = g_array_index (actions, FkAction, index);
  g_array_index (actions, FkAction, index) = g_array_index (actions, FkAction, index - 1);
  g_array_index (actions, FkAction, index - 1) = raised;
}

static void
on_row_edited (FkRuleEditor *self, FkTermEdit edit, FkTermRow *row)
{
  g_autoptr (FkRecord) copy = copy_owner (self);
  if (copy == NULL)
    return;
  FkRule *rule = rule_in (self, copy);
  gboolean is_action = gtk_widget_get_parent (GTK_WIDGET (row)) == GTK_WIDGET (self->actions);
  GArray *parts = is_action ? rule->actions : rule->conditions;
  guint index = fk_row_index (row);

  if (row == self->event)
    change_event (rule, fk_term_row_fields (row));
  else if (index >= parts->len)
    return;
  else if (edit == FK_TERM_REMOVED)
    fk_list_remove (parts, is_action ? &fk_action_schema : &fk_condition_schema, index);
  else if (edit == FK_TERM_RAISED)
    raise_action (parts, index);
  else if (is_action)
    change_action (parts, index, fk_term_row_fields (row));
  else
    change_condition (fk_list_item (parts, index), fk_term_row_fields (row));
  store (self, copy);
}

static void
on_once_toggled (FkRuleEditor *self)
{
  g_autoptr (FkRecord) copy = copy_owner (self);
  if (copy != NULL && rule_in (self, copy)->once != gtk_check_button_get_active (self->once)) {
    rule_in (self, copy)->once = gtk_check_button_get_active (self->once);
    store (self, copy);
  }
}

static void
add_part (FkRuleEditor *self, gboolean (*add) (FkRule *rule, GError **error))
{
  g_autoptr (FkRecord) copy = copy_owner (self);
  g_autoptr (GError) error = NULL;
  if (copy != NULL && add (rule_in (self, copy), &error))
    store (self, copy);
  fk_show_refusal (self, error);
}

static void
add_condition (FkRuleEditor *self)
{
  add_part (self, fk_rule_add_condition);
}

static void
add_action (FkRuleEditor *self)
{
  add_part (self, fk_rule_add_action);
}

static void
edit_counters (GtkWidget *widget, const char *action, GVariant *parameter)
{
  fk_counter_editor_open (fk_session_of (widget), widget);
}

/* Showing. */

static void
provide_rows (FkRuleEditor *self, GtkBox *box, guint n_rows)
{
  guint first_new = 0;
  while (fk_rows_get (box, first_new) != NULL)
    first_new++;
  fk_rows_set_count (box, n_rows, FK_TYPE_TERM_ROW);
  for (guint i = first_new; i < n_rows; i++)
    g_signal_connect_swapped (fk_rows_get (box, i), "edited", G_CALLBACK (on_row_edited), self);
}

static void
update (FkRuleEditor *self)
{
  const FkRecord *owner = owner_of (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self), owner != NULL);
  if (owner == NULL)
    return;

  const FkRule *rule = rule_in (self, owner);
  FkRuleSite site = fk_rule_site_of (fk_session_of (self), owner);
  g_autofree char *sentence = fk_rule_describe (site.document, rule);
  g_autofree char *fault = fk_rule_fault_at (&site, rule);
  fk_note_set_label (self->sentence, sentence);
  fk_note_set_label (self->fault, fault);
  gtk_check_button_set_active (self->once, rule->once);

  fk_term_row_show_event (self->event, &site, rule);
  provide_rows (self, self->conditions, rule->conditions->len);
  for (guint i = 0; i < rule->conditions->len; i++)
    fk_term_row_show_condition (fk_rows_get (self->conditions, i), &site, fk_list_item (rule->conditions, i));
  provide_rows (self, self->actions, rule->actions->len);
  for (guint i = 0; i < rule->actions->len; i++)
    fk_term_row_show_action (fk_rows_get (self->actions, i), &site, fk_list_item (rule->actions, i));
}

static void
fk_rule_editor_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch (session, "edited", G_CALLBACK (update), self);
}

static void
fk_rule_editor_class_init (FkRuleEditorClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_rule_editor_set_up;
  g_type_ensure (FK_TYPE_TERM_ROW);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/rules/rule-editor.ui");
  gtk_widget_class_bind_template_child (widget, FkRuleEditor, sentence);
  gtk_widget_class_bind_template_child (widget, FkRuleEditor, fault);
  gtk_widget_class_bind_template_child (widget, FkRuleEditor, once);
  gtk_widget_class_bind_template_child (widget, FkRuleEditor, event);
  gtk_widget_class_bind_template_child (widget, FkRuleEditor, conditions);
  gtk_widget_class_bind_template_child (widget, FkRuleEditor, actions);
  gtk_widget_class_bind_template_callback (widget, on_once_toggled);
  gtk_widget_class_bind_template_callback (widget, add_condition);
  gtk_widget_class_bind_template_callback (widget, add_action);
  gtk_widget_class_install_action (widget, "rule.counters", NULL, edit_counters);
}

static void
fk_rule_editor_init (FkRuleEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->event, "edited", G_CALLBACK (on_row_edited), self);
}

void
fk_rule_editor_open (gpointer opener, const FkRecord *owner, guint index)
{
  FkRuleEditor *self = g_object_new (fk_rule_editor_get_type (), "session", fk_session_of (opener), NULL);
  self->kind = owner->kind;
  self->owner = owner->id;
  self->index = index;
  g_autofree char *title = fk_rule_name (fk_document_of (self), owner, rule_in (self, owner));
  fk_edit_dialog_present_over (opener, self, title, 900, 480);
}
