/* The checks of a game, in the rules' stage. A wall there is a whole column, and every cell's other state is
 * empty unless a test says otherwise. */
#include "check/fixture.h"
#include "check/memo.h"
#include "rules/stage.h"

#define WALL(x) \
  "3@" #x ",0 3@" #x ",1 3@" #x ",2 3@" #x ",3 3@" #x ",4 3@" #x ",5 3@" #x ",6 3@" #x ",7 3@" #x ",8 3@" #x \
  ",9"
#define ADD(counter, value) "do action=add counter=\"" counter "\" value=" #value "\n"
#define NEEDS(counter, value) "if counter=\"" counter "\" is=at-least value=" #value "\n"
#define ON_TOUCH "rules when=touch\n"
#define OPEN "do action=switch\ndo action=remove\n"
#define UNLOCK(counter) ON_TOUCH NEEDS (counter, 1) ADD (counter, -1) OPEN
#define KEY(counter) ON_TOUCH ADD (counter, 1)
#define GO_TO(level) ON_TOUCH "do action=go-to level=" #level "\n"
#define WIN "do action=win\n"

/* An object on the floor, or for DOOR an area over a column. They are placements 2, 3 and so on. */
typedef enum { NONE, DOOR, AREA, GEM, ENEMY, FLYER } Kind;

typedef struct {
  Kind kind;
  int column;
  const char *more; /* fields, or a new line and rules */
} Thing;

#define THINGS(...) ((const Thing[]){ __VA_ARGS__, { NONE } })

static FkDocument *
game_new (Stage stage, const Thing *things)
{
  g_autoptr (GString) rest = g_string_new (NULL);
  for (const Thing *thing = things; thing->kind != NONE; thing++)
    g_string_append_printf (rest, "placement %d type=%d x=%d y=%d width=16 height=%d %s%s\n",
                            (int) (thing - things) + 2, MAX (thing->kind, AREA), thing->column * FK_TILE_SIZE,
                            thing->kind == DOOR ? 0 : FLOOR - 16, thing->kind == DOOR ? FLOOR : 16,
                            thing->more != NULL && g_str_has_prefix (thing->more, "rules") ? "\n" : "",
                            thing->more != NULL ? thing->more : "");
  stage.rest = g_string_append (rest, stage.rest != NULL ? stage.rest : "")->str;
  stage.other = stage.other != NULL ? stage.other : "";
  return stage_document (&stage);
}

/* Such as "unreachable 1:30,9", with the level's id and the cell. */
static char *
list_problems (const FkFindings *findings)
{
  GString *list = g_string_new (NULL);
  for (guint i = 0; i < findings->problems->len; i++) {
    const FkProblem *problem = &g_array_index (findings->problems, FkProblem, i);
    if (problem->check >= FK_CHECK_BROKEN_RULE && problem->check <= FK_CHECK_UNWINNABLE
        && !problem->dismissed)
      g_string_append_printf (list, "%s%s %u:%d,%d", list->len > 0 ? "; " : "",
                              fk_check_code (problem->check), problem->level, problem->x, problem->y);
  }
  return g_string_free (list, FALSE);
}

#define assert_problems(document, expected) \
  G_STMT_START \
  { \
    g_autoptr (FkFindings) found = check_for (document, FK_TARGET_AMIGA); \
    g_autofree char *listed = list_problems (found); \
    g_assert_cmpstr (listed, ==, expected); \
  } \
  G_STMT_END

#define assert_game(stage, things, expected) \
  G_STMT_START \
  { \
    g_autoptr (FkDocument) game = game_new (stage, things); \
    assert_problems (game, expected); \
  } \
  G_STMT_END

static void
move_to (FkDocument *document, FkId placement, int column)
{
  EDIT (document, FkPlacement, PLACEMENT, placement, it->x = column * FK_TILE_SIZE);
}

static void
start_as_game (FkDocument *document)
{
  FkProject *project = fk_record_copy (fk_document_project (document));
  project->starts = FK_STARTS_AS_GAME;
  fk_document_replace (document, project);
}

static const Stage one_wall = { .cells = WALL (20) };
static const Stage two_walls = { .cells = WALL (20) " " WALL (40) };

