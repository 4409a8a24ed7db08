/* The words that rules are made of. Packs and raw data store these numbers, so a new one goes at the end.
 * Each has its row in model/rules/vocabulary.c, and files spell it as here. */
#pragma once

/* clang-format off */
#define FK_EACH_EVENT(EVENT) \
  EVENT (TOUCH, "touch") EVENT (ENTER, "enter") EVENT (LEAVE, "leave") EVENT (FIRE, "fire") EVENT (UP, "up") \
  EVENT (BUMP, "bump") EVENT (SHOT, "shot") EVENT (DESTROYED, "destroyed") EVENT (APPEAR, "appear") \
  EVENT (AFTER, "after") EVENT (EVERY, "every") EVENT (REACHES, "reaches") EVENT (GONE, "gone") \
  EVENT (START, "start")

#define FK_EACH_COMPARISON(COMPARISON) \
  COMPARISON (AT_LEAST, "at-least") COMPARISON (AT_MOST, "at-most") COMPARISON (EXACTLY, "exactly") \
  COMPARISON (NOT, "not")

#define FK_EACH_VERB(VERB) \
  VERB (ADD, "add") VERB (SET, "set") VERB (SWITCH, "switch") VERB (SWITCH_BACK, "switch-back") \
  VERB (TOGGLE, "toggle") VERB (CHANGE_TILE, "change-tile") VERB (START, "start") VERB (STOP, "stop") \
  VERB (SPAWN, "spawn") VERB (REMOVE, "remove") VERB (RESTORE, "restore") VERB (GO_TO, "go-to") \
  VERB (CHECKPOINT, "checkpoint") VERB (LOCK_CAMERA, "lock-camera") VERB (FREE_CAMERA, "free-camera") \
  VERB (CAMERA_SPEED, "camera-speed") VERB (SHOW_TEXT, "show-text") VERB (HURT, "hurt") VERB (WIN, "win") \
  VERB (LOSE, "lose")
/* clang-format on */

#define FK_EVENT_NUMBER(NAME, name) FK_WHEN_##NAME,
#define FK_COMPARISON_NUMBER(NAME, name) FK_IS_##NAME,
#define FK_VERB_NUMBER(NAME, name) FK_DO_##NAME,
typedef enum { FK_EACH_EVENT (FK_EVENT_NUMBER) FK_N_EVENTS } FkEvent;
typedef enum { FK_EACH_COMPARISON (FK_COMPARISON_NUMBER) FK_N_COMPARISONS } FkComparison;
typedef enum { FK_EACH_VERB (FK_VERB_NUMBER) FK_N_VERBS } FkVerb;
#undef FK_EVENT_NUMBER
#undef FK_COMPARISON_NUMBER
#undef FK_VERB_NUMBER

#define FK_EVENT_BIT(event) (1U << (event))

/* Every game has these counters. The project's own follow. */
enum { FK_COUNTER_SCORE, FK_COUNTER_ENERGY, FK_COUNTER_LIVES, FK_COUNTER_KEYS, FK_N_STANDARD_COUNTERS };
enum { FK_MAX_COUNTERS = 32, FK_MAX_COUNT = 9999999, FK_USUAL_MOST = 99999, FK_USUAL_ENERGY = 8 };
/* Where energy usually stands in the score line. */
enum { FK_GAUGE_COLUMN = 8 };

typedef enum { FK_LASTS_GAME, FK_LASTS_LEVEL } FkLasting;
typedef enum { FK_SHOWN_NO, FK_SHOWN_NUMBER, FK_SHOWN_GAUGE } FkShown;
