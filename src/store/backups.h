/* Projects that were replaced, kept as they were in the user's state folder. The oldest give way once a
 * project has FK_MAX_BACKUPS of one cause, or all together pass FK_MAX_ALL_BACKUPS or FK_MAX_BACKUP_SIZE. */
#pragma once

#include "base/files.h"
#include "model/document.h"

enum { FK_MAX_BACKUPS = 20, FK_MAX_ALL_BACKUPS = 500, FK_MAX_BACKUP_SIZE = 512 * 1024 * 1024 };

/* They are counted apart, lest a build that imports level after level push out the project that it replaced.
 */
typedef enum {
  FK_BACKUP_REPLACED, /* by a project made from something else */
  FK_BACKUP_CHANGED,
  FK_N_BACKUP_CAUSES
} FkBackupCause;

typedef struct {
  GFile *copy;
  GFile *project;  /* where it was, by a path without symbolic links */
  GDateTime *time; /* when it was replaced */
  goffset size;
  FkBackupCause cause;
} FkBackup;

/* `contents` are what `project` holds now. */
gboolean fk_backup_keep (GFile *project, GBytes *contents, FkBackupCause cause, FkNotices *notices,
                         GError **error);

/* FkBackup, the newest first: those of `project`, or all if that is NULL. */
GPtrArray *fk_backup_list (GFile *project);
/* Its links start from where it was. */
FkDocument *fk_backup_load (const FkBackup *backup, GError **error);
