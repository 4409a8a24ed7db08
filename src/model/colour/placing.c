#include <string.h>

#include "model/colour/needs.h"

/* A run is a cycling range, or one index. */
static int
length_of_run (const FkColourNeeds *needs, int first)
{
  int length = 1;
  while (needs->joins_next[first + length - 1])
    length++;
  return length;
}

static gboolean
try_place (FkColourNeeds *needs, guint8 *taken, FkRoom room, int first, int place)
{
  int length = length_of_run (needs, first);
  if (!fk_room_holds (room, place) || !fk_room_holds (room, place + length - 1)
      || memchr (taken + place, TRUE, (gsize) length) != NULL)
    return FALSE;
  for (int i = 0; i < length; i++) {
    needs->place[first + i] = place + i;
    taken[place + i] = TRUE;
  }
  return TRUE;
}

/* Runs go to the first gap that holds them. With `stay`, those that can keep their indices do. */
static gboolean
place_runs (FkColourNeeds *needs, FkRoom room, gboolean stay)
{
  guint8 taken[FK_MAX_COLOURS] = { 0 };
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    needs->place[i] = FK_UNPLACED;
  for (int i = 0; stay && i < FK_MAX_COLOURS; i += length_of_run (needs, i))
    if (fk_needs_entry_for (needs, i))
      try_place (needs, taken, room, i, i);

  for (int i = 0; i < FK_MAX_COLOURS; i += length_of_run (needs, i))
    for (int place = room.first; fk_needs_entry_for (needs, i) && needs->place[i] == FK_UNPLACED; place++)
      if (!try_place (needs, taken, room, i, place) && !fk_room_holds (room, place))
        return FALSE;
  return TRUE;
}

static void
keep_indices (FkColourNeeds *needs, FkRoom room)
{
  needs->kind = FK_FIT_KEPT;
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    needs->place[i] = fk_room_holds (room, i) ? i : FK_UNPLACED;
}

static void
renumber (FkColourNeeds *needs, FkRoom room, FkColour *colours)
{
  needs->kind = FK_FIT_RENUMBERED;
  if (!place_runs (needs, room, TRUE))
    place_runs (needs, room, FALSE);

  for (int i = 0; i < FK_MAX_COLOURS; i++)
    if (fk_needs_entry_for (needs, i))
      colours[needs->place[i]] = fk_needs_colour (needs, i);
    else if (!fk_needs_is_dark (needs, i))
      needs->place[i] = needs->place[needs->same_as[i]];
}

static gboolean
keeps_own_entry (const FkColourNeeds *needs, int index)
{
  return needs->weight[index] > 0 && (needs->cycling[index] || needs->graded[index]);
}

static int
count_own_entries (const FkColourNeeds *needs)
{
  int count = 0;
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    count += keeps_own_entry (needs, i);
  return count;
}

/* The reduced colours come first, and then the gradients' entries and the cycling ranges, whole. The ranges
 * are given up if all these would take over half. */
static gboolean
reduce_colours (FkColourNeeds *needs, FkRoom room, FkColour *colours)
{
  if (count_own_entries (needs) > room.count / 2)
    memset (needs->cycling, FALSE, sizeof needs->cycling);
  int n_shared = room.count - count_own_entries (needs);
  if (n_shared < 1)
    return FALSE;

  FkWeightedColour used[FK_MAX_COLOURS];
  int sources[FK_MAX_COLOURS];
  gsize n_used = 0;
  for (int i = 0; i < FK_MAX_COLOURS; i++) {
    needs->place[i] = FK_UNPLACED;
    if (needs->weight[i] > 0 && !keeps_own_entry (needs, i) && !fk_needs_is_dark (needs, i)) {
      sources[n_used] = i;
      used[n_used++] = (FkWeightedColour){ fk_palette_colour (needs->palette, (guint) i), needs->weight[i] };
    }
  }

  guint8 chosen[FK_MAX_COLOURS];
  fk_reduce_colours (used, n_used, n_shared, needs->target, &needs->reduction, chosen);
  needs->kind = FK_FIT_REDUCED;
  for (int i = 0; i < room.count; i++)
    colours[room.first + i] = i < needs->reduction.n_colours ? needs->reduction.colours[i] : 0;
  for (gsize i = 0; i < n_used; i++)
    needs->place[sources[i]] = room.first + chosen[i];
  for (int i = 0, entry = room.first + needs->reduction.n_colours; i < FK_MAX_COLOURS; i++)
    if (keeps_own_entry (needs, i)) {
      colours[entry] = fk_needs_colour (needs, i);
      needs->place[i] = entry++;
    }
  return TRUE;
}

gboolean
fk_needs_place (FkColourNeeds *needs, FkRoom room, gboolean reduce, FkColour *colours)
{
  for (int i = room.first; i < room.first + room.count; i++)
    colours[i] = fk_needs_colour (needs, i);

  if (fk_needs_stray (needs, room) < 0)
    keep_indices (needs, room);
  else if (fk_needs_count (needs) <= room.count)
    renumber (needs, room, colours);
  else
    return reduce && reduce_colours (needs, room, colours);
  return TRUE;
}

static void
stop_cycles_outside (FkColourNeeds *needs, FkRoom room)
{
  const GArray *cycles = needs->palette->cycles;
  for (guint i = 0; i < cycles->len; i++) {
    const FkColourCycle *cycle = fk_list_item (cycles, i);
    if (!fk_room_holds (room, cycle->first) || !fk_room_holds (room, cycle->last))
      for (int index = cycle->first; index <= cycle->last; index++)
        needs->cycling[index] = FALSE;
  }
}

gboolean
fk_needs_place_nearest (FkColourNeeds *needs, FkRoom room, FkColour *colours)
{
  FkColour still[FK_MAX_COLOURS];
  int entries[FK_MAX_COLOURS];
  int n_still = 0;
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    if (fk_room_holds (room, i) && !keeps_own_entry (needs, i)) {
      entries[n_still] = i;
      still[n_still++] = fk_needs_colour (needs, i);
    } else if (!fk_room_holds (room, i) && needs->graded[i] && needs->weight[i] > 0) {
      return FALSE;
    }
  if (n_still == 0)
    return FALSE;

  stop_cycles_outside (needs, room);
  keep_indices (needs, room);
  needs->kind = FK_FIT_NEAREST;
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    if (fk_room_holds (room, i))
      colours[i] = fk_needs_colour (needs, i);
    else if (needs->weight[i] > 0 && !fk_needs_is_dark (needs, i))
      needs->place[i] = entries[fk_colour_nearest (still, n_still, fk_needs_colour (needs, i))];
  return TRUE;
}
