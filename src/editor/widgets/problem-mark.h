/* An icon for the worse kind of problem that a level has, hidden if it has none. Bind its "count" to an
 * FkRecordItem's "problem-count". */
#pragma once

#include <gtk/gtk.h>

#define FK_TYPE_PROBLEM_MARK (fk_problem_mark_get_type ())
G_DECLARE_FINAL_TYPE (FkProblemMark, fk_problem_mark, FK, PROBLEM_MARK, GtkBox)
