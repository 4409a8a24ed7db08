#include "model/paint/mapping.h"

#include "model/paint/snap.h"

static gboolean
holds_pixel (const FkRegion *region, int x, int y)
{
  return region == NULL || fk_region_contains (region, fk_cell_of_pixel (x), fk_cell_of_pixel (y));
}

/* The middle of an even box is between pixels. Asking for both keeps the answer the same in a mirror. */
static gboolean
holds_middle (const FkRegion *region, FkArea box)
{
  return holds_pixel (region, box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2)
         && holds_pixel (region, box.x + box.width / 2, box.y + box.height / 2);
}

static gboolean
is_area (const FkResolved *object)
{
  return object->sprite == NULL && (object->placement->width > 0 || object->placement->height > 0);
}

gboolean
fk_region_holds_object (const FkRegion *region, const FkResolved *object)
{
  if (!holds_middle (region, object->box))
    return FALSE;
  if (region == NULL || !is_area (object))
    return TRUE;
  FkArea inside = fk_area_intersect (object->box, fk_pixels_of_cells (region->bounds));
  return inside.width == object->box.width && inside.height == object->box.height;
}

static FkArea
box_on_feet (FkPoint feet)
{
  return (FkArea){ feet.x - FK_STAND_IN_WIDTH / 2, feet.y - FK_STAND_IN_HEIGHT, FK_STAND_IN_WIDTH,
                   FK_STAND_IN_HEIGHT };
}

gboolean
fk_region_holds_start (const FkRegion *region, const FkLevel *level)
{
  return holds_middle (region, box_on_feet ((FkPoint){ level->start_x, level->start_y }));
}

/* What lay in a removed part ends up at the cut. */
static int
past_cut (int position, int cut, int gap)
{
  return position < cut ? position : MAX (cut, position + gap);
}

/* The new top left of a box that keeps its size. Its middle is counted in half pixels. */
static FkPoint
map_box (const FkMapping *mapping, FkArea box)
{
  FkArea frame = mapping->frame;
  FkPoint middle = { 2 * (box.x - frame.x) + box.width, 2 * (box.y - frame.y) + box.height };
  if (mapping->flips & FK_FLIP_DIAGONAL) {
    middle = (FkPoint){ middle.y, middle.x };
    frame = (FkArea){ frame.x, frame.y, frame.height, frame.width };
  }
  if (mapping->flips & FK_FLIP_X)
    middle.x = 2 * frame.width - middle.x;
  if (mapping->flips & FK_FLIP_Y)
    middle.y = 2 * frame.height - middle.y;

  FkPoint centre = { box.x + box.width / 2, box.y + box.height / 2 };
  FkPoint by = { mapping->by.x + past_cut (centre.x, mapping->cut.x, mapping->gap.x) - centre.x,
                 mapping->by.y + past_cut (centre.y, mapping->cut.y, mapping->gap.y) - centre.y };
  return (FkPoint){ fk_clamp_coordinate (frame.x + (middle.x - box.width) / 2 + by.x),
                    fk_clamp_coordinate (frame.y + (middle.y - box.height) / 2 + by.y) };
}

FkPoint
fk_mapping_map_point (const FkMapping *mapping, FkPoint point)
{
  return map_box (mapping, (FkArea){ fk_clamp_coordinate (point.x), fk_clamp_coordinate (point.y), 1, 1 });
}

FkPoint
fk_mapping_map_feet (const FkMapping *mapping, FkPoint feet)
{
  FkPoint corner = map_box (mapping, box_on_feet (feet));
  return (FkPoint){ fk_clamp_coordinate (corner.x + FK_STAND_IN_WIDTH / 2),
                    fk_clamp_coordinate (corner.y + FK_STAND_IN_HEIGHT) };
}

