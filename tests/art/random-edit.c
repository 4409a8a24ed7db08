#include "art/random-edit.h"

#include "model/art/edit.h"
#include "model/art/palettes.h"
#include "model/art/properties.h"
#include "model/art/renumber.h"
#include "model/art/sprites.h"
#include "model/art/surfaces.h"
#include "model/art/terrains.h"
#include "model/art/tiles.h"
#include "model/art/types.h"
#include "model/art/uses.h"

enum { FEWEST_TILES = 8 };

typedef struct {
  FkDocument *document;
  GRand *random;
} Lot;

static int
below (Lot lot, guint end)
{
  return g_rand_int_range (lot.random, 0, (gint32) MAX (end, 1));
}

static const char *
any_name (Lot lot)
{
  static const char *const names[] = { "door", "speed", "Drachenhöhle", "2nd \"boss\"", "a, b", "" };
  return names[below (lot, G_N_ELEMENTS (names))];
}

static gconstpointer
any (Lot lot, FkKind kind)
{
  g_autoptr (GPtrArray) all = fk_document_list_all (lot.document, kind);
  return all->len > 0 ? all->pdata[below (lot, all->len)] : NULL;
}

static FkId
any_id (Lot lot, FkKind kind)
{
  const FkRecord *record = any (lot, kind);
  return record != NULL ? record->id : 0;
}

static GArray *
a_few (Lot lot, FkKind kind)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (FkId));
  for (int n = 1 + below (lot, 3); n > 0; n--)
    g_array_append_vals (ids, &(FkId){ any_id (lot, kind) }, 1);
  return ids;
}

static FkPoint
any_pixel (Lot lot)
{
  int x = below (lot, 20) - 2;
  return (FkPoint){ x, below (lot, 20) - 2 };
}

static void
edit_tile_set (Lot lot)
{
  g_autoptr (GArray) tiles = a_few (lot, FK_KIND_TILE);
  FkId other = below (lot, 4) > 0 ? any_id (lot, FK_KIND_TILE) : 0;
  gboolean plenty = fk_document_list (lot.document, FK_KIND_TILE, 0)->len > FEWEST_TILES;
  switch (below (lot, plenty ? 8 : 4)) {
  case 0:
    fk_tiles_add (lot.document, NULL);
    break;
  case 1:
  case 2:
    g_array_unref (fk_tiles_duplicate (lot.document, tiles, NULL));
    break;
  case 3:
    fk_tiles_move (lot.document, tiles, other);
    break;
  case 4:
    fk_tiles_replace (lot.document, tiles, other);
    break;
  case 5:
    fk_tiles_delete (lot.document, tiles, other);
    break;
  case 6:
    fk_tiles_merge_duplicates (lot.document);
    break;
  default:
    fk_tiles_remove_unused (lot.document);
  }
}

static void
edit_tile (Lot lot, gconstpointer record)
{
  FkId tile = ((const FkRecord *) record)->id;
  g_autoptr (GArray) others = a_few (lot, FK_KIND_TILE);
  FkPoint at = any_pixel (lot);
  FkPixel ink = below (lot, 4) > 0 ? (FkPixel) below (lot, 16) : FK_CLEAR;
  guint step = (guint) below (lot, 4);
  switch (below (lot, 9)) {
  case 0:
    fk_edit_rename (lot.document, FK_KIND_TILE, tile, any_name (lot));
    break;
  case 1:
    fk_tiles_draw_line (lot.document, tile, at, any_pixel (lot), ink);
    break;
  case 2:
    fk_tiles_fill (lot.document, tile, at, ink);
    break;
  case 3:
    fk_tiles_flip (lot.document, tile, (FkFlips) below (lot, 8));
    break;
  case 4:
    fk_tiles_roll (lot.document, tile, at.x, at.y);
    break;
  case 5:
    fk_tiles_add_steps (lot.document, tile, others, 1 << step);
    break;
  case 6:
    fk_tiles_time_steps (lot.document, tile, step, 2, 1 << below (lot, 4));
    break;
  case 7:
    fk_tiles_move_step (lot.document, tile, step, 0);
    break;
  default:
    fk_tiles_remove_steps (lot.document, tile, step, 2);
  }
}

static void
edit_surfaces (Lot lot)
{
  g_autoptr (GArray) tiles = a_few (lot, FK_KIND_TILE);
  FkSurface word = (FkSurface) below (lot, G_MAXUINT16 + 1);
  int heights[FK_TILE_SIZE];
  for (int x = 0; x < FK_TILE_SIZE; x++)
    heights[x] = below (lot, FK_TILE_SIZE + 1);
  switch (below (lot, 8)) {
  case 0:
    fk_surfaces_assign (lot.document, tiles, word, NULL);
    break;
  case 1:
    fk_surfaces_assign_shape (lot.document, tiles, word & FK_SURFACE_SOLID);
    break;
  case 2:
    fk_surfaces_assign_bits (lot.document, tiles, (FkSurface) below (lot, G_MAXUINT16 + 1), word);
    break;
  case 3:
    fk_surfaces_assign_line (lot.document, tiles, heights[0], heights[1]);
    break;
  case 4:
    fk_surfaces_assign_profile (lot.document, tiles, heights, NULL);
    break;
  case 5:
    fk_surfaces_guess (lot.document, tiles, (FkPixel) heights[0]);
    break;
  case 6:
    fk_surfaces_name_material (lot.document, word % FK_N_MATERIALS, any_name (lot));
    break;
  default:
    fk_surfaces_name_flag (lot.document, word % FK_N_FLAGS, any_name (lot));
  }
}

