/* The engine, as a game sees it. This is the only header that a game includes, and docs/engine-kit.md is
 * its manual. A game is a few callbacks, so the same source runs on the machines and in the preview.
 *
 * Positions are in map pixels unless a call says otherwise. A tick is 1/50 s. */
#pragma once

#include "engine/game-format.h"
#include "engine/host.h"
#include "engine/input.h"
#include "engine/storage.h"
#include "engine/surface.h"

typedef struct FkEngine FkEngine;
typedef struct FkWorld FkWorld;
typedef struct FkObject FkObject;

typedef struct {
  int x, y;
} FkPosition;

/*
 * The game
 */

/* One tick of an object's life. */
typedef void (*FkBehaviour) (FkWorld *world, FkObject *object);

/* What a game with its own control may ask of the standard game. */
enum {
  FK_ASK_VIEWER = 1, /* the viewer's keys, and scrolling by mouse and joystick */
  FK_ASK_HERO = 2,   /* the hero, or a stand-in for it, with the enemies' guns and the score */
};

/* Any callback may be NULL. A game has its own control if it has `tick`, or a behaviour for the hero.
 * One without gets the whole standard game, unless it asks for a part. */
typedef struct {
  /* A type's behaviour, in place of its motion, or NULL to keep the motion. */
  FkBehaviour (*behaviour_of) (uint16_t type);
  void (*before_frame) (FkEngine *engine);

  void (*start_level) (FkWorld *world);
  /* For each object that comes near or is spawned, before its first tick. */
  void (*start_object) (FkWorld *world, FkObject *object);
  /* After the objects' behaviours, and before their touches. */
  void (*tick) (FkWorld *world);

  /* In each tick in which `object` overlaps one of a group that it watches. */
  void (*touched) (FkWorld *world, FkObject *object, FkObject *other);
  /* Once each, where the other is in FK_GROUP_AREA. Areas run only in a game that has one of these. */
  void (*entered) (FkWorld *world, FkObject *object, FkObject *area);
  void (*left) (FkWorld *world, FkObject *object, FkObject *area);

  /* A replay's `joy` or `start`, or the editor's play-test, wants the hero to be played. */
  void (*play_requested) (FkWorld *world);
  unsigned asks; /* FK_ASK_ bits */

  /* A shot has met solid ground in this cell, and is about to end. */
  void (*shot_stopped) (FkWorld *world, FkObject *shot, int column, int row);
  /* A wave's last member has ended. `n_escaped` of them got to the end of the path. */
  void (*wave_gone) (FkWorld *world, FkObject *wave, int n_escaped);
} FkGame;

/* Takes the machine over, and plays until the game quits. Returns the program's exit status. */
int fk_player_run (const FkGame *game);
/* The same, with nothing of the standard game linked in. */
int fk_run (const FkGame *game);
void fk_quit (FkWorld *world);

FkWorld *fk_engine_world (FkEngine *engine);
/* The one that was passed to fk_run(). */
const FkGame *fk_game (const FkWorld *world);
/* Since the program started. */
uint32_t fk_ticks (const FkWorld *world);
/* From 0 to `range` - 1. The sequence starts again with each level, so that a replay repeats. */
int fk_random (FkWorld *world, uint16_t range);

/*
 * Levels
 */

typedef struct {
  uint16_t number, n_levels;
  uint16_t columns, rows;
  uint16_t view_width, view_height;
  uint16_t hero_type; /* FK_NONE for the stand-in */
  uint32_t n_placements;
  uint16_t flags; /* FK_LEVEL_ bits */
} FkLevelInfo;

FkLevelInfo fk_level_info (const FkWorld *world);
/* After this frame, or after fading out if the level fades. Meanwhile the game is not called. */
void fk_go_to_level (FkWorld *world, uint16_t level);
/* The one in which the program starts. */
uint16_t fk_first_level (const FkWorld *world);

