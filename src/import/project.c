#include "import/project.h"

#include <glib/gi18n-lib.h>

#include "model/art/edit.h"
#include "model/art/transfer.h"
#include "model/paint/layers.h"
#include "model/paint/levels.h"
#include "store/store.h"

enum { SCREEN_COLUMNS = 20, SCREEN_ROWS = 16 };

typedef struct {
  FkDocument *from, *to;
  FkTransfer *transfer;
  const FkImportOptions *options;
  FkImportSummary *summary;
  gboolean matches_colours; /* to the summary's palette; otherwise art brings its own */
} Import;

/* The first level's palette, or else the first, or 0. */
static FkId
main_palette (FkDocument *document)
{
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  if (levels->len > 0)
    return ((const FkLevel *) levels->pdata[0])->palette;
  const GPtrArray *palettes = fk_document_list (document, FK_KIND_PALETTE, 0);
  return palettes->len > 0 ? ((const FkRecord *) palettes->pdata[0])->id : 0;
}

static FkId
palette_of_art (FkDocument *document, const FkRecord *record)
{
  const FkField *field = fk_field_named (fk_schema_of (record->kind), "sheet");
  const FkSheet *sheet =
      field != NULL ? fk_document_find (document, FK_KIND_SHEET, FK_FIELD_VALUE (FkId, record, field)) : NULL;
  return sheet != NULL && sheet->palette != 0 ? sheet->palette : main_palette (document);
}

static void
bring_all (const Import *import, FkKind kind)
{
  const GPtrArray *records = fk_document_list (import->from, kind, 0);
  for (guint i = 0; i < records->len; i++) {
    const FkRecord *record = records->pdata[i];
    if (import->matches_colours)
      fk_transfer_match_colours (import->transfer, palette_of_art (import->from, record),
                                 import->summary->palette, import->options->reduce);
    fk_transfer_record (import->transfer, kind, record->id);
  }
}

static gboolean
has_named (FkDocument *document, FkKind kind, const char *name)
{
  const GPtrArray *records = fk_document_list (document, kind, 0);
  for (guint i = 0; i < records->len; i++)
    if (g_str_equal (fk_edit_name_of (records->pdata[i]), name))
      return TRUE;
  return FALSE;
}

/* The level that is asked for; or else all, and the prefabs whose names are new. */
static gboolean
is_wanted (const Import *import, const FkRecord *owner)
{
  const char *name = fk_edit_name_of (owner);
  if (import->options->level != NULL)
    return owner->kind == FK_KIND_LEVEL && g_str_equal (name, import->options->level);
  return owner->kind == FK_KIND_LEVEL
         || (((const FkPrefab *) owner)->slot == 0 && !has_named (import->to, FK_KIND_PREFAB, name));
}

/* All are numbered first, so that their rules and links still lead to each other. */
static void
bring_levels (const Import *import)
{
  g_autoptr (GPtrArray) owners = fk_document_list_owners (import->from);
  for (guint i = owners->len; i-- > 0;)
    if (!is_wanted (import, owners->pdata[i]))
      g_ptr_array_remove_index (owners, i);
  for (guint i = 0; i < owners->len; i++)
    fk_transfer_reserve_owner (import->transfer, owners->pdata[i]);
  for (FkKind kind = FK_KIND_PALETTE; import->options->level == NULL && kind < FK_KIND_LEVEL; kind++)
    if (kind != FK_KIND_PROFILE)
      bring_all (import, kind);
  for (guint i = 0; i < owners->len; i++)
    fk_transfer_add_owner (import->transfer, owners->pdata[i]);

  const FkLevel *first = owners->pdata[0];
  import->summary->level = fk_transfer_record (import->transfer, FK_KIND_LEVEL, first->record.id);
  import->summary->palette = fk_transfer_record (import->transfer, FK_KIND_PALETTE, first->palette);
}

static void
bring_art (Import *import)
{
  FkImportSummary *summary = import->summary;
  summary->palette = import->options->palette != 0 ? import->options->palette : main_palette (import->to);
  import->matches_colours = summary->palette != 0 && summary->as != FK_IMPORT_PALETTE;
  if (!import->matches_colours) {
    bring_all (import, FK_KIND_PALETTE);
    summary->palette = fk_transfer_record (import->transfer, FK_KIND_PALETTE, main_palette (import->from));
  }
  if (summary->as == FK_IMPORT_TILES) {
    bring_all (import, FK_KIND_TILE);
    bring_all (import, FK_KIND_TERRAIN);
  } else if (summary->as == FK_IMPORT_SPRITES) {
    bring_all (import, FK_KIND_SPRITE);
    bring_all (import, FK_KIND_OBJECT_TYPE);
  }
}

