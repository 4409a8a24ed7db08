#include "editor/canvas/render/chunk-cache.h"

#include "editor/drawing.h"

/* In pixels. Wide, because a layer's cells lie in rows. */
enum { CHUNK_WIDTH = 512, CHUNK_HEIGHT = 128 };
/* From this size down, a screen holds so many cells that composing it may be spread over frames. Meanwhile
 * old chunks stand in, or else rough ones, which are shrunk further. */
enum { SPREAD_SHRINK = 2, MICROSECONDS_A_FRAME = 3200, ROUGH_SHRINK = 2 };

typedef struct {
  FkArea cells;
  int shrink;
  FkRaster *image;
  gboolean is_animated;
  FkArea stale; /* if any of it is, it only stands in until its successor is composed */
} Chunk;

struct _FkChunkCache {
  GObject parent;
  FkSession *session;
  gint64 (*clock) (void);
  FkDocument *document; /* the composer's */
  FkComposer *composer;
  FkScene scene;
  FkArea pending_bounds;
  GArray *chunks;          /* each covers those before it */
  GPtrArray *spare_images; /* of whole chunks; new memory takes longer to map in than to compose */
};

G_DEFINE_FINAL_TYPE (FkChunkCache, fk_chunk_cache, G_TYPE_OBJECT)

static void
chunk_clear (gpointer chunk)
{
  cairo_surface_destroy (((Chunk *) chunk)->image);
}

static FkRaster *
take_image (FkChunkCache *self, int width, int height)
{
  if (width == CHUNK_WIDTH && height == CHUNK_HEIGHT && self->spare_images->len > 0)
    return g_ptr_array_steal_index (self->spare_images, self->spare_images->len - 1);
  return cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
}

static void
drop_chunk (FkChunkCache *self, guint index)
{
  FkRaster *image = g_array_index (self->chunks, Chunk, index).image;
  if (cairo_image_surface_get_width (image) == CHUNK_WIDTH
      && cairo_image_surface_get_height (image) == CHUNK_HEIGHT)
    g_ptr_array_add (self->spare_images, cairo_surface_reference (image));
  g_array_remove_index (self->chunks, index);
}

static void
keep_chunks_in (FkChunkCache *self, FkArea cells)
{
  for (guint i = self->chunks->len; i-- > 0;)
    if (fk_area_intersect (g_array_index (self->chunks, Chunk, i).cells, cells).width == 0)
      drop_chunk (self, i);
}

static const FkArea everywhere = { 0, 0, FK_MAX_LEVEL_SIZE, FK_MAX_LEVEL_SIZE };

static void
make_stale (FkChunkCache *self, FkArea cells)
{
  for (guint i = 0; i < self->chunks->len; i++) {
    Chunk *chunk = &g_array_index (self->chunks, Chunk, i);
    chunk->stale = fk_area_unite (chunk->stale, fk_area_intersect (chunk->cells, cells));
  }
}

static void
follow_document (FkChunkCache *self)
{
  if (self->document == fk_session_document (self->session))
    return;
  self->document = fk_session_document (self->session);
  g_clear_pointer (&self->composer, fk_composer_free);
  self->composer = fk_composer_new (self->document);
  g_array_set_size (self->chunks, 0);
}

static void
on_changed (FkChunkCache *self, const FkChange *change)
{
  follow_document (self);
  if (fk_composer_note_change (self->composer, change, self->scene.level))
    make_stale (self, everywhere);
  else if (change->type == FK_CHANGE_CELLS && change->level == self->scene.level)
    make_stale (self,
                (FkArea){ change->x, change->y, change->after.cells->width, change->after.cells->height });
}

void
fk_chunk_cache_set_pending (FkChunkCache *self, const FkPatch *pending, FkId layer)
{
  make_stale (self, self->pending_bounds);
  self->pending_bounds = pending != NULL ? pending->region->bounds : (FkArea){ 0 };
  make_stale (self, self->pending_bounds);
  self->scene.pending = pending;
  self->scene.pending_layer = layer;
}

