#include "engine/world/objects.h"

#include "engine/world/loops.h"
#include "engine/world/world.h"

enum { SLOT_BITS = 7, LAST_SERIAL = INT32_MAX >> SLOT_BITS };

_Static_assert(FK_MAX_RUNNING == 1 << SLOT_BITS, "a reference is a serial number and a slot's");

void
fk_objects_start (FkObjects *objects, const FkStage *stage)
{
  objects->collected = stage->setup.other + stage->plan.collected;
  __builtin_memset (objects->collected, 0, fk_u32 (stage->level->objects.count) / 8 + 1);
  objects->first = objects->free = objects->hero = NULL;
  objects->end = &objects->first;
  objects->some_have_ended = objects->some_are_away = false;
  for (FkSlot *slot = objects->slots; slot < objects->slots + FK_MAX_RUNNING; slot++) {
    slot->ref = 0;
    slot->next = objects->free;
    objects->free = slot;
  }
}

static FkRef
new_ref (FkObjects *objects, const FkSlot *slot)
{
  uint32_t offset = (uint32_t) ((const uint8_t *) slot - (const uint8_t *) objects->slots);
  objects->serial = objects->serial < LAST_SERIAL ? objects->serial + 1 : 1;
  return (FkRef) (objects->serial << SLOT_BITS | fk_divide (offset, sizeof *slot).quotient);
}

/* It has no look yet, and does nothing. */
static FkSlot *
take_slot (FkWorld *world, FkSlot **link, const FkPackObject *home, int32_t index)
{
  FkObjects *objects = &world->objects;
  FkSlot *slot = objects->free;
  if (slot == NULL) {
    world->overflowed = true;
    return NULL;
  }
  fk_probe_count (FK_WORK_OBJECT_START, 1);
  objects->free = slot->next;
  slot->next = *link;
  *link = slot;
  if (link == objects->end)
    objects->end = &slot->next;

  FkObject *object = &slot->object;
  object->x = fk_s32 (home->x);
  object->y = fk_s32 (home->y);
  object->width = fk_u16 (home->width);
  object->height = fk_u16 (home->height);
  object->type = fk_u16 (home->type);
  object->age = 0;
  object->index = index;
  object->home = home;
  object->roams = slot->is_away = index == FK_NOT_PLACED;
  object->stays = false;
  for (size_t i = 0; i < sizeof object->own / sizeof *object->own; i++)
    object->own[i] = 0;

  slot->behave = NULL;
  slot->uncovered = (FkUncovered){ 0 };
  slot->world = world;
  slot->ref = new_ref (objects, slot);
  slot->motion = NULL;
  slot->frozen = 0;
  slot->carries = false;
  slot->group = FK_NO_GROUP;
  slot->watched = 0;
  objects->some_are_away |= slot->is_away;
  return slot;
}

static void
take_look (FkSlot *slot, const FkPackLook *look)
{
  fk_actor_start (&slot->actor, slot->world->plots, look);
  slot->plotter = fk_u16 (look->plotter);
  if (slot->object.index == slot->world->forced_object)
    fk_slot_show_plotter (slot, slot->plotter);
}

static uint16_t
first_group (const FkSlot *slot, const FkMotionInfo *motion)
{
  const FkPackObject *home = slot->object.home;
  if (slot == slot->world->objects.hero)
    return FK_GROUP_HERO;
  if (fk_u16 (home->touch) != FK_TOUCH_NOTHING)
    return fk_u16 (home->touch);
  if (motion->emits || motion->travel == FK_TRAVEL_LINE)
    return FK_NO_GROUP;
  return fk_u16 (home->look.sprite) == FK_NONE ? FK_GROUP_AREA : FK_GROUP_OTHER;
}

static FkObject *
start_with_motion (FkSlot *slot, const FkMotionInfo *motion)
{
  FkWorld *world = slot->world;
  FkObject *object = &slot->object;
  FkBehaviour own = fk_world_behaviour_of (world, object->type);

  take_look (slot, &object->home->look);
  slot->carries = motion->carries;
  slot->last_y = (int16_t) object->y;
  fk_object_set_group (object, first_group (slot, motion));
  if (own != NULL) {
    fk_object_set_behaviour (object, own);
  } else {
    slot->motion = motion;
    slot->behave = motion->tick;
    if (motion->start != NULL)
      motion->start (object);
  }
  if (world->game->start_object != NULL)
    world->game->start_object (world, object);
  return object;
}

FK_INLINE FkObject *
bring_to_life (FkSlot *slot)
{
  return start_with_motion (slot, fk_motion_info (fk_u16 (slot->object.home->motion)));
}

/* Where a placement belongs in the list. Spawned objects count as the highest. */
static FkSlot **
link_for (FkObjects *objects, int32_t index)
{
  FkSlot **link = &objects->first;
  while (*link != NULL && (uint32_t) (*link)->object.index < (uint32_t) index)
    link = &(*link)->next;
  return link;
}

