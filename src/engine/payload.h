/* What the exporter adds to a player, and where player.ld leaves room for it. */
#pragma once

/* Without a TOS image, Hatari loads a program at a fixed place and then starts two stacks inside it. The
 * Atari's start.S has a table, after its first long, in which the exporter saves what lies under each. */
#define FK_RESCUE_MAGIC 0x464b5253 /* "FKRS" */
#define FK_N_RESCUES 2
#define FK_RESCUE_SIZE 132

#ifndef __ASSEMBLER__

#include "engine/bytes.h"

typedef struct {
  FkBe32 offset; /* in the program */
  FkBe16 n_words;
  uint8_t bytes[FK_RESCUE_SIZE];
} FkRescue;

/* A section on disk. Each level has a file, named by its number from 1, with the sections that no earlier
 * level needs. They are padded to whole longs. */
typedef struct {
  FkBe32 file, offset;
  FkBe32 checksum;
} FkSectionPlace;

enum { FK_LONGEST_FILE_NAME = 30, FK_LONGEST_OWN_PATH = 63 };

typedef struct {
  /* In bytes from its own start. */
  FkBe32 pack;                           /* only its head, if the sections are on disk */
  FkBe32 replay;                         /* 0 for none */
  FkBe32 places;                         /* an FkSectionPlace for each section; 0 if they are in the pack */
  char folder[FK_LONGEST_FILE_NAME + 2]; /* of the levels' files, beside the program */
} FkPayload;

/* Tells a damaged file, or another export's, from the right one. Fletcher's sums, of whole longs. */
static inline uint32_t
fk_checksum (const FkBe32 *longs, uint32_t count)
{
  uint32_t sum = 1;
  uint32_t sum_of_sums = 0;
  for (const FkBe32 *end = longs + count; longs != end; sum_of_sums += sum)
    sum += fk_u32 (*longs++);
  return sum ^ (sum_of_sums << 16 | sum_of_sums >> 16);
}

#endif