/* The level's counters, rules and texts, or NULL. A table of that record may be written to. */
const FkPackGame *fk_level_game (const FkWorld *world);
void *fk_level_table (const FkWorld *world, const FkPackTable *table);
/* By the number that those tables or a text parameter have for it; "" if there is none such. */
const char *fk_level_text (const FkWorld *world, uint32_t text);

/* The level's hero, which runs wherever the view is. NULL if it is not placed and has not been added. */
FkObject *fk_hero (FkWorld *world);
/* Brings in the project's first hero type, or else a stand-in, at the level's start. */
FkObject *fk_hero_add (FkWorld *world);
/* Where its feet start. */
FkPosition fk_hero_start (const FkWorld *world);

/*
 * Counters, by their COUNTER_ or FK_COUNTER_ symbols. Each stays from 0 to its most.
 */

int32_t fk_counter (const FkWorld *world, uint16_t counter);
void fk_counter_set (FkWorld *world, uint16_t counter, int32_t value);
void fk_counter_add (FkWorld *world, uint16_t counter, int32_t amount);
/* What it starts with. */
int32_t fk_counter_start (const FkWorld *world, uint16_t counter);
/* Starts them all again, as for a new game. */
void fk_counters_reset (FkWorld *world);
/* A bit for each that has changed since the last call. A new level counts as a change of all. */
uint32_t fk_counters_take_changes (FkWorld *world);
/* Shows those of these bits that the designer has put in the score line. */
void fk_counters_show (FkWorld *world, uint32_t changed);

/* A replay then ends with "won=1". */
void fk_note_win (FkWorld *world);

/*
 * Input. What is pressed, released or moved counts for one tick.
 */

typedef struct {
  int16_t x, y;                     /* each -1, 0 or 1 */
  uint16_t held, pressed, released; /* FkJoy bits */
} FkInput;

typedef struct {
  int16_t x, y;                     /* how far it has moved */
  uint16_t held, pressed, released; /* FkMouseButton bits */
} FkMouse;

FkInput fk_input (const FkWorld *world);
uint16_t fk_input_held (const FkWorld *world); /* the same as its `held`, in less time */
FkInput fk_second_input (const FkWorld *world);
FkMouse fk_mouse (const FkWorld *world);
bool fk_key_is_held (const FkWorld *world, FkKey key);
bool fk_key_is_pressed (const FkWorld *world, FkKey key);
/* The key that has just been pressed, or FK_KEY_NONE. */
FkKey fk_key (const FkWorld *world);

/*
 * Objects
 */

enum { FK_MAX_RUNNING = 128, FK_NOT_PLACED = -1 };

struct FkObject {
  int x, y; /* the top left of its box */
  uint16_t width, height;
  uint16_t type;            /* FK_NONE for the stand-in hero and for a copy */
  uint16_t age;             /* in ticks; it stops at its largest value */
  int32_t index;            /* among the level's placements, or FK_NOT_PLACED */
  const FkPackObject *home; /* its placement or, if it has none, its type's defaults */
  bool roams;               /* it runs while it is near the view itself, and not only while its home is */
  bool stays;               /* it runs wherever it is */
  int32_t own[6];           /* the game's; zero at the start */
};

/* NULL if FK_MAX_RUNNING are running. A spawned object roams. */
FkObject *fk_object_spawn (FkWorld *world, uint16_t type, int x, int y);
/* Spawns one that only looks like this one, in the same place. */
FkObject *fk_object_copy (const FkObject *object);
/* A placed object starts again when its home next comes near. */
void fk_object_end (FkObject *object);
/* Ends it for the rest of the level. */
void fk_object_collect (FkObject *object);

/* A pointer to an object is good until the end of the frame in which the object ends. A reference is safe
 * for ever, and fits in `own`. 0 refers to nothing. */
typedef int32_t FkRef;

FkRef fk_object_ref (const FkObject *object);

/* Below FK_MAX_RUNNING, and different for each running object. */
FK_INLINE unsigned
fk_ref_number (FkRef ref)
{
  return (uint16_t) ref % FK_MAX_RUNNING;
}

