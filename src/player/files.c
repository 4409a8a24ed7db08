#include "player/files.h"

#include "engine/storage.h"
#include "player/queue.h"
#include "player/system.h"

bool
fk_path_beside (char path[FK_PATH_SIZE], const char *beside, uint32_t length, const char *name,
                char separator)
{
  while (length > 0 && beside[length - 1] != separator && beside[length - 1] != ':')
    length--;
  if (length > FK_LONGEST_FOLDER)
    return false;

  __builtin_memcpy (path, beside, length);
  for (; length < FK_PATH_SIZE; length++, name++) {
    path[length] = *name == '/' ? separator : *name;
    if (*name == '\0')
      return true;
  }
  return false;
}

static int32_t
read_file (const char *name, void *buffer, uint32_t size)
{
  FkFile file = fk_file_open (name);
  if (file == FK_NO_FILE)
    return -1;
  int32_t count = fk_file_take (file, buffer, size < INT32_MAX ? size : INT32_MAX);
  fk_file_close (file);
  return count >= 0 ? count : -1;
}

int32_t
fk_file_read (const char *name, void *buffer, uint32_t size)
{
  /* After a failure, the game has probably asked for another disk. */
  static bool has_failed;
  bool is_playing = fk_system_is_taken_over ();
  if (is_playing) {
    fk_queue_stop ();
    fk_system_lend ();
  }
  if (has_failed)
    fk_files_notice_new_disk ();
  int32_t count = read_file (name, buffer, size);
  has_failed = count < 0;
  if (is_playing)
    fk_system_reclaim ();
  return count;
}
