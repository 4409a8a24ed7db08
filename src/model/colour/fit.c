#include "model/colour/fit.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/colour/fitting.h"
#include "model/colour/usage.h"
#include "model/objects.h"

enum { USUAL_PLANES = 4 };

static int
planes_for_index (int index)
{
  return (int) g_bit_storage ((gulong) MAX (index, 0));
}

static int
highest_in_use (const FkColourNeeds *needs)
{
  return fk_needs_stray (needs, (FkRoom){ 0 });
}

/* A playfield's value 0 lets what is behind it show. */
static FkRoom
room_of_playfield (const FkTarget *target, gboolean is_back)
{
  int n_values = 1 << target->parallax_planes;
  return (FkRoom){ (is_back ? n_values : 0) + 1, n_values - 1 };
}

gboolean
fk_level_is_smaller_than_view (const FkLevel *level, const FkTarget *target)
{
  FkView view = fk_target_view (target, level);
  return level->width * FK_TILE_SIZE < view.width || level->height * FK_TILE_SIZE < view.height;
}

static void
need_gradient (FkFitting *self, int index)
{
  gboolean parallax = self->fit->parallax;
  self->front.graded[index] = self->back.graded[index] = TRUE;
  if (self->front.weight[index] > 0 || self->back.weight[index] > 0
      || (parallax && index == self->level->backdrop))
    return;
  gboolean is_back = parallax && fk_room_holds (room_of_playfield (self->target, TRUE), index);
  (is_back ? &self->back : &self->front)->weight[index] = 1;
}

/* Judged in twelve bits on every Amiga, since art that was drawn for them has no finer halves. */
static gboolean
has_half_of (const FkColourNeeds *needs, int bright)
{
  return fk_colour_is_half_of (fk_needs_colour (needs, FK_HALF_BRITE + bright),
                               fk_needs_colour (needs, bright));
}

static void
need_gradients (FkFitting *self)
{
  const GArray *gradients = self->level->gradients;
  for (guint i = 0; i < MIN (gradients->len, FK_MAX_GRADIENTS); i++)
    if (fk_gradient_n_stops (&g_array_index (gradients, FkGradient, i)) > 0)
      need_gradient (self, g_array_index (gradients, FkGradient, i).entry);
}

static void
gather_needs (FkFitting *self, FkDocument *document, const FkStacks *stacks, gboolean every_tile)
{
  const FkLevel *level = self->level;
  const FkTarget *target = self->target;
  gboolean has_half_brite = target != NULL && target->has_half_brite;
  *self->fit = (FkFit){ .parallax = stacks->back != NULL,
                        .half_brite = has_half_brite && level->half_brite && stacks->back == NULL };

  FkUsage usage;
  fk_usage_count (document, stacks, &usage);
  if (every_tile)
    fk_usage_add_every_tile (document, level, &usage);
  self->front = self->back =
      (FkColourNeeds){ fk_document_find (document, FK_KIND_PALETTE, level->palette), target };
  for (int i = 0; i < FK_MAX_COLOURS; i++) {
    self->front.weight[i] = usage.tiles[i] + usage.sprites[i];
    self->back.weight[i] = usage.back[i];
  }
  if (target != NULL && !self->fit->parallax && fk_level_is_smaller_than_view (level, target))
    self->front.weight[level->backdrop] += (guint64) target->view_width * (guint64) target->view_height;

  if (target != NULL && target->has_copper)
    need_gradients (self);
  for (int i = 0; self->fit->half_brite && i < FK_HALF_BRITE; i++)
    self->front.is_half[FK_HALF_BRITE + i] = has_half_of (&self->front, i);
  fk_needs_complete (&self->front);
  fk_needs_complete (&self->back);
}

static gboolean
sets_planes (const FkLevel *level, const FkTarget *target)
{
  return level->planes >= target->min_planes && level->planes <= target->max_planes;
}

