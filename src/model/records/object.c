#include "model/records/object.h"

#define ANY_INT .min = G_MININT, .max = G_MAXINT
#define COORDINATE .min = -FK_MAX_COORDINATE, .max = FK_MAX_COORDINATE
#define INHERITED .min = FK_INHERIT, .initial = FK_INHERIT

const char *const fk_plotter_names[FK_N_PLOTTERS + 1] = {
  "normal", "white", "ice", "shadow", "flicker-shadow", "scenery", "spot", "spot-shadow"
};
#define MOTION_NAME(NAME, name) #name,
const char *const fk_motion_names[FK_N_MOTIONS + 1] = { FK_EACH_MOTION (MOTION_NAME) };
const char *const fk_touch_names[FK_N_TOUCHES + 1] = { "nothing", "enemy", "collect" };

static const char *const aim_names[FK_N_AIMS + 1] = { "hero", "ahead", "up", "down", "left", "right" };
static const char *const kind_names[] = { "integer",  "boolean", "choice", "point",    "link", "text",
                                          "fraction", "tile",    "level",  "far-link", NULL };

static const FkField parameter_fields[] = {
  FK_FIELD (FkParameter, name, TEXT, ),
  FK_FIELD (FkParameter, kind, ENUM, .names = kind_names),
  FK_FIELD (FkParameter, min, INT, ANY_INT, .initial = G_MININT16),
  FK_FIELD (FkParameter, max, INT, ANY_INT, .initial = G_MAXINT16),
  FK_FIELD (FkParameter, choices, TEXTS, ),
  FK_FIELD (FkParameter, value, INT, ANY_INT),
  FK_FIELD (FkParameter, value_y, INT, ANY_INT),
  FK_FIELD (FkParameter, text, TEXT, ),
};

const FkSchema fk_parameter_schema = FK_SCHEMA (FkParameter, "parameter", parameter_fields, );

static const FkField type_fields[] = {
  FK_FIELD (FkObjectType, name, TEXT, ),
  FK_FIELD (FkObjectType, sprite, REF, .refers_to = FK_KIND_SPRITE),
  FK_FIELD (FkObjectType, plotter, ENUM, .names = fk_plotter_names),
  FK_FIELD (FkObjectType, priority, INT, .max = FK_PRIORITIES - 1, .initial = 4),
  FK_FIELD (FkObjectType, motion, ENUM, .names = fk_motion_names),
  FK_FIELD (FkObjectType, touch, ENUM, .names = fk_touch_names),
  FK_FIELD (FkObjectType, casts_shadow, BOOL, ),
  FK_FIELD (FkObjectType, prefers_hardware, BOOL, ),
  FK_FIELD (FkObjectType, hit_points, INT, .max = G_MAXINT16),
  FK_FIELD (FkObjectType, score, INT, .max = G_MAXINT16, .initial = FK_USUAL_SCORE),
  FK_FIELD (FkObjectType, damage, INT, .max = G_MAXINT16, .initial = FK_USUAL_DAMAGE),
  FK_FIELD (FkObjectType, shot, REF, .refers_to = FK_KIND_OBJECT_TYPE),
  FK_FIELD (FkObjectType, aim, ENUM, .names = aim_names),
  FK_FIELD (FkObjectType, reload, INT, .max = G_MAXINT16),
  FK_FIELD (FkObjectType, explosion, REF, .refers_to = FK_KIND_OBJECT_TYPE),
  FK_FIELD (FkObjectType, parameters, LIST, .item = &fk_parameter_schema),
  FK_FIELD (FkObjectType, rules, LIST, .item = &fk_rule_schema),
};

const FkSchema fk_object_type_schema = FK_SCHEMA (FkObjectType, "object_type", type_fields, );

static const FkField setting_fields[] = {
  FK_FIELD (FkSetting, name, TEXT, ),
  FK_FIELD (FkSetting, value, INT, ANY_INT),
  FK_FIELD (FkSetting, value_y, INT, ANY_INT),
  FK_FIELD (FkSetting, text, TEXT, ),
};

const FkSchema fk_setting_schema = FK_SCHEMA (FkSetting, "setting", setting_fields, );

static const FkField point_fields[] = {
  FK_FIELD (FkPoint, x, INT, COORDINATE),
  FK_FIELD (FkPoint, y, INT, COORDINATE),
};

const FkSchema fk_point_schema = FK_SCHEMA (FkPoint, "point", point_fields, );

static const FkField placement_fields[] = {
  FK_FIELD (FkPlacement, name, TEXT, ),
  FK_FIELD (FkPlacement, type, REF, .refers_to = FK_KIND_OBJECT_TYPE),
  FK_FIELD (FkPlacement, x, INT, COORDINATE),
  FK_FIELD (FkPlacement, y, INT, COORDINATE),
  FK_FIELD (FkPlacement, width, INT, .max = FK_MAX_COORDINATE),
  FK_FIELD (FkPlacement, height, INT, .max = FK_MAX_COORDINATE),
  FK_FIELD (FkPlacement, mirrored, BOOL, ),
  FK_FIELD (FkPlacement, sprite, REF, .refers_to = FK_KIND_SPRITE),
  FK_FIELD (FkPlacement, plotter, ENUM, INHERITED, .names = fk_plotter_names),
  FK_FIELD (FkPlacement, priority, INT, INHERITED, .max = FK_PRIORITIES - 1),
  FK_FIELD (FkPlacement, motion, ENUM, INHERITED, .names = fk_motion_names),
  FK_FIELD (FkPlacement, path_closed, BOOL, ),
  FK_FIELD (FkPlacement, settings, LIST, .item = &fk_setting_schema),
  FK_FIELD (FkPlacement, path, LIST, .item = &fk_point_schema),
  FK_FIELD (FkPlacement, rules, LIST, .item = &fk_rule_schema),
};

const FkSchema fk_placement_schema = FK_SCHEMA (FkPlacement, "placement", placement_fields, .in_level = TRUE);

const FkParameter *
fk_object_type_find_parameter (const FkObjectType *type, const char *name)
{
  for (guint i = 0; i < type->parameters->len; i++)
    if (g_str_equal (g_array_index (type->parameters, FkParameter, i).name, name))
      return &g_array_index (type->parameters, FkParameter, i);
  return NULL;
}

const FkSetting *
fk_placement_find_setting (const FkPlacement *placement, const char *name)
{
  for (guint i = 0; i < placement->settings->len; i++)
    if (g_str_equal (g_array_index (placement->settings, FkSetting, i).name, name))
      return &g_array_index (placement->settings, FkSetting, i);
  return NULL;
}

FkKind
fk_parameter_refers_to (FkParameterKind kind)
{
  if (kind == FK_PARAMETER_LINK || kind == FK_PARAMETER_FAR_LINK)
    return FK_KIND_PLACEMENT;
  return kind == FK_PARAMETER_TILE ? FK_KIND_TILE : kind == FK_PARAMETER_LEVEL ? FK_KIND_LEVEL : FK_N_KINDS;
}

guint
fk_parameter_n_values (const FkParameter *parameter)
{
  return parameter->kind == FK_PARAMETER_POINT || parameter->kind == FK_PARAMETER_FAR_LINK ? 2 : 1;
}

guint
fk_object_type_n_values (const FkObjectType *type)
{
  guint count = 0;
  for (guint i = 0; i < type->parameters->len; i++)
    count += fk_parameter_n_values (fk_list_item (type->parameters, i));
  return count;
}
