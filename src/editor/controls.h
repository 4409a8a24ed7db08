/* Helpers for GTK's own controls. Texts are given translated. */
#pragma once

#include "editor/session.h"

enum { FK_SPACING = 6 };

void fk_set_accessible_name (GtkWidget *widget, const char *name);
/* Sets the accessible name and the tooltip, and returns `widget`. `keys` may be NULL. */
GtkWidget *fk_describe (GtkWidget *widget, const char *name, const char *keys);
/* Without its mnemonic and its ellipsis. */
char *fk_plain_label (const char *label);
/* Stops a stock widget's own controllers of a type from getting events. */
void fk_mute_controllers (GtkWidget *widget, GType type);
/* For an entry that shows a value of the project's. Its own Ctrl+Z would only blank it. */
void fk_leave_undo_to_project (GtkWidget *entry);
/* Has the focused entry hand in what was typed, before something acts that leaves the focus where it is. */
void fk_finish_typing (GtkWindow *window);

/* Labels for rows that are made in code. */
GtkWidget *fk_heading (const char *text);
/* For a row of a list: a name that takes the spare room or is cut short, and a dim detail. */
GtkWidget *fk_name_label (const char *text);
GtkWidget *fk_detail_label (const char *text);
/* A name above a dim detail, each cut short if need be. */
GtkWidget *fk_two_lines (const char *name, const char *detail);
