#include "model/paint/splice.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/report.h"
#include "model/paint/layers.h"
#include "model/paint/mapping.h"
#include "model/paint/placements.h"
#include "model/paint/scope.h"
#include "model/paint/stamp.h"

/* A line is a column or a row. A source is the old line that a new one copies. */
enum { NO_SOURCE = -1 };
enum { BACKDROP_SHARE = 3 }; /* a backdrop fills at least one in so many of a line's cells */

/* What becomes of the lines of one axis. */
typedef struct {
  int length;    /* afterwards */
  int at, count; /* lines inserted before `at`, or removed from it on; the far end is then cut or padded */
  gboolean repeats;
} Splice;

static int
length_of (const FkGrid *grid, FkAxis axis)
{
  return axis == FK_COLUMNS ? grid->width : grid->height;
}

static FkGrid *
copy_line (const FkGrid *grid, FkAxis axis, int line)
{
  return fk_grid_crop (grid, axis == FK_COLUMNS ? (FkArea){ line, 0, 1, grid->height }
                                                : (FkArea){ 0, line, grid->width, 1 });
}

static int
count_differences (const FkGrid *line, const FkGrid *other)
{
  int count = 0;
  for (int i = 0; i < line->width * line->height; i++)
    count += line->cells[i] != other->cells[i];
  return count;
}

/* The lines that fill an insertion, over and over. It has no length if that stays empty. */
typedef struct {
  int first, length;
} Run;

/* Ground goes on level, as the line before the cut. So does a strip that crosses it, but a tree or a hut is
 * not drawn out. A backdrop goes on by the run beside the cut that fits a whole number of times, with the
 * faintest seams. */
static Run
find_run (FkDocument *document, const Splice *splice, const FkGrid *grid, FkAxis axis)
{
  Run best = { MAX (splice->at - 1, 0), 1 };
  g_autoptr (FkGrid) before = copy_line (grid, axis, best.first);
  g_autoptr (FkGrid) after = copy_line (grid, axis, splice->at);
  if (splice->at == length_of (grid, axis) || fk_stamp_is_empty (before)
      || fk_stamp_first_blocking_tile (document, before) != NULL)
    return best;

  g_autoptr (FkGrid) empty = fk_grid_new (after->width, after->height);
  int n_cells = count_differences (after, empty);
  if (n_cells * BACKDROP_SHARE < after->width * after->height)
    return count_differences (before, after) == 0 ? best : (Run){ 0 };

  int least = G_MAXINT;
  for (int length = 1; length <= splice->count; length++)
    for (int way = -1; way <= 1 && splice->count % length == 0; way += 2) {
      g_autoptr (FkGrid) far_end = copy_line (grid, axis, splice->at + way * length);
      int seam = count_differences (far_end, after);
      if (2 * seam < n_cells && seam * (splice->count / length) < least) {
        least = seam * (splice->count / length);
        best = (Run){ splice->at + MIN (way * length, 0), length };
      }
    }
  return best;
}

static void
find_sources (const Splice *splice, Run run, int old_length, int *sources)
{
  for (int line = 0; line < splice->length; line++) {
    int source = line < splice->at ? line : line - splice->count;
    if (line >= splice->at && line < splice->at + splice->count)
      source = run.length > 0 ? run.first + (line - splice->at) % run.length : NO_SOURCE;
    sources[line] = source < old_length ? source : NO_SOURCE;
  }
}

/* A hash for each line, which is 0 if it is empty. */
static guint64 *
hash_lines (const FkGrid *grid, FkAxis axis)
{
  guint64 *hashes = g_new0 (guint64, length_of (grid, axis));
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++) {
      guint64 *hash = &hashes[axis == FK_COLUMNS ? x : y];
      *hash = *hash * 0x100000001b3U + FK_CELL_AT (grid, x, y);
    }
  return hashes;
}

/* The shortest run of lines that the picture repeats, or 0. */
static int
find_period (const guint64 *hashes, int length)
{
  for (int period = 1; period <= length / 2; period++)
    if (memcmp (hashes, hashes + period, (gsize) (length - period) * sizeof *hashes) == 0)
      return period;
  return 0;
}

