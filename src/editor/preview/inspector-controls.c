#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/preview/barrel-inspector.h"
#include "editor/preview/readouts.h"
#include "editor/widgets/widgets.h"

static void
on_toggled (GtkCheckButton *check, FkLive *live)
{
  fk_live_switch (live, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (check), "switch")),
                  gtk_check_button_get_active (check));
}

/* Out of sight, what these controls do would pass for a fault, so hiding them resets them. */
static void
on_switch_hidden (GtkCheckButton *check)
{
  gtk_check_button_set_active (check, FALSE);
}

static void
on_choice_hidden (GtkDropDown *choice)
{
  gtk_drop_down_set_selected (choice, 0);
}

static GtkWidget *
new_switch (FkLive *live, FkLiveSwitch which, const char *label, const char *tooltip)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "tooltip-text", tooltip,
                                   "focus-on-click", FALSE, NULL);
  g_object_set_data (G_OBJECT (check), "switch", GINT_TO_POINTER (which));
  g_signal_connect_object (check, "toggled", G_CALLBACK (on_toggled), live, G_CONNECT_DEFAULT);
  g_signal_connect (check, "unmap", G_CALLBACK (on_switch_hidden), NULL);
  return check;
}

static void
on_plotter_chosen (GtkDropDown *choice, GParamSpec *property, FkLive *live)
{
  fk_live_force_plotter (live, (int) gtk_drop_down_get_selected (choice) + FK_INHERIT);
}

static void
on_objects_selected (FkSession *session, GParamSpec *property, GtkWidget *choice)
{
  gtk_widget_set_sensitive (choice, fk_session_selected_objects (session)->len > 0);
}

static GtkWidget *
new_plotter_choice (FkLive *live)
{
  const char *plotters[FK_N_PLOTTERS + 2] = { N_ ("Its own") };
  memcpy (plotters + 1, fk_plotter_labels, FK_N_PLOTTERS * sizeof *plotters);

  GtkWidget *choice = fk_choice (plotters);
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (on_plotter_chosen), live,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (fk_live_session (live), "notify::selected-objects",
                           G_CALLBACK (on_objects_selected), choice, G_CONNECT_DEFAULT);
  g_signal_connect (choice, "unmap", G_CALLBACK (on_choice_hidden), NULL);

  GtkWidget *form = fk_form_new ();
  fk_form_add (form, _ ("Force a plotter"), choice,
               _ ("Draws the object that is selected on the canvas with this plotter, in the preview only"));
  return form;
}

static void
on_frame (FkLive *live, GtkInscription *clock)
{
  if (fk_live_snapshot (live) == NULL || !gtk_widget_get_mapped (GTK_WIDGET (clock)))
    return;
  FkPreviewState state = fk_live_snapshot (live)->state;
  g_autofree char *text =
      g_strdup_printf (ngettext ("Tick %u, camera %d,%d, %d object running",
                                 "Tick %u, camera %d,%d, %d objects running", state.n_objects),
                       state.tick, state.camera_x, state.camera_y, state.n_objects);
  gtk_inscription_set_text (clock, text);
}

GtkWidget *
fk_inspector_controls_new (FkLive *live)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", FK_SPACING,
                    "margin-start", FK_SPACING, "margin-end", FK_SPACING, "margin-bottom", FK_SPACING, NULL);
  GtkWidget *clock = gtk_inscription_new (NULL);
  g_signal_connect_object (live, "frame", G_CALLBACK (on_frame), clock, G_CONNECT_DEFAULT);

  gtk_box_append (box, fk_phase_meters_new (live));
  gtk_box_append (box, clock);
  gtk_box_append (box, new_switch (live, FK_LIVE_TRAILS, _ ("Restoration off"),
                                   _ ("Objects are drawn but never rubbed out, so they leave trails")));
  gtk_box_append (box, new_switch (live, FK_LIVE_GRADUAL_WIREFRAME, _ ("Wireframe only where redrawn"),
                                   _ ("After V, only what scrolls in or is restored changes")));
  gtk_box_append (box, new_plotter_choice (live));
  return GTK_WIDGET (box);
}
