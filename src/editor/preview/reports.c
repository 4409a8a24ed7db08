#include "editor/preview/reports.h"

#include <glib/gi18n.h>

#include "editor/preview/live.h"

/* In ticks of the preview's own clock, so that a report stays while it is paused. */
enum { OVERFLOW_SHOWN = 150, KEYS_SHOWN = 200 };

struct _FkReports {
  FkSessionBox parent;
  GtkWidget *trouble, *overflow, *keys;
  guint32 overflow_tick, play_tick;
  gboolean was_playing;
};

G_DEFINE_FINAL_TYPE (FkReports, fk_reports, FK_TYPE_SESSION_BOX)

static void
say (GtkWidget *label, const char *text)
{
  if (text != NULL)
    gtk_label_set_label (GTK_LABEL (label), text);
  gtk_widget_set_visible (label, text != NULL);
}

static void
report_overflow (FkReports *self, const FkPreviewState *state)
{
  if (state->objects_overflowed)
    say (self->overflow, _ ("Too many objects here: some are left out."));
  else if (state->restoration_overflowed)
    say (self->overflow, _ ("Too many plots here: the whole view is restored, which is slow."));

  if (state->objects_overflowed || state->restoration_overflowed)
    self->overflow_tick = state->tick;
  else if (state->tick - self->overflow_tick > OVERFLOW_SHOWN)
    say (self->overflow, NULL);
}

/* What to tell the player, or NULL. */
static char *
advise (FkLive *live, gboolean has_just_begun)
{
  const FkGameRun *run = fk_live_game_run (live);
  if (run == NULL)
    return g_strdup (has_just_begun ? _ ("Arrows move, Up jumps, Space fires, Esc stops") : NULL);
  if (fk_live_trouble (live) != NULL)
    return g_strdup (_ ("A new build starts by itself. Ctrl+Shift+F5 restarts, F5 stops"));
  if (fk_live_recording_is_outdated (live))
    return g_strdup (_ ("The project has changed. Ctrl+Shift+F5 restarts with it"));

  const char *id = fk_game_run_process_id (run);
  return has_just_begun && id != NULL ? g_strdup_printf (_ ("The game is process %s. F5 stops"), id) : NULL;
}

static void
on_frame (FkLive *live, FkReports *self)
{
  const FkSnapshot *frame = fk_live_snapshot (live);
  FkPreviewState state = frame != NULL ? frame->state : (FkPreviewState){ 0 };
  say (self->trouble, fk_live_trouble (live));
  report_overflow (self, &state);

  gboolean is_playing = frame != NULL && fk_live_is_playing (live);
  if (is_playing && !self->was_playing)
    self->play_tick = state.tick;
  self->was_playing = is_playing;
  g_autofree char *advice = advise (live, is_playing && state.tick - self->play_tick < KEYS_SHOWN);
  say (self->keys, advice);
}

static void
fk_reports_set_up (FkSessionBox *box, FkSession *session)
{
  g_signal_connect_object (fk_live_of (session), "frame", G_CALLBACK (on_frame), box, G_CONNECT_DEFAULT);
}

static void
fk_reports_class_init (FkReportsClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_reports_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/preview/reports.ui");
  gtk_widget_class_bind_template_child (widget, FkReports, trouble);
  gtk_widget_class_bind_template_child (widget, FkReports, overflow);
  gtk_widget_class_bind_template_child (widget, FkReports, keys);
}

static void
fk_reports_init (FkReports *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
