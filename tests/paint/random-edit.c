#include "paint/random-edit.h"

#include "model/art/edit.h"
#include "model/effects.h"
#include "model/paint/areas.h"
#include "model/paint/gradients.h"
#include "model/paint/ground.h"
#include "model/paint/layers.h"
#include "model/paint/levels.h"
#include "model/paint/links.h"
#include "model/paint/panels.h"
#include "model/paint/paths.h"
#include "model/paint/placements.h"
#include "model/paint/prefabs.h"
#include "model/paint/splice.h"
#include "model/paint/stamp.h"
#include "model/paint/terrain.h"
#include "model/paint/tools.h"
#include "model/rules/counters.h"
#include "model/rules/edits.h"
#include "model/rules/ready-made.h"

enum { LARGEST_LEVEL = 24, OVERSHOOT = 3 };

typedef struct {
  FkDocument *document;
  GRand *random;
  FkId level;
  FkPaintContext context;
  FkBrush brush;
  GArray *objects; /* a few of the level's */
} Chance;

static int
below (const Chance *chance, int n)
{
  return g_rand_int_range (chance->random, 0, n);
}

/* 0 if there is none. */
static FkId
any (const Chance *chance, FkKind kind, FkId level)
{
  const GPtrArray *records = fk_document_list (chance->document, kind, level);
  return records->len > 0 ? ((const FkRecord *) records->pdata[below (chance, (int) records->len)])->id : 0;
}

static FkPoint
any_place (const Chance *chance, int scale)
{
  FkArea area = fk_paint_context_area (&chance->context);
  int x = below (chance, (area.width + 2 * OVERSHOOT) * scale);
  int y = below (chance, (area.height + 2 * OVERSHOOT) * scale);
  return (FkPoint){ x - OVERSHOOT * scale, y - OVERSHOOT * scale };
}

static FkPoint
any_shift (const Chance *chance)
{
  int x = below (chance, 11);
  return (FkPoint){ x - 5, below (chance, 11) - 5 };
}

static FkRegion *
any_region (const Chance *chance)
{
  FkPoint from = any_place (chance, 1);
  FkPoint to = any_place (chance, 1);
  switch (below (chance, 5)) {
  case 0:
    return fk_region_new_rectangle (fk_area_between (from, to));
  case 1:
    return fk_region_new_ellipse (fk_area_between (from, to));
  case 2:
    return fk_region_new_line (from, to);
  case 3:
    return fk_region_new_joined (fk_paint_context_grid (&chance->context), from, NULL);
  default:
    return fk_region_new_same (fk_paint_context_grid (&chance->context), from);
  }
}

static FkGrid *
any_stamp (const Chance *chance)
{
  g_autoptr (FkRegion) region = any_region (chance);
  g_autoptr (FkGrid) stamp = fk_stamp_capture (fk_paint_context_grid (&chance->context), region);
  if (fk_stamp_is_empty (stamp) || below (chance, 2)) {
    g_clear_pointer (&stamp, fk_grid_unref);
    stamp = fk_stamp_new_single (any (chance, FK_KIND_TILE, 0));
  }
  return fk_stamp_flip (stamp, (FkFlips) below (chance, 8));
}

static FkPatch *
any_terrain_patch (const Chance *chance, FkPoint from, FkPoint to)
{
  FkTerrainBrush brush = { .set = any (chance, FK_KIND_TERRAIN, 0), .seed = chance->brush.seed };
  brush.terrain = below (chance, 3);
  brush.whole_cells = below (chance, 2);
  return fk_tool_terrain (&chance->context, &brush, from, to);
}

