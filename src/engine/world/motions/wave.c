/* The wave is not drawn. It waits for the view, and then sends objects of its own type along its path, which
 * the packer has rounded and cut into legs. From then on the path moves with a constant camera, so that every
 * member comes in at the same place on the screen. */
#include "engine/world/motions/motions.h"

enum { SPEED, COUNT, INTERVAL, START };

/* A wave that the scroll is this far past was left out by a restart, and does not start. */
enum { MISSED_BY = 32 };

static const FkPackLeg *
end_of_legs (const FkSlot *slot)
{
  return fk_slot_first_leg (slot) + fk_u16 (slot->object.home->n_legs);
}

/*
 * Members
 */

static FK_COLD void
turn_member (FkWorld *world, FkSlot *slot)
{
  FkRoute *route = &slot->member.route;
  fk_probe_count (FK_WORK_LEG, 1);
  if (fk_route_take_next_leg (route, fk_slot_first_leg (slot), end_of_legs (slot))) {
    fk_actor_face (&slot->actor, world->plots, route->step_x, route->step_y);
    return;
  }
  FkObject *wave = fk_object_get (world, slot->member.wave);
  if (wave != NULL)
    fk_slot_of (wave)->wave.n_escaped++;
  fk_object_end (&slot->object);
}

static void
tick_member (FkWorld *world, FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  int x = world->camera.scroll.moved_x;
  int y = world->camera.scroll.moved_y;
  bool ends_leg = fk_route_advance (&slot->member.route, &x, &y);
  fk_probe_count (FK_WORK_MEMBER, 1);
  object->x += x;
  object->y += y;
  if (ends_leg)
    turn_member (world, slot);
}

/* It has no start, so that a member which is put somewhere else goes on from there. */
static const FkMotionInfo member_motion = { .tick = tick_member, .travel = FK_TRAVEL_PATH };

/* The game has seen it by now, and may have given it a behaviour of its own. */
static void
set_member_off (FkSlot *member, const FkSlot *wave)
{
  FkRoute *route = &member->member.route;
  member->object.stays = true;
  member->member.wave = wave->ref;
  fk_route_take_leg (route, fk_slot_first_leg (wave));
  fk_actor_face (&member->actor, wave->world->plots, route->step_x, route->step_y);
}

static FkRef
find_member (const FkSlot *wave)
{
  FkRef last = 0;
  for (const FkSlot *slot = wave->next; slot != NULL; slot = slot->next) {
    fk_probe_count (FK_WORK_OBJECT_VISIT, 1);
    if (slot->motion == &member_motion && slot->member.wave == wave->ref && !fk_slot_has_ended (slot))
      last = slot->ref;
  }
  return last;
}

/*
 * The wave itself, which waits, runs and then rests
 */

/* The member's first tick comes later in this one, and moves it with the camera again. */
static FK_COLD void
send_member (FkWorld *world, FkSlot *slot)
{
  FkWaveState *wave = &slot->wave;
  const FkScroll *scroll = &world->camera.scroll;
  wave->n_to_send--;
  wave->ticks_to_next = (uint16_t) fk_slot_motion_value (slot, INTERVAL);
  FkObject *member = fk_objects_add_like (
      world, slot->object.home, &member_motion,
      (FkPosition){ wave->origin.x - scroll->moved_x, wave->origin.y - scroll->moved_y });
  if (member == NULL)
    wave->n_escaped++;
  else if (fk_slot_of (member)->motion == &member_motion)
    set_member_off (fk_slot_of (member), slot);
}

static FK_COLD void
finish_if_gone (FkWorld *world, FkSlot *slot)
{
  slot->wave.member = find_member (slot);
  if (slot->wave.member != 0)
    return;
  *fk_slot_behaviour (slot) = NULL;
  slot->object.stays = false;
  world->objects.some_are_away = true;
  if (world->game->wave_gone != NULL)
    world->game->wave_gone (world, &slot->object, slot->wave.n_escaped);
}

static void
tick_running (FkWorld *world, FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  FkWaveState *wave = &slot->wave;
  fk_probe_count (FK_WORK_WAVE, 1);
  wave->origin.x += world->camera.scroll.moved_x;
  wave->origin.y += world->camera.scroll.moved_y;
  if (wave->n_to_send > 0) {
    if (--wave->ticks_to_next == 0)
      send_member (world, slot);
  } else if (fk_object_get (world, wave->member) == NULL) {
    finish_if_gone (world, slot);
  }
}

