#include "editor/rules/term-row.h"

#include <glib/gi18n.h>

#include "editor/art/use-labels.h"
#include "editor/art/value-editor.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/number-entry.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/text-entry.h"
#include "model/rules/counters.h"

enum { MOST_OBJECTS = 200, GONE = -1 };

typedef enum {
  COUNTER,
  TYPE,
  LEVEL,
  ENTRANCE,
  OBJECT,
  TILE,
  TEXT,
  VALUE,
  TICKS,
  DURATION,
  LINE,
  X,
  Y,
  SPEED_X,
  SPEED_Y,
  PARAMETER,
  N_FIELDS
} Field;

#define FIELD(id, what, member) \
  { \
    id, FK_TAKES_##what, offsetof (FkAction, member) \
  }

static const struct {
  const char *id; /* of its row in the template */
  guint takes;
  gsize offset;
} fields[N_FIELDS] = {
  [COUNTER] = FIELD ("counter", COUNTER, counter),
  [TYPE] = FIELD ("type", TYPE, type),
  [LEVEL] = FIELD ("level", LEVEL, level),
  [ENTRANCE] = FIELD ("entrance", OBJECT, object),
  [OBJECT] = FIELD ("object", OBJECT, object),
  [TILE] = FIELD ("tile", TILE, tile),
  [TEXT] = FIELD ("text", TEXT, text),
  [VALUE] = FIELD ("value", VALUE, value),
  [TICKS] = FIELD ("ticks", VALUE, value),
  [DURATION] = FIELD ("duration", VALUE, value),
  [LINE] = FIELD ("line", Y, y),
  [X] = FIELD ("x", X, x),
  [Y] = FIELD ("y", Y, y),
  [SPEED_X] = FIELD ("speed_x", X, x),
  [SPEED_Y] = FIELD ("speed_y", Y, y),
  [PARAMETER] = { "parameter" },
};

struct _FkTermRow {
  GtkBox parent;
  FkChoice *term;
  GtkWidget *rows[N_FIELDS], *buttons, *raise;
  FkAction fields;
  GPtrArray *counters, *parameters; /* the names that their lists offer */
};

G_DEFINE_FINAL_TYPE (FkTermRow, fk_term_row, GTK_TYPE_BOX)

static guint edited_signal;

const FkAction *
fk_term_row_fields (FkTermRow *self)
{
  return &self->fields;
}

static gpointer
control_of (FkTermRow *self, Field field)
{
  return gtk_widget_get_last_child (self->rows[field]);
}

/* Showing. */

/* Several fields hold the same member, and differ in how it is put to the designer. `verb` is -1 if the term
 * is no action. */
static gboolean
has_field (const FkTerm *term, int verb, Field field)
{
  gboolean is_time = term->max == FK_MAX_RULE_TICKS;
  if (!(term->takes & fields[field].takes))
    return FALSE;
  switch (field) {
  case TYPE:
    return verb == FK_DO_SPAWN;
  case ENTRANCE:
  case OBJECT:
    return (verb == FK_DO_GO_TO) == (field == ENTRANCE);
  case VALUE:
    return !is_time;
  case TICKS:
  case DURATION:
    return is_time && (term->min == 0) == (field == DURATION);
  case LINE:
    return verb == FK_DO_SHOW_TEXT;
  case X:
  case Y:
    return verb == FK_DO_SPAWN;
  case SPEED_X:
  case SPEED_Y:
    return verb == FK_DO_CAMERA_SPEED;
  default:
    return TRUE;
  }
}

static void
show_choice (FkChoice *choice, int value, const char *otherwise)
{
  if (!fk_choice_offers (choice, value))
    fk_choice_add (choice, value, otherwise);
  fk_choice_set_value (choice, value);
}

static void
show_counters (FkTermRow *self, FkDocument *document)
{
  FkChoice *choice = control_of (self, COUNTER);
  FkCounters counters = fk_counters_of (document);
  g_ptr_array_set_size (self->counters, 0);
  for (guint i = 0; i < counters.n; i++) {
    g_ptr_array_add (self->counters, g_strdup (counters.all[i].name));
    fk_choice_add (choice, (int) i, counters.all[i].name);
  }
  show_choice (choice, fk_counter_find (document, self->fields.counter), self->fields.counter);
}

