#include "engine/reference.h"

#include "engine/video/font.h"
#include "model/effects.h"
#include "model/render/render.h"
#include "pack/inspect.h"
#include "pack/pack.h"
#include "pack/replay.h"
#include "pack/swarms.h"
#include "preview/inspector.h"
#include "preview/playback.h"
#include "preview/preview-private.h"
#include "support/support.h"

static FkRenderPlot
plot_of (FkDocument *document, const FkFigure *figure)
{
  const GPtrArray *sprites = fk_document_list (document, FK_KIND_SPRITE, 0);
  guint number = figure->frame;
  for (guint i = 0; i < figure->sprite; i++)
    number -= ((const FkSprite *) sprites->pdata[i])->frames->len;

  const FkSprite *sprite = sprites->pdata[figure->sprite];
  const FkFrame *frame = &g_array_index (sprite->frames, FkFrame, number);
  gboolean mirrored = (figure->flags & FK_LOOK_MIRRORED) != 0;
  return (FkRenderPlot){
    frame->picture,
    figure->x + (mirrored ? sprite->width - frame->x - frame->picture->width : frame->x),
    figure->y + frame->y,
    figure->plotter,
    figure->priority,
    mirrored,
  };
}

static void
add_figure (GArray *plots, FkDocument *document, const FkFigure *figure)
{
  FkRenderPlot plot = plot_of (document, figure);
  if (figure->flags & FK_LOOK_SHADOW) {
    FkRenderPlot shadow = plot;
    shadow.x += FK_SHADOW_OFFSET (plot.priority);
    shadow.y += FK_SHADOW_OFFSET (plot.priority);
    shadow.plotter = plot.plotter >= FK_PLOTTER_SPOT ? FK_PLOTTER_SPOT_SHADOW : FK_PLOTTER_SHADOW;
    g_array_append_val (plots, shadow);
  }
  g_array_append_val (plots, plot);
}

static GArray *
plots_of (FkDocument *document, const FkLevel *level, const FkPreview *preview, TestObjects objects)
{
  if (objects == TEST_OBJECTS_AT_REST && preview->engine.shows_objects)
    return fk_render_plots_at_rest (document, level);

  GArray *plots = g_array_new (FALSE, FALSE, sizeof (FkRenderPlot));
  for (guint i = 0; i < preview->figures->len; i++)
    add_figure (plots, document, &g_array_index (preview->figures, FkFigure, i));
  return plots;
}

static FkPixel *
pixel_in_map (const FkRenderPlot *plot, int x, int y)
{
  x -= plot->x;
  y -= plot->y;
  if (x < 0 || y < 0 || x >= plot->picture->width || y >= plot->picture->height)
    return NULL;
  return &FK_PIXEL_AT ((FkPicture *) plot->picture, plot->mirrored ? plot->picture->width - 1 - x : x, y);
}

static void
cut_out (const FkRenderPlot *plot, const FkRenderPlot *in_front)
{
  for (int y = plot->y; y < plot->y + plot->picture->height; y++)
    for (int x = plot->x; x < plot->x + plot->picture->width; x++) {
      const FkPixel *over = pixel_in_map (in_front, x, y);
      if (over != NULL && *over != FK_CLEAR)
        *pixel_in_map (plot, x, y) = FK_CLEAR;
    }
}

/* Which of two objects that prefer hardware sprites is in front is the multiplexer's choice, and all that is
 * taken from it. Each is drawn in its usual turn, less what such objects in front of it hide.
 * Returns the pictures that this makes. */
