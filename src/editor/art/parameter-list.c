#include "editor/art/parameter-list.h"

#include "editor/art/value-editor.h"
#include "editor/widgets/widgets.h"
#include "model/art/types.h"

enum { ROW_NAME, ROW_KIND, ROW_LIMITS, ROW_VALUE, ROW_REMOVE, N_COLUMNS };
enum { LIMIT_MIN, LIMIT_MAX, LIMIT_CHOICES };

static const int widths[N_COLUMNS] = { 130, 110, 190, 110, 28 };

typedef struct {
  FkPanel panel;
  GtkWidget *headings, *rows;
} List;

static const FkObjectType *
type_of (List *self)
{
  return fk_session_object_type (self->panel.session);
}

static gboolean
has_parameter (List *self, int index)
{
  return type_of (self) != NULL && (guint) index < type_of (self)->parameters->len;
}

/* It borrows its texts. */
static FkParameter
parameter_of (List *self, int index)
{
  return g_array_index (type_of (self)->parameters, FkParameter, index);
}

static void
set (List *self, int index, const FkParameter *parameter)
{
  fk_types_set_parameter (fk_panel_document (self), type_of (self)->record.id, (guint) index, parameter,
                          &self->panel.error);
}

static void
on_name (List *self, const FkValue *value)
{
  if (!has_parameter (self, value->tag))
    return;
  g_autofree char *name = g_strstrip (g_strdup (value->text));
  FkParameter parameter = parameter_of (self, value->tag);
  parameter.name = name;
  set (self, value->tag, &parameter);
}

static void
on_kind (List *self, const FkValue *value)
{
  if (!has_parameter (self, value->tag))
    return;
  g_auto (GStrv) to_start_with = fk_choices_parse ("first, second");
  FkParameter parameter = parameter_of (self, value->tag);
  parameter.kind = value->number;
  if (parameter.kind == FK_PARAMETER_CHOICE && parameter.choices[0] == NULL)
    parameter.choices = to_start_with;
  set (self, value->tag, &parameter);
}

static void
set_limit (List *self, const FkValue *value, int limit)
{
  if (!has_parameter (self, value->tag))
    return;
  FkParameter parameter = parameter_of (self, value->tag);
  FkParameter any = { parameter.name, FK_PARAMETER_INTEGER, G_MININT, G_MAXINT };
  FkPoint number;
  if (fk_parameter_parse (&any, value->text, &number, &self->panel.error)) {
    *(limit == LIMIT_MIN ? &parameter.min : &parameter.max) = number.x;
    set (self, value->tag, &parameter);
  }
}

static void
on_min (List *self, const FkValue *value)
{
  set_limit (self, value, LIMIT_MIN);
}

static void
on_max (List *self, const FkValue *value)
{
  set_limit (self, value, LIMIT_MAX);
}

static void
on_choices (List *self, const FkValue *value)
{
  if (!has_parameter (self, value->tag))
    return;
  g_auto (GStrv) choices = fk_choices_parse (value->text);
  FkParameter parameter = parameter_of (self, value->tag);
  parameter.choices = choices;
  set (self, value->tag, &parameter);
}

static void
on_value (List *self, const FkValue *value)
{
  if (!has_parameter (self, value->tag))
    return;
  FkParameter parameter = parameter_of (self, value->tag);
  FkPoint read;
  if (fk_value_editor_read (fk_nth_child (fk_nth_child (self->rows, value->tag), ROW_VALUE), &parameter,
                            value, &read, &self->panel.error)) {
    parameter.value = read.x;
    parameter.value_y = read.y;
    set (self, value->tag, &parameter);
  }
}

static void
on_remove (List *self, const FkValue *value)
{
  if (has_parameter (self, value->tag))
    fk_types_remove_parameter (fk_panel_document (self), type_of (self)->record.id, (guint) value->tag);
}

static void
on_add (List *self, const FkValue *value)
{
  if (type_of (self) != NULL)
    fk_types_add_parameter (fk_panel_document (self), type_of (self)->record.id);
}

static GtkWidget *
in_columns (GtkWidget *row)
{
  for (int column = 0; column < N_COLUMNS; column++)
    g_object_set (fk_nth_child (row, column), "width-request", widths[column], "hexpand",
                  column == ROW_LIMITS, NULL);
  return row;
}

