#include "model/starter/starter.h"

#include "model/starter/parts.h"

enum { WIDTH = 64, HEIGHT = 20, FLOOR_ROW = 16 };

/* Exact on an ST, with its three bits a channel, but for the white. */
const FkColour fk_starter_colours[FK_N_INKS] = {
  0x000000, 0xaa2222, 0x666688, 0xaaaacc, 0x442200, 0x884422, 0xcc8844, 0xeecc88,
  0x004422, 0x228822, 0x66cc22, 0xccee66, 0x222266, 0x4466cc, 0x88ccee, 0xffffff,
};

/* The kit in tiles.c says which tile each character is. */
static const char plan[HEIGHT][WIDTH + 1] = {
  "################################################################",
  "################################################################",
  "##>                               <######>                   <##",
  "##                                 <####>                     ##",
  "##                  [^^^]                                     ##",
  "##                  {___}                     [^^]            ##",
  "##       [^^]                                 {__}            ##",
  "##       {__}                                                 ##",
  "##                                                            ##",
  "##  12345678                                                  ##",
  "##                                                  ---T---   ##",
  "##                                                     H      ##",
  "##                                                     H      ##",
  "##                 /===N                      ----     H      ##",
  "##               efoooooU                              H      ##",
  "##           abcdoooooooo===FE       /==L              H      ##",
  "##===========ooooooooooooooooo=======oooo==******=============##",
  "##oooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo##",
  "################################################################",
  "################################################################",
};

static FkId
add_palette (FkDocument *document)
{
  FkPalette *palette = fk_record_new (FK_KIND_PALETTE);
  fk_set_text (&palette->name, "Palette");
  g_array_append_vals (palette->colours, fk_starter_colours, FK_N_INKS);
  return fk_document_add (document, palette);
}

static FkId
add_level (FkDocument *document, FkId palette)
{
  FkLevel *level = fk_record_new (FK_KIND_LEVEL);
  fk_set_text (&level->name, "Level 1");
  level->width = WIDTH;
  level->height = HEIGHT;
  level->palette = palette;
  level->backdrop = FK_INK_BLUE;
  level->start_x = 5 * FK_TILE_SIZE;
  level->start_y = FLOOR_ROW * FK_TILE_SIZE;
  return fk_document_add (document, level);
}

static void
add_layer (FkDocument *document, FkId level, const FkCell *legend)
{
  FkLayer *layer = fk_record_new (FK_KIND_LAYER);
  layer->record.level = level;
  fk_set_text (&layer->name, "Ground");
  layer->grid = fk_grid_new (WIDTH, HEIGHT);
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      FK_CELL_AT (layer->grid, x, y) = legend[(int) plan[y][x]];
  fk_document_add (document, layer);
}

static void
add_walker (FkDocument *document, FkId level, FkId type)
{
  FkPlacement *walker = fk_record_new (FK_KIND_PLACEMENT);
  walker->record.level = level;
  walker->type = type;
  walker->x = 33 * FK_TILE_SIZE;
  walker->y = (FLOOR_ROW - 1) * FK_TILE_SIZE;
  walker->mirrored = TRUE;
  fk_document_add (document, walker);
}

FkDocument *
fk_starter_new (void)
{
  FkDocument *document = fk_document_new ();
  FkCell legend[128] = { 0 };
  FkId palette = add_palette (document);
  fk_starter_add_tiles (document, palette, legend);
  FkId walker = fk_starter_add_objects (document);

  FkId level = add_level (document, palette);
  add_layer (document, level, legend);
  add_walker (document, level, walker);
  return document;
}
