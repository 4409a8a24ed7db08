/* What rules do. */
#include "play/play.h"

enum { CELL_SHIFT = 4 };

/* The first that is in this row or below it. */
static const FkPackSwitch *
find_row (const FkPackSwitch *first, uint32_t count, int row)
{
  while (count > 0) {
    uint32_t half = count / 2;
    if (fk_u16 (first[half].row) < row) {
      first += half + 1;
      count -= half + 1;
    } else {
      count = half;
    }
  }
  return first;
}

/* A placement's cells are those under its home. Its first says which way they all toggle. */
static FK_RARE void
switch_cells (FkPlay *play, FkWorld *world, FkVerb verb, const FkSubject *area)
{
  const FkPackObject *home = fk_placement (world, area->index);
  FkBox box = home != NULL ? fk_placement_box (home) : area->box;
  const FkPackTable *table = &play->rules.game->switches;
  const FkPackSwitch *all = fk_level_table (world, table);
  for (const FkPackSwitch *cell = find_row (all, fk_u32 (table->count), box.y >> CELL_SHIFT);
       cell < all + fk_u32 (table->count) && fk_u16 (cell->row) * FK_TILE_SIZE < box.y + box.height; cell++) {
    int column = fk_u16 (cell->column);
    int row = fk_u16 (cell->row);
    if (column < box.x >> CELL_SHIFT || column * FK_TILE_SIZE >= box.x + box.width)
      continue;
    if (verb == FK_DO_TOGGLE)
      verb = fk_map_get (world, column, row) == fk_u16 (cell->other_code) ? FK_DO_SWITCH_BACK : FK_DO_SWITCH;
    fk_map_set (world, column, row, fk_u16 (verb == FK_DO_SWITCH ? cell->other_code : cell->code));
    play->rules.has_changed_map = true;
  }
}

static FK_RARE void
act_on_running (FkPlay *play, FkWorld *world, FkVerb verb, FkObject *object)
{
  if (verb == FK_DO_RESTORE || fk_object_ref (object) == 0)
    return;
  if (verb != FK_DO_REMOVE) {
    fk_rules_set_stopped (&play->rules, object, verb == FK_DO_STOP);
  } else if (object != fk_hero (world)) {
    fk_rules_forget (&play->rules, object);
    fk_object_collect (object);
  }
}

static FK_RARE void
act_on_placement (FkPlay *play, FkWorld *world, FkVerb verb, int32_t index)
{
  const FkObject *hero = fk_hero (world);
  if (verb == FK_DO_START || verb == FK_DO_STOP)
    fk_rules_set_placement_stopped (&play->rules, index, verb == FK_DO_STOP);
  else if (hero == NULL || hero->index != index)
    fk_placement_set_collected (world, index, verb == FK_DO_REMOVE);
  if (verb == FK_DO_START && !fk_placement_is_collected (world, index))
    fk_wave_start (world, index);
}

static FK_RARE void
act_on_type (FkPlay *play, FkWorld *world, FkVerb verb, uint16_t type)
{
  for (FkObject *object = NULL; (object = fk_object_next (world, object)) != NULL;)
    if (object->type == type)
      act_on_running (play, world, verb, object);
  const FkPackObject *placement = fk_placement (world, 0);
  for (uint32_t index = 0; index < play->rules.n_placements; index++, placement++)
    if (fk_u16 (placement->type) == type)
      act_on_placement (play, world, verb, (int32_t) index);
}

static void
spawn (FkWorld *world, const FkPackAction *action, const FkBox *at)
{
  const FkPackObject *defaults = fk_type_defaults (world, fk_u16 (action->operand));
  if (defaults != NULL)
    fk_object_spawn (world, fk_u16 (action->operand),
                     at->x + fk_s16 (action->x) + ((at->width - fk_u16 (defaults->width)) >> 1),
                     at->y + fk_s16 (action->y) + ((at->height - fk_u16 (defaults->height)) >> 1));
}

/* The actions that have an object, which is the rule's owner unless they name another. */
static FK_RARE void
do_to (FkPlay *play, FkWorld *world, const FkPackAction *action, const FkSubject *subject)
{
  FkVerb verb = fk_u16 (action->verb);
  switch (verb) {
  case FK_DO_SWITCH:
  case FK_DO_SWITCH_BACK:
  case FK_DO_TOGGLE:
    switch_cells (play, world, verb, subject);
    break;
  case FK_DO_CHANGE_TILE:
    fk_map_set (world, subject->box.x >> CELL_SHIFT, subject->box.y >> CELL_SHIFT, fk_u16 (action->operand));
    play->rules.has_changed_map = true;
    break;
  case FK_DO_SPAWN:
    spawn (world, action, &subject->box);
    break;
  case FK_DO_CHECKPOINT:
    /* A tile may be solid. */
    fk_flow_set_checkpoint (
        play, world, subject->object != NULL || subject->index != FK_NOT_PLACED ? &subject->box : NULL);
    break;
  case FK_DO_LOCK_CAMERA:
    play->flow.camera.lock = subject->box;
    fk_flow_direct_camera (play, world);
    break;
  default:
    if (fk_u16 (action->operand) != FK_NONE) {
      act_on_type (play, world, verb, fk_u16 (action->operand));
      break;
    }
    if (subject->object != NULL)
      act_on_running (play, world, verb, subject->object);
    if (subject->index != FK_NOT_PLACED)
      act_on_placement (play, world, verb, subject->index);
  }
}

FK_RARE void
fk_action_do (FkPlay *play, FkWorld *world, const FkPackAction *action, const FkSubject *owner)
{
  FkCameraOrders *camera = &play->flow.camera;
  uint16_t operand = fk_u16 (action->operand);
  int32_t value = fk_s32 (action->value);
  int32_t object = fk_s32 (action->object);
  FkSubject other;

  switch (fk_u16 (action->verb)) {
  case FK_DO_ADD:
    fk_counter_add (world, operand, value);
    break;
  case FK_DO_SET:
    fk_counter_set (world, operand, value);
    break;
  case FK_DO_GO_TO:
    fk_flow_go_to (play, world, operand, object);
    break;
  case FK_DO_FREE_CAMERA:
    camera->lock.width = 0;
    fk_flow_direct_camera (play, world);
    break;
  case FK_DO_CAMERA_SPEED:
    camera->has_speed = true;
    camera->speed_x = fk_s16 (action->x);
    camera->speed_y = fk_s16 (action->y);
    fk_flow_direct_camera (play, world);
    break;
  case FK_DO_SHOW_TEXT:
    fk_messages_show (&play->messages, world, fk_level_text (world, operand), fk_s16 (action->y),
                      (uint16_t) value);
    break;
  case FK_DO_HURT:
    fk_hero_hurt (&play->hero, world, value);
    break;
  case FK_DO_WIN:
  case FK_DO_LOSE:
    fk_flow_end (play, world, fk_u16 (action->verb) == FK_DO_WIN ? FK_FLOW_WON : FK_FLOW_LOST);
    break;
  default:
    if (fk_placement (world, object) != NULL) {
      fk_subject_of_placement (&other, world, object);
      owner = &other;
    }
    do_to (play, world, action, owner);
  }
}
