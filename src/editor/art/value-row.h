/* A parameter's name beside its value, as one of a box's rows. An edit activates "values.set", and the button
 * beside it "values.reset", with the row's index. The widget around the box has those actions. */
#pragma once

#include <gtk/gtk.h>

#include "model/art/properties.h"

#define FK_TYPE_VALUE_ROW (fk_value_row_get_type ())
G_DECLARE_FINAL_TYPE (FkValueRow, fk_value_row, FK, VALUE_ROW, GtkBox)

/* A value of a type's, under its full label. */
void fk_value_row_show (FkValueRow *self, const FkParameter *parameter, const char *label);
/* A value of some objects', which they can give up for the type's. `near` is one of them. */
void fk_value_row_show_shared (FkValueRow *self, const FkSharedParameter *shared, const FkPlacement *near);
const FkParameter *fk_value_row_parameter (FkValueRow *self);
GtkWidget *fk_value_row_label (FkValueRow *self);
