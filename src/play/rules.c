#include "play/events.h"
#include "play/play.h"

/* In the pack's `state` words. */
enum { SPENT = 1, DUE = 2 };
enum { STOPPED = 1 };

enum {
  TIMED_EVENTS = FK_EVENT_BIT (FK_WHEN_AFTER) | FK_EVENT_BIT (FK_WHEN_EVERY),
  WATCHED_EVENTS = FK_CONTACT_EVENTS | TIMED_EVENTS | FK_EVENT_BIT (FK_WHEN_APPEAR),
};

FK_INLINE FkPackRule *
next_in_run (FkPackRule *rule)
{
  return fk_u16 (rule->flags) & FK_RULE_LAST ? NULL : rule + 1;
}

FkPackRule *
fk_rules_run_at (const FkRules *rules, FkBe16 index)
{
  return fk_u16 (index) != FK_NONE
             ? (FkPackRule *) ((uint8_t *) rules->all + fk_multiply (fk_u16 (index), sizeof (FkPackRule)))
             : NULL;
}

FK_INLINE bool
is_placed (const FkRules *rules, const FkObject *object)
{
  return (uint32_t) object->index < rules->n_placements;
}

/* One that is not placed has its type's. */
static FK_COLD FkPackRule *
run_of (const FkRules *rules, const FkObject *object)
{
  if (rules->objects == NULL || object->type == FK_NONE)
    return NULL;
  uint32_t index = is_placed (rules, object) ? (uint32_t) object->index : rules->n_placements + object->type;
  return fk_rules_run_at (rules, rules->objects[index].first_rule);
}

FK_RARE void
fk_subject_of_object (FkSubject *subject, FkObject *object)
{
  *subject = (FkSubject){ object, object->index, { object->x, object->y, object->width, object->height } };
}

FK_RARE void
fk_subject_of_placement (FkSubject *subject, FkWorld *world, int32_t index)
{
  FkObject *object = fk_object_find (world, index);
  if (object != NULL)
    fk_subject_of_object (subject, object);
  else
    *subject = (FkSubject){ NULL, index, fk_placement_box (fk_placement (world, index)) };
}

/*
 * Firing
 */

static FK_RARE uint16_t
ticks_into_period (uint32_t time, uint16_t period)
{
  return fk_divide ((uint32_t) fk_divide (time >> 16, period).remainder << 16 | (uint16_t) time, period)
      .remainder;
}

/* A counter reaches a value by landing on it, or by passing it on the way from where it starts. So a rule
 * that takes a hundred coins away does not fire itself again. */
static bool
has_reached (const FkRules *rules, const FkWorld *world, int32_t value)
{
  int32_t start = fk_counter_start (world, rules->counter);
  return rules->now == value || (rules->was < value && rules->now > value && start < value)
         || (rules->was > value && rules->now < value && start > value);
}

static bool
is_its_moment (const FkPlay *play, const FkWorld *world, const FkPackRule *rule)
{
  const FkRules *rules = &play->rules;
  uint32_t value = fk_u32 (rule->value);
  switch (fk_u16 (rule->event)) {
  case FK_WHEN_AFTER:
    return rules->time == value;
  case FK_WHEN_EVERY:
    return ticks_into_period (rules->time, (uint16_t) value) == 0;
  case FK_WHEN_REACHES:
    return fk_u16 (rule->counter) == rules->counter && has_reached (rules, world, (int32_t) value);
  case FK_WHEN_TOUCH:
  case FK_WHEN_ENTER:
    return play->flow.arrival == 0 || !(fk_u16 (rule->flags) & FK_RULE_LEAVES);
  default:
    return true;
  }
}

static bool
conditions_hold (const FkRules *rules, const FkWorld *world, const FkPackRule *rule)
{
  enum { LESS = 1, EQUAL = 2, MORE = 4 };
  static const uint8_t allowed[FK_N_COMPARISONS] = { [FK_IS_AT_LEAST] = EQUAL | MORE,
                                                     [FK_IS_AT_MOST] = LESS | EQUAL,
                                                     [FK_IS_EXACTLY] = EQUAL,
                                                     [FK_IS_NOT] = LESS | MORE };
  const FkPackCondition *condition = rules->conditions + fk_u16 (rule->first_condition);
  for (uint16_t left = fk_u16 (rule->n_conditions); left > 0; left--, condition++) {
    int32_t difference = fk_counter (world, fk_u16 (condition->counter)) - fk_s32 (condition->value);
    if (!(allowed[fk_u16 (condition->comparison)] & (difference < 0 ? LESS : difference > 0 ? MORE : EQUAL)))
      return false;
  }
  return true;
}

