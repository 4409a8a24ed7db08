/* Placements, and where each level starts. Objects are gone through twice: first all of them teach their
 * types, and then each is told apart from what its type has become. */
#include <math.h>

#include "import/builder/build.h"
#include "import/values.h"
#include "model/objects.h"

enum { COLUMNS_SEARCHED = 64 };

typedef struct {
  const FkSceneObject *object;
  FkTypeDraft *type;
  FkPlacement *placement;
} Draft;

static void
clear_draft (Draft *draft)
{
  fk_record_unref (draft->placement);
}

static int
read_name (FkImportScene *scene, const FkSceneObject *object, const char *property, const char *const *names)
{
  const char *text = fk_properties_find_label (object->properties, property);
  int index = text != NULL ? fk_parse_name (text, names) : -1;
  if (index < 0 && text != NULL && *text != '\0') {
    g_autofree char *known = g_strjoinv (", ", (GStrv) names);
    fk_notices_add (scene->notices, _ ("%s=\"%s\" is left out, because it is none of these: %s."), property,
                    text, known);
  }
  return index < 0 ? FK_INHERIT : index;
}

static int
read_priority (FkImportScene *scene, const FkSceneObject *object)
{
  const char *text = fk_properties_find (object->properties, "priority");
  double number = 0;
  if (text == NULL || *text == '\0')
    return FK_INHERIT;

  int priority =
      fk_parse_number (text, &number) ? (int) CLAMP (round (number), 0, FK_PRIORITIES - 1) : FK_INHERIT;
  if (priority == FK_INHERIT)
    fk_notices_add (scene->notices, _ ("priority=\"%s\" is left out, because it is not a number."), text);
  else if (priority != number)
    fk_notices_add (scene->notices, _ ("priority=\"%s\" became %d, because priorities run from 0 to 15."),
                    text, priority);
  return priority;
}

static gboolean
draft_placement (FkBuild *build, Draft *draft, GError **error)
{
  const FkSceneObject *object = draft->object;
  FkPlacement *placement = draft->placement;
  fk_set_text (&placement->name, object->name);
  placement->x = object->box.x;
  placement->y = object->box.y;
  placement->plotter = read_name (build->scene, object, "plotter", fk_plotter_names);
  placement->motion = read_name (build->scene, object, "motion", fk_motion_names);
  placement->priority = read_priority (build->scene, object);
  placement->path_closed = object->path_closed;
  if (object->path != NULL)
    g_array_append_vals (placement->path, object->path->data, object->path->len);

  if (object->tile == NULL) {
    placement->width = object->box.width;
    placement->height = object->box.height;
  } else if (!fk_build_object_picture (build, object, placement, error)) {
    return FALSE;
  }
  draft->type = fk_build_type_for (build, object, placement);
  return TRUE;
}

/* A learnt type has what its first object had, which the others must not inherit if they did not say so. */
static int
override (int own, int of_type, int usual)
{
  own = own != FK_INHERIT ? own : usual;
  return own != of_type ? own : FK_INHERIT;
}

static void
finish_placement (FkBuild *build, const Draft *draft, const FkObjectType *usual, GHashTable *keys)
{
  const FkObjectType *type = draft->type->type;
  FkPlacement *placement = draft->placement;
  placement->type = type->record.id;
  if (placement->sprite == type->sprite)
    placement->sprite = 0;
  if (!draft->type->stated) {
    placement->plotter = override (placement->plotter, type->plotter, usual->plotter);
    placement->priority = override (placement->priority, type->priority, usual->priority);
    placement->motion = override (placement->motion, type->motion, usual->motion);
  }
  fk_build_settings (build, draft->type, draft->object, keys, placement);
  fk_apply_fields (build->scene, placement, draft->object->properties, "firkin.object");
}

/* Firkin's own export spreads the objects over layers, to draw them right, and numbers them in order. */
static int
compare_keys (gconstpointer a, gconstpointer b)
{
  double difference = g_ascii_strtod (((const FkSceneObject *) a)->key, NULL)
                      - g_ascii_strtod (((const FkSceneObject *) b)->key, NULL);
  return (difference > 0) - (difference < 0);
}

