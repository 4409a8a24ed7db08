#include "model/schema.h"

#include <string.h>

gpointer
fk_list_item (const GArray *list, guint index)
{
  return list->data + (gsize) index * g_array_get_element_size ((GArray *) list);
}

gpointer
fk_list_append (GArray *list, const FkSchema *item)
{
  g_array_set_size (list, list->len + 1);
  gpointer added = fk_list_item (list, list->len - 1);
  fk_schema_init (item, added);
  return added;
}

void
fk_list_remove (GArray *list, const FkSchema *item, guint index)
{
  fk_schema_clear (item, fk_list_item (list, index));
  g_array_remove_index (list, index);
}

void
fk_list_clear (GArray *list, const FkSchema *item)
{
  while (list->len > 0)
    fk_list_remove (list, item, list->len - 1);
}

static void
init_field (const FkField *field, gpointer instance)
{
  switch (field->type) {
  case FK_FIELD_TEXT:
    FK_FIELD_VALUE (char *, instance, field) = g_strdup ("");
    break;
  case FK_FIELD_TEXTS:
    FK_FIELD_VALUE (GStrv, instance, field) = g_new0 (char *, 1);
    break;
  case FK_FIELD_INTS:
  case FK_FIELD_COLOURS:
    FK_FIELD_VALUE (GArray *, instance, field) = g_array_new (FALSE, TRUE, sizeof (guint32));
    break;
  case FK_FIELD_LIST:
    FK_FIELD_VALUE (GArray *, instance, field) = g_array_new (FALSE, TRUE, (guint) field->item->size);
    break;
  case FK_FIELD_PICTURE:
  case FK_FIELD_GRID:
    FK_FIELD_VALUE (gpointer, instance, field) = NULL;
    break;
  default:
    FK_FIELD_VALUE (int, instance, field) = field->initial;
  }
}

void
fk_schema_init (const FkSchema *schema, gpointer instance)
{
  for (gsize i = 0; i < schema->n_fields; i++)
    init_field (&schema->fields[i], instance);
}

static void
free_list (GArray *list, const FkSchema *item)
{
  for (guint i = 0; i < list->len; i++)
    fk_schema_clear (item, fk_list_item (list, i));
  g_array_unref (list);
}

static void
clear_field (const FkField *field, gpointer instance)
{
  switch (field->type) {
  case FK_FIELD_TEXT:
    g_free (FK_FIELD_VALUE (char *, instance, field));
    break;
  case FK_FIELD_TEXTS:
    g_strfreev (FK_FIELD_VALUE (GStrv, instance, field));
    break;
  case FK_FIELD_INTS:
  case FK_FIELD_COLOURS:
    g_array_unref (FK_FIELD_VALUE (GArray *, instance, field));
    break;
  case FK_FIELD_LIST:
    free_list (FK_FIELD_VALUE (GArray *, instance, field), field->item);
    break;
  case FK_FIELD_PICTURE:
  case FK_FIELD_GRID:
    g_clear_pointer (&FK_FIELD_VALUE (gpointer, instance, field), g_atomic_rc_box_release);
    break;
  default:
    break;
  }
}

void
fk_schema_clear (const FkSchema *schema, gpointer instance)
{
  for (gsize i = 0; i < schema->n_fields; i++)
    clear_field (&schema->fields[i], instance);
}

static GArray *
copy_array (const GArray *array, const FkSchema *item)
{
  GArray *copy = g_array_sized_new (FALSE, TRUE, g_array_get_element_size ((GArray *) array), array->len);
  g_array_append_vals (copy, array->data, array->len);
  for (guint i = 0; item != NULL && i < array->len; i++)
    fk_schema_copy (item, fk_list_item (array, i), fk_list_item (copy, i));
  return copy;
}

