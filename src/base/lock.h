/* Locks between Firkin's programs. They make no files, and the system drops those of a program that dies.
 * Where a file cannot be locked, as when it is missing or read-only, the lock holds nothing. */
#pragma once

#include <gio/gio.h>

typedef struct FkLock FkLock;

/* Waits for its turn to change the file. Take it before reading, and keep it until the file is replaced. */
FkLock *fk_lock_file (GFile *file);

/* Announces work in a folder, and never waits. */
FkLock *fk_lock_share_folder (const char *path);
/* Whether it is certain that no other lock shares that folder. */
gboolean fk_lock_is_alone (const FkLock *lock);

void fk_lock_free (FkLock *lock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkLock, fk_lock_free)
