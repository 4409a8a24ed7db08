#include "model/art/edit.h"
#include "model/paint/areas.h"
#include "model/paint/levels.h"
#include "model/paint/links.h"
#include "model/paint/paths.h"
#include "model/paint/placements.h"
#include "paint/scene.h"

enum { HERO = 1, SWITCH }; /* the types */

/* A hero is 12 by 24, and a switch has no sprite but a link. */
static Scene
hillside_new (void)
{
  Scene scene = scene_new_bare ("1111\n"
                                "....\n"
                                "3...\n"
                                "....\n"
                                ".21.\n"
                                "111.");
  FkDocument *document = scene.context.document;
  test_add_tile (document, 1, FK_SURFACE_SOLID);
  test_add_tile (document, 2, fk_surface_line (0, 16));
  test_add_tile (document, 3, FK_SURFACE_TOP);
  test_add_type (document, "hero", test_add_sprite (document, "hero", 12, 24));
  FkObjectType *hero = fk_edit_copy (document, FK_KIND_OBJECT_TYPE, HERO);
  hero->motion = FK_MOTION_HERO;
  fk_document_replace (document, hero);

  FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
  FkParameter *target = fk_list_append (type->parameters, &fk_parameter_schema);
  fk_set_text (&target->name, "target");
  target->kind = FK_PARAMETER_LINK;
  type->priority = 2;
  fk_document_add (document, type);
  return scene;
}

static const FkPlacement *
find (const Scene *scene, FkId id)
{
  return fk_document_find (scene->context.document, FK_KIND_PLACEMENT, id);
}

static FkId
add_switch (Scene *scene, FkId target)
{
  FkPlacement *placement = fk_record_new (FK_KIND_PLACEMENT);
  placement->record.level = scene->level;
  placement->type = SWITCH;
  for (int i = 0; i < 2; i++) {
    FkSetting *setting = fk_list_append (placement->settings, &fk_setting_schema);
    fk_set_text (&setting->name, i == 0 ? "target" : "speed");
    setting->value = (int) target;
  }
  return fk_document_add (scene->context.document, placement);
}

static FkId
target_of (const FkPlacement *placement)
{
  return (FkId) fk_placement_find_setting (placement, "target")->value;
}

#define assert_at(thing, expected_x, expected_y) \
  G_STMT_START \
  { \
    g_assert_cmpint ((thing).x, ==, expected_x); \
    g_assert_cmpint ((thing).y, ==, expected_y); \
  } \
  G_STMT_END

static void
test_an_object_is_placed_where_it_was_shown (void)
{
  static const FkPoint expected[] = {
    [FK_SNAP_NONE] = { 18, 38 }, [FK_SNAP_GRID] = { 16, 40 }, [FK_SNAP_GROUND] = { 18, 47 }
  };
  g_auto (Scene) scene = hillside_new ();
  for (FkSnap snap = FK_SNAP_NONE; snap <= FK_SNAP_GROUND; snap++) {
    FkArea shown = fk_placement_box_at (scene.context.document, scene.level, HERO, (FkPoint){ 24, 50 }, snap);
    FkId id = fk_placement_add (scene.context.document, scene.level, HERO, (FkPoint){ 24, 50 }, snap, NULL);
    assert_at (shown, expected[snap].x, expected[snap].y);
    assert_at (*find (&scene, id), shown.x, shown.y);
  }
}

static void
test_the_nearest_open_ground_is_found_above_or_below (void)
{
  static const struct {
    FkPoint feet;
    int ground;
  } cases[] = {
    { { 8, 3 }, 32 },                        /* not the top of the roof */
    { { 8, 50 }, 32 },                       /* a ledge */
    { { 8, 60 }, 80 },   { { 40, 95 }, 64 }, /* out of the hill */
    { { 40, 900 }, 64 }, { { 56, 50 }, 50 }, /* none in this column */
    { { -1, 50 }, 50 },
  };
  g_auto (Scene) scene = hillside_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    fk_level_set_start (scene.context.document, scene.level, cases[i].feet, FK_SNAP_GROUND);
    const FkLevel *level = fk_document_find (scene.context.document, FK_KIND_LEVEL, scene.level);
    g_assert_cmpint (level->start_x, ==, MAX (cases[i].feet.x, 0));
    g_assert_cmpint (level->start_y, ==, cases[i].ground);
  }
}

