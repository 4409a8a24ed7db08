#include "art/fixture.h"
#include "model/art/properties.h"
#include "model/art/sprites.h"
#include "model/art/types.h"

#define PLACEMENT(id) FIND (FkPlacement, PLACEMENT, id)
#define PARAMETER(type) (&g_array_index (FIND (FkObjectType, OBJECT_TYPE, type)->parameters, FkParameter, 0))

enum { DOOR = 1, KEY = 2, UNSET = -99 };

/* Changes a type's first parameter, and leaves its value as it is. */
static gboolean
define (FkDocument *document, FkId type, const char *name, FkParameterKind kind, const char *choices,
        GError **error)
{
  g_auto (GStrv) parsed = fk_choices_parse (choices);
  FkParameter parameter = { (char *) name, kind, 0, 9, parsed, PARAMETER (type)->value };
  return fk_types_set_parameter (document, type, 0, &parameter, error);
}

/* Doors 1 and 2 and key 3 in one level, and door 4 in another. Each type has a choice "colour". */
static FkDocument *
new_project (void)
{
  FkDocument *document = test_document_new ();
  test_add_type (document, "Door", 0);
  test_add_type (document, "Key", 0);
  test_add_level (document, "One", 1, 1);
  test_add_level (document, "Two", 1, 1);
  for (int i = 1; i <= 4; i++)
    test_add_placement (document, i < 4 ? 1 : 2, i == 3 ? KEY : DOOR, i, 7);
  for (FkId type = DOOR; type <= KEY; type++) {
    fk_types_add_parameter (document, type);
    define (document, type, "colour", FK_PARAMETER_CHOICE, "red, green, blue", NULL);
  }
  for (FkId id = 1; id <= 4; id++)
    fk_properties_set_parameter (document, IDS (id), "colour", (FkPoint){ id == 1 ? 1 : 2 });
  return document;
}

static void
assert_settings (FkDocument *document, const char *name, const int expected[4])
{
  for (FkId id = 1; id <= 4; id++) {
    const FkSetting *setting = fk_placement_find_setting (PLACEMENT (id), name);
    g_assert_cmpint (setting != NULL ? setting->value : UNSET, ==, expected[id - 1]);
  }
}

static void
test_settings_follow_a_renamed_parameter_in_every_level (void)
{
  g_autoptr (FkDocument) document = new_project ();
  ONE_STEP (define (document, DOOR, "lock", FK_PARAMETER_CHOICE, "red, green, blue", NULL));
  assert_settings (document, "lock", (int[]){ 1, 2, UNSET, 2 });
  assert_settings (document, "colour", (int[]){ UNSET, UNSET, 2, UNSET });
}

static void
test_a_choice_follows_its_text (void)
{
  g_autoptr (FkDocument) document = new_project ();
  ONE_STEP (define (document, DOOR, "colour", FK_PARAMETER_CHOICE, "blue, gold, green, red", NULL));
  assert_settings (document, "colour", (int[]){ 2, 0, 2, 0 });
  g_assert_cmpint (PARAMETER (DOOR)->value, ==, 3);
  define (document, DOOR, "colour", FK_PARAMETER_CHOICE, "navy, gold, green, red", NULL);
  assert_settings (document, "colour", (int[]){ 2, 0, 2, 0 });
  define (document, DOOR, "colour", FK_PARAMETER_CHOICE, "gold, green", NULL);
  assert_settings (document, "colour", (int[]){ 1, UNSET, 2, UNSET });
  g_assert_cmpint (PARAMETER (DOOR)->value, ==, 0);
}

static void
test_a_new_kind_keeps_only_what_still_has_meaning (void)
{
  g_autoptr (FkDocument) document = new_project ();
  ONE_STEP (define (document, DOOR, "colour", FK_PARAMETER_INTEGER, "", NULL));
  assert_settings (document, "colour", (int[]){ 1, 2, 2, 2 });
  define (document, DOOR, "colour", FK_PARAMETER_BOOLEAN, "", NULL);
  assert_settings (document, "colour", (int[]){ 1, 1, 2, 1 });
  define (document, DOOR, "colour", FK_PARAMETER_LINK, "", NULL);
  assert_settings (document, "colour", (int[]){ UNSET, UNSET, 2, UNSET });
}

static void
give (FkDocument *document, FkId id, FkId type, int motion)
{
  FkPlacement *placement = fk_edit_copy (document, FK_KIND_PLACEMENT, id);
  placement->type = type;
  placement->motion = motion;
  ONE_STEP (fk_properties_replace (document, placement));
}