FkObject *
fk_objects_place (FkWorld *world, const FkPackObject *home, int32_t index)
{
  FkSlot **link = link_for (&world->objects, index);
  /* One that has ended in this frame is still listed. */
  FkSlot *slot = *link == NULL || (*link)->object.index != index || fk_slot_has_ended (*link)
                     ? take_slot (world, link, home, index)
                     : NULL;
  return slot != NULL ? bring_to_life (slot) : NULL;
}

FkObject *
fk_objects_place_hero (FkWorld *world, int x, int y)
{
  const FkGame *game = world->game;
  const FkPackLevel *level = world->stage->level;
  int32_t index = fk_s32 (level->hero_index);
  FkSlot *slot = take_slot (world, link_for (&world->objects, index), &level->hero, index);
  if (slot == NULL)
    return NULL;

  world->objects.hero = slot;
  slot->object.x = x;
  slot->object.y = y;
  slot->object.stays = true;
  if (game->touched != NULL || fk_world_has_areas (world))
    fk_object_watch (&slot->object, FK_GROUP_BIT (FK_N_GROUPS) - 1);
  return bring_to_life (slot);
}

FkObject *
fk_objects_add_like (FkWorld *world, const FkPackObject *home, const FkMotionInfo *motion, FkPosition place)
{
  FkSlot *slot = take_slot (world, world->objects.end, home, FK_NOT_PLACED);
  if (slot == NULL)
    return NULL;
  slot->object.x = place.x;
  slot->object.y = place.y;
  return start_with_motion (slot, motion);
}

FkObject *
fk_object_spawn (FkWorld *world, uint16_t type, int x, int y)
{
  const FkPackObject *home = fk_type_defaults (world, type);
  if (home == NULL)
    return NULL;
  return fk_objects_add_like (world, home, fk_motion_info (fk_u16 (home->motion)), (FkPosition){ x, y });
}

/* `home` is there only so that it is never NULL. */
static FkSlot *
add_without_type (FkWorld *world)
{
  FkSlot *slot = take_slot (world, world->objects.end, &world->stage->level->hero, FK_NOT_PLACED);
  if (slot != NULL)
    slot->object.type = FK_NONE;
  return slot;
}

FkObject *
fk_objects_add_inert (FkWorld *world, uint16_t type)
{
  FkSlot *slot = add_without_type (world);
  if (slot == NULL)
    return NULL;
  take_look (slot, &fk_pack_type (world->stage->setup.pack, type)->look);
  return &slot->object;
}

FkObject *
fk_object_copy (const FkObject *object)
{
  const FkSlot *original = fk_slot_of (object);
  FkSlot *slot = add_without_type (original->world);
  if (slot == NULL)
    return NULL;

  slot->object.x = object->x;
  slot->object.y = object->y;
  slot->object.width = object->width;
  slot->object.height = object->height;
  slot->actor = original->actor;
  fk_object_set_plotter (&slot->object, original->plotter);
  fk_object_set_visible (&slot->object, true);
  return &slot->object;
}

void
fk_object_end (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  FkWorld *world = slot->world;
  fk_slot_leave_scenery (slot);
  slot->ref = 0;
  slot->behave = NULL;
  slot->frozen = 0;
  slot->actor.cycle = NULL;
  slot->actor.drawable.flags |= FK_LOOK_HIDDEN;
  fk_drawable_update_frame (&slot->actor.drawable, world->plots);
  world->objects.some_have_ended = true;
  if (slot->group != FK_NO_GROUP || slot->watched != 0 || slot->carries)
    world->touches.is_stale = true;
  if (slot == world->objects.hero)
    world->objects.hero = NULL;
}

void
fk_object_collect (FkObject *object)
{
  uint32_t index = (uint32_t) object->index;
  if (object->index != FK_NOT_PLACED)
    fk_slot_of (object)->world->objects.collected[index / 8] |= 1 << index % 8;
  fk_object_end (object);
}

FK_COLD void
fk_objects_sweep (FkObjects *objects)
{
  FkSlot **link = &objects->first;
  for (FkSlot *slot; (slot = *link) != NULL;) {
    fk_probe_count (FK_WORK_OBJECT_VISIT, 1);
    if (fk_slot_has_ended (slot)) {
      *link = slot->next;
      slot->next = objects->free;
      objects->free = slot;
    } else {
      link = &slot->next;
    }
  }
  objects->end = link;
  objects->some_have_ended = false;
}

void
fk_objects_tick (FkWorld *world)
{
  FkSlot *hero = world->objects.hero;
  if (world->objects.first != hero)
    fk_slots_tick (world, world->plots, world->objects.first, hero, world->restorer);
  if (hero == NULL)
    return;
  if (hero->next != NULL)
    fk_slots_tick (world, world->plots, hero->next, NULL, world->restorer);
  fk_slot_tick (world, world->plots, hero);
}
