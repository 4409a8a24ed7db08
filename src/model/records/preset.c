#include "model/records/preset.h"

#include "model/target.h"

const char *const fk_format_names[] = { "pack", "exe", "disk", "raw", "tmx", NULL };

static const char *const layout_names[] = { "target", "interleaved", "planes", "atari", NULL };
static const char *const palette_names[] = { "target",    "ocs", "copper", "aga", "aga-copper",
                                             "loadrgb32", "st",  "ste",    NULL };
static const char *const map_names[] = { "words", "bytes", "longs", NULL };
static const char *const mask_names[] = { "blitter", "plane", "cpu", "none", NULL };
static const char *const shifts_names[] = { "1", "2", "4", "8", "16", NULL };

static const FkField fields[] = {
  FK_FIELD (FkPreset, name, TEXT, ),
  FK_FIELD (FkPreset, target, ENUM, .min = FK_INHERIT, .initial = FK_INHERIT, .names = fk_target_names),
  FK_FIELD (FkPreset, format, ENUM, .names = fk_format_names),
  FK_FIELD (FkPreset, level, INT, .max = FK_MAX_ID),
  FK_FIELD (FkPreset, output, TEXT, ),
  FK_FIELD (FkPreset, replay, TEXT, ),
  FK_FIELD (FkPreset, player, TEXT, ),
  FK_FIELD (FkPreset, files, TEXT, ),
  FK_FIELD (FkPreset, reduce, BOOL, ),
  FK_FIELD (FkPreset, compress, BOOL, ),
  FK_FIELD (FkPreset, strict, BOOL, ),
  FK_FIELD (FkPreset, layout, ENUM, .names = layout_names),
  FK_FIELD (FkPreset, palette, ENUM, .names = palette_names),
  FK_FIELD (FkPreset, map, ENUM, .names = map_names),
  FK_FIELD (FkPreset, map_columns, BOOL, ),
  FK_FIELD (FkPreset, map_header, BOOL, ),
  FK_FIELD (FkPreset, map_offsets, BOOL, ),
  FK_FIELD (FkPreset, sheet_order, BOOL, ),
  FK_FIELD (FkPreset, mask, ENUM, .names = mask_names),
  FK_FIELD (FkPreset, shifts, ENUM, .names = shifts_names),
  FK_FIELD (FkPreset, hardware_sprites, BOOL, ),
  FK_FIELD (FkPreset, ace, BOOL, ),
};

const FkSchema fk_preset_schema = FK_SCHEMA (FkPreset, "preset", fields, );
