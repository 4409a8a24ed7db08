#include "editor/widgets/form-row.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/session-box.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/colour-choice.h"
#include "editor/widgets/number-entry.h"
#include "editor/widgets/text-entry.h"

/* Among a drop-down list's values. */
#define MIXED G_MININT

enum {
  PROP_FIELD = 1,
  PROP_VALUES,
  PROP_MIN_LABEL,
  PROP_FULL_LABEL,
  PROP_VISIBLE_IF,
  PROP_SENSITIVE_IF,
  PROP_LABEL,
  PROP_CHOICES,
  PROP_STEP,
  PROP_DENOMINATOR,
  PROP_IN_PALETTE,
};

struct _FkFormRow {
  GtkBox parent;
  char *texts[PROP_LABEL]; /* by property; NULL unless set */
  GStrv choices;
  int step, denominator;
  gboolean in_palette;

  GtkLabel *label;
  const FkField *field;
  GtkWidget *control;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (FkFormRow, fk_form_row, GTK_TYPE_BOX)

static guint edited_signal;

char *
fk_form_row_name (FkFormRow *self)
{
  return fk_plain_label (gtk_label_get_label (self->label));
}

/* Making the control. */

static void
on_edited (FkFormRow *self)
{
  if (!self->is_showing)
    g_signal_emit (self, edited_signal, 0);
}

static void
label_control (FkFormRow *self, GtkWidget *control)
{
  g_autofree char *name = fk_form_row_name (self);
  gtk_label_set_mnemonic_widget (self->label, control);
  gtk_widget_set_hexpand (control, TRUE);
  if (FK_IS_CHOICE (control) || FK_IS_NUMBER_ENTRY (control))
    g_object_set (control, "label", name, NULL);
  else
    fk_set_accessible_name (control, name);
}

static GtkWidget *
new_number_entry (FkFormRow *self)
{
  GtkWidget *entry =
      g_object_new (FK_TYPE_NUMBER_ENTRY, "min", self->field->min, "max",
                    self->field->type == FK_FIELD_WORD ? G_MAXUINT16 : self->field->max, "step",
                    MAX (self->step, 1), "denominator", MAX (self->denominator, 1), NULL);
  if (self->texts[PROP_MIN_LABEL] != NULL)
    g_object_set (entry, "min-label", self->texts[PROP_MIN_LABEL], NULL);
  if (self->texts[PROP_FULL_LABEL] != NULL)
    g_object_set (entry, "max-label", self->texts[PROP_FULL_LABEL], NULL);
  return entry;
}

static void
add_control (FkFormRow *self)
{
  FkFieldType type = self->field->type;
  const char *signal = "changed";
  if (type == FK_FIELD_TEXT) {
    self->control = g_object_new (FK_TYPE_TEXT_ENTRY, NULL);
    signal = "committed";
  } else if (self->choices != NULL || type == FK_FIELD_REF || type == FK_FIELD_ENUM) {
    self->control = g_object_new (FK_TYPE_CHOICE, NULL);
  } else if (self->in_palette) {
    self->control = g_object_new (FK_TYPE_COLOUR_CHOICE, NULL);
  } else if (type == FK_FIELD_BOOL) {
    self->control = gtk_check_button_new ();
    signal = "toggled";
  } else {
    g_return_if_fail (type == FK_FIELD_INT || type == FK_FIELD_WORD);
    self->control = new_number_entry (self);
  }
  label_control (self, self->control);
  gtk_box_insert_child_after (GTK_BOX (self), self->control, GTK_WIDGET (self->label));
  g_signal_connect_swapped (self->control, signal, G_CALLBACK (on_edited), self);
}

/* Showing the value. */

static gboolean
holds (const char *condition, const FkSchema *schema, gconstpointer instance)
{
  if (*condition == '!')
    return !holds (condition + 1, schema, instance);

  g_auto (GStrv) words = g_strsplit_set (condition, "=|", -1);
  const FkField *field = fk_field_named (schema, words[0]);
  g_return_val_if_fail (field != NULL, FALSE);
  int value = FK_FIELD_VALUE (int, instance, field);
  if (words[1] == NULL)
    return value != 0;
  return value >= 0 && g_strv_contains ((const char *const *) words + 1, field->names[value]);
}

static gboolean
is_mixed (const FkField *field, const GPtrArray *instances)
{
  FkSchema field_alone = { .fields = field, .n_fields = 1 };
  for (guint i = 1; i < instances->len; i++)
    if (!fk_schema_equal (&field_alone, instances->pdata[0], instances->pdata[i]))
      return TRUE;
  return FALSE;
}

static void
show_choice (FkFormRow *self, FkDocument *document, int value)
{
  FkChoice *choice = FK_CHOICE (self->control);
  const char *const *texts = self->choices != NULL ? (const char *const *) self->choices : self->field->names;
  g_auto (GStrv) values =
      self->texts[PROP_VALUES] != NULL ? g_strsplit (self->texts[PROP_VALUES], " ", -1) : NULL;
  int next = self->field->min;
  fk_choice_clear (choice);
  if (self->texts[PROP_MIN_LABEL] != NULL)
    fk_choice_add (choice, next++, self->texts[PROP_MIN_LABEL]);
  if (self->field->type == FK_FIELD_REF)
    fk_choice_add_records (choice, document, self->field->refers_to);
  for (guint i = 0; texts != NULL && texts[i] != NULL && (values == NULL || values[i] != NULL); i++)
    fk_choice_add (choice, values != NULL ? (int) g_ascii_strtoll (values[i], NULL, 10) : next++, texts[i]);

  if (!fk_choice_offers (choice, value)) {
    g_autofree char *number = g_strdup_printf ("%d", value);
    const char *other = self->field->type == FK_FIELD_REF ? _ ("None") : number;
    fk_choice_add (choice, value, value == MIXED ? _ ("mixed") : other);
  }
  fk_choice_set_value (choice, value);
}

static void
show_value (FkFormRow *self, FkSession *session, gconstpointer instance, gboolean mixed)
{
  GtkWidget *control = self->control;
  if (FK_IS_TEXT_ENTRY (control)) {
    gtk_entry_set_placeholder_text (GTK_ENTRY (control), mixed ? _ ("mixed") : "");
    fk_text_entry_set_value (FK_TEXT_ENTRY (control),
                             mixed ? "" : FK_FIELD_VALUE (char *, instance, self->field));
    return;
  }

  int value = FK_FIELD_VALUE (int, instance, self->field);
  if (value == 0 && self->texts[PROP_FULL_LABEL] != NULL)
    value = self->field->max;
  if (FK_IS_CHOICE (control))
    show_choice (self, fk_session_document (session), mixed ? MIXED : value);
  else if (FK_IS_COLOUR_CHOICE (control))
    fk_colour_choice_set (FK_COLOUR_CHOICE (control), fk_session_palette (session), value);
  else if (GTK_IS_CHECK_BUTTON (control))
    g_object_set (control, "active", value != 0 && !mixed, "inconsistent", mixed, NULL);
  else if (mixed)
    fk_number_entry_set_mixed (FK_NUMBER_ENTRY (control), value);
  else
    fk_number_entry_set_value (FK_NUMBER_ENTRY (control), value);
}

void
fk_form_row_show (FkFormRow *self, FkSession *session, const FkSchema *schema, const GPtrArray *instances)
{
  gconstpointer first = instances->pdata[0];
  if (self->texts[PROP_VISIBLE_IF] != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self), holds (self->texts[PROP_VISIBLE_IF], schema, first));
  if (self->texts[PROP_SENSITIVE_IF] != NULL)
    gtk_widget_set_sensitive (GTK_WIDGET (self), holds (self->texts[PROP_SENSITIVE_IF], schema, first));
  if (self->texts[PROP_FIELD] == NULL)
    return;