static void
do_actions (FkPlay *play, FkWorld *world, FkPackRule *rule, const FkSubject *subject)
{
  FkRules *rules = &play->rules;
  const FkPackAction *action = (const void *) ((const uint8_t *) rules->actions
                                               + fk_multiply (fk_u16 (rule->first_action), sizeof *action));
  rule->state = fk_be16 (fk_u16 (rule->flags) & FK_RULE_ONCE ? SPENT : 0);
  rules->last_fired = rule;
  rules->last_tick = fk_ticks (world);
  for (uint16_t left = fk_u16 (rule->n_actions); left > 0; left--, action++)
    fk_action_do (play, world, action, subject);
}

/* All conditions are looked at first, so that "with a key, open" does not make "without one, say so" true. */
FK_COLD bool
fk_rules_fire (FkPlay *play, FkWorld *world, FkPackRule *run, FkEvent event, const FkSubject *subject)
{
  if (run == NULL || !(fk_u16 (run->events) & FK_EVENT_BIT (event)) || play->flow.is_leaving)
    return false;
  for (FkPackRule *rule = run; rule != NULL; rule = next_in_run (rule))
    if (fk_u16 (rule->event) == event && fk_u16 (rule->state) == 0 && is_its_moment (play, world, rule)
        && conditions_hold (&play->rules, world, rule))
      rule->state = fk_be16 (DUE);
  for (FkPackRule *rule = run; rule != NULL; rule = next_in_run (rule))
    if (fk_u16 (rule->state) == DUE)
      do_actions (play, world, rule, subject);
  return true;
}

FK_COLD bool
fk_rules_tell (FkPlay *play, FkWorld *world, FkEvent event, FkObject *object)
{
  FkPackRule *run = run_of (&play->rules, object);
  FkSubject subject;
  if (run == NULL)
    return false;
  fk_subject_of_object (&subject, object);
  return fk_rules_fire (play, world, run, event, &subject);
}

static FK_RARE void
tell_placement (FkPlay *play, FkWorld *world, FkEvent event, int32_t index)
{
  FkPackRule *run = fk_rules_run_at (&play->rules, play->rules.objects[index].first_rule);
  FkSubject subject;
  if (run == NULL || !(fk_u16 (run->events) & FK_EVENT_BIT (event))
      || fk_placement_is_collected (world, index))
    return;
  fk_subject_of_placement (&subject, world, index);
  fk_rules_fire (play, world, run, event, &subject);
}

static FK_RARE void
tell_level (FkPlay *play, FkWorld *world, FkEvent event)
{
  static const FkSubject level = { .index = FK_NOT_PLACED };
  fk_rules_fire (play, world, play->rules.level_run, event, &level);
}

bool
fk_on_object_shot (FkWorld *world, FkObject *object)
{
  return fk_rules_tell (fk_play_of (world), world, FK_WHEN_SHOT, object);
}

/* Its members have had their type's rules for being destroyed, so the wave only has those of its placement.
 */
void
fk_on_wave_gone (FkWorld *world, FkObject *wave, bool all_destroyed)
{
  if (all_destroyed && wave->index != FK_NOT_PLACED)
    fk_rules_tell (fk_play_of (world), world, FK_WHEN_DESTROYED, wave);
  fk_rules_tell (fk_play_of (world), world, FK_WHEN_GONE, wave);
}

