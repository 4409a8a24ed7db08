#include "editor/import/watcher.h"

#include "import/reload.h"

/* Paint programs write a file in several steps, so a reload waits until they have been quiet this long. */
enum { QUIET_MS = 300 };

typedef struct {
  FkSession *session;
  GHashTable *monitors; /* by path */
  GHashTable *changed;  /* the paths to read, so that an undone reload of another stays undone */
  guint timer;
} Watcher;

void
fk_reload_sheets (FkSession *session, GHashTable *paths)
{
  g_autoptr (FkNotices) notices = fk_notices_new ();
  FkReloadSummary summary = fk_reload (fk_session_document (session), paths, notices);
  gboolean has_news = summary.n_sheets > 0 || (paths == NULL && summary.n_failed == 0);
  g_autofree char *outcome = has_news ? fk_reload_describe (&summary) : NULL;
  fk_session_show_notices (session, outcome, notices);
}

/* The revisions that the latest unbroken run of automatic reloads has passed through, as guint64. */
static GArray *
reloaded_revisions (FkDocument *document)
{
  static const char key[] = "fk-reloaded-revisions";
  GArray *revisions = g_object_get_data (G_OBJECT (document), key);
  if (revisions == NULL) {
    revisions = g_array_new (FALSE, FALSE, sizeof (guint64));
    g_object_set_data_full (G_OBJECT (document), key, revisions, (GDestroyNotify) g_array_unref);
  }
  guint64 now = fk_document_revision (document);
  if (revisions->len == 0 || g_array_index (revisions, guint64, revisions->len - 1) != now) {
    g_array_set_size (revisions, 0);
    g_array_append_val (revisions, now);
  }
  return revisions;
}

gboolean
fk_has_only_reloaded_since (FkDocument *document, guint64 revision)
{
  const GArray *revisions = reloaded_revisions (document);
  for (guint i = 0; i < revisions->len; i++)
    if (g_array_index (revisions, guint64, i) == revision)
      return TRUE;
  return FALSE;
}

static gboolean
on_quiet (gpointer data)
{
  Watcher *watcher = data;
  FkDocument *document = fk_session_document (watcher->session);
  if (fk_document_in_gesture (document))
    return G_SOURCE_CONTINUE;
  watcher->timer = 0;
  GArray *revisions = reloaded_revisions (document);
  fk_reload_sheets (watcher->session, watcher->changed);
  g_hash_table_remove_all (watcher->changed);
  g_array_append_vals (revisions, &(guint64){ fk_document_revision (document) }, 1);
  return G_SOURCE_REMOVE;
}

static void
reload_when_quiet (Watcher *watcher, const char *path)
{
  g_hash_table_add (watcher->changed, g_strdup (path));
  g_clear_handle_id (&watcher->timer, g_source_remove);
  watcher->timer = g_timeout_add (QUIET_MS, on_quiet, watcher);
}

static void
on_file_changed (GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event, Watcher *watcher)
{
  reload_when_quiet (watcher, g_object_get_data (G_OBJECT (monitor), "path"));
}

static void
stop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static GHashTable *
monitors_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, stop_monitor);
}

static void
watch (Watcher *watcher, GHashTable *earlier, const char *path)
{
  gpointer key = NULL;
  gpointer monitor = NULL;
  if (g_hash_table_steal_extended (earlier, path, &key, &monitor)) {
    g_hash_table_insert (watcher->monitors, key, monitor);
    return;
  }

  g_autoptr (GFile) file = g_file_new_for_path (path);
  monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (monitor != NULL) {
    g_object_set_data_full (monitor, "path", g_strdup (path), g_free);
    g_signal_connect (monitor, "changed", G_CALLBACK (on_file_changed), watcher);
    g_hash_table_insert (watcher->monitors, g_strdup (path), monitor);
  }
}

static void
watch_sheets (Watcher *watcher)
{
  const GPtrArray *sheets = fk_document_list (fk_session_document (watcher->session), FK_KIND_SHEET, 0);
  g_autoptr (GHashTable) earlier = watcher->monitors;
  watcher->monitors = monitors_new ();
  for (guint i = 0; i < sheets->len; i++) {
    const char *path = ((const FkSheet *) sheets->pdata[i])->path;
    if (*path != '\0' && !g_hash_table_contains (watcher->monitors, path))
      watch (watcher, earlier, path);
  }
}

static void
reload_sheets (Watcher *watcher)
{
  const GPtrArray *sheets = fk_document_list (fk_session_document (watcher->session), FK_KIND_SHEET, 0);
  for (guint i = 0; i < sheets->len; i++) {
    const char *path = ((const FkSheet *) sheets->pdata[i])->path;
    if (*path != '\0')
      reload_when_quiet (watcher, path);
  }
}

static void
free_watcher (gpointer data, GClosure *closure)
{
  Watcher *watcher = data;
  g_clear_handle_id (&watcher->timer, g_source_remove);
  g_hash_table_unref (watcher->monitors);
  g_hash_table_unref (watcher->changed);
  g_free (watcher);
}

void
fk_watch_sheets (FkSession *session)
{
  Watcher *watcher = g_new (Watcher, 1);
  *watcher =
      (Watcher){ session, monitors_new (), g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  g_signal_connect_swapped (session, "notify::document", G_CALLBACK (reload_sheets), watcher);
  g_signal_connect_data (session, "edited::sheet", G_CALLBACK (watch_sheets), watcher, free_watcher,
                         G_CONNECT_SWAPPED);
}
