/* The pack's tables of rules: what a game reads from them, and that no damage to them can harm the engine. */
#include "pack/inspect.h"
#include "pack/pack.h"
#include "pack/recorder.h"
#include "pack/replay.h"
#include "rules/stage.h"

static const Stage busy = {
  .project = "starts=game\ncounters name=\"lives\" start=2 label=\"L\"",
  .brick = "rules when=touch\ndo action=change-tile tile=4\ndo action=spawn type=3",
  .gem = "rules when=every value=2\ndo action=toggle object=9\ndo action=remove",
  .level = "score_line=yes view_width=96\nrules when=start\ndo action=show-text text=\"Go\" value=2\n"
           "do action=stop type=5\ndo action=add counter=\"keys\" value=1",
  .cells = "2@3,9 3@5,5",
  .other = "",
  .rest = "placement type=5 x=60 y=100 name=\"Bird\"\nplacement 9 type=2 x=40 y=80 width=64 height=80\n"
          "rules when=reaches counter=\"keys\" value=1\nif counter=\"hits\" is=at-most value=3\n"
          "do action=lock-camera\ndo action=checkpoint\ndo action=hurt value=8\nrules when=enter\ndo "
          "action=start type=5",
};

static void
test_damaged_tables_are_refused_or_harmless (void)
{
  g_autoptr (FkDocument) document = stage_document (&busy);
  g_autoptr (GBytes) pack = test_pack (document, FK_TARGET_AMIGA);
  gsize size = 0;
  const FkPackHead *head = g_bytes_get_data (pack, &size);
  const FkPackLevel *level = fk_pack_level (head, 0);
  gsize section = fk_u32 (fk_pack_section (head, level->section)->offset);

  guint n_refused = 0;
  guint n_played = 0;
  for (gsize at = section + fk_game_offset (head, level); at < section + fk_u32 (level->values.offset);
       at++) {
    guint8 *bytes = g_memdup2 (head, size);
    bytes[at] ^= (guint8[]){ 0x80, 0x01, 0x04, 0xff, 0x02 }[at % 5];
    g_autoptr (GBytes) damaged = g_bytes_new_take (bytes, size);
    g_autoptr (GBytes) valid = fk_pack_validate (damaged, NULL);
    n_refused += valid == NULL;
    n_played += valid != NULL;
    if (valid != NULL) {
      g_autoptr (FkPreview) preview = fk_preview_new (valid, 0);
      stage_play (preview, "joy right+fire 4");
    }
  }
  g_assert_cmpuint (MIN (n_refused, n_played), >, 100);
}

static void
test_a_game_reads_texts_names_and_references (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){
      .gem =
          "parameters name=\"says\" kind=text text=\"Grüße\"\nparameters name=\"leaves\" kind=tile value=3\n"
          "parameters name=\"home\" kind=level value=2\nparameters name=\"twin\" kind=far-link value=21\n"
          "parameters name=\"drag\" kind=fraction value=-384",
      .rest = "placement type=3 x=100 y=40 name=\"Ruby\"\nplacement type=2\nplacement type=2 name=\"Last\"\n"
              "level 2 palette=1\nplacement 20 type=2\nplacement 21 type=2" });
  stage_play (preview, "wait 1");
  FkWorld *world = &preview->engine.world;
  const FkObject *gem = stage_find (preview, 3);
  g_assert_cmpstr (fk_object_text (gem, 0), ==, "Grüße");
  g_assert_true (fk_map_set (world, 1, 1, (guint16) fk_object_value (gem, 2))
                 && stage_is_solid (preview, 1, 1));
  const int expected[] = { 1, 1, 1, -384 };
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (fk_object_value (gem, 4 + 2 * i), ==, expected[i]);
  const char *const names[] = { "", "Ruby", "", "Last", "" };
  for (int i = 0; i < 5; i++)
    g_assert_cmpstr (fk_placement_name (world, i), ==, names[i]);
}

static void
test_a_faulty_rule_is_left_out_with_a_notice (void)
{
  g_autoptr (FkDocument) document = stage_document (
      &(Stage){ .level = "rules when=start\n" HIT "do action=stop object=77\nrules when=start\n" HIT });
  g_autoptr (FkNotices) notices = fk_notices_new ();
  g_autoptr (GBytes) pack =
      fk_pack_build (document, &(FkPackOptions){ fk_target_get (FK_TARGET_AMIGA) }, notices, NULL);
  g_assert_cmpstr (
      notices->lines->pdata[0], ==,
      "Rule 1 of level \"One\", in level \"One\": It names an object that is gone. Choose another. The "
      "rule is left out.");
  g_autoptr (FkPreview) preview = fk_preview_new (pack, 0);
  g_assert_cmpint (stage_play (preview, "joy none 1").counters[HITS], ==, 1);
}

static void
test_only_objects_with_rules_are_watched (void)
{
  g_autoptr (FkPreview) preview =
      stage_new (&(Stage){ .rest = "placement type=5 x=60 y=40\nplacement type=2 x=60 y=40\nplacement type=2 "
                                   "x=90 y=40\nrules when=enter\n" HIT });
  g_assert_cmpint (stage_play (preview, "joy none 2").n_objects, ==, 3);
  const FkWatched *watched = preview->play.rules.first;
  g_assert_true (watched->object->x == 90 && watched->next == NULL);
}

static void
test_a_replay_sets_counters_by_name (void)
{
  g_autoptr (FkPreview) preview = stage_new (&(Stage){ .project = "counters name=\"red keys\"" });
  g_autoptr (FkRecorder) recorder = fk_recorder_new ();
  fk_recorder_start_at (recorder, "One", 0, (FkPoint){ 40, FLOOR });
  fk_recorder_set_counter (recorder, "red keys", OTHER + 1, 7);
  fk_recorder_add_frame (recorder, 0);
  g_autofree char *recorded = fk_recorder_to_text (recorder);
  g_assert_cmpint (stage_play (preview, recorded).counters[OTHER + 1], ==, 7);
  g_assert_cmpint (stage_play (preview, "counter  Red Keys\t3  # three").counters[OTHER + 1], ==, 3);

  const char *const wrong[] = { "counter gold 1", "counter keys", "counter keys -1", "counter \"keys\" 1 2" };
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++) {
    g_autoptr (GBytes) text = g_bytes_new_static (wrong[i], strlen (wrong[i]));
    g_assert_null (fk_replay_compile (text, "replay", preview->pack, NULL));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tables/damaged-tables-are-refused-or-harmless",
                   test_damaged_tables_are_refused_or_harmless);
  g_test_add_func ("/tables/a-game-reads-texts-names-and-references",
                   test_a_game_reads_texts_names_and_references);
  g_test_add_func ("/tables/a-faulty-rule-is-left-out-with-a-notice",
                   test_a_faulty_rule_is_left_out_with_a_notice);
  g_test_add_func ("/tables/only-objects-with-rules-are-watched", test_only_objects_with_rules_are_watched);
  g_test_add_func ("/tables/a-replay-sets-counters-by-name", test_a_replay_sets_counters_by_name);
  return g_test_run ();
}
