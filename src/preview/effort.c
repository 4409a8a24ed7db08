#include "preview/effort.h"

#include "preview/preview-private.h"

double
fk_preview_effort (const FkPreview *self, FkPhase phase)
{
  return fk_meter_mean_lines (&self->meter, &self->work[phase])
         + (phase == FK_PHASE_PLOTTING ? fk_meter_lost_lines (&self->meter) : 0);
}

double
fk_preview_unused_sprite_effort (const FkPreview *self)
{
  const double *done = self->work[FK_PHASE_PLOTTING].counts;
  int n_bands = self->engine.screen.geometry.view_height / FK_SPRITE_BAND_LINES;
  FkWorkDone rest = { .counts = { [FK_WORK_SPRITE_FRAME] = 1 - done[FK_WORK_SPRITE_FRAME],
                                  [FK_WORK_SPRITE_BAND] = n_bands - done[FK_WORK_SPRITE_BAND] } };
  return fk_meter_mean_lines (&self->meter, &rest);
}
