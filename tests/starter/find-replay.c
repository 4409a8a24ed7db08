/* find-replay EXAMPLE TARGET: prints a replay that wins that example.
 *
 * It is a beam search through each level, on an engine that draws nothing. Every few frames it tries each
 * position of the joystick on the best games so far. */
#include <stdlib.h>
#include <string.h>

#include "model/objects.h"
#include "pack/inspect.h"
#include "pack/pack.h"
#include "pack/replay.h"
#include "preview/playback.h"
#include "preview/preview-private.h"
#include "store/example.h"

enum {
  BEAM = 120,
  MOVE_TICKS = 6,
  MOST_TICKS = 100 * 50,
  PICTURE_TICKS = 100, /* for which the title and the ending show */
  REGION = 8, /* the beam has one game for each such square of pixels, rising or not, so it spreads out */
  /* Costs, in pixels of the way that is left. A point of score is worth one. */
  GOAL_COST = 100000,
  HURT_COST = 1500,
  VISIT_COST = 2,
  CHANGE_COST = 1,
};

/* The types whose first object the hero goes to, in order, in each level that has them. */
static const char *const *const routes[FK_N_EXAMPLES] = {
  [FK_EXAMPLE_PLATFORM] = (const char *const[]){ "key", "firkin", NULL },
  [FK_EXAMPLE_TOP_DOWN] = (const char *const[]){ "gold card", "switch", "red card", "log", NULL },
  [FK_EXAMPLE_SHOOTER] = (const char *const[]){ NULL },
};

typedef struct {
  FkArea box;
  int *steps; /* from each cell to the box */
} Goal;

typedef struct Move Move;
struct Move {
  const Move *before;
  guint joy;
  guint origin; /* the place in the beam of the game that it was made in */
  guint goal, region;
  int penalty, cost;
};

typedef struct {
  FkEngine engine;
  FkPlay play;
  guint8 tables[]; /* the map, and what has been collected */
} Snapshot;

typedef struct {
  FkPreview *preview;
  FkWorld *world;
  const FkLevel *level;
  GArray *goals;
  GHashTable *visits; /* of each region */
  GPtrArray *moves;   /* that have been in the beam */
} Search;

/* The way to a goal */

/* Doors count as open, since the route takes their keys first. */
static gboolean
is_wall (const Search *self, const GPtrArray *placements, int column, int row)
{
  FkArea cell = { column * FK_TILE_SIZE, row * FK_TILE_SIZE, FK_TILE_SIZE, FK_TILE_SIZE };
  FkSurface surface = fk_map_surface (self->world, cell.x, cell.y);
  if (surface & FK_SURFACE_SLOPE || (surface & FK_SURFACE_SOLID) != FK_SURFACE_SOLID)
    return FALSE;
  for (guint i = 0; i < placements->len; i++) {
    const FkPlacement *each = placements->pdata[i];
    if (fk_area_intersect (cell, (FkArea){ each->x, each->y, each->width, each->height }).width > 0)
      return FALSE;
  }
  return TRUE;
}

static int
cell_at (const FkLevel *level, int x, int y)
{
  return CLAMP (y / FK_TILE_SIZE, 0, level->height - 1) * level->width
         + CLAMP (x / FK_TILE_SIZE, 0, level->width - 1);
}

static int *
count_steps (const Search *self, const GPtrArray *placements, FkArea box)
{
  static const FkPoint sides[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  int width = self->level->width;
  int height = self->level->height;
  int *steps = g_new0 (int, (gsize) width *height);
  g_autofree int *queue = g_new (int, (gsize) width *height);
  queue[0] = cell_at (self->level, box.x + box.width / 2, box.y + box.height / 2);
  steps[queue[0]] = 1;
  for (int next = 0, end = 1; next < end; next++)
    for (gsize i = 0; i < G_N_ELEMENTS (sides); i++) {
      int x = queue[next] % width + sides[i].x;
      int y = queue[next] / width + sides[i].y;
      if (x >= 0 && x < width && y >= 0 && y < height && steps[y * width + x] == 0
          && !is_wall (self, placements, x, y)) {
        steps[y * width + x] = steps[queue[next]] + 1;
        queue[end++] = y * width + x;
      }
    }
  return steps;
}

static void
find_goals (Search *self, FkDocument *document, const char *const *route)
{
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, self->level->record.id);
  for (; *route != NULL; route++)
    for (guint i = 0; i < placements->len; i++) {
      FkResolved object = fk_resolve_placement (document, placements->pdata[i]);
      if (g_str_equal (object.type->name, *route)) {
        g_array_append_vals (self->goals, &(Goal){ object.box, count_steps (self, placements, object.box) },
                             1);
        break;
      }
    }
}

