#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "desktop/desktop-private.h"
#include "engine/firkin.h"
#include "host/stamp.h"
#include "pack/inspect.h"
#include "pack/replay.h"
#include "pack/swarms.h"
#include "preview/preview-private.h"

enum { EXIT_USAGE = 2 };

static FkGameSetup setup;
static GBytes *replay; /* NULL while Firkin plays the game */

static void
play_alone (FkPlayback *playback)
{
  fk_playback_amend (playback, 0, replay);
  while (fk_playback_run (playback, G_MAXUINT) != FK_PLAYED_ALL)
    continue;
  g_autofree char *figures = fk_playback_describe (playback);
  g_print ("%s\n", figures);
}

int
fk_run (const FkGame *game)
{
  /* There is one replay to play, and a main() that loops would never end. */
  static gboolean has_run;
  if (has_run)
    exit (EXIT_SUCCESS);
  has_run = TRUE;

  g_autoptr (FkPreview) preview = fk_preview_new_for_game (setup.pack, setup.level, setup.ram, game);
  preview->uses_second_joystick = fk_desktop_uses_second_joystick;
  g_autoptr (FkPlayback) playback = fk_playback_new (preview, fk_desktop_pass_blank);
  if (replay != NULL)
    play_alone (playback);
  else
    fk_desktop_serve (preview, playback);
  return 0;
}

static GBytes *
read_path (const char *path, const char *suffix, GError **error)
{
  g_autofree char *whole = g_strconcat (path, suffix, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (whole);
  return fk_read_file (file, error);
}

static gboolean
load (GBytes *stamp, const char *pack_path, const char *replay_path, GError **error)
{
  g_autoptr (GBytes) bytes = read_path (pack_path, "", error);
  g_autoptr (GBytes) symbols = bytes != NULL ? read_path (pack_path, ".h", error) : NULL;
  setup.pack = symbols != NULL ? fk_pack_validate (bytes, error) : NULL;
  if (setup.pack == NULL || !fk_stamp_check (stamp, fk_pack_target (setup.pack), symbols, error))
    return FALSE;
  setup.level = fk_pack_starting_level (setup.pack);
  replay = fk_replay_load (replay_path, setup.pack, error);
  return replay != NULL && fk_pack_check_swarms (setup.pack, replay, setup.level, error);
}

int
fk_desktop_main (int argc, char **argv, const FkDesktopGame *game)
{
  gboolean is_hosted = argc == 2 && g_str_equal (argv[1], FK_HOSTED_OPTION);
  if (!is_hosted && argc != 3) {
    g_printerr (
        "Usage: %s PACK REPLAY\nTo see the game, give it to firkin preview or firkin-editor, with --game.\n",
        argv[0]);
    return EXIT_USAGE;
  }

  g_autoptr (GBytes) stamp = g_bytes_new_static (game->stamp, strlen (game->stamp));
  g_autoptr (GError) error = NULL;
  if (is_hosted ? !fk_stamp_check_version (stamp, &error) : !load (stamp, argv[1], argv[2], &error)) {
    g_printerr ("%s: %s\n", argv[0], error->message);
    return EXIT_FAILURE;
  }
  if (is_hosted)
    setup = fk_desktop_connect ();
  fk_desktop_set_files (game->files);
  return game->main ();
}
