/* A Tiled map: its tile sets, then its layers from the bottom up, with groups flattened. */
#include <math.h>
#include <string.h>

#include "base/files.h"
#include "import/panel.h"
#include "import/readers.h"
#include "import/tiled/tiled.h"

/* Tiled draws an infinite map in whole chunks. */
enum { CHUNK_SIZE = 16, LONGEST_SIDE = FK_MAX_LEVEL_SIZE * FK_TILE_SIZE };
enum { MOST_CELLS = FK_MAX_FILE_SIZE / sizeof (FkCell) };

typedef struct {
  FkTiled *tiled;
  FkSceneLevel *level;
  const FkElement *element;
  gboolean infinite;
  FkArea cells; /* the map's own; for an infinite one, round what has been read so far */
} Map;

typedef struct {
  FkPoint at;
  FkGrid *grid;
} Chunk;

static void
clear_chunk (Chunk *chunk)
{
  fk_grid_unref (chunk->grid);
}

static gboolean
set_size (const Map *map, FkArea cells, GError **error)
{
  return fk_scene_size_level (map->level, (gint64) cells.width * map->tiled->cell_width,
                              (gint64) cells.height * map->tiled->cell_height, error)
         && ((gint64) cells.width * cells.height <= MOST_CELLS
             || fk_fail (error, FK_ERROR_LIMIT,
                         _ ("its layers are past the limit of %d MB each. Split it up."),
                         FK_MAX_FILE_SIZE >> 20));
}

static FkGrid *
read_grid (const Map *map, const FkElement *layer, const FkElement *source, GError **error)
{
  FkArea size = source == layer ? map->cells : (FkArea){ 0 };
  Map trial = *map;
  FkSceneLevel measure = { .name = map->level->name };
  trial.level = &measure;
  if (!fk_element_int (source, "width", 1, G_MAXINT, &size.width, error)
      || !fk_element_int (source, "height", 1, G_MAXINT, &size.height, error)
      || !set_size (&trial, size, error))
    return NULL;

  g_autoptr (FkGrid) grid = fk_grid_new (size.width, size.height);
  return fk_tiled_read_cells (map->tiled, layer, source, grid, error) ? g_steal_pointer (&grid) : NULL;
}

static FkArea
chunks_in_use (const Chunk *chunk)
{
  FkArea bounds = { 0 };
  for (int y = 0; y < chunk->grid->height; y++)
    for (int x = 0; x < chunk->grid->width; x++)
      if (FK_CELL_AT (chunk->grid, x, y) != 0)
        bounds = fk_area_unite (bounds, (FkArea){ (chunk->at.x + x) & -CHUNK_SIZE,
                                                  (chunk->at.y + y) & -CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE });
  return bounds;
}

static gboolean
read_chunks (Map *map, const FkElement *element, FkSceneLayer *layer, FkPoint *origin, GError **error)
{
  g_autoptr (GArray) chunks = g_array_new (FALSE, FALSE, sizeof (Chunk));
  g_array_set_clear_func (chunks, (GDestroyNotify) clear_chunk);
  FkArea bounds = { 0 };
  gint64 n_cells = 0;
  FK_EACH_CHILD (source, element, "chunk") {
    Chunk chunk = { 0 };
    if (!fk_element_int (source, "x", -FK_MAX_COORDINATE, FK_MAX_COORDINATE, &chunk.at.x, error)
        || !fk_element_int (source, "y", -FK_MAX_COORDINATE, FK_MAX_COORDINATE, &chunk.at.y, error)
        || (chunk.grid = read_grid (map, element, source, error)) == NULL)
      return FALSE;
    g_array_append_val (chunks, chunk);
    bounds = fk_area_unite (bounds, chunks_in_use (&chunk));
    n_cells += (gint64) chunk.grid->width * chunk.grid->height;
    if (n_cells > MOST_CELLS)
      return fk_fail (error, FK_ERROR_LIMIT, _ ("its layers are past the limit of %d MB each. Split it up."),
                      FK_MAX_FILE_SIZE >> 20);
    if (!set_size (map, fk_area_unite (map->infinite ? map->cells : bounds, bounds), error))
      return FALSE;
  }

  if (map->infinite)
    map->cells = fk_area_unite (map->cells, bounds);
  *origin = (FkPoint){ bounds.x, bounds.y };
  layer->grid = fk_grid_new (bounds.width, bounds.height);
  for (guint i = 0; i < chunks->len; i++) {
    const Chunk *chunk = &g_array_index (chunks, Chunk, i);
    fk_grid_put (layer->grid, chunk->at.x - bounds.x, chunk->at.y - bounds.y, chunk->grid);
  }
  return TRUE;
}

