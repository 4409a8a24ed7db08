/* A list of problems. A click on one, or Enter, goes to its place.
 *
 *   "followed"   it has gone to the selected problem */
#pragma once

#include "check/problem.h"
#include "editor/session-box.h"

#define FK_TYPE_PROBLEM_LIST (fk_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (FkProblemList, fk_problem_list, FK, PROBLEM_LIST, FkSessionBox)

typedef enum {
  FK_PROBLEMS_OFFER_DISMISSAL = 1 << 0,
  FK_PROBLEMS_WITH_DISMISSED = 1 << 1,
} FkProblemListFlags;

/* Rows that have not changed stay, and keep the selection and the focus. */
void fk_problem_list_show (FkProblemList *self, const GArray *problems, FkProblemListFlags flags);
guint fk_problem_list_length (FkProblemList *self);
const FkProblem *fk_problem_list_get (FkProblemList *self, guint position);
const FkProblem *fk_problem_list_selected (FkProblemList *self); /* or NULL */

/* Goes to the next problem for 1, and the previous for -1. It starts in the current level. */
void fk_problem_list_step (FkProblemList *self, int step);
