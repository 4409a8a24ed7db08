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
change_entry (FkReload *reload, FkInks *inks, int index, GPtrArray *unmatched, guint which)
{
  FkInk *ink = g_ptr_array_steal_index (unmatched, which);
  ink->index = index;
  inks->colours[index] = ink->colour;
  fk_notices_add (reload->notices, _ ("Colour %d has changed to #%06X, as it has in sheet \"%s\"."), index,
                  ink->colour, reload->sheet->name);
}

/* What the old colours have become, if each unmatched one were added to the palette, in order. */
static FkRecolouring
try_adding (const FkReload *reload, const FkSceneSheet *source, const FkInks *inks,
            const GPtrArray *unmatched)
{
  FkInks trial = *inks;
  fk_inks_append (&trial, unmatched);
  g_autoptr (FkPicture) picture = fk_inks_convert (&trial, source);
  g_autoptr (FkLandmarks) landmarks = fk_landmarks_find (reload->before, picture);
  for (guint i = 0; i < unmatched->len; i++)
    ((FkInk *) unmatched->pdata[i])->index = -1;
  return landmarks->recolouring;
}

/* A colour that has taken another's place in the art takes its entry too, and so costs no new plane. */
static void
follow_art (FkReload *reload, const FkSceneSheet *source, FkInks *inks, GPtrArray *unmatched,
            gboolean *needed)
{
  if (unmatched->len == 0 || (guint) inks->n_colours + unmatched->len > FK_MAX_COLOURS)
    return;

  FkRecolouring recolouring = try_adding (reload, source, inks, unmatched);
  for (guint which = unmatched->len; which-- > 0;)
    for (int index = 0; index < inks->n_colours; index++)
      if (!needed[index] && recolouring.becomes[index] == (guint) inks->n_colours + which) {
        change_entry (reload, inks, index, unmatched, which);
        needed[index] = TRUE;
        break;
      }
}

/* An artist who changes a colour means its entry, unless other art needs that as it is. */
static void
follow_changed_colours (FkReload *reload, const FkSceneSheet *source, FkInks *inks, GPtrArray *unmatched)
{
  const FkBitmap *image = source->image;
  gboolean needed[FK_CLEAR + 1] = { FALSE };
  mark_other_uses (reload->document, reload->sheet->record.id, needed);
  for (guint i = 0; i < inks->inks->len; i++)
    if (g_array_index (inks->inks, FkInk, i).index >= 0)
      needed[g_array_index (inks->inks, FkInk, i).index] = TRUE;

  for (int index = 0; image->indexed && index < MIN (image->n_colours, inks->n_colours); index++)
    for (guint which = 0; !needed[index] && which < unmatched->len; which++)
      if (((const FkInk *) unmatched->pdata[which])->colour == image->colours[index]) {
        change_entry (reload, inks, index, unmatched, which);
        needed[index] = TRUE;
      }
  follow_art (reload, source, inks, unmatched, needed);
}

static void
place_new_colours (FkReload *reload, const FkSceneSheet *source, FkInks *inks, const GPtrArray *unmatched)
{
  g_autofree char *list = fk_inks_list (unmatched);
  if (!reload->sheet->approximate && (guint) inks->n_colours + unmatched->len <= FK_MAX_COLOURS) {
    fk_inks_append (inks, unmatched);
    fk_notices_add (reload->notices, _ ("New colours of sheet \"%s\" were added to the palette: %s."),
                    reload->sheet->name, list);
    return;
  }
  fk_inks_take_nearest (inks, unmatched);
  fk_reload_keep_approximations (reload, source, inks, unmatched);
  g_autofree char *moves = fk_inks_describe_moves (inks, unmatched);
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

  g_auto (FkInks) inks = { 0 };
  fk_inks_init (&inks, reload->document, palette);
  inks.aliases = sheet->colours;
  fk_inks_count_area (&inks, &source, (FkArea){ 0, 0, image->width, image->height }, 1);
  g_autoptr (GPtrArray) unmatched = fk_inks_match (&inks, TRUE);
  g_autoptr (GPtrArray) fresh = g_ptr_array_copy (unmatched, NULL, NULL);
  if (!sheet->approximate)
    follow_changed_colours (reload, &source, &inks, unmatched);
  if (unmatched->len > 0)
    place_new_colours (reload, &source, &inks, unmatched);

  while (sheet->colours->len < (guint) inks.n_colours)
    g_array_append_val (sheet->colours, inks.colours[sheet->colours->len]);
  for (guint i = 0; i < fresh->len; i++) {
    const FkInk *ink = fresh->pdata[i];
    if (inks.colours[ink->index] == ink->colour)
      g_array_index (sheet->colours, FkColour, ink->index) = ink->colour;
  }
  fk_inks_store (&inks, palette);
  fk_document_replace (reload->document, g_steal_pointer (&palette));
  return fk_inks_convert (&inks, &source);
}
