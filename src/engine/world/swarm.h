/* Swarms: objects that bounce about inside the view, to load the machine by a known amount.
 * Each member keeps its own plot from frame to frame, so moving it is all that listing it costs. */
#pragma once

#include "engine/world/actor.h"
#include "engine/world/random.h"

enum { FK_MAX_SWARMS = 8, FK_MAX_SWARMERS = 256 };

/* The assembler routine knows this layout and the swarm's. */
typedef struct {
  FkPlot plot;
  int32_t speed; /* 65536 x + y, so that one addition moves both */
} FkSwarmer;

typedef struct {
  FkSwarmer *members;
  int16_t offset_x, offset_y; /* of the members' plots from their boxes */
  uint16_t count;
  uint16_t most_x, most_y; /* of the boxes */

  FkActor actor;
  uint16_t frame; /* that the plots are made for */
  bool is_plain;  /* each member is then just its own plot */
  FkSwarmer *last;
} FkSwarm;

typedef struct {
  FkSwarm *end;
  uint16_t n_members;
  bool overflowed; /* whoever reports that clears it */
  FkSwarm all[FK_MAX_SWARMS];
  FkSwarmer members[FK_MAX_SWARMERS];
} FkSwarms;

void fk_swarms_start (FkSwarms *swarms);
void fk_swarms_add (FkSwarms *swarms, const FkStage *stage, uint16_t type, uint16_t count, FkRandom *random);
void fk_swarms_tick (FkSwarms *swarms);
/* Moves each member to a new place, and lists it. */
void fk_swarms_draw (FkSwarms *swarms, FkPlots *plots);

/* swarm-loop.S has it for the 68000, and swarm-loop.c for the desktop. */
void fk_swarm_move (const FkSwarm *swarm);
/* Moves one member, turning it round at an edge. */
void fk_swarm_bounce (const FkSwarm *swarm, FkSwarmer *member);