/* In cells. Early versions of Tiled could move a layer this way, and later ones still draw it there. */
static gboolean
read_position (const FkElement *element, FkPoint *position, GError **error)
{
  return fk_element_int (element, "x", -FK_MAX_COORDINATE, FK_MAX_COORDINATE, &position->x, error)
         && fk_element_int (element, "y", -FK_MAX_COORDINATE, FK_MAX_COORDINATE, &position->y, error);
}

static gboolean
read_tile_layer (Map *map, const FkElement *element, const FkLayerContext *context, FkSceneLayer **result,
                 GError **error)
{
  const char *order = fk_element_get (map->element, "renderorder", "");
  FkSceneLayer *layer = *result = fk_scene_add_layer (map->tiled->scene, map->level, context->name, error);
  if (layer == NULL)
    return FALSE;

  FkPoint origin = { 0 };
  if (map->infinite || fk_element_find (element->first, "chunk") != NULL) {
    if (!read_chunks (map, element, layer, &origin, error))
      return FALSE;
  } else if (!read_position (element, &origin, error)
             || (layer->grid = read_grid (map, element, element, error)) == NULL) {
    return FALSE;
  }

  layer->hidden = context->hidden;
  layer->locked = context->locked;
  layer->foreground = context->foreground;
  layer->cell_width = map->tiled->cell_width;
  layer->cell_height = map->tiled->cell_height;
  layer->leftwards = g_str_has_prefix (order, "left");
  layer->upwards = g_str_has_suffix (order, "up");
  layer->offset = (FkPoint){ fk_to_coordinate (context->x + 0.5), fk_to_coordinate (context->y + 0.5) };
  layer->origin = (FkPoint){ fk_to_coordinate ((double) origin.x * layer->cell_width),
                             fk_to_coordinate ((double) origin.y * layer->cell_height) };
  return TRUE;
}

static gboolean
read_foreground (const FkElement *element, const char *text, int *foreground, GError **error)
{
  double priority = 0;
  gboolean on = FALSE;
  if (fk_parse_number (text, &priority) && priority >= 0 && priority < FK_PRIORITIES
      && priority == floor (priority))
    *foreground = (int) priority;
  else if (fk_parse_boolean (text, &on))
    *foreground = on ? FK_PRIORITIES - 1 : FK_NOT_FOREGROUND;
  else
    return fk_element_fail (element, error, FK_ERROR_INVALID,
                            _ ("its foreground \"%s\" is not a priority. Write a number from 0 to 15."),
                            text);
  return TRUE;
}

static void
note_effects (FkImportScene *scene, const FkElement *element, const char *name)
{
  FkColour tint = 0;
  const char *tint_text = fk_element_get (element, "tintcolor", "");
  if (fk_parse_colour (tint_text, &tint) && (tint != 0xffffff || strlen (tint_text) > strlen ("#rrggbb")))
    fk_notices_add (scene->notices, _ ("The tint of layer \"%s\" is left out."), name);
  if (!g_str_equal (fk_element_get (element, "mode", "normal"), "normal"))
    fk_notices_add (scene->notices, _ ("The blend mode of layer \"%s\" is left out."), name);
}

