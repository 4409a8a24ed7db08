/* The game's end of host/protocol.h. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "desktop/desktop-private.h"
#include "preview/preview-private.h"

static GAsyncQueue *inbox;
static FILE *outbox;

static gboolean
read_file (gpointer file, void *buffer, gsize size)
{
  return fread (buffer, 1, size, file) == size;
}

/* In a thread, so that even a game in an endless loop ends when Firkin does. */
static gpointer
receive_messages (gpointer file)
{
  for (GBytes *message; (message = fk_game_message_read (read_file, file)) != NULL;)
    g_async_queue_push (inbox, message);
  _Exit (EXIT_FAILURE);
}

static FILE *
take_over (int descriptor, const char *mode)
{
  int copy = dup (descriptor);
#ifdef G_OS_WIN32
  _setmode (copy, _O_BINARY);
#endif
  return fdopen (copy, mode);
}

FkGameSetup
fk_desktop_connect (void)
{
  inbox = g_async_queue_new ();
  outbox = take_over (STDOUT_FILENO, "wb");
  g_thread_unref (g_thread_new ("requests", receive_messages, take_over (STDIN_FILENO, "rb")));

  /* What the game prints goes to standard error, and at once, in case it then crashes. */
  dup2 (STDERR_FILENO, STDOUT_FILENO);
  (void) setvbuf (stdout, NULL, _IONBF, 0);

  g_autoptr (GBytes) message = g_async_queue_pop (inbox);
  return fk_game_setup_decode (message);
}

/* The game has switches too, so only a change of Firkin's counts. */
static void
follow_switches (FkPreview *preview, const FkGameRequest *request)
{
  static FkPreviewSwitches last = { .objects = TRUE };
  const FkEngine *engine = &preview->engine;
  FkPreviewSwitches switches = request->switches;
  if (switches.objects == last.objects)
    switches.objects = engine->shows_objects;
  if (switches.wireframe == last.wireframe)
    switches.wireframe = engine->shows_wireframe;
  if (switches.timing == last.timing)
    switches.timing = engine->shows_timing;
  if (engine->level != request->forced_level)
    switches.forced_object = -1;
  last = request->switches;
  fk_preview_set_switches (preview, &switches);
  fk_preview_obey_switches (preview);
}

static FkGameReply *
answer (FkPreview *preview, FkPlayback *playback, const FkGameRequest *request)
{
  FkGameReply *reply = g_new0 (FkGameReply, 1);
  follow_switches (preview, request);
  fk_playback_amend (playback, request->offset, request->tail);
  reply->played = fk_playback_run (playback, request->most_frames);
  reply->uses_second_joystick = fk_desktop_uses_second_joystick ();
  if (reply->played == FK_PLAYED_ALL) {
    reply->text = fk_playback_describe (playback);
  } else {
    reply->text = g_strdup (reply->played == FK_PLAYED_SHOT ? fk_playback_shot_name (playback) : "");
    preview->switches.timing = preview->engine.shows_timing;
    reply->snapshot = fk_snapshot_take (preview, request->inspects);
  }
  return reply;
}

void
fk_desktop_serve (FkPreview *preview, FkPlayback *playback)
{
  for (FkPlayed played = FK_PLAYED_FRAMES; played != FK_PLAYED_ALL;) {
    g_autoptr (GBytes) question = g_async_queue_pop (inbox);
    FkGameRequest request = fk_game_request_decode (question);
    g_autoptr (FkGameReply) reply = answer (preview, playback, &request);
    g_bytes_unref (request.tail);
    played = reply->played;

    g_autoptr (GBytes) message = fk_game_reply_encode (reply);
    if (fwrite (g_bytes_get_data (message, NULL), g_bytes_get_size (message), 1, outbox) != 1
        || fflush (outbox) != 0)
      _Exit (EXIT_FAILURE);
  }
}
