/* A level's surfaces, cell by cell, in the form in which the engine's bodies move over them. */
#pragma once

#include "engine/world/ground.h"
#include "model/colour/stacks.h"
#include "model/render/surfaces.h"

typedef struct {
  FkStacks *stacks;
  FkProfiles profiles;
  FkGround ground; /* with a tile for each distinct surface */
  guint n_surfaces;
} FkSurvey;

/* Without a target, its stacks are in one playfield. */
FkSurvey *fk_survey_new (FkDocument *document, const FkLevel *level, const FkTarget *target);
void fk_survey_free (FkSurvey *self);

static inline gboolean
fk_survey_has_cell (const FkSurvey *self, int x, int y)
{
  return x >= 0 && y >= 0 && x < self->ground.width && y < self->ground.height;
}

/* Which of the distinct surfaces a cell inside the map has. */
static inline guint
fk_survey_number_at (const FkSurvey *self, int x, int y)
{
  return fk_u16 (*fk_ground_cell (&self->ground, (uint16_t) x, (uint16_t) y));
}

static inline FkSurface
fk_survey_surface (const FkSurvey *self, guint number)
{
  return fk_u16 (self->ground.tiles[number].surface);
}

/* Empty outside the map. */
static inline FkSurface
fk_survey_at (const FkSurvey *self, int x, int y)
{
  return fk_survey_has_cell (self, x, y) ? fk_survey_surface (self, fk_survey_number_at (self, x, y)) : 0;
}