static void
test_a_key_opens_its_door_unless_it_lies_behind_it (void)
{
  for (FkMotion motion = FK_MOTION_HERO; motion != FK_N_MOTIONS;
       motion = motion == FK_MOTION_HERO ? FK_MOTION_TOP_DOWN : FK_N_MOTIONS) {
    g_autoptr (FkDocument) document =
        game_new (one_wall, THINGS ({ GEM, 19, KEY ("keys") },
                                    { DOOR, 20, "name=\"Vault\"\n" UNLOCK ("keys") }, { GEM, 50 }));
    EDIT (document, FkObjectType, OBJECT_TYPE, 1, it->motion = (int) motion);
    assert_problems (document, "");
    move_to (document, 2, 21);
    assert_problems (document, "key-behind-door 1:21,9");
    assert_says (document, KEY_BEHIND_DOOR, "needs \"gem\" at cell 21,9 to get past \"Vault\" at cell 20,0");
    fk_document_remove (document, fk_document_find (document, FK_KIND_PLACEMENT, 2));
    assert_problems (document, "locked-door 1:20,0");
    assert_says (document, LOCKED_DOOR, "only if keys is at least 1: keys is never more than 0 there");
  }
}

static void
test_a_spent_key_opens_no_second_door (void)
{
  g_autoptr (FkDocument) document = game_new (
      two_walls, THINGS ({ GEM, 30, KEY ("keys") }, { GEM, 10, KEY ("keys") }, { DOOR, 20, UNLOCK ("keys") },
                         { DOOR, 40, UNLOCK ("keys") }, { GEM, 50 }));
  assert_problems (document, "");
  move_to (document, 2, 12);
  assert_problems (document, "");
  move_to (document, 2, 45);
  assert_problems (document, "key-behind-door 1:45,9");

  assert_game (two_walls,
               THINGS ({ GEM, 10, KEY ("keys") }, { DOOR, 20, ON_TOUCH NEEDS ("keys", 1) OPEN },
                       { DOOR, 40, UNLOCK ("keys") }, { GEM, 50 }),
               "");
}

/* It has two keys, and wins by leaving the door on the left alone. */
static void
test_a_key_is_not_wasted_on_a_side_door (void)
{
  Stage stage = { .cells = WALL (1) " " WALL (20) " " WALL (40) };
  assert_game (stage,
               THINGS ({ DOOR, 1, UNLOCK ("keys") }, { GEM, 8, KEY ("keys") }, { GEM, 10, KEY ("keys") },
                       { DOOR, 20, UNLOCK ("keys") }, { DOOR, 40, UNLOCK ("keys") },
                       { AREA, 50, ON_TOUCH WIN }),
               "");
}

static void
test_two_keys_lie_behind_each_others_doors (void)
{
  g_autoptr (FkDocument) document =
      game_new (two_walls, THINGS ({ GEM, 10, KEY ("hits") }, { GEM, 50, KEY ("other") },
                                   { DOOR, 20, UNLOCK ("other") }, { DOOR, 40, UNLOCK ("hits") }));
  move_to (document, 1, 30);
  assert_problems (document, "key-behind-door 1:50,9");
  assert_says (document, KEY_BEHIND_DOOR, "behind \"area\" at cell 40,0, whose key lies behind the first");
  move_to (document, 2, 25);
  assert_problems (document, "");
}

static void
test_a_switch_opens_its_gate_unless_it_lies_behind_it (void)
{
  g_autoptr (FkDocument) document = game_new (
      two_walls, THINGS ({ AREA, 10, ON_TOUCH "do action=switch object=3\n" }, { DOOR, 20 }, { GEM, 30 }));
  assert_problems (document, "");
  move_to (document, 2, 25);
  assert_problems (document, "key-behind-door 1:25,9");
  move_to (document, 2, 45);
  assert_problems (document, "locked-door 1:20,0");
}

static void
test_a_door_is_not_blamed_for_a_gate_that_hides_its_key (void)
{
  g_autoptr (FkDocument) document = game_new (
      two_walls, THINGS ({ AREA, 10, ON_TOUCH "do action=switch\ndo action=switch object=3\n" }, { DOOR, 20 },
                         { GEM, 5, KEY ("keys") }, { DOOR, 40, UNLOCK ("keys") }, { GEM, 50 }));
  move_to (document, 1, 30);
  assert_problems (document, "key-behind-door 1:10,9");
}

