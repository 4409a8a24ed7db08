/* A dialog that renames a record. */
#pragma once

#include "editor/session.h"

typedef gboolean (*FkRename) (FkDocument *document, FkId id, const char *name, GError **error);

/* A refusal keeps it open, with what was typed. */
void fk_ask_for_name (FkSession *session, const char *title, FkId id, const char *name, FkRename rename);
