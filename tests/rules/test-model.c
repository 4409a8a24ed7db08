/* Rules in the document: their sentences, their faults, and how edits carry them along. */
#include "model/art/edit.h"
#include "model/art/types.h"
#include "model/art/uses.h"
#include "model/colour/usage.h"
#include "model/paint/levels.h"
#include "model/paint/placements.h"
#include "model/rules/counters.h"
#include "model/rules/sentences.h"
#include "rules/stage.h"
#include "store/store.h"

#define SWITCH_AND_GATE \
  "placement 8 type=2 name=\"Gate\"\nplacement 9 type=2\nrules when=touch\ndo action=remove object=8\n"

static const FkRule *
rule_of (FkDocument *document, FkKind kind, FkId id)
{
  return fk_list_item (fk_record_rules (fk_document_find (document, kind, id)), 0);
}

static const FkAction *
action_of (FkDocument *document, FkKind kind, FkId id)
{
  return fk_list_item (rule_of (document, kind, id)->actions, 0);
}

static char *
fault_of (FkDocument *document, FkKind kind, FkId id)
{
  FkRuleSite site = { document, fk_document_find (document, kind, id),
                      fk_document_find (document, FK_KIND_LEVEL, 1) };
  return fk_rule_find_fault (&site, rule_of (document, kind, id));
}

static void
test_rules_read_as_sentences (void)
{
  static const char *const cases[][2] = {
    { "when=touch once=yes\nif counter=\"keys\" value=1\nif counter=\"hits\" is=not value=2\n"
      "do action=add counter=\"keys\" value=-1\ndo action=switch",
      "The first time that the hero touches it, if keys is at least 1 and hits is not 2: add -1 to keys; "
      "switch the "
      "cells under it to their other state." },
    { "when=reaches counter=\"keys\" value=3\ndo action=remove type=3\ndo action=go-to object=8\ndo "
      "action=go-to",
      "When keys reaches 3: remove every \"gem\"; go to \"Gate\" in \"One\"; go to the next level." },
    { "when=every value=50\ndo action=spawn type=77 object=9\ndo action=show-text text=\"{value}\"\n"
      "do action=show-text parameter=\"says\"",
      "When another 50 ticks have passed: spawn something that is gone at \"area\"; show \"{value}\"; show "
      "its \"says\"." },
    { "when=start", "When the level starts: do nothing." },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *rule = g_strconcat ("rules ", cases[i][0], NULL);
    g_autoptr (FkDocument) document = stage_document (&(Stage){ .area = rule, .rest = SWITCH_AND_GATE });
    g_autofree char *sentence = fk_rule_describe (document, rule_of (document, FK_KIND_OBJECT_TYPE, 2));
    g_assert_cmpstr (sentence, ==, cases[i][1]);
  }
}

static void
test_every_term_has_its_row (void)
{
  g_autoptr (FkDocument) document = stage_document (&(Stage){ NULL });
  FkAction action;
  fk_schema_init (&fk_action_schema, &action);
  for (action.verb = 0; action.verb < FK_N_VERBS; action.verb++) {
    g_autofree char *sentence = fk_action_describe (document, &action);
    g_assert_null (strchr (sentence, '{'));
    g_assert_cmpuint (fk_verb_term (action.verb)->owners, !=, 0);
  }
  for (FkEvent event = 0; event < FK_N_EVENTS; event++) {
    g_autofree char *sentence = fk_event_describe (&(FkRule){ .when = event, .counter = action.counter });
    g_assert_null (strchr (sentence, '{'));
  }
  fk_schema_clear (&fk_action_schema, &action);
}

