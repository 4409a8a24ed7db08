#include "model/art/edit.h"
#include "model/paint/layers.h"
#include "model/paint/levels.h"
#include "paint/scene.h"

static const FkLevel *
level_of (const Scene *scene)
{
  return fk_document_find (scene->context.document, FK_KIND_LEVEL, scene->level);
}

static void
assert_names (FkDocument *document, FkKind kind, FkId level, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const GPtrArray *records = fk_document_list (document, kind, level);
  for (guint i = 0; i < records->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "|" : "", fk_edit_name_of (records->pdata[i]));
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_a_new_level_has_a_layer_and_a_name_of_its_own (void)
{
  g_auto (Scene) scene = scene_new (".");
  FkDocument *document = scene.context.document;
  FkId added = fk_level_add (document, NULL, 3, 2, NULL);
  fk_level_add (document, "Test", 1, 1, NULL);
  assert_names (document, FK_KIND_LEVEL, 0, "Test|Level 2|Test 2");
  test_assert_grid_is (((const FkLayer *) fk_document_list (document, FK_KIND_LAYER, added)->pdata[0])->grid,
                       "...\n...");

  g_assert_true (fk_document_undo (document));
  assert_names (document, FK_KIND_LEVEL, 0, "Test|Level 2");
}

static void
test_levels_are_renamed_reordered_and_deleted (void)
{
  g_auto (Scene) scene = scene_new (".");
  FkDocument *document = scene.context.document;
  FkId cave = fk_level_add (document, "Cave", 1, 1, NULL);
  REFUSED (fk_level_rename (document, cave, "Test ", &error), "Another level is called \"Test\"");
  REFUSED (fk_level_rename (document, cave, " ", &error), "needs a name");
  g_assert_true (fk_level_rename (document, cave, " Höhle", NULL));
  fk_level_reorder (document, cave, 0);
  assert_names (document, FK_KIND_LEVEL, 0, "Höhle|Test");

  g_assert_true (fk_level_delete (document, scene.level, NULL));
  g_assert_null (fk_document_find (document, FK_KIND_LAYER, scene.context.layer));
  REFUSED (fk_level_delete (document, cave, &error), "only level");
}

static void
test_sizes_past_the_limits_are_refused (void)
{
  g_auto (Scene) scene = scene_new (".");
  FkDocument *document = scene.context.document;
  REFUSED (fk_level_add (document, NULL, 2049, 1, &error), "from 1 to 2048");
  REFUSED (fk_level_resize (document, scene.level, 5, 0, FK_ANCHOR_TOP, &error), "5 by 0");
  g_assert_null (fk_document_undo_label (document));
  g_assert_true (fk_level_resize (document, scene.level, 2048, 1, FK_ANCHOR_TOP, NULL));
}

static void
test_a_level_needs_a_palette (void)
{
  g_autoptr (FkDocument) document = fk_document_new ();
  REFUSED (fk_level_add (document, NULL, 1, 1, &error), "needs a palette");
}

static void
test_copies_of_levels_and_layers_have_cells_of_their_own (void)
{
  g_auto (Scene) scene = scene_new ("12");
  FkDocument *document = scene.context.document;
  fk_level_add (document, "Last", 1, 1, NULL);
  FkId level = fk_level_copy (document, scene.level, NULL);
  FkId layer = fk_layer_copy (document, scene.context.layer, NULL);
  assert_names (document, FK_KIND_LEVEL, 0, "Test|Test 2|Last");
  fk_level_copy (document, level, NULL);
  assert_names (document, FK_KIND_LEVEL, 0, "Test|Test 2|Test 3|Last");

  g_autoptr (FkRegion) all = fk_region_new_rectangle (fk_paint_context_area (&scene.context));
  scene_apply (&scene, fk_patch_new (&scene.context, all));
  assert_layer (&scene, "..");
  test_assert_grid_is (((const FkLayer *) fk_document_list (document, FK_KIND_LAYER, level)->pdata[0])->grid,
                       "12");
  test_assert_grid_is (fk_paint_context_grid (&(FkPaintContext){ document, layer }), "12");
}

static void
test_a_copy_does_not_follow_the_originals_picture (void)
{
  g_auto (Scene) scene = scene_new ("12");
  FkDocument *document = scene.context.document;
  FkLayer *linked = fk_record_copy (fk_document_find (document, FK_KIND_LAYER, scene.context.layer));
  FkId sheet = linked->sheet = fk_document_add (document, fk_record_new (FK_KIND_SHEET));
  fk_document_replace (document, linked);
  fk_level_copy (document, scene.level, NULL);
  fk_layer_copy (document, scene.context.layer, NULL);

  g_autoptr (GPtrArray) layers = fk_document_list_all (document, FK_KIND_LAYER);
  g_assert_cmpuint (layers->len, >=, 3);
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    g_assert_cmpuint (layer->sheet, ==, layer->record.id == scene.context.layer ? sheet : 0);
  }
}

