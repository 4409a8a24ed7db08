/* Starting from the shell or Workbench, memory and messages. */
#include "player/amiga/exec.h"
#include "player/amiga/hardware.h"
#include "player/system.h"

enum { SPARE_CHIP_SIZE = 32, READING_TIME = 6 * 50, END_OF_CHIP_MEMORY = 0x200000 };
/* What is left to the system, to read files with. */
enum { SYSTEM_RESERVE = 8 * 1024 };
enum { N_DRIVES = 4, DRIVE_MOTOR = 9 };

const FkBackEnd *const fk_system_back_end = &fk_amiga_back_end;
const int fk_system_failure = 20;

FkLibrary *fk_amiga_dos, *fk_amiga_graphics;
uint8_t *fk_amiga_process;
uint16_t *fk_amiga_spare_chip;

static const uint8_t *workbench_message;
static struct {
  void *start;
  uint32_t size;
} chip, other;

int main (void);

/* Its first argument is the program itself, as a lock on its drawer and a name. Returns the old drawer. */
static uint32_t
enter_own_drawer (void)
{
  const uint32_t *arguments = FK_FIELD_AT (const uint32_t *, workbench_message, FK_WORKBENCH_ARGUMENTS);
  return FK_CALL (fk_amiga_dos, CURRENT_DIR, .d1 = arguments[0]);
}

/* With requesters off, a missing disk makes a call fail, instead of asking on a screen that nobody sees. */
static int
run_main (void)
{
  volatile int32_t *window = (int32_t *) (fk_amiga_process + FK_PROCESS_WINDOW);
  int32_t old_window = *window;
  *window = FK_NO_REQUESTERS;
  int status = main ();
  *window = old_window;
  return status;
}

static int
run_from_workbench (void)
{
  uint32_t old_drawer = enter_own_drawer ();
  int status = run_main ();
  FK_CALL (fk_amiga_dos, CURRENT_DIR, .d1 = old_drawer);
  return status;
}

int
fk_amiga_start (void)
{
  uint8_t *process = fk_amiga_process = (void *) FK_CALL (FK_EXEC, FIND_TASK, .a1 = NULL);
  if (FK_FIELD_AT (uint32_t, process, FK_PROCESS_CLI) == 0) {
    FK_CALL (FK_EXEC, WAIT_PORT, .a0 = process + FK_PROCESS_PORT);
    workbench_message = (const void *) FK_CALL (FK_EXEC, GET_MSG, .a0 = process + FK_PROCESS_PORT);
  }
  fk_amiga_dos = (void *) FK_CALL (FK_EXEC, OPEN_LIBRARY, .a1 = "dos.library");
  int status = workbench_message != NULL ? run_from_workbench () : run_main ();
  FK_CALL (FK_EXEC, CLOSE_LIBRARY, .a1 = fk_amiga_dos);

  /* Workbench unloads the program as soon as it has the reply, so it must not run until we have gone. */
  if (workbench_message != NULL) {
    FK_CALL (FK_EXEC, FORBID, 0);
    FK_CALL (FK_EXEC, REPLY_MSG, .a1 = workbench_message);
  }
  return status;
}

void
fk_system_open (void)
{
  fk_amiga_graphics = (void *) FK_CALL (FK_EXEC, OPEN_LIBRARY, .a1 = "graphics.library");
}

void
fk_system_close (void)
{
  fk_system_stop_interrupts ();
  if (chip.start != NULL)
    FK_CALL (FK_EXEC, FREE_MEM, .a1 = chip.start, .d0 = chip.size);
  if (other.start != NULL)
    FK_CALL (FK_EXEC, FREE_MEM, .a1 = other.start, .d0 = other.size);
  FK_CALL (FK_EXEC, CLOSE_LIBRARY, .a1 = fk_amiga_graphics);
}

/* The system would stop a motor only after some seconds, which it will not get. The request also waits its
 * turn behind any transfer. */
