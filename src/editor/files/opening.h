/* Opening projects: from files, anew, or from the examples. */
#pragma once

#include "editor/files/controller.h"

void fk_opening_commands_add (FkFileController *files);

/* Opens a project, or imports any other file. */
void fk_open_file (FkFileController *files, GFile *file);
/* Whether that would begin without a dialog. */
gboolean fk_file_opens_unasked (GFile *file);
