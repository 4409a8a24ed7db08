/* A layer that was made from a picture follows it, as a three-way merge would: a cell that still shows the
 * old picture takes the new one, and any other was painted since, and stays. */
#include "import/reload/level.h"

#include "model/paint/levels.h"

/* Of a picture, which a layer must still show to be taken for the one that was made from it. */
#define LEAST_AGREEMENT 0.25

typedef struct {
  FkReload *reload;
  FkLevelChange change;
  FkGrid *tiles; /* the new picture, as cells of a layer */
} Merge;

static void
clear_merge (Merge *merge)
{
  g_clear_pointer (&merge->change.looks, fk_look_table_free);
  g_clear_pointer (&merge->change.before, fk_grid_unref);
  g_clear_pointer (&merge->change.after, fk_grid_unref);
  g_clear_pointer (&merge->tiles, fk_grid_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Merge, clear_merge)

static FkLevelChange
compare_pictures (const FkReload *reload)
{
  FkLevelChange change = { fk_look_table_new (reload->document, reload->old, reload->before) };
  change.before = fk_look_table_read_picture (change.looks, reload->old, reload->before);
  change.after = fk_look_table_read_picture (change.looks, reload->sheet, reload->after);
  if (fk_reload_is_resized (reload)) {
    g_autoptr (FkGrid) updated = fk_look_table_update (change.looks, change.before, change.after);
    change.shift = fk_grids_align (updated, change.after);
  }
  return change;
}

/* A prefab's layer follows no picture, however like one it is. */
static GPtrArray *
list_layers_of_levels (FkDocument *document)
{
  GPtrArray *layers = fk_document_list_all (document, FK_KIND_LAYER);
  for (guint i = layers->len; i-- > 0;)
    if (fk_document_find (document, FK_KIND_LEVEL, ((const FkRecord *) layers->pdata[i])->level) == NULL)
      g_ptr_array_remove_index (layers, i);
  return layers;
}

/* Projects of format 1 do not say which layer a picture made. It is the one that shows most of it. */
static void
link_likeliest_layer (const Merge *merge)
{
  FkDocument *document = merge->reload->document;
  g_autoptr (GPtrArray) layers = list_layers_of_levels (document);
  for (guint i = 0; i < layers->len; i++)
    if (((const FkLayer *) layers->pdata[i])->sheet == merge->reload->old->record.id)
      return;

  const FkLayer *best = NULL;
  double most = LEAST_AGREEMENT;
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    g_autoptr (FkGrid) shown =
        layer->sheet == 0 ? fk_look_table_read_layer (merge->change.looks, layer->grid) : NULL;
    const FkGrid *picture = merge->change.before;
    double agreement =
        shown != NULL ? fk_grids_agreement (picture, shown, fk_grids_align (picture, shown)) : 0;
    if (agreement > most) {
      most = agreement;
      best = layer;
    }
  }
  if (best == NULL) {
    fk_notices_add (merge->reload->notices,
                    _ ("No level shows picture \"%s\" any more, so only its tiles follow it."),
                    merge->reload->old->name);
    return;
  }
  FkLayer *linked = fk_record_copy (best);
  linked->sheet = merge->reload->old->record.id;
  fk_document_replace (document, linked);
}

static FkCell
cell_of_look (const FkLookTable *looks, FkCell look)
{
  return fk_cell (fk_look_table_get (looks, look)->tile, fk_cell_flips (look));
}

/* Reads the new picture as the next reload will, now that its tiles are there. A tile that was touched up in
 * the project, and has lost its link, is known only to the old table. */
static FkGrid *
read_as_tiles (const Merge *merge)
{
  const FkReload *reload = merge->reload;
  g_autoptr (FkLookTable) looks = fk_look_table_new (reload->document, reload->sheet, reload->after);
  FkGrid *grid = fk_look_table_read_picture (looks, reload->sheet, reload->after);
  for (int i = 0; i < grid->width * grid->height; i++) {
    FkCell cell = cell_of_look (looks, grid->cells[i]);
    grid->cells[i] = cell != 0 ? cell : cell_of_look (merge->change.looks, merge->change.after->cells[i]);
  }
  return grid;
}

/* One layer's part in the merge. Places are the layer's own, before its level changes size. */
typedef struct {
  const FkLayer *layer;
  const FkGrid *shown;   /* its looks */
  FkPoint before, after; /* where the pictures' top left cells lie */
} Overlay;

/* Beyond the layer's edge nothing was painted. Without the old picture, any other cell may have been. */
static gboolean
was_painted (const Merge *merge, const Overlay *overlay, int x, int y)
{
  if (merge->reload->is_before_a_guess)
    return fk_area_contains ((FkArea){ 0, 0, overlay->shown->width, overlay->shown->height }, x, y);
  FkCell old = fk_grid_cell_or (merge->change.before, x - overlay->before.x, y - overlay->before.y, 0);
  return fk_grid_cell_or (overlay->shown, x, y, old) != old;
}

