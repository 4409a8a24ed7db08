#include "model/rules/ready-made.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/art/edit.h"
#include "model/paint/areas.h"
#include "model/paint/layers.h"
#include "model/paint/levels.h"
#include "model/paint/links.h"
#include "model/paint/paths.h"
#include "model/paint/placements.h"
#include "model/render/surfaces.h"
#include "model/rules/counters.h"
#include "model/rules/edits.h"
#include "model/starter/props.h"

enum { OPENER_DISTANCE = 3 * FK_TILE_SIZE, SCREEN_COLUMNS = 20, SCREEN_ROWS = 16, PROMPT_LINE = 128 };

/* Types. Their names are not translated, since symbols go by them. */

static FkObjectType *
type_new (const char *name)
{
  FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
  fk_set_text (&type->name, name);
  return type;
}

static FkRule *
when (GArray *rules, FkEvent event)
{
  FkRule *rule = fk_list_append (rules, &fk_rule_schema);
  rule->when = (int) event;
  return rule;
}

static FkAction *
then (FkRule *rule, FkVerb verb)
{
  FkAction *action = fk_list_append (rule->actions, &fk_action_schema);
  fk_action_set_verb (action, verb);
  return action;
}

static void
then_add_keys (FkRule *rule, int number)
{
  FkAction *action = then (rule, FK_DO_ADD);
  fk_set_text (&action->counter, "keys");
  action->value = number;
}

static void
then_open (FkRule *rule)
{
  then (rule, FK_DO_SWITCH);
  then (rule, FK_DO_REMOVE);
}

static void
give_parameter (FkObjectType *type, FkAction *action, const char *name, FkParameterKind kind)
{
  FkParameter *parameter = fk_list_append (type->parameters, &fk_parameter_schema);
  fk_set_text (&parameter->name, name);
  parameter->kind = (int) kind;
  fk_set_text (&action->parameter, name);
}

static FkObjectType *
exit_new (void)
{
  FkObjectType *type = type_new ("exit");
  give_parameter (type, then (when (type->rules, FK_WHEN_TOUCH), FK_DO_GO_TO), "level", FK_PARAMETER_LEVEL);
  return type;
}

static FkObjectType *
door_new (void)
{
  FkObjectType *type = type_new ("door");
  FkRule *rule = when (type->rules, FK_WHEN_TOUCH);
  fk_rule_add_condition (rule, NULL);
  then_add_keys (rule, -1);
  then_open (rule);
  return type;
}

static FkObjectType *
key_new (void)
{
  FkObjectType *type = type_new ("key");
  type->touch = FK_TOUCH_COLLECT;
  then_add_keys (when (type->rules, FK_WHEN_TOUCH), 1);
  return type;
}

static FkObjectType *
gate_new (void)
{
  return type_new ("gate");
}

static FkObjectType *
switch_new (void)
{
  FkObjectType *type = type_new ("switch");
  give_parameter (type, then (when (type->rules, FK_WHEN_TOUCH), FK_DO_SWITCH), "gate", FK_PARAMETER_LINK);
  return type;
}

static FkObjectType *
checkpoint_new (void)
{
  FkObjectType *type = type_new ("checkpoint");
  then (when (type->rules, FK_WHEN_TOUCH), FK_DO_CHECKPOINT);
  return type;
}

static FkObjectType *
block_new (void)
{
  FkObjectType *type = type_new ("block");
  then_open (when (type->rules, FK_WHEN_BUMP));
  then_open (when (type->rules, FK_WHEN_SHOT));
  return type;
}

static FkObjectType *
camera_lock_new (void)
{
  FkObjectType *type = type_new ("camera lock");
  then (when (type->rules, FK_WHEN_ENTER), FK_DO_LOCK_CAMERA);
  then (when (type->rules, FK_WHEN_LEAVE), FK_DO_FREE_CAMERA);
  return type;
}

/* The designer may have given the first one another name or other rules, and more should be like it. */
static gboolean
serves_as (const FkObjectType *type, const FkObjectType *wanted, gboolean has_sprite)
{
  if ((!has_sprite && type->sprite != 0) || (type->rules->len == 0) != (wanted->rules->len == 0))
    return FALSE;
  FkSchema rules_alone = { .fields = fk_field_named (&fk_object_type_schema, "rules"), .n_fields = 1 };
  return g_str_has_prefix (type->name, wanted->name)
         || (type->rules->len > 0 && fk_schema_equal (&rules_alone, type, wanted));
}

/* Takes `wanted`. */
static FkId
find_or_add_type (FkDocument *document, FkId level_id, FkObjectType *wanted, gboolean has_sprite)
{
  g_autoptr (FkObjectType) type = wanted;
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++)
    if (serves_as (types->pdata[i], type, has_sprite))
      return ((const FkRecord *) types->pdata[i])->id;

  if (has_sprite) {
    const FkLevel *level = fk_document_find (document, FK_KIND_LEVEL, level_id);
    FkSprite *sprite = fk_prop_new (type->name, document, level);
    type->sprite = fk_edit_add_named (document, "", sprite, type->name);
  }
  fk_edit_name_distinctly (document, type);
  return fk_document_add (document, g_steal_pointer (&type));
}

