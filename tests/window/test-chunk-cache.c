#include "editor/canvas/render/chunk-cache.h"
#include "editor/drawing.h"
#include "support/support.h"

/* At 1/8, that is 3 chunks by 5. */
enum { WIDTH = 700, HEIGHT = 300, SHRINK = 3, N_CHUNKS = 15, N_TILES = 5 };
static const FkArea whole = { 0, 0, WIDTH, HEIGHT };

static gint64 now, time_for_a_chunk;

static gint64
read_clock (void)
{
  return now += time_for_a_chunk;
}

typedef struct {
  FkSession *session;
  FkChunkCache *chunks;
  FkScene scene;
  FkId layer;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (FkDocument) document = test_document_new ();
  for (guint i = 0; i < N_TILES; i++)
    test_add_tile (document, i, 0);
  fixture->scene = (FkScene){ test_add_level (document, "Level", WIDTH, HEIGHT), SHRINK };
  fixture->layer = test_add_layer (document, fixture->scene.level, NULL);
  for (int n = 0; n < 2000; n++)
    test_paint_cell (document, fixture->layer, g_test_rand_int_range (0, WIDTH),
                     g_test_rand_int_range (0, HEIGHT), g_test_rand_int_range (1, N_TILES));
  fixture->session = fk_session_new (NULL);
  fk_session_set_document (fixture->session, document, NULL);
  fixture->chunks = fk_chunk_cache_new (fixture->session, read_clock);
  time_for_a_chunk = 0;
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->chunks);
  g_object_unref (fixture->session);
}

static gboolean
compose (const Fixture *fixture, FkArea cells, cairo_region_t *changed)
{
  return fk_chunk_cache_compose (fixture->chunks, &fixture->scene, fk_pixels_of (cells), changed);
}

/* Without the alpha, which must be whole everywhere. */
static FkColour *
draw (const Fixture *fixture, int width, int height)
{
  guint32 *pixels = g_new0 (guint32, width * height);
  cairo_surface_t *image =
      cairo_image_surface_create_for_data ((guchar *) pixels, CAIRO_FORMAT_ARGB32, width, height, width * 4);
  cairo_t *cr = cairo_create (image);
  cairo_scale (cr, 1.0 / (1 << SHRINK), 1.0 / (1 << SHRINK));
  fk_chunk_cache_draw (fixture->chunks, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  for (int i = 0; i < width * height; i++) {
    g_assert_cmphex (pixels[i] >> 24, ==, 0xff);
    pixels[i] &= 0xffffff;
  }
  return pixels;
}

static void
every_frame_has_a_whole_picture_and_the_last_is_exact (Fixture *fixture, gconstpointer data)
{
  int width = fk_composed_length (&fixture->scene, WIDTH);
  int height = fk_composed_length (&fixture->scene, HEIGHT);
  compose (fixture, (FkArea){ 301, 99, 7, 9 }, NULL);

  time_for_a_chunk = 9000;
  int n_frames = 1;
  for (; !compose (fixture, whole, NULL); n_frames++)
    g_free (draw (fixture, width, height));
  g_assert_cmpint (n_frames, ==, N_CHUNKS - 1);

  g_autoptr (FkComposer) composer = fk_composer_new (fk_session_document (fixture->session));
  g_autofree FkColour *expected = g_new (FkColour, width * height);
  fk_composer_draw (composer, &fixture->scene, whole, expected, width);
  for (int i = 0; i < width * height; i++)
    expected[i] &= 0xffffff;
  g_autofree FkColour *actual = draw (fixture, width, height);
  test_assert_colours_equal ("chunk-cache", width, height, expected, actual);
}

static int
count_frames (Fixture *fixture, int shrink, int microseconds)
{
  fixture->scene.shrink = shrink;
  fixture->scene.objects = !fixture->scene.objects;
  time_for_a_chunk = microseconds;
  int n_frames = 1;
  while (!compose (fixture, shrink == SHRINK ? whole : (FkArea){ 0, 0, 70, 30 }, NULL))
    n_frames++;
  return n_frames;
}

/* Reading the clock to begin takes a chunk's time too. */
static void
a_frame_ends_before_the_chunk_that_would_overrun_it (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpint (count_frames (fixture, SHRINK, 100), ==, 1);
  g_assert_cmpint (count_frames (fixture, SHRINK, 700), ==, N_CHUNKS / 3);
  g_assert_cmpint (count_frames (fixture, SHRINK, 1100), ==, N_CHUNKS);
  g_assert_cmpint (count_frames (fixture, 0, 9000), ==, 1);
}

static void
only_the_painted_cells_are_told_of (Fixture *fixture, gconstpointer data)
{
  compose (fixture, whole, NULL);
  test_paint_cell (fk_session_document (fixture->session), fixture->layer, 400, 200, N_TILES);
  cairo_region_t *changed = cairo_region_create ();
  g_assert_true (compose (fixture, whole, changed));
  g_assert_cmpint (cairo_region_num_rectangles (changed), ==, 1);
  FkArea cell = fk_rectangle_of (changed, 0);
  g_assert_cmpmem (&cell, sizeof cell, (&(FkArea){ 400, 200, 1, 1 }), sizeof cell);
  cairo_region_destroy (changed);
}

#define ADD(test) g_test_add ("/chunk-cache/" #test, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD (every_frame_has_a_whole_picture_and_the_last_is_exact);
  ADD (a_frame_ends_before_the_chunk_that_would_overrun_it);
  ADD (only_the_painted_cells_are_told_of);
  return g_test_run ();
}
