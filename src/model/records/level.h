/* A level and its layers. The document lists a level's layers from the bottom up. */
#pragma once

#include "engine/terms.h"
#include "model/records/rule.h"

typedef enum { FK_ST_STEP_4, FK_ST_STEP_8, FK_ST_STEP_16 } FkStStep;
typedef enum { FK_BUFFERS_AUTO, FK_BUFFERS_TWO, FK_BUFFERS_THREE } FkBuffers;

enum {
  FK_MAX_GRADIENTS = 8, /* that show; later ones are kept, and left out */
  FK_MAX_PANEL_WIDTH = 320,
  FK_MAX_PANEL_HEIGHT = 64,
  FK_MAX_PANEL_COLOURS = 32,
  FK_MAX_STARS = 96,
};

/* A palette entry that changes down the playfield. Stop i is `colours[i]` at `lines[i]`, in any order. */
typedef struct {
  int entry;       /* in the level's palette */
  gboolean on_map; /* its lines are the map's, and not the view's */
  GArray *lines;   /* int */
  GArray *colours; /* FkColour, as many */
} FkGradient;

/* A tile that the game can put in a level's map, baked as a cell that held it would be. */
typedef struct {
  FkId tile;    /* never 0 */
  char *name;   /* of its symbol; empty for the tile's own */
  int flips;    /* FkFlips */
  FkId over;    /* the tile beneath it, or 0 for the backdrop */
  int priority; /* it covers the objects below this, as in a foreground layer */
} FkGameTile;

typedef struct {
  FkRecord record;
  char *name;
  int width, height;    /* in cells */
  FkId palette;         /* never 0 */
  int backdrop;         /* the palette index that shows where nothing else does */
  int start_x, start_y; /* the hero's feet, in map pixels */
  gboolean has_hero;    /* a title or an ending has none */
  GArray *rules;        /* FkRule */

  int view_width, view_height; /* 0, or more than the target shows, means the target's own */
  int planes;                  /* 0 for the fewest that hold its colours, but at least four */
  gboolean nearest_colours;    /* if it has too many, those past the target's last show as the nearest */
  gboolean ntsc;
  int buffers; /* FkBuffers */
  int st_step; /* FkStStep: how finely the plain ST scrolls sideways */
  gboolean score_line;
  gboolean fades; /* in from black, when the level starts */

  int camera;                         /* FkCameraMode */
  int camera_width, camera_height;    /* of the box that the hero roams in */
  int camera_speed_x, camera_speed_y; /* of the constant camera, in 1/16 pixel a tick */
  gboolean camera_pushes;             /* or else the constant camera leaves the hero behind */

  /* What only the game brings in. model/game-art.h says what comes without being listed. */
  GArray *game_types;   /* FkId, never 0 */
  GArray *game_sprites; /* likewise */
  GArray *game_tiles;   /* FkGameTile */
  gboolean listed_only; /* the game needs no more than these */

  /* Display effects. model/effects.h says what each target makes of them. */
  GArray *gradients; /* FkGradient */
  gboolean half_brite;
  gboolean score_sprites; /* the score line is made of hardware sprites */
  int stars;

  FkPicture *panel;      /* or NULL */
  GArray *panel_colours; /* FkColour */
  gboolean panel_above;
  int panel_score_x, panel_score_y;

  int water_depth;       /* in lines from the bottom; 0 for none */
  gboolean water_on_map; /* that bottom is the map's, and not the view's */
  int water_ripple;      /* in pixels, each way */
  int water_waves;       /* in FK_RIPPLE_STEPS lines */
  int water_speed;       /* steps of the ripple in a tick */
  FkColour water_tint;
  int water_tint_percent;
} FkLevel;

typedef enum {
  FK_LAYER_BACKGROUND,
  FK_LAYER_FOREGROUND,  /* also covers the objects below its priority */
  FK_LAYER_GUIDE,       /* only the editor's canvas shows it */
  FK_LAYER_PARALLAX,    /* behind the rest, at its own pace; it has no surfaces */
  FK_LAYER_OTHER_STATE, /* takes the place of the layer below it, where a rule switches the cells */
} FkLayerRole;

typedef struct {
  FkRecord record;
  char *name;
  int role; /* FkLayerRole */
  int priority;
  int ratio_x, ratio_y; /* of a parallax layer: how far it scrolls, in percent of the camera's way */
  gboolean hidden;      /* and then left out of pictures and exports, as in Tiled */
  gboolean locked;
  FkId sheet; /* the picture that it was made from and follows, or 0 */
  /* As large as the level. The one part of a record that changes in place: see fk_document_paint(). */
  FkGrid *grid;
} FkLayer;

extern const FkSchema fk_level_schema;
extern const FkSchema fk_gradient_schema;
extern const FkSchema fk_game_type_schema;
extern const FkSchema fk_game_sprite_schema;
extern const FkSchema fk_game_tile_schema;
extern const FkSchema fk_layer_schema;

guint fk_gradient_n_stops (const FkGradient *gradient);

/* Whether pictures and exports include the layer. */
gboolean fk_layer_is_shown (const FkLayer *layer);
/* Whether its tiles' surfaces count. */
gboolean fk_layer_has_surfaces (const FkLayer *layer);
/* The other state of the layer at this index among a level's, or NULL. Hiding an other state only keeps it
 * off the canvas. */
const FkLayer *fk_layer_other_state (const GPtrArray *layers, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkLevel, fk_record_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkLayer, fk_record_unref)
