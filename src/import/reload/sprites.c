/* A sheet's sprites are cut again. Their rectangles follow the art, and their cycles follow the frames. */
#include "import/reload/steps.h"
#include "model/art/cutter.h"

static FkArea
all_of (const FkPicture *picture)
{
  return (FkArea){ 0, 0, picture->width, picture->height };
}

static gboolean
same_area (FkArea a, FkArea b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/* Rectangles. */

/* The cell of the old sheet that `area` is exactly, as a tile object's picture is; or NULL. */
static const FkDrawing *
find_as_cell (FkReload *reload, FkArea area)
{
  const FkSheet *sheet = reload->old;
  FkArea first = fk_sheet_cell_area (sheet, (FkPoint){ 0, 0 });
  FkPoint cell = { (area.x - first.x) / (first.width + sheet->spacing),
                   (area.y - first.y) / (first.height + sheet->spacing) };
  return same_area (area, fk_sheet_cell_area (sheet, cell)) ? fk_reload_find_cell (reload, cell) : NULL;
}

static FkLikeness
likeness_after_move (const FkReload *reload, FkArea area, FkPoint move)
{
  FkArea from = fk_area_intersect (area, all_of (reload->before));
  FkArea to = { from.x + move.x, from.y + move.y, from.width, from.height };
  g_autoptr (FkPicture) old = fk_picture_crop (reload->before, from);
  g_autoptr (FkPicture) fresh = fk_picture_crop (reload->after, to);
  return fk_likeness (old, fresh);
}

/* An area goes where its own art is found: in place, with its landmarks, or with the sheet as a whole.
 * One that was wholly redrawn goes with the sheet, but only if all of that has moved as one. */
static gboolean
find_move (const FkReload *reload, FkArea area, FkPoint *move)
{
  const FkLandmarks *landmarks = reload->landmarks;
  FkPoint moves[3] = { { 0, 0 } };
  guint n_agreeing = fk_landmarks_vote (landmarks, all_of (reload->before), &moves[1]);
  fk_landmarks_vote (landmarks, area, &moves[2]);

  int least = G_MAXINT;
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    FkLikeness likeness = likeness_after_move (reload, area, moves[i]);
    if (likeness.alike && likeness.distance < least) {
      least = likeness.distance;
      *move = moves[i];
    }
  }
  if (least < G_MAXINT)
    return TRUE;

  gboolean recognised = fk_landmarks_are_convincing (landmarks, landmarks->found->len);
  *move = recognised ? moves[1] : moves[0];
  return recognised ? 20 * n_agreeing >= 19 * landmarks->found->len : !fk_reload_is_resized (reload);
}

/* Returns FALSE, and leaves the area, if it is not certain where its art went. */
static gboolean
follow_area (FkReload *reload, FkArea *area)
{
  /* A picture that is one frame stays one, unless it has gained room for another. */
  if (same_area (*area, all_of (reload->before)) && reload->after->width < 2 * area->width
      && reload->after->height < 2 * area->height) {
    *area = all_of (reload->after);
    return TRUE;
  }

  const FkDrawing *cell = find_as_cell (reload, *area);
  FkPoint move = { 0 };
  if (cell != NULL && cell->match != NULL) {
    *area = fk_sheet_cell_area (reload->sheet, cell->match->place);
    return TRUE;
  }
  if (cell != NULL || !find_move (reload, *area, &move))
    return FALSE;
  area->x = CLAMP (area->x + move.x, 0, FK_MAX_COORDINATE);
  area->y = CLAMP (area->y + move.y, 0, FK_MAX_COORDINATE);
  return TRUE;
}

