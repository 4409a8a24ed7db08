#include "check/cost/items.h"

#include <glib/gi18n.h>

#include "check/guns.h"
#include "check/wave-places.h"
#include "engine/world/activation.h"
#include "model/reach.h"
#include "pack/bake/bake.h"

enum {
  NEAR = FK_NEAR_MARGIN + (1 << FK_SECTOR_SHIFT) / 2, /* the margin, and on average its rounding to sectors */
  LEAST_SPEED = 4 * 16, /* a frame; about the pace of the camera after a jumping hero, or in the viewer */
  WALKERS_STRAY = 32,   /* pixels, before the view has passed them */
};

typedef struct {
  FkCostItems *found;
  FkTrials trials;
  const FkBank *bank;
  GHashTable *tried; /* what was tried, as text, to its FkObjectLoad or FkAnimationLoad */
  GCancellable *cancellable;
  FkCameras cameras;
  FkResolved hero;
} Collector;

/* What is found out about the level's fighting as its objects are gone through. */
typedef struct {
  gboolean hero_has_gun;
  FkLoad target; /* what an enemy adds to the hero's shots */
  gboolean has_starts;
  FkLoad start;
  FkResolved explosion; /* the largest */
} Fighting;

static void
add_item_at (const Collector *collector, const char *name, FkLoad load, FkArea cameras, guint n_objects)
{
  FkCostItem item = { g_string_chunk_insert_const (collector->found->names, name), load, cameras, n_objects };
  g_array_append_val (collector->found->others, item);
}

/* It counts while any of these cells is in view. */
static void
add_item (const Collector *collector, const char *name, FkLoad load, FkArea cells, guint n_objects)
{
  add_item_at (collector, name, load, fk_cameras_showing (&collector->cameras, cells), n_objects);
}

static const FkBakedTile *
tile_at (const Collector *collector, int cell)
{
  return &g_array_index (collector->bank->tiles, FkBakedTile,
                         g_array_index (collector->bank->maps, FkBakedMap, 0).codes[cell]);
}

static FkPoint
top_speed (const FkLevel *level, const FkTarget *target, const FkResolved *hero)
{
  FkView view = fk_target_view (target, level);
  int following = MAX (fk_motion_value (hero, "speed"), LEAST_SPEED / target->ticks_per_frame);
  FkPoint speed = { following, following };
  if (level->camera == FK_CAMERA_CONSTANT) {
    /* One that pushes along one axis follows along the other. */
    gboolean follows = (level->camera_pushes || hero->motion == FK_MOTION_SHIP)
                       && (level->camera_speed_x != 0 || level->camera_speed_y != 0);
    int across = follows ? fk_motion_value (hero, "speed") : 0;
    speed = (FkPoint){ level->camera_speed_x != 0 ? level->camera_speed_x : across,
                       level->camera_speed_y != 0 ? level->camera_speed_y : across };
  }
  return (FkPoint){ level->width * FK_TILE_SIZE > view.width ? speed.x : 0,
                    level->height * FK_TILE_SIZE > view.height ? speed.y : 0 };
}

static FkArea
cells_of_water (const FkEffects *effects)
{
  const FkLevel *level = effects->level;
  int top = level->water_on_map ? MIN (fk_water_surface (level, 0) / FK_TILE_SIZE, level->height - 1) : 0;
  return (FkArea){ 0, top, level->width, level->height - top };
}

static void
add_shades (const Collector *collector, FkLoad each, const guint8 *changes, int n_lines, FkArea cells)
{
  int count = 0;
  for (int line = 0; line < n_lines; line++)
    count += changes[line];
  for (int span = 0; span < FK_N_SPANS; span++)
    each.spans[span] *= (float) count;
  if (count > 0)
    add_item (collector, _ ("gradients"), each, cells, 0);
}

