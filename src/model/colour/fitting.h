/* A level while it is fitted, and what is said about it. Private to this folder. */
#pragma once

#include "model/colour/needs.h"

typedef struct {
  const FkLevel *level;
  const FkTarget *target; /* NULL for source colours */
  gboolean reduce;
  FkFit *fit;
  FkNotices *notices;
  FkColourNeeds front, back; /* the back's only with parallax */
  FkDocument *document;
  GArray *unlisted; /* the level's unlisted game art, for the functions below */
} FkFitting;

GArray *fk_unlisted_art_find (FkDocument *document, const FkStacks *stacks);
/* Adds to the front's needs what the room still holds. */
void fk_unlisted_art_admit (FkFitting *self, FkRoom room);
/* Once the fit is finished. */
void fk_unlisted_art_notify (const FkFitting *self);

/* `needs` is its front or its back. */
gboolean fk_fitting_refuse (const FkFitting *self, const FkColourNeeds *needs, int n_entries, GError **error);
void fk_fitting_notify_renumbered (const FkFitting *self, const FkColourNeeds *needs, FkRoom room);
/* The level itself fits as it is, and only its unlisted game art is renumbered. */
void fk_fitting_notify_unlisted (const FkFitting *self, FkRoom room);
void fk_fitting_notify_nearest (const FkFitting *self, FkRoom room);
void fk_fitting_notify_reduced (const FkFitting *self, const FkColourNeeds *needs, FkRoom room);