static FkPatch *
any_patch (const Chance *chance)
{
  const FkPaintContext *context = &chance->context;
  int tool = below (chance, 8);
  FkPoint from = any_place (chance, tool < 2 ? FK_TILE_SIZE : 1);
  FkPoint to = any_place (chance, tool < 2 ? FK_TILE_SIZE : 1);
  g_autoptr (FkRegion) shape = any_region (chance);
  g_autoptr (FkGroundKit) kit = tool == 0 ? fk_ground_kit_new (context, chance->brush.stamp) : NULL;
  switch (tool) {
  case 0:
    return fk_tool_ground (context, kit, from, to, NULL);
  case 1:
    return any_terrain_patch (chance, from, to);
  case 2:
    return fk_tool_stroke (context, &chance->brush, from, to);
  case 3:
    return fk_tool_line (context, &chance->brush, from, to);
  case 4:
    return fk_patch_new_from_grid (context, chance->brush.stamp, from);
  case 5:
    return fk_tool_fill (context, &chance->brush, shape);
  case 6:
    return fk_tool_flood (context, &chance->brush, from);
  default:
    return fk_tool_erase (context, shape);
  }
}

/* Several patches in one gesture, as a drag makes them; now and then Escape ends it. */
static void
paint (const Chance *chance)
{
  fk_document_begin (chance->document, "Paint");
  for (int n = below (chance, 3); n >= 0; n--) {
    g_autoptr (FkPatch) patch = any_patch (chance);
    if (patch != NULL)
      fk_patch_apply (patch, &chance->context, "", NULL);
  }
  if (below (chance, 10) == 0)
    fk_document_abandon (chance->document);
  else
    fk_document_commit (chance->document);
}

static void
edit_level (const Chance *chance)
{
  FkDocument *document = chance->document;
  int width = below (chance, LARGEST_LEVEL);
  int height = below (chance, LARGEST_LEVEL);
  FkPoint feet = any_place (chance, FK_TILE_SIZE);
  g_autofree char *name = g_strdup_printf ("Level %d", width);
  switch (below (chance, 9)) {
  case 0:
    fk_level_add (document, name, width, height, NULL);
    break;
  case 1:
    fk_level_copy (document, chance->level, NULL);
    break;
  case 2:
    fk_level_rename (document, chance->level, name, NULL);
    break;
  case 3:
    fk_level_reorder (document, chance->level, (guint) below (chance, 4));
    break;
  case 4:
    fk_level_set_start (document, chance->level, feet, (FkSnap) below (chance, 3));
    break;
  case 5:
    fk_level_resize (document, chance->level, width, height, (FkAnchor) below (chance, FK_N_ANCHORS), NULL);
    break;
  case 6:
    fk_level_add_ring (document, chance->context.layer, any (chance, FK_KIND_TILE, 0), NULL);
    break;
  default:
    fk_level_delete (document, chance->level, NULL);
  }
}

static void
edit_layer (const Chance *chance)
{
  FkDocument *document = chance->document;
  FkId id = chance->context.layer;
  FkLayer *layer = NULL;
  switch (below (chance, 5)) {
  case 0:
    fk_layer_add (document, chance->level, id, NULL, NULL);
    break;
  case 1:
    fk_layer_copy (document, id, NULL);
    break;
  case 2:
    fk_layer_reorder (document, id, (guint) below (chance, 4));
    break;
  case 3:
    fk_layer_delete (document, id, NULL);
    break;
  default:
    layer = fk_edit_copy (document, FK_KIND_LAYER, id);
    layer->role = below (chance, FK_LAYER_PARALLAX + 1);
    layer->ratio_x = below (chance, 101);
    layer->hidden = below (chance, 3) == 0;
    layer->locked = below (chance, 3) == 0;
    fk_edit_replace (document, "Layer", layer);
  }
}

static void
edit_path (const Chance *chance)
{
  FkId placement = any (chance, FK_KIND_PLACEMENT, chance->level);
  guint index = (guint) below (chance, 2);
  int edit = placement != 0 ? below (chance, 4) : -1;
  if (edit == 0)
    fk_path_remove (chance->document, placement, index);
  else if (edit == 1)
    fk_path_move (chance->document, placement, index, any_place (chance, FK_TILE_SIZE));
  else if (edit > 1)
    fk_path_insert (chance->document, placement, index, any_place (chance, FK_TILE_SIZE));
}

