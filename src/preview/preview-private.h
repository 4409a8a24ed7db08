/* Shared by the preview, its inspector and its playing of replays. */
#pragma once

#include "engine/engine.h"
#include "play/play.h"
#include "preview/machine.h"
#include "preview/meter.h"
#include "preview/preview.h"

/* Cells that entered a barrel. */
typedef struct {
  const FkBarrel *barrel;
  FkCells cells;
} FkEntered;

struct FkPreview {
  FkModel model; /* first, since the engine calls back with its machine */
  FkProbe probe;
  FkEngine engine;
  FkPlay play;
  const FkGame *game; /* that one's, or a programmer's */
  /* Asks whether that game reads the mouse's port as a joystick. NULL if it never does. */
  gboolean (*uses_second_joystick) (void);
  GBytes *pack;
  FkRam ram;
  guint8 *other_memory;
  FkMeter meter;
  FkPreviewSwitches switches;

  /* Of the last frame. */
  const FkBuffer *shown; /* NULL until the level has made one */
  FkPhase phase;
  FkWorkDone work[FK_N_PHASES];
  FkWorkDone early_restoration; /* the part of that phase's work that was done while the objects moved */
  GArray *figures;              /* FkFigure */
  GPtrArray *first_plots;       /* for each of those, where in the engine's pool its plots start */
  GArray *entered;              /* FkEntered */
  GArray *restored;             /* FkRect */
};

void fk_preview_load_level (FkPreview *self, guint level);
guint fk_preview_blanks_per_second (const FkPreview *self);
/* Sets the engine's switches from the preview's. */
void fk_preview_obey_switches (FkPreview *self);
/* A step with the engine's switches left as they are. */
void fk_preview_make_frame (FkPreview *self, const FkControls *controls);
/* The last frame's phases, had it started at this raster line. Returns their sum. */
double fk_preview_time_phases (const FkPreview *self, double start, double *phase_lines);
