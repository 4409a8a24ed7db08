#include "engine/replay.h"

#include "engine/world/swarm.h"

void
fk_replay_start (FkReplay *replay, const FkReplayCommand *commands)
{
  *replay = (FkReplay){ .commands = commands, .command = commands };
}

/* Returns false if the camera is there already. */
static bool
glide (FkWorld *world, int x, int y, int speed)
{
  const FkCamera *camera = &world->camera;
  x = fk_clamp (x, camera->least_x, camera->most_x) & camera->step_mask;
  y = fk_clamp (y, 0, camera->most_y);
  if (camera->x == x && camera->y == y)
    return false;

  fk_camera_move_by (world, fk_clamp (x - camera->free_x, -speed, speed),
                     fk_clamp (y - camera->y, -speed, speed));
  return true;
}

/* As on a machine, what has gone down since the last frame counts as held in the next. */
static FK_COLD void
change_controls (FkReplay *replay, FkReplayVerb verb, int x, int y)
{
  FkControls *controls = &replay->controls;
  replay->controls_have_changed = true;
  if (verb == FK_REPLAY_JOY2) {
    replay->second_joy = (uint16_t) x;
  } else if (verb == FK_REPLAY_MOUSE) {
    controls->mouse_x = (int16_t) (controls->mouse_x + x);
    controls->mouse_y = (int16_t) (controls->mouse_y + y);
  } else if (verb == FK_REPLAY_BUTTON) {
    replay->held_buttons = (uint16_t) (x ? replay->held_buttons | y : replay->held_buttons & ~y);
    replay->pressed_buttons |= x ? y : 0;
    controls->buttons = replay->held_buttons | replay->pressed_buttons;
  } else {
    if (x && !fk_keys_have (&replay->held_keys, y)) {
      fk_keys_set (&replay->pressed_keys, y, true);
      controls->key = (uint16_t) y;
    }
    fk_keys_set (&replay->held_keys, y, x);
    fk_keys_set (&controls->keys, y, x || fk_keys_have (&replay->pressed_keys, y));
  }
}

/* After a frame, only what is still held counts. */
static FK_COLD void
settle_controls (FkReplay *replay)
{
  FkControls *controls = &replay->controls;
  controls->mouse_x = controls->mouse_y = 0;
  controls->buttons = replay->held_buttons;
  controls->key = FK_KEY_NONE;
  controls->keys = replay->held_keys;
  replay->pressed_buttons = 0;
  replay->pressed_keys = (FkKeys){ 0 };
  replay->controls_are_stale = replay->controls_have_changed = false;
}

/* As on a machine, the shared port is the mouse or the second joystick, and the other reads as still. */
static void
read_port (FkReplay *replay, bool uses_second_joystick)
{
  FkControls *controls = &replay->controls;
  if (uses_second_joystick) {
    controls->joys[1] = replay->second_joy;
    controls->mouse_x = controls->mouse_y = 0;
    controls->buttons = 0;
  } else {
    controls->joys[1] = 0;
    controls->buttons |= replay->held_buttons;
  }
}

/* Every buffer pays for a jump, each in its turn. */
static void
leave_jump_unmetered (FkReplay *replay, const FkEngine *engine)
{
  replay->frames_unmetered = engine->is_fresh ? 1 : engine->stage.plan.n_buffers;
}

/* Does the next thing that a command asks, and returns whether that needs a frame. */
static bool
obey (FkReplay *replay, FkEngine *engine)
{
  const FkReplayCommand *command = replay->command;
  FkWorld *world = &engine->world;
  int x = fk_s32 (command->x);
  int y = fk_s32 (command->y);
  uint32_t count = fk_u32 (command->count);

  replay->controls.joys[0] = 0;
  switch (fk_u32 (command->verb)) {
  case FK_REPLAY_CAMERA:
    if (replay->frames_made > 0)
      return false;
    fk_camera_move_to (world, x, y);
    leave_jump_unmetered (replay, engine);
    return true;
  case FK_REPLAY_GLIDE:
    return glide (world, x, y, (int) count);
  case FK_REPLAY_WAIT:
    return replay->frames_made < count;
  case FK_REPLAY_JOY:
    if (replay->frames_made == 0 || engine->is_fresh)
      fk_world_request_play (world);
    replay->controls.joys[0] = (uint16_t) x;
    return replay->frames_made < count;
  case FK_REPLAY_OBJECTS:
    engine->shows_objects = x != 0;
    return false;
  case FK_REPLAY_WIREFRAME:
    engine->shows_wireframe = x != 0;
    return false;
  case FK_REPLAY_SWARM:
    fk_swarm_add (world, (uint16_t) x, (uint16_t) count);
    return false;
  case FK_REPLAY_START:
    fk_engine_restart (engine, &(FkPosition){ x, y });
    fk_world_request_play (world);
    leave_jump_unmetered (replay, engine);
    return false;
  case FK_REPLAY_COUNTER:
    fk_counter_set (world, (uint16_t) x, y);
    return false;
  case FK_REPLAY_JOY2:
  case FK_REPLAY_KEY:
  case FK_REPLAY_BUTTON:
  case FK_REPLAY_MOUSE:
    change_controls (replay, fk_u32 (command->verb), x, y);
    return false;
  default:
    return false;
  }
}

static FkNext
ask_for_frame (FkReplay *replay, const FkEngine *engine)
{
  replay->is_metered = replay->frames_unmetered == 0 && !engine->is_fresh;
  if (replay->frames_unmetered > 0)
    replay->frames_unmetered--;
  replay->frames_made++;
  replay->controls_are_stale = replay->controls_have_changed;
  return FK_NEXT_FRAME;
}

FkNext
fk_replay_next (FkReplay *replay, FkEngine *engine, bool uses_second_joystick)
{
  if (engine->has_quit)
    return FK_NEXT_END;
  if (fk_engine_level_is_over (engine)) {
    replay->level = engine->next_level;
    return FK_NEXT_LEVEL;
  }
  if (replay->controls_are_stale)
    settle_controls (replay);

  for (;;) {
    const FkReplayCommand *command = replay->command;
    FkReplayVerb verb = fk_u32 (command->verb);
    if (verb == FK_REPLAY_END)
      return FK_NEXT_END;
    /* A shot before any frame would show nothing, so it makes one. */
    if (obey (replay, engine) || (verb == FK_REPLAY_SHOT && engine->is_fresh)) {
      read_port (replay, uses_second_joystick);
      return ask_for_frame (replay, engine);
    }

    replay->command++;
    replay->frames_made = 0;
    if (verb == FK_REPLAY_SHOT) {
      replay->shot_name = (const char *) replay->commands + fk_u32 (command->x);
      return FK_NEXT_SHOT;
    }
    if (verb == FK_REPLAY_LEVEL) {
      replay->level = (uint16_t) fk_u32 (command->x);
      return FK_NEXT_LEVEL;
    }
  }
}
