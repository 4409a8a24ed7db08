#include "editor/art/value-editor.h"

#include <glib/gi18n.h>

#include "editor/art/tile-chooser.h"
#include "editor/art/tile-display.h"
#include "editor/art/use-labels.h"
#include "editor/controls.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/text-entry.h"
#include "model/art/types.h"

enum { MOST_LINKS = 200 };
/* Among a list's values. */
#define MIXED G_MININT

struct _FkValueEditor {
  GtkBox parent;
  FkTextEntry *entry;
  GtkCheckButton *check;
  FkChoice *list;
  GtkWidget *tile_button, *tile_picture;
  GtkLabel *tile_name;

  FkParameter parameter;
  gboolean mixed, is_showing;
};

G_DEFINE_FINAL_TYPE (FkValueEditor, fk_value_editor, GTK_TYPE_BOX)

static guint changed_signal;

static FkSession *
session_of (FkValueEditor *self)
{
  return fk_session_of (gtk_widget_get_ancestor (GTK_WIDGET (self), FK_TYPE_SESSION_BOX));
}

static FkDocument *
document_of (FkValueEditor *self)
{
  return fk_session_document (session_of (self));
}

const FkParameter *
fk_value_editor_parameter (FkValueEditor *self)
{
  return &self->parameter;
}

/* Showing. */

static gint64
distance (const FkPlacement *a, const FkPlacement *b)
{
  return ABS ((gint64) a->x - b->x) + ABS ((gint64) a->y - b->y);
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer near)
{
  gint64 further =
      distance (*(const FkPlacement *const *) a, near) - distance (*(const FkPlacement *const *) b, near);
  return (further > 0) - (further < 0);
}

static int
compare_named_first (gconstpointer a, gconstpointer b, gpointer unused)
{
  return (*(*(const FkPlacement *const *) b)->name != '\0')
         - (*(*(const FkPlacement *const *) a)->name != '\0');
}

/* The level's first objects in an order, and the one that is linked. `near` is left out. */
static void
offer_objects (FkValueEditor *self, FkId level, GCompareDataFunc order, const FkPlacement *near)
{
  FkDocument *document = document_of (self);
  g_autoptr (GPtrArray) objects = g_ptr_array_new ();
  g_ptr_array_extend (objects, (GPtrArray *) fk_document_list (document, FK_KIND_PLACEMENT, level), NULL,
                      NULL);
  g_ptr_array_sort_with_data (objects, order, (gpointer) near);
  for (guint i = 0; i < objects->len; i++) {
    const FkPlacement *other = objects->pdata[i];
    if (other->record.id != (FkId) self->parameter.value && (other == near || i > MOST_LINKS))
      continue;
    g_autofree char *text =
        self->parameter.kind == FK_PARAMETER_FAR_LINK
            ? fk_use_label (document, (FkUse){ FK_KIND_PLACEMENT, level, other->record.id })
            : fk_object_label (document, other);
    fk_choice_add (self->list, (int) other->record.id, text);
  }
}

static void
offer_values (FkValueEditor *self, const FkPlacement *near)
{
  const FkParameter *parameter = &self->parameter;
  const GPtrArray *levels = fk_document_list (document_of (self), FK_KIND_LEVEL, 0);
  if (parameter->kind == FK_PARAMETER_CHOICE) {
    for (int i = 0; parameter->choices[i] != NULL; i++)
      fk_choice_add (self->list, i, fk_parameter_choice_label (parameter, (guint) i));
    return;
  }

  fk_choice_add (self->list, 0, _ ("Nothing"));
  if (parameter->kind == FK_PARAMETER_LEVEL)
    fk_choice_add_records (self->list, document_of (self), FK_KIND_LEVEL);
  else if (parameter->kind == FK_PARAMETER_LINK && near != NULL)
    offer_objects (self, near->record.level, compare_distances, near);
  for (guint i = 0; parameter->kind == FK_PARAMETER_FAR_LINK && i < levels->len; i++)
    offer_objects (self, ((const FkRecord *) levels->pdata[i])->id, compare_named_first, near);
}

static void
show_list (FkValueEditor *self, const FkPlacement *near)
{
  const FkParameter *parameter = &self->parameter;
  fk_choice_clear (self->list);
  offer_values (self, near);
  int value = self->mixed ? MIXED : parameter->value;
  if (!fk_choice_offers (self->list, value))
    fk_choice_add (self->list, value, self->mixed ? _ ("mixed") : _ ("missing"));
  fk_choice_set_value (self->list, value);
}

static char *
print_value (const FkParameter *parameter)
{
  if (parameter->kind == FK_PARAMETER_TEXT)
    return g_strdup (parameter->text);
  if (parameter->kind == FK_PARAMETER_FRACTION)
    return fk_fraction_print (parameter->value);
  if (parameter->kind == FK_PARAMETER_POINT)
    return g_strdup_printf ("%d, %d", parameter->value, parameter->value_y);
  return g_strdup_printf ("%d", parameter->value);
}

static void
show_text (FkValueEditor *self)
{
  g_autofree char *text = print_value (&self->parameter);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), self->mixed ? _ ("mixed") : "");
  fk_text_entry_set_value (self->entry, self->mixed ? "" : text);
}

static const FkTile *
tile_of (FkValueEditor *self)
{
  return !self->mixed ? fk_document_find (document_of (self), FK_KIND_TILE, (FkId) self->parameter.value)
                      : NULL;
}

