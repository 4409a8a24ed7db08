#include "store/fields.h"
#include "base/files.h"

#include <glib/gi18n-lib.h>

FkKind
fk_kind_named (const char *name)
{
  FkKind kind = 0;
  while (kind < FK_N_KINDS && !g_str_equal (fk_schema_of (kind)->name, name))
    kind++;
  return kind;
}

static int
largest_value (const FkField *field)
{
  switch (field->type) {
  case FK_FIELD_WORD:
    return G_MAXUINT16;
  case FK_FIELD_BOOL:
    return TRUE;
  case FK_FIELD_ENUM:
    return (int) g_strv_length ((GStrv) field->names) - 1;
  case FK_FIELD_REF:
    return FK_MAX_ID;
  case FK_FIELD_COLOUR:
  case FK_FIELD_COLOURS:
    return 0xffffff;
  default:
    return field->max;
  }
}

gboolean
fk_field_check_number (const FkField *field, gint64 number, GError **error)
{
  if (number >= field->min && number <= largest_value (field))
    return TRUE;
  return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" must be from %d to %d, and is %lld."), field->name,
                  field->min, largest_value (field), (long long) number);
}

gboolean
fk_field_find_choice (const FkField *field, const char *name, int *number, GError **error)
{
  for (int i = 0; field->names[i] != NULL; i++)
    if (g_ascii_strcasecmp (field->names[i], name) == 0) {
      *number = i;
      return TRUE;
    }
  g_autofree char *choices = g_strjoinv (", ", (GStrv) field->names);
  return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" cannot be \"%s\". Choose one of: %s."), field->name,
                  name, choices);
}

gboolean
fk_check_file_size (gsize size, GError **error)
{
  return size <= FK_MAX_FILE_SIZE
         || fk_fail (error, FK_ERROR_LIMIT,
                     _ ("it would pass Firkin's limit of %d MB for a file. Remove some layers or sheets."),
                     FK_MAX_FILE_SIZE >> 20);
}

gboolean
fk_check_picture_size (gint64 width, gint64 height, GError **error)
{
  if (MIN (width, height) >= 0 && MAX (width, height) <= FK_MAX_PICTURE_AREA
      && width * height <= FK_MAX_PICTURE_AREA)
    return TRUE;
  return fk_fail (error, FK_ERROR_LIMIT, _ ("a picture of %lldx%lld is past Firkin's limit of %d pixels."),
                  (long long) width, (long long) height, FK_MAX_PICTURE_AREA);
}

gboolean
fk_count_cells (gsize *total, gsize more, GError **error)
{
  *total += more;
  return *total <= FK_MAX_PROJECT_CELLS
         || fk_fail (error, FK_ERROR_LIMIT, _ ("the layers pass Firkin's limit of %d cells in one project."),
                     FK_MAX_PROJECT_CELLS);
}

gboolean
fk_blame_record (GError **error, const FkRecord *record)
{
  const char *kind = fk_schema_of (record->kind)->name;
  if (record->kind == FK_KIND_PROJECT || record->id == 0)
    g_prefix_error (error, "%s: ", kind);
  else
    g_prefix_error (error, "%s %u: ", kind, record->id);
  return FALSE;
}

const FkRecord *
fk_find_same_id (FkDocument *document, const FkRecord *record)
{
  return fk_kind_is_owner (record->kind) ? fk_document_find_owner (document, record->id)
                                         : fk_document_find (document, record->kind, record->id);
}

gboolean
fk_add_loaded (FkDocument *document, FkRecord *record, GError **error)
{
  g_autoptr (FkRecord) owned = record;
  if (record->kind == FK_KIND_PROJECT) {
    record->id = fk_document_project (document)->record.id;
    fk_document_replace (document, g_steal_pointer (&owned));
    return TRUE;
  }

  if (fk_find_same_id (document, record) != NULL)
    fk_fail (error, FK_ERROR_INVALID, _ ("there are two of that number."));
  else if (record->id == 0 && fk_document_next_id (document, record->kind) > FK_MAX_ID)
    fk_fail (error, FK_ERROR_LIMIT, _ ("no number is left for it."));
  else if (fk_schema_of (record->kind)->in_level && fk_document_find_owner (document, record->level) == NULL)
    fk_fail (error, FK_ERROR_INVALID, _ ("it belongs to no level."));
  else
    return fk_document_add (document, g_steal_pointer (&owned)) != 0;
  return fk_blame_record (error, record);
}

gboolean
fk_reserve_loaded (FkDocument *document, const char *kind, gint64 next_id, GError **error)
{
  if (fk_kind_named (kind) == FK_N_KINDS)
    return fk_fail (error, FK_ERROR_INVALID, _ ("there is no kind of record called \"%s\"."), kind);
  if (next_id < 1 || next_id > FK_MAX_ID + 1)
    return fk_fail (error, FK_ERROR_INVALID, _ ("the next %s cannot have the number %lld."), kind,
                    (long long) next_id);
  fk_document_reserve_ids (document, fk_kind_named (kind), (FkId) next_id);
  return TRUE;
}

gboolean
fk_provide_grids (FkRecord *record, FkPoint size, gsize *n_cells, GError **error)
{
  const FkSchema *schema = fk_schema_of (record->kind);
  for (const FkField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    if (field->type != FK_FIELD_GRID || FK_FIELD_VALUE (FkGrid *, record, field) != NULL)
      continue;
    if (!fk_count_cells (n_cells, (gsize) size.x * (gsize) size.y, error))
      return FALSE;
    FK_FIELD_VALUE (FkGrid *, record, field) = fk_grid_new (size.x, size.y);
  }
  return TRUE;
}

int
fk_row_length (const FkGrid *grid, int y)
{
  int length = grid->width;
  while (length > 0 && FK_CELL_AT (grid, length - 1, y) == 0)
    length--;
  return length;
}
