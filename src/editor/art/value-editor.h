/* The control for a parameter's value, whatever its kind: an entry, a check or a list. */
#pragma once

#include "editor/widgets/panel.h"

/* `handler` gets what fk_value_editor_read() needs. */
GtkWidget *fk_value_editor_new (gpointer panel, FkHandler handler, int tag);

/* `name` is for the controls. A link offers the objects nearest to `near`, and nothing if that is NULL. */
void fk_value_editor_show (GtkWidget *editor, FkDocument *document, const FkParameter *parameter,
                           const char *name, gboolean mixed, const FkPlacement *near);
/* Returns FALSE, with or without an error, if there is nothing to set. */
gboolean fk_value_editor_read (GtkWidget *editor, const FkParameter *parameter, const FkValue *value,
                               FkPoint *result, GError **error);
