#include "base/lock.h"

#include "base/files.h"

#ifdef G_OS_UNIX

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

struct FkLock {
  int descriptor; /* or -1 */
};

/* Not flock(), which would wait for ever under "flock game.firkin firkin …". The one byte that is locked is
 * not among those that SQLite locks for a database browser. */
static gboolean
lock_first_byte (int descriptor, short type)
{
  struct flock range = { .l_type = type, .l_whence = SEEK_SET, .l_len = 1 };
  while (fcntl (descriptor, F_OFD_SETLKW, &range) != 0)
    if (errno != EINTR)
      return FALSE;
  return TRUE;
}

static gboolean
has_been_replaced (int descriptor, const char *path)
{
  struct stat held;
  struct stat named;
  return fstat (descriptor, &held) == 0 && stat (path, &named) == 0 && held.st_ino != named.st_ino;
}

FkLock *
fk_lock_file (GFile *file)
{
  const char *path = g_file_peek_path (file);
  FkLock *lock = g_new (FkLock, 1);
  lock->descriptor = -1;
  if (path == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return lock;
  for (;;) {
    lock->descriptor = open (path, O_RDWR | O_CLOEXEC);
    if (!lock_first_byte (lock->descriptor, F_WRLCK) || !has_been_replaced (lock->descriptor, path))
      return lock;
    close (lock->descriptor);
  }
}

FkLock *
fk_lock_share_folder (const char *path)
{
  FkLock *lock = g_new (FkLock, 1);
  lock->descriptor = open (path, O_RDONLY | O_CLOEXEC);
  lock_first_byte (lock->descriptor, F_RDLCK);
  return lock;
}

gboolean
fk_lock_is_alone (const FkLock *lock)
{
  struct flock range = { .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_len = 1 };
  return fcntl (lock->descriptor, F_OFD_GETLK, &range) == 0 && range.l_type == F_UNLCK;
}

void
fk_lock_free (FkLock *lock)
{
  if (lock->descriptor >= 0)
    close (lock->descriptor);
  g_free (lock);
}

#else

#include <windows.h>

/* A file that is open cannot be replaced here, so a mutex is named after it. */
struct FkLock {
  HANDLE mutex; /* or NULL */
};

FkLock *
fk_lock_file (GFile *file)
{
  g_autoptr (GFile) real = fk_file_follow_links (file);
  g_autofree char *uri = g_file_get_uri (real);
  g_autofree char *folded = g_utf8_casefold (uri, -1);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, folded, -1);
  FkLock *lock = g_new (FkLock, 1);
  lock->mutex = CreateMutexA (NULL, FALSE, name);
  WaitForSingleObject (lock->mutex, INFINITE);
  return lock;
}

FkLock *
fk_lock_share_folder (const char *path)
{
  return g_new0 (FkLock, 1);
}

gboolean
fk_lock_is_alone (const FkLock *lock)
{
  return FALSE;
}

void
fk_lock_free (FkLock *lock)
{
  if (lock->mutex != NULL) {
    ReleaseMutex (lock->mutex);
    CloseHandle (lock->mutex);
  }
  g_free (lock);
}

#endif
