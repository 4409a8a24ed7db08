#include "editor/canvas/render/composer.h"

#include <string.h>

#include "editor/canvas/render/plot-index.h"
#include "editor/canvas/render/quads.h"
#include "editor/canvas/render/tile-cache.h"
#include "model/render/render.h"

/* Shares of 256. */
enum { WHOLE = 256, GUIDE_SHARE = 160, FAINT_SHARE = 72, UNDER_WIREFRAME_SHARE = 150 };
enum { CELLS_IN_CACHE_LINE = 16, ROWS_AHEAD = 2 };
enum { MAX_ANIMATED_SHRINK = 2, WIREFRAME_BACKDROP = 0x14141c };
enum { FRONT, BACK, N_PLAYFIELDS };

struct FkComposer {
  FkDocument *document;
  guint64 tick;
  FkTileCache *tiles[N_PLAYFIELDS][FK_TILE_CACHE_MAX_SHRINK + 1];
  FkPlotIndex *plots;
  FkId plots_level;
  FkLevelColours colours;
  FkScene coloured;         /* what those are for; without a level once they are out of date */
  gboolean use_has_changed; /* which matters only to fitted colours */
};

/* One row of cells on its way to the picture. */
typedef struct {
  FkTileCache *tiles;
  int x, y, count, step; /* in cells */
  int size;              /* of a cell, in pixels */
  guint32 *pixels;
  int stride;
  gboolean is_animated;
} Strip;

/* Each size gets its own copy of the loops below, which the compiler then unrolls. */
#define SPECIALISED static inline __attribute__ ((always_inline))

SPECIALISED void
put_image (const FkTileImage *image, guint32 share, guint32 *restrict pixels, int stride, int size)
{
  const guint32 *restrict from = image->pixels;
  if (size == 1)
    *pixels = fk_argb_over (fk_argb_scale (*from, share), *pixels);
  else if (size == 2)
    fk_quad_blend_square (fk_quad_at (from), share, pixels, pixels + stride);
  else if (image->opacity == FK_OPACITY_OPAQUE && share == WHOLE)
    for (int y = 0; y < size; y++)
      memcpy (pixels + y * stride, from + y * size, size * sizeof *from);
  else if (image->opacity != FK_OPACITY_CLEAR)
    for (int y = 0; y < size; y++)
      for (int x = 0; x < size; x += FK_QUAD_PIXELS)
        fk_quad_blend (fk_quad_at (from + y * size + x), share, pixels + y * stride + x);
}

SPECIALISED void
put_cells_of_size (Strip *strip, const FkCell *cells, guint32 share, int size)
{
  Strip at = *strip;
  for (int i = 0; i < at.count; i++) {
    if (cells[i] == 0)
      continue;
    const FkTileImage *image = fk_tile_cache_slot (at.tiles, cells[i])->image;
    put_image (image, share, at.pixels + i * size, at.stride, size);
    at.is_animated |= image->is_animated;
  }
  strip->is_animated = at.is_animated;
}

static void
put_cells_as_pixels (const Strip *strip, const FkCell *cells, guint32 share)
{
  Strip at = *strip;
  int i = 0;
  for (; i + FK_QUAD_PIXELS <= at.count; i += FK_QUAD_PIXELS) {
    if ((cells[i] | cells[i + 1] | cells[i + 2] | cells[i + 3]) == 0)
      continue;
    FkQuad above = { fk_tile_cache_slot (at.tiles, cells[i])->first_pixel,
                     fk_tile_cache_slot (at.tiles, cells[i + 1])->first_pixel,
                     fk_tile_cache_slot (at.tiles, cells[i + 2])->first_pixel,
                     fk_tile_cache_slot (at.tiles, cells[i + 3])->first_pixel };
    fk_quad_blend (above, share, at.pixels + i);
  }
  for (; i < at.count; i++)
    put_image (fk_tile_cache_slot (at.tiles, cells[i])->image, share, at.pixels + i, at.stride, 1);
}