static void
test_a_click_finds_the_object_drawn_on_top (void)
{
  g_auto (Scene) scene = hillside_new ();
  FkDocument *document = scene.context.document;
  FkId first = test_add_placement (document, scene.level, HERO, 0, 0);
  FkId later = test_add_placement (document, scene.level, HERO, 4, 0);
  FkId lower = test_add_placement (document, scene.level, SWITCH, 4, 0);
  g_assert_cmpuint (fk_placement_at (document, scene.level, (FkPoint){ 5, 5 }, 0), ==, later);
  g_assert_cmpuint (fk_placement_at (document, scene.level, (FkPoint){ 3, 5 }, 2), ==, first);
  g_assert_cmpuint (fk_placement_at (document, scene.level, (FkPoint){ 20, 5 }, 0), ==, 0);
  g_assert_cmpuint (fk_placement_at (document, scene.level, (FkPoint){ 20, 5 }, 1), ==, lower);

  g_autoptr (GArray) touched = fk_placements_in (document, scene.level, (FkArea){ 12, 16, 9, 9 });
  g_assert_cmpmem (touched->data, touched->len * sizeof (FkId), &later, sizeof later);
}

static void
test_a_group_snaps_to_the_grid_as_one_and_to_the_ground_singly (void)
{
  g_auto (Scene) scene = hillside_new ();
  FkDocument *document = scene.context.document;
  FkId leader = test_add_placement (document, scene.level, HERO, 1, 1);
  FkId follower = test_add_placement (document, scene.level, HERO, 20, 6);
  const GArray *ids = IDS (99, leader, follower);
  fk_placements_move (document, ids, (FkPoint){ 12, 20 }, FK_SNAP_GRID);
  assert_at (*find (&scene, leader), 16, 24);
  assert_at (*find (&scene, follower), 35, 29);
  fk_placements_move (document, ids, (FkPoint){ 0 }, FK_SNAP_GROUND);
  assert_at (*find (&scene, leader), 16, 49);
  assert_at (*find (&scene, follower), 35, 40);
  fk_placements_move (document, ids, (FkPoint){ 1 << 24, 0 }, FK_SNAP_NONE);
  assert_at (*find (&scene, leader), FK_MAX_COORDINATE, 49);
}

static void
test_only_what_walks_snaps_to_the_ground (void)
{
  g_auto (Scene) scene = hillside_new ();
  FkDocument *document = scene.context.document;
  FkArea shown = fk_placement_box_at (document, scene.level, SWITCH, (FkPoint){ 24, 30 }, FK_SNAP_GROUND);
  assert_at (shown, 16, 22);

  FkId ids[FK_N_MOTIONS];
  for (int motion = 0; motion < FK_N_MOTIONS; motion++) {
    ids[motion] = test_add_placement (document, scene.level, HERO, 1, 1);
    FkPlacement *placement = fk_edit_copy (document, FK_KIND_PLACEMENT, ids[motion]);
    placement->motion = motion;
    fk_document_replace (document, placement);
  }
  g_autoptr (GArray) all = fk_placements_in (document, scene.level, (FkArea){ 0, 0, 16, 16 });
  fk_placements_move (document, all, (FkPoint){ 15, 20 }, FK_SNAP_GROUND);
  for (int motion = 0; motion < FK_N_MOTIONS; motion++)
    assert_at (*find (&scene, ids[motion]), 16,
               motion == FK_MOTION_WALKER || motion == FK_MOTION_HERO ? 49 : 21);
}

