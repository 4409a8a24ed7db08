/* The little of AmigaOS that the player uses. Kickstart 1.3 has all of it. */
#pragma once

#include "engine/video/machine.h"

typedef uint8_t FkLibrary; /* known by its address, and read by offsets */

typedef struct {
  uint32_t d0, d1, d2, d3;
  const void *a0, *a1;
  void (*a5) (void);
} FkRegisters;

/* start.S calls this, which runs main(), */
int fk_amiga_start (void);
/* and has these. */
void fk_amiga_serve (void);
uint32_t fk_amiga_call (const FkLibrary *library, int offset, const FkRegisters *registers);

#define FK_CALL(library, function, ...) \
  fk_amiga_call (library, FK_LVO_##function, &(FkRegisters){ __VA_ARGS__ })
#define FK_FIELD_AT(Type, base, offset) (*(Type const volatile *) ((const uint8_t *) (base) + (offset)))
/* AmigaDOS counts addresses in longs. */
#define FK_POINTER(longs) ((const void *) (4 * (longs)))

#define FK_EXEC FK_FIELD_AT (FkLibrary *, 4, 0)

enum {
  FK_LVO_SUPERVISOR = -30,
  FK_LVO_FORBID = -132,
  FK_LVO_PERMIT = -138,
  FK_LVO_ADD_INT_SERVER = -168,
  FK_LVO_REM_INT_SERVER = -174,
  FK_LVO_CAUSE = -180,
  FK_LVO_ALLOC_MEM = -198,
  FK_LVO_FREE_MEM = -210,
  FK_LVO_AVAIL_MEM = -216,
  FK_LVO_FIND_TASK = -294,
  FK_LVO_PUT_MSG = -366,
  FK_LVO_GET_MSG = -372,
  FK_LVO_REPLY_MSG = -378,
  FK_LVO_WAIT_PORT = -384,
  FK_LVO_CLOSE_LIBRARY = -414,
  FK_LVO_SET_FUNCTION = -420,
  FK_LVO_OPEN_DEVICE = -444,
  FK_LVO_CLOSE_DEVICE = -450,
  FK_LVO_DO_IO = -456,
  FK_LVO_OPEN_RESOURCE = -498,
  FK_LVO_OPEN_LIBRARY = -552,

  FK_LVO_OPEN = -30,
  FK_LVO_CLOSE = -36,
  FK_LVO_READ = -42,
  FK_LVO_WRITE = -48,
  FK_LVO_OUTPUT = -60,
  FK_LVO_SEEK = -66,
  FK_LVO_CURRENT_DIR = -126,
  FK_LVO_DEVICE_PROC = -174,
  FK_LVO_DELAY = -198,

  FK_LVO_LOAD_VIEW = -222,
  FK_LVO_WAIT_BLIT = -228,
  FK_LVO_WAIT_TOF = -270,
  FK_LVO_OWN_BLITTER = -456,
  FK_LVO_DISOWN_BLITTER = -462,

  FK_LVO_AUTO_REQUEST = -348,
  FK_LVO_EASY_REQUEST = -588, /* from Kickstart 2; it is replaced, and never called */

  FK_LVO_ADD_ICR_VECTOR = -6,
  FK_LVO_REM_ICR_VECTOR = -12,
  FK_LVO_SET_ICR = -24,
};

enum {
  FK_LIBRARY_VERSION = 20,
  FK_KICKSTART_2 = 36,
  FK_EXEC_ATTENTION_FLAGS = 296,
  FK_HAS_68010 = 1,
  FK_PROCESS_PORT = 92,
  FK_PROCESS_CLI = 172,
  FK_PROCESS_WINDOW = 184,
  FK_NO_REQUESTERS = -1,
  FK_CLI_COMMAND = 16,
  FK_WORKBENCH_ARGUMENTS = 36,
  FK_GRAPHICS_VIEW = 34,
  FK_GRAPHICS_COPPER_LIST = 38,
  FK_GRAPHICS_LONG_FRAME_LIST = 50,
  FK_GRAPHICS_DISPLAY_FLAGS = 206,
  FK_DISPLAY_IS_PAL = 4,
  FK_MEMORY_CHIP = 2,
  FK_MEMORY_OTHER = 4,
  FK_MEMORY_LARGEST = 1 << 17,
  FK_OLD_FILE = 1005,
  FK_NEW_FILE = 1006,
};

/* An IOStdReq. */
typedef struct {
  uint8_t node[14];
  const void *reply_port;
  uint16_t size;
  const void *device, *unit;
  uint16_t command;
  uint8_t flags, error;
  uint32_t actual, length, data, offset;
} FkRequest;

/* An Interrupt, whose data is the C function that fk_amiga_serve() calls. */
typedef struct {
  const void *next, *previous;
  uint8_t type, priority;
  const char *name;
  void (*function) (void), (*code) (void);
} FkInterrupt;

enum { FK_NODE_IS_INTERRUPT = 2 };
#define FK_INTERRUPT(handler) \
  { \
    .type = FK_NODE_IS_INTERRUPT, .name = "Firkin", .function = (handler), .code = fk_amiga_serve \
  }

/* For as long as main() runs. */
extern FkLibrary *fk_amiga_dos;
extern uint8_t *fk_amiga_process;
/* Open between fk_system_open() and fk_system_close(). */
extern FkLibrary *fk_amiga_graphics;
/* A few bytes of chip memory that are not the engine's. */
extern uint16_t *fk_amiga_spare_chip;

void fk_amiga_stop_drives (void);
