/* An export under way, as each format's writer sees it. */
#pragma once

#include "base/files.h"
#include "export/export.h"

typedef struct {
  const FkExport *job;
  FkDocument *document;
  const FkPreset *preset;
  FkPackOptions scope;
  GPtrArray *levels; /* FkLevel, those in scope */
  GFile *place;      /* the preset's output */
  FkOutput *output;
} FkDelivery;

/* Reports progress. Fails if the export has been cancelled. */
gboolean fk_delivery_advance (FkDelivery *delivery, double fraction, GError **error);

/* Both take `bytes`. The second names its file `stem` and `suffix`, in `folder`. */
gboolean fk_delivery_add (FkDelivery *delivery, GFile *file, GBytes *bytes, GError **error);
gboolean fk_delivery_add_to (FkDelivery *delivery, GFile *folder, const char *stem, const char *suffix,
                             GBytes *bytes, GError **error);

/* The writers. */
gboolean fk_deliver_pack (FkDelivery *delivery, GError **error);
gboolean fk_deliver_program (FkDelivery *delivery, GError **error);
gboolean fk_deliver_disk (FkDelivery *delivery, GError **error);
gboolean fk_deliver_raw (FkDelivery *delivery, GError **error);
gboolean fk_deliver_tmx (FkDelivery *delivery, GError **error);
gboolean fk_deliver_depfile (FkDelivery *delivery, GError **error);
