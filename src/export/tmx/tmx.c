#include "export/tmx/tmx.h"

#include <glib/gi18n.h>
#include <string.h>
#include <zlib.h>

#include "export/names.h"
#include "model/effects.h"
#include "model/rules/rules.h"

void
fk_tmx_open_layer (FkTmx *tmx, const char *element, const char *name)
{
  fk_xml_open (tmx->xml, element);
  fk_xml_int (tmx->xml, "id", ++tmx->n_layers);
  fk_xml_text (tmx->xml, "name", name);
}

/* By its name, since types are numbered afresh. */
static void
write_type_reference (FkTmx *tmx, const char *prefix, const char *field, FkId id)
{
  const FkObjectType *type = fk_document_find (tmx->document, FK_KIND_OBJECT_TYPE, id);
  g_autofree char *name = g_strjoin (".", prefix, field, NULL);
  if (type != NULL)
    fk_xml_property (tmx->xml, name, "string", type->name);
}

static void
write_numbered (FkTmx *tmx, const char *prefix, FkKind kind)
{
  const GPtrArray *records = fk_document_list (tmx->document, kind, 0);
  for (guint i = 0; i < records->len; i++) {
    g_autofree char *numbered = g_strdup_printf ("%s.%u", prefix, i);
    fk_xml_fields (tmx->xml, numbered, records->pdata[i], NULL);

    const FkObjectType *type = kind == FK_KIND_OBJECT_TYPE ? records->pdata[i] : NULL;
    if (type != NULL && type->sprite != 0) {
      g_autofree char *name = g_strconcat (numbered, ".sprite", NULL);
      gconstpointer sprite = fk_document_find (tmx->document, FK_KIND_SPRITE, type->sprite);
      fk_xml_property (tmx->xml, name, "string", g_hash_table_lookup (tmx->sprite_names, sprite));
    }
    if (type != NULL) {
      write_type_reference (tmx, numbered, "shot", type->shot);
      write_type_reference (tmx, numbered, "explosion", type->explosion);
    }
  }
}

static void
write_reference (FkTmx *tmx, const char *list, guint index, const char *field, const char *value)
{
  g_autofree char *name = g_strdup_printf ("firkin.level.%s.%u.%s", list, index, field);
  fk_xml_property (tmx->xml, name, "string", value);
}

/* Tiled may give a tile another gid, so one that is referred to carries a key. */
static void
write_tile_reference (FkTmx *tmx, guint index, const char *field, FkId tile)
{
  if (tile == 0)
    return;
  g_autofree char *key = g_strdup_printf ("%u", tile);
  write_reference (tmx, "game_tiles", index, field, key);
  g_hash_table_add (tmx->keyed_tiles, GUINT_TO_POINTER (tile));
}

static void
write_game_art (FkTmx *tmx)
{
  const FkLevel *level = tmx->level;
  for (guint i = 0; i < level->game_types->len; i++) {
    const FkObjectType *type =
        fk_document_find (tmx->document, FK_KIND_OBJECT_TYPE, g_array_index (level->game_types, FkId, i));
    write_reference (tmx, "game_types", i, "type", type->name);
  }
  for (guint i = 0; i < level->game_sprites->len; i++) {
    gconstpointer sprite =
        fk_document_find (tmx->document, FK_KIND_SPRITE, g_array_index (level->game_sprites, FkId, i));
    write_reference (tmx, "game_sprites", i, "sprite", g_hash_table_lookup (tmx->sprite_names, sprite));
  }
  for (guint i = 0; i < level->game_tiles->len; i++) {
    const FkGameTile *listed = fk_list_item (level->game_tiles, i);
    write_tile_reference (tmx, i, "tile", listed->tile);
    write_tile_reference (tmx, i, "over", listed->over);
  }
}

