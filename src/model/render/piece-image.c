#include "model/render/piece-image.h"

#include "model/render/render.h"

/* Of the lines that a row of a shrunk image stands for, only so many are looked at. */
enum { MOST_SAMPLES = 4 };

typedef struct {
  guint red, green, blue, n_solid, n_pixels;
} Sum;

/* The renderer draws levels on a backdrop. A piece is drawn as one on two, and is clear where they differ. */
typedef struct {
  FkDocument *document;
  FkLevel *level;
  const FkPalette *palette;
  GArray *plots;
} Painter;

static guint8 *
render_on (const Painter *painter, int backdrop, FkArea area)
{
  FkFit fit = { .planes = 8, .backdrop = backdrop };
  for (int index = 0; index < FK_MAX_COLOURS; index++)
    fit.index[index] = (guint8) index;
  guint8 *pixels = g_malloc ((gsize) area.width * (gsize) area.height);
  fk_render (painter->document, painter->level, &(FkRenderOptions){ .fit = &fit, .plots = painter->plots },
             area, pixels);
  return pixels;
}

static void
add_lines (const Painter *painter, FkArea lines, int shrink, Sum *sums, int stride)
{
  g_autofree guint8 *first = render_on (painter, 0, lines);
  g_autofree guint8 *second = render_on (painter, 2, lines);
  for (int y = 0, at = 0; y < lines.height; y++)
    for (int x = 0; x < lines.width; x++, at++) {
      Sum *sum = &sums[y / shrink * stride + x / shrink];
      sum->n_pixels++;
      if (first[at] != second[at])
        continue;
      FkColour colour = fk_palette_colour (painter->palette, first[at]);
      sum->red += colour >> 16;
      sum->green += colour >> 8 & 0xff;
      sum->blue += colour & 0xff;
      sum->n_solid++;
    }
}

static guint32
average (Sum sum)
{
  guint n = MAX (sum.n_pixels, 1);
  return 255 * sum.n_solid / n << 24 | sum.red / n << 16 | sum.green / n << 8 | sum.blue / n;
}

/* Plotters other than the normal one depend on a target's palette. */
static GArray *
plain_plots (FkDocument *document, const FkLevel *level)
{
  GArray *plots = fk_render_plots_at_rest (document, level);
  for (guint i = 0; i < plots->len; i++) {
    FkRenderPlot *plot = &g_array_index (plots, FkRenderPlot, i);
    if (plot->plotter == FK_PLOTTER_WHITE || plot->plotter == FK_PLOTTER_ICE)
      plot->plotter = FK_PLOTTER_NORMAL;
  }
  return plots;
}

GBytes *
fk_piece_render (const FkPiece *piece, FkArea area, int shrink, FkPoint *size)
{
  g_autoptr (FkLevel) level = fk_record_new (FK_KIND_LEVEL);
  level->record.id = piece->prefab->record.id;
  level->width = piece->prefab->width;
  level->height = piece->prefab->height;
  g_autoptr (GArray) plots = plain_plots (piece->document, level);
  Painter painter = { .document = piece->document,
                      .level = level,
                      .palette = fk_document_find (piece->document, FK_KIND_PALETTE, piece->prefab->palette),
                      .plots = plots };

  *size = (FkPoint){ (area.width + shrink - 1) / shrink, (area.height + shrink - 1) / shrink };
  gsize n_pixels = (gsize) size->x * (gsize) size->y;
  g_autofree Sum *sums = g_new0 (Sum, n_pixels);
  if (shrink <= MOST_SAMPLES)
    add_lines (&painter, area, shrink, sums, size->x);
  else
    for (int y = 0; y < area.height; y += shrink / MOST_SAMPLES)
      add_lines (&painter, (FkArea){ area.x, area.y + y, area.width, 1 }, shrink, &sums[y / shrink * size->x],
                 0);

  guint32 *pixels = g_new (guint32, n_pixels);
  for (gsize i = 0; i < n_pixels; i++)
    pixels[i] = average (sums[i]);
  return g_bytes_new_take (pixels, n_pixels * sizeof *pixels);
}

GBytes *
fk_piece_thumbnail (const FkPiece *piece, int side, FkPoint *size)
{
  FkArea whole = { 0, 0, piece->prefab->width * FK_TILE_SIZE, piece->prefab->height * FK_TILE_SIZE };
  return fk_piece_render (piece, whole, (MAX (whole.width, whole.height) + side - 1) / side, size);
}