static GtkWidget *
make_row (gpointer self, int index)
{
  static const char *const kinds[] = { N_ ("Integer"),
                                       N_ ("Boolean"),
                                       N_ ("Choice"),
                                       N_ ("Point"),
                                       N_ ("Link"),
                                       N_ ("Text"),
                                       N_ ("Fraction"),
                                       N_ ("Tile"),
                                       N_ ("Level"),
                                       N_ ("Link to Any Level"),
                                       NULL };
  GtkWidget *limits =
      fk_row (FK_BIND (self, fk_entry (_ ("Lowest value"), 6), on_min, index),
              FK_BIND (self, fk_entry (_ ("Highest value"), 6), on_max, index),
              FK_BIND (self, fk_entry (_ ("Choices, with commas between"), 6), on_choices, index), NULL);
  for (int limit = LIMIT_MIN; limit <= LIMIT_CHOICES; limit++)
    gtk_widget_set_hexpand (fk_nth_child (limits, limit), TRUE);
  return in_columns (fk_row (
      FK_BIND (self, fk_entry (_ ("Parameter name"), 6), on_name, index),
      FK_BIND (self, fk_describe (fk_choice (kinds), _ ("Kind"), NULL), on_kind, index), limits,
      fk_value_editor_new (self, (FkHandler) on_value, index),
      FK_BIND (self, fk_icon_button ("list-remove-symbolic", _ ("Remove Parameter"), NULL), on_remove, index),
      NULL));
}

static void
show_row (List *self, GtkWidget *row, const FkParameter *parameter)
{
  g_autofree char *min = g_strdup_printf ("%d", parameter->min);
  g_autofree char *max = g_strdup_printf ("%d", parameter->max);
  g_autofree char *choices = g_strjoinv (", ", parameter->choices);
  const char *texts[] = { min, max, choices };
  for (int limit = LIMIT_MIN; limit <= LIMIT_CHOICES; limit++) {
    GtkWidget *entry = fk_nth_child (fk_nth_child (row, ROW_LIMITS), limit);
    gtk_widget_set_visible (
        entry, parameter->kind == (limit == LIMIT_CHOICES ? FK_PARAMETER_CHOICE : FK_PARAMETER_INTEGER));
    fk_show_text (entry, texts[limit]);
  }
  fk_show_text (fk_nth_child (row, ROW_NAME), parameter->name);
  fk_show_number (fk_nth_child (row, ROW_KIND), parameter->kind);
  fk_value_editor_show (fk_nth_child (row, ROW_VALUE), fk_panel_document (self), parameter,
                        _ ("Default value"), FALSE, NULL);
}

static void
show (List *self)
{
  const FkObjectType *type = type_of (self);
  gboolean any = FALSE;
  if (type == NULL)
    return;
  fk_rows_resize (self->rows, type->parameters->len, make_row, self);
  for (guint i = 0; i < type->parameters->len; i++) {
    const FkParameter *parameter = fk_list_item (type->parameters, i);
    gboolean own = fk_motion_find_parameter (type->motion, parameter->name) == NULL;
    gtk_widget_set_visible (fk_nth_child (self->rows, (int) i), own);
    show_row (self, fk_nth_child (self->rows, (int) i), parameter);
    any |= own;
  }
  gtk_widget_set_visible (self->headings, any);
}

GtkWidget *
fk_parameter_list_new (FkPanel *dialog)
{
  static const FkPanelClass class = { sizeof (List), "edited::object_type notify::object-type",
                                      FK_PANEL_FUNC (show) };
  List *self = fk_panel_new (&class, dialog->session);
  self->panel.dialog = dialog;
  self->rows = fk_column (NULL);
  self->headings =
      in_columns (fk_row (fk_hint (_ ("Name")), fk_hint (_ ("Kind")), fk_hint (_ ("Range or choices")),
                          fk_hint (_ ("Default")), fk_spacer (), NULL));
  GtkWidget *add = fk_text_button (_ ("_Add Parameter"),
                                   _ ("A value that each object of this type carries into the game"));
  fk_panel_add (self, fk_column (fk_row (fk_heading (_ ("Parameters")), fk_spacer (),
                                         FK_BIND (self, add, on_add, 0), NULL),
                                 self->headings, fk_scroller (self->rows), NULL));
  return self->panel.root;
}