static void
goal_clear (gpointer goal)
{
  g_free (((Goal *) goal)->steps);
}

/* Playing */

static void
skip_blit (FkMachine *machine)
{
}

static void
skip_cells (FkScreen *screen, const FkBarrel *barrel, const FkCells *cells)
{
}

static void
skip_restoration (FkScreen *screen)
{
  FkRestoreList *list = &screen->buffer->restoration;
  list->end = list->rects;
}

static void
skip_plots (FkScreen *screen, FkPlot *plots, bool has_room)
{
}

static void
skip_finish (FkScreen *screen, const FkColours *colours)
{
}

static void
draw_nothing (FkPreview *preview)
{
  static const FkBackEnd blind = {
    .draw_cells = skip_cells, .restore = skip_restoration, .plot = skip_plots, .finish = skip_finish
  };
  FkScreen *screen = &preview->engine.screen;
  screen->back_end = &blind;
  screen->marks_cells = screen->has_sprites = false;
  preview->model.machine.run_blitter = skip_blit;
}

static Snapshot *
save (const FkPreview *preview)
{
  const FkStage *stage = &preview->engine.stage;
  Snapshot *snapshot = g_malloc (sizeof *snapshot + stage->plan.other.size);
  snapshot->engine = preview->engine;
  snapshot->play = preview->play;
  memcpy (snapshot->tables, stage->setup.other, stage->plan.other.size);
  return snapshot;
}

static void
restore (FkPreview *preview, const Snapshot *snapshot)
{
  const FkStage *stage = &snapshot->engine.stage;
  preview->engine = snapshot->engine;
  preview->play = snapshot->play;
  memcpy (stage->setup.other, snapshot->tables, stage->plan.other.size);
}

static gboolean
is_over (const Search *self)
{
  return self->preview->engine.next_level != FK_NONE;
}

static void
make_move (Search *self, Move *move)
{
  FkEngine *engine = &self->preview->engine;
  for (int tick = 0; tick < MOVE_TICKS; tick += engine->ticks_per_frame) {
    int energy = fk_counter (self->world, FK_COUNTER_ENERGY);
    int lives = fk_counter (self->world, FK_COUNTER_LIVES);
    fk_engine_step (engine, &(FkControls){ .joys[0] = (guint16) move->joy });
    if (fk_counter (self->world, FK_COUNTER_ENERGY) < energy
        || fk_counter (self->world, FK_COUNTER_LIVES) < lives)
      move->penalty += HURT_COST;

    const FkObject *hero = fk_hero (self->world);
    if (move->goal + 1 < self->goals->len
        && fk_area_intersect (g_array_index (self->goals, Goal, move->goal).box,
                              (FkArea){ hero->x, hero->y, hero->width, hero->height })
                   .width
               > 0)
      move->goal++;
  }
}

/* Without a route, the hero keeps back, and fires at the nearest enemy. */
static int
distance_from_post (const Search *self, int x, int y)
{
  int least = self->level->height * FK_TILE_SIZE / 2;
  for (const FkSlot *slot = self->world->objects.first; slot != NULL; slot = slot->next)
    if (slot->group == FK_GROUP_ENEMY && slot->object.x > x)
      least = MIN (least, ABS (slot->object.y + slot->object.height / 2 - y));
  return least + ABS (self->world->camera.x + self->world->camera.view_width / 4 - x);
}

