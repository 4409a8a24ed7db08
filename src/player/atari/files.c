#include "player/files.h"

#include "player/atari/hardware.h"

#define CRITICAL_ERROR_VECTOR 0x404
#define N_FLOPPIES 0x4a6

enum { FOPEN = 0x3d, FCLOSE = 0x3e, FREAD = 0x3f, FSEEK = 0x42, RWABS = 4, MEDIA_HAS_CHANGED = 2 };

#define HIGH_AND_LOW(value) (uint16_t) ((uint32_t) (value) >> 16), (uint16_t) (uint32_t) (value)
#define TRAP(function, ...) function ((const uint16_t[]){ __VA_ARGS__ }, sizeof (uint16_t[]){ __VA_ARGS__ })

/* In traps.S. */
int32_t fk_atari_gemdos (const uint16_t *arguments, uint32_t size);
int32_t fk_atari_bios (const uint16_t *arguments, uint32_t size);
void fk_atari_on_critical_error (void);

/* The desktop's own handler would put up an alert, which nobody could see or answer. */
static int32_t
gemdos_quietly (const uint16_t *arguments, uint32_t size)
{
  uint32_t handler = FK_LONG_AT (CRITICAL_ERROR_VECTOR);
  FK_LONG_AT (CRITICAL_ERROR_VECTOR) = (uint32_t) fk_atari_on_critical_error;
  int32_t result = fk_atari_gemdos (arguments, size);
  FK_LONG_AT (CRITICAL_ERROR_VECTOR) = handler;
  return result;
}

static uint32_t
length_of (const char *text)
{
  uint32_t length = 0;
  while (text[length] != '\0')
    length++;
  return length;
}

static bool
starts_with (const char *text, const char *start)
{
  while (*start != '\0')
    if (*text++ != *start++)
      return false;
  return true;
}

/* By the ARGV convention, a shell puts the program's path after that variable. Empty if it has not. */
static const char *
program_path (void)
{
  const char *variable = (const char *) fk_atari_basepage[FK_BASEPAGE_ENVIRONMENT];
  for (; variable != NULL && *variable != '\0'; variable += length_of (variable) + 1)
    if (starts_with (variable, "ARGV="))
      return variable + length_of (variable) + 1;
  return "";
}

static int32_t
open_beside (const char *beside, const char *name)
{
  char path[FK_PATH_SIZE];
  if (!fk_path_beside (path, beside, length_of (beside), name, '\\'))
    return FK_NO_FILE;
  return TRAP (gemdos_quietly, FOPEN, HIGH_AND_LOW (path), 0);
}

/* The desktop starts a program in its own folder, and TOS starts those in AUTO from the root. */
FkFile
fk_file_open (const char *name)
{
  int32_t handle = open_beside (program_path (), name);
  if (handle < 0)
    handle = open_beside ("\\AUTO\\", name);
  return handle >= 0 ? handle : FK_NO_FILE;
}

void
fk_file_close (FkFile file)
{
  TRAP (gemdos_quietly, FCLOSE, (uint16_t) file);
}

bool
fk_file_seek (FkFile file, uint32_t offset)
{
  return TRAP (gemdos_quietly, FSEEK, HIGH_AND_LOW (offset), (uint16_t) file, 0) == (int32_t) offset;
}

int32_t
fk_file_take (FkFile file, void *buffer, uint32_t size)
{
  return TRAP (gemdos_quietly, FREAD, (uint16_t) file, HIGH_AND_LOW (size), HIGH_AND_LOW (buffer));
}

/* Without a buffer, Rwabs() sets a floppy's state of change, so that GEMDOS drops the sectors it has kept. */
void
fk_files_notice_new_disk (void)
{
  for (uint16_t drive = 0; drive < FK_WORD_AT (N_FLOPPIES); drive++)
    TRAP (fk_atari_bios, RWABS, 0, HIGH_AND_LOW (NULL), MEDIA_HAS_CHANGED, 0, drive);
}
