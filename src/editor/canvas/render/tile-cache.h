/* The images of cells and of surface words, at one size and in one set of colours: premultiplied ARGB, made
 * when first asked for. They borrow nothing from the document, but go out of date when its art changes. */
#pragma once

#include "editor/canvas/render/colours.h"
#include "editor/pixels.h"
#include "model/render/surfaces.h"

/* A cell is 16 >> shrink pixels wide, down to one. */
enum { FK_TILE_CACHE_MAX_SHRINK = 4, FK_TILE_CACHE_SLOTS = 1 << 14 };

typedef enum { FK_OPACITY_CLEAR, FK_OPACITY_PARTIAL, FK_OPACITY_OPAQUE } FkOpacity;

typedef struct {
  FkCell cell;
  FkId shown; /* the tile whose pixels these are */
  FkSurface surface;
  guint8 opacity; /* FkOpacity */
  guint8 is_animated;
  guint32 pixels[];
} FkTileImage;

typedef struct {
  FkCell cell;
  guint32 first_pixel; /* all there is at the smallest size, where following `image` would be slow */
  const FkTileImage *image;
} FkTileSlot;

typedef struct {
  FkDocument *document;
  FkColourTable colours;
  FkProfiles profiles;
  int shrink;
  guint64 tick;
  GHashTable *by_cell, *by_surface;
  GPtrArray *animated;
  FkTileSlot slots[FK_TILE_CACHE_SLOTS]; /* a quicker way to the last few of `by_cell` */
} FkTileCache;

FkTileCache *fk_tile_cache_new (FkDocument *document, const FkColourTable *colours, int shrink, guint64 tick);
void fk_tile_cache_free (FkTileCache *self);
/* Returns whether any image has changed. */
gboolean fk_tile_cache_set_tick (FkTileCache *self, guint64 tick);

const FkTileImage *fk_tile_cache_surface (FkTileCache *self, FkSurface surface);
void fk_tile_cache_fill_slot (FkTileCache *self, FkTileSlot *slot, FkCell cell);

static inline const FkTileSlot *
fk_tile_cache_slot (FkTileCache *self, FkCell cell)
{
  FkTileSlot *slot = &self->slots[(cell ^ cell >> 18) % FK_TILE_CACHE_SLOTS];
  if (G_UNLIKELY (slot->cell != cell))
    fk_tile_cache_fill_slot (self, slot, cell);
  return slot;
}
