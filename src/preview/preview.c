#include <string.h>

#include "preview/preview-private.h"
#include "program/program.h"

/* Chip memory starts here in the model, so that no address in use is 0. */
enum { CHIP_START = 0x1000 };

static FkPreview *
of_probe (FkProbe *probe)
{
  return (FkPreview *) ((char *) probe - offsetof (FkPreview, probe));
}

static void
on_count (FkProbe *probe, FkWork work, int times)
{
  FkPreview *self = of_probe (probe);
  gboolean is_early = work == FK_WORK_RESTORE_AHEAD || work == FK_WORK_WORD_AHEAD;
  self->work[is_early ? FK_PHASE_RESTORATION : self->phase].counts[work] += times;
}

static void
on_figure (FkProbe *probe, const FkFigure *figure)
{
  FkPreview *self = of_probe (probe);
  g_array_append_vals (self->figures, figure, 1);
  g_ptr_array_add (self->first_plots, self->engine.plots.unused);
}

static void
on_entering (FkProbe *probe, const FkBarrel *barrel, const FkCells *cells)
{
  FkEntered entered = { barrel, *cells };
  g_array_append_val (of_probe (probe)->entered, entered);
}

static void
on_restoring (FkProbe *probe, const FkRect *first, const FkRect *end)
{
  g_array_append_vals (of_probe (probe)->restored, first, (guint) (end - first));
}

static void
enter_phase (FkMachine *machine, FkPhase phase)
{
  FkPreview *self = (FkPreview *) machine;
  gboolean is_early = self->phase == FK_PHASE_OBJECTS;
  self->work[is_early ? FK_PHASE_RESTORATION : self->phase].bus_cycles += (double) self->model.bus_cycles;
  if (is_early)
    self->early_restoration = self->work[FK_PHASE_RESTORATION];
  self->model.bus_cycles = 0;
  self->phase = phase;
}

static void
free_memory (FkPreview *self)
{
  g_clear_pointer (&self->model.machine.memory, g_free);
  g_clear_pointer (&self->other_memory, g_free);
}

/* The format allows them, but the packer makes none: their blits would lose bytes of the real keyboard's. */
static gboolean
has_tall_images (const FkPackHead *pack, guint level)
{
  const FkPackBank *bank = fk_pack_bank (pack, fk_pack_level (pack, (guint16) level)->bank);
  const FkPackImage *images = fk_table_in (fk_section_in_place (pack, bank->section), &bank->images);
  for (guint i = 0; i < fk_u32 (bank->images.count); i++)
    if (fk_u16 (images[i].rows) > fk_target_of (pack)->max_image_rows)
      return TRUE;
  return FALSE;
}

/* The level gets the extras that it has on the machine, but more memory than that has if it needs it. */
void
fk_preview_load_level (FkPreview *self, guint level)
{
  FkSetup *setup = &self->engine.setup;
  FkPlan plan;
  FkProgram program = { self->pack, self->ram };
  fk_program_plan (&program, level, &plan);
  setup->extras = plan.extras;
  setup->home = FK_SECTIONS_IN_MEMORY;
  fk_plan_with (&plan, setup->pack, (guint16) level, setup->home, setup->extras);
  fk_plan_spend_rest (&plan, setup->pack, (guint16) level, setup->home,
                      (FkRoom){ plan.chip.size + fk_program_rest (&program, level), plan.other.size });

  free_memory (self);
  self->model.first = setup->chip = CHIP_START;
  self->model.end =
      CHIP_START + plan.chip.size + 2 * sizeof (FkBe16); /* a shifted plot reads on past its image */
  /* A machine's memory is not clear either. */
  self->model.machine.memory = memset (g_malloc (self->model.end), 0xa5, self->model.end);
  setup->room = (FkRoom){ plan.chip.size, plan.other.size };
  setup->other = self->other_memory = g_malloc (plan.other.size);

  self->model.allows_long_blits = has_tall_images (setup->pack, level);
  self->meter = fk_meter_for (setup->pack, level);
  self->shown = NULL;
  self->play.rules.has_changed_map = false;
  fk_engine_load_level (&self->engine, (guint16) level);
}

static void
bind (FkPreview *self, GBytes *pack)
{
  static const FkBackEnd *const back_ends[FK_N_TARGETS] = { &fk_amiga_back_end, &fk_amiga_back_end,
                                                            &fk_ste_back_end, &fk_st_back_end };
  g_autoptr (GBytes) old = self->pack;
  self->pack = g_bytes_ref (pack);

  FkSetup setup = { .machine = &self->model.machine, .pack = g_bytes_get_data (pack, NULL) };
  self->model.target = fk_target_of (setup.pack);
  self->model.machine.run_blitter =
      fk_pack_is_amiga (setup.pack) ? fk_amiga_model_run_blitter : fk_atari_model_run_blitter;
  fk_engine_init (&self->engine, &setup, back_ends[self->model.target->id], self->game);
}

