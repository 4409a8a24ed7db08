#include "editor/preview/live.h"

#include <glib/gi18n.h>

#include "model/rules/counters.h"
#include "model/rules/rules.h"
#include "pack/pack.h"

enum {
  SLOW_MOTION = 10,
  MAX_FRAMES_AT_ONCE = 5, /* after a stall, time is dropped rather than raced through */
  KEY_SCROLL = 2,         /* pixels a frame */
  MAX_BUFFERS = 3,
  FASTEST_SCROLL = 2 * FK_TILE_SIZE, /* pixels a frame; more is a jump, which no game makes in play */
};

struct _FkLive {
  GObject parent;
  FkSession *session;

  FkPreview *preview;
  FkSnapshot *snapshot;
  gboolean inspects;
  char *trouble;
  FkId level; /* that the camera and the preview belong to */
  const FkTarget *target;
  gboolean needs_pack;
  gboolean lets_canvas_go_first; /* for one tick, since packing a vast map takes a while */
  gint64 rest_until;
  int redraws_left; /* a new pack or a jump has every buffer drawn afresh */

  gint64 last_time;
  gint64 time_owed;
  int steps_owed;
  gboolean wants_frame; /* something has changed that only a new frame can show */

  gboolean switches[FK_N_LIVE_SWITCHES];
  int forced_plotter;
  FkPoint camera;
  int speed;
  FkJoystick joystick;

  gboolean playing;
  FkId start_level; /* 0 where the game itself begins */
  FkPoint start_feet;
  FkCounterStarts start_counters;
  gboolean packs_all; /* the levels, since a rule may lead the play-test to any */
  FkRecorder *recorder;
  gboolean recording_is_outdated;

  GFile *game;
  FkGameRun *run;            /* which makes the frames, in place of `preview` */
  gboolean has_record_edits; /* in this update, and not only painting */
};

G_DEFINE_FINAL_TYPE (FkLive, fk_live, G_TYPE_OBJECT)

static guint frame_signal;

static void
fk_live_finalize (GObject *object)
{
  FkLive *self = FK_LIVE (object);
  g_clear_pointer (&self->preview, fk_preview_free);
  g_clear_pointer (&self->recorder, fk_recorder_free);
  g_clear_pointer (&self->snapshot, fk_snapshot_free);
  g_clear_pointer (&self->run, fk_game_run_free);
  g_clear_object (&self->game);
  g_free (self->trouble);
  G_OBJECT_CLASS (fk_live_parent_class)->finalize (object);
}

