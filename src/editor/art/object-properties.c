/* The properties of the selected objects. What they do not agree on shows as "mixed", and stays so until
 * it is set. */
#include "editor/art/art-pane.h"
#include "editor/art/value-editor.h"
#include "editor/widgets/widgets.h"
#include "model/art/edit.h"
#include "model/art/properties.h"

enum { ROW_LABEL, ROW_VALUE, ROW_RESET, LABEL_CHARS = 9 };

static const char *const labels[FK_N_PROPERTIES] = {
  N_ ("Type"),   N_ ("X"),       N_ ("Y"),        N_ ("Width"),  N_ ("Height"),    N_ ("Mirrored"),
  N_ ("Sprite"), N_ ("Plotter"), N_ ("Priority"), N_ ("Motion"), N_ ("Loop path"),
};

typedef struct {
  FkPanel panel;
  GtkWidget *name, *properties[FK_N_PROPERTIES], *parameters;
} Editor;

static const GArray *
selection (Editor *self)
{
  return fk_session_selected_objects (self->panel.session);
}

static const FkPlacement *
first_selected (Editor *self)
{
  const GArray *ids = selection (self);
  return ids->len > 0
             ? fk_document_find (fk_panel_document (self), FK_KIND_PLACEMENT, g_array_index (ids, FkId, 0))
             : NULL;
}

/* A property in a parameter's terms, so that one kind of control serves both. */
typedef struct {
  FkParameter parameter;
  GPtrArray *choices;
  GArray *values; /* that the choices stand for */
} Described;

static void
described_clear (Described *described)
{
  g_ptr_array_unref (described->choices);
  g_array_unref (described->values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Described, described_clear)

static void
offer (Described *described, int value, const char *label)
{
  g_ptr_array_add (described->choices, g_strdup (label));
  g_array_append_val (described->values, value);
}

static void
offer_records (Described *described, FkDocument *document, FkKind kind)
{
  const GPtrArray *records = fk_document_list (document, kind, 0);
  for (guint i = 0; i < records->len; i++)
    offer (described, (int) ((const FkRecord *) records->pdata[i])->id, fk_edit_name_of (records->pdata[i]));
}

static void
offer_choices (Described *described, FkDocument *document, FkProperty property)
{
  if (property >= FK_PROPERTY_SPRITE && property <= FK_PROPERTY_MOTION)
    offer (described, property == FK_PROPERTY_SPRITE ? 0 : FK_INHERIT, _ ("As the type"));
  if (property == FK_PROPERTY_TYPE || property == FK_PROPERTY_SPRITE)
    offer_records (described, document, property == FK_PROPERTY_TYPE ? FK_KIND_OBJECT_TYPE : FK_KIND_SPRITE);
  for (int i = 0; property == FK_PROPERTY_PLOTTER && i < FK_N_PLOTTERS; i++)
    offer (described, i, _ (fk_plotter_labels[i]));
  for (int i = 0; property == FK_PROPERTY_MOTION && i < FK_N_MOTIONS; i++)
    offer (described, i, _ (fk_motion_info (i)->label));
  for (int i = 0; property == FK_PROPERTY_PRIORITY && i < FK_PRIORITIES; i++) {
    g_autofree char *number = g_strdup_printf ("%d", i);
    offer (described, i, number);
  }
}

static Described
describe (FkDocument *document, FkProperty property, int value)
{
  gboolean is_size = property == FK_PROPERTY_WIDTH || property == FK_PROPERTY_HEIGHT;
  Described described = {
    { _ (labels[property]), FK_PARAMETER_INTEGER, is_size ? 0 : -FK_MAX_COORDINATE, FK_MAX_COORDINATE,
      .value = value },
    g_ptr_array_new_null_terminated (1, g_free, TRUE),
    g_array_new (FALSE, FALSE, sizeof (int)),
  };
  offer_choices (&described, document, property);
  described.parameter.choices = (GStrv) described.choices->pdata;
  if (property == FK_PROPERTY_MIRRORED || property == FK_PROPERTY_PATH_CLOSED)
    described.parameter.kind = FK_PARAMETER_BOOLEAN;
  for (guint i = 0; i < described.values->len; i++) {
    described.parameter.kind = FK_PARAMETER_CHOICE;
    if (g_array_index (described.values, int, i) == value)
      described.parameter.value = (int) i;
  }
  return described;
}

static GtkWidget *
value_editor (GtkWidget *row)
{
  return fk_nth_child (row, ROW_VALUE);
}

static void
on_property (Editor *self, const FkValue *value)
{
  g_auto (Described) described = describe (fk_panel_document (self), (FkProperty) value->tag, 0);
  FkPoint read;
  if (!fk_value_editor_read (value_editor (self->properties[value->tag]), &described.parameter, value, &read,
                             &self->panel.error))
    return;
  if ((guint) read.x < described.values->len)
    read.x = g_array_index (described.values, int, read.x);
  fk_properties_set (fk_panel_document (self), selection (self), (FkProperty) value->tag, read.x);
}

static void
on_name (Editor *self, const FkValue *value)
{
  fk_properties_rename (fk_panel_document (self), selection (self), value->text);
}

static void
on_parameter (Editor *self, const FkValue *value)
{
  g_autoptr (GArray) shared = fk_properties_shared_parameters (fk_panel_document (self), selection (self));
  if ((guint) value->tag >= shared->len)
    return;
  const FkParameter *parameter = &g_array_index (shared, FkSharedParameter, value->tag).parameter;
  FkPoint read;
  if (fk_value_editor_read (value_editor (fk_nth_child (self->parameters, value->tag)), parameter, value,
                            &read, &self->panel.error))
    fk_properties_set_parameter (fk_panel_document (self), selection (self), parameter->name, read);
}

static void
on_reset (Editor *self, const FkValue *value)
{
  g_autoptr (GArray) shared = fk_properties_shared_parameters (fk_panel_document (self), selection (self));
  if ((guint) value->tag < shared->len)
    fk_properties_reset_parameter (fk_panel_document (self), selection (self),
                                   g_array_index (shared, FkSharedParameter, value->tag).parameter.name);
}

static GtkWidget *
labelled (const char *text, GtkWidget *control)
{
  GtkWidget *label = fk_caption ();
  g_object_set (label, "label", text, "hexpand", FALSE, "width-chars", LABEL_CHARS, NULL);
  return fk_row (label, control, NULL);
}

static GtkWidget *
make_parameter_row (gpointer self, int index)
{
  GtkWidget *row = labelled ("", fk_value_editor_new (self, (FkHandler) on_parameter, index));
  gtk_box_append (GTK_BOX (row),
                  FK_BIND (self, fk_icon_button ("edit-undo-symbolic", "", NULL), on_reset, index));
  return row;
}

static void
show_parameters (Editor *self)
{
  g_autoptr (GArray) shared = fk_properties_shared_parameters (fk_panel_document (self), selection (self));
  fk_rows_resize (self->parameters, shared->len, make_parameter_row, self);
  for (guint i = 0; i < shared->len; i++) {
    const FkSharedParameter *each = fk_list_item (shared, i);
    const char *name = each->parameter.name;
    GtkWidget *row = fk_nth_child (self->parameters, (int) i);
    g_autofree char *reset = g_strdup_printf (_ ("Reset %s"), name);
    g_object_set (fk_nth_child (row, ROW_LABEL), "label", name, "tooltip-text",
                  each->label != NULL ? _ (each->label) : name, NULL);
    fk_value_editor_show (value_editor (row), fk_panel_document (self), &each->parameter, name, each->mixed,
                          first_selected (self));
    gtk_widget_set_sensitive (fk_describe (fk_nth_child (row, ROW_RESET), reset, NULL), each->own);
  }
}

static gboolean
applies_to (const FkResolved *object, FkProperty property)
{
  if (property == FK_PROPERTY_WIDTH || property == FK_PROPERTY_HEIGHT)
    return object->sprite == NULL;
  return property != FK_PROPERTY_PATH_CLOSED || object->placement->path->len > 0;
}

static void
show_name (Editor *self)
{
  g_autoptr (GPtrArray) all =
      fk_edit_find_each (fk_panel_document (self), FK_KIND_PLACEMENT, selection (self));
  const char *name = first_selected (self)->name;
  gboolean mixed = FALSE;
  for (guint i = 0; i < all->len; i++)
    mixed |= !g_str_equal (((const FkPlacement *) all->pdata[i])->name, name);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name), mixed ? _ ("mixed") : "");
  fk_show_text (self->name, mixed ? "" : name);
}

