/* What objects and their particles take of a frame's plots, and of a buffer's restoration list. */
#include "check/limits/demand.h"

#include "engine/video/drawable.h"
#include "engine/video/text.h"

enum {
  IMAGE_WIDTH = FK_MAX_IMAGE_WORDS * FK_TILE_SIZE,
  FASTEST_PARTICLE = 4, /* pixels a tick */
};

/* The images that a frame is cut into, as far as one view holds them. */
typedef struct {
  int columns, rows;
  int cells; /* that they lie on, each image counted by itself */
} Images;

typedef struct {
  const FkChecker *checker;
  const FkCameras *cameras;
  guint8 *covers; /* for each stack, the priority below which it covers objects */
  int top_cover;
  int barrel_lines;
} Counter;

/* What one object, or one particle, takes. */
typedef int (*CountFunc) (const Counter *counter, const FkResolved *object, FkArea bounds);

static int
parts_of (int length, int part)
{
  return (length + part - 1) / part;
}

static Images
images_of (const Counter *counter, const FkResolved *object)
{
  if (fk_plotter_is_spot ((guint16) object->plotter))
    return (Images){ 1, 1, 1 };

  FkPoint size = { object->sprite != NULL ? 1 : FK_STAND_IN_WIDTH,
                   object->sprite != NULL ? 1 : FK_STAND_IN_HEIGHT };
  for (guint i = 0; object->sprite != NULL && i < object->sprite->frames->len; i++) {
    const FkPicture *picture = g_array_index (object->sprite->frames, FkFrame, i).picture;
    size = (FkPoint){ MAX (size.x, picture->width), MAX (size.y, picture->height) };
  }
  int most_rows = counter->checker->options->target->max_image_rows;
  size.x = MIN (size.x, counter->cameras->view.width + 2 * IMAGE_WIDTH);
  size.y = MIN (size.y, counter->cameras->view.height + 2 * most_rows);

  Images images = { parts_of (size.x, IMAGE_WIDTH), parts_of (size.y, most_rows) };
  images.cells = (parts_of (size.x, FK_TILE_SIZE) + images.columns)
                 * (parts_of (size.y - 1, FK_TILE_SIZE) + 2 * images.rows - 1);
  return images;
}

static gboolean
casts_shadow (const FkResolved *object)
{
  return object->type != NULL && object->type->casts_shadow;
}

/* Up to `most`. */
static int
count_covering_cells (const Counter *counter, FkArea pixels, int priority, int most)
{
  const FkLevel *level = counter->checker->level;
  const FkStacks *stacks = counter->checker->surfaces->stacks;
  FkArea cells =
      fk_area_intersect (fk_cells_of_pixels (pixels), (FkArea){ 0, 0, level->width, level->height });
  int count = 0;
  for (int y = cells.y; y < cells.y + cells.height && count < most && priority < counter->top_cover; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      count +=
          counter->covers[fk_stacks_at (stacks, (gsize) y * (gsize) level->width + (gsize) x)] > priority;
  return MIN (count, most);
}

/* A cell is plotted again for each image that lies on it. */
static int
count_plots (const Counter *counter, const FkResolved *object, FkArea bounds)
{
  Images images = images_of (counter, object);
  int sharing = MIN (images.columns, 2) * MIN (images.rows, 2);
  int covers =
      MIN (count_covering_cells (counter, bounds, object->priority, images.cells) * sharing, images.cells);
  return (images.columns * images.rows + covers) * (1 + casts_shadow (object));
}

/* The barrel wraps at the same lines of the map wherever the camera is, and cuts an image there in two. */
static int
count_rectangles (const Counter *counter, const FkResolved *object, FkArea bounds)
{
  Images images = images_of (counter, object);
  gboolean is_cut = !fk_plotter_is_spot ((guint16) object->plotter)
                    && MAX (bounds.y, 0) / counter->barrel_lines
                           != MAX (bounds.y + bounds.height - 1, 0) / counter->barrel_lines;
  return images.columns * (images.rows + is_cut) * (1 + casts_shadow (object));
}

/* The hero and the score. */
static int
count_everywhere (const Counter *counter, CountFunc count)
{
  const FkLevel *level = counter->checker->level;
  FkArea map = { 0, 0, level->width * FK_TILE_SIZE, level->height * FK_TILE_SIZE };
  FkResolved character = { .priority = FK_PRIORITIES - 1 };
  int n_texts = level->score_line && counter->cameras->view.panel_height == 0
                    ? parts_of (FK_SCORE_LINE_LENGTH, FK_PIECE_LENGTH)
                    : 0;
  return (level->has_hero ? count (counter, &counter->checker->hero, map) : 0)
         + n_texts * count (counter, &character, map);
}

static void
add_objects (GArray *needs, const Counter *counter, const GArray *running, CountFunc count)
{
  fk_needs_add_everywhere (needs, counter->cameras, count_everywhere (counter, count));
  for (guint i = 0; i < running->len; i++) {
    const FkRunning *each = &g_array_index (running, FkRunning, i);
    if (each->object.sprite == NULL && each->object.type != NULL)
      continue;

    /* Images are whole words wide, and water's ripples show what lies beside the view. */
    FkArea bounds = fk_area_grow (each->bounds, FK_TILE_SIZE - 1 + counter->cameras->view.ripple, 0);
    if (each->is_sent) {
      fk_needs_add (needs, each->cameras, each->count * count (counter, &each->object, each->bounds));
    } else if (fk_motion_of (&each->object)->emits) {
      bounds.height += fk_motion_value (&each->object, "life") * FASTEST_PARTICLE;
      fk_needs_add (needs, each->cameras,
                    fk_count_particles (&each->object) * count (counter, &each->object, bounds));
    } else {
      FkArea showing = fk_cameras_showing (counter->cameras, fk_cells_of_pixels (bounds));
      fk_needs_add (needs, showing, count (counter, &each->object, bounds));
    }
  }
}

guint16 *
fk_demand_for_plots (const FkChecker *checker, const FkCameras *cameras, const GArray *running, int limit)
{
  const FkStacks *stacks = checker->surfaces->stacks;
  g_autofree guint8 *covers = g_new0 (guint8, stacks->stacks->len);
  Counter counter = { checker, cameras, covers };
  for (guint stack = 0; stack < stacks->stacks->len; stack++) {
    for (guint i = 0; i < stacks->n_layers; i++)
      if (fk_stacks_cells (stacks, stack)[i] != 0)
        covers[stack] = (guint8) MAX (covers[stack], fk_layer_cover (stacks->layers[i]));
    counter.top_cover = MAX (counter.top_cover, covers[stack]);
  }

  g_autoptr (GArray) needs = fk_needs_new ();
  add_objects (needs, &counter, running, count_plots);
  return fk_demand_of_needs (cameras, needs, limit);
}

void
fk_needs_add_plotted_rectangles (GArray *needs, const FkChecker *checker, const FkCameras *cameras,
                                 const GArray *running)
{
  int rows = fk_barrel_rows (checker->options->target->id, (guint16) cameras->view.height);
  Counter counter = { checker, cameras, .barrel_lines = rows * FK_TILE_SIZE };
  add_objects (needs, &counter, running, count_rectangles);
}
