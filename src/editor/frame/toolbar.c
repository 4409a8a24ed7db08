#include <glib/gi18n.h>

#include "editor/canvas/tools/tool.h"
#include "editor/commands.h"
#include "editor/frame/frame.h"
#include "editor/widgets/choice.h"
#include "model/art/edit.h"

struct _FkToolbar {
  FkSessionBox parent;
  GtkBox *tools;
  GtkMenuButton *ready_made;
  FkChoice *target;
};

G_DEFINE_FINAL_TYPE (FkToolbar, fk_toolbar, FK_TYPE_SESSION_BOX)

static void
show_target (FkToolbar *self)
{
  fk_choice_set_value (self->target, fk_session_target (fk_session_of (self))->id);
}

static void
on_target_chosen (FkToolbar *self)
{
  FkProject *project = fk_record_copy (fk_document_project (fk_document_of (self)));
  project->target = fk_choice_value (self->target);
  fk_edit_replace (fk_document_of (self), _ ("Change Target"), project);
}

static void
add_tools (FkToolbar *self)
{
  for (guint i = 0; fk_tools[i]->group != FK_TOOLS_READY_MADE; i++) {
    g_autofree char *action = g_strconcat ("win.tool-", fk_tools[i]->name, NULL);
    if (i > 0 && fk_tools[i]->group != fk_tools[i - 1]->group)
      gtk_box_append (self->tools, gtk_separator_new (GTK_ORIENTATION_VERTICAL));
    if (fk_tools[i]->label != NULL)
      gtk_box_append (self->tools, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "action-name", action, NULL));
  }
}

static void
fk_toolbar_set_up (FkSessionBox *box, FkSession *session)
{
  FkToolbar *self = FK_TOOLBAR (box);
  for (FkTargetId id = 0; id < FK_N_TARGETS; id++)
    fk_choice_add (self->target, id, _ (fk_target_get (id)->title));
  gtk_menu_button_set_menu_model (self->ready_made,
                                  G_MENU_MODEL (fk_commands_menu (session, FK_MENU_READY_MADE)));
  fk_session_watch (session, "edited::project", G_CALLBACK (show_target), self);
}

static void
fk_toolbar_class_init (FkToolbarClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_toolbar_set_up;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_TOOLBAR);

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/frame/toolbar.ui");
  gtk_widget_class_bind_template_child (widget, FkToolbar, tools);
  gtk_widget_class_bind_template_child (widget, FkToolbar, ready_made);
  gtk_widget_class_bind_template_child (widget, FkToolbar, target);
  gtk_widget_class_bind_template_callback (widget, on_target_chosen);
}

static void
fk_toolbar_init (FkToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_tools (self);
}