static void
open_map (FkTmx *tmx, guint n_objects)
{
  static const char *const elsewhere[] = { "width", "height", "panel_colours", NULL };
  const FkLevel *level = tmx->level;
  g_autofree char *backdrop =
      g_strdup_printf ("#%06x", fk_palette_colour (tmx->palette, (guint) level->backdrop));
  fk_xml_open (tmx->xml, "map");
  fk_xml_text (tmx->xml, "version", "1.8");
  fk_xml_text (tmx->xml, "orientation", "orthogonal");
  fk_xml_text (tmx->xml, "renderorder", "right-down");
  fk_xml_int (tmx->xml, "width", level->width);
  fk_xml_int (tmx->xml, "height", level->height);
  fk_xml_int (tmx->xml, "tilewidth", FK_TILE_SIZE);
  fk_xml_int (tmx->xml, "tileheight", FK_TILE_SIZE);
  if (fk_count_parallax_layers (tmx->document, level) > 0) {
    /* Tiled measures parallax from the middle of its view, and Firkin from the top left. */
    FkView view = fk_target_view (tmx->delivery->scope.target, level);
    fk_xml_int (tmx->xml, "parallaxoriginx", view.width / 2);
    fk_xml_int (tmx->xml, "parallaxoriginy", view.height / 2);
  }
  fk_xml_text (tmx->xml, "backgroundcolor", backdrop);
  fk_xml_int (tmx->xml, "nextlayerid", FK_MAX_LAYERS + FK_PRIORITIES + 3);
  fk_xml_int (tmx->xml, "nextobjectid", n_objects + 1);

  fk_xml_fields (tmx->xml, "firkin.project", fk_document_project (tmx->document),
                 (const char *const[]){ "sources", NULL });
  fk_xml_fields (tmx->xml, "firkin.level", level, elsewhere);
  write_game_art (tmx);
  fk_xml_fields (tmx->xml, "firkin.palette", tmx->palette, NULL);
  write_numbered (tmx, "firkin.profile", FK_KIND_PROFILE);
  write_numbered (tmx, "firkin.type", FK_KIND_OBJECT_TYPE);
}

/* Tiled leaves a map's background colour out of the pictures that it makes. */
static void
write_backdrop (FkTmx *tmx)
{
  g_autoptr (FkPicture) picture = fk_picture_new (256, 256);
  for (int i = 0; i < picture->width * picture->height; i++)
    picture->pixels[i] = (FkPixel) tmx->level->backdrop;
  g_autofree char *name = g_strdup_printf ("backdrop.colour-%d", tmx->level->backdrop);

  fk_tmx_open_layer (tmx, "imagelayer", "Backdrop");
  fk_xml_int (tmx->xml, "locked", TRUE);
  fk_xml_int (tmx->xml, "repeatx", TRUE);
  fk_xml_int (tmx->xml, "repeaty", TRUE);
  fk_tmx_image (tmx, name, picture);
  fk_xml_property (tmx->xml, "firkin.backdrop", "bool", "true");
  fk_xml_close (tmx->xml);
}

static char *
encode_cells (const FkTmx *tmx, const FkGrid *grid)
{
  gsize count = (gsize) grid->width * (gsize) grid->height;
  g_autofree guint32 *gids = g_new (guint32, count);
  for (gsize i = 0; i < count; i++) {
    gconstpointer tile = fk_document_find (tmx->document, FK_KIND_TILE, fk_cell_tile (grid->cells[i]));
    gids[i] = GUINT32_TO_LE (fk_cell (fk_tmx_number (tmx->gids, tile), fk_cell_flips (grid->cells[i])));
  }

  uLongf size = compressBound (count * sizeof *gids);
  g_autofree guint8 *packed = g_malloc (size);
  if (compress (packed, &size, (const guint8 *) gids, count * sizeof *gids) != Z_OK)
    g_error ("zlib ran out of memory");
  return g_base64_encode (packed, size);
}

static void
write_factor (FkTmx *tmx, const char *name, int percent)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  fk_xml_text (tmx->xml, name, g_ascii_formatd (text, sizeof text, "%g", percent / 100.0));
}

static void
write_layer (FkTmx *tmx, const FkLayer *layer, gboolean is_behind)
{
  gboolean is_slower =
      is_behind && layer->role == FK_LAYER_PARALLAX && MIN (layer->ratio_x, layer->ratio_y) < 100;
  fk_tmx_open_layer (tmx, "layer", layer->name);
  fk_xml_int (tmx->xml, "width", layer->grid->width);
  fk_xml_int (tmx->xml, "height", layer->grid->height);
  if (!fk_layer_is_shown (layer))
    fk_xml_int (tmx->xml, "visible", FALSE);
  if (layer->locked)
    fk_xml_int (tmx->xml, "locked", TRUE);

  if (is_slower) {
    write_factor (tmx, "parallaxx", layer->ratio_x);
    write_factor (tmx, "parallaxy", layer->ratio_y);
    fk_xml_fields (tmx->xml, "firkin.layer", layer,
                   (const char *const[]){ "name", "hidden", "locked", "role", "ratio_x", "ratio_y", NULL });
  } else if (layer->role == FK_LAYER_FOREGROUND) {
    fk_xml_int_property (tmx->xml, "foreground", "int", layer->priority);
    fk_xml_fields (tmx->xml, "firkin.layer", layer,
                   (const char *const[]){ "name", "hidden", "locked", "role", "priority", NULL });
  } else {
    fk_xml_fields (tmx->xml, "firkin.layer", layer,
                   (const char *const[]){ "name", "hidden", "locked", NULL });
  }
  if (!fk_layer_is_shown (layer) && !layer->hidden)
    fk_xml_property (tmx->xml, "firkin.layer.hidden", "bool", "false");

  g_autofree char *cells = encode_cells (tmx, layer->grid);
  fk_xml_open (tmx->xml, "data");
  fk_xml_text (tmx->xml, "encoding", "base64");
  fk_xml_text (tmx->xml, "compression", "zlib");
  fk_xml_content (tmx->xml, cells);
  fk_xml_close (tmx->xml);
  fk_xml_close (tmx->xml);
}

