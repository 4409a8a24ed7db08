/* What the check of one level leaves for the next check of it. A slow check hashes all that it reads, and if
 * that is as it was, it takes its problems from the last time. Private to this folder. */
#pragma once

#include "check/checker.h"
#include "check/game/playthrough.h"
#include "check/hash.h"
#include "check/reach/exploration.h"

struct FkCheckMemo {
  guint64 inputs[FK_N_CHECKS]; /* 0 for a check that has left none */
  FkExploration *exploration;  /* or NULL */
  FkPlaythrough *playthrough;  /* NULL for a project without rules */
  GPtrArray *records;          /* that were hashed by their addresses, which no others may take meanwhile */
};

FkCheckMemo *fk_check_memo_new (void);
void fk_check_memo_free (FkCheckMemo *self);

/* What a check reads, beside the target and the level's size and dismissals. */
typedef enum {
  FK_READS_SURFACES = 1 << 0,
  FK_READS_RECORDS = 1 << 1,       /* the level's and the project's, but not the layers' cells */
  FK_READS_DYNAMIC_CELLS = 1 << 2, /* those that are animated, or cover objects */
} FkReads;

/* If these and `more`, a hash of whatever else it reads, are as they were, this reports the check's problems
 * again and returns TRUE. */
gboolean fk_checker_reuse (FkChecker *self, FkCheck check, FkReads reads, guint64 more);
