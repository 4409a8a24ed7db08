/* An attempt while it runs. */
#pragma once

#include "check/game/attempt.h"
#include "check/reach/reach.h"
#include "model/rules/rules.h"

typedef enum {
  FK_ACTOR_ABSENT = 1,  /* removed when the level starts, and not brought back yet */
  FK_ACTOR_WAITING = 2, /* a wave that no rule has started yet */
} FkActorFlags;

/* What has rules: an object, a cell in one of its states, or the level. */
typedef struct {
  FkResolved object; /* a cell has only its box */
  const FkTile *tile;
  guint stack; /* of a cell */
  int count;   /* how often it can be there, up to FK_ENDLESS */
  gboolean is_hero;
  gboolean is_anywhere; /* its place is not known */
  guint flags;          /* FkActorFlags */
} FkActor;

/* One rule of one actor. */
typedef struct {
  FkActor *actor;
  const FkRecord *owner;
  const FkRule *rule;
  gboolean is_met; /* its event can happen, counters aside */
  gboolean has_fired;
} FkTrigger;

typedef struct {
  FkDocument *document;
  const FkLevel *level;
  const FkSurfaceMap *surfaces;
  GCancellable *cancellable;
  FkReach *reach; /* NULL without a hero */
  FkResolved hero;
  gboolean moves_camera; /* so that a wave's path moves too */
  gboolean is_forced;    /* a door has been, so no exit counts any more */
  gboolean loses_track;  /* of a platform, so anything may be reached */

  GPtrArray *actors; /* FkActor: the placements' first, in their order */
  guint n_placements;
  GPtrArray *sources;      /* the actors that have a shot or an explosion */
  GHashTable *brought;     /* a set of the types whose objects may be anywhere */
  GHashTable *cell_states; /* for a cell's place and a stack, as one guint64, how often it has had that */
  GPtrArray *triggers;     /* FkTrigger */
  GPtrArray *waiting;      /* those that have not fired; it may still hold some that have */
  GPtrArray *fired;        /* in the order of their firing */
  guint n_changes;         /* of cells' surfaces */

  FkCounters counters;
  FkLedger ledgers[FK_MAX_COUNTERS];
  FkOutcome *outcome;
} FkAttempt;

static inline FkRuleSite
fk_trigger_site (const FkAttempt *attempt, const FkTrigger *trigger)
{
  const FkResolved *object = &trigger->actor->object;
  return (FkRuleSite){ .document = attempt->document,
                       .owner = trigger->owner,
                       .level = attempt->level,
                       .object = object->type != NULL ? object : NULL };
}

static inline FkAction
fk_trigger_action (const FkAttempt *attempt, const FkTrigger *trigger, guint index)
{
  FkRuleSite site = fk_trigger_site (attempt, trigger);
  return fk_action_resolve (&site, fk_list_item (trigger->rule->actions, index));
}

/* actors.c */

/* `owner` has its rules, or is NULL for an object. */
void fk_attempt_add_actor (FkAttempt *self, FkActor actor, const FkRecord *owner);
/* All that are there when the level starts. */
void fk_attempt_add_actors (FkAttempt *self);
void fk_attempt_spawn (FkAttempt *self, const FkTrigger *trigger, const FkAction *action, int times);
/* Shots, explosions and what spawned objects spawn are not followed: there may be any number, anywhere.
 * Returns whether the type is new. */
gboolean fk_attempt_bring_anywhere (FkAttempt *self, FkId type_id);

/* The one that an action acts on, unless it names a type. */
FkActor *fk_attempt_subject (const FkAttempt *self, const FkTrigger *trigger, const FkAction *action);
gboolean fk_attempt_names (const FkAttempt *self, const FkTrigger *trigger, const FkAction *action,
                           const FkActor *actor);
/* Sets and clears FkActorFlags of the placed objects that an action names. */
void fk_attempt_change_named (const FkAttempt *self, const FkTrigger *trigger, const FkAction *action,
                              guint set, guint clear);

void fk_attempt_put_hero (const FkAttempt *self, FkArea box);
/* At a placement, or with 0 at the level's start. */
void fk_attempt_enter (FkAttempt *self, FkId entrance);

/* cells.c */

void fk_attempt_add_cells (FkAttempt *self);
void fk_attempt_switch_cells (FkAttempt *self, FkVerb verb, const FkActor *area, int times);
void fk_attempt_change_tile (FkAttempt *self, const FkActor *cell, FkId tile, int times);

/* events.c */

gboolean fk_attempt_touches (const FkAttempt *self, const FkActor *actor);
gboolean fk_attempt_meets (const FkAttempt *self, FkTrigger *trigger);
/* Returns whether any type has come that was not there. */
gboolean fk_attempt_bring_shots_and_explosions (FkAttempt *self);

/* actions.c */

void fk_attempt_fire (FkAttempt *self, FkTrigger *trigger);

/* attempt.c */

FkRange fk_attempt_range (const FkAttempt *self, guint counter);
/* The first of its conditions that cannot hold, or NULL. */
const FkCondition *fk_attempt_find_obstacle (const FkAttempt *self, const FkTrigger *trigger);
/* Fires rules until no more can be. */
void fk_attempt_go_on (FkAttempt *self);

/* locks.c */

/* Forces each door that stays shut, to see what lies behind it. */
void fk_attempt_force_locks (FkAttempt *self);
