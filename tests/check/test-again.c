/* Checking again after an edit, and checking levels side by side, find what a plain check of each level does.
 */
#include "check/fixture.h"
#include "check/memo.h"
#include "engine/world/particles.h"

enum { WIDTH = 56, HEIGHT = 18, WALL = 20, SOLID = 3, N_SHAPES = 15, FOREGROUND = 2 };
enum { COIN = 1, WALKER, PLATFORM, EMITTER, GIANT, N_TYPES = GIANT };

typedef struct {
  FkDocument *document;
  GRand *random;
  FkId decoration, animation;
  FkCheckOptions options;
  FkFindings *findings;
} Fixture;

static int
roll (const Fixture *fixture, int least, int most)
{
  return g_rand_int_range (fixture->random, least, most + 1);
}

static void
add_type (FkDocument *document, const char *name, FkMotion motion, int width, int height)
{
  FkId type = test_add_type (document, name, test_add_sprite (document, name, width, height));
  EDIT (document, FkObjectType, OBJECT_TYPE, type, it->motion = motion, it->casts_shadow = type == GIANT);
}

static void
add_object (const Fixture *fixture, FkId level, FkId type)
{
  FkId placed =
      test_add_placement (fixture->document, level, type, roll (fixture, 16, (WIDTH - 2) * FK_TILE_SIZE),
                          roll (fixture, 16, (HEIGHT - 2) * FK_TILE_SIZE));
  if (type == EMITTER)
    set_setting (fixture->document, placed, "life", roll (fixture, 2, 6) * FK_MAX_PARTICLES);
}

/* Two rooms, of which the hero starts in the smaller. */
static void
set_up (Fixture *fixture, guint seed)
{
  g_autoptr (GString) plan = g_string_new (NULL);
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++)
      g_string_append_c (plan,
                         x == 0 || x == WALL || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1 ? '#' : '.');
    g_string_append (plan, y < HEIGHT - 1 ? "\n" : "");
  }
  plan->str[(HEIGHT - 2) * (WIDTH + 1) + 2] = 'S';
  plan->str[(HEIGHT - 2) * (WIDTH + 1) + 9] = '*';

  FkDocument *document = plan_new (plan->str);
  *fixture = (Fixture){ .document = document,
                        .random = g_rand_new_with_seed (seed),
                        .decoration = add_plain_tile (document, 4, 0),
                        .animation = add_plain_tile (document, 5, 0),
                        .options = { fk_target_get (FK_TARGET_AMIGA), .focus = LEVEL } };
  add_step (document, fixture->animation, fixture->animation, 1);
  add_step (document, fixture->animation, fixture->decoration, 1);
  test_add_layer (document, LEVEL, NULL);
  EDIT (document, FkLayer, LAYER, FOREGROUND, it->role = FK_LAYER_FOREGROUND);
  add_type (document, "walker", FK_MOTION_WALKER, 16, 16);
  add_type (document, "platform", FK_MOTION_PLATFORM, 32, 8);
  add_type (document, "snow", FK_MOTION_EMITTER, 1, 1);
  add_type (document, "giant", FK_MOTION_WALKER, 96, 32);
}

static void
tear_down (Fixture *fixture)
{
  g_object_unref (fixture->document);
  g_rand_free (fixture->random);
  g_clear_pointer (&fixture->findings, fk_findings_unref);
}

static void
describe_problems (GString *text, const GArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    const FkProblem *problem = &g_array_index (problems, FkProblem, i);
    g_string_append_printf (text, "%u %s %d,%d %u %u %d %s", problem->level, fk_check_code (problem->check),
                            problem->x, problem->y, problem->placement, problem->n_summed, problem->dismissed,
                            problem->message);
    for (guint k = 0; problem->way != NULL && k < problem->way->len; k++)
      g_string_append_printf (text, " %d,%d", g_array_index (problem->way, FkPoint, k).x,
                              g_array_index (problem->way, FkPoint, k).y);
    g_string_append_c (text, '\n');
  }
}

static char *
describe (const FkFindings *findings)
{
  GString *text = g_string_new (NULL);
  describe_problems (text, findings->problems);
  for (guint i = 0; i < findings->reachable->len; i++) {
    FkArea ground = g_array_index (findings->reachable, FkArea, i);
    g_string_append_printf (text, "%d+%d,%d ", ground.x, ground.width, ground.y);
  }
  FkArea places = fk_cost_map_places (findings->cost_map);
  for (int i = 0; i < places.width * places.height; i++)
    g_string_append_printf (text, "%d ", fk_cost_map_lines (findings->cost_map)[i]);
  return g_string_free (text, FALSE);
}

typedef struct {
  gboolean exploration, cost_map;
} Reused;