static void
test_a_spawned_platform_carries_the_hero (void)
{
  g_autoptr (FkDocument) document =
      game_new ((Stage){ .cells = WALL (20), .rest = "placement type=3 x=160 y=32" },
                THINGS ({ AREA, 10 }, { AREA, 5, ON_TOUCH "do action=spawn type=5 object=2 y=-32\n" }));
  assert_problems (document, "unreachable 1:10,2");
  EDIT (document, FkObjectType, OBJECT_TYPE, 5, it->motion = FK_MOTION_PLATFORM);
  assert_problems (document, "");
  move_to (document, 3, 25);
  assert_problems (document, "unreachable 1:10,2");
}

/* The gem is behind the ship's start by more than a view. */
static void
test_a_ship_goes_back_once_a_rule_turns_the_camera (void)
{
  g_autoptr (FkDocument) document =
      game_new ((Stage){ .level = "camera=constant camera_speed_x=16" },
                THINGS ({ GEM, 2 }, { AREA, 50, ON_TOUCH "do action=camera-speed x=-16\n" }));
  EDIT (document, FkObjectType, OBJECT_TYPE, 1, it->motion = FK_MOTION_SHIP);
  move_to (document, 1, 40);
  assert_problems (document, "");
  move_to (document, 3, 5);
  assert_problems (document, "unreachable 1:2,9");
}

/* The gem is 112 pixels up, and the switch is met long before the step is. */
static void
test_cells_can_be_stood_on_in_either_state (void)
{
  for (int has_step = 0; has_step <= 2; has_step++) {
    Stage stage = { .cells = has_step == 1 ? WALL (20) " 3@30,7" : WALL (20),
                    .other = has_step == 2 ? "3@30,7" : "",
                    .rest = "placement type=3 x=480 y=32" };
    assert_game (stage,
                 THINGS ({ AREA, 5, ON_TOUCH "do action=switch object=3\n" }, { DOOR, 30 },
                         { DOOR, 20, ON_TOUCH OPEN }),
                 has_step > 0 ? "" : "unreachable 1:30,2");
  }
}

static void
test_an_open_door_is_no_ladder (void)
{
  Stage stage = { .cells = WALL (20), .rest = "placement type=3 x=320 y=32" };
  assert_game (stage, THINGS ({ DOOR, 20, ON_TOUCH OPEN }), "unreachable 1:20,2");
}

static void
test_tiles_break_when_the_hero_can_do_what_breaks_them (void)
{
  /* A cell that is closed in, but for a brick on its left. */
  Stage stage = { .cells = "2@29,9 3@29,8 3@30,8 3@31,8 3@31,9",
                  .brick = "rules when=shot\ndo action=remove" };
  assert_game (stage, THINGS ({ GEM, 30 }), "");
  stage.hero = "parameters name=\"fire_mode\" value=2";
  assert_game (stage, THINGS ({ GEM, 30 }), "unreachable 1:30,9");
  stage.brick = ON_TOUCH "do action=change-tile tile=4";
  assert_game (stage, THINGS ({ GEM, 30 }), "");
  stage.brick = ON_TOUCH "do action=change-tile tile=3";
  assert_game (stage, THINGS ({ GEM, 30 }), "unreachable 1:30,9");
  stage.brick = "rules when=bump\ndo action=remove";
  assert_game (stage, THINGS ({ GEM, 30 }), "unreachable 1:30,9");
  stage.cells = "2@30,7 3@29,7 3@31,7 3@29,6 3@31,6 3@30,5";
  stage.rest = "placement type=3 x=480 y=96";
  assert_game (stage, THINGS ({ GEM, 10 }), "");
}

static void
test_counters_add_up (void)
{
  Stage stage = { .gem = KEY ("hits"), .level = "rules when=reaches counter=\"hits\" value=3\n" WIN };
  assert_game (stage, THINGS ({ GEM, 5 }, { GEM, 6 }, { GEM, 7 }), "");
  assert_game (stage, THINGS ({ GEM, 5 }, { GEM, 6 }), "unwinnable 1:0,0");
  assert_game (stage, THINGS ({ AREA, 5, KEY ("hits") }), "");
  assert_game (stage, THINGS ({ AREA, 5, "rules when=touch once=yes\n" ADD ("hits", 2) }),
               "unwinnable 1:0,0");
  assert_game (stage, THINGS ({ GEM, 5 }, { AREA, 9, ON_TOUCH "do action=restore object=2\n" }), "");
  assert_game (stage, THINGS ({ AREA, 5, ON_TOUCH "do action=set counter=\"hits\" value=3\n" }), "");
  assert_game (stage, THINGS ({ AREA, 5, ON_TOUCH "do action=set counter=\"hits\" value=2\n" }),
               "unwinnable 1:0,0");
  stage.level =
      "rules when=every value=1\n" ADD ("hits", 1) "rules when=reaches counter=\"hits\" value=99999\n" WIN;
  assert_game (stage, THINGS ({ GEM, 5 }), "");
}