static void
add_gradients (const Collector *collector)
{
  const FkEffects *effects = collector->trials.effects;
  FkPoint size = collector->found->size;
  FkLoad each = fk_trial_of_shade (&collector->trials);
  int view_lines = fk_effects_water_line (effects, 0);
  g_autofree guint8 *in_view = fk_effects_count_changes (effects, FALSE, view_lines);
  add_shades (collector, each, in_view, view_lines, (FkArea){ 0, 0, size.x, size.y });

  int lowest_camera = MAX (size.y * FK_TILE_SIZE - effects->view.height, 0);
  int map_lines = lowest_camera + fk_effects_water_line (effects, lowest_camera);
  g_autofree guint8 *on_map = fk_effects_count_changes (effects, TRUE, map_lines);
  for (int top = 0; top < map_lines; top += FK_TILE_SIZE)
    add_shades (collector, each, on_map + top, MIN (FK_TILE_SIZE, map_lines - top),
                (FkArea){ 0, MIN (top / FK_TILE_SIZE, size.y - 1), size.x, 1 });
}

static void
add_scrolling_and_hero (const Collector *collector, const FkResolved *hero)
{
  FkArea everywhere = { 0, 0, collector->found->size.x, collector->found->size.y };
  const FkEffects *effects = collector->trials.effects;
  FkScrollingLoad load = fk_trial_of_scrolling (&collector->trials);
  add_item (collector, _ ("scrolling"), load.plain, everywhere, 0);
  if (collector->trials.fit->parallax)
    add_item (collector, _ ("parallax"), load.parallax, everywhere, 0);
  if (effects->n_stars > 0)
    add_item (collector, _ ("stars"), load.stars, everywhere, 0);
  if (effects->view.panel_height > 0)
    add_item (collector, _ ("panel"), load.panel, everywhere, 0);
  if (effects->water_depth > 0)
    add_item (collector, _ ("water"), load.water, cells_of_water (effects), 0);
  add_item (collector, hero->type != NULL ? hero->type->name : _ ("hero"),
            fk_trial_of_hero (&collector->trials, hero), everywhere, 0);
}

static int
ticks_per_step (const FkBank *bank, const FkBakedTile *tile)
{
  guint64 period = 0;
  for (guint i = 0; i < tile->n_steps; i++)
    period += g_array_index (bank->steps, FkBakedStep, tile->first_step + i).ticks;
  return (int) (period / tile->n_steps);
}

/* Without its cameras. */
static FkCostItem
item_of_animation (const Collector *collector, const FkBakedTile *tile, gboolean is_behind,
                   gboolean starts_run)
{
  int ticks = ticks_per_step (collector->bank, tile);
  g_autofree char *trial = g_strdup_printf ("%d %d", ticks, is_behind);
  FkAnimationLoad *load = g_hash_table_lookup (collector->tried, trial);
  if (load == NULL) {
    load = g_new (FkAnimationLoad, 1);
    *load = fk_trial_of_animation (&collector->trials, ticks, is_behind);
    g_hash_table_insert (collector->tried, g_steal_pointer (&trial), load);
  }

  const FkTile *top =
      fk_document_find (collector->trials.document, FK_KIND_TILE, fk_cell_tile (tile->source));
  const char *name = top->animation->len > 0 && *top->name != '\0' ? top->name : _ ("animated cells");
  FkCostItem item = { g_string_chunk_insert_const (collector->found->names, name), load->cell };
  for (int span = 0; starts_run && span < FK_N_SPANS; span++)
    item.load.spans[span] += load->run.spans[span];
  return item;
}

/* Returns its number. */
static guint32
add_animation (const Collector *collector, const FkBakedTile *tile)
{
  FkCostItem items[] = { item_of_animation (collector, tile, FALSE, FALSE),
                         item_of_animation (collector, tile, FALSE, TRUE) };
  return g_array_append_vals (collector->found->animations, items, G_N_ELEMENTS (items))->len - 1;
}

/* Along one axis: the cells in front that are in view while the back playfield's `cell` is. There are
 * none if it never comes into view. */