/* As the editor does, on a snapshot that is gone by the next time. */
static Reused
check_again (Fixture *fixture)
{
  g_autoptr (FkDocument) snapshot = fk_document_snapshot (fixture->document);
  g_autoptr (FkFindings) previous = fixture->findings;
  fixture->findings = fk_check_again (snapshot, &fixture->options, previous, NULL);

  g_autoptr (FkFindings) afresh = fk_check (fixture->document, &fixture->options, NULL);
  g_autofree char *found = describe (fixture->findings);
  g_autofree char *expected = describe (afresh);
  g_assert_cmpstr (found, ==, expected);
  if (previous == NULL)
    return (Reused){ FALSE };
  return (Reused){ previous->memo->exploration == fixture->findings->memo->exploration,
                   previous->cost_map == fixture->findings->cost_map };
}

static void
paint (const Fixture *fixture, FkId layer, FkCell cell, FkPoint largest, int step)
{
  FkArea cells = { roll (fixture, 0, WIDTH - 1), roll (fixture, 0, HEIGHT - 1), roll (fixture, 1, largest.x),
                   roll (fixture, 1, largest.y) };
  for (int y = cells.y; y < MIN (cells.y + cells.height, HEIGHT); y++)
    for (int x = cells.x; x < MIN (cells.x + cells.width, WIDTH); x += step)
      test_paint_cell (fixture->document, layer, x, y, cell);
}

static void
edit_cells (const Fixture *fixture)
{
  switch (roll (fixture, 0, 7)) {
  case 0:
    paint (fixture, FOREGROUND, fixture->decoration * (FkCell) roll (fixture, 0, 1), (FkPoint){ 30, 12 }, 1);
    break;
  case 1:
    paint (fixture, LAYER, fixture->animation, (FkPoint){ 30, 12 }, 2);
    break;
  case 2:
    paint (fixture, LAYER, fixture->decoration * (FkCell) roll (fixture, 0, 1), (FkPoint){ 3, 3 }, 1);
    break;
  case 3:
    paint (fixture, LAYER, SOLID, (FkPoint){ 1, HEIGHT }, 1);
    break;
  default:
    paint (fixture, LAYER, (FkCell) roll (fixture, SOLID, N_SHAPES), (FkPoint){ 6, 1 }, 1);
  }
}

static void
edit_objects (const Fixture *fixture)
{
  const GPtrArray *placements = fk_document_list (fixture->document, FK_KIND_PLACEMENT, LEVEL);
  const FkRecord *some = placements->pdata[roll (fixture, 0, (int) placements->len - 1)];
  FkId type = (FkId) roll (fixture, COIN, N_TYPES);
  int edit = roll (fixture, 0, 3);
  if (edit == 0)
    EDIT (fixture->document, FkPlacement, PLACEMENT, some->id, it->x += roll (fixture, -60, 60),
          it->y += roll (fixture, -60, 20));
  else if (edit == 1 && placements->len > 1)
    fk_document_remove (fixture->document, some);
  else
    for (int left = type == GIANT ? FK_MAX_PLOTS / 16 : 2; left > 0; left--)
      add_object (fixture, LEVEL, type);
}

static void
edit_the_rest (Fixture *fixture)
{
  FkDocument *document = fixture->document;
  const GArray *problems = fixture->findings->problems;
  switch (roll (fixture, 0, 6)) {
  case 0:
    EDIT (document, FkLevel, LEVEL, LEVEL, it->start_x = roll (fixture, 16, WIDTH * FK_TILE_SIZE - 16));
    break;
  case 1:
    EDIT (document, FkTile, TILE, (FkId) roll (fixture, SOLID + 1, N_SHAPES), it->surface ^= FK_FLAG_LADDER);
    break;
  case 2:
    EDIT (document, FkLayer, LAYER, FOREGROUND, it->priority = roll (fixture, 1, 8));
    break;
  case 3:
    fixture->options.map_ground = !fixture->options.map_ground;
    break;
  case 4:
    fixture->options.target = fk_target_get ((FkTargetId) roll (fixture, 0, FK_N_TARGETS - 1));
    break;
  default:
    if (problems->len > 0)
      fk_problem_dismiss (document,
                          &g_array_index (problems, FkProblem, roll (fixture, 0, (int) problems->len - 1)));
  }
}

