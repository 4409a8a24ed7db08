/* The frame's plots, in sixteen lists by priority. Only what can be seen is listed.
 * A foreground tile covers an object by being plotted again after it. */
#pragma once

#include "engine/video/images.h"
#include "engine/video/tiles.h"

enum { FK_MAX_PLOTS = 320 };

/* Beside the FkPlotter values, a plot may have one of these. They look as normal does. */
enum {
  FK_PLOTTER_COVER = FK_N_PLOTTERS, /* it draws what the pristine buffer has, so it is not restored */
  FK_PLOTTER_CLIPPED,               /* partly outside the view, which a normal plot never is */
  FK_PLOTTER_OFFERED,               /* to the hardware sprites, which make it one of the others */
  FK_PLOTTER_SPRITE,                /* shown by a pair of them, and not drawn */
};

/* The assembler routines read it in this order. */
typedef struct FkPlot {
  const FkImage *image; /* none for a spot */
  uint16_t plotter;
  int16_t x, y; /* in the view */
  struct FkPlot *next;
  uint16_t colour; /* of a spot; of a hardware sprite, its pair */
} FkPlot;

typedef struct {
  FkPlot *first;
  FkPlot **end;
} FkPlotList;

typedef struct {
  const FkTiles *tiles;
  FkGround ground;
  const FkImage *images;
  const FkPackSprite *sprites;
  const FkPackFrame *frames;
  int16_t view_width, view_height;

  int camera_x, camera_y;
  uint16_t covered_below; /* the priority under which foreground tiles count */
  bool offers_sprites;
  bool odd_frame;
  bool overflowed;

  uint16_t count;
  union {
    bool has_plots[FK_PRIORITIES];
    uint32_t four_have_plots[FK_PRIORITIES / 4];
  };
  FkPlotList lists[FK_PRIORITIES];
  FkPlot *unused;
  FkPlot pool[FK_MAX_PLOTS];
} FkPlots;

void fk_plots_start (FkPlots *plots, const FkTiles *tiles, const FkImage *images);
void fk_plots_begin_frame (FkPlots *plots, int camera_x, int camera_y, uint32_t frame);
void fk_plots_add_figure (FkPlots *plots, const FkFigure *figure);

/* A figure that is one pixel, worked out once for those that are drawn many times. */
typedef struct {
  int16_t x, y; /* from the sprite's box */
  uint16_t plotter, colour, priority;
} FkSpot;

/* Returns false if its frame is blank. */
bool fk_plots_find_spot (const FkPlots *plots, const FkFigure *figure, FkSpot *spot);
/* At this pixel of the map. */
void fk_plots_add_spot (FkPlots *plots, const FkSpot *spot, int16_t x, int16_t y);

FK_INLINE bool
fk_plotter_is_spot (uint16_t plotter)
{
  return plotter == FK_PLOTTER_SPOT || plotter == FK_PLOTTER_SPOT_SHADOW;
}

/* On top of everything, at a place in the view. */
void fk_plots_add_overlay (FkPlots *plots, const FkImage *image, int x, int y);

/* Lists `count` plots that the caller keeps, already linked from the first to the last. */
void fk_plots_add_chain (FkPlots *plots, uint16_t priority, FkPlot *first, FkPlot *last, uint16_t count);

/* Those of the top priority so far. */
FkPlot *fk_plots_on_top (FkPlots *plots);

/* All of them as one list, in the order of drawing. */
const FkPlot *fk_plots_end_frame (FkPlots *plots);

/* Whether an image at this place is wholly in the view. */
FK_INLINE bool
fk_plots_is_whole (const FkPlots *plots, const FkImage *image, int x, int y)
{
  return (x | y) >= 0 && x + FK_TILE_SIZE * image->words <= plots->view_width
         && y + image->rows <= plots->view_height;
}
