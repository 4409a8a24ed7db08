/* A game's counters: the four standard ones, and then the project's own. */
#pragma once

#include "model/document.h"

enum { FK_MAX_GAUGE_LENGTH = 8 }; /* in characters, of two bars each */

typedef struct {
  guint n;
  /* With nothing left to FK_INHERIT; a gauge's `digits` is its length. They borrow the document's texts. */
  FkCounter all[FK_MAX_COUNTERS];
} FkCounters;

FkCounters fk_counters_of (FkDocument *document);
/* One of them with FK_INHERIT left in it, to change and hand to fk_counters_set(). */
FkCounter fk_counter_as_listed (FkDocument *document, guint index);
/* The index of the counter of that name, whatever its case, or -1. */
int fk_counter_find (FkDocument *document, const char *name);
int fk_counter_find_standard (const char *name);

/* Lists a counter, or replaces the one called `old_name`, which may be NULL. Rules follow a new name. */
gboolean fk_counters_set (FkDocument *document, const char *old_name, const FkCounter *counter,
                          GError **error);
/* With a name that no other has. */
gboolean fk_counters_add (FkDocument *document, GError **error);
/* A standard counter becomes as usual again. Rules that name another stay, and say that it is gone. */
void fk_counters_remove (FkDocument *document, const char *name);
/* That each has a name of its own, and that there are not too many. */
gboolean fk_counters_check (const FkProject *project, GError **error);
