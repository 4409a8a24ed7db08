/* The record that links a sheet to its file. */
#include "import/builder/build.h"

/* The file's, which the scene no longer has if the cells were joined. */
static void
describe_level_grid (FkSheet *sheet, const FkImportOptions *options)
{
  sheet->cell_width = options->cell_width > 0 ? options->cell_width : FK_TILE_SIZE;
  sheet->cell_height = options->cell_height > 0 ? options->cell_height : FK_TILE_SIZE;
  sheet->margin = options->margin;
  sheet->spacing = options->spacing;
}

static FkSheet *
describe (const FkBuild *build, const FkSceneSheet *source, FkSheetUse use)
{
  const FkPalette *palette = fk_document_find (build->document, FK_KIND_PALETTE, build->summary->palette);
  g_autofree char *path = source->file != NULL ? g_file_get_path (source->file) : NULL;
  int tiles_across = fk_cells_in (source->cell_width);

  FkSheet *sheet = fk_record_new (FK_KIND_SHEET);
  fk_set_text (&sheet->name, source->name);
  fk_set_text (&sheet->path, path != NULL ? path : "");
  fk_set_text (&sheet->digest, source->image->digest);
  sheet->use = (int) use;
  sheet->palette = palette->record.id;
  sheet->picture = fk_picture_ref (source->picture);
  sheet->columns = use == FK_SHEET_TILES ? MIN (source->columns * tiles_across, FK_MAX_TILES) : 0;
  sheet->cell_width = source->cell_width;
  sheet->cell_height = source->cell_height;
  sheet->margin = source->margin;
  sheet->spacing = source->spacing;
  if (build->scene->merge_tiles)
    describe_level_grid (sheet, build->scene->options);
  sheet->transparent = source->transparent;
  sheet->transparent_colour = source->transparent_colour;
  sheet->approximate = build->approximate;
  sheet->merged = build->scene->merge_tiles;
  g_array_append_vals (sheet->colours, palette->colours->data, palette->colours->len);
  return sheet;
}

static gboolean
is_same_cut (const FkSheet *a, const FkSheet *b)
{
  return g_str_equal (a->digest, b->digest) && g_str_equal (a->path, b->path) && a->use == b->use
         && a->palette == b->palette && a->cell_width == b->cell_width && a->cell_height == b->cell_height
         && a->margin == b->margin && a->spacing == b->spacing && a->transparent == b->transparent
         && a->transparent_colour == b->transparent_colour && a->merged == b->merged;
}

/* Firkin exports each sheet once for every palette, with the same indices. */
static gboolean
is_same_art (const FkSheet *a, const FkSheet *b)
{
  return g_str_equal (a->name, b->name) && a->use == b->use && a->columns == b->columns && a->picture != NULL
         && b->picture != NULL && fk_picture_equal (a->picture, b->picture);
}

/* Levels that were drawn with one sheet go on sharing it. */
FkId
fk_build_sheet (FkBuild *build, FkSceneSheet *sheet, FkSheetUse use)
{
  if (sheet->id != 0)
    return sheet->id;

  g_autoptr (FkSheet) record = describe (build, sheet, use);
  const GPtrArray *others = fk_document_list (build->document, FK_KIND_SHEET, 0);
  for (guint i = 0; sheet->id == 0 && i < build->n_old_sheets; i++)
    if (is_same_cut (others->pdata[i], record)
        || (build->brings_palette && is_same_art (others->pdata[i], record)))
      sheet->id = ((const FkRecord *) others->pdata[i])->id;
  if (sheet->id == 0)
    sheet->id = fk_document_add (build->document, g_steal_pointer (&record));
  if (build->summary->sheet == 0)
    build->summary->sheet = sheet->id;
  return sheet->id;
}
