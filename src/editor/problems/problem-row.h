/* A problem in a list: its item in the model, and the row that shows it. */
#pragma once

#include "check/problem.h"
#include "editor/session-box.h"

#define FK_TYPE_PROBLEM_ITEM (fk_problem_item_get_type ())
G_DECLARE_FINAL_TYPE (FkProblemItem, fk_problem_item, FK, PROBLEM_ITEM, GObject)

struct _FkProblemItem {
  GObject parent;
  FkProblem problem;
  char *level_name; /* empty in a project of one level */
};

/* NULL if the problem's level has gone. */
FkProblemItem *fk_problem_item_new (FkDocument *document, const FkProblem *problem);

#define FK_TYPE_PROBLEM_ROW (fk_problem_row_get_type ())
G_DECLARE_FINAL_TYPE (FkProblemRow, fk_problem_row, FK, PROBLEM_ROW, FkSessionBox)

void fk_problem_row_show (FkProblemRow *self, FkProblemItem *item, gboolean offers_dismissal);
