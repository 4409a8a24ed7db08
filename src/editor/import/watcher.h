/* Reads linked sheets again when their files change, and when a project is opened. */
#pragma once

#include "editor/session.h"

/* The watcher lasts as long as the session. */
void fk_watch_sheets (FkSession *session);
/* Reloads the sheets of those paths now, quietly if nothing has changed. NULL is a request for them all. */
void fk_reload_sheets (FkSession *session, GHashTable *paths);
/* Whether the watcher alone has taken the document from that revision to its present one. */
gboolean fk_has_only_reloaded_since (FkDocument *document, guint64 revision);
