/* A whole game, played from its first level through every exit that the hero can take, with the counters that
 * last. It is made before any level is checked, and then only read. */
#pragma once

#include "check/check.h"
#include "check/game/attempt.h"
#include "check/game/survey.h"

typedef struct FkPlayedLevel {
  FkId id;
  FkSurvey survey;
  FkArrival arrival;
  FkOutcome *outcome; /* NULL if neither rules nor entrances make a difference to it */

  gboolean is_entered; /* in the game */
  /* It is not, and the cause is not that another level is not: nothing leads to it, or what does cannot fire.
   */
  gboolean is_cut_off;
  const struct FkPlayedLevel *led_from; /* with `lead`, a rule that would lead to it; or NULL */
  const FkLead *lead;

  gboolean is_followed;
  guint n_widenings;
  GPtrArray *outcomes; /* all that it has had, for the next playthrough */
} FkPlayedLevel;

typedef struct {
  FkPlayedLevel *levels; /* in the project's order */
  guint n_levels;
  FkPlayedLevel *first;
  gboolean is_won;
} FkPlaythrough;

/* NULL for a project that has no rules and is no game, and if it is cancelled. It takes from `previous`,
 * which may be NULL or of any project, what the edits since cannot have affected. */
FkPlaythrough *fk_playthrough_new (FkDocument *document, const FkCheckOptions *options,
                                   const FkPlaythrough *previous, GCancellable *cancellable);
void fk_playthrough_free (FkPlaythrough *self);

/* NULL if `self` is, or has no such level. */
const FkPlayedLevel *fk_playthrough_find (const FkPlaythrough *self, FkId level);
