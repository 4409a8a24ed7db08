#include "engine/world/world.h"

#include "engine/world/loops.h"

enum { FIRST_RANDOM = 1985 };

void
fk_cell_area_add (FkCellArea *area, int column, int row)
{
  if (fk_cell_area_is_empty (area)) {
    area->left = area->right = column;
    area->top = area->bottom = row;
  }
  area->left = fk_min (area->left, column);
  area->top = fk_min (area->top, row);
  area->right = fk_max (area->right, column + 1);
  area->bottom = fk_max (area->bottom, row + 1);
}

FkObject *
fk_hero (FkWorld *world)
{
  return world->objects.hero != NULL ? &world->objects.hero->object : NULL;
}

FkPosition
fk_hero_start (const FkWorld *world)
{
  return world->hero_start;
}

FkObject *
fk_hero_add (FkWorld *world)
{
  const FkPackObject *home = &world->stage->level->hero;
  if (world->objects.hero == NULL)
    fk_objects_place_hero (world, world->hero_start.x - fk_u16 (home->width) / 2,
                           world->hero_start.y - fk_u16 (home->height));
  return fk_hero (world);
}

void
fk_world_start (FkWorld *world, const FkPosition *feet)
{
  const FkStage *stage = world->stage;
  const FkPackObject *hero = &stage->level->hero;
  world->random = (FkRandom){ FIRST_RANDOM };
  world->near = FK_NO_SECTORS;
  world->is_played = world->overflowed = false;
  world->changed.right = world->changed.left;
  world->uncovered.right = world->uncovered.left;
  world->hero_start = feet != NULL ? *feet
                                   : (FkPosition){ fk_s32 (hero->x) + fk_u16 (hero->width) / 2,
                                                   fk_s32 (hero->y) + fk_u16 (hero->height) };
  fk_objects_start (&world->objects, stage);
  fk_touches_start (&world->touches);
  fk_particles_start (&world->particles);
  fk_camera_start (&world->camera, stage);
  fk_camera_centre_on (&world->camera, world->hero_start.x, world->hero_start.y - fk_u16 (hero->height) / 2);
  world->camera.first = fk_camera_position (world);

  if (fk_stage_has (stage, FK_LEVEL_HERO_PLACED) || (feet != NULL && !fk_stage_has (stage, FK_LEVEL_NO_HERO)))
    world->camera.followed = fk_object_ref (fk_hero_add (world));
  if (world->game->start_level != NULL)
    world->game->start_level (world);
}

void
fk_world_request_play (FkWorld *world)
{
  world->is_played = true;
  if (world->game->play_requested != NULL)
    world->game->play_requested (world);
}

void
fk_world_force_plotter (FkWorld *world, int32_t placement, FkPlotter plotter)
{
  FkObject *freed = world->forced_object >= 0 ? fk_object_find (world, world->forced_object) : NULL;
  FkObject *forced = placement >= 0 ? fk_object_find (world, placement) : NULL;
  world->forced_object = placement;
  world->forced_plotter = (uint16_t) plotter;
  if (freed != NULL)
    fk_slot_show_plotter (fk_slot_of (freed), fk_slot_of (freed)->plotter);
  if (forced != NULL)
    fk_slot_show_plotter (fk_slot_of (forced), fk_slot_of (forced)->plotter);
}

/* A body knows of no ground but its own column's. */
static FK_COLD void
tell_of_changed_ground (FkWorld *world)
{
  int left = (world->changed.left - 1) * FK_TILE_SIZE;
  int right = (world->changed.right + 1) * FK_TILE_SIZE;
  world->changed.right = world->changed.left;
  for (FkSlot *slot = world->objects.first; slot != NULL; slot = slot->next) {
    fk_probe_count (FK_WORK_OBJECT_VISIT, 1);
    if (slot->object.x < right && slot->object.x + slot->object.width >= left && slot->motion != NULL
        && slot->motion->check_ground != NULL)
      slot->motion->check_ground (&slot->object);
  }
}

void
fk_world_tick (FkWorld *world)
{
  FkTouches *touches = &world->touches;
  fk_probe_count (FK_WORK_WORLD_TICK, 1);
  if (!fk_cell_area_is_empty (&world->changed))
    tell_of_changed_ground (world);
  fk_world_update_lists (world);
  for (FkSlot *carrier = touches->carriers; carrier != NULL; carrier = carrier->next_carrier)
    carrier->last_y = (int16_t) carrier->object.y;

  if (world->camera.scroll.is_constant)
    fk_camera_advance (&world->camera);
  fk_objects_tick (world);
  if (world->particles.first != NULL)
    fk_particles_tick (&world->particles, &world->stage->ground);
  if (world->game->tick != NULL)
    world->game->tick (world);
  fk_world_update_lists (world);
  if (touches->watchers != NULL || touches->contacts_end != touches->contacts)
    fk_touches_report (world);

  if (world->camera.followed != 0) {
    const FkObject *followed = fk_object_get (world, world->camera.followed);
    if (followed != NULL)
      fk_camera_track (&world->camera, followed);
    else
      world->camera.followed = 0;
  }
}

void
fk_world_list (FkWorld *world)
{
  if (world->objects.first != NULL)
    fk_slots_list (world->objects.first, world->plots);
  if (world->particles.first != NULL)
    fk_particles_list (&world->particles, world->plots);
}

const FkGame *
fk_game (const FkWorld *world)
{
  return world->game;
}

uint32_t
fk_ticks (const FkWorld *world)
{
  return world->ticks;
}

int
fk_random (FkWorld *world, uint16_t range)
{
  return fk_random_next (&world->random, range);
}
