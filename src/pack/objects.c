#include <glib/gi18n.h>

#include "model/reach.h"
#include "pack/packer.h"
#include "pack/paths.h"

enum { SECTOR_SIZE = 1 << FK_SECTOR_SHIFT };

typedef struct {
  const FkPacker *packer;
  const FkLevel *level;
  const FkPackLevel *record;
  const FkGameTables *game;
  GArray *values, *legs;
  gboolean is_lenient;
} Writer;

static gboolean
refuse (const Writer *writer, const FkResolved *object, const char *reason, GError **error)
{
  FkPoint cell = fk_object_cell (object);
  return writer->is_lenient
         || fk_fail (error, FK_ERROR_LIMIT, _ ("Level \"%s\", object \"%s\" at cell %d,%d: %s"),
                     writer->level->name, object->type != NULL ? object->type->name : "", cell.x, cell.y,
                     reason);
}

static gboolean
store (const Writer *writer, const FkResolved *object, const char *name, int value, int least, int most,
       FkBe16 *field, GError **error)
{
  *field = fk_be16 ((guint) CLAMP (value, least, most));
  if (value >= least && value <= most)
    return TRUE;
  g_autofree char *reason =
      g_strdup_printf (_ ("\"%s\" is %d, and must be from %d to %d."), name, value, least, most);
  return refuse (writer, object, reason, error);
}

static gboolean
add_value (Writer *writer, const FkResolved *object, const char *name, int value, GError **error)
{
  g_array_set_size (writer->values, writer->values->len + 1);
  return store (writer, object, name, value, G_MININT16, G_MAXUINT16,
                fk_list_item (writer->values, writer->values->len - 1), error);
}

static gboolean
add_parameter (Writer *writer, const FkResolved *object, const FkParameter *parameter, GError **error)
{
  FkPoint value = fk_game_tables_value (writer->game, object, parameter);
  if (parameter->kind == FK_PARAMETER_LINK && value.x < 0 && fk_resolved_value (object, parameter).x != 0
      && !refuse (writer, object, _ ("It links to an object that is gone. Choose another."), error))
    return FALSE;
  /* That index would read as no link, so it is made one that does not fit. */
  int *index = parameter->kind == FK_PARAMETER_FAR_LINK ? &value.y : &value.x;
  if (fk_parameter_refers_to (parameter->kind) == FK_KIND_PLACEMENT && *index == FK_NONE)
    (*index)++;
  return add_value (writer, object, parameter->name, value.x, error)
         && (fk_parameter_n_values (parameter) == 1
             || add_value (writer, object, parameter->name, value.y, error));
}

static gboolean
add_values (Writer *writer, const FkResolved *object, FkPackObject *packed, GError **error)
{
  const FkMotionParameter *parameters = fk_motion_parameters (object->motion);
  for (int i = 0; parameters[i].name != NULL; i++)
    if (!store (writer, object, parameters[i].name, fk_resolved_motion_value (object, &parameters[i]),
                parameters[i].min, parameters[i].max, &packed->motion_values[i], error))
      return FALSE;

  packed->first_value = fk_be32 (writer->values->len);
  for (guint i = 0; object->type != NULL && i < object->type->parameters->len; i++)
    if (!add_parameter (writer, object, &g_array_index (object->type->parameters, FkParameter, i), error))
      return FALSE;
  return TRUE;
}

static FkPackReach
reach_of (const Writer *writer, const FkResolved *object)
{
  FkArea reach = fk_object_reach (object);
  int right = reach.x + reach.width - 1;
  int bottom = reach.y + reach.height - 1;
  int last_column = fk_u16 (writer->record->sector_columns) - 1;
  int last_row = fk_u16 (writer->record->sector_rows) - 1;

  /* What lies outside the map counts with the sectors at its edge: it shows beside a small level. */
  return (FkPackReach){
    fk_be16 ((guint) CLAMP (reach.x >> FK_SECTOR_SHIFT, 0, last_column)),
    fk_be16 ((guint) CLAMP (reach.y >> FK_SECTOR_SHIFT, 0, last_row)),
    fk_be16 ((guint) CLAMP (right >> FK_SECTOR_SHIFT, 0, last_column) + 1),
    fk_be16 ((guint) CLAMP (bottom >> FK_SECTOR_SHIFT, 0, last_row) + 1),
  };
}

