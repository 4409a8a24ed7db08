#include "model/objects.h"
#include "model/render/render.h"

static FkRenderPlot
plot_at_rest (const FkResolved *object)
{
  const FkFrame *frame =
      &g_array_index (object->sprite->frames, FkFrame, fk_sprite_rest_frame (object->sprite));
  gboolean mirrored = object->placement->mirrored;
  int x = mirrored ? object->box.width - frame->x - frame->picture->width : frame->x;
  return (FkRenderPlot){ frame->picture,  object->box.x + x, object->box.y + frame->y,
                         object->plotter, object->priority,  mirrored };
}

static FkRenderPlot
shadow_of (FkRenderPlot plot)
{
  gboolean is_spot = plot.plotter == FK_PLOTTER_SPOT || plot.plotter == FK_PLOTTER_SPOT_SHADOW;
  plot.plotter = is_spot ? FK_PLOTTER_SPOT_SHADOW : FK_PLOTTER_SHADOW;
  plot.x += FK_SHADOW_OFFSET (plot.priority);
  plot.y += FK_SHADOW_OFFSET (plot.priority);
  return plot;
}

GArray *
fk_render_plots_at_rest (FkDocument *document, const FkLevel *level)
{
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  const FkPlacement *hero = fk_resolve_hero (document, level).placement;
  GArray *plots = g_array_new (FALSE, FALSE, sizeof (FkRenderPlot));

  for (guint i = 0; i < placements->len; i++) {
    FkResolved object = fk_resolve_placement (document, placements->pdata[i]);
    gboolean is_spare_hero = fk_motion_of (&object)->is_hero && object.placement != hero;
    if (object.sprite == NULL || fk_object_is_source (&object) || is_spare_hero)
      continue;

    FkRenderPlot plot = plot_at_rest (&object);
    FkRenderPlot shadow = shadow_of (plot);
    if (object.type->casts_shadow)
      g_array_append_val (plots, shadow);
    g_array_append_val (plots, plot);
  }
  return plots;
}
