#include "check/reach/flights.h"

#include "engine/terms.h"

enum { CACHE_BITS = 12 };

const unsigned fk_headings[FK_N_HEADINGS] = { 0, FK_JOY_LEFT, FK_JOY_RIGHT };

typedef struct {
  guint64 key;
  FkArea room; /* the pixels that must be empty; none in an entry that is unused */
  FkFlight flights[FK_N_HEADINGS];
} Entry;

struct FkFlights {
  FkGait gait;
  Entry cache[1 << CACHE_BITS];
};

FkFlights *
fk_flights_new (FkGait gait)
{
  FkFlights *self = g_new0 (FkFlights, 1);
  self->gait = gait;
  return self;
}

void
fk_flights_free (FkFlights *self)
{
  g_free (self);
}

/* All that bears on a flight. In the air, the joystick alone gives the speed across. */
static guint64
key_of (const FkJumper *jumper)
{
  return (guint64) (guint16) jumper->speed_y << 48 | (guint64) (guint16) jumper->rise_left << 32
         | (guint64) (guint16) jumper->fraction_x << 16 | (guint16) jumper->fraction_y;
}

/* With the pixels round it, and the step above its feet. */
static FkArea
room_for (const FkBody *body)
{
  int height = MAX (body->height, FK_BODY_STEP) + 1;
  return (FkArea){ body->x - body->half_width - 1, body->y - height, 2 * body->half_width + 3, height + 1 };
}

static void
play (const FkFlights *self, FkJumper start, Entry *entry)
{
  static const FkGround no_ground = { 0 };
  start.body.x = start.body.y = 0;
  entry->room = room_for (&start.body);
  for (int heading = 0; heading < FK_N_HEADINGS; heading++) {
    FkFlight *flight = &entry->flights[heading];
    flight->end = start;
    for (int tick = 0; tick < FK_FLIGHT_TICKS; tick++) {
      fk_jumper_tick (&flight->end, &no_ground, &self->gait, fk_headings[heading]);
      flight->feet[tick] = (FkPoint){ flight->end.body.x, flight->end.body.y };
      entry->room = fk_area_unite (entry->room, room_for (&flight->end.body));
    }
  }
}

static gboolean
is_empty (const FkGround *ground, FkArea pixels)
{
  int left = MAX (pixels.x >> 4, 0);
  int right = MIN ((pixels.x + pixels.width - 1) >> 4, ground->width - 1);
  int bottom = MIN ((pixels.y + pixels.height - 1) >> 4, ground->height - 1);
  unsigned surfaces = 0;
  for (int y = MAX (pixels.y >> 4, 0); y <= bottom; y++)
    for (int x = left; x <= right; x++)
      surfaces |= fk_u16 (ground->tiles[fk_u16 (*fk_ground_cell (ground, (guint16) x, (guint16) y))].surface);
  return surfaces == 0;
}

const FkFlight *
fk_flights_find (FkFlights *self, const FkGround *ground, const FkJumper *jumper)
{
  if (jumper->stance != FK_AIRBORNE)
    return NULL;

  guint64 key = key_of (jumper);
  Entry *entry = &self->cache[(key ^ key >> 29) * 0x9e3779b97f4a7c15U >> (64 - CACHE_BITS)];
  if (entry->key != key || entry->room.width == 0) {
    entry->key = key;
    play (self, *jumper, entry);
  }
  FkArea room = { jumper->body.x + entry->room.x, jumper->body.y + entry->room.y, entry->room.width,
                  entry->room.height };
  return is_empty (ground, room) ? entry->flights : NULL;
}