static void
test_copies_link_to_copies_and_otherwise_as_before (void)
{
  g_auto (Scene) scene = hillside_new ();
  FkId inside = add_switch (&scene, 2);
  FkId outward = add_switch (&scene, 3);
  FkId left_out = add_switch (&scene, 0);
  const GArray *ids = IDS (outward, inside);
  g_autoptr (GArray) copies = fk_placements_duplicate (scene.context.document, ids, (FkPoint){ 16, 8 }, NULL);
  const FkPlacement *first = find (&scene, g_array_index (copies, FkId, 0));
  assert_at (*first, 16, 8);
  g_assert_cmpuint (target_of (first), ==, g_array_index (copies, FkId, 1));
  g_assert_cmpuint (target_of (find (&scene, target_of (first))), ==, left_out);
  g_assert_cmpint (fk_placement_find_setting (first, "speed")->value, ==, 2);
}

static void
test_links_do_not_lead_out_of_a_level (void)
{
  g_auto (Scene) scene = hillside_new ();
  FkDocument *document = scene.context.document;
  const GArray *ids = IDS (add_switch (&scene, 2));
  add_switch (&scene, 1);
  g_autoptr (GPtrArray) clipboard = fk_placements_copy (document, ids);

  FkId copy = fk_level_copy (document, scene.level, NULL);
  const GPtrArray *copied = fk_document_list (document, FK_KIND_PLACEMENT, copy);
  for (guint i = 0; i < 2; i++)
    g_assert_true (find (&scene, target_of (copied->pdata[i])) == copied->pdata[1 - i]);

  g_autoptr (GArray) pasted = fk_placements_paste (document, copy, clipboard, (FkPoint){ 0 }, NULL);
  g_assert_cmpuint (find (&scene, g_array_index (pasted, FkId, 0))->record.level, ==, copy);
  g_assert_cmpuint (target_of (find (&scene, g_array_index (pasted, FkId, 0))), ==, 0);
}

static void
test_deleting_clears_links_and_undo_brings_them_back (void)
{
  g_auto (Scene) scene = hillside_new ();
  FkId door = add_switch (&scene, 0);
  FkId lever = add_switch (&scene, door);
  const GArray *ids = IDS (door, door);
  fk_placements_delete (scene.context.document, ids);
  g_assert_null (find (&scene, door));
  g_assert_cmpuint (target_of (find (&scene, lever)), ==, 0);
  g_assert_true (fk_document_undo (scene.context.document));
  g_assert_nonnull (find (&scene, target_of (find (&scene, lever))));
}

static void
test_a_clipboard_whose_type_is_gone_is_refused (void)
{
  g_auto (Scene) scene = hillside_new ();
  FkDocument *document = scene.context.document;
  const GArray *ids = IDS (test_add_placement (document, scene.level, HERO, 5, 6));
  g_autoptr (GPtrArray) clipboard = fk_placements_copy (document, ids);
  fk_placements_delete (document, ids);
  assert_at (fk_placements_bounds (document, clipboard), 5, 6);

  fk_edit_remove (document, "Delete", FK_KIND_OBJECT_TYPE, HERO);
  g_autoptr (GError) error = NULL;
  g_assert_null (fk_placements_paste (document, scene.level, clipboard, (FkPoint){ 0 }, &error));
  test_assert_error_says (error, "has been deleted");
}

static void
test_a_full_level_refuses_more_objects (void)
{
  g_auto (Scene) scene = hillside_new ();
  FkDocument *document = scene.context.document;
  for (int i = 1; i < FK_MAX_OBJECTS; i++)
    test_add_placement (document, scene.level, HERO, 0, 0);
  const GArray *ids = IDS (1, 2);
  g_autoptr (GError) error = NULL;
  g_assert_null (fk_placements_duplicate (document, ids, (FkPoint){ 0 }, &error));
  test_assert_error_says (error, "at most 100000 objects");
  g_assert_cmpuint (fk_placement_add (document, scene.level, HERO, (FkPoint){ 0 }, FK_SNAP_NONE, NULL), !=,
                    0);
  g_assert_cmpuint (fk_placement_add (document, scene.level, HERO, (FkPoint){ 0 }, FK_SNAP_NONE, NULL), ==,
                    0);
}

