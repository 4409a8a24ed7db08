#include "program/file-tree.h"

FkFileTree *
fk_file_tree_new (const char *name, GBytes *bytes)
{
  FkFileTree *self = g_rc_box_new (FkFileTree);
  *self = (FkFileTree){ g_strdup (name), bytes,
                        g_ptr_array_new_with_free_func ((GDestroyNotify) fk_file_tree_unref) };
  return self;
}

FkFileTree *
fk_file_tree_ref (FkFileTree *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  FkFileTree *self = data;
  g_free (self->name);
  g_bytes_unref (self->bytes);
  g_ptr_array_unref (self->children);
}

void
fk_file_tree_unref (FkFileTree *self)
{
  g_rc_box_release_full (self, clear);
}

FkFileTree *
fk_file_tree_add (FkFileTree *folder, FkFileTree *child)
{
  g_ptr_array_add (folder->children, child);
  return child;
}

const FkFileTree *
fk_file_tree_find (const FkFileTree *folder, const char *name)
{
  for (guint i = 0; i < folder->children->len; i++) {
    const FkFileTree *child = folder->children->pdata[i];
    if (g_ascii_strcasecmp (child->name, name) == 0)
      return child;
  }
  return NULL;
}