gboolean
fk_chunk_cache_set_tick (FkChunkCache *self, guint64 tick)
{
  follow_document (self);
  if (!fk_composer_set_tick (self->composer, tick))
    return FALSE;
  for (guint i = 0; i < self->chunks->len; i++) {
    Chunk *chunk = &g_array_index (self->chunks, Chunk, i);
    if (chunk->is_animated)
      chunk->stale = chunk->cells;
  }
  return TRUE;
}

gboolean
fk_chunk_cache_is_animated (FkChunkCache *self)
{
  for (guint i = 0; i < self->chunks->len; i++)
    if (g_array_index (self->chunks, Chunk, i).is_animated)
      return TRUE;
  return FALSE;
}

static void
set_scene (FkChunkCache *self, FkScene scene)
{
  const FkScene *old = &self->scene;
  if (scene.level != old->level || (scene.shrink != old->shrink && scene.shrink < SPREAD_SHRINK))
    keep_chunks_in (self, (FkArea){ 0 });
  if (fk_composer_update_colours (self->composer, &scene) || scene.shrink != old->shrink
      || scene.wireframe != old->wireframe || scene.objects != old->objects
      || scene.highlighted_layer != old->highlighted_layer)
    make_stale (self, everywhere);
  scene.pending = old->pending;
  scene.pending_layer = old->pending_layer;
  self->scene = scene;
}

/* The index of the chunk of the present size for those cells, or -1. */
static int
find_chunk (FkChunkCache *self, FkArea cells)
{
  for (guint i = 0; i < self->chunks->len; i++) {
    const Chunk *chunk = &g_array_index (self->chunks, Chunk, i);
    if (chunk->shrink == self->scene.shrink && memcmp (&chunk->cells, &cells, sizeof cells) == 0)
      return (int) i;
  }
  return -1;
}

static Chunk
compose_chunk (FkChunkCache *self, const FkScene *scene, FkArea cells)
{
  int width = fk_composed_length (scene, cells.width);
  int height = fk_composed_length (scene, cells.height);
  Chunk chunk = { cells, scene->shrink, take_image (self, width, height) };
  cairo_surface_flush (chunk.image);
  chunk.is_animated = fk_composer_draw (self->composer, scene, cells,
                                        (gpointer) cairo_image_surface_get_data (chunk.image), width);
  cairo_surface_mark_dirty (chunk.image);
  return chunk;
}

static void
note_change (cairo_region_t *changed, FkArea cells)
{
  if (changed != NULL)
    cairo_region_union_rectangle (changed, FK_RECTANGLE (cells));
}

static void
fill_holes_roughly (FkChunkCache *self, FkArea cells, cairo_region_t *changed)
{
  cairo_region_t *holes = cairo_region_create_rectangle (FK_RECTANGLE (cells));
  for (guint i = 0; i < self->chunks->len; i++)
    cairo_region_subtract_rectangle (holes, FK_RECTANGLE (g_array_index (self->chunks, Chunk, i).cells));

  FkScene rough = self->scene;
  rough.shrink += ROUGH_SHRINK;
  rough.objects = FALSE;
  for (int i = 0; i < cairo_region_num_rectangles (holes); i++) {
    Chunk chunk = compose_chunk (self, &rough, fk_rectangle_of (holes, i));
    chunk.stale = chunk.cells;
    note_change (changed, chunk.cells);
    g_array_prepend_val (self->chunks, chunk);
  }
  cairo_region_destroy (holes);
}

/* Returns FALSE if it ran out of time: it starts a chunk only if that would end by `deadline` even when as
 * slow as the slowest so far. It always composes one. */
