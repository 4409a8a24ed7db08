#include "model/records/level.h"

#define COORDINATE .min = -FK_MAX_COORDINATE, .max = FK_MAX_COORDINATE
#define CAMERA_SPEED .min = -FK_MAX_CAMERA_SPEED, .max = FK_MAX_CAMERA_SPEED

static const char *const buffers_names[] = { "auto", "two", "three", NULL };
static const char *const st_step_names[] = { "four", "eight", "sixteen", NULL };
static const char *const flips_names[] = { "none", "d", "y", "yd", "x", "xd", "xy", "xyd", NULL };
static const char *const camera_names[] = { "centred", "box", "constant", NULL };

static const FkField gradient_fields[] = {
  FK_FIELD (FkGradient, entry, INT, .max = FK_MAX_COLOURS - 1),
  FK_FIELD (FkGradient, on_map, BOOL, ),
  FK_FIELD (FkGradient, lines, INTS, .max = FK_MAX_LEVEL_SIZE * FK_TILE_SIZE - 1),
  FK_FIELD (FkGradient, colours, COLOURS, ),
};

const FkSchema fk_gradient_schema = FK_SCHEMA (FkGradient, "gradient", gradient_fields, );

static const FkField game_type_fields[] = { { "type", FK_FIELD_REF, .refers_to = FK_KIND_OBJECT_TYPE } };
static const FkField game_sprite_fields[] = { { "sprite", FK_FIELD_REF, .refers_to = FK_KIND_SPRITE } };

const FkSchema fk_game_type_schema = FK_SCHEMA (FkId, "game_type", game_type_fields, );
const FkSchema fk_game_sprite_schema = FK_SCHEMA (FkId, "game_sprite", game_sprite_fields, );

static const FkField game_tile_fields[] = {
  FK_FIELD (FkGameTile, tile, REF, .refers_to = FK_KIND_TILE),
  FK_FIELD (FkGameTile, name, TEXT, ),
  FK_FIELD (FkGameTile, flips, ENUM, .names = flips_names),
  FK_FIELD (FkGameTile, over, REF, .refers_to = FK_KIND_TILE),
  FK_FIELD (FkGameTile, priority, INT, .max = FK_PRIORITIES - 1),
};

const FkSchema fk_game_tile_schema = FK_SCHEMA (FkGameTile, "game_tile", game_tile_fields, );

