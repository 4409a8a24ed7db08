/* A prefab: a piece of a level, kept to be painted again. It owns layers and placements as a level does, and
 * its id comes from the levels' series, so a record's `level` names either without doubt. */
#pragma once

#include "model/record.h"

enum { FK_STAMP_SLOTS = 9 };

typedef struct {
  FkRecord record;
  char *name;
  int slot;          /* the key that recalls it, if it is a stored stamp; else 0 */
  int width, height; /* in cells */
  FkId palette;      /* that it was drawn in; never 0 */
  GArray *gradients; /* FkGradient, with lines from its own top */
} FkPrefab;

extern const FkSchema fk_prefab_schema;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkPrefab, fk_record_unref)