FK_RARE void
fk_rules_hear_counters (FkPlay *play, FkWorld *world, uint32_t changed)
{
  FkRules *rules = &play->rules;
  const FkBe32 *listeners = fk_level_table (world, &rules->game->listeners);
  changed &= rules->awaited_counters;
  for (uint16_t counter = 0; changed != 0; counter++, changed >>= 1) {
    if (!(changed & 1) || rules->heard[counter] == fk_counter (world, counter))
      continue;
    rules->counter = counter;
    rules->was = rules->heard[counter];
    rules->now = rules->heard[counter] = fk_counter (world, counter);
    tell_level (play, world, FK_WHEN_REACHES);
    for (uint32_t i = 0; i < fk_u32 (rules->game->listeners.count); i++)
      tell_placement (play, world, FK_WHEN_REACHES, fk_s32 (listeners[i]));
    for (FkWatched *watched = rules->first; watched != NULL; watched = watched->next)
      if (watched->events & FK_EVENT_BIT (FK_WHEN_REACHES) && fk_object_ref (watched->object) == watched->ref)
        fk_rules_tell (play, world, FK_WHEN_REACHES, watched->object);
  }
}

/*
 * Time
 */

static FK_RARE void
set_timer (FkTimer *timer, FkPackRule *run, uint32_t now)
{
  uint32_t soonest = UINT32_MAX;
  for (FkPackRule *rule = run; rule != NULL; rule = next_in_run (rule)) {
    uint32_t value = fk_u32 (rule->value);
    uint32_t wait = UINT32_MAX;
    if (fk_u16 (rule->event) == FK_WHEN_EVERY)
      wait = value - ticks_into_period (now, (uint16_t) value);
    else if (fk_u16 (rule->event) == FK_WHEN_AFTER && value > now)
      wait = value - now;
    if (wait < soonest)
      soonest = wait;
  }
  timer->wait = soonest != UINT32_MAX ? (uint16_t) soonest : 0;
  timer->due = now + timer->wait;
}

/* `object` is NULL for the level. The timer is set first, since a rule may start it again. */
static FK_RARE void
ring (FkPlay *play, FkWorld *world, FkTimer *timer, FkPackRule *run, FkObject *object)
{
  play->rules.time = timer->due;
  set_timer (timer, run, timer->due);
  for (FkEvent event = FK_WHEN_AFTER; event <= FK_WHEN_EVERY; event++)
    if (object == NULL)
      tell_level (play, world, event);
    else if (fk_object_ref (object) != 0)
      fk_rules_tell (play, world, event, object);
}

/*
 * Running objects
 */

static uint16_t
events_to_watch (const FkRules *rules, const FkPackRule *run, const FkObject *object)
{
  uint16_t events = WATCHED_EVENTS | (is_placed (rules, object) ? 0 : FK_EVENT_BIT (FK_WHEN_REACHES));
  if (fk_object_group (object) == FK_GROUP_HERO)
    events &= ~FK_CONTACT_EVENTS;
  return run != NULL ? fk_u16 (run->events) & events : 0;
}

FK_INLINE FkWatched *
watched_of (FkRules *rules, FkRef ref)
{
  return (void *) ((uint8_t *) rules->watched
                   + fk_multiply ((uint16_t) fk_ref_number (ref), sizeof (FkWatched)));
}

static FK_COLD FkWatched *
watch (FkRules *rules, FkObject *object)
{
  FkRef ref = fk_object_ref (object);
  FkWatched *watched = watched_of (rules, ref);
  if (watched->object == NULL) {
    watched->next = rules->first;
    rules->first = watched;
  } else if (watched->ref == ref) {
    return watched;
  }
  watched->object = object;
  watched->ref = ref;
  watched->run = run_of (rules, object);
  watched->events = events_to_watch (rules, watched->run, object);
  /* What is collected, or hurts, does so only when it overlaps. */
  watched->margin = fk_u16 (object->home->touch) == FK_TOUCH_NOTHING;
  watched->is_touched = watched->is_entered = watched->is_stopped = false;
  watched->is_busy = watched->events & (TIMED_EVENTS | FK_EVENT_BIT (FK_WHEN_APPEAR));
  set_timer (&watched->timer, watched->events & TIMED_EVENTS ? watched->run : NULL, 0);
  return watched;
}

FK_RARE void
fk_rules_set_stopped (FkRules *rules, FkObject *object, bool is_stopped)
{
  FkWatched *watched = watch (rules, object);
  if (is_stopped != watched->is_stopped)
    watched->behaviour = fk_object_swap_behaviour (object, is_stopped ? NULL : watched->behaviour);
  watched->is_stopped = is_stopped;
  watched->is_busy = true;
  set_timer (&watched->timer, is_stopped ? NULL : watched->run, 0);
  if (fk_object_group (object) == FK_GROUP_HERO)
    rules->hero_is_stopped = is_stopped;
}

