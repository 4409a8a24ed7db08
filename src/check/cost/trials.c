#include "check/cost/trials.h"

#include "model/game-art.h"
#include "pack/pack.h"
#include "preview/effort.h"

enum {
  LEVEL = 1,
  WARM_UP = 8, /* frames, until every buffer has been drawn in */
  FRAMES = 24,
  MOST_FRAMES = 128,
  LONGEST_STEP = 16, /* ticks; the mean of a slower animation is scaled */
  LONGEST_LIFE = 256,
  N_COPIES = 4,
  WIDE_MAP = 64,
  BLOCK = 4, /* cells each way, which the smallest view holds */
  SHORT_PATH = 24,
  FIRING = 40,                      /* ticks, until all of a hero's shots are in flight */
  N_SHADES = 64,                    /* lines, which the smallest view holds */
  DISTANCE = 4 * FK_TILE_SIZE * 16, /* over which scrolling is tried, in 1/16 pixel */
  SLOWEST = DISTANCE / MOST_FRAMES,
};

/* The tiles of every trial. */
enum { FLOOR = 1, LATTICE, ANIMATED };

/* A level like the one on trial, with nothing in it, and with only those effects that cost the same
 * everywhere. */
typedef struct {
  const FkTrials *trials;
  FkDocument *document;
  FkGrid *parallax; /* or NULL */
  FkGrid *back, *front;
} Scene;

typedef struct {
  int warm_up, frames;
  gboolean travels; /* or else the camera sways within its first cell, which the ST's barrels feel */
  gboolean plays, fires;
} Script;

typedef struct {
  FkLoad all, objects;
  int frame_lines;
} Result;

static void
add_tile (FkDocument *document, int surface, int opaque_every, int ticks_per_step)
{
  FkTile *tile = fk_record_new (FK_KIND_TILE);
  tile->surface = surface;
  tile->picture = fk_picture_new (FK_TILE_SIZE, FK_TILE_SIZE);
  for (int i = 0; i < FK_TILE_SIZE * FK_TILE_SIZE; i += opaque_every)
    tile->picture->pixels[i] = 1;
  for (FkId shown = FLOOR; ticks_per_step > 0 && shown <= LATTICE; shown++)
    *(FkAnimationStep *) fk_list_append (tile->animation, &fk_animation_step_schema) =
        (FkAnimationStep){ shown, ticks_per_step };
  fk_document_add (document, tile);
}

static FkGrid *
add_layer (const Scene *scene, FkPoint size, FkLayerRole role)
{
  FkLayer *layer = fk_record_new (FK_KIND_LAYER);
  layer->record.level = LEVEL;
  layer->role = (int) role;
  layer->priority = scene->trials->top_cover;
  layer->ratio_x = scene->trials->effects->ratio_x;
  layer->ratio_y = scene->trials->effects->ratio_y;
  layer->grid = fk_grid_new (size.x, size.y);
  fk_document_add (scene->document, layer);
  return layer->grid;
}

static void
remove_gradients (FkLevel *level)
{
  while (level->gradients->len > 0)
    fk_list_remove (level->gradients, &fk_gradient_schema, 0);
}

/* Even one that never changes has the engine write a copper list whenever the camera moves up or down. */
static void
set_gradient (FkLevel *level, int n_changes)
{
  remove_gradients (level);
  FkGradient *gradient = fk_list_append (level->gradients, &fk_gradient_schema);
  for (int line = 0; line <= n_changes; line++) {
    FkColour colour = line % 2 == 0 ? 0x000000 : 0xffffff;
    g_array_append_val (gradient->lines, line);
    g_array_append_val (gradient->colours, colour);
  }
}

/* A level has sprites if any object prefers them. This one draws nothing, and its type
 * takes no other's id. */
static void
add_hardware_object (const Scene *scene)
{
  FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
  type->record.id = fk_document_next_id (scene->trials->document, FK_KIND_OBJECT_TYPE);
  type->prefers_hardware = TRUE;

  FkPlacement *placement = fk_record_new (FK_KIND_PLACEMENT);
  placement->record.level = LEVEL;
  placement->type = fk_document_add (scene->document, type);
  fk_document_add (scene->document, placement);
}

