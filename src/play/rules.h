/* Running a level's rules. No action fires a rule by itself: a changed counter and a spawned object are
 * noticed once in each tick. So rules that trigger each other take turns, and can neither hang nor overflow.
 */
#pragma once

#include "play/flow.h"

typedef struct {
  uint32_t due;  /* its time at the end of this wait */
  uint16_t wait; /* ticks until a rule is due; 0 if none will be */
} FkTimer;

/* A running object that has a rule for the hero's touch or for a time, or that a rule has stopped. */
typedef struct FkWatched {
  struct FkWatched *next;
  FkObject *object; /* NULL while it is not in the list */
  FkRef ref;
  FkPackRule *run;       /* its first rule, or NULL */
  FkBehaviour behaviour; /* that it had before it was stopped */
  FkTimer timer;
  uint16_t events; /* the FK_EVENT_BIT()s that it still waits for */
  uint8_t margin;  /* how far outside its box a touch counts */
  bool is_touched, is_entered, is_stopped;
  bool is_busy; /* it needs a look even while the hero is far away */
} FkWatched;

/* Right and bottom are just outside. */
typedef struct {
  int left, top, right, bottom;
} FkEdges;

typedef struct {
  FkPackRule *all; /* NULL in a level without rules, and until play begins */
  uint32_t awaited_counters;
  bool hero_is_stopped;

  const FkPackGame *game;
  const FkPackCondition *conditions;
  const FkPackAction *actions;
  FkPackObjectRules *objects; /* NULL if none has rules */
  const FkBe16 *tiles;
  uint32_t n_placements;
  FkPackRule *level_run;
  bool has_started;
  FkTimer timer; /* the level's */

  /* The event that is being handled: a time, or the counter that has changed from one value to another. */
  uint32_t time;
  uint16_t counter;
  int32_t was, now;
  int32_t heard[FK_MAX_COUNTERS];

  /* Where the hero was in the last tick. */
  int hero_top;
  FkEdges touched_cells;
  FkPosition middle_cell;
  FkPackRule *entered_run; /* of that cell */

  /* For the play-test. */
  const FkPackRule *last_fired;
  uint32_t last_tick;
  bool has_changed_map;

  FkWatched *first;
  FkWatched watched[FK_MAX_RUNNING]; /* by fk_ref_number() */
} FkRules;

/* What a rule runs for. */
typedef struct {
  FkObject *object; /* NULL for a tile, the level, or a placement that is not running */
  int32_t index;    /* its placement, or FK_NOT_PLACED */
  FkBox box;
} FkSubject;

void fk_rules_start_level (FkRules *rules);
/* When play begins. Returns whether the level needs fk_rules_start_object(). */
bool fk_rules_begin (FkPlay *play, FkWorld *world);
void fk_rules_start_object (FkRules *rules, FkObject *object);
/* `joy` is what steers the hero. */
void fk_rules_tick (FkPlay *play, FkWorld *world, unsigned joy);
void fk_rules_hear_counters (FkPlay *play, FkWorld *world, uint32_t changed);
/* Returns whether the object has a rule for this event. */
bool fk_rules_tell (FkPlay *play, FkWorld *world, FkEvent event, FkObject *object);

/* The rest is for contacts.c and actions.c. */

/* Fires those rules of a run that are for this event and whose conditions hold. Returns whether it has any
 * for the event. `run` may be NULL. */
bool fk_rules_fire (FkPlay *play, FkWorld *world, FkPackRule *run, FkEvent event, const FkSubject *subject);
FkPackRule *fk_rules_run_at (const FkRules *rules, FkBe16 index);
void fk_subject_of_object (FkSubject *subject, FkObject *object);
void fk_subject_of_placement (FkSubject *subject, FkWorld *world, int32_t index);
/* A stopped placement stays so when it next comes near. Starting sets an object's time to 0. */
void fk_rules_set_stopped (FkRules *rules, FkObject *object, bool is_stopped);
void fk_rules_set_placement_stopped (FkRules *rules, int32_t index, bool is_stopped);
/* It is about to be removed, which is no touch. */
void fk_rules_forget (FkRules *rules, FkObject *object);

void fk_action_do (FkPlay *play, FkWorld *world, const FkPackAction *action, const FkSubject *owner);

/* The hero in this tick. */
typedef struct {
  FkEdges box;
  int rise;         /* since the last */
  unsigned presses; /* the FK_EVENT_BIT()s of fire and up */
} FkReach;

void fk_meet_object (FkPlay *play, FkWorld *world, const FkReach *hero, FkWatched *watched);
void fk_meet_cells (FkPlay *play, FkWorld *world, const FkReach *hero);

enum {
  FK_CONTACT_EVENTS = FK_EVENT_BIT (FK_WHEN_TOUCH) | FK_EVENT_BIT (FK_WHEN_ENTER)
                      | FK_EVENT_BIT (FK_WHEN_LEAVE) | FK_EVENT_BIT (FK_WHEN_FIRE) | FK_EVENT_BIT (FK_WHEN_UP)
                      | FK_EVENT_BIT (FK_WHEN_BUMP),
};

FK_INLINE bool
fk_reach_meets (const FkReach *hero, const FkObject *object, int margin)
{
  return object->x - margin < hero->box.right && object->x + object->width + margin > hero->box.left
         && object->y - margin < hero->box.bottom && object->y + object->height + margin > hero->box.top;
}
