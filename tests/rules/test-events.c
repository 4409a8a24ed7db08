/* Each event, with the replay that fires it and one that just fails to. */
#include "rules/stage.h"

#define AREA_AT(x, y, width, height) \
  "placement type=2 x=" #x " y=" #y " width=" #width " height=" #height "\n"
#define WHEN(event) "rules when=" event "\n" HIT
#define WAVE "placement type=4 x=200 y=144 motion=wave\nsettings name=\"count\" value=2\npath x=-40\n"

typedef struct {
  const char *name;
  Stage stage;
  struct {
    const char *replay;
    int hits;
  } runs[4];
} Case;

/* After N frames to the right, the hero's right edge is at 48 + 2N. */
static const Case cases[] = {
  { "touch-counts-standing-against-an-area",
    { .rest = AREA_AT (100, 144, 16, 16) WHEN ("touch") },
    { { "joy right 25", 0 },
      { "joy right 26", 1 },
      { "joy right 40", 1 },
      { "joy right 26\njoy left 1\njoy right 1", 2 } } },
  { "touch-of-a-prize-needs-an-overlap",
    { .gem = WHEN ("touch"), .rest = "placement type=3 x=100 y=144" },
    { { "joy right 26", 0 }, { "joy right 27", 1 }, { "joy right 60", 1 } } },
  { "touch-of-a-tile-counts-for-each-cell",
    { .water = WHEN ("touch"), .cells = "4@6,9 4@7,9 4@6,7" },
    { { "joy right 23", 0 }, { "joy right 24", 1 }, { "joy right 60", 2 } } },
  { "enter",
    { .rest = AREA_AT (100, 144, 16, 16) WHEN ("enter") },
    { { "joy right 26", 0 }, { "joy right 27", 1 }, { "joy right 60", 1 } } },
  { "leave",
    { .rest = AREA_AT (100, 144, 16, 16) WHEN ("leave") },
    { { "joy right 41", 0 }, { "joy right 42", 1 }, { "joy right 26\njoy left 5", 0 } } },
  { "leave-by-a-teleport",
    { .rest = AREA_AT (100, 144, 16, 16) WHEN ("leave") "rules when=fire\ndo action=go-to object=9\n"
                                                        "placement 9 type=2 x=900 y=144" },
    { { "joy right 30\njoy fire 1\nwait 3", 1 }, { "joy right 30\nwait 3", 0 } } },
  { "tiles-side-by-side-are-entered-as-one",
    { .water = WHEN ("enter"), .cells = "4@6,9 4@7,9 4@9,9" },
    { { "joy right 27", 0 }, { "joy right 28", 1 }, { "joy right 51", 1 }, { "joy right 52", 2 } } },
  { "and-left-as-one",
    { .water = WHEN ("leave"), .cells = "4@6,9 4@7,9" },
    { { "joy right 43", 0 }, { "joy right 44", 1 } } },
  { "fire-at-an-object",
    { .rest = AREA_AT (100, 144, 16, 16) WHEN ("fire") },
    { { "joy right 30\njoy fire 9", 1 }, { "joy right 25\njoy fire 1", 0 }, { "joy right+fire 40", 0 } } },
  { "fire-anywhere",
    { .level = WHEN ("fire") },
    { { "joy fire 3\njoy none 1\njoy fire 1", 2 }, { "joy up 3", 0 } } },
  { "up-at-an-object",
    { .rest = AREA_AT (100, 128, 16, 32) WHEN ("up") },
    { { "joy right 30\njoy up 1", 1 }, { "joy right 30\njoy fire 1", 0 }, { "joy right 20\njoy up 1", 0 } } },
  { "up-at-tiles-counts-once",
    { .water = WHEN ("up"), .cells = "4@6,9 4@7,9 4@6,8 4@7,8" },
    { { "joy right 36\njoy up 1", 1 }, { "joy right 20\njoy up 1", 0 } } },
  { "bump-of-a-tile",
    { .brick = WHEN ("bump"), .cells = "2@2,6 2@3,6 2@8,9 2@0,4" },
    { { "joy none 2\njoy up 1\nwait 60", 1 },
      { "joy right 4\njoy up 1\nwait 60", 1 },
      { "joy right 60", 0 },
      { "joy left 16\njoy up 1\nwait 60", 0 } } },
  { "bump-of-an-object",
    { .area = WHEN ("bump"), .rest = AREA_AT (32, 96, 16, 16) AREA_AT (100, 144, 16, 16) },
    { { "joy none 2\njoy up 1\nwait 60", 1 }, { "joy right 60", 0 } } },
  { "shot-of-an-object",
    { .rest = AREA_AT (100, 144, 16, 16) WHEN ("shot") },
    { { "joy fire 1\nwait 30", 1 }, { "joy left 1\njoy fire 1\nwait 30", 0 }, { "joy right 60", 0 } } },
  { "shot-of-a-tile",
    { .brick = WHEN ("shot"), .cells = "2@7,9 3@0,9" },
    { { "joy fire 1\nwait 30", 1 }, { "joy left 1\njoy fire 1\nwait 30", 0 } } },
  { "destroyed",
    { .enemy = WHEN ("destroyed"), .rest = "placement type=4 x=100 y=144" },
    { { "joy fire 1\nwait 30", 1 }, { "joy right 60", 0 } } },
  { "removing-is-not-destroying",
    { .enemy = WHEN ("destroyed") "rules when=appear\ndo action=remove",
      .rest = "placement type=4 x=100 y=144" },
    { { "joy fire 1\nwait 30", 0 } } },
  { "the-hero-is-destroyed-when-it-dies",
    { .hero = WHEN ("destroyed"),
      .level = "rules when=up\ndo action=hurt value=8\nrules when=fire\ndo action=hurt value=7" },
    { { "joy up 1", 1 }, { "joy fire 1", 0 } } },
  { "appear",
    { .rest = AREA_AT (500, 100, 16, 16) WHEN ("appear") },
    { { "joy right 100", 0 }, { "joy right 130", 1 }, { "joy right 200", 1 } } },
  { "after",
    { .level = WHEN ("after value=10") },
    { { "joy none 9", 0 }, { "joy none 10", 1 }, { "joy none 50", 1 } } },
  { "after-counts-from-an-objects-start",
    { .rest = AREA_AT (100, 100, 16, 16) WHEN ("after value=10") },
    { { "joy none 10", 0 }, { "joy none 11", 1 } } },
  { "every",
    { .level = WHEN ("every value=7") WHEN ("after value=10") },
    { { "joy none 6", 0 }, { "joy none 7", 1 }, { "joy none 20", 3 }, { "joy none 21", 4 } } },
  { "reaches",
    { .level = WHEN (
          "reaches counter=\"other\" value=5") "rules when=fire\ndo action=add counter=\"other\" value=3" },
    { { "joy fire 1\nwait 2", 0 },
      { "joy fire 1\nwait 1\njoy fire 1", 1 },
      { "joy fire 1\nwait 1\njoy fire 1\nwait 1\njoy fire 1", 1 },
      { "counter other 5\njoy none 3", 0 } } },
  { "reaches-is-heard-by-an-object-far-away",
    { .rest = AREA_AT (900, 100, 16, 16) WHEN ("reaches counter=\"keys\" value=1") },
    { { "joy none 1\ncounter keys 1\nwait 1", 1 }, { "joy none 1\ncounter other 1\nwait 1", 0 } } },
  { "a-hundred-coins-buy-one-life",
    { .level = WHEN ("reaches counter=\"other\" value=100") "do action=add counter=\"other\" value=-100" },
    { { "joy none 1\ncounter other 103\nwait 5", 1 } } },
  { "counting-down-to-where-it-started",
    { .gem = "rules when=start\ndo action=add counter=\"other\" value=1\n"
             "rules when=touch\ndo action=add counter=\"other\" value=-1",
      .level = WHEN ("reaches counter=\"other\" value=0"),
      .rest = "placement type=3 x=60 y=144\nplacement type=3 x=600 y=144" },
    { { "joy right 270", 0 }, { "joy right 280", 1 } } },
  { "gone", { .rest = WAVE WHEN ("gone") }, { { "joy none 25", 0 }, { "joy none 60", 1 } } },
  { "a-wave-is-destroyed-only-if-all-its-members-are",
    { .rest = "placement type=4 x=200 y=144 motion=wave\nsettings name=\"count\" value=2\n"
              "settings name=\"speed\" value=8\npath x=-100\n" WHEN ("destroyed") },
    { { "joy fire 250", 1 }, { "joy none 250", 0 }, { "joy none 50\njoy fire 1\nwait 200", 0 } } },
  { "a-waves-members-have-their-types-rules",
    { .enemy = WHEN ("appear"), .rest = WAVE },
    { { "joy none 60", 2 } } },
  { "start-waits-for-play",
    { .area = WHEN ("start"),
      .level = WHEN ("start"),
      .rest = AREA_AT (100, 100, 16, 16) AREA_AT (900, 100, 16, 16) },
    { { "joy none 5", 3 }, { "wait 5", 0 } } },
  { "once-counts-for-each-placement",
    { .area = "rules when=enter once=yes\n" HIT, .rest = AREA_AT (60, 144, 4, 16) AREA_AT (100, 144, 4, 16) },
    { { "joy right 50\njoy left 50\njoy right 50", 2 } } },
  { "comparisons",
    { .level =
          "rules when=fire\nif counter=\"other\" is=at-least value=5\n" HIT
          "rules when=fire\nif counter=\"other\" is=at-most value=5\ndo action=add counter=\"hits\" "
          "value=10\n"
          "rules when=fire\nif counter=\"other\" is=exactly value=5\ndo action=add counter=\"hits\" "
          "value=100\n"
          "rules when=fire\nif counter=\"other\" is=not value=5\ndo action=add counter=\"hits\" value=1000" },
    { { "counter other 4\njoy fire 1", 1010 },
      { "counter other 5\njoy fire 1", 111 },
      { "counter other 6\njoy fire 1", 1001 } } },
  { "all-conditions-must-hold",
    { .level = "rules when=fire\nif counter=\"other\" value=1\nif counter=\"keys\" value=1\n" HIT },
    { { "counter other 1\ncounter keys 1\njoy fire 1", 1 },
      { "counter other 1\njoy fire 1", 0 },
      { "counter keys 1\njoy fire 1", 0 } } },
  { "conditions-are-looked-at-before-any-action",
    { .level = "rules when=fire\nif counter=\"keys\" value=1\ndo action=set counter=\"keys\"\n"
               "rules when=fire\nif counter=\"keys\" is=exactly\n" HIT },
    { { "counter keys 1\njoy fire 1", 0 }, { "joy fire 1", 1 } } },
  { "rules-that-trigger-each-other-take-turns",
    { .level =
          "rules when=start\ndo action=set counter=\"other\" value=1\n"
          "rules when=reaches counter=\"other\" value=1\ndo action=set counter=\"other\" value=2\n" HIT
          "rules when=reaches counter=\"other\" value=2\ndo action=set counter=\"other\" value=1\n" HIT },
    { { "joy none 100", 100 } } },
};

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  for (gsize i = 0; i < G_N_ELEMENTS (test->runs) && test->runs[i].replay != NULL; i++) {
    int hits = stage_hits (&test->stage, test->runs[i].replay);
    if (hits != test->runs[i].hits)
      g_test_fail_printf ("run %zu has %d hits, and not %d", i + 1, hits, test->runs[i].hits);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/events/", cases[i].name, NULL);
    g_test_add_data_func (path, &cases[i], test_case);
  }
  return g_test_run ();
}