static void
test_resizing_holds_the_anchor_still (void)
{
  static const char *const grown[FK_N_ANCHORS] = {
    "1..\n...\n...", ".1.\n...\n...", "..1\n...\n...", "...\n1..\n...", "...\n.1.\n...",
    "...\n..1\n...", "...\n...\n1..", "...\n...\n.1.", "...\n...\n..1",
  };
  for (FkAnchor anchor = 0; anchor < FK_N_ANCHORS; anchor++) {
    g_auto (Scene) scene = scene_new ("1");
    scene_lock (&scene);
    g_assert_true (fk_level_resize (scene.context.document, scene.level, 3, 3, anchor, NULL));
    assert_layer (&scene, grown[anchor]);
    g_assert_true (fk_level_resize (scene.context.document, scene.level, 6, 2048, anchor, NULL));
    g_assert_true (fk_level_resize (scene.context.document, scene.level, 3, 3, anchor, NULL));
    assert_layer (&scene, grown[anchor]);
  }
}

static void
test_resizing_takes_objects_points_dismissals_and_the_start_along (void)
{
  g_auto (Scene) scene = scene_new ("12\n34");
  FkDocument *document = scene.context.document;
  FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
  FkParameter *exit = fk_list_append (type->parameters, &fk_parameter_schema);
  fk_set_text (&exit->name, "exit");
  exit->kind = FK_PARAMETER_POINT;
  exit->value = 7;
  FkId door = test_add_placement (document, scene.level, fk_document_add (document, type), 3, 4);
  for (int y = 1; y >= 0; y--) {
    FkDismissal *dismissal = fk_record_new (FK_KIND_DISMISSAL);
    dismissal->record.level = scene.level;
    dismissal->y = y;
    fk_document_add (document, dismissal);
  }
  g_autoptr (FkDocument) before = fk_document_snapshot (document);

  g_assert_true (fk_level_resize (document, scene.level, 4, 1, FK_ANCHOR_BOTTOM_RIGHT, NULL));
  assert_layer (&scene, "..34");
  const FkPlacement *moved = fk_document_find (document, FK_KIND_PLACEMENT, door);
  const FkSetting *point = fk_placement_find_setting (moved, "exit");
  const FkDismissal *followed = fk_document_find (document, FK_KIND_DISMISSAL, 1);
  const FkDismissal *of_whole_level = fk_document_find (document, FK_KIND_DISMISSAL, 2);
  g_assert_true (of_whole_level->x == 0 && of_whole_level->y == 0);
  int places[] = { moved->x,
                   moved->y,
                   point->value,
                   point->value_y,
                   level_of (&scene)->start_x,
                   level_of (&scene)->start_y,
                   followed->x,
                   followed->y };
  static const int expected[] = { 35, -12, 39, -16, 32, -16, 2, 0 };
  g_assert_cmpmem (places, sizeof places, expected, sizeof expected);

  g_assert_true (fk_document_undo (document));
  g_assert_true (fk_document_equal (document, before));
}

static void
test_the_ring_is_two_deep_and_keeps_what_is_solid_already (void)
{
  g_auto (Scene) scene = scene_new ("1.....\n......\n..1...\n......\n.b....");
  FkDocument *document = scene.context.document;
  REFUSED (fk_level_add_ring (document, scene.context.layer, 1, &error), "needs a solid tile");
  test_add_tile (document, 10, FK_SURFACE_SOLID);
  test_add_tile (document, 11, FK_SURFACE_SOLID);

  g_assert_true (fk_level_add_ring (document, scene.context.layer, 1, NULL));
  assert_layer (&scene, "aaaaaa\naaaaaa\naa1.aa\naaaaaa\nabaaaa");
  g_assert_true (fk_document_undo (document));
  g_assert_true (fk_level_add_ring (document, scene.context.layer, 11, NULL));
  assert_layer (&scene, "bbbbbb\nbbbbbb\nbb1.bb\nbbbbbb\nbbbbbb");
  scene_lock (&scene);
  REFUSED (fk_level_add_ring (document, scene.context.layer, 11, &error), "is locked");
}

