/* The open levels. The settings keep them for the projects last opened, each level with its view. */
#include "editor/session-private.h"
#include "editor/settings.h"

#define GROUP_PREFIX "project "

enum { MOST_PROJECTS = 50 };

GListModel *
fk_session_open_levels (FkSession *self)
{
  return G_LIST_MODEL (self->open_levels);
}

static FkId
open_level_at (FkSession *self, guint position)
{
  g_autoptr (FkRecordItem) item = g_list_model_get_item (G_LIST_MODEL (self->open_levels), position);
  return fk_record_item_id (item);
}

static void
open_level (FkSession *self, gconstpointer level)
{
  FkRecordItem *item = fk_session_item (self, level);
  if (item != NULL && !g_list_store_find (self->open_levels, item, NULL))
    g_list_store_append (self->open_levels, item);
}

void
fk_session_update_open_levels (FkSession *self)
{
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->open_levels)); i-- > 0;)
    if (fk_document_find (self->document, FK_KIND_LEVEL, open_level_at (self, i)) == NULL)
      g_list_store_remove (self->open_levels, i);
  open_level (self, fk_session_level (self));
}

void
fk_session_close_level (FkSession *self, guint position)
{
  guint n_open = g_list_model_get_n_items (G_LIST_MODEL (self->open_levels));
  if (n_open < 2 || position >= n_open)
    return;
  if (open_level_at (self, position) == self->level.id)
    fk_session_set_level (self, open_level_at (self, position + 1 < n_open ? position + 1 : position - 1));
  g_list_store_remove (self->open_levels, position);
  fk_session_queue_update (self);
}

/* A group's name cannot hold every character that a file's can. */
static char *
group_of (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, uri, -1);
  return g_strconcat (GROUP_PREFIX, digest, NULL);
}

static void
forget_old_projects (GKeyFile *settings)
{
  gsize n_groups = 0;
  g_auto (GStrv) groups = g_key_file_get_groups (settings, &n_groups);
  guint n_projects = 0;
  while (n_groups-- > 0)
    if (g_str_has_prefix (groups[n_groups], GROUP_PREFIX) && ++n_projects > MOST_PROJECTS)
      g_key_file_remove_group (settings, groups[n_groups], NULL);
}

void
fk_session_save_open_levels (FkSession *self)
{
  guint n_open = g_list_model_get_n_items (G_LIST_MODEL (self->open_levels));
  if (self->file == NULL || n_open == 0)
    return;

  g_autofree char *group = group_of (self->file);
  g_autofree int *ids = g_new (int, n_open);
  g_key_file_remove_group (fk_settings (), group, NULL); /* so that it becomes the last */
  for (guint i = 0; i < n_open; i++) {
    ids[i] = (int) open_level_at (self, i);
    const FkViewport *view = fk_session_viewport_of (self, (FkId) ids[i]);
    g_autofree char *key = g_strdup_printf ("view-%d", ids[i]);
    if (view != NULL)
      g_key_file_set_double_list (fk_settings (), group, key,
                                  (double[]){ view->zoom, view->visible.x, view->visible.y }, 3);
  }
  g_key_file_set_integer_list (fk_settings (), group, "levels", ids, n_open);
  fk_setting_set (group, "level", (int) self->level.id);
  forget_old_projects (fk_settings ());
}

static void
restore_view (FkSession *self, const char *group, int level)
{
  g_autofree char *key = g_strdup_printf ("view-%d", level);
  gsize n_numbers = 0;
  g_autofree double *numbers = g_key_file_get_double_list (fk_settings (), group, key, &n_numbers, NULL);
  if (n_numbers != 3 || !(ABS (numbers[1]) < G_MAXINT / 2.0 && ABS (numbers[2]) < G_MAXINT / 2.0))
    return;
  FkViewport view = { numbers[0], { (int) numbers[1], (int) numbers[2] } };
  g_hash_table_insert (self->viewports, GINT_TO_POINTER (level), g_memdup2 (&view, sizeof view));
}

void
fk_session_restore_open_levels (FkSession *self)
{
  g_list_store_remove_all (self->open_levels);
  if (self->file == NULL)
    return;

  g_autofree char *group = group_of (self->file);
  gsize n_ids = 0;
  g_autofree int *ids = g_key_file_get_integer_list (fk_settings (), group, "levels", &n_ids, NULL);
  for (gsize i = 0; i < n_ids; i++) {
    open_level (self, fk_document_find (self->document, FK_KIND_LEVEL, (FkId) ids[i]));
    restore_view (self, group, ids[i]);
  }
  self->level.id = (FkId) fk_setting_get (group, "level", 0);
}
