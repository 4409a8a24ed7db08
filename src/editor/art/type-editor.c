/* A dialog for the session's object type. */
#include "editor/art/pages.h"
#include "editor/art/parameter-list.h"
#include "editor/art/thumbnails.h"
#include "editor/art/value-editor.h"
#include "editor/widgets/widgets.h"
#include "model/art/edit.h"
#include "model/art/types.h"

enum { WIDTH = 700, HEIGHT = 560, PLOTTER_SIZE = 72, MOTION_VALUE_WIDTH = 84 };
enum { ROW_LABEL, ROW_VALUE };

typedef struct {
  FkPanel panel;
  FkId type;
  GtkWidget *name, *sprite, *priority, *touch, *casts_shadow, *prefers_hardware, *on_atari, *motion,
      *motion_rows, *plotter;
} Editor;

/* NULL once undo has taken it away. */
static const FkObjectType *
type_of (Editor *self)
{
  return fk_document_find (fk_panel_document (self), FK_KIND_OBJECT_TYPE, self->type);
}

static void
on_motion_value (Editor *self, const FkValue *value)
{
  const FkMotionParameter *of_motion =
      type_of (self) != NULL ? &fk_motion_parameters (type_of (self)->motion)[value->tag] : NULL;
  if (of_motion == NULL || of_motion->name == NULL)
    return;
  FkParameter parameter = fk_parameter_of_motion (of_motion, 0);
  FkPoint read;
  if (fk_value_editor_read (fk_nth_child (fk_nth_child (self->motion_rows, value->tag), ROW_VALUE),
                            &parameter, value, &read, &self->panel.error))
    fk_types_set_motion_value (fk_panel_document (self), self->type, of_motion, read.x);
}

static GtkWidget *
make_motion_row (gpointer self, int index)
{
  GtkWidget *value = fk_value_editor_new (self, (FkHandler) on_motion_value, index);
  g_object_set (value, "width-request", MOTION_VALUE_WIDTH, "hexpand", FALSE, NULL);
  return fk_row (fk_caption (), value, NULL);
}

static void
show_motion (Editor *self, const FkObjectType *type)
{
  const FkMotionParameter *parameters = fk_motion_parameters (type->motion);
  FkResolved object = fk_resolve_type (fk_panel_document (self), type);
  guint n_parameters = 0;
  while (parameters[n_parameters].name != NULL)
    n_parameters++;

  fk_show_number (self->motion, type->motion);
  fk_rows_resize (self->motion_rows, n_parameters, make_motion_row, self);
  for (guint i = 0; i < n_parameters; i++) {
    GtkWidget *row = fk_nth_child (self->motion_rows, (int) i);
    FkParameter parameter =
        fk_parameter_of_motion (&parameters[i], fk_resolved_motion_value (&object, &parameters[i]));
    gtk_label_set_text (GTK_LABEL (fk_nth_child (row, ROW_LABEL)), _ (parameters[i].label));
    fk_value_editor_show (fk_nth_child (row, ROW_VALUE), fk_panel_document (self), &parameter,
                          _ (parameters[i].label), FALSE, NULL);
  }
}

static void
show (Editor *self)
{
  const FkObjectType *type = type_of (self);
  if (type == NULL) {
    fk_panel_close (self);
    return;
  }
  g_autofree char *plotter = g_strdup_printf (_ ("Drawn with: %s"), _ (fk_plotter_labels[type->plotter]));
  gtk_label_set_text (GTK_LABEL (self->plotter), plotter);
  fk_show_text (self->name, type->name);
  fk_choice_show_records (self->sprite, fk_panel_document (self), FK_KIND_SPRITE, _ ("None (data only)"),
                          type->sprite);
  fk_show_number (self->priority, fk_resolve_type (fk_panel_document (self), type).priority);
  gtk_widget_set_sensitive (self->priority, !type->prefers_hardware);
  fk_show_number (self->prefers_hardware, type->prefers_hardware);
  gboolean is_plotted = type->prefers_hardware && !fk_session_target (self->panel.session)->has_sprites;
  fk_note_show (self->on_atari, is_plotted ? _ ("An Atari plots it, at the same priority.") : NULL);
  fk_show_number (self->touch, type->touch);
  fk_show_number (self->casts_shadow, type->casts_shadow);
  show_motion (self, type);
}

