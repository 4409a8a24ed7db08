#include <glib/gi18n-lib.h>

#include "base/lock.h"
#include "store/guard.h"
#include "store/store.h"

gboolean
fk_store_save (FkDocument *document, GFile *file, FkSave *save, GError **error)
{
  g_autoptr (GBytes) bytes = fk_store_encode (document, file, error);
  if (bytes == NULL)
    return FALSE;

  const char *expected = save != NULL ? save->old_stamp : NULL;
  g_autoptr (FkLock) lock = fk_lock_file (file);
  if (expected != NULL && fk_store_has_changed (file, expected)) {
    fk_fail (error, FK_ERROR_CHANGED, _ ("another program has changed it."));
    return fk_blame_file (error, file);
  }

  g_autoptr (FkGuard) guard = fk_guard_new (document, save != NULL && save->force, NULL);
  fk_guard_add_project (guard, file, bytes,
                        expected != NULL ? FK_REPLACE_ITS_LAST_SAVE : FK_REPLACE_ANY_PROJECT);
  if (!fk_guard_commit (guard, error))
    return FALSE;
  if (save != NULL)
    save->new_stamp = fk_store_stamp (bytes);
  return TRUE;
}
