#include "import/sources.h"

#include <glib/gi18n-lib.h>

#include "model/art/edit.h"

static gboolean
is_known (FkDocument *document, const char *path)
{
  const GPtrArray *sheets = fk_document_list (document, FK_KIND_SHEET, 0);
  for (guint i = 0; i < sheets->len; i++)
    if (g_str_equal (((const FkSheet *) sheets->pdata[i])->path, path))
      return TRUE;
  return g_strv_contains ((const char *const *) fk_document_project (document)->sources, path);
}

void
fk_sources_add (FkDocument *document, GFile *file)
{
  const char *path = g_file_peek_path (file);
  if (path == NULL || !g_file_test (path, G_FILE_TEST_IS_REGULAR) || is_known (document, path))
    return;

  g_autoptr (GStrvBuilder) sources = g_strv_builder_new ();
  FkProject *project = fk_record_copy (fk_document_project (document));
  g_strv_builder_addv (sources, (const char **) project->sources);
  g_autofree char *text = g_utf8_make_valid (path, -1);
  g_strv_builder_add (sources, text);
  g_strfreev (project->sources);
  project->sources = g_strv_builder_end (sources);
  fk_edit_replace (document, _ ("Import"), project);
}