FkPreview *
fk_preview_new (GBytes *pack, guint level)
{
  return fk_preview_new_for_game (pack, level, FK_RAM_USUAL, NULL);
}

FkPreview *
fk_preview_new_for_game (GBytes *pack, guint level, FkRam ram, const FkGame *game)
{
  FkPreview *self = g_new0 (FkPreview, 1);
  self->model.machine.enter_phase = enter_phase;
  self->probe = (FkProbe){ on_count, on_figure, on_entering, on_restoring };
  self->switches = (FkPreviewSwitches){ .objects = TRUE, .forced_object = -1 };
  self->figures = g_array_new (FALSE, FALSE, sizeof (FkFigure));
  self->first_plots = g_ptr_array_new ();
  self->entered = g_array_new (FALSE, FALSE, sizeof (FkEntered));
  self->restored = g_array_new (FALSE, FALSE, sizeof (FkRect));
  fk_play_init (&self->play, &(FkGame){ NULL });
  self->play.hides_viewer = true;
  self->ram = ram;
  self->game = game != NULL ? game : &self->play.game;
  bind (self, pack);
  fk_preview_load_level (self, level);
  return self;
}

void
fk_preview_set_ram (FkPreview *self, FkRam ram)
{
  gboolean has_changed = self->ram != ram;
  self->ram = ram;
  if (has_changed && self->shown == NULL)
    fk_preview_load_level (self, self->engine.level);
}

static FkPosition
feet_of (const FkObject *object)
{
  return (FkPosition){ object->x + object->width / 2, object->y + object->height };
}

static void
resume_play (FkPreview *self, const FkPlay *was, const FkSlot *slot, FkPosition start,
             const FkCounterValues *counters)
{
  FkWorld *world = &self->engine.world;
  FkPlay *play = &self->play;
  FkPosition feet = feet_of (&slot->object);
  fk_preview_start_play (self, feet.x, feet.y);
  world->hero_start = start;
  for (guint16 i = 0; i < counters->count; i++)
    fk_counter_set (world, i, counters->values[i]);
  play->flow.has_checkpoint = was->flow.has_checkpoint;
  play->flow.checkpoint = was->flow.checkpoint;
  if (!play->hero.plays)
    return;
  if (play->hero.motion == was->hero.motion)
    play->hero.facing = was->hero.facing;
  if (play->hero.motion == FK_MOTION_HERO && was->hero.motion == FK_MOTION_HERO) {
    world->objects.hero->run.jumper.speed_y = slot->run.jumper.speed_y;
    world->objects.hero->run.jumper.rise_left = slot->run.jumper.rise_left;
  }
}

void
fk_preview_rebind (FkPreview *self, GBytes *pack, guint level)
{
  FkEngine *engine = &self->engine;
  FkPlay play = self->play;
  FkCounterValues counters = engine->counters;
  FkPosition start = engine->world.hero_start;
  FkCamera camera = engine->world.camera;
  gboolean was_playing = play.hero.plays && engine->world.objects.hero != NULL;
  FkSlot hero_slot = was_playing ? *engine->world.objects.hero : (FkSlot){ 0 };
  guint32 frames = engine->frames;
  guint32 next_tick = engine->next_tick;

  self->play.flow.is_leaving = false;
  bind (self, pack);
  engine->frames = frames;
  engine->next_tick = next_tick;
  fk_preview_load_level (self, level);
  /* An edit does not start the fade again. */
  engine->colours.brightness = MAX (engine->colours.brightness, FK_FULL_BRIGHTNESS - 1);
  if (was_playing)
    resume_play (self, &play, &hero_slot, start, &counters);
  else if (play.is_played)
    fk_world_request_play (&engine->world);
  fk_camera_place (&engine->world.camera, camera.free_x, camera.y);
  engine->world.camera.first = camera.first;
}

void
fk_preview_free (FkPreview *self)
{
  free_memory (self);
  g_array_unref (self->figures);
  g_ptr_array_unref (self->first_plots);
  g_array_unref (self->entered);
  g_array_unref (self->restored);
  g_bytes_unref (self->pack);
  g_free (self);
}

FkPreviewSwitches
fk_preview_get_switches (const FkPreview *self)
{
  return self->switches;
}