static void
edit_area_or_link (const Chance *chance)
{
  FkDocument *document = chance->document;
  FkId type = any (chance, FK_KIND_OBJECT_TYPE, 0);
  FkId from = any (chance, FK_KIND_PLACEMENT, chance->level);
  FkId to = any (chance, FK_KIND_PLACEMENT, chance->level);
  FkPoint place = any_place (chance, FK_TILE_SIZE);
  FkSnap snap = (FkSnap) below (chance, 3);
  int edit = from != 0 ? below (chance, 4) : -1;
  if (edit == 0)
    fk_area_object_add (document, chance->level, type, fk_area_object_box ((FkPoint){ 9, 9 }, place, snap),
                        NULL);
  else if (edit == 1)
    fk_area_object_resize (document, from, (FkPoint){ 1, -1 }, place, snap);
  else if (edit == 2)
    fk_link_objects (document, from, to);
  else if (edit == 3)
    fk_link_set (document, from, "link", 0);
}

static void
edit_objects (const Chance *chance)
{
  FkDocument *document = chance->document;
  FkId type = any (chance, FK_KIND_OBJECT_TYPE, 0);
  FkSnap snap = (FkSnap) below (chance, 3);
  FkPoint by = any_shift (chance);
  g_autoptr (GPtrArray) clipboard = fk_placements_copy (document, chance->objects);
  GArray *added = NULL;
  switch (below (chance, 6)) {
  case 0:
    fk_placements_move (document, chance->objects, by, snap);
    break;
  case 1:
    fk_placements_delete (document, chance->objects);
    break;
  case 2:
    added = fk_placements_duplicate (document, chance->objects, by, NULL);
    break;
  case 3:
    added = fk_placements_paste (document, any (chance, FK_KIND_LEVEL, 0), clipboard, by, NULL);
    break;
  default:
    if (type != 0)
      fk_placement_add (document, chance->level, type, any_place (chance, FK_TILE_SIZE), snap, NULL);
  }
  g_clear_pointer (&added, g_array_unref);
}

static void
edit_gradient (const Chance *chance)
{
  FkDocument *document = chance->document;
  const GArray *gradients =
      ((const FkLevel *) fk_document_find (document, FK_KIND_LEVEL, chance->level))->gradients;
  if (gradients->len == 0 || below (chance, 8) == 0) {
    fk_gradient_add (document, chance->level, NULL);
    return;
  }

  FkStop at = { chance->level, (guint) below (chance, (int) gradients->len) };
  at.stop = (guint) below (chance, (int) fk_gradient_n_stops (fk_list_item (gradients, at.gradient)));
  int line = any_place (chance, FK_TILE_SIZE).y;
  switch (below (chance, 8)) {
  case 0:
    fk_gradient_remove (document, at);
    break;
  case 1:
    fk_gradient_set_entry (document, at, below (chance, 16), NULL);
    break;
  case 2:
    fk_gradient_fix_to_map (document, at, below (chance, 2));
    break;
  case 3:
    fk_stop_add (document, at, line);
    break;
  case 4:
    fk_stop_add_beside (document, at);
    break;
  case 5:
    fk_stop_move (document, at, line);
    break;
  case 6:
    fk_stop_set_colour (document, at, (FkColour) below (chance, 1 << 24));
    break;
  default:
    fk_stop_remove (document, &at, NULL);
  }
}

static void
set_panel (const Chance *chance)
{
  g_autoptr (FkPicture) picture = fk_picture_new (FK_TILE_SIZE, 1 + below (chance, FK_MAX_PANEL_HEIGHT));
  g_autoptr (GArray) colours = g_array_new (FALSE, FALSE, sizeof (FkColour));
  g_array_append_val (colours, (FkColour){ (FkColour) below (chance, 1 << 24) });
  FK_PIXEL_AT (picture, below (chance, FK_TILE_SIZE), 0) = 0;
  fk_level_set_panel (chance->document, chance->level, picture, colours);
}

static void
edit_effect (const Chance *chance)
{
  FkLevel *level = NULL;
  switch (below (chance, 6)) {
  case 0:
  case 1:
    set_panel (chance);
    break;
  case 2:
    fk_level_set_panel (chance->document, chance->level, NULL, NULL);
    break;
  case 3:
    fk_level_share_panel (chance->document, chance->level);
    break;
  case 4:
    fk_level_place_score (chance->document, chance->level, any_place (chance, FK_TILE_SIZE));
    break;
  default:
    level = fk_edit_copy (chance->document, FK_KIND_LEVEL, chance->level);
    level->water_depth = below (chance, 100);
    level->water_tint = (FkColour) below (chance, 1 << 24);
    level->stars = below (chance, FK_MAX_STARS);
    level->half_brite = below (chance, 2);
    level->panel_above = below (chance, 2);
    fk_edit_replace (chance->document, "Effects", level);
  }
}