static void
edit_palette (Lot lot, gconstpointer record)
{
  const FkPalette *palette = record;
  FkId id = palette->record.id;
  guint first = (guint) below (lot, MIN (palette->colours->len, FK_MAX_COLOURS - 2));
  guint second = (guint) below (lot, MIN (palette->colours->len, FK_MAX_COLOURS - 2));
  FkColour colour = (FkColour) below (lot, 1 << 24);
  switch (below (lot, 9)) {
  case 0:
    fk_palettes_duplicate (lot.document, id);
    break;
  case 1:
    fk_palettes_delete (lot.document, id, NULL);
    break;
  case 2:
    fk_palettes_set_colour (lot.document, id, first, colour);
    break;
  case 3:
    fk_palettes_spread (lot.document, id, first, second);
    break;
  case 4:
    fk_palettes_add_colour (lot.document, id, colour, NULL);
    break;
  case 5:
    fk_palettes_remove_colour (lot.document, MAX (first, second), NULL);
    break;
  case 6:
    fk_palettes_move_colours (lot.document, first, 1 + colour % 2, second, NULL);
    break;
  default:
    if (palette->cycles->len > 0 && colour % 2 == 0)
      fk_palettes_remove_cycle (lot.document, id, 0);
    else
      fk_palettes_set_cycle (lot.document, id, palette->cycles->len,
                             (FkColourCycle){ (int) first, (int) first + 2, 3, second % 2 }, NULL);
  }
}

static void
add_sprite (Lot lot)
{
  FkSheet *sheet = fk_record_new (FK_KIND_SHEET);
  sheet->use = FK_SHEET_SPRITES;
  sheet->palette = any_id (lot, FK_KIND_PALETTE);
  sheet->picture = fk_picture_new (32, 16);
  for (int dot = 0; dot < 24; dot++) {
    int at = below (lot, 32 * 16);
    sheet->picture->pixels[at] = (FkPixel) below (lot, 16);
  }
  fk_document_begin (lot.document, "Import");
  fk_sprites_add (lot.document, fk_edit_add_named (lot.document, "", sheet, "sheet"), "sprite", NULL);
  fk_document_commit (lot.document);
}

static void
change_cut (Lot lot, FkSprite *sprite)
{
  sprite->cut = below (lot, FK_CUT_ISLANDS + 1);
  sprite->width = 4 + below (lot, 16);
  sprite->cut_spacing = below (lot, 3);
  sprite->cut_transparent = below (lot, 17) - 1;
  sprite->cut_x = below (lot, 5) - 2;
  g_array_set_size (sprite->cut_areas, (guint) below (lot, 3));
  for (guint i = 0; i < sprite->cut_areas->len; i++)
    g_array_index (sprite->cut_areas, FkArea, i) = (FkArea){ below (lot, 32), 0, 12, 12 };
  fk_sprites_set_cut (lot.document, sprite, NULL);
}

static void
edit_sprite (Lot lot, gconstpointer record)
{
  const FkSprite *sprite = record;
  FkId id = sprite->record.id;
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));
  for (int n = below (lot, 3) * 4; n > 0; n--)
    g_array_append_vals (frames, &(int){ below (lot, sprite->frames->len) }, 1);
  FkCycle cycle = { (char *) any_name (lot), frames, 3 };
  cycle.eight_ways = below (lot, 2);
  switch (below (lot, 7)) {
  case 0:
    fk_sprites_duplicate (lot.document, id);
    break;
  case 1:
    fk_sprites_delete (lot.document, id);
    break;
  case 2:
    change_cut (lot, fk_record_copy (sprite));
    break;
  case 3:
    fk_sprites_add_cycle (lot.document, id);
    break;
  case 4:
    fk_sprites_set_cut_mode (lot.document, id, (FkCutMode) below (lot, FK_CUT_ISLANDS + 1), NULL);
    break;
  default:
    if (sprite->cycles->len > 2)
      fk_sprites_remove_cycle (lot.document, id, 1);
    else
      fk_sprites_set_cycle (lot.document, id, (guint) below (lot, sprite->cycles->len + 1), &cycle, NULL);
  }
}

static void
change_parameter (Lot lot, const FkObjectType *type)
{
  guint index = (guint) below (lot, type->parameters->len);
  g_auto (GStrv) choices = fk_choices_parse (below (lot, 2) ? "red, green" : "blue, green, red");
  FkParameter parameter = g_array_index (type->parameters, FkParameter, index);
  parameter.choices = choices;
  parameter.kind = below (lot, FK_PARAMETER_LINK + 1);
  if (below (lot, 2))
    parameter.name = (char *) any_name (lot);
  if (below (lot, 4) == 0)
    fk_types_remove_parameter (lot.document, type->record.id, index);
  else
    fk_types_set_parameter (lot.document, type->record.id, index, &parameter, NULL);
}

