/* A record as an object, for list models and bindings. An edit replaces a record, but its item stays the
 * same, and notifies before the next frame. The session makes them: see fk_session_item().
 *
 * Properties: "id", "name" (empty for a kind without names), "record" and "problem-count". */
#pragma once

#include <gio/gio.h>

#include "model/record.h"

#define FK_TYPE_RECORD_ITEM (fk_record_item_get_type ())
G_DECLARE_FINAL_TYPE (FkRecordItem, fk_record_item, FK, RECORD_ITEM, GObject)

typedef struct {
  guint errors, warnings;
} FkProblemCount;

FkRecordItem *fk_record_item_new (gconstpointer record);
FkId fk_record_item_id (FkRecordItem *self); /* 0 for NULL */
const char *fk_record_item_name (FkRecordItem *self);
/* As of the last frame, and never NULL. To edit it, look its id up in the document. */
gconstpointer fk_record_item_record (FkRecordItem *self);
void fk_record_item_set_record (FkRecordItem *self, gconstpointer record);
void fk_record_item_set_problem_count (FkRecordItem *self, FkProblemCount count);
