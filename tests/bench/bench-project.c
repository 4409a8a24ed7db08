/* bench-project check|flood|frames|pack PROJECT: times one piece of work on a project, without a window.
 * It prints a line for each run: the case, a tab, and the milliseconds of CPU. */
#include <time.h>

#include "check/check.h"
#include "model/paint/layers.h"
#include "model/paint/tools.h"
#include "pack/pack.h"
#include "preview/preview.h"
#include "store/journal.h"
#include "store/store.h"

enum { RUNS = 5, FRAMES = 1000, SCROLL_SPEED = 4, MAX_DISPLAY_PIXELS = 320 * 256 };

static void
report (const char *name, clock_t start, int repeats)
{
  g_print ("%s\t%f\n", name, 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC / repeats);
}

/* Every cell of a new layer, as one undo step that also goes to the recovery journal. */
static void
flood (FkDocument *document, const FkLevel *level, const char *name, const FkBrush *brush)
{
  g_autoptr (GError) error = NULL;
  FkPaintContext context = { document, fk_layer_add (document, level->record.id, 0, NULL, &error) };
  g_assert_no_error (error);

  for (int run = 0; run < RUNS; run++) {
    clock_t start = clock ();
    g_autoptr (FkPatch) patch =
        fk_tool_flood (&context, brush, (FkPoint){ level->width / 2, level->height / 2 });
    fk_patch_apply (patch, &context, "Fill", &error);
    report (name, start, 1);

    g_assert_no_error (error);
    g_assert_cmpuint (FK_CELL_AT (fk_paint_context_grid (&context), 0, 0), !=, 0);
    fk_document_undo (document);
  }
}

static void
time_floods (FkDocument *document, const FkLevel *level)
{
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  g_autoptr (FkGrid) one = fk_grid_new (1, 1);
  g_autoptr (FkGrid) every = fk_grid_new ((int) tiles->len, 1);
  for (guint i = 0; i < tiles->len; i++)
    one->cells[0] = every->cells[i] = fk_cell (((const FkRecord *) tiles->pdata[i])->id, FK_FLIP_NONE);

  FkJournal *journal = fk_journal_new (document, NULL, NULL);
  flood (document, level, "one tile", &(FkBrush){ one });
  flood (document, level, "random tiles", &(FkBrush){ every, .random = TRUE });
  g_assert_no_error (fk_journal_write_error (journal));
  fk_journal_discard (journal);
}

/* With the options of the editor's preview. */
static GBytes *
pack_level (FkDocument *document, const FkLevel *level, const FkTarget *target)
{
  g_autoptr (GError) error = NULL;
  FkPackOptions options = { target, level->record.id, .reduce = TRUE, .lenient = TRUE };
  GBytes *pack = fk_pack_build (document, &options, NULL, &error);
  g_assert_no_error (error);
  return pack;
}

static int
to_and_fro (int distance, int span)
{
  return span > 0 ? ABS ((distance + span) % (2 * span) - span) : 0;
}

/* The camera bounces about the level, and every frame is turned into RGB. */
static void
time_frames_on (FkDocument *document, const FkLevel *level, const FkTarget *target)
{
  static guint32 pixels[MAX_DISPLAY_PIXELS];
  FkView view = fk_target_view (target, level);
  g_autoptr (GBytes) pack = pack_level (document, level, target);
  g_autoptr (FkPreview) preview = fk_preview_new (pack, 0);

  for (int run = 0, distance = 0; run < RUNS; run++) {
    clock_t start = clock ();
    for (int frame = 0; frame < FRAMES; frame++, distance += SCROLL_SPEED) {
      fk_preview_move_camera (preview, to_and_fro (distance, level->width * FK_TILE_SIZE - view.width),
                              to_and_fro (distance, level->height * FK_TILE_SIZE - view.height));
      fk_preview_step (preview, 0);
      fk_preview_draw (preview, pixels, view.display_width);
    }
    report (target->name, start, FRAMES);
  }
}