static gboolean
enter_layer (FkImportScene *scene, const FkElement *element, const GArray *properties,
             FkLayerContext *context, GError **error)
{
  const char *foreground = fk_properties_find (properties, "foreground");
  FkVector offset = { 0 };
  FkVector pace = { 1, 1 };
  double opacity = 1;
  context->name = fk_scene_text (scene, fk_element_get (element, "name", ""));
  if (!fk_element_number (element, "offsetx", &offset.x, error)
      || !fk_element_number (element, "offsety", &offset.y, error)
      || !fk_element_number (element, "opacity", &opacity, error)
      || !fk_element_number (element, "parallaxx", &pace.x, error)
      || !fk_element_number (element, "parallaxy", &pace.y, error)
      || (foreground != NULL && !read_foreground (element, foreground, &context->foreground, error)))
    return FALSE;

  note_effects (scene, element, context->name);
  context->pace_x *= pace.x;
  context->pace_y *= pace.y;
  context->x += offset.x;
  context->y += offset.y;
  context->opacity *= opacity;
  context->hidden |= !fk_element_flag (element, "visible", TRUE);
  context->locked |= fk_element_flag (element, "locked", FALSE);
  return context->depth++ <= FK_MAX_NESTING
         || fk_fail (error, FK_ERROR_LIMIT, _ ("its nesting is past the limit of %d."), FK_MAX_NESTING);
}

static gboolean read_layers (Map *map, const FkElement *parent, const FkLayerContext *context,
                             GError **error);

static gboolean
read_object_layer (Map *map, FkElement *element, const FkLayerContext *context, GError **error)
{
  if (context->opacity < 1)
    fk_notices_add (map->tiled->scene->notices, _ ("The opacity of layer \"%s\" is left out."),
                    context->name);
  if (context->pace_x != 1 || context->pace_y != 1)
    fk_notices_add (map->tiled->scene->notices,
                    _ ("The parallax of layer \"%s\" is left out, as objects scroll with the map."),
                    context->name);
  return fk_tiled_read_objects (map->tiled, map->level, element, context, error);
}

static gboolean
read_layer (Map *map, FkElement *element, FkLayerContext context, GError **error)
{
  static const char *const known[] = { "foreground", NULL };
  FkImportScene *scene = map->tiled->scene;
  g_autoptr (GArray) properties = fk_tiled_read_properties (map->tiled, element);
  if (!enter_layer (scene, element, properties, &context, error) || !fk_scene_advance (scene, 0.2, error))
    return FALSE;
  fk_properties_note_unused (scene, properties, FK_OF_LAYER, context.name, known);

  if (g_str_equal (element->name, "group"))
    return read_layers (map, element, &context, error);
  if (g_str_equal (element->name, "objectgroup")) {
    /* Firkin's own export hides these layers only from Tiled. */
    context.hidden &= fk_properties_find (properties, "firkin.objects") == NULL;
    return read_object_layer (map, element, &context, error);
  }

  FkSceneLayer *layer = NULL;
  context.hidden |= !fk_scene_round_opacity (scene, context.name, context.opacity);
  if (!read_tile_layer (map, element, &context, &layer, error))
    return FALSE;
  fk_scene_set_pace (scene, map->level, layer, context.pace_x, context.pace_y);
  fk_scene_note_lost_cover (scene, map->level, layer);
  layer->properties = g_steal_pointer (&properties);
  return TRUE;
}

/* Firkin's own export has one, only to show the backdrop to tools that ignore the background colour. */
static void
note_image_layer (FkTiled *tiled, const FkElement *element)
{
  g_autoptr (GArray) properties = fk_tiled_read_properties (tiled, element);
  if (fk_properties_find (properties, "firkin.backdrop") == NULL)
    fk_notices_add (tiled->scene->notices, _ ("The image layer \"%s\" is left out."),
                    fk_element_get (element, "name", ""));
}