static void
test_the_ring_is_made_of_what_lies_under_the_ground (void)
{
  g_auto (Scene) scene = scene_new (".....\n.....\n..a..\n..b..\n.....\n.....");
  test_add_tile (scene.context.document, 10, FK_SURFACE_SOLID);
  test_add_tile (scene.context.document, 11, FK_SURFACE_SOLID);
  g_assert_true (fk_level_add_ring (scene.context.document, scene.context.layer, 0, NULL));
  assert_layer (&scene, "bbbbb\nbbbbb\nbbabb\nbbbbb\nbbbbb\nbbbbb");
}

static void
test_layers_are_added_above_reordered_and_deleted (void)
{
  g_auto (Scene) scene = scene_new (".");
  FkDocument *document = scene.context.document;
  REFUSED (fk_layer_delete (document, scene.context.layer, &error), "only layer");
  FkId top = fk_layer_add (document, scene.level, 0, "Top", NULL);
  FkId middle = fk_layer_add (document, scene.level, scene.context.layer, NULL, NULL);
  fk_layer_copy (document, top, NULL);
  assert_names (document, FK_KIND_LAYER, scene.level, "|Layer 3|Top|Top 2");

  fk_layer_reorder (document, top, 0);
  g_assert_true (fk_layer_delete (document, middle, NULL));
  assert_names (document, FK_KIND_LAYER, scene.level, "Top||Top 2");
  scene_lock (&scene);
  REFUSED (fk_layer_delete (document, scene.context.layer, &error), "is locked");
}

static void
test_a_level_takes_32_layers_and_no_more (void)
{
  g_auto (Scene) scene = scene_new (".");
  FkDocument *document = scene.context.document;
  for (int i = 1; i < 32; i++)
    g_assert_cmpuint (fk_layer_add (document, scene.level, 0, NULL, NULL), !=, 0);
  REFUSED (fk_layer_add (document, scene.level, 0, NULL, &error), "has 32 layers");
  REFUSED (fk_layer_copy (document, scene.context.layer, &error), "has 32 layers");
}

static void
test_no_edit_takes_a_project_past_its_cells (void)
{
  g_auto (Scene) scene = scene_new (".");
  FkDocument *document = scene.context.document;
  test_fill_project (document, FK_MAX_PROJECT_CELLS - FK_MAX_LEVEL_SIZE); /* room for 2,047 more */

  const char *full = "up to 536870912 cells";
  REFUSED (fk_level_add (document, NULL, 2048, 1, &error), full);
  g_assert_true (fk_level_resize (document, scene.level, 2048, 1, FK_ANCHOR_TOP, NULL));
  REFUSED (fk_level_resize (document, scene.level, 683, 3, FK_ANCHOR_TOP, &error), full);
  REFUSED (fk_level_copy (document, scene.level, &error), full);
  REFUSED (fk_layer_add (document, scene.level, 0, NULL, &error), full);
  REFUSED (fk_layer_copy (document, scene.context.layer, &error), full);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/levels/a-copy-does-not-follow-the-originals-picture",
                   test_a_copy_does_not_follow_the_originals_picture);
  g_test_add_func ("/levels/a-new-level-has-a-layer-and-a-name-of-its-own",
                   test_a_new_level_has_a_layer_and_a_name_of_its_own);
  g_test_add_func ("/levels/levels-are-renamed-reordered-and-deleted",
                   test_levels_are_renamed_reordered_and_deleted);
  g_test_add_func ("/levels/sizes-past-the-limits-are-refused", test_sizes_past_the_limits_are_refused);
  g_test_add_func ("/levels/a-level-needs-a-palette", test_a_level_needs_a_palette);
  g_test_add_func ("/levels/copies-of-levels-and-layers-have-cells-of-their-own",
                   test_copies_of_levels_and_layers_have_cells_of_their_own);
  g_test_add_func ("/levels/resizing-holds-the-anchor-still", test_resizing_holds_the_anchor_still);
  g_test_add_func ("/levels/resizing-takes-objects-points-dismissals-and-the-start-along",
                   test_resizing_takes_objects_points_dismissals_and_the_start_along);
  g_test_add_func ("/levels/the-ring-is-two-deep-and-keeps-what-is-solid-already",
                   test_the_ring_is_two_deep_and_keeps_what_is_solid_already);
  g_test_add_func ("/levels/the-ring-is-made-of-what-lies-under-the-ground",
                   test_the_ring_is_made_of_what_lies_under_the_ground);
  g_test_add_func ("/levels/layers-are-added-above-reordered-and-deleted",
                   test_layers_are_added_above_reordered_and_deleted);
  g_test_add_func ("/levels/a-level-takes-32-layers-and-no-more", test_a_level_takes_32_layers_and_no_more);
  g_test_add_func ("/levels/no-edit-takes-a-project-past-its-cells",
                   test_no_edit_takes_a_project_past_its_cells);
  return g_test_run ();
}
