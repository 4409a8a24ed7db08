#include "model/reach.h"

enum { PARTICLE_DRIFT = 64, PARTICLE_SPEED = 2, PARTICLE_FALL = 256 };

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

FkArea
fk_particle_fall (const FkResolved *emitter)
{
  return (FkArea){ emitter->box.x, emitter->box.y, fk_motion_value (emitter, "spread") + 1,
                   MIN (fk_motion_value (emitter, "life") * PARTICLE_SPEED, PARTICLE_FALL) };
}

static FkArea
particle_offsets (const FkResolved *emitter)
{
  FkArea fall = fk_particle_fall (emitter);
  return (FkArea){ -PARTICLE_DRIFT, -PARTICLE_DRIFT, fall.width + 2 * PARTICLE_DRIFT,
                   PARTICLE_DRIFT + fall.height + 1 };
}

FkArea
fk_path_offsets (const FkResolved *object)
{
  if (object->motion == FK_MOTION_WALKER || fk_motion_value (object, "speed") == 0)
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
  if (object->motion == FK_MOTION_EMITTER)
    return particle_offsets (object);
  FkArea offsets = fk_path_offsets (object);
  int wave = fk_motion_value (object, "amplitude");
  return (FkArea){ offsets.x, offsets.y - wave, offsets.width, offsets.height + 2 * wave };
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
  return object->motion != FK_MOTION_HERO
         && (object->sprite != NULL || object->type->touch != FK_TOUCH_NOTHING);
}
