/* An export under way, as each format's writer sees it. */
#pragma once

#include "export/export.h"
#include "program/program.h"
#include "store/guard.h"

typedef struct {
  const FkExport *job;
  FkDocument *document;
  const FkPreset *preset;
  FkPackOptions scope;
  GPtrArray *levels;    /* FkLevel, those in scope */
  GFile *place;         /* the preset's output */
  GPtrArray *own_paths; /* of the game's own files and their folders, once they are read */
  FkGuard *guard;
} FkDelivery;

/* Reports progress. Fails if the export has been cancelled. */
gboolean fk_delivery_advance (FkDelivery *delivery, double fraction, GError **error);

/* Each writer but TMX's runs the checks, with the program that it has made of the pack, or NULL for none. */
gboolean fk_delivery_check (FkDelivery *delivery, const FkProgram *program, GError **error);

/* Both take `bytes`. The first is for the file that the user named. */
void fk_delivery_add (FkDelivery *delivery, GBytes *bytes);
/* A side file, named `stem` and `suffix`, in `folder`. It replaces only a file that is recognised. */
void fk_delivery_add_side (FkDelivery *delivery, GFile *folder, const char *stem, const char *suffix,
                           GBytes *bytes, FkRecogniser recognise);

/* The writers. */
gboolean fk_deliver_pack (FkDelivery *delivery, GError **error);
gboolean fk_deliver_program (FkDelivery *delivery, GError **error);
gboolean fk_deliver_disk (FkDelivery *delivery, GError **error);
gboolean fk_deliver_raw (FkDelivery *delivery, GError **error);
gboolean fk_deliver_tmx (FkDelivery *delivery, GError **error);
gboolean fk_deliver_depfile (FkDelivery *delivery, GError **error);