static void
test_objects_come_and_go (void)
{
  Stage stage = { .cells = WALL (20), .gem = ON_TOUCH WIN };
  assert_game (stage, THINGS ({ ENEMY, 10, "rules when=destroyed\ndo action=spawn type=3\n" }), "");
  assert_game (stage, THINGS ({ ENEMY, 10, "rules when=destroyed\ndo action=spawn type=3 x=200\n" }),
               "unwinnable 1:0,0");
  assert_game (stage, THINGS ({ ENEMY, 25, "rules when=destroyed\ndo action=spawn type=3 x=-200\n" }),
               "unwinnable 1:0,0");

  stage.level = "rules when=start\ndo action=remove object=2";
  assert_game (stage, THINGS ({ GEM, 5 }, { AREA, 9, ON_TOUCH "do action=restore object=2\n" }), "");
  assert_game (stage, THINGS ({ GEM, 5 }, { AREA, 29, ON_TOUCH "do action=restore object=2\n" }),
               "unwinnable 1:5,9");
}

static void
test_a_wave_must_be_sent_and_shot (void)
{
#define WAVE "motion=wave\nsettings name=\"start\" value=2\nrules when=destroyed\n" WIN
  Stage stage = { .cells = WALL (20) };
  assert_game (stage, THINGS ({ ENEMY, 10, WAVE }, { AREA, 5, ON_TOUCH "do action=start object=2\n" }), "");
  assert_game (stage, THINGS ({ ENEMY, 10, WAVE }, { AREA, 25, ON_TOUCH "do action=start object=2\n" }),
               "unwinnable 1:10,9");
  stage.hero = "parameters name=\"fire_mode\" value=2";
  assert_game (stage, THINGS ({ ENEMY, 10, WAVE }, { AREA, 5, ON_TOUCH "do action=start object=2\n" }),
               "unwinnable 1:10,9");
}

static void
test_an_explosion_may_win (void)
{
  g_autoptr (FkDocument) document = game_new (
      (Stage){ .cells = WALL (20), .flyer = "rules when=after value=40\n" WIN }, THINGS ({ ENEMY, 10 }));
  EDIT (document, FkObjectType, OBJECT_TYPE, 4, it->explosion = 5);
  assert_problems (document, "");
  move_to (document, 2, 25);
  assert_problems (document, "unwinnable 1:0,0");
}

static void
test_entrances_and_checkpoints_move_the_hero (void)
{
  assert_game (one_wall,
               THINGS ({ AREA, 25 }, { AREA, 5, ON_TOUCH "do action=go-to object=2\n" }, { GEM, 50 }), "");
  assert_game (one_wall,
               THINGS ({ AREA, 25 }, { AREA, 5, ON_TOUCH "do action=checkpoint object=2\n" }, { GEM, 50 }),
               "");
  assert_game (one_wall,
               THINGS ({ AREA, 15 }, { AREA, 5, ON_TOUCH "do action=go-to object=2\n" }, { GEM, 50 }),
               "unreachable 1:50,9");
}

/* Level 2 has a door in column 4 and an exit behind it. Level 3 is the ending. */
#define MORE_LEVELS \
  "level 2 name=\"Two\" width=9 height=3 palette=1 start_x=24 start_y=32\n" \
  "layer name=\"Ground\"\ngrid 9x3\n0: 1 1 1 1 1 1 1 1 1\n1: 1 . . . 1 . . . 1\n2: 1 1 1 1 1 1 1 1 1\n" \
  "layer name=\"Open\" role=other-state\ngrid 9x3\n0: 1 1 1 1 1 1 1 1 1\n1: 1 . . . . . . . 1\n2: 1 1 1 1 " \
  "1 1 1 1 1\n" \
  "placement 20 type=2 x=64 y=16 width=16 height=16\n" UNLOCK ( \
      "keys") "placement 21 type=2 x=112 y=16 width=16 height=16\n" GO_TO (3) "level 3 name=\"End\" " \
                                                                              "width=20 height=13 " \
                                                                              "palette=1 has_hero=no " \
                                                                              "start_x=-50\nrules " \
                                                                              "when=start\n" WIN