static gboolean
read_layers (Map *map, const FkElement *parent, const FkLayerContext *context, GError **error)
{
  static const char *const kinds[] = { "layer", "objectgroup", "group", NULL };
  for (FkElement *element = parent->first; element != NULL; element = element->next)
    if (g_str_equal (element->name, "imagelayer"))
      note_image_layer (map->tiled, element);
    else if (g_str_equal (element->name, "unknownlayer"))
      fk_notices_add (map->tiled->scene->notices,
                      _ ("Layer \"%s\" is left out, as Firkin does not know the type \"%s\"."),
                      fk_element_get (element, "name", ""), fk_element_get (element, "type", ""));
    else if (g_strv_contains (kinds, element->name) && !read_layer (map, element, *context, error))
      return FALSE;
  return TRUE;
}

static gboolean
check_orientation (const FkElement *map, GError **error)
{
  const char *orientation = fk_element_get (map, "orientation", "orthogonal");
  return fk_parse_name (orientation, (const char *const[]){ "orthogonal", NULL }) == 0
         || fk_fail (error, FK_ERROR_UNSUPPORTED, _ ("the map is %s, and Firkin reads only orthogonal maps."),
                     g_str_equal (orientation, "staggered") ? "isometric (staggered)" : orientation);
}

static gboolean
read_panel (const FkTiled *tiled, FkSceneLevel *level, GError **error)
{
  FkImportScene *scene = tiled->scene;
  const char *path = fk_properties_find (scene->properties, "firkin.panel");
  if (path == NULL || *path == '\0')
    return TRUE;
  g_autoptr (GFile) file = fk_follow_path (tiled->file, path);
  return fk_import_panel_read (file, scene->options->reduce, &level->panel, &level->panel_colours,
                               scene->notices, error);
}

/* Tiled states the origin only if it has been moved. Firkin's own export gives one for the view of the target
 * that it was made for, and its layers are already in place. */
static gboolean
read_parallax_origin (const Map *map, GError **error)
{
  FkVector origin = { 0 };
  if (!fk_element_number (map->element, "parallaxoriginx", &origin.x, error)
      || !fk_element_number (map->element, "parallaxoriginy", &origin.y, error))
    return FALSE;

  for (guint i = 0; i < map->level->layers->len; i++) {
    FkSceneLayer *layer = map->level->layers->pdata[i];
    layer->anchored = (origin.x != 0 || origin.y != 0) && !fk_scene_is_export (map->tiled->scene);
    layer->anchor = (FkPoint){ fk_to_coordinate (origin.x + 0.5), fk_to_coordinate (origin.y + 0.5) };
  }
  return TRUE;
}

static gboolean
read_map (FkTiled *tiled, const FkElement *element, GError **error)
{
  FkImportScene *scene = tiled->scene;
  Map map = { tiled, fk_scene_add_level (scene, scene->name), element,
              fk_element_flag (element, "infinite", FALSE) };
  FkLayerContext context = { .opacity = 1, .pace_x = 1, .pace_y = 1, .foreground = FK_NOT_FOREGROUND };
  FkColour backdrop = 0;
  if (!check_orientation (element, error)
      || !fk_element_int (element, "tilewidth", 1, LONGEST_SIDE, &tiled->cell_width, error)
      || !fk_element_int (element, "tileheight", 1, LONGEST_SIDE, &tiled->cell_height, error))
    return FALSE;
  if (!map.infinite
      && (!fk_element_int (element, "width", 1, G_MAXINT, &map.cells.width, error)
          || !fk_element_int (element, "height", 1, G_MAXINT, &map.cells.height, error)
          || !set_size (&map, map.cells, error)))
    return FALSE;

  if (fk_parse_colour (fk_element_get (element, "backgroundcolor", ""), &backdrop))
    map.level->backdrop = (int) backdrop;
  scene->properties = fk_tiled_read_properties (tiled, element);
  fk_tiled_types_hide_exported (tiled->types, scene->properties);
  fk_properties_note_unused (scene, scene->properties, FK_OF_LEVEL, map.level->name, NULL);
  tiled->numberings = fk_tiled_read_numberings (tiled, tiled->file, element, error);
  if (tiled->numberings == NULL || !read_layers (&map, element, &context, error)
      || !read_parallax_origin (&map, error) || !read_panel (tiled, map.level, error))
    return FALSE;

  if (map.cells.width == 0)
    map.cells = (FkArea){ 0, 0, CHUNK_SIZE, CHUNK_SIZE };
  FkPoint origin = { fk_to_coordinate ((double) map.cells.x * tiled->cell_width),
                     fk_to_coordinate ((double) map.cells.y * tiled->cell_height) };
  return set_size (&map, map.cells, error) && fk_scene_frame_level (scene, map.level, origin, error);
}

