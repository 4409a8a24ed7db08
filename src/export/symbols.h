/* Names for the numbers in a pack or in raw data, as a C header and as an assembler include.
 * A symbol starts with its kind, so that no name of a user's can take the place of another kind's. */
#pragma once

#include "export/delivery.h"
#include "export/symbol-files.h"
#include "pack/banks.h"

/* A level as it was exported. */
typedef struct {
  const FkLevel *level;
  const FkBank *bank;
  int planes;
} FkSymbolLevel;

/* `levels` holds FkSymbolLevel. */
FkSymbolFiles *fk_symbols_of_levels (FkDocument *document, const GArray *levels, gboolean blocking_last);
FkSymbolFiles *fk_symbols_of_banks (FkDocument *document, const FkBanks *banks);
/* Those of the pack that these options give. */
FkSymbolFiles *fk_symbols_of_pack (FkDocument *document, const FkPackOptions *options, GError **error);

/* Writes `stem`.h and `stem`.i. */
void fk_deliver_symbols (FkDelivery *delivery, const FkSymbolFiles *files, GFile *folder, const char *stem);