/* Objects with a name come first, since rules mostly name those; then those nearest to the owner. */
static int
compare_objects (gconstpointer first, gconstpointer second, gpointer owner)
{
  const FkPlacement *a = *(const FkPlacement *const *) first, *b = *(const FkPlacement *const *) second;
  const FkPlacement *near = owner;
  if ((*a->name == '\0') != (*b->name == '\0') || near->record.kind != FK_KIND_PLACEMENT)
    return (*a->name == '\0') - (*b->name == '\0');
  return ABS (a->x - near->x) + ABS (a->y - near->y) - ABS (b->x - near->x) - ABS (b->y - near->y);
}

static void
offer_objects (FkTermRow *self, FkChoice *choice, const FkRuleSite *site, FkId level)
{
  g_autoptr (GPtrArray) objects = g_ptr_array_new ();
  if (fk_document_find (site->document, FK_KIND_LEVEL, level) != NULL)
    g_ptr_array_extend (objects, (GPtrArray *) fk_document_list (site->document, FK_KIND_PLACEMENT, level),
                        NULL, NULL);
  g_ptr_array_sort_with_data (objects, compare_objects, (gpointer) site->owner);
  g_ptr_array_set_size (objects, (int) MIN (objects->len, MOST_OBJECTS));
  gconstpointer named = fk_document_find (site->document, FK_KIND_PLACEMENT, self->fields.object);
  if (named != NULL && !g_ptr_array_find (objects, named, NULL))
    g_ptr_array_add (objects, (gpointer) named);

  for (guint i = 0; i < objects->len; i++) {
    g_autofree char *label = fk_object_label (site->document, objects->pdata[i]);
    fk_choice_add (choice, (int) ((const FkRecord *) objects->pdata[i])->id, label);
  }
}

/* Every object of a type stands as minus the type's id. */
static void
show_object (FkTermRow *self, const FkRuleSite *site, const FkTerm *term)
{
  FkChoice *choice = control_of (self, OBJECT);
  gboolean takes_type = term->takes & FK_TAKES_TYPE && self->fields.verb != FK_DO_SPAWN;
  fk_choice_add (choice, 0,
                 term->needs_object & fk_owner_bit (site->owner->kind) ? _ ("Choose one") : _ ("Itself"));
  offer_objects (self, choice, site, site->level != NULL ? site->level->record.id : 0);
  const GPtrArray *types = fk_document_list (site->document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; takes_type && i < types->len; i++) {
    const FkObjectType *type = types->pdata[i];
    g_autofree char *label = g_strdup_printf (_ ("Every \"%s\""), type->name);
    fk_choice_add (choice, -(int) type->record.id, label);
  }
  show_choice (choice,
               self->fields.object == 0 && takes_type ? -(int) self->fields.type : (int) self->fields.object,
               _ ("missing"));
}

static void
show_record (FkChoice *choice, FkDocument *document, FkKind kind, FkId id, const char *none)
{
  fk_choice_add (choice, 0, none);
  fk_choice_add_records (choice, document, kind);
  show_choice (choice, (int) id, _ ("missing"));
}

static void
show_field (FkTermRow *self, const FkRuleSite *site, const FkTerm *term, Field field)
{
  const FkAction *action = &self->fields;
  const FkRecord *entrance = fk_document_find (site->document, FK_KIND_PLACEMENT, action->object);
  FkId level = action->level == 0 && entrance != NULL ? entrance->level : action->level;
  gpointer control = control_of (self, field);
  if (FK_IS_CHOICE (control))
    fk_choice_clear (control);

  switch (field) {
  case COUNTER:
    show_counters (self, site->document);
    break;
  case TYPE:
    show_record (control, site->document, FK_KIND_OBJECT_TYPE, action->type, _ ("Choose one"));
    break;
  case LEVEL:
    show_record (control, site->document, FK_KIND_LEVEL, level, _ ("The next level"));
    break;
  case ENTRANCE:
    fk_choice_add (control, 0, _ ("Its start"));
    offer_objects (self, control, site, level);
    show_choice (control, (int) action->object, _ ("missing"));
    break;
  case OBJECT:
    show_object (self, site, term);
    break;
  case TILE:
    fk_value_editor_show (control,
                          &(FkParameter){ .name = _ ("Tile"),
                                          .kind = FK_PARAMETER_TILE,
                                          .choices = (char *[]){ NULL },
                                          .value = (int) action->tile,
                                          .text = (char *) "" },
                          _ ("Tile"), FALSE, NULL);
    break;
  case TEXT:
    fk_text_entry_set_value (control, action->text);
    break;
  default:
    if (fields[field].takes == FK_TAKES_VALUE)
      fk_number_entry_set_range (control, term->min, term->max);
    fk_number_entry_set_value (control, G_STRUCT_MEMBER (int, action, fields[field].offset));
  }
}

