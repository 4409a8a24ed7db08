/* The control for a parameter's value, whatever its kind. It stands inside an FkSessionBox.
 *
 *   "changed"   the designer has set a value, which fk_value_editor_parameter() now has */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_VALUE_EDITOR (fk_value_editor_get_type ())
G_DECLARE_FINAL_TYPE (FkValueEditor, fk_value_editor, FK, VALUE_EDITOR, GtkBox)

/* `name` is for screen readers. A link offers the objects nearest to `near`, and nothing if that is NULL. */
void fk_value_editor_show (FkValueEditor *self, const FkParameter *parameter, const char *name,
                           gboolean mixed, const FkPlacement *near);
/* Its own copy of the one that it shows. */
const FkParameter *fk_value_editor_parameter (FkValueEditor *self);
