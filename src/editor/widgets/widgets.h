/* Controls and containers that fit the narrow art pane. Texts are given translated. */
#pragma once

#include "editor/controls.h"

/* Boxes of the widgets given, up to a NULL. */
GtkWidget *fk_row (GtkWidget *first, ...);
GtkWidget *fk_column (GtkWidget *first, ...);
GtkWidget *fk_spacer (void);
/* Scrolls up and down only, unless `child` is a board. */
GtkWidget *fk_scroller (GtkWidget *child);

/* These two shrink, cutting their text short. */
GtkWidget *fk_caption (void);
GtkWidget *fk_drop_down (const char *name);

GtkWidget *fk_entry (const char *name, int chars);
GtkWidget *fk_check_box (const char *label, const char *tooltip);
GtkWidget *fk_spin (const char *name, int min, int max);

/* A box of like rows that outlive the edits made in them, so that the focus stays where it is. */
typedef GtkWidget *(*FkRowMaker) (gpointer panel, int index);
void fk_rows_resize (GtkWidget *box, guint n_rows, FkRowMaker make, gpointer panel);
GtkWidget *fk_nth_child (GtkWidget *box, int index);

/* The names that designers see, NULL-terminated and marked with N_(). */
extern const char *const fk_plotter_labels[];