static gboolean
check_contents (const Import *import, GError **error)
{
  const char *level = import->options->level;
  if (level != NULL && import->summary->as != FK_IMPORT_LEVEL)
    return fk_fail (error, FK_ERROR_INVALID, _ ("one level can be chosen only when levels are imported."));
  if (level != NULL && !has_named (import->from, FK_KIND_LEVEL, level))
    return fk_fail (error, FK_ERROR_NOT_FOUND, _ ("it has no level called \"%s\"."), level);
  if (import->summary->as == FK_IMPORT_LEVEL && fk_document_list (import->from, FK_KIND_LEVEL, 0)->len == 0)
    return fk_fail (error, FK_ERROR_INVALID, _ ("it holds no level. Import it as tiles or sprites."));
  return main_palette (import->from) != 0
         || fk_fail (error, FK_ERROR_INVALID, _ ("it has no palette, so there is nothing to import."));
}

static gboolean
summarise (const Import *import, const FkTransferCounts *counts, FkNotices *notices, GError **error)
{
  FkImportSummary *summary = import->summary;
  summary->n_levels = counts->n_records[FK_KIND_LEVEL];
  summary->n_tiles = counts->n_records[FK_KIND_TILE];
  summary->n_sprites = counts->n_records[FK_KIND_SPRITE];
  summary->n_objects = counts->n_records[FK_KIND_PLACEMENT];
  const FkPalette *palette = fk_document_find (import->to, FK_KIND_PALETTE, summary->palette);
  summary->n_colours = palette->colours->len;

  if (counts->n_approximated > 0 && !import->options->reduce)
    return fk_fail (error, FK_ERROR_COLOURS,
                    ngettext ("palette \"%s\" has no room for %u of its colours.",
                              "palette \"%s\" has no room for %u of its colours.", counts->n_approximated),
                    palette->name, counts->n_approximated);
  if (counts->n_approximated > 0)
    fk_notices_add (notices,
                    ngettext ("%u colour took the nearest entry of palette \"%s\".",
                              "%u colours took the nearest entries of palette \"%s\".",
                              counts->n_approximated),
                    counts->n_approximated, palette->name);
  if (counts->n_colours > 0)
    fk_notices_add (notices,
                    ngettext ("%u colour was added to palette \"%s\".",
                              "%u colours were added to palette \"%s\".", counts->n_colours),
                    counts->n_colours, palette->name);
  return TRUE;
}

/* A new project takes the other's name, and needs a level. */
static gboolean
complete_new_project (const Import *import, GError **error)
{
  FkProject *project = fk_record_copy (fk_document_project (import->to));
  fk_set_text (&project->name, fk_document_project (import->from)->name);
  fk_document_replace (import->to, project);
  if (import->summary->level == 0)
    import->summary->level = fk_level_add (import->to, NULL, SCREEN_COLUMNS, SCREEN_ROWS, error);
  return import->summary->level != 0;
}

static gboolean
bring (Import *import, FkNotices *notices, GError **error)
{
  if (!check_contents (import, error))
    return FALSE;

  gboolean is_new = fk_document_list (import->to, FK_KIND_LEVEL, 0)->len == 0;
  if (import->summary->as == FK_IMPORT_LEVEL)
    bring_levels (import);
  else
    bring_art (import);
  FkTransferCounts counts;
  return fk_transfer_finish (import->transfer, &counts, error) && fk_layers_check_room (import->to, 0, error)
         && summarise (import, &counts, notices, error) && (!is_new || complete_new_project (import, error));
}

gboolean
fk_import_project (FkDocument *document, GFile *file, GBytes *bytes, const FkImportOptions *options,
                   FkImportSummary *summary, FkNotices *notices, GError **error)
{
  *summary = (FkImportSummary){ .source = FK_SOURCE_PROJECT,
                                .format = "Firkin",
                                .as = options->as != FK_IMPORT_AUTO ? options->as : FK_IMPORT_LEVEL };
  g_autoptr (FkDocument) other = fk_store_load_contents (file, bytes, NULL, error);
  if (other == NULL)
    return FALSE;

  g_autoptr (FkTransfer) transfer = fk_transfer_new (other, document, FALSE);
  Import import = {
    .from = other, .to = document, .transfer = transfer, .options = options, .summary = summary
  };
  fk_document_begin (document, _ ("Import"));
  if (!bring (&import, notices, error)) {
    fk_document_abandon (document);
    return fk_blame_file (error, file);
  }
  fk_document_commit (document);
  return TRUE;
}
