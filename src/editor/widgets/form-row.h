/* A label and a control. The labels of the rows in one box have the same width.
 *
 * In an FkForm, a row with a "field" makes the control that suits the field's type and range. A row without
 * one takes a child as its control, and needs no form.
 *
 *   "label"          with a mnemonic. It also names the control and the undo step
 *   "field"          its name in the schema
 *   "choices"        texts for the values from the least up, a line each. They make a drop-down list
 *   "values"         what the choices stand for instead, as in "0 304 272"
 *   "min-label"      a name for the least value: "None" for -1, or for no record
 *   "full-label"     for a number in which 0 means the most, the name that shows at the top of its range
 *   "step"           of a number's arrows
 *   "denominator"    for a number that counts in fractions, such as 16
 *   "in-palette"     the number is an entry of the level's palette
 *   "visible-if"     a condition on a field of the same record: "score_line" (is not 0), "!ntsc", or
 *   "sensitive-if"   "cut=grid|islands", in the names of the text form */
#pragma once

#include "editor/session.h"

#define FK_TYPE_FORM_ROW (fk_form_row_get_type ())
G_DECLARE_FINAL_TYPE (FkFormRow, fk_form_row, FK, FORM_ROW, GtkBox)

/* Gives another label the width of this row's. */
void fk_form_row_align_label (FkFormRow *self, GtkWidget *label);

/* For the form, which the signal "edited" tells to store the row's value. */

/* `instances` are one or more records or list items of the schema. */
void fk_form_row_show (FkFormRow *self, FkSession *session, const FkSchema *schema,
                       const GPtrArray *instances);
/* Returns the field's name. */
const char *fk_form_row_store (FkFormRow *self, gpointer instance);
char *fk_form_row_name (FkFormRow *self);
