/* How a game finds objects, and reads what the designer has given them. */
#include "engine/world/world.h"

FkRef
fk_object_ref (const FkObject *object)
{
  return object != NULL ? fk_slot_of (object)->ref : 0;
}

FkObject *
fk_object_get (FkWorld *world, FkRef ref)
{
  FkSlot *slot = (void *) ((uint8_t *) world->objects.slots
                           + fk_multiply ((uint16_t) fk_ref_number (ref), sizeof (FkSlot)));
  return ref != 0 && slot->ref == ref ? &slot->object : NULL;
}

FkObject *
fk_object_next (FkWorld *world, const FkObject *after)
{
  FkSlot *slot = after != NULL ? fk_slot_of (after)->next : world->objects.first;
  while (slot != NULL && fk_slot_has_ended (slot))
    slot = slot->next;
  return slot != NULL ? &slot->object : NULL;
}

FkObject *
fk_object_find (FkWorld *world, int32_t index)
{
  FkObject *object = index != FK_NOT_PLACED ? fk_object_next (world, NULL) : NULL;
  while (object != NULL && object->index != index)
    object = fk_object_next (world, object);
  return object;
}

const FkPackObject *
fk_placement (const FkWorld *world, int32_t index)
{
  return (uint32_t) index < fk_u32 (world->stage->level->objects.count)
             ? fk_world_placement (world, (uint32_t) index)
             : NULL;
}

const FkPackObject *
fk_type_defaults (const FkWorld *world, uint16_t type)
{
  const FkStage *stage = world->stage;
  if (type >= fk_u32 (stage->setup.pack->types.count) || !fk_stage_has (stage, FK_LEVEL_TYPE_DEFAULTS))
    return NULL;
  return fk_world_placement (world, fk_u32 (stage->level->objects.count) + type);
}

static const FkBe16 *
values_of (const FkWorld *world, const FkPackObject *placement)
{
  return (const FkBe16 *) FK_LEVEL_TABLE (world->stage, values) + fk_u32 (placement->first_value);
}

int
fk_placement_value (const FkWorld *world, const FkPackObject *placement, int parameter)
{
  return fk_s16 (values_of (world, placement)[(unsigned) parameter / sizeof (FkBe16)]);
}

const FkBe16 *
fk_object_values (const FkObject *object)
{
  return values_of (fk_slot_of (object)->world, object->home);
}

int
fk_object_value (const FkObject *object, int parameter)
{
  return fk_placement_value (fk_slot_of (object)->world, object->home, parameter);
}

const FkPackTraits *
fk_object_traits (const FkObject *object)
{
  const FkPackHead *pack = fk_slot_of (object)->world->stage->setup.pack;
  uint16_t number = object->type != FK_NONE ? fk_u16 (fk_pack_type (pack, object->type)->traits) : 0;
  return number != 0 ? fk_pack_traits (pack) + number - 1 : fk_usual_traits ();
}
