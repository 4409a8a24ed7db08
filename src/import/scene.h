/* A scene is what a reader makes of a file: sheets, tiles of any size, and levels that place them
 * anywhere. It is in the file's terms and colours; "builder/" turns it into records. */
#pragma once

#include <glib/gi18n.h>

#include "import/import.h"
#include "import/pictures/bitmap.h"

enum { FK_NO_SURFACE = -1, FK_NOT_FOREGROUND = -1 };

typedef enum {
  FK_PROPERTY_TEXT,
  FK_PROPERTY_UNTYPED, /* text in a file that also holds numbers and truths that way */
  FK_PROPERTY_NUMBER,
  FK_PROPERTY_BOOLEAN,
  FK_PROPERTY_POINT, /* "x,y" */
  FK_PROPERTY_LINK,  /* another object's key */
} FkPropertyKind;

typedef struct {
  const char *name;
  FkPropertyKind kind;
  const char *value;
  const GPtrArray *choices; /* the texts of its enum, of which a number is the index; or NULL */
  gboolean is_default;      /* its owner's class gave it */
} FkSceneProperty;

typedef struct {
  const char *name;
  GFile *file; /* NULL for a picture embedded in the map */
  FkBitmap *image;
  int transparent, transparent_colour; /* as in FkSheet */
  int cell_width, cell_height, margin, spacing;
  int columns; /* 0 if it is not a grid */

  /* Once built. */
  FkPicture *picture;
  FkId id;
} FkSceneSheet;

typedef struct FkSceneTile FkSceneTile;

typedef struct {
  FkSceneTile *tile;
  int ticks;
} FkSceneStep;

/* The frames of a sprite that Firkin exported, with the rest of it in the properties. */
typedef struct {
  const char *name;
  GPtrArray *frames; /* FkSceneTile */
  GArray *properties;
  FkId id; /* once built */
} FkSceneSprite;

struct FkSceneTile {
  guint number; /* in the scene, from 1 */
  const char *name;
  const char *key;     /* by which the properties of Firkin's own export refer to it, or NULL */
  FkSceneSheet *sheet; /* NULL if it is only a surface */
  FkArea area;
  int width, height; /* as drawn */
  FkPoint offset;    /* likewise */
  int surface;       /* a word, or FK_NO_SURFACE */
  FkPicture *solid;  /* without a word: opaque where it collides, the size of `area`; or NULL */
  GArray *steps;     /* FkSceneStep, or NULL */
  FkSceneSprite *sprite;
  guint frame;   /* of that sprite */
  gboolean kept; /* even if no layer has it */

  /* Once built. */
  guint64 layer_uses, other_uses;
  FkGrid *block; /* the document's tiles that it was cut into, or NULL */
};

/* Layers hold cells as a document's do, but with the scene's tile numbers. */
typedef struct {
  FkCell cell;
  FkPoint at; /* its top left, in pixels */
} FkSceneStamp;

typedef struct {
  const char *name;
  gboolean hidden, locked;
  int foreground; /* its priority, or FK_NOT_FOREGROUND */
  gboolean parallax;
  FkPoint ratio; /* of its parallax, in percent */
  /* It lies where it was drawn while `anchor` is in the middle of the view. Without one, it does while the
   * view is at the level's top left. */
  gboolean anchored;
  FkPoint anchor;
  GArray *properties;
  FkPoint origin; /* of its grid, in pixels */
  FkPoint offset; /* by which the designer has moved it; fk_scene_frame_level() adds this to the origin */

  /* Tiles stand on the bottom left of a grid's cells, or else anywhere, in the order of the stamps. */
  FkGrid *grid;
  int cell_width, cell_height;
  gboolean leftwards, upwards; /* the order in which the grid is drawn */
  GArray *stamps;
} FkSceneLayer;

/* A picture that fills its size by repeating its middle, between borders that stay at the edges. */
typedef struct {
  gboolean on;
  int top, right, bottom, left;
} FkTiling;

typedef struct {
  const char *name, *type; /* "" for none */
  const char *key;         /* by which links name it */
  FkArea box;              /* round it, as it is finally seen */
  FkSceneTile *tile;       /* its picture, or NULL: flipped, then stretched, then turned clockwise */
  FkFlips flips;
  int stretched_width, stretched_height;
  FkTiling tiling; /* in place of the stretch */
  double degrees;
  FkArea picture; /* where that lies, from the box's top left; empty if it fills the box */
  GArray *path;   /* FkPoint, from the top left of the box; or NULL */
  gboolean path_closed;
  GArray *properties; /* or NULL */
  GArray *defaults;   /* those of its class, even where it has its own; or NULL */
} FkSceneObject;

typedef struct {
  const char *name;
  int width, height; /* in pixels */
  int backdrop;      /* a colour, or FK_NO_COLOUR */
  GPtrArray *layers; /* from the bottom up */
  GArray *objects;   /* FkSceneObject */
  FkPicture *panel;  /* or NULL */
  GArray *panel_colours;
} FkSceneLevel;