static FkLevel *
copy_level (const Scene *scene)
{
  return fk_record_copy (fk_document_find (scene->document, FK_KIND_LEVEL, LEVEL));
}

static Scene
build_scene (const FkTrials *trials, FkPoint size, int ticks_per_step)
{
  FkDocument *document = fk_document_new ();
  fk_document_add (
      document, fk_record_ref (fk_document_find (trials->document, FK_KIND_PALETTE, trials->level->palette)));
  add_tile (document, FK_SURFACE_SOLID, 1, 0);
  add_tile (document, 0, 3, 0);
  add_tile (document, 0, 1, ticks_per_step);

  FkLevel *level = fk_record_copy (trials->level);
  level->record.id = LEVEL;
  level->width = size.x;
  level->height = size.y;
  level->backdrop = 0;
  level->planes = trials->fit->planes;
  level->buffers = trials->n_buffers == 2 ? FK_BUFFERS_TWO : FK_BUFFERS_THREE;
  level->fades = FALSE;
  level->water_depth = 0;
  remove_gradients (level);
  fk_level_clear_game_art (level);
  /* What a rule does once, such as typing a text, would be counted in every frame. */
  fk_list_clear (level->rules, &fk_rule_schema);
  if (trials->effects->n_gradients > 0 || trials->effects->water_depth > 0)
    set_gradient (level, 0);
  fk_document_add (document, level);

  Scene scene = { trials, document };
  if (trials->effects->object_sprites)
    add_hardware_object (&scene);
  if (trials->fit->parallax)
    scene.parallax = add_layer (&scene, size, FK_LAYER_PARALLAX);
  scene.back = add_layer (&scene, size, FK_LAYER_BACKGROUND);
  scene.front = add_layer (&scene, size, trials->top_cover > 0 ? FK_LAYER_FOREGROUND : FK_LAYER_BACKGROUND);
  return scene;
}

/* Just large enough for the view to sway in, with a floor. */
static Scene
build_room (const FkTrials *trials, int ticks_per_step)
{
  FkView view = fk_target_view (trials->target, trials->level);
  Scene scene = build_scene (trials, (FkPoint){ view.width / FK_TILE_SIZE + 1, view.height / FK_TILE_SIZE },
                             ticks_per_step);
  for (int x = 0; x < scene.back->width; x++)
    FK_CELL_AT (scene.back, x, scene.back->height - 1) = FLOOR;
  FK_CELL_AT (scene.front, 0, 0) = LATTICE;
  return scene;
}

/* The meter may be this much too low, and a place that the map clears must not drop frames. */
static const double margin = 1.05;

static FkLoad
load_of (const double *lines, int n_frames)
{
  FkLoad load = { 0 };
  for (int first = 0; first < n_frames; first++) {
    double sum = 0;
    for (int span = 0; span < FK_LONGEST_BURST && first + span < n_frames; span++) {
      sum += margin * lines[first + span];
      load.spans[span] = MAX (load.spans[span], (float) sum);
    }
    load.spans[FK_SPAN_MEAN] += (float) (margin * lines[first] / n_frames);
  }
  return load;
}

/* In 1/16 pixel a frame. */
static FkPoint
speed_of_camera (const FkTrials *trials)
{
  FkPoint speed = trials->speed;
  int ticks = trials->target->ticks_per_frame;
  return (FkPoint){ speed.x != 0 ? MAX (ABS (speed.x) * ticks, SLOWEST) : 0,
                    speed.y != 0 ? MAX (ABS (speed.y) * ticks, SLOWEST) : 0 };
}

/* To and fro. One that fires starts at the left, so that its shots have the whole view to cross. */
static unsigned
joy_of (Script script, int frame)
{
  if (script.fires)
    return FK_JOY_FIRE | FK_JOY_RIGHT;
  return frame / WARM_UP % 2 == 0 ? FK_JOY_LEFT : FK_JOY_RIGHT;
}

