/* Names for the numbers in a pack or in raw data, as a C header and as an assembler include.
 * A symbol starts with its kind, so that no name of a user's can take the place of another kind's. */
#pragma once

#include "export/delivery.h"
#include "pack/bake/bake.h"

/* A level as it was exported. */
typedef struct {
  const FkLevel *level;
  const FkBank *bank;
  int planes;
} FkSymbolLevel;

/* Writes `stem`.h and `stem`.i. `levels` holds FkSymbolLevel. */
void fk_deliver_symbols (FkDelivery *delivery, const GArray *levels, GFile *folder, const char *stem);