#define NO_KEY_IN_TWO "locked-door 2:4,1; unreachable-level 3:0,0; unwinnable 3:0,0"

static void
test_counters_are_carried_from_level_to_level (void)
{
  Stage stage = { .cells = WALL (20), .rest = MORE_LEVELS };
  assert_game (stage, THINGS ({ GEM, 10, KEY ("keys") }, { AREA, 15, GO_TO (2) }), "");
  assert_game (stage, THINGS ({ AREA, 15, GO_TO (2) }), NO_KEY_IN_TWO);
  /* The key is spent on the way to the exit, or need not be. */
  assert_game (stage,
               THINGS ({ GEM, 10, KEY ("keys") }, { DOOR, 20, UNLOCK ("keys") }, { AREA, 25, GO_TO (2) }),
               NO_KEY_IN_TWO);
  assert_game (
      stage, THINGS ({ GEM, 10, KEY ("keys") }, { DOOR, 20, UNLOCK ("keys") }, { AREA, 15, GO_TO (2) }), "");
  stage.project = "counters name=\"keys\" lasts=level";
  assert_game (stage, THINGS ({ GEM, 10, KEY ("keys") }, { AREA, 15, GO_TO (2) }), NO_KEY_IN_TWO);
  /* An entrance behind the door leads to the ending, though the door stays shut. */
  assert_game (stage, THINGS ({ AREA, 15, ON_TOUCH "do action=go-to object=21\n" }), "locked-door 2:4,1");
}

/* A level's objects are there again each time that it is entered. */
static void
test_a_round_trip_gathers_any_number (void)
{
  Stage stage = { .gem = KEY ("hits") };
  assert_game (stage,
               THINGS ({ GEM, 5 }, { AREA, 9, GO_TO (1) }, { AREA, 12, ON_TOUCH NEEDS ("hits", 5000) WIN }),
               "");
  assert_game (stage, THINGS ({ GEM, 5 }, { AREA, 12, ON_TOUCH NEEDS ("hits", 2) WIN }), "unwinnable 1:12,9");
}

static void
test_only_the_first_level_that_is_cut_off_is_reported (void)
{
  Stage stage = { .cells = WALL (20), .project = "counters name=\"keys\" start=1", .rest = MORE_LEVELS };
  g_autoptr (FkDocument) document = game_new (stage, THINGS ({ AREA, 25, "name=\"Exit\"\n" GO_TO (2) }));
  assert_problems (document, "unreachable-level 2:0,0; unwinnable 3:0,0");
  assert_says (document, UNREACHABLE_LEVEL, "\"Exit\" at cell 25,9 in level \"One\"");
  assert_says (document, UNWINNABLE, "no way leads from level \"One\"");
  fk_document_remove (document, fk_document_find (document, FK_KIND_PLACEMENT, 2));
  assert_problems (document, "unreachable-level 2:0,0; unwinnable 3:0,0");
  assert_says (document, UNREACHABLE_LEVEL, "Nothing leads to this level");

  g_autoptr (FkFindings) alone =
      fk_check (document, &(FkCheckOptions){ fk_target_get (FK_TARGET_AMIGA), .level = 2 }, NULL);
  g_assert_null (find_problem (alone, FK_CHECK_UNREACHABLE_LEVEL));
}

static void
test_only_a_game_needs_an_ending (void)
{
  Stage stage = { .rest = "level 2 name=\"Two\" width=20 height=13 palette=1 has_hero=no start_x=-50" };
  g_autoptr (FkDocument) document = game_new (stage, THINGS ({ GEM, 5, KEY ("hits") }));
  assert_problems (document, "");
  start_as_game (document);
  assert_problems (document, "unwinnable 1:0,0; unreachable-level 2:0,0");
  assert_says (document, UNWINNABLE, "no rule wins it");
  assert_reported (document, OBJECT_OUTSIDE, "");
}

static void
test_a_level_without_a_hero_has_nothing_touched (void)
{
  g_autoptr (FkDocument) document = game_new (one_wall, THINGS ({ AREA, 5, ON_TOUCH WIN }, { GEM, 50 }));
  assert_problems (document, "unreachable 1:50,9");
  EDIT (document, FkLevel, LEVEL, LEVEL, it->has_hero = FALSE);
  assert_problems (document, "unwinnable 1:5,9");
  assert_reported (document, BORDER_LEAK, "");
}

