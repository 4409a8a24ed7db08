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
place (FkDocument *document, FkMotion motion, FkTouch touch, int x, int y)
{
  FkId type = test_add_type (document, fk_motion_names[motion],
                             test_add_sprite (document, "art", motion == FK_MOTION_PLATFORM ? 48 : 16, 16));
  TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, type, motion, (int) motion);
  TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, type, touch, (int) touch);
  return test_add_placement (document, 1, type, x, y);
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