void
fk_amiga_stop_drives (void)
{
  for (uint32_t drive = 0; drive < N_DRIVES; drive++) {
    FkRequest request = { .reply_port = fk_amiga_process + FK_PROCESS_PORT, .size = sizeof request };
    if ((uint8_t) FK_CALL (FK_EXEC, OPEN_DEVICE, .a0 = "trackdisk.device", .d0 = drive, .a1 = &request) != 0)
      continue;
    request.command = DRIVE_MOTOR;
    FK_CALL (FK_EXEC, DO_IO, .a1 = &request);
    FK_CALL (FK_EXEC, CLOSE_DEVICE, .a1 = &request);
  }
}

static void
write_line (uint32_t file, const char *line)
{
  uint32_t length = 0;
  while (line[length] != '\0')
    length++;
  FK_CALL (fk_amiga_dos, WRITE, .d1 = file, .d2 = (uint32_t) line, .d3 = length);
  FK_CALL (fk_amiga_dos, WRITE, .d1 = file, .d2 = (uint32_t) "\n", .d3 = 1);
}

void
fk_system_complain (const char *line)
{
  if (workbench_message == NULL) {
    write_line (FK_CALL (fk_amiga_dos, OUTPUT, 0), line);
    return;
  }
  uint32_t window =
      FK_CALL (fk_amiga_dos, OPEN, .d1 = (uint32_t) "CON:0/40/640/60/Firkin", .d2 = FK_NEW_FILE);
  if (window != 0) {
    write_line (window, line);
    FK_CALL (fk_amiga_dos, DELAY, .d1 = READING_TIME);
    FK_CALL (fk_amiga_dos, CLOSE, .d1 = window);
  }
}

void
fk_system_report (const char *line)
{
  if (workbench_message == NULL)
    write_line (FK_CALL (fk_amiga_dos, OUTPUT, 0), line);
  FK_CALL (FK_EXEC, FORBID, 0);
  fk_amiga_serial_write_line ("", line);
  FK_CALL (FK_EXEC, PERMIT, 0);
}

const char *
fk_system_refusal (const FkPackHead *pack)
{
  if (!fk_pack_is_amiga (pack))
    return "This program holds a pack for an Atari.";
  if (fk_u16 (pack->target) == FK_TARGET_AGA && !fk_amiga_has_aga ())
    return "This needs an Amiga with the AGA chips, such as an A1200.";

  for (uint16_t level = 0; level < (uint16_t) fk_u32 (pack->levels.count); level++)
    if (fk_level_lines (fk_pack_level (pack, level)) > FK_NTSC_VIEW_HEIGHT && !fk_amiga_can_show_pal ())
      return "This needs a PAL Amiga.";
  return NULL;
}

bool
fk_system_reaches (const FkPackHead *pack)
{
  return (uint32_t) pack < END_OF_CHIP_MEMORY;
}

static uint32_t
largest_block (uint32_t kind, uint32_t kept)
{
  uint32_t size = FK_CALL (FK_EXEC, AVAIL_MEM, .d1 = kind | FK_MEMORY_LARGEST);
  return size > kept ? size - kept : 0;
}

FkRoom
fk_system_free_memory (void)
{
  enum { SLACK = 1024 }; /* AROS can refuse a request for very nearly all of its largest block */
  return (FkRoom){ largest_block (FK_MEMORY_CHIP, SYSTEM_RESERVE + SPARE_CHIP_SIZE),
                   largest_block (FK_MEMORY_OTHER, SLACK) };
}

static void *
allocate (uint32_t size, uint32_t kind)
{
  return size > 0 ? (void *) FK_CALL (FK_EXEC, ALLOC_MEM, .d0 = size, .d1 = kind) : NULL;
}

bool
fk_system_allocate (FkSetup *setup)
{
  other.size = setup->room.other;
  other.start = allocate (other.size, FK_MEMORY_OTHER);
  chip.size = SPARE_CHIP_SIZE + setup->room.chip;
  chip.start = allocate (chip.size, FK_MEMORY_CHIP);

  fk_amiga_spare_chip = chip.start;
  setup->chip = (FkAddress) chip.start + SPARE_CHIP_SIZE;
  setup->other = other.start;
  return chip.start != NULL && (other.start != NULL || other.size == 0);
}