/* `layers` receives some of the level's, if the scope names them. */
static FkScope
any_scope (const Chance *chance, const FkRegion *region, GArray *layers)
{
  for (int n = below (chance, 3); n > 0; n--)
    g_array_append_val (layers, (FkId){ any (chance, FK_KIND_LAYER, chance->level) });
  return (FkScope){ .document = chance->document,
                    .level = chance->level,
                    .region = region,
                    .layers = layers->len > 0 ? layers : NULL,
                    .objects = below (chance, 4) > 0 };
}

static void
revise (const Chance *chance)
{
  g_autoptr (FkRegion) region = any_region (chance);
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (FkId));
  FkScope scope = any_scope (chance, region, layers);
  FkAxis axis = (FkAxis) below (chance, 2);
  int at = any_place (chance, 1).x;
  int count = below (chance, 4);
  switch (below (chance, 5)) {
  case 0:
    fk_scope_move (&scope, any_shift (chance), NULL);
    break;
  case 1:
    fk_scope_flip (&scope, (FkFlips) below (chance, 8), NULL);
    break;
  case 2:
    fk_scope_erase (&scope, NULL);
    break;
  case 3:
    fk_level_insert (chance->document, chance->level, axis, at, count, (FkInsertFill) below (chance, 2),
                     NULL);
    break;
  default:
    fk_level_remove (chance->document, chance->level, axis, at, count, NULL);
  }
}

/* Or NULL. */
static FkPiece *
any_piece (const Chance *chance)
{
  g_autoptr (FkRegion) region = any_region (chance);
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (FkId));
  FkScope scope = any_scope (chance, region, layers);
  switch (below (chance, 5)) {
  case 0:
    return fk_piece_cut (&scope, NULL);
  case 1:
    return fk_piece_of_objects (chance->document, chance->objects);
  case 2:
    return fk_piece_of_prefab (chance->document, any (chance, FK_KIND_PREFAB, 0));
  default:
    return fk_piece_copy (&scope, NULL);
  }
}

static void
use_piece (const Chance *chance, const FkPiece *piece)
{
  if (below (chance, 3) == 0) {
    fk_prefab_add (chance->document, piece, NULL, NULL);
    return;
  }
  g_autoptr (FkPiece) flipped = fk_piece_flip (piece, (FkFlips) below (chance, 8));
  FkPasteTarget target = { .document = chance->document,
                           .level = chance->level,
                           .layer = below (chance, 2) ? chance->context.layer : 0,
                           .corner = any_place (chance, 1) };
  g_autoptr (GArray) pasted = fk_piece_paste (below (chance, 2) ? piece : flipped, &target, NULL, NULL);
}

static void
edit_prefabs (const Chance *chance)
{
  FkDocument *document = chance->document;
  const FkLevel *level = fk_document_find (document, FK_KIND_LEVEL, chance->level);
  int edit = below (chance, 4);
  if (edit == 0)
    fk_prefab_delete (document, any (chance, FK_KIND_PREFAB, 0));
  else if (edit == 1)
    fk_edit_rename (document, FK_KIND_PREFAB, any (chance, FK_KIND_PREFAB, 0), "Hut");
  else
    fk_stamp_store (document, 1 + below (chance, 2), chance->brush.stamp, level->palette, NULL);
}

