/* For the emulator tests and the benchmarks:
 *   scene-tool gallery TARGET PLANES PROJECT       the plotters' gallery; prints its camera position
 *   scene-tool effects TARGET PROJECT              a level for each display effect
 *   scene-tool bench TARGET PLANES PROJECT         the project for measuring speed
 *   scene-tool longest TARGET PROJECT              the widest and the tallest level
 *   scene-tool shots TARGET PROJECT REPLAY FOLDER  the reference renderer's picture of each shot
 *   scene-tool changes TARGET PROJECT REPLAY FOLDER
 *                                                  writes a project, and then the same as games/changes.c
 * plays it scene-tool work TARGET PROJECT REPLAY          the mean of each of the meter's counts; then the
 * display
 */
#include <stdlib.h>

#include "base/files.h"
#include "engine/bench-scene.h"
#include "engine/changes-scene.h"
#include "engine/effects-scene.h"
#include "engine/reference.h"
#include "engine/scenes.h"
#include "export/png.h"
#include "pack/replay.h"
#include "pack/swarms.h"
#include "preview/playback.h"
#include "preview/preview-private.h"
#include "store/store.h"
#include "support/support.h"

typedef struct {
  FkDocument *document;
  GFile *folder;
} Shots;

static gboolean
write_gallery (const FkTarget *target, char **arguments, GError **error)
{
  FkPoint camera;
  g_autoptr (FkDocument) document = test_gallery_new (target, (int) strtol (arguments[0], NULL, 10), &camera);
  g_autoptr (GFile) file = g_file_new_for_path (arguments[1]);
  g_print ("%d %d\n", camera.x, camera.y);
  return fk_store_save (document, file, NULL, error);
}

static gboolean
write_effects (const FkTarget *target, char **arguments, GError **error)
{
  g_autoptr (FkDocument) document = test_effects_new (target);
  g_autoptr (GFile) file = g_file_new_for_path (arguments[0]);
  return fk_store_save (document, file, NULL, error);
}

static gboolean
write_bench (const FkTarget *target, char **arguments, GError **error)
{
  g_autoptr (FkDocument) document = test_bench_new ((int) strtol (arguments[0], NULL, 10));
  g_autoptr (GFile) file = g_file_new_for_path (arguments[1]);
  return fk_store_save (document, file, NULL, error);
}

static gboolean
write_longest (const FkTarget *target, char **arguments, GError **error)
{
  g_autoptr (FkDocument) document = test_longest_levels_new ();
  g_autoptr (GFile) file = g_file_new_for_path (arguments[0]);
  return fk_store_save (document, file, NULL, error);
}

static gboolean
write_shot (FkPreview *preview, const char *name, gpointer data, GError **error)
{
  const Shots *shots = data;
  FkPreviewState state = fk_preview_get_state (preview);
  g_autofree FkColour *frame = test_reference_frame (shots->document, preview, TEST_OBJECTS_AS_MOVED);
  g_autoptr (GBytes) png =
      fk_png_encode_rgb (state.display_width, state.display_height, frame, state.display_width);
  g_autofree char *file_name = g_strconcat (name, ".png", NULL);
  g_autoptr (GFile) file = g_file_get_child (shots->folder, file_name);
  return fk_write_file (file, png, error);
}

/* The arguments are a project and a replay. */
static gboolean
play (const FkTarget *target, char **arguments, FkDocument **document, const FkPlaybackHooks *hooks,
      GError **error)
{
  g_autoptr (GFile) project = g_file_new_for_path (arguments[0]);
  g_autoptr (GFile) script = g_file_new_for_path (arguments[1]);
  *document = fk_store_load (project, NULL, error);
  g_autoptr (GBytes) text = *document != NULL ? fk_read_file (script, error) : NULL;
  if (text == NULL)
    return FALSE;

  g_autoptr (GBytes) pack = test_pack (*document, target->id);
  g_autoptr (GBytes) replay = fk_replay_compile (text, arguments[1], pack, error);
  if (replay != NULL)
    g_assert_true (
        fk_pack_provide_for_swarms (&pack, replay, *document, &(FkPackOptions){ target }, NULL, NULL));
  g_autoptr (FkPreview) preview = fk_preview_new (pack, 0);
  g_autofree char *figures = replay != NULL ? fk_preview_play (preview, replay, hooks, error) : NULL;
  g_clear_object (document);
  return figures != NULL;
}