typedef struct {
  const FkImportOptions *options;
  FkNotices *notices;
  const char *name, *format;
  FkSourceKind source;
  gboolean merge_tiles; /* that are alike, or each other's mirror image */

  GPtrArray *sheets, *tiles, *sprites, *levels;
  GPtrArray *terrains; /* FkTerrain, with the scene's tile numbers */
  GArray *properties;

  GStringChunk *texts;
  GPtrArray *enums;   /* owns the properties' choices */
  GHashTable *images; /* by GFile */
  guint64 n_pixels;   /* of the images and tiles so far */
} FkImportScene;

FkImportScene *fk_scene_new (GFile *file, const FkImportOptions *options, FkNotices *notices);
void fk_scene_free (FkImportScene *scene);

/* A copy that lasts as long as the scene; "" for NULL. */
const char *fk_scene_text (FkImportScene *scene, const char *text);
/* Reports progress, and fails if the user has cancelled. */
gboolean fk_scene_advance (const FkImportScene *scene, double fraction, GError **error);

/* Takes a reference to `image`; `file` may be NULL. */
FkSceneSheet *fk_scene_add_sheet (FkImportScene *scene, GFile *file, FkBitmap *image, GError **error);
FkSceneSheet *fk_scene_load_sheet (FkImportScene *scene, GFile *file, GError **error);
FkSceneTile *fk_scene_add_tile (FkImportScene *scene, FkSceneSheet *sheet, FkArea area, GError **error);
/* Adds a tile for each whole cell of the sheet's grid, row by row. */
gboolean fk_scene_cut_sheet (FkImportScene *scene, FkSceneSheet *sheet, GError **error);
FkSceneSprite *fk_scene_add_sprite (FkImportScene *scene, const char *name);
FkSceneLevel *fk_scene_add_level (FkImportScene *scene, const char *name);
gboolean fk_scene_size_level (FkSceneLevel *level, gint64 width, gint64 height, GError **error);
FkSceneLayer *fk_scene_add_layer (FkImportScene *scene, FkSceneLevel *level, const char *name,
                                  GError **error);
/* The result is valid until the next one is added. */
FkSceneObject *fk_scene_add_object (FkSceneLevel *level, GError **error);

/* Once a level is read: moves everything so that `origin` is its top left, and makes room for layers that
 * are offset, as Tiled's own picture of a map does. */
gboolean fk_scene_frame_level (FkImportScene *scene, FkSceneLevel *level, FkPoint origin, GError **error);

/* Whether it is a map that Firkin itself wrote. */
gboolean fk_scene_is_export (const FkImportScene *scene);
/* Layers and tiles are opaque or absent. Returns whether one of this opacity is still seen. */
gboolean fk_scene_round_opacity (FkImportScene *scene, const char *layer, double opacity);

/* Objects are drawn over all but foreground layers. Says so if one with a picture was read before `layer`. */
void fk_scene_note_lost_cover (FkImportScene *scene, const FkSceneLevel *level, const FkSceneLayer *layer);
/* How far a layer scrolls as the map scrolls by one. Makes it a parallax layer, or says why not. */
void fk_scene_set_pace (FkImportScene *scene, const FkSceneLevel *level, FkSceneLayer *layer, double x,
                        double y);

/* Moves an anchored layer to where Firkin, which measures parallax from the view's top left, needs it. */
void fk_scene_align_parallax (FkSceneLayer *layer, int view_width, int view_height);

/* How many 16-pixel cells it takes to hold that many pixels. */
static inline int
fk_cells_in (int pixels)
{
  return (pixels + FK_TILE_SIZE - 1) / FK_TILE_SIZE;
}

static inline FkSceneTile *
fk_scene_tile (const FkImportScene *scene, FkCell cell)
{
  return g_ptr_array_index (scene->tiles, fk_cell_tile (cell) - 1);
}

static inline gboolean
fk_scene_sheet_is_clear (const FkSceneSheet *sheet, guint32 pixel)
{
  if ((int) fk_bitmap_colour (sheet->image, pixel) == sheet->transparent_colour)
    return TRUE;
  if (sheet->transparent >= 0 && sheet->image->indexed)
    return (int) (pixel & ~FK_BITMAP_CLEAR) == sheet->transparent;
  return sheet->transparent != FK_TRANSPARENT_NONE && (pixel & FK_BITMAP_CLEAR) != 0;
}

/* Lists of properties are arrays of FkSceneProperty, in which a later one overrides. NULL is an empty list.
 * The result is valid until the next one is added. */
FkSceneProperty *fk_properties_add (FkImportScene *scene, GArray **properties, const char *name,
                                    FkPropertyKind kind, const char *value);
/* Names match in any letter case. */
const char *fk_properties_find (const GArray *properties, const char *name);
/* Its value, or for an enum's number the text that this stands for. */
const char *fk_property_label (const FkSceneProperty *property);
const char *fk_properties_find_label (const GArray *properties, const char *name);

typedef enum { FK_OF_LEVEL, FK_OF_LAYER, FK_OF_TILE_SET, FK_OF_TILES, FK_OF_SHAPES } FkPropertiesOwner;

/* A notice of the properties that nothing will read: those neither Firkin's own nor among `known`, which
 * may be NULL. `owner` says what kind of thing `name` is. */
void fk_properties_note_unused (FkImportScene *scene, const GArray *properties, FkPropertiesOwner owner,
                                const char *name, const char *const *known);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkImportScene, fk_scene_free)
