/* A modal window whose edits take effect at once. It has keys and buttons of its own for undo and redo, and a
 * place to say why an edit was refused. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_EDIT_DIALOG (fk_edit_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FkEditDialog, fk_edit_dialog, FK, EDIT_DIALOG, GtkWindow)

/* `content` is any FkSessionBox. A size of -1 is the content's own. */
void fk_edit_dialog_present (gpointer content, const char *title, int width, int height);
/* The same over the window that `opener` is in, which may be another dialog. */
void fk_edit_dialog_present_over (GtkWidget *opener, gpointer content, const char *title, int width,
                                  int height);
/* Closes the dialog that `widget` is in. The widget may be gone afterwards. */
void fk_edit_dialog_close (gpointer widget);

/* Says why an edit was refused: in the dialog that `widget` is in, or else as a notice. The widget is an
 * FkSessionBox or inside one. A NULL `error` says nothing. */
void fk_show_refusal (gpointer widget, const GError *error);