static void
put_cells (Strip *strip, const FkCell *cells, guint32 share)
{
  switch (strip->size) {
  case 16:
    put_cells_of_size (strip, cells, share, 16);
    break;
  case 8:
    put_cells_of_size (strip, cells, share, 8);
    break;
  case 4:
    put_cells_of_size (strip, cells, share, 4);
    break;
  case 2:
    put_cells_of_size (strip, cells, share, 2);
    break;
  default:
    put_cells_as_pixels (strip, cells, share);
  }
}

/* A chunk's rows lie too far apart for the processor to foresee them. */
SPECIALISED void
fetch_ahead (const Strip *strip, const FkGrid *grid)
{
  int y = MIN (strip->y + ROWS_AHEAD * strip->step, grid->height - 1);
  for (int x = 0; x <= (strip->count - 1) * strip->step; x += CELLS_IN_CACHE_LINE)
    __builtin_prefetch (&FK_CELL_AT (grid, strip->x + x, y));
}

/* The strip's cells in a layer, side by side: the layer's own if possible, or else a copy in `spare`. */
static const FkCell *
read_cells (const Strip *strip, const FkScene *scene, const FkLayer *layer, FkCell *spare)
{
  const FkCell *row = &FK_CELL_AT (layer->grid, strip->x, strip->y);
  const FkPatch *pending = layer->record.id == scene->pending_layer ? scene->pending : NULL;
  if (pending != NULL && !fk_area_contains (pending->region->bounds, pending->region->bounds.x, strip->y))
    pending = NULL;
  fetch_ahead (strip, layer->grid);
  if (pending == NULL && strip->step == 1)
    return row;

  int count = strip->count;
  int step = strip->step;
  for (int i = 0; i < count; i++)
    spare[i] = row[i * step];
  for (int i = 0, x = strip->x; pending != NULL && i < count; i++, x += step)
    if (fk_region_contains (pending->region, x, strip->y))
      spare[i] = FK_PATCH_AT (pending, x, strip->y);
  return spare;
}

static void
fill_strip (const Strip *strip, FkColour colour)
{
  int width = strip->count * strip->size;
  guint32 *pixels = strip->pixels;
  pixels[0] = 0xff000000 | colour;
  for (int done = 1; done < width; done *= 2)
    memcpy (pixels + done, pixels, MIN (done, width - done) * sizeof *pixels);
  for (int y = 1; y < strip->size; y++)
    memcpy (pixels + y * strip->stride, pixels, width * sizeof *pixels);
}

static FkTileCache *
tiles_for (FkComposer *self, const FkScene *scene, int playfield)
{
  int shrink = MIN (scene->shrink, FK_TILE_CACHE_MAX_SHRINK);
  FkTileCache **tiles = &self->tiles[playfield][shrink];
  if (*tiles == NULL)
    *tiles =
        fk_tile_cache_new (self->document, playfield == BACK ? &self->colours.back : &self->colours.front,
                           shrink, shrink <= MAX_ANIMATED_SHRINK ? self->tick : 0);
  return *tiles;
}

static guint32
share_of (const FkScene *scene, const FkLayer *layer)
{
  if (scene->highlighted_layer != 0 && scene->highlighted_layer != layer->record.id)
    return FAINT_SHARE;
  return layer->role == FK_LAYER_GUIDE ? GUIDE_SHARE : WHOLE;
}

static void
draw_art (FkComposer *self, Strip *strip, const FkScene *scene, const GPtrArray *layers)
{
  FkCell spare[FK_MAX_LEVEL_SIZE];
  fill_strip (strip, self->colours.backdrop);
  for (guint i = 0, n_shown = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    gboolean is_back = fk_layer_is_shown (layer) && n_shown++ < self->colours.n_back_layers;
    strip->tiles = tiles_for (self, scene, is_back ? BACK : FRONT);
    if (!layer->hidden)
      put_cells (strip, read_cells (strip, scene, layer, spare), share_of (scene, layer));
  }
}

