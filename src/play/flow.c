#include "play/events.h"
#include "play/play.h"

enum {
  PAUSE = 50,        /* ticks in which the hero's explosion shows, or fire does not yet start a new game */
  ARRIVAL_TICKS = 4, /* by then the objects round an entrance have started */
};

void
fk_on_hero_hurt (FkWorld *world, int damage)
{
  if (fk_play_of (world)->flow.state == FK_FLOW_PLAYING)
    fk_counter_add (world, FK_COUNTER_ENERGY, -damage);
}

void
fk_on_hero_killed (FkWorld *world)
{
  fk_on_hero_hurt (world, FK_MAX_COUNT);
}

void
fk_on_collected (FkWorld *world, FkObject *object, int score)
{
  fk_counter_add (world, FK_COUNTER_SCORE, score);
}

void
fk_on_destroyed (FkWorld *world, FkObject *object, int score)
{
  fk_counter_add (world, FK_COUNTER_SCORE, score);
  fk_rules_tell (fk_play_of (world), world, FK_WHEN_DESTROYED, object);
}

/*
 * Places
 */

/* A jumper stands at the bottom of a box, and any other hero is in its middle. */
static FK_RARE FkPosition
feet_in (const FkPlay *play, const FkObject *hero, const FkBox *box)
{
  int down = play->hero.motion == FK_MOTION_HERO ? box->height : (box->height + hero->height) >> 1;
  return (FkPosition){ box->x + box->width / 2, box->y + down };
}

FK_RARE void
fk_flow_set_checkpoint (FkPlay *play, FkWorld *world, const FkBox *box)
{
  FkFlow *flow = &play->flow;
  const FkObject *hero = fk_hero (world);
  if (hero == NULL)
    return;
  flow->has_checkpoint = true;
  flow->checkpoint = box != NULL ? feet_in (play, hero, box)
                                 : (FkPosition){ hero->x + hero->width / 2, hero->y + hero->height };
  flow->checkpoint_camera = flow->camera;
}

FK_RARE void
fk_flow_direct_camera (FkPlay *play, FkWorld *world)
{
  const FkCameraOrders *orders = &play->flow.camera;
  if (orders->lock.width > 0)
    fk_camera_lock (world, orders->lock.x, orders->lock.y, orders->lock.width, orders->lock.height);
  else
    fk_camera_unlock (world);
  if (orders->has_speed)
    fk_camera_set_speed (world, orders->speed_x, orders->speed_y);
}

/* The camera jumps there, where it would otherwise glide. */
static FK_RARE void
centre_camera (FkWorld *world, FkObject *hero)
{
  FkLevelInfo level = fk_level_info (world);
  FkPosition middle = fk_object_middle (hero);
  fk_camera_move_to (world, middle.x - level.view_width / 2, middle.y - level.view_height / 2);
  fk_camera_follow (world, hero);
}

static FK_RARE void
arrive (FkPlay *play, FkWorld *world, int32_t index)
{
  const FkPackObject *entrance = fk_placement (world, index);
  FkObject *hero = fk_hero (world);
  if (entrance == NULL || hero == NULL || !play->hero.plays)
    return;
  FkBox box = fk_placement_box (entrance);
  fk_hero_put (&play->hero, world, feet_in (play, hero, &box));
  centre_camera (world, hero);
  play->flow.camera = (FkCameraOrders){ .has_speed = false };
  play->flow.arrival = ARRIVAL_TICKS;
}

FK_RARE void
fk_flow_go_to (FkPlay *play, FkWorld *world, uint16_t level, int32_t entrance)
{
  FkLevelInfo info = fk_level_info (world);
  if (level == info.number && entrance != FK_NOT_PLACED && !fk_flow_is_over (&play->flow)) {
    arrive (play, world, entrance);
  } else if (level < info.n_levels) {
    play->flow.is_leaving = true;
    play->flow.entrance = entrance;
    fk_go_to_level (world, level);
  }
}

/* An ending comes after the game is over, and shows its score. A title, or a hero, begins a new one. */
FK_RARE bool
fk_flow_start_level (FkPlay *play, FkWorld *world)
{
  FkFlow *flow = &play->flow;
  FkLevelInfo level = fk_level_info (world);
  bool has_hero = !(level.flags & FK_LEVEL_NO_HERO);
  bool is_title = !has_hero && level.number == fk_first_level (world);
  bool is_new_game = is_title || (fk_flow_is_over (flow) && has_hero);
  bool was_led = flow->is_leaving;
  if (is_new_game)
    fk_counters_reset (world);

  uint16_t state = was_led && !is_new_game && fk_flow_is_over (flow) ? flow->state : FK_FLOW_PLAYING;
  int32_t entrance = was_led ? flow->entrance : FK_NOT_PLACED;
  *flow = (FkFlow){ .state = state, .entrance = entrance };
  return was_led;
}

FK_RARE void
fk_flow_begin (FkPlay *play, FkWorld *world)
{
  if (play->flow.entrance == FK_NOT_PLACED)
    return;
  arrive (play, world, play->flow.entrance);
  fk_flow_set_checkpoint (play, world, NULL);
}

