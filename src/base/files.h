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

/* The same file by a path without symbolic links. It need not exist. */
GFile *fk_file_follow_links (GFile *file);
/* The folder that it really lies in. */
GFile *fk_file_real_folder (GFile *file);
/* A text that is equal for all the names of one file, through symbolic and hard links. */
char *fk_file_identity (GFile *file);
gboolean fk_is_same_file (GFile *a, GFile *b);

/* A missing file is FK_ERROR_NOT_FOUND, and one past FK_MAX_FILE_SIZE is FK_ERROR_LIMIT. */
GBytes *fk_read_file (GFile *file, GError **error);
/* UTF-8 without a byte-order mark, from UTF-8 or from UTF-16 that has one. Line ends are left alone. */
char *fk_read_text (GFile *file, GError **error);
/* The same from memory, so its error names no file. */
char *fk_text_from_bytes (GBytes *bytes, GError **error);

/* Whether a regular expression is found in bytes that need not be text. */
gboolean fk_bytes_match (GBytes *bytes, const char *pattern);

/* Lists what fk_read_file() reads on this thread until it is freed, so that no reader of a file that refers
 * to others has to report them. */
typedef struct FkReadLog {
  GPtrArray *files; /* GFile */
  struct FkReadLog *outer;
} FkReadLog;

FkReadLog *fk_read_log_new (void);
void fk_read_log_free (FkReadLog *log);

/* Replaces a file in one step, as an FkOutput does. What users name goes through an FkGuard instead. */
gboolean fk_write_file (GFile *file, GBytes *bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkReadLog, fk_read_log_free)