static int
cells_in_front (int cell, int ratio, int window, int size, int *first)
{
  int first_camera = cell < window ? 0 : ratio > 0 ? (cell - window + 1) * 100 / ratio : size;
  int last_camera = ratio > 0 ? MIN (((cell + 1) * 100 - 1) / ratio, size) : size;
  if (first_camera > MAX (size - window, 0))
    return 0;
  *first = first_camera + window - 1;
  return last_camera - *first + 1;
}

static void
add_animated_back (const Collector *collector)
{
  const FkEffects *effects = collector->trials.effects;
  const guint16 *codes = g_array_index (collector->bank->maps, FkBakedMap, 0).back_codes;
  const FkBakedTile *tiles = (const FkBakedTile *) collector->bank->tiles->data;
  FkPoint size = collector->found->size;
  FkPoint window = collector->cameras.window;
  for (int y = 0; y < size.y; y++)
    for (int x = 0; x < size.x; x++, codes++) {
      if (tiles[*codes].n_steps == 0)
        continue;
      FkArea cells = { 0 };
      cells.width = cells_in_front (x, effects->ratio_x, window.x, size.x, &cells.x);
      cells.height = cells_in_front (y, effects->ratio_y, window.y, size.y, &cells.y);
      if (cells.width <= 0 || cells.height <= 0)
        continue;
      FkCostItem item =
          item_of_animation (collector, &tiles[*codes], TRUE, x == 0 || tiles[codes[-1]].n_steps == 0);
      item.cameras = fk_cameras_showing (&collector->cameras, cells);
      g_array_append_val (collector->found->others, item);
    }
}

static void
add_animated_cells (const Collector *collector)
{
  FkCostItems *found = collector->found;
  const guint16 *codes = g_array_index (collector->bank->maps, FkBakedMap, 0).codes;
  g_autofree guint32 *number_of_code = g_new0 (guint32, collector->bank->tiles->len);
  found->animation_at = g_new0 (guint32, (gsize) found->size.x * (gsize) found->size.y);

  for (int cell = 0; cell < found->size.x * found->size.y; cell++) {
    if (tile_at (collector, cell)->n_steps == 0)
      continue;
    if (number_of_code[codes[cell]] == 0)
      number_of_code[codes[cell]] = add_animation (collector, tile_at (collector, cell));
    gboolean starts_run = cell % found->size.x == 0 || found->animation_at[cell - 1] == 0;
    found->animation_at[cell] = number_of_code[codes[cell]] + (guint32) starts_run;
  }
}

static gboolean
is_covered (const Collector *collector, const FkResolved *object)
{
  FkPoint size = collector->found->size;
  FkArea cells = fk_area_intersect (fk_cells_of_pixels (object->box), (FkArea){ 0, 0, size.x, size.y });
  if (object->sprite == NULL || object->priority >= collector->trials.top_cover)
    return FALSE;

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      for (int i = 0; i < FK_TILE_PIXELS; i++)
        if (tile_at (collector, y * size.x + x)->cover[i] > object->priority)
          return TRUE;
  return FALSE;
}

static const FkObjectLoad *
load_of_object (const Collector *collector, const FkResolved *object, gboolean is_crowded_out)
{
  gboolean covered = object->placement != NULL && is_covered (collector, object);
  gboolean is_aligned = object->motion == FK_MOTION_STILL && object->box.x % FK_TILE_SIZE == 0;
  g_autofree char *trial = g_strdup_printf (
      "%u %u %d %d %d %d %d %d %d %d %d", object->type->record.id,
      object->placement != NULL ? object->placement->sprite : 0, object->plotter, object->motion, covered,
      is_aligned, is_crowded_out, fk_motion_value (object, "speed") / 16, fk_motion_value (object, "weather"),
      fk_motion_value (object, "interval"), fk_motion_value (object, "life"));

  FkObjectLoad *load = g_hash_table_lookup (collector->tried, trial);
  if (load == NULL) {
    load = g_new (FkObjectLoad, 1);
    *load = fk_trial_of_object (&collector->trials, object, covered, is_crowded_out);
    g_hash_table_insert (collector->tried, g_steal_pointer (&trial), load);
  }
  return load;
}

