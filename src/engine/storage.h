/* A game's own data: variables that the sound chip can reach, and files beside the program. */
#pragma once

#include <stdint.h>

/* Puts a variable in the Amiga's chip memory, where samples must be. It does nothing on the Ataris and the
 * desktop. Either all such variables of one source file are const, or none is. */
#ifdef __m68k__
#define FK_CHIP_DATA __attribute__ ((section (".chip"), aligned (4)))
#else
#define FK_CHIP_DATA
#endif

/* Reads up to `size` bytes from the start of a file that lies beside the program. Returns how many it read,
 * or -1 if the file is not there or cannot be read. The game stands still meanwhile. */
int32_t fk_file_read (const char *name, void *buffer, uint32_t size);
