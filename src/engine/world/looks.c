/* How a game changes the way that an object is drawn. */
#include "engine/world/world.h"

void
fk_slot_show_plotter (FkSlot *slot, uint16_t plotter)
{
  FkWorld *world = slot->world;
  if (slot->object.index == world->forced_object)
    plotter = fk_plotter_for_game (world->forced_plotter);
  if (plotter == slot->actor.drawable.plotter)
    return;
  slot->actor.drawable.plotter = plotter;
  fk_drawable_update (&slot->actor.drawable, world->plots);
}

static FK_COLD void
uncover (FkSlot *slot)
{
  const FkDrawable *drawable = &slot->actor.drawable;
  const FkImage *image = drawable->image;
  for (uint16_t left = drawable->n_images; left > 0; left--, image += 2) {
    int x = slot->object.x + image->x;
    int y = slot->object.y + image->y;
    fk_cell_area_add (&slot->world->uncovered, x >> 4, y >> 4);
    fk_cell_area_add (&slot->world->uncovered, (x >> 4) + image->words - 1, (y + image->rows - 1) >> 4);
  }
  slot->plotter = FK_PLOTTER_NORMAL;
  if (slot->frozen == 0)
    fk_slot_show_plotter (slot, FK_PLOTTER_NORMAL);
}

void
fk_slot_leave_scenery (FkSlot *slot)
{
  if (slot->plotter == FK_PLOTTER_SCENERY)
    uncover (slot);
}

/* The actor of an object that is about to look different. */
FK_INLINE FkActor *
changing (FkObject *object)
{
  fk_slot_leave_scenery (fk_slot_of (object));
  return &fk_slot_of (object)->actor;
}

FK_INLINE FkPlots *
plots_of (const FkObject *object)
{
  return fk_slot_of (object)->world->plots;
}

void
fk_object_play (FkObject *object, uint16_t cycle)
{
  fk_actor_play (changing (object), plots_of (object), cycle);
}

void
fk_object_show_frame (FkObject *object, uint16_t frame)
{
  fk_actor_show_frame (changing (object), plots_of (object), frame);
}

bool
fk_object_take_pose (FkObject *object, FkPose pose)
{
  return (unsigned) pose < FK_N_POSES && fk_actor_take_pose (changing (object), plots_of (object), pose);
}

void
fk_object_hold_cycle (FkObject *object)
{
  FkActor *actor = &fk_slot_of (object)->actor;
  if (actor->ticks_left == 1)
    actor->ticks_left++;
}

bool
fk_object_cycle_ends (const FkObject *object)
{
  const FkActor *actor = &fk_slot_of (object)->actor;
  return actor->cycle == NULL || (actor->ticks_left == 1 && actor->step + 1 == fk_u16 (actor->cycle->length));
}

void
fk_object_face (FkObject *object, int x, int y)
{
  fk_actor_face (changing (object), plots_of (object), x, y);
}

FkPosition
fk_object_facing (const FkObject *object)
{
  static const int8_t across[FK_N_FACINGS] = { 0, 1, 1, 1, 0, -1, -1, -1 };
  static const int8_t down[FK_N_FACINGS] = { -1, -1, 0, 1, 1, 1, 0, -1 };
  const FkActor *actor = &fk_slot_of (object)->actor;
  int mirror = actor->drawable.flags & FK_LOOK_MIRRORED ? -1 : 1;
  if (!fk_actor_turns (actor))
    return (FkPosition){ mirror, 0 };
  return (FkPosition){ mirror < 0 ? -across[actor->heading] : across[actor->heading], down[actor->heading] };
}

bool
fk_object_has_eight_ways (const FkObject *object)
{
  return fk_actor_turns (&fk_slot_of (object)->actor);
}

void
fk_object_set_plotter (FkObject *object, FkPlotter plotter)
{
  FkSlot *slot = fk_slot_of (object);
  fk_slot_leave_scenery (slot);
  slot->plotter = fk_plotter_for_game (plotter);
  if (slot->frozen == 0)
    fk_slot_show_plotter (slot, slot->plotter);
}

void
fk_object_set_priority (FkObject *object, uint16_t priority)
{
  FkDrawable *drawable = &changing (object)->drawable;
  drawable->priority = (uint16_t) fk_min (priority, FK_PRIORITIES - 1);
  fk_drawable_update (drawable, plots_of (object));
}

static void
set_flag (FkObject *object, uint16_t flag, bool is_set)
{
  FkDrawable *drawable = &changing (object)->drawable;
  uint16_t flags = is_set ? drawable->flags | flag : drawable->flags & ~flag;
  if (flags == drawable->flags)
    return;
  drawable->flags = flags;
  fk_drawable_update (drawable, plots_of (object));
}

void
fk_object_set_shadow (FkObject *object, bool casts_shadow)
{
  set_flag (object, FK_LOOK_SHADOW, casts_shadow);
}

void
fk_object_set_visible (FkObject *object, bool is_visible)
{
  set_flag (object, FK_LOOK_HIDDEN, !is_visible || fk_slot_has_ended (fk_slot_of (object)));
}

void
fk_object_set_box (FkObject *object, int left, int top, uint16_t width, uint16_t height)
{
  FkDrawable *drawable = &changing (object)->drawable;
  int x = object->x + drawable->x + left;
  int y = object->y + drawable->y + top;
  drawable->x = (int16_t) -left;
  drawable->y = (int16_t) -top;
  fk_drawable_update_frame (drawable, plots_of (object));
  object->width = width;
  object->height = height;
  fk_object_move_to (object, x, y);
}
