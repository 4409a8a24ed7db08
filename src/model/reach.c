#include "model/reach.h"

#include "model/curve.h"

enum { PARTICLE_DRIFT = 64 };

FkArea
fk_object_extent (const FkResolved *object)
{
  FkArea extent = { 0, 0, object->box.width, object->box.height };
  int shadow = object->type != NULL && object->type->casts_shadow ? FK_SHADOW_OFFSET (object->priority) : 0;
  for (guint i = 0; object->sprite != NULL && i < object->sprite->frames->len; i++) {
    const FkFrame *frame = &g_array_index (object->sprite->frames, FkFrame, i);
    FkArea art = { frame->x, frame->y, frame->picture->width + shadow, frame->picture->height + shadow };
    extent = fk_area_unite (extent, art);
    art.x = object->box.width - frame->x - frame->picture->width;
    extent = fk_area_unite (extent, art);
  }
  return extent;
}

static FkMargins
margins_of (const FkResolved *object)
{
  const FkMotionInfo *motion = fk_motion_of (object);
  int values[FK_MOTION_VALUES] = { 0 };
  if (motion->margins == NULL)
    return (FkMargins){ 0 };
  for (int i = 0; motion->parameters[i].name != NULL; i++)
    values[i] = fk_motion_value (object, motion->parameters[i].name);
  return motion->margins (values);
}

FkArea
fk_particle_fall (const FkResolved *emitter)
{
  FkMargins fall = margins_of (emitter);
  return (FkArea){ emitter->box.x - fall.left, emitter->box.y - fall.top, fall.left + 1 + fall.right,
                   fall.top + fall.bottom };
}

FkArea
fk_path_offsets (const FkResolved *object)
{
  if (fk_motion_of (object)->travel == FK_TRAVEL_WAVE)
    return fk_curve_bounds (object);
  if (fk_motion_of (object)->travel != FK_TRAVEL_PATH || fk_motion_value (object, "speed") == 0)
    return (FkArea){ 0, 0, 1, 1 };

  const FkPlacement *placement = object->placement;
  int range = placement->path->len == 0 ? fk_motion_value (object, "range") : 0;
  FkArea offsets = { placement->mirrored ? -range : 0, 0, range + 1, 1 };
  for (guint i = 0; i < placement->path->len; i++) {
    FkPoint point = g_array_index (placement->path, FkPoint, i);
    offsets = fk_area_unite (offsets, (FkArea){ point.x, point.y, 1, 1 });
  }
  return offsets;
}

/* How far its position, or that of its particles, can be from its place. */
static FkArea
offsets_of (const FkResolved *object)
{
  FkArea path = fk_path_offsets (object);
  FkMargins margins = margins_of (object);
  if (fk_motion_of (object)->emits) {
    margins.left += PARTICLE_DRIFT;
    margins.top += PARTICLE_DRIFT;
    margins.right += PARTICLE_DRIFT;
  }
  return (FkArea){ path.x - margins.left, path.y - margins.top, margins.left + path.width + margins.right,
                   margins.top + path.height + margins.bottom };
}

FkArea
fk_object_reach (const FkResolved *object)
{
  FkArea offsets = offsets_of (object);
  FkArea extent = fk_object_extent (object);
  return (FkArea){ object->box.x + offsets.x + extent.x, object->box.y + offsets.y + extent.y,
                   offsets.width + extent.width - 1, offsets.height + extent.height - 1 };
}

gboolean
fk_object_runs (const FkResolved *object)
{
  return !fk_motion_of (object)->is_hero
         && (object->sprite != NULL || object->type->touch != FK_TOUCH_NOTHING);
}
