/* An entry for a text of the project's. It leaves Ctrl+Z to the project.
 *
 *   "committed"   the designer has changed the text, and pressed Enter, left the entry or run a command */
#pragma once

#include <gtk/gtk.h>

#define FK_TYPE_TEXT_ENTRY (fk_text_entry_get_type ())
G_DECLARE_FINAL_TYPE (FkTextEntry, fk_text_entry, FK, TEXT_ENTRY, GtkEntry)

/* What is being typed stays, unless the text under it has changed. */
void fk_text_entry_set_value (FkTextEntry *self, const char *text);
const char *fk_text_entry_value (FkTextEntry *self); /* as last set or committed */
