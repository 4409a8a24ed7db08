#include <glib/gi18n.h>

#include "editor/preview/readouts.h"

/* In ticks of the preview's own clock, so that a report stays while it is paused. */
enum { OVERFLOW_SHOWN = 150, KEYS_SHOWN = 200 };

typedef struct {
  GtkWidget *trouble, *overflow, *keys;
  guint32 overflow_tick, play_tick;
  gboolean was_playing;
} Reports;

static void
say (GtkWidget *label, const char *text)
{
  if (text != NULL)
    gtk_label_set_label (GTK_LABEL (label), text);
  gtk_widget_set_visible (label, text != NULL);
}

static void
report_overflow (Reports *reports, const FkPreviewState *state)
{
  if (state->objects_overflowed)
    say (reports->overflow, _ ("Too many objects here: some are left out."));
  else if (state->restoration_overflowed)
    say (reports->overflow, _ ("Too many plots here: the whole view is restored, which is slow."));

  if (state->objects_overflowed || state->restoration_overflowed)
    reports->overflow_tick = state->tick;
  else if (state->tick - reports->overflow_tick > OVERFLOW_SHOWN)
    say (reports->overflow, NULL);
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
on_frame (FkLive *live, GObject *owner)
{
  Reports *reports = g_object_get_data (owner, "reports");
  const FkSnapshot *frame = fk_live_snapshot (live);
  FkPreviewState state = frame != NULL ? frame->state : (FkPreviewState){ 0 };
  say (reports->trouble, fk_live_trouble (live));
  report_overflow (reports, &state);

  gboolean is_playing = frame != NULL && fk_live_is_playing (live);
  if (is_playing && !reports->was_playing)
    reports->play_tick = state.tick;
  reports->was_playing = is_playing;
  g_autofree char *advice = advise (live, is_playing && state.tick - reports->play_tick < KEYS_SHOWN);
  say (reports->keys, advice);
}

static GtkWidget *
add_label (GtkOverlay *overlay, GtkAlign place)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "can-target", FALSE, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER,
                                   "max-width-chars", 50, "halign", GTK_ALIGN_CENTER, "valign", place, NULL);
  gtk_widget_add_css_class (label, "preview-report");
  gtk_overlay_add_overlay (overlay, label);
  return label;
}

void
fk_reports_add (FkLive *live, GtkOverlay *overlay)
{
  Reports *reports = g_new0 (Reports, 1);
  reports->trouble = add_label (overlay, GTK_ALIGN_CENTER);
  reports->overflow = add_label (overlay, GTK_ALIGN_START);
  reports->keys = add_label (overlay, GTK_ALIGN_END);
  g_object_set_data_full (G_OBJECT (reports->trouble), "reports", reports, g_free);
  g_signal_connect_object (live, "frame", G_CALLBACK (on_frame), reports->trouble, G_CONNECT_DEFAULT);
}