/* Returns the FkTakes bits of the fields that the chosen parameter stands in for. */
static guint
show_parameters (FkTermRow *self, const FkRuleSite *site, const FkTerm *term)
{
  const FkObjectType *type = fk_site_object (site).type;
  FkChoice *choice = control_of (self, PARAMETER);
  int chosen = *self->fields.parameter != '\0' ? GONE : 0;
  guint given = 0;
  fk_choice_clear (choice);
  fk_choice_add (choice, 0, _ ("None"));
  g_ptr_array_set_size (self->parameters, 0);
  g_ptr_array_add (self->parameters, g_strdup (""));
  for (guint i = 0; type != NULL && i < type->parameters->len; i++) {
    const FkParameter *parameter = fk_list_item (type->parameters, i);
    if (!(fk_parameter_gives (parameter->kind) & term->takes))
      continue;
    if (g_str_equal (parameter->name, self->fields.parameter)) {
      chosen = (int) self->parameters->len;
      given = fk_parameter_gives (parameter->kind);
    }
    fk_choice_add (choice, (int) self->parameters->len, parameter->name);
    g_ptr_array_add (self->parameters, g_strdup (parameter->name));
  }
  show_choice (choice, chosen, self->fields.parameter);
  gtk_widget_set_visible (self->rows[PARAMETER], self->parameters->len > 1 || chosen != 0);
  return given != 0 && self->fields.verb == FK_DO_GO_TO ? term->takes : given;
}

typedef struct {
  const char *name;
  const FkTerm *(*term) (int index);
  int n_terms;
  gboolean is_of_actions;
} Vocabulary;

static void
show (FkTermRow *self, const FkRuleSite *site, const Vocabulary *vocabulary, const FkAction *shown)
{
  fk_schema_clear (&fk_action_schema, &self->fields);
  fk_schema_copy (&fk_action_schema, shown, &self->fields);
  g_object_set (self->term, "label", vocabulary->name, NULL);
  fk_choice_clear (self->term);
  for (int i = 0; i < vocabulary->n_terms; i++)
    if (vocabulary->term (i)->owners & fk_owner_bit (site->owner->kind) || i == shown->verb)
      fk_choice_add (self->term, i, _ (vocabulary->term (i)->label));
  fk_choice_set_value (self->term, shown->verb);

  const FkTerm *term = vocabulary->term (shown->verb);
  gboolean is_action = vocabulary->is_of_actions;
  guint given = is_action ? show_parameters (self, site, term) : 0;
  for (Field field = 0; field < PARAMETER; field++) {
    gboolean applies =
        has_field (term, is_action ? shown->verb : -1, field) && !(given & fields[field].takes);
    gtk_widget_set_visible (self->rows[field], applies);
    if (applies)
      show_field (self, site, term, field);
  }
}

static const FkTerm *
event_term (int index)
{
  return fk_event_term ((FkEvent) index);
}

static const FkTerm *
comparison_term (int index)
{
  return fk_comparison_term ((FkComparison) index);
}

static const FkTerm *
verb_term (int index)
{
  return fk_verb_term ((FkVerb) index);
}

static FkAction
as_action (int term, char *counter, int value)
{
  return (FkAction){
    .verb = term, .counter = counter, .value = value, .text = (char *) "", .parameter = (char *) ""
  };
}

void
fk_term_row_show_event (FkTermRow *self, const FkRuleSite *site, const FkRule *rule)
{
  FkAction event = as_action (rule->when, rule->counter, rule->value);
  show (self, site, &(Vocabulary){ _ ("Event"), event_term, FK_N_EVENTS }, &event);
  gtk_widget_set_visible (self->buttons, FALSE);
}

void
fk_term_row_show_condition (FkTermRow *self, const FkRuleSite *site, const FkCondition *condition)
{
  FkAction comparison = as_action (condition->is, condition->counter, condition->value);
  show (self, site, &(Vocabulary){ _ ("Comparison"), comparison_term, FK_N_COMPARISONS }, &comparison);
  gtk_box_reorder_child_after (GTK_BOX (self), GTK_WIDGET (self->term), self->rows[COUNTER]);
  gtk_widget_set_size_request (GTK_WIDGET (self->term), -1, -1);
  gtk_widget_set_visible (self->raise, FALSE);
}

