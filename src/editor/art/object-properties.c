/* The properties of the selected objects. What they do not agree on shows as "mixed", and stays so until
 * it is set. */
#include "editor/art/art-pane.h"
#include "editor/art/value-row.h"
#include "editor/widgets/form-row.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/type-labels.h"

G_DECLARE_FINAL_TYPE (FkObjectProperties, fk_object_properties, FK, OBJECT_PROPERTIES, FkSessionBox)

struct _FkObjectProperties {
  FkSessionBox parent;
  GtkWidget *width, *height, *plotter, *priority, *motion, *path_closed;
  GtkBox *parameters;
};

G_DEFINE_FINAL_TYPE (FkObjectProperties, fk_object_properties, FK_TYPE_SESSION_BOX)

static const GArray *
selection (FkObjectProperties *self)
{
  return fk_session_selected_objects (fk_session_of (self));
}

static const FkPlacement *
first_selected (FkObjectProperties *self)
{
  const GArray *ids = selection (self);
  return ids->len > 0
             ? fk_document_find (fk_document_of (self), FK_KIND_PLACEMENT, g_array_index (ids, FkId, 0))
             : NULL;
}

static void
update (FkObjectProperties *self)
{
  if (first_selected (self) == NULL)
    return;
  FkResolved first = fk_resolve_placement (fk_document_of (self), first_selected (self));
  gtk_widget_set_visible (self->width, first.sprite == NULL);
  gtk_widget_set_visible (self->height, first.sprite == NULL);
  gtk_widget_set_visible (self->priority, selection (self)->len > 1 || !first.type->prefers_hardware);
  gtk_widget_set_visible (self->path_closed, first.placement->path->len > 0);

  g_autoptr (GArray) shared = fk_properties_shared_parameters (fk_document_of (self), selection (self));
  fk_rows_set_count (self->parameters, shared->len, FK_TYPE_VALUE_ROW);
  for (guint i = 0; i < shared->len; i++) {
    FkValueRow *row = fk_rows_get (self->parameters, i);
    fk_value_row_show_shared (row, fk_list_item (shared, i), first.placement);
    fk_form_row_align_label (FK_FORM_ROW (self->motion), fk_value_row_label (row));
  }
}

static gboolean
on_commit (FkObjectProperties *self, const FkPlacement *placement)
{
  fk_properties_replace (fk_document_of (self), fk_record_copy (placement));
  return TRUE;
}

static void
edit_parameter (GtkWidget *widget, const char *action, GVariant *row)
{
  FkObjectProperties *self = FK_OBJECT_PROPERTIES (widget);
  const FkParameter *parameter =
      fk_value_row_parameter (fk_rows_get (self->parameters, g_variant_get_uint32 (row)));
  if (g_str_equal (action, "values.reset"))
    fk_properties_reset_parameter (fk_document_of (self), selection (self), parameter->name);
  else if (parameter->kind == FK_PARAMETER_TEXT)
    fk_properties_set_text (fk_document_of (self), selection (self), parameter->name, parameter->text);
  else
    fk_properties_set_parameter (fk_document_of (self), selection (self), parameter->name,
                                 (FkPoint){ parameter->value, parameter->value_y });
}

static void
fk_object_properties_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch_while_mapped (
      session, "edited::placement edited::object_type edited::sprite notify::selected-objects",
      G_CALLBACK (update), self);
}

static void
fk_object_properties_class_init (FkObjectPropertiesClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_object_properties_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/object-properties.ui");
  gtk_widget_class_bind_template_child (widget, FkObjectProperties, width);
  gtk_widget_class_bind_template_child (widget, FkObjectProperties, height);
  gtk_widget_class_bind_template_child (widget, FkObjectProperties, plotter);
  gtk_widget_class_bind_template_child (widget, FkObjectProperties, priority);
  gtk_widget_class_bind_template_child (widget, FkObjectProperties, motion);
  gtk_widget_class_bind_template_child (widget, FkObjectProperties, path_closed);
  gtk_widget_class_bind_template_child (widget, FkObjectProperties, parameters);
  gtk_widget_class_bind_template_callback (widget, on_commit);
  gtk_widget_class_install_action (widget, "values.set", "u", edit_parameter);
  gtk_widget_class_install_action (widget, "values.reset", "u", edit_parameter);
}

static void
fk_object_properties_init (FkObjectProperties *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fk_offer_plotters (self->plotter);
  fk_offer_motions (self->motion);
}

GtkWidget *
fk_object_properties_new (FkSession *session)
{
  return g_object_new (fk_object_properties_get_type (), "session", session, NULL);
}
