/* The window's common controls. Each has a tooltip that gives its key, and an accessible name.
 * Texts are given translated, unless said otherwise. */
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

GtkWidget *fk_icon_button (const char *icon, const char *name, const char *keys);
GtkWidget *fk_icon_toggle (const char *icon, const char *name, const char *keys);
GtkWidget *fk_text_button (const char *label, const char *tooltip);
/* Watch its "notify::value", which comes once for a press of an arrow, however long that is held. */
GtkWidget *fk_number_entry (int min, int max);
/* `labels` is NULL-terminated, and marked with N_(). */
GtkWidget *fk_choice (const char *const *labels);
/* Makes a choice list the names of the document's records of a kind, after `first` unless that is NULL, and
 * select one. It notifies "selected" on the way, so ignore that meanwhile. */
void fk_choice_show_records (GtkWidget *choice, FkDocument *document, FkKind kind, const char *first,
                             FkId selected);
FkId fk_choice_get_record (GtkWidget *choice, FkDocument *document, FkKind kind); /* or 0 */
/* The same for any texts. */
void fk_choice_show (GtkWidget *choice, const char *const *texts, guint selected);

GtkWidget *fk_heading (const char *text);
/* Dim, wrapped text: what an empty panel is for, or what a control will do. */
GtkWidget *fk_hint (const char *text);
/* Wrapped text that stands out, for why a setting will not show as asked. It is hidden while it has none. */
GtkWidget *fk_note (void);
void fk_note_show (GtkWidget *note, const char *text);
/* For a row of a list: a name that takes the spare room or is cut short, and a dim detail. */
GtkWidget *fk_name_label (const char *text);
GtkWidget *fk_detail_label (const char *text);
/* A name above a dim detail, each cut short if need be. */
GtkWidget *fk_two_lines (const char *name, const char *detail);
/* A compact row for icon buttons, above or below a list. */
GtkWidget *fk_button_row (void);

/* Rows of a label and a control. Adding returns `control`, named after its label. A NULL label gives it
 * the whole row. */
GtkWidget *fk_form_new (void);
GtkWidget *fk_form_add (GtkWidget *form, const char *label, GtkWidget *control, const char *tooltip);
