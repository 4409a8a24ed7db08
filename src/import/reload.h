/* Reading linked sheets again. Tiles keep their ids, so levels, surfaces and animations stay right.
 * A tile that cannot be found in the new art for certain keeps its old art, and a notice names it. */
#pragma once

#include "base/report.h"
#include "model/document.h"

typedef struct {
  guint n_sheets; /* that had changed */
  guint n_failed; /* that could not be read, and keep their old art */
  guint n_redrawn, n_moved, n_added;
  guint n_sprites; /* that were cut again */
} FkReloadSummary;

/* One undo step, or none if nothing changed. `paths` is a set of sheets' paths, or NULL for them all.
 * What goes wrong is a notice. */
FkReloadSummary fk_reload (FkDocument *document, GHashTable *paths, FkNotices *notices);
char *fk_reload_describe (const FkReloadSummary *summary);
