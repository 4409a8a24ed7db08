#include "store/validate.h"

#include <glib/gi18n-lib.h>

#include "model/rules/counters.h"
#include "store/fields.h"

static gboolean
check_reference (FkDocument *document, const FkField *field, FkId id, GError **error)
{
  if (id == 0 || field->may_dangle || fk_document_find (document, field->refers_to, id) != NULL)
    return TRUE;
  return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" refers to %s %u, which does not exist."), field->name,
                  fk_schema_of (field->refers_to)->name, id);
}

static gboolean
check_numbers (const FkField *field, const GArray *numbers, GError **error)
{
  for (guint i = 0; i < numbers->len; i++)
    if (!fk_field_check_number (field, g_array_index (numbers, int, i), error))
      return FALSE;
  return TRUE;
}

static gboolean
check_cells (FkDocument *document, const FkGrid *grid, GError **error)
{
  /* Cells repeat so much that this saves nearly every look-up. */
  FkCell found[1024] = { 0 };
  for (int y = 0; grid != NULL && y < grid->height; y++)
    for (int x = 0; x < grid->width; x++) {
      FkCell cell = FK_CELL_AT (grid, x, y);
      if (cell == 0 || found[cell % G_N_ELEMENTS (found)] == cell)
        continue;
      if (fk_document_find (document, FK_KIND_TILE, fk_cell_tile (cell)) == NULL)
        return fk_fail (error, FK_ERROR_INVALID, _ ("cell %d,%d holds tile %u, which does not exist."), x, y,
                        fk_cell_tile (cell));
      found[cell % G_N_ELEMENTS (found)] = cell;
    }
  return TRUE;
}

static gboolean check_fields (FkDocument *document, const FkSchema *schema, gconstpointer instance,
                              GError **error);

static gboolean
check_field (FkDocument *document, const FkField *field, gconstpointer instance, GError **error)
{
  switch (field->type) {
  case FK_FIELD_INT:
  case FK_FIELD_WORD:
  case FK_FIELD_COLOUR:
  case FK_FIELD_ENUM:
    return fk_field_check_number (field, FK_FIELD_VALUE (int, instance, field), error);
  case FK_FIELD_REF:
    return check_reference (document, field, FK_FIELD_VALUE (FkId, instance, field), error);
  case FK_FIELD_INTS:
  case FK_FIELD_COLOURS:
    return check_numbers (field, FK_FIELD_VALUE (GArray *, instance, field), error);
  case FK_FIELD_PICTURE: {
    const FkPicture *picture = FK_FIELD_VALUE (FkPicture *, instance, field);
    return picture == NULL || fk_check_picture_size (picture->width, picture->height, error);
  }
  case FK_FIELD_GRID:
    return check_cells (document, FK_FIELD_VALUE (FkGrid *, instance, field), error);
  case FK_FIELD_LIST: {
    const GArray *list = FK_FIELD_VALUE (GArray *, instance, field);
    for (guint i = 0; i < list->len; i++)
      if (!check_fields (document, field->item, fk_list_item (list, i), error))
        return FALSE;
    return TRUE;
  }
  default:
    return TRUE;
  }
}

static gboolean
check_fields (FkDocument *document, const FkSchema *schema, gconstpointer instance, GError **error)
{
  for (gsize i = 0; i < schema->n_fields; i++)
    if (!check_field (document, &schema->fields[i], instance, error))
      return FALSE;
  return TRUE;
}

/* The rest is what the records' headers promise and a schema cannot say. */

static gboolean
at_most (const char *name, guint count, guint limit, GError **error)
{
  return count <= limit
         || fk_fail (error, FK_ERROR_LIMIT, _ ("the number of \"%s\" is %u, and Firkin's limit is %u."), name,
                     count, limit);
}

static gboolean
exactly (const char *name, guint count, guint wanted, GError **error)
{
  return count == wanted
         || fk_fail (error, FK_ERROR_INVALID, _ ("the number of \"%s\" is %u, and must be %u."), name, count,
                     wanted);
}

static gboolean
given (const char *name, gboolean is_given, GError **error)
{
  return is_given || fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" is missing."), name);
}

static gboolean
check_project (FkDocument *document, const FkProject *project, GError **error)
{
  return at_most ("materials", g_strv_length (project->materials), FK_N_MATERIALS, error)
         && at_most ("flags", g_strv_length (project->flags), FK_N_FLAGS, error)
         && fk_counters_check (project, error)
         && at_most ("tiles", fk_document_list (document, FK_KIND_TILE, 0)->len, FK_MAX_TILES, error);
}

