/* A selection model for a list view of FkRecordItems, whose selection is a property of the session. */
#pragma once

#include "editor/session.h"

#define FK_TYPE_RECORD_SELECTION (fk_record_selection_get_type ())
G_DECLARE_FINAL_TYPE (FkRecordSelection, fk_record_selection, FK, RECORD_SELECTION, GObject)

/* `items` may be sorted or filtered. `property` holds one item, as "level" does, or an array of ids, as
 * "selected-objects" does. */
GtkSelectionModel *fk_record_selection_new (FkSession *session, GListModel *items, const char *property);
