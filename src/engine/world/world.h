/* Everything in a level that moves, and the camera on it. It draws nothing itself: it lists plots. */
#pragma once

#include "engine/world/camera.h"
#include "engine/world/hero.h"
#include "engine/world/particles.h"
#include "engine/world/swarm.h"

struct FkWorld {
  const FkStage *stage;
  FkPlots *plots;
  /* A game's own behaviour for an object type, or NULL for the object's motion. May itself be NULL. */
  FkBehaviour (*behaviour_of) (uint16_t type);

  FkCamera camera;
  FkRandom random;
  bool hero_plays;
  bool camera_follows;
  bool left_scenery;     /* an object that is not restored has gone; whoever refreshes the screen clears it */
  int32_t forced_object; /* a placement that is drawn with `forced_plotter`, or -1 */
  uint16_t forced_plotter;

  FkHero hero;
  FkObjects objects;
  FkParticles particles;
  FkSwarms swarms;
};

/* `stage` and `plots` are set. It starts with the camera on the hero. */
void fk_world_start (FkWorld *world);
/* From now on the hero moves, and the camera follows it. */
void fk_world_play (FkWorld *world);
void fk_world_play_from (FkWorld *world, int feet_x, int feet_y);
/* The camera stops following. */
void fk_world_move_camera (FkWorld *world, int x, int y);

void fk_world_tick (FkWorld *world, unsigned joy);
void fk_world_draw (FkWorld *world);
/* Whether something has found no slot since the last call. */
bool fk_world_take_overflow (FkWorld *world);
