/* Each sheet of tiles as a tile set, and each sprite as a collection of images. */
#include "export/names.h"
#include "export/tmx/tmx.h"

enum { MS_PER_TICK = 20, USUAL_COLUMNS = 16, MOST_ROWS = 1024 };

/* Tiles that follow one another in the document. A tile's gid is its place there, plus 1. */
typedef struct {
  guint first, count;
} Run;

void
fk_tmx_number_art (FkTmx *tmx)
{
  guint gid = 1;
  const GPtrArray *tiles = fk_document_list (tmx->document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++)
    g_hash_table_insert (tmx->gids, tiles->pdata[i], GUINT_TO_POINTER (gid++));

  g_autoptr (FkNames) names = fk_names_new ();
  const GPtrArray *sprites = fk_document_list (tmx->document, FK_KIND_SPRITE, 0);
  for (guint i = 0; i < sprites->len; i++) {
    FkSprite *sprite = sprites->pdata[i];
    g_hash_table_insert (tmx->gids, sprite, GUINT_TO_POINTER (gid));
    g_hash_table_insert (tmx->sprite_names, sprite, fk_names_claim_file (names, sprite->name));
    gid += MAX (sprite->frames->len, 1);
  }
}

static const FkTile *
tile_at (const FkTmx *tmx, guint place)
{
  return fk_document_list (tmx->document, FK_KIND_TILE, 0)->pdata[place];
}

static guint
place_of (const FkTmx *tmx, FkId tile)
{
  return fk_tmx_number (tmx->gids, fk_document_find (tmx->document, FK_KIND_TILE, tile)) - 1;
}

static void
tie (guint *reach, guint a, guint b)
{
  reach[MIN (a, b)] = MAX (reach[MIN (a, b)], MAX (a, b));
}

/* For each tile, the last one that must share its tile set: animations and terrains cannot leave one. */
static guint *
find_ties (const FkTmx *tmx, guint n_tiles)
{
  guint *reach = g_new0 (guint, n_tiles);
  for (guint place = 0; place < n_tiles; place++) {
    const GArray *steps = tile_at (tmx, place)->animation;
    for (guint i = 0; i < steps->len; i++)
      tie (reach, place, place_of (tmx, g_array_index (steps, FkAnimationStep, i).tile));
  }
  const GPtrArray *terrains = fk_document_list (tmx->document, FK_KIND_TERRAIN, 0);
  for (guint i = 0; i < terrains->len; i++) {
    const GArray *tiles = ((const FkTerrain *) terrains->pdata[i])->tiles;
    for (guint k = 1; k < tiles->len; k++)
      tie (reach, place_of (tmx, g_array_index (tiles, FkTerrainTile, 0).tile),
           place_of (tmx, g_array_index (tiles, FkTerrainTile, k).tile));
  }
  return reach;
}

static GArray *
divide_tiles (const FkTmx *tmx)
{
  guint n_tiles = fk_document_list (tmx->document, FK_KIND_TILE, 0)->len;
  g_autofree guint *reach = find_ties (tmx, n_tiles);
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));
  for (guint first = 0, place = 0, tied = 0; place < n_tiles; place++) {
    tied = MAX (tied, reach[place]);
    if (place + 1 == n_tiles
        || (tied <= place && tile_at (tmx, place + 1)->sheet != tile_at (tmx, place)->sheet)) {
      g_array_append_vals (runs, &(Run){ first, place + 1 - first }, 1);
      first = place + 1;
    }
  }
  return runs;
}

static FkPicture *
draw_sheet (const FkTmx *tmx, Run run, int columns)
{
  int rows = ((int) run.count + columns - 1) / columns;
  FkPicture *sheet = fk_picture_new (columns * FK_TILE_SIZE, rows * FK_TILE_SIZE);
  for (int i = 0; i < (int) run.count; i++)
    for (int y = 0; y < FK_TILE_SIZE; y++)
      for (int x = 0; x < FK_TILE_SIZE; x++)
        FK_PIXEL_AT (sheet, i % columns * FK_TILE_SIZE + x, i / columns * FK_TILE_SIZE + y) =
            FK_PIXEL_AT (tile_at (tmx, run.first + (guint) i)->picture, x, y);
  return sheet;
}

