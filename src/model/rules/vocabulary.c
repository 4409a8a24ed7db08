#include "model/rules/vocabulary.h"

#include <glib/gi18n.h>

enum {
  OBJECT = FK_OWNED_BY_OBJECT,
  TILE = FK_OWNED_BY_TILE,
  LEVEL = FK_OWNED_BY_LEVEL,
  ANY = OBJECT | TILE | LEVEL,
  COUNTER_AND_VALUE = FK_TAKES_COUNTER | FK_TAKES_VALUE,
  OBJECT_OR_TYPE = FK_TAKES_OBJECT | FK_TAKES_TYPE,
  X_AND_Y = FK_TAKES_X | FK_TAKES_Y,
};

#define TICKS(least) .min = (least), .max = FK_MAX_RULE_TICKS

/* Translators: these are the parts of a rule's sentence. Keep each word in braces as it is. {object} is an
 * object's name in quotes, or "it". */
static const FkTerm events[FK_N_EVENTS] = {
  [FK_WHEN_TOUCH] = { N_ ("The hero touches it"), N_ ("the hero touches it"), OBJECT | TILE },
  [FK_WHEN_ENTER] = { N_ ("The hero enters it"), N_ ("the hero enters it"), OBJECT | TILE },
  [FK_WHEN_LEAVE] = { N_ ("The hero leaves it"), N_ ("the hero leaves it"), OBJECT | TILE },
  [FK_WHEN_FIRE] = { N_ ("Fire is pressed"), N_ ("fire is pressed there"), ANY },
  [FK_WHEN_UP] = { N_ ("Up is pressed"), N_ ("up is pressed there"), ANY },
  [FK_WHEN_BUMP] = { N_ ("The hero hits it from below"), N_ ("the hero hits it from below"), OBJECT | TILE },
  [FK_WHEN_SHOT] = { N_ ("It is shot"), N_ ("it is shot"), OBJECT | TILE },
  [FK_WHEN_DESTROYED] = { N_ ("It is destroyed"), N_ ("it is destroyed"), OBJECT },
  [FK_WHEN_APPEAR] = { N_ ("It appears"), N_ ("it appears"), OBJECT },
  [FK_WHEN_AFTER] = { N_ ("A time has passed"), N_ ("{value} ticks have passed"), OBJECT | LEVEL,
                      FK_TAKES_VALUE, TICKS (1) },
  [FK_WHEN_EVERY] = { N_ ("A time has passed again"), N_ ("another {value} ticks have passed"),
                      OBJECT | LEVEL, FK_TAKES_VALUE, TICKS (1) },
  [FK_WHEN_REACHES] = { N_ ("A counter reaches a value"), N_ ("{counter} reaches {value}"), OBJECT | LEVEL,
                        COUNTER_AND_VALUE, .max = FK_MAX_COUNT },
  [FK_WHEN_GONE] = { N_ ("Its wave is gone"), N_ ("its wave is gone"), OBJECT },
  [FK_WHEN_START] = { N_ ("The level starts"), N_ ("the level starts"), OBJECT | LEVEL },
};

#define COMPARES ANY, COUNTER_AND_VALUE, .max = FK_MAX_COUNT

static const FkTerm comparisons[FK_N_COMPARISONS] = {
  [FK_IS_AT_LEAST] = { N_ ("is at least"), N_ ("{counter} is at least {value}"), COMPARES },
  [FK_IS_AT_MOST] = { N_ ("is at most"), N_ ("{counter} is at most {value}"), COMPARES },
  [FK_IS_EXACTLY] = { N_ ("is exactly"), N_ ("{counter} is {value}"), COMPARES },
  [FK_IS_NOT] = { N_ ("is not"), N_ ("{counter} is not {value}"), COMPARES },
};