/* Each end follows its own side of the cut. */
static void
stretch (int *start, int *length, int cut, int gap)
{
  int end = *start + *length;
  *start = fk_clamp_coordinate (past_cut (*start, cut, gap));
  *length = CLAMP ((end > cut ? past_cut (end, cut, gap) : end) - *start, 1, FK_MAX_COORDINATE);
}

static void
map_area (const FkMapping *mapping, FkPlacement *area, FkArea box)
{
  if (mapping->gap.x != 0 && area->width > 0) {
    area->x = box.x;
    stretch (&area->x, &area->width, mapping->cut.x, mapping->gap.x);
  }
  if (mapping->gap.y != 0 && area->height > 0) {
    area->y = box.y;
    stretch (&area->y, &area->height, mapping->cut.y, mapping->gap.y);
  }
  if (mapping->flips & FK_FLIP_DIAGONAL) {
    int width = area->width;
    area->width = area->height;
    area->height = width;
    area->x = fk_clamp_coordinate (area->x + (box.width - box.height) / 2);
    area->y = fk_clamp_coordinate (area->y + (box.height - box.width) / 2);
  }
}

static FkPoint
flip_offset (FkFlips flips, FkPoint offset)
{
  if (flips & FK_FLIP_DIAGONAL)
    offset = (FkPoint){ offset.y, offset.x };
  return (FkPoint){ flips & FK_FLIP_X ? -offset.x : offset.x, flips & FK_FLIP_Y ? -offset.y : offset.y };
}

/* What an object spawns beside itself changes sides with it. */
static void
flip_spawns (FkFlips flips, FkPlacement *copy)
{
  for (guint i = 0; i < copy->rules->len; i++) {
    GArray *actions = g_array_index (copy->rules, FkRule, i).actions;
    for (guint k = 0; k < actions->len; k++) {
      FkAction *action = fk_list_item (actions, k);
      if (action->verb != FK_DO_SPAWN || action->object != 0)
        continue;
      FkPoint offset = flip_offset (flips, (FkPoint){ action->x, action->y });
      action->x = offset.x;
      action->y = offset.y;
    }
  }
}

static void
map_body (const FkMapping *mapping, const FkResolved *object, FkPlacement *copy)
{
  FkArea box = object->box;
  FkPoint corner = map_box (mapping, box);
  for (guint i = 0; i < copy->path->len; i++) {
    FkPoint *offset = fk_list_item (copy->path, i);
    FkPoint to = map_box (mapping, (FkArea){ box.x + offset->x, box.y + offset->y, box.width, box.height });
    *offset = (FkPoint){ fk_clamp_coordinate (to.x - corner.x), fk_clamp_coordinate (to.y - corner.y) };
  }
  copy->x = corner.x;
  copy->y = corner.y;
  flip_spawns (mapping->flips, copy);
  if (is_area (object))
    map_area (mapping, copy, box);
  else if ((mapping->flips & (FK_FLIP_X | FK_FLIP_DIAGONAL)) == FK_FLIP_X)
    copy->mirrored = !copy->mirrored;
}

gboolean
fk_point_iter_next (FkPointIter *iter)
{
  while (iter->next < iter->type->parameters->len) {
    const FkParameter *parameter = fk_list_item (iter->type->parameters, iter->next++);
    if (parameter->kind != FK_PARAMETER_POINT)
      continue;
    iter->name = parameter->name;
    iter->at = fk_resolved_value (&(FkResolved){ .placement = iter->placement }, parameter);
    iter->is_own = fk_placement_find_setting (iter->placement, parameter->name) != NULL;
    return TRUE;
  }
  return FALSE;
}

void
fk_point_iter_set (const FkPointIter *iter, FkPlacement *copy, FkPoint at)
{
  FkSetting *setting = (FkSetting *) fk_placement_find_setting (copy, iter->name);
  if (setting == NULL) {
    setting = fk_list_append (copy->settings, &fk_setting_schema);
    fk_set_text (&setting->name, iter->name);
  }
  setting->value = at.x;
  setting->value_y = at.y;
}

