#include <glib/gi18n.h>

#include "editor/rules/rules.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/note.h"
#include "editor/widgets/rows.h"
#include "model/rules/edits.h"
#include "model/rules/sentences.h"

struct _FkRuleList {
  FkSessionBox parent;
  GtkBox *rows, *inherited;
  GtkWidget *inherited_heading;
  char *subject;
};

G_DEFINE_FINAL_TYPE (FkRuleList, fk_rule_list, FK_TYPE_SESSION_BOX)

G_DECLARE_FINAL_TYPE (FkRuleRow, fk_rule_row, FK, RULE_ROW, GtkBox)

struct _FkRuleRow {
  GtkBox parent;
  GtkLabel *sentence;
  GtkWidget *remove;
  FkNote *fault;
};

G_DEFINE_FINAL_TYPE (FkRuleRow, fk_rule_row, GTK_TYPE_BOX)

enum { PROP_SUBJECT = 1 };

/* NULL unless exactly one record is chosen. */
static const FkRecord *
owner_of (FkRuleList *self)
{
  FkSession *session = fk_session_of (self);
  if (g_str_equal (self->subject, "level"))
    return (const FkRecord *) fk_session_level (session);
  if (g_str_equal (self->subject, "object-type"))
    return (const FkRecord *) fk_session_object_type (session);
  gboolean is_tile = g_str_equal (self->subject, "selected-tiles");
  const GArray *ids = is_tile ? fk_session_selected_tiles (session) : fk_session_selected_objects (session);
  return ids->len == 1 ? fk_document_find (fk_document_of (self), is_tile ? FK_KIND_TILE : FK_KIND_PLACEMENT,
                                           g_array_index (ids, FkId, 0))
                       : NULL;
}

/* An object has its type's rules too. */
static const FkRecord *
type_of (FkRuleList *self)
{
  const FkRecord *owner = owner_of (self);
  return owner != NULL && owner->kind == FK_KIND_PLACEMENT ? fk_document_find (
             fk_document_of (self), FK_KIND_OBJECT_TYPE, ((const FkPlacement *) owner)->type)
                                                           : NULL;
}

static guint
show_rules (FkRuleList *self, GtkBox *box, const FkRecord *owner)
{
  guint n_rules = owner != NULL ? fk_record_rules (owner)->len : 0;
  FkRuleSite site = fk_rule_site_of (fk_session_of (self), owner);
  fk_rows_set_count (box, n_rules, fk_rule_row_get_type ());
  for (guint i = 0; i < n_rules; i++) {
    FkRuleRow *row = fk_rows_get (box, i);
    const FkRule *rule = fk_list_item (fk_record_rules (owner), i);
    g_autofree char *sentence = fk_rule_describe (site.document, rule);
    g_autofree char *fault = fk_rule_fault_at (&site, rule);
    gtk_label_set_text (row->sentence, sentence);
    fk_note_set_label (row->fault, fault);
    gtk_widget_set_visible (row->remove, box == self->rows);
  }
  return n_rules;
}

static void
update (FkRuleList *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self), owner_of (self) != NULL);
  show_rules (self, self->rows, owner_of (self));
  gtk_widget_set_visible (self->inherited_heading, show_rules (self, self->inherited, type_of (self)) > 0);
}

/* A row. */

static FkRuleList *
list_of (FkRuleRow *row)
{
  return FK_RULE_LIST (gtk_widget_get_ancestor (GTK_WIDGET (row), FK_TYPE_RULE_LIST));
}

/* NULL if the row's rule has just gone. */
static const FkRecord *
owner_of_row (FkRuleRow *row)
{
  FkRuleList *self = list_of (row);
  gboolean is_own = gtk_widget_get_parent (GTK_WIDGET (row)) == GTK_WIDGET (self->rows);
  const FkRecord *owner = is_own ? owner_of (self) : type_of (self);
  return owner != NULL && fk_row_index (row) < fk_record_rules (owner)->len ? owner : NULL;
}

static void
edit_rule (FkRuleRow *row)
{
  if (owner_of_row (row) != NULL)
    fk_rule_editor_open (list_of (row), owner_of_row (row), fk_row_index (row));
}

static void
remove_rule (FkRuleRow *row)
{
  if (owner_of_row (row) != NULL)
    fk_rules_remove (fk_document_of (list_of (row)), owner_of_row (row), fk_row_index (row));
}

static void
fk_rule_row_class_init (FkRuleRowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/rules/rule-row.ui");
  gtk_widget_class_bind_template_child (widget, FkRuleRow, sentence);
  gtk_widget_class_bind_template_child (widget, FkRuleRow, remove);
  gtk_widget_class_bind_template_child (widget, FkRuleRow, fault);
  gtk_widget_class_bind_template_callback (widget, edit_rule);
  gtk_widget_class_bind_template_callback (widget, remove_rule);
}

static void
fk_rule_row_init (FkRuleRow *row)
{
  gtk_widget_init_template (GTK_WIDGET (row));
}

/* The list. */

static void
add_rule (FkRuleList *self)
{
  g_autoptr (GError) error = NULL;
  if (owner_of (self) != NULL && fk_rules_add (fk_document_of (self), owner_of (self), &error))
    fk_rule_editor_open (self, owner_of (self), fk_record_rules (owner_of (self))->len - 1);
  fk_show_refusal (self, error);
}

static void
fk_rule_list_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch_while_mapped (session,
                                 "settled notify::level notify::object-type notify::selected-objects "
                                 "notify::selected-tiles",
                                 G_CALLBACK (update), self);
}

static void
fk_rule_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  fk_set_text (&FK_RULE_LIST (object)->subject, g_value_get_string (value));
}

static void
fk_rule_list_finalize (GObject *object)
{
  g_free (FK_RULE_LIST (object)->subject);
  G_OBJECT_CLASS (fk_rule_list_parent_class)->finalize (object);
}

static void
fk_rule_list_class_init (FkRuleListClass *class)
{
  GObjectClass *object = G_OBJECT_CLASS (class);
  object->set_property = fk_rule_list_set_property;
  object->finalize = fk_rule_list_finalize;
  g_object_class_install_property (object, PROP_SUBJECT,
                                   g_param_spec_string ("subject", NULL, NULL, NULL, G_PARAM_WRITABLE));
  FK_SESSION_BOX_CLASS (class)->set_up = fk_rule_list_set_up;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/rules/rule-list.ui");
  gtk_widget_class_bind_template_child (widget, FkRuleList, rows);
  gtk_widget_class_bind_template_child (widget, FkRuleList, inherited);
  gtk_widget_class_bind_template_child (widget, FkRuleList, inherited_heading);
  gtk_widget_class_bind_template_callback (widget, add_rule);
}

static void
fk_rule_list_init (FkRuleList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
