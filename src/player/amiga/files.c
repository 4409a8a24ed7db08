#include "player/files.h"

#include "player/amiga/exec.h"

enum { FROM_START = -1, NOTICING_TIME = 3 * 50, MOUNTING_TIME = 50, ACTION_INHIBIT = 31 };

static FkLibrary *intuition;
static uint32_t auto_request, easy_request;

static uint32_t
cancel_request (void)
{
  return false;
}

static uint32_t
replace_function (int offset, uint32_t function)
{
  return FK_CALL (FK_EXEC, SET_FUNCTION, .a1 = intuition, .a0 = (const void *) offset, .d0 = function);
}

/* Each call undoes the last. */
static void
swap_requesters (void)
{
  auto_request = replace_function (FK_LVO_AUTO_REQUEST, auto_request);
  if (FK_FIELD_AT (uint16_t, intuition, FK_LIBRARY_VERSION) >= FK_KICKSTART_2)
    easy_request = replace_function (FK_LVO_EASY_REQUEST, easy_request);
}

/* A file system that cannot read a block asks what to do, whatever our process says, and would wait for ever
 * behind our empty screen. While a file is open, such requests are cancelled. */
static void
silence_requesters (void)
{
  intuition = (void *) FK_CALL (FK_EXEC, OPEN_LIBRARY, .a1 = "intuition.library");
  auto_request = easy_request = (uint32_t) cancel_request;
  swap_requesters ();
}

static void
restore_requesters (void)
{
  swap_requesters ();
  FK_CALL (FK_EXEC, CLOSE_LIBRARY, .a1 = intuition);
}

static uint32_t
open_beside (const char *beside, uint32_t length, const char *name)
{
  char path[FK_PATH_SIZE];
  if (!fk_path_beside (path, beside, length, name, '/'))
    return 0;
  return FK_CALL (fk_amiga_dos, OPEN, .d1 = (uint32_t) path, .d2 = FK_OLD_FILE);
}

/* A program that Workbench starts has gone to its own drawer. A shell keeps the command as it was typed,
 * which tells the drawer unless it was found on the path; from Kickstart 2, PROGDIR: then does. */
FkFile
fk_file_open (const char *name)
{
  silence_requesters ();
  const uint8_t *shell = FK_POINTER (FK_FIELD_AT (uint32_t, fk_amiga_process, FK_PROCESS_CLI));
  const uint8_t *command = shell != NULL ? FK_POINTER (FK_FIELD_AT (uint32_t, shell, FK_CLI_COMMAND)) : NULL;
  uint32_t file =
      command != NULL ? open_beside ((const char *) command + 1, *command, name) : open_beside ("", 0, name);
  if (file == 0)
    file = open_beside ("PROGDIR:", sizeof "PROGDIR:" - 1, name);
  if (file != 0)
    return (FkFile) file;
  restore_requesters ();
  return FK_NO_FILE;
}

void
fk_file_close (FkFile file)
{
  FK_CALL (fk_amiga_dos, CLOSE, .d1 = (uint32_t) file);
  restore_requesters ();
}

bool
fk_file_seek (FkFile file, uint32_t offset)
{
  return (int32_t) FK_CALL (fk_amiga_dos, SEEK, .d1 = (uint32_t) file, .d2 = offset,
                            .d3 = (uint32_t) FROM_START)
         >= 0;
}

int32_t
fk_file_take (FkFile file, void *buffer, uint32_t size)
{
  return (int32_t) FK_CALL (fk_amiga_dos, READ, .d1 = (uint32_t) file, .d2 = (uint32_t) buffer, .d3 = size);
}

static void
inhibit (const void *handler, bool is_inhibited)
{
  /* A StandardPacket, which must start at a whole long. */
  static struct {
    const void *next, *previous;
    uint8_t type, priority;
    const void *name, *reply_port;
    uint16_t size;
    struct {
      const void *message, *reply_port;
      int32_t action, results[2], arguments[7];
    } packet;
  } message __attribute__ ((aligned (4)));

  const void *port = fk_amiga_process + FK_PROCESS_PORT;
  message.name = &message.packet;
  message.packet.message = &message;
  message.packet.reply_port = port;
  message.packet.action = ACTION_INHIBIT;
  message.packet.arguments[0] = -is_inhibited;
  FK_CALL (FK_EXEC, PUT_MSG, .a0 = handler, .a1 = &message);
  FK_CALL (FK_EXEC, WAIT_PORT, .a0 = port);
  FK_CALL (FK_EXEC, GET_MSG, .a0 = port);
}

/* A drive is asked only every few seconds. Its file system may have missed a change, so it is then made to
 * start afresh, as by the DiskChange command. */
void
fk_files_notice_new_disk (void)
{
  static const char *const drives[] = { "DF0:", "DF1:", "DF2:", "DF3:" };
  silence_requesters ();
  FK_CALL (fk_amiga_dos, DELAY, .d1 = NOTICING_TIME);
  for (size_t i = 0; i < sizeof drives / sizeof drives[0]; i++) {
    const void *handler = (const void *) FK_CALL (fk_amiga_dos, DEVICE_PROC, .d1 = (uint32_t) drives[i]);
    if (handler != NULL) {
      inhibit (handler, true);
      inhibit (handler, false);
    }
  }
  FK_CALL (fk_amiga_dos, DELAY, .d1 = MOUNTING_TIME);
  restore_requesters ();
}
