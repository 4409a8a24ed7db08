/* A modal window whose edits take effect at once. It has keys and buttons of its own for undo and redo, and a
 * place to say why an edit was refused. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_EDIT_DIALOG (fk_edit_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FkEditDialog, fk_edit_dialog, FK, EDIT_DIALOG, GtkWindow)

/* `content` is any FkSessionBox. Its size request is the window's least size. */
void fk_edit_dialog_present (gpointer content, const char *title);
/* Closes the dialog that `widget` is in. The widget may be gone afterwards. */
void fk_edit_dialog_close (gpointer widget);

/* Says why an edit was refused: in the dialog that an FkSessionBox is in, or else as a notice. A NULL `error`
 * says nothing. */
void fk_show_refusal (gpointer box, const GError *error);