void
fk_rules_forget (FkRules *rules, FkObject *object)
{
  FkWatched *watched = watched_of (rules, fk_object_ref (object));
  watched->events = watched->timer.wait = 0;
}

void
fk_rules_set_placement_stopped (FkRules *rules, int32_t index, bool is_stopped)
{
  if (rules->objects != NULL && (uint32_t) index < rules->n_placements)
    rules->objects[index].state = fk_be16 (is_stopped ? STOPPED : 0);
}

FK_COLD void
fk_rules_start_object (FkRules *rules, FkObject *object)
{
  if (rules->objects == NULL || fk_object_ref (object) == 0)
    return;
  if (is_placed (rules, object) && fk_u16 (rules->objects[object->index].state) == STOPPED)
    fk_rules_set_stopped (rules, object, true);
  else if (events_to_watch (rules, run_of (rules, object), object) != 0)
    watch (rules, object);
}

/* The hero may have collected it in this tick, and that is a touch. */
static FK_RARE void
forget (FkPlay *play, FkWorld *world, const FkReach *hero, FkWatched *watched)
{
  FkWatched last = *watched;
  watched->object = NULL;
  if (hero != NULL && fk_object_ref (last.object) == 0 && last.events & FK_CONTACT_EVENTS && last.margin == 0
      && !last.is_touched && fk_reach_meets (hero, last.object, 0))
    fk_meet_object (play, world, hero, &last);
}

static FK_COLD void
tick_object (FkPlay *play, FkWorld *world, const FkReach *hero, FkWatched *watched)
{
  FkObject *object = watched->object;
  if (watched->events & FK_EVENT_BIT (FK_WHEN_APPEAR)) {
    watched->events &= ~FK_EVENT_BIT (FK_WHEN_APPEAR);
    fk_rules_tell (play, world, FK_WHEN_APPEAR, object);
  }
  if (watched->timer.wait != 0 && --watched->timer.wait == 0)
    ring (play, world, &watched->timer, watched->run, object);
  if (hero != NULL && watched->events & FK_CONTACT_EVENTS
      && (watched->is_touched || fk_reach_meets (hero, object, 1)))
    fk_meet_object (play, world, hero, watched);
  watched->is_busy = watched->is_touched || watched->timer.wait != 0;
}

static FK_COLD void
tick_objects (FkPlay *play, FkWorld *world, const FkReach *hero)
{
  int left = hero != NULL ? hero->box.left : INT32_MAX;
  int right = hero != NULL ? hero->box.right : INT32_MIN;
  FkWatched **link = &play->rules.first;
  for (FkWatched *watched; (watched = *link) != NULL;) {
    const FkObject *object = watched->object;
    if (fk_object_ref (object) != watched->ref) {
      *link = watched->next;
      forget (play, world, hero, watched);
      continue;
    }
    link = &watched->next;
    if (watched->is_busy || (object->x <= right && object->x + object->width >= left))
      tick_object (play, world, hero, watched);
  }
}

/*
 * The level
 */

void
fk_rules_start_level (FkRules *rules)
{
  rules->all = NULL;
  rules->objects = NULL;
  rules->tiles = NULL;
  rules->awaited_counters = 0;
  rules->hero_is_stopped = rules->has_started = false;
  rules->last_fired = NULL;
  for (; rules->first != NULL; rules->first = rules->first->next)
    rules->first->object = NULL;
}

/* A replay's `start` begins again with the same tables. */
static void
open_tables (FkRules *rules, FkWorld *world, const FkPackGame *game)
{
  rules->game = game;
  rules->all = fk_level_table (world, &game->rules);
  rules->conditions = fk_level_table (world, &game->conditions);
  rules->actions = fk_level_table (world, &game->actions);
  rules->n_placements = fk_level_info (world).n_placements;
  rules->level_run = fk_rules_run_at (rules, game->level_rules);
  if (fk_u32 (game->objects.count) > 0)
    rules->objects = fk_level_table (world, &game->objects);
  if (fk_u32 (game->tiles.count) > 0)
    rules->tiles = fk_level_table (world, &game->tiles);

  FkPackRule *rule = rules->all;
  for (uint32_t left = fk_u32 (game->rules.count); left > 0; left--)
    rule++->state = fk_be16 (0);
  for (uint32_t i = 0; i < fk_u32 (game->objects.count); i++)
    rules->objects[i].state = fk_be16 (0);
}

