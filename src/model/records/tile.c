#include "model/records/tile.h"

static const FkField step_fields[] = {
  FK_FIELD (FkAnimationStep, tile, REF, .refers_to = FK_KIND_TILE),
  FK_FIELD (FkAnimationStep, ticks, INT, .min = 1, .max = G_MAXINT16, .initial = 5),
};

const FkSchema fk_animation_step_schema = FK_SCHEMA (FkAnimationStep, "step", step_fields, );

static const FkField tile_fields[] = {
  FK_FIELD (FkTile, name, TEXT, ),
  FK_FIELD (FkTile, surface, WORD, ),
  FK_FIELD (FkTile, sheet, REF, .refers_to = FK_KIND_SHEET),
  FK_FIELD (FkTile, sheet_column, INT, .max = FK_MAX_COORDINATE),
  FK_FIELD (FkTile, sheet_row, INT, .max = FK_MAX_COORDINATE),
  FK_FIELD (FkTile, picture, PICTURE, ),
  FK_FIELD (FkTile, animation, LIST, .item = &fk_animation_step_schema),
  FK_FIELD (FkTile, rules, LIST, .item = &fk_rule_schema),
};

const FkSchema fk_tile_schema = FK_SCHEMA (FkTile, "tile", tile_fields, );

static const FkField profile_fields[] = {
  FK_FIELD (FkProfile, name, TEXT, ),
  FK_FIELD (FkProfile, number, INT, .max = FK_N_PROFILES - 1),
  FK_FIELD (FkProfile, heights, INTS, .max = FK_TILE_SIZE),
};

const FkSchema fk_profile_schema = FK_SCHEMA (FkProfile, "profile", profile_fields, );

FkId
fk_tile_shown_at (const FkTile *tile, guint64 tick)
{
  const FkAnimationStep *step = (const FkAnimationStep *) tile->animation->data;
  guint64 period = 0;
  for (guint i = 0; i < tile->animation->len; i++)
    period += (guint64) step[i].ticks;
  if (period == 0)
    return tile->record.id;

  for (tick %= period; tick >= (guint64) step->ticks; step++)
    tick -= (guint64) step->ticks;
  return step->tile;
}
