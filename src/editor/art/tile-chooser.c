#include "editor/art/tile-chooser.h"

#include "editor/art/tile-view.h"
#include "editor/widgets/dialog.h"

G_DECLARE_FINAL_TYPE (FkTileChooser, fk_tile_chooser, FK, TILE_CHOOSER, FkDialog)

struct _FkTileChooser {
  FkDialog parent;
  GtkLabel *question;
  FkTileView *view;
  void (*answered) (FkSession *session, const GArray *tiles, GtkWidget *asker);
  GtkWidget *asker;
};

G_DEFINE_FINAL_TYPE (FkTileChooser, fk_tile_chooser, FK_TYPE_DIALOG)

static void
on_chosen (FkTileChooser *self)
{
  fk_dialog_set_can_accept (FK_DIALOG (self), TRUE);
}

static void
on_activate (FkTileChooser *self)
{
  g_signal_emit_by_name (self, "accept");
}

static void
on_accept (FkTileChooser *self)
{
  self->answered (fk_session_of (self->view), fk_tile_view_selection (self->view), self->asker);
}

static void
on_without_tile (FkTileChooser *self)
{
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (FkId));
  self->answered (fk_session_of (self->view), none, self->asker);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
fk_tile_chooser_class_init (FkTileChooserClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  g_type_ensure (FK_TYPE_TILE_VIEW);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/tile-chooser.ui");
  gtk_widget_class_bind_template_child (widget, FkTileChooser, question);
  gtk_widget_class_bind_template_child (widget, FkTileChooser, view);
  gtk_widget_class_bind_template_callback (widget, on_chosen);
  gtk_widget_class_bind_template_callback (widget, on_activate);
  gtk_widget_class_bind_template_callback (widget, on_accept);
}

static void
fk_tile_chooser_init (FkTileChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fk_ask_for_tiles (FkSession *session, const FkTileQuestion *question)
{
  GtkWindow *parent = question->asker != NULL ? GTK_WINDOW (gtk_widget_get_root (question->asker))
                                              : fk_session_window (session);
  FkTileChooser *self = g_object_new (fk_tile_chooser_get_type (), "transient-for", parent, "title",
                                      question->title, "accept-label", question->accept, NULL);
  self->answered = question->answered;
  self->asker = question->asker;
  if (self->asker != NULL)
    g_signal_connect_object (self->asker, "unmap", G_CALLBACK (gtk_window_destroy), self, G_CONNECT_SWAPPED);
  gtk_label_set_text (self->question, question->question);
  g_object_set (self->view, "session", session, NULL);
  if (question->without != NULL)
    g_signal_connect_swapped (fk_dialog_add_button (FK_DIALOG (self), question->without), "clicked",
                              G_CALLBACK (on_without_tile), self);
  gtk_window_present (GTK_WINDOW (self));
}

FkId
fk_first_tile (const GArray *tiles)
{
  return tiles->len > 0 ? g_array_index (tiles, FkId, 0) : 0;
}