/* The pixels in which it is likely to be drawn. */
static FkArea
travel_bounds (const FkResolved *object)
{
  if (fk_motion_of (object)->emits)
    return fk_particle_fall (object);
  FkArea box = object->box;
  if (fk_motion_of (object)->travel == FK_TRAVEL_GROUND)
    return (FkArea){ box.x - WALKERS_STRAY, box.y, box.width + 2 * WALKERS_STRAY, box.height };
  if (fk_motion_of (object)->travel == FK_TRAVEL_CHASE)
    return fk_area_grow (box, 2 * WALKERS_STRAY, 2 * WALKERS_STRAY);
  FkArea path = fk_path_offsets (object);
  return (FkArea){ box.x + path.x, box.y + path.y, box.width + path.width - 1, box.height + path.height - 1 };
}

/* Takes a pair of hardware sprites on the lines that the object can reach, if each has one free within a
 * view's width. `taken` counts them for each line of the map, in strips as wide as the view. */
static gboolean
take_sprite_pair (const Collector *collector, const FkResolved *object, guint8 *taken, int n_strips)
{
  const FkEffects *effects = collector->trials.effects;
  FkArea bounds = fk_area_unite (travel_bounds (object), fk_object_reach (object));
  int top = MAX (bounds.y, 0);
  int bottom = MIN (bounds.y + bounds.height + 1, collector->found->size.y * FK_TILE_SIZE);
  int first = CLAMP (bounds.x / effects->view.width, 0, n_strips - 1);
  int last = CLAMP ((bounds.x + bounds.width) / effects->view.width, 0, n_strips - 1);

  for (int y = top; y < bottom; y++)
    for (int strip = first; strip <= last; strip++)
      if (taken[y * n_strips + strip] >= effects->n_pairs)
        return FALSE;
  for (int y = top; y < bottom; y++)
    for (int strip = MAX (first - 1, 0); strip <= MIN (last + 1, n_strips - 1); strip++)
      taken[y * n_strips + strip]++;
  return TRUE;
}

/*
 * Fighting
 */

static FkLoad
load_times (FkLoad load, double count)
{
  for (int span = 0; span < FK_N_SPANS; span++)
    load.spans[span] *= (float) count;
  return load;
}

/* Objects that are started again and again: their number in each tick is `rate`. Only the mean counts here,
 * since they do not all start in one frame. */
static void
add_starts (const Collector *collector, Fighting *fighting, const char *name, FkArea cameras, double rate)
{
  if (!fighting->has_starts)
    fighting->start = fk_trial_of_start (&collector->trials);
  fighting->has_starts = TRUE;
  FkLoad load;
  for (int span = 0; span < FK_N_SPANS; span++)
    load.spans[span] = fighting->start.spans[FK_SPAN_MEAN] * (float) (span == FK_SPAN_MEAN ? 1 : span + 1);
  add_item_at (collector, name, load_times (load, rate), cameras, 0);
}

/* So many objects that run, of which some are drawn. */
static void
add_sent (const Collector *collector, const FkResolved *object, FkWavePlace place)
{
  const FkObjectLoad *load = load_of_object (collector, object, FALSE);
  const char *name = object->type->name;
  int n_crowded_out =
      collector->trials.effects->object_sprites && object->type->prefers_hardware ? place.n_crowded_out : 0;
  add_item_at (collector, name, load_times (load->running, place.n_running), place.cameras,
               (guint) place.n_running);
  add_item_at (collector, name, load_times (load->drawn, place.n_shown - n_crowded_out), place.cameras, 0);
  if (n_crowded_out > 0)
    add_item_at (collector, name, load_times (load_of_object (collector, object, TRUE)->drawn, n_crowded_out),
                 place.cameras, 0);
}

