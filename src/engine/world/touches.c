#include "engine/world/touches.h"

#include "engine/world/world.h"

void
fk_touches_start (FkTouches *touches)
{
  touches->is_stale = true;
  touches->contacts_end = touches->contacts;
}

FK_COLD void
fk_touches_make_lists (FkWorld *world)
{
  FkTouches *touches = &world->touches;
  FkSlot **watchers_end = &touches->watchers;
  FkSlot **carriers_end = &touches->carriers;
  FkSlot **ends[FK_N_GROUPS + 1];
  for (int group = 0; group <= FK_N_GROUPS; group++)
    ends[group] = &touches->groups[group];
  fk_probe_count (FK_WORK_OBJECT_VISIT, FK_N_GROUPS);

  for (FkSlot *slot = world->objects.first; slot != NULL; slot = slot->next) {
    if (fk_slot_has_ended (slot))
      continue;
    fk_probe_count (FK_WORK_OBJECT_VISIT, 3);
    *ends[slot->group] = slot;
    ends[slot->group] = &slot->next_in_group;
    if (slot->watched != 0) {
      *watchers_end = slot;
      watchers_end = &slot->next_watcher;
    }
    if (slot->carries) {
      *carriers_end = slot;
      carriers_end = &slot->next_carrier;
    }
  }

  *watchers_end = *carriers_end = NULL;
  for (int group = 0; group <= FK_N_GROUPS; group++)
    *ends[group] = NULL;
  touches->is_stale = false;
}

void
fk_object_set_group (FkObject *object, uint16_t group)
{
  FkSlot *slot = fk_slot_of (object);
  group = (uint16_t) fk_min (group, FK_NO_GROUP);
  slot->world->touches.is_stale |= group != slot->group || slot->carries;
  slot->group = group;
}

uint16_t
fk_object_group (const FkObject *object)
{
  return fk_slot_of (object)->group;
}

void
fk_object_watch (FkObject *object, uint16_t groups)
{
  FkSlot *slot = fk_slot_of (object);
  groups &= ~FK_GROUP_BIT (FK_NO_GROUP);
  slot->world->touches.is_stale |= groups != slot->watched;
  slot->watched = groups;
}

FkObject *
fk_group_next (FkWorld *world, uint16_t group, const FkObject *after)
{
  fk_probe_count (after == NULL ? FK_WORK_GROUP : FK_WORK_TOUCH_TEST, 1);
  if (after != NULL)
    return (FkObject *) fk_slot_of (after)->next_in_group;
  fk_world_update_lists (world);
  return group < FK_N_GROUPS ? (FkObject *) world->touches.groups[group] : NULL;
}

FkObject *
fk_object_touching (const FkObject *object, uint16_t group, const FkObject *after)
{
  FkWorld *world = fk_slot_of (object)->world;
  if (group >= FK_N_GROUPS || fk_slot_has_ended (fk_slot_of (object)))
    return NULL;
  if (after == NULL)
    fk_world_update_lists (world);

  int left = object->x;
  int right = left + object->width;
  for (FkSlot *slot = after != NULL ? fk_slot_of (after)->next_in_group : world->touches.groups[group];
       slot != NULL; slot = slot->next_in_group) {
    FkObject *other = &slot->object;
    fk_probe_count (FK_WORK_TOUCH_TEST, 1);
    /* The game may have ended it, or changed its group, since the list was made. */
    if (other->x < right && left < other->x + other->width && fk_objects_touch (object, other)
        && other != object && !fk_slot_has_ended (slot) && slot->group == group)
      return other;
  }
  return NULL;
}

static void
note_contact (FkWorld *world, FkSlot *object, FkSlot *area)
{
  FkTouches *touches = &world->touches;
  FkContact *contact = touches->contacts;
  while (contact < touches->contacts_end && (contact->object != object || contact->area != area))
    contact++;

  if (contact < touches->contacts_end) {
    contact->is_current = true;
  } else if (contact == touches->contacts + FK_MAX_CONTACTS) {
    world->overflowed = true;
  } else {
    *touches->contacts_end++ = (FkContact){ object, area, true };
    if (world->game->entered != NULL)
      world->game->entered (world, &object->object, &area->object);
  }
}

static void
report_group (FkWorld *world, FkSlot *watcher, uint16_t group)
{
  for (FkObject *other = NULL; (other = fk_object_touching (&watcher->object, group, other)) != NULL;) {
    if (group == FK_GROUP_AREA)
      note_contact (world, watcher, fk_slot_of (other));
    if (world->game->touched != NULL && !fk_slot_has_ended (watcher)
        && !fk_slot_has_ended (fk_slot_of (other)))
      world->game->touched (world, &watcher->object, other);
  }
}

static void
drop_contact (FkWorld *world, FkContact *contact)
{
  FkContact dropped = *contact;
  *contact = *--world->touches.contacts_end;
  if (world->game->left != NULL)
    world->game->left (world, &dropped.object->object, &dropped.area->object);
}

FK_COLD void
fk_touches_report (FkWorld *world)
{
  FkTouches *touches = &world->touches;
  for (FkSlot *watcher = touches->watchers; watcher != NULL; watcher = watcher->next_watcher) {
    uint16_t group = 0;
    for (uint16_t watched = watcher->watched; watched != 0; watched >>= 1, group++)
      if (watched & 1 && touches->groups[group] != NULL)
        report_group (world, watcher, group);
  }

  for (FkContact *contact = touches->contacts; contact < touches->contacts_end;)
    if (contact->is_current)
      contact++->is_current = false;
    else
      drop_contact (world, contact);
}

/* Told of one, the game may end others, so the search starts again. */
void
fk_touches_drop_ended (FkWorld *world)
{
  FkTouches *touches = &world->touches;
  for (FkContact *contact = touches->contacts; contact < touches->contacts_end;)
    if (fk_slot_has_ended (contact->object) || fk_slot_has_ended (contact->area)) {
      drop_contact (world, contact);
      contact = touches->contacts;
    } else {
      contact++;
    }
}
