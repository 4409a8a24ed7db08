/* Playing a replay in the preview, as the exported program does. */
#pragma once

#include "preview/preview.h"

typedef struct {
  /* The frame last made is a shot. Returning FALSE stops the replay. May be NULL. */
  gboolean (*shot) (FkPreview *preview, const char *name, gpointer data, GError **error);
  /* After each frame. May be NULL. */
  void (*frame) (FkPreview *preview, gboolean is_metered, gpointer data);
  gpointer data;
} FkPlaybackHooks;

/* `replay` is compiled for the preview's pack. Returns the @DONE line, whose times are estimates. */
char *fk_preview_play (FkPreview *preview, GBytes *replay, const FkPlaybackHooks *hooks, GError **error);

/* The same a piece at a time, for a replay that may still be growing. */
typedef struct FkPlayback FkPlayback;

typedef enum { FK_PLAYED_FRAMES, FK_PLAYED_SHOT, FK_PLAYED_ALL } FkPlayed;

/* Called at each vertical blank of modelled time, in which late frames count. */
typedef void (*FkBlankFunc) (unsigned blanks_per_second);

/* `on_blank` may be NULL. */
FkPlayback *fk_playback_new (FkPreview *preview, FkBlankFunc on_blank);
void fk_playback_free (FkPlayback *self);

/* Replaces the replay from this byte on. The command that is being played may only be made longer. */
void fk_playback_amend (FkPlayback *self, gsize offset, GBytes *tail);
/* Stops early at a shot, and at the end. */
FkPlayed fk_playback_run (FkPlayback *self, guint most_frames);
const char *fk_playback_shot_name (const FkPlayback *self);
/* The @DONE line, once all is played. */
char *fk_playback_describe (const FkPlayback *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkPlayback, fk_playback_free)