/* What so many objects in view bring with them: their shots, and the hero's looking for them. */
static void
add_fighting (const Collector *collector, Fighting *fighting, const FkResolved *object, FkArea cameras,
              int count)
{
  if (object->type->touch == FK_TOUCH_ENEMY && fighting->hero_has_gun)
    add_item_at (collector, object->type->name, load_times (fighting->target, count), cameras, 0);

  const FkObjectType *blast =
      fk_document_find (collector->trials.document, FK_KIND_OBJECT_TYPE, object->type->explosion);
  FkResolved explosion =
      blast != NULL ? fk_resolve_type (collector->trials.document, blast) : (FkResolved){ 0 };
  if (explosion.box.width * explosion.box.height
      > fighting->explosion.box.width * fighting->explosion.box.height)
    fighting->explosion = explosion;

  FkGun gun = fk_gun_of (collector->trials.document, object, collector->cameras.view);
  if (gun.most_shots == 0 || count == 0)
    return;
  if (gun.shot.type == NULL)
    gun.shot.type = object->type;
  /* Most cross no more than half of the view. */
  gun.flight = MAX (gun.flight * MIN (collector->cameras.view.width / 2, gun.range + 1) / (gun.range + 1), 1);
  int n_shots = fk_gun_count_shots (&gun, count);
  add_sent (collector, &gun.shot,
            (FkWavePlace){
                .cameras = cameras, .n_running = n_shots, .n_shown = n_shots, .n_crowded_out = n_shots });
  add_starts (collector, fighting, gun.shot.type->name, cameras, (double) count / gun.reload);
}

static void
add_wave (const Collector *collector, Fighting *fighting, const FkResolved *wave)
{
  gboolean hero_has_pair = collector->hero.type != NULL && collector->hero.type->prefers_hardware;
  g_autoptr (GArray) places = fk_wave_places (collector->trials.level, &collector->cameras, wave,
                                              collector->trials.effects->n_pairs - hero_has_pair);
  for (guint i = 0; i < places->len; i++) {
    FkWavePlace place = g_array_index (places, FkWavePlace, i);
    add_sent (collector, wave, place);
    add_fighting (collector, fighting, wave, place.cameras, place.n_shown);
    if (fk_motion_value (wave, "count") > 1)
      add_starts (collector, fighting, wave->type->name, place.cameras,
                  1.0 / fk_motion_value (wave, "interval"));
  }
}

/* One explosion, and the burst of one start, may come anywhere. */
static void
add_bursts (const Collector *collector, const Fighting *fighting)
{
  FkArea everywhere = { 0, 0, collector->cameras.count.x, collector->cameras.count.y };
  if (fighting->explosion.type != NULL)
    add_sent (collector, &fighting->explosion,
              (FkWavePlace){ .cameras = everywhere, .n_running = 1, .n_shown = 1, .n_crowded_out = 1 });
  FkLoad burst = fighting->start;
  burst.spans[FK_SPAN_MEAN] = 0;
  if (fighting->has_starts)
    add_item_at (collector, _ ("starting objects"), burst, everywhere, 0);
}

