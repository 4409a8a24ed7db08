#include "editor/widgets/type-labels.h"

#include <glib/gi18n.h>

#include "engine/motion.h"

const char *
fk_plotter_label (FkPlotter plotter)
{
  static const char *const labels[FK_N_PLOTTERS] = {
    N_ ("Normal"),  N_ ("White flash"), N_ ("Ice"),         N_ ("Shadow"), N_ ("Flickering shadow"),
    N_ ("Scenery"), N_ ("Spot"),        N_ ("Spot shadow"),
  };
  return _ (labels[plotter]);
}

void
fk_offer_plotters (GtkWidget *row)
{
  const char *labels[FK_N_PLOTTERS + 1] = { NULL };
  for (FkPlotter plotter = 0; plotter < FK_N_PLOTTERS; plotter++)
    labels[plotter] = fk_plotter_label (plotter);
  g_object_set (row, "choices", labels, NULL);
}

void
fk_offer_motions (GtkWidget *row)
{
  const char *labels[FK_N_MOTIONS + 1] = { NULL };
  for (FkMotion motion = 0; motion < FK_N_MOTIONS; motion++)
    labels[motion] = _ (fk_motion_info (motion)->label);
  g_object_set (row, "choices", labels, NULL);
}