/* Placing. */

typedef struct {
  const char *label; /* of the undo step */
  FkObjectType *(*area) (void);
  FkObjectType *(*prop) (void); /* which stands beside the area, if there is one */
  gboolean switches;
} Recipe;

static const Recipe recipes[FK_N_READY_MADE] = {
  [FK_READY_EXIT] = { N_ ("Add Exit"), .prop = exit_new },
  [FK_READY_DOOR] = { N_ ("Add Door and Key"), .area = door_new, .prop = key_new, .switches = TRUE },
  [FK_READY_GATE] = { N_ ("Add Switch and Gate"), .area = gate_new, .prop = switch_new, .switches = TRUE },
  [FK_READY_CHECKPOINT] = { N_ ("Add Checkpoint"), .prop = checkpoint_new },
  [FK_READY_BLOCK] = { N_ ("Add Breakable Block"), .area = block_new, .switches = TRUE },
  [FK_READY_CAMERA_LOCK] = { N_ ("Add Camera Lock"), .area = camera_lock_new },
  [FK_READY_WAVE] = { N_ ("Add Wave") },
};

gboolean
fk_ready_made_is_area (FkReadyMade kind)
{
  return recipes[kind].area != NULL;
}

static gboolean
blocks_within (FkDocument *document, const FkLayer *layer, FkArea box)
{
  FkArea cells = { box.x / FK_TILE_SIZE, box.y / FK_TILE_SIZE, box.width / FK_TILE_SIZE,
                   box.height / FK_TILE_SIZE };
  cells = fk_area_intersect (cells, (FkArea){ 0, 0, layer->grid->width, layer->grid->height });
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++) {
      const FkTile *tile =
          fk_document_find (document, FK_KIND_TILE, fk_cell_tile (FK_CELL_AT (layer->grid, x, y)));
      if (tile != NULL && fk_surface_blocks ((FkSurface) tile->surface))
        return TRUE;
    }
  return FALSE;
}

/* Each layer that blocks in the box gets an other state, which is empty and so open. */
static gboolean
provide_other_states (FkDocument *document, FkId level, FkArea box, GError **error)
{
  gboolean any_blocks = FALSE;
  for (guint i = 0; i < fk_document_list (document, FK_KIND_LAYER, level)->len; i++) {
    const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, level);
    const FkLayer *layer = layers->pdata[i];
    if (!fk_layer_has_surfaces (layer) || !blocks_within (document, layer, box))
      continue;
    any_blocks = TRUE;
    if (fk_layer_other_state (layers, i) != NULL)
      continue;
    /* Translators: the name of a new layer, after the one whose other state it holds. */
    g_autofree char *name = g_strdup_printf (_ ("%s, open"), layer->name);
    FkId added = fk_layer_add (document, level, layer->record.id, name, error);
    if (added == 0)
      return FALSE;
    FkLayer *other = fk_edit_copy (document, FK_KIND_LAYER, added);
    other->role = FK_LAYER_OTHER_STATE;
    fk_document_replace (document, other);
  }
  return any_blocks
         || fk_fail (error, FK_ERROR_NOT_FOUND,
                     _ ("Nothing blocks the way there. Paint it closed with solid tiles, and then drag over "
                        "them."));
}

/* At its foot, on the side from which the hero starts. */
static FkPoint
place_beside (FkDocument *document, FkId level, FkArea box)
{
  int hero_x = fk_resolve_hero (document, fk_document_find (document, FK_KIND_LEVEL, level)).box.x;
  return (FkPoint){ hero_x < box.x ? box.x - OPENER_DISTANCE : box.x + box.width + OPENER_DISTANCE,
                    box.y + box.height - FK_TILE_SIZE / 2 };
}

static FkSnap
snap_for_hero (FkDocument *document, FkId level)
{
  FkResolved hero = fk_resolve_hero (document, fk_document_find (document, FK_KIND_LEVEL, level));
  return hero.motion == FK_MOTION_HERO ? FK_SNAP_GROUND : FK_SNAP_GRID;
}

static void
show_keys (FkDocument *document)
{
  FkCounter keys = fk_counter_as_listed (document, FK_COUNTER_KEYS);
  if (keys.shown != FK_INHERIT)
    return;
  keys.shown = FK_SHOWN_NUMBER;
  keys.label = *keys.label != '\0' ? keys.label : (char *) "K";
  fk_counters_set (document, keys.name, &keys, NULL);
}