void
fk_preview_set_switches (FkPreview *self, const FkPreviewSwitches *switches)
{
  /* Each of these can leave in the buffers what no list would restore: the last, scenery. */
  if (self->switches.trails != switches->trails
      || self->switches.gradual_wireframe != switches->gradual_wireframe
      || self->switches.forced_object != switches->forced_object)
    fk_screen_refresh (&self->engine.screen);
  self->switches = *switches;
}

void
fk_preview_move_camera (FkPreview *self, int x, int y)
{
  fk_camera_move_to (&self->engine.world, x, y);
}

/* Doors that the last play-test has opened are shut again. */
static void
restart (FkPreview *self, const FkPosition *feet)
{
  FkEngine *engine = &self->engine;
  self->play.flow = (FkFlow){ .state = FK_FLOW_PLAYING };
  engine->has_won = false;
  if (self->play.rules.has_changed_map || engine->next_level != FK_NONE) {
    fk_preview_load_level (self, engine->level);
    engine->colours.brightness = MAX (engine->colours.brightness, FK_FULL_BRIGHTNESS - 1);
  }
  fk_engine_restart (engine, feet);
}

void
fk_preview_set_counter (FkPreview *self, guint counter, int value)
{
  fk_counter_set (&self->engine.world, (guint16) counter, value);
}

void
fk_preview_start_play (FkPreview *self, int x, int y)
{
  restart (self, &(FkPosition){ x, y });
  fk_world_request_play (&self->engine.world);
}

void
fk_preview_stop_play (FkPreview *self)
{
  FkWorld *world = &self->engine.world;
  FkCamera camera = world->camera;
  restart (self, NULL);
  fk_camera_move_to (world, camera.free_x, camera.y);
}

void
fk_preview_make_frame (FkPreview *self, const FkControls *controls)
{
  memset (self->work, 0, sizeof self->work);
  g_array_set_size (self->figures, 0);
  g_ptr_array_set_size (self->first_plots, 0);
  g_array_set_size (self->entered, 0);
  g_array_set_size (self->restored, 0);

  fk_probe = &self->probe;
  /* The standard game cannot count its own work. An object's rules take about two touch tests in each tick.
   */
  for (const FkWatched *watched = self->play.rules.first; watched != NULL; watched = watched->next)
    self->work[FK_PHASE_OBJECTS].counts[FK_WORK_TOUCH_TEST] += 2 * self->engine.ticks_per_frame;
  self->shown = fk_engine_step (&self->engine, controls);
  fk_probe = NULL;
  if (fk_pack_is_amiga (self->engine.setup.pack))
    self->meter.load = fk_amiga_model_measure_bus (&self->model, self->shown->copper_list);
  enter_phase (&self->model.machine, FK_PHASE_OBJECTS);
}

void
fk_preview_obey_switches (FkPreview *self)
{
  FkEngine *engine = &self->engine;
  engine->shows_objects = self->switches.objects;
  engine->shows_wireframe = self->switches.wireframe;
  engine->shows_timing = self->switches.timing;
  engine->wireframe_is_gradual = self->switches.gradual_wireframe;
  engine->screen.keeps_trails = self->switches.trails;
  fk_world_force_plotter (
      &engine->world, self->switches.forced_object >= 0 ? self->switches.forced_object : FK_NOTHING_FORCED,
      self->switches.forced_plotter);
}

void
fk_preview_step (FkPreview *self, guint joy)
{
  self->play.hides_viewer = true;
  if (fk_engine_level_is_over (&self->engine))
    fk_preview_load_level (self, self->engine.next_level);
  fk_preview_obey_switches (self);
  fk_preview_make_frame (self, &(FkControls){ .joys[0] = (guint16) joy });
}

double
fk_preview_time_phases (const FkPreview *self, double start, double *phase_lines)
{
  const FkWorkDone *early = &self->early_restoration;
  double total = 0, early_lines = 0;
  for (FkPhase phase = 0; phase < FK_N_PHASES; phase++) {
    FkWorkDone work = self->work[phase];
    if (phase == FK_PHASE_RESTORATION) {
      work.bus_cycles -= early->bus_cycles;
      work.counts[FK_WORK_RESTORE_AHEAD] = work.counts[FK_WORK_WORD_AHEAD] = 0;
    }
    total += phase_lines[phase] = fk_meter_lines (&self->meter, &work, start + total);
    if (phase == FK_PHASE_OBJECTS)
      total += early_lines = fk_meter_lines (&self->meter, early, start + total);
  }
  phase_lines[FK_PHASE_RESTORATION] += early_lines;
  return total;
}

