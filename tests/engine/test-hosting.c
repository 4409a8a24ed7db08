/* What lies between the editor and a programmer's game: the recording, and the game's replies. */
#include "engine/reference.h"
#include "engine/scenes.h"
#include "host/protocol.h"
#include "pack/recorder.h"
#include "pack/replay.h"
#include "preview/preview-private.h"
#include "support/support.h"

static GString *heard;

static void
note_controls (FkWorld *world)
{
  FkMouse mouse = fk_mouse (world);
  g_string_append_printf (heard, "%u %u %d,%d %u %d %d\n", fk_input (world).held,
                          fk_second_input (world).held, mouse.x, mouse.y, mouse.held, fk_key (world),
                          fk_key_is_held (world, FK_KEY_A));
}

static void
note_request (FkWorld *world)
{
  g_string_append (heard, "play\n");
}

/* Changes every so often, and at the same frames in each playing. */
static gboolean
uses_second_joystick (void)
{
  return heard->len / 500 % 2 == 1;
}

static FkPreview *
preview_new (void)
{
  static const FkGame game = { .tick = note_controls, .play_requested = note_request };
  g_autoptr (FkDocument) document = test_document_new ();
  test_add_level (document, "First", 30, 30);
  g_autoptr (GBytes) pack = test_pack (document, FK_TARGET_AMIGA);
  FkPreview *preview = fk_preview_new_for_game (pack, 0, FK_RAM_USUAL, &game);
  preview->uses_second_joystick = uses_second_joystick;
  return preview;
}

static void
test_the_recorder_writes_only_what_changes (void)
{
  g_autoptr (FkRecorder) recorder = fk_recorder_new ();
  fk_recorder_add_frame (recorder, 0);
  fk_recorder_set_key (recorder, FK_KEY_B, FALSE);
  fk_recorder_set_button (recorder, FK_MOUSE_LEFT, FALSE);
  fk_recorder_set_second_joystick (recorder, 0);
  fk_recorder_move_mouse (recorder, 0, 0);
  fk_recorder_add_frame (recorder, 0);
  for (int twice = 0; twice < 2; twice++) {
    fk_recorder_set_key (recorder, FK_KEY_LEFT_SHIFT, TRUE);
    fk_recorder_set_button (recorder, FK_MOUSE_RIGHT, TRUE);
    fk_recorder_set_second_joystick (recorder, FK_JOY_UP | FK_JOY_FIRE);
    fk_recorder_move_mouse (recorder, 3, -20000);
  }
  fk_recorder_add_frame (recorder, FK_JOY_LEFT);

  g_autofree char *text = fk_recorder_to_text (recorder);
  g_assert_cmpstr (text, ==,
                   "wait 2\nkey left_shift on\nbutton right on\njoy2 up+fire\nmouse 6 -32768\njoy left 1\n");
}

static void
touch_controls (FkRecorder *recorder, GRand *random)
{
  int what = g_rand_int_range (random, 0, 12);
  gboolean is_down = g_rand_boolean (random);
  if (what < 2)
    fk_recorder_set_key (recorder, what == 0 ? FK_KEY_A : g_rand_int_range (random, 1, FK_N_KEYS), is_down);
  else if (what == 2)
    fk_recorder_set_button (recorder, g_rand_boolean (random) ? FK_MOUSE_LEFT : FK_MOUSE_RIGHT, is_down);
  else if (what == 3)
    fk_recorder_set_second_joystick (recorder, g_rand_int (random) % 32);
  else if (what < 6)
    fk_recorder_move_mouse (recorder, g_rand_int_range (random, -9, 9), g_rand_int_range (random, -9, 9));
}

static void
test_a_growing_recording_plays_as_its_text_does (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) live = heard = g_string_new (NULL);
  g_autoptr (FkPreview) preview = preview_new ();
  g_autoptr (FkPlayback) playback = fk_playback_new (preview, NULL);
  g_autoptr (FkRecorder) recorder = fk_recorder_new ();
  for (guint request = 0; request < 600; request++) {
    guint n_frames = g_rand_int (random) % 3;
    touch_controls (recorder, random);
    for (guint i = 0; i < n_frames; i++)
      fk_recorder_add_frame (recorder, request / 7 % 3);

    guint offset = 0;
    g_autoptr (GBytes) tail = fk_recorder_take_tail (recorder, &offset);
    fk_playback_amend (playback, offset, tail);
    g_assert_cmpint (fk_playback_run (playback, n_frames), ==, FK_PLAYED_FRAMES);
  }

  g_autoptr (GString) replayed = heard = g_string_new (NULL);
  g_autoptr (FkPreview) again = preview_new ();
  g_autofree char *text = fk_recorder_to_text (recorder);
  g_free (test_play (again, text));
  g_assert_nonnull (strstr (live->str, "play\n"));
  g_assert_cmpstr (live->str, ==, replayed->str);
}

static FkGameReply *
pass_on (FkSnapshot *snapshot, gsize bytes_lost)
{
  g_autofree char *text = g_strdup ("");
  g_autoptr (GBytes) sent = fk_game_reply_encode (&(FkGameReply){ FK_PLAYED_FRAMES, text, snapshot });
  g_autoptr (GBytes) message = g_bytes_new_from_bytes (
      sent, sizeof (guint64), g_bytes_get_size (sent) - sizeof (guint64) - bytes_lost);
  return fk_game_reply_decode (message);
}

static void
test_a_reply_that_is_unsafe_to_show_is_refused (void)
{
  g_autoptr (GString) ignored = heard = g_string_new (NULL);
  g_autoptr (FkPreview) preview = preview_new ();
  fk_preview_step (preview, 0);
  g_autoptr (FkSnapshot) snapshot = fk_snapshot_take (preview, TRUE);
  g_autoptr (FkGameReply) reply = pass_on (snapshot, 0);
  g_assert_cmpstr (reply->snapshot->listing, ==, snapshot->listing);
  g_assert_cmpuint (reply->snapshot->buffers->len, ==, snapshot->buffers->len);
  g_assert_null (pass_on (snapshot, 100));
  g_assert_null (pass_on (NULL, 0));

  g_array_append_vals (snapshot->sprites, &(FkSpriteUse){ .channel = 8 }, 1);
  g_assert_null (pass_on (snapshot, 0));
  g_array_set_size (snapshot->sprites, 0);

  const FkBufferPicture *buffer = snapshot->buffers->pdata[0];
  g_array_index (buffer->marks, FkMark, 0).kind = FK_MARK_RESTORED + 1;
  g_assert_null (pass_on (snapshot, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hosting/the-recorder-writes-only-what-changes",
                   test_the_recorder_writes_only_what_changes);
  g_test_add_func ("/hosting/a-growing-recording-plays-as-its-text-does",
                   test_a_growing_recording_plays_as_its_text_does);
  g_test_add_func ("/hosting/a-reply-that-is-unsafe-to-show-is-refused",
                   test_a_reply_that_is_unsafe_to_show_is_refused);
  return g_test_run ();
}
