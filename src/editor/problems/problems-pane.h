/* The project's problems, and what the checks draw over the canvas.
 *
 *   "empty"   it lists nothing, and need not be shown */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_PROBLEMS_PANE (fk_problems_pane_get_type ())
G_DECLARE_FINAL_TYPE (FkProblemsPane, fk_problems_pane, FK, PROBLEMS_PANE, FkSessionBox)

gboolean fk_problems_pane_is_empty (FkProblemsPane *self);
