/* Decides when a window's project gives way: only to one that has already loaded, and only once its work is
 * saved or given up.
 *
 *   "opened" (GFile *)   a project has been read from this file, and is now the session's */
#pragma once

#include "editor/session.h"
#include "store/journal.h"

#define FK_TYPE_FILE_CONTROLLER (fk_file_controller_get_type ())
G_DECLARE_FINAL_TYPE (FkFileController, fk_file_controller, FK, FILE_CONTROLLER, GObject)

/* What is to take the open project's place. Without a document or a recovery, that is the welcome page. */
typedef struct {
  FkDocument *document;
  GFile *file;
  char *stamp;
  GBytes *contents;    /* of the file, if the document is just as loaded from them */
  char *name;          /* of one that has no file */
  gboolean is_unsaved; /* it counts as unsaved work from the start */
  GPtrArray *recoveries;
  const FkRecovery *recovery; /* one of those */
  gboolean closes_window;
} FkReplacement;

void fk_replacement_clear (FkReplacement *replacement);

FkFileController *fk_file_controller_new (FkSession *session);
FkSession *fk_file_controller_session (FkFileController *self);
void fk_file_controller_add_saving_commands (FkFileController *self);
void fk_file_controller_add_closing_commands (FkFileController *self);

/* Takes what `replacement` holds, waits for a save that is under way, and asks first if there is unsaved
 * work. */
void fk_file_controller_replace (FkFileController *self, const FkReplacement *replacement);
/* If FALSE it has asked about unsaved work, and will close the window itself if the answer allows. */
gboolean fk_file_controller_let_window_close (FkFileController *self);
char *fk_file_controller_title (FkFileController *self);