void
fk_mapping_map_placement (const FkMapping *mapping, FkDocument *document, FkPlacement *placement)
{
  FkResolved object = fk_resolve_placement (document, placement);
  map_body (mapping, &object, placement);
  for (FkPointIter point = { object.type, placement }; fk_point_iter_next (&point);)
    if (point.is_own)
      fk_point_iter_set (&point, placement, fk_mapping_map_point (mapping, point.at));
}

static gboolean
is_same_point (FkPoint a, FkPoint b)
{
  return a.x == b.x && a.y == b.y;
}

/* Most of a large level's objects stay, and are not copied to find that out. */
static gboolean
may_move (const FkMapping *mapping, const FkResolved *object)
{
  if (mapping->gap.x == 0 && mapping->gap.y == 0)
    return fk_region_holds_object (mapping->region, object);
  return object->placement->path->len > 0
         || (mapping->gap.x != 0 && object->box.x + object->box.width > mapping->cut.x)
         || (mapping->gap.y != 0 && object->box.y + object->box.height > mapping->cut.y);
}

static void
apply_to_placement (const FkMapping *mapping, FkDocument *document, const FkPlacement *placement)
{
  FkResolved object = fk_resolve_placement (document, placement);
  FkPlacement *copy = NULL;
  if (may_move (mapping, &object)) {
    copy = fk_record_copy (placement);
    map_body (mapping, &object, copy);
  }
  for (FkPointIter point = { object.type, placement }; fk_point_iter_next (&point);) {
    FkPoint to = fk_mapping_map_point (mapping, point.at);
    if (is_same_point (to, point.at)
        || !holds_pixel (mapping->region, fk_clamp_coordinate (point.at.x), fk_clamp_coordinate (point.at.y)))
      continue;
    if (copy == NULL)
      copy = fk_record_copy (placement);
    fk_point_iter_set (&point, copy, to);
  }
  if (copy != NULL)
    fk_document_replace (document, copy);
}

static void
apply_to_dismissal (const FkMapping *mapping, FkDocument *document, const FkDismissal *dismissal)
{
  /* A problem of the whole level is at 0,0, whatever its size. */
  FkPoint pixel = { dismissal->x * FK_TILE_SIZE, dismissal->y * FK_TILE_SIZE };
  if (is_same_point (pixel, (FkPoint){ 0 }) || !holds_pixel (mapping->region, pixel.x, pixel.y))
    return;
  FkPoint to = fk_mapping_map_point (mapping, pixel);
  FkDismissal *copy = fk_record_copy (dismissal);
  copy->x = fk_cell_of_pixel (to.x);
  copy->y = fk_cell_of_pixel (to.y);
  fk_document_replace (document, copy);
}

void
fk_mapping_apply (const FkMapping *mapping, FkDocument *document, FkLevel *level)
{
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  for (guint i = 0; i < placements->len; i++)
    apply_to_placement (mapping, document, placements->pdata[i]);
  const GPtrArray *dismissals = fk_document_list (document, FK_KIND_DISMISSAL, level->record.id);
  for (guint i = 0; i < dismissals->len; i++)
    apply_to_dismissal (mapping, document, dismissals->pdata[i]);

  if (fk_region_holds_start (mapping->region, level)) {
    FkPoint start = fk_mapping_map_feet (mapping, (FkPoint){ level->start_x, level->start_y });
    level->start_x = start.x;
    level->start_y = start.y;
  }
}

void
fk_mapping_map_stops (const FkMapping *mapping, FkGradient *gradient, int first, int last, int height)
{
  for (guint stop = 0; stop < gradient->lines->len; stop++) {
    int *line = &g_array_index (gradient->lines, int, stop);
    if (first <= *line && *line <= last) {
      int to = fk_mapping_map_point (mapping, (FkPoint){ 0, *line }).y;
      *line = CLAMP (to, 0, height * FK_TILE_SIZE - 1);
    }
  }
}
