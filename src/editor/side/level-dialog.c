#include "editor/side/level-dialog.h"

#include <glib/gi18n.h>

#include "editor/widgets/dialog.h"
#include "editor/widgets/note.h"
#include "editor/widgets/number-entry.h"
#include "model/paint/levels.h"

enum { NEW_WIDTH = 64, NEW_HEIGHT = 32 };

G_DECLARE_FINAL_TYPE (FkLevelDialog, fk_level_dialog, FK, LEVEL_DIALOG, FkDialog)

struct _FkLevelDialog {
  FkDialog parent;
  FkSession *session;
  FkId level; /* 0 for a new one */
  FkNote *hint, *refusal;
  GtkWidget *name_row, *anchor_row;
  GtkEditable *name;
  FkNumberEntry *width, *height;
  GtkGrid *anchors;
};

G_DEFINE_FINAL_TYPE (FkLevelDialog, fk_level_dialog, FK_TYPE_DIALOG)

static FkAnchor
chosen_anchor (FkLevelDialog *self)
{
  FkAnchor anchor = 0;
  while (anchor + 1 < FK_N_ANCHORS
         && !gtk_toggle_button_get_active (
             GTK_TOGGLE_BUTTON (gtk_grid_get_child_at (self->anchors, anchor % 3, anchor / 3))))
    anchor++;
  return anchor;
}

static gboolean
apply (FkLevelDialog *self, GError **error)
{
  FkDocument *document = fk_session_document (self->session);
  int width = fk_number_entry_value (self->width);
  int height = fk_number_entry_value (self->height);
  if (self->level != 0)
    return fk_level_resize (document, self->level, width, height, chosen_anchor (self), error);

  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  FkId level = fk_level_add (document, name, width, height, error);
  if (level != 0)
    fk_session_set_level (self->session, level);
  return level != 0;
}

/* A refusal keeps the dialog open, with what was typed. */
static void
fk_level_dialog_accept (FkDialog *dialog)
{
  FkLevelDialog *self = FK_LEVEL_DIALOG (dialog);
  g_autoptr (GError) error = NULL;
  fk_number_entry_finish_typing (self->width);
  fk_number_entry_finish_typing (self->height);
  if (apply (self, &error))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    fk_note_set_label (self->refusal, error->message);
}

static void
fk_level_dialog_class_init (FkLevelDialogClass *class)
{
  FK_DIALOG_CLASS (class)->accept = fk_level_dialog_accept;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/side/level-dialog.ui");
  gtk_widget_class_bind_template_child (widget, FkLevelDialog, hint);
  gtk_widget_class_bind_template_child (widget, FkLevelDialog, refusal);
  gtk_widget_class_bind_template_child (widget, FkLevelDialog, name_row);
  gtk_widget_class_bind_template_child (widget, FkLevelDialog, anchor_row);
  gtk_widget_class_bind_template_child (widget, FkLevelDialog, name);
  gtk_widget_class_bind_template_child (widget, FkLevelDialog, width);
  gtk_widget_class_bind_template_child (widget, FkLevelDialog, height);
  gtk_widget_class_bind_template_child (widget, FkLevelDialog, anchors);
}

static void
fk_level_dialog_init (FkLevelDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fk_number_entry_set_range (self->width, 1, FK_MAX_LEVEL_SIZE);
  fk_number_entry_set_range (self->height, 1, FK_MAX_LEVEL_SIZE);
}

static FkLevelDialog *
fk_level_dialog_new (FkSession *session, const char *title, const char *accept)
{
  FkLevelDialog *self =
      g_object_new (fk_level_dialog_get_type (), "transient-for", fk_session_window (session), "title", title,
                    "accept-label", accept, NULL);
  const FkLevel *level = fk_session_level (session);
  self->session = session;
  fk_number_entry_set_value (self->width, level != NULL ? level->width : NEW_WIDTH);
  fk_number_entry_set_value (self->height, level != NULL ? level->height : NEW_HEIGHT);
  return self;
}

void
fk_ask_for_new_level (FkSession *session)
{
  FkLevelDialog *self = fk_level_dialog_new (session, _ ("New Level"), _ ("_Add"));
  guint count = fk_document_list (fk_session_document (session), FK_KIND_LEVEL, 0)->len;
  g_autofree char *name = g_strdup_printf ("Level %u", count + 1);
  gtk_editable_set_text (self->name, name);
  gtk_widget_set_visible (self->anchor_row, FALSE);
  gtk_window_present (GTK_WINDOW (self));
}

void
fk_ask_to_resize_level (FkSession *session)
{
  FkLevelDialog *self = fk_level_dialog_new (session, _ ("Resize Level"), _ ("_Resize"));
  const FkLevel *level = fk_session_level (session);
  g_autofree char *now = g_strdup_printf (_ ("\"%s\" is %d by %d cells. Its contents stay at the anchor."),
                                          level->name, level->width, level->height);
  self->level = level->record.id;
  fk_note_set_label (self->hint, now);
  gtk_widget_set_visible (self->name_row, FALSE);
  gtk_window_present (GTK_WINDOW (self));
}
