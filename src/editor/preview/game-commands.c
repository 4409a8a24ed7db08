#include "editor/preview/game-commands.h"

#include <glib/gi18n.h>

#include "base/files.h"
#include "editor/commands.h"
#include "editor/dialogs.h"
#include "editor/preview/game-trust.h"
#include "editor/preview/live.h"
#include "host/stamp.h"

static gboolean
has_game (const FkCall *call)
{
  return fk_live_game (fk_live_of (call->session)) != NULL;
}

static void
name_game (FkLive *live, GFile *game)
{
  GFile *project = fk_session_file (fk_live_session (live));
  if (project != NULL)
    fk_game_name (project, game);
  fk_live_set_game (live, game);
}

static void
on_game_chosen (GFile *file, gpointer live)
{
  FkSession *session = fk_live_session (live);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) program = fk_read_file (file, &error);
  if (program == NULL || !(fk_stamp_check_version (program, &error) || fk_blame_file (&error, file))) {
    fk_session_show_error (session, _ ("Could not use the game"), error);
    return;
  }
  name_game (live, file);
  g_autofree char *name = fk_file_name (file);
  fk_session_notice (session, _ ("Play-tests now run the program %s. Ctrl+F5 runs it from its start."), name);
}

static void
choose_game (const FkCall *call)
{
  GFile *project = fk_session_file (call->session);
  g_autoptr (GFile) folder = project != NULL ? g_file_get_parent (project) : NULL;
  FkFileQuestion question = { _ ("Choose the Game's Desktop Build"), FK_CHOOSE_TO_OPEN, .folder = folder };
  fk_choose_file (fk_session_window (call->session), &question, on_game_chosen, fk_live_of (call->session));
}

static void
forget_game (const FkCall *call)
{
  name_game (fk_live_of (call->session), NULL);
}

static gboolean
can_trust (const FkCall *call)
{
  return has_game (call) && fk_session_file (call->session) != NULL;
}

static gboolean
is_trusted (const FkCall *call)
{
  return can_trust (call)
         && fk_game_is_trusted (fk_session_file (call->session), fk_live_game (fk_live_of (call->session)));
}

static void
toggle_trust (const FkCall *call)
{
  fk_game_trust (fk_session_file (call->session),
                 is_trusted (call) ? NULL : fk_live_game (fk_live_of (call->session)));
}

static gboolean
can_run (const FkCall *call)
{
  return has_game (call) && fk_call_has_level (call);
}

static void
run_game (const FkCall *call)
{
  fk_live_start_play (fk_live_of (call->session), NULL);
  fk_screen_take_controls (call->data);
}

static gboolean
has_joystick_keys (const FkCall *call)
{
  return !fk_live_is_on (fk_live_of (call->session), FK_LIVE_NO_JOYSTICK_KEYS);
}

static void
toggle_joystick_keys (const FkCall *call)
{
  fk_live_switch (fk_live_of (call->session), FK_LIVE_NO_JOYSTICK_KEYS, has_joystick_keys (call));
}

static void
on_document (FkLive *live, GParamSpec *property, FkSession *session)
{
  GFile *project = fk_session_file (session);
  g_autoptr (GFile) game = project != NULL ? fk_game_find (project) : NULL;
  fk_live_set_game (live, game);
}

void
fk_game_commands_add (FkScreen *screen)
{
  static const FkCommand commands[] = {
    { "run-game", N_ ("Run _Game from Its Start"), "<Control>F5", run_game, can_run },
    { "choose-game", N_ ("_Choose Game…"), NULL, choose_game },
    { "trust-game", N_ ("Tr_ust Game for This Project"), NULL, toggle_trust, can_trust, is_trusted },
    { "forget-game", N_ ("_Forget Game"), NULL, forget_game, has_game },
    { "joystick-keys", N_ ("Keys as _Joysticks"), NULL, toggle_joystick_keys, has_game, has_joystick_keys },
  };
  FkSession *session = fk_session_of (screen);
  FkLive *live = fk_live_of (session);
  fk_commands_add (session, FK_MENU_PREVIEW, commands, G_N_ELEMENTS (commands), screen);
  g_signal_connect_object (session, "notify::document", G_CALLBACK (on_document), live, G_CONNECT_SWAPPED);
}