static void
edit_type (Lot lot, gconstpointer record)
{
  const FkObjectType *type = record;
  int edit = below (lot, 12);
  if (edit == 0)
    fk_types_delete (lot.document, type->record.id);
  else if (edit == 1)
    fk_types_duplicate (lot.document, type->record.id);
  else if (edit == 2)
    fk_types_set_motion_value (lot.document, type->record.id, fk_motion_parameters (FK_MOTION_WALKER),
                               below (lot, 64));
  else if (edit < 6 || type->parameters->len == 0)
    fk_types_add_parameter (lot.document, type->record.id);
  else
    change_parameter (lot, type);
}

static void
change_placement (Lot lot, gconstpointer record)
{
  FkPlacement *placement = fk_record_copy (record);
  int field = below (lot, 4);
  if (field == 0)
    placement->type = any_id (lot, FK_KIND_OBJECT_TYPE);
  else if (field == 1)
    placement->sprite = any_id (lot, FK_KIND_SPRITE);
  else if (field == 2)
    placement->motion = below (lot, FK_N_MOTIONS + 1) + FK_INHERIT;
  else
    fk_set_text (&placement->name, any_name (lot));
  fk_properties_replace (lot.document, placement);
}

static void
edit_placements (Lot lot, gconstpointer record)
{
  g_autoptr (GArray) ids =
      g_array_prepend_vals (a_few (lot, FK_KIND_PLACEMENT), &((const FkRecord *) record)->id, 1);
  g_array_set_size (ids, 1 + (guint) below (lot, 2));
  g_autoptr (GArray) shared = fk_properties_shared_parameters (lot.document, ids);
  int edit = below (lot, shared->len > 0 ? 6 : 3);
  const FkSharedParameter *chosen =
      edit >= 3 ? fk_list_item (shared, (guint) below (lot, shared->len)) : NULL;
  if (edit == 0)
    fk_properties_mirror (lot.document, ids);
  else if (chosen == NULL)
    change_placement (lot, record);
  else if (edit == 3)
    fk_properties_reset_parameter (lot.document, ids, chosen->parameter.name);
  else
    fk_properties_set_parameter (lot.document, ids, chosen->parameter.name, (FkPoint){ below (lot, 2) });
}

static void
edit_terrain (Lot lot, gconstpointer record)
{
  FkId set = ((const FkRecord *) record)->id;
  int terrain = below (lot, g_strv_length (((const FkTerrain *) record)->terrains) + 1);
  g_autoptr (FkGrid) block = fk_grid_new (2, 2);
  for (int i = 0; i < 4; i++)
    block->cells[i] = any_id (lot, FK_KIND_TILE);
  int edit = below (lot, 8);
  if (edit == 0)
    fk_terrains_set_match (lot.document, set, (FkTerrainMatch) below (lot, FK_TERRAIN_MIXED + 1));
  else if (edit == 1)
    fk_terrains_add (lot.document, set, NULL);
  else if (edit == 2 && terrain > 0)
    fk_terrains_rename (lot.document, set, terrain, any_name (lot));
  else if (edit == 3 && terrain > 0)
    fk_terrains_remove (lot.document, set, terrain);
  else if (edit == 4)
    fk_terrains_mark_patch (lot.document, set, block, terrain);
  else
    fk_terrains_mark (lot.document, set, block->cells[0], below (lot, FK_TERRAIN_POINTS), terrain);
}

static void
add_something (Lot lot)
{
  int kind = below (lot, 3);
  if (kind == 0)
    add_sprite (lot);
  else if (kind == 1)
    fk_types_add (lot.document, "type", any_id (lot, FK_KIND_SPRITE));
  else
    fk_terrains_add_set (lot.document, FK_TERRAIN_MIXED);
}

void
fk_random_art_edit (FkDocument *document, GRand *random)
{
  static void (*const of_project[]) (Lot) = { edit_tile_set, edit_surfaces, add_something };
  static const struct {
    FkKind kind;
    void (*edit) (Lot, gconstpointer);
  } of_record[] = {
    { FK_KIND_TILE, edit_tile },
    { FK_KIND_PALETTE, edit_palette },
    { FK_KIND_SPRITE, edit_sprite },
    { FK_KIND_OBJECT_TYPE, edit_type },
    { FK_KIND_PLACEMENT, edit_placements },
    { FK_KIND_TERRAIN, edit_terrain },
  };

  Lot lot = { document, random };
  guint pick = (guint) below (lot, G_N_ELEMENTS (of_record) + G_N_ELEMENTS (of_project));
  if (pick >= G_N_ELEMENTS (of_record)) {
    of_project[pick - G_N_ELEMENTS (of_record)](lot);
    return;
  }
  gconstpointer record = any (lot, of_record[pick].kind);
  if (record != NULL)
    of_record[pick].edit (lot, record);
}
