/* The LZ4 block format, for the packs on disks. */
#pragma once

#include "engine/bytes.h"

/* The memory in which a block can be unpacked to `size` bytes from the start, if it lies at the end. What is
 * written then never overtakes what is read: LZ4's own margin, and some for aligning the block. */
FK_INLINE uint32_t
fk_lz4_room (uint32_t size)
{
  return (size + (size >> 8) + 40) & ~3U;
}

/* Trusts its input: the exporter made it. */
void fk_lz4_unpack (const uint8_t *from, uint32_t size, uint8_t *to);
