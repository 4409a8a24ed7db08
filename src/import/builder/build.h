/* From a scene to records: colours first, then tiles, sprites, levels and objects. */
#pragma once

#include "import/scene.h"
#include "model/render/outline.h"

/* Within the caller's gesture, which is to be abandoned on failure. `summary->as` says what to make. */
gboolean fk_build (FkImportScene *scene, FkDocument *document, FkImportSummary *summary, GError **error);

/* The rest is shared by the steps. */

typedef struct {
  FkImportScene *scene;
  FkDocument *document;
  FkImportSummary *summary;
  gboolean new_project;

  gboolean brings_palette; /* as a level that Firkin exported does, instead of matching the project's */
  gboolean approximate;    /* as in FkSheet */
  FkProfiles profiles;
  guint8 profile_numbers[FK_N_PROFILES]; /* the file's to the document's */

  guint n_old_sheets, n_old_sprites; /* that the project had */
  GHashTable *alike;                 /* FkTile, by picture, surface and animation */
  GPtrArray *animated; /* FkSceneTile that have been cut, and whose tiles still lack their animation */
  GHashTable *known;   /* the project's own tiles, by sheet and place */

  GHashTable *sprites;                    /* a description of an object's picture, to its id */
  GHashTable *types;                      /* name to FkTypeDraft */
  GPtrArray *drafts;                      /* owns those, in the order met */
  GHashTable *sprite_names, *level_names; /* that are taken, to the last number put after each */
  guint64 n_sprite_pixels;
} FkBuild;

/* Puts a number after the name if it is among `names`, which then gain it. */
void fk_build_claim_name (GHashTable *names, char **name);

/* colours.c */

/* Chooses the palette, and gives each sheet its picture. */
gboolean fk_build_colours (FkBuild *build, GError **error);

/* sheets.c */

FkId fk_build_sheet (FkBuild *build, FkSceneSheet *sheet, FkSheetUse use);

/* fragments.c */

/* A scene tile as it lies over one 16x16 cell, upon those below it. */
typedef struct FkFragment FkFragment;

struct FkFragment {
  const FkFragment *below;
  FkCell cell;
  FkPoint at; /* its top left, from the cell's */
  int depth;  /* 1 for the lowest */
};

#define FK_WHOLE_CELL ((FkArea){ 0, 0, FK_TILE_SIZE, FK_TILE_SIZE })

FkPoint fk_scene_tile_size (const FkSceneTile *tile, FkFlips flips);
/* What the fragment, which is of `tile`, covers from the cell's top left. */
FkArea fk_fragment_area (const FkSceneTile *tile, const FkFragment *fragment);
/* From a point of the tile as it is drawn, to one of its area in the sheet. */
FkPoint fk_scene_tile_trace_back (const FkSceneTile *tile, FkFlips flips, FkPoint point);
/* The pixel at `point` of the tile as it is drawn, which must lie within that. */
FkPixel fk_scene_tile_pixel (const FkSceneTile *tile, FkFlips flips, FkPoint point);
/* `tick` is FK_AT_REST for each tile's own pixels, whether it is animated or not. */
enum { FK_AT_REST = -1 };
FkPicture *fk_fragments_draw (const FkImportScene *scene, const FkFragment *top, gint64 tick);
/* For how long from `tick` their picture stays the same; 0 if for ever. */
gint64 fk_fragments_hold (const FkImportScene *scene, const FkFragment *top, gint64 tick);
/* The ticks after which all their animations start together again, or `limit` if that is sooner. */
gint64 fk_fragments_period (const FkImportScene *scene, const FkFragment *top, gint64 limit);
gint64 fk_greatest_common_divisor (gint64 a, gint64 b);

/* surfaces.c */

FkSurface fk_fragments_surface (FkBuild *build, const FkFragment *top);

/* tiles.c */

void fk_build_index_tiles (FkBuild *build);
/* Whether the tile is a whole number of 16x16 tiles, and so can be cut once for all its uses. */
gboolean fk_scene_tile_is_block (const FkSceneTile *tile);
gboolean fk_build_kept_tiles (FkBuild *build, GError **error);
/* The cells that a tile is cut into, unflipped. Borrowed. */
const FkGrid *fk_build_block (FkBuild *build, FkSceneTile *tile, GError **error);
/* A tile that shows the fragments, or an empty cell if they come to nothing. */
gboolean fk_build_composite (FkBuild *build, const FkFragment *top, FkCell *cell, GError **error);
gboolean fk_build_animations (FkBuild *build, GError **error);
void fk_build_terrains (FkBuild *build);

/* layers.c */

/* Adds one layer, or up to `room` where whole tiles are stacked. */
gboolean fk_build_layer (FkBuild *build, const FkLevel *level, const FkSceneLayer *layer, int room,
                         GError **error);

/* sprites.c */

gboolean fk_build_exported_sprites (FkBuild *build, GError **error);
/* The id of the one from the tile set of this name, which may be NULL; or 0. */
FkId fk_build_find_exported_sprite (const FkImportScene *scene, const char *name);
gboolean fk_build_sprite_sheets (FkBuild *build, GError **error);
/* Sets the placement's position, sprite and mirroring from the object's picture. */
gboolean fk_build_object_picture (FkBuild *build, const FkSceneObject *object, FkPlacement *placement,
                                  GError **error);

/* types.c */

typedef struct {
  FkObjectType *type;     /* under its final id, but not yet in the document */
  GHashTable *drafts;     /* parameter name to what is known of it */
  gboolean stated;        /* by the project or the file, rather than learnt from its objects */
  const GArray *defaults; /* of the class that it is learnt from, until its parameters have them; or NULL */
  gboolean has_defaults;
} FkTypeDraft;

void fk_type_draft_free (FkTypeDraft *draft);
void fk_build_stated_types (FkBuild *build);
/* The object's type, which learns from it. */
FkTypeDraft *fk_build_type_for (FkBuild *build, const FkSceneObject *object, const FkPlacement *placement);
/* Turns the object's other properties into settings, once all of the level's objects have been seen.
 * `keys` takes an object's key to its placement. */
void fk_build_settings (FkBuild *build, FkTypeDraft *draft, const FkSceneObject *object, GHashTable *keys,
                        FkPlacement *placement);
void fk_build_finish_types (FkBuild *build);

/* objects.c */

/* `levels` has the id of each of the scene's. */
gboolean fk_build_objects (FkBuild *build, const GArray *levels, GError **error);
/* At the hero, or at an object named like a start, or else on the first ground. */
FkPoint fk_build_start (const FkBuild *build, const FkLevel *level);

/* game-art.c */

/* Fills in what the level's game art refers to, once the tiles, sprites and types are built. */
void fk_build_game_art (FkBuild *build, FkId level);

/* fields.c */

/* Sets the record's fields from the properties named PREFIX.FIELD, which is how Firkin's own TMX export
 * carries what Tiled has no word for. Returns whether there were any. */
gboolean fk_apply_fields (FkImportScene *scene, gpointer record, const GArray *properties,
                          const char *prefix);
/* The properties named PREFIX.N.FIELD as a list for each N, in which they are named PREFIX.FIELD. */
GPtrArray *fk_split_fields (FkImportScene *scene, const GArray *properties, const char *prefix);
