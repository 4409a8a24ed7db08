/* Work on several levels at once. */
#pragma once

#include "model/document.h"

/* `document` is this thread's own, since even reading one changes its tables. */
typedef void (*FkWorkFunc) (FkDocument *document, guint number, gpointer data);

/* Calls `work` for each number below `count`, and returns when all are done. */
void fk_work_in_parallel (FkDocument *document, guint count, FkWorkFunc work, gpointer data);