/* The level grows and shrinks as the picture has, on each side, but never cuts off the designer's work. */
static FkArea
choose_frame (const Merge *merge, const Overlay *overlay)
{
  const FkLevelChange *change = &merge->change;
  const FkLevel *level =
      fk_document_find (merge->reload->document, FK_KIND_LEVEL, overlay->layer->record.level);
  const GPtrArray *layers = fk_document_list (merge->reload->document, FK_KIND_LAYER, level->record.id);
  FkArea wanted = { -change->shift.x, -change->shift.y,
                    MAX (level->width + change->after->width - change->before->width, 1),
                    MAX (level->height + change->after->height - change->before->height, 1) };

  FkArea frame = wanted;
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    for (int y = 0; y < level->height; y++)
      for (int x = 0; x < level->width; x++)
        if (FK_CELL_AT (layer->grid, x, y) != 0 && !fk_area_contains (frame, x, y)
            && (layer != overlay->layer || was_painted (merge, overlay, x, y)))
          frame = fk_area_unite (frame, (FkArea){ x, y, 1, 1 });
  }
  if (frame.width != wanted.width || frame.height != wanted.height)
    fk_notices_add (
        merge->reload->notices,
        _ ("Level \"%s\" stays larger than its picture, to keep the cells that were painted there."),
        level->name);
  return frame;
}

static FkGrid *
merge_cells (const Merge *merge, const Overlay *overlay, FkArea frame)
{
  FkGrid *grid = fk_grid_crop (overlay->layer->grid, frame);
  for (int y = frame.y; y < frame.y + frame.height; y++)
    for (int x = frame.x; x < frame.x + frame.width; x++) {
      FkPoint in_picture = { x - overlay->after.x, y - overlay->after.y };
      FkCell look = fk_grid_cell_or (merge->change.after, in_picture.x, in_picture.y, 0);
      if (!was_painted (merge, overlay, x, y) && fk_grid_cell_or (overlay->shown, x, y, FK_NO_LOOK) != look)
        FK_CELL_AT (grid, x - frame.x, y - frame.y) =
            fk_grid_cell_or (merge->tiles, in_picture.x, in_picture.y, 0);
    }
  return grid;
}

static void
report_doubtful_cells (const Merge *merge, const Overlay *overlay, FkArea frame, const FkGrid *cells)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);
  for (int y = 0; y < cells->height; y++)
    for (int x = 0; x < cells->width; x++)
      if (FK_CELL_AT (cells, x, y)
          != fk_grid_cell_or (merge->tiles, x + frame.x - overlay->after.x, y + frame.y - overlay->after.y,
                              0))
        g_ptr_array_add (places, g_strdup_printf ("(%d,%d)", x, y));
  g_autofree char *list = fk_reload_list_names (places);
  if (places->len > 0)
    fk_notices_add (merge->reload->notices,
                    _ ("The project had no copy of picture \"%s\", so the cells that differ from it count as "
                       "painted, and stay: %s. Import it again to have them all as the picture has."),
                    merge->reload->old->name, list);
}

/* Moves the near edges and then the far ones, so that objects and the start go along. */
static gboolean
frame_level (FkDocument *document, FkId id, FkArea frame, GError **error)
{
  const FkLevel *level = fk_document_find (document, FK_KIND_LEVEL, id);
  return fk_level_resize (document, id, level->width - frame.x, level->height - frame.y,
                          FK_ANCHOR_BOTTOM_RIGHT, error)
         && fk_level_resize (document, id, frame.width, frame.height, FK_ANCHOR_TOP_LEFT, error);
}

static gboolean
merge_layer (const Merge *merge, FkId id, GError **error)
{
  FkDocument *document = merge->reload->document;
  const FkLayer *layer = fk_document_find (document, FK_KIND_LAYER, id);
  g_autoptr (FkGrid) shown = fk_look_table_read_layer (merge->change.looks, layer->grid);
  FkPoint at = fk_grids_align (merge->change.before, shown);
  Overlay overlay = { .layer = layer,
                      .shown = shown,
                      .before = at,
                      .after = { at.x - merge->change.shift.x, at.y - merge->change.shift.y } };

  FkArea frame = choose_frame (merge, &overlay);
  g_autoptr (FkGrid) cells = merge_cells (merge, &overlay, frame);
  if (merge->reload->is_before_a_guess)
    report_doubtful_cells (merge, &overlay, frame, cells);
  gboolean same_frame =
      frame.x == 0 && frame.y == 0 && frame.width == shown->width && frame.height == shown->height;
  if (!same_frame && !frame_level (document, layer->record.level, frame, error))
    return FALSE;
  fk_document_paint (document, id, 0, 0, cells);
  return TRUE;
}

gboolean
fk_reload_level (FkReload *reload, GError **error)
{
  g_auto (Merge) merge = { reload, compare_pictures (reload) };
  link_likeliest_layer (&merge);
  if (!fk_reload_level_tiles (reload, &merge.change, error))
    return FALSE;

  merge.tiles = read_as_tiles (&merge);
  g_autoptr (GPtrArray) layers = list_layers_of_levels (reload->document);
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    if (layer->sheet == reload->old->record.id && !merge_layer (&merge, layer->record.id, error))
      return FALSE;
  }
  return TRUE;
}
