#include "preview/inspector.h"

#include "preview/preview-private.h"

/* A buffer as it is drawn here: each column stays in its place while the window slides past, so the
 * view starts somewhere inside the picture and wraps at both its edges. */
typedef struct {
  const FkPreview *preview;
  const FkGeometry *geometry;
  FkAddress origin;
  int columns, lines;
  int line_bytes;
  int first_column;             /* of the window, in the map */
  int x, y;                     /* of the view, in the map */
  int first_entry;              /* of its colours, in the palette */
  int black_above, black_below; /* lines */
  FkBufferPicture *picture;
} View;

guint
fk_inspector_n_buffers (const FkPreview *preview)
{
  const FkPlan *plan = &preview->engine.stage.plan;
  return (guint) (plan->n_barrels + plan->n_buffers + preview->engine.screen.has_back);
}

static guint32
colour_of (const View *view, int index)
{
  const FkEngine *engine = &view->preview->engine;
  if (index >= FK_HALF_BRITE && fk_stage_has (&engine->stage, FK_LEVEL_HALF_BRITE))
    return fk_halved (engine->colours.shown[index - FK_HALF_BRITE], engine->screen.amiga.is_aga);
  return 0xff000000 | engine->colours.shown[index > 0 ? view->first_entry + index : 0];
}

static void
draw (const View *view)
{
  const FkGeometry *geometry = view->geometry;
  guint plane_step = geometry->column_bytes == 2 ? 2U * geometry->plane_words : 2;
  guint32 *pixel = view->picture->pixels;

  for (int line = 0; line < view->lines; line++)
    for (int place = 0; place < view->columns; place++) {
      int column =
          view->first_column + (place + view->columns - view->first_column % view->columns) % view->columns;
      gboolean is_black = line < view->black_above || line >= view->lines - view->black_below;
      guint8 indices[FK_TILE_SIZE];
      fk_model_read_pixels (&view->preview->model,
                            view->origin
                                + (guint) (line * view->line_bytes + column * geometry->column_bytes),
                            plane_step, geometry->planes, indices);
      for (int x = 0; x < FK_TILE_SIZE; x++)
        *pixel++ = is_black ? 0xff000000 : colour_of (view, indices[x]);
    }
}

/* Columns of the map, which may run over the picture's right edge and on at its left. */
static void
mark (const View *view, FkMarkKind kind, int column, int n_columns, int line, int n_lines)
{
  int place = column % view->columns;
  int before_edge = MIN (n_columns, view->columns - place);
  FkMark parts[] = {
    { kind, place * FK_TILE_SIZE, line, before_edge * FK_TILE_SIZE, n_lines },
    { kind, 0, line, (n_columns - before_edge) * FK_TILE_SIZE, n_lines },
  };
  g_array_append_vals (view->picture->marks, parts, before_edge < n_columns ? 2 : 1);
}

static void
mark_offset (const View *view, FkMarkKind kind, guint32 offset, int n_columns, int n_lines)
{
  int from_window = MAX ((int) offset - view->first_column * view->geometry->column_bytes, 0);
  int column = view->first_column + from_window % view->line_bytes / view->geometry->column_bytes;
  int line = MIN (from_window / view->line_bytes, view->lines - 1);
  mark (view, kind, column, n_columns, line, MIN (n_lines, view->lines - line));
}

static void
mark_window (const View *view, const FkBarrel *barrel)
{
  FkMark marks[] = {
    { FK_MARK_SPLIT, 0, barrel->first_row * FK_TILE_SIZE + (view->y & 15), view->picture->width, 1 },
    { FK_MARK_SLIDE,
      view->first_column % view->columns * FK_TILE_SIZE + (view->x & 15) - MIN (barrel->shift, view->x & 15),
      0, 1, view->lines },
  };
  g_array_append_vals (view->picture->marks, marks, G_N_ELEMENTS (marks));

  for (guint i = 0; i < view->preview->entered->len; i++) {
    const FkEntered *entered = &g_array_index (view->preview->entered, FkEntered, i);
    if (entered->barrel == barrel)
      mark_offset (view, FK_MARK_ENTERING, entered->cells.offset, entered->cells.n_columns,
                   entered->cells.n_rows * FK_TILE_SIZE);
  }
}

