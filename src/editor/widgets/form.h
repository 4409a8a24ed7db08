/* A form that edits records. It is a box, and the FkFormRows anywhere inside it are its fields. It keeps them
 * up to date, also over undo, and makes each edit an undo step. Without a record it is insensitive.
 *
 *   "subject"   the session's property that says what it edits, such as "level" or "object-type". With
 *               "selected-objects", "selected-tiles" or "selected-layers" it edits them all, and shows what
 *               they differ in as "mixed"
 *   "item"      or else this FkRecordItem
 *   "path"      edits an item of the record's lists instead, such as "gradients.2" or "rules.0.do.1"
 *
 *   gboolean "commit" (gpointer record, const char *field, GError **error)
 *               for an edit that takes more than replacing the record by this changed copy. A handler
 *               returns TRUE if it has made the edit or refused it. It only borrows the copy. The form shows
 *               the error below its rows */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_FORM (fk_form_get_type ())
G_DECLARE_FINAL_TYPE (FkForm, fk_form, FK, FORM, FkSessionBox)
