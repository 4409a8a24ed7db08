#include <glib/gi18n.h>

#include "model/colour/fitting.h"

static gboolean
refuse_playfield (const FkFitting *self, const FkColourNeeds *needs, int n_entries, GError **error)
{
  return fk_fail (
      error, FK_ERROR_COLOURS,
      self->fit->back_is_full
          ? _ ("The parallax layers of level \"%s\" use %d colours besides the backdrop, and the %s shows %d "
               "there. Remove %d, make them background layers, or export with reduced colours.")
          : _ ("Level \"%s\" uses %d colours in front of its parallax layers, objects included, and the %s "
               "shows %d there. Remove %d, make those background layers, or export with reduced colours."),
      self->level->name, needs->n_used, self->target->title, n_entries, fk_needs_count (needs) - n_entries);
}

gboolean
fk_fitting_refuse (const FkFitting *self, const FkColourNeeds *needs, int n_entries, GError **error)
{
  const char *name = self->level->name;
  const char *machine = self->target->title;
  int n_used = needs->n_used;
  int n_distinct = fk_needs_count (needs);
  self->fit->back_is_full = needs == &self->back;
  if (self->reduce)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("The gradients of level \"%s\" take all %d entries of its playfield, and leave none "
                       "for its other colours. Remove a gradient."),
                    name, n_entries);
  if (self->fit->parallax)
    return refuse_playfield (self, needs, n_entries, error);
  if (self->fit->half_brite)
    return fk_fail (error, FK_ERROR_COLOURS,
                    _ ("Level \"%s\" uses %d colours besides the dark halves, and half-brite shows %d. "
                       "Remove %d, make each entry from 32 to 63 half of the one 32 before, or export with "
                       "reduced colours."),
                    name, n_used, n_entries, n_distinct - n_entries);
  if (n_entries < 1 << self->target->max_planes)
    return fk_fail (error, FK_ERROR_COLOURS,
                    _ ("Level \"%s\" uses %d colours, and the planes that it sets show %d. "
                       "Give it more planes, remove %d, or export with reduced colours."),
                    name, n_used, n_entries, n_distinct - n_entries);
  if (n_distinct < n_used)
    return fk_fail (error, FK_ERROR_COLOURS,
                    _ ("Level \"%s\" uses %d colours, %d of them distinct on the %s, which shows %d. "
                       "Remove %d, or export with reduced colours."),
                    name, n_used, n_distinct, machine, n_entries, n_distinct - n_entries);
  return fk_fail (
      error, FK_ERROR_COLOURS,
      _ ("Level \"%s\" uses %d colours, and the %s shows %d. Remove %d, or export with reduced colours."),
      name, n_used, machine, n_entries, n_used - n_entries);
}

void
fk_fitting_notify_renumbered (const FkFitting *self, const FkColourNeeds *needs, FkRoom room)
{
  const char *name = self->level->name;
  int stray = fk_needs_stray (needs, room);
  int last = room.first + room.count - 1;
  if (self->fit->parallax)
    fk_notices_add (self->notices,
                    needs == &self->back
                        ? _ ("Level \"%s\" uses colour %d in its parallax layers, which on the %s have %d to "
                             "%d, so their colours are renumbered.")
                        : _ ("Level \"%s\" uses colour %d in its front playfield, which on the %s has %d to "
                             "%d, so its colours are renumbered."),
                    name, stray, self->target->title, room.first, last);
  else if (self->fit->half_brite)
    fk_notices_add (self->notices,
                    _ ("Level \"%s\" uses colour %d, which is not among the first 32 or their dark halves, "
                       "so its colours are renumbered."),
                    name, stray);
  else
    fk_notices_add (self->notices,
                    _ ("Level \"%s\" uses colour %d, and on the %s its last is %d, so its colours are "
                       "renumbered."),
                    name, stray, self->target->title, last);
}

void
fk_fitting_notify_unlisted (const FkFitting *self, FkRoom room)
{
  fk_notices_add (self->notices,
                  _ ("In level \"%s\", art that only a game brings in has colour %d, so its colours are "
                     "renumbered to entries that the level leaves free."),
                  self->level->name, fk_needs_stray (&self->front, room));
}

void
fk_fitting_notify_nearest (const FkFitting *self, FkRoom room)
{
  fk_notices_add (
      self->notices,
      _ ("On the %s, level \"%s\" has colours %d to %d, and its others show as the nearest of those."),
      self->target->title, self->level->name, room.first, room.first + room.count - 1);
}

void
fk_fitting_notify_reduced (const FkFitting *self, const FkColourNeeds *needs, FkRoom room)
{
  fk_notices_add (self->notices,
                  !self->fit->parallax ? _ ("The %d colours of level \"%s\" are reduced to %d for the %s. "
                                            "They moved by %d of 255 on average, and by %d at most.")
                  : needs == &self->back
                      ? _ ("The %d colours in the parallax layers of level \"%s\" are reduced to %d for the "
                           "%s. They moved by %d of 255 on average, and by %d at most.")
                      : _ ("The %d colours in the front playfield of level \"%s\" are reduced to %d for the "
                           "%s. They moved by %d of 255 on average, and by %d at most."),
                  needs->n_used, self->level->name, room.count, self->target->title,
                  needs->reduction.mean_move, needs->reduction.worst_move);
}
