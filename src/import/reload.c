#include "base/files.h"
#include "import/reload/steps.h"
#include "import/values.h"

enum { MOST_NAMED = 40 };

static gboolean
check_picture (const FkSheet *sheet, const FkBitmap *image, GError **error)
{
  FkPoint cells = fk_sheet_count_cells (sheet, image->width, image->height);
  FkPoint block = fk_sheet_block (sheet);
  gint64 n_tiles = (gint64) cells.x * block.x * cells.y * block.y;
  if (image->pixels == NULL)
    return fk_fail (error, FK_ERROR_INVALID, _ ("this is a palette, where a picture is needed."));
  if (sheet->use == FK_SHEET_TILES && n_tiles == 0)
    return fk_fail (error, FK_ERROR_INVALID, _ ("the picture is now too small to hold a tile."));
  return n_tiles <= FK_MAX_PICTURE_AREA / (8 * 8)
         || fk_fail (error, FK_ERROR_LIMIT, _ ("it has more tiles than the limit of %d. Use smaller sheets."),
                     FK_MAX_TILES);
}

/* Leaves `image` NULL if the file is as it was, and the project has its copy. */
static gboolean
read_if_changed (const FkSheet *sheet, FkBitmap **image, GError **error)
{
  g_autoptr (GFile) spelt = g_file_new_for_path (sheet->path);
  g_autoptr (GFile) file = fk_follow_path (spelt, sheet->path);
  g_autoptr (GBytes) bytes = fk_read_file (file, error);
  if (bytes == NULL)
    return FALSE;

  g_autofree char *digest = fk_bitmap_digest (bytes);
  if (g_str_equal (digest, sheet->digest) && sheet->picture != NULL)
    return TRUE;
  *image = fk_bitmap_decode (bytes, NULL, error);
  if (*image != NULL && fk_sheet_is_joined (sheet))
    fk_bitmap_join_cells (*image, (FkPoint){ sheet->cell_width, sheet->cell_height }, sheet->margin,
                          sheet->spacing);
  return (*image != NULL && check_picture (sheet, *image, error)) || fk_blame_file (error, file);
}

static void
clear_reload (FkReload *reload)
{
  g_clear_pointer (&reload->sheet, fk_record_unref);
  g_clear_pointer (&reload->before, fk_picture_unref);
  g_clear_pointer (&reload->after, fk_picture_unref);
  g_clear_pointer (&reload->landmarks, fk_landmarks_free);
  g_clear_pointer (&reload->cells_before, g_array_unref);
  g_clear_pointer (&reload->cells_after, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FkReload, clear_reload)

static void
follow_grid (FkReload *reload)
{
  FkSheet *sheet = reload->sheet;
  if (fk_sheet_follow_grid (sheet, reload->landmarks, fk_reload_is_resized (reload))
      && sheet->use == FK_SHEET_TILES)
    fk_notices_add (reload->notices,
                    _ ("The art of sheet \"%s\" has left its grid, so the cells now start at %d,%d with a "
                       "spacing of %d."),
                    sheet->name, sheet->margin + sheet->offset_x, sheet->margin + sheet->offset_y,
                    sheet->spacing);
  if (sheet->columns > 0) {
    FkPoint cells = fk_sheet_count_cells (sheet, reload->after->width, reload->after->height);
    sheet->columns = CLAMP (cells.x * fk_sheet_block (sheet).x, 1, FK_MAX_TILES);
  }
}

static gboolean
follow_picture (FkReload *reload, FkBitmap *image, GError **error)
{
  const FkSheet *old = reload->old;
  FkSheet *sheet = reload->sheet = fk_record_copy (old);
  reload->before = old->picture != NULL ? fk_picture_ref (old->picture)
                                        : fk_reload_rebuild_picture (reload->document, old);
  reload->after = fk_reload_colours (reload, image);
  if (g_str_equal (image->digest, old->digest)) {
    fk_picture_unref (reload->before);
    reload->before = fk_picture_ref (reload->after);
  } else {
    reload->is_before_a_guess = old->picture == NULL;
  }
  reload->landmarks = fk_landmarks_find (reload->before, reload->after);
  if (!sheet->merged)
    follow_grid (reload);
  if (sheet->use == FK_SHEET_TILES && !(sheet->merged ? fk_reload_level : fk_reload_tiles) (reload, error))
    return FALSE;
  fk_reload_sprites (reload);

  g_clear_pointer (&sheet->picture, fk_picture_unref);
  sheet->picture = fk_picture_ref (reload->after);
  fk_set_text (&sheet->digest, image->digest);
  fk_document_replace (reload->document, fk_record_ref (sheet));
  reload->summary->n_sheets++;
  return TRUE;
}

/* All or nothing: a failure leaves the document, the summary and the notices as they were. */
static gboolean
reload_sheet (FkDocument *document, const FkSheet *sheet, FkReloadSummary *summary, FkNotices *notices,
              GError **error)
{
  g_autoptr (FkBitmap) image = NULL;
  if (!read_if_changed (sheet, &image, error))
    return FALSE;
  if (image == NULL)
    return TRUE;

  FkReloadSummary counts = *summary;
  g_autoptr (FkNotices) said = fk_notices_new ();
  g_auto (FkReload) reload = { .document = document, .summary = &counts, .notices = said, .old = sheet };
  fk_document_begin (document, _ ("Reload Art"));
  if (!follow_picture (&reload, image, error)) {
    g_autoptr (GFile) file = g_file_new_for_path (sheet->path);
    fk_document_abandon (document);
    return fk_blame_file (error, file);
  }
  fk_document_commit (document);
  *summary = counts;
  for (guint i = 0; i < said->lines->len; i++)
    fk_notices_add (notices, "%s", (const char *) said->lines->pdata[i]);
  return TRUE;
}

FkReloadSummary
fk_reload (FkDocument *document, GHashTable *paths, FkNotices *notices)
{
  const GPtrArray *sheets = fk_document_list (document, FK_KIND_SHEET, 0);
  FkReloadSummary summary = { 0 };
  fk_document_begin (document, _ ("Reload Art"));
  for (guint i = 0; i < sheets->len; i++) {
    g_autoptr (FkSheet) old = fk_record_ref (sheets->pdata[i]);
    g_autoptr (GError) error = NULL;
    if (*old->path == '\0' || (paths != NULL && !g_hash_table_contains (paths, old->path))
        || reload_sheet (document, old, &summary, notices, &error))
      continue;
    fk_notices_add (notices, _ ("Sheet \"%s\" keeps its old art. %s"), old->name, error->message);
    summary.n_failed++;
  }
  fk_document_commit (document);
  return summary;
}

char *
fk_reload_list_names (const GPtrArray *names)
{
  g_autoptr (GString) list = g_string_new (NULL);
  for (guint i = 0; i < MIN (names->len, MOST_NAMED); i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", (const char *) names->pdata[i]);
  if (names->len <= MOST_NAMED)
    return g_strdup (list->str);
  guint more = names->len - MOST_NAMED;
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", more), list->str, more);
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