/* Runs the scene, and frees it. */
static Result
run_scene (Scene scene, Script script)
{
  g_autoptr (FkDocument) document = scene.document;
  FkPackOptions options = { scene.trials->target, .reduce = TRUE, .lenient = TRUE };
  g_autoptr (GBytes) pack = fk_pack_build (document, &options, NULL, NULL);
  g_return_val_if_fail (pack != NULL, (Result){ 0 });

  g_autoptr (FkPreview) preview = fk_preview_new (pack, 0);
  if (script.plays)
    fk_preview_start_play (preview, script.fires ? 2 * FK_TILE_SIZE : scene.back->width * FK_TILE_SIZE / 2,
                           (scene.back->height - 1) * FK_TILE_SIZE);

  FkPoint speed = speed_of_camera (scene.trials);
  double all[MOST_FRAMES] = { 0 };
  double objects[MOST_FRAMES] = { 0 };
  for (int frame = 0; frame < script.warm_up + script.frames; frame++) {
    FkPoint camera = { frame * speed.x / 16, frame * speed.y / 16 };
    fk_preview_move_camera (preview, script.travels ? camera.x : camera.x % FK_TILE_SIZE,
                            script.travels ? camera.y : 0);
    fk_preview_step (preview, joy_of (script, frame));
    if (frame < script.warm_up)
      continue;
    objects[frame - script.warm_up] = fk_preview_effort (preview, FK_PHASE_OBJECTS);
    for (FkPhase phase = 0; phase < FK_N_PHASES; phase++)
      all[frame - script.warm_up] += fk_preview_effort (preview, phase);
    if (scene.trials->effects->object_sprites)
      all[frame - script.warm_up] += fk_preview_unused_sprite_effort (preview);
  }
  return (Result){ load_of (all, script.frames), load_of (objects, script.frames),
                   fk_preview_get_state (preview).frame_lines };
}

/* What each of `count` things adds. */
static FkLoad
share_of (FkLoad with, FkLoad without, int count)
{
  FkLoad each;
  for (int span = 0; span < FK_N_SPANS; span++)
    each.spans[span] = MAX (with.spans[span] - without.spans[span], 0) / (float) count;
  return each;
}

void
fk_trials_begin (FkTrials *self)
{
  Result result = run_scene (build_room (self, 0), (Script){ WARM_UP, FRAMES });
  self->empty = result.all;
  self->empty_objects = result.objects;
  self->frame_lines = result.frame_lines;
}

typedef enum { AS_BUILT, STILL_PARALLAX, WITHOUT_STARS, WITHOUT_PANEL, WITH_WATER } Variation;

static void
vary (const Scene *scene, Variation variation)
{
  FkLevel *level = copy_level (scene);
  if (variation == WITHOUT_STARS)
    level->stars = 0;
  if (variation == WITHOUT_PANEL) {
    g_clear_pointer (&level->panel, fk_picture_unref);
    level->view_height = scene->trials->effects->view.height;
    level->score_line = FALSE;
  }
  if (variation == WITH_WATER) {
    level->water_depth = scene->trials->level->water_depth;
    level->water_on_map = FALSE;
  }
  fk_document_replace (scene->document, level);

  if (variation == STILL_PARALLAX) {
    FkLayer *layer = fk_record_copy (fk_document_list (scene->document, FK_KIND_LAYER, LEVEL)->pdata[0]);
    layer->ratio_x = layer->ratio_y = 0;
    fk_document_replace (scene->document, layer);
  }
}

static FkLoad
try_scrolling (const FkTrials *self, Variation variation)
{
  FkPoint speed = speed_of_camera (self);
  int fastest = MAX (speed.x, speed.y);
  int frames = MAX (fastest > 0 ? DISTANCE / fastest : 0, 2 * FK_LONGEST_BURST);

  /* Where a level has animation, entering cells are looked at for it. */
  Scene scene = build_scene (self, (FkPoint){ WIDE_MAP, WIDE_MAP }, self->has_animation ? LONGEST_STEP : 0);
  FK_CELL_AT (scene.back, 0, WIDE_MAP - 1) = ANIMATED;
  vary (&scene, variation);
  return run_scene (scene, (Script){ WARM_UP, frames, .travels = TRUE }).all;
}