static void
fit_cycles (const FkFitting *self, const FkColourNeeds *needs)
{
  FkFit *fit = self->fit;
  const char *name = self->level->name;
  const GArray *cycles = needs->palette->cycles;
  int n_wanted = fit->n_cycles + fit->n_cycles_left_out;
  for (guint i = 0; i < cycles->len; i++) {
    FkColourCycle cycle = g_array_index (cycles, FkColourCycle, i);
    if (cycle.first >= cycle.last)
      continue;

    int first = needs->place[cycle.first];
    int last = needs->place[cycle.last];
    gboolean is_whole =
        needs->kind == FK_FIT_KEPT ? MIN (first, last) != FK_UNPLACED : needs->cycling[cycle.first];
    if (fk_needs_range_is_dark (needs, &cycle))
      fk_notices_add (self->notices,
                      _ ("In level \"%s\", colours %d to %d are dark halves, and cycle only as the bright "
                         "ones do."),
                      name, cycle.first, cycle.last);
    else if (is_whole && fit->n_cycles < FK_MAX_FIT_CYCLES)
      fit->cycles[fit->n_cycles++] = (FkColourCycle){ first, last, cycle.ticks, cycle.reversed };
    else if (is_whole)
      fk_notices_add (self->notices,
                      _ ("Level \"%s\" has more than %d cycling ranges, so the later ones stand still."),
                      name, FK_MAX_FIT_CYCLES);
    else if (needs->weight[cycle.first] > 0)
      fk_notices_add (self->notices,
                      _ ("In level \"%s\", colours %d to %d do not cycle, as they had to be reduced."), name,
                      cycle.first, cycle.last);
    n_wanted += is_whole && !fk_needs_range_is_dark (needs, &cycle);
  }
  fit->n_cycles_left_out = n_wanted - fit->n_cycles;
}

/* `room` is what the playfield takes, of the `most` that it could. */
static gboolean
place (FkFitting *self, FkColourNeeds *needs, FkRoom room, FkRoom most, GError **error)
{
  gboolean keeps_own_indices = fk_needs_stray (needs, room) < 0;
  if (needs == &self->front)
    fk_unlisted_art_admit (self, room);
  gboolean takes_nearest = self->level->nearest_colours && fk_needs_count (needs) > room.count
                           && fk_needs_place_nearest (needs, room, self->fit->colours);
  if (!takes_nearest && !fk_needs_place (needs, room, self->reduce, self->fit->colours))
    return fk_fitting_refuse (self, needs, room.count, error);
  if (needs->kind == FK_FIT_RENUMBERED && keeps_own_indices)
    fk_fitting_notify_unlisted (self, room);
  else if (needs->kind == FK_FIT_RENUMBERED)
    fk_fitting_notify_renumbered (self, needs, most);
  else if (needs->kind == FK_FIT_NEAREST)
    fk_fitting_notify_nearest (self, room);
  else if (needs->kind == FK_FIT_REDUCED)
    fk_fitting_notify_reduced (self, needs, room);
  self->fit->kind = MAX (self->fit->kind, needs->kind);
  fit_cycles (self, needs);
  return TRUE;
}

/* Gives each source index its entry less `base`, or that of the nearest colour in the room. */
static void
fill_in_indices (const FkColourNeeds *needs, const FkColour *colours, FkRoom room, int base, guint8 *index,
                 guint8 *left_out)
{
  for (int i = 0; i < FK_MAX_COLOURS; i++) {
    left_out[i] = needs->place[i] == FK_UNPLACED;
    int entry =
        left_out[i]
            ? room.first + fk_colour_nearest (colours + room.first, room.count, fk_needs_colour (needs, i))
            : needs->place[i];
    index[i] = (guint8) (entry - base);
  }
}

/* The black that pads a short palette is none of its colours, unless it has only one. */
static void
find_extremes (const FkColourNeeds *needs, FkFit *fit, FkRoom room)
{
  int n_given = MAX ((int) needs->palette->colours->len, room.first + 2);
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    if (needs->weight[i] > 0)
      n_given = MAX (n_given, MAX (i, needs->place[i]) + 1);
  fk_find_extremes (fit->colours, room.first, MIN (room.first + room.count, n_given) - 1, &fit->lightest,
                    &fit->darkest);
}

/* `bright` holds the entries that have colours of their own. */
static void
finish_playfield (const FkFitting *self, FkRoom all, FkRoom bright)
{
  FkFit *fit = self->fit;
  fill_in_indices (&self->front, fit->colours, all, 0, fit->index, fit->left_out);
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    fit->recoloured[i] = fit->left_out[i] && fit->colours[fit->index[i]] != fk_needs_colour (&self->front, i);
  find_extremes (&self->front, fit, bright);
  fit->backdrop = fit->parallax ? 0 : fit->index[self->level->backdrop];
}