FK_RARE bool
fk_rules_begin (FkPlay *play, FkWorld *world)
{
  FkRules *rules = &play->rules;
  const FkPackGame *game = fk_level_game (world);
  if (game == NULL || fk_u32 (game->rules.count) == 0)
    return false;
  open_tables (rules, world, game);
  set_timer (&rules->timer, rules->level_run, 0);
  rules->touched_cells = (FkEdges){ 0 };
  rules->middle_cell.x = rules->hero_top = INT16_MIN;
  rules->entered_run = NULL;
  if (fk_u16 (game->object_events) & FK_EVENT_BIT (FK_WHEN_SHOT))
    play->combat.target_groups |=
        FK_GROUP_BIT (FK_GROUP_OTHER) | FK_GROUP_BIT (FK_GROUP_COLLECT) | FK_GROUP_BIT (FK_GROUP_AREA);
  for (FkObject *object = NULL; (object = fk_object_next (world, object)) != NULL;)
    fk_rules_start_object (rules, object);
  return rules->objects != NULL;
}

/* In the first tick, so that a replay can set counters before it. */
static FK_RARE void
tell_of_start (FkPlay *play, FkWorld *world)
{
  FkRules *rules = &play->rules;
  FkObject *hero = fk_hero (world);
  rules->has_started = true;
  rules->awaited_counters = fk_u32 (rules->game->awaited_counters);
  for (uint16_t counter = 0; counter < (uint16_t) FK_MAX_COUNTERS; counter++)
    rules->heard[counter] = fk_counter (world, counter);

  tell_level (play, world, FK_WHEN_START);
  if (rules->objects == NULL || !(fk_u16 (rules->game->object_events) & FK_EVENT_BIT (FK_WHEN_START)))
    return;
  for (uint32_t index = 0; index < rules->n_placements; index++)
    tell_placement (play, world, FK_WHEN_START, (int32_t) index);
  if (hero != NULL && !is_placed (rules, hero))
    fk_rules_tell (play, world, FK_WHEN_START, hero);
}

/* Not while the joystick scrolls the viewer. */
static FK_COLD unsigned
tell_of_presses (FkPlay *play, FkWorld *world, unsigned joy)
{
  unsigned pressed = fk_input (world).pressed & joy;
  if (pressed & FK_JOY_FIRE)
    tell_level (play, world, FK_WHEN_FIRE);
  if (pressed & FK_JOY_UP)
    tell_level (play, world, FK_WHEN_UP);
  return (pressed & FK_JOY_FIRE ? FK_EVENT_BIT (FK_WHEN_FIRE) : 0)
         | (pressed & FK_JOY_UP ? FK_EVENT_BIT (FK_WHEN_UP) : 0);
}

FK_COLD void
fk_rules_tick (FkPlay *play, FkWorld *world, unsigned joy)
{
  FkRules *rules = &play->rules;
  if (!rules->has_started)
    tell_of_start (play, world);
  if (rules->timer.wait != 0 && --rules->timer.wait == 0)
    ring (play, world, &rules->timer, rules->level_run, NULL);

  FkReach reach;
  reach.presses = joy & (FK_JOY_FIRE | FK_JOY_UP) ? tell_of_presses (play, world, joy) : 0;
  const FkObject *hero = play->hero.plays && play->flow.state == FK_FLOW_PLAYING ? fk_hero (world) : NULL;
  if (hero != NULL) {
    reach.box = (FkEdges){ hero->x, hero->y, hero->x + hero->width, hero->y + hero->height };
    reach.rise = rules->hero_top - hero->y;
    rules->hero_top = hero->y;
  }
  if (rules->first != NULL)
    tick_objects (play, world, hero != NULL ? &reach : NULL);
  if (hero != NULL && fk_u16 (rules->game->tile_events) & FK_CONTACT_EVENTS)
    fk_meet_cells (play, world, &reach);
  if (play->flow.arrival > 0)
    play->flow.arrival--;
}
