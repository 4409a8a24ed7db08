/* Other editors let any layer scroll at any pace. Firkin has slower ones, behind the rest. */
#include <math.h>

#include "import/scene.h"

static gboolean
is_above_others (const FkSceneLevel *level, const FkSceneLayer *layer)
{
  for (guint i = 0; level->layers->pdata[i] != layer; i++) {
    const FkSceneLayer *below = level->layers->pdata[i];
    if (!below->hidden && !below->parallax)
      return TRUE;
  }
  return layer->foreground != FK_NOT_FOREGROUND;
}

void
fk_scene_set_pace (FkImportScene *scene, const FkSceneLevel *level, FkSceneLayer *layer, double x, double y)
{
  if (x == 1 && y == 1)
    return;

  if (!(x >= 0 && x <= 1 && y >= 0 && y <= 1)) {
    fk_notices_add (scene->notices,
                    _ ("The parallax of layer \"%s\" is left out, as it scrolls faster than the map or "
                       "against it."),
                    layer->name);
  } else if (!fk_scene_is_export (scene) && is_above_others (level, layer)) {
    fk_notices_add (scene->notices,
                    _ ("The parallax of layer \"%s\" is left out, as only layers behind all others can "
                       "have it."),
                    layer->name);
  } else {
    layer->parallax = TRUE;
    layer->ratio = (FkPoint){ (int) lround (100 * x), (int) lround (100 * y) };
    if (fabs (layer->ratio.x - 100 * x) + fabs (layer->ratio.y - 100 * y) > 0.01)
      fk_notices_add (scene->notices, _ ("The parallax of layer \"%s\" is rounded to %d%% and %d%%."),
                      layer->name, layer->ratio.x, layer->ratio.y);
  }
}

static int
shift_for (int ratio, int anchor, int view)
{
  return (int) lround ((100 - ratio) * (view / 2.0 - anchor) / 100);
}

void
fk_scene_align_parallax (FkSceneLayer *layer, int view_width, int view_height)
{
  if (layer->parallax && layer->anchored) {
    layer->origin.x += shift_for (layer->ratio.x, layer->anchor.x, view_width);
    layer->origin.y += shift_for (layer->ratio.y, layer->anchor.y, view_height);
  }
}
