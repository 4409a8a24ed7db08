#include "engine/engine.h"

void
fk_engine_init (FkEngine *engine, const FkSetup *setup, const FkBackEnd *back_end, const FkGame *game)
{
  __builtin_memset (engine, 0, sizeof *engine);
  engine->setup = *setup;
  engine->back_end = back_end;
  engine->shows_objects = true;
  engine->ticks_per_frame = (uint16_t) fk_target_of (setup->pack)->ticks_per_frame;
  engine->world.game = game;
  engine->world.stage = &engine->stage;
  engine->world.plots = &engine->plots;
  engine->world.controls = &engine->world.last_controls;
  engine->world.forced_object = FK_NOTHING_FORCED;
}

void
fk_engine_load_level (FkEngine *engine, uint16_t level)
{
  const FkStage *stage = &engine->stage;
  engine->level = level;
  engine->next_level = FK_NONE;
  engine->is_fresh = true;
  engine->sprite_score = NULL;
  engine->world.ticks = engine->next_tick;
  fk_stage_load (&engine->stage, &engine->setup, level);
  fk_tiles_start (&engine->tiles, stage, engine->next_tick);
  fk_colours_start (&engine->colours, stage, engine->next_tick);
  fk_plots_start (&engine->plots, &engine->tiles, fk_images_load (stage));
  fk_texts_start (&engine->texts, stage);
  fk_screen_start (&engine->screen, engine->back_end, &engine->tiles);
  fk_counters_start (&engine->world, engine->counters.count == 0);
  fk_world_start (&engine->world, NULL);
}

void
fk_engine_restart (FkEngine *engine, const FkPosition *feet)
{
  for (FkTextPlace place = FK_ON_VIEW; place <= FK_ON_PANEL; place++)
    fk_text_clear (&engine->world, place);
  fk_screen_refresh (&engine->screen); /* for scenery */
  fk_counters_reset (&engine->world);
  fk_world_start (&engine->world, feet);
}

FkWorld *
fk_engine_world (FkEngine *engine)
{
  return &engine->world;
}

FkLevelInfo
fk_level_info (const FkWorld *world)
{
  const FkStage *stage = world->stage;
  return (FkLevelInfo){ .number = fk_engine_of (world)->level,
                        .n_levels = (uint16_t) fk_u32 (stage->setup.pack->levels.count),
                        .columns = stage->ground.width,
                        .rows = stage->ground.height,
                        .view_width = world->camera.view_width,
                        .view_height = world->camera.view_height,
                        .hero_type = fk_u16 (stage->level->hero.type),
                        .n_placements = fk_u32 (stage->level->objects.count),
                        .flags = fk_u16 (stage->level->flags) };
}

void
fk_go_to_level (FkWorld *world, uint16_t level)
{
  FkEngine *engine = fk_engine_of (world);
  if (level >= fk_u32 (engine->setup.pack->levels.count))
    return;
  if (fk_stage_has (&engine->stage, FK_LEVEL_FADES))
    fk_fade (world, 0);
  engine->next_level = level;
}

uint16_t
fk_first_level (const FkWorld *world)
{
  return fk_pack_first_level (world->stage->setup.pack);
}

void
fk_note_win (FkWorld *world)
{
  fk_engine_of (world)->has_won = true;
}

void
fk_quit (FkWorld *world)
{
  fk_engine_of (world)->has_quit = true;
}

FK_INLINE void
enter_phase (FkMachine *watcher, FkPhase phase)
{
  if (watcher != NULL)
    watcher->enter_phase (watcher, phase);
}

FK_INLINE void
restore_ahead (FkEngine *engine)
{
  if (engine->world.restorer != NULL)
    fk_restorer_take_last (engine->world.restorer);
}

static void
run_game (FkEngine *engine, const FkControls *controls)
{
  FkWorld *world = &engine->world;
  world->controls = controls;
  world->is_first_tick = true;
  if (world->game->before_frame != NULL)
    world->game->before_frame (engine);

  bool runs = engine->shows_objects || world->is_played;
  for (uint16_t left = engine->ticks_per_frame; left > 0; left--, world->ticks++) {
    if (runs && engine->next_level == FK_NONE)
      fk_world_tick (world);
    world->is_first_tick = false;
  }
  if (runs && engine->next_level == FK_NONE)
    fk_activation_update (world);
  world->last_controls = *controls;
  world->controls = &world->last_controls;
}

static FK_COLD void
follow_wireframe_switch (FkEngine *engine)
{
  fk_tiles_show_wireframe (&engine->tiles, engine->shows_wireframe);
  if (engine->is_fresh)
    return;
  fk_screen_redraw_pristine (&engine->screen);
  if (!engine->wireframe_is_gradual)
    fk_screen_refresh (&engine->screen);
}

/* Scenery is not restored, so what it has left behind is drawn again. */
static FK_COLD void
clear_scenery (FkEngine *engine)
{
  FkCellArea *area = &engine->world.uncovered;
  fk_screen_redraw_cells (&engine->screen, area->left, area->top, area->right, area->bottom);
  area->right = area->left;
}

static void
list_plots (FkEngine *engine)
{
  FkWorld *world = &engine->world;
  fk_plots_begin_frame (&engine->plots, world->camera.x - world->camera.least_x, world->camera.y,
                        engine->frames);
  if (engine->shows_objects) {
    fk_world_list (world);
    if (engine->texts.shown != NULL)
      fk_texts_list (&engine->texts, &engine->plots);
  } else if (engine->showed_objects) {
    fk_screen_refresh (&engine->screen);
  }
  if (!fk_cell_area_is_empty (&world->uncovered))
    clear_scenery (engine);

  engine->screen.score = engine->shows_objects ? engine->sprite_score : NULL;
  engine->showed_objects = engine->shows_objects;
  engine->overflowed = world->overflowed | engine->plots.overflowed;
  world->overflowed = false;
}

const FkBuffer *
fk_engine_step (FkEngine *engine, const FkControls *controls)
{
  FkScreen *screen = &engine->screen;
  const FkPlots *plots = &engine->plots;
  FkMachine *watcher = engine->setup.machine->enter_phase != NULL ? engine->setup.machine : NULL;
  uint32_t tick = engine->next_tick;

  enter_phase (watcher, FK_PHASE_OBJECTS);
  fk_probe_count (FK_WORK_FRAME, 1);
  engine->world.restorer = fk_screen_restorer (screen);
  restore_ahead (engine);
  fk_tiles_advance (&engine->tiles, tick);
  if (engine->next_level == FK_NONE)
    run_game (engine, controls);
  if (engine->shows_wireframe != engine->tiles.wireframe)
    follow_wireframe_switch (engine);
  restore_ahead (engine);
  list_plots (engine);

  enter_phase (watcher, FK_PHASE_SCROLL);
  if (engine->is_fresh)
    fk_screen_fill (screen, plots->camera_x, plots->camera_y);
  fk_screen_scroll_to (screen, plots->camera_x, plots->camera_y);

  enter_phase (watcher, FK_PHASE_ANIMATION);
  fk_screen_animate (screen, tick);
  fk_colours_advance (&engine->colours, tick);

  enter_phase (watcher, FK_PHASE_RESTORATION);
  fk_screen_restore (screen);

  enter_phase (watcher, FK_PHASE_PLOTTING);
  fk_screen_plot (screen, &engine->plots);

  engine->is_fresh = false;
  engine->frames++;
  engine->next_tick += engine->ticks_per_frame;
  return fk_screen_finish (screen, &engine->colours);
}
