/* The import dialog. Each change of an option runs the whole import again, in a thread and on a snapshot,
 * so what it shows is exactly what accepting will add. */
#pragma once

#include "editor/session.h"

/* `as_new_project` is only what it offers first. */
void fk_import_dialog_show (FkSession *session, GFile *file, gboolean as_new_project);