FkScrollingLoad
fk_trial_of_scrolling (const FkTrials *self)
{
  FkLoad whole = try_scrolling (self, AS_BUILT);
  FkScrollingLoad load = { 0 };
  if (self->fit->parallax)
    load.parallax = share_of (whole, try_scrolling (self, STILL_PARALLAX), 1);
  if (self->effects->n_stars > 0)
    load.stars = share_of (whole, try_scrolling (self, WITHOUT_STARS), 1);
  if (self->level->panel != NULL)
    load.panel = share_of (whole, try_scrolling (self, WITHOUT_PANEL), 1);
  if (self->effects->water_depth > 0)
    load.water = share_of (try_scrolling (self, WITH_WATER), whole, 1);
  load.plain = share_of (share_of (share_of (whole, load.parallax, 1), load.stars, 1), load.panel, 1);
  return load;
}

static FkLoad
try_shades (const FkTrials *self, int n_shades)
{
  Scene scene = build_scene (self, (FkPoint){ WIDE_MAP, WIDE_MAP }, 0);
  FkLevel *level = copy_level (&scene);
  set_gradient (level, n_shades);
  fk_document_replace (scene.document, level);
  return run_scene (scene, (Script){ WARM_UP, FRAMES, .travels = TRUE }).all;
}

FkLoad
fk_trial_of_shade (const FkTrials *self)
{
  return share_of (try_shades (self, N_SHADES), try_shades (self, 0), N_SHADES);
}

static FkLoad
try_animated_block (const FkTrials *self, int ticks_per_step, gboolean is_behind, int width)
{
  Scene scene = build_room (self, ticks_per_step);
  for (int y = 0; y < BLOCK; y++)
    for (int x = 0; x < width; x++)
      FK_CELL_AT (is_behind ? scene.parallax : scene.back, 1 + x, y) = ANIMATED;
  return run_scene (scene, (Script){ WARM_UP, ticks_per_step * (FRAMES / ticks_per_step + 1) }).all;
}

FkAnimationLoad
fk_trial_of_animation (const FkTrials *self, int ticks_per_step, gboolean is_behind)
{
  int tried = MIN (ticks_per_step, LONGEST_STEP);
  FkLoad column = try_animated_block (self, tried, is_behind, 1);
  FkLoad cell = share_of (try_animated_block (self, tried, is_behind, BLOCK), column, BLOCK * (BLOCK - 1));
  FkAnimationLoad load = { cell, share_of (share_of (column, self->empty, BLOCK), cell, 1) };
  load.cell.spans[FK_SPAN_MEAN] *= (float) tried / (float) ticks_per_step;
  load.run.spans[FK_SPAN_MEAN] *= (float) tried / (float) ticks_per_step;
  return load;
}

static void
add_once (const Scene *scene, gconstpointer record)
{
  const FkRecord *added = record;
  if (added != NULL && fk_document_find (scene->document, added->kind, added->id) == NULL)
    fk_document_add (scene->document, fk_record_ref (record));
}

/* The type does not fire, since shots are tried by themselves. */
static void
add_art (const Scene *scene, const FkResolved *object)
{
  add_once (scene, object->sprite);
  if (object->type == NULL)
    return;
  FkObjectType *type = fk_record_copy (object->type);
  if (!fk_motion_of (object)->is_hero)
    type->reload = G_MAXINT16;
  fk_document_add (scene->document, type);
}

static void
set_value (FkPlacement *placement, const char *name, int value)
{
  FkSetting *setting = (FkSetting *) fk_placement_find_setting (placement, name);
  if (setting == NULL) {
    setting = fk_list_append (placement->settings, &fk_setting_schema);
    fk_set_text (&setting->name, name);
  }
  setting->value = value;
}

