#include "engine/field.h"

#include "engine/reference.h"
#include "engine/scenes.h"
#include "preview/preview-private.h"
#include "support/support.h"

FkDocument *
field_new (void)
{
  FkDocument *document = test_document_new ();
  test_add_tile (document, 1, FK_SURFACE_SOLID);
  test_add_tile (document, 2, FK_SURFACE_SOLID | FK_MATERIAL_HURT << FK_SURFACE_MATERIAL_SHIFT);
  test_add_layer (document, test_add_level (document, "field", 200, 20), NULL);
  for (int column = 0; column < 200; column++)
    test_paint_cell (document, 1, column, FLOOR / FK_TILE_SIZE, BLOCK);
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, 1, start_x, 100);
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, 1, start_y, FLOOR);

  FkId hero = test_add_type (document, "hero", test_add_sprite (document, "hero", 16, 16));
  TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, hero, motion, FK_MOTION_HERO);
  return document;
}

FkId
add_kind (FkDocument *document, FkMotion motion, FkTouch touch, int width, int height)
{
  FkId type =
      test_add_type (document, fk_motion_names[motion], test_add_sprite (document, "art", width, height));
  SET_TYPE (document, type, motion, (int) motion);
  SET_TYPE (document, type, touch, (int) touch);
  return type;
}

FkId
place (FkDocument *document, FkMotion motion, FkTouch touch, int x, int y)
{
  return test_add_placement (
      document, 1, add_kind (document, motion, touch, motion == FK_MOTION_PLATFORM ? 48 : 16, 16), x, y);
}

FkId
type_of (FkDocument *document, FkId placement)
{
  return ((const FkPlacement *) fk_document_find (document, FK_KIND_PLACEMENT, placement))->type;
}

void
tune (FkDocument *document, FkId type, const char *name, int value)
{
  FkObjectType *copy = fk_record_copy (fk_document_find (document, FK_KIND_OBJECT_TYPE, type));
  FkParameter *parameter = (FkParameter *) fk_object_type_find_parameter (copy, name);
  if (parameter == NULL)
    parameter = fk_list_append (copy->parameters, &fk_parameter_schema);
  g_free (parameter->name);
  parameter->name = g_strdup (name);
  parameter->value = value;
  fk_document_replace (document, copy);
}

void
set_path (FkDocument *document, FkId placement, gboolean closed, const FkPoint *points, guint count)
{
  FkPlacement *copy = fk_record_copy (fk_document_find (document, FK_KIND_PLACEMENT, placement));
  copy->path_closed = closed;
  g_array_append_vals (copy->path, points, count);
  fk_document_replace (document, copy);
}

FkObject *
hero_of (FkPreview *preview)
{
  return fk_hero (&preview->engine.world);
}

FkObject *
spawned (FkPreview *preview, FkId type, int number)
{
  for (FkObject *object = NULL; (object = fk_object_next (&preview->engine.world, object)) != NULL;)
    if (object->index == FK_NOT_PLACED && object->type == (uint16_t) (type - 1) && number-- == 0)
      return object;
  return NULL;
}

FkObject *
running (FkPreview *preview, FkId placement)
{
  return fk_object_find (&preview->engine.world, (int32_t) placement - 1);
}

FkPreviewState
play (FkPreview *preview, const char *replay)
{
  g_free (test_play (preview, replay));
  return fk_preview_get_state (preview);
}