static void
test_after_any_edit_the_findings_are_those_of_a_fresh_check (void)
{
  enum { N_EDITS = 30 };
  static const FkCheck reusable[] = { FK_CHECK_BORDER_LEAK, FK_CHECK_UNREACHABLE, FK_CHECK_TOO_MANY_PARTICLES,
                                      FK_CHECK_TOO_MANY_PLOTS, FK_CHECK_FRAME_COST };
  gboolean was_found[G_N_ELEMENTS (reusable)] = { FALSE };
  int n_explorations = 0;
  int n_cost_maps = 0;
  for (guint seed = 0; seed < (g_test_thorough () ? 100U : 3U); seed++) {
    Fixture fixture;
    set_up (&fixture, seed);
    for (int i = 0; seed % 3 == 1 && i < 8; i++)
      add_object (&fixture, LEVEL, EMITTER);
    for (int i = 0; seed % 3 == 2 && i < FK_MAX_PLOTS / 3; i++)
      add_object (&fixture, LEVEL, GIANT);
    check_again (&fixture);
    for (int i = 0; i < N_EDITS; i++) {
      int kind = roll (&fixture, 0, 9);
      fk_document_begin (fixture.document, "Edit");
      if (kind < 5)
        edit_cells (&fixture);
      else if (kind < 8)
        edit_objects (&fixture);
      else
        edit_the_rest (&fixture);
      fk_document_commit (fixture.document);

      Reused reused = check_again (&fixture);
      n_explorations += reused.exploration;
      n_cost_maps += reused.cost_map;
      for (gsize k = 0; k < G_N_ELEMENTS (reusable); k++)
        was_found[k] |= find_problem (fixture.findings, reusable[k]) != NULL;
    }
    tear_down (&fixture);
  }

  g_assert_cmpint (n_explorations, >, N_EDITS / 2);
  g_assert_cmpint (n_cost_maps, >, N_EDITS / 2);
  for (gsize k = 0; k < G_N_ELEMENTS (reusable); k++)
    if (!was_found[k])
      g_test_fail_printf ("No edit led to %s", fk_check_code (reusable[k]));
}

static void
test_only_an_edit_near_the_heros_ways_has_the_level_explored_again (void)
{
  Fixture fixture;
  set_up (&fixture, 0);
  fixture.options.map_ground = TRUE;
  check_again (&fixture);

  test_paint_cell (fixture.document, LAYER, 5, HEIGHT - 2, fixture.decoration);
  g_assert_true (check_again (&fixture).exploration);
  test_paint_cell (fixture.document, LAYER, WIDTH - 5, HEIGHT - 2, SOLID);
  test_add_placement (fixture.document, LEVEL, PLATFORM, 600, 200);
  test_add_placement (fixture.document, LEVEL, COIN, 100, 160);
  g_assert_true (check_again (&fixture).exploration);
  g_assert_nonnull (find_problem (fixture.findings, FK_CHECK_UNREACHABLE));

  FkId platform = test_add_placement (fixture.document, LEVEL, PLATFORM, 80, 230);
  g_assert_false (check_again (&fixture).exploration);
  g_assert_null (find_problem (fixture.findings, FK_CHECK_UNREACHABLE));
  fk_document_remove (fixture.document, fk_document_find (fixture.document, FK_KIND_PLACEMENT, platform));
  g_assert_false (check_again (&fixture).exploration);
  test_paint_cell (fixture.document, LAYER, 6, HEIGHT - 3, SOLID);
  g_assert_false (check_again (&fixture).exploration);
  g_assert_null (find_problem (fixture.findings, FK_CHECK_UNREACHABLE));
  tear_down (&fixture);
}

static void
test_levels_checked_side_by_side_are_reported_in_their_order (void)
{
  Fixture fixture;
  set_up (&fixture, 0);
  for (int i = 0; i < 6; i++) {
    FkId level = test_add_level (fixture.document, "More", WIDTH - 6 * i, HEIGHT);
    for (FkId type = COIN; type <= N_TYPES; type++)
      add_object (&fixture, level, type);
  }

  g_autoptr (GString) expected = g_string_new (NULL);
  const GPtrArray *levels = fk_document_list (fixture.document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++) {
    fixture.options.focus = ((const FkRecord *) levels->pdata[i])->id;
    g_autoptr (FkFindings) one = fk_check (fixture.document, &fixture.options, NULL);
    describe_problems (expected, one->problems);
  }
  g_autoptr (FkFindings) all = check_for (fixture.document, FK_TARGET_AMIGA);
  g_autoptr (GString) found = g_string_new (NULL);
  describe_problems (found, all->problems);
  g_assert_cmpuint (all->problems->len, >=, 6);
  g_assert_cmpstr (found->str, ==, expected->str);
  tear_down (&fixture);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/again/after-any-edit-the-findings-are-those-of-a-fresh-check",
                   test_after_any_edit_the_findings_are_those_of_a_fresh_check);
  g_test_add_func ("/again/only-an-edit-near-the-heros-ways-has-the-level-explored-again",
                   test_only_an_edit_near_the_heros_ways_has_the_level_explored_again);
  g_test_add_func ("/again/levels-checked-side-by-side-are-reported-in-their-order",
                   test_levels_checked_side_by_side_are_reported_in_their_order);
  return g_test_run ();
}