/* NULL once the object has ended. */
FkObject *fk_object_get (FkWorld *world, FkRef ref);
/* The running object of a placement, such as a link leads to, or NULL. */
FkObject *fk_object_find (FkWorld *world, int32_t index);
/* The running objects, in the order of drawing within a priority. Start with NULL. */
FkObject *fk_object_next (FkWorld *world, const FkObject *after);

/* Its type's parameters, as words. */
const FkBe16 *fk_object_values (const FkObject *object);
/* One of those, by its PARAM_ symbol. */
int fk_object_value (const FkObject *object, int parameter);
/* How its type fights. */
const FkPackTraits *fk_object_traits (const FkObject *object);
/* A text parameter's, in UTF-8. It lasts as long as the level. */
const char *fk_object_text (const FkObject *object, int parameter);
/* A placement, whether it is running or not. NULL if there is none of that index. */
const FkPackObject *fk_placement (const FkWorld *world, int32_t index);
/* What objects of a type are spawned from. NULL if there is no such type. */
const FkPackObject *fk_type_defaults (const FkWorld *world, uint16_t type);
int fk_placement_value (const FkWorld *world, const FkPackObject *placement, int parameter);
/* "" if it has none. */
const char *fk_placement_name (const FkWorld *world, int32_t index);
bool fk_placement_is_collected (const FkWorld *world, int32_t index);
/* As fk_object_collect(), whether it is running or not; or takes that back, and starts it if it is near. */
void fk_placement_set_collected (FkWorld *world, int32_t index, bool is_collected);

/* In place of its motion or its behaviour. With NULL it stands still. */
void fk_object_set_behaviour (FkObject *object, FkBehaviour behaviour);
/* Likewise, but returns what it did before, which can later carry on from where it was. */
FkBehaviour fk_object_swap_behaviour (FkObject *object, FkBehaviour behaviour);
/* For this many ticks it neither moves nor animates, and is drawn with this plotter. */
void fk_object_freeze (FkObject *object, uint16_t ticks, FkPlotter plotter);
bool fk_object_is_frozen (const FkObject *object);

/*
 * How objects look
 */

/* Carries on if that cycle is playing. Both of these may take the art from another sprite. */
void fk_object_play (FkObject *object, uint16_t cycle);
void fk_object_show_frame (FkObject *object, uint16_t frame);
/* Plays the sprite's cycle for this pose. Returns false if it has none, and then shows its first frame. */
bool fk_object_take_pose (FkObject *object, FkPose pose);
/* Keeps its cycle from moving on in the next tick. */
void fk_object_hold_cycle (FkObject *object);
/* Whether this is the last tick before its cycle starts again. */
bool fk_object_cycle_ends (const FkObject *object);
/* An eight-way cycle turns towards this direction; any other is mirrored to face left. */
void fk_object_face (FkObject *object, int x, int y);
/* The way that its art faces. x and y are each -1, 0 or 1. */
FkPosition fk_object_facing (const FkObject *object);
bool fk_object_has_eight_ways (const FkObject *object);

void fk_object_set_plotter (FkObject *object, FkPlotter plotter);
void fk_object_set_priority (FkObject *object, uint16_t priority);
void fk_object_set_shadow (FkObject *object, bool casts_shadow);
void fk_object_set_visible (FkObject *object, bool is_visible);
/* Gives it a box of its own, measured from the top left of the sprite's. The art stays where it is. */
void fk_object_set_box (FkObject *object, int left, int top, uint16_t width, uint16_t height);

/*
 * Moving objects
 */

/* Puts it anywhere. Its motion, or a jump, starts afresh from there. */
void fk_object_move_to (FkObject *object, int x, int y);
/* Moves as seen from above, across and then down, as far as walls and the map's edges let it. Returns the
 * FkJoy bits of the directions in which it was stopped. */
unsigned fk_object_slide (FkObject *object, int x, int y);