static void
mark_restored (const View *view)
{
  gboolean has_addresses = view->preview->model.target->scrolling == FK_SCROLL_DOUBLED;
  for (guint i = 0; i < view->preview->restored->len; i++) {
    const FkRect *rect = &g_array_index (view->preview->restored, FkRect, i);
    int rows = MAX (1, fk_rect_lines (rect) / view->geometry->mask_planes);
    guint32 offset = rect->offset - (has_addresses ? view->origin : 0);
    if (!has_addresses || offset - rect->pristine <= view->geometry->bytes)
      mark_offset (view, FK_MARK_RESTORED, offset, fk_rect_columns (rect), rows);
  }
}

static View
view_of (const FkPreview *preview, const FkBarrel *barrel)
{
  const FkScreen *screen = &preview->engine.screen;
  const FkGeometry *geometry = &screen->geometry;
  return (View){ preview,
                 geometry,
                 barrel->origin,
                 geometry->columns,
                 geometry->height,
                 geometry->line_bytes,
                 MAX (barrel->column, 0),
                 screen->x,
                 screen->y };
}

static FkBufferPicture *
picture_of (View *view)
{
  FkBufferPicture *picture = view->picture = g_new0 (FkBufferPicture, 1);
  picture->width = view->columns * FK_TILE_SIZE;
  picture->height = view->lines;
  picture->pixels = g_new (guint32, (gsize) picture->width * (gsize) picture->height);
  picture->marks = g_array_new (FALSE, FALSE, sizeof (FkMark));
  draw (view);
  return picture;
}

static FkBufferPicture *
draw_pristine (const FkPreview *preview, const FkBarrel *barrel)
{
  View view = view_of (preview, barrel);
  picture_of (&view)->is_pristine = TRUE;
  mark_window (&view, barrel);
  return view.picture;
}

/* The two turns that the view is in. The lines around it are not kept up, so they are left black. */
static void
show_turns_in_use (View *view, const FkBuffer *buffer)
{
  const FkGeometry *geometry = view->geometry;
  int held = MAX (buffer->atari.held.y, 0);
  int period = view->preview->engine.stage.plan.n_turns - 1;
  view->origin += (guint) (held / geometry->height % period) * geometry->bytes;
  view->lines *= 2;
  view->black_above = held % geometry->height;
  view->black_below = view->lines - view->black_above - (buffer->atari.held.y >= 0 ? FK_ATARI_LINES : 0);
}

static FkBufferPicture *
draw_display_buffer (const FkPreview *preview, const FkBuffer *buffer)
{
  const FkBarrel *barrel = preview->engine.screen.barrel;
  gboolean is_plain_screen = preview->model.target->scrolling == FK_SCROLL_COPIED;
  View view = view_of (preview, barrel);
  view.origin = buffer->origin;
  if (is_plain_screen)
    view = (View){ preview,        view.geometry,      buffer->origin, FK_DISPLAY_WIDTH / FK_TILE_SIZE,
                   FK_ATARI_LINES, FK_ATARI_LINE_BYTES };
  else if (preview->model.target->scrolling == FK_SCROLL_DOUBLED)
    show_turns_in_use (&view, buffer);

  picture_of (&view)->is_shown = buffer == preview->shown;
  if (view.picture->is_shown && !is_plain_screen) {
    mark_window (&view, barrel);
    mark_restored (&view);
  }
  return view.picture;
}