static void
fk_live_class_init (FkLiveClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_live_finalize;
  frame_signal = g_signal_new ("frame", FK_TYPE_LIVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
fk_live_init (FkLive *self)
{
  self->needs_pack = TRUE;
  self->forced_plotter = FK_INHERIT;
  self->speed = 1;
}

static gboolean catch_up (FkLive *self);

static void
on_document (FkLive *self)
{
  fk_live_stop_play (self);
  g_clear_pointer (&self->recorder, fk_recorder_free);
  self->level = 0;
  self->lets_canvas_go_first = self->preview == NULL;
}

static void
on_level (FkLive *self)
{
  self->needs_pack |= !self->packs_all;
}

static void
on_edited (FkLive *self, FkKind kind)
{
  if (self->run != NULL && fk_game_run_target (self->run) != fk_session_target (self->session))
    fk_live_stop_play (self);
  self->recording_is_outdated = TRUE;
  self->needs_pack = TRUE;
  self->has_record_edits |= kind != FK_EDITED_CELLS;
}

/* Painting is packed while the window waits for its next frame. */
static void
pack_painting (FkLive *self)
{
  gboolean is_watched = self->last_time != 0 && self->run == NULL;
  if (is_watched && !self->has_record_edits)
    catch_up (self);
  self->has_record_edits = FALSE;
}

static void
on_wireframe (FkLive *self)
{
  self->wants_frame = TRUE;
}

static void
on_objects_selected (FkLive *self)
{
  self->wants_frame |= self->forced_plotter != FK_INHERIT;
}

FkLive *
fk_live_of (FkSession *session)
{
  FkLive *self = g_object_get_data (G_OBJECT (session), "live");
  if (self != NULL)
    return self;

  self = g_object_new (FK_TYPE_LIVE, NULL);
  self->session = session;
  g_object_set_data_full (G_OBJECT (session), "live", self, g_object_unref);
  g_signal_connect_object (session, "notify::document", G_CALLBACK (on_document), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::level", G_CALLBACK (on_level), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::wireframe", G_CALLBACK (on_wireframe), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::selected-objects", G_CALLBACK (on_objects_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  fk_session_watch (session, "edited", G_CALLBACK (pack_painting), self);
  g_signal_connect_object (session, "move-camera", G_CALLBACK (fk_live_move_camera), self, G_CONNECT_SWAPPED);
  return self;
}

/* Takes the snapshot, which may be NULL. */
static void
show (FkLive *self, FkSnapshot *snapshot)
{
  g_autoptr (FkSnapshot) previous = self->snapshot;
  self->snapshot = snapshot;

  FkArea view = { 0 };
  const FkPreviewState *state = snapshot != NULL ? &snapshot->state : NULL;
  if (state != NULL && (self->run == NULL || fk_game_run_shows_current_level (self->run, state)))
    view = (FkArea){ state->camera_x, state->camera_y, state->view_width, state->view_height };
  if (self->playing && view.width > 0)
    self->camera = (FkPoint){ view.x, view.y };
  fk_session_set_view (self->session, view);
  g_signal_emit (self, frame_signal, 0);
}

static void
set_trouble (FkLive *self, const char *trouble)
{
  if (g_strcmp0 (trouble, self->trouble) == 0)
    return;
  g_free (self->trouble);
  self->trouble = g_strdup (trouble);
  g_signal_emit (self, frame_signal, 0);
}

/* Packing. */

static void
drop_preview (FkLive *self)
{
  fk_live_stop_play (self);
  g_clear_pointer (&self->preview, fk_preview_free);
  fk_session_queue_update (self->session);
}

static void
give_up (FkLive *self, const char *trouble)
{
  drop_preview (self);
  set_trouble (self, trouble);
  show (self, NULL);
}

static void
follow_ram (FkLive *self)
{
  fk_preview_set_ram (self->preview, fk_document_project (fk_session_document (self->session))->memory);
}

static void
rebind (FkLive *self, GBytes *pack, guint index)
{
  follow_ram (self);
  fk_preview_rebind (self->preview, pack, index);
}

static void
start_afresh (FkLive *self, const FkLevel *level, GBytes *pack, guint index)
{
  drop_preview (self);
  set_trouble (self, NULL);
  self->preview = fk_preview_new (pack, index);
  follow_ram (self);
  self->target = fk_session_target (self->session);
  if (self->level != level->record.id) {
    FkView view = fk_target_view (self->target, level);
    self->camera = (FkPoint){ level->start_x - view.width / 2, level->start_y - view.height / 2 };
    self->level = level->record.id;
  }
}

static void
pack_level (FkLive *self)
{
  const FkLevel *level = fk_session_level (self->session);
  self->needs_pack = FALSE;
  if (level == NULL) {
    give_up (self, _ ("There is no level to preview."));
    return;
  }

  gint64 start = g_get_monotonic_time ();
  guint index = self->packs_all ? fk_document_index_of (fk_session_document (self->session), level) : 0;
  FkPackOptions options = { fk_session_target (self->session), self->packs_all ? 0 : level->record.id,
                            .reduce = TRUE, .lenient = TRUE };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pack = fk_pack_build (fk_session_document (self->session), &options, NULL, &error);
  if (pack == NULL)
    give_up (self, error->message);
  else if (self->preview != NULL && self->level == level->record.id && self->target == options.target)
    rebind (self, pack, index);
  else
    start_afresh (self, level, pack, index);

  /* On a vast map, packing may take no more than half of the time, or the brush would lag. */
  self->rest_until = 2 * g_get_monotonic_time () - start;
  self->redraws_left = MAX_BUFFERS + 1;
  self->wants_frame = TRUE;
}

/* Frames. */

static int
forced_object (FkLive *self)
{
  const GArray *selected = fk_session_selected_objects (self->session);
  if (self->forced_plotter == FK_INHERIT || selected->len == 0)
    return -1;
  FkDocument *document = fk_session_document (self->session);
  return (int) fk_document_index_of (
      document, fk_document_find (document, FK_KIND_PLACEMENT, g_array_index (selected, FkId, 0)));
}

static FkPreviewSwitches
switches_of (FkLive *self)
{
  return (FkPreviewSwitches){
    .objects = !self->switches[FK_LIVE_HIDE_OBJECTS],
    .wireframe = fk_session_wireframe (self->session) == FK_WIREFRAME_ALONE,
    .gradual_wireframe = self->switches[FK_LIVE_GRADUAL_WIREFRAME],
    .trails = self->switches[FK_LIVE_TRAILS],
    .timing = self->switches[FK_LIVE_TIMING],
    .forced_object = forced_object (self),
    .forced_plotter = MAX (self->forced_plotter, FK_PLOTTER_NORMAL),
  };
}

static void
steer_camera (FkLive *self, guint joy)
{
  const FkLevel *level = fk_session_level (self->session);
  FkView view = fk_target_view (self->target, level);
  int distance = KEY_SCROLL * self->speed;
  int x = self->camera.x + distance * (((joy & FK_JOY_RIGHT) != 0) - ((joy & FK_JOY_LEFT) != 0));
  int y = self->camera.y + distance * (((joy & FK_JOY_DOWN) != 0) - ((joy & FK_JOY_UP) != 0));
  self->camera.x = MAX (0, MIN (x, level->width * FK_TILE_SIZE - view.width));
  self->camera.y = MAX (0, MIN (y, level->height * FK_TILE_SIZE - view.height));
  fk_preview_move_camera (self->preview, self->camera.x, self->camera.y);
}

static void
show_new_frames (FkLive *self, FkSnapshot *snapshot, int n_frames)
{
  const FkPreviewState *now = &snapshot->state;
  const FkPreviewState *before = self->snapshot != NULL ? &self->snapshot->state : NULL;
  self->redraws_left = MAX (self->redraws_left - n_frames, 0);
  if (before == NULL || now->level != before->level
      || MAX (ABS (now->camera_x - before->camera_x), ABS (now->camera_y - before->camera_y))
             > n_frames * FASTEST_SCROLL)
    self->redraws_left = MAX_BUFFERS + 1;
  show (self, snapshot);
}

/* The session goes where a rule has led. */
static void
follow_level (FkLive *self)
{
  const GPtrArray *levels = fk_document_list (fk_session_document (self->session), FK_KIND_LEVEL, 0);
  guint index = fk_preview_get_state (self->preview).level;
  if (self->packs_all && !self->needs_pack && index < levels->len) {
    self->level = ((const FkRecord *) levels->pdata[index])->id;
    fk_session_set_level (self->session, self->level);
  }
}

static void
make_frames (FkLive *self, int n_frames)
{
  FkPreviewSwitches switches = switches_of (self);
  fk_preview_set_switches (self->preview, &switches);
  for (int i = 0; i < n_frames; i++) {
    guint joy = fk_joystick_read (&self->joystick);
    if (self->playing)
      fk_recorder_add_frame (self->recorder, joy);
    else
      steer_camera (self, joy);
    fk_preview_step (self->preview, self->playing ? joy : 0);
  }
  follow_level (self);
  show_new_frames (self, fk_snapshot_take (self->preview, self->inspects), n_frames);
}

static void
on_game_frames (FkSnapshot *snapshot, int n_frames, gpointer data)
{
  FkLive *self = data;
  if (snapshot != NULL) {
    show_new_frames (self, snapshot, n_frames);
  } else {
    fk_live_stop_play (self);
    fk_session_notice (self->session, "%s", _ ("The game has quit."));
  }
}

/* Whether it can make frames now. */
static gboolean
watch_game (FkLive *self)
{
  if (fk_game_run_is_rebuilt (self->run))
    fk_live_restart_play (self);
  if (self->run == NULL)
    return FALSE;
  g_autofree char *trouble = fk_game_run_trouble (self->run);
  set_trouble (self, trouble);
  return fk_game_run_is_ready (self->run);
}

/* A change does not wait for the next frame's time but borrows it, which keeps the rate right. */
static int
count_frames_due (FkLive *self, gint64 elapsed)
{
  if (self->switches[FK_LIVE_PAUSED])
    return MAX (self->steps_owed, self->wants_frame);
  if (self->snapshot == NULL)
    return 1;

  gint64 period = G_USEC_PER_SEC / self->snapshot->state.frames_per_second;
  self->time_owed += self->switches[FK_LIVE_SLOW] ? elapsed / SLOW_MOTION : elapsed;
  self->time_owed = MIN (self->time_owed, MAX_FRAMES_AT_ONCE * period);
  int n_frames = self->time_owed < 0 ? 0 : MAX ((int) (self->time_owed / period), self->wants_frame);
  self->time_owed -= n_frames * period;
  return n_frames;
}

/* Whether there is a preview, of the session's present level. */
static gboolean
catch_up (FkLive *self)
{
  const FkLevel *level = fk_session_level (self->session);
  gboolean is_other_level = level != NULL ? level->record.id != self->level : self->preview != NULL;
  gboolean may_rest = fk_document_in_gesture (fk_session_document (self->session))
                      && g_get_monotonic_time () < self->rest_until;
  if ((self->needs_pack && !may_rest) || (self->preview != NULL && is_other_level))
    pack_level (self);
  return self->preview != NULL;
}

void
fk_live_advance (FkLive *self, gint64 now)
{
  if (self->lets_canvas_go_first) {
    self->lets_canvas_go_first = FALSE;
    return;
  }

  if (self->run != NULL && !watch_game (self))
    return;

  gint64 elapsed = self->last_time != 0 ? MAX (now - self->last_time, 0) : 0;
  self->last_time = now;
  int n_frames = self->run != NULL || catch_up (self) ? count_frames_due (self, elapsed) : 0;
  if (n_frames > 0) {
    self->wants_frame = FALSE;
    self->steps_owed = 0;
  }
  if (self->run != NULL)
    fk_game_run_advance (self->run, n_frames, switches_of (self), self->inspects);
  else if (n_frames > 0)
    make_frames (self, n_frames);
}

void
fk_live_rest (FkLive *self)
{
  self->last_time = 0;
  self->wants_frame = TRUE;
  fk_session_set_view (self->session, (FkArea){ 0 });
}

void
fk_live_step (FkLive *self)
{
  fk_live_switch (self, FK_LIVE_PAUSED, TRUE);
  self->steps_owed++;
}

/* Play-tests. */

/* Whether the standard game can be played in the session's level. */
static gboolean
prepare_to_play (FkLive *self)
{
  if (catch_up (self) && !self->packs_all && fk_project_has_rules (fk_session_document (self->session))) {
    self->packs_all = TRUE;
    pack_level (self);
  }
  return self->preview != NULL;
}

static void
set_counters (FkLive *self)
{
  FkCounters counters = fk_counters_of (fk_session_document (self->session));
  for (guint i = 0; i < MIN (self->start_counters.n, counters.n); i++) {
    int value = self->start_counters.values[i];
    if (value == counters.all[i].start)
      continue;
    fk_recorder_set_counter (self->recorder, counters.all[i].name, i, value);
    if (self->run == NULL)
      fk_preview_set_counter (self->preview, i, value);
  }
}

/* `level` is NULL where the game itself begins. */
static void
start_play (FkLive *self, const FkLevel *level, FkPoint feet)
{
  if (self->game != NULL)
    fk_live_stop_play (self);
  else if (!prepare_to_play (self))
    return;

  g_clear_pointer (&self->recorder, fk_recorder_free);
  self->recorder = fk_recorder_new ();
  if (self->game != NULL) {
    self->run = fk_game_run_new (self->session, self->game, self->recorder, on_game_frames, self);
    self->time_owed = 0;
    show (self, NULL);
  } else {
    fk_preview_start_play (self->preview, feet.x, feet.y);
  }
  if (level != NULL)
    fk_recorder_start_at (self->recorder, level->name,
                          fk_document_index_of (fk_session_document (self->session), &level->record), feet);
  set_counters (self);
  self->start_level = level != NULL ? level->record.id : 0;
  self->start_feet = feet;
  self->recording_is_outdated = FALSE;
  self->playing = self->wants_frame = TRUE;
  self->redraws_left = MAX_BUFFERS + 1;
  fk_live_switch (self, FK_LIVE_PAUSED, FALSE);
}

void
fk_live_start_play (FkLive *self, const FkPoint *feet)
{
  self->start_counters.n = 0;
  start_play (self, feet != NULL ? fk_session_level (self->session) : NULL,
              feet != NULL ? *feet : (FkPoint){ 0 });
}

void
fk_live_start_play_with (FkLive *self, const FkCounterStarts *counters)
{
  const FkLevel *level = fk_session_level (self->session);
  self->start_counters = *counters;
  start_play (self, level, (FkPoint){ level->start_x, level->start_y });
}

void
fk_live_restart_play (FkLive *self)
{
  const FkLevel *level =
      fk_document_find (fk_session_document (self->session), FK_KIND_LEVEL, self->start_level);
  if (self->packs_all && level != NULL)
    fk_session_set_level (self->session, self->start_level);
  start_play (self, level, self->start_feet);
}

void
fk_live_stop_play (FkLive *self)
{
  self->needs_pack |= self->packs_all;
  self->packs_all = FALSE;
  if (!self->playing)
    return;
  if (self->run != NULL) {
    g_clear_pointer (&self->run, fk_game_run_free);
    set_trouble (self, NULL);
    self->needs_pack = TRUE;
  } else {
    fk_preview_stop_play (self->preview);
  }
  self->playing = FALSE;
  self->wants_frame = TRUE;
  fk_session_queue_update (self->session);
}

gboolean
fk_live_is_redrawing (FkLive *self)
{
  return self->snapshot != NULL && self->redraws_left > 0;
}

gboolean
fk_live_is_playing (FkLive *self)
{
  return self->playing;
}

FkRecorder *
fk_live_recorder (FkLive *self)
{
  return self->recorder;
}

gboolean
fk_live_recording_is_outdated (FkLive *self)
{
  return self->recording_is_outdated;
}

/* Settings. */

FkSession *
fk_live_session (FkLive *self)
{
  return self->session;
}

GFile *
fk_live_game (FkLive *self)
{
  return self->game;
}

void
fk_live_set_game (FkLive *self, GFile *game)
{
  fk_live_stop_play (self);
  if (g_set_object (&self->game, game))
    fk_session_queue_update (self->session);
}

FkGameRun *
fk_live_game_run (FkLive *self)
{
  return self->run;
}

const FkSnapshot *
fk_live_snapshot (FkLive *self)
{
  return self->snapshot;
}

void
fk_live_set_inspecting (FkLive *self, gboolean inspects)
{
  self->inspects = inspects;
  if (inspects && self->run == NULL && self->preview != NULL && !self->wants_frame)
    show (self, fk_snapshot_take (self->preview, TRUE));
}

const char *
fk_live_trouble (FkLive *self)
{
  return self->trouble;
}

gboolean
fk_live_is_on (FkLive *self, FkLiveSwitch which)
{
  return self->switches[which];
}

void
fk_live_switch (FkLive *self, FkLiveSwitch which, gboolean on)
{
  self->switches[which] = on;
  self->wants_frame |= which != FK_LIVE_PAUSED && which != FK_LIVE_SLOW && which != FK_LIVE_NO_JOYSTICK_KEYS;
  fk_session_queue_update (self->session);
}

void
fk_live_force_plotter (FkLive *self, int plotter)
{
  self->forced_plotter = plotter;
  self->wants_frame = TRUE;
}

FkPoint
fk_live_camera (FkLive *self)
{
  return self->camera;
}

void
fk_live_move_camera (FkLive *self, int x, int y)
{
  if (self->playing)
    return;
  self->camera = (FkPoint){ x, y };
  self->wants_frame = TRUE;
}

int
fk_live_speed (FkLive *self)
{
  return self->speed;
}

void
fk_live_set_speed (FkLive *self, int speed)
{
  self->speed = speed;
}

FkJoystick *
fk_live_joystick (FkLive *self)
{
  return &self->joystick;
}