  self->field = fk_field_named (schema, self->texts[PROP_FIELD]);
  g_return_if_fail (self->field != NULL);
  if (self->control == NULL)
    add_control (self);
  self->is_showing = TRUE;
  show_value (self, session, first, is_mixed (self->field, instances));
  self->is_showing = FALSE;
}

/* Storing it. */

static int
read_number (FkFormRow *self)
{
  if (FK_IS_CHOICE (self->control))
    return fk_choice_value (FK_CHOICE (self->control));
  if (FK_IS_COLOUR_CHOICE (self->control))
    return fk_colour_choice_get (FK_COLOUR_CHOICE (self->control));
  if (GTK_IS_CHECK_BUTTON (self->control))
    return gtk_check_button_get_active (GTK_CHECK_BUTTON (self->control));
  int value = fk_number_entry_value (FK_NUMBER_ENTRY (self->control));
  return value == self->field->max && self->texts[PROP_FULL_LABEL] != NULL ? 0 : value;
}

const char *
fk_form_row_store (FkFormRow *self, gpointer instance)
{
  if (FK_IS_TEXT_ENTRY (self->control))
    fk_set_text (&FK_FIELD_VALUE (char *, instance, self->field),
                 fk_text_entry_value (FK_TEXT_ENTRY (self->control)));
  else if (read_number (self) != MIXED)
    FK_FIELD_VALUE (int, instance, self->field) = read_number (self);
  return self->field->name;
}