static void
write_animation (FkTmx *tmx, Run run, const GArray *steps)
{
  fk_xml_open (tmx->xml, "animation");
  for (guint i = 0; i < steps->len; i++) {
    const FkAnimationStep *step = fk_list_item (steps, i);
    fk_xml_open (tmx->xml, "frame");
    fk_xml_int (tmx->xml, "tileid", place_of (tmx, step->tile) - run.first);
    fk_xml_int (tmx->xml, "duration", (gint64) step->ticks * MS_PER_TICK);
    fk_xml_close (tmx->xml);
  }
  fk_xml_close (tmx->xml);
}

/* The last tile is always described, to tell it from the blanks that fill its row. */
static void
write_tile (FkTmx *tmx, Run run, guint id)
{
  const FkTile *tile = tile_at (tmx, run.first + id);
  gboolean has_key = g_hash_table_contains (tmx->keyed_tiles, GUINT_TO_POINTER (tile->record.id));
  if (!has_key && tile->surface == 0 && *tile->name == '\0' && tile->animation->len == 0
      && id + 1 < run.count)
    return;

  g_autofree char *surface = g_strdup_printf ("$%04X", tile->surface);
  fk_xml_open (tmx->xml, "tile");
  fk_xml_int (tmx->xml, "id", id);
  fk_xml_property (tmx->xml, "surface", "string", surface);
  if (*tile->name != '\0')
    fk_xml_property (tmx->xml, "firkin.tile.name", "string", tile->name);
  if (has_key)
    fk_xml_int_property (tmx->xml, "firkin.tile.key", "string", tile->record.id);
  if (tile->animation->len > 0)
    write_animation (tmx, run, tile->animation);
  fk_xml_close (tmx->xml);
}

static void
write_terrain_tile (FkTmx *tmx, Run run, const FkTerrainTile *tile)
{
  g_autoptr (GString) points = g_string_new (NULL);
  for (guint i = 0; i < tile->points->len; i++)
    g_string_append_printf (points, "%s%d", i > 0 ? "," : "", g_array_index (tile->points, int, i));
  fk_xml_open (tmx->xml, "wangtile");
  fk_xml_int (tmx->xml, "tileid", place_of (tmx, tile->tile) - run.first);
  fk_xml_text (tmx->xml, "wangid", points->str);
  fk_xml_close (tmx->xml);
}

static void
write_terrain (FkTmx *tmx, Run run, const FkTerrain *terrain)
{
  static const char *const matches[] = { "corner", "edge", "mixed" };
  static const char *const colours[] = { "#ff0000", "#00ff00", "#0000ff", "#ff7700", "#00e9ff", "#ff00d8" };
  fk_xml_open (tmx->xml, "wangset");
  fk_xml_text (tmx->xml, "name", terrain->name);
  fk_xml_text (tmx->xml, "type", matches[terrain->match]);
  fk_xml_int (tmx->xml, "tile", -1);
  for (guint i = 0; terrain->terrains[i] != NULL; i++) {
    fk_xml_open (tmx->xml, "wangcolor");
    fk_xml_text (tmx->xml, "name", terrain->terrains[i]);
    fk_xml_text (tmx->xml, "color", colours[i % G_N_ELEMENTS (colours)]);
    fk_xml_int (tmx->xml, "tile", -1);
    fk_xml_int (tmx->xml, "probability", 1);
    fk_xml_close (tmx->xml);
  }
  for (guint i = 0; i < terrain->tiles->len; i++)
    write_terrain_tile (tmx, run, fk_list_item (terrain->tiles, i));
  fk_xml_close (tmx->xml);
}