static FkId
follow_recipe (FkDocument *document, FkReadyMade kind, const FkReadyMadePlace *place, GError **error)
{
  const Recipe *recipe = &recipes[kind];
  FkId level = place->level;
  FkArea box = fk_area_object_box (place->from, place->to, FK_SNAP_GRID);
  if (recipe->switches && !provide_other_states (document, level, box, error))
    return 0;

  FkId area = 0;
  if (recipe->area != NULL) {
    FkId type = find_or_add_type (document, level, recipe->area (), FALSE);
    area = fk_area_object_add (document, level, type, box, error);
    if (area == 0 || recipe->prop == NULL)
      return area;
  }
  FkId type = find_or_add_type (document, level, recipe->prop (), TRUE);
  FkId prop =
      fk_placement_add (document, level, type, area != 0 ? place_beside (document, level, box) : place->to,
                        snap_for_hero (document, level), error);
  if (prop != 0 && kind == FK_READY_GATE)
    fk_link_objects (document, prop, area);
  else if (prop != 0 && kind == FK_READY_DOOR)
    show_keys (document);
  return prop;
}

static FkId
add_wave (FkDocument *document, const FkReadyMadePlace *place, GError **error)
{
  const FkObjectType *type = fk_document_find (document, FK_KIND_OBJECT_TYPE, place->type);
  if (type == NULL || type->sprite == 0 || fk_motion_info (type->motion)->is_hero) {
    fk_fail (
        error, FK_ERROR_NOT_FOUND,
        _ ("A wave sends objects of the chosen type. Choose one that has a sprite, and is not the hero."));
    return 0;
  }
  FkId id = fk_placement_add (document, place->level, place->type, place->from, FK_SNAP_NONE, error);
  if (id == 0)
    return 0;
  FkPlacement *wave = fk_edit_copy (document, FK_KIND_PLACEMENT, id);
  wave->motion = FK_MOTION_WAVE;
  fk_document_replace (document, wave);
  if (MAX (ABS (place->to.x - place->from.x), ABS (place->to.y - place->from.y)) >= FK_TILE_SIZE)
    fk_path_insert (document, id, 0, place->to);
  return id;
}

static FkId
end_gesture (FkDocument *document, FkId added)
{
  if (added != 0)
    fk_document_commit (document);
  else
    fk_document_abandon (document);
  return added;
}

FkId
fk_ready_made_add (FkDocument *document, FkReadyMade kind, const FkReadyMadePlace *place, GError **error)
{
  fk_document_begin (document, _ (recipes[kind].label));
  return end_gesture (document, kind == FK_READY_WAVE ? add_wave (document, place, error)
                                                      : follow_recipe (document, kind, place, error));
}

/* The title and the ending. */

/* Returns a copy to change and replace, or NULL. */
static FkLevel *
add_screen (FkDocument *document, const char *name, const char *text, GError **error)
{
  FkId id = fk_level_add (document, name, SCREEN_COLUMNS, SCREEN_ROWS, error);
  if (id == 0)
    return NULL;
  FkLevel *level = fk_edit_copy (document, FK_KIND_LEVEL, id);
  level->has_hero = level->score_line = FALSE;
  level->camera = FK_CAMERA_CENTRED;
  FkAction *action = then (when (level->rules, FK_WHEN_START), FK_DO_SHOW_TEXT);
  fk_set_text (&action->text, text);
  action->value = 0;
  action->y = PROMPT_LINE;
  return level;
}

static void
start_as_game (FkDocument *document, FkId first_level)
{
  FkProject *project = fk_record_copy (fk_document_project (document));
  project->starts = FK_STARTS_AS_GAME;
  project->first_level = first_level;
  fk_document_replace (document, project);
}

FkId
fk_ready_made_add_title (FkDocument *document, GError **error)
{
  fk_document_begin (document, _ ("Add Title"));
  /* Translators: a game shows this, in capitals without accents. */
  FkLevel *title = add_screen (document, _ ("Title"), _ ("Press fire"), error);
  FkId id = title != NULL ? title->record.id : 0;
  if (title != NULL) {
    FkId first = fk_document_project (document)->first_level;
    then (when (title->rules, FK_WHEN_FIRE), FK_DO_GO_TO)->level =
        fk_document_find (document, FK_KIND_LEVEL, first) != NULL ? first : 0;
    fk_document_replace (document, title);
    fk_level_reorder (document, id, 0);
    start_as_game (document, id);
  }
  return end_gesture (document, id);
}

FkId
fk_ready_made_add_ending (FkDocument *document, GError **error)
{
  fk_document_begin (document, _ ("Add Ending"));
  /* Translators: a game shows this, in capitals without accents. */
  FkLevel *ending = add_screen (document, _ ("Ending"), _ ("The end"), error);
  FkId id = ending != NULL ? ending->record.id : 0;
  if (ending != NULL) {
    then (fk_list_item (ending->rules, 0), FK_DO_WIN);
    fk_document_replace (document, ending);
    start_as_game (document, fk_document_project (document)->first_level);
  }
  return end_gesture (document, id);
}