static void
judge (const Search *self, Move *move)
{
  const FkObject *hero = fk_hero (self->world);
  int x = hero->x + hero->width / 2;
  int y = hero->y + hero->height / 2;
  move->region = move->goal << 24 | (guint) (fk_object_velocity (hero).y < 0) << 23
                 | (guint) MAX (y / REGION, 0) << 12 | (guint) MAX (x / REGION, 0);
  move->cost = move->penalty - fk_counter (self->world, FK_COUNTER_SCORE);
  if (self->goals->len > 0)
    move->cost +=
        g_array_index (self->goals, Goal, move->goal).steps[cell_at (self->level, x, y)] * FK_TILE_SIZE
        + GPOINTER_TO_INT (g_hash_table_lookup (self->visits, GUINT_TO_POINTER (move->region))) * VISIT_COST
        - (int) move->goal * GOAL_COST;
  else
    move->cost += distance_from_post (self, x, y) / 4 + (move->joy & FK_JOY_FIRE ? 0 : 2 * CHANGE_COST);
  if (is_over (self))
    move->cost = G_MININT / 2 + move->penalty;
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  int first = ((const Move *) a)->cost;
  int second = ((const Move *) b)->cost;
  return (first > second) - (first < second);
}

static gboolean
is_possible (guint joy)
{
  return !(joy & FK_JOY_LEFT && joy & FK_JOY_RIGHT) && !(joy & FK_JOY_UP && joy & FK_JOY_DOWN);
}

/* The best first. `games` are where the last of the search's moves have led. */
static GArray *
try_moves (Search *self, const GPtrArray *games)
{
  GArray *tried = g_array_new (FALSE, FALSE, sizeof (Move));
  for (guint i = 0; i < games->len; i++) {
    const Move *before = self->moves->pdata[self->moves->len - games->len + i];
    for (guint joy = 0; joy < 2 * FK_JOY_FIRE; joy++)
      if (is_possible (joy)) {
        Move move = { .before = before,
                      .joy = joy,
                      .origin = i,
                      .goal = before->goal,
                      .penalty = before->penalty + (joy != before->joy ? CHANGE_COST : 0) };
        restore (self->preview, games->pdata[i]);
        make_move (self, &move);
        judge (self, &move);
        g_array_append_val (tried, move);
      }
  }
  g_array_sort (tried, compare_costs);
  return tried;
}

/* Stops at a move that ends the level. */
static GPtrArray *
keep_best (Search *self, const GArray *tried, const GPtrArray *games)
{
  GPtrArray *kept = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < tried->len && kept->len < BEAM && (i == 0 || !is_over (self)); i++) {
    Move move = g_array_index (tried, Move, i);
    gpointer region = GUINT_TO_POINTER (move.region);
    if (!g_hash_table_add (taken, region))
      continue;
    g_hash_table_insert (self->visits, region,
                         GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (self->visits, region)) + 1));
    g_ptr_array_add (self->moves, g_memdup2 (&move, sizeof move));
    restore (self->preview, games->pdata[move.origin]);
    make_move (self, &move);
    g_ptr_array_add (kept, save (self->preview));
  }
  return kept;
}

/* The replay */

static void
write_joy (GString *replay, guint joy, int n_frames)
{
  g_string_append (replay, joy == 0 ? "joy none" : "joy ");
  for (guint i = 0; fk_joy_names[i] != NULL; i++)
    if (joy >> i & 1)
      g_string_append_printf (replay, "%s%s", fk_joy_names[i], joy >> i > 1 ? "+" : "");
  g_string_append_printf (replay, " %d\n", n_frames);
}

static void
write_moves (GString *replay, const Move *last, int frames_per_move)
{
  g_autoptr (GSList) moves = NULL;
  for (const Move *move = last; move->before != NULL; move = move->before)
    moves = g_slist_prepend (moves, GUINT_TO_POINTER (move->joy));
  int n_alike = 1;
  for (const GSList *each = moves; each != NULL; each = each->next, n_alike++)
    if (each->next == NULL || each->next->data != each->data) {
      write_joy (replay, GPOINTER_TO_UINT (each->data), n_alike * frames_per_move);
      n_alike = 0;
    }
}

