#include "editor/preview/sprite-channels.h"

#include <glib/gi18n.h>

#include "editor/drawing.h"
#include "editor/preview/monitor.h"

enum { BLITTER = -1, SCORE_PAIRS = 2, CHANNELS_WIDTH = 8, BLITTER_COLOUR = 0xc0bfbc };

static const FkColour pair_colours[] = { 0xffe14d, 0x5ce1ff, 0xff8cf0, 0x6dff6d };

static char *
name_channels (int channel)
{
  /* Translators: in place of a sprite channel's number, in very little room. */
  return channel == BLITTER ? g_strdup (_ ("blitter")) : g_strdup_printf ("%d+%d", channel, channel + 1);
}

static void
add_line (GString *text, const char *channels, const char *what)
{
  int padding = MAX (CHANNELS_WIDTH - (int) g_utf8_strlen (channels, -1), 1);
  g_string_append_printf (text, "%s%*s%s\n", channels, padding, "", what);
}

static void
add_objects (GString *text, FkLive *live, const GArray *uses, int channel)
{
  const GPtrArray *sprites =
      fk_document_list (fk_session_document (fk_live_session (live)), FK_KIND_SPRITE, 0);
  g_autofree char *channels = name_channels (channel);
  for (guint i = 0; i < uses->len; i++) {
    const FkSpriteUse *use = &g_array_index (uses, FkSpriteUse, i);
    /* The frame may be from before an edit. */
    if (use->channel != channel || use->sprite >= sprites->len)
      continue;
    /* Translators: a sprite's name and its place in the map. */
    g_autofree char *object = g_strdup_printf (
        _ ("%s at %d,%d"), ((const FkSprite *) sprites->pdata[use->sprite])->name, use->x, use->y);
    add_line (text, channels, object);
  }
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  return ((const FkSpriteUse *) a)->y - ((const FkSpriteUse *) b)->y;
}

char *
fk_sprite_channels_describe (FkLive *live)
{
  const FkSnapshot *frame = fk_live_snapshot (live);
  if (frame == NULL || !fk_session_target (fk_live_session (live))->has_sprites)
    return g_strdup ("");

  FkSpriteChannels shared = frame->channels;
  g_autoptr (GArray) uses = g_array_copy (frame->sprites);
  g_array_sort (uses, compare_heights);
  GString *text = g_string_new (NULL);
  for (int pair = 0; pair < shared.n_pairs; pair++) {
    g_autofree char *channels = name_channels (2 * pair);
    gsize length_before = text->len;
    if (shared.has_score && pair < SCORE_PAIRS)
      add_line (text, channels, _ ("the score"));
    add_objects (text, live, uses, 2 * pair);
    if (text->len == length_before)
      /* Translators: a pair of sprite channels that shows nothing. */
      add_line (text, channels, _ ("free"));
  }
  if (shared.star_channel >= 0) {
    g_autofree char *channel = g_strdup_printf ("%d", shared.star_channel);
    add_line (text, channel, _ ("the stars"));
  }
  add_objects (text, live, uses, BLITTER);
  return g_string_free (text, FALSE);
}

static void
draw_mark (cairo_t *cr, GtkWidget *widget, FkArea box, int channel)
{
  FkColour colour = channel == BLITTER ? BLITTER_COLOUR : pair_colours[channel / 2];
  cairo_rectangle (cr, box.x - 0.5, box.y - 0.5, box.width + 1, box.height + 1);
  fk_stroke_outlined (cr, colour, 1);
  if (channel == BLITTER)
    return;

  g_autofree char *name = name_channels (channel);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, name);
  PangoRectangle ink;
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  fk_set_colour (cr, colour, 1);
  cairo_rectangle (cr, box.x - 1, box.y - ink.height - 4, ink.width + 4, ink.height + 4);
  cairo_fill (cr);
  fk_set_colour (cr, 0x000000, 1);
  cairo_move_to (cr, box.x + 1 - ink.x, box.y - ink.height - 2 - ink.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer live)
{
  const FkSnapshot *frame = fk_live_snapshot (live);
  if (frame == NULL || !fk_session_target (fk_live_session (live))->has_sprites)
    return;

  GtkWidget *widget = GTK_WIDGET (area);
  FkMonitor *monitor = FK_MONITOR (gtk_overlay_get_child (GTK_OVERLAY (gtk_widget_get_parent (widget))));
  FkArea picture = fk_monitor_picture (monitor);
  int zoom = fk_monitor_zoom (monitor);
  FkPreviewState state = frame->state;
  FkPoint origin = { picture.x + zoom * (state.view_left - state.camera_x),
                     picture.y + zoom * (state.view_top - state.camera_y) };
  cairo_rectangle (cr, picture.x, picture.y + zoom * state.view_top, picture.width, zoom * state.view_height);
  cairo_clip (cr);

  const GArray *uses = frame->sprites;
  for (guint i = 0; i < uses->len; i++) {
    const FkSpriteUse *use = &g_array_index (uses, FkSpriteUse, i);
    draw_mark (
        cr, widget,
        (FkArea){ origin.x + zoom * use->x, origin.y + zoom * use->y, zoom * use->width, zoom * use->height },
        use->channel);
  }
}

GtkWidget *
fk_sprite_marks_add (FkLive *live, GtkOverlay *overlay)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "can-target", FALSE, NULL);
  gtk_widget_add_css_class (area, "listing");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_marks, g_object_ref (live), g_object_unref);
  g_signal_connect_object (live, "frame", G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  gtk_overlay_add_overlay (overlay, area);
  return area;
}
