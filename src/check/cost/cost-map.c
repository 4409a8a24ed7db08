#include "check/cost/cost-map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "check/cost/items.h"

enum { MOST_PARTS_NAMED = 6, BAND_HEIGHT = 64 };

/* A camera is given by the cell at its top left. */
struct FkCostMap {
  FkCostItems *items;
  FkView view;
  FkPoint window;  /* in cells */
  FkPoint cameras; /* how many there are each way */
  int n_buffers;
  guint16 *lines; /* for each camera, rounded up */
};

/* The frames that a span's work may take; 0 if it decides nothing. With two buffers every frame must be in
 * time. A third lets any burst run one frame over, so it is mostly the mean that counts. */
static int
frames_for_span (const FkCostMap *self, int span)
{
  if (span == FK_SPAN_MEAN)
    return 1;
  return self->n_buffers > 2 ? span + 2 : span == 0;
}

/* Some rows of cameras. A vast level is summed a band at a time, to spare memory. */
typedef struct {
  FkArea cameras;
  gsize stride;
  double *changes; /* with a spare column and row */
} Band;

/* Only at the corners of the cameras that show it. */
static void
note_item (const FkCostMap *self, const Band *band, FkArea cells, double lines)
{
  FkArea area = fk_area_intersect (
      band->cameras, (FkArea){ cells.x - self->window.x + 1, cells.y - self->window.y + 1,
                               cells.width + self->window.x - 1, cells.height + self->window.y - 1 });
  if (area.width == 0)
    return;
  double *top = band->changes + (gsize) (area.y - band->cameras.y) * band->stride + area.x;
  double *bottom = top + (gsize) area.height * band->stride;
  top[0] += lines;
  top[area.width] -= lines;
  bottom[0] -= lines;
  bottom[area.width] += lines;
}

static void
note_items (const FkCostMap *self, const Band *band, int span)
{
  const FkCostItems *items = self->items;
  for (guint i = 0; i < items->others->len; i++) {
    const FkCostItem *item = &g_array_index (items->others, FkCostItem, i);
    note_item (self, band, item->cells, item->load.spans[span]);
  }

  int end = MIN (band->cameras.y + band->cameras.height + self->window.y - 1, items->size.y);
  for (int y = band->cameras.y; items->animation_at != NULL && y < end; y++)
    for (int x = 0; x < items->size.x; x++)
      if (fk_cost_item_of_cell (items, x, y) != NULL)
        note_item (self, band, (FkArea){ x, y, 1, 1 }, fk_cost_item_of_cell (items, x, y)->load.spans[span]);
}

static guint16
whole_lines (double lines)
{
  int below = (int) CLAMP (lines, 0, G_MAXUINT16 - 1);
  return (guint16) (below + (below < (float) lines));
}

/* Running sums across and down spread each item from its corners. */
static void
sum_band (FkCostMap *self, FkArea cameras, int span)
{
  gsize stride = (gsize) cameras.width + 1;
  g_autofree double *changes = g_new0 (double, stride *((gsize) cameras.height + 1));
  note_items (self, &(Band){ cameras, stride, changes }, span);

  g_autofree double *sums = g_new0 (double, stride);
  guint16 *lines = self->lines + (gsize) cameras.y * (gsize) cameras.width;
  for (int y = 0; y < cameras.height; y++) {
    double across = 0;
    for (int x = 0; x < cameras.width; x++, lines++) {
      across += changes[(gsize) y * stride + (gsize) x];
      sums[x] += across;
      *lines = MAX (*lines, whole_lines (sums[x] / frames_for_span (self, span)));
    }
  }
}

FkCostMap *
fk_cost_map_new (FkDocument *document, const FkStacks *stacks, const FkTarget *target,
                 const FkPackLevelInfo *packed, GCancellable *cancellable)
{
  const FkLevel *level = stacks->level;
  FkCostItems *items = fk_cost_items_new (document, stacks, target, packed->n_buffers, cancellable);
  if (items == NULL)
    return NULL;

  FkCostMap *self = g_new (FkCostMap, 1);
  FkView view = fk_target_view (target, level);
  FkPoint window = fk_cells_in_view (&view);
  FkPoint cameras = { MAX (level->width - window.x, 0) + 1, MAX (level->height - window.y, 0) + 1 };
  *self = (FkCostMap){
    items, view, window, cameras, packed->n_buffers, g_new0 (guint16, (gsize) cameras.x * (gsize) cameras.y)
  };
  for (int top = 0; top < cameras.y; top += BAND_HEIGHT)
    for (int span = 0; span < FK_N_SPANS; span++)
      if (frames_for_span (self, span) > 0)
        sum_band (self, (FkArea){ 0, top, cameras.x, MIN (BAND_HEIGHT, cameras.y - top) }, span);
  return self;
}

void
fk_cost_map_free (FkCostMap *self)
{
  fk_cost_items_free (self->items);
  g_free (self->lines);
  g_free (self);
}

FkArea
fk_cost_map_places (const FkCostMap *self)
{
  FkPoint size = self->items->size;
  return (FkArea){ MIN (self->window.x, size.x) / 2, MIN (self->window.y, size.y) / 2, self->cameras.x,
                   self->cameras.y };
}