static void
show_tile (FkValueEditor *self)
{
  const char *otherwise = self->mixed                  ? _ ("mixed")
                          : self->parameter.value == 0 ? _ ("Nothing")
                                                       : _ ("missing");
  g_autofree char *title = tile_of (self) != NULL ? fk_tile_title (tile_of (self)) : g_strdup (otherwise);
  gtk_label_set_text (self->tile_name, title);
  gtk_widget_set_visible (self->tile_picture, tile_of (self) != NULL);
  gtk_widget_queue_draw (self->tile_picture);
}

static void
draw_tile (FkValueEditor *self, cairo_t *cr)
{
  fk_draw_chequers (cr, 0, 0, FK_TILE_SIZE, FK_TILE_SIZE);
  if (tile_of (self) != NULL && fk_session_palette (session_of (self)) != NULL)
    fk_draw_picture (cr, tile_of (self)->picture, fk_session_palette (session_of (self)), 0, 0, 1);
}

static gpointer
control_for (FkValueEditor *self, FkParameterKind kind)
{
  switch (kind) {
  case FK_PARAMETER_BOOLEAN:
    return self->check;
  case FK_PARAMETER_TILE:
    return self->tile_button;
  case FK_PARAMETER_CHOICE:
  case FK_PARAMETER_LINK:
  case FK_PARAMETER_FAR_LINK:
  case FK_PARAMETER_LEVEL:
    return self->list;
  default:
    return self->entry;
  }
}

void
fk_value_editor_show (FkValueEditor *self, const FkParameter *parameter, const char *name, gboolean mixed,
                      const FkPlacement *near)
{
  fk_schema_clear (&fk_parameter_schema, &self->parameter);
  fk_schema_copy (&fk_parameter_schema, parameter, &self->parameter);
  self->mixed = mixed;

  gpointer control = control_for (self, parameter->kind);
  for (GtkWidget *each = gtk_widget_get_first_child (GTK_WIDGET (self)); each != NULL;
       each = gtk_widget_get_next_sibling (each))
    gtk_widget_set_visible (each, each == control);
  if (control == self->list)
    g_object_set (control, "label", name, NULL);
  else
    fk_set_accessible_name (control, name);

  self->is_showing = TRUE;
  if (control == self->list)
    show_list (self, near);
  else if (control == self->check)
    g_object_set (control, "inconsistent", mixed, "active", !mixed && parameter->value != 0, NULL);
  else if (control == self->tile_button)
    show_tile (self);
  else
    show_text (self);
  self->is_showing = FALSE;
}

/* Editing. */

static void
change_to (FkValueEditor *self, FkPoint value)
{
  self->parameter.value = value.x;
  self->parameter.value_y = value.y;
  self->mixed = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_typed (FkValueEditor *self)
{
  g_autoptr (GError) error = NULL;
  FkPoint value;
  if (control_for (self, self->parameter.kind) != self->entry)
    return;
  if (self->parameter.kind == FK_PARAMETER_TEXT) {
    fk_set_text (&self->parameter.text, fk_text_entry_value (self->entry));
    change_to (self, (FkPoint){ 0 });
  } else if (fk_parameter_parse (&self->parameter, fk_text_entry_value (self->entry), &value, &error)) {
    change_to (self, value);
  }
  fk_show_refusal (self, error);
  show_text (self);
}

static void
on_toggled (FkValueEditor *self)
{
  if (!self->is_showing)
    change_to (self, (FkPoint){ gtk_check_button_get_active (self->check) });
}

static void
on_chosen (FkValueEditor *self)
{
  if (fk_choice_value (self->list) != MIXED)
    change_to (self, (FkPoint){ fk_choice_value (self->list) });
}

static void
on_tile_chosen (FkSession *session, const GArray *tiles, GtkWidget *editor)
{
  change_to (FK_VALUE_EDITOR (editor), (FkPoint){ (int) fk_first_tile (tiles) });
}

static void
choose_tile (FkValueEditor *self)
{
  g_autofree char *question = g_strdup_printf (_ ("Choose the tile for \"%s\"."), self->parameter.name);
  fk_ask_for_tiles (session_of (self), &(FkTileQuestion){ .title = _ ("Choose a Tile"),
                                                          .question = question,
                                                          .accept = _ ("C_hoose"),
                                                          .without = _ ("Leave _Empty"),
                                                          .answered = on_tile_chosen,
                                                          .asker = GTK_WIDGET (self) });
}

static void
fk_value_editor_finalize (GObject *object)
{
  fk_schema_clear (&fk_parameter_schema, &FK_VALUE_EDITOR (object)->parameter);
  G_OBJECT_CLASS (fk_value_editor_parent_class)->finalize (object);
}

static void
fk_value_editor_class_init (FkValueEditorClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = fk_value_editor_finalize;
  changed_signal =
      g_signal_new ("changed", FK_TYPE_VALUE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/value-editor.ui");
  gtk_widget_class_bind_template_child (widget, FkValueEditor, entry);
  gtk_widget_class_bind_template_child (widget, FkValueEditor, check);
  gtk_widget_class_bind_template_child (widget, FkValueEditor, list);
  gtk_widget_class_bind_template_child (widget, FkValueEditor, tile_button);
  gtk_widget_class_bind_template_child (widget, FkValueEditor, tile_picture);
  gtk_widget_class_bind_template_child (widget, FkValueEditor, tile_name);
  gtk_widget_class_bind_template_callback (widget, draw_tile);
  gtk_widget_class_bind_template_callback (widget, choose_tile);
  gtk_widget_class_bind_template_callback (widget, on_typed);
  gtk_widget_class_bind_template_callback (widget, on_toggled);
  gtk_widget_class_bind_template_callback (widget, on_chosen);
}

static void
fk_value_editor_init (FkValueEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fk_schema_init (&fk_parameter_schema, &self->parameter);
}