static gboolean
fit_one_playfield (FkFitting *self, GError **error)
{
  FkFit *fit = self->fit;
  FkColourNeeds *needs = &self->front;
  gboolean is_set = sets_planes (self->level, self->target);
  int most_planes = is_set ? self->level->planes : self->target->max_planes;
  FkRoom most = { 0, 1 << most_planes };
  fk_needs_merge (needs, most.count);

  int highest = fk_needs_stray (needs, most) < 0 ? highest_in_use (needs) : fk_needs_count (needs) - 1;
  fit->planes = is_set ? most_planes : CLAMP (planes_for_index (highest), USUAL_PLANES, most_planes);
  fit->n_colours = 1 << fit->planes;
  FkRoom room = { 0, fit->n_colours };
  if (!place (self, needs, room, most, error))
    return FALSE;
  finish_playfield (self, room, room);
  return TRUE;
}

static gboolean
fit_half_brite (FkFitting *self, GError **error)
{
  FkFit *fit = self->fit;
  FkColourNeeds *needs = &self->front;
  FkRoom bright = { 0, FK_HALF_BRITE };
  fit->planes = FK_HALF_BRITE_PLANES;
  fit->n_colours = 1 << fit->planes;
  fk_needs_merge (needs, bright.count);
  if (!place (self, needs, bright, bright, error))
    return FALSE;

  for (int i = 0; i < FK_HALF_BRITE; i++) {
    int dark = FK_HALF_BRITE + i;
    fit->colours[dark] = fk_target_half_colour (self->target, fit->colours[i]);
    if (needs->place[dark] == FK_UNPLACED && needs->is_half[dark] && needs->place[i] != FK_UNPLACED)
      needs->place[dark] = FK_HALF_BRITE + needs->place[i];
  }
  finish_playfield (self, (FkRoom){ 0, fit->n_colours }, bright);
  return TRUE;
}

static gboolean
is_in_a_cycle (const FkPalette *palette, int index)
{
  for (guint i = 0; i < palette->cycles->len; i++) {
    const FkColourCycle *cycle = &g_array_index (palette->cycles, FkColourCycle, i);
    if (cycle->first < cycle->last && index >= cycle->first && index <= cycle->last)
      return TRUE;
  }
  return FALSE;
}

static gboolean
fit_two_playfields (FkFitting *self, GError **error)
{
  FkFit *fit = self->fit;
  FkRoom front = room_of_playfield (self->target, FALSE);
  FkRoom back = room_of_playfield (self->target, TRUE);
  int backdrop = self->level->backdrop;
  fit->planes = self->target->parallax_planes;
  fit->n_colours = 2 << fit->planes;
  fk_needs_merge (&self->front, front.count);
  fk_needs_merge (&self->back, back.count);
  if (!place (self, &self->front, front, front, error) || !place (self, &self->back, back, back, error))
    return FALSE;

  fit->colours[0] = fk_needs_colour (&self->back, backdrop);
  self->back.place[backdrop] = back.first - 1;
  fill_in_indices (&self->back, fit->colours, back, back.first - 1, fit->back_index, fit->back_left_out);
  finish_playfield (self, front, front);
  if (is_in_a_cycle (self->back.palette, backdrop))
    fk_notices_add (self->notices, _ ("Level \"%s\" has parallax, so its backdrop does not cycle."),
                    self->level->name);
  return TRUE;
}

