#include "engine/world/world.h"

static int
hero_half_height (const FkWorld *world)
{
  return fk_u16 (world->stage->level->hero.height) / 2;
}

void
fk_world_start (FkWorld *world)
{
  const FkStage *stage = world->stage;
  world->random = (FkRandom){ 1985 };
  world->hero_plays = world->camera_follows = world->left_scenery = false;
  fk_objects_start (&world->objects, stage);
  fk_particles_start (&world->particles, world->plots);
  fk_swarms_start (&world->swarms);
  fk_hero_start (world);
  fk_camera_start (&world->camera, stage);
  fk_camera_centre_on (&world->camera, world->hero.start_x, world->hero.start_y - hero_half_height (world));
}

void
fk_world_play (FkWorld *world)
{
  if (world->hero.object == NULL)
    fk_hero_place (world, world->hero.start_x, world->hero.start_y);
  world->hero_plays = world->camera_follows = world->hero.object != NULL;
}

void
fk_world_play_from (FkWorld *world, int feet_x, int feet_y)
{
  fk_hero_place (world, feet_x, feet_y);
  fk_world_play (world);
  fk_camera_centre_on (&world->camera, feet_x, feet_y - hero_half_height (world));
}

void
fk_world_move_camera (FkWorld *world, int x, int y)
{
  world->camera_follows = false;
  fk_camera_move_to (&world->camera, x, y);
}

static void
tick_object (FkWorld *world, FkObject *object)
{
  fk_probe_count (FK_WORK_OBJECT_TICK, 1);
  if (object->frozen > 0) {
    object->frozen--;
    return;
  }
  fk_actor_tick (&object->actor);
  if (object->behave == NULL)
    return;
  fk_probe_count (FK_WORK_BEHAVIOUR, 1);
  object->behave (world, object);
  if (object->age < UINT16_MAX)
    object->age++;
}

void
fk_world_tick (FkWorld *world, unsigned joy)
{
  for (FkObject *object = world->objects.running; object != NULL; object = object->next)
    tick_object (world, object);
  fk_particles_tick (&world->particles, &world->stage->ground);
  fk_swarms_tick (&world->swarms);

  if (world->hero_plays)
    fk_hero_tick (world, joy);
  if (world->camera_follows)
    fk_camera_follow (&world->camera, world->hero.runner.body.x,
                      world->hero.runner.body.y - hero_half_height (world));
}

static void
draw_object (const FkWorld *world, FkObject *object, FkPlots *plots)
{
  FkFigure *figure = &object->actor.figure;
  uint16_t own = figure->plotter;
  if (object->frozen > 0)
    figure->plotter = FK_PLOTTER_ICE;
  /* Only the packer knows what may go unrestored, so forced scenery is drawn as normal. */
  if ((int32_t) object->index == world->forced_object)
    figure->plotter = world->forced_plotter != FK_PLOTTER_SCENERY ? world->forced_plotter : FK_PLOTTER_NORMAL;
  fk_actor_draw (&object->actor, plots, object->x, object->y);
  figure->plotter = own;
}

void
fk_world_draw (FkWorld *world)
{
  FkPlots *plots = world->plots;
  for (FkObject *object = world->objects.running; object != NULL; object = object->next)
    if (object->motion != FK_MOTION_EMITTER)
      draw_object (world, object, plots);
  fk_hero_draw_shot (&world->hero, plots);
  fk_particles_draw (&world->particles, plots);
  fk_swarms_draw (&world->swarms, plots);
}

bool
fk_world_take_overflow (FkWorld *world)
{
  bool overflowed = world->objects.overflowed || world->particles.overflowed || world->swarms.overflowed;
  world->objects.overflowed = world->particles.overflowed = world->swarms.overflowed = false;
  return overflowed;
}
