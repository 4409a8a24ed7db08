#include "base/files.h"
#include "import/reload/steps.h"
#include "import/values.h"
#include "model/art/sprites.h"

static gboolean
check_picture (const FkSheet *sheet, const FkBitmap *image, GError **error)
{
  gint64 n_tiles = fk_reload_count_tiles (sheet, image->width, image->height);
  if (image->pixels == NULL)
    return fk_fail (error, FK_ERROR_INVALID, _ ("this is a palette, where a picture is needed."));
  if (sheet->use == FK_SHEET_TILES && n_tiles == 0)
    return fk_fail (error, FK_ERROR_INVALID, _ ("the picture is now too small to hold a tile."));
  return sheet->use != FK_SHEET_TILES || n_tiles <= FK_MAX_PICTURE_AREA / (8 * 8)
         || fk_fail (error, FK_ERROR_LIMIT, _ ("it has more tiles than the limit of %d. Use smaller sheets."),
                     FK_MAX_TILES);
}

/* Leaves `image` NULL if the file is as it was. */
static gboolean
read_if_changed (const FkSheet *sheet, FkBitmap **image, GError **error)
{
  g_autoptr (GFile) spelt = g_file_new_for_path (sheet->path);
  g_autoptr (GFile) file = fk_follow_path (spelt, sheet->path);
  g_autoptr (GBytes) bytes = fk_read_file (file, error);
  if (bytes == NULL)
    return FALSE;

  g_autofree char *digest = fk_bitmap_digest (bytes);
  if (g_str_equal (digest, sheet->digest))
    return TRUE;
  *image = fk_bitmap_decode (bytes, NULL, error);
  return (*image != NULL && check_picture (sheet, *image, error)) || fk_blame_file (error, file);
}

static guint
count_sprites (FkDocument *document, FkId sheet)
{
  const GPtrArray *sprites = fk_document_list (document, FK_KIND_SPRITE, 0);
  guint count = 0;
  for (guint i = 0; i < sprites->len; i++)
    count += ((const FkSprite *) sprites->pdata[i])->sheet == sheet;
  return count;
}

static void
reload_sheet (FkReload *reload)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FkBitmap) image = NULL;
  if (!read_if_changed (reload->old, &image, &error)) {
    fk_notices_add (reload->notices, _ ("Sheet \"%s\" keeps its old art. %s"), reload->old->name,
                    error->message);
    reload->summary->n_failed++;
    return;
  }
  if (image == NULL)
    return;

  FkId id = reload->old->record.id;
  guint n_sprites = count_sprites (reload->document, id);
  FkSheet *sheet = reload->sheet = fk_record_copy (reload->old);
  g_autoptr (FkPicture) picture = fk_reload_colours (reload, image);
  if (sheet->use == FK_SHEET_TILES)
    fk_reload_tiles (reload, picture);
  if (sheet->picture != NULL || n_sprites > 0) {
    g_clear_pointer (&sheet->picture, fk_picture_unref);
    sheet->picture = fk_picture_ref (picture);
  }
  fk_set_text (&sheet->digest, image->digest);
  fk_document_replace (reload->document, sheet);
  if (n_sprites > 0)
    fk_sprites_recut (reload->document, id, reload->old->picture, reload->notices);
  reload->summary->n_sprites += n_sprites;
  reload->summary->n_sheets++;
}

FkReloadSummary
fk_reload (FkDocument *document, FkId only, FkNotices *notices)
{
  const GPtrArray *sheets = fk_document_list (document, FK_KIND_SHEET, 0);
  FkReloadSummary summary = { 0 };
  fk_document_begin (document, _ ("Reload Art"));
  for (guint i = 0; i < sheets->len; i++) {
    g_autoptr (FkSheet) old = fk_record_ref (sheets->pdata[i]);
    FkReload reload = { document, &summary, notices, old };
    if (*old->path != '\0' && (only == 0 || only == old->record.id))
      reload_sheet (&reload);
  }
  fk_document_commit (document);
  return summary;
}

char *
fk_reload_describe (const FkReloadSummary *summary)
{
  if (summary->n_sheets == 0)
    return g_strdup (_ ("No sheet has changed."));
  return g_strdup_printf (
      ngettext ("%u sheet reloaded. Tiles: %u redrawn, %u moved, %u new. Sprites: %u cut again.",
                "%u sheets reloaded. Tiles: %u redrawn, %u moved, %u new. Sprites: %u cut again.",
                summary->n_sheets),
      summary->n_sheets, summary->n_redrawn, summary->n_moved, summary->n_added, summary->n_sprites);
}