static void
test_a_path_is_edited_by_the_middle_of_the_box (void)
{
  g_auto (Scene) scene = hillside_new ();
  FkDocument *document = scene.context.document;
  FkId id = test_add_placement (document, scene.level, HERO, 4, 8);
  fk_path_insert (document, id, G_MAXUINT, (FkPoint){ 110, 20 });
  fk_path_insert (document, id, G_MAXUINT, (FkPoint){ 110, 120 });
  assert_at (g_array_index (find (&scene, id)->path, FkPoint, 1), 100, 100);
  g_assert_cmpint (fk_path_point_at (document, find (&scene, id), (FkPoint){ 112, 119 }, 3), ==, 1);
  g_assert_cmpint (fk_path_point_at (document, find (&scene, id), (FkPoint){ 114, 119 }, 3), ==, -1);
  g_assert_cmpint (fk_path_stretch_at (document, find (&scene, id), (FkPoint){ 60, 22 }, 3), ==, 0);
  g_assert_cmpint (fk_path_stretch_at (document, find (&scene, id), (FkPoint){ 60, 70 }, 3), ==, -1);

  FkPlacement *closed = fk_record_copy (find (&scene, id));
  closed->path_closed = TRUE;
  fk_edit_replace (document, "Close", closed);
  g_assert_cmpint (fk_path_stretch_at (document, find (&scene, id), (FkPoint){ 60, 70 }, 3), ==, 2);

  fk_path_insert (document, id, 0, (FkPoint){ 60, 22 });
  fk_path_move (document, id, 2, (FkPoint){ 1, 2 });
  fk_path_remove (document, id, 1);
  g_assert_cmpuint (find (&scene, id)->path->len, ==, 2);
  assert_at (fk_path_point (document, find (&scene, id), 0), 60, 22);
  assert_at (fk_path_point (document, find (&scene, id), 1), 1, 2);
}

static void
assert_box (const Scene *scene, FkId id, FkArea expected)
{
  FkArea box = fk_resolve_placement (scene->context.document, find (scene, id)).box;
  g_assert_cmpmem (&box, sizeof box, &expected, sizeof expected);
}

static void
test_an_area_is_dragged_out_and_resized (void)
{
  g_auto (Scene) scene = hillside_new ();
  FkDocument *document = scene.context.document;
  FkId hero = test_add_placement (document, scene.level, HERO, 20, 0);
  FkId point = add_switch (&scene, 0);
  FkArea box = fk_area_object_box ((FkPoint){ 40, 20 }, (FkPoint){ -3, 5 }, FK_SNAP_GROUND);
  FkId area = fk_area_object_add (document, scene.level, SWITCH, box, NULL);
  assert_box (&scene, area, (FkArea){ -16, 0, 64, 32 });
  g_assert_cmpuint (fk_placement_at (document, scene.level, (FkPoint){ 21, 5 }, 0), ==, hero);
  g_assert_cmpuint (fk_placement_at (document, scene.level, (FkPoint){ 5, 5 }, 0), ==, point);

  fk_area_object_resize (document, area, (FkPoint){ -1, 0 }, (FkPoint){ 21, 99 }, FK_SNAP_NONE);
  assert_box (&scene, area, (FkArea){ 5, 0, 43, 32 });
  fk_area_object_resize (document, area, (FkPoint){ 1, 1 }, (FkPoint){ 9, 7 }, FK_SNAP_GRID);
  assert_box (&scene, area, (FkArea){ 5, 0, 59, 32 });
  fk_area_object_resize (document, area, (FkPoint){ 1, -1 }, (FkPoint){ -200, 200 }, FK_SNAP_GRID);
  assert_box (&scene, area, (FkArea){ 5, 16, 11, 16 });
  for (int step = 0; step < 4; step++)
    g_assert_true (fk_document_undo (document));
  g_assert_null (find (&scene, area));
}

