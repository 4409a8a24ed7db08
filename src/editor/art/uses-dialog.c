/* Lists where the selected tiles are used. Choosing a line goes there. */
#include "editor/art/pages.h"
#include "editor/art/tile-view.h"
#include "editor/widgets/dialog.h"
#include "editor/widgets/widgets.h"
#include "model/art/edit.h"
#include "model/art/search.h"

enum { WIDTH = 440, HEIGHT = 300 };

static char *
describe (FkDocument *document, const FkUseGroup *group)
{
  const FkUse *use = &group->first;
  const FkRecord *user = fk_document_find (document, use->kind, use->id);
  if (use->kind == FK_KIND_TERRAIN)
    return g_strdup_printf (_ ("Terrain set \"%s\""), fk_edit_name_of (user));
  if (use->kind == FK_KIND_LEVEL)
    return g_strdup_printf (_ ("%s, game art"), fk_edit_name_of (user));
  if (use->kind == FK_KIND_TILE)
    return g_strdup_printf (_ ("The animation of tile %u"), use->id);
  const FkLevel *level = fk_document_find (document, FK_KIND_LEVEL, user->level);
  return g_strdup_printf (ngettext ("%s, layer \"%s\": %u cell, at %d,%d",
                                    "%s, layer \"%s\": %u cells, from %d,%d", group->count),
                          level->name, ((const FkLayer *) user)->name, group->count, use->cell.x,
                          use->cell.y);
}

static void
go_to (GtkListBox *list, GtkListBoxRow *row, FkSession *session)
{
  const GArray *uses = g_object_get_data (G_OBJECT (list), "uses");
  FkUse use = g_array_index (uses, FkUseGroup, gtk_list_box_row_get_index (row)).first;
  const FkRecord *user = fk_document_find (fk_session_document (session), use.kind, use.id);
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (list))));
  if (user == NULL)
    return;

  if (use.kind == FK_KIND_LAYER) {
    fk_session_go_to_cell (session, user->level, use.cell.x, use.cell.y);
    fk_session_set_layer (session, use.id);
  } else if (use.kind == FK_KIND_LEVEL) {
    fk_session_set_level (session, use.id);
  } else if (use.kind == FK_KIND_TILE) {
    fk_session_select_tiles (session, &use.id, 1);
  } else {
    fk_session_set_terrain (session, use.id, 1);
    fk_terrain_editor_open (session);
  }
}

void
fk_uses_dialog_open (FkSession *session)
{
  FkDocument *document = fk_session_document (session);
  GArray *uses = fk_uses_find (document, FK_KIND_TILE, fk_session_selected_tiles (session));
  if (uses->len == 0) {
    fk_session_notice (session, _ ("No level, animation or terrain set uses what is selected."));
    g_array_unref (uses);
    return;
  }

  /* Translators: a noun: the places where tiles are used. */
  GtkWidget *list = fk_describe (gtk_list_box_new (), _ ("Uses"), NULL);
  gtk_widget_set_tooltip_text (list, _ ("Click a line to go there"));
  g_object_set_data_full (G_OBJECT (list), "uses", uses, (GDestroyNotify) g_array_unref);
  g_signal_connect (list, "row-activated", G_CALLBACK (go_to), session);
  for (guint i = 0; i < uses->len; i++) {
    g_autofree char *text = describe (document, &g_array_index (uses, FkUseGroup, i));
    GtkWidget *line = fk_caption ();
    gtk_label_set_text (GTK_LABEL (line), text);
    gtk_widget_add_css_class (line, "padded");
    gtk_list_box_append (GTK_LIST_BOX (list), line);
  }

  GtkWidget *scroller = fk_scroller (list);
  gtk_scrolled_window_set_has_frame (GTK_SCROLLED_WINDOW (scroller), TRUE);
  FkDialog *dialog =
      fk_dialog_new (fk_session_window (session), _ ("Uses of the Selected Tiles"), scroller, NULL);
  gtk_window_set_default_size (GTK_WINDOW (dialog), WIDTH, HEIGHT);
  gtk_window_present (GTK_WINDOW (dialog));
}
