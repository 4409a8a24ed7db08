/* The hero of a play-test: a runner that also rides platforms, collects, gets hurt and fires. */
#pragma once

#include "engine/world/objects.h"
#include "engine/world/runner.h"

enum { FK_FULL_ENERGY = 8 };

typedef struct {
  FkObject *object; /* NULL until an unplaced hero is first played */
  FkRunner runner;
  FkGait gait;
  int start_x, start_y; /* of its feet */
  int16_t facing;
  uint16_t hurt; /* flashes, and cannot be hurt again, for this many ticks more */
  uint16_t energy;
  uint16_t score;
  const FkObject *platform; /* that it rides */
  uint32_t platform_index;

  FkObject shot;
  int16_t shot_direction;
  uint16_t shot_life; /* 0 when there is none */
} FkHero;

/* A placed hero appears at once. */
void fk_hero_start (FkWorld *world);
/* Brings it in, or back, with its feet here. */
void fk_hero_place (FkWorld *world, int x, int y);
void fk_hero_tick (FkWorld *world, unsigned joy);
void fk_hero_draw_shot (FkHero *hero, FkPlots *plots);
