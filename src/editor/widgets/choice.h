/* A drop-down list of texts that stand for numbers. It cuts a long text short, so that it cannot widen its
 * pane.
 *
 * Properties: "label" (its accessible name), and "choices", which stand for 0, 1 and so on. In a template
 * they have a line each.
 *
 *   "changed"   the designer has chosen another */
#pragma once

#include <gtk/gtk.h>

#include "model/document.h"

#define FK_TYPE_CHOICE (fk_choice_get_type ())
G_DECLARE_FINAL_TYPE (FkChoice, fk_choice, FK, CHOICE, GtkBox)

int fk_choice_value (FkChoice *self);
/* Also shows the choices that have been added since they were cleared. */
void fk_choice_set_value (FkChoice *self, int value);

void fk_choice_clear (FkChoice *self);
void fk_choice_add (FkChoice *self, int value, const char *text);
/* The names of the records of a kind that belongs to no level. They stand for their ids. */
void fk_choice_add_records (FkChoice *self, FkDocument *document, FkKind kind);
gboolean fk_choice_offers (FkChoice *self, int value);
