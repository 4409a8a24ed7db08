/* How a game takes control of an object: its behaviour, its place, and freezing it. */
#include "engine/world/world.h"

void
fk_object_set_behaviour (FkObject *object, FkBehaviour behaviour)
{
  FkSlot *slot = fk_slot_of (object);
  if (fk_slot_has_ended (slot))
    return;
  fk_slot_leave_scenery (slot);
  *fk_slot_behaviour (slot) = behaviour;
  /* A jump goes on, since it is the behaviour that drives it. */
  if (slot->motion != &fk_motion_hero)
    slot->motion = NULL;
}

FkBehaviour
fk_object_swap_behaviour (FkObject *object, FkBehaviour behaviour)
{
  FkSlot *slot = fk_slot_of (object);
  FkBehaviour old = *fk_slot_behaviour (slot);
  if (behaviour != NULL)
    fk_slot_leave_scenery (slot);
  if (!fk_slot_has_ended (slot))
    *fk_slot_behaviour (slot) = behaviour;
  return old;
}

void
fk_object_move_to (FkObject *object, int x, int y)
{
  FkSlot *slot = fk_slot_of (object);
  fk_slot_leave_scenery (slot);
  object->x = x;
  object->y = y;
  slot->last_y = (int16_t) y;
  if (slot->motion != NULL && slot->motion->start != NULL)
    slot->motion->start (object);
}

static void
thaw (FkSlot *slot)
{
  slot->frozen = 0;
  slot->behave = slot->thawed;
  fk_slot_show_plotter (slot, slot->plotter);
}

static void
stay_frozen (FkWorld *world, FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  if (--slot->frozen == 0)
    thaw (slot);
  else
    slot->actor.ticks_left++;
}

void
fk_object_freeze (FkObject *object, uint16_t ticks, FkPlotter plotter)
{
  FkSlot *slot = fk_slot_of (object);
  if (ticks == 0 && slot->frozen > 0)
    thaw (slot);
  if (ticks == 0 || fk_slot_has_ended (slot))
    return;

  if (slot->frozen == 0) {
    fk_slot_leave_scenery (slot);
    slot->thawed = slot->behave;
    slot->behave = stay_frozen;
    slot->actor.ticks_left++; /* each tick takes one before stay_frozen() gives it back */
  }
  slot->frozen = ticks;
  fk_slot_show_plotter (slot, fk_plotter_for_game (plotter));
}

bool
fk_object_is_frozen (const FkObject *object)
{
  return fk_slot_of (object)->frozen > 0;
}
