/* A level as a map that Tiled draws as Firkin does, and that imports again without loss. */
#pragma once

#include "export/delivery.h"
#include "export/tmx/xml.h"

/* One map being written. */
typedef struct {
  FkDelivery *delivery;
  FkDocument *document;
  const FkLevel *level;
  const FkPalette *palette;
  FkXml *xml;

  GFile *folder;                /* the map's */
  const char *stem;             /* the map's name, without its ending */
  const char *art;              /* the folder of this palette's pictures, from the map's */
  GHashTable *pictures_written; /* their paths; levels with one palette share them */
  int n_colours;                /* above every index in the project's art */

  GHashTable *gids;         /* from a tile, and from a sprite for its first frame */
  GHashTable *sprite_names; /* from a sprite to the name of its tile set */
  GHashTable *object_ids;   /* from a placement */
  GHashTable *keyed_tiles;  /* the ids of those that properties refer to */
  int n_layers;             /* written so far */
} FkTmx;

/* Writes `name`.png unless that has been done, and the <image> that shows it. */
void fk_tmx_image (FkTmx *tmx, const char *name, const FkPicture *picture);
/* Writes the level's panel, if it has one, beside the map, and the property that names it. */
void fk_tmx_panel (FkTmx *tmx);
int fk_tmx_count_colours (FkDocument *document, const FkPalette *palette);

/* Gives every tile and sprite its numbers and name, before any is written. */
void fk_tmx_number_art (FkTmx *tmx);
void fk_tmx_tile_sets (FkTmx *tmx);

void fk_tmx_open_layer (FkTmx *tmx, const char *element, const char *name);
/* A layer for each priority from `first` to below `end` that has objects with a sprite. */
void fk_tmx_objects (FkTmx *tmx, int first, int end);
/* A layer of the objects without one. */
void fk_tmx_markers (FkTmx *tmx);

static inline guint
fk_tmx_number (GHashTable *numbers, gconstpointer record)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (numbers, record));
}
