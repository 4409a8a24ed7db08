#include "engine/plan.h"
#include "model/objects.h"
#include "pack/validator.h"

enum { FURTHEST = 4 * FK_MAX_COORDINATE };

static gboolean
is_near (FkBe32 coordinate)
{
  return fk_s32 (coordinate) >= -FURTHEST && fk_s32 (coordinate) <= FURTHEST;
}

/* Whether some level could have asked the target for this view. */
static gboolean
view_is_sound (const FkTarget *target, const FkPackLevel *level)
{
  FkPicture panel = { .height = fk_u16 (level->panel.height) };
  FkLevel asked = {
    .width = fk_u16 (level->width),
    .view_width = fk_u16 (level->view_width),
    .view_height = fk_u16 (level->view_height),
    .ntsc = (fk_u16 (level->flags) & FK_LEVEL_NTSC) != 0,
    .st_step = MIN (fk_u16 (level->view_step) / 8, FK_ST_STEP_16),
    .panel = panel.height > 0 ? &panel : NULL,
    .panel_above = fk_u16 (level->view_top) > 0,
    .water_depth = fk_u16 (level->effects.water.depth),
    .water_ripple = MIN (fk_u16 (level->effects.water.ripple), FK_MAX_RIPPLE),
  };
  FkView view = fk_target_view (target, &asked);
  int width = fk_u16 (level->width);
  int height = fk_u16 (level->height);
  int stride = MAX (width, view.width / FK_TILE_SIZE) + 1;
  int rows = fk_map_rows (target->id, (guint16) height, (guint16) view.height);

  return view.width == asked.view_width && view.height == asked.view_height
         && view.left == fk_u16 (level->view_left) && view.step == fk_u16 (level->view_step)
         && view.top == fk_u16 (level->view_top) && view.panel_top == fk_u16 (level->panel.top)
         && view.panel_height == panel.height && view.ripple == fk_u16 (level->effects.water.ripple)
         && view.display_height == fk_u16 (level->display_height) && width > 0 && height > 0
         && width <= FK_MAX_LEVEL_SIZE && height <= FK_MAX_LEVEL_SIZE && fk_u16 (level->stride) == stride
         && COUNT (level, map) == (guint) (stride * rows) && fk_u16 (level->sector_columns) == (width + 3) / 4
         && fk_u16 (level->sector_rows) == (height + 3) / 4 && fk_u16 (level->buffers) <= FK_MAX_BUFFERS
         && fk_u16 (level->buffers) != 1;
}

static gboolean
object_is_sound (const Context *context, const FkPackLevel *level, const FkPackObject *object)
{
  const FkPackHead *pack = context->pack;
  if (!is_near (object->x) || !is_near (object->y) || !look_is_sound (context->bank, &object->look)
      || fk_u16 (object->touch) >= FK_N_TOUCHES || fk_u16 (object->motion) >= FK_N_MOTIONS
      || (fk_u16 (object->motion) == FK_MOTION_WAVE && fk_u16 (object->n_legs) == 0)
      || !is_index_or_none (object->type, COUNT (pack, types))
      || !within (fk_u32 (object->first_leg), fk_u16 (object->n_legs), COUNT (level, legs)))
    return FALSE;

  const FkMotionParameter *parameters = fk_motion_parameters (fk_u16 (object->motion));
  for (int i = 0; parameters[i].name != NULL; i++)
    if (fk_s16 (object->motion_values[i]) < parameters[i].min
        || fk_s16 (object->motion_values[i]) > parameters[i].max)
      return FALSE;
  return fk_u16 (object->type) == FK_NONE
         || within (fk_u32 (object->first_value),
                    fk_u16 (fk_pack_type (pack, fk_u16 (object->type))->n_values), COUNT (level, values));
}

static gboolean
leg_is_sound (const FkPackLeg *leg)
{
  guint64 step = (guint64) MAX (ABS ((gint64) fk_s32 (leg->step_x)), ABS ((gint64) fk_s32 (leg->step_y)));
  return is_near (leg->x) && is_near (leg->y) && fk_u32 (leg->ticks) > 0
         && step * fk_u32 (leg->ticks) <= 1 << 30;
}

static gboolean
type_defaults_are_sound (const Context *context, const FkPackLevel *level, Block data)
{
  guint n_types = fk_level_has (level, FK_LEVEL_TYPE_DEFAULTS) ? COUNT (context->pack, types) : 0;
  guint start = fk_u32 (level->objects.offset) + COUNT (level, objects) * (guint) sizeof (FkPackObject);
  const struct {
    FkPackTable objects;
  } defaults = { { fk_be32 (start), fk_be32 (n_types) } };
  if (!HOLDS (data, &defaults, objects, FkPackObject))
    return FALSE;
  FOR_EACH (FkPackObject, object, data, &defaults, objects)
    if (!object_is_sound (context, level, object))
      return FALSE;
  return TRUE;
}

static gboolean
objects_are_sound (const Context *context, const FkPackLevel *level, Block data)
{
  FOR_EACH (FkPackObject, object, data, level, objects)
    if (!object_is_sound (context, level, object))
      return FALSE;
  FOR_EACH (FkPackLeg, leg, data, level, legs)
    if (!leg_is_sound (leg))
      return FALSE;
  FOR_EACH (FkBe32, first, data, level, sectors)
    if (fk_u32 (*first) > (first + 1 < end ? fk_u32 (first[1]) : COUNT (level, sector_objects)))
      return FALSE;
  FOR_EACH (FkBe32, index, data, level, sector_objects)
    if (fk_u32 (*index) >= COUNT (level, objects))
      return FALSE;
  return COUNT (level, sectors) == (guint) fk_u16 (level->sector_columns) * fk_u16 (level->sector_rows) + 1
         && object_is_sound (context, level, &level->hero)
         && fk_motion_info (fk_u16 (level->hero.motion))->is_hero
         && fk_u32 (level->hero_index) <= COUNT (level, objects)
         && type_defaults_are_sound (context, level, data);
}

gboolean
fk_level_is_sound (Context *context, const FkPackLevel *level)
{
  Block data;
  if (fk_u16 (level->bank) >= COUNT (context->pack, banks)
      || !find_section (context->pack, level->section, &data) || !view_is_sound (context->target, level)
      || !HOLDS (data, level, map, FkBe16) || !HOLDS (data, level, colours, FkBe32)
      || !HOLDS (data, level, colour_cycles, FkPackColourCycle) || !HOLDS (data, level, objects, FkPackObject)
      || !HOLDS (data, level, values, FkBe16) || !HOLDS (data, level, legs, FkPackLeg)
      || !HOLDS (data, level, sectors, FkBe32) || !HOLDS (data, level, sector_objects, FkBe32))
    return FALSE;

  context->bank = fk_pack_bank (context->pack, level->bank);
  FOR_EACH (FkBe16, code, data, level, map)
    if (fk_u16 (*code) >= COUNT (context->bank, tiles))
      return FALSE;
  FOR_EACH (FkPackColourCycle, cycle, data, level, colour_cycles)
    if (fk_u16 (cycle->first) > fk_u16 (cycle->last) || fk_u16 (cycle->last) >= COUNT (level, colours)
        || fk_u16 (cycle->ticks) == 0)
      return FALSE;
  return fk_effects_are_sound (context, level, data) && COUNT (level, colour_cycles) <= FK_MAX_COLOUR_CYCLES
         && objects_are_sound (context, level, data) && fk_game_is_sound (context, level, data);
}
