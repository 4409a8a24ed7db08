/* The text form: a project as a folder of files to edit by hand and merge in git.
 * docs/project-format.md gives the syntax. */
#pragma once

#include "store/guard.h"

#define FK_TEXT_TOP_FILE "project.txt"

/* Whether it starts as the top file does. */
gboolean fk_text_is_project (GBytes *contents);

/* Takes the folder, which may be a resource, or its top file. Errors give the file and the line. */
FkDocument *fk_text_load (GFile *place, GError **error);
/* Adds the files to `guard`, with the removal of those that the folder's earlier dump has over. */
gboolean fk_text_dump (FkDocument *document, GFile *folder, FkGuard *guard, GError **error);

/* The same as one text. Linked files are relative to `folder`, or left as they are if that is NULL. */
FkDocument *fk_text_parse (const char *text, GFile *folder, GError **error);
char *fk_text_print (FkDocument *document, GFile *folder);
