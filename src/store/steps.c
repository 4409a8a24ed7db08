/* A line for each change:
 *   put LEVEL POSITION KEPT     followed by the record; KEPT has a bit for each raster that it keeps
 *   move KIND ID POSITION
 *   remove KIND ID
 *   paint LAYER X Y             followed by the cells
 *   splice LAYER ROWS FIRST LAST  followed by the new cells, if any; see grid-delta.h
 *   next KIND ID
 */
#include "store/steps.h"

#include <glib/gi18n-lib.h>

#include "store/fields.h"
#include "store/grid-delta.h"
#include "store/rasters.h"
#include "store/record-text.h"

static gpointer *
raster_of (const FkRecord *record, gsize index)
{
  const FkField *field = &fk_schema_of (record->kind)->fields[index];
  gboolean is_raster = field->type == FK_FIELD_PICTURE || field->type == FK_FIELD_GRID;
  return is_raster ? G_STRUCT_MEMBER_P (record, field->offset) : NULL;
}

/* Hiding or renaming a layer must not cost as much as its cells. */
static void
print_put (GString *out, const FkChange *change)
{
  const FkRecord *before = change->before.record;
  g_autoptr (FkRecord) after = fk_record_copy (change->after.record);
  guint kept = 0; /* a bit for each field that is a raster */
  for (guint i = 0, bit = 1; before != NULL && i < fk_schema_of (after->kind)->n_fields; i++) {
    gpointer *raster = raster_of (after, i);
    if (raster == NULL)
      continue;
    if (*raster != NULL && *raster == *raster_of (before, i)) {
      g_clear_pointer (raster, g_atomic_rc_box_release);
      kept |= bit;
    }
    bit <<= 1;
  }
  g_string_append_printf (out, "put %u %u %u\n", change->level, change->after.index, kept);
  fk_record_print (out, after);
}

/* Whether the change is of a layer's size alone. */
static gboolean
find_splice (const FkChange *change, FkGridDelta *delta)
{
  const FkLayer *before = (const FkLayer *) change->before.record;
  const FkLayer *after = (const FkLayer *) change->after.record;
  if (change->kind != FK_KIND_LAYER || before == NULL)
    return FALSE;
  FkLayer with_old_grid = *after;
  with_old_grid.grid = before->grid;
  return fk_record_equal (&with_old_grid, before) && fk_grid_delta_find (before->grid, after->grid, delta);
}

static void
print_splice (GString *out, FkId layer, const FkGridDelta *delta)
{
  g_string_append_printf (out, "splice %u %d %d %d ", layer, delta->in_rows, delta->first, delta->last);
  if (delta->middle != NULL)
    fk_grid_print (out, delta->middle);
  g_string_append_c (out, '\n');
}

static void
print_change (GString *out, const FkChange *change)
{
  const char *kind = fk_schema_of (change->kind)->name;
  FkGridDelta delta;
  if (change->type == FK_CHANGE_CELLS) {
    g_string_append_printf (out, "paint %u %d %d ", change->id, change->x, change->y);
    fk_grid_print (out, change->after.cells);
  } else if (change->after.record == NULL) {
    g_string_append_printf (out, "remove %s %u\n", kind, change->id);
  } else if (change->after.record == change->before.record) {
    g_string_append_printf (out, "move %s %u %u\n", kind, change->id, change->after.index);
  } else if (find_splice (change, &delta)) {
    print_splice (out, change->id, &delta);
    g_clear_pointer (&delta.middle, fk_grid_unref);
  } else {
    print_put (out, change);
  }
}

char *
fk_gesture_print (const FkGesture *gesture)
{
  GString *out = g_string_new (NULL);
  for (guint i = 0; i < gesture->changes->len; i++)
    print_change (out, &g_array_index (gesture->changes, FkChange, i));
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++)
    if (gesture->next_ids_after[kind] != gesture->next_ids_before[kind])
      fk_counter_print (out, kind, gesture->next_ids_after[kind]);
  return g_string_free (out, FALSE);
}

static gboolean
fail_to_fit (GError **error)
{
  return fk_fail (error, FK_ERROR_INVALID, _ ("a change does not fit the document."));
}

static gboolean
scan_count (FkScanner *scanner, guint *count)
{
  gint64 number = 0;
  if (!fk_scan_digits (scanner, &number) || number > FK_MAX_ID)
    return FALSE;
  *count = (guint) number;
  return TRUE;
}

static FkKind
scan_kind (FkScanner *scanner)
{
  char word[FK_WORD_SIZE];
  fk_scan_to_content (scanner);
  fk_scan_word (scanner, word);
  return fk_kind_named (word);
}

static const FkRecord *
scan_existing (FkScanner *scanner, FkDocument *document, FkKind kind)
{
  FkId id = 0;
  if (kind == FK_N_KINDS || kind == FK_KIND_PROJECT || !scan_count (scanner, &id))
    return NULL;
  return fk_document_find (document, kind, id);
}

