/* The open project's file and recovery journal. A save writes a snapshot in a thread, so the designer goes on
 * editing, and saves run one after another.
 *
 *   "save-ended" (GFile *)   with the file that was written, or NULL if the save failed or was called off */
#pragma once

#include "editor/session.h"
#include "store/journal.h"

#define FK_TYPE_PROJECT_FILE (fk_project_file_get_type ())
G_DECLARE_FINAL_TYPE (FkProjectFile, fk_project_file, FK, PROJECT_FILE, GObject)

FkProjectFile *fk_project_file_new (FkSession *session);

/* Gives the open project up, and shows that of `journal`, which it takes; NULL is no project. `name` is for
 * one without a file. With `is_unsaved` it counts as unsaved work from the start. */
void fk_project_file_replace (FkProjectFile *self, FkJournal *journal, const char *name, gboolean is_unsaved);
/* For a window that is closing: deletes the journal, and leaves the session as it is. */
void fk_project_file_discard_journal (FkProjectFile *self);

const char *fk_project_file_name (FkProjectFile *self);
gboolean fk_project_file_has_unsaved_work (FkProjectFile *self);
/* Whether all of that is art that the editor has reloaded by itself. */
gboolean fk_project_file_has_only_reloads (FkProjectFile *self);

/* The first asks for a name too, if there is none. */
void fk_project_file_save (FkProjectFile *self);
void fk_project_file_save_as (FkProjectFile *self);
gboolean fk_project_file_is_saving (FkProjectFile *self);