static GPtrArray *
follow_multiplexer (GArray *plots, FkDocument *document, const FkPreview *preview)
{
  GPtrArray *pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) fk_picture_unref);
  g_autoptr (GArray) uses = fk_inspector_list_sprites (preview);
  for (guint i = 0; i < uses->len; i++) {
    const FkSpriteUse *use = &g_array_index (uses, FkSpriteUse, i);
    FkRenderPlot own = plot_of (document, &g_array_index (preview->figures, FkFigure, use->figure));
    FkRenderPlot *plot = (FkRenderPlot *) plots->data;
    FkRenderPlot *end = plot + plots->len;
    while (plot < end
           && (plot->picture != own.picture || plot->x != own.x || plot->y != own.y
               || plot->plotter != FK_PLOTTER_NORMAL || !plot->mirrored != !own.mirrored
               || plot->priority != own.priority))
      plot++;
    if (plot == end)
      continue;

    g_ptr_array_add (
        pictures, fk_picture_crop (own.picture, (FkArea){ 0, 0, own.picture->width, own.picture->height }));
    plot->picture = pictures->pdata[pictures->len - 1];
    for (guint k = 0; k < uses->len; k++) {
      const FkSpriteUse *other = &g_array_index (uses, FkSpriteUse, k);
      FkRenderPlot in_front = plot_of (document, &g_array_index (preview->figures, FkFigure, other->figure));
      if (other->depth < use->depth && in_front.plotter == FK_PLOTTER_NORMAL)
        cut_out (plot, &in_front);
    }
  }
  return pictures;
}

/* Palette entries, row by row. */
typedef struct {
  guint8 *entries;
  int width, height;
} Sheet;

/* Everything that one frame depends on. */
typedef struct {
  FkDocument *document;
  const FkLevel *level;
  const FkTarget *target;
  const FkEngine *engine;
  FkPreviewState state;
  FkFit fit;
  FkEffects effects;
  FkView view;
  int water_line;
  FkColour *display;
} Frame;

static Sheet
sheet_new (int width, int height)
{
  return (Sheet){ g_malloc0 ((gsize) width * (gsize) height), width, height };
}

static void
sheet_clear (Sheet *sheet)
{
  g_free (sheet->entries);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sheet, sheet_clear)

static guint8 *
entry_at (const Sheet *sheet, int x, int y)
{
  return &sheet->entries[y * sheet->width + x];
}

static void
draw_text (const Sheet *sheet, const char *text, FkPoint at, int pitch, int entry)
{
  for (int place = 0; text[place] != '\0'; place++)
    for (int y = 0; y < FK_GLYPH_ROWS; y++)
      for (int x = 0; x < 5; x++) {
        int across = at.x + pitch * place + x;
        if (across >= 0 && across < sheet->width && at.y + y >= 0 && at.y + y < sheet->height
            && fk_font_glyph (text[place])[y] << x & 0x10)
          *entry_at (sheet, across, at.y + y) = (guint8) entry;
      }
}

static void
draw_shadowed_text (const Sheet *sheet, const char *text, FkPoint at, int pitch, int ink, int shadow)
{
  draw_text (sheet, text, (FkPoint){ at.x + 1, at.y + 1 }, pitch, shadow);
  draw_text (sheet, text, at, pitch, ink);
}

static const TestText *expected_texts;

void
test_expect_texts (const TestText *texts)
{
  expected_texts = texts;
}

static void
draw_texts (const Sheet *sheet, FkTextPlace place, FkPoint origin, int ink, int shadow)
{
  for (const TestText *text = expected_texts; text != NULL && text->is_used; text++)
    if (text->place == place)
      draw_shadowed_text (sheet, text->text, (FkPoint){ origin.x + text->x + 1, origin.y + text->y },
                          FK_CHARACTER_SIZE, ink, shadow);
}

static char *
gauge_text (const Frame *frame)
{
  GString *text = g_string_new (NULL);
  for (int bar = 0; bar < FK_USUAL_ENERGY; bar += 2)
    g_string_append_c (text, "]\\["[CLAMP (frame->state.counters[FK_COUNTER_ENERGY] - bar, 0, 2)]);
  return g_string_free (text, FALSE);
}

static void
draw_score_line (const Frame *frame, const Sheet *sheet, FkPoint origin, int ink, int shadow)
{
  g_autofree char *gauge = gauge_text (frame);
  g_autofree char *text = g_strdup_printf ("%05d   %s", frame->state.counters[FK_COUNTER_SCORE], gauge);
  draw_shadowed_text (sheet, text, (FkPoint){ origin.x + 1, origin.y }, FK_CHARACTER_SIZE, ink, shadow);
}

