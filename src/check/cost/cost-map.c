#include "check/cost/cost-map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "check/cost/items.h"

enum { MOST_PARTS_NAMED = 6 };

struct FkCostMap {
  FkCostItems *items;
  FkCameras cameras;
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

typedef struct {
  const FkCostMap *map;
  int span;
} Span;

static void
add_item (FkBand *band, const Span *span, const FkCostItem *item, FkArea cameras)
{
  fk_band_add (band, cameras,
               item->load.spans[span->span] / (double) frames_for_span (span->map, span->span));
}

static void
add_items (FkBand *band, gconstpointer data)
{
  const Span *span = data;
  const FkCostItems *items = span->map->items;
  for (guint i = 0; i < items->others->len; i++) {
    const FkCostItem *item = &g_array_index (items->others, FkCostItem, i);
    add_item (band, span, item, item->cameras);
  }

  int end = MIN (band->cameras.y + band->cameras.height + span->map->cameras.window.y - 1, items->size.y);
  for (int y = band->cameras.y; items->animation_at != NULL && y < end; y++)
    for (int x = 0; x < items->size.x; x++)
      if (fk_cost_item_of_cell (items, x, y) != NULL)
        add_item (band, span, fk_cost_item_of_cell (items, x, y),
                  fk_cameras_showing (&span->map->cameras, (FkArea){ x, y, 1, 1 }));
}

FkCostMap *
fk_cost_map_new (FkDocument *document, const FkStacks *stacks, const FkTarget *target, int n_buffers,
                 GCancellable *cancellable)
{
  const FkLevel *level = stacks->level;
  FkCostItems *items = fk_cost_items_new (document, stacks, target, n_buffers, cancellable);
  if (items == NULL)
    return NULL;

  FkCostMap *self = g_atomic_rc_box_new (FkCostMap);
  *self = (FkCostMap){ items, fk_cameras_of (level, target), n_buffers };
  self->lines = fk_cameras_new_figures (&self->cameras);
  for (int span = 0; span < FK_N_SPANS; span++)
    if (frames_for_span (self, span) > 0)
      fk_cameras_sum (&self->cameras, add_items, &(Span){ self, span }, self->lines);
  return self;
}

FkCostMap *
fk_cost_map_ref (FkCostMap *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  FkCostMap *self = data;
  fk_cost_items_free (self->items);
  g_free (self->lines);
}

void
fk_cost_map_unref (FkCostMap *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

FkArea
fk_cost_map_places (const FkCostMap *self)
{
  return fk_cameras_places (&self->cameras);
}

const guint16 *
fk_cost_map_lines (const FkCostMap *self)
{
  return self->lines;
}

int
fk_cost_map_frame_lines (const FkCostMap *self)
{
  return self->items->frame_lines;
}

FkArea
fk_cost_map_view (const FkCostMap *self, FkPoint cell)
{
  FkPoint camera = fk_cameras_at_place (&self->cameras, cell);
  FkPoint spare = { self->items->size.x * FK_TILE_SIZE - self->cameras.view.width,
                    self->items->size.y * FK_TILE_SIZE - self->cameras.view.height };
  return (FkArea){ camera.x * FK_TILE_SIZE + CLAMP (spare.x, 0, FK_TILE_SIZE / 2),
                   camera.y * FK_TILE_SIZE + CLAMP (spare.y, 0, FK_TILE_SIZE / 2), self->cameras.view.width,
                   self->cameras.view.height };
}

double
fk_cost_map_share (const FkCostMap *self, FkPoint cell)
{
  FkPoint camera = fk_cameras_at_place (&self->cameras, cell);
  return self->lines[fk_cameras_index (&self->cameras, camera)] / (double) self->items->frame_lines;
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
  FkArea window = { camera.x, camera.y, self->cameras.window.x, self->cameras.window.y };
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (FkCostItem));
  for (guint i = 0; i < items->others->len; i++)
    if (fk_area_intersect (g_array_index (items->others, FkCostItem, i).cameras,
                           (FkArea){ camera.x, camera.y, 1, 1 })
            .width
        > 0)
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
  g_autoptr (GArray) parts = parts_seen_by (self, fk_cameras_at_place (&self->cameras, cell));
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