static void
darken (const Strip *strip)
{
  int width = strip->count * strip->size;
  for (int y = 0; y < strip->size; y++) {
    guint32 *row = strip->pixels + y * strip->stride;
    for (int x = 0; x < width; x++)
      row[x] = 0xff000000 | fk_argb_scale (row[x], UNDER_WIREFRAME_SHARE);
  }
}

/* Each cell's topmost surface that blocks, or failing that its topmost with flags. */
static void
find_surfaces (const Strip *strip, const FkScene *scene, const GPtrArray *layers, FkSurface *surfaces)
{
  FkCell spare[FK_MAX_LEVEL_SIZE];
  memset (surfaces, 0, strip->count * sizeof *surfaces);
  for (guint i = 0; i < layers->len; i++) {
    if (!fk_layer_has_surfaces (layers->pdata[i]))
      continue;
    const FkCell *cells = read_cells (strip, scene, layers->pdata[i], spare);
    for (int x = 0; x < strip->count; x++) {
      FkSurface surface = fk_tile_cache_slot (strip->tiles, cells[x])->image->surface;
      if (fk_surface_blocks (surface) || (surface != 0 && !fk_surface_blocks (surfaces[x])))
        surfaces[x] = surface;
    }
  }
}

static void
draw_wireframe (const Strip *strip, const FkScene *scene, const GPtrArray *layers)
{
  FkSurface surfaces[FK_MAX_LEVEL_SIZE];
  find_surfaces (strip, scene, layers, surfaces);
  const FkTileImage *image = fk_tile_cache_surface (strip->tiles, 0);
  for (int i = 0; i < strip->count; i++) {
    if (surfaces[i] == 0)
      continue;
    if (surfaces[i] != image->surface)
      image = fk_tile_cache_surface (strip->tiles, surfaces[i]);
    put_image (image, WHOLE, strip->pixels + i * strip->size, strip->stride, strip->size);
  }
}

static const FkPlotIndex *
plots_of (FkComposer *self, const FkLevel *level)
{
  if (self->plots_level != level->record.id)
    g_clear_pointer (&self->plots, fk_plot_index_free);
  if (self->plots == NULL)
    self->plots = fk_plot_index_new (self->document, level);
  self->plots_level = level->record.id;
  return self->plots;
}

static void
forget_tiles (FkComposer *self)
{
  for (int playfield = 0; playfield < N_PLAYFIELDS; playfield++)
    for (int shrink = 0; shrink <= FK_TILE_CACHE_MAX_SHRINK; shrink++)
      g_clear_pointer (&self->tiles[playfield][shrink], fk_tile_cache_free);
}

gboolean
fk_composer_update_colours (FkComposer *self, const FkScene *scene)
{
  const FkLevel *level = fk_document_find (self->document, FK_KIND_LEVEL, scene->level);
  FkScene last = self->coloured;
  self->coloured = *scene;
  gboolean differs = FALSE;
  if (scene->level != last.level || scene->target != last.target
      || (scene->target != NULL && self->use_has_changed && !fk_document_in_gesture (self->document))) {
    FkLevelColours colours;
    fk_level_colours_init (&colours, self->document, level, scene->target);
    differs = memcmp (&colours, &self->colours, sizeof colours) != 0;
    self->colours = colours;
    self->use_has_changed = FALSE;
  }
  if (differs)
    forget_tiles (self);

  for (int i = 0; i < self->colours.n_keys; i++) {
    const FkGradient *gradient = fk_list_item (level->gradients, self->colours.keys[i].gradient);
    differs |= scene->target != last.target || (!gradient->on_map && scene->camera_y != last.camera_y);
  }
  return differs;
}

int
fk_composed_length (const FkScene *scene, int cells)
{
  return (cells * FK_TILE_SIZE + (1 << scene->shrink) - 1) >> scene->shrink;
}

