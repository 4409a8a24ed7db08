#include "editor/art/tile-display.h"

#include <glib/gi18n.h>

#include "model/render/wireframe.h"

void
fk_draw_wireframe (cairo_t *cr, const FkProfiles *profiles, FkSurface surface, int x, int y, int zoom)
{
  FkOutline lines = fk_wireframe_of_surface (profiles, surface);
  for (int row = 0; row < FK_TILE_SIZE; row++)
    for (int column = 0; column < FK_TILE_SIZE; column++)
      if (fk_outline_get (&lines, column, row))
        cairo_rectangle (cr, x + column * zoom, y + row * zoom, zoom, zoom);

  /* Wireframe has nothing for a box that only carries flags or a material, so that gets a dot. */
  if (!fk_surface_is_slope (surface)
      && (surface & FK_SURFACE_FLAGS || (surface != 0 && !fk_surface_blocks (surface))))
    cairo_rectangle (cr, x + 6 * zoom, y + 6 * zoom, 4 * zoom, 4 * zoom);
  fk_set_colour (cr, fk_material_colour (fk_surface_material (surface)), 1);
  cairo_fill (cr);
}

void
fk_draw_animation_badge (cairo_t *cr, FkArea area)
{
  cairo_move_to (cr, area.x + area.width - 7, area.y + area.height - 9);
  cairo_rel_line_to (cr, 5, 3.5);
  cairo_rel_line_to (cr, -5, 3.5);
  cairo_close_path (cr);
  fk_stroke_outlined (cr, 0xffffff, 1.5);
}

PangoLayout *
fk_label_layout_new (gpointer widget, const char *text)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

void
fk_draw_label (gpointer widget, cairo_t *cr, int x, int y, const char *text)
{
  g_autoptr (PangoLayout) layout = fk_label_layout_new (widget, text);
  fk_set_colour (cr, 0xeeeeee, 1);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

char *
fk_tile_title (const FkTile *tile)
{
  if (*tile->name == '\0')
    return g_strdup_printf (_ ("Tile %u"), tile->record.id);
  return g_strdup_printf (_ ("Tile %u, %s"), tile->record.id, tile->name);
}

const FkTile *
fk_first_selected_tile (FkSession *session)
{
  const GArray *tiles = fk_session_selected_tiles (session);
  return tiles->len > 0
             ? fk_document_find (fk_session_document (session), FK_KIND_TILE, g_array_index (tiles, FkId, 0))
             : NULL;
}