static const FkField level_fields[] = {
  FK_FIELD (FkLevel, name, TEXT, ),
  FK_FIELD (FkLevel, width, INT, .min = 1, .max = FK_MAX_LEVEL_SIZE, .initial = 1),
  FK_FIELD (FkLevel, height, INT, .min = 1, .max = FK_MAX_LEVEL_SIZE, .initial = 1),
  FK_FIELD (FkLevel, palette, REF, .refers_to = FK_KIND_PALETTE),
  FK_FIELD (FkLevel, backdrop, INT, .max = FK_MAX_COLOURS - 1),
  FK_FIELD (FkLevel, start_x, INT, COORDINATE),
  FK_FIELD (FkLevel, start_y, INT, COORDINATE),
  FK_FIELD (FkLevel, has_hero, BOOL, .initial = TRUE),
  FK_FIELD (FkLevel, view_width, INT, .max = 320),
  FK_FIELD (FkLevel, view_height, INT, .max = 256),
  FK_FIELD (FkLevel, planes, INT, .max = 8),
  FK_FIELD (FkLevel, ntsc, BOOL, ),
  FK_FIELD (FkLevel, buffers, ENUM, .names = buffers_names),
  FK_FIELD (FkLevel, st_step, ENUM, .names = st_step_names),
  FK_FIELD (FkLevel, score_line, BOOL, ),
  FK_FIELD (FkLevel, fades, BOOL, ),
  FK_FIELD (FkLevel, camera, ENUM, .names = camera_names),
  FK_FIELD (FkLevel, camera_width, INT, .max = 320, .initial = 64),
  FK_FIELD (FkLevel, camera_height, INT, .max = 256, .initial = 64),
  FK_FIELD (FkLevel, camera_speed_x, INT, CAMERA_SPEED, .initial = 16),
  FK_FIELD (FkLevel, camera_speed_y, INT, CAMERA_SPEED),
  FK_FIELD (FkLevel, camera_pushes, BOOL, .initial = TRUE),
  FK_FIELD (FkLevel, listed_only, BOOL, ),
  FK_FIELD (FkLevel, nearest_colours, BOOL, ),
  FK_FIELD (FkLevel, half_brite, BOOL, ),
  FK_FIELD (FkLevel, score_sprites, BOOL, ),
  FK_FIELD (FkLevel, stars, INT, .max = FK_MAX_STARS),
  FK_FIELD (FkLevel, water_depth, INT, .max = 128),
  FK_FIELD (FkLevel, water_on_map, BOOL, .initial = TRUE),
  FK_FIELD (FkLevel, water_ripple, INT, .max = FK_MAX_RIPPLE, .initial = 2),
  FK_FIELD (FkLevel, water_waves, INT, .min = 1, .max = 8, .initial = 2),
  FK_FIELD (FkLevel, water_speed, INT, .max = 8, .initial = 1),
  FK_FIELD (FkLevel, water_tint, COLOUR, .initial = 0x114488),
  FK_FIELD (FkLevel, water_tint_percent, INT, .max = 100, .initial = 40),
  FK_FIELD (FkLevel, panel_above, BOOL, ),
  FK_FIELD (FkLevel, panel_score_x, INT, .max = 319, .initial = 8),
  FK_FIELD (FkLevel, panel_score_y, INT, .max = FK_MAX_PANEL_HEIGHT - 1, .initial = 4),
  FK_FIELD (FkLevel, panel_colours, COLOURS, ),
  FK_FIELD (FkLevel, game_types, LIST, .item = &fk_game_type_schema),
  FK_FIELD (FkLevel, game_sprites, LIST, .item = &fk_game_sprite_schema),
  FK_FIELD (FkLevel, game_tiles, LIST, .item = &fk_game_tile_schema),
  FK_FIELD (FkLevel, gradients, LIST, .item = &fk_gradient_schema),
  FK_FIELD (FkLevel, rules, LIST, .item = &fk_rule_schema),
  FK_FIELD (FkLevel, panel, PICTURE, ),
};

const FkSchema fk_level_schema = FK_SCHEMA (FkLevel, "level", level_fields, );

static const char *const role_names[] = {
  "background", "foreground", "guide", "parallax", "other-state", NULL
};

static const FkField layer_fields[] = {
  FK_FIELD (FkLayer, name, TEXT, ),
  FK_FIELD (FkLayer, role, ENUM, .names = role_names),
  FK_FIELD (FkLayer, priority, INT, .max = FK_PRIORITIES - 1, .initial = 12),
  FK_FIELD (FkLayer, ratio_x, INT, .max = 100, .initial = 50),
  FK_FIELD (FkLayer, ratio_y, INT, .max = 100, .initial = 50),
  FK_FIELD (FkLayer, hidden, BOOL, ),
  FK_FIELD (FkLayer, locked, BOOL, ),
  FK_FIELD (FkLayer, sheet, REF, .refers_to = FK_KIND_SHEET),
  FK_FIELD (FkLayer, grid, GRID, ),
};

const FkSchema fk_layer_schema = FK_SCHEMA (FkLayer, "layer", layer_fields, .in_level = TRUE);

gboolean
fk_layer_is_shown (const FkLayer *layer)
{
  return !layer->hidden && layer->role != FK_LAYER_GUIDE && layer->role != FK_LAYER_OTHER_STATE;
}

gboolean
fk_layer_has_surfaces (const FkLayer *layer)
{
  return fk_layer_is_shown (layer) && layer->role != FK_LAYER_PARALLAX;
}

const FkLayer *
fk_layer_other_state (const GPtrArray *layers, guint index)
{
  const FkLayer *above = index + 1 < layers->len ? layers->pdata[index + 1] : NULL;
  return above != NULL && above->role == FK_LAYER_OTHER_STATE && fk_layer_has_surfaces (layers->pdata[index])
             ? above
             : NULL;
}

guint
fk_gradient_n_stops (const FkGradient *gradient)
{
  return MIN (gradient->lines->len, gradient->colours->len);
}