gboolean
fk_composer_draw (FkComposer *self, const FkScene *scene, FkArea cells, guint32 *pixels, int stride)
{
  const FkLevel *level = fk_document_find (self->document, FK_KIND_LEVEL, scene->level);
  const GPtrArray *layers = fk_document_list (self->document, FK_KIND_LAYER, scene->level);
  fk_composer_update_colours (self, scene);
  int tile_shrink = MIN (scene->shrink, FK_TILE_CACHE_MAX_SHRINK);
  Strip strip = { .tiles = tiles_for (self, scene, FRONT),
                  .x = cells.x,
                  .step = 1 << (scene->shrink - tile_shrink),
                  .size = FK_TILE_SIZE >> tile_shrink,
                  .stride = stride };
  strip.count = fk_composed_length (scene, cells.width) / strip.size;

  for (int row = 0; row * strip.step < cells.height; row++) {
    strip.y = cells.y + row * strip.step;
    strip.pixels = pixels + (gsize) row * strip.size * stride;
    if (scene->wireframe == FK_WIREFRAME_ALONE)
      fill_strip (&strip, WIREFRAME_BACKDROP);
    else
      draw_art (self, &strip, scene, layers);
    if (scene->wireframe == FK_WIREFRAME_OVER_ART)
      darken (&strip);
    if (scene->wireframe != FK_WIREFRAME_OFF)
      draw_wireframe (&strip, scene, layers);
  }
  if (scene->objects)
    fk_plot_index_draw (plots_of (self, level), self->colours.front.argb, fk_pixels_of (cells), scene->shrink,
                        pixels, stride);
  for (int y = 0; self->colours.n_keys > 0 && y < fk_composed_length (scene, cells.height); y++)
    fk_level_colours_shade (&self->colours, level, scene->target,
                            cells.y * FK_TILE_SIZE + (y << scene->shrink), scene->camera_y,
                            pixels + (gsize) y * stride, strip.count * strip.size);
  return strip.is_animated && scene->shrink <= MAX_ANIMATED_SHRINK;
}

gboolean
fk_composer_set_tick (FkComposer *self, guint64 tick)
{
  self->tick = tick;
  gboolean has_moved = FALSE;
  for (int playfield = 0; playfield < N_PLAYFIELDS; playfield++)
    for (int shrink = 0; shrink <= MAX_ANIMATED_SHRINK; shrink++) {
      FkTileCache *tiles = self->tiles[playfield][shrink];
      has_moved |= tiles != NULL && fk_tile_cache_set_tick (tiles, tick);
    }
  return has_moved;
}

gboolean
fk_composer_note_change (FkComposer *self, const FkChange *change, FkId level)
{
  self->use_has_changed = TRUE;
  if (change->type == FK_CHANGE_CELLS)
    return FALSE;
  if (change->kind != FK_KIND_PLACEMENT)
    self->coloured.level = 0;

  switch (change->kind) {
  case FK_KIND_TILE:
  case FK_KIND_PROFILE:
    forget_tiles (self);
    return TRUE;
  case FK_KIND_SPRITE:
  case FK_KIND_OBJECT_TYPE:
  case FK_KIND_PLACEMENT:
  case FK_KIND_LEVEL:
    g_clear_pointer (&self->plots, fk_plot_index_free);
    return change->level == 0 || change->level == level;
  case FK_KIND_PALETTE:
  case FK_KIND_LAYER:
    return change->level == 0 || change->level == level;
  default:
    return FALSE;
  }
}

FkComposer *
fk_composer_new (FkDocument *document)
{
  FkComposer *self = g_new0 (FkComposer, 1);
  self->document = g_object_ref (document);
  return self;
}

void
fk_composer_free (FkComposer *self)
{
  forget_tiles (self);
  g_clear_pointer (&self->plots, fk_plot_index_free);
  g_object_unref (self->document);
  g_free (self);
}