static gboolean
fit_stacks (FkFitting *self, FkDocument *document, const FkStacks *stacks, gboolean every_tile,
            GError **error)
{
  FkFit *fit = self->fit;
  g_autoptr (GArray) unlisted = self->unlisted = fk_unlisted_art_find (document, stacks);
  self->document = document;
  gather_needs (self, document, stacks, every_tile);
  if (!(fit->parallax     ? fit_two_playfields
        : fit->half_brite ? fit_half_brite
                          : fit_one_playfield) (self, error))
    return FALSE;

  fk_unlisted_art_notify (self);
  int planes = fit->parallax ? 2 * fit->planes : fit->planes;
  if (self->level->planes != 0 && self->level->planes != planes)
    fk_notices_add (self->notices, _ ("Level \"%s\" sets its planes to %d, but on the %s it has %d."),
                    self->level->name, self->level->planes, self->target->title, planes);
  for (int i = fit->n_colours; self->target->has_sprites && i <= FK_LAST_SPRITE_COLOUR; i++)
    fit->colours[i] = fit->colours[i - fit->n_colours];
  /* Levels that differ in these share no art. */
  if (self->target->has_sprites
      && (fit->planes > FK_SPRITE_PLANES || fk_any_type_prefers_hardware (document)))
    fit->sprite_entries = fk_fit_find_sprite_entries (fit, self->level);
  return TRUE;
}

gboolean
fk_fit_level (FkDocument *document, const FkLevel *level, const FkTarget *target, gboolean reduce, FkFit *fit,
              FkNotices *notices, GError **error)
{
  g_autoptr (FkStacks) stacks = fk_stacks_for_target (document, level, target);
  return fk_fit_stacks (document, stacks, target, reduce, fit, notices, error);
}

gboolean
fk_fit_stacks (FkDocument *document, const FkStacks *stacks, const FkTarget *target, gboolean reduce,
               FkFit *fit, FkNotices *notices, GError **error)
{
  FkFitting fitting = { stacks->level, target, reduce, fit, notices };
  return fit_stacks (&fitting, document, stacks, FALSE, error);
}

gboolean
fk_fit_stacks_and_tiles (FkDocument *document, const FkStacks *stacks, const FkTarget *target,
                         gboolean reduce, FkFit *fit, FkNotices *notices, GError **error)
{
  FkFitting fitting = { stacks->level, target, reduce, fit, notices };
  return fit_stacks (&fitting, document, stacks, TRUE, error);
}

void
fk_fit_source (FkDocument *document, const FkLevel *level, FkFit *fit)
{
  g_autoptr (FkStacks) stacks = fk_stacks_new (document, level);
  FkFitting fitting = { level, .fit = fit };
  FkRoom all = { 0, FK_MAX_COLOURS };
  gather_needs (&fitting, document, stacks, FALSE);
  fit->planes = MAX (level->planes != 0 ? level->planes : USUAL_PLANES,
                     planes_for_index (highest_in_use (&fitting.front)));
  fit->n_colours = MAX (1 << fit->planes, (int) fitting.front.palette->colours->len);
  fk_needs_place (&fitting.front, all, FALSE, fit->colours);
  fit_cycles (&fitting, &fitting.front);
  finish_playfield (&fitting, all, all);
}

guint32
fk_fit_find_sprite_entries (const FkFit *fit, const FkLevel *level)
{
  if (fit->parallax || fit->planes < FK_SPRITE_PLANES)
    return 0;
  if (fit->planes > FK_SPRITE_PLANES)
    return G_MAXUINT32 << FK_FIRST_SPRITE_COLOUR;

  guint32 entries = (1U << fit->n_colours) - 2;
  for (const FkColourCycle *cycle = fit->cycles; cycle < fit->cycles + fit->n_cycles; cycle++)
    entries &= ~((2U << cycle->last) - (1U << cycle->first));
  for (guint i = 0; i < MIN (level->gradients->len, FK_MAX_GRADIENTS); i++) {
    const FkGradient *gradient = &g_array_index (level->gradients, FkGradient, i);
    if (fk_gradient_n_stops (gradient) > 0)
      entries &= ~(1U << fit->index[gradient->entry]);
  }
  return entries;
}

int
fk_fit_entries (const FkFit *fit, int source, int entries[2])
{
  int count = 0;
  if (!fit->left_out[source])
    entries[count++] = fit->index[source];
  if (fit->parallax && !fit->back_left_out[source])
    entries[count++] = fk_fit_back_entry (fit, fit->back_index[source]);
  return count;
}

gboolean
fk_fits_number_alike (const FkFit *a, const FkFit *b)
{
  return a->planes == b->planes && a->half_brite == b->half_brite && a->parallax == b->parallax
         && a->sprite_entries == b->sprite_entries && memcmp (a->index, b->index, sizeof a->index) == 0
         && memcmp (a->back_index, b->back_index, sizeof a->back_index) == 0;
}