static void
test_a_rule_that_names_something_gone_is_reported_once (void)
{
  Stage stage = { .gem = ON_TOUCH "do action=remove object=2\n" WIN };
  g_autoptr (FkDocument) document = game_new (stage, THINGS ({ AREA, 3 }, { GEM, 5 }, { GEM, 6 }));
  assert_problems (document, "");
  fk_document_remove (document, fk_document_find (document, FK_KIND_PLACEMENT, 2));
  assert_problems (document, "broken-rule 1:5,9");
  assert_says (document, BROKEN_RULE, "Rule 1 of type \"gem\" cannot run. It names an object that is gone.");

  stage = (Stage){ .brick = ON_TOUCH ADD ("lost", 1) };
  assert_game (stage, THINGS ({ GEM, 5 }), "");
  stage.cells = "2@7,9 2@8,9";
  assert_game (stage, THINGS ({ GEM, 5 }), "broken-rule 1:7,9");
}

/* The hero is shut in a room of its own. */
static void
test_a_door_may_open_onto_the_void (void)
{
  Stage stage = { .cells = "3@0,9 3@1,8 3@2,8 3@3,9" };
  g_autoptr (FkDocument) shut = game_new (stage, THINGS ({ AREA, 0 }));
  assert_reported (shut, BORDER_LEAK, "");
  g_autoptr (FkDocument) door = game_new (stage, THINGS ({ AREA, 0, ON_TOUCH OPEN }));
  assert_reported (door, BORDER_LEAK, "0,9");
  stage = (Stage){ .cells = "2@0,9 3@1,8 3@2,8 3@3,9", .brick = "rules when=shot\ndo action=remove" };
  g_autoptr (FkDocument) brick = game_new (stage, THINGS ({ AREA, 0 }));
  assert_reported (brick, BORDER_LEAK, "0,9");
}

static void
test_a_slope_must_fit_in_its_other_state (void)
{
  for (int is_switched = 0; is_switched <= 1; is_switched++) {
    g_autoptr (FkDocument) document = game_new ((Stage){ .cells = "3@11,9", .other = "2@10,9" },
                                                THINGS ({ AREA, 10, is_switched ? ON_TOUCH OPEN : NULL }));
    EDIT (document, FkTile, TILE, 2, it->surface = fk_surface_line (0, 8));
    assert_reported (document, GROUND_STEP, is_switched ? "10,9" : "");
  }
}

#define PICK(dice, choices) (choices)[g_rand_int_range (dice, 0, G_N_ELEMENTS (choices))]

enum { N_RANDOM_THINGS = 8 };

/* The first three things are doors. */
static void
add_random_rule (GString *text, GRand *dice)
{
  static const char *const events[] = { "touch",
                                        "touch",
                                        "touch",
                                        "touch once=yes",
                                        "enter",
                                        "leave",
                                        "shot",
                                        "fire",
                                        "destroyed",
                                        "start",
                                        "after value=30",
                                        "every value=90",
                                        "reaches counter=\"keys\" value=1",
                                        "reaches counter=\"hits\" value=2" };
  static const char *const conditions[] = { "",
                                            "",
                                            "",
                                            NEEDS ("keys", 1),
                                            NEEDS ("hits", 2),
                                            NEEDS ("keys", 1) ADD ("keys", -1),
                                            "if counter=\"keys\" is=exactly value=0\n",
                                            "if counter=\"hits\" is=not value=0\n" ADD ("hits", -1) };
  static const char *const actions[] = { ADD ("keys", 1),
                                         ADD ("keys", 1),
                                         ADD ("hits", 1),
                                         ADD ("hits", -1),
                                         OPEN,
                                         "do action=set counter=\"keys\" value=2\n",
                                         "do action=spawn type=3 x=40\n",
                                         "do action=remove\n",
                                         "do action=go-to level=1\n" };
  static const char *const verbs[] = { "switch",  "toggle",     "switch-back", "remove",
                                       "restore", "checkpoint", "go-to" };
  g_string_append_printf (text, "rules when=%s\n", PICK (dice, events));
  g_string_append (text, PICK (dice, conditions));
  g_string_append (text, PICK (dice, actions));
  if (g_rand_boolean (dice))
    g_string_append_printf (text, "do action=%s object=%d\n", PICK (dice, verbs),
                            g_rand_int_range (dice, 2, N_RANDOM_THINGS + 2));
}

