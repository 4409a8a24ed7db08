/* A buffer's restoration list has its own plots, and every strip and run of cells that was drawn in the
 * pristine barrel since the buffer's last turn. */
#include "check/hash.h"
#include "check/limits/demand.h"

/* A column and a row of cells, each cut where the barrel wraps and by the size of a blit. */
enum { SCROLLED_IN_A_FRAME = 6 };

/* When a stack's art changes. Neighbours with the same rhythm are drawn as one run. */
typedef struct {
  guint64 rhythm; /* a hash; 0 if it is still */
  int n_changes;  /* at most, between two turns of a buffer */
} Animation;

typedef struct {
  const FkCameras *cameras;
  const FkStacks *stacks;
  const Animation *animations; /* for each stack */
  const GArray *needs;
} Sum;

/* What lies over an animated tile may hide some of its changes, so that is part of the rhythm. */
static Animation
animation_of (const FkChecker *checker, guint stack, int n_buffers)
{
  const FkStacks *stacks = checker->surfaces->stacks;
  int ticks = n_buffers * checker->options->target->ticks_per_frame;
  Animation animation = { 0 };
  for (guint i = 0; i < stacks->n_layers; i++) {
    FkCell cell = fk_stacks_cells (stacks, stack)[i];
    const FkTile *tile =
        cell != 0 ? fk_document_find (checker->document, FK_KIND_TILE, fk_cell_tile (cell)) : NULL;
    if (tile == NULL || tile->animation->len == 0) {
      animation.rhythm = animation.rhythm != 0 ? fk_hash_add (animation.rhythm, cell) : 0;
      continue;
    }

    int shortest = G_MAXINT;
    for (guint step = 0; step < tile->animation->len; step++) {
      const FkTile *shown = fk_tile_step (checker->document, tile, step);
      const FkTile *next = fk_tile_step (checker->document, tile, (step + 1) % tile->animation->len);
      int length = g_array_index (tile->animation, FkAnimationStep, step).ticks;
      gboolean repeats = shown == NULL || next == NULL || fk_picture_equal (shown->picture, next->picture);
      animation.rhythm = fk_hash_add (animation.rhythm, 2 * (guint64) length + (guint64) repeats);
      shortest = MIN (shortest, length);
    }
    animation.n_changes = MIN (animation.n_changes + (ticks + shortest - 1) / shortest, n_buffers);
  }
  return animation;
}

static void
add_runs_of_row (FkBand *band, const Sum *sum, int y)
{
  int width = sum->cameras->size.x;
  gsize first = (gsize) y * (gsize) width;
  for (int x = 0; x < width;) {
    const Animation *animation = &sum->animations[fk_stacks_at (sum->stacks, first + (gsize) x)];
    FkArea run = { x, y, 0, 1 };
    while (x < width
           && sum->animations[fk_stacks_at (sum->stacks, first + (gsize) x)].rhythm == animation->rhythm)
      x++;
    run.width = x - run.x;
    if (animation->rhythm != 0)
      fk_band_add (band, fk_cameras_showing (sum->cameras, fk_area_grow (run, 1, 0)), animation->n_changes);
  }
}

static void
add_needs_and_runs (FkBand *band, gconstpointer data)
{
  const Sum *sum = data;
  fk_band_add_needs (band, sum->needs);
  int end = MIN (band->cameras.y + band->cameras.height + sum->cameras->window.y - 1, sum->cameras->size.y);
  for (int y = band->cameras.y; y < end; y++)
    add_runs_of_row (band, sum, y);
}

guint16 *
fk_demand_for_rectangles (const FkChecker *checker, const FkCameras *cameras, const GArray *running,
                          int limit)
{
  /* The plain ST can always copy the whole view instead. */
  if (checker->options->target->scrolling == FK_SCROLL_COPIED)
    return NULL;

  int n_buffers = fk_checker_n_buffers (checker);
  g_autoptr (GArray) needs = fk_needs_new ();
  fk_needs_add_plotted_rectangles (needs, checker, cameras, running);
  fk_needs_add_everywhere (needs, cameras, n_buffers * SCROLLED_IN_A_FRAME);

  const FkStacks *stacks = checker->surfaces->stacks;
  g_autofree Animation *animations = g_new (Animation, stacks->stacks->len);
  gboolean is_animated = FALSE;
  for (guint stack = 0; stack < stacks->stacks->len; stack++) {
    animations[stack] = animation_of (checker, stack, n_buffers);
    is_animated |= animations[stack].rhythm != 0;
  }
  if (!is_animated)
    return fk_demand_of_needs (cameras, needs, limit);

  guint16 *figures = fk_cameras_new_figures (cameras);
  Sum sum = { .cameras = cameras, .stacks = stacks, .animations = animations, .needs = needs };
  fk_cameras_sum (cameras, add_needs_and_runs, &sum, figures);
  return figures;
}