static void
show (Editor *self)
{
  FkDocument *document = fk_panel_document (self);
  if (first_selected (self) == NULL)
    return;
  FkResolved first = fk_resolve_placement (document, first_selected (self));
  show_name (self);
  for (FkProperty property = 0; property < FK_N_PROPERTIES; property++) {
    int value = 0;
    gboolean same = fk_properties_get (document, selection (self), property, &value);
    gboolean is_fixed =
        property == FK_PROPERTY_PRIORITY && selection (self)->len == 1 && first.type->prefers_hardware;
    g_auto (Described) described = describe (document, property, is_fixed ? first.priority : value);
    gtk_widget_set_sensitive (self->properties[property], !is_fixed);
    gtk_widget_set_visible (self->properties[property], applies_to (&first, property));
    fk_value_editor_show (value_editor (self->properties[property]), document, &described.parameter,
                          described.parameter.name, !same, NULL);
  }
  show_parameters (self);
}

GtkWidget *
fk_object_properties_new (FkSession *session)
{
  static const FkPanelClass class = {
    sizeof (Editor),
    "edited::placement edited::object_type edited::sprite notify::selected-objects",
    FK_PANEL_FUNC (show),
  };
  Editor *self = fk_panel_new (&class, session);
  self->name = FK_BIND (self, fk_entry (_ ("Object name"), 5), on_name, 0);

  self->parameters = fk_column (NULL);
  gtk_widget_set_hexpand (self->name, TRUE);

  /* Parameters stand before the overrides of the type, which are wanted less often. */
  GtkWidget *rows = fk_panel_add (self, fk_column (labelled (_ ("Name"), self->name), NULL));
  for (FkProperty property = 0; property < FK_N_PROPERTIES; property++) {
    if (property == FK_PROPERTY_SPRITE)
      gtk_box_append (GTK_BOX (rows), self->parameters);
    self->properties[property] =
        labelled (_ (labels[property]), fk_value_editor_new (self, (FkHandler) on_property, (int) property));
    gtk_box_append (GTK_BOX (rows), self->properties[property]);
  }
  return self->panel.root;
}