/* How many of a parallax layer's lines ever come into view. */
static int
lines_seen (int length, FkAxis axis, int ratio)
{
  int view = (axis == FK_COLUMNS ? 320 : 256) / FK_TILE_SIZE;
  return length <= view ? length : view + ((length - view) * ratio + 99) / 100;
}

/* A cut would leave a seam in the distance. The picture moves only with the map's near edge, by its ratio, so
 * that the view stays as it was. One that filled the view goes on: by its repeat, or else columns start again
 * and the outermost row is drawn out. */
static void
find_parallax_sources (const Splice *splice, const FkGrid *grid, FkAxis axis, int ratio, int *sources)
{
  int old_length = length_of (grid, axis);
  g_autofree guint64 *hashes = hash_lines (grid, axis);
  int painted = old_length;
  while (painted > 0 && hashes[painted - 1] == 0)
    painted--;

  gboolean goes_on = painted >= lines_seen (old_length, axis, ratio);
  int shift = splice->at == 0 ? splice->count * ratio / 100 : 0;
  int end = painted == old_length ? splice->length : lines_seen (splice->length, axis, ratio);
  int period = find_period (hashes, painted);
  if (period == 0 && axis == FK_COLUMNS)
    period = painted;

  for (int line = 0; line < splice->length; line++) {
    int source = line - shift;
    if (source >= 0 && source < painted)
      sources[line] = source;
    else if (!goes_on || line >= end)
      sources[line] = NO_SOURCE;
    else
      sources[line] = period > 0 ? (source % period + period) % period : CLAMP (source, 0, painted - 1);
  }
}

static int *
sources_for (FkDocument *document, const Splice *splice, const FkGrid *grid, FkAxis axis, int ratio)
{
  int *sources = g_new (int, splice->length);
  if (ratio == 100 || (splice->count == 0 && splice->length == length_of (grid, axis)))
    find_sources (splice, splice->repeats ? find_run (document, splice, grid, axis) : (Run){ 0 },
                  length_of (grid, axis), sources);
  else
    find_parallax_sources (splice, grid, axis, ratio, sources);
  return sources;
}

static void
splice_layer (FkDocument *document, const FkLayer *layer, const Splice *columns, const Splice *rows)
{
  FkPoint ratios = fk_layer_ratios (document, layer);
  g_autofree int *from_x = sources_for (document, columns, layer->grid, FK_COLUMNS, ratios.x);
  g_autofree int *from_y = sources_for (document, rows, layer->grid, FK_ROWS, ratios.y);

  FkGrid *grid = fk_grid_new (columns->length, rows->length);
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; from_y[y] != NO_SOURCE && x < grid->width; x++)
      if (from_x[x] != NO_SOURCE)
        FK_CELL_AT (grid, x, y) = FK_CELL_AT (layer->grid, from_x[x], from_y[y]);

  FkLayer *spliced = fk_record_copy (layer);
  fk_grid_unref (spliced->grid);
  spliced->grid = grid;
  fk_document_replace (document, spliced);
}

gboolean
fk_level_check_size (int width, int height, GError **error)
{
  if (MIN (width, height) < 1 || MAX (width, height) > FK_MAX_LEVEL_SIZE)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("A level cannot be %d by %d cells. Choose a width and a height from 1 to %d."), width,
                    height, FK_MAX_LEVEL_SIZE);
  return TRUE;
}

static gboolean
splice_level (FkDocument *document, const FkLevel *old, const char *label, const Splice *columns,
              const Splice *rows, const FkMapping *mapping, GError **error)
{
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, old->record.id);
  if (!fk_level_check_size (columns->length, rows->length, error)
      || !fk_layers_check_room (
          document, (int) layers->len * (columns->length * rows->length - old->width * old->height), error))
    return FALSE;

  FkLevel *level = fk_record_copy (old);
  level->width = columns->length;
  level->height = rows->length;
  for (guint i = 0; i < level->gradients->len; i++)
    if (g_array_index (level->gradients, FkGradient, i).on_map)
      fk_mapping_map_stops (mapping, fk_list_item (level->gradients, i), 0, G_MAXINT, level->height);

  fk_document_begin (document, label);
  fk_mapping_apply (mapping, document, level);
  fk_document_replace (document, level);
  for (guint i = 0; i < layers->len; i++)
    splice_layer (document, layers->pdata[i], columns, rows);
  fk_document_commit (document);
  return TRUE;
}

