/* The names that designers see for plotters and motions, translated. */
#pragma once

#include <gtk/gtk.h>

#include "engine/terms.h"

const char *fk_plotter_label (FkPlotter plotter);
/* Each makes them an FkFormRow's choices. */
void fk_offer_plotters (GtkWidget *row);
void fk_offer_motions (GtkWidget *row);
