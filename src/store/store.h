/* A project on disk: an SQLite database that is never held open. Equal documents give equal bytes.
 *
 * A loaded document has been validated, so the rest of the program can trust it.
 * In memory a linked file's path is absolute. The file holds it relative to its own folder, so saving
 * elsewhere keeps every link, in the undo history too. */
#pragma once

#include "base/files.h"
#include "model/document.h"

#define FK_PROJECT_SUFFIX "firkin"

/* A project is known by its header, and a damaged one by its name. */
gboolean fk_store_is_database (GBytes *contents);
gboolean fk_store_is_named_as_project (GFile *file);

/* `stamp`, if not NULL, receives a digest of the file's bytes for fk_store_has_changed(). */
FkDocument *fk_store_load (GFile *file, char **stamp, GError **error);
/* The same, when the file's bytes have been read already. */
FkDocument *fk_store_load_contents (GFile *file, GBytes *bytes, char **stamp, GError **error);
/* The bytes that `file` would hold. */
GBytes *fk_store_encode (FkDocument *document, GFile *file, GError **error);
char *fk_store_stamp (GBytes *contents);
/* Whether saving would overwrite what another program has written since `stamp` was taken. */
gboolean fk_store_has_changed (GFile *file, const char *stamp);

typedef struct {
  /* Of the file, when the document was read from it or last saved there. If it has changed since, the save
   * fails with FK_ERROR_CHANGED. With NULL it replaces any project, which is then kept. */
  const char *old_stamp;
  gboolean force;  /* as for an FkGuard */
  char *new_stamp; /* the result, for the caller to free */
} FkSave;

/* For a document that is open while other programs may change its file, so this takes the file's lock itself.
 * `save` may be NULL. A failure leaves the old file as it was. */
gboolean fk_store_save (FkDocument *document, GFile *file, FkSave *save, GError **error);

/* In memory. Errors name no file, and paths are left as they are. */
FkDocument *fk_store_from_bytes (GBytes *bytes, GError **error);
GBytes *fk_store_to_bytes (FkDocument *document, GError **error);