static void
draw_sprite_score (const Frame *frame, const Sheet *view)
{
  g_autofree char *digits = g_strdup_printf ("%05d", frame->state.counters[FK_COUNTER_SCORE]);
  g_autofree char *gauge = gauge_text (frame);
  int ink = 0;
  int shadow = 0;
  fk_sprite_extremes (&frame->fit, &ink, &shadow);
  draw_shadowed_text (view, digits, (FkPoint){ FK_SCORE_LINE_X, FK_SCORE_LINE_Y }, 6, ink, shadow);
  draw_shadowed_text (view, gauge, (FkPoint){ FK_SCORE_LINE_X, FK_SCORE_LINE_Y + 9 }, 6, ink, shadow);
}

/* The view, with the pixels on each side that the ripple can bring into it. */
static Sheet
render_playfield (const Frame *frame, FkRenderPlayfields which, FkPoint position, const GArray *plots)
{
  const FkView *view = &frame->view;
  Sheet sheet = sheet_new (view->width + 2 * view->ripple, view->height);
  FkRenderOptions options = {
    &frame->fit, frame->state.tick, frame->engine->frames - 1, frame->engine->tiles.wireframe, plots, which,
  };
  fk_render (frame->document, frame->level, &options,
             (FkArea){ position.x - view->ripple, position.y, sheet.width, sheet.height }, sheet.entries);
  return sheet;
}

static void
put_back_playfield_behind (const Frame *frame, const Sheet *front)
{
  int ripple = frame->view.ripple;
  FkPoint position = { ripple + (frame->state.camera_x - ripple) * frame->effects.ratio_x / 100,
                       frame->state.camera_y * frame->effects.ratio_y / 100 };
  g_auto (Sheet) back = render_playfield (frame, FK_RENDER_BACK, position, NULL);
  for (int i = 0; i < front->width * front->height; i++)
    if (front->entries[i] == 0)
      front->entries[i] = back.entries[i];
}

static void
draw_playfields (const Frame *frame, const Sheet *view, const GArray *plots)
{
  const FkLevel *level = frame->level;
  int spare = frame->view.ripple;
  g_auto (Sheet) both = render_playfield (frame, FK_RENDER_FRONT,
                                          (FkPoint){ frame->state.camera_x, frame->state.camera_y }, plots);
  if (level->score_line && frame->engine->showed_objects && level->panel == NULL
      && !frame->effects.score_sprites)
    draw_score_line (frame, &both, (FkPoint){ spare + FK_SCORE_LINE_X, FK_SCORE_LINE_Y }, frame->fit.lightest,
                     frame->fit.darkest);
  if (frame->engine->showed_objects) {
    FkPoint map = { spare - frame->state.camera_x, -frame->state.camera_y };
    draw_texts (&both, FK_ON_VIEW, (FkPoint){ spare, 0 }, frame->fit.lightest, frame->fit.darkest);
    draw_texts (&both, FK_ON_MAP, map, frame->fit.lightest, frame->fit.darkest);
  }
  if (frame->fit.parallax)
    put_back_playfield_behind (frame, &both);

  int phase = (int) (frame->state.tick % FK_RIPPLE_STEPS) * level->water_speed;
  for (int y = 0; y < view->height; y++) {
    int depth = y - frame->water_line;
    int from = depth < 0 ? y : frame->water_line - 1 - depth;
    int shift = depth < 0 ? 0 : fk_effects_ripple (&frame->effects, depth * level->water_waves + phase);
    for (int x = 0; x < view->width; x++)
      *entry_at (view, x, y) = *entry_at (&both, spare + x + shift, from);
  }
}

static int
wrapped (int value, int size)
{
  return (value % size + size) % size;
}

static void
draw_stars (const Frame *frame, const Sheet *view)
{
  for (int i = 0; i < frame->effects.n_stars; i++) {
    FkStar star = fk_effects_star (&frame->effects, i);
    int x = wrapped (star.x - (frame->state.camera_x >> star.slowness), view->width);
    int y = wrapped (star.y - (frame->state.camera_y >> 3), view->height);
    if (y < frame->water_line && *entry_at (view, x, y) == 0)
      *entry_at (view, x, y) = (guint8) star.entry;
  }
}