static const FkTerm verbs[FK_N_VERBS] = {
  [FK_DO_ADD] = { N_ ("Add to a counter"), N_ ("add {value} to {counter}"), ANY, COUNTER_AND_VALUE,
                  .min = -FK_MAX_COUNT, .max = FK_MAX_COUNT },
  [FK_DO_SET] = { N_ ("Set a counter"), N_ ("set {counter} to {value}"), ANY, COUNTER_AND_VALUE,
                  .max = FK_MAX_COUNT },
  [FK_DO_SWITCH] = { N_ ("Switch cells to their other state"),
                     N_ ("switch the cells under {object} to their other state"), ANY, FK_TAKES_OBJECT,
                     .needs_object = LEVEL },
  [FK_DO_SWITCH_BACK] = { N_ ("Switch cells back"), N_ ("switch the cells under {object} back"), ANY,
                          FK_TAKES_OBJECT, .needs_object = LEVEL },
  [FK_DO_TOGGLE] = { N_ ("Toggle cells"), N_ ("toggle the cells under {object}"), ANY, FK_TAKES_OBJECT,
                     .needs_object = LEVEL },
  [FK_DO_CHANGE_TILE] = { N_ ("Change the tile"), N_ ("change it to {tile}"), TILE, FK_TAKES_TILE },
  [FK_DO_START] = { N_ ("Start objects or a wave"), N_ ("start {object}"), ANY, OBJECT_OR_TYPE,
                    .needs_object = TILE | LEVEL },
  [FK_DO_STOP] = { N_ ("Stop objects"), N_ ("stop {object}"), ANY, OBJECT_OR_TYPE,
                   .needs_object = TILE | LEVEL },
  [FK_DO_SPAWN] = { N_ ("Spawn an object"), N_ ("spawn {type} at {object}"), ANY, OBJECT_OR_TYPE | X_AND_Y,
                    .needs_object = LEVEL },
  [FK_DO_REMOVE] = { N_ ("Remove objects"), N_ ("remove {object}"), ANY, OBJECT_OR_TYPE,
                     .needs_object = LEVEL },
  [FK_DO_RESTORE] = { N_ ("Bring objects back"), N_ ("bring {object} back"), ANY, OBJECT_OR_TYPE,
                      .needs_object = TILE | LEVEL },
  [FK_DO_GO_TO] = { N_ ("Go to a level"), N_ ("go to {level}"), ANY, FK_TAKES_LEVEL | FK_TAKES_OBJECT },
  [FK_DO_CHECKPOINT] = { N_ ("Set a checkpoint"), N_ ("set a checkpoint at {object}"), ANY, FK_TAKES_OBJECT,
                         .needs_object = LEVEL },
  [FK_DO_LOCK_CAMERA] = { N_ ("Lock the camera"), N_ ("lock the camera to {object}"), ANY, FK_TAKES_OBJECT,
                          .needs_object = TILE | LEVEL },
  [FK_DO_FREE_CAMERA] = { N_ ("Free the camera"), N_ ("free the camera"), ANY },
  [FK_DO_CAMERA_SPEED] = { N_ ("Change the camera's speed"), N_ ("set the camera's speed to {x}, {y}"), ANY,
                           X_AND_Y },
  [FK_DO_SHOW_TEXT] = { N_ ("Show a text"), N_ ("show {text}"), ANY,
                        FK_TAKES_TEXT | FK_TAKES_VALUE | FK_TAKES_Y, TICKS (0) },
  [FK_DO_HURT] = { N_ ("Hurt the hero"), N_ ("hurt the hero by {value}"), ANY, FK_TAKES_VALUE, .min = 1,
                   .max = G_MAXINT16 },
  [FK_DO_WIN] = { N_ ("Win the game"), N_ ("win the game"), ANY },
  [FK_DO_LOSE] = { N_ ("Lose the game"), N_ ("lose the game"), ANY },
};

const FkTerm *
fk_event_term (FkEvent event)
{
  return &events[event];
}

const FkTerm *
fk_comparison_term (FkComparison comparison)
{
  return &comparisons[comparison];
}

const FkTerm *
fk_verb_term (FkVerb verb)
{
  return &verbs[verb];
}

guint
fk_owner_bit (FkKind kind)
{
  if (kind == FK_KIND_OBJECT_TYPE || kind == FK_KIND_PLACEMENT)
    return OBJECT;
  return kind == FK_KIND_TILE ? TILE : kind == FK_KIND_LEVEL ? LEVEL : 0;
}
