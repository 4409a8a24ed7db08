#include "store/paths.h"

#include "base/files.h"
#include "model/records.h"

static const struct {
  FkKind kind;
  const char *name;
} path_fields[] = {
  { FK_KIND_PROJECT, "sources" }, { FK_KIND_SHEET, "path" },    { FK_KIND_PRESET, "output" },
  { FK_KIND_PRESET, "replay" },   { FK_KIND_PRESET, "player" }, { FK_KIND_PRESET, "files" },
};

static gboolean
has_paths (const FkRecord *record, GFile *folder)
{
  for (gsize i = 0; i < G_N_ELEMENTS (path_fields); i++)
    if (path_fields[i].kind == record->kind)
      return folder != NULL && g_file_is_native (folder);
  return FALSE;
}

/* ".." leads out of the folder that a file really lies in, whichever way the user came to it. */
static void
convert_paths (FkRecord *record, GFile *folder, void (*convert) (char **path, GFile *folder))
{
  g_autoptr (GFile) real = fk_file_follow_links (folder);
  for (gsize i = 0; i < G_N_ELEMENTS (path_fields); i++) {
    if (path_fields[i].kind != record->kind)
      continue;
    const FkField *field = fk_field_named (fk_schema_of (record->kind), path_fields[i].name);
    if (field->type == FK_FIELD_TEXT)
      convert (&FK_FIELD_VALUE (char *, record, field), real);
    else
      for (char **path = FK_FIELD_VALUE (GStrv, record, field); *path != NULL; path++)
        convert (path, real);
  }
}

static void
make_absolute (char **path, GFile *folder)
{
  if (**path != '\0') {
    g_autofree char *relative = g_strdelimit (*path, "\\", '/');
    *path = g_canonicalize_filename (relative, g_file_peek_path (folder));
  }
}

void
fk_paths_resolve (FkRecord *record, GFile *folder)
{
  if (has_paths (record, folder))
    convert_paths (record, folder, make_absolute);
}

/* NULL unless `file` lies under `folder`, by whatever name. Links below that folder are left as they are. */
static char *
path_below (GFile *folder, GFile *file)
{
  g_autoptr (GFile) ancestor = g_object_ref (file);
  while (ancestor != NULL && !fk_is_same_file (ancestor, folder)) {
    g_autoptr (GFile) child = ancestor;
    ancestor = g_file_get_parent (child);
  }
  if (ancestor == NULL)
    return NULL;
  return ancestor == file ? g_strdup (".")
                          : g_strdelimit (g_file_get_relative_path (ancestor, file), G_DIR_SEPARATOR_S, '/');
}

/* NULL if there is no way from one to the other, as between two of Windows's drives. */
static char *
path_from (GFile *folder, GFile *file)
{
  char *below = path_below (folder, file);
  if (below != NULL)
    return below;

  g_autoptr (GFile) parent = g_file_get_parent (folder);
  g_autofree char *from_parent = parent != NULL ? path_from (parent, file) : NULL;
  return from_parent != NULL ? g_strconcat ("../", from_parent, NULL) : NULL;
}

static void
make_relative (char **path, GFile *folder)
{
  g_autoptr (GFile) file = g_path_is_absolute (*path) ? g_file_new_for_path (*path) : NULL;
  g_autofree char *relative = file != NULL ? path_from (folder, file) : NULL;
  if (relative != NULL)
    fk_set_text (path, relative);
}

FkRecord *
fk_paths_relative (const FkRecord *record, GFile *folder)
{
  if (!has_paths (record, folder))
    return fk_record_ref (record);
  FkRecord *copy = fk_record_copy (record);
  convert_paths (copy, folder, make_relative);
  return copy;
}