static void
test_removing_a_parameter_spares_what_a_motion_reads (void)
{
  g_autoptr (FkDocument) document = new_project ();
  define (document, DOOR, "speed", FK_PARAMETER_INTEGER, "", NULL);
  give (document, 2, DOOR, FK_MOTION_WALKER);
  ONE_STEP (fk_types_remove_parameter (document, DOOR, 0));
  assert_settings (document, "speed", (int[]){ UNSET, 2, UNSET, UNSET });
}

static void
test_unsound_parameters_are_refused (void)
{
  g_autoptr (FkDocument) document = new_project ();
  fk_types_add_parameter (document, DOOR);
  REFUSED (define (document, DOOR, "parameter", FK_PARAMETER_POINT, "", &error), "already has");
  REFUSED (define (document, DOOR, "", FK_PARAMETER_POINT, "", &error), "needs a name");
  REFUSED (define (document, DOOR, "colour", FK_PARAMETER_CHOICE, " , ", &error), "at least one");
  REFUSED (define (document, DOOR, "colour", FK_PARAMETER_CHOICE, "a, b, a", &error), "twice");
  FkParameter upside_down = { (char *) "n", FK_PARAMETER_INTEGER, 5, 4, (char *[]){ NULL } };
  REFUSED (fk_types_set_parameter (document, DOOR, 0, &upside_down, &error), "5 down to 4");
}

static void
test_deleting_a_type_takes_its_objects_and_the_links_to_them (void)
{
  g_autoptr (FkDocument) document = new_project ();
  define (document, KEY, "opens", FK_PARAMETER_LINK, "", NULL);
  fk_properties_set_parameter (document, IDS (3), "opens", (FkPoint){ 2 });
  g_assert_cmpuint (fk_types_count_placements (document, DOOR), ==, 3);
  ONE_STEP (fk_types_delete (document, DOOR));
  g_assert_null (PLACEMENT (4));
  FkResolved key = fk_resolve_placement (document, PLACEMENT (3));
  g_assert_cmpint (fk_resolved_value (&key, PARAMETER (KEY)).x, ==, 0);
}

static void
test_a_link_cannot_leave_its_level (void)
{
  g_autoptr (FkDocument) document = new_project ();
  define (document, DOOR, "next", FK_PARAMETER_LINK, "", NULL);
  fk_properties_set_parameter (document, IDS (1, 3, 4), "next", (FkPoint){ 2 });
  assert_settings (document, "next", (int[]){ 2, UNSET, UNSET, UNSET });
}

static void
test_a_type_sets_its_motions_values (void)
{
  g_autoptr (FkDocument) document = new_project ();
  const FkMotionParameter *speed = fk_motion_find_parameter (FK_MOTION_WALKER, "speed");
  fk_types_set_motion_value (document, DOOR, speed, 3);
  ONE_STEP (fk_types_set_motion_value (document, DOOR, speed, 9999));
  FkResolved door = fk_resolve_placement (document, PLACEMENT (1));
  g_assert_cmpint (fk_resolved_motion_value (&door, speed), ==, speed->max);
  g_assert_cmpuint (door.type->parameters->len, ==, 2);
}

static void
test_many_objects_tell_what_they_share (void)
{
  g_autoptr (FkDocument) document = new_project ();
  ONE_STEP (fk_properties_mirror (document, IDS (2)));
  ONE_STEP (fk_properties_mirror (document, IDS (1, 2, 77)));
  g_assert_true (FIND (FkPlacement, PLACEMENT, 1)->mirrored && FIND (FkPlacement, PLACEMENT, 2)->mirrored);

  fk_types_add_parameter (document, DOOR);
  for (FkId id = 1; id <= 3; id++)
    give (document, id, FIND (FkPlacement, PLACEMENT, id)->type, FK_MOTION_WALKER);
  g_autoptr (GArray) shared = fk_properties_shared_parameters (document, IDS (1, 2, 3));
  const FkSharedParameter *each = (const FkSharedParameter *) shared->data;
  g_assert_cmpuint (shared->len, ==, 2);
  g_assert_cmpstr (each[0].parameter.name, ==, "speed");
  g_assert_true (!each[0].mixed && !each[0].own);
  g_assert_cmpstr (each[1].parameter.name, ==, "colour");
  g_assert_true (each[1].mixed && each[1].own);

  ONE_STEP (fk_properties_reset_parameter (document, IDS (1, 3), "colour"));
  assert_settings (document, "colour", (int[]){ UNSET, 2, UNSET, 2 });
}