static FkDocument *
random_game_new (GRand *dice)
{
  Thing things[N_RANDOM_THINGS + 2] = { [N_RANDOM_THINGS] = { AREA, 22, ON_TOUCH WIN } };
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  for (int i = 0; i < N_RANDOM_THINGS; i++) {
    gboolean is_door = i < 3;
    GString *rules = g_string_new (is_door ? UNLOCK ("keys") : "");
    for (int n = g_rand_int_range (dice, !is_door, 3 - is_door); n > 0; n--)
      add_random_rule (rules, dice);
    g_ptr_array_add (texts, g_string_free (rules, FALSE));
    things[i] = is_door ? (Thing){ DOOR, 8 + 6 * i, texts->pdata[i] }
                        : (Thing){ (Kind) g_rand_int_range (dice, AREA, FLYER),
                                   g_rand_int_range (dice, 1, 20), texts->pdata[i] };
  }
  return game_new ((Stage){ .cells = WALL (0) " " WALL (8) " " WALL (14) " " WALL (20) " " WALL (24),
                            .gem = KEY ("keys") },
                   things);
}

static gboolean
is_won_by_chance (FkDocument *document, GRand *dice)
{
  static const char *const moves[] = { "right", "right", "right+fire", "right+up", "left", "left+fire" };
  g_autoptr (GBytes) pack = test_pack (document, FK_TARGET_AMIGA);
  g_autoptr (FkPreview) preview = fk_preview_new (pack, 0);
  g_autoptr (GString) replay = g_string_new (NULL);
  for (int i = 0; i < 12; i++)
    g_string_append_printf (replay, "joy %s %d\n", PICK (dice, moves), g_rand_int_range (dice, 10, 90));
  return stage_play (preview, replay->str).has_won;
}

static void
test_no_game_that_the_engine_wins_is_called_lost (void)
{
  guint n_won = 0;
  guint n_lost = 0;
  for (guint32 seed = 0; seed < (g_test_thorough () ? 1500 : 40); seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    g_autoptr (FkDocument) document = random_game_new (dice);
    g_autoptr (FkFindings) findings = check_for (document, FK_TARGET_AMIGA);
    gboolean is_lost = find_problem (findings, FK_CHECK_UNWINNABLE) != NULL;
    gboolean is_won = is_won_by_chance (document, dice);
    if (is_lost && is_won)
      g_error ("Game %u was won", seed);
    n_won += (guint) is_won;
    n_lost += (guint) is_lost;
  }
  g_test_message ("%u won, and %u called lost", n_won, n_lost);
  g_assert_cmpuint (MIN (n_won, n_lost), >=, 4);
}

static const FkOutcome *
outcome_of (const FkFindings *findings, FkId level)
{
  return fk_playthrough_find (findings->memo->playthrough, level)->outcome;
}

static void
test_an_edit_in_one_level_changes_the_problems_of_another (void)
{
  Stage stage = { .cells = WALL (20), .rest = MORE_LEVELS };
  g_autoptr (FkDocument) document =
      game_new (stage, THINGS ({ GEM, 10, KEY ("keys") }, { AREA, 15, GO_TO (2) }));
  const FkCheckOptions focus = { fk_target_get (FK_TARGET_AMIGA), .focus = 2 };
  const FkCheckOptions others = { fk_target_get (FK_TARGET_AMIGA), .except = 2 };
  g_autoptr (FkFindings) last = fk_check (document, &focus, NULL);
  for (int turn = 0; turn < 3; turn++) {
    move_to (document, 2, turn == 1 ? 30 : 11);
    g_autoptr (FkDocument) snapshot = fk_document_snapshot (document);
    g_autoptr (FkFindings) before = last;
    last = fk_check_again (snapshot, &focus, before, NULL);
    g_autoptr (FkFindings) rest = fk_check_again (snapshot, &others, last, NULL);
    g_autofree char *in_focus = list_problems (last);
    g_autofree char *elsewhere = list_problems (rest);
    g_assert_cmpstr (in_focus, ==, turn == 1 ? "locked-door 2:4,1" : "");
    g_assert_cmpstr (elsewhere, ==,
                     turn == 1 ? "unreachable 1:30,9; unreachable-level 3:0,0; unwinnable 3:0,0" : "");

    g_assert_true (outcome_of (last, 1) != outcome_of (before, 1));
    g_assert_true (outcome_of (last, 1) == outcome_of (rest, 1));
    g_assert_true (turn > 0 || outcome_of (last, 2) == outcome_of (before, 2));
  }
}

