/* A spin button for a number of the project's.
 *
 * Properties: "min", "max", "step", "activates-default", "label" (its accessible name), and "min-label" and
 * "max-label", which show in place of those two numbers. With a "denominator" of 16, the value 24 shows and
 * is typed as 1.5.
 *
 *   "changed"   the designer has set another value; once for a press of an arrow, however long it is held */
#pragma once

#include <gtk/gtk.h>

#define FK_TYPE_NUMBER_ENTRY (fk_number_entry_get_type ())
G_DECLARE_FINAL_TYPE (FkNumberEntry, fk_number_entry, FK, NUMBER_ENTRY, GtkBox)

int fk_number_entry_value (FkNumberEntry *self);
void fk_number_entry_set_value (FkNumberEntry *self, int value);
/* Shows "mixed" until a value is set. The arrows step from `value`. */
void fk_number_entry_set_mixed (FkNumberEntry *self, int value);
void fk_number_entry_set_range (FkNumberEntry *self, int min, int max);
/* Takes up what has been typed, as Enter would. */
void fk_number_entry_finish_typing (FkNumberEntry *self);
