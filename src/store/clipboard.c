#include "store/clipboard.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "store/scanner.h"
#include "store/text.h"

/* A comment to the text form, so the bytes are also a project that `firkin load` reads. */
#define HEADING "# firkin piece"

/* The heading's numbers, in their order. */
enum {
  IDENTITY_HIGH,
  IDENTITY_LOW,
  LEVEL,
  CORNER_X,
  CORNER_Y,
  IS_FLIPPED,
  WAS_CUT,
  HAS_START,
  START_X,
  START_Y,
  OLD_START_X,
  OLD_START_Y,
  N_NUMBERS
};

static gboolean
check_size (gsize size, GError **error)
{
  return size <= FK_MAX_PIECE_BYTES
         || fk_fail (
             error, FK_ERROR_LIMIT,
             _ ("The clipboard takes a piece of up to %d MB. Copy less, or import the level instead."),
             FK_MAX_PIECE_BYTES >> 20);
}

GBytes *
fk_piece_to_bytes (const FkPiece *piece, GError **error)
{
  const FkPieceSource *source = &piece->source;
  const gint64 numbers[N_NUMBERS] = {
    [IDENTITY_HIGH] = (guint32) (source->document >> 32),
    [IDENTITY_LOW] = (guint32) source->document,
    [LEVEL] = source->level,
    [CORNER_X] = source->corner.x,
    [CORNER_Y] = source->corner.y,
    [IS_FLIPPED] = source->is_flipped,
    [WAS_CUT] = source->was_cut,
    [HAS_START] = source->has_start,
    [START_X] = source->start.x,
    [START_Y] = source->start.y,
    [OLD_START_X] = source->old_start.x,
    [OLD_START_Y] = source->old_start.y,
  };
  g_autoptr (GString) text = g_string_new (HEADING);
  for (int i = 0; i < N_NUMBERS; i++)
    g_string_append_printf (text, " %" G_GINT64_FORMAT, numbers[i]);
  g_autofree char *project = fk_text_print (piece->document, NULL);
  g_string_append_c (text, '\n');
  g_string_append (text, project);
  return check_size (text->len, error) ? g_string_free_to_bytes (g_steal_pointer (&text)) : NULL;
}

static gboolean
scan_heading (const char *text, FkPieceSource *source)
{
  if (!g_str_has_prefix (text, HEADING))
    return FALSE;

  FkScanner scanner = { text + strlen (HEADING), 1 };
  gint64 numbers[N_NUMBERS];
  for (int i = 0; i < N_NUMBERS; i++)
    if (!fk_scan_number (&scanner, &numbers[i])
        || (i >= CORNER_X && ABS (numbers[i]) > 2 * FK_MAX_COORDINATE))
      return FALSE;
  *source = (FkPieceSource){
    .document = (guint64) numbers[IDENTITY_HIGH] << 32 | (guint32) numbers[IDENTITY_LOW],
    .level = (FkId) numbers[LEVEL],
    .corner = { (int) numbers[CORNER_X], (int) numbers[CORNER_Y] },
    .is_flipped = numbers[IS_FLIPPED] != 0,
    .was_cut = numbers[WAS_CUT] != 0,
    .has_start = numbers[HAS_START] != 0,
    .start = { (int) numbers[START_X], (int) numbers[START_Y] },
    .old_start = { (int) numbers[OLD_START_X], (int) numbers[OLD_START_Y] },
  };
  return TRUE;
}

static gpointer
fail_as_foreign (GError **error)
{
  fk_fail (error, FK_ERROR_INVALID, _ ("The clipboard does not hold a piece of a level. Copy one first."));
  return NULL;
}

FkPiece *
fk_piece_from_bytes (GBytes *bytes, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  if (!check_size (size, error))
    return NULL;
  if (size == 0 || !g_utf8_validate_len (data, size, NULL))
    return fail_as_foreign (error);

  g_autofree char *text = g_strndup (data, size);
  FkPieceSource source;
  if (!scan_heading (text, &source))
    return fail_as_foreign (error);

  g_autoptr (FkDocument) document = fk_text_parse (text, NULL, error);
  if (document == NULL) {
    g_prefix_error (error, "%s", _ ("The piece on the clipboard cannot be read: "));
    return NULL;
  }
  if (fk_document_list (document, FK_KIND_PREFAB, 0)->len != 1
      || fk_document_list (document, FK_KIND_LEVEL, 0)->len > 0
      || fk_document_list (document, FK_KIND_SHEET, 0)->len > 0)
    return fail_as_foreign (error);
  return fk_piece_new (g_steal_pointer (&document), &source);
}
