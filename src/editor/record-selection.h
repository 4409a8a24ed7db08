/* A selection model for a list view of FkRecordItems, whose selection is a property of the session.
 *
 *   "chosen"   the selection was set through this model, so by the designer in the list */
#pragma once

#include "editor/session.h"

#define FK_TYPE_RECORD_SELECTION (fk_record_selection_get_type ())
G_DECLARE_FINAL_TYPE (FkRecordSelection, fk_record_selection, FK, RECORD_SELECTION, GObject)

/* `items` may be sorted or filtered. `property` holds one item, as "level" does, or an array of ids, as
 * "selected-objects" does. */
GtkSelectionModel *fk_record_selection_new (FkSession *session, GListModel *items, const char *property);
/* Gives a list view such a model, and scrolls it to what becomes selected. Returns the model. */
GtkSelectionModel *fk_list_view_show_records (GtkListView *view, FkSession *session, GListModel *items,
                                              const char *property);
