#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/frame/frame.h"
#include "model/art/edit.h"

G_DECLARE_FINAL_TYPE (FkToolbar, fk_toolbar, FK, TOOLBAR, GtkBox)

struct _FkToolbar {
  GtkBox parent;
  FkSession *session;
  GtkWidget *level, *target;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (FkToolbar, fk_toolbar, GTK_TYPE_BOX)

static void
show_choices (FkToolbar *self)
{
  const FkLevel *level = fk_session_level (self->session);
  self->is_updating = TRUE;
  fk_choice_show_records (self->level, fk_session_document (self->session), FK_KIND_LEVEL, NULL,
                          level != NULL ? level->record.id : 0);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->target), fk_session_target (self->session)->id);
  self->is_updating = FALSE;
}

static void
on_level_chosen (FkToolbar *self)
{
  if (!self->is_updating)
    fk_session_set_level (
        self->session,
        fk_choice_get_record (self->level, fk_session_document (self->session), FK_KIND_LEVEL));
}

static void
on_target_chosen (FkToolbar *self)
{
  if (self->is_updating)
    return;

  FkDocument *document = fk_session_document (self->session);
  FkProject *project = fk_record_copy (fk_document_project (document));
  project->target = (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (self->target));
  fk_edit_replace (document, _ ("Change Target"), project);
}

static void
add_separator (FkToolbar *self)
{
  gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_VERTICAL));
}

static void
add_buttons (FkToolbar *self, const char *const *commands)
{
  for (guint i = 0; commands[i] != NULL; i++)
    gtk_box_append (GTK_BOX (self), fk_command_button (self->session, commands[i]));
  add_separator (self);
}

static void
add_choices (FkToolbar *self)
{
  const char *targets[FK_N_TARGETS + 1] = { NULL };
  for (FkTargetId id = 0; id < FK_N_TARGETS; id++)
    targets[id] = fk_target_get (id)->title;

  self->level = fk_describe (fk_choice (NULL), _ ("Level"), NULL);
  self->target = fk_describe (fk_choice (targets), _ ("Target"), NULL);
  gtk_widget_set_tooltip_text (self->level, _ ("The level to edit (Ctrl+Page Up, Ctrl+Page Down)"));
  gtk_widget_set_tooltip_text (self->target, _ ("The machine to preview, check and export for"));
  gtk_widget_set_size_request (self->level, 140, -1);
  g_signal_connect_swapped (self->level, "notify::selected", G_CALLBACK (on_level_chosen), self);
  g_signal_connect_swapped (self->target, "notify::selected", G_CALLBACK (on_target_chosen), self);
  gtk_box_append (GTK_BOX (self), self->level);
  gtk_box_append (GTK_BOX (self), self->target);
  add_separator (self);
}

static void
fk_toolbar_class_init (FkToolbarClass *class)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void
fk_toolbar_init (FkToolbar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "main-toolbar");
}

GtkWidget *
fk_toolbar_new (FkSession *session)
{
  FkToolbar *self = g_object_new (fk_toolbar_get_type (), "spacing", 2, NULL);
  self->session = session;
  add_buttons (self, (const char *[]){ "save", "undo", "redo", NULL });
  add_buttons (self, (const char *[]){ "tool-stamp", "tool-terrain", "tool-ground", "tool-fill", "tool-shape",
                                       "tool-erase", NULL });
  add_buttons (self, (const char *[]){ "tool-select", "tool-wand", "tool-same-tile", NULL });
  add_buttons (self, (const char *[]){ "tool-objects", "tool-place", "tool-path", NULL });
  add_choices (self);
  add_buttons (self, (const char *[]){ "grid", "wireframe", "wireframe-over-art", "cost", NULL });

  GtkWidget *run = fk_command_text_button (session, "run");
  GtkWidget *export = fk_command_text_button (session, "export");
  g_object_set (run, "hexpand", TRUE, "halign", GTK_ALIGN_END, "margin-end", 2, NULL);
  gtk_widget_add_css_class (export, "suggested-action");
  gtk_box_append (GTK_BOX (self), run);
  gtk_box_append (GTK_BOX (self), export);

  fk_session_watch (session, "edited::level edited::project notify::level", G_CALLBACK (show_choices), self);
  return GTK_WIDGET (self);
}