/* The speed on each axis that makes this speed diagonally, rounded. */
FK_INLINE uint16_t
fk_diagonal_of (uint16_t speed)
{
  enum { HALF_ROOT_OF_TWO = 46341 };
  return (uint16_t) ((fk_multiply (speed, HALF_ROOT_OF_TWO) + 0x8000) >> 16);
}

/* In 1/256 pixel and ticks. */
typedef struct {
  int16_t speed, gravity, take_off;
  int16_t jump_height; /* in pixels: a jump rises exactly this far */
} FkGait;

typedef enum { FK_STANDING, FK_AIRBORNE, FK_CLIMBING } FkStance;

/* In the units of the hero's parameters. */
FkGait fk_gait (int speed, int gravity, int jump_height);
/* From the parameters of an object that has the hero's motion. */
FkGait fk_object_gait (const FkObject *object);
/* One tick of running, jumping, climbing and riding platforms, as if steered by these FkJoy bits. */
FkStance fk_object_run (FkObject *object, const FkGait *gait, unsigned joy);
/* Makes an object that runs jump now, wherever it is. */
void fk_object_jump (FkObject *object, const FkGait *gait);
/* What an object that runs is standing on, or 0. */
FkSurface fk_object_underfoot (const FkObject *object);
/* Moves an object that runs this far sideways, over slopes and as far as walls let it. */
void fk_object_push (FkObject *object, int x);

/* Of a shot or an object that runs, in 1/256 pixel a tick. Any other's is 0. */
FkPosition fk_object_velocity (const FkObject *object);
/* An object that is not a shot runs from then on. It keeps its speed across until it lands or meets a wall,
 * and the joystick changes that as on ice. */
void fk_object_set_velocity (FkObject *object, int x, int y);

/*
 * Shots and waves
 */

/* Gives it a shot's motion, to the right. The speed is in 1/16 pixel a tick. It flies on outside the view. */
void fk_object_make_shot (FkObject *object, int speed, uint16_t life);
bool fk_object_is_shot (const FkObject *object);
/* Turns a shot to fly in this direction, at its own speed. Other objects only face that way. */
void fk_object_aim (FkObject *object, int x, int y);

/* Sends a placement's members, wherever the view is. Returns false if it is not a wave or there is no room.
 */
bool fk_wave_start (FkWorld *world, int32_t index);
/* Ends all members, without a call of `wave_gone`, and lets the waves wait for the view again. */
void fk_waves_reset (FkWorld *world);

/*
 * Touches
 */

/* An object starts in the group that its type's touch gives it. */
enum {
  FK_GROUP_OTHER = FK_TOUCH_NOTHING,
  FK_GROUP_ENEMY = FK_TOUCH_ENEMY,
  FK_GROUP_COLLECT = FK_TOUCH_COLLECT,
  FK_GROUP_AREA, /* no sprite and no touch */
  FK_GROUP_HERO,
  FK_FIRST_OWN_GROUP,
  FK_N_GROUPS = 15,
  FK_NO_GROUP = FK_N_GROUPS,
};

#define FK_GROUP_BIT(group) (1U << (group))

void fk_object_set_group (FkObject *object, uint16_t group);
uint16_t fk_object_group (const FkObject *object);
/* The groups, as FK_GROUP_BIT()s, whose touches are reported for it. The hero starts with all. */
void fk_object_watch (FkObject *object, uint16_t groups);
/* The objects of a group, one at a time. Start with NULL. Those that end or leave it on the way still come.
 */
FkObject *fk_group_next (FkWorld *world, uint16_t group, const FkObject *after);
/* The objects of a group that it overlaps, one at a time. Start with NULL. */
FkObject *fk_object_touching (const FkObject *object, uint16_t group, const FkObject *after);

FK_INLINE FkPosition
fk_object_middle (const FkObject *object)
{
  return (FkPosition){ object->x + object->width / 2, object->y + object->height / 2 };
}

/* Whether their middles are no further apart than this, across and down. */
FK_INLINE bool
fk_objects_are_within (const FkObject *a, const FkObject *b, int range)
{
  FkPosition from = fk_object_middle (a);
  FkPosition to = fk_object_middle (b);
  return fk_abs (to.x - from.x) <= range && fk_abs (to.y - from.y) <= range;
}

