#include "editor/files/portal.h"

#include <glib/gi18n.h>

/* A granted folder may be a whole disk. */
enum { MOST_FOLDERS_SEARCHED = 500 };

#define FINGERPRINT \
  G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_TIME_MODIFIED "," G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC

gboolean
fk_portal_is_in_use (void)
{
  return g_getenv ("FLATPAK_ID") != NULL;
}

/* A lone file is ROOT/ID/NAME, and one in a granted folder is ROOT/ID/FOLDER/NAME or deeper. */
gboolean
fk_portal_gives_alone (GFile *file)
{
  if (!fk_portal_is_in_use ())
    return FALSE;
  g_autoptr (GFile) above = g_file_resolve_relative_path (file, "../..");
  g_autoptr (GFile) root = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  return g_file_equal (above, root) || g_strcmp0 (g_file_peek_path (above), "/run/flatpak/doc") == 0;
}

/* The portal hides which files are one, but passes their sizes and times on. */
static char *
fingerprint_of (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, FINGERPRINT, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (info == NULL)
    return NULL;
  g_autoptr (GDateTime) time = g_file_info_get_modification_date_time (info);
  g_autofree char *when = g_date_time_format_iso8601 (time);
  return g_strdup_printf ("%s %" G_GOFFSET_FORMAT, when, g_file_info_get_size (info));
}

static void
add_subfolders (GPtrArray *folders, GFile *folder)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::name,standard::type", G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFileInfo *info = NULL;
  GFile *child = NULL;
  while (children != NULL && g_file_enumerator_iterate (children, &info, &child, NULL, NULL) && info != NULL)
    if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY && *g_file_info_get_name (info) != '.')
      g_ptr_array_add (folders, g_object_ref (child));
}

/* NULL if none of them holds it. */
static GFile *
find_in_granted_folders (GFile *lone)
{
  g_autofree char *name = g_file_get_basename (lone);
  g_autofree char *wanted = fingerprint_of (lone);
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (folders, g_file_resolve_relative_path (lone, "../.."));
  for (guint i = 0, n_searched = 0; wanted != NULL && i < folders->len && n_searched < MOST_FOLDERS_SEARCHED;
       i++) {
    g_autoptr (GFile) file = g_file_get_child (folders->pdata[i], name);
    if (!fk_portal_gives_alone (file)) {
      g_autofree char *fingerprint = fingerprint_of (file);
      if (g_strcmp0 (fingerprint, wanted) == 0)
        return g_steal_pointer (&file);
      n_searched++;
    }
    add_subfolders (folders, folders->pdata[i]);
  }
  return NULL;
}

/* It belongs to a bare GObject, which the question and then the chooser keep alive. */
typedef struct {
  FkSession *session;
  GFile *file;
  FkFileChosen reached;
  gpointer owner;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;
  g_object_unref (request->session);
  g_object_unref (request->file);
  g_object_unref (request->owner);
  g_free (request);
}

/* Choosing has granted the folder, so the search now sees it. */
static void
on_folder_chosen (GFile *folder, gpointer holder)
{
  const Request *request = g_object_get_data (holder, "request");
  if (fk_session_window (request->session) != NULL)
    fk_portal_reach (request->session, request->file, request->reached, request->owner);
}

static void
on_answer (FkAnswer answer, gpointer holder)
{
  const Request *request = g_object_get_data (holder, "request");
  g_autoptr (GFile) folder = g_file_get_parent (request->file);
  FkFileQuestion question = { _ ("Choose the Folder"), FK_CHOOSE_FOLDER, .folder = folder };
  if (answer == FK_ANSWER_SAFE)
    fk_choose_file (fk_session_window (request->session), &question, on_folder_chosen, holder);
  else if (answer == FK_ANSWER_RISKY)
    request->reached (request->file, request->owner);
}

static void
ask_for_folder (Request *request)
{
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (request->file));
  g_autofree char *heading = g_strdup_printf (_ ("Choose the folder that holds \"%s\"?"), name);
  FkQuestion question = { .heading = heading,
                          .detail = _ ("Firkin has been given this file alone. To reach sheets and linked "
                                       "art, it needs a folder that holds both them and the file."),
                          .risky = _ ("Use the File _Alone"),
                          .safe = _ ("Choose _Folder…") };
  GObject *holder = g_object_new (G_TYPE_OBJECT, NULL);
  g_object_set_data_full (holder, "request", request, request_free);
  fk_ask (fk_session_window (request->session), &question, on_answer, holder, g_object_unref);
}

void
fk_portal_reach (FkSession *session, GFile *file, FkFileChosen reached, gpointer owner)
{
  g_autoptr (GFile) found =
      fk_portal_gives_alone (file) ? find_in_granted_folders (file) : g_object_ref (file);
  if (found != NULL) {
    reached (found, owner);
    return;
  }
  Request *request = g_new (Request, 1);
  *request = (Request){ g_object_ref (session), g_object_ref (file), reached, g_object_ref (owner) };
  ask_for_folder (request);
}
