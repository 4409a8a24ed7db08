/* An import that is tried out in a thread, on a document of its own. */
#pragma once

#include "editor/drawing.h"
#include "import/import.h"

typedef struct {
  GFile *file;
  FkImportOptions options;
  FkDocument *document;
  int thousandths; /* done so far; read it atomically */

  /* Once it has ended. */
  GError *error;
  FkImportSummary summary;
  FkNotices *notices;
  FkRaster *rendering;
  GStrv level_names; /* of a project that was tried as FK_IMPORT_AUTO; otherwise NULL */
} FkTrial;

typedef void (*FkTrialEnded) (gpointer data);

/* Takes `document`. `ended` is called in the main thread, unless the trial is dropped first. */
FkTrial *fk_trial_start (FkDocument *document, GFile *file, const FkImportOptions *options,
                         FkTrialEnded ended, gpointer data);
/* Cancels it if it is still running, and frees it. */
void fk_trial_drop (FkTrial *trial);