static void
write_terrains (FkTmx *tmx, Run run)
{
  guint n_written = 0;
  const GPtrArray *terrains = fk_document_list (tmx->document, FK_KIND_TERRAIN, 0);
  for (guint i = 0; i < terrains->len; i++) {
    const FkTerrain *terrain = terrains->pdata[i];
    guint place =
        terrain->tiles->len > 0 ? place_of (tmx, g_array_index (terrain->tiles, FkTerrainTile, 0).tile) : 0;
    if (place < run.first || place >= run.first + run.count)
      continue;
    if (n_written++ == 0)
      fk_xml_open (tmx->xml, "wangsets");
    write_terrain (tmx, run, terrain);
  }
  if (n_written > 0)
    fk_xml_close (tmx->xml);
}

static void
open_tile_set (FkTmx *tmx, guint first_gid, const char *name, FkPoint size, guint count, int columns)
{
  fk_xml_open (tmx->xml, "tileset");
  fk_xml_int (tmx->xml, "firstgid", first_gid);
  fk_xml_text (tmx->xml, "name", name);
  fk_xml_int (tmx->xml, "tilewidth", size.x);
  fk_xml_int (tmx->xml, "tileheight", size.y);
  fk_xml_int (tmx->xml, "tilecount", count);
  fk_xml_int (tmx->xml, "columns", columns);
}

static void
write_sheet (FkTmx *tmx, Run run, FkNames *names)
{
  const FkSheet *sheet = fk_document_find (tmx->document, FK_KIND_SHEET, tile_at (tmx, run.first)->sheet);
  int columns = sheet != NULL && sheet->columns > 0 ? sheet->columns : USUAL_COLUMNS;
  columns = CLAMP (columns, (int) run.count / MOST_ROWS + 1, (int) run.count);
  const char *name = sheet != NULL ? sheet->name : "tiles";
  g_autofree char *file_name = fk_names_claim_file (names, name);
  g_autoptr (FkPicture) picture = draw_sheet (tmx, run, columns);

  open_tile_set (tmx, run.first + 1, name, (FkPoint){ FK_TILE_SIZE, FK_TILE_SIZE }, run.count, columns);
  fk_tmx_image (tmx, file_name, picture);
  for (guint id = 0; id < run.count; id++)
    write_tile (tmx, run, id);
  write_terrains (tmx, run);
  fk_xml_close (tmx->xml);
}

static void
write_sprite (FkTmx *tmx, const FkSprite *sprite)
{
  static const char *const of_the_cut[] = {
    "cut", "cut_areas", "cut_margin", "cut_spacing", "cut_transparent", "cut_x", "cut_y", NULL
  };
  const char *name = g_hash_table_lookup (tmx->sprite_names, sprite);
  open_tile_set (tmx, fk_tmx_number (tmx->gids, sprite), name, (FkPoint){ sprite->width, sprite->height },
                 sprite->frames->len, 0);
  fk_xml_fields (tmx->xml, "firkin.sprite", sprite, of_the_cut);
  for (guint i = 0; i < sprite->frames->len; i++) {
    g_autofree char *file_name = g_strdup_printf ("%s.%u", name, i);
    fk_xml_open (tmx->xml, "tile");
    fk_xml_int (tmx->xml, "id", i);
    fk_tmx_image (tmx, file_name, g_array_index (sprite->frames, FkFrame, i).picture);
    fk_xml_close (tmx->xml);
  }
  fk_xml_close (tmx->xml);
}

void
fk_tmx_tile_sets (FkTmx *tmx)
{
  g_autoptr (FkNames) names = fk_names_new ();
  g_autoptr (GArray) runs = divide_tiles (tmx);
  for (guint i = 0; i < runs->len; i++)
    write_sheet (tmx, g_array_index (runs, Run, i), names);

  const GPtrArray *sprites = fk_document_list (tmx->document, FK_KIND_SPRITE, 0);
  for (guint i = 0; i < sprites->len; i++)
    write_sprite (tmx, sprites->pdata[i]);
}