/*
 * Dying, winning and losing
 */

static void
stand_still (FkPlay *play, FkWorld *world, FkFlowState state)
{
  FkObject *hero = fk_hero (world);
  play->flow.state = (uint16_t) state;
  play->flow.waited = 0;
  if (hero == NULL)
    return;
  fk_camera_set_speed (world, 0, 0);
  fk_object_set_plotter (hero, fk_u16 (hero->home->look.plotter));
  fk_object_take_pose (hero, FK_POSE_IDLE);
  play->hero.pose = FK_N_POSES;
  play->hero.flashes = false;
}

FK_RARE void
fk_flow_end (FkPlay *play, FkWorld *world, FkFlowState outcome)
{
  if (fk_flow_is_over (&play->flow))
    return;
  stand_still (play, world, outcome);
  if (outcome == FK_FLOW_WON)
    fk_note_win (world);
}

static void
refill_energy (FkPlay *play, FkWorld *world)
{
  fk_counter_set (world, FK_COUNTER_ENERGY, fk_counter_start (world, FK_COUNTER_ENERGY));
  /* That is no rise for a rule to hear of. */
  play->rules.heard[FK_COUNTER_ENERGY] = fk_counter (world, FK_COUNTER_ENERGY);
}

static FK_RARE void
start_again (FkPlay *play, FkWorld *world, FkObject *hero)
{
  FkFlow *flow = &play->flow;
  flow->state = FK_FLOW_PLAYING;
  fk_object_set_visible (hero, true);
  fk_hero_put (&play->hero, world, flow->has_checkpoint ? flow->checkpoint : fk_hero_start (world));
  flow->camera = flow->checkpoint_camera;
  if (flow->camera.lock.width > 0 || flow->camera.has_speed) {
    centre_camera (world, hero);
    fk_flow_direct_camera (play, world);
  }
  refill_energy (play, world);
}

/* Lives are endless in a game that starts with none. */
static FK_RARE void
die (FkPlay *play, FkWorld *world, FkObject *hero)
{
  bool explodes = fk_u16 (fk_object_traits (hero)->explosion) != FK_NONE;
  bool counts_lives = fk_counter_start (world, FK_COUNTER_LIVES) > 0;
  fk_combat_explode (world, hero);
  if (counts_lives)
    fk_counter_add (world, FK_COUNTER_LIVES, -1);
  fk_rules_tell (play, world, FK_WHEN_DESTROYED, hero);
  fk_object_set_visible (hero, false);

  if (counts_lives && fk_counter (world, FK_COUNTER_LIVES) == 0)
    fk_flow_end (play, world, FK_FLOW_LOST);
  else if (play->flow.is_leaving)
    refill_energy (play, world);
  else if (fk_flow_is_over (&play->flow))
    return;
  else if (explodes)
    stand_still (play, world, FK_FLOW_DYING);
  else
    start_again (play, world, hero);
}

/* By the third tick, rules have had their say. */
static FK_RARE void
tick_paused (FkPlay *play, FkWorld *world)
{
  FkFlow *flow = &play->flow;
  FkObject *hero = fk_hero (world);
  fk_combat_tick (&play->combat, world);
  if (flow->is_leaving)
    return;
  if (flow->waited < PAUSE) {
    if (++flow->waited == 3 && fk_flow_is_over (flow) && play->hero.plays
        && !fk_messages_are_shown (&play->messages))
      fk_messages_show (&play->messages, world, flow->state == FK_FLOW_WON ? "WELL DONE" : "GAME OVER", 0, 0);
  } else if (flow->state == FK_FLOW_DYING && hero != NULL) {
    start_again (play, world, hero);
  } else if (fk_flow_is_over (flow) && fk_input (world).pressed & FK_JOY_FIRE) {
    fk_flow_go_to (play, world, fk_first_level (world), FK_NOT_PLACED);
  }
}

static FK_RARE void
follow_counters (FkPlay *play, FkWorld *world, uint32_t changed)
{
  FkObject *hero = fk_hero (world);
  if (changed & play->rules.awaited_counters)
    fk_rules_hear_counters (play, world, changed);
  if (fk_counter (world, FK_COUNTER_ENERGY) == 0 && play->flow.state == FK_FLOW_PLAYING && play->hero.plays
      && hero != NULL) {
    die (play, world, hero);
    changed = UINT32_MAX;
  }
  fk_counters_show (world, changed);
}

FK_COLD void
fk_flow_tick (FkPlay *play, FkWorld *world, unsigned joy)
{
  if (play->flow.state == FK_FLOW_PLAYING && play->hero.plays)
    fk_hero_tick (&play->hero, world, play->rules.hero_is_stopped ? 0 : joy);
  if (play->rules.all != NULL)
    fk_rules_tick (play, world, joy);
  uint32_t changed = fk_counters_take_changes (world);
  if (changed != 0)
    follow_counters (play, world, changed);
  if (play->flow.state != FK_FLOW_PLAYING)
    tick_paused (play, world);
  if (play->messages.is_busy)
    fk_messages_tick (&play->messages, world);
}