/* A grid over the whole sheet starts further in, if the canvas has grown by less than a frame. */
static void
follow_with_grid (const FkReload *reload, FkSprite *sprite)
{
  FkArea area = sprite->cut_areas->len > 0 ? g_array_index (sprite->cut_areas, FkArea, 0) : (FkArea){ 0 };
  FkSheet grid = { .cell_width = sprite->width,
                   .cell_height = sprite->height,
                   .margin = sprite->cut_margin,
                   .spacing = sprite->cut_spacing,
                   .offset_x = area.x,
                   .offset_y = area.y };
  if (!fk_reload_is_resized (reload) || !fk_sheet_follow_grid (&grid, reload->landmarks, TRUE))
    return;

  sprite->cut_margin = grid.margin;
  sprite->cut_spacing = grid.spacing;
  g_array_set_size (sprite->cut_areas, 0);
  area = (FkArea){ grid.offset_x, grid.offset_y, FK_MAX_COORDINATE, FK_MAX_COORDINATE };
  if (area.x != 0 || area.y != 0)
    g_array_append_val (sprite->cut_areas, area);
}

static gboolean
follow_areas (FkReload *reload, FkSprite *sprite)
{
  GArray *areas = sprite->cut_areas;
  if (sprite->cut == FK_CUT_GRID
      && (areas->len == 0 || g_array_index (areas, FkArea, 0).width == FK_MAX_COORDINATE)) {
    follow_with_grid (reload, sprite);
    return TRUE;
  }

  /* Grids and islands only search their areas, and what they find is matched afterwards. */
  for (guint i = 0; i < areas->len; i++)
    if (!follow_area (reload, &g_array_index (areas, FkArea, i)) && sprite->cut == FK_CUT_RECTANGLES)
      return FALSE;
  return TRUE;
}

/* Frames. */

/* A new row starts wherever a frame is not to the right of the last. */
static GArray *
cut_drawings (const FkSprite *sprite, const FkPicture *sheet, const GArray *areas)
{
  GArray *drawings = fk_drawings_new ();
  FkPoint place = { -1, 0 };
  for (guint i = 0; i < areas->len; i++) {
    FkArea area = g_array_index (areas, FkArea, i);
    if (i > 0 && area.x <= g_array_index (areas, FkArea, i - 1).x)
      place = (FkPoint){ -1, place.y + 1 };
    place.x =
        MAX (place.x + 1, sprite->cut == FK_CUT_GRID ? area.x / (sprite->width + sprite->cut_spacing) : 0);
    g_array_append_vals (drawings, &(FkDrawing){ fk_picture_crop (sheet, area), place }, 1);
  }
  return drawings;
}

enum { LOST = -1 };

/* For each frame of `old`, its number in `sprite`, or LOST. */
static int *
match_frames (const FkReload *reload, const FkSprite *old, const FkSprite *sprite, const GArray *areas)
{
  int *becomes = g_new (int, old->frames->len + 1);
  for (guint i = 0; i < old->frames->len; i++)
    becomes[i] = sprite->cut == FK_CUT_RECTANGLES && i < areas->len ? (int) i : LOST;

  g_autoptr (GArray) old_areas = fk_cutter_find (old, reload->before, NULL);
  if (sprite->cut == FK_CUT_RECTANGLES || old_areas == NULL || old_areas->len > old->frames->len)
    return becomes;

  g_autoptr (FkPicture) recoloured = fk_picture_recolour (reload->before, &reload->landmarks->recolouring);
  g_autoptr (GArray) before = cut_drawings (old, recoloured, old_areas);
  g_autoptr (GArray) after = cut_drawings (sprite, reload->after, areas);
  fk_drawings_match (before, after, sprite->cut == FK_CUT_GRID && fk_reload_is_resized (reload));
  FK_EACH_DRAWING (frame, before)
    if (frame->match != NULL)
      becomes[fk_drawing_number (before, frame)] = (int) fk_drawing_number (after, frame->match);
  return becomes;
}

static gboolean
same_frame (const FkFrame *a, const FkFrame *b)
{
  return fk_schema_equal (&fk_frame_schema, a, b);
}

