#include "model/objects.h"

enum { STAND_IN_PRIORITY = 8, FACING_RIGHT = 2 };

const FkMotionParameter *
fk_motion_parameters (FkMotion motion)
{
  return fk_motion_info (motion)->parameters;
}

static const FkSprite *
sprite_with_frames (FkDocument *document, FkId id)
{
  const FkSprite *sprite = fk_document_find (document, FK_KIND_SPRITE, id);
  return sprite != NULL && sprite->frames->len > 0 ? sprite : NULL;
}

static FkArea
box_of (const FkSprite *sprite, FkArea region)
{
  if (sprite != NULL)
    return (FkArea){ region.x, region.y, sprite->width, sprite->height };
  return (FkArea){ region.x, region.y, region.width > 0 ? region.width : FK_TILE_SIZE,
                   region.height > 0 ? region.height : FK_TILE_SIZE };
}

FkResolved
fk_resolve_type (FkDocument *document, const FkObjectType *type)
{
  const FkSprite *sprite = sprite_with_frames (document, type->sprite);
  int priority = type->prefers_hardware ? FK_PRIORITIES - 1 : type->priority;
  return (FkResolved){
    NULL, type, sprite, type->plotter, priority, type->motion, box_of (sprite, (FkArea){ 0 })
  };
}

FkResolved
fk_resolve_placement (FkDocument *document, const FkPlacement *placement)
{
  FkResolved object =
      fk_resolve_type (document, fk_document_find (document, FK_KIND_OBJECT_TYPE, placement->type));
  object.placement = placement;
  if (placement->sprite != 0)
    object.sprite = sprite_with_frames (document, placement->sprite);
  if (placement->plotter != FK_INHERIT)
    object.plotter = placement->plotter;
  if (placement->priority != FK_INHERIT && !object.type->prefers_hardware)
    object.priority = placement->priority;
  if (placement->motion != FK_INHERIT)
    object.motion = placement->motion;
  object.box =
      box_of (object.sprite, (FkArea){ placement->x, placement->y, placement->width, placement->height });
  return object;
}

static const FkResolved stand_in = { .priority = STAND_IN_PRIORITY, .motion = FK_MOTION_HERO };

static FkResolved
unplaced_hero (FkDocument *document)
{
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++)
    if (fk_motion_info (((const FkObjectType *) types->pdata[i])->motion)->is_hero)
      return fk_resolve_type (document, types->pdata[i]);
  return stand_in;
}

static FkResolved
stood_at (FkResolved object, int feet_x, int feet_y)
{
  int width = object.sprite != NULL ? object.box.width : FK_STAND_IN_WIDTH;
  int height = object.sprite != NULL ? object.box.height : FK_STAND_IN_HEIGHT;
  object.box = (FkArea){ feet_x - width / 2, feet_y - height, width, height };
  return object;
}

FkResolved
fk_resolve_hero (FkDocument *document, const FkLevel *level)
{
  if (!level->has_hero)
    return stood_at (stand_in, level->start_x, level->start_y);

  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  FkResolved unplaced = unplaced_hero (document);
  for (guint i = 0; i < placements->len; i++) {
    const FkPlacement *placement = placements->pdata[i];
    if (placement->motion == FK_INHERIT && unplaced.type == NULL)
      continue;
    FkResolved object = fk_resolve_placement (document, placement);
    if (fk_motion_of (&object)->is_hero)
      return stood_at (object, object.box.x + object.box.width / 2, object.box.y + object.box.height);
  }
  return stood_at (unplaced, level->start_x, level->start_y);
}

FkPoint
fk_object_cell (const FkResolved *object)
{
  return (FkPoint){ fk_cell_of_pixel (object->box.x), fk_cell_of_pixel (object->box.y) };
}

static const FkSetting *
own_setting (const FkResolved *object, const char *name)
{
  return object->placement != NULL ? fk_placement_find_setting (object->placement, name) : NULL;
}

FkPoint
fk_resolved_value (const FkResolved *object, const FkParameter *parameter)
{
  const FkSetting *own = own_setting (object, parameter->name);
  return own != NULL ? (FkPoint){ own->value, own->value_y }
                     : (FkPoint){ parameter->value, parameter->value_y };
}

const char *
fk_resolved_text (const FkResolved *object, const FkParameter *parameter)
{
  const FkSetting *own = own_setting (object, parameter->name);
  return own != NULL ? own->text : parameter->text;
}

int
fk_resolved_motion_value (const FkResolved *object, const FkMotionParameter *parameter)
{
  const FkSetting *own = own_setting (object, parameter->name);
  if (own != NULL)
    return own->value;
  const FkParameter *typed =
      object->type != NULL ? fk_object_type_find_parameter (object->type, parameter->name) : NULL;
  return typed != NULL ? typed->value : parameter->initial;
}

int
fk_motion_value (const FkResolved *object, const char *name)
{
  for (const FkMotionParameter *read = fk_motion_parameters (object->motion); read->name != NULL; read++)
    if (g_str_equal (read->name, name))
      return CLAMP (fk_resolved_motion_value (object, read), read->min, read->max);
  return 0;
}

const FkCycle *
fk_sprite_cycle_for (const FkSprite *sprite, const char *name)
{
  const FkCycle *first = NULL;
  for (guint i = 0; i < sprite->cycles->len; i++) {
    const FkCycle *cycle = &g_array_index (sprite->cycles, FkCycle, i);
    if (cycle->frames->len == 0)
      continue;
    if (g_ascii_strcasecmp (cycle->name, name) == 0)
      return cycle;
    if (first == NULL)
      first = cycle;
  }
  return first;
}

guint
fk_sprite_rest_frame (const FkSprite *sprite)
{
  const FkCycle *cycle = fk_sprite_cycle_for (sprite, "idle");
  if (cycle == NULL)
    return 0;
  guint step = cycle->eight_ways ? cycle->frames->len / FK_DIRECTIONS * FACING_RIGHT : 0;
  return MIN ((guint) g_array_index (cycle->frames, int, step), sprite->frames->len - 1);
}

gboolean
fk_any_type_prefers_hardware (FkDocument *document)
{
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++)
    if (((const FkObjectType *) types->pdata[i])->prefers_hardware)
      return TRUE;
  return FALSE;
}
