/* What one attempt at a level comes to. It never changes and borrows nothing, so later checks can share it.
 */
#pragma once

#include "check/game/ledger.h"
#include "model/picture.h"

/* How the hero can come into a level. */
typedef struct {
  GArray *entrances; /* FkId: placements in ascending order, with 0 for the level's start */
  FkRange counters[FK_MAX_COUNTERS];
} FkArrival;

typedef struct {
  FkId level, entrance;
} FkDestination;

typedef struct {
  FkDestination to;
  int surplus[FK_MAX_COUNTERS]; /* the most by which gains exceed what was spent, while it is open */
} FkExit;

/* Where a rule runs, for a message. */
typedef struct {
  FkId placement; /* or 0 */
  FkId type;      /* of an object, or 0 */
  FkId tile;      /* or 0; with none of these it is the level */
  FkPoint cell;
} FkRulePlace;

typedef enum {
  FK_LOCK_HIDES_KEY,      /* what the door needs is behind it */
  FK_LOCK_HIDES_EACH_KEY, /* or behind `other_door`, whose own key is behind the first */
  FK_LOCK_HAS_NO_KEY,     /* its condition never holds */
  FK_LOCK_HIDES_SWITCH,   /* what switches its cells is behind it */
  FK_LOCK_HAS_NO_SWITCH,  /* or out of reach for another reason */
} FkLockKind;

/* A door that the hero comes to and cannot open. */
typedef struct {
  FkLockKind kind;
  FkRulePlace door, key, other_door;
  guint counter; /* of the condition that fails, with the next two */
  int is, value;
  FkRange range; /* of that counter there */
} FkLock;

typedef struct {
  /* What it depends on. */
  guint64 hash; /* of the level and the entrances */
  FkRange arrived[FK_MAX_COUNTERS];
  guint32 read_counters;  /* a bit for each that a rule has looked at */
  guint32 short_counters; /* and for each that has held the hero up */

  FkLedger ledgers[FK_MAX_COUNTERS];
  GArray *exits; /* FkExit */
  gboolean wins;

  gboolean is_too_large;
  GArray *ground;      /* as FkFindings.reachable */
  GArray *locks;       /* FkLock */
  GArray *uncollected; /* guint: the indices of placements that would be out of reach with those doors open */
} FkOutcome;