/* Returns the number of a frame with the old art, which comes after the sheet's if it is none of those. */
static int
keep_frame (FkSprite *sprite, const FkFrame *old)
{
  for (guint i = 0; i < sprite->frames->len; i++)
    if (same_frame (old, fk_list_item (sprite->frames, i)))
      return (int) i;
  FkFrame *frame = fk_list_append (sprite->frames, &fk_frame_schema);
  *frame = (FkFrame){ fk_picture_ref (old->picture), old->x, old->y };
  return (int) sprite->frames->len - 1;
}

static void
follow_with_cycles (const FkReload *reload, FkSprite *sprite, const FkSprite *old, int *becomes)
{
  guint n_cut = sprite->frames->len;
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);

  /* A sprite without cycles shows its first frame, so it needs one if that is no longer the first. */
  if (sprite->cycles->len == 0 && old->frames->len > 0 && becomes[0] != 0) {
    FkCycle *cycle = fk_list_append (sprite->cycles, &fk_cycle_schema);
    fk_set_text (&cycle->name, "idle");
    g_array_append_vals (cycle->frames, &(int){ 0 }, 1);
  }

  for (guint i = 0; i < sprite->cycles->len; i++) {
    const GArray *frames = ((const FkCycle *) fk_list_item (sprite->cycles, i))->frames;
    for (guint j = 0; j < frames->len; j++) {
      int *frame = &g_array_index (frames, int, j);
      if (becomes[*frame] == LOST) {
        becomes[*frame] = keep_frame (sprite, fk_list_item (old->frames, (guint) *frame));
        if ((guint) becomes[*frame] >= n_cut)
          g_ptr_array_add (kept, g_strdup_printf ("%d", becomes[*frame]));
      }
      *frame = becomes[*frame];
    }
  }

  g_autofree char *list = fk_reload_list_names (kept);
  if (kept->len > 0)
    fk_notices_add (reload->notices,
                    ngettext ("%u frame of sprite \"%s\" is no longer in its sheet, or cannot be told for "
                              "certain, and keeps its old art as frame %s.",
                              "%u frames of sprite \"%s\" are no longer in its sheet, or cannot be told for "
                              "certain, and keep their old art as frames %s.",
                              kept->len),
                    kept->len, sprite->name, list);
}

/* NULL if there is nothing to cut. */
static GArray *
find_frames (FkReload *reload, FkSprite *sprite, GError **error)
{
  if (!follow_areas (reload, sprite)) {
    fk_fail (error, FK_ERROR_NOT_FOUND,
             _ ("The frames of sprite \"%s\" cannot be found for certain in the new sheet, so it keeps them. "
                "Cut it again to follow the sheet."),
             sprite->name);
    return NULL;
  }
  return fk_cutter_find (sprite, reload->after, error);
}

static void
reload_sprite (FkReload *reload, const FkSprite *old)
{
  g_autoptr (GError) error = NULL;
  FkSprite *sprite = fk_record_copy (old);
  if (old->cut_transparent >= 0) {
    FkPixel background = reload->landmarks->recolouring.becomes[old->cut_transparent];
    sprite->cut_transparent = background != FK_CLEAR ? background : -1;
  }

  g_autoptr (GArray) areas = find_frames (reload, sprite, &error);
  if (areas != NULL) {
    g_autofree int *becomes = match_frames (reload, old, sprite, areas);
    fk_cutter_cut (sprite, reload->after, areas);
    follow_with_cycles (reload, sprite, old, becomes);
    reload->summary->n_sprites++;
  } else {
    fk_notices_add (reload->notices, "%s", error->message);
    sprite->cut = FK_CUT_NONE; /* which no longer describes its frames */
  }
  fk_document_replace (reload->document, sprite);
}

void
fk_reload_sprites (FkReload *reload)
{
  g_autoptr (GPtrArray) sprites = fk_document_list_all (reload->document, FK_KIND_SPRITE);
  for (guint i = 0; i < sprites->len; i++) {
    const FkSprite *sprite = sprites->pdata[i];
    if (sprite->sheet == reload->old->record.id && sprite->cut != FK_CUT_NONE)
      reload_sprite (reload, sprite);
  }
}
