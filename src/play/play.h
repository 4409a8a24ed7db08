/* The standard game, which designers play: the viewer, and a hero with its rules. It stands on the
 * engine's public header alone, and wraps a programmer's game, which may take either part or neither. */
#pragma once

#include "play/hero.h"
#include "play/messages.h"
#include "play/rules.h"

struct FkPlay {
  FkGame game; /* for the engine to run; first, since its callbacks find the rest by it */
  FkGame own;
  unsigned parts;    /* FK_ASK_ bits, for this level */
  bool hides_viewer; /* from the controls, for an editor that moves the camera itself and says when to play */
  bool is_game;      /* the project starts as one, so the viewer's keys are left out */
  bool is_played;    /* in this level, so far */
  FkFlow flow;
  FkMessages messages;
  FkHero hero;
  FkCombat combat;
  FkRules rules;
};

void fk_play_init (FkPlay *play, const FkGame *own);
/* From now on the hero moves and the rules run. */
void fk_play_begin (FkPlay *play, FkWorld *world);

FK_INLINE FkPlay *
fk_play_of (const FkWorld *world)
{
  return (FkPlay *) fk_game (world);
}
