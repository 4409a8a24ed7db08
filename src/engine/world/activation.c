#include "engine/world/activation.h"

#include "engine/world/world.h"

FK_INLINE bool
reaches (const FkPackObject *home, const FkSectors *area)
{
  const FkPackReach *reach = &home->reach;
  return fk_s16 (reach->left) < area->right && fk_s16 (reach->right) > area->left
         && fk_s16 (reach->top) < area->bottom && fk_s16 (reach->bottom) > area->top;
}

FK_INLINE bool
stands_in (const FkObject *object, const FkSectors *area)
{
  return object->x >> FK_SECTOR_SHIFT < area->right
         && (object->x + object->width) >> FK_SECTOR_SHIFT >= area->left
         && object->y >> FK_SECTOR_SHIFT < area->bottom
         && (object->y + object->height) >> FK_SECTOR_SHIFT >= area->top;
}

static FK_COLD void
stop_those_left_behind (FkWorld *world, bool view_has_moved)
{
  const FkSectors near = world->near;
  bool some_are_away = false;
  for (FkSlot *slot = world->objects.first; slot != NULL; slot = slot->next) {
    FkObject *object = &slot->object;
    fk_probe_count (FK_WORK_OBJECT_VISIT, 1 + view_has_moved);
    if (view_has_moved || slot->is_away)
      slot->is_away = object->index == FK_NOT_PLACED || !reaches (object->home, &near);
    if (!slot->is_away || object->stays)
      continue;
    fk_probe_count (FK_WORK_OBJECT_VISIT, 3);
    if (object->roams && stands_in (object, &near))
      some_are_away = true;
    else
      fk_object_end (object);
  }
  world->objects.some_are_away = some_are_away;
}

static void
start_object (FkWorld *world, uint32_t index, const FkSectors *was_near)
{
  const FkPackObject *home = fk_world_placement (world, index);
  fk_probe_count (FK_WORK_OBJECT_VISIT, 3);
  if (reaches (home, was_near) || world->objects.collected[index / 8] >> index % 8 & 1)
    return;
  if (fk_u16 (home->look.sprite) != FK_NONE || fk_u16 (home->touch) != FK_TOUCH_NOTHING
      || fk_u16 (home->look.flags) & FK_LOOK_RUNS || fk_world_has_areas (world)
      || fk_world_behaviour_of (world, fk_u16 (home->type)) != NULL)
    fk_objects_place (world, home, (int32_t) index);
}

static FK_COLD void
start_those_come_near (FkWorld *world, const FkSectors *was_near)
{
  const FkStage *stage = world->stage;
  const FkBe32 *listed = FK_LEVEL_TABLE (stage, sector_objects);
  uint16_t n_columns = fk_u16 (stage->level->sector_columns);
  int left = fk_max (world->near.left, 0);
  int top = fk_max (world->near.top, 0);
  int right = fk_min (world->near.right, n_columns);
  int bottom = fk_min (world->near.bottom, fk_u16 (stage->level->sector_rows));
  const FkBe32 *firsts =
      (const FkBe32 *) FK_LEVEL_TABLE (stage, sectors) + fk_multiply ((uint16_t) top, n_columns);

  for (int row = top; row < bottom; row++, firsts += n_columns) {
    bool is_old_row = row >= was_near->top && row < was_near->bottom;
    for (int column = left; column < right; column++) {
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
first_sector (int camera)
{
  return (int16_t) ((int16_t) (camera - FK_NEAR_MARGIN) >> FK_SECTOR_SHIFT);
}

FK_INLINE int16_t
end_sector (int camera, uint16_t view_size)
{
  return (int16_t) (((uint16_t) (camera + view_size + FK_NEAR_MARGIN - 1) >> FK_SECTOR_SHIFT) + 1);
}

FK_INLINE bool
contains (const FkSectors *outer, const FkSectors *inner)
{
  return outer->left <= inner->left && outer->top <= inner->top && outer->right >= inner->right
         && outer->bottom >= inner->bottom;
}

void
fk_activation_update (FkWorld *world)
{
  const FkCamera *camera = &world->camera;
  FkSectors was = world->near;
  FkSectors near = { .left = first_sector (camera->x),
                     .top = first_sector (camera->y),
                     .right = end_sector (camera->x, camera->view_width),
                     .bottom = end_sector (camera->y, camera->view_height) };
  bool has_moved =
      near.left != was.left || near.top != was.top || near.right != was.right || near.bottom != was.bottom;

  if (has_moved) {
    fk_probe_count (FK_WORK_SURVEY, 1);
    world->near = near;
  }
  if (world->objects.some_are_away || (has_moved && !contains (&near, &was)))
    stop_those_left_behind (world, has_moved);
  if (world->objects.some_have_ended) {
    fk_touches_drop_ended (world);
    fk_objects_sweep (&world->objects);
  }
  if (has_moved && !contains (&was, &near))
    start_those_come_near (world, &was);
}

bool
fk_placement_is_collected (const FkWorld *world, int32_t index)
{
  uint32_t number = (uint32_t) index;
  return fk_placement (world, index) != NULL && world->objects.collected[number / 8] >> number % 8 & 1;
}

FK_RARE void
fk_placement_set_collected (FkWorld *world, int32_t index, bool is_collected)
{
  const FkPackObject *home = fk_placement (world, index);
  uint32_t number = (uint32_t) index;
  if (home == NULL || is_collected == fk_placement_is_collected (world, index))
    return;
  world->objects.collected[number / 8] ^= 1 << number % 8;
  FkObject *object = fk_object_find (world, index);
  if (is_collected && object != NULL)
    fk_object_end (object);
  else if (!is_collected && reaches (home, &world->near))
    fk_objects_place (world, home, index);
}
