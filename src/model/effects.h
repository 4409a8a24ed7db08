/* What a target makes of a level's display effects: the rules of docs/effects.md, for the packer, the
 * checks and the reference renderer alike. Colours here are the fit's entries, not source indices. */
#pragma once

#include "model/colour/fit.h"

/* A gradient as it shows. */
typedef struct {
  const FkGradient *gradient;
  int entry;
} FkShownGradient;

typedef struct {
  const FkLevel *level;
  const FkTarget *target;
  FkView view;

  int n_gradients;
  FkShownGradient gradients[2 * FK_MAX_GRADIENTS]; /* with parallax, one may colour both playfields */
  int water_depth;
  int ratio_x, ratio_y; /* of the back playfield, if the fit has one */
  int n_stars;
  gboolean score_sprites;
  gboolean object_sprites; /* one of its objects, or its hero, prefers them and suits them */

  int fetch_words;  /* that the display takes of a plane at once: 1, 2 or 4 */
  int n_pairs;      /* of sprites, for objects and the score; the stars have the next channel */
  int copper_moves; /* that are left for gradients between two lines */
} FkEffects;

FkEffects fk_effects_of (FkDocument *document, const FkLevel *level, const FkTarget *target,
                         const FkFit *fit);

/* Says what is shown instead, wherever the target lacks or changes something that the level sets. */
void fk_effects_notify (FkDocument *document, const FkLevel *level, const FkTarget *target, const FkFit *fit,
                        FkNotices *notices);

/* How many lines its stops may lie on: the map's, or those of an Amiga's view. */
int fk_gradient_n_lines (const FkGradient *gradient, const FkLevel *level);
gboolean fk_effects_show_gradient (const FkEffects *effects, const FkGradient *gradient);

typedef struct {
  int line;
  int number;             /* among the effects' gradients */
  FkColour colour, above; /* as the target shows them; black above line 0 */
} FkGradientChange;

/* On the first lines of the view, or of the map, from the top down. Each gradient has one on line 0. */
GArray *fk_effects_find_changes (const FkEffects *effects, gboolean on_map, int n_lines);
/* How many of those each line has, leaving out line 0's. Free it with g_free(). */
guint8 *fk_effects_count_changes (const FkEffects *effects, gboolean on_map, int n_lines);

/* The line of the view on which the gradients can take the most copper moves, and a camera that gives it. */
typedef struct {
  int moves, n_changes;
  int line, camera_y;
} FkCopperLoad;

FkCopperLoad fk_effects_busiest_line (const FkEffects *effects);

/* In source colours. A gradient without stops is not shown, and must not be asked. */
FkColour fk_gradient_colour (const FkGradient *gradient, int line);

/* The line of the map at which an Amiga shows the water's surface. */
int fk_water_surface (const FkLevel *level, int camera_y);
/* The first line of the view that is water, or its height. */
int fk_effects_water_line (const FkEffects *effects, int camera_y);
/* How many pixels further right the water looks at a step of its sine. */
int fk_effects_ripple (const FkEffects *effects, int step);
FkColour fk_effects_tinted (const FkEffects *effects, FkColour colour);

/* A star's place while the camera is at 0,0. It moves by the camera's x >> `slowness`, and its y >> 3. */
typedef struct {
  int x, y;
  int slowness; /* 1 to 3 */
  int entry;
} FkStar;

FkStar fk_effects_star (const FkEffects *effects, int number);

/* Among the placed ones and the hero. If there is a fit, only those count that suit hardware sprites in it.
 */
gboolean fk_any_object_prefers_hardware (FkDocument *document, const FkLevel *level, const FkFit *fit);
/* The types of the level's objects and hero that do not prefer hardware sprites, and that those could show.
 */
GPtrArray *fk_types_suiting_hardware (FkDocument *document, const FkLevel *level, const FkFit *fit);
/* The lightest and the darkest of the entries that sprites show. */
void fk_sprite_extremes (const FkFit *fit, int *lightest, int *darkest);

typedef struct {
  gboolean suits;
  int width;        /* of its widest frame */
  int stray_colour; /* a source index that has none of the entries, or -1 */
} FkSpriteFit;

/* `entries` has a bit for each that the hardware sprites show. */
FkSpriteFit fk_sprite_fit_hardware (const FkSprite *sprite, const FkFit *fit, guint32 entries);
/* Whether hardware sprites can show every frame just as the blitter does. */
gboolean fk_sprite_suits_hardware (const FkSprite *sprite, const FkFit *fit);

/* The panel as a target shows it: as wide as the display, in indices of `colours`. */
typedef struct {
  FkPicture *picture; /* opaque */
  int planes;
  FkColour colours[FK_MAX_PANEL_COLOURS]; /* 2^planes of them; on an Atari, the fit's */
  int lightest, darkest;
  int score_x, score_y; /* moved so that the score lies on bytes and inside the panel; y is -1 for none */
} FkShownPanel;

enum { FK_SCORE_STEP = 8 };

/* Whether a machine with one palette can show the panel as it was drawn. */
gboolean fk_panel_colours_are_in (const FkEffects *effects, const FkFit *shared);

/* Where in its panel a level's score would show. It has no height if the panel has no room. */
FkArea fk_panel_score_area (const FkLevel *level);

/* The view must have a panel. */
void fk_shown_panel_init (FkShownPanel *panel, const FkEffects *effects, const FkFit *fit);
void fk_shown_panel_clear (FkShownPanel *panel);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FkShownPanel, fk_shown_panel_clear)