static FkBufferPicture *
draw_back (const FkPreview *preview)
{
  const FkScreen *screen = &preview->engine.screen;
  const FkBarrel *barrel = &(preview->shown != NULL ? preview->shown : screen->buffers)->back;
  View view = view_of (preview, barrel);
  view.x = screen->back_x;
  view.y = screen->back_y;
  view.first_entry = 1 << screen->geometry.planes;
  picture_of (&view)->is_back = TRUE;
  mark_window (&view, barrel);
  return view.picture;
}

FkBufferPicture *
fk_inspector_draw_buffer (const FkPreview *preview, guint index)
{
  const FkScreen *screen = &preview->engine.screen;
  const FkPlan *plan = &preview->engine.stage.plan;
  if (index < plan->n_barrels)
    return draw_pristine (preview, &screen->barrels[index]);
  index -= plan->n_barrels;
  return index < plan->n_buffers ? draw_display_buffer (preview, &screen->buffers[index])
                                 : draw_back (preview);
}

static int
depth_of (const FkPlot *plot)
{
  if (plot->plotter == FK_PLOTTER_SPRITE)
    return plot->colour;
  int depth = FK_MAX_SPRITE_PAIRS;
  while ((plot = plot->next) != NULL)
    depth++;
  return depth;
}

GArray *
fk_inspector_list_sprites (const FkPreview *preview)
{
  const FkPlots *plots = &preview->engine.plots;
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (FkSpriteUse));
  for (guint i = 0; preview->shown != NULL && i < preview->figures->len; i++) {
    const FkFigure *figure = &g_array_index (preview->figures, FkFigure, i);
    const FkPlot *end = i + 1 < preview->figures->len ? preview->first_plots->pdata[i + 1] : plots->unused;
    if (!(figure->flags & FK_LOOK_HARDWARE) || preview->first_plots->pdata[i] == end)
      continue;

    const FkPackSprite *sprite = &plots->sprites[figure->sprite];
    const FkPlot *last = end - 1;
    FkSpriteUse use = { .sprite = figure->sprite,
                        .x = figure->x,
                        .y = figure->y,
                        .width = fk_u16 (sprite->width),
                        .height = fk_u16 (sprite->height),
                        .channel = last->plotter == FK_PLOTTER_SPRITE ? 2 * last->colour : -1,
                        .depth = depth_of (last),
                        .figure = i };
    g_array_append_val (uses, use);
  }
  return uses;
}

FkSpriteChannels
fk_inspector_sprite_channels (const FkPreview *preview)
{
  const FkPackLevel *level = preview->engine.stage.level;
  int n_pairs = fk_u16 (level->effects.sprite_pairs);
  return (FkSpriteChannels){ n_pairs, fk_level_has (level, FK_LEVEL_SCORE_SPRITES),
                             fk_u32 (level->effects.stars.count) > 0 ? 2 * n_pairs : -1 };
}

void
fk_buffer_picture_free (FkBufferPicture *picture)
{
  g_array_unref (picture->marks);
  g_free (picture->pixels);
  g_free (picture);
}

char *
fk_inspector_list_display (const FkPreview *preview)
{
  if (preview->shown == NULL)
    return g_strdup ("");
  if (preview->model.target->has_copper)
    return fk_amiga_model_list_copper (&preview->model, preview->shown->copper_list);

  const FkAtariVideo *video = &preview->shown->video;
  GString *text = g_string_new (NULL);
  if (preview->model.target->scrolling == FK_SCROLL_DOUBLED)
    g_string_printf (text,
                     "$FF8205  $%06X  VCOUNT\n$FF820F  $%02X      LINEWID\n$FF8265  $%02X      HSCROLL\n",
                     video->address, video->line_skip, video->fine_scroll);
  else
    g_string_printf (text, "$FF8201  $%06X  VBASE\n", video->address);
  for (guint i = 0; i < FK_ATARI_COLOURS; i++)
    g_string_append_printf (text, "$%06X  $%03X     COLOR%02u\n", 0xff8240 + 2 * i, video->colours[i], i);
  return g_string_free (text, FALSE);
}
