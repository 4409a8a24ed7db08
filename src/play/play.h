/* The standard game, which designers play: the viewer, and a hero with a score. It stands on the
 * engine's public header alone, and wraps a programmer's game, which may take either part or neither. */
#pragma once

#include "play/hero.h"

enum { FK_FULL_ENERGY = 2 * FK_GAUGE_LENGTH };

typedef struct {
  FkGame game; /* for the engine to run; first, since its callbacks find the rest by it */
  FkGame own;
  unsigned parts;    /* FK_ASK_ bits, for this level */
  bool hides_viewer; /* from the controls, for an editor that moves the camera itself */
  uint16_t energy, score;
  FkHero hero;
  FkCombat combat;
} FkPlay;

void fk_play_init (FkPlay *play, const FkGame *own);
