/* Pre-shifted images, which the Ataris plot faster. They are made when a level starts, in what memory the
 * plan can spare: first the sprites that it uses most, and the foreground's covers last. */
#pragma once

#include "engine/video/atari/atari.h"

typedef struct {
  FkMachine *machine;
  void *scratch;
  FkAddress next, end; /* of what is free */
  uint16_t view_step;
} FkPreshiftRoom;

/* Writes an image's table of shifts, and after it the shifts, at the start of what is free. Returns their
 * end, or 0 if they do not fit. An image that gains nothing takes nothing. */
typedef FkAddress FkPreshiftFunc (const FkPreshiftRoom *room, const FkImage *image, bool is_cover);

void fk_preshift_images (FkScreen *screen, FkPreshiftFunc *preshift, uint16_t scratch_size);

/* One shift of an image that has a table. */
FK_INLINE FkAddress
fk_preshifted (const FkMachine *machine, const FkImage *image, uint16_t shift)
{
  return fk_u32 (((const FkBe32 *) fk_memory_at (machine, image->shifts))[shift]);
}
