/* Keeps checking the project while the designer edits, in a thread: the current level as soon as the edits
 * pause, and the others after a longer pause. It gives the session its problem counts and memory status.
 *
 *   "changed"        the problems or the findings are others
 *   "busy-changed"   checking may have started or ended */
#pragma once

#include "check/check.h"
#include "editor/session.h"

#define FK_TYPE_BACKGROUND_CHECK (fk_background_check_get_type ())
G_DECLARE_FINAL_TYPE (FkBackgroundCheck, fk_background_check, FK, BACKGROUND_CHECK, GObject)

FkBackgroundCheck *fk_background_check_new (FkSession *session);
void fk_background_check_set_map_ground (FkBackgroundCheck *self, gboolean map_ground);

/* Both may be a few edits old. The FkProblems of all levels, in the levels' order: */
const GArray *fk_background_check_problems (FkBackgroundCheck *self);
/* And the current level's findings; NULL until there are any. */
const FkFindings *fk_background_check_findings (FkBackgroundCheck *self);
gboolean fk_background_check_is_busy (FkBackgroundCheck *self);