/* It keeps going, and stays in the view. The caller adds it to the scene. */
static FkPlacement *
copy_of (const FkResolved *object, FkPoint at)
{
  FkPlacement *copy =
      object->placement != NULL ? fk_record_copy (object->placement) : fk_record_new (FK_KIND_PLACEMENT);
  copy->record = (FkRecord){ FK_KIND_PLACEMENT, 0, LEVEL };
  if (object->placement == NULL)
    copy->type = object->type->record.id;
  copy->motion = (int) object->motion;
  copy->plotter = (int) object->plotter;
  copy->x = at.x;
  copy->y = at.y;
  g_array_append_vals (g_array_set_size (copy->path, 0), &(FkPoint){ SHORT_PATH, 0 }, 1);
  if (object->motion == FK_MOTION_SHOT) {
    set_value (copy, "speed", 16);
    set_value (copy, "life", LONGEST_LIFE);
  } else if (object->motion == FK_MOTION_CHASER) {
    set_value (copy, "range", WIDE_MAP * FK_TILE_SIZE);
  }
  return copy;
}

static void
add_wave (const Scene *scene, FkPlacement *wave, int count, int interval)
{
  wave->motion = FK_MOTION_WAVE;
  set_value (wave, "count", count);
  set_value (wave, "interval", interval);
  set_value (wave, "start", FK_WAVE_AT_EDGE);
  fk_document_add (scene->document, wave);
}

/* Its members go round a ring in the middle of the view. */
static void
add_ring (const Scene *scene, const FkResolved *object, int count)
{
  FkPoint middle = { scene->back->width * FK_TILE_SIZE / 2, scene->back->height * FK_TILE_SIZE / 2 };
  int radius = MIN (middle.x, middle.y) / 2;
  const FkPoint ring[] = { { radius, radius }, { 0, 2 * radius }, { -radius, radius } };
  FkPlacement *wave = copy_of (
      object, (FkPoint){ middle.x - object->box.width / 2, middle.y - radius - object->box.height / 2 });
  g_array_append_vals (g_array_set_size (wave->path, 0), ring, G_N_ELEMENTS (ring));
  wave->path_closed = TRUE;
  add_wave (scene, wave, count, 1);
}

/* An enemy without art, whose id is no other type's. */
static FkResolved
add_blank_type (const Scene *scene)
{
  FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
  type->record.id = fk_document_next_id (scene->trials->document, FK_KIND_OBJECT_TYPE) + 1;
  type->touch = FK_TOUCH_ENEMY;
  fk_document_add (scene->document, type);
  return fk_resolve_type (scene->document, type);
}

static void
add_targets (const Scene *scene, int count)
{
  FkResolved target = add_blank_type (scene);
  for (int i = 0; i < count; i++)
    fk_document_add (scene->document, copy_of (&target, (FkPoint){ 0, 0 }));
}

static FkLoad
try_hero (const FkTrials *self, const FkResolved *hero, int n_targets)
{
  Scene scene = build_room (self, 0);
  const FkObjectType *shot =
      hero->type != NULL ? fk_document_find (self->document, FK_KIND_OBJECT_TYPE, hero->type->shot) : NULL;
  add_art (&scene, hero);
  if (hero->placement != NULL)
    fk_document_add (scene.document, copy_of (hero, (FkPoint){ 0, 0 }));
  if (shot != NULL) {
    add_once (&scene, fk_document_find (self->document, FK_KIND_SPRITE, shot->sprite));
    add_once (&scene, shot);
  }
  if (n_targets > 0)
    add_targets (&scene, n_targets);

  int filling = shot != NULL ? FIRING / self->target->ticks_per_frame : 0;
  return run_scene (scene, (Script){ WARM_UP + filling, FRAMES, .plays = TRUE, .fires = shot != NULL }).all;
}

FkLoad
fk_trial_of_hero (const FkTrials *self, const FkResolved *hero)
{
  return share_of (try_hero (self, hero, 0), self->empty, 1);
}

