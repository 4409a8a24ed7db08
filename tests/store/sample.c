#include "store/sample.h"

#include "store/text.h"

static const char records_without_art[] =
    "firkin 1\n"
    "project name=\"Sample\" target=ste materials=[\"normal\" \"\" \"hurt\"] flags=[\"ladder\"]\n"
    "  counters name=\"gems\"\n"
    "next tile 5\n"
    "palette 1 name=\"Day\" colours=[#000000 #ff8800 #ffffff]\n"
    "  cycles first=1 last=2\n"
    "sheet 1 name=\"Art\" palette=1\n"
    "  picture 3x2\n"
    "    00..ff\n"
    "    24..01\n"
    "profile 1 number=3 heights=[0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 16]\n"
    "preset 1 name=\"Disk\" format=disk\n";

static void
add_animation_and_terrain (FkDocument *document, FkId first, FkId second)
{
  FkTile *tile = fk_record_copy (fk_document_find (document, FK_KIND_TILE, first));
  *(FkAnimationStep *) fk_list_append (tile->animation, &fk_animation_step_schema) =
      (FkAnimationStep){ second, 3 };
  *(FkAnimationStep *) fk_list_append (tile->animation, &fk_animation_step_schema) =
      (FkAnimationStep){ first, 9 };
  fk_document_replace (document, tile);

  FkTerrain *terrain = fk_record_new (FK_KIND_TERRAIN);
  g_strfreev (terrain->terrains);
  terrain->terrains = g_strsplit ("Grass,Sand", ",", -1);
  FkTerrainTile *corner = fk_list_append (terrain->tiles, &fk_terrain_tile_schema);
  corner->tile = second;
  g_array_append_vals (corner->points, ((int[]){ 0, 1, 0, 2, 0, 1, 0, 1 }), FK_TERRAIN_POINTS);
  fk_document_add (document, terrain);
}

static FkId
add_type (FkDocument *document)
{
  FkId sprite_id = test_add_sprite (document, "Bat", 5, 3);
  FkSprite *sprite = fk_record_copy (fk_document_find (document, FK_KIND_SPRITE, sprite_id));
  ((FkFrame *) fk_list_append (sprite->frames, &fk_frame_schema))->picture = fk_picture_new (0, 0);
  g_array_append_vals (((FkCycle *) fk_list_append (sprite->cycles, &fk_cycle_schema))->frames,
                       ((int[]){ 1, 0 }), 2);
  fk_list_append (sprite->cut_areas, &fk_area_schema);
  fk_document_replace (document, sprite);

  FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
  type->sprite = sprite_id;
  fk_list_append (type->parameters, &fk_parameter_schema);
  return fk_document_add (document, type);
}

FkDocument *
sample_new (void)
{
  g_autoptr (GError) error = NULL;
  FkDocument *document = fk_text_parse (records_without_art, NULL, &error);
  g_assert_no_error (error);

  FkId first = test_add_tile (document, 1, 0x8010);
  FkId second = test_add_tile (document, 2, FK_SURFACE_SOLID);
  add_animation_and_terrain (document, first, second);
  FkId type = add_type (document);

  /* The later level comes first, so that order and id differ. */
  FkId cave = test_add_level (document, "Cave", 4, 3);
  FkId hills = test_add_level (document, "Hills", 6, 2);
  fk_document_move (document, fk_document_find (document, FK_KIND_LEVEL, hills), 0);
  test_paint_cell (document, test_add_layer (document, cave, "5.6\n\n.665"), 3, 0,
                   fk_cell (second, FK_FLIP_X | FK_FLIP_Y | FK_FLIP_DIAGONAL));
  test_add_layer (document, cave, NULL);
  test_add_layer (document, hills, "..5\n666666");

  test_add_placement (document, hills, type, -3, 8);
  FkPlacement *bat = fk_record_copy (
      fk_document_find (document, FK_KIND_PLACEMENT, test_add_placement (document, cave, type, 20, 30)));
  fk_list_append (bat->settings, &fk_setting_schema);
  for (int i = 0; i < 2; i++) {
    FkRule *rule = fk_list_append (bat->rules, &fk_rule_schema);
    ((FkCondition *) fk_list_append (rule->conditions, &fk_condition_schema))->value = i;
    ((FkAction *) fk_list_append (rule->actions, &fk_action_schema))->object = 99 + i; /* which is gone */
    ((FkAction *) fk_list_append (rule->actions, &fk_action_schema))->verb = FK_DO_WIN;
  }
  *(FkPoint *) fk_list_append (bat->path, &fk_point_schema) = (FkPoint){ -16, 32 };
  fk_document_replace (document, bat);

  FkLevel *showy = fk_record_copy (fk_document_find (document, FK_KIND_LEVEL, cave));
  FkGradient *gradient = fk_list_append (showy->gradients, &fk_gradient_schema);
  g_array_append_vals (gradient->lines, (int[]){ 40, 3 }, 2);
  g_array_append_vals (gradient->colours, (FkColour[]){ 0x112233, 0xffeedd }, 2);
  showy->panel = test_tile_picture_new (9);
  g_array_set_size (showy->panel_colours, 16);
  fk_document_replace (document, showy);

  FkRecord *dismissal = fk_record_new (FK_KIND_DISMISSAL);
  dismissal->level = cave;
  fk_document_add (document, dismissal);

  FkPrefab *prefab = fk_record_new (FK_KIND_PREFAB);
  prefab->palette = 1;
  prefab->width = 4;
  fk_list_append (prefab->gradients, &fk_gradient_schema);
  FkLayer *roof = fk_record_new (FK_KIND_LAYER);
  roof->record.level = fk_document_add (document, prefab);
  roof->grid = fk_grid_new (4, 1);
  roof->grid->cells[0] = second;
  fk_document_add (document, roof);
  return document;
}