static void
test_a_new_type_keeps_the_settings_that_it_understands (void)
{
  g_autoptr (FkDocument) document = new_project ();
  define (document, KEY, "colour", FK_PARAMETER_CHOICE, "blue, red", NULL);
  give (document, 1, KEY, FK_INHERIT);
  give (document, 2, KEY, FK_INHERIT);
  assert_settings (document, "colour", (int[]){ UNSET, 0, 0, 2 });
}

static void
test_values_are_read_as_people_type_them (void)
{
  FkParameter lives = { (char *) "lives", FK_PARAMETER_INTEGER, -1, 9 };
  FkParameter home = { (char *) "home", FK_PARAMETER_POINT };
  FkPoint value;
  g_assert_true (fk_parameter_parse (&lives, " +9 ", &value, NULL) && value.x == 9);
  g_assert_true (fk_parameter_parse (&home, "-3 , 4", &value, NULL) && value.x == -3 && value.y == 4);
  g_assert_true (fk_parameter_parse (&home, "5  6", &value, NULL) && value.x == 5 && value.y == 6);
  g_assert_false (fk_parameter_parse (&home, "5", &value, NULL));
  g_assert_false (fk_parameter_parse (&lives, "3.5", &value, NULL));
  g_autoptr (GError) error = NULL;
  g_assert_false (fk_parameter_parse (&lives, "10", &value, &error));
  test_assert_error_says (error, "from -1 to 9");
}

static void
test_a_deleted_type_or_sprite_leaves_the_game_art (void)
{
  g_autoptr (FkDocument) document = test_document_new ();
  FkLevel *level = fk_edit_copy (document, FK_KIND_LEVEL, test_add_level (document, "One", 2, 2));
  for (FkId id = 1; id <= 2; id++) {
    test_add_type (document, "bullet", test_add_sprite (document, "bullet", 4, 4));
    g_array_append_val (level->game_types, id);
    g_array_append_val (level->game_sprites, id);
  }
  fk_document_replace (document, level);

  ONE_STEP (fk_types_delete (document, 1));
  ONE_STEP (fk_sprites_delete (document, 2));
  const FkLevel *after = FIND (FkLevel, LEVEL, 1);
  g_assert_cmpmem (after->game_types->data, after->game_types->len * sizeof (FkId), &(FkId){ 2 },
                   sizeof (FkId));
  g_assert_cmpmem (after->game_sprites->data, after->game_sprites->len * sizeof (FkId), &(FkId){ 1 },
                   sizeof (FkId));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/types/settings-follow-a-renamed-parameter-in-every-level",
                   test_settings_follow_a_renamed_parameter_in_every_level);
  g_test_add_func ("/types/a-choice-follows-its-text", test_a_choice_follows_its_text);
  g_test_add_func ("/types/a-new-kind-keeps-only-what-still-has-meaning",
                   test_a_new_kind_keeps_only_what_still_has_meaning);
  g_test_add_func ("/types/removing-a-parameter-spares-what-a-motion-reads",
                   test_removing_a_parameter_spares_what_a_motion_reads);
  g_test_add_func ("/types/unsound-parameters-are-refused", test_unsound_parameters_are_refused);
  g_test_add_func ("/types/deleting-a-type-takes-its-objects-and-the-links-to-them",
                   test_deleting_a_type_takes_its_objects_and_the_links_to_them);
  g_test_add_func ("/types/a-link-cannot-leave-its-level", test_a_link_cannot_leave_its_level);
  g_test_add_func ("/types/a-type-sets-its-motions-values", test_a_type_sets_its_motions_values);
  g_test_add_func ("/types/many-objects-tell-what-they-share", test_many_objects_tell_what_they_share);
  g_test_add_func ("/types/a-new-type-keeps-the-settings-that-it-understands",
                   test_a_new_type_keeps_the_settings_that_it_understands);
  g_test_add_func ("/types/values-are-read-as-people-type-them", test_values_are_read_as_people_type_them);
  g_test_add_func ("/types/a-deleted-type-or-sprite-leaves-the-game-art",
                   test_a_deleted_type_or_sprite_leaves_the_game_art);
  return g_test_run ();
}
