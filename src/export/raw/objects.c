/* A level's objects, each with everything that it inherits filled in. */
#include <glib/gi18n.h>

#include "export/raw/raw.h"
#include "model/objects.h"
#include "pack/traits.h"

enum { NONE = -1, HEAD_SIZE = 32 };
enum { FLAG_MIRRORED = 1, FLAG_PATH_CLOSED = 2, FLAG_CASTS_SHADOW = 4 };

typedef struct {
  const FkRawLevel *raw;
  GHashTable *numbers; /* from a record to its place in its list, plus 1 */
  GByteArray *out;
  FkResolved object;
  GError *error; /* the first value that did not fit */
} Writer;

static void
number_list (Writer *writer, FkKind kind)
{
  const GPtrArray *list = fk_document_list (writer->raw->document, kind, 0);
  for (guint i = 0; i < list->len; i++)
    g_hash_table_insert (writer->numbers, list->pdata[i], GUINT_TO_POINTER (i + 1));
}

static int
number_of (const Writer *writer, gconstpointer record)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (writer->numbers, record)) + NONE;
}

static void
put_within (Writer *writer, const char *what, int value, int least, int most)
{
  const FkResolved *object = &writer->object;
  FkPoint cell = fk_object_cell (object);
  if ((value < least || value > most) && writer->error == NULL)
    fk_fail (&writer->error, FK_ERROR_LIMIT,
             _ ("In level \"%s\", the \"%s\" at cell %d,%d has %s = %d, which does not fit a word. "
                "Keep it from %d to %d."),
             writer->raw->level->name, object->type->name, cell.x, cell.y, what, value, least, most);
  fk_put_word (writer->out, value);
}

static void
put_signed (Writer *writer, const char *what, int value)
{
  put_within (writer, what, value, G_MININT16, G_MAXINT16);
}

static void
put_unsigned (Writer *writer, const char *what, int value)
{
  put_within (writer, what, value, 0, G_MAXUINT16);
}

static void
put_head (Writer *writer)
{
  const FkResolved *object = &writer->object;
  const FkPlacement *placement = object->placement;
  int n_values = (int) fk_object_type_n_values (object->type);
  put_unsigned (writer, "size", HEAD_SIZE + 2 * n_values + 4 * (int) placement->path->len);
  put_unsigned (writer, "type", number_of (writer, object->type));
  put_signed (writer, "x", object->box.x);
  put_signed (writer, "y", object->box.y);
  put_unsigned (writer, "width", object->box.width);
  put_unsigned (writer, "height", object->box.height);
  put_signed (writer, "sprite", number_of (writer, object->sprite));
  fk_put_byte (writer->out, object->plotter);
  fk_put_byte (writer->out, (guint) object->priority);
  fk_put_byte (writer->out, object->motion);
  fk_put_byte (writer->out, (guint) object->type->touch);
  fk_put_word (writer->out, (placement->mirrored ? FLAG_MIRRORED : 0)
                                | (placement->path_closed ? FLAG_PATH_CLOSED : 0)
                                | (object->type->casts_shadow ? FLAG_CASTS_SHADOW : 0));

  const FkMotionParameter *parameter = fk_motion_parameters (object->motion);
  for (int i = 0; i < FK_MOTION_VALUES; i++, parameter++)
    put_signed (writer, parameter->name,
                parameter->name != NULL ? fk_resolved_motion_value (object, parameter) : 0);
  fk_put_word (writer->out, n_values);
  fk_put_word (writer->out, placement->path->len);
}

static void
put_parameter (Writer *writer, const FkParameter *parameter)
{
  FkPoint value = fk_game_tables_value (writer->raw->game, &writer->object, parameter);
  if ((parameter->kind == FK_PARAMETER_INTEGER && parameter->min >= 0) || parameter->kind == FK_PARAMETER_TEXT
      || (parameter->kind == FK_PARAMETER_TILE && value.x >= 0))
    put_unsigned (writer, parameter->name, value.x);
  else
    put_signed (writer, parameter->name, value.x);
  if (fk_parameter_n_values (parameter) == 2)
    put_signed (writer, parameter->name, value.y);
}

static void
put_object (Writer *writer, const FkPlacement *placement)
{
  writer->object = fk_resolve_placement (writer->raw->document, placement);
  put_head (writer);
  for (guint i = 0; i < writer->object.type->parameters->len; i++)
    put_parameter (writer, fk_list_item (writer->object.type->parameters, i));
  for (guint i = 0; i < placement->path->len; i++) {
    put_signed (writer, "path", g_array_index (placement->path, FkPoint, i).x);
    put_signed (writer, "path", g_array_index (placement->path, FkPoint, i).y);
  }
}

gboolean
fk_raw_objects (const FkRawLevel *raw, GByteArray *out, GError **error)
{
  const GPtrArray *placements = fk_document_list (raw->document, FK_KIND_PLACEMENT, raw->level->record.id);
  if (placements->len > G_MAXUINT16)
    return fk_fail (
        error, FK_ERROR_LIMIT,
        _ ("Level \"%s\" has %u objects, and raw data holds %d. Remove some, or split the level."),
        raw->level->name, placements->len, G_MAXUINT16);

  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  Writer writer = { raw, numbers, out };
  number_list (&writer, FK_KIND_OBJECT_TYPE);
  number_list (&writer, FK_KIND_SPRITE);

  fk_put_word (out, placements->len);
  for (guint i = 0; i < placements->len && writer.error == NULL; i++)
    put_object (&writer, placements->pdata[i]);
  if (writer.error != NULL)
    g_propagate_error (error, writer.error);
  return writer.error == NULL;
}

gboolean
fk_raw_rules (const FkRawLevel *raw, GByteArray *out, GError **error)
{
  if (!fk_game_tables_are_empty (raw->game))
    fk_game_tables_write (raw->game, out);
  return TRUE;
}

gboolean
fk_raw_traits (const FkRawLevel *raw, GByteArray *out, GError **error)
{
  const GPtrArray *types = fk_document_list (raw->document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++) {
    FkPackTraits traits = fk_traits_of (raw->document, types->pdata[i]);
    g_byte_array_append (out, (const guint8 *) &traits, sizeof traits);
  }
  return TRUE;
}