FK_INLINE bool
fk_objects_touch (const FkObject *a, const FkObject *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height
         && b->y < a->y + a->height;
}

/*
 * The map
 */

/* A cell's tile code, or FK_NONE outside the map. */
uint16_t fk_map_get (const FkWorld *world, int column, int row);
/* Until the level is next entered. Returns false for a cell or a code that the level lacks. */
bool fk_map_set (FkWorld *world, int column, int row, uint16_t code);
/* At a pixel. Outside the map is empty. */
FkSurface fk_map_surface (const FkWorld *world, int x, int y);
bool fk_map_is_solid (const FkWorld *world, int x, int y);

/*
 * The camera, whose position is the map pixel at the view's top left
 */

FkPosition fk_camera_position (const FkWorld *world);
/* These two stop it from following. */
void fk_camera_move_to (FkWorld *world, int x, int y);
void fk_camera_move_by (FkWorld *world, int x, int y);
/* In the level's way, from the end of this tick. */
void fk_camera_follow (FkWorld *world, const FkObject *object);
bool fk_camera_is_following (const FkWorld *world);
/* Whether some of its box is in the view. */
bool fk_object_is_in_view (const FkObject *object);

/* While it follows an object, it keeps the view inside this area. It glides there, and back when unlocked. */
void fk_camera_lock (FkWorld *world, int x, int y, int width, int height);
void fk_camera_unlock (FkWorld *world);

typedef struct {
  int16_t speed_x, speed_y; /* in 1/16 pixel a tick */
  int16_t moved_x, moved_y; /* in pixels, at the start of this tick */
  bool pushes_x, pushes_y;  /* the hero should be kept inside the view on this axis */
  bool is_constant;
} FkScroll;

/* How the camera scrolls by itself. The pointer is good for the whole game. */
const FkScroll *fk_camera_scroll (const FkWorld *world);
/* Makes it constant. With no speed, a level that is not constant follows its object again. */
void fk_camera_set_speed (FkWorld *world, int x, int y);
/* Takes back its lock and its speed. One that pushes is centred on the object. */
void fk_camera_reset (FkWorld *world, const FkObject *object);

/*
 * The display
 */

enum { FK_FULL_BRIGHTNESS = 16 };

/* Towards a brightness from 0 to FK_FULL_BRIGHTNESS, by one step a frame. */
void fk_fade (FkWorld *world, int brightness);
int fk_brightness (const FkWorld *world);

typedef enum { FK_ON_VIEW, FK_ON_MAP, FK_ON_PANEL } FkTextPlace;

enum { FK_CHARACTER_SIZE = 8, FK_TEXT_LENGTH = 40 };

/* It stays until another text is shown at the same place, or the level ends. "" removes it. Returns false
 * if some of it found no room. */
bool fk_text_show (FkWorld *world, FkTextPlace place, int x, int y, const char *text);
/* With zeros in front, to make up at least this many digits. */
bool fk_number_show (FkWorld *world, FkTextPlace place, int x, int y, int32_t number, int digits);
void fk_text_clear (FkWorld *world, FkTextPlace place);

/* A piece of a gauge, with two, one or none of its bars lit. */
enum { FK_GAUGE_FULL = '[', FK_GAUGE_HALF = '\\', FK_GAUGE_EMPTY = ']' };
enum { FK_SCORE_DIGITS = 5, FK_GAUGE_LENGTH = 4 };

/* A score up to 99,999 and a gauge of up to eight bars, wherever the designer has put the level's score. */
void fk_score_show (FkWorld *world, uint32_t score, int bars);

enum {
  FK_SHOW_OBJECTS = 1,
  FK_SHOW_WIREFRAME = 2,
  FK_SHOW_TIMING = 4, /* each phase's time, as a band of colour 0 */
};

unsigned fk_switches (const FkWorld *world);
void fk_set_switches (FkWorld *world, unsigned switches);
