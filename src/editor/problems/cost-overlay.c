#include "editor/problems/cost-overlay.h"

#include <glib/gi18n.h>

#include "editor/canvas/render/marks.h"
#include "editor/pixels.h"

enum { ALPHA = 0x58, ALPHA_OVER_BUDGET = 0x90 };
enum { NOTE_WIDTH = 300, NOTE_PADDING = 6, NOTE_OFFSET = 20, NOTE_COLOUR = 0x18181c };
enum { LEGEND_MARGIN = 24, SWATCH_WIDTH = 30, SWATCH_HEIGHT = 10 };

FkRaster *
fk_heat_raster_new (const FkCostMap *map, const FkLevel *level)
{
  guint32 shades[FK_N_HEATS];
  for (int heat = 0; heat < FK_N_HEATS; heat++)
    shades[heat] =
        fk_argb_scale (0xff000000 | fk_heat_colour (heat), heat < FK_N_HEATS - 1 ? ALPHA : ALPHA_OVER_BUDGET);

  FkRaster *image = fk_raster_new (level->width, level->height);
  cairo_surface_flush (image);
  guint32 *pixel = (gpointer) cairo_image_surface_get_data (image);
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      *pixel++ = shades[fk_cost_heat (fk_cost_map_share (map, (FkPoint){ x, y }))];
  cairo_surface_mark_dirty (image);
  return image;
}

static void
draw_note_ground (cairo_t *cr, int x, int y, int width, int height)
{
  cairo_rectangle (cr, x - NOTE_PADDING, y - NOTE_PADDING, width + 2 * NOTE_PADDING,
                   height + 2 * NOTE_PADDING);
  fk_set_colour (cr, NOTE_COLOUR, 1);
  cairo_fill (cr);
}

static void
draw_text (cairo_t *cr, int x, int y, PangoLayout *layout)
{
  cairo_move_to (cr, x, y);
  fk_set_colour (cr, 0xffffff, 1);
  pango_cairo_show_layout (cr, layout);
}

static int
width_of (PangoLayout *layout)
{
  int width = 0;
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* A title, a swatch for each heat, and under them the lines at which the scale starts and ends. */
void
fk_cost_draw_legend (cairo_t *cr, const FkViewport *viewport, const FkCostMap *map, GtkWidget *widget)
{
  enum { SCALE_WIDTH = (FK_N_HEATS - 1) * SWATCH_WIDTH, OVER_X = SCALE_WIDTH + 2 * NOTE_PADDING };
  g_autofree char *lines = g_strdup_printf ("%d", fk_cost_map_frame_lines (map));
  g_autoptr (PangoLayout) title =
      gtk_widget_create_pango_layout (widget, _ ("Raster lines that a frame takes"));
  g_autoptr (PangoLayout) least = gtk_widget_create_pango_layout (widget, "0");
  g_autoptr (PangoLayout) most = gtk_widget_create_pango_layout (widget, lines);
  g_autoptr (PangoLayout) over = gtk_widget_create_pango_layout (widget, _ ("Drops frames"));
  int line_height = 0;
  pango_layout_get_pixel_size (title, NULL, &line_height);
  int swatch_y = line_height + NOTE_PADDING / 2;
  int label_y = swatch_y + SWATCH_HEIGHT + NOTE_PADDING / 2;

  cairo_save (cr);
  cairo_translate (cr, viewport->visible.x, viewport->visible.y);
  cairo_scale (cr, 1 / viewport->zoom, 1 / viewport->zoom);
  cairo_translate (cr, LEGEND_MARGIN, LEGEND_MARGIN);
  draw_note_ground (cr, 0, 0, MAX (width_of (title), OVER_X + width_of (over)), label_y + line_height);
  for (int heat = 0; heat < FK_N_HEATS; heat++) {
    gboolean is_over = heat == FK_N_HEATS - 1;
    cairo_rectangle (cr, is_over ? OVER_X : heat * SWATCH_WIDTH, swatch_y,
                     is_over ? width_of (over) : SWATCH_WIDTH, SWATCH_HEIGHT);
    fk_set_colour (cr, fk_heat_colour (heat), 1);
    cairo_fill (cr);
  }
  draw_text (cr, 0, 0, title);
  draw_text (cr, 0, label_y, least);
  draw_text (cr, SCALE_WIDTH - width_of (most), label_y, most);
  draw_text (cr, OVER_X, label_y, over);
  cairo_restore (cr);
}

/* In pixels of the screen from the pointer: after it, unless there is only room before. */
static int
offset_of_note (int size, double room_after)
{
  return NOTE_OFFSET + size + NOTE_PADDING <= room_after ? NOTE_OFFSET : -NOTE_OFFSET - size;
}

void
fk_cost_explain (cairo_t *cr, const FkViewport *viewport, const FkCostMap *map, FkPoint pointer,
                 GtkWidget *widget)
{
  fk_mark_box (cr, fk_cost_map_view (map, fk_cell_under (pointer)), 0xffffff, 0);

  g_autofree char *text = fk_cost_map_explain (map, fk_cell_under (pointer));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width = 0;
  int height = 0;
  pango_layout_set_width (layout, NOTE_WIDTH * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, &height);
  FkArea visible = viewport->visible;
  int x = offset_of_note (width, (visible.x + visible.width - pointer.x) * viewport->zoom);
  int y = offset_of_note (height, (visible.y + visible.height - pointer.y) * viewport->zoom);

  cairo_save (cr);
  cairo_translate (cr, pointer.x, pointer.y);
  cairo_scale (cr, 1 / viewport->zoom, 1 / viewport->zoom);
  draw_note_ground (cr, x, y, width, height);
  draw_text (cr, x, y, layout);
  cairo_restore (cr);
}
