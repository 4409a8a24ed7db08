/* Wrapped text that never widens its pane, and is hidden while it has none. Its "label" is the text. Give it
 * the style class "note" for why a setting will not show as asked, "dim-label" for a hint, or "error". */
#pragma once

#include <gtk/gtk.h>

#define FK_TYPE_NOTE (fk_note_get_type ())
G_DECLARE_FINAL_TYPE (FkNote, fk_note, FK, NOTE, GtkBox)

void fk_note_set_label (FkNote *self, const char *label); /* or NULL */