static gboolean
draft_level (FkBuild *build, FkSceneLevel *level, FkId id, GArray *drafts, GError **error)
{
  if (fk_scene_is_export (build->scene))
    g_array_sort (level->objects, compare_keys);

  FkId first = fk_document_next_id (build->document, FK_KIND_PLACEMENT);
  fk_document_reserve_ids (build->document, FK_KIND_PLACEMENT, first + level->objects->len);
  for (guint i = 0; i < level->objects->len; i++) {
    Draft draft = { &g_array_index (level->objects, FkSceneObject, i), NULL,
                    fk_record_new (FK_KIND_PLACEMENT) };
    draft.placement->record.id = first + i;
    draft.placement->record.level = id;
    g_array_append_val (drafts, draft);
    if (!draft_placement (build, &g_array_index (drafts, Draft, drafts->len - 1), error))
      return FALSE;
  }
  return fk_scene_advance (build->scene, 0.9, error);
}

static void
finish_level (FkBuild *build, const Draft *drafts, guint count)
{
  g_autoptr (FkObjectType) usual = fk_record_new (FK_KIND_OBJECT_TYPE);
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < count; i++)
    g_hash_table_insert (keys, (gpointer) drafts[i].object->key, drafts[i].placement);
  for (guint i = 0; i < count; i++)
    finish_placement (build, &drafts[i], usual, keys);
}

gboolean
fk_build_objects (FkBuild *build, const GArray *levels, GError **error)
{
  const GPtrArray *sources = build->scene->levels;
  g_autoptr (GArray) drafts = g_array_new (FALSE, FALSE, sizeof (Draft));
  g_array_set_clear_func (drafts, (GDestroyNotify) clear_draft);
  fk_build_stated_types (build);
  for (guint i = 0; i < sources->len; i++)
    if (!draft_level (build, sources->pdata[i], g_array_index (levels, FkId, i), drafts, error))
      return FALSE;

  for (guint i = 0, first = 0; i < sources->len; i++) {
    guint count = ((const FkSceneLevel *) sources->pdata[i])->objects->len;
    if (count > 0)
      finish_level (build, &g_array_index (drafts, Draft, first), count);
    first += count;
  }

  fk_build_finish_types (build);
  for (guint i = 0; i < drafts->len; i++)
    fk_document_add (build->document, fk_record_ref (g_array_index (drafts, Draft, i).placement));
  build->summary->n_objects = drafts->len;
  return TRUE;
}

/* The start. */

static gboolean
find_marked_start (FkDocument *document, const FkLevel *level, FkPoint *feet)
{
  static const char *const names[] = { "hero",           "start",       "player start",
                                       "start position", "start point", "player spawn",
                                       "player",         "player 1",    "spawn point",
                                       "spawn",          NULL };
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  guint best = G_MAXUINT;
  for (guint i = 0; i < placements->len; i++) {
    FkResolved object = fk_resolve_placement (document, placements->pdata[i]);
    guint rank = MIN ((guint) fk_parse_name (object.placement->name, names),
                      (guint) fk_parse_name (object.type->name, names));
    rank = fk_motion_of (&object)->is_hero ? 0 : rank == G_MAXUINT ? rank : rank + 1;
    if (rank >= best)
      continue;
    best = rank;
    gboolean is_point =
        object.sprite == NULL && object.placement->width == 0 && object.placement->height == 0;
    *feet = is_point ? (FkPoint){ object.placement->x, object.placement->y }
                     : (FkPoint){ fk_to_coordinate (object.box.x + (object.box.width >> 1)),
                                  fk_to_coordinate (object.box.y + object.box.height) };
  }
  return best != G_MAXUINT;
}

/* The leftmost ground with room to stand on it. */
static gboolean
find_ground (const FkBuild *build, const FkLevel *level, FkPoint *feet)
{
  for (int x = MIN (2, level->width - 1); x < MIN (level->width, COLUMNS_SEARCHED); x++)
    for (int y = 0, clear_above = 0; y < level->height; y++) {
      FkSurface surface = fk_surface_at (build->document, &build->profiles, level, x, y);
      if (clear_above >= 2 && !fk_surface_is_slope (surface) && surface & FK_SURFACE_TOP) {
        *feet = (FkPoint){ x * FK_TILE_SIZE + FK_TILE_SIZE / 2, y * FK_TILE_SIZE };
        return TRUE;
      }
      clear_above = fk_surface_blocks (surface) ? 0 : clear_above + 1;
    }
  return FALSE;
}

FkPoint
fk_build_start (const FkBuild *build, const FkLevel *level)
{
  FkPoint feet = { MIN (level->width, 6) * FK_TILE_SIZE / 2, MIN (level->height, 8) * FK_TILE_SIZE / 2 };
  if (!find_marked_start (build->document, level, &feet))
    find_ground (build, level, &feet);
  return feet;
}