static void
on_name (Editor *self, const FkValue *value)
{
  fk_edit_rename (fk_panel_document (self), FK_KIND_OBJECT_TYPE, self->type, value->text);
}

/* The tag is the field's offset. */
static void
on_field (Editor *self, const FkValue *value)
{
  FkObjectType *type = fk_edit_copy (fk_panel_document (self), FK_KIND_OBJECT_TYPE, self->type);
  if (type == NULL)
    return;
  G_STRUCT_MEMBER (int, type, value->tag) = value->number;
  fk_edit_replace (fk_panel_document (self), _ ("Edit Object Type"), type);
}

static void
on_sprite (Editor *self, const FkValue *value)
{
  on_field (self, &(FkValue){
                      offsetof (FkObjectType, sprite),
                      (int) fk_choice_get_record (self->sprite, fk_panel_document (self), FK_KIND_SPRITE) });
}

#define BIND_FIELD(self, control, field) \
  ((self)->field = FK_BIND (self, control, on_field, offsetof (FkObjectType, field)))

static GtkWidget *
motion_choice (void)
{
  const char *labels[FK_N_MOTIONS + 1] = { NULL };
  for (FkMotion motion = 0; motion < FK_N_MOTIONS; motion++)
    labels[motion] = fk_motion_info (motion)->label;
  return fk_choice (labels);
}

static GtkWidget *
build_forms (Editor *self)
{
  static const char *const touches[] = { N_ ("Does nothing"), N_ ("Hurts the hero"), N_ ("Collects it"),
                                         NULL };
  GtkWidget *form = fk_form_new ();
  self->name = fk_form_add (form, _ ("_Name"), FK_BIND (self, fk_entry (_ ("Name"), 12), on_name, 0),
                            _ ("The type's name, which exports use too"));
  self->sprite = fk_form_add (form, _ ("_Sprite"), FK_BIND (self, fk_drop_down (_ ("Sprite")), on_sprite, 0),
                              _ ("Without a sprite, the machine draws nothing"));
  fk_form_add (form, _ ("_Priority"), BIND_FIELD (self, fk_number_entry (0, FK_PRIORITIES - 1), priority),
               _ ("Higher ones are drawn in front"));
  fk_form_add (form, _ ("_Touching"), BIND_FIELD (self, fk_choice (touches), touch),
               _ ("What happens in a play-test when the hero touches it"));
  fk_form_add (form, NULL, BIND_FIELD (self, fk_check_box (_ ("Casts a shadow"), NULL), casts_shadow),
               _ ("The shadow falls further off at a higher priority"));
  fk_form_add (
      form, NULL, BIND_FIELD (self, fk_check_box (_ ("Prefers hardware sprites"), NULL), prefers_hardware),
      _ ("An Amiga then shows it without plotting, if it is up to 16 pixels wide and its colours suit. "
         "Effects ▸ Sprites names the types that would gain. Its priority is fixed at 15"));
  self->on_atari = fk_form_add (form, NULL, fk_note (), NULL);

  GtkWidget *motion = fk_form_new ();
  fk_form_add (motion, _ ("_Motion"), BIND_FIELD (self, motion_choice (), motion),
               _ ("How it moves in the preview and on the machine"));
  self->motion_rows = fk_column (NULL);
  gtk_widget_set_hexpand (form, FALSE);
  GtkWidget *both = fk_row (form, fk_column (motion, self->motion_rows, NULL), NULL);
  gtk_box_set_spacing (GTK_BOX (both), 4 * FK_SPACING);
  return both;
}

void
fk_type_editor_open (FkSession *session)
{
  static const FkPanelClass class = { sizeof (Editor), "edited::object_type edited::sprite edited::project",
                                      FK_PANEL_FUNC (show) };
  Editor *self = fk_panel_new (&class, session);
  self->type = fk_session_object_type (session)->record.id;
  fk_panel_add (self, build_forms (self));
  self->plotter = fk_panel_add (self, fk_heading (""));
  fk_panel_add (self, fk_plotter_strip_new (session, PLOTTER_SIZE));
  fk_panel_add (self, fk_parameter_list_new (&self->panel));
  fk_panel_present (self, _ ("Object Type"), WIDTH, HEIGHT);
}
