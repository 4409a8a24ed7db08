#include "engine/world/actor.h"

enum { UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN };

static bool
has_frame (const FkPackSprite *sprite, uint16_t frame)
{
  return (uint16_t) (frame - fk_u16 (sprite->first_frame)) < fk_u16 (sprite->n_frames);
}

/* Frames are numbered through the whole project, so a game may name one of any sprite. */
static FK_COLD void
borrow_frame (FkDrawable *drawable, FkPlots *plots, uint16_t frame)
{
  uint16_t n_sprites = (uint16_t) fk_u32 (plots->tiles->stage->bank->sprites.count);
  drawable->frame = FK_NONE;
  for (uint16_t index = 0; index < n_sprites; index++)
    if (has_frame (fk_plots_sprite (plots, index), frame)) {
      drawable->sprite = index;
      drawable->frame = frame;
    }
  fk_drawable_update (drawable, plots);
}

static void
set_frame (FkDrawable *drawable, FkPlots *plots, uint16_t frame)
{
  if (drawable->frame == FK_NONE || !has_frame (fk_plots_sprite (plots, drawable->sprite), frame)) {
    borrow_frame (drawable, plots, frame);
  } else if (frame != drawable->frame) {
    drawable->frame = frame;
    fk_drawable_update_frame (drawable, plots);
  }
}

static void
choose_run (FkActor *actor, const FkPlots *plots)
{
  const FkPackCycle *cycle = actor->cycle;
  actor->frames = (const FkBe16 *) FK_BANK_TABLE (plots->tiles->stage, cycle_frames) + fk_u16 (cycle->first);
  if (fk_actor_turns (actor))
    actor->frames += fk_multiply (actor->heading, fk_u16 (cycle->length));
}

void
fk_actor_show_frame (FkActor *actor, FkPlots *plots, uint16_t frame)
{
  actor->cycle = NULL;
  set_frame (&actor->drawable, plots, frame);
}

void
fk_actor_play (FkActor *actor, FkPlots *plots, uint16_t index)
{
  const FkStage *stage = plots->tiles->stage;
  const FkPackCycle *cycle = index < fk_u32 (stage->bank->cycles.count)
                                 ? (const FkPackCycle *) FK_BANK_TABLE (stage, cycles) + index
                                 : NULL;
  if (cycle == NULL || fk_u16 (cycle->length) == 0) {
    fk_actor_show_frame (actor, plots, FK_NONE);
  } else if (cycle != actor->cycle) {
    fk_probe_count (FK_WORK_CYCLE_STEP, 2);
    actor->cycle = cycle;
    actor->step = 0;
    actor->ticks_left = fk_u16 (cycle->ticks);
    choose_run (actor, plots);
    set_frame (&actor->drawable, plots, fk_u16 (actor->frames[0]));
  }
}

bool
fk_actor_take_pose (FkActor *actor, FkPlots *plots, FkPose pose)
{
  if (actor->drawable.frame == FK_NONE)
    return false;
  const FkPackSprite *sprite = fk_plots_sprite (plots, actor->drawable.sprite);
  uint16_t cycle = fk_u16 (sprite->poses[pose]);
  if (cycle != FK_NONE)
    fk_actor_play (actor, plots, cycle);
  else
    fk_actor_show_frame (actor, plots, fk_u16 (sprite->first_frame));
  return cycle != FK_NONE;
}

void
fk_actor_start (FkActor *actor, FkPlots *plots, const FkPackLook *look)
{
  FkDrawable *drawable = &actor->drawable;
  drawable->x = drawable->y = 0;
  drawable->sprite = fk_u16 (look->sprite);
  drawable->frame = FK_NONE;
  drawable->plotter = fk_u16 (look->plotter);
  drawable->priority = fk_u16 (look->priority);
  drawable->flags = fk_u16 (look->flags) & ~FK_LOOK_HIDDEN;
  actor->cycle = NULL;
  actor->ticks_left = 0;
  actor->heading = RIGHT;

  if (drawable->sprite != FK_NONE && fk_u16 (fk_plots_sprite (plots, drawable->sprite)->n_frames) > 0)
    drawable->frame = fk_u16 (fk_plots_sprite (plots, drawable->sprite)->first_frame);
  fk_drawable_update (drawable, plots);
  fk_actor_take_pose (actor, plots, FK_POSE_IDLE);
}

FK_CALLED_FROM_ASSEMBLER void
fk_actor_next_step (FkActor *actor, const FkPlots *plots)
{
  const FkPackCycle *cycle = actor->cycle;
  if (cycle == NULL)
    return;
  fk_probe_count (FK_WORK_CYCLE_STEP, 1);
  actor->ticks_left = fk_u16 (cycle->ticks);
  uint16_t step = actor->step + 1;
  actor->step = step = step == fk_u16 (cycle->length) ? 0 : step;
  fk_drawable_step_to (&actor->drawable, plots, fk_u16 (actor->frames[step]));
}

static uint16_t
heading_of (int x, int y)
{
  int across = fk_abs (x);
  int along = fk_abs (y);
  int heading = RIGHT;
  if (2 * along >= across)
    heading = 2 * across < along ? (y < 0 ? UP : DOWN) : (y < 0 ? UP_RIGHT : DOWN_RIGHT);
  return (uint16_t) ((x < 0 ? -heading : heading) & (FK_N_FACINGS - 1));
}

void
fk_actor_face (FkActor *actor, const FkPlots *plots, int x, int y)
{
  FkDrawable *drawable = &actor->drawable;
  uint16_t flags = drawable->flags & ~FK_LOOK_MIRRORED;
  uint16_t frame = drawable->frame;
  if (fk_actor_turns (actor) && (x != 0 || y != 0)) {
    actor->heading = heading_of (x, y);
    choose_run (actor, plots);
    frame = fk_u16 (actor->frames[actor->step]);
  } else if (x == 0) {
    return;
  } else if (x < 0) {
    flags |= FK_LOOK_MIRRORED;
  }

  if (flags != drawable->flags || frame != drawable->frame) {
    fk_probe_count (FK_WORK_CYCLE_STEP, 1);
    drawable->flags = flags;
    drawable->frame = frame;
    fk_drawable_update_frame (drawable, plots);
  }
}
