/* Floppy disk images that start a program by themselves. They carry no date, so the same files always give
 * the same disk. */
#pragma once

#include "model/target.h"
#include "program/file-tree.h"

typedef enum { FK_FLOPPY_AMIGA, FK_FLOPPY_ATARI, FK_FLOPPY_ATARI_SINGLE_SIDED } FkFloppy;

FkFloppy fk_floppy_for (const FkTarget *target, gboolean single_sided);
/* What the program must be called, to be started. */
const char *fk_floppy_program_name (FkFloppy floppy);
/* Whether the disk needs this name for itself, or would start a file of this name too. */
gboolean fk_floppy_reserves (FkFloppy floppy, const char *name);

/* The bytes that it has for files, and how many of those these take, in whole blocks. */
gsize fk_floppy_capacity (FkFloppy floppy);
gsize fk_floppy_space (FkFloppy floppy, const FkFileTree *files);
gboolean fk_floppy_holds (FkFloppy floppy, const FkFileTree *files, GError **error);

/* The files fit. `label` is ASCII letters, digits, "-" and "_"; the disk takes as many as it can. */
GBytes *fk_floppy_build (FkFloppy floppy, const char *label, const FkFileTree *files);
