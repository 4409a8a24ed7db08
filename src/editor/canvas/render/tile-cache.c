#include "editor/canvas/render/tile-cache.h"

#include <string.h>

#include "model/colour/stacks.h"
#include "model/render/wireframe.h"

enum { OPAQUE = 0xff, BODY_SHARE = 56, FLAG_SHARE = 150 };

typedef guint32 Square[FK_TILE_SIZE][FK_TILE_SIZE];

static inline guint32
average (Square square, int left, int top, int shrink)
{
  /* Two channels to a sum, which holds 256 pixels of each. */
  guint32 red_blue = 0;
  guint32 alpha_green = 0;
  for (int y = top; y < top + (1 << shrink); y++)
    for (int x = left; x < left + (1 << shrink); x++) {
      red_blue += square[y][x] & 0x00ff00ff;
      alpha_green += square[y][x] >> 8 & 0x00ff00ff;
    }
  return (red_blue >> 2 * shrink & 0x00ff00ff) | (alpha_green >> 2 * shrink & 0x00ff00ff) << 8;
}

static inline __attribute__ ((always_inline)) void
shrink_by (guint32 *restrict pixels, Square square, int shrink)
{
  int size = FK_TILE_SIZE >> shrink;
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      pixels[y * size + x] = average (square, x << shrink, y << shrink, shrink);
}

/* The sizes with the most pixels get their own loops, since a change of zoom makes every image again. */
static void
shrink_into (FkTileImage *image, Square square, int shrink)
{
  if (shrink == 0)
    memcpy (image->pixels, square, sizeof (Square));
  else if (shrink == 1)
    shrink_by (image->pixels, square, 1);
  else
    shrink_by (image->pixels, square, shrink);

  int size = FK_TILE_SIZE >> shrink;
  guint32 any = 0;
  guint32 all = G_MAXUINT32;
  for (int i = 0; i < size * size; i++) {
    any |= image->pixels[i];
    all &= image->pixels[i];
  }
  image->opacity = any == 0 ? FK_OPACITY_CLEAR : all >> 24 == OPAQUE ? FK_OPACITY_OPAQUE : FK_OPACITY_PARTIAL;
}

static FkTileImage *
image_new (const FkTileCache *self)
{
  int size = FK_TILE_SIZE >> self->shrink;
  return g_malloc0 (sizeof (FkTileImage) + sizeof (guint32) * size * size);
}

static gboolean
show_step (const FkTileCache *self, FkTileImage *image)
{
  const FkTile *tile = fk_document_find (self->document, FK_KIND_TILE, fk_cell_tile (image->cell));
  const FkTile *shown = fk_document_find (self->document, FK_KIND_TILE, fk_tile_shown_at (tile, self->tick));
  if (shown == NULL || shown->record.id == image->shown)
    return FALSE;

  FkPixel spare[FK_TILE_PIXELS];
  const FkPixel *pixels = fk_tile_pixels (shown, fk_cell_flips (image->cell), spare);
  Square square;
  for (int y = 0; y < FK_TILE_SIZE; y++)
    for (int x = 0; x < FK_TILE_SIZE; x++)
      square[y][x] = self->colours.argb[MIN (pixels[y * FK_TILE_SIZE + x], FK_CLEAR)];
  shrink_into (image, square, self->shrink);
  image->shown = shown->record.id;
  return TRUE;
}

static FkTileImage *
add_cell (FkTileCache *self, FkCell cell)
{
  FkTileImage *image = image_new (self);
  image->cell = cell;
  g_hash_table_insert (self->by_cell, GUINT_TO_POINTER (cell), image);

  const FkTile *tile = fk_document_find (self->document, FK_KIND_TILE, fk_cell_tile (cell));
  if (tile == NULL)
    return image;
  image->surface = fk_surface_flip (&self->profiles, tile->surface, fk_cell_flips (cell), NULL);
  image->is_animated = tile->animation->len > 0;
  if (image->is_animated)
    g_ptr_array_add (self->animated, image);
  show_step (self, image);
  return image;
}

void
fk_tile_cache_fill_slot (FkTileCache *self, FkTileSlot *slot, FkCell cell)
{
  const FkTileImage *image = g_hash_table_lookup (self->by_cell, GUINT_TO_POINTER (cell));
  if (image == NULL)
    image = add_cell (self, cell);
  *slot = (FkTileSlot){ cell, image->pixels[0], image };
}

/* The machines' lines, in the material's colour, over a faint body. Game flags show as dots. */
static void
draw_surface (const FkTileCache *self, FkSurface surface, Square square)
{
  FkOutline lines = fk_wireframe_of_surface (&self->profiles, surface);
  FkOutline body = fk_outline_of_surface (&self->profiles, surface);
  gboolean is_slope = fk_surface_is_slope (surface);
  gboolean has_body =
      is_slope ? !(surface & FK_SURFACE_ONE_WAY) : (surface & FK_SURFACE_SOLID) == FK_SURFACE_SOLID;
  gboolean has_flags = !is_slope && (surface & FK_SURFACE_FLAGS) != 0;
  guint32 colour = 0xff000000 | fk_material_colour (fk_surface_material (surface));
  for (int y = 0; y < FK_TILE_SIZE; y++)
    for (int x = 0; x < FK_TILE_SIZE; x++)
      if (fk_outline_get (&lines, x, y))
        square[y][x] = colour;
      else if (has_flags && x % 4 == 2 && y % 4 == 2)
        square[y][x] = fk_argb_scale (colour, FLAG_SHARE);
      else
        square[y][x] = has_body && fk_outline_get (&body, x, y) ? fk_argb_scale (colour, BODY_SHARE) : 0;
}

const FkTileImage *
fk_tile_cache_surface (FkTileCache *self, FkSurface surface)
{
  FkTileImage *image = g_hash_table_lookup (self->by_surface, GUINT_TO_POINTER (surface));
  if (image != NULL)
    return image;

  Square square;
  draw_surface (self, surface, square);
  image = image_new (self);
  image->surface = surface;
  shrink_into (image, square, self->shrink);
  g_hash_table_insert (self->by_surface, GUINT_TO_POINTER (surface), image);
  return image;
}

gboolean
fk_tile_cache_set_tick (FkTileCache *self, guint64 tick)
{
  gboolean changed = FALSE;
  self->tick = tick;
  for (guint i = 0; i < self->animated->len; i++)
    changed |= show_step (self, self->animated->pdata[i]);
  return changed;
}

FkTileCache *
fk_tile_cache_new (FkDocument *document, const FkColourTable *colours, int shrink, guint64 tick)
{
  FkTileCache *self = g_new0 (FkTileCache, 1);
  self->document = document;
  self->colours = *colours;
  self->shrink = shrink;
  self->tick = tick;
  self->by_cell = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->by_surface = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->animated = g_ptr_array_new ();
  fk_profiles_init (&self->profiles, document);
  fk_tile_cache_fill_slot (self, &self->slots[0], 0); /* where the empty cell is looked for */
  return self;
}

void
fk_tile_cache_free (FkTileCache *self)
{
  g_hash_table_unref (self->by_cell);
  g_hash_table_unref (self->by_surface);
  g_ptr_array_unref (self->animated);
  g_free (self);
}