void
fk_term_row_show_action (FkTermRow *self, const FkRuleSite *site, const FkAction *action)
{
  show (self, site, &(Vocabulary){ _ ("Action"), verb_term, FK_N_VERBS, TRUE }, action);
  gtk_widget_set_sensitive (self->raise, fk_row_index (self) > 0);
}

/* Editing. */

static void
read_name (char **name, const GPtrArray *offered, FkChoice *choice)
{
  if (fk_choice_value (choice) != GONE)
    fk_set_text (name, offered->pdata[fk_choice_value (choice)]);
}

static void
read_field (FkTermRow *self, Field field, gpointer control)
{
  FkAction *action = &self->fields;
  switch (field) {
  case COUNTER:
    read_name (&action->counter, self->counters, control);
    break;
  case PARAMETER:
    read_name (&action->parameter, self->parameters, control);
    break;
  case TEXT:
    fk_set_text (&action->text, fk_text_entry_value (control));
    break;
  case TILE:
    action->tile = (FkId) fk_value_editor_parameter (control)->value;
    break;
  case LEVEL:
    action->level = (FkId) fk_choice_value (control);
    action->object = 0;
    break;
  case OBJECT:
    action->object = (FkId) MAX (fk_choice_value (control), 0);
    if (action->verb != FK_DO_SPAWN)
      action->type = (FkId) MAX (-fk_choice_value (control), 0);
    break;
  case ENTRANCE:
    action->level = (FkId) fk_choice_value (control_of (self, LEVEL));
    G_GNUC_FALLTHROUGH;
  default:
    G_STRUCT_MEMBER (int, action, fields[field].offset) =
        FK_IS_CHOICE (control) ? fk_choice_value (control) : fk_number_entry_value (control);
  }
}

static void
on_field_changed (FkTermRow *self, gpointer control)
{
  for (Field field = 0; field < N_FIELDS; field++)
    if (control == control_of (self, field))
      read_field (self, field, control);
  g_signal_emit (self, edited_signal, 0, FK_TERM_CHANGED);
}

static void
on_term_chosen (FkTermRow *self)
{
  self->fields.verb = fk_choice_value (self->term);
  g_signal_emit (self, edited_signal, 0, FK_TERM_CHANGED);
}

static void
on_raise_clicked (FkTermRow *self)
{
  g_signal_emit (self, edited_signal, 0, FK_TERM_RAISED);
}

static void
on_remove_clicked (FkTermRow *self)
{
  g_signal_emit (self, edited_signal, 0, FK_TERM_REMOVED);
}

static void
fk_term_row_finalize (GObject *object)
{
  FkTermRow *self = FK_TERM_ROW (object);
  fk_schema_clear (&fk_action_schema, &self->fields);
  g_ptr_array_unref (self->counters);
  g_ptr_array_unref (self->parameters);
  G_OBJECT_CLASS (fk_term_row_parent_class)->finalize (object);
}

static void
fk_term_row_class_init (FkTermRowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = fk_term_row_finalize;
  edited_signal = g_signal_new ("edited", FK_TYPE_TERM_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
  g_type_ensure (FK_TYPE_VALUE_EDITOR);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/rules/term-row.ui");
  for (Field field = 0; field < N_FIELDS; field++)
    gtk_widget_class_bind_template_child_full (
        widget, fields[field].id, FALSE,
        (gssize) (offsetof (FkTermRow, rows) + field * sizeof (GtkWidget *)));
  gtk_widget_class_bind_template_child (widget, FkTermRow, term);
  gtk_widget_class_bind_template_child (widget, FkTermRow, buttons);
  gtk_widget_class_bind_template_child (widget, FkTermRow, raise);
  gtk_widget_class_bind_template_callback (widget, on_field_changed);
  gtk_widget_class_bind_template_callback (widget, on_term_chosen);
  gtk_widget_class_bind_template_callback (widget, on_raise_clicked);
  gtk_widget_class_bind_template_callback (widget, on_remove_clicked);
}

static void
fk_term_row_init (FkTermRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->rows[PARAMETER], FALSE);
  fk_schema_init (&fk_action_schema, &self->fields);
  self->counters = g_ptr_array_new_with_free_func (g_free);
  self->parameters = g_ptr_array_new_with_free_func (g_free);
}
