#include "check/cost/burdens.h"

#include <glib/gi18n.h>

#include "check/travel.h"
#include "engine/world/objects.h"
#include "pack/bake/bake.h"

enum {
  NEAR = FK_NEAR_MARGIN + (1 << FK_SECTOR_SHIFT) / 2, /* the margin, and on average its rounding to sectors */
  WALKERS_STRAY = 32,                                 /* pixels, before the view has passed them */
  PARTICLES_FALL = 256,
};

typedef struct {
  FkBurdens *found;
  FkTrials trials;
  const FkBank *bank;
  GHashTable *tried; /* what was tried, as text, to its FkObjectLoad or FkAnimationLoad */
  GCancellable *cancellable;
} Census;

static void
add_burden (const Census *census, const char *name, FkLoad load, FkArea cells, guint n_objects)
{
  FkBurden burden = { g_string_chunk_insert_const (census->found->names, name), load, cells, n_objects };
  g_array_append_val (census->found->others, burden);
}

static const FkBakedTile *
tile_at (const Census *census, int cell)
{
  return &g_array_index (census->bank->tiles, FkBakedTile,
                         g_array_index (census->bank->maps, FkBakedMap, 0).codes[cell]);
}

static FkPoint
top_speed (const FkLevel *level, const FkTarget *target, const FkResolved *hero)
{
  FkView view = fk_target_view (target, level);
  FkPoint speed = { fk_motion_value (hero, "speed"), fk_motion_value (hero, "speed") };
  if (level->camera == FK_CAMERA_CONSTANT)
    speed = (FkPoint){ level->camera_speed_x, level->camera_speed_y };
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
add_shades (const Census *census, FkLoad each, const guint8 *changes, int n_lines, FkArea cells)
{
  int count = 0;
  for (int line = 0; line < n_lines; line++)
    count += changes[line];
  for (int span = 0; span < FK_N_SPANS; span++)
    each.spans[span] *= (float) count;
  if (count > 0)
    add_burden (census, _ ("gradients"), each, cells, 0);
}

static void
add_gradients (const Census *census)
{
  const FkEffects *effects = census->trials.effects;
  FkPoint size = census->found->size;
  FkLoad each = fk_trial_of_shade (&census->trials);
  int view_lines = fk_effects_water_line (effects, 0);
  g_autofree guint8 *in_view = fk_effects_count_changes (effects, FALSE, view_lines);
  add_shades (census, each, in_view, view_lines, (FkArea){ 0, 0, size.x, size.y });

  int lowest_camera = MAX (size.y * FK_TILE_SIZE - effects->view.height, 0);
  int map_lines = lowest_camera + fk_effects_water_line (effects, lowest_camera);
  g_autofree guint8 *on_map = fk_effects_count_changes (effects, TRUE, map_lines);
  for (int top = 0; top < map_lines; top += FK_TILE_SIZE)
    add_shades (census, each, on_map + top, MIN (FK_TILE_SIZE, map_lines - top),
                (FkArea){ 0, MIN (top / FK_TILE_SIZE, size.y - 1), size.x, 1 });
}

static void
add_scrolling_and_hero (const Census *census, const FkResolved *hero)
{
  FkArea everywhere = { 0, 0, census->found->size.x, census->found->size.y };
  const FkEffects *effects = census->trials.effects;
  FkScrollingLoad load = fk_trial_of_scrolling (&census->trials);
  add_burden (census, _ ("scrolling"), load.plain, everywhere, 0);
  if (census->trials.fit->parallax)
    add_burden (census, _ ("parallax"), load.parallax, everywhere, 0);
  if (effects->n_stars > 0)
    add_burden (census, _ ("stars"), load.stars, everywhere, 0);
  if (effects->view.panel_height > 0)
    add_burden (census, _ ("panel"), load.panel, everywhere, 0);
  if (effects->water_depth > 0)
    add_burden (census, _ ("water"), load.water, cells_of_water (effects), 0);
  if (hero->sprite != NULL)
    add_burden (census, hero->type->name, fk_trial_of_hero (&census->trials, hero), everywhere, 0);
}

static int
ticks_per_step (const FkBank *bank, const FkBakedTile *tile)
{
  guint64 period = 0;
  for (guint i = 0; i < tile->n_steps; i++)
    period += g_array_index (bank->steps, FkBakedStep, tile->first_step + i).ticks;
  return (int) (period / tile->n_steps);
}

/* Without its cells. */
static FkBurden
burden_of_animation (const Census *census, const FkBakedTile *tile, gboolean is_behind, gboolean starts_run)
{
  int ticks = ticks_per_step (census->bank, tile);
  g_autofree char *trial = g_strdup_printf ("%d %d", ticks, is_behind);
  FkAnimationLoad *load = g_hash_table_lookup (census->tried, trial);
  if (load == NULL) {
    load = g_new (FkAnimationLoad, 1);
    *load = fk_trial_of_animation (&census->trials, ticks, is_behind);
    g_hash_table_insert (census->tried, g_steal_pointer (&trial), load);
  }

  const FkTile *top = fk_document_find (census->trials.document, FK_KIND_TILE, fk_cell_tile (tile->source));
  const char *name = top->animation->len > 0 && *top->name != '\0' ? top->name : _ ("animated cells");
  FkBurden burden = { g_string_chunk_insert_const (census->found->names, name), load->cell };
  for (int span = 0; starts_run && span < FK_N_SPANS; span++)
    burden.load.spans[span] += load->run.spans[span];
  return burden;
}

/* Returns its number. */
static guint32
add_animation (const Census *census, const FkBakedTile *tile)
{
  FkBurden burdens[] = { burden_of_animation (census, tile, FALSE, FALSE),
                         burden_of_animation (census, tile, FALSE, TRUE) };
  return g_array_append_vals (census->found->animations, burdens, G_N_ELEMENTS (burdens))->len - 1;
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
add_animated_back (const Census *census)
{
  const FkEffects *effects = census->trials.effects;
  const guint16 *codes = g_array_index (census->bank->maps, FkBakedMap, 0).back_codes;
  const FkBakedTile *tiles = (const FkBakedTile *) census->bank->tiles->data;
  FkPoint size = census->found->size;
  FkPoint window = fk_cells_in_view (&effects->view);
  for (int y = 0; y < size.y; y++)
    for (int x = 0; x < size.x; x++, codes++) {
      if (tiles[*codes].n_steps == 0)
        continue;
      FkArea cells = { 0 };
      cells.width = cells_in_front (x, effects->ratio_x, window.x, size.x, &cells.x);
      cells.height = cells_in_front (y, effects->ratio_y, window.y, size.y, &cells.y);
      if (cells.width <= 0 || cells.height <= 0)
        continue;
      FkBurden burden =
          burden_of_animation (census, &tiles[*codes], TRUE, x == 0 || tiles[codes[-1]].n_steps == 0);
      burden.cells = cells;
      g_array_append_val (census->found->others, burden);
    }
}

static void
add_animated_cells (const Census *census)
{
  FkBurdens *found = census->found;
  const guint16 *codes = g_array_index (census->bank->maps, FkBakedMap, 0).codes;
  g_autofree guint32 *number_of_code = g_new0 (guint32, census->bank->tiles->len);
  found->animation_at = g_new0 (guint32, (gsize) found->size.x * (gsize) found->size.y);

  for (int cell = 0; cell < found->size.x * found->size.y; cell++) {
    if (tile_at (census, cell)->n_steps == 0)
      continue;
    if (number_of_code[codes[cell]] == 0)
      number_of_code[codes[cell]] = add_animation (census, tile_at (census, cell));
    gboolean starts_run = cell % found->size.x == 0 || found->animation_at[cell - 1] == 0;
    found->animation_at[cell] = number_of_code[codes[cell]] + (guint32) starts_run;
  }
}

static FkArea
cells_near (FkArea pixels, int across, int down)
{
  FkPoint first = { (pixels.x - across) >> 4, (pixels.y - down) >> 4 };
  FkPoint last = { (pixels.x + pixels.width - 1 + across) >> 4, (pixels.y + pixels.height - 1 + down) >> 4 };
  return (FkArea){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}

static gboolean
is_covered (const Census *census, const FkResolved *object)
{
  FkPoint size = census->found->size;
  FkArea cells = fk_area_intersect (cells_near (object->box, 0, 0), (FkArea){ 0, 0, size.x, size.y });
  if (object->sprite == NULL || object->priority >= census->trials.top_cover)
    return FALSE;

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      for (int i = 0; i < FK_TILE_PIXELS; i++)
        if (tile_at (census, y * size.x + x)->cover[i] > object->priority)
          return TRUE;
  return FALSE;
}

static const FkObjectLoad *
load_of_object (const Census *census, const FkResolved *object)
{
  gboolean covered = is_covered (census, object);
  gboolean is_aligned = object->motion == FK_MOTION_STILL && object->box.x % FK_TILE_SIZE == 0;
  g_autofree char *trial =
      g_strdup_printf ("%u %u %d %d %d %d %d %d %d %d", object->type->record.id, object->placement->sprite,
                       object->plotter, object->motion, covered, is_aligned,
                       fk_motion_value (object, "speed") / 16, fk_motion_value (object, "weather"),
                       fk_motion_value (object, "interval"), fk_motion_value (object, "life"));

  FkObjectLoad *load = g_hash_table_lookup (census->tried, trial);
  if (load == NULL) {
    load = g_new (FkObjectLoad, 1);
    *load = fk_trial_of_object (&census->trials, object, covered);
    g_hash_table_insert (census->tried, g_steal_pointer (&trial), load);
  }
  return load;
}

/* The pixels in which it may be drawn. */
static FkArea
haunt_of (const FkResolved *object)
{
  FkArea box = object->box;
  if (object->motion == FK_MOTION_EMITTER)
    return (FkArea){ box.x, box.y, fk_motion_value (object, "spread") + 1,
                     MIN (2 * fk_motion_value (object, "life"), PARTICLES_FALL) };
  if (object->motion == FK_MOTION_WALKER)
    return (FkArea){ box.x - WALKERS_STRAY, box.y, box.width + 2 * WALKERS_STRAY, box.height };

  g_autoptr (GArray) places = fk_travel_places (object, NULL);
  for (guint i = 0; i < places->len; i++) {
    FkPoint place = g_array_index (places, FkPoint, i);
    box = fk_area_unite (box, (FkArea){ place.x, place.y, object->box.width, object->box.height });
  }
  return box;
}

static void
add_objects (const Census *census)
{
  FkDocument *document = census->trials.document;
  const GPtrArray *placements =
      fk_document_list (document, FK_KIND_PLACEMENT, census->trials.level->record.id);
  for (guint i = 0; i < placements->len && !g_cancellable_is_cancelled (census->cancellable); i++) {
    FkResolved object = fk_resolve_placement (document, placements->pdata[i]);
    gboolean runs = object.sprite != NULL || object.type->touch != FK_TOUCH_NOTHING;
    if (!runs || object.motion == FK_MOTION_HERO)
      continue;

    const FkObjectLoad *load = load_of_object (census, &object);
    FkArea haunt = haunt_of (&object);
    add_burden (census, object.type->name, load->running, cells_near (haunt, NEAR, NEAR), 1);
    add_burden (census, object.type->name, load->drawn, cells_near (haunt, 0, 0), 0);
  }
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

FkBurdens *
fk_burdens_new (FkDocument *document, const FkStacks *stacks, const FkTarget *target, int n_buffers,
                GCancellable *cancellable)
{
  const FkLevel *level = stacks->level;
  FkFit fit;
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_ptr_array_add (levels, (gpointer) stacks);
  if (!fk_fit_stacks (document, stacks, target, TRUE, &fit, NULL, NULL))
    return NULL;
  g_autoptr (FkBank) bank = fk_bake_stacks (document, levels, target, &fit, FK_BAKE_DENSE, NULL, NULL);
  if (bank == NULL)
    return NULL;

  FkBurdens *self = g_new0 (FkBurdens, 1);
  self->size = (FkPoint){ level->width, level->height };
  self->others = g_array_new (FALSE, FALSE, sizeof (FkBurden));
  self->animations = g_array_new (FALSE, FALSE, sizeof (FkBurden));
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

  Census census = { self, trials, bank, tried, cancellable };
  add_scrolling_and_hero (&census, &hero);
  if (trials.has_animation)
    add_animated_cells (&census);
  if (trials.has_animation && fit.parallax)
    add_animated_back (&census);
  if (effects.n_gradients > 0)
    add_gradients (&census);
  add_objects (&census);
  if (g_cancellable_is_cancelled (cancellable))
    g_clear_pointer (&self, fk_burdens_free);
  return self;
}

void
fk_burdens_free (FkBurdens *self)
{
  g_array_unref (self->others);
  g_array_unref (self->animations);
  g_free (self->animation_at);
  g_string_chunk_free (self->names);
  g_free (self);
}