/* Gives something a rule that names one of everything, for the other edits to move, copy and delete. */
static void
add_rule (const Chance *chance)
{
  static const FkKind owners[] = { FK_KIND_PLACEMENT, FK_KIND_OBJECT_TYPE, FK_KIND_TILE, FK_KIND_LEVEL };
  FkKind kind = owners[below (chance, G_N_ELEMENTS (owners))];
  gpointer owner = fk_edit_copy (chance->document, kind,
                                 any (chance, kind, kind == FK_KIND_PLACEMENT ? chance->level : 0));
  if (owner == NULL)
    return;

  FkRule *rule = fk_list_append (fk_record_rules (owner), &fk_rule_schema);
  FkCondition *condition = fk_list_append (rule->conditions, &fk_condition_schema);
  fk_set_text (&condition->counter, "gems");
  FkAction *action = fk_list_append (rule->actions, &fk_action_schema);
  action->verb = below (chance, FK_N_VERBS);
  action->object = any (chance, FK_KIND_PLACEMENT, chance->level);
  action->type = any (chance, FK_KIND_OBJECT_TYPE, 0);
  action->level = any (chance, FK_KIND_LEVEL, 0);
  action->tile = any (chance, FK_KIND_TILE, 0);
  fk_edit_replace (chance->document, "Add Rule", owner);
}

static void
edit_logic (const Chance *chance)
{
  FkCounter gems = { .name = (char *) "gems", .start = below (chance, 9), .most = 9 };
  switch (below (chance, 6)) {
  case 0:
    fk_counters_set (chance->document, "gems", &gems, NULL);
    break;
  case 1:
    fk_counters_remove (chance->document, "gems");
    break;
  default:
    add_rule (chance);
  }
}

static void
edit_rules (const Chance *chance)
{
  FkDocument *document = chance->document;
  const FkRecord *level = fk_document_find (document, FK_KIND_LEVEL, chance->level);
  FkReadyMadePlace place = { chance->level, any_place (chance, FK_TILE_SIZE),
                             any_place (chance, FK_TILE_SIZE), any (chance, FK_KIND_OBJECT_TYPE, 0) };
  int edit = below (chance, 12);
  if (edit < FK_N_READY_MADE)
    fk_ready_made_add (document, (FkReadyMade) edit, &place, NULL);
  else if (edit == FK_N_READY_MADE)
    (below (chance, 2) ? fk_ready_made_add_title : fk_ready_made_add_ending) (document, NULL);
  else if (edit == FK_N_READY_MADE + 1)
    fk_counters_add (document, NULL);
  else if (fk_record_rules (level)->len > 0 && below (chance, 2))
    fk_rules_remove (document, level, 0);
  else
    fk_rules_add (document, level, NULL);
}

static Chance
any_chance (FkDocument *document, GRand *random)
{
  Chance chance = { document, random };
  chance.level = any (&chance, FK_KIND_LEVEL, 0);
  chance.context = (FkPaintContext){ document, any (&chance, FK_KIND_LAYER, chance.level) };
  chance.objects = g_array_new (FALSE, FALSE, sizeof (FkId));
  for (int n = below (&chance, 3); n >= 0; n--)
    g_array_append_val (chance.objects, (FkId){ any (&chance, FK_KIND_PLACEMENT, chance.level) });
  return chance;
}

FkPiece *
fk_random_piece (FkDocument *document, GRand *random)
{
  Chance chance = any_chance (document, random);
  g_autoptr (GArray) objects = chance.objects;
  return any_piece (&chance);
}

void
fk_random_paste (FkDocument *document, const FkPiece *piece, GRand *random)
{
  Chance chance = any_chance (document, random);
  g_autoptr (GArray) objects = chance.objects;
  use_piece (&chance, piece);
}

void
fk_random_map_edit (FkDocument *document, GRand *random)
{
  static void (*const edits[]) (const Chance *) = {
    paint,        paint,        paint,         edit_level,        edit_layer, edit_objects,
    edit_objects, edit_path,    edit_gradient, edit_effect,       revise,     revise,
    revise,       edit_prefabs, edit_logic,    edit_area_or_link, edit_rules
  };
  Chance chance = any_chance (document, random);
  g_autoptr (GArray) objects = chance.objects;
  g_autoptr (FkRegion) selection = below (&chance, 2) ? any_region (&chance) : NULL;
  g_autoptr (FkGrid) stamp = any_stamp (&chance);
  chance.context.selection = selection;
  chance.brush = (FkBrush){ stamp, below (&chance, 4) == 0 };
  chance.brush.seed = g_rand_int (random);
  edits[below (&chance, G_N_ELEMENTS (edits))](&chance);
}