static gboolean
read_root (FkImportScene *scene, GFile *file, const FkElement *root, GError **error)
{
  g_autoptr (GPtrArray) tilesets = g_ptr_array_new_with_free_func ((GDestroyNotify) fk_tileset_free);
  g_autoptr (GPtrArray) roots = g_ptr_array_new_with_free_func ((GDestroyNotify) fk_element_free);
  g_autoptr (GHashTable) external =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, NULL);
  g_autoptr (GHashTable) templates =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, fk_template_free);
  g_autoptr (FkTiledTypes) types = fk_tiled_types_new (scene, file);
  g_autoptr (GHashTable) defaults = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  FkTiled tiled = { .scene = scene,
                    .file = file,
                    .tilesets = tilesets,
                    .roots = roots,
                    .external_tilesets = external,
                    .templates = templates,
                    .types = types,
                    .defaults = defaults };

  gboolean done = FALSE;
  if (g_str_equal (root->name, "map"))
    done = read_map (&tiled, root, error);
  else if (g_str_equal (root->name, "tileset"))
    done = fk_tiled_read_tileset (&tiled, file, root, error) != NULL;
  else if (g_str_equal (root->name, "template"))
    fk_fail (error, FK_ERROR_UNSUPPORTED, _ ("this is a Tiled template. Import a map that uses it."));
  else
    fk_fail (error, FK_ERROR_UNSUPPORTED, _ ("this is not a Tiled map or tile set, nor an LDtk project."));

  if (done)
    fk_tiled_note_tile_properties (&tiled);
  g_clear_pointer (&tiled.numberings, g_array_unref);
  return done && fk_tiled_check_properties (&tiled, error);
}

gboolean
fk_read_tiled_xml (FkImportScene *scene, GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (FkElement) root = fk_element_from_xml (bytes, error);
  scene->format = "Tiled XML";
  return root != NULL && read_root (scene, file, root, error);
}

gboolean
fk_read_tiled_json (FkImportScene *scene, GFile *file, JsonObject *object, GError **error)
{
  g_autoptr (FkElement) root = fk_element_from_json (object);
  scene->format = "Tiled JSON";
  return read_root (scene, file, root, error);
}

FkElement *
fk_tiled_load (FkTiled *tiled, GFile *file, const char *kind, GError **error)
{
  g_autoptr (GBytes) bytes = fk_read_file (file, error);
  if (bytes == NULL)
    return NULL;

  gboolean is_json = fk_guess_syntax (bytes) == FK_SYNTAX_JSON;
  g_autoptr (JsonObject) json = is_json ? fk_json_parse (bytes, error) : NULL;
  FkElement *root = json != NULL ? fk_element_from_json (json)
                    : is_json    ? NULL
                                 : fk_element_from_xml (bytes, error);
  if (root != NULL)
    g_ptr_array_add (tiled->roots, root);
  if (root != NULL && g_str_equal (root->name, kind))
    return root;

  if (root != NULL)
    fk_fail (error, FK_ERROR_INVALID, _ ("it is referred to as a %s, and is not one. Correct the reference."),
             kind);
  fk_blame_file (error, file);
  return NULL;
}
