/* A project on disk: an SQLite database that is never held open. Equal documents give equal bytes.
 *
 * A loaded document has been validated, so the rest of the program can trust it.
 * In memory a linked file's path is absolute. The file holds it relative to its own folder, so saving
 * elsewhere keeps every link, in the undo history too. */
#pragma once

#include "base/files.h"
#include "model/document.h"

/* `stamp`, if not NULL, receives a digest of the file's bytes for fk_store_has_changed(). */
FkDocument *fk_store_load (GFile *file, char **stamp, GError **error);
/* The same, when the file's bytes have been read already. */
FkDocument *fk_store_load_contents (GFile *file, GBytes *bytes, char **stamp, GError **error);
/* A failure leaves the old file as it was. */
gboolean fk_store_save (FkDocument *document, GFile *file, char **stamp, GError **error);
/* Whether saving would overwrite what another program has written since `stamp` was taken. */
gboolean fk_store_has_changed (GFile *file, const char *stamp);

/* The same in memory. Errors name no file, and paths are left as they are. */
FkDocument *fk_store_from_bytes (GBytes *bytes, GError **error);
GBytes *fk_store_to_bytes (FkDocument *document, GError **error);
