/* The choices that a designer makes and the engine acts on.
 * Packs store these numbers, so a new one goes at the end. */
#pragma once

#include "engine/target.h"

#define FK_TILE_SIZE 16
#define FK_PRIORITIES 16

/* A cast shadow is a shadow plot this far right and down, made just before its object's own. */
#define FK_SHADOW_OFFSET(priority) (1 + (priority) / 2)

enum {
  FK_PANEL_GAP = 3, /* black lines between an Amiga's panel and its playfield */
  FK_MAX_RIPPLE = 7,
  FK_RIPPLE_STEPS = 64, /* in one period of the water's sine */
  FK_TINTS_IN_LINE = 4, /* palette entries that take the water's tint on each of its first lines */
  FK_SPRITE_PLANES = 4, /* of two attached hardware sprites */
  FK_FIRST_SPRITE_COLOUR = 17,
  FK_LAST_SPRITE_COLOUR = 31,
  FK_HALF_BRITE = 32, /* the bit of an index that halves its colour */
  FK_HALF_BRITE_PLANES = 6,
};

/* What becomes of a pixel under the object's mask, with P planes. */
typedef enum {
  FK_PLOTTER_NORMAL,         /* the object's colour c */
  FK_PLOTTER_WHITE,          /* 2^P - 1 */
  FK_PLOTTER_ICE,            /* c | (2^P - 4) */
  FK_PLOTTER_SHADOW,         /* the background without its lowest bit */
  FK_PLOTTER_FLICKER_SHADOW, /* 0, on even frames only */
  FK_PLOTTER_SCENERY,        /* as normal; an opaque, still, aligned object is not restored */
  FK_PLOTTER_SPOT,           /* as normal, for the frame's first opaque pixel alone */
  FK_PLOTTER_SPOT_SHADOW,    /* as shadow, for that pixel alone */
  FK_N_PLOTTERS
} FkPlotter;

/* Each has a descriptor, fk_motion_NAME, and files spell it so. */
/* clang-format off */
#define FK_EACH_MOTION(MOTION) \
  MOTION (STILL, still) MOTION (WALKER, walker) MOTION (FLYER, flyer) MOTION (PLATFORM, platform) \
  MOTION (EMITTER, emitter) MOTION (HERO, hero) MOTION (TOP_DOWN, top_down) MOTION (SHIP, ship) \
  MOTION (TURRET, turret) MOTION (CHASER, chaser) MOTION (SHOT, shot) MOTION (WAVE, wave)
/* clang-format on */

#define FK_MOTION_NUMBER(NAME, name) FK_MOTION_##NAME,
typedef enum { FK_EACH_MOTION (FK_MOTION_NUMBER) FK_N_MOTIONS } FkMotion;
#undef FK_MOTION_NUMBER

enum { FK_MOTION_VALUES = 4 };

/* A parameter of the kind "fraction" counts in parts of this. */
enum { FK_FRACTION_ONE = 256 };

/* Where the values are that only a game reads. */
enum { FK_HERO_SPEED, FK_HERO_ACCELERATION, FK_HERO_WEAPON, FK_SHIP_WALLS, FK_JUMPER_WEAPON = 3 };
enum { FK_TURRET_RANGE };

typedef enum { FK_WEAPON_FREEZING, FK_WEAPON_PLAIN, FK_WEAPON_NONE, FK_N_WEAPONS } FkWeapon;

/* Where an enemy fires. */
typedef enum {
  FK_AIM_HERO,
  FK_AIM_AHEAD,
  FK_AIM_UP,
  FK_AIM_DOWN,
  FK_AIM_LEFT,
  FK_AIM_RIGHT,
  FK_N_AIMS
} FkAim;

typedef enum { FK_WAVE_AT_EDGE, FK_WAVE_CENTRED, FK_WAVE_BY_RULE, FK_N_WAVE_STARTS } FkWaveStart;

enum {
  FK_WAVE_MARGIN = 16, /* a wave starts this far outside the view */
  FK_MAX_WAVE_COUNT = 32,
  FK_MAX_CAMERA_SPEED = 256,
  FK_USUAL_SCORE = 10,
  FK_USUAL_DAMAGE = 1,
};

/* What an object is to the hero who touches it. */
typedef enum { FK_TOUCH_NOTHING, FK_TOUCH_ENEMY, FK_TOUCH_COLLECT, FK_N_TOUCHES } FkTouch;

typedef enum { FK_CAMERA_CENTRED, FK_CAMERA_BOX, FK_CAMERA_CONSTANT, FK_N_CAMERA_MODES } FkCameraMode;

typedef enum { FK_WEATHER_RAIN, FK_WEATHER_SNOW, FK_WEATHER_SPARKS, FK_N_WEATHERS } FkWeather;

typedef enum { FK_JOY_LEFT = 1, FK_JOY_RIGHT = 2, FK_JOY_UP = 4, FK_JOY_DOWN = 8, FK_JOY_FIRE = 16 } FkJoy;

/* The parts of a frame's work, in the order in which they run. */
typedef enum {
  FK_PHASE_OBJECTS,
  FK_PHASE_SCROLL,
  FK_PHASE_ANIMATION,
  FK_PHASE_RESTORATION,
  FK_PHASE_PLOTTING,
  FK_N_PHASES
} FkPhase;

/* As 0xRGB, in levels that every target has. */
static inline unsigned
fk_phase_colour (FkPhase phase)
{
  static const unsigned short colours[FK_N_PHASES] = { 0x060, 0x600, 0x660, 0x066, 0x006 };
  return colours[phase];
}