static gboolean
pack_object (Writer *writer, const FkResolved *object, FkPackObject *packed, GError **error)
{
  *packed = (FkPackObject){
    .x = fk_be32 ((guint32) object->box.x),
    .y = fk_be32 ((guint32) object->box.y),
    .type = fk_be16 (object->type != NULL ? fk_document_index_of (writer->packer->document, object->type)
                                          : FK_NONE),
    .look = fk_pack_look (writer->packer, object),
    .motion = fk_be16 (object->motion),
    .touch = fk_be16 (object->type != NULL ? (guint) object->type->touch : FK_TOUCH_NOTHING),
    .first_leg = fk_be32 (writer->legs->len),
  };
  if (!store (writer, object, "width", object->box.width, 0, G_MAXUINT16, &packed->width, error)
      || !store (writer, object, "height", object->box.height, 0, G_MAXUINT16, &packed->height, error)
      || !add_values (writer, object, packed, error))
    return FALSE;

  /* A hero reaches no sector: the level starts its own. */
  if (!fk_motion_of (object)->is_hero && object->placement != NULL)
    packed->reach = reach_of (writer, object);
  fk_pack_path (object, writer->legs);
  return store (writer, object, "path", (int) (writer->legs->len - fk_u32 (packed->first_leg)), 0,
                G_MAXUINT16, &packed->n_legs, error);
}

static gboolean
pack_hero (Writer *writer, FkPackLevel *record, guint n_placements, GError **error)
{
  FkDocument *document = writer->packer->document;
  FkResolved hero = fk_resolve_hero (document, writer->level);
  if (!pack_object (writer, &hero, &record->hero, error))
    return FALSE;

  if (hero.sprite == NULL)
    record->hero.look.sprite = fk_be16 (fk_document_list (document, FK_KIND_SPRITE, 0)->len);
  else if (hero.placement != NULL)
    fk_pack_flag_level (record, FK_LEVEL_HERO_PLACED, TRUE);
  fk_pack_flag_level (record, FK_LEVEL_CAMERA_PUSHES,
                      writer->level->camera_pushes || hero.motion == FK_MOTION_SHIP);
  record->hero_index =
      fk_be32 (hero.placement != NULL ? fk_document_index_of (document, hero.placement) : n_placements);
  return TRUE;
}

/* An object of each type, for a game to spawn from. These follow the placements, and are not counted with
 * them. A type that the level does not place must not stop its export, so a value is held to its range. */
static void
add_type_defaults (Writer *writer, FkPackLevel *record, GByteArray *section)
{
  FkDocument *document = writer->packer->document;
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  FkPackObject *packed = fk_section_grow (section, types->len * sizeof *packed);
  writer->is_lenient = TRUE;
  for (guint i = 0; i < types->len; i++) {
    FkResolved object = fk_resolve_type (document, types->pdata[i]);
    pack_object (writer, &object, &packed[i], NULL);
  }
  fk_pack_flag_level (record, FK_LEVEL_TYPE_DEFAULTS, TRUE);
}

gboolean
fk_pack_objects (const FkPacker *packer, const FkLevel *level, const FkGameTables *game, FkPackLevel *record,
                 GByteArray *section, GError **error)
{
  const GPtrArray *placements = fk_document_list (packer->document, FK_KIND_PLACEMENT, level->record.id);
  g_autoptr (GArray) objects = FK_ARRAY_OF (FkPackObject);
  g_autoptr (GArray) values = FK_ARRAY_OF (FkBe16);
  g_autoptr (GArray) legs = FK_ARRAY_OF (FkPackLeg);
  Writer writer = { packer, level, record, game, values, legs, packer->options->lenient };

  record->sector_columns = fk_be16 ((guint) (level->width * FK_TILE_SIZE + SECTOR_SIZE - 1) / SECTOR_SIZE);
  record->sector_rows = fk_be16 ((guint) (level->height * FK_TILE_SIZE + SECTOR_SIZE - 1) / SECTOR_SIZE);

  g_array_set_size (objects, placements->len);
  for (guint i = 0; i < placements->len; i++) {
    FkResolved object = fk_resolve_placement (packer->document, placements->pdata[i]);
    FkPackObject *packed = &g_array_index (objects, FkPackObject, i);
    if (!pack_object (&writer, &object, packed, error))
      return FALSE;
    if (object.sprite == NULL && fk_game_tables_need_running (game, i))
      packed->look.flags = fk_be16 (fk_u16 (packed->look.flags) | FK_LOOK_RUNS);
  }
  if (!pack_hero (&writer, record, placements->len, error))
    return FALSE;

  fk_pack_flag_fighting (packer->document, level, record);
  record->objects = fk_section_add_array (section, objects);
  add_type_defaults (&writer, record, section);
  if (!fk_game_tables_are_empty (game))
    fk_game_tables_write (game, section);
  fk_pack_flag_level (record, FK_LEVEL_GAME, !fk_game_tables_are_empty (game));
  record->values = fk_section_add_array (section, values);
  record->legs = fk_section_add_array (section, legs);
  return fk_pack_sectors (level, objects, record, section, error);
}