static void
cross_level (GString *replay, FkPreview *preview, FkDocument *document, const FkLevel *level,
             FkExample example)
{
  g_autoptr (GArray) goals = g_array_new (FALSE, FALSE, sizeof (Goal));
  g_autoptr (GHashTable) visits = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func (g_free);
  Search search = { .preview = preview,
                    .world = &preview->engine.world,
                    .level = level,
                    .goals = goals,
                    .visits = visits,
                    .moves = moves };
  g_array_set_clear_func (goals, goal_clear);
  find_goals (&search, document, routes[example]);
  draw_nothing (preview);

  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (games, save (preview));
  g_ptr_array_add (moves, g_new0 (Move, 1));
  for (int tick = 0; !is_over (&search); tick += MOVE_TICKS) {
    if (tick > MOST_TICKS)
      g_error ("No way through \"%s\" was found. The hero is at %d,%d.", level->name,
               fk_hero (search.world)->x, fk_hero (search.world)->y);
    g_autoptr (GArray) tried = try_moves (&search, games);
    g_autoptr (GPtrArray) before = games;
    games = keep_best (&search, tried, before);
  }
  write_moves (replay, moves->pdata[moves->len - 1], MOVE_TICKS / preview->engine.ticks_per_frame);
}

static FkPreview *
play (GBytes *pack, const GString *replay)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = g_bytes_new (replay->str, replay->len);
  g_autoptr (GBytes) commands = fk_replay_compile (text, "replay", pack, &error);
  g_assert_no_error (error);
  FkPreview *preview = fk_preview_new (pack, fk_pack_starting_level (pack));
  g_free (fk_preview_play (preview, commands, &(FkPlaybackHooks){ 0 }, NULL));
  return preview;
}

/* Lets go of the joystick until the next level has begun. */
static FkPreview *
await_level (GBytes *pack, GString *replay)
{
  g_autoptr (FkPreview) preview = play (pack, replay);
  int n_frames = 1;
  for (; preview->engine.next_level != FK_NONE && !fk_engine_level_is_over (&preview->engine); n_frames++)
    fk_engine_step (&preview->engine, &(FkControls){ 0 });
  write_joy (replay, 0, n_frames + 1);
  return play (pack, replay);
}

static int
choose (const char *const *names, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_strcmp0 (names[i], name) == 0)
      return i;
  g_printerr ("Usage: find-replay platform|top-down|shooter amiga|aga|ste|st\n");
  exit (EXIT_FAILURE);
}

int
main (int argc, char **argv)
{
  FkExample example = choose (fk_example_names, argv[1]);
  const FkTarget *target = fk_target_get (choose (fk_target_names, argv[2]));
  g_autoptr (GError) error = NULL;
  g_autoptr (FkDocument) document = fk_example_new (example, &error);
  g_assert_no_error (error);
  g_autoptr (GBytes) pack = fk_pack_build (document, &(FkPackOptions){ target }, NULL, &error);
  g_assert_no_error (error);

  int picture_frames = PICTURE_TICKS / target->ticks_per_frame;
  g_autoptr (GString) replay = g_string_new (NULL);
  g_string_printf (replay, "# Wins the %s example on the %s.\n\nwait %d\njoy fire 1\n",
                   fk_example_names[example], target->title, picture_frames);
  for (;;) {
    g_autoptr (FkPreview) preview = await_level (pack, replay);
    const FkLevel *level = fk_document_list (document, FK_KIND_LEVEL, 0)->pdata[preview->engine.level];
    g_string_append_printf (replay, "\n# %s\n", level->name);
    if (preview->engine.has_won)
      break;
    cross_level (replay, preview, document, level, example);
  }
  g_print ("%swait %d\n", replay->str, picture_frames);
  return EXIT_SUCCESS;
}