FkLoad
fk_trial_of_target (const FkTrials *self, const FkResolved *hero)
{
  return share_of (try_hero (self, hero, 2 * N_COPIES), try_hero (self, hero, 0), 2 * N_COPIES);
}

/* A wave whose members end in their first tick. */
FkLoad
fk_trial_of_start (const FkTrials *self)
{
  Scene scene = build_room (self, 0);
  FkResolved blank = add_blank_type (&scene);
  FkPlacement *wave = copy_of (&blank, (FkPoint){ 0, 0 });
  int interval = WARM_UP * self->target->ticks_per_frame;
  g_array_index (wave->path, FkPoint, 0).x = 1;
  add_wave (&scene, wave, FK_MAX_WAVE_COUNT, interval);

  FkLoad load = share_of (run_scene (scene, (Script){ WARM_UP, FRAMES }).all, self->empty, 1);
  load.spans[FK_SPAN_MEAN] *= (float) interval;
  return load;
}

/* Within its cell it lies as it does in the level, since a plot that is aligned is quicker. */
static FkPoint
place_of_copy (const Scene *scene, const FkResolved *object, int number)
{
  FkArea box = object->box;
  int floor = (scene->back->height - 1) * FK_TILE_SIZE;
  if (fk_motion_of (object)->emits)
    return (FkPoint){ MAX (scene->back->width * FK_TILE_SIZE - fk_motion_value (object, "spread"), 0) / 2,
                      0 };

  int spare_cells = MAX (scene->back->width - (box.width + SHORT_PATH) / FK_TILE_SIZE - 3, 0);
  int x = (1 + spare_cells * number / N_COPIES) * FK_TILE_SIZE + (box.x & (FK_TILE_SIZE - 1));
  int y = MAX (floor - box.height, 0) / 2 / FK_TILE_SIZE * FK_TILE_SIZE + (box.y & (FK_TILE_SIZE - 1));
  return (FkPoint){ x, fk_motion_of (object)->travel == FK_TRAVEL_GROUND ? floor - box.height : y };
}

static Result
try_copies (const FkTrials *self, const FkResolved *object, gboolean is_covered, int n_copies)
{
  Scene scene = build_room (self, 0);
  for (int i = 0; is_covered && i < scene.front->width * scene.front->height; i++)
    scene.front->cells[i] = LATTICE;
  add_art (&scene, object);
  gboolean is_wave = fk_motion_of (object)->travel == FK_TRAVEL_WAVE;
  if (is_wave)
    add_ring (&scene, object, n_copies);
  for (int i = 0; i < n_copies && !is_wave; i++)
    fk_document_add (scene.document, copy_of (object, place_of_copy (&scene, object, i % N_COPIES)));

  int filling = is_wave ? n_copies : 0;
  if (fk_motion_of (object)->emits)
    filling = MIN (fk_motion_value (object, "life"), LONGEST_LIFE) / self->target->ticks_per_frame;
  /* A chaser needs a hero to go for. */
  return run_scene (scene,
                    (Script){ WARM_UP + filling, FRAMES, .plays = object->motion == FK_MOTION_CHASER });
}

/* The copies are on the same lines, so those beyond the number of pairs are crowded out. */
FkObjectLoad
fk_trial_of_object (const FkTrials *self, const FkResolved *object, gboolean is_covered,
                    gboolean is_crowded_out)
{
  int n_copies = fk_motion_of (object)->emits ? 1 : N_COPIES;
  int n_before = is_crowded_out ? self->effects->n_pairs : 0;
  if (!is_crowded_out && object->type->prefers_hardware && self->effects->object_sprites)
    n_copies = MIN (n_copies, self->effects->n_pairs);

  Result without = n_before > 0 || object->motion == FK_MOTION_CHASER
                       ? try_copies (self, object, is_covered, n_before)
                       : (Result){ self->empty, self->empty_objects };
  Result with = try_copies (self, object, is_covered, n_before + n_copies);
  FkLoad running = share_of (with.objects, without.objects, n_copies);
  return (FkObjectLoad){ running, share_of (share_of (with.all, without.all, n_copies), running, 1) };
}
