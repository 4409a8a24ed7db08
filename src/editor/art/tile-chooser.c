/* A dialog that asks for tiles. */
#include "editor/art/pages.h"
#include "editor/art/tile-view.h"

enum { WITHOUT_TILE = 1, WIDTH = 700, HEIGHT = 520 };

typedef struct {
  FkPanel panel;
  FkTileView *view;
  GtkDialog *dialog;
  void (*answered) (FkSession *session, const GArray *tiles);
} Chooser;

static void
show (Chooser *self)
{
  gtk_dialog_set_response_sensitive (self->dialog, GTK_RESPONSE_ACCEPT,
                                     fk_tile_view_selection (self->view)->len > 0);
}

static void
on_chosen (gpointer chooser, const FkGrid *block)
{
  fk_panel_settle (chooser);
}

static void
on_activated (gpointer chooser)
{
  gtk_dialog_response (((Chooser *) chooser)->dialog, GTK_RESPONSE_ACCEPT);
}

static void
on_response (Chooser *self, int response)
{
  if (response == GTK_RESPONSE_ACCEPT)
    self->answered (self->panel.session, fk_tile_view_selection (self->view));
  else if (response == WITHOUT_TILE)
    self->answered (self->panel.session, NULL);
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

  self->dialog = fk_dialog_new (session, question->title, self->panel.root, question->accept);
  if (question->without != NULL) {
    GtkWidget *without = gtk_dialog_add_button (self->dialog, question->without, WITHOUT_TILE);
    gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (without)), without,
                                 gtk_dialog_get_widget_for_response (self->dialog, GTK_RESPONSE_CANCEL));
  }
  g_signal_connect_swapped (self->dialog, "response", G_CALLBACK (on_response), self);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), WIDTH, HEIGHT);
  gtk_window_present (GTK_WINDOW (self->dialog));
}