static FkLink
link_of (const Scene *scene, FkId id, guint index)
{
  FkResolved object = fk_resolve_placement (scene->context.document, find (scene, id));
  FkLink link;
  g_assert_true (fk_link_of (scene->context.document, &object, index, &link));
  return link;
}

static void
test_linking_takes_a_free_link_or_gives_the_type_one (void)
{
  g_auto (Scene) scene = hillside_new ();
  FkDocument *document = scene.context.document;
  FkObjectType *type = fk_edit_copy (document, FK_KIND_OBJECT_TYPE, SWITCH);
  for (int kind = FK_PARAMETER_POINT; kind <= FK_PARAMETER_LINK; kind++) {
    FkParameter *added = fk_list_append (type->parameters, &fk_parameter_schema);
    fk_set_text (&added->name, kind == FK_PARAMETER_POINT ? "place" : "other");
    added->kind = kind;
  }
  fk_document_replace (document, type);
  FkId lever = add_switch (&scene, 0);
  FkId heroes[3];
  for (int i = 0; i < 3; i++)
    heroes[i] = test_add_placement (document, scene.level, HERO, 20 + i, 0);

  for (int i = 0; i < 3; i++)
    g_assert_false (fk_link_objects (document, lever, heroes[i]));
  g_assert_cmpint (link_of (&scene, lever, 0).target.x, ==, 20);
  g_assert_cmpint (link_of (&scene, lever, 2).target.x, ==, 22);
  g_assert_false (link_of (&scene, lever, 1).is_set);
  fk_link_set_point (document, lever, "place", (FkPoint){ 0, 7 });
  g_assert_true (link_of (&scene, lever, 1).is_set && link_of (&scene, lever, 1).target.y == 7);

  g_assert_true (fk_link_objects (document, heroes[0], lever));
  g_assert_true (link_of (&scene, heroes[0], 0).is_set);
  g_assert_false (link_of (&scene, heroes[1], 0).is_set);
  fk_document_undo (document);
  g_assert_cmpuint (fk_resolve_placement (document, find (&scene, heroes[0])).type->parameters->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/placements/an-object-is-placed-where-it-was-shown",
                   test_an_object_is_placed_where_it_was_shown);
  g_test_add_func ("/placements/the-nearest-open-ground-is-found-above-or-below",
                   test_the_nearest_open_ground_is_found_above_or_below);
  g_test_add_func ("/placements/a-click-finds-the-object-drawn-on-top",
                   test_a_click_finds_the_object_drawn_on_top);
  g_test_add_func ("/placements/a-group-snaps-to-the-grid-as-one-and-to-the-ground-singly",
                   test_a_group_snaps_to_the_grid_as_one_and_to_the_ground_singly);
  g_test_add_func ("/placements/only-what-walks-snaps-to-the-ground",
                   test_only_what_walks_snaps_to_the_ground);
  g_test_add_func ("/placements/copies-link-to-copies-and-otherwise-as-before",
                   test_copies_link_to_copies_and_otherwise_as_before);
  g_test_add_func ("/placements/links-do-not-lead-out-of-a-level", test_links_do_not_lead_out_of_a_level);
  g_test_add_func ("/placements/deleting-clears-links-and-undo-brings-them-back",
                   test_deleting_clears_links_and_undo_brings_them_back);
  g_test_add_func ("/placements/a-clipboard-whose-type-is-gone-is-refused",
                   test_a_clipboard_whose_type_is_gone_is_refused);
  g_test_add_func ("/placements/a-full-level-refuses-more-objects", test_a_full_level_refuses_more_objects);
  g_test_add_func ("/placements/a-path-is-edited-by-the-middle-of-the-box",
                   test_a_path_is_edited_by_the_middle_of_the_box);
  g_test_add_func ("/placements/an-area-is-dragged-out-and-resized", test_an_area_is_dragged_out_and_resized);
  g_test_add_func ("/placements/linking-takes-a-free-link-or-gives-the-type-one",
                   test_linking_takes_a_free_link_or_gives_the_type_one);
  return g_test_run ();
}
