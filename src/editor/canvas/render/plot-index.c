#include "editor/canvas/render/plot-index.h"

#include "model/render/render.h"

/* A level may have 100,000 objects, so a picture looks only at those in its own bands of rows. */
enum { BAND_HEIGHT = 512, N_BANDS = FK_MAX_LEVEL_SIZE * FK_TILE_SIZE / BAND_HEIGHT };

struct FkPlotIndex {
  GArray *bands[N_BANDS]; /* the FkRenderPlots that reach into each, by priority */
};

static int
compare_priorities (gconstpointer a, gconstpointer b)
{
  return ((const FkRenderPlot *) a)->priority - ((const FkRenderPlot *) b)->priority;
}

static int
band_of (int y)
{
  return CLAMP (y / BAND_HEIGHT, 0, N_BANDS - 1);
}

FkPlotIndex *
fk_plot_index_new (FkDocument *document, const FkLevel *level)
{
  FkPlotIndex *self = g_new (FkPlotIndex, 1);
  g_autoptr (GArray) plots = fk_render_plots_at_rest (document, level);
  g_array_sort (plots, compare_priorities);
  for (int band = 0; band < N_BANDS; band++)
    self->bands[band] = g_array_new (FALSE, FALSE, sizeof (FkRenderPlot));
  for (guint i = 0; i < plots->len; i++) {
    const FkRenderPlot *plot = &g_array_index (plots, FkRenderPlot, i);
    for (int band = band_of (plot->y); band <= band_of (plot->y + plot->picture->height - 1); band++)
      g_array_append_vals (self->bands[band], plot, 1);
  }
  return self;
}

void
fk_plot_index_free (FkPlotIndex *self)
{
  for (int band = 0; band < N_BANDS; band++)
    g_array_unref (self->bands[band]);
  g_free (self);
}

/* An approximation. The preview has the plotters' real effect, which is on palette entries. */
static guint32
plot_pixel (FkPlotter plotter, guint32 argb, guint32 below)
{
  switch (plotter) {
  case FK_PLOTTER_WHITE:
    return 0xffffffff;
  case FK_PLOTTER_ICE:
    return fk_argb_over (0x9930608f, argb);
  case FK_PLOTTER_SHADOW:
  case FK_PLOTTER_FLICKER_SHADOW:
  case FK_PLOTTER_SPOT_SHADOW:
    return fk_argb_over (0x80000000, below);
  default:
    return argb;
  }
}

/* `pixels` begins at the corner of `area`. */
static void
draw_plot (const FkRenderPlot *plot, const guint32 *argb, FkArea area, int shrink, guint32 *pixels,
           int stride)
{
  const FkPicture *picture = plot->picture;
  int step = 1 << shrink;
  int left = (MAX (plot->x, area.x) + step - 1) & -step;
  int top = (MAX (plot->y, area.y) + step - 1) & -step;
  int right = MIN (plot->x + picture->width, area.x + area.width);
  int bottom = MIN (plot->y + picture->height, area.y + area.height);
  for (int y = top; left < right && y < bottom; y += step)
    for (int x = left; x < right; x += step) {
      FkPixel pixel = FK_PIXEL_AT (picture, plot->mirrored ? picture->width - 1 - (x - plot->x) : x - plot->x,
                                   y - plot->y);
      guint32 *to = &pixels[((y - area.y) >> shrink) * stride + ((x - area.x) >> shrink)];
      if (argb[pixel] != 0)
        *to = plot_pixel (plot->plotter, argb[pixel], *to);
    }
}

void
fk_plot_index_draw (const FkPlotIndex *self, const guint32 *argb, FkArea area, int shrink, guint32 *pixels,
                    int stride)
{
  for (int band = band_of (area.y); band <= band_of (area.y + area.height - 1); band++) {
    FkArea part = fk_area_intersect (area, (FkArea){ area.x, band * BAND_HEIGHT, area.width, BAND_HEIGHT });
    for (guint i = 0; i < self->bands[band]->len; i++)
      draw_plot (&g_array_index (self->bands[band], FkRenderPlot, i), argb, part, shrink,
                 pixels + (gsize) ((part.y - area.y) >> shrink) * stride, stride);
  }
}
