/* bench-compose [PROJECT]: how long composing all of a 1920x1080 canvas takes, at each zoom, for the
 * project's first level or else for the largest level of random tiles in three layers. The editor does so
 * after a jump, and after a change of zoom, when each tile's image must be made as well. Other frames compose
 * only the chunks that are new. Times are milliseconds of CPU, with a line for each run. */
#include <time.h>

#include "editor/canvas/render/chunk-cache.h"
#include "store/store.h"

enum { SCREEN_WIDTH = 1920, SCREEN_HEIGHT = 1080, N_TILES = 1024, N_LAYERS = 3, MAX_SHRINK = 6, RUNS = 11 };

static void
add_tiles (FkDocument *document, GRand *random)
{
  for (int i = 0; i < N_TILES; i++) {
    FkTile *tile = fk_record_new (FK_KIND_TILE);
    g_clear_pointer (&tile->picture, fk_picture_unref);
    tile->picture = fk_picture_new (FK_TILE_SIZE, FK_TILE_SIZE);
    for (int n = 0; n < FK_TILE_SIZE * FK_TILE_SIZE; n++)
      if (i < N_TILES / 2 || g_rand_boolean (random))
        tile->picture->pixels[n] = g_rand_int_range (random, 0, 16);
    fk_document_add (document, tile);
  }
}

/* The first layer is full of opaque tiles. Each other has tiles with holes in a tenth of its cells. */
static void
add_layer (FkDocument *document, FkId level, GRand *random)
{
  gboolean is_first = fk_document_list (document, FK_KIND_LAYER, level)->len == 0;
  FkLayer *layer = fk_record_new (FK_KIND_LAYER);
  layer->record.level = level;
  layer->grid = fk_grid_new (FK_MAX_LEVEL_SIZE, FK_MAX_LEVEL_SIZE);
  for (int i = 0; i < FK_MAX_LEVEL_SIZE * FK_MAX_LEVEL_SIZE; i++)
    if (is_first || g_rand_int_range (random, 0, 10) == 0)
      layer->grid->cells[i] = g_rand_int_range (random, 1, N_TILES / 2 + 1) + (is_first ? 0 : N_TILES / 2);
  fk_document_add (document, layer);
}

static FkId
add_level (FkDocument *document, GRand *random)
{
  FkPalette *palette = fk_record_new (FK_KIND_PALETTE);
  for (int i = 0; i < 16; i++)
    g_array_append_val (palette->colours, ((FkColour){ g_rand_int (random) >> 8 }));
  FkLevel *level = fk_record_new (FK_KIND_LEVEL);
  level->palette = fk_document_add (document, palette);
  level->width = level->height = FK_MAX_LEVEL_SIZE;
  return fk_document_add (document, level);
}

static FkDocument *
make_random_level (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  FkDocument *document = fk_document_new ();
  add_tiles (document, random);
  FkId level = add_level (document, random);
  for (int i = 0; i < N_LAYERS; i++)
    add_layer (document, level, random);
  return document;
}

static gint64
cpu_microseconds (void)
{
  return (gint64) clock () * G_USEC_PER_SEC / CLOCKS_PER_SEC;
}

typedef struct {
  gint64 whole, longest_frame;
  int n_frames;
} Cost;

static Cost
compose_screen (FkChunkCache *chunks, const FkScene *scene)
{
  FkArea screen = { 0, 0, SCREEN_WIDTH << scene->shrink, SCREEN_HEIGHT << scene->shrink };
  Cost cost = { 0 };
  for (gboolean is_whole = FALSE; !is_whole; cost.n_frames++) {
    gint64 start = cpu_microseconds ();
    is_whole = fk_chunk_cache_compose (chunks, scene, screen, NULL);
    gint64 taken = cpu_microseconds () - start;
    cost.whole += taken;
    cost.longest_frame = MAX (cost.longest_frame, taken);
  }
  return cost;
}

static void
print_cost (Cost cost)
{
  g_print ("\t%.2f\t%.2f\t%d", (double) cost.whole / 1000, (double) cost.longest_frame / 1000, cost.n_frames);
}

static void
print_run (FkSession *session, int shrink)
{
  g_autoptr (FkChunkCache) chunks = fk_chunk_cache_new (session, cpu_microseconds);
  FkScene scene = { fk_session_level (session)->record.id, shrink == 0 ? 1 : shrink - 1, .objects = TRUE };
  compose_screen (chunks, &scene);

  g_print ("%d", 1 << shrink);
  scene.shrink = shrink;
  print_cost (compose_screen (chunks, &scene));
  fk_chunk_cache_compose (chunks, &scene, (FkArea){ -FK_TILE_SIZE, 0, 1, 1 },
                          NULL); /* which drops every chunk */
  print_cost (compose_screen (chunks, &scene));
  g_print ("\n");
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = argc > 1 ? g_file_new_for_commandline_arg (argv[1]) : NULL;
  g_autoptr (FkDocument) document = file != NULL ? fk_store_load (file, NULL, &error) : make_random_level ();
  g_assert_no_error (error);
  g_autoptr (FkSession) session = fk_session_new (NULL);
  fk_session_set_document (session, document, NULL);

  g_print ("zoom 1/\tafter zooming: all\tlongest frame\tframes\tafter a jump: all\tlongest frame\tframes\n");
  for (int shrink = 0; shrink <= MAX_SHRINK; shrink++)
    for (int run = 0; run < RUNS; run++)
      print_run (session, shrink);
  return 0;
}
