#include "engine/bench-scene.h"

#include "engine/scenes.h"
#include "support/support.h"

enum { N_TILES = 300, BLOCK = N_TILES + 1, WATER, LEAF, WIDTH = 64, HEIGHT = 40, STOREY = 5 };

static FkPicture *
disc (int width, int height, int planes)
{
  FkPicture *picture = fk_picture_new (width, height);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++) {
      double across = (2.0 * x + 1) / width - 1;
      double down = (2.0 * y + 1) / height - 1;
      if (across * across + down * down <= 1)
        FK_PIXEL_AT (picture, x, y) = (FkPixel) ((x + 3 * y) % (1 << planes));
    }
  return picture;
}

static void
add_art (FkDocument *document, GRand *random, int planes)
{
  FkPalette *palette = fk_record_new (FK_KIND_PALETTE);
  for (guint i = 0; i < 1U << planes; i++)
    g_array_append_vals (palette->colours, &(FkColour){ (i & 3) << 22 | (i & 12) << 12 | (i & 0xf0) }, 1);
  fk_document_add (document, palette);

  for (FkId id = 1; id <= LEAF; id++) {
    FkTile *tile = fk_record_new (FK_KIND_TILE);
    tile->picture = disc (FK_TILE_SIZE, FK_TILE_SIZE, planes);
    tile->surface = id == BLOCK ? FK_SURFACE_SOLID : 0;
    for (int i = 0; id != LEAF && i < FK_TILE_SIZE * FK_TILE_SIZE; i++)
      tile->picture->pixels[i] = (FkPixel) g_rand_int_range (random, 0, 1 << planes);
    for (FkId step = 1; id == WATER && step <= 4; step++)
      *(FkAnimationStep *) fk_list_append (tile->animation, &fk_animation_step_schema) =
          (FkAnimationStep){ step, 4 };
    fk_document_add (document, tile);
  }
}

static FkId
add_type (FkDocument *document, const char *name, FkPicture *picture, FkPlotter plotter, FkMotion motion)
{
  FkSprite *sprite = fk_record_new (FK_KIND_SPRITE);
  sprite->width = picture->width;
  sprite->height = picture->height;
  ((FkFrame *) fk_list_append (sprite->frames, &fk_frame_schema))->picture = picture;

  FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
  fk_set_text (&type->name, name);
  type->sprite = fk_document_add (document, sprite);
  type->plotter = (int) plotter;
  type->motion = (int) motion;
  return fk_document_add (document, type);
}

static FkGrid *
add_layer (FkDocument *document, FkId level, FkLayerRole role)
{
  FkId layer = test_add_layer (document, level, NULL);
  TEST_SET (document, FkLayer, FK_KIND_LAYER, layer, role, (int) role);
  return ((const FkLayer *) fk_document_find (document, FK_KIND_LAYER, layer))->grid;
}

/* Storeys of blocks, with `special` in about one cell of eight between them. */
static FkId
add_level (FkDocument *document, GRand *random, const char *name, FkId special)
{
  FkId level = test_add_level (document, name, WIDTH, HEIGHT);
  FkGrid *back = add_layer (document, level, FK_LAYER_BACKGROUND);
  FkGrid *front = special == LEAF ? add_layer (document, level, FK_LAYER_FOREGROUND) : back;
  for (int i = 0; i < WIDTH * HEIGHT; i++) {
    back->cells[i] = i / WIDTH % STOREY == STOREY - 1 ? BLOCK : (FkId) g_rand_int_range (random, 1, 20);
    if (special != 0 && back->cells[i] != BLOCK && g_rand_int_range (random, 0, 8) == 0)
      front->cells[i] = special;
  }
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, level, start_x, 200);
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, level, start_y, (2 * STOREY - 1) * FK_TILE_SIZE);
  return level;
}

static FkId
add_crowd (FkDocument *document, GRand *random, const char *name, FkId type, int spacing)
{
  FkId level = add_level (document, random, name, 0);
  for (int row = STOREY - 2; row < HEIGHT; row += STOREY)
    for (int x = g_rand_int_range (random, 0, spacing); x < WIDTH * FK_TILE_SIZE; x += spacing)
      test_add_placement (document, level, type, x, row * FK_TILE_SIZE);
  return level;
}

FkDocument *
test_bench_new (int planes)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (300);
  FkDocument *document = fk_document_new ();
  add_art (document, random, planes);

  FkGrid *plain = add_layer (document, test_add_level (document, "plain", 120, 100), FK_LAYER_BACKGROUND);
  for (int i = 0; i < plain->width * plain->height; i++)
    plain->cells[i] = (FkId) g_rand_int_range (random, 1, N_TILES + 1);

  FkId ball = add_type (document, "ball", disc (16, 16, planes), FK_PLOTTER_NORMAL, FK_MOTION_STILL);
  add_type (document, "pebble", disc (16, 4, planes), FK_PLOTTER_NORMAL, FK_MOTION_STILL);
  add_type (document, "boulder", disc (32, 32, planes), FK_PLOTTER_NORMAL, FK_MOTION_STILL);
  add_type (document, "plank", disc (72, 4, planes), FK_PLOTTER_NORMAL, FK_MOTION_STILL);
  for (FkPlotter plotter = FK_PLOTTER_WHITE; plotter < FK_N_PLOTTERS; plotter++)
    add_type (document, fk_plotter_names[plotter], disc (16, 16, planes), plotter, FK_MOTION_STILL);
  add_type (document, "hero", disc (16, 24, planes), FK_PLOTTER_NORMAL, FK_MOTION_HERO);

  add_level (document, random, "water", WATER);
  add_level (document, random, "leaves", LEAF);
  FkId walker = add_type (document, "walker", disc (16, 16, planes), FK_PLOTTER_NORMAL, FK_MOTION_WALKER);
  add_crowd (document, random, "walkers", walker, 150);
  FkId flyer = add_type (document, "flyer", disc (24, 12, planes), FK_PLOTTER_NORMAL, FK_MOTION_FLYER);
  add_crowd (document, random, "flyers", flyer, 190);
  add_crowd (document, random, "snow",
             add_type (document, "snow", disc (1, 1, planes), FK_PLOTTER_SPOT, FK_MOTION_EMITTER), 330);
  add_crowd (document, random, "coins", ball, 90);
  FkId score = add_level (document, random, "score", 0);
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, score, score_line, TRUE);
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, score, fades, TRUE);
  FkId panel = add_crowd (document, random, "panel", walker, 250);
  TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, flyer, touch, FK_TOUCH_ENEMY);
  test_add_placement (document, panel, flyer, 230, (2 * STOREY - 2) * FK_TILE_SIZE); /* in the hero's way */
  test_noise_add_panel (document, random, panel, 29);
  return document;
}
