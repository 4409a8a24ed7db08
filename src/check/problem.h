/* A problem: what one check found at one cell, and what to do about it. */
#pragma once

#include "model/document.h"

typedef enum {
  FK_SEVERITY_ERROR,   /* cannot be exported */
  FK_SEVERITY_WARNING, /* a likely mistake in the design */
  FK_SEVERITY_NOTICE,  /* something had to be approximated */
  FK_N_SEVERITIES
} FkSeverity;

typedef enum {
  FK_CHECK_COLOURS,
  FK_CHECK_MEMORY,
  FK_CHECK_COPPER_TIME,
  FK_CHECK_PARAMETER_RANGE,
  FK_CHECK_BROKEN_LINK,
  FK_CHECK_START_IN_SOLID,
  FK_CHECK_BORDER_LEAK,
  FK_CHECK_BROKEN_RULE,
  FK_CHECK_KEY_BEHIND_DOOR,
  FK_CHECK_LOCKED_DOOR,
  FK_CHECK_UNREACHABLE,
  FK_CHECK_UNREACHABLE_LEVEL,
  FK_CHECK_UNWINNABLE,
  FK_CHECK_OBJECT_OUTSIDE,
  FK_CHECK_GROUND_STEP,
  FK_CHECK_SURFACE_ART,
  FK_CHECK_PALETTE_ORDER,
  FK_CHECK_SPRITE_COLOURS,
  FK_CHECK_SPRITE_CROWD,
  FK_CHECK_HIDDEN_STARS,
  FK_CHECK_TOO_MANY_OBJECTS,
  FK_CHECK_TOO_MANY_PARTICLES,
  FK_CHECK_TOO_MANY_PLOTS,
  FK_CHECK_TOO_MANY_RECTANGLES,
  FK_CHECK_TOO_MANY_EFFECTS,
  FK_CHECK_FRAME_COST,
  FK_CHECK_EFFECTS, /* has only notices */
  FK_N_CHECKS,
  FK_LAST_ERROR_CHECK = FK_CHECK_BROKEN_LINK, /* those after it find warnings */
} FkCheck;

typedef struct {
  FkCheck check;
  FkSeverity severity;
  FkId level;
  int x, y;       /* in cells */
  FkId placement; /* that it is about, or 0 */
  char *message;  /* the cause and the remedy; the level and the cell are not repeated */
  guint n_summed; /* if not 0, it stands for this many of its kind, and has the first one's cell */
  gboolean dismissed;
  GArray *way; /* FkPoint: the cells that lead to it from the start, or NULL */
} FkProblem;

/* An array of FkProblem that owns what they hold. */
GArray *fk_problems_new (void);
FkProblem fk_problem_copy (const FkProblem *problem);
void fk_problem_clear (FkProblem *problem);
void fk_problems_add_copy (GArray *problems, const FkProblem *problem);

/* A problem of the whole level is put at cell 0,0. */
gboolean fk_problem_has_cell (const FkProblem *problem);

/* As files and scripts spell them, such as "ground-step" and "warning". */
const char *fk_check_code (FkCheck check);
const char *fk_severity_name (FkSeverity severity);

/* One line with the place, the severity, the message and the code. */
char *fk_problem_describe (FkDocument *document, const FkProblem *problem);

gboolean fk_problem_stops_export (const FkProblem *problem, gboolean strict);

/* What the packer itself would refuse cannot be dismissed. */
gboolean fk_problem_can_be_dismissed (const FkProblem *problem);
/* Each is one undo step. Dismissing a summary dismisses every problem of its kind in the level. */
void fk_problem_dismiss (FkDocument *document, const FkProblem *problem);
void fk_problem_restore (FkDocument *document, const FkProblem *problem);

/* Such as "1 error, 3 warnings", for an array of FkProblem. */
char *fk_problems_tally (const GArray *problems);