static void
time_frames (FkDocument *document, const FkLevel *level)
{
  for (FkTargetId id = 0; id < FK_N_TARGETS; id++)
    time_frames_on (document, level, fk_target_get (id));
}

static void
time_packing (FkDocument *document, const FkLevel *level)
{
  const FkTarget *target = fk_target_get (fk_document_project (document)->target);
  for (int run = 0; run < RUNS * RUNS; run++) {
    clock_t start = clock ();
    g_bytes_unref (pack_level (document, level, target));
    report (target->name, start, 1);
  }
}

/* As the editor does after an edit. */
static FkFindings *
check_snapshot (FkDocument *document, const FkLevel *level, const char *name, const FkFindings *previous)
{
  clock_t start = clock ();
  g_autoptr (FkDocument) snapshot = fk_document_snapshot (document);
  FkCheckOptions options = { fk_target_get (fk_document_project (document)->target),
                             .focus = level->record.id, .on_disk = TRUE };
  FkFindings *findings = fk_check_again (snapshot, &options, previous, NULL);
  report (name, start, 1);
  return findings;
}

static void
paint_cell (FkDocument *document, const FkLayer *layer, FkPoint cell, FkCell with)
{
  g_autoptr (FkGrid) one = fk_grid_new (1, 1);
  one->cells[0] = with;
  fk_document_paint (document, layer->record.id, cell.x, cell.y, one);
}

/* Of a level from games.py: a backdrop under ground that has a wall round it. */
static void
time_checks (FkDocument *document, const FkLevel *level)
{
  enum { BACKDROP, GROUND, NEAR_GROUND, OBJECT, N_EDITS };
  static const char *const names[N_EDITS] = { "a stroke in the backdrop", "a stroke of ground, anywhere",
                                              "a stroke of ground beside the start", "moving an object" };
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, level->record.id);
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  FkCell sky = FK_CELL_AT (((const FkLayer *) layers->pdata[0])->grid, 0, 0);
  FkCell wall = FK_CELL_AT (((const FkLayer *) layers->pdata[1])->grid, 0, 0);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  g_autoptr (FkFindings) findings = check_snapshot (document, level, "opening", NULL);
  for (int run = 0; run < RUNS * N_EDITS; run++) {
    int edit = run % N_EDITS;
    FkPoint cell = { g_rand_int_range (random, 1, level->width - 1),
                     g_rand_int_range (random, 1, level->height - 1) };
    if (edit == NEAR_GROUND)
      cell = (FkPoint){ level->start_x / FK_TILE_SIZE + run, level->start_y / FK_TILE_SIZE - 5 };
    if (edit == OBJECT) {
      FkPlacement *moved =
          fk_record_copy (placements->pdata[g_rand_int_range (random, 1, (int) placements->len)]);
      moved->x += FK_TILE_SIZE;
      fk_document_replace (document, moved);
    } else {
      paint_cell (document, layers->pdata[edit != BACKDROP], cell, edit != BACKDROP ? wall : sky);
    }
    g_autoptr (FkFindings) previous = findings;
    findings = check_snapshot (document, level, names[edit], previous);
  }
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    void (*time) (FkDocument *document, const FkLevel *level);
  } works[] = {
    { "check", time_checks }, { "flood", time_floods }, { "frames", time_frames }, { "pack", time_packing }
  };

  for (gsize i = 0; argc == 3 && i < G_N_ELEMENTS (works); i++)
    if (g_str_equal (argv[1], works[i].name)) {
      g_autoptr (GError) error = NULL;
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[2]);
      g_autoptr (FkDocument) document = fk_store_load (file, NULL, &error);
      g_assert_no_error (error);
      works[i].time (document, fk_document_list (document, FK_KIND_LEVEL, 0)->pdata[0]);
      return 0;
    }
  g_printerr ("Usage: bench-project check|flood|frames|pack PROJECT\n");
  return 2;
}
