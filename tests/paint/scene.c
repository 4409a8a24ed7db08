#include "paint/scene.h"

#include "model/art/edit.h"

Scene
scene_new_bare (const char *rows)
{
  g_auto (GStrv) lines = g_strsplit (rows, "\n", -1);
  FkDocument *document = test_document_new ();
  FkId level = test_add_level (document, "Test", (int) strlen (lines[0]), (int) g_strv_length (lines));
  return (Scene){ { document, test_add_layer (document, level, rows) }, level };
}

Scene
scene_new (const char *rows)
{
  Scene scene = scene_new_bare (rows);
  for (guint tile = 1; tile <= 9; tile++)
    test_add_tile (scene.context.document, tile, 0);
  return scene;
}

void
scene_clear (Scene *scene)
{
  scene_select (scene, NULL);
  g_object_unref (scene->context.document);
}

void
scene_select (Scene *scene, FkRegion *selection)
{
  if (scene->context.selection != NULL)
    fk_region_unref ((FkRegion *) scene->context.selection);
  scene->context.selection = selection;
}

void
scene_apply (Scene *scene, FkPatch *patch)
{
  g_autoptr (GError) error = NULL;
  g_assert_nonnull (patch);
  fk_patch_apply (patch, &scene->context, "Paint", &error);
  g_assert_no_error (error);
  fk_patch_free (patch);
}

void
scene_lock (Scene *scene)
{
  FkLayer *layer = fk_edit_copy (scene->context.document, FK_KIND_LAYER, scene->context.layer);
  layer->locked = TRUE;
  fk_edit_replace (scene->context.document, "Lock", layer);
}

FkGrid *
stamp_new (const char *rows)
{
  g_auto (Scene) scene = scene_new_bare (rows);
  return fk_grid_ref (fk_paint_context_grid (&scene.context));
}

void
assert_layer (const Scene *scene, const char *rows)
{
  test_assert_grid_is (fk_paint_context_grid (&scene->context), rows);
}