static FkPoint
camera_on (const FkCostMap *self, FkPoint cell)
{
  FkArea places = fk_cost_map_places (self);
  return (FkPoint){ CLAMP (cell.x - places.x, 0, places.width - 1),
                    CLAMP (cell.y - places.y, 0, places.height - 1) };
}

FkArea
fk_cost_map_view (const FkCostMap *self, FkPoint cell)
{
  FkPoint camera = camera_on (self, cell);
  FkPoint spare = { self->items->size.x * FK_TILE_SIZE - self->view.width,
                    self->items->size.y * FK_TILE_SIZE - self->view.height };
  return (FkArea){ camera.x * FK_TILE_SIZE + CLAMP (spare.x, 0, FK_TILE_SIZE / 2),
                   camera.y * FK_TILE_SIZE + CLAMP (spare.y, 0, FK_TILE_SIZE / 2), self->view.width,
                   self->view.height };
}

double
fk_cost_map_share (const FkCostMap *self, FkPoint cell)
{
  FkPoint camera = camera_on (self, cell);
  return self->lines[camera.y * self->cameras.x + camera.x] / (double) self->items->frame_lines;
}

/* Names are interned, so that equal ones are the same pointer. */
static void
add_to_part (GArray *parts, const FkCostItem *item)
{
  guint i = 0;
  while (i < parts->len && g_array_index (parts, FkCostItem, i).name != item->name)
    i++;
  if (i == parts->len)
    g_array_append_vals (parts, &(FkCostItem){ item->name }, 1);

  FkCostItem *part = &g_array_index (parts, FkCostItem, i);
  part->n_objects += item->n_objects;
  for (int span = 0; span < FK_N_SPANS; span++)
    part->load.spans[span] += item->load.spans[span];
}

static GArray *
parts_seen_by (const FkCostMap *self, FkPoint camera)
{
  const FkCostItems *items = self->items;
  FkArea window = { camera.x, camera.y, self->window.x, self->window.y };
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (FkCostItem));
  for (guint i = 0; i < items->others->len; i++)
    if (fk_area_intersect (g_array_index (items->others, FkCostItem, i).cells, window).width > 0)
      add_to_part (parts, &g_array_index (items->others, FkCostItem, i));

  for (int y = window.y; y < MIN (window.y + window.height, items->size.y); y++)
    for (int x = window.x; x < MIN (window.x + window.width, items->size.x); x++)
      if (fk_cost_item_of_cell (items, x, y) != NULL)
        add_to_part (parts, fk_cost_item_of_cell (items, x, y));
  return parts;
}

static double
lines_of_parts (const FkCostMap *self, const GArray *parts, guint first, guint end, int span)
{
  double lines = 0;
  for (guint i = first; i < end && frames_for_span (self, span) > 0; i++)
    lines += g_array_index (parts, FkCostItem, i).load.spans[span] / (double) frames_for_span (self, span);
  return lines;
}

static int
compare_parts (gconstpointer a, gconstpointer b, gpointer span)
{
  float first = ((const FkCostItem *) a)->load.spans[GPOINTER_TO_INT (span)];
  float second = ((const FkCostItem *) b)->load.spans[GPOINTER_TO_INT (span)];
  return (first < second) - (first > second);
}

char *
fk_cost_map_explain (const FkCostMap *self, FkPoint cell)
{
  g_autoptr (GArray) parts = parts_seen_by (self, camera_on (self, cell));
  int worst = 0;
  for (int span = 1; span < FK_N_SPANS; span++)
    if (lines_of_parts (self, parts, 0, parts->len, span)
        > lines_of_parts (self, parts, 0, parts->len, worst))
      worst = span;
  g_array_sort_with_data (parts, compare_parts, GINT_TO_POINTER (worst));

  GString *text = g_string_new (NULL);
  g_string_printf (text, _ ("%.0f of %d lines"), ceil (lines_of_parts (self, parts, 0, parts->len, worst)),
                   self->items->frame_lines);
  for (guint i = 0; i < MIN (parts->len, MOST_PARTS_NAMED); i++) {
    const FkCostItem *part = &g_array_index (parts, FkCostItem, i);
    g_string_append (text, i == 0 ? ": " : ", ");
    if (part->n_objects > 1)
      g_string_append_printf (text, "%u × ", part->n_objects);
    g_string_append_printf (text, "%s %.0f", part->name, lines_of_parts (self, parts, i, i + 1, worst));
  }
  if (parts->len > MOST_PARTS_NAMED)
    /* Translators: the last entry in a list of what takes how many raster lines. */
    g_string_append_printf (text, ", %s %.0f", _ ("the rest"),
                            lines_of_parts (self, parts, MOST_PARTS_NAMED, parts->len, worst));
  return g_string_free (text, FALSE);
}

int
fk_cost_heat (double share)
{
  return share > 1 ? FK_N_HEATS - 1 : MIN ((int) (share * (FK_N_HEATS - 1)), FK_N_HEATS - 2);
}

FkColour
fk_heat_colour (int heat)
{
  static const FkColour colours[FK_N_HEATS] = { 0x1a3a9c, 0x1c71d8, 0x1fa8b8, 0x2ec27e,
                                                0x9bd23c, 0xf6d32d, 0xff9020, 0xff1030 };
  return colours[heat];
}
