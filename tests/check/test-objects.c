#include "check/fixture.h"
#include "check/gate.h"
#include "engine/format.h"

enum { TYPE = 1, COIN = 1 };

static FkDocument *
with_parameter_new (FkParameterKind kind, int min, int max)
{
  FkDocument *document = plan_new ("S.*.");
  FkObjectType *type = fk_record_copy (fk_document_find (document, FK_KIND_OBJECT_TYPE, TYPE));
  FkParameter *parameter = fk_list_append (type->parameters, &fk_parameter_schema);
  fk_set_text (&parameter->name, "speed");
  parameter->kind = kind;
  parameter->min = min;
  parameter->max = max;
  g_strfreev (parameter->choices);
  parameter->choices = g_strsplit ("slow fast wild", " ", -1);
  fk_document_replace (document, type);
  return document;
}

static void
assert_range_is (FkDocument *document, int min, int max)
{
  const int values[] = { min - 1, min, max, max + 1 };
  for (int i = 0; i < 4; i++) {
    set_setting (document, COIN, "speed", values[i]);
    assert_reported (document, PARAMETER_RANGE, i == 0 || i == 3 ? "2,0" : "");
  }
}

static void
test_each_kind_of_value_has_its_range (void)
{
  g_autoptr (FkDocument) integer = with_parameter_new (FK_PARAMETER_INTEGER, -3, 10);
  g_autoptr (FkDocument) boolean = with_parameter_new (FK_PARAMETER_BOOLEAN, -3, 10);
  g_autoptr (FkDocument) choice = with_parameter_new (FK_PARAMETER_CHOICE, -3, 10);
  assert_range_is (integer, -3, 10);
  assert_says (integer, PARAMETER_RANGE, "\"coin\" has 11 for \"speed\". Give it a value from -3 to 10.");
  assert_range_is (boolean, 0, 1);
  assert_range_is (choice, 0, 2);
}

static void
test_a_value_must_fit_a_word (void)
{
  g_autoptr (FkDocument) document = with_parameter_new (FK_PARAMETER_INTEGER, -100000, 100000);
  assert_range_is (document, G_MININT16, G_MAXUINT16);
}

static void
test_a_motion_has_its_own_range (void)
{
  g_autoptr (FkDocument) document = with_parameter_new (FK_PARAMETER_INTEGER, 0, 128);
  EDIT (document, FkObjectType, OBJECT_TYPE, TYPE, it->motion = FK_MOTION_WALKER);
  assert_range_is (document, 0, 128);
  EDIT (document, FkObjectType, OBJECT_TYPE, TYPE, fk_list_remove (it->parameters, &fk_parameter_schema, 0));
  assert_range_is (document, 0, 128);
}

static void
test_a_types_own_value_is_checked_where_it_is_used (void)
{
  g_autoptr (FkDocument) document = with_parameter_new (FK_PARAMETER_INTEGER, 1, 10);
  assert_reported (document, PARAMETER_RANGE, "2,0");
}

static void
test_a_link_must_lead_into_the_same_level (void)
{
  g_autoptr (FkDocument) document = with_parameter_new (FK_PARAMETER_LINK, 0, 0);
  FkId door = test_add_placement (document, LEVEL, TYPE, 0, 0);
  FkId elsewhere = test_add_placement (document, test_add_level (document, "Other", 4, 4), TYPE, 0, 0);
  assert_reported (document, BROKEN_LINK, "");
  set_setting (document, COIN, "speed", (int) elsewhere);
  assert_reported (document, BROKEN_LINK, "2,0");
  set_setting (document, COIN, "speed", (int) door);
  assert_reported (document, BROKEN_LINK, "");
  fk_document_remove (document, fk_document_find (document, FK_KIND_PLACEMENT, door));
  assert_reported (document, BROKEN_LINK, "2,0");
}

static void
test_a_link_reaches_only_the_first_objects (void)
{
  g_autoptr (FkDocument) document = with_parameter_new (FK_PARAMETER_LINK, 0, 0);
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, LEVEL);
  FkId last = 0;
  while (placements->len <= FK_NONE)
    last = test_add_placement (document, LEVEL, TYPE, 0, 0);

  FkCheckOptions options = { fk_target_get (FK_TARGET_AGA), .own_engine = TRUE };
  g_autoptr (GError) error = NULL;
  set_setting (document, COIN, "speed", (int) last - 1);
  g_assert_true (fk_check_allows_export (document, &options, FALSE, NULL, NULL, NULL));
  set_setting (document, COIN, "speed", (int) last);
  g_assert_false (fk_check_allows_export (document, &options, FALSE, NULL, NULL, &error));
  g_assert_nonnull (strstr (error->message, "first 65,535 objects"));
}

static void
test_an_object_is_outside_once_no_pixel_of_it_is_in (void)
{
  g_autoptr (FkDocument) document = plan_new ("S.*.");
  EDIT (document, FkPlacement, PLACEMENT, COIN, it->x = -7);
  assert_reported (document, OBJECT_OUTSIDE, "");
  EDIT (document, FkPlacement, PLACEMENT, COIN, it->x = -8);
  assert_reported (document, OBJECT_OUTSIDE, "-1,0");
  EDIT (document, FkPlacement, PLACEMENT, COIN, it->x = 63);
  assert_reported (document, OBJECT_OUTSIDE, "");
  EDIT (document, FkPlacement, PLACEMENT, COIN, it->x = 64);
  assert_reported (document, OBJECT_OUTSIDE, "4,0");
  assert_reported (document, UNREACHABLE, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/objects/each-kind-of-value-has-its-range", test_each_kind_of_value_has_its_range);
  g_test_add_func ("/objects/a-value-must-fit-a-word", test_a_value_must_fit_a_word);
  g_test_add_func ("/objects/a-motion-has-its-own-range", test_a_motion_has_its_own_range);
  g_test_add_func ("/objects/a-types-own-value-is-checked-where-it-is-used",
                   test_a_types_own_value_is_checked_where_it_is_used);
  g_test_add_func ("/objects/a-link-must-lead-into-the-same-level",
                   test_a_link_must_lead_into_the_same_level);
  g_test_add_func ("/objects/a-link-reaches-only-the-first-objects",
                   test_a_link_reaches_only_the_first_objects);
  g_test_add_func ("/objects/an-object-is-outside-once-no-pixel-of-it-is-in",
                   test_an_object_is_outside_once_no_pixel_of_it_is_in);
  return g_test_run ();
}