gboolean
fk_level_reframe (FkDocument *document, FkId level, FkArea area, GError **error)
{
  Splice columns = { .length = area.width, .count = -area.x };
  Splice rows = { .length = area.height, .count = -area.y };
  FkMapping mapping = { .by = { -area.x * FK_TILE_SIZE, -area.y * FK_TILE_SIZE } };
  return splice_level (document, fk_document_find (document, FK_KIND_LEVEL, level), _ ("Resize Level"),
                       &columns, &rows, &mapping, error);
}

/* `splice` has no length yet. */
static gboolean
splice_axis (FkDocument *document, FkId id, const char *label, FkAxis axis, Splice splice, GError **error)
{
  const FkLevel *level = fk_document_find (document, FK_KIND_LEVEL, id);
  Splice columns = axis == FK_COLUMNS ? splice : (Splice){ 0 };
  Splice rows = axis == FK_ROWS ? splice : (Splice){ 0 };
  columns.length = level->width + columns.count;
  rows.length = level->height + rows.count;
  FkMapping mapping = { .cut = { columns.at * FK_TILE_SIZE, rows.at * FK_TILE_SIZE },
                        .gap = { columns.count * FK_TILE_SIZE, rows.count * FK_TILE_SIZE } };
  return splice_level (document, level, label, &columns, &rows, &mapping, error);
}

gboolean
fk_level_insert (FkDocument *document, FkId id, FkAxis axis, int at, int count, FkInsertFill fill,
                 GError **error)
{
  const FkLevel *level = fk_document_find (document, FK_KIND_LEVEL, id);
  Splice splice = { .at = CLAMP (at, 0, axis == FK_COLUMNS ? level->width : level->height),
                    .count = CLAMP (count, 0, FK_MAX_COORDINATE),
                    .repeats = fill == FK_INSERT_REPEAT };
  const char *label = axis == FK_COLUMNS ? ngettext ("Insert Column", "Insert Columns", splice.count)
                                         : ngettext ("Insert Row", "Insert Rows", splice.count);
  return splice_axis (document, id, label, axis, splice, error);
}

static void
remove_contents (FkDocument *document, FkId level, FkArea cells)
{
  g_autoptr (FkRegion) region = fk_region_new_rectangle (cells);
  g_autoptr (GArray) objects = fk_scope_objects (
      &(FkScope){ .document = document, .level = level, .region = region, .objects = TRUE });
  fk_placements_delete (document, objects);

  const GPtrArray *dismissals = fk_document_list (document, FK_KIND_DISMISSAL, level);
  for (guint i = dismissals->len; i-- > 0;) {
    const FkDismissal *dismissal = dismissals->pdata[i];
    if (!dismissal->everywhere && (dismissal->x != 0 || dismissal->y != 0)
        && fk_area_contains (cells, dismissal->x, dismissal->y))
      fk_document_remove (document, dismissal);
  }
}

gboolean
fk_level_remove (FkDocument *document, FkId id, FkAxis axis, int at, int count, GError **error)
{
  const FkLevel *level = fk_document_find (document, FK_KIND_LEVEL, id);
  FkArea whole = { 0, 0, level->width, level->height };
  FkArea cells = fk_area_intersect (whole, axis == FK_COLUMNS ? (FkArea){ at, 0, count, whole.height }
                                                              : (FkArea){ 0, at, whole.width, count });
  if (cells.width <= 0)
    return TRUE;
  if (cells.width == whole.width && cells.height == whole.height)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("That would delete the whole of level \"%s\". Select less of it."), level->name);

  Splice splice = axis == FK_COLUMNS ? (Splice){ .at = cells.x, .count = -cells.width }
                                     : (Splice){ .at = cells.y, .count = -cells.height };
  const char *label = axis == FK_COLUMNS ? ngettext ("Delete Column", "Delete Columns", cells.width)
                                         : ngettext ("Delete Row", "Delete Rows", cells.height);
  fk_document_begin (document, label);
  remove_contents (document, id, cells);
  gboolean spliced = splice_axis (document, id, label, axis, splice, error);
  fk_document_commit (document);
  return spliced;
}
