#include "model/art/edit.h"

#include <glib/gi18n.h>

gpointer
fk_edit_copy (FkDocument *document, FkKind kind, FkId id)
{
  gconstpointer record = fk_document_find (document, kind, id);
  return record != NULL ? fk_record_copy (record) : NULL;
}

void
fk_edit_replace (FkDocument *document, const char *label, gpointer record)
{
  fk_document_begin (document, label);
  fk_document_replace (document, record);
  fk_document_commit (document);
}

FkId
fk_edit_add (FkDocument *document, const char *label, gpointer record)
{
  ((FkRecord *) record)->id = 0;
  fk_document_begin (document, label);
  FkId id = fk_document_add (document, record);
  fk_document_commit (document);
  return id;
}

void
fk_edit_remove (FkDocument *document, const char *label, FkKind kind, FkId id)
{
  gconstpointer record = fk_document_find (document, kind, id);
  if (record == NULL)
    return;
  fk_document_begin (document, label);
  fk_document_remove (document, record);
  fk_document_commit (document);
}

static char **
name_field (gconstpointer record)
{
  const FkField *field = fk_field_named (fk_schema_of (((const FkRecord *) record)->kind), "name");
  return &FK_FIELD_VALUE (char *, record, field);
}

const char *
fk_edit_name_of (gconstpointer record)
{
  return *name_field (record);
}

static char *
name_unlike_the_others (FkDocument *document, const FkRecord *record, const char *wanted)
{
  const GPtrArray *records = fk_document_list (document, record->kind, 0);
  g_autoptr (GPtrArray) taken = g_ptr_array_new ();
  for (guint i = 0; i < records->len; i++)
    if (((const FkRecord *) records->pdata[i])->id != record->id)
      g_ptr_array_add (taken, *name_field (records->pdata[i]));
  return fk_distinct_name (wanted, taken);
}

void
fk_edit_rename (FkDocument *document, FkKind kind, FkId id, const char *name)
{
  FkRecord *record = fk_edit_copy (document, kind, id);
  if (record == NULL)
    return;
  g_autofree char *wanted = g_strstrip (g_strdup (name));
  g_autofree char *distinct = *wanted != '\0' ? name_unlike_the_others (document, record, wanted) : NULL;
  fk_set_text (name_field (record), distinct != NULL ? distinct : "");
  fk_edit_replace (document, _ ("Rename"), record);
}

void
fk_edit_name_distinctly (FkDocument *document, gpointer record)
{
  g_autofree char *distinct = name_unlike_the_others (document, record, *name_field (record));
  fk_set_text (name_field (record), distinct);
}

FkId
fk_edit_add_named (FkDocument *document, const char *label, gpointer record, const char *name)
{
  ((FkRecord *) record)->id = 0;
  fk_set_text (name_field (record), name);
  fk_edit_name_distinctly (document, record);
  return fk_edit_add (document, label, record);
}

char *
fk_distinct_name (const char *wanted, const GPtrArray *taken)
{
  const char *space = strrchr (wanted, ' ');
  guint64 number = 1;
  gboolean is_numbered =
      space != NULL && g_ascii_string_to_unsigned (space + 1, 10, 0, G_MAXINT, &number, NULL);
  g_autofree char *stem = is_numbered ? g_strndup (wanted, space - wanted) : g_strdup (wanted);
  char *name = g_strdup (wanted);
  while (g_ptr_array_find_with_equal_func ((GPtrArray *) taken, name, g_str_equal, NULL)) {
    g_free (name);
    name = g_strdup_printf ("%s %u", stem, (guint) ++number);
  }
  return name;
}

void
fk_set_nth_text (GStrv *texts, guint index, const char *text)
{
  for (guint length = g_strv_length (*texts); length <= index; length++) {
    *texts = g_renew (char *, *texts, length + 2);
    (*texts)[length] = g_strdup ("");
    (*texts)[length + 1] = NULL;
  }
  fk_set_text (&(*texts)[index], text);
  g_strstrip ((*texts)[index]);
}

GPtrArray *
fk_edit_find_each (FkDocument *document, FkKind kind, const GArray *ids)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (fk_record_unref);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < ids->len; i++) {
    gconstpointer record = fk_document_find (document, kind, g_array_index (ids, FkId, i));
    if (record != NULL && g_hash_table_add (seen, (gpointer) record))
      g_ptr_array_add (found, fk_record_ref (record));
  }
  return found;
}

static void
redirect_field (FkDocument *document, FkKind holder, const FkField *field, FkId from, FkId to)
{
  g_autoptr (GPtrArray) records = fk_document_list_all (document, holder);
  for (guint i = 0; i < records->len; i++)
    if (FK_FIELD_VALUE (FkId, records->pdata[i], field) == from) {
      gpointer copy = fk_record_copy (records->pdata[i]);
      FK_FIELD_VALUE (FkId, copy, field) = to;
      fk_document_replace (document, copy);
    }
}

static void
redirect_list (FkDocument *document, FkKind holder, const FkField *field, FkId from, FkId to)
{
  g_autoptr (GPtrArray) records = fk_document_list_all (document, holder);
  for (guint i = 0; i < records->len; i++) {
    gpointer copy = fk_record_copy (records->pdata[i]);
    GArray *list = FK_FIELD_VALUE (GArray *, copy, field);
    for (guint at = list->len; at-- > 0;) {
      FkId *id = &FK_FIELD_VALUE (FkId, fk_list_item (list, at), field->item->fields);
      if (*id == from && to == 0)
        fk_list_remove (list, field->item, at);
      else if (*id == from)
        *id = to;
    }
    fk_document_replace (document, copy);
  }
}

static gboolean
refers_to (const FkField *field, FkKind kind)
{
  return field->type == FK_FIELD_REF && field->refers_to == kind;
}

void
fk_edit_redirect (FkDocument *document, FkKind kind, FkId from, FkId to)
{
  for (FkKind holder = 0; holder < FK_N_KINDS; holder++) {
    const FkSchema *schema = fk_schema_of (holder);
    for (const FkField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
      if (refers_to (field, kind))
        redirect_field (document, holder, field, from, to);
      else if (field->type == FK_FIELD_LIST && refers_to (field->item->fields, kind))
        redirect_list (document, holder, field, from, to);
  }
}

gpointer
fk_list_set (GArray *list, const FkSchema *item, guint index, gconstpointer value)
{
  gpointer slot = index < list->len ? fk_list_item (list, index) : fk_list_append (list, item);
  fk_schema_clear (item, slot);
  fk_schema_copy (item, value, slot);
  return slot;
}
