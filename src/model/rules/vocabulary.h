/* What each event and action means: one row each, from which rules are shown, built, checked and packed. */
#pragma once

#include "model/records/rule.h"

typedef enum {
  FK_OWNED_BY_OBJECT = 1, /* a type or a placement */
  FK_OWNED_BY_TILE = 2,
  FK_OWNED_BY_LEVEL = 4,
} FkOwners;

/* The fields that it reads. */
typedef enum {
  FK_TAKES_COUNTER = 1 << 0,
  FK_TAKES_VALUE = 1 << 1,
  FK_TAKES_OBJECT = 1 << 2,
  FK_TAKES_TYPE = 1 << 3,
  FK_TAKES_LEVEL = 1 << 4,
  FK_TAKES_TILE = 1 << 5,
  FK_TAKES_X = 1 << 6,
  FK_TAKES_Y = 1 << 7,
  FK_TAKES_TEXT = 1 << 8,
} FkTakes;

/* Its texts are to be translated. */
typedef struct {
  const char *label;    /* for a list to choose from */
  const char *sentence; /* in which {counter}, {value}, {object} and so on stand for its fields */
  guint owners;         /* FkOwners: whose rules may use it */
  guint takes;          /* FkTakes */
  int min, max;         /* of its `value` */
  guint needs_object;   /* FkOwners that cannot stand in for an `object` or a `type` that is left out */
} FkTerm;

const FkTerm *fk_event_term (FkEvent event);
const FkTerm *fk_comparison_term (FkComparison comparison);
const FkTerm *fk_verb_term (FkVerb verb);

/* The FkOwners bit of a kind of record, or 0. */
guint fk_owner_bit (FkKind kind);

static inline gboolean
fk_verb_switches (FkVerb verb)
{
  return verb == FK_DO_SWITCH || verb == FK_DO_SWITCH_BACK || verb == FK_DO_TOGGLE;
}
