#include "model/art/digest.h"

#include <string.h>

#include "model/references.h"

/* A type's shot's sprite is two references away. The limit also ends circles. */
enum { DEEPEST = 2 };

typedef struct {
  const FkDigester *digester;
  GChecksum *sum;
  int depth;
} Digest;

static void add_record (Digest *digest, const FkRecord *record);

static void
add_number (Digest *digest, guint32 number)
{
  g_checksum_update (digest->sum, (const guchar *) &number, sizeof number);
}

static void
add_text (Digest *digest, const char *text)
{
  g_checksum_update (digest->sum, (const guchar *) text, (gssize) strlen (text) + 1);
}

static void
add_picture (Digest *digest, const FkPicture *picture)
{
  add_number (digest, (guint32) picture->width);
  add_number (digest, (guint32) picture->height);
  g_autofree guint32 *row = g_new (guint32, picture->width);
  for (int y = 0; y < picture->height && picture->width > 0; y++) {
    for (int x = 0; x < picture->width; x++)
      row[x] = digest->digester->colours[FK_PIXEL_AT (picture, x, y)];
    g_checksum_update (digest->sum, (const guchar *) row, picture->width * (gssize) sizeof *row);
  }
}

static void
add_fields (Digest *digest, const FkSchema *schema, gconstpointer instance)
{
  for (const FkField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    const GArray *array = NULL;
    switch (field->type) {
    case FK_FIELD_TEXT:
      add_text (digest, FK_FIELD_VALUE (char *, instance, field));
      break;
    case FK_FIELD_TEXTS:
      add_number (digest, g_strv_length (FK_FIELD_VALUE (GStrv, instance, field)));
      for (char **text = FK_FIELD_VALUE (GStrv, instance, field); *text != NULL; text++)
        add_text (digest, *text);
      break;
    case FK_FIELD_INTS:
    case FK_FIELD_COLOURS:
    case FK_FIELD_LIST:
      array = FK_FIELD_VALUE (GArray *, instance, field);
      add_number (digest, array->len);
      for (guint i = 0; i < array->len; i++)
        if (field->item != NULL)
          add_fields (digest, field->item, fk_list_item (array, i));
        else
          add_number (digest, g_array_index (array, guint32, i));
      break;
    case FK_FIELD_PICTURE:
      if (FK_FIELD_VALUE (FkPicture *, instance, field) != NULL)
        add_picture (digest, FK_FIELD_VALUE (FkPicture *, instance, field));
      break;
    default:
      add_number (digest, FK_FIELD_VALUE (guint32, instance, field));
    }
  }
}

/* Adds what the id stands for, and takes the id itself out. Levels and what they own do not come along with
 * art, so they count as nothing. */
static FkId
add_referent (FkKind kind, FkId id, gpointer data)
{
  Digest *digest = data;
  const FkRecord *record = fk_document_find (digest->digester->document, kind, id);
  if (record == NULL || kind >= FK_KIND_LEVEL)
    return 0;
  if (digest->depth < DEEPEST) {
    /* A tile that is a step of another shows only its own picture. */
    Digest deeper = { digest->digester, digest->sum, kind == FK_KIND_TILE ? DEEPEST : digest->depth + 1 };
    add_record (&deeper, record);
  }
  return 1;
}

/* Some fields only say how a record came about, or hold indices of its own palette. */
static FkRecord *
comparable_copy (const FkDigester *digester, const FkRecord *record)
{
  FkRecord *copy = fk_record_copy (record);
  fk_record_forget_sheet (copy);
  fk_set_text (&FK_FIELD_VALUE (char *, copy, fk_field_named (fk_schema_of (copy->kind), "name")), "");
  if (copy->kind == FK_KIND_TILE && digester->surface != NULL) {
    FkTile *tile = (FkTile *) copy;
    tile->surface = digester->surface ((FkSurface) tile->surface, digester->user_data);
  } else if (copy->kind == FK_KIND_SHEET) {
    ((FkSheet *) copy)->palette = 0;
    g_array_set_size (((FkSheet *) copy)->colours, 0);
  }
  return copy;
}

static void
add_record (Digest *digest, const FkRecord *record)
{
  g_autoptr (FkRecord) copy = comparable_copy (digest->digester, record);
  fk_record_map_references (digest->digester->document, copy, add_referent, digest);
  add_fields (digest, fk_schema_of (copy->kind), copy);
}

char *
fk_digest_record (const FkDigester *digester, const FkRecord *record)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  add_record (&(Digest){ digester, sum }, record);
  return g_strdup (g_checksum_get_string (sum));
}
