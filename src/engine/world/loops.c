#include "engine/world/loops.h"

void
fk_slots_tick (FkWorld *world, const FkPlots *plots, FkSlot *slot, const FkSlot *end, FkRestorer *restorer)
{
  for (; slot != end; slot = slot->next) {
    if (restorer != NULL)
      fk_restorer_take_first (restorer);
    fk_slot_tick (world, plots, slot);
  }
}

void
fk_slots_list (FkSlot *slot, FkPlots *plots)
{
  for (; slot != NULL; slot = slot->next)
    fk_drawable_list (&slot->actor.drawable, plots, slot->object.x - plots->camera_x,
                      slot->object.y - plots->camera_y, &slot->uncovered);
}
