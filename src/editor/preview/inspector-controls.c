#include "editor/preview/inspector-controls.h"

#include <glib/gi18n.h>

#include "editor/preview/live.h"
#include "editor/preview/meter.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/type-labels.h"

struct _FkInspectorControls {
  FkSessionBox parent;
  GtkBox *meters;
  GtkInscription *clock;
  GtkCheckButton *trails, *gradual;
  FkChoice *plotter;
};

G_DEFINE_FINAL_TYPE (FkInspectorControls, fk_inspector_controls, FK_TYPE_SESSION_BOX)

static void
apply (FkInspectorControls *self)
{
  FkLive *live = fk_live_of (fk_session_of (self));
  fk_live_switch (live, FK_LIVE_TRAILS, gtk_check_button_get_active (self->trails));
  fk_live_switch (live, FK_LIVE_GRADUAL_WIREFRAME, gtk_check_button_get_active (self->gradual));
  fk_live_force_plotter (live, fk_choice_value (self->plotter));
}

/* Out of sight, what these controls do would pass for a fault. */
static void
reset (FkInspectorControls *self)
{
  gtk_check_button_set_active (self->trails, FALSE);
  gtk_check_button_set_active (self->gradual, FALSE);
  fk_choice_set_value (self->plotter, FK_INHERIT);
  apply (self);
}

static void
on_objects_selected (FkInspectorControls *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->plotter),
                            fk_session_selected_objects (fk_session_of (self))->len > 0);
}

static void
on_frame (FkLive *live, FkInspectorControls *self)
{
  if (fk_live_snapshot (live) == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  FkPreviewState state = fk_live_snapshot (live)->state;
  g_autofree char *text =
      g_strdup_printf (ngettext ("Tick %u, camera %d,%d, %d object running",
                                 "Tick %u, camera %d,%d, %d objects running", state.n_objects),
                       state.tick, state.camera_x, state.camera_y, state.n_objects);
  gtk_inscription_set_text (self->clock, text);
}

static void
fk_inspector_controls_set_up (FkSessionBox *box, FkSession *session)
{
  FkInspectorControls *self = FK_INSPECTOR_CONTROLS (box);
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  for (int phase = 0; phase < FK_N_PHASES; phase++)
    gtk_box_append (self->meters, fk_meter_new_for_phase (session, phase, names));

  fk_choice_add (self->plotter, FK_INHERIT, _ ("Its own"));
  for (int plotter = 0; plotter < FK_N_PLOTTERS; plotter++)
    fk_choice_add (self->plotter, plotter, fk_plotter_label (plotter));
  fk_choice_set_value (self->plotter, FK_INHERIT);

  fk_session_watch (session, "notify::selected-objects", G_CALLBACK (on_objects_selected), self);
  g_signal_connect_object (fk_live_of (session), "frame", G_CALLBACK (on_frame), self, G_CONNECT_DEFAULT);
}

static void
fk_inspector_controls_class_init (FkInspectorControlsClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_inspector_controls_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/preview/inspector-controls.ui");
  gtk_widget_class_bind_template_child (widget, FkInspectorControls, meters);
  gtk_widget_class_bind_template_child (widget, FkInspectorControls, clock);
  gtk_widget_class_bind_template_child (widget, FkInspectorControls, trails);
  gtk_widget_class_bind_template_child (widget, FkInspectorControls, gradual);
  gtk_widget_class_bind_template_child (widget, FkInspectorControls, plotter);
  gtk_widget_class_bind_template_callback (widget, apply);
  gtk_widget_class_bind_template_callback (widget, reset);
}

static void
fk_inspector_controls_init (FkInspectorControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
