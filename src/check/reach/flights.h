/* Most of an exploration is in open air, where the hero moves alike wherever it is. So the engine plays each
 * such flight once, over no ground at all, and it is looked up from then on. */
#pragma once

#include "engine/world/jumper.h"
#include "model/picture.h"

enum { FK_N_HEADINGS = 3, FK_FLIGHT_TICKS = 3 };

extern const unsigned fk_headings[FK_N_HEADINGS]; /* FkJoy bits: none, left and right */

/* Its places are from where it starts. */
typedef struct {
  FkPoint feet[FK_FLIGHT_TICKS]; /* after each tick */
  FkJumper end;
} FkFlight;

typedef struct FkFlights FkFlights;

FkFlights *fk_flights_new (FkGait gait);
void fk_flights_free (FkFlights *self);

/* Returns a flight for each heading, until the next call; NULL unless the hero is in the air, and no flight
 * comes near any surface. Every hero must be of one size. */
const FkFlight *fk_flights_find (FkFlights *self, const FkGround *ground, const FkJumper *jumper);
