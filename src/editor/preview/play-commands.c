#include "editor/preview/play-commands.h"

#include <glib/gi18n.h>

#include "base/files.h"
#include "editor/commands.h"
#include "editor/files/overwriting.h"
#include "editor/preview/counters-dialog.h"
#include "editor/preview/game-commands.h"
#include "editor/preview/live.h"

/* Play-tests. */

static gboolean
is_playing (const FkCall *call)
{
  return fk_live_is_playing (fk_live_of (call->session));
}

static FkPoint
starting_point (FkSession *session)
{
  const FkLevel *level = fk_session_level (session);
  FkPoint pointer = { 0 };
  if (fk_session_pointer (session, &pointer) && pointer.x >= 0 && pointer.y >= 0
      && pointer.x < level->width * FK_TILE_SIZE && pointer.y < level->height * FK_TILE_SIZE)
    return pointer;
  return (FkPoint){ level->start_x, level->start_y };
}

static void
start_play (const FkCall *call, FkPoint feet)
{
  fk_live_start_play (fk_live_of (call->session), &feet);
  fk_screen_take_controls (call->data);
}

static void
stop_play (const FkCall *call)
{
  fk_live_stop_play (fk_live_of (call->session));
}

static void
toggle_play (const FkCall *call)
{
  if (is_playing (call))
    stop_play (call);
  else
    start_play (call, starting_point (call->session));
}

static void
play_with_counters (const FkCall *call)
{
  fk_counters_dialog_open (call->data);
}

static void
restart_play (const FkCall *call)
{
  fk_live_restart_play (fk_live_of (call->session));
  fk_screen_take_controls (call->data);
}

static gboolean
is_full_screen (const FkCall *call)
{
  return fk_screen_is_full (call->data);
}

static void
toggle_full_screen (const FkCall *call)
{
  if (!is_playing (call))
    toggle_play (call);
  fk_screen_set_full (call->data, is_playing (call) && !is_full_screen (call));
}

/* As on the machine, the first level follows the last. */
static void
go_to_next_level (const FkCall *call)
{
  FkDocument *document = fk_session_document (call->session);
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  const FkLevel *next =
      levels->pdata[(fk_document_index_of (document, fk_session_level (call->session)) + 1) % levels->len];
  gboolean plays_on = is_playing (call);
  fk_session_set_level (call->session, next->record.id);
  if (plays_on)
    start_play (call, (FkPoint){ next->start_x, next->start_y });
}

/* Replays. */

static void
on_replay_written (GFile *file, gpointer session)
{
  g_autofree char *name = fk_file_name (file);
  if (fk_live_recording_is_outdated (fk_live_of (session)))
    fk_session_notice (session, _ ("Saved %s. The project has changed since, so it may play differently."),
                       name);
  else
    fk_session_notice (session, _ ("Saved %s."), name);
}

static void choose_replay_file (gpointer session);

static void
write_replay (GFile *file, gpointer session)
{
  static const FkChosenWrite how = { N_ ("Could not save the replay"), on_replay_written,
                                     choose_replay_file };
  FkRecorder *recorder = fk_live_recorder (fk_live_of (session));
  if (recorder == NULL)
    return;
  g_autofree char *text = fk_recorder_to_text (recorder);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  fk_write_chosen (session, file, bytes, &how, session);
}

static void
choose_replay_file (gpointer session)
{
  GFile *project = fk_session_file (session);
  g_autoptr (GFile) folder = project != NULL ? g_file_get_parent (project) : NULL;
  FkFileQuestion question = { _ ("Save the Play-test as a Replay"), FK_CHOOSE_TO_SAVE,
                              .suggested_name = "play-test.replay", .folder = folder };
  fk_choose_file (fk_session_window (session), &question, write_replay, session);
}

static gboolean
has_recording (const FkCall *call)
{
  return fk_live_recorder (fk_live_of (call->session)) != NULL;
}

static void
save_replay (const FkCall *call)
{
  stop_play (call);
  choose_replay_file (call->session);
}

/* Switches. */

static gboolean
is_on (const FkCall *call)
{
  return fk_live_is_on (fk_live_of (call->session), call->value);
}

static void
toggle (const FkCall *call)
{
  fk_live_switch (fk_live_of (call->session), call->value, !is_on (call));
}

static void
step (const FkCall *call)
{
  fk_live_step (fk_live_of (call->session));
}

void
fk_play_commands_add (FkScreen *screen)
{
  static const FkCommand playing[] = {
    { "play-test", N_ ("_Play-test"), "F5", toggle_play, fk_call_has_level, is_playing,
      .icon = "input-gaming-symbolic" },
    { "full-screen", N_ ("Play-test on the Fu_ll Screen"), "F11", toggle_full_screen, fk_call_has_level,
      is_full_screen },
    { "play-with-counters", N_ ("Play-test with _Counters…"), NULL, play_with_counters, fk_call_has_level },
    { "restart-play", N_ ("R_estart Play-test"), "<Control><Shift>F5", restart_play, is_playing },
    { "stop-play", .run = stop_play, .no_menu_item = TRUE },
    { "preview-next-level", .run = go_to_next_level, fk_call_has_level, .no_menu_item = TRUE },
    { "save-replay", N_ ("Save Play-test as _Replay…"), NULL, save_replay, has_recording,
      .icon = "media-record-symbolic" },
  };
  static const FkCommand pace[] = {
    { "preview-pause", N_ ("P_ause"), "F7", toggle, NULL, is_on, FK_LIVE_PAUSED,
      "media-playback-pause-symbolic" },
    { "preview-step", N_ ("_Step One Frame"), "<Shift>F7", step, .icon = "media-skip-forward-symbolic" },
    { "preview-slow", N_ ("Slow _Motion"), "<Shift>F5", toggle, NULL, is_on, FK_LIVE_SLOW,
      "preferences-system-time-symbolic" },
  };
  static const FkCommand looking[] = {
    { "preview-no-objects", N_ ("Hide _Objects"), NULL, toggle, NULL, is_on, FK_LIVE_HIDE_OBJECTS },
    { "preview-timing", N_ ("Show _Timing"), "<Shift>t", toggle, NULL, is_on, FK_LIVE_TIMING,
      "view-continuous-symbolic" },
  };
  FkSession *session = fk_session_of (screen);
  fk_commands_add (session, FK_MENU_PREVIEW, playing, G_N_ELEMENTS (playing), screen);
  fk_game_commands_add (screen);
  fk_commands_add (session, FK_MENU_PREVIEW, pace, G_N_ELEMENTS (pace), screen);
  fk_commands_add (session, FK_MENU_PREVIEW, looking, G_N_ELEMENTS (looking), screen);
  fk_commands_document_keys (session, FK_MENU_PREVIEW, _ ("Scroll, or move the hero"), "Left Right Up Down");
  fk_commands_document_keys (session, FK_MENU_PREVIEW, _ ("Fire"), "space");
  fk_commands_document_keys (session, FK_MENU_PREVIEW, _ ("Next level"), "n");
  fk_commands_document_keys (session, FK_MENU_PREVIEW, _ ("Stop the play-test"), "Escape");
}
