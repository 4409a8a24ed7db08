#include "import/reload/steps.h"

static void
mark_other_uses (FkDocument *document, FkId sheet, gboolean *marks)
{
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  const GPtrArray *sprites = fk_document_list (document, FK_KIND_SPRITE, 0);
  for (guint i = 0; i < tiles->len; i++)
    if (((const FkTile *) tiles->pdata[i])->sheet != sheet)
      fk_picture_mark_indices (((const FkTile *) tiles->pdata[i])->picture, marks);
  for (guint i = 0; i < sprites->len; i++) {
    const FkSprite *sprite = sprites->pdata[i];
    for (guint j = 0; sprite->sheet != sheet && j < sprite->frames->len; j++)
      fk_picture_mark_indices (g_array_index (sprite->frames, FkFrame, j).picture, marks);
  }
}

static void
change_entry (FkReload *reload, FkColourMatcher *matcher, int index, GPtrArray *unmatched, guint which)
{
  FkFileColour *file_colour = g_ptr_array_steal_index (unmatched, which);
  file_colour->index = index;
  matcher->colours[index] = file_colour->colour;
  fk_notices_add (reload->notices, _ ("Colour %d has changed to #%06X, as it has in sheet \"%s\"."), index,
                  file_colour->colour, reload->sheet->name);
}

/* What the old colours have become, if each unmatched one were added to the palette, in order. */
static FkRecolouring
try_adding (const FkReload *reload, const FkSceneSheet *source, const FkColourMatcher *matcher,
            const GPtrArray *unmatched)
{
  FkColourMatcher trial = *matcher;
  fk_colour_matcher_append (&trial, unmatched);
  g_autoptr (FkPicture) picture = fk_colour_matcher_convert (&trial, source);
  g_autoptr (FkLandmarks) landmarks = fk_landmarks_find (reload->before, picture);
  for (guint i = 0; i < unmatched->len; i++)
    ((FkFileColour *) unmatched->pdata[i])->index = -1;
  return landmarks->recolouring;
}

/* A colour that has taken another's place in the art takes its entry too, and so costs no new plane. */
static void
follow_art (FkReload *reload, const FkSceneSheet *source, FkColourMatcher *matcher, GPtrArray *unmatched,
            gboolean *needed)
{
  if (unmatched->len == 0 || (guint) matcher->n_colours + unmatched->len > FK_MAX_COLOURS)
    return;

  FkRecolouring recolouring = try_adding (reload, source, matcher, unmatched);
  for (guint which = unmatched->len; which-- > 0;)
    for (int index = 0; index < matcher->n_colours; index++)
      if (!needed[index] && recolouring.becomes[index] == (guint) matcher->n_colours + which) {
        change_entry (reload, matcher, index, unmatched, which);
        needed[index] = TRUE;
        break;
      }
}

/* An artist who changes a colour means its entry, unless other art needs that as it is. */
static void
follow_changed_colours (FkReload *reload, const FkSceneSheet *source, FkColourMatcher *matcher,
                        GPtrArray *unmatched)
{
  const FkBitmap *image = source->image;
  gboolean needed[FK_CLEAR + 1] = { FALSE };
  mark_other_uses (reload->document, reload->sheet->record.id, needed);
  for (guint i = 0; i < matcher->file_colours->len; i++)
    if (g_array_index (matcher->file_colours, FkFileColour, i).index >= 0)
      needed[g_array_index (matcher->file_colours, FkFileColour, i).index] = TRUE;

  for (int index = 0; image->indexed && index < MIN (image->n_colours, matcher->n_colours); index++)
    for (guint which = 0; !needed[index] && which < unmatched->len; which++)
      if (((const FkFileColour *) unmatched->pdata[which])->colour == image->colours[index]) {
        change_entry (reload, matcher, index, unmatched, which);
        needed[index] = TRUE;
      }
  follow_art (reload, source, matcher, unmatched, needed);
}

static void
place_new_colours (FkReload *reload, const FkSceneSheet *source, FkColourMatcher *matcher,
                   const GPtrArray *unmatched)
{
  g_autofree char *list = fk_colour_matcher_list (unmatched);
  if (!reload->sheet->approximate && (guint) matcher->n_colours + unmatched->len <= FK_MAX_COLOURS) {
    fk_colour_matcher_append (matcher, unmatched);
    fk_notices_add (reload->notices, _ ("New colours of sheet \"%s\" were added to the palette: %s."),
                    reload->sheet->name, list);
    return;
  }
  fk_colour_matcher_take_nearest (matcher, unmatched);
  fk_reload_keep_approximations (reload, source, matcher, unmatched);
  g_autofree char *moves = fk_colour_matcher_describe_moves (matcher, unmatched);
  fk_notices_add (reload->notices,
                  _ ("Colours of sheet \"%s\" that the palette lacks (%s) moved to the nearest. %s"),
                  reload->sheet->name, list, moves);
}

FkPicture *
fk_reload_colours (FkReload *reload, FkBitmap *image)
{
  FkSheet *sheet = reload->sheet;
  const FkPalette *own = fk_document_find (reload->document, FK_KIND_PALETTE, sheet->palette);
  g_autoptr (FkPalette) palette =
      fk_record_copy (own != NULL ? own : fk_document_list (reload->document, FK_KIND_PALETTE, 0)->pdata[0]);
  FkSceneSheet source = { .image = image,
                          .transparent = sheet->transparent,
                          .transparent_colour = sheet->transparent_colour };

  g_auto (FkColourMatcher) matcher = { 0 };
  fk_colour_matcher_init (&matcher, reload->document, palette);
  matcher.aliases = sheet->colours;
  fk_colour_matcher_count_area (&matcher, &source, (FkArea){ 0, 0, image->width, image->height }, 1);
  g_autoptr (GPtrArray) unmatched = fk_colour_matcher_match (&matcher, TRUE);
  g_autoptr (GPtrArray) fresh = g_ptr_array_copy (unmatched, NULL, NULL);
  if (!sheet->approximate)
    follow_changed_colours (reload, &source, &matcher, unmatched);
  if (unmatched->len > 0)
    place_new_colours (reload, &source, &matcher, unmatched);

  while (sheet->colours->len < (guint) matcher.n_colours)
    g_array_append_val (sheet->colours, matcher.colours[sheet->colours->len]);
  for (guint i = 0; i < fresh->len; i++) {
    const FkFileColour *file_colour = fresh->pdata[i];
    if (matcher.colours[file_colour->index] == file_colour->colour)
      g_array_index (sheet->colours, FkColour, file_colour->index) = file_colour->colour;
  }
  fk_colour_matcher_store (&matcher, palette);
  fk_document_replace (reload->document, g_steal_pointer (&palette));
  return fk_colour_matcher_convert (&matcher, &source);
}
