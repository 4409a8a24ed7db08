/* What the parts of the Tiled reader share. */
#pragma once

#include "import/scene.h"
#include "import/tiled/element.h"
#include "import/values.h"

typedef struct {
  const char *name;
  GHashTable *tiles;         /* id to FkSceneTile */
  GHashTable *elements;      /* FkSceneTile to the <tile> that describes it */
  double anchor_x, anchor_y; /* the point of a tile object that its position gives, from 0 to 1 */
  FkPoint offset;            /* by which its tiles are drawn aside, before any stretching */
  gboolean keeps_shape;      /* when a tile is drawn at another size */
} FkTileset;

/* A tile set under the numbers that one map or template gives it. */
typedef struct {
  guint32 first_gid;
  FkTileset *tileset;
} FkNumbering;

typedef struct FkTiledTypes FkTiledTypes;

typedef struct {
  FkImportScene *scene;
  GFile *file;
  int cell_width, cell_height;
  GArray *numberings; /* the map's, in rising order */

  GPtrArray *tilesets, *roots;
  GHashTable *external_tilesets, *templates; /* by GFile */

  FkTiledTypes *types;
  GHashTable *defaults; /* a class to its members, as a list of properties */
  guint n_defaults;     /* that classes have given so far */
} FkTiled;

/* What a layer inherits from the groups round it. */
typedef struct {
  const char *name;
  double x, y, opacity;
  double pace_x, pace_y; /* its parallax factors */
  gboolean hidden, locked;
  int foreground, depth;
} FkLayerContext;

/* The root of another Tiled file, which must be a `kind`. It lasts as long as the reader. */
FkElement *fk_tiled_load (FkTiled *tiled, GFile *file, const char *kind, GError **error);

/* classes.c */

FkTiledTypes *fk_tiled_types_new (FkImportScene *scene, GFile *map);
void fk_tiled_types_free (FkTiledTypes *types);
/* The types that Firkin exported in these properties of a map have their own defaults, so their objects
 * take none from a class of the same name. */
void fk_tiled_types_hide_exported (FkTiledTypes *types, const GArray *properties);
/* An element whose properties are the members, or NULL. `use` is as in a project's "useAs". */
const FkElement *fk_tiled_find_class (FkTiledTypes *types, const char *use, const char *name);
/* Its values, which last as long as the scene; or NULL. */
const GPtrArray *fk_tiled_find_enum (FkTiledTypes *types, const char *name);
/* Fails if a file could not be read for one of those. */
gboolean fk_tiled_types_check (FkTiledTypes *types, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkTiledTypes, fk_tiled_types_free)

/* properties.c */

/* "" if it has none; `element` may be NULL. */
const char *fk_tiled_class_of (const FkElement *element);
/* Tiles have no parameters, so only the objects that show them can keep their properties. */
void fk_tiled_note_tile_properties (FkTiled *tiled);
/* The properties of a map, layer, tile set or tile, over those of its class; NULL if there are none. A
 * class's members are named "property.member", and a list's items "property.1" and so on. */
GArray *fk_tiled_read_properties (FkTiled *tiled, const FkElement *element);
/* The same for an object that has its type. Its own go over its template's, its tile's and its class's. */
void fk_tiled_read_object_properties (FkTiled *tiled, FkSceneObject *object, const FkElement *element,
                                      const FkElement *tile);
/* Fails if the properties read so far lack something that a class should have given them. */
gboolean fk_tiled_check_properties (FkTiled *tiled, GError **error);

/* tilesets.c */

FkTileset *fk_tiled_read_tileset (FkTiled *tiled, GFile *file, const FkElement *element, GError **error);
void fk_tileset_free (FkTileset *tileset);
/* The tile whose id is in that attribute. */
FkSceneTile *fk_tileset_find (const FkTileset *tileset, const FkElement *element, const char *attribute,
                              GError **error);

/* tiles.c */

/* Reads a <tile> of a tile set that is in `file`. */
gboolean fk_tiled_describe_tile (FkTiled *tiled, GFile *file, FkTileset *tileset, FkElement *element,
                                 GError **error);

/* gids.c */

/* Reads the tile sets of a map or template, which is in `file`. */
GArray *fk_tiled_read_numberings (FkTiled *tiled, GFile *file, const FkElement *parent, GError **error);
/* The scene's cell for a gid. `culprit` is for the error; `tileset` may be NULL. */
gboolean fk_tiled_find_gid (const GArray *numberings, guint32 gid, const FkElement *culprit, FkCell *cell,
                            const FkTileset **tileset, GError **error);

/* terrains.c */

gboolean fk_tiled_read_terrains (FkImportScene *scene, const FkTileset *tileset, const FkElement *element,
                                 GError **error);

/* cells.c */

/* The bytes of base64 text, compressed as `holder` says: `size` of them, or any number if that is 0. */
GBytes *fk_tiled_decode_bytes (const FkElement *holder, const GString *text, gsize size, GError **error);
/* Fills `grid` from a layer or from one of its chunks. */
gboolean fk_tiled_read_cells (const FkTiled *tiled, const FkElement *layer, const FkElement *source,
                              FkGrid *grid, GError **error);

/* shapes.c */

typedef struct {
  double x, y;
} FkVector;

typedef enum {
  FK_SHAPE_RECTANGLE,
  FK_SHAPE_POINT,
  FK_SHAPE_ELLIPSE,
  FK_SHAPE_CAPSULE,
  FK_SHAPE_POLYGON,
  FK_SHAPE_POLYLINE,
  FK_SHAPE_TEXT,
} FkShapeKind;

typedef struct {
  FkShapeKind kind;
  FkVector at;
  double width, height, degrees; /* it is turned clockwise about `at` */
  GArray *points;                /* FkVector, from `at` and not yet turned */
} FkShape;

gboolean fk_shape_read (FkShape *shape, const FkElement *object, GError **error);
void fk_shape_clear (FkShape *shape);
/* From the shape's own coordinates to its layer's. */
FkVector fk_shape_place (const FkShape *shape, FkVector point);
/* Makes opaque the pixels whose centres lie in it or on its edge. A polyline is ground, solid below.
 * A shape too thin to hold any is drawn as a line. */
void fk_shape_fill (const FkShape *shape, FkPicture *solid);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FkShape, fk_shape_clear)

/* objects.c */

gboolean fk_tiled_read_objects (FkTiled *tiled, FkSceneLevel *level, FkElement *group,
                                const FkLayerContext *context, GError **error);

/* templates.c */

typedef struct FkTemplate FkTemplate;

/* Makes an object in the file `from` fall back on its template. `template` gets that, or NULL. */
gboolean fk_tiled_apply_template (FkTiled *tiled, GFile *from, FkElement *object, FkTemplate **template,
                                  GError **error);
/* Those of the file that gives the object its gid. */
const GArray *fk_tiled_numberings_of (FkTiled *tiled, const FkElement *object, FkTemplate *template,
                                      GError **error);
void fk_template_free (gpointer template);