static void
keep_rasters (FkRecord *record, const FkRecord *before, guint kept)
{
  for (gsize i = 0; i < fk_schema_of (record->kind)->n_fields; i++) {
    gpointer *raster = raster_of (record, i);
    if (raster == NULL)
      continue;
    if (*raster == NULL && *raster_of (before, i) != NULL && kept & 1)
      *raster = g_atomic_rc_box_acquire (*raster_of (before, i));
    kept >>= 1;
  }
}

static gboolean
replay_put (FkScanner *scanner, FkDocument *document, GError **error)
{
  guint level = 0;
  guint position = 0;
  guint kept = 0;
  if (!scan_count (scanner, &level) || !scan_count (scanner, &position) || !scan_count (scanner, &kept))
    return fail_to_fit (error);
  FkKind kind = scan_kind (scanner);
  if (kind == FK_N_KINDS || fk_schema_of (kind)->in_level != (level != 0))
    return fail_to_fit (error);

  g_autoptr (FkRecord) record = fk_record_scan (scanner, kind, (FkPoint){ 0 }, &(gsize){ 0 }, error);
  if (record == NULL)
    return FALSE;
  record->level = level;
  if (kind == FK_KIND_PROJECT)
    record->id = fk_document_project (document)->record.id;

  const FkRecord *before = fk_document_find (document, kind, record->id);
  if (before != NULL && before->level != level)
    return fail_to_fit (error);
  if (before != NULL)
    keep_rasters (record, before, kept);

  /* A new grid was printed as the gesture left it, which may be just like the old one. Replacing
   * would then do nothing, and the undo step would be lost. */
  if (before != NULL && kind == FK_KIND_LAYER && fk_record_equal (before, record)) {
    fk_document_remove (document, before);
    before = NULL;
  }
  if (before != NULL)
    fk_document_replace (document, g_steal_pointer (&record));
  else
    fk_document_insert (document, g_steal_pointer (&record), position);
  return TRUE;
}

static gboolean
replay_paint (FkScanner *scanner, FkDocument *document, GError **error)
{
  const FkLayer *layer = (const FkLayer *) scan_existing (scanner, document, FK_KIND_LAYER);
  guint x = 0;
  guint y = 0;
  if (layer == NULL || layer->grid == NULL || !scan_count (scanner, &x) || !scan_count (scanner, &y))
    return fail_to_fit (error);

  g_autoptr (FkGrid) cells = fk_grid_scan (scanner, (FkPoint){ 0 }, &(gsize){ 0 }, error);
  if (cells != NULL)
    fk_document_paint (document, layer->record.id, (int) x, (int) y, cells);
  return cells != NULL;
}

static gboolean
replay_splice (FkScanner *scanner, FkDocument *document, GError **error)
{
  const FkLayer *layer = (const FkLayer *) scan_existing (scanner, document, FK_KIND_LAYER);
  guint in_rows = 0;
  guint first = 0;
  guint last = 0;
  if (layer == NULL || layer->grid == NULL || !scan_count (scanner, &in_rows) || !scan_count (scanner, &first)
      || !scan_count (scanner, &last))
    return fail_to_fit (error);

  gboolean has_middle = !fk_scan_at_line_end (scanner);
  g_autoptr (FkGrid) middle =
      has_middle ? fk_grid_scan (scanner, (FkPoint){ 0 }, &(gsize){ 0 }, error) : NULL;
  if (has_middle && middle == NULL)
    return FALSE;
  FkGridDelta delta = { .in_rows = in_rows != 0, .first = (int) first, .last = (int) last, .middle = middle };
  FkGrid *grid = fk_grid_delta_apply (&delta, layer->grid);
  if (grid == NULL)
    return fail_to_fit (error);

  FkLayer *spliced = fk_record_copy (layer);
  fk_grid_unref (spliced->grid);
  spliced->grid = grid;
  fk_document_replace (document, spliced);
  return TRUE;
}

static gboolean
replay_change (FkScanner *scanner, FkDocument *document, GError **error)
{
  char verb[FK_WORD_SIZE];
  fk_scan_word (scanner, verb);
  if (g_str_equal (verb, "put"))
    return replay_put (scanner, document, error);
  if (g_str_equal (verb, "paint"))
    return replay_paint (scanner, document, error);
  if (g_str_equal (verb, "splice"))
    return replay_splice (scanner, document, error);
  if (g_str_equal (verb, "next"))
    return fk_counter_scan (scanner, document, error);

  const FkRecord *record = scan_existing (scanner, document, scan_kind (scanner));
  guint position = 0;
  if (record != NULL && g_str_equal (verb, "remove"))
    fk_document_remove (document, record);
  else if (record != NULL && g_str_equal (verb, "move") && scan_count (scanner, &position))
    fk_document_move (document, record, position);
  else
    return fail_to_fit (error);
  return TRUE;
}

gboolean
fk_gesture_replay (FkDocument *document, const char *label, const char *text, GError **error)
{
  FkScanner scanner = { text, 1 };
  fk_document_begin (document, label);
  while (fk_scan_to_content (&scanner))
    if (!replay_change (&scanner, document, error)) {
      fk_document_abandon (document);
      return FALSE;
    }
  fk_document_commit (document);
  return TRUE;
}
