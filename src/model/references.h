/* Everything that a record refers to by id, for edits that take it elsewhere. */
#pragma once

#include "model/document.h"

/* Returns the id that should stand there. */
typedef FkId (*FkReferenceMap) (FkKind kind, FkId id, gpointer data);

/* Calls `map` for each id but 0 in the record's fields, cells and parameters. `document` has a placement's
 * type. The record is written only where an id changes, so a map that changes none can walk any record.
 * Otherwise pass a copy, with a grid of its own. */
void fk_record_map_references (FkDocument *document, gpointer record, FkReferenceMap map, gpointer data);

/* Makes a copy of a tile, sprite or layer forget the sheet that it came from. */
void fk_record_forget_sheet (gpointer record);