static void
add_objects (const Collector *collector)
{
  FkDocument *document = collector->trials.document;
  const GPtrArray *placements =
      fk_document_list (document, FK_KIND_PLACEMENT, collector->trials.level->record.id);
  const FkEffects *effects = collector->trials.effects;
  int n_strips = collector->found->size.x * FK_TILE_SIZE / effects->view.width + 1;
  int n_lines = effects->object_sprites ? collector->found->size.y * FK_TILE_SIZE : 0;
  g_autofree guint8 *taken = g_new0 (guint8, (gsize) n_strips * (gsize) n_lines);
  Fighting fighting = { .hero_has_gun = collector->hero.type != NULL && collector->hero.type->shot != 0 };
  if (fighting.hero_has_gun)
    fighting.target = fk_trial_of_target (&collector->trials, &collector->hero);
  for (guint i = 0; i < placements->len && !g_cancellable_is_cancelled (collector->cancellable); i++) {
    FkResolved object = fk_resolve_placement (document, placements->pdata[i]);
    if (!fk_object_runs (&object))
      continue;
    if (fk_motion_of (&object)->travel == FK_TRAVEL_WAVE) {
      add_wave (collector, &fighting, &object);
      continue;
    }

    gboolean is_crowded_out = effects->object_sprites && object.type->prefers_hardware
                              && !take_sprite_pair (collector, &object, taken, n_strips);
    const FkObjectLoad *load = load_of_object (collector, &object, is_crowded_out);
    FkArea bounds = travel_bounds (&object);
    add_item (collector, object.type->name, load->running,
              fk_cells_of_pixels (fk_area_grow (bounds, NEAR, NEAR)), 1);
    add_item (collector, object.type->name, load->drawn, fk_cells_of_pixels (bounds), 0);
    add_fighting (collector, &fighting, &object,
                  fk_cameras_showing (&collector->cameras, fk_cells_of_pixels (bounds)), 1);
  }
  add_bursts (collector, &fighting);
}

static int
top_cover (const FkBank *bank)
{
  guint8 top = 0;
  for (guint code = 0; code < bank->tiles->len; code++)
    for (int i = 0; i < FK_TILE_PIXELS; i++)
      top = MAX (top, g_array_index (bank->tiles, FkBakedTile, code).cover[i]);
  return top;
}

FkCostItems *
fk_cost_items_new (FkDocument *document, const FkStacks *stacks, const FkTarget *target, int n_buffers,
                   GCancellable *cancellable)
{
  const FkLevel *level = stacks->level;
  FkFit fit;
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_ptr_array_add (levels, (gpointer) stacks);
  if (!fk_fit_stacks (document, stacks, target, TRUE, &fit, NULL, NULL))
    return NULL;
  g_autoptr (FkBank) bank = fk_bake_stacks (document, levels, target, &fit, FK_BAKE_DENSE, NULL);
  if (bank == NULL)
    return NULL;

  FkCostItems *self = g_new0 (FkCostItems, 1);
  self->size = (FkPoint){ level->width, level->height };
  self->others = g_array_new (FALSE, FALSE, sizeof (FkCostItem));
  self->animations = g_array_new (FALSE, FALSE, sizeof (FkCostItem));
  self->names = g_string_chunk_new (256);

  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  FkResolved hero = fk_resolve_hero (document, level);
  FkEffects effects = fk_effects_of (document, level, target, &fit);
  FkTrials trials = { document,
                      level,
                      target,
                      &fit,
                      &effects,
                      n_buffers,
                      .speed = top_speed (level, target, &hero),
                      .has_animation = bank->steps->len > 0,
                      .top_cover = top_cover (bank) };
  fk_trials_begin (&trials);
  self->frame_lines = trials.frame_lines;

  Collector collector = { .found = self,
                          .trials = trials,
                          .bank = bank,
                          .tried = tried,
                          .cancellable = cancellable,
                          .cameras = fk_cameras_of (level, target),
                          .hero = hero };
  add_scrolling_and_hero (&collector, &hero);
  if (trials.has_animation)
    add_animated_cells (&collector);
  if (trials.has_animation && fit.parallax)
    add_animated_back (&collector);
  if (effects.n_gradients > 0)
    add_gradients (&collector);
  add_objects (&collector);
  if (g_cancellable_is_cancelled (cancellable))
    g_clear_pointer (&self, fk_cost_items_free);
  return self;
}

void
fk_cost_items_free (FkCostItems *self)
{
  g_array_unref (self->others);
  g_array_unref (self->animations);
  g_free (self->animation_at);
  g_string_chunk_free (self->names);
  g_free (self);
}