static gboolean
check_palette (const FkPalette *palette, GError **error)
{
  for (guint i = 0; i < palette->cycles->len; i++) {
    const FkColourCycle *cycle = fk_list_item (palette->cycles, i);
    if (cycle->first > cycle->last)
      return fk_fail (error, FK_ERROR_INVALID, _ ("a cycle's first colour, %d, comes after its last, %d."),
                      cycle->first, cycle->last);
  }
  return at_most ("colours", palette->colours->len, FK_MAX_COLOURS, error);
}

static gboolean
check_terrain (const FkTerrain *terrain, GError **error)
{
  int n_terrains = (int) g_strv_length (terrain->terrains);
  for (guint i = 0; i < terrain->tiles->len; i++) {
    const FkTerrainTile *tile = fk_list_item (terrain->tiles, i);
    if (!given ("tile", tile->tile != 0, error)
        || !exactly ("points", tile->points->len, FK_TERRAIN_POINTS, error))
      return FALSE;
    for (guint point = 0; point < FK_TERRAIN_POINTS; point++)
      if (g_array_index (tile->points, int, point) > n_terrains)
        return fk_fail (error, FK_ERROR_INVALID,
                        _ ("tile %u shows terrain %d, which \"terrains\" does not name."), tile->tile,
                        g_array_index (tile->points, int, point));
  }
  return TRUE;
}

static gboolean
check_profile (FkDocument *document, const FkProfile *profile, GError **error)
{
  const GPtrArray *profiles = fk_document_list (document, FK_KIND_PROFILE, 0);
  for (guint i = 0; profiles->pdata[i] != profile; i++) {
    const FkProfile *earlier = profiles->pdata[i];
    if (earlier->number == profile->number)
      return fk_fail (error, FK_ERROR_INVALID, _ ("its \"number\", %d, is already that of profile %u."),
                      profile->number, earlier->record.id);
  }
  return exactly ("heights", profile->heights->len, FK_TILE_SIZE, error);
}

static gboolean
check_tile (const FkTile *tile, GError **error)
{
  if (tile->picture == NULL || tile->picture->width != FK_TILE_SIZE || tile->picture->height != FK_TILE_SIZE)
    return fk_fail (error, FK_ERROR_INVALID, _ ("it needs a picture of 16x16."));

  FkSurface surface = (FkSurface) tile->surface;
  if (!fk_surface_is_valid (surface))
    return fk_fail (error, FK_ERROR_INVALID, _ ("its surface, $%04X, is a line with a height above 16."),
                    surface);

  for (guint i = 0; i < tile->animation->len; i++)
    if (!given ("tile", g_array_index (tile->animation, FkAnimationStep, i).tile != 0, error))
      return FALSE;
  return TRUE;
}

static gboolean
check_cycle (const FkCycle *cycle, guint n_frames, GError **error)
{
  for (guint i = 0; i < cycle->frames->len; i++)
    if (g_array_index (cycle->frames, guint, i) >= n_frames)
      return fk_fail (error, FK_ERROR_INVALID, _ ("cycle \"%s\" shows frame %u, which does not exist."),
                      cycle->name, g_array_index (cycle->frames, guint, i));
  if (cycle->eight_ways && cycle->frames->len % FK_DIRECTIONS != 0)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("cycle \"%s\" goes eight ways, so it needs a multiple of 8 frames."), cycle->name);
  return TRUE;
}

static gboolean
check_sprite (const FkSprite *sprite, GError **error)
{
  for (guint i = 0; i < sprite->frames->len; i++) {
    const FkPicture *picture = g_array_index (sprite->frames, FkFrame, i).picture;
    if (picture == NULL || MAX (picture->width, picture->height) > FK_MAX_SPRITE_SIZE)
      return fk_fail (error, FK_ERROR_INVALID, _ ("frame %u needs a picture of at most %d pixels each way."),
                      i, FK_MAX_SPRITE_SIZE);
  }
  for (guint i = 0; i < sprite->cycles->len; i++)
    if (!check_cycle (fk_list_item (sprite->cycles, i), sprite->frames->len, error))
      return FALSE;
  return TRUE;
}

static gboolean
check_gradients (const GArray *gradients, GError **error)
{
  for (guint i = 0; i < gradients->len; i++) {
    const FkGradient *gradient = fk_list_item (gradients, i);
    if (gradient->lines->len != gradient->colours->len)
      return fk_fail (
          error, FK_ERROR_INVALID,
          _ ("the gradient of colour %d needs as many \"colours\" as \"lines\", and has %u and %u."),
          gradient->entry, gradient->colours->len, gradient->lines->len);
  }
  return TRUE;
}

