/* What Firkin and a game's desktop build say to each other, over the game's standard input and output.
 * Firkin sends one FkGameSetup, and then requests, each of which gets one reply. Both are of one version.
 *
 * A game is only ever played by a replay. In the editor, that is the play-test's recording as it grows. */
#pragma once

#include "preview/playback.h"
#include "preview/snapshot.h"

/* The only argument of a game that is to speak this. */
#define FK_HOSTED_OPTION "--hosted"

typedef struct {
  GBytes *pack; /* valid and expanded */
  guint level;
  FkRam ram;
} FkGameSetup;

typedef struct {
  /* For fk_playback_amend() and fk_playback_run(). */
  guint offset;
  GBytes *tail;
  guint most_frames;

  gboolean inspects;
  FkPreviewSwitches switches;
  guint forced_level; /* in which their forced object lies */
} FkGameRequest;

typedef struct {
  FkPlayed played;
  char *text;           /* the shot's name, or the @DONE line */
  FkSnapshot *snapshot; /* NULL once all is played */
  gboolean uses_second_joystick;
} FkGameReply;

void fk_game_reply_free (FkGameReply *reply);

/* Messages, ready to be written. */
GBytes *fk_game_setup_encode (const FkGameSetup *setup);
GBytes *fk_game_request_encode (const FkGameRequest *request);
GBytes *fk_game_reply_encode (const FkGameReply *reply);

/* Reads exactly this many bytes, or fails. */
typedef gboolean (*FkReadFunc) (gpointer source, void *buffer, gsize size);
/* NULL at the end of the source. */
GBytes *fk_game_message_read (FkReadFunc read, gpointer source);

/* The caller owns the GBytes in these two. */
FkGameSetup fk_game_setup_decode (GBytes *message);
FkGameRequest fk_game_request_decode (GBytes *message);
/* NULL unless it is safe to show, since a faulty game may have written over anything. */
FkGameReply *fk_game_reply_decode (GBytes *message);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkGameReply, fk_game_reply_free)