static void
test_a_project_without_rules_is_not_played (void)
{
  g_autoptr (FkDocument) document = game_new (one_wall, THINGS ({ GEM, 30 }));
  g_autoptr (FkFindings) findings = check_for (document, FK_TARGET_AMIGA);
  g_assert_null (findings->memo->playthrough);
  assert_problems (document, "unreachable 1:30,9");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/a-key-opens-its-door-unless-it-lies-behind-it",
                   test_a_key_opens_its_door_unless_it_lies_behind_it);
  g_test_add_func ("/game/a-spent-key-opens-no-second-door", test_a_spent_key_opens_no_second_door);
  g_test_add_func ("/game/a-key-is-not-wasted-on-a-side-door", test_a_key_is_not_wasted_on_a_side_door);
  g_test_add_func ("/game/two-keys-lie-behind-each-others-doors", test_two_keys_lie_behind_each_others_doors);
  g_test_add_func ("/game/a-switch-opens-its-gate-unless-it-lies-behind-it",
                   test_a_switch_opens_its_gate_unless_it_lies_behind_it);
  g_test_add_func ("/game/cells-can-be-stood-on-in-either-state", test_cells_can_be_stood_on_in_either_state);
  g_test_add_func ("/game/a-door-is-not-blamed-for-a-gate-that-hides-its-key",
                   test_a_door_is_not_blamed_for_a_gate_that_hides_its_key);
  g_test_add_func ("/game/a-spawned-platform-carries-the-hero", test_a_spawned_platform_carries_the_hero);
  g_test_add_func ("/game/a-ship-goes-back-once-a-rule-turns-the-camera",
                   test_a_ship_goes_back_once_a_rule_turns_the_camera);
  g_test_add_func ("/game/no-game-that-the-engine-wins-is-called-lost",
                   test_no_game_that_the_engine_wins_is_called_lost);
  g_test_add_func ("/game/an-open-door-is-no-ladder", test_an_open_door_is_no_ladder);
  g_test_add_func ("/game/tiles-break-when-the-hero-can-do-what-breaks-them",
                   test_tiles_break_when_the_hero_can_do_what_breaks_them);
  g_test_add_func ("/game/counters-add-up", test_counters_add_up);
  g_test_add_func ("/game/objects-come-and-go", test_objects_come_and_go);
  g_test_add_func ("/game/a-wave-must-be-sent-and-shot", test_a_wave_must_be_sent_and_shot);
  g_test_add_func ("/game/an-explosion-may-win", test_an_explosion_may_win);
  g_test_add_func ("/game/entrances-and-checkpoints-move-the-hero",
                   test_entrances_and_checkpoints_move_the_hero);
  g_test_add_func ("/game/counters-are-carried-from-level-to-level",
                   test_counters_are_carried_from_level_to_level);
  g_test_add_func ("/game/a-round-trip-gathers-any-number", test_a_round_trip_gathers_any_number);
  g_test_add_func ("/game/only-the-first-level-that-is-cut-off-is-reported",
                   test_only_the_first_level_that_is_cut_off_is_reported);
  g_test_add_func ("/game/only-a-game-needs-an-ending", test_only_a_game_needs_an_ending);
  g_test_add_func ("/game/a-level-without-a-hero-has-nothing-touched",
                   test_a_level_without_a_hero_has_nothing_touched);
  g_test_add_func ("/game/a-rule-that-names-something-gone-is-reported-once",
                   test_a_rule_that_names_something_gone_is_reported_once);
  g_test_add_func ("/game/a-door-may-open-onto-the-void", test_a_door_may_open_onto_the_void);
  g_test_add_func ("/game/a-slope-must-fit-in-its-other-state", test_a_slope_must_fit_in_its_other_state);
  g_test_add_func ("/game/an-edit-in-one-level-changes-the-problems-of-another",
                   test_an_edit_in_one_level_changes_the_problems_of_another);
  g_test_add_func ("/game/a-project-without-rules-is-not-played", test_a_project_without_rules_is_not_played);
  return g_test_run ();
}
