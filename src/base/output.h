/* Files that belong together, and so appear all at once or not at all: also when the disk fills up, and when
 * the program is interrupted or killed. Nothing is written before the commit. */
#pragma once

#include "base/files.h"

typedef struct FkOutput FkOutput;

FkOutput *fk_output_new (void);
void fk_output_free (FkOutput *output);

/* The first file takes its place last. Make it the one that a build system looks at, so that a build which a
 * power cut has stopped is done again. */
void fk_output_add (FkOutput *output, GFile *file, GBytes *bytes);
/* Deletes a file along with the rest. It cannot come first. */
void fk_output_remove (FkOutput *output, GFile *file);
/* Makes the folders that are needed. A device or a pipe is written directly. */
gboolean fk_output_commit (FkOutput *output, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkOutput, fk_output_free)
