/* The templates that objects and collision shapes fall back on. */
#include "base/files.h"
#include "import/tiled/tiled.h"

struct FkTemplate {
  GFile *file;
  const FkElement *root;
  FkElement *object;  /* NULL while it is being read */
  GArray *numberings; /* NULL until a picture is needed, since a tile set may itself use the template */
  FkTemplate *parent;
};

void
fk_template_free (gpointer template)
{
  g_clear_pointer (&((FkTemplate *) template)->numberings, g_array_unref);
  g_free (template);
}

static gboolean apply (FkTiled *tiled, GFile *from, FkElement *object, int depth, FkTemplate **template,
                       GError **error);

static FkTemplate *
load (FkTiled *tiled, GFile *file, int depth, GError **error)
{
  const FkElement *root = fk_tiled_load (tiled, file, "template", error);
  if (root == NULL)
    return NULL;

  FkTemplate *template = g_new (FkTemplate, 1);
  *template = (FkTemplate){ file, root };
  g_hash_table_insert (tiled->templates, g_object_ref (file), template);
  FkElement *object = fk_element_find (root->first, "object");
  if (object == NULL)
    fk_fail (error, FK_ERROR_INVALID, _ ("the template holds no object. Save it again from Tiled."));
  if (object == NULL || !apply (tiled, file, object, depth + 1, &template->parent, error)) {
    if (depth == 0)
      fk_blame_file (error, file);
    return NULL;
  }
  template->object = object;
  return template;
}

static gboolean
apply (FkTiled *tiled, GFile *from, FkElement *object, int depth, FkTemplate **template, GError **error)
{
  const char *source = fk_element_get (object, "template", NULL);
  if (source == NULL)
    return TRUE;
  if (depth == FK_MAX_NESTING)
    return fk_fail (error, FK_ERROR_LIMIT, _ ("its nesting is past the limit of %d."), FK_MAX_NESTING);

  g_autoptr (GFile) file = fk_follow_path (from, source);
  *template = g_hash_table_lookup (tiled->templates, file);
  if (*template != NULL && (*template)->object == NULL)
    return fk_fail (error, FK_ERROR_INVALID, _ ("template \"%s\" includes itself. Remove that reference."),
                    source);
  if (*template == NULL)
    *template = load (tiled, file, depth, error);
  object->fallback = *template != NULL ? (*template)->object : NULL;
  return *template != NULL;
}

gboolean
fk_tiled_apply_template (FkTiled *tiled, GFile *from, FkElement *object, FkTemplate **template,
                         GError **error)
{
  *template = NULL;
  return apply (tiled, from, object, 0, template, error);
}

const GArray *
fk_tiled_numberings_of (FkTiled *tiled, const FkElement *object, FkTemplate *template, GError **error)
{
  const char *gid = fk_element_get (object, "gid", "0");
  FkTemplate *giver = NULL;
  for (; template != NULL && fk_element_get (template->object, "gid", NULL) == gid;
       template = template->parent)
    giver = template;
  if (giver == NULL)
    return tiled->numberings;

  if (giver->numberings == NULL)
    giver->numberings = fk_tiled_read_numberings (tiled, giver->file, giver->root, error);
  if (giver->numberings == NULL)
    fk_blame_file (error, giver->file);
  return giver->numberings;
}
