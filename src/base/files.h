/* Reading within Firkin's limit, and output that appears whole or not at all.
 * Every error from here already starts with the file's name. */
#pragma once

#include <gio/gio.h>

#include "base/report.h"

enum { FK_MAX_FILE_SIZE = 256 * 1024 * 1024 /* also after decompression */ };

/* For messages: the path from the working folder if the file lies under it, else all of it. */
char *fk_file_name (GFile *file);
/* Puts the file's name before an error's message, and returns FALSE. */
gboolean fk_blame_file (GError **error, GFile *file);
/* What a symbolic link leads to, which need not exist; any other file is itself. */
GFile *fk_file_follow_links (GFile *file);

/* A missing file is FK_ERROR_NOT_FOUND, and one past FK_MAX_FILE_SIZE is FK_ERROR_LIMIT. */
GBytes *fk_read_file (GFile *file, GError **error);
/* UTF-8 without a byte-order mark, from UTF-8 or from UTF-16 that has one. Line ends are left alone. */
char *fk_read_text (GFile *file, GError **error);
/* The same from memory, so its error names no file. */
char *fk_text_from_bytes (GBytes *bytes, GError **error);

/* Replaces a file in one step, making its folder if need be. The old one survives any failure. */
gboolean fk_write_file (GFile *file, GBytes *bytes, GError **error);

/* Files that belong together. Each is written beside its place under a hidden name, and none takes its
 * place before the commit. Freeing without one removes them, and the folders made for them. */
typedef struct FkOutput FkOutput;

FkOutput *fk_output_new (void);
void fk_output_free (FkOutput *output);
gboolean fk_output_add (FkOutput *output, GFile *file, GBytes *bytes, GError **error);
gboolean fk_output_commit (FkOutput *output, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkOutput, fk_output_free)
