/* What the hero and the fighting tell the game's flow and its rules. */
#pragma once

#include "engine/firkin.h"

/* It could be hurt, so it loses this much energy. */
void fk_on_hero_hurt (FkWorld *world, int damage);
/* It has been crushed, has crashed or has left the map. */
void fk_on_hero_killed (FkWorld *world);

/* These two come just before the object ends. */
void fk_on_collected (FkWorld *world, FkObject *object, int score);
void fk_on_destroyed (FkWorld *world, FkObject *object, int score);

/* A shot of the hero's overlaps it. Returns true to stop the shot, which an enemy or a target does anyway. */
bool fk_on_object_shot (FkWorld *world, FkObject *object);
/* A shot of the hero's has ended in this solid cell. */
void fk_on_cell_shot (FkWorld *world, int column, int row);
void fk_on_wave_gone (FkWorld *world, FkObject *wave, bool all_destroyed);
