/* A path to type or to browse for. It is shown from the project's folder, and given out whole.
 *
 *   "label"     what the path is for
 *   "changed"   the path was typed, chosen or set */
#pragma once

#include "editor/dialogs.h"

#define FK_TYPE_PATH_ENTRY (fk_path_entry_get_type ())
G_DECLARE_FINAL_TYPE (FkPathEntry, fk_path_entry, FK, PATH_ENTRY, GtkBox)

/* Without a `project`, paths start at the home folder. */
void fk_path_entry_set_project (FkPathEntry *self, GFile *project);
/* What its chooser is for; opening a file, to begin with. */
void fk_path_entry_set_action (FkPathEntry *self, FkChooseAction action);

/* Either may be empty. */
void fk_path_entry_set (FkPathEntry *self, const char *path);
char *fk_path_entry_get (FkPathEntry *self);
