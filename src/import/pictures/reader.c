/* A picture by itself: a sheet of tiles or sprites, a whole level, or only its colours. */
#include "import/readers.h"

static void
set_grid (FkSceneSheet *sheet, const FkImportOptions *options)
{
  sheet->cell_width = options->cell_width > 0 ? options->cell_width : FK_TILE_SIZE;
  sheet->cell_height = options->cell_height > 0 ? options->cell_height : FK_TILE_SIZE;
  sheet->margin = options->margin;
  sheet->spacing = options->spacing;
}

static gboolean
cut_sheet (FkImportScene *scene, FkSceneSheet *sheet, GError **error)
{
  set_grid (sheet, scene->options);
  if (!fk_scene_cut_sheet (scene, sheet, error))
    return FALSE;
  for (guint i = 0; i < scene->tiles->len; i++)
    ((FkSceneTile *) scene->tiles->pdata[i])->kept = TRUE;
  return scene->tiles->len > 0
         || fk_fail (
             error, FK_ERROR_INVALID,
             _ ("the picture is %dx%d pixels, which holds no whole cell of %dx%d. Check the margin, or "
                "import it as a level."),
             sheet->image->width, sheet->image->height, sheet->cell_width, sheet->cell_height);
}

/* A level keeps its last cell even if that is not whole; only a far margin is left out. */
static int
count_cells (const FkSceneSheet *sheet, int length, int cell)
{
  int pitch = cell + sheet->spacing;
  return MAX (1, (length - 2 * sheet->margin + pitch - 1) / pitch);
}

static gboolean
cut_level (FkImportScene *scene, FkSceneSheet *sheet, GError **error)
{
  set_grid (sheet, scene->options);
  if (sheet->cell_width % FK_TILE_SIZE != 0 || sheet->cell_height % FK_TILE_SIZE != 0) {
    fk_bitmap_join_cells (sheet->image, (FkPoint){ sheet->cell_width, sheet->cell_height }, sheet->margin,
                          sheet->spacing);
    set_grid (sheet, &(FkImportOptions) FK_IMPORT_OPTIONS_INIT);
  }
  int columns = count_cells (sheet, sheet->image->width, sheet->cell_width);
  int rows = count_cells (sheet, sheet->image->height, sheet->cell_height);
  FkSceneLevel *level = fk_scene_add_level (scene, scene->name);
  if (!fk_scene_size_level (level, (gint64) columns * sheet->cell_width, (gint64) rows * sheet->cell_height,
                            error))
    return FALSE;

  FkSceneLayer *layer = fk_scene_add_layer (scene, level, "Picture", error);
  layer->grid = fk_grid_new (columns, rows);
  layer->cell_width = sheet->cell_width;
  layer->cell_height = sheet->cell_height;
  scene->merge_tiles = TRUE;
  for (int i = 0; i < columns * rows; i++) {
    FkArea area = { sheet->margin + i % columns * (sheet->cell_width + sheet->spacing),
                    sheet->margin + i / columns * (sheet->cell_height + sheet->spacing), sheet->cell_width,
                    sheet->cell_height };
    const FkSceneTile *tile = fk_scene_add_tile (scene, sheet, area, error);
    if (tile == NULL)
      return FALSE;
    layer->grid->cells[i] = tile->number;
  }
  return TRUE;
}

/* Any 768 bytes are a sound ACT palette, six tiles of four planes among them. */
static gboolean
may_be_bitplanes (const FkBitmap *image, GFile *file, GBytes *bytes)
{
  g_autofree char *name = g_file_get_basename (file);
  return g_str_equal (image->format, "ACT") && g_bytes_get_size (bytes) == 3 * (gsize) FK_MAX_COLOURS
         && !g_regex_match_simple ("\\.(act|pal)$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

gboolean
fk_read_picture (FkImportScene *scene, GFile *file, GBytes *bytes, GError **error)
{
  const FkImportOptions *options = scene->options;
  g_autoptr (FkBitmap) image = fk_bitmap_decode (bytes, scene->notices, error);
  if (image == NULL)
    return FALSE;

  if (options->as != FK_IMPORT_PALETTE && may_be_bitplanes (image, file, bytes))
    return fk_fail (error, FK_ERROR_UNSUPPORTED,
                    _ ("its 768 bytes may be bare bitplanes, which Firkin does not read. If it is a palette, "
                       "import it as one, or end its name with .act."));

  scene->format = image->format;
  scene->source = image->pixels != NULL ? FK_SOURCE_PICTURE : FK_SOURCE_PALETTE;
  if (image->pixels == NULL && options->as != FK_IMPORT_AUTO && options->as != FK_IMPORT_PALETTE)
    return fk_fail (error, FK_ERROR_INVALID, _ ("it holds only a palette. Import it as one."));
  if (options->transparent >= 0 && !image->indexed)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("the picture has colours, not indices. Give the transparent one as #RRGGBB."));

  FkSceneSheet *sheet = fk_scene_add_sheet (scene, file, image, error);
  if (sheet == NULL || image->pixels == NULL || options->as == FK_IMPORT_PALETTE)
    return sheet != NULL;
  if (options->as == FK_IMPORT_SPRITES && options->cell_width == 0 && options->margin + options->spacing == 0)
    return TRUE;
  if (options->as == FK_IMPORT_SPRITES || options->as == FK_IMPORT_TILES)
    return cut_sheet (scene, sheet, error);
  return cut_level (scene, sheet, error);
}