/* One that is running already sends its whole number again, from where its path is now. */
static void
begin (FkSlot *slot)
{
  if (*fk_slot_behaviour (slot) != tick_running)
    slot->wave = (FkWaveState){ .origin = { slot->object.x, slot->object.y } };
  if (slot->wave.n_to_send == 0)
    slot->wave.ticks_to_next = 1;
  slot->wave.n_to_send = (uint16_t) fk_slot_motion_value (slot, COUNT);
  *fk_slot_behaviour (slot) = tick_running;
  slot->object.stays = true;
}

static FkCue
cue_of (const FkSlot *slot)
{
  const FkObject *object = &slot->object;
  return fk_wave_cue (fk_slot_motion_value (slot, START), object->x, object->y, object->width, object->height,
                      end_of_legs (slot) - 1);
}

FK_INLINE int
lead_of (const FkCamera *camera, const FkCue *cue, FkPosition view)
{
  const FkScroll *scroll = &camera->scroll;
  if (fk_abs (scroll->speed_x) >= fk_abs (scroll->speed_y))
    return fk_cue_lead (cue->left, cue->right, cue->is_centred, view.x, camera->view_width, scroll->speed_x);
  return fk_cue_lead (cue->top, cue->bottom, cue->is_centred, view.y, camera->view_height, scroll->speed_y);
}

FK_INLINE bool
sees_cue (const FkCamera *camera, const FkCue *cue)
{
  return cue->left <= camera->x + camera->view_width && cue->right >= camera->x
         && cue->top <= camera->y + camera->view_height && cue->bottom >= camera->y;
}

static void
tick_waiting (FkWorld *world, FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  const FkCamera *camera = &world->camera;
  const FkCue *cue = &slot->cue;
  fk_probe_count (FK_WORK_WAVE, 1);
  bool scrolls = camera->followed != 0 && (camera->scroll.speed_x != 0 || camera->scroll.speed_y != 0);
  int lead = scrolls ? lead_of (camera, cue, (FkPosition){ camera->x, camera->y }) : !sees_cue (camera, cue);
  if (lead > 0)
    return;
  if (lead < -MISSED_BY && lead_of (camera, cue, camera->first) > 0) {
    *fk_slot_behaviour (slot) = NULL;
  } else {
    begin (slot);
    send_member (world, slot);
  }
}

static bool
is_wave (const FkSlot *slot)
{
  return slot->motion == &fk_motion_wave && !fk_slot_has_ended (slot);
}

static void
start (FkObject *object)
{
  FkSlot *slot = fk_slot_of (object);
  fk_object_set_visible (object, false);
  fk_object_set_group (object, FK_NO_GROUP);
  object->stays = false;
  slot->cue = cue_of (slot);
  *fk_slot_behaviour (slot) = fk_slot_motion_value (slot, START) != FK_WAVE_BY_RULE ? tick_waiting : NULL;
  if (object->index == FK_NOT_PLACED)
    begin (slot);
}

bool
fk_wave_start (FkWorld *world, int32_t index)
{
  const FkPackObject *home = fk_placement (world, index);
  if (home == NULL || fk_u16 (home->motion) != FK_MOTION_WAVE)
    return false;
  FkObject *object = fk_object_find (world, index);
  if (object == NULL)
    object = fk_objects_place (world, home, index);
  if (object == NULL || !is_wave (fk_slot_of (object)))
    return false;
  begin (fk_slot_of (object));
  return true;
}

void
fk_waves_reset (FkWorld *world)
{
  for (FkSlot *slot = world->objects.first; slot != NULL; slot = slot->next)
    if (slot->motion == &member_motion || (is_wave (slot) && slot->object.index == FK_NOT_PLACED))
      fk_object_end (&slot->object);
    else if (is_wave (slot))
      start (&slot->object);
}

#ifndef __m68k__
static const char *const starts[FK_N_WAVE_STARTS + 1] = { N_ ("edge"), N_ ("centred"), N_ ("rule") };
#endif

/* clang-format off */
const FkMotionInfo fk_motion_wave = {
  .start = start,
  .travel = FK_TRAVEL_WAVE,
  .usual_touch = FK_TOUCH_ENEMY,
  .turns = true,
  FK_ON_DESKTOP (
    .label = N_ ("Wave"),
    .parameters = {
      [SPEED] = { .name = "speed", .label = N_ ("Speed (1/16 pixel a tick)"), .min = 1, .max = 128, .initial = 32 },
      [COUNT] = { .name = "count", .label = N_ ("Members"), .min = 1, .max = FK_MAX_WAVE_COUNT, .initial = 5 },
      [INTERVAL] = { .name = "interval", .label = N_ ("Ticks between members"), .min = 1, .max = 1000,
                     .initial = 12 },
      [START] = { .name = "start", .label = N_ ("Starts"), .max = FK_N_WAVE_STARTS - 1, .choices = starts },
    })
};
/* clang-format on */
