/* What a pack's levels take of the project's machine: the figures behind the memory check, the status bar and
 * `firkin info`. */
#pragma once

#include "pack/inspect.h"
#include "pack/pack.h"
#include "program/program.h"

typedef struct {
  FkPackLevelInfo info;
  FkId id; /* 0 if it is known only from a pack */
  int n_buffers;
  FkBlock chip, other; /* by the kind of memory that they lie in, with the program itself */
  gsize displaced;     /* of the chip memory: what other memory would do for, if there were more */
  /* Of each extra: the bytes that it takes, or if it is given up, the bytes that it lacks. */
  gsize extra_sizes[FK_N_EXTRAS], extra_shortfalls[FK_N_EXTRAS];
} FkLevelBudget;

typedef struct {
  const FkTarget *target;
  FkProgram program;
  GArray *levels; /* FkLevelBudget */
  FkRoom free;    /* for a program that is booted from a floppy */
} FkBudget;

/* The budget keeps the pack. The program's other parts must last until the pack is dropped. */
FkBudget *fk_budget_new (const FkProgram *program);
/* Packs a level, or all for 0, leniently: a project has figures in spite of its other errors. */
FkBudget *fk_budget_of_document (FkDocument *document, const FkTarget *target, FkId level, GError **error);
/* Says which of the document's levels the pack holds: this one, or all for 0. */
void fk_budget_identify_levels (FkBudget *self, FkDocument *document, FkId level);
/* Keeps only the figures for memory, without the levels' names. */
void fk_budget_drop_pack (FkBudget *self);
void fk_budget_free (FkBudget *self);

const FkLevelBudget *fk_budget_find_level (const FkBudget *self, FkId level); /* or NULL */

/* Bytes too many, or 0. */
gsize fk_budget_excess (const FkBudget *self, const FkLevelBudget *level);

typedef struct {
  gsize space, capacity;
  gsize held; /* bytes of levels that the program holds itself; 0 if it loads them from the disk */
} FkDiskBudget;

FkDiskBudget fk_budget_disk (const FkBudget *self);

/* Rounded up for what is needed; round down what is available. */
static inline guint
fk_kilobytes (gsize bytes)
{
  return (guint) ((bytes + 1023) / 1024);
}

/* As scripts spell them, such as "buffers" and "third_buffer". The first can also be translated. */
const char *fk_memory_use_name (FkMemoryUse use);
const char *fk_extra_name (FkExtra extra);

/* Such as "chip RAM 231 of 442 KB". */
char *fk_budget_headline (const FkBudget *self, const FkLevelBudget *level);
/* A line for each kind of memory that is used, with its categories. */
GStrv fk_budget_details (const FkBudget *self, const FkLevelBudget *level);
/* Whole sentences on how to free this many bytes. */
char *fk_budget_advise (const FkBudget *self, const FkLevelBudget *level, gsize shortfall);
/* Why the level goes without an extra that it wants, and what would help; NULL if it does not. */
char *fk_budget_explain_loss (const FkBudget *self, const FkLevelBudget *level, FkExtra extra);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkBudget, fk_budget_free)