static gboolean
renew_chunks (FkChunkCache *self, FkArea cells, FkArea level, gint64 deadline, cairo_region_t *changed)
{
  int across = (CHUNK_WIDTH << self->scene.shrink) / FK_TILE_SIZE;
  int down = (CHUNK_HEIGHT << self->scene.shrink) / FK_TILE_SIZE;
  gint64 now = self->clock ();
  gint64 slowest = -1;
  for (int y = cells.y / down * down; y < cells.y + cells.height; y += down)
    for (int x = cells.x / across * across; x < cells.x + cells.width; x += across) {
      FkArea part = fk_area_intersect ((FkArea){ x, y, across, down }, level);
      int index = find_chunk (self, part);
      FkArea stale = index >= 0 ? g_array_index (self->chunks, Chunk, index).stale : part;
      if (stale.width == 0)
        continue;
      if (slowest >= 0 && now + slowest > deadline)
        return FALSE;

      if (index >= 0)
        drop_chunk (self, index);
      Chunk chunk = compose_chunk (self, &self->scene, part);
      g_array_append_val (self->chunks, chunk);
      note_change (changed, stale);

      gint64 start = now;
      now = self->clock ();
      slowest = MAX (slowest, now - start);
    }
  return TRUE;
}

/* Their last pixels may have reached past the level's edge. */
static void
drop_stand_ins (FkChunkCache *self, cairo_region_t *changed)
{
  for (guint i = self->chunks->len; i-- > 0;) {
    const Chunk *chunk = &g_array_index (self->chunks, Chunk, i);
    if (chunk->stale.width > 0) {
      note_change (changed, chunk->cells);
      drop_chunk (self, i);
    }
  }
}

gboolean
fk_chunk_cache_compose (FkChunkCache *self, const FkScene *scene, FkArea visible, cairo_region_t *changed)
{
  gint64 deadline = scene->shrink >= SPREAD_SHRINK ? self->clock () + MICROSECONDS_A_FRAME : G_MAXINT64;
  follow_document (self);
  set_scene (self, *scene);
  const FkLevel *level = fk_document_find (self->document, FK_KIND_LEVEL, scene->level);
  FkArea whole = { 0, 0, level->width, level->height };
  FkArea cells = fk_area_intersect (fk_cells_under (visible), whole);

  keep_chunks_in (self, cells);
  if (scene->shrink >= SPREAD_SHRINK)
    fill_holes_roughly (self, cells, changed);
  gboolean is_whole = renew_chunks (self, cells, whole, deadline, changed);
  if (is_whole)
    drop_stand_ins (self, changed);
  return is_whole;
}

void
fk_chunk_cache_draw (FkChunkCache *self, cairo_t *cr)
{
  for (guint i = 0; i < self->chunks->len; i++) {
    const Chunk *chunk = &g_array_index (self->chunks, Chunk, i);
    fk_draw_crisp (cr, chunk->image, chunk->cells.x * FK_TILE_SIZE, chunk->cells.y * FK_TILE_SIZE,
                   1 << chunk->shrink);
  }
}

static void
fk_chunk_cache_finalize (GObject *object)
{
  FkChunkCache *self = FK_CHUNK_CACHE (object);
  g_clear_pointer (&self->composer, fk_composer_free);
  g_array_unref (self->chunks);
  g_ptr_array_unref (self->spare_images);
  G_OBJECT_CLASS (fk_chunk_cache_parent_class)->finalize (object);
}

static void
fk_chunk_cache_class_init (FkChunkCacheClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_chunk_cache_finalize;
}

static void
fk_chunk_cache_init (FkChunkCache *self)
{
  self->chunks = g_array_new (FALSE, FALSE, sizeof (Chunk));
  self->spare_images = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  g_array_set_clear_func (self->chunks, chunk_clear);
}

FkChunkCache *
fk_chunk_cache_new (FkSession *session, gint64 (*clock) (void))
{
  FkChunkCache *self = g_object_new (FK_TYPE_CHUNK_CACHE, NULL);
  self->session = session;
  self->clock = clock;
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}
