#include "editor/canvas/tool-options.h"

#include <glib/gi18n.h>

#include "editor/canvas/tools/tool.h"
#include "editor/commands.h"
#include "editor/widgets/choice.h"

struct _FkToolOptions {
  FkSessionBox parent;
  FkChoice *terrain_set, *terrain_choice, *type, *prefab;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE (FkToolOptions, fk_tool_options, FK_TYPE_SESSION_BOX)

static void
show_tool (FkToolOptions *self)
{
  const FkTool *tool = fk_tool_current (fk_session_of (self));
  g_auto (GStrv) groups = g_strsplit (tool->options != NULL ? tool->options : "", " ", -1);
  for (GtkWidget *group = gtk_widget_get_first_child (GTK_WIDGET (self)); group != GTK_WIDGET (self->hint);
       group = gtk_widget_get_next_sibling (group))
    gtk_widget_set_visible (group, g_strv_contains ((const char **) groups,
                                                    gtk_buildable_get_buildable_id (GTK_BUILDABLE (group))));
  gtk_label_set_text (self->hint, _ (tool->hint));
}

static void
show_records (FkToolOptions *self, FkChoice *choice, FkKind kind, const FkRecord *chosen)
{
  const GPtrArray *records = fk_document_list (fk_document_of (self), kind, 0);
  fk_choice_clear (choice);
  if (kind != FK_KIND_PREFAB)
    fk_choice_add_records (choice, fk_document_of (self), kind);
  for (guint i = 0; kind == FK_KIND_PREFAB && i < records->len; i++) {
    const FkPrefab *prefab = records->pdata[i];
    if (prefab->slot == 0)
      fk_choice_add (choice, (int) prefab->record.id, prefab->name);
  }
  fk_choice_set_value (choice, chosen != NULL ? (int) chosen->id : 0);
  gtk_widget_set_sensitive (GTK_WIDGET (choice), chosen != NULL);
}

static void
show_choices (FkToolOptions *self)
{
  FkSession *session = fk_session_of (self);
  const FkTerrain *set = fk_session_terrain_set (session);
  show_records (self, self->type, FK_KIND_OBJECT_TYPE, (gconstpointer) fk_session_object_type (session));
  show_records (self, self->prefab, FK_KIND_PREFAB, (gconstpointer) fk_session_prefab (session));
  show_records (self, self->terrain_set, FK_KIND_TERRAIN, (gconstpointer) set);

  fk_choice_clear (self->terrain_choice);
  fk_choice_add (self->terrain_choice, 0, _ ("Erase terrain"));
  for (int i = 0; set != NULL && set->terrains[i] != NULL; i++)
    fk_choice_add (self->terrain_choice, i + 1, set->terrains[i]);
  fk_choice_set_value (self->terrain_choice, fk_session_terrain (session));
  gtk_widget_set_sensitive (GTK_WIDGET (self->terrain_choice), set != NULL);
}

static void
on_chosen (FkChoice *choice, FkToolOptions *self)
{
  int value = fk_choice_value (choice);
  if (choice == self->type)
    fk_session_set_object_type (fk_session_of (self), value);
  else if (choice == self->prefab)
    fk_session_set_prefab (fk_session_of (self), value);
  else
    fk_session_set_terrain (fk_session_of (self), fk_choice_value (self->terrain_set),
                            choice == self->terrain_choice ? value : 1);
}

static void
fk_tool_options_set_up (FkSessionBox *box, FkSession *session)
{
  fk_commands_describe_buttons (session, GTK_WIDGET (box));
  fk_session_watch (session, "notify::tool", G_CALLBACK (show_tool), box);
  fk_session_watch (session,
                    "notify::terrain-set notify::terrain notify::object-type notify::prefab edited::terrain "
                    "edited::object_type edited::prefab",
                    G_CALLBACK (show_choices), box);
}

static void
fk_tool_options_class_init (FkToolOptionsClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_tool_options_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/canvas/tool-options.ui");
  gtk_widget_class_bind_template_child (widget, FkToolOptions, terrain_set);
  gtk_widget_class_bind_template_child (widget, FkToolOptions, terrain_choice);
  gtk_widget_class_bind_template_child (widget, FkToolOptions, type);
  gtk_widget_class_bind_template_child (widget, FkToolOptions, prefab);
  gtk_widget_class_bind_template_child (widget, FkToolOptions, hint);
  gtk_widget_class_bind_template_callback (widget, on_chosen);
}

static void
fk_tool_options_init (FkToolOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