static FkColour
faded (const Frame *frame, const FkTarget *target, FkColour colour)
{
  FkColour result = 0;
  for (int shift = 0; shift < 24; shift += 8)
    result |= (colour >> shift & 0xff) * (guint) frame->engine->colours.brightness / FK_FULL_BRIGHTNESS
              << shift;
  return fk_target_colour (target, result);
}

static void
find_colours_of_line (const Frame *frame, int y, FkColour *colours)
{
  const FkFit *fit = &frame->fit;
  FkColour cycled[FK_MAX_COLOURS];
  fk_render_palette (fit, frame->state.tick, cycled);
  for (int i = 0; i < MAX (fit->n_colours, FK_LAST_SPRITE_COLOUR + 1); i++)
    colours[i] = faded (frame, frame->target, cycled[i]);

  for (int i = 0; i < frame->effects.n_gradients; i++) {
    const FkShownGradient *shown = &frame->effects.gradients[i];
    int line = MIN (y, frame->water_line - 1) + (shown->gradient->on_map ? frame->state.camera_y : 0);
    colours[shown->entry] = faded (
        frame, frame->target, fk_target_colour (frame->target, fk_gradient_colour (shown->gradient, line)));
  }

  int n_bright = fit->half_brite ? FK_HALF_BRITE : fit->n_colours;
  for (int i = 0; i < MIN (n_bright, (y - frame->water_line + 1) * FK_TINTS_IN_LINE); i++)
    colours[i] =
        faded (frame, fk_target_get (FK_TARGET_AMIGA), fk_effects_tinted (&frame->effects, cycled[i]));
  for (int i = 0; fit->half_brite && i < FK_HALF_BRITE; i++)
    colours[FK_HALF_BRITE + i] = fk_target_half_colour (frame->target, colours[i]);
}

/* One line of a part of the display, with colour 0 beside it. */
static void
show_line (const Frame *frame, int y, const Sheet *part, FkPoint origin, const FkColour *colours)
{
  for (int x = 0; x < frame->view.display_width; x++) {
    gboolean is_inside = x >= origin.x && x < origin.x + part->width && y < origin.y + part->height;
    frame->display[y * frame->view.display_width + x] =
        colours[is_inside ? *entry_at (part, x - origin.x, y - origin.y) : 0];
  }
}

static void
show_view (const Frame *frame, const GArray *plots)
{
  const FkView *view = &frame->view;
  g_auto (Sheet) sheet = sheet_new (view->width, view->height);
  draw_playfields (frame, &sheet, plots);
  draw_stars (frame, &sheet);
  if (frame->effects.score_sprites && frame->engine->showed_objects)
    draw_sprite_score (frame, &sheet);

  gboolean is_last = view->panel_height == 0 || view->panel_top < view->top;
  FkColour colours[FK_MAX_COLOURS];
  for (int y = 0; y < (is_last ? view->display_height - view->top : view->height); y++) {
    if (y == 0 || frame->effects.n_gradients > 0 || y >= frame->water_line)
      find_colours_of_line (frame, MIN (y, view->height - 1), colours);
    show_line (frame, view->top + y, &sheet, (FkPoint){ view->left, view->top }, colours);
  }
}

static void
show_panel (const Frame *frame)
{
  const FkView *view = &frame->view;
  g_auto (FkShownPanel) panel = { NULL };
  fk_shown_panel_init (&panel, &frame->effects, &frame->fit);
  g_auto (Sheet) sheet = sheet_new (view->display_width, view->panel_height);
  for (int i = 0; i < sheet.width * sheet.height; i++)
    sheet.entries[i] = (guint8) panel.picture->pixels[i];
  draw_texts (&sheet, FK_ON_PANEL, (FkPoint){ 0 }, panel.lightest, panel.darkest);
  if (panel.score_y >= 0)
    draw_score_line (frame, &sheet, (FkPoint){ panel.score_x, panel.score_y }, panel.lightest, panel.darkest);

  FkColour colours[FK_MAX_COLOURS];
  if (fk_target_is_amiga (frame->target))
    for (int i = 0; i < FK_MAX_PANEL_COLOURS; i++)
      colours[i] = faded (frame, frame->target, panel.colours[i]);
  else
    find_colours_of_line (frame, 0, colours);

  int end = view->panel_top < view->top ? view->panel_height : view->display_height;
  for (int y = view->panel_top; y < end; y++)
    show_line (frame, y, &sheet, (FkPoint){ 0, view->panel_top }, colours);
}

