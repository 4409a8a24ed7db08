#include "engine/world/objects.h"

#include "engine/world/motions.h"
#include "engine/world/world.h"

void
fk_objects_start (FkObjects *objects, const FkStage *stage)
{
  objects->stage = stage;
  objects->collected = stage->setup.other + stage->plan.collected;
  __builtin_memset (objects->collected, 0, stage->plan.other_size - stage->plan.collected);
  objects->near = (FkSectors){ 0 };
  objects->overflowed = false;
  objects->running = NULL;
  objects->free = NULL;
  for (FkObject *slot = objects->slots; slot < objects->slots + FK_MAX_RUNNING; slot++) {
    slot->next = objects->free;
    objects->free = slot;
  }
}

FkObject *
fk_objects_run (FkObjects *objects, const FkPackObject *home, uint32_t index)
{
  FkObject **link = &objects->running;
  while (*link != NULL && (*link)->index < index)
    link = &(*link)->next;
  if (*link != NULL && (*link)->index == index)
    return NULL;

  FkObject *object = objects->free;
  if (object == NULL) {
    objects->overflowed = true;
    return NULL;
  }
  fk_probe_count (FK_WORK_OBJECT_START, 1);
  objects->free = object->next;
  *object = (FkObject){ *link,
                        home,
                        index,
                        NULL,
                        fk_s32 (home->x),
                        fk_s32 (home->y),
                        fk_u16 (home->width),
                        fk_u16 (home->height),
                        fk_u16 (home->motion),
                        fk_u16 (home->touch) };
  fk_actor_start (&object->actor, objects->stage, &home->look);
  *link = object;
  return object;
}

void
fk_objects_collect (FkObjects *objects, FkObject *object)
{
  objects->collected[object->index / 8] |= 1 << object->index % 8;
  object->ended = true;
}

const FkBe16 *
fk_object_values (const FkObject *object)
{
  return (const FkBe16 *) FK_LEVEL_TABLE (object->actor.stage, values) + fk_u32 (object->home->first_value);
}

static bool
reaches (const FkPackObject *home, const FkSectors *area)
{
  const FkPackReach *reach = &home->reach;
  return fk_s16 (reach->left) < area->right && fk_s16 (reach->right) > area->left
         && fk_s16 (reach->top) < area->bottom && fk_s16 (reach->bottom) > area->top;
}

static bool
stands_in (const FkObject *object, const FkSectors *area)
{
  return object->x >> FK_SECTOR_SHIFT < area->right
         && (object->x + object->width) >> FK_SECTOR_SHIFT >= area->left
         && object->y >> FK_SECTOR_SHIFT < area->bottom
         && (object->y + object->height) >> FK_SECTOR_SHIFT >= area->top;
}

static void
stop_those_left_behind (FkObjects *objects, bool view_has_moved)
{
  for (FkObject **link = &objects->running; *link != NULL;) {
    FkObject *object = *link;
    bool may_be_far = object->roams ? !stands_in (object, &objects->near) : view_has_moved;
    bool is_far = may_be_far && !reaches (object->home, &objects->near);
    if (object->ended || (is_far && object->motion != FK_MOTION_HERO)) {
      *link = object->next;
      object->next = objects->free;
      objects->free = object;
    } else {
      link = &object->next;
    }
  }
}

static void
start_object (FkWorld *world, uint32_t index, const FkSectors *was_near)
{
  FkObjects *objects = &world->objects;
  const FkPackObject *home = (const FkPackObject *) FK_LEVEL_TABLE (objects->stage, objects) + index;
  if (reaches (home, was_near) || objects->collected[index / 8] >> index % 8 & 1)
    return;

  FkBehaviour own = world->behaviour_of != NULL ? world->behaviour_of (fk_u16 (home->type)) : NULL;
  if (own == NULL && fk_u16 (home->look.sprite) == FK_NONE && fk_u16 (home->touch) == FK_TOUCH_NOTHING)
    return;

  FkObject *object = fk_objects_run (objects, home, index);
  if (object != NULL && own != NULL)
    object->behave = own;
  else if (object != NULL)
    fk_motion_start (object);
}

static void
start_those_come_near (FkWorld *world, const FkSectors *was_near)
{
  const FkStage *stage = world->objects.stage;
  const FkSectors *near = &world->objects.near;
  const FkBe32 *listed = FK_LEVEL_TABLE (stage, sector_objects);
  uint16_t n_columns = fk_u16 (stage->level->sector_columns);
  const FkBe32 *firsts =
      (const FkBe32 *) FK_LEVEL_TABLE (stage, sectors) + fk_multiply ((uint16_t) near->top, n_columns);

  for (int row = near->top; row < near->bottom; row++, firsts += n_columns) {
    bool is_old_row = row >= was_near->top && row < was_near->bottom;
    for (int column = near->left; column < near->right; column++) {
      if (is_old_row && column >= was_near->left && column < was_near->right) {
        column = was_near->right - 1;
        continue;
      }
      fk_probe_count (FK_WORK_SECTOR, 1);
      for (uint32_t i = fk_u32 (firsts[column]); i < fk_u32 (firsts[column + 1]); i++)
        start_object (world, fk_u32 (listed[i]), was_near);
    }
  }
}

FK_INLINE int16_t
first_sector (int position)
{
  return (int16_t) (fk_max (position - FK_NEAR_MARGIN, 0) >> FK_SECTOR_SHIFT);
}

FK_INLINE int16_t
end_sector (int position, FkBe16 count)
{
  return (int16_t) fk_min (((position + FK_NEAR_MARGIN - 1) >> FK_SECTOR_SHIFT) + 1, fk_u16 (count));
}

void
fk_objects_survey (FkWorld *world, int x, int y)
{
  FkObjects *objects = &world->objects;
  const FkPackLevel *level = objects->stage->level;
  if (fk_u32 (level->objects.count) == 0)
    return;
  fk_probe_count (FK_WORK_SURVEY, 1);

  FkSectors was = objects->near;
  FkSectors near = { first_sector (x), first_sector (y),
                     end_sector (x + fk_u16 (level->view_width), level->sector_columns),
                     end_sector (y + fk_u16 (level->view_height), level->sector_rows) };
  bool has_moved =
      near.left != was.left || near.top != was.top || near.right != was.right || near.bottom != was.bottom;

  objects->near = near;
  stop_those_left_behind (objects, has_moved);
  if (has_moved)
    start_those_come_near (world, &was);
}
