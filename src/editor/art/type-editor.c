/* A dialog for the session's object type. */
#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/art/parameter-list.h"
#include "editor/art/plotter-strip.h"
#include "editor/art/value-row.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/type-labels.h"
#include "model/art/types.h"

enum { WIDTH = 780, HEIGHT = 620 };

G_DECLARE_FINAL_TYPE (FkTypeEditor, fk_type_editor, FK, TYPE_EDITOR, FkSessionBox)

struct _FkTypeEditor {
  FkSessionBox parent;
  GtkWidget *motion, *on_atari;
  GtkBox *motion_values;
  GtkLabel *plotter;
  FkId type;
};

G_DEFINE_FINAL_TYPE (FkTypeEditor, fk_type_editor, FK_TYPE_SESSION_BOX)

/* NULL once undo has taken it away. */
static const FkObjectType *
type_of (FkTypeEditor *self)
{
  return fk_document_find (fk_document_of (self), FK_KIND_OBJECT_TYPE, self->type);
}

static void
show_motion_values (FkTypeEditor *self, const FkObjectType *type)
{
  const FkMotionParameter *parameters = fk_motion_parameters (type->motion);
  FkResolved object = fk_resolve_type (fk_document_of (self), type);
  guint n_parameters = 0;
  while (parameters[n_parameters].name != NULL)
    n_parameters++;

  fk_rows_set_count (self->motion_values, n_parameters, FK_TYPE_VALUE_ROW);
  for (guint i = 0; i < n_parameters; i++) {
    FkParameter parameter =
        fk_parameter_of_motion (&parameters[i], fk_resolved_motion_value (&object, &parameters[i]));
    fk_value_row_show (fk_rows_get (self->motion_values, i), &parameter, _ (parameters[i].label));
  }
}

static void
update (FkTypeEditor *self)
{
  const FkObjectType *type = type_of (self);
  if (type == NULL) {
    fk_edit_dialog_close (self);
    return;
  }
  g_autofree char *plotter = g_strdup_printf (_ ("Drawn with: %s"), fk_plotter_label (type->plotter));
  gtk_label_set_text (self->plotter, plotter);
  gtk_widget_set_visible (self->on_atari,
                          type->prefers_hardware && !fk_session_target (fk_session_of (self))->has_sprites);
  show_motion_values (self, type);
}

static void
set_motion_value (GtkWidget *widget, const char *action, GVariant *row)
{
  FkTypeEditor *self = FK_TYPE_EDITOR (widget);
  const FkParameter *edited =
      fk_value_row_parameter (fk_rows_get (self->motion_values, g_variant_get_uint32 (row)));
  const FkMotionParameter *parameter =
      type_of (self) != NULL ? fk_motion_find_parameter (type_of (self)->motion, edited->name) : NULL;
  if (parameter != NULL)
    fk_types_set_motion_value (fk_document_of (self), self->type, parameter, edited->value);
}

static void
fk_type_editor_set_up (FkSessionBox *box, FkSession *session)
{
  FK_TYPE_EDITOR (box)->type = fk_session_object_type (session)->record.id;
  fk_session_watch (session, "edited::object_type", G_CALLBACK (update), box);
}

static void
fk_type_editor_class_init (FkTypeEditorClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_type_editor_set_up;
  g_type_ensure (FK_TYPE_PARAMETER_LIST);
  g_type_ensure (FK_TYPE_PLOTTER_STRIP);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/type-editor.ui");
  gtk_widget_class_bind_template_child (widget, FkTypeEditor, motion);
  gtk_widget_class_bind_template_child (widget, FkTypeEditor, on_atari);
  gtk_widget_class_bind_template_child (widget, FkTypeEditor, motion_values);
  gtk_widget_class_bind_template_child (widget, FkTypeEditor, plotter);
  gtk_widget_class_install_action (widget, "values.set", "u", set_motion_value);
}

static void
fk_type_editor_init (FkTypeEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fk_offer_motions (self->motion);
}

void
fk_type_editor_open (FkSession *session)
{
  fk_edit_dialog_present (g_object_new (fk_type_editor_get_type (), "session", session, NULL),
                          _ ("Object Type"), WIDTH, HEIGHT);
}
