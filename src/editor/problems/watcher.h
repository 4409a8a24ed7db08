/* Keeps checking the current level while the designer edits: in a thread, once the edits pause. */
#pragma once

#include "check/check.h"
#include "editor/session.h"

typedef struct FkWatcher FkWatcher;

/* Called in the main thread when the findings change, and when checking starts or ends. */
typedef void (*FkWatcherNotify) (gpointer data);

FkWatcher *fk_watcher_new (FkSession *session, FkWatcherNotify notify, gpointer data);
void fk_watcher_free (FkWatcher *self);

/* For when the level is another, and when it must be checked again. */
void fk_watcher_forget (FkWatcher *self);
void fk_watcher_restart (FkWatcher *self);
void fk_watcher_set_map_ground (FkWatcher *self, gboolean map_ground);

/* The latest for the current level, perhaps a few edits old; NULL until there are any. */
const FkFindings *fk_watcher_findings (const FkWatcher *self);
gboolean fk_watcher_is_busy (const FkWatcher *self);