static int
below (GRand *random, guint limit)
{
  return g_rand_int_range (random, 0, (int) limit);
}

static gconstpointer
pick (FkDocument *document, FkKind kind, FkId level, GRand *random)
{
  const GPtrArray *list = fk_document_list (document, kind, level);
  return list->len > 0 ? list->pdata[below (random, list->len)] : NULL;
}

static void
resize (FkDocument *document, const FkLevel *level, GRand *random)
{
  FkLevel *resized = fk_record_copy (level);
  resized->width = 1 + below (random, 12);
  resized->height = 1 + below (random, 12);
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, level->record.id);
  for (guint i = 0; i < layers->len; i++) {
    FkLayer *layer = fk_record_copy (layers->pdata[i]);
    g_autoptr (FkGrid) old = layer->grid;
    layer->grid = fk_grid_crop (old, (FkArea){ 0, 0, resized->width, resized->height });
    fk_document_replace (document, layer);
  }
  fk_document_replace (document, resized);
}

static void
change_layer (FkDocument *document, const FkLayer *layer, GRand *random)
{
  if (below (random, 4) == 0) {
    FkLayer *copy = fk_record_copy (layer);
    copy->hidden = !copy->hidden;
    fk_document_replace (document, copy);
    return;
  }
  const FkRecord *tile = pick (document, FK_KIND_TILE, 0, random);
  int width = 1 + below (random, 4);
  g_autoptr (FkGrid) stamp = fk_grid_new (width, 2);
  for (int i = 0; i < 2 * width; i++)
    stamp->cells[i] = below (random, 4) > 0 ? fk_cell (tile->id, below (random, 8)) : 0;
  int x = below (random, layer->grid->width);
  fk_document_paint (document, layer->record.id, x, below (random, layer->grid->height), stamp);
}

static void
rename_project (FkDocument *document, GRand *random)
{
  g_autofree char *name = g_strdup_printf ("“Höhle”\n\"%d\"", below (random, 1000));
  FkProject *project = fk_record_copy (fk_document_project (document));
  fk_set_text (&project->name, name);
  fk_document_replace (document, project);
}

static void
make_change (FkDocument *document, GRand *random)
{
  const FkLevel *level = pick (document, FK_KIND_LEVEL, 0, random);
  FkId id = level->record.id;
  gconstpointer layer = pick (document, FK_KIND_LAYER, id, random);
  gconstpointer placement = pick (document, FK_KIND_PLACEMENT, id, random);
  int choice = below (random, 16);

  if (choice == 0)
    resize (document, level, random);
  else if (choice == 1)
    test_add_tile (document, g_rand_int (random), 0);
  else if (choice == 2)
    test_add_layer (document, test_add_level (document, "More", 5, 5), NULL);
  else if (choice == 3 && fk_document_list (document, FK_KIND_LEVEL, 0)->len > 1)
    fk_document_remove (document, level);
  else if (choice == 4 && placement != NULL)
    fk_document_remove (document, placement);
  else if (choice == 5 && placement != NULL)
    fk_document_move (document, placement, below (random, 3));
  else if (choice == 6)
    rename_project (document, random);
  else if (choice < 9)
    test_add_placement (document, id, 1, below (random, 100), 0);
  else
    change_layer (document, layer, random);
}

void
sample_take_step (FkDocument *document, GRand *random)
{
  int choice = below (random, 10);
  if ((choice < 2 && fk_document_undo (document)) || (choice < 4 && fk_document_redo (document)))
    return;

  g_autofree char *label = g_strdup_printf ("Edit %d", below (random, 1000));
  fk_document_begin (document, label);
  for (int left = 1 + below (random, 4); left > 0; left--)
    make_change (document, random);
  if (choice == 9)
    fk_document_abandon (document);
  else
    fk_document_commit (document);
}

static void
assert_same_place (FkDocument *expected, FkDocument *actual)
{
  g_assert_true (fk_document_equal (expected, actual));
  g_assert_cmpstr (fk_document_undo_label (actual), ==, fk_document_undo_label (expected));
  g_assert_cmpstr (fk_document_redo_label (actual), ==, fk_document_redo_label (expected));
}

void
sample_assert_same_history (FkDocument *expected, FkDocument *actual)
{
  do
    assert_same_place (expected, actual);
  while (fk_document_undo (expected) && fk_document_undo (actual));
  do
    assert_same_place (expected, actual);
  while (fk_document_redo (expected) && fk_document_redo (actual));
}

void
sample_dump (FkDocument *document, GFile *folder)
{
  g_autoptr (FkGuard) guard = fk_guard_new (document, FALSE, NULL);
  g_assert_true (fk_text_dump (document, folder, guard, NULL) && fk_guard_commit (guard, NULL));
}
