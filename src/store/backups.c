/* A backup is two files: PLACE-CONTENTS.firkin, named with a digest of each, and the same name with ".uri",
 * which says where it was. A build that goes round the same few versions therefore keeps each only once. */
#include "store/backups.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>

#include "base/output.h"
#include "store/store.h"

#define ORIGIN_SUFFIX ".uri"

static const char *const suffixes[FK_N_BACKUP_CAUSES] = {
  [FK_BACKUP_REPLACED] = "." FK_PROJECT_SUFFIX,
  [FK_BACKUP_CHANGED] = "-changed." FK_PROJECT_SUFFIX,
};

static void
backup_free (gpointer data)
{
  FkBackup *backup = data;
  g_object_unref (backup->copy);
  g_object_unref (backup->project);
  g_date_time_unref (backup->time);
  g_free (backup);
}

static char *
backup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "firkin", "replaced", NULL);
}

static GFile *
with_suffix (GFile *file, const char *suffix)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer = g_strconcat (uri, suffix, NULL);
  return g_file_new_for_uri (longer);
}

static char *
digest_of_place (GFile *project)
{
  g_autoptr (GFile) real = fk_file_follow_links (project);
  g_autofree char *uri = g_file_get_uri (real);
  return g_compute_checksum_for_string (G_CHECKSUM_MD5, uri, -1);
}

/* NULL if another program has just removed it. */
static FkBackup *
read_backup (const char *folder, const char *name)
{
  g_autoptr (GFile) copy = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GFile) origin = with_suffix (copy, ORIGIN_SUFFIX);
  g_autoptr (GFileInfo) info = g_file_query_info (copy, "standard::size,time::*", 0, NULL, NULL);
  g_autofree char *uri = NULL;
  if (info == NULL || !g_file_get_contents (g_file_peek_path (origin), &uri, NULL, NULL))
    return NULL;

  FkBackup *backup = g_new (FkBackup, 1);
  *backup = (FkBackup){ .copy = g_steal_pointer (&copy),
                        .project = g_file_new_for_uri (uri),
                        .time = g_file_info_get_modification_date_time (info),
                        .size = g_file_info_get_size (info),
                        .cause = g_str_has_suffix (name, suffixes[FK_BACKUP_CHANGED]) ? FK_BACKUP_CHANGED
                                                                                      : FK_BACKUP_REPLACED };
  return backup;
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(FkBackup *const *) b)->time, (*(FkBackup *const *) a)->time);
}

GPtrArray *
fk_backup_list (GFile *project)
{
  GPtrArray *backups = g_ptr_array_new_with_free_func (backup_free);
  g_autofree char *prefix = project != NULL ? digest_of_place (project) : g_strdup ("");
  g_autofree char *folder = backup_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  for (const char *name = NULL; listing != NULL && (name = g_dir_read_name (listing)) != NULL;) {
    gboolean is_wanted = g_str_has_prefix (name, prefix) && g_str_has_suffix (name, "." FK_PROJECT_SUFFIX);
    FkBackup *backup = is_wanted ? read_backup (folder, name) : NULL;
    if (backup != NULL)
      g_ptr_array_add (backups, backup);
  }
  g_ptr_array_sort (backups, newest_first);
  return backups;
}

static void
remove_oldest (void)
{
  g_autoptr (GPtrArray) backups = fk_backup_list (NULL);
  g_autoptr (GHashTable) n_replaced = g_hash_table_new (g_file_hash, (GEqualFunc) g_file_equal);
  g_autoptr (GHashTable) n_changed = g_hash_table_new (g_file_hash, (GEqualFunc) g_file_equal);
  goffset total = 0;
  for (guint i = 0; i < backups->len; i++) {
    const FkBackup *backup = backups->pdata[i];
    GHashTable *counts = backup->cause == FK_BACKUP_CHANGED ? n_changed : n_replaced;
    guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, backup->project));
    if (i < FK_MAX_ALL_BACKUPS && count < FK_MAX_BACKUPS && total + backup->size <= FK_MAX_BACKUP_SIZE) {
      g_hash_table_insert (counts, backup->project, GUINT_TO_POINTER (count + 1));
      total += backup->size;
    } else {
      g_autoptr (GFile) origin = with_suffix (backup->copy, ORIGIN_SUFFIX);
      g_file_delete (backup->copy, NULL, NULL);
      g_file_delete (origin, NULL, NULL);
    }
  }
}

static gboolean
keep_in_state_folder (GFile *project, GBytes *contents, FkBackupCause cause)
{
  g_autofree char *folder = backup_folder ();
  g_autofree char *place = digest_of_place (project);
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, contents);
  g_autofree char *name = g_strconcat (place, "-", digest, suffixes[cause], NULL);
  g_autoptr (GFile) copy = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GFile) origin = with_suffix (copy, ORIGIN_SUFFIX);
  g_autofree char *uri = g_file_get_uri (project);
  g_autoptr (GBytes) uri_bytes = g_bytes_new (uri, strlen (uri));

  g_autoptr (FkOutput) output = fk_output_new ();
  fk_output_add (output, copy, contents);
  fk_output_add (output, origin, uri_bytes);
  return g_mkdir_with_parents (folder, 0700) == 0 && fk_output_commit (output, NULL);
}

gboolean
fk_backup_keep (GFile *project, GBytes *contents, FkBackupCause cause, FkNotices *notices, GError **error)
{
  g_autoptr (GFile) real = fk_file_follow_links (project);
  if (keep_in_state_folder (real, contents, cause)) {
    remove_oldest ();
    return TRUE;
  }

  /* A build often runs without a home, and must neither stop for that nor lose the project. */
  g_autoptr (GFile) beside = with_suffix (real, cause == FK_BACKUP_REPLACED ? "~" : ".changed~");
  if (!fk_write_file (beside, contents, error))
    return FALSE;
  g_autofree char *name = fk_file_name (beside);
  fk_notices_add (notices, _ ("Firkin's state folder cannot be written, so the old project is kept as %s."),
                  name);
  return TRUE;
}

FkDocument *
fk_backup_load (const FkBackup *backup, GError **error)
{
  g_autoptr (GBytes) contents = fk_read_file (backup->copy, error);
  return contents != NULL ? fk_store_load_contents (backup->project, contents, NULL, error) : NULL;
}
