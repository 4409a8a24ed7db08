#include <glib/gi18n.h>

#include "editor/canvas/render/level-marks.h"
#include "editor/drawing.h"
#include "editor/rules/rules.h"
#include "pack/waves.h"

enum { TICKS_IN_SECOND = 50 };

struct _FkWaveSlider {
  FkSessionBox parent;
  GtkAdjustment *ticks;
  GtkLabel *time;
  FkWaveTrack *track; /* or NULL */
};

G_DEFINE_FINAL_TYPE (FkWaveSlider, fk_wave_slider, FK_TYPE_SESSION_BOX)

/* Without a placement, unless one wave is all that is selected. */
static FkResolved
selected_wave (FkWaveSlider *self)
{
  const GArray *ids = fk_session_selected_objects (fk_session_of (self));
  if (ids->len != 1)
    return (FkResolved){ NULL };
  FkDocument *document = fk_document_of (self);
  FkResolved object = fk_resolve_placement (
      document, fk_document_find (document, FK_KIND_PLACEMENT, g_array_index (ids, FkId, 0)));
  return object.motion == FK_MOTION_WAVE ? object : (FkResolved){ NULL };
}

static void
show_time (FkWaveSlider *self)
{
  double ticks = gtk_adjustment_get_value (self->ticks);
  /* Translators: a time in seconds, and the same in ticks. */
  g_autofree char *text = g_strdup_printf (_ ("%.1f s, tick %d"), ticks / TICKS_IN_SECOND, (int) ticks);
  gtk_label_set_text (self->time, text);
  fk_session_queue_draw (fk_session_of (self));
}

static void
update (FkWaveSlider *self)
{
  FkResolved wave = selected_wave (self);
  g_clear_pointer (&self->track, fk_wave_track_free);
  gtk_widget_set_visible (GTK_WIDGET (self), wave.placement != NULL);
  if (wave.placement == NULL)
    return;
  self->track = fk_wave_track_new (fk_session_level (fk_session_of (self)), &wave);
  int duration = fk_wave_track_duration (self->track);
  gtk_adjustment_set_upper (self->ticks, duration);
  gtk_adjustment_set_value (self->ticks, MIN (gtk_adjustment_get_value (self->ticks), duration));
  show_time (self);
}

/* A constant camera takes the view, the path and the members along. */
static void
draw_wave (FkWaveSlider *self, cairo_t *cr, const FkViewport *viewport)
{
  FkSession *session = fk_session_of (self);
  FkResolved wave = selected_wave (self);
  if (self->track == NULL || wave.sprite == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  int tick = (int) gtk_adjustment_get_value (self->ticks);
  FkPoint drift = fk_wave_track_drift (self->track, tick);
  FkView size = fk_target_view (fk_session_target (session), fk_session_level (session));
  cairo_save (cr);
  cairo_translate (cr, drift.x, drift.y);
  fk_mark_box (cr, fk_wave_track_view (self->track, fk_session_level (session), size.width, size.height),
               FK_PATH_COLOUR, 0.06);
  fk_mark_wave_path (cr, &wave);

  const FkFrame *frame = fk_list_item (wave.sprite->frames, fk_sprite_rest_frame (wave.sprite));
  g_autoptr (FkRaster) image = fk_raster_from_picture (frame->picture, fk_session_palette (session));
  FkPoint at;
  for (int member = 0; member < self->track->count; member++)
    if (fk_wave_track_member (self->track, member, tick, &at))
      fk_draw_crisp (cr, image, at.x + frame->x, at.y + frame->y, 1);
  cairo_restore (cr);
}

static void
fk_wave_slider_set_up (FkSessionBox *self, FkSession *session)
{
  fk_session_watch (session, "notify::selected-objects edited::placement edited::object_type edited::level",
                    G_CALLBACK (update), self);
  g_signal_connect_object (session, "draw-overlay", G_CALLBACK (draw_wave), self, G_CONNECT_SWAPPED);
}

static void
fk_wave_slider_finalize (GObject *object)
{
  g_clear_pointer (&FK_WAVE_SLIDER (object)->track, fk_wave_track_free);
  G_OBJECT_CLASS (fk_wave_slider_parent_class)->finalize (object);
}

static void
fk_wave_slider_class_init (FkWaveSliderClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = fk_wave_slider_finalize;
  FK_SESSION_BOX_CLASS (class)->set_up = fk_wave_slider_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/rules/wave-slider.ui");
  gtk_widget_class_bind_template_child (widget, FkWaveSlider, ticks);
  gtk_widget_class_bind_template_child (widget, FkWaveSlider, time);
  gtk_widget_class_bind_template_callback (widget, show_time);
}

static void
fk_wave_slider_init (FkWaveSlider *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
