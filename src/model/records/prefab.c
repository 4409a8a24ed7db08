#include "model/records/prefab.h"

#include "model/records/level.h"

static const FkField fields[] = {
  FK_FIELD (FkPrefab, name, TEXT, ),
  FK_FIELD (FkPrefab, slot, INT, .max = FK_STAMP_SLOTS),
  FK_FIELD (FkPrefab, width, INT, .min = 1, .max = FK_MAX_LEVEL_SIZE, .initial = 1),
  FK_FIELD (FkPrefab, height, INT, .min = 1, .max = FK_MAX_LEVEL_SIZE, .initial = 1),
  FK_FIELD (FkPrefab, palette, REF, .refers_to = FK_KIND_PALETTE),
  FK_FIELD (FkPrefab, gradients, LIST, .item = &fk_gradient_schema),
};

const FkSchema fk_prefab_schema = FK_SCHEMA (FkPrefab, "prefab", fields, );