/* Objects go just under the first layer that covers them. */
static void
write_layers (FkTmx *tmx)
{
  int n_priorities = 0;
  gboolean is_behind = TRUE;
  const GPtrArray *layers = fk_document_list (tmx->document, FK_KIND_LAYER, tmx->level->record.id);
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    if (fk_layer_is_shown (layer) && fk_layer_cover (layer) > n_priorities) {
      fk_tmx_objects (tmx, n_priorities, layer->priority);
      n_priorities = layer->priority;
    }
    is_behind &= !fk_layer_is_shown (layer) || layer->role == FK_LAYER_PARALLAX;
    write_layer (tmx, layer, is_behind);
  }
  fk_tmx_objects (tmx, n_priorities, FK_PRIORITIES);
  fk_tmx_markers (tmx);
}

static GBytes *
write_map (FkTmx tmx)
{
  g_autoptr (FkXml) xml = tmx.xml = fk_xml_new ();
  g_autoptr (GHashTable) gids = tmx.gids = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) sprite_names = tmx.sprite_names = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) keyed_tiles = tmx.keyed_tiles = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) object_ids = tmx.object_ids = g_hash_table_new (NULL, NULL);
  const GPtrArray *placements = fk_document_list (tmx.document, FK_KIND_PLACEMENT, tmx.level->record.id);
  for (guint i = 0; i < placements->len; i++)
    g_hash_table_insert (object_ids, placements->pdata[i], GUINT_TO_POINTER (i + 1));
  tmx.n_colours = fk_tmx_count_colours (tmx.document, tmx.palette);
  fk_tmx_number_art (&tmx);

  open_map (&tmx, placements->len);
  fk_tmx_panel (&tmx);
  fk_tmx_tile_sets (&tmx);
  write_backdrop (&tmx);
  write_layers (&tmx);
  fk_xml_close (xml);
  return fk_xml_to_bytes (xml);
}

/* Tiled keeps Firkin's properties when it saves a map, but adds its own version. */
static gboolean
is_own_map (GBytes *contents)
{
  return fk_bytes_match (contents, "\\A<\\?xml[^>]*>\\s*<map (?![^>]*tiledversion=)[^>]*>\\s*<properties>\\s*"
                                   "<property name=\"firkin\\.project\\.");
}

/* The first level goes to the file that was named, and each other one beside it. */
gboolean
fk_deliver_tmx (FkDelivery *delivery, GError **error)
{
  g_autoptr (GFile) folder = g_file_resolve_relative_path (delivery->place, "..");
  g_autofree char *base = g_file_get_basename (delivery->place);
  g_autofree char *stem = g_filename_display_name (base);
  if (strrchr (stem, '.') != NULL)
    *strrchr (stem, '.') = '\0';

  if (fk_project_has_rules (delivery->document))
    fk_notices_add (delivery->job->notices, _ ("Tiled has no place for rules, so they are left out."));

  g_autoptr (FkNames) names = fk_names_new ();
  g_autoptr (GHashTable) written = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < delivery->levels->len; i++) {
    const FkLevel *level = delivery->levels->pdata[i];
    const FkPalette *palette = fk_document_find (delivery->document, FK_KIND_PALETTE, level->palette);
    g_autofree char *art =
        g_strdup_printf ("%s-art-%u", stem, fk_document_index_of (delivery->document, palette) + 1);
    g_autofree char *level_stem = fk_names_claim_file (names, level->name);
    g_autofree char *map_stem = i == 0 ? g_strdup (stem) : g_strjoin ("-", stem, level_stem, NULL);

    FkTmx tmx = { delivery,         delivery->document, level,      palette,
                  .folder = folder, .stem = map_stem,   .art = art, .pictures_written = written };
    g_autoptr (GBytes) map = write_map (tmx);
    if (i == 0)
      fk_guard_add_main (delivery->guard, delivery->place, map, is_own_map);
    else
      fk_delivery_add_side (delivery, folder, map_stem, ".tmx", g_bytes_ref (map), is_own_map);
    if (!fk_delivery_advance (delivery, (i + 1.0) / delivery->levels->len, error))
      return FALSE;
  }
  return TRUE;
}