static gboolean
check_panel (const FkLevel *level, GError **error)
{
  const FkPicture *panel = level->panel;
  if (panel != NULL && MIN (panel->width, panel->height) == 0)
    return fk_fail (error, FK_ERROR_INVALID, _ ("its panel has no pixels. Remove it."));
  if (panel != NULL && (panel->width > FK_MAX_PANEL_WIDTH || panel->height > FK_MAX_PANEL_HEIGHT))
    return fk_fail (error, FK_ERROR_LIMIT, _ ("its panel is %dx%d pixels, and Firkin's limit is %dx%d."),
                    panel->width, panel->height, FK_MAX_PANEL_WIDTH, FK_MAX_PANEL_HEIGHT);
  for (int i = 0; panel != NULL && i < panel->width * panel->height; i++)
    if (panel->pixels[i] != FK_CLEAR && panel->pixels[i] >= level->panel_colours->len)
      return fk_fail (error, FK_ERROR_INVALID, _ ("its panel uses colour %d, which \"panel_colours\" lacks."),
                      panel->pixels[i]);
  return at_most ("panel_colours", level->panel_colours->len, FK_MAX_PANEL_COLOURS, error);
}

/* Each item begins with the id of its art. */
static gboolean
check_game_art (const char *name, const GArray *list, GError **error)
{
  for (guint i = 0; i < list->len; i++)
    if (!given (name, *(const FkId *) fk_list_item (list, i) != 0, error))
      return FALSE;
  return TRUE;
}

static gboolean
check_members (FkDocument *document, FkId owner, GError **error)
{
  return at_most ("layers", fk_document_list (document, FK_KIND_LAYER, owner)->len, FK_MAX_LAYERS, error)
         && at_most ("placements", fk_document_list (document, FK_KIND_PLACEMENT, owner)->len, FK_MAX_OBJECTS,
                     error);
}

static gboolean
check_level (FkDocument *document, const FkLevel *level, GError **error)
{
  return given ("palette", level->palette != 0, error) && check_gradients (level->gradients, error)
         && check_panel (level, error) && check_game_art ("type", level->game_types, error)
         && check_game_art ("sprite", level->game_sprites, error)
         && check_game_art ("tile", level->game_tiles, error)
         && check_members (document, level->record.id, error);
}

static gboolean
check_prefab (FkDocument *document, const FkPrefab *prefab, GError **error)
{
  return given ("palette", prefab->palette != 0, error) && check_gradients (prefab->gradients, error)
         && check_members (document, prefab->record.id, error);
}

static gboolean
check_layer (FkDocument *document, const FkLayer *layer, GError **error)
{
  FkPoint size = fk_owner_size (fk_document_find_owner (document, layer->record.level));
  if (layer->grid != NULL && layer->grid->width == size.x && layer->grid->height == size.y)
    return TRUE;
  return fk_fail (error, FK_ERROR_INVALID, _ ("its grid must be %dx%d, as its level is."), size.x, size.y);
}

static gboolean
check_rules (const GArray *rules, GError **error)
{
  for (guint i = 0; rules != NULL && i < rules->len; i++) {
    const FkRule *rule = fk_list_item (rules, i);
    if (!at_most ("if", rule->conditions->len, FK_MAX_RULE_PARTS, error)
        || !at_most ("do", rule->actions->len, FK_MAX_RULE_PARTS, error))
      return FALSE;
  }
  return rules == NULL || at_most ("rules", rules->len, FK_MAX_RULES, error);
}

static gboolean
check_invariants (FkDocument *document, gconstpointer record, GError **error)
{
  switch (((const FkRecord *) record)->kind) {
  case FK_KIND_PROJECT:
    return check_project (document, record, error);
  case FK_KIND_PALETTE:
    return check_palette (record, error);
  case FK_KIND_TERRAIN:
    return check_terrain (record, error);
  case FK_KIND_PROFILE:
    return check_profile (document, record, error);
  case FK_KIND_TILE:
    return check_tile (record, error);
  case FK_KIND_SPRITE:
    return check_sprite (record, error);
  case FK_KIND_LEVEL:
    return check_level (document, record, error);
  case FK_KIND_PREFAB:
    return check_prefab (document, record, error);
  case FK_KIND_LAYER:
    return check_layer (document, record, error);
  case FK_KIND_PLACEMENT:
    return given ("type", ((const FkPlacement *) record)->type != 0, error);
  default:
    return TRUE;
  }
}

gboolean
fk_validate (FkDocument *document, const FkRecord **culprit, GError **error)
{
  if (culprit != NULL)
    *culprit = NULL;

  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    g_autoptr (GPtrArray) records = fk_document_list_all (document, kind);
    for (guint i = 0; i < records->len; i++) {
      const FkRecord *record = records->pdata[i];
      if (check_fields (document, fk_schema_of (kind), record, error)
          && check_rules (fk_record_rules (record), error) && check_invariants (document, record, error))
        continue;
      if (culprit != NULL)
        *culprit = record;
      return fk_blame_record (error, record);
    }
  }
  return fk_count_cells (&(gsize){ 0 }, fk_document_n_cells (document), error);
}