/* Turns a bitwise copy of a field into one that owns its value. */
static void
own_field (const FkField *field, gpointer copy)
{
  switch (field->type) {
  case FK_FIELD_TEXT: {
    const char *text = FK_FIELD_VALUE (char *, copy, field); /* an initialiser may have left it out */
    FK_FIELD_VALUE (char *, copy, field) = g_strdup (text != NULL ? text : "");
    break;
  }
  case FK_FIELD_TEXTS:
    FK_FIELD_VALUE (GStrv, copy, field) = g_strdupv (FK_FIELD_VALUE (GStrv, copy, field));
    break;
  case FK_FIELD_INTS:
  case FK_FIELD_COLOURS:
  case FK_FIELD_LIST:
    FK_FIELD_VALUE (GArray *, copy, field) = copy_array (FK_FIELD_VALUE (GArray *, copy, field), field->item);
    break;
  case FK_FIELD_PICTURE:
  case FK_FIELD_GRID:
    if (FK_FIELD_VALUE (gpointer, copy, field) != NULL)
      g_atomic_rc_box_acquire (FK_FIELD_VALUE (gpointer, copy, field));
    break;
  default:
    break;
  }
}

void
fk_schema_copy (const FkSchema *schema, gconstpointer instance, gpointer copy)
{
  memcpy (copy, instance, schema->size);
  for (gsize i = 0; i < schema->n_fields; i++)
    own_field (&schema->fields[i], copy);
}

static gboolean
arrays_equal (const GArray *a, const GArray *b, const FkSchema *item)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    if (item != NULL ? !fk_schema_equal (item, fk_list_item (a, i), fk_list_item (b, i))
                     : g_array_index (a, guint32, i) != g_array_index (b, guint32, i))
      return FALSE;
  return TRUE;
}

static gboolean
rasters_equal (FkFieldType type, gconstpointer a, gconstpointer b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;
  return type == FK_FIELD_PICTURE ? fk_picture_equal (a, b) : fk_grid_equal (a, b);
}

static gboolean
field_equal (const FkField *field, gconstpointer a, gconstpointer b)
{
  switch (field->type) {
  case FK_FIELD_TEXT:
    return g_str_equal (FK_FIELD_VALUE (char *, a, field), FK_FIELD_VALUE (char *, b, field));
  case FK_FIELD_TEXTS:
    return g_strv_equal (FK_FIELD_VALUE (const char **, a, field), FK_FIELD_VALUE (const char **, b, field));
  case FK_FIELD_INTS:
  case FK_FIELD_COLOURS:
  case FK_FIELD_LIST:
    return arrays_equal (FK_FIELD_VALUE (GArray *, a, field), FK_FIELD_VALUE (GArray *, b, field),
                         field->item);
  case FK_FIELD_PICTURE:
  case FK_FIELD_GRID:
    return rasters_equal (field->type, FK_FIELD_VALUE (gpointer, a, field),
                          FK_FIELD_VALUE (gpointer, b, field));
  default:
    return FK_FIELD_VALUE (int, a, field) == FK_FIELD_VALUE (int, b, field);
  }
}

gboolean
fk_schema_equal (const FkSchema *schema, gconstpointer a, gconstpointer b)
{
  for (gsize i = 0; i < schema->n_fields; i++)
    if (!field_equal (&schema->fields[i], a, b))
      return FALSE;
  return TRUE;
}

const FkField *
fk_field_named (const FkSchema *schema, const char *name)
{
  for (gsize i = 0; i < schema->n_fields; i++)
    if (g_str_equal (schema->fields[i].name, name))
      return &schema->fields[i];
  return NULL;
}

void
fk_schema_visit (const FkSchema *schema, gpointer instance, FkFieldType type, FkFieldVisitor visit,
                 gpointer data)
{
  for (const FkField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (field->type == type) {
      visit (field, instance, data);
    } else if (field->type == FK_FIELD_LIST) {
      const GArray *list = FK_FIELD_VALUE (GArray *, instance, field);
      for (guint i = 0; i < list->len; i++)
        fk_schema_visit (field->item, fk_list_item (list, i), type, visit, data);
    }
}
