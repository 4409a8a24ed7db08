/* A player joined with a pack: an AmigaDOS executable or a GEMDOS program, and the files beside it.
 *
 * A level's memory is planned as if it were loaded from disk. The program holds the levels itself only if
 * none is the worse for that, so a level never pays for the others. */
#pragma once

#include "program/floppy.h"
#include "program/memory.h"

/* It owns nothing. */
typedef struct {
  GBytes *pack; /* valid and expanded */
  FkRam ram;
  gboolean single_sided;

  const FkLinked *player; /* or NULL for Firkin's own */
  GBytes *replay;         /* compiled; or NULL */
  FkFileTree *own_files;  /* or NULL */
  gboolean compress;      /* even if there is no need */
} FkProgram;

/* With the levels on disk. */
FkFootprint fk_program_footprint (const FkProgram *self);
void fk_program_plan (const FkProgram *self, guint level, FkPlan *plan);
/* The bytes that a level leaves for fk_plan_spend_rest(). A program that has to compress its levels in order
 * to hold them leaves fewer. */
guint32 fk_program_rest (const FkProgram *self, guint level);

FkFloppy fk_program_floppy (const FkProgram *self);

/* The executable, the game's own files, and the folder of its levels if it has one. `name` is the
 * executable's, or NULL for a floppy's. `held` may be NULL; it is set to the bytes of levels that the
 * executable holds itself. */
FkFileTree *fk_program_build (const FkProgram *self, const char *name, gsize *held);
/* Of the folder beside an executable of this name. */
char *fk_program_levels_folder (const FkTarget *target, const char *name);