guint
fk_preview_blanks_per_second (const FkPreview *self)
{
  return fk_stage_has (&self->engine.stage, FK_LEVEL_NTSC) ? 60 : 50;
}

FkSpending
fk_preview_get_spending (const FkPreview *self)
{
  const FkPreshifted *preshifted = &self->engine.screen.atari.preshifted;
  const FkPlan *plan = &self->engine.stage.plan;
  return (FkSpending){
    .n_images = preshifted->wanted,
    .n_preshifted = preshifted->count,
    .preshifted_size = preshifted->bytes,
    .n_turns = plan->level_turns > 0 ? plan->n_turns : 0,
    .wanted_turns = plan->level_turns,
  };
}

static FkFiredRule
last_rule_of (const FkRules *rules)
{
  static const FkKind kinds[] = { [FK_RULE_OF_LEVEL] = FK_KIND_LEVEL,
                                  [FK_RULE_OF_TYPE] = FK_KIND_OBJECT_TYPE,
                                  [FK_RULE_OF_PLACEMENT] = FK_KIND_PLACEMENT,
                                  [FK_RULE_OF_TILE] = FK_KIND_TILE };
  const FkPackRule *rule = rules->last_fired;
  if (rule == NULL)
    return (FkFiredRule){ FALSE };
  return (FkFiredRule){ .has_fired = TRUE,
                        .owner_kind = kinds[fk_u16 (rule->owner)],
                        .owner_index = fk_u32 (rule->owner_index),
                        .number = fk_u16 (rule->number),
                        .tick = rules->last_tick };
}

FkPreviewState
fk_preview_get_state (const FkPreview *self)
{
  const FkEngine *engine = &self->engine;
  const FkWorld *world = &engine->world;
  const FkGeometry *geometry = &engine->stage.plan.geometry;
  FkPosition feet = world->objects.hero != NULL ? feet_of (&world->objects.hero->object) : world->hero_start;
  FkPreviewState state = {
    .display_width = FK_DISPLAY_WIDTH,
    .display_height = fk_u16 (engine->stage.level->display_height),
    .view_left = geometry->view_left,
    .view_top = fk_u16 (engine->stage.level->view_top),
    .view_width = fk_u16 (engine->stage.level->view_width),
    .view_height = geometry->view_height,
    .frames_per_second = (int) fk_preview_blanks_per_second (self) / engine->ticks_per_frame,
    .level = engine->level,
    .camera_x = world->camera.x,
    .camera_y = world->camera.y,
    .tick = engine->next_tick - MIN (engine->next_tick, engine->ticks_per_frame),
    .playing = self->play.is_played,
    .hero_x = feet.x,
    .hero_y = feet.y,
    .has_won = engine->has_won,
    .has_lost = self->play.flow.state == FK_FLOW_LOST,
    .n_counters = engine->counters.count,
    .last_rule = last_rule_of (&self->play.rules),
    .objects_overflowed = engine->overflowed,
    .restoration_overflowed = engine->screen.overflowed,
    .frame_lines = self->meter.frame_lines,
  };
  for (const FkSlot *slot = world->objects.first; slot != NULL; slot = slot->next)
    state.n_objects++;
  for (int i = 0; i < state.n_counters; i++)
    state.counters[i] = engine->counters.values[i];
  fk_preview_time_phases (self, 0, state.phase_lines);
  return state;
}

static void
find_bands (const FkPreview *self, guint32 *bands, int height)
{
  double lines[FK_N_PHASES];
  double start = -self->meter.first_line;
  fk_preview_time_phases (self, 0, lines);
  for (FkPhase phase = 0; phase < FK_N_PHASES; start += lines[phase++])
    for (int y = (int) MAX (start, 0); y < MIN (start + lines[phase], height); y++)
      bands[y] = 0xff000000 | fk_widen_nibbles (fk_phase_colour (phase));
}

void
fk_preview_draw (FkPreview *self, guint32 *pixels, int stride)
{
  guint32 bands[FK_MAX_BARREL_ROWS * FK_TILE_SIZE] = { 0 };
  FkFrameBuffer frame = { pixels, stride, fk_u16 (self->engine.stage.level->display_height), bands };
  if (self->shown == NULL)
    fk_preview_step (self, 0);
  if (self->switches.timing)
    find_bands (self, bands, frame.height);

  if (self->model.target->has_copper)
    fk_amiga_model_display (&self->model, self->shown->copper_list, &frame);
  else
    fk_atari_model_display (&self->model, &self->shown->video, &frame);
}