FkColour *
test_reference_frame (FkDocument *document, const FkPreview *preview, TestObjects objects)
{
  const FkLevel *level = fk_document_list (document, FK_KIND_LEVEL, 0)->pdata[preview->engine.level];
  Frame frame = {
    document, level, fk_pack_target (preview->pack), &preview->engine, fk_preview_get_state (preview),
  };
  g_assert_true (fk_fit_level (document, level, frame.target, FALSE, &frame.fit, NULL, NULL));
  frame.effects = fk_effects_of (document, level, frame.target, &frame.fit);
  frame.view = frame.effects.view;
  frame.water_line = fk_effects_water_line (&frame.effects, frame.state.camera_y);
  /* The lines between the panel and the view stay black. */
  frame.display = g_new0 (FkColour, (gsize) frame.view.display_width * (gsize) frame.view.display_height);

  g_autoptr (GArray) plots = plots_of (document, level, preview, objects);
  g_autoptr (GPtrArray) pictures G_GNUC_UNUSED = follow_multiplexer (plots, document, preview);
  show_view (&frame, plots);
  if (frame.view.panel_height > 0)
    show_panel (&frame);
  return frame.display;
}

void
test_assert_preview_is_right (FkDocument *document, FkPreview *preview, TestObjects objects)
{
  FkPreviewState state = fk_preview_get_state (preview);
  gsize count = (gsize) state.display_width * (gsize) state.display_height;
  g_autofree FkColour *expected = test_reference_frame (document, preview, objects);
  g_autofree guint32 *actual = g_new (guint32, count);
  fk_preview_draw (preview, actual, state.display_width);
  for (gsize i = 0; i < count; i++)
    actual[i] &= 0xffffff;

  if (memcmp (expected, actual, count * sizeof *actual) != 0) {
    g_autofree char *name = g_strdup_printf ("%s-level-%u-frame-%u", fk_pack_target (preview->pack)->name,
                                             preview->engine.level, preview->engine.frames - 1);
    test_assert_colours_equal (name, state.display_width, state.display_height, expected, actual);
  }
}

GBytes *
test_pack (FkDocument *document, FkTargetId target)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pack =
      fk_pack_build (document, &(FkPackOptions){ fk_target_get (target) }, NULL, &error);
  g_assert_no_error (error);
  GBytes *valid = fk_pack_validate (pack, &error);
  g_assert_no_error (error);
  return valid;
}

FkPreview *
test_preview_new (FkDocument *document, FkTargetId target)
{
  g_autoptr (GBytes) pack = test_pack (document, target);
  return fk_preview_new (pack, 0);
}

void
test_run_game (FkPreview *preview, const FkGame *game)
{
  fk_play_init (&preview->play, game);
  fk_preview_load_level (preview, preview->engine.level);
}

void
test_set_score (FkPreview *preview, int score, int energy)
{
  fk_preview_set_counter (preview, FK_COUNTER_SCORE, score);
  fk_preview_set_counter (preview, FK_COUNTER_ENERGY, energy);
  fk_counters_show (&preview->engine.world, UINT32_MAX);
}

char *
test_play (FkPreview *preview, const char *replay)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = g_bytes_new (replay, strlen (replay));
  g_autoptr (GBytes) compiled = fk_replay_compile (text, "replay", preview->pack, &error);
  g_assert_no_error (error);
  fk_pack_check_swarms (preview->pack, compiled, preview->engine.level, &error);
  g_assert_no_error (error);
  return fk_preview_play (preview, compiled, &(FkPlaybackHooks){ NULL }, NULL);
}