static gboolean
write_shots (const FkTarget *target, char **arguments, GError **error)
{
  g_autoptr (GFile) folder = g_file_new_for_path (arguments[2]);
  Shots shots = { .folder = folder };
  return play (target, arguments, &shots.document, &(FkPlaybackHooks){ .shot = write_shot, .data = &shots },
               error);
}

static gboolean
play_changes (const FkTarget *target, char **arguments, GError **error)
{
  g_autoptr (GFile) project = g_file_new_for_path (arguments[0]);
  g_autoptr (GFile) folder = g_file_new_for_path (arguments[2]);
  g_autoptr (FkDocument) document = test_changes_new ();
  g_autoptr (FkPreview) preview = test_changes_start (document, target->id);
  g_autoptr (GBytes) replay = fk_replay_load (arguments[1], preview->pack, error);
  if (replay == NULL || !fk_store_save (document, project, NULL, error))
    return FALSE;

  FkPlaybackHooks hooks = { .shot = write_shot, .data = &(Shots){ document, folder } };
  g_autofree char *figures = fk_preview_play (preview, replay, &hooks, error);
  return figures != NULL;
}

typedef struct {
  FkWorkDone sum;
  int frames;
  FkMeter meter;
  FkBusLoad load;
} Work;

static void
add_work (FkPreview *preview, gboolean is_metered, gpointer data)
{
  Work *work = data;
  work->frames += is_metered;
  work->meter = preview->meter;
  work->load.copper_above += is_metered * work->meter.load.copper_above;
  work->load.copper_beside += is_metered * work->meter.load.copper_beside;
  work->load.sprites += is_metered * work->meter.load.sprites;
  for (FkPhase phase = 0; is_metered && phase < FK_N_PHASES; phase++) {
    work->sum.bus_cycles += preview->work[phase].bus_cycles;
    for (FkWork kind = 0; kind < FK_N_WORKS; kind++)
      work->sum.counts[kind] += preview->work[phase].counts[kind];
  }
}

static gboolean
print_work (const FkTarget *target, char **arguments, GError **error)
{
  Work work = { 0 };
  FkDocument *document = NULL;
  if (!play (target, arguments, &document, &(FkPlaybackHooks){ .frame = add_work, .data = &work }, error))
    return FALSE;
  for (FkWork kind = 0; kind < FK_N_WORKS; kind++)
    g_print ("%g ", work.sum.counts[kind] / work.frames);
  g_print ("%g\n", work.sum.bus_cycles / work.frames);
  g_print ("%d %d %d ", work.meter.fetches, work.meter.planes, work.meter.view_height);
  g_print ("%g %g %g\n", (double) work.load.copper_above / work.frames,
           (double) work.load.copper_beside / work.frames, (double) work.load.sprites / work.frames);
  return TRUE;
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    gboolean (*run) (const FkTarget *target, char **arguments, GError **error);
  } commands[] = { { "gallery", write_gallery }, { "effects", write_effects }, { "bench", write_bench },
                   { "longest", write_longest }, { "shots", write_shots },     { "changes", play_changes },
                   { "work", print_work } };

  g_assert_cmpint (argc, >=, 4);
  gsize command = 0;
  while (!g_str_equal (commands[command].name, argv[1]))
    g_assert_cmpuint (++command, <, G_N_ELEMENTS (commands));

  g_autoptr (GError) error = NULL;
  if (commands[command].run (test_target_named (argv[2]), argv + 3, &error))
    return 0;
  g_printerr ("%s\n", error->message);
  return 1;
}
