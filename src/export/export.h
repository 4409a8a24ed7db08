/* Exporting: a document and a preset in, files out. No file takes its place before all are made, so an
 * export that fails or is cancelled leaves the old ones as they were.
 *
 * The checks must allow it. Raw data need not fit Firkin's own player, and nothing stops a TMX export, so
 * that no project is ever locked in. */
#pragma once

#include <gio/gio.h>

#include "base/report.h"
#include "model/document.h"
#include "pack/pack.h"

/* Called on the exporting thread, with a fraction from 0 to 1. */
typedef void (*FkExportProgress) (double fraction, gpointer data);

typedef struct {
  FkDocument *document;
  const FkPreset *preset;

  /* The rest may be NULL. */
  GFile *project;             /* for messages and the depfile */
  GFile *depfile;             /* for Make and Ninja */
  const char *depfile_target; /* the output, as the build file spells it */
  FkNotices *notices;
  GArray *problems; /* gets the FkProblems that stop it */
  GCancellable *cancellable;
  FkExportProgress progress;
  gpointer progress_data;

  gboolean force; /* overwrite what store/guard.h protects */
} FkExport;

gboolean fk_export (const FkExport *job, GError **error);

/* The target and levels that the preset comes to. Fails if its settings cannot be met. */
gboolean fk_export_scope (const FkExport *job, FkPackOptions *scope, GError **error);
/* Puts the project's name before an error's message, and returns FALSE. */
gboolean fk_export_blame (const FkExport *job, GError **error);
