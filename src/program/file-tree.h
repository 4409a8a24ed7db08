/* Files and folders in memory, on their way to a floppy or to a folder on the desktop. */
#pragma once

#include <glib.h>

typedef struct {
  char *name;
  GBytes *bytes;       /* NULL for a folder */
  GPtrArray *children; /* FkFileTree; a file has none */
} FkFileTree;

/* Takes `bytes`. */
FkFileTree *fk_file_tree_new (const char *name, GBytes *bytes);
FkFileTree *fk_file_tree_ref (FkFileTree *self);
void fk_file_tree_unref (FkFileTree *self);

/* Takes `child`, and returns it. */
FkFileTree *fk_file_tree_add (FkFileTree *folder, FkFileTree *child);
/* Without regard to case, as on both machines. NULL if it has no such child. */
const FkFileTree *fk_file_tree_find (const FkFileTree *folder, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkFileTree, fk_file_tree_unref)