/* The class. */

/* Forms that stand above one another make one column. */
static GtkWidget *
column_of (GtkWidget *row)
{
  GtkWidget *box = gtk_widget_get_parent (row);
  GtkWidget *outer = gtk_widget_get_parent (box);
  gboolean is_stacked =
      FK_IS_SESSION_BOX (box) && GTK_IS_BOX (outer)
      && gtk_orientable_get_orientation (GTK_ORIENTABLE (outer)) == GTK_ORIENTATION_VERTICAL;
  return is_stacked ? outer : box;
}

void
fk_form_row_align_label (FkFormRow *self, GtkWidget *label)
{
  GObject *box = G_OBJECT (column_of (GTK_WIDGET (self)));
  if (g_object_get_data (box, "form-labels") == NULL)
    g_object_set_data_full (box, "form-labels", gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL),
                            g_object_unref);
  gtk_size_group_add_widget (g_object_get_data (box, "form-labels"), label);
}

static void
fk_form_row_root (GtkWidget *widget)
{
  FkFormRow *self = FK_FORM_ROW (widget);
  GTK_WIDGET_CLASS (fk_form_row_parent_class)->root (widget);
  fk_form_row_align_label (self, GTK_WIDGET (self->label));

  GtkWidget *child = gtk_widget_get_next_sibling (GTK_WIDGET (self->label));
  if (self->texts[PROP_FIELD] == NULL && child != NULL)
    label_control (self, child);
}

static void
fk_form_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  FkFormRow *self = FK_FORM_ROW (object);
  if (id == PROP_LABEL) {
    gtk_label_set_label (self->label, g_value_get_string (value));
  } else if (id == PROP_CHOICES) {
    g_strfreev (self->choices);
    self->choices = g_value_dup_boxed (value);
  } else if (id == PROP_STEP) {
    self->step = g_value_get_int (value);
  } else if (id == PROP_DENOMINATOR) {
    self->denominator = g_value_get_int (value);
  } else if (id == PROP_IN_PALETTE) {
    self->in_palette = g_value_get_boolean (value);
  } else {
    fk_set_text (&self->texts[id], g_value_get_string (value));
  }
}

static void
fk_form_row_finalize (GObject *object)
{
  FkFormRow *self = FK_FORM_ROW (object);
  for (gsize i = 0; i < G_N_ELEMENTS (self->texts); i++)
    g_free (self->texts[i]);
  g_strfreev (self->choices);
  G_OBJECT_CLASS (fk_form_row_parent_class)->finalize (object);
}

static void
fk_form_row_class_init (FkFormRowClass *class)
{
  static const char *const texts[] = { NULL,         "field",      "values",       "min-label",
                                       "full-label", "visible-if", "sensitive-if", "label" };
  GObjectClass *object = G_OBJECT_CLASS (class);
  object->set_property = fk_form_row_set_property;
  object->finalize = fk_form_row_finalize;
  GTK_WIDGET_CLASS (class)->root = fk_form_row_root;
  for (guint id = PROP_FIELD; id <= PROP_LABEL; id++)
    g_object_class_install_property (object, id,
                                     g_param_spec_string (texts[id], NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (object, PROP_CHOICES,
                                   g_param_spec_boxed ("choices", NULL, NULL, G_TYPE_STRV, G_PARAM_WRITABLE));
  g_object_class_install_property (object, PROP_STEP,
                                   g_param_spec_int ("step", NULL, NULL, 1, G_MAXINT, 1, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object, PROP_DENOMINATOR,
      g_param_spec_int ("denominator", NULL, NULL, 1, G_MAXINT, 1, G_PARAM_WRITABLE));
  g_object_class_install_property (object, PROP_IN_PALETTE,
                                   g_param_spec_boolean ("in-palette", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  edited_signal =
      g_signal_new ("edited", FK_TYPE_FORM_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
fk_form_row_init (FkFormRow *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "use-underline", TRUE, NULL);
  gtk_box_set_spacing (GTK_BOX (self), FK_SPACING);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
}