static void
test_faults_say_what_is_wrong (void)
{
  static const char *const cases[][2] = {
    { "when=touch", "*cannot be used here*" },
    { "when=after", "*from 1 to 65535, and has 0*" },
    { "when=reaches", "It names no counter*" },
    { "when=start\nif counter=\"gold\"", "There is no counter \"gold\"*" },
    { "when=start\ndo action=stop object=77", "*an object that is gone*" },
    { "when=start\ndo action=stop type=77", "*a type that is gone*" },
    { "when=start\ndo action=go-to level=77", "*a level that is gone*" },
    { "when=start\ndo action=go-to level=1 object=20", "Its entrance is not in*" },
    { "when=start\ndo action=stop object=20", "*an object of another level*" },
    { "when=start\ndo action=stop", "It names no object*" },
    { "when=start\ndo action=spawn object=1", "It names no type*" },
    { "when=start\ndo action=switch object=1", "The level has no layer*" },
    { "when=start\ndo action=camera-speed y=300", "The camera's speed*" },
    { "when=start\ndo action=show-text parameter=\"says\"", "There is no parameter \"says\"*" },
    { "when=start\ndo action=win level=77\ndo action=go-to object=20", NULL },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *rule = g_strconcat ("rules ", cases[i][0], NULL);
    g_autoptr (FkDocument) document =
        stage_document (&(Stage){ .level = rule, .rest = "level 2 palette=1\nplacement 20 type=2" });
    g_autofree char *fault = fault_of (document, FK_KIND_LEVEL, 1);
    if (cases[i][1] == NULL || fault == NULL || !g_pattern_match_simple (cases[i][1], fault))
      g_assert_cmpstr (fault, ==, cases[i][1]);
  }
}

static void
test_a_rule_outlives_what_it_names (void)
{
  g_autoptr (FkDocument) document = stage_document (&(Stage){ .rest = SWITCH_AND_GATE });
  g_autoptr (GArray) gate = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FkId)), &(FkId){ 8 }, 1);
  fk_placements_delete (document, gate);

  g_autoptr (GBytes) bytes = fk_store_to_bytes (document, NULL);
  g_autoptr (FkDocument) loaded = fk_store_from_bytes (bytes, NULL);
  g_autofree char *fault = fault_of (loaded, FK_KIND_PLACEMENT, 9);
  g_assert_cmpstr (fault, ==, "It names an object that is gone. Choose another.");
  fk_document_undo (document);
  g_assert_null (fault_of (document, FK_KIND_PLACEMENT, 9));
}

static void
test_a_copied_level_has_rules_for_its_own_objects (void)
{
  g_autoptr (FkDocument) document = stage_document (
      &(Stage){ .level = "rules when=start\ndo action=stop object=9", .rest = SWITCH_AND_GATE });
  FkId copy = fk_level_copy (document, 1, NULL);
  FkRecord **placements = (FkRecord **) fk_document_list (document, FK_KIND_PLACEMENT, copy)->pdata;
  g_assert_cmpuint (action_of (document, FK_KIND_LEVEL, copy)->object, ==, placements[2]->id);
  g_assert_cmpuint (action_of (document, FK_KIND_PLACEMENT, placements[2]->id)->object, ==,
                    placements[1]->id);
  g_assert_cmpuint (action_of (document, FK_KIND_LEVEL, 1)->object, ==, 9);

  const FkLevel *added =
      fk_document_find (document, FK_KIND_LEVEL, fk_level_add (document, NULL, 4, 4, NULL));
  g_assert_cmpuint (added->rules->len, ==, 0);
}

static void
test_rules_follow_a_counters_new_name (void)
{
  g_autoptr (FkDocument) document = stage_document (&(Stage){ .brick = "rules when=bump\n" HIT });
  FkCounter counter = g_array_index (fk_document_project (document)->counters, FkCounter, 0);
  counter.name = (char *) "OTHER";
  g_assert_false (fk_counters_set (document, "hits", &counter, NULL));
  counter.name = (char *) " coins ";
  g_assert_true (fk_counters_set (document, "hits", &counter, NULL));
  g_assert_cmpstr (action_of (document, FK_KIND_TILE, 2)->counter, ==, "coins");
  g_assert_cmpint (fk_counter_find (document, "Coins"), ==, HITS);

  fk_counters_remove (document, "coins");
  g_autofree char *fault = fault_of (document, FK_KIND_TILE, 2);
  g_assert_nonnull (strstr (fault, "no counter \"coins\""));
}

static void
test_rules_follow_a_parameters_new_name (void)
{
  g_autoptr (FkDocument) document = stage_document (&(Stage){
      .area =
          "parameters name=\"says\" kind=text\nrules when=enter\ndo action=show-text parameter=\"says\"" });
  FkParameter parameter = { .name = (char *) "words",
                            .kind = FK_PARAMETER_TEXT,
                            .choices = (char *[]){ NULL } };
  g_assert_true (fk_types_set_parameter (document, 2, 0, &parameter, NULL));
  g_assert_cmpstr (action_of (document, FK_KIND_OBJECT_TYPE, 2)->parameter, ==, "words");
}

