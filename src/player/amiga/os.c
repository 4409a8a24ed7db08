/* Starting from the shell or Workbench, memory and messages. */
#include "player/amiga/exec.h"
#include "player/amiga/hardware.h"
#include "player/system.h"

enum { SPARE_CHIP_SIZE = 32, READING_TIME = 6 * 50, END_OF_CHIP_MEMORY = 0x200000 };
enum { N_DRIVES = 4, DRIVE_MOTOR = 9 };

const FkBackEnd *const fk_system_back_end = &fk_amiga_back_end;
const int fk_system_failure = 20;

FkLibrary *fk_amiga_graphics;
uint16_t *fk_amiga_spare_chip;

static FkLibrary *dos;
static const uint8_t *process;
static const void *workbench_message;
static struct {
  void *start;
  uint32_t size;
} chip, other;

void
fk_system_open (void)
{
  process = (const void *) FK_CALL (FK_EXEC, FIND_TASK, .a1 = NULL);
  if (FK_FIELD_AT (uint32_t, process, FK_PROCESS_CLI) == 0) {
    FK_CALL (FK_EXEC, WAIT_PORT, .a0 = process + FK_PROCESS_PORT);
    workbench_message = (const void *) FK_CALL (FK_EXEC, GET_MSG, .a0 = process + FK_PROCESS_PORT);
  }
  dos = (void *) FK_CALL (FK_EXEC, OPEN_LIBRARY, .a1 = "dos.library");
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
  FK_CALL (FK_EXEC, CLOSE_LIBRARY, .a1 = dos);

  /* Workbench unloads the program as soon as it has the reply, so it must not run until we have gone. */
  if (workbench_message != NULL) {
    FK_CALL (FK_EXEC, FORBID, 0);
    FK_CALL (FK_EXEC, REPLY_MSG, .a1 = workbench_message);
  }
}

/* The system would stop a motor only after some seconds, which it will not get. The request also waits its
 * turn behind any transfer. */
void
fk_amiga_stop_drives (void)
{
  for (uint32_t drive = 0; drive < N_DRIVES; drive++) {
    FkRequest request = { .reply_port = process + FK_PROCESS_PORT, .size = sizeof request };
    if ((uint8_t) FK_CALL (FK_EXEC, OPEN_DEVICE, .a0 = "trackdisk.device", .d0 = drive, .a1 = &request) != 0)
      continue;
    request.command = DRIVE_MOTOR;
    FK_CALL (FK_EXEC, DO_IO, .a1 = &request);
    FK_CALL (FK_EXEC, CLOSE_DEVICE, .a1 = &request);
  }
}

/* It is the second hunk. Each hunk comes after a link to the next one's link, counted in longs. */
const FkPayload *
fk_system_payload (void)
{
  const uint32_t *link = (const uint32_t *) (4 * fk_amiga_hunk_link);
  return (const FkPayload *) (link + 1);
}

static void
write_line (uint32_t file, const char *line)
{
  uint32_t length = 0;
  while (line[length] != '\0')
    length++;
  FK_CALL (dos, WRITE, .d1 = file, .d2 = (uint32_t) line, .d3 = length);
  FK_CALL (dos, WRITE, .d1 = file, .d2 = (uint32_t) "\n", .d3 = 1);
}

void
fk_system_complain (const char *line)
{
  if (workbench_message == NULL) {
    write_line (FK_CALL (dos, OUTPUT, 0), line);
    return;
  }
  uint32_t window = FK_CALL (dos, OPEN, .d1 = (uint32_t) "CON:0/40/640/60/Firkin", .d2 = FK_NEW_FILE);
  if (window != 0) {
    write_line (window, line);
    FK_CALL (dos, DELAY, .d1 = READING_TIME);
    FK_CALL (dos, CLOSE, .d1 = window);
  }
}

void
fk_system_report (const char *line)
{
  if (workbench_message == NULL)
    write_line (FK_CALL (dos, OUTPUT, 0), line);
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

static void *
allocate (uint32_t size, uint32_t kind)
{
  return (void *) FK_CALL (FK_EXEC, ALLOC_MEM, .d0 = size, .d1 = kind);
}

bool
fk_system_allocate (const FkMemoryNeeds *needs, FkSetup *setup)
{
  other.size = needs->other;
  other.start = allocate (other.size, FK_MEMORY_ANY);
  chip.size = SPARE_CHIP_SIZE + needs->wanted_chip;
  chip.start = allocate (chip.size, FK_MEMORY_CHIP);
  if (chip.start == NULL) {
    chip.size = SPARE_CHIP_SIZE + needs->least_chip;
    chip.start = allocate (chip.size, FK_MEMORY_CHIP);
  }

  fk_amiga_spare_chip = chip.start;
  setup->chip = (FkAddress) chip.start + SPARE_CHIP_SIZE;
  setup->chip_size = chip.size - SPARE_CHIP_SIZE;
  setup->other = other.start;
  return chip.start != NULL && other.start != NULL;
}
