/* A dialog that asks for tiles. */
#include "editor/art/pages.h"
#include "editor/art/tile-view.h"
#include "editor/widgets/dialog.h"

enum { WIDTH = 700, HEIGHT = 520 };

typedef struct {
  FkPanel panel;
  FkTileView *view;
  FkDialog *dialog;
  void (*answered) (FkSession *session, const GArray *tiles);
} Chooser;

static void
show (Chooser *self)
{
  fk_dialog_set_can_accept (self->dialog, fk_tile_view_selection (self->view)->len > 0);
}

static void
on_chosen (gpointer chooser, const FkGrid *block)
{
  fk_panel_settle (chooser);
}

static void
on_activated (gpointer chooser)
{
  g_signal_emit_by_name (((Chooser *) chooser)->dialog, "accept");
}

static void
on_accept (Chooser *self)
{
  self->answered (self->panel.session, fk_tile_view_selection (self->view));
}

static void
on_without_tile (Chooser *self)
{
  self->answered (self->panel.session, NULL);
  gtk_window_destroy (GTK_WINDOW (self->dialog));
}

void
fk_ask_for_tiles (FkSession *session, const FkTileQuestion *question)
{
  static const FkPanelClass class = { sizeof (Chooser), 0, FK_PANEL_FUNC (show) };
  static const FkTileViewOptions options = { .own_selection = TRUE,
                                             .chosen = on_chosen,
                                             .activated = on_activated };
  Chooser *self = fk_panel_new (&class, session);
  self->answered = question->answered;
  self->view = fk_tile_view_new (self, &options, _ ("Tiles to choose from"));
  gtk_box_set_spacing (GTK_BOX (self->panel.root), FK_SPACING);
  gtk_widget_remove_css_class (fk_panel_add (self, fk_hint (question->question)), "dim-label");
  gtk_widget_add_css_class (fk_panel_add (self, fk_tile_view_widget (self->view)), "frame");

  self->dialog =
      fk_dialog_new (fk_session_window (session), question->title, self->panel.root, question->accept);
  if (question->without != NULL)
    g_signal_connect_swapped (fk_dialog_add_button (self->dialog, question->without), "clicked",
                              G_CALLBACK (on_without_tile), self);
  g_signal_connect_swapped (self->dialog, "accept", G_CALLBACK (on_accept), self);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), WIDTH, HEIGHT);
  gtk_window_present (GTK_WINDOW (self->dialog));
}