static void
test_tiles_that_rules_and_parameters_name_are_in_use (void)
{
  g_autoptr (FkDocument) document =
      stage_document (&(Stage){ .brick = "rules when=bump\ndo action=change-tile tile=3",
                                .area = "parameters name=\"leaves\" kind=tile value=4",
                                .cells = "2@1,1" });
  g_assert_cmpuint (fk_tiles_remove_unused (document), ==, 0);

  g_autoptr (GArray) tiles =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FkId)), (FkId[]){ 3, 4 }, 2);
  fk_tiles_delete (document, tiles, 1);
  const FkObjectType *area = fk_document_find (document, FK_KIND_OBJECT_TYPE, 2);
  g_assert_cmpuint (action_of (document, FK_KIND_TILE, 2)->tile, ==, 1);
  g_assert_cmpint (g_array_index (area->parameters, FkParameter, 0).value, ==, 1);
}

static void
test_fractions_are_typed_with_a_point_or_a_comma (void)
{
  FkParameter parameter = { .name = (char *) "drag", .kind = FK_PARAMETER_FRACTION };
  FkPoint value;
  g_assert_true (fk_parameter_parse (&parameter, " -1,5", &value, NULL) && value.x == -384);
  g_assert_false (fk_parameter_parse (&parameter, "128", &value, NULL));
  g_assert_false (fk_parameter_parse (&parameter, "nan", &value, NULL));
  for (int parts = G_MININT16; parts <= G_MAXINT16; parts += 7) {
    g_autofree char *text = fk_fraction_print (parts);
    g_assert_true (fk_parameter_parse (&parameter, text, &value, NULL) && value.x == parts);
  }
}

static FkUsage
usage_of (const Stage *stage, FkId level)
{
  g_autoptr (FkDocument) document = stage_document (stage);
  g_autoptr (FkStacks) stacks = fk_stacks_new (document, fk_document_find (document, FK_KIND_LEVEL, level));
  FkUsage usage;
  fk_usage_count (document, stacks, &usage);
  return usage;
}

static void
test_colours_count_where_rules_can_bring_them (void)
{
  Stage stage = { .brick = "rules when=bump\ndo action=spawn type=3",
                  .cells = "2@1,1",
                  .other = "3@5,5 4@6,5",
                  .rest = "placement type=2 x=80 y=80\nrules when=touch\ndo action=switch\n"
                          "level 2 palette=1 has_hero=no\nlevel 3 palette=1" };
  FkUsage usage = usage_of (&stage, 1);
  g_assert_true (usage.tiles[3] > 0 && usage.tiles[4] == 0 && usage.sprites[6] > 0);
  usage = usage_of (&stage, 2);
  g_assert_true (usage.sprites[5] == 0 && usage.sprites[6] == 0);
  g_assert_cmpuint (usage_of (&stage, 3).sprites[5], >, 0);

  Stage debris = { .hero = "explosion=2", .area = "rules when=appear\ndo action=spawn type=3" };
  g_assert_cmpuint (usage_of (&debris, 1).sprites[6], >, 0);
  debris.hero = NULL;
  g_assert_cmpuint (usage_of (&debris, 1).sprites[6], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/model/rules-read-as-sentences", test_rules_read_as_sentences);
  g_test_add_func ("/model/every-term-has-its-row", test_every_term_has_its_row);
  g_test_add_func ("/model/faults-say-what-is-wrong", test_faults_say_what_is_wrong);
  g_test_add_func ("/model/a-rule-outlives-what-it-names", test_a_rule_outlives_what_it_names);
  g_test_add_func ("/model/a-copied-level-has-rules-for-its-own-objects",
                   test_a_copied_level_has_rules_for_its_own_objects);
  g_test_add_func ("/model/rules-follow-a-counters-new-name", test_rules_follow_a_counters_new_name);
  g_test_add_func ("/model/rules-follow-a-parameters-new-name", test_rules_follow_a_parameters_new_name);
  g_test_add_func ("/model/tiles-that-rules-and-parameters-name-are-in-use",
                   test_tiles_that_rules_and_parameters_name_are_in_use);
  g_test_add_func ("/model/fractions-are-typed-with-a-point-or-a-comma",
                   test_fractions_are_typed_with_a_point_or_a_comma);
  g_test_add_func ("/model/colours-count-where-rules-can-bring-them",
                   test_colours_count_where_rules_can_bring_them);
  return g_test_run ();
}
